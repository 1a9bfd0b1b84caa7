//! Counts that others have published, which a single wrong rule would change.

use tic_tac_toe::rules::{Game, Mark, Outcome, Position};

use crate::support::every_position;

/// The number of move sequences of each length from one to `depth`.
fn sequences(game: Game, depth: usize) -> Vec<u64> {
    fn walk(position: Position, counts: &mut [u64]) {
        let moves = position.legal_moves();
        counts[0] += moves.len() as u64;
        if counts.len() > 1 {
            for mv in moves {
                walk(position.play(mv).unwrap(), &mut counts[1..]);
            }
        }
    }
    let mut counts = vec![0; depth];
    walk(game.start(Mark::X), &mut counts);
    counts
}

/// The number of whole games that X wins, that O wins and that are drawn.
fn results(position: Position) -> [u32; 3] {
    match position.outcome() {
        Some(Outcome::Win(Mark::X)) => [1, 0, 0],
        Some(Outcome::Win(Mark::O)) => [0, 1, 0],
        Some(Outcome::Draw) => [0, 0, 1],
        None => position.legal_moves().into_iter().fold([0; 3], |sum, mv| {
            let more = results(position.play(mv).unwrap());
            [sum[0] + more[0], sum[1] + more[1], sum[2] + more[2]]
        }),
    }
}

#[test]
fn classic_has_5478_positions_of_which_958_are_final() {
    let rounds = every_position(Game::Classic);
    assert_eq!(rounds.len(), 5478);
    assert_eq!(rounds.iter().filter(|round| round.outcome().is_some()).count(), 958);
}

#[test]
fn classic_has_255168_games_and_misere_turns_their_results_round() {
    assert_eq!(results(Game::Classic.start(Mark::X)), [131_184, 77_904, 46_080]);
    assert_eq!(results(Game::Misere.start(Mark::X)), [77_904, 131_184, 46_080]);
}

#[test]
fn vanishing_sequences_to_depth_10() {
    assert_eq!(sequences(Game::Vanishing, 10)[6..], [148_176, 396_576, 1_059_984, 2_830_752]);
}

#[test]
fn vanishing_has_73450_positions_seen_from_the_mover() {
    let keys = every_position(Game::Vanishing).into_iter().map(|round| round.last().key());
    assert_eq!(keys.collect::<std::collections::HashSet<_>>().len(), 73_450);
}

#[test]
fn morris_sequences_to_depth_10() {
    assert_eq!(sequences(Game::Morris, 10)[6..], [174_768, 617_376, 2_271_840, 8_378_688]);
}

#[test]
fn ultimate_sequences_to_depth_6() {
    assert_eq!(sequences(Game::Ultimate, 6), [81, 720, 6_336, 55_080, 473_256, 4_020_960]);
}
