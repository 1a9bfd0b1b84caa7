/// Turns a search's value into a chance. The log-odds are a sum of the value and its cube, so the
/// two sides' chances always add up to one.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Odds {
    pub linear: f32,
    pub cubic: f32,
}

impl Odds {
    /// As printed by `examples/fit_odds.rs`.
    pub const FITTED: Odds = Odds { linear: 2.56, cubic: 0.02 };

    /// The points that a side can expect, with 1 for a win and ½ for a draw.
    pub fn points(self, value: f32) -> f32 {
        1.0 / (1.0 + (-self.linear * value - self.cubic * value.powi(3)).exp())
    }

    /// As a percentage. Only a proof gives 0 or 100.
    pub(super) fn chance(self, value: f32) -> u8 {
        ((100.0 * self.points(value)).round() as u8).clamp(1, 99)
    }
}
