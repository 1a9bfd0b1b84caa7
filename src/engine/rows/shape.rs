//! What a mark on an empty cell would make: a [`Shape`] in each direction, and of the four a [`Threat`].
//!
//! The names are those of five in a row. Where four win, each counts one mark fewer.

use strum::VariantArray;

/// How many cells on either side can share a line with a cell.
pub const REACH: usize = 4;

/// Each is defined by what one more mark in the same direction can make of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, VariantArray)]
pub enum Shape {
    /// There is no room for a line.
    Dead,
    One,
    OpenOne,
    Two,
    /// These three become an open three in one or two, three, and four ways.
    OpenTwo,
    WideTwo,
    WidestTwo,
    Three,
    /// These two become an open four in one way, and in two.
    OpenThree,
    WideThree,
    Four,
    OpenFour,
    Five,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, VariantArray)]
pub enum Threat {
    Nothing,
    TwoTwos,
    ThreeAndMore,
    OpenThree,
    OpenThreeAndMore,
    TwoOpenThrees,
    Four,
    FourAndMore,
    FourAndThree,
    /// An open four, or two fours: either way, two cells would then win.
    Winning,
    Five,
}

impl Shape {
    /// How many more marks the line would need.
    pub fn missing(self) -> u8 {
        match self {
            Shape::Dead => u8::MAX,
            Shape::One | Shape::OpenOne => 4,
            Shape::Two | Shape::OpenTwo | Shape::WideTwo | Shape::WidestTwo => 3,
            Shape::Three | Shape::OpenThree | Shape::WideThree => 2,
            Shape::Four | Shape::OpenFour => 1,
            Shape::Five => 0,
        }
    }

    /// The shape for every view along a line: two bits for each of the cells within [`REACH`], the
    /// lower for a mark of one's own and the higher for anything in the way.
    pub fn table(length: u8) -> Vec<Shape> {
        let mut table = vec![Shape::Dead; 1 << (4 * REACH)];
        // Adding a mark gives a greater number, so that shape is known already.
        for view in (0..table.len()).rev() {
            let cell = |at: usize| view >> (2 * at) & 3;
            let own = |at: &usize| cell(*at) == 1;
            let run = (0..REACH).rev().take_while(own).count()
                + (REACH..2 * REACH).take_while(own).count();
            let mut ways = [0; Shape::VARIANTS.len()];
            for at in (0..2 * REACH).filter(|&at| cell(at) == 0) {
                ways[table[view | 1 << (2 * at)] as usize] += 1;
            }
            table[view] =
                if run + 1 >= length.into() { Shape::Five } else { Shape::leading_to(ways) };
        }
        table
    }

    /// The shape from which so many cells lead to each other shape.
    fn leading_to(ways: [u8; Shape::VARIANTS.len()]) -> Shape {
        use Shape::*;
        let to =
            |first: Shape, last: Shape| ways[first as usize..=last as usize].iter().sum::<u8>();
        match (to(Five, Five), to(OpenFour, OpenFour), to(OpenThree, WideThree)) {
            (2.., ..) => OpenFour,
            (1, ..) => Four,
            (_, 2.., _) => WideThree,
            (_, 1, _) => OpenThree,
            _ if to(Four, Four) > 0 => Three,
            (.., 4..) => WidestTwo,
            (.., 3) => WideTwo,
            (.., 1..) => OpenTwo,
            _ if to(Three, Three) > 0 => Two,
            _ if to(OpenTwo, WidestTwo) > 0 => OpenOne,
            _ if to(Two, Two) > 0 => One,
            _ => Dead,
        }
    }
}

impl Threat {
    /// Roughly how often it decides the round.
    pub fn weight(self) -> u16 {
        match self {
            Threat::Five => 1000,
            Threat::Winning => 300,
            Threat::FourAndThree => 100,
            Threat::TwoOpenThrees => 50,
            Threat::OpenThreeAndMore | Threat::FourAndMore => 8,
            Threat::OpenThree | Threat::ThreeAndMore | Threat::TwoTwos => 2,
            Threat::Four | Threat::Nothing => 0,
        }
    }

    /// `shapes` has the greatest first.
    pub fn of(shapes: [Shape; 4]) -> Threat {
        use Shape::*;
        match (shapes[0], shapes[1]) {
            (Five, _) => Threat::Five,
            (OpenFour, _) | (Four, Four) => Threat::Winning,
            (Four, OpenThree | WideThree) => Threat::FourAndThree,
            (Four, next) if next >= OpenTwo => Threat::FourAndMore,
            (Four, _) => Threat::Four,
            (_, OpenThree | WideThree) => Threat::TwoOpenThrees,
            (OpenThree | WideThree, next) if next >= OpenTwo => Threat::OpenThreeAndMore,
            (OpenThree | WideThree, _) => Threat::OpenThree,
            (Three, next) if next >= OpenTwo => Threat::ThreeAndMore,
            (_, next) if next >= OpenTwo => Threat::TwoTwos,
            _ => Threat::Nothing,
        }
    }
}
