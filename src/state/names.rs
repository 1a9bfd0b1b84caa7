use super::{Player, Profile, Seat, Seating, Table};
use crate::engine::Level;
use crate::rules::{ByMark, Mark};

/// What the two at the board are called.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Names {
    /// Of whoever holds each mark, if they are a person who has given one.
    pub people: ByMark<Option<String>>,
    pub friend: Option<String>,
    /// The computer's character.
    pub level: Option<Level>,
}

impl Names {
    pub fn at(table: &Table, seating: Seating, profile: &Profile) -> Names {
        let mut names = Names { level: seating.level(), ..Names::default() };
        for mark in Mark::BOTH {
            names.people[mark] = match (seating.player(mark), table) {
                (Player::You, _) => profile.my_name(),
                (Player::Computer, _) => None,
                _ => table.rules().name(mark, profile),
            };
        }
        let friend = seating.opponent().filter(|&mark| seating.seat(mark) == Seat::Friend);
        names.friend = friend.and_then(|mark| names.people[mark].clone());
        names
    }
}
