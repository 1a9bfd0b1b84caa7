use fastrand::Rng;
use tic_tac_toe::lab::model::proof::{Count, prove};
use tic_tac_toe::lab::model::strategy::Rule::{self, *};
use tic_tac_toe::lab::model::strategy::choose;
use tic_tac_toe::named::Named;
use tic_tac_toe::rules::{Game, Mark, Move, Outcome};

use crate::support::{every_position, written};

const NEWELL_AND_SIMON: [Rule; 8] =
    [Win, Block, Fork, StopForks, Centre, OppositeCorner, Corner, Side];
const LINES: [[usize; 3]; 8] =
    [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];

/// A board that shares nothing with the game's: 1 for the list's marks, and −1 for the opponent's.
type Cells = [i8; 9];

fn with(mut cells: Cells, at: usize, side: i8) -> Cells {
    cells[at] = side;
    cells
}

fn empty(cells: Cells) -> impl Iterator<Item = usize> {
    (0..9).filter(move |&at| cells[at] == 0)
}

fn has_won(cells: Cells, side: i8) -> bool {
    LINES.iter().any(|line| line.iter().all(|&at| cells[at] == side))
}

fn threats(cells: Cells, side: i8) -> Vec<usize> {
    empty(cells).filter(|&at| has_won(with(cells, at, side), side)).collect()
}

/// Each card, as its words have it.
fn fits(rule: Rule, cells: Cells, at: usize) -> bool {
    let forks = |cells, at, side| threats(with(cells, at, side), side).len() >= 2;
    let after = with(cells, at, 1);
    match rule {
        Win => has_won(after, 1),
        Block => has_won(with(cells, at, -1), -1),
        Threat => !threats(after, 1).is_empty(),
        Fork => forks(cells, at, 1),
        TakeFork => forks(cells, at, -1),
        StopForks => {
            let replies = match threats(after, 1)[..] {
                [] => empty(after).collect(),
                [block] => vec![block],
                _ => Vec::new(),
            };
            empty(cells).any(|it| forks(cells, it, -1))
                && !replies.into_iter().any(|reply| forks(after, reply, -1))
        }
        Centre => at == 4,
        OppositeCorner => [0, 2, 6, 8].contains(&at) && cells[8 - at] == -1,
        Corner => [0, 2, 6, 8].contains(&at),
        Side => at % 2 == 1,
        Anywhere => true,
    }
}

fn choices(rules: &[Rule], cells: Cells) -> (Rule, Vec<usize>) {
    let squares =
        |&rule| (rule, empty(cells).filter(|&at| fits(rule, cells, at)).collect::<Vec<_>>());
    rules.iter().chain(&[Anywhere]).map(squares).find(|(_, squares)| !squares.is_empty()).unwrap()
}

/// Plays out every game, one by one.
fn walk(rules: &[Rule], cells: Cells, side: i8, count: &mut Count) {
    if has_won(cells, -side) || empty(cells).count() == 0 {
        count.games += 1;
        count.lost += u32::from(has_won(cells, -1));
        return;
    }
    for at in if side == 1 { choices(rules, cells).1 } else { empty(cells).collect() } {
        walk(rules, with(cells, at, side), -side, count);
    }
}

fn check(rules: &[Rule], seat: Mark) -> bool {
    let (proof, mut walked) = (prove(rules, seat), Count::default());
    walk(rules, [0; 9], if seat == Mark::X { 1 } else { -1 }, &mut walked);
    assert_eq!(proof.count, walked, "{rules:?} as {seat:?}");

    let (mut round, mut cells) = (written(Game::Classic, ""), [0; 9]);
    for turn in &proof.defeat {
        let is_lists = round.last().turn() == seat;
        let (rule, squares) = choices(rules, cells);
        assert_eq!(turn.rule, is_lists.then_some(rule));
        assert!(!is_lists || squares.contains(&turn.square.index()));
        round.play(Move::place(turn.square)).unwrap();
        cells[turn.square.index()] = if is_lists { 1 } else { -1 };
    }
    assert_eq!(round.outcome(), (walked.lost > 0).then_some(Outcome::Win(seat.other())));
    proof.is_unbeatable()
}

#[test]
fn win_block_anywhere_is_beaten_from_both_seats() {
    assert_eq!(Mark::BOTH.map(|seat| check(&[Win, Block], seat)), [false, false]);
}

#[test]
fn newell_and_simons_list_never_loses_unless_it_merely_takes_a_forks_square() {
    assert_eq!(Mark::BOTH.map(|seat| check(&NEWELL_AND_SIMON, seat)), [true, true]);
    let careless = NEWELL_AND_SIMON.map(|rule| if rule == StopForks { TakeFork } else { rule });
    assert!(!check(&careless, Mark::O));
    assert_eq!(prove(&careless, Mark::O).slip.unwrap().rule, Some(TakeFork));
}

#[test]
fn with_no_rule_every_game_can_happen() {
    assert_eq!(prove(&[], Mark::X).count, Count { games: 255_168, lost: 77_904 });
    assert_eq!(prove(&[], Mark::O).count, Count { games: 255_168, lost: 131_184 });
}

#[test]
fn any_lists_proof_is_that_of_an_independent_walk() {
    let (mut rng, mut unbeatable) = (Rng::with_seed(1972), 0);
    for number in 0..60 {
        let mut rules = Vec::from_iter(Rule::all().filter(|&rule| rule != Anywhere));
        // Half begin sensibly, or none would be unbeatable.
        rng.shuffle(&mut rules[number % 2 * 2..]);
        rules.truncate(rng.usize(4..));
        unbeatable += Mark::BOTH.into_iter().filter(|&seat| check(&rules, seat)).count();
    }
    assert!((5..60).contains(&unbeatable), "{unbeatable}");
}

#[test]
fn each_card_does_what_it_says_on_every_board() {
    for round in every_position(Game::Classic).iter().filter(|round| round.outcome().is_none()) {
        let position = round.last();
        let side = |square| {
            position.mark_at(square).map_or(0, |it| if it == position.turn() { 1 } else { -1 })
        };
        let cells = Vec::from_iter(position.layout().squares().map(side)).try_into().unwrap();
        for rule in Rule::all() {
            let (chooser, squares) = choose(&[rule], position);
            let squares = Vec::from_iter(squares.map(|square| square.index()));
            assert_eq!((chooser, squares), choices(&[rule], cells), "{}", round.notation());
        }
    }
}
