/// The percentage of the points, and its 95% margin. Two games from one opening are one sample.
pub fn score_and_margin(points: &[f64]) -> (f64, f64) {
    let samples: Vec<f64> = points.chunks(2).map(|pair| 50.0 * (pair[0] + pair[1])).collect();
    let count = samples.len() as f64;
    let mean = samples.iter().sum::<f64>() / count;
    let variance = samples.iter().map(|s| (s - mean).powi(2)).sum::<f64>() / (count - 1.0);
    (mean, 1.96 * (variance / count).sqrt())
}
