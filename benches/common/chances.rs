//! Whether the coach's chances come true.

/// Each sample is a position's chance, and the points that its mover went on to get.
pub fn print_by_band(samples: impl IntoIterator<Item = (u8, f64)>) {
    // Each position is taken from the side that stands better.
    let favourite = |(chance, points)| match chance {
        50.. => (chance, points),
        _ => (100 - chance, 1.0 - points),
    };
    let samples = Vec::from_iter(samples.into_iter().map(favourite));
    for band in [50..=59, 60..=69, 70..=80, 81..=99] {
        let inside: Vec<_> = samples.iter().filter(|(chance, _)| band.contains(chance)).collect();
        let count = inside.len() as f64;
        let rated = inside.iter().map(|&&(chance, _)| f64::from(chance)).sum::<f64>() / count;
        let share = |of| 100.0 * inside.iter().filter(|(_, got)| *got == of).count() as f64 / count;
        let (won, drawn, lost) = (share(1.0), share(0.5), share(0.0));
        println!(
            "Rated {band:?} ({count} positions, mean {rated:.1}): {:.1}% of the points; \
             {won:.1}% won, {drawn:.1}% drawn, {lost:.1}% lost",
            won + drawn / 2.0
        );
    }
}
