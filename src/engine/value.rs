use std::cmp::Ordering;

use super::search::Proof;

/// What best play brings one side, with the number of plies (moves by either side) to the end.
///
/// Better is greater: a quick win, a slow win, a draw, a slow loss, a quick loss.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Value {
    Win(u8),
    Draw,
    Loss(u8),
}

impl Value {
    /// The value, to its player, of a move that leaves the other side with this value.
    #[must_use]
    pub fn one_move_earlier(self) -> Value {
        match self {
            Value::Win(plies) => Value::Loss(plies + 1),
            Value::Draw => Value::Draw,
            Value::Loss(plies) => Value::Win(plies + 1),
        }
    }

    pub fn plies(self) -> Option<u8> {
        match self {
            Value::Win(plies) | Value::Loss(plies) => Some(plies),
            Value::Draw => None,
        }
    }

    /// How many of the plies are the mover's own.
    pub fn own_moves(self) -> Option<u8> {
        self.plies().map(|plies| plies.div_ceil(2))
    }

    /// 1, 0 or −1: the result, however long it takes.
    pub fn result(self) -> i32 {
        self.rank().signum()
    }

    /// The order as a number.
    pub fn rank(self) -> i32 {
        match self {
            Value::Win(plies) => 256 - i32::from(plies),
            Value::Draw => 0,
            Value::Loss(plies) => i32::from(plies) - 256,
        }
    }
}

impl From<Value> for Proof {
    fn from(value: Value) -> Proof {
        match value {
            Value::Win(_) => Proof::Win,
            Value::Draw => Proof::Draw,
            Value::Loss(_) => Proof::Loss,
        }
    }
}

impl Ord for Value {
    fn cmp(&self, other: &Value) -> Ordering {
        self.rank().cmp(&other.rank())
    }
}

impl PartialOrd for Value {
    fn partial_cmp(&self, other: &Value) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}
