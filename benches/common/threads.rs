//! Uses both cores of the machine that the figures come from.

use std::thread;

/// Does the first half of some work and the second at the same time.
pub fn in_halves<T: Send>(work: impl Fn(u64) -> T + Sync) -> [T; 2] {
    thread::scope(|scope| {
        let second = scope.spawn(|| work(1));
        [work(0), second.join().expect("the work ends")]
    })
}
