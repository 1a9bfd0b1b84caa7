use super::{Layout, Square};

/// A mark placed on `to`, or a piece slid there `from` another square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub struct Move {
    pub from: Option<Square>,
    pub to: Square,
}

/// Why a move can't be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Illegal {
    Unreadable,
    OffBoard,
    RoundOver,
    Occupied,
    CentreOpening,
    MustPlace,
    MustSlide,
    NotYourPiece,
    NotAdjacent,
    /// The move belongs in this small board, numbered 0–8.
    WrongBoard(u8),
    ClosedBoard,
}

impl Move {
    pub fn place(to: Square) -> Move {
        Move { from: None, to }
    }

    pub fn slide(from: Square, to: Square) -> Move {
        Move { from: Some(from), to }
    }

    pub fn touches(self, square: Square) -> bool {
        self.to == square || self.from == Some(square)
    }

    /// `b2`, or `a1-b1` for a slide.
    pub fn notation(self, layout: Layout) -> String {
        let from = self.from.map(|from| layout.notation(from) + "-");
        from.unwrap_or_default() + &layout.notation(self.to)
    }

    /// Reads the move at the start of `text`, and returns it with the text that follows.
    pub fn read(text: &[u8], layout: Layout) -> Result<(Move, &[u8]), Illegal> {
        match read_square(text, layout)? {
            (from, [b'-', rest @ ..]) => {
                let (to, rest) = read_square(rest, layout)?;
                Ok((Move::slide(from, to), rest))
            }
            (to, rest) => Ok((Move::place(to), rest)),
        }
    }
}

fn read_square(text: &[u8], layout: Layout) -> Result<(Square, &[u8]), Illegal> {
    let [letter @ b'a'..=b'z', b'0'..=b'9', ..] = text else {
        return Err(Illegal::Unreadable);
    };
    // A letter starts every square, so the row is all the digits, with or without a comma after.
    let (digits, rest) =
        text[1..].split_at(text[1..].iter().take_while(|it| it.is_ascii_digit()).count());
    let row = match *digits {
        [ones @ b'1'..=b'9'] => ones - b'1',
        [b'1', ones] => 9 + ones - b'0',
        _ => return Err(Illegal::OffBoard),
    };
    Ok((layout.square(row, letter - b'a').ok_or(Illegal::OffBoard)?, rest))
}
