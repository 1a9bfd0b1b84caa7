//! Measures the review: whether its chances come true, and whether it finds blunders.

use fastrand::Rng;
use tic_tac_toe::engine::turning_points;

use crate::contest::Terms;
use crate::planted::{ratings, round_with_blunder};
use crate::self_play::{FITTING_SEED, samples};

pub fn chances(Terms { games, seed, .. }: Terms) {
    assert_ne!(seed, FITTING_SEED);
    // Each position is taken from the side that stands better.
    let favourite = |(chance, points): (u8, f32)| match chance {
        50.. => (chance, points),
        _ => (100 - chance, 1.0 - points),
    };
    let samples = samples(games, seed, |search| search.rating().chance());
    let samples: Vec<_> = samples.into_iter().map(favourite).collect();
    for band in [50..=59, 60..=69, 70..=80, 81..=99] {
        let inside: Vec<_> = samples.iter().filter(|(chance, _)| band.contains(chance)).collect();
        let count = inside.len() as f32;
        let rated = inside.iter().map(|&&(chance, _)| f32::from(chance)).sum::<f32>() / count;
        let share = |of| 100.0 * inside.iter().filter(|(_, got)| *got == of).count() as f32 / count;
        let (won, drawn, lost) = (share(1.0), share(0.5), share(0.0));
        println!(
            "Rated {band:?} ({count} positions, mean {rated:.1}): {:.1}% of the points; \
             {won:.1}% won, {drawn:.1}% drawn, {lost:.1}% lost",
            won + drawn / 2.0
        );
    }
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
