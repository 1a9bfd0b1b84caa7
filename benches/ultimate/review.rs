//! Measures the review: whether its chances come true, and whether it finds blunders.

use fastrand::Rng;
use tic_tac_toe::engine::turning_points;

use crate::chances::print_by_band;
use crate::contest::Terms;
use crate::planted::{ratings, round_with_blunder};
use crate::self_play::{FITTING_SEED, samples};

pub fn chances(Terms { games, seed, .. }: Terms) {
    assert_ne!(seed, FITTING_SEED);
    let samples = samples(games, seed, |search| search.rating().chance());
    print_by_band(samples.into_iter().map(|(chance, points)| (chance, points.into())));
}

pub fn blunders(Terms { games, seed, .. }: Terms) {
    let mut rng = Rng::with_seed(seed);
    let (mut marked, mut proved, mut marks) = (0, 0, 0);
    for _ in 0..games {
        let (round, number) = round_with_blunder(&mut rng);
        let points = turning_points(&round, &ratings(&round, &mut rng), 0);
        marks += points.len();
        match points.iter().find(|point| point.number == number) {
            Some(point) => (marked, proved) = (marked + 1, proved + usize::from(point.is_proved())),
            None => println!("Missed move {number} of {}", round.notation()),
        }
    }
    println!("Marked {marked} of {games} blunders, {proved} as proved, among {marks} marks in all");
}
