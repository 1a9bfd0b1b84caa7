use tic_tac_toe::engine::{Reason, Value, advise, move_values};
use tic_tac_toe::named::Named;
use tic_tac_toe::rules::games::Ultimate;
use tic_tac_toe::rules::{Game, Illegal, Layout, Mark, Move, Outcome, Position, Square, Zone};
use tic_tac_toe::state::{Lesson, LessonStep};
use tic_tac_toe::strings::{lesson_done, lesson_step};

use crate::support::{cells, place};

#[rustfmt::skip]
const PLACES: [&str; 9] = [
    "top left", "top middle", "top right",
    "middle left", "centre", "middle right",
    "bottom left", "bottom middle", "bottom right",
];

/// A step whose sentence has these words.
fn saying(game: Game, words: &str) -> LessonStep {
    let index = (0..5).find(|&index| lesson_step(game, index).contains(words)).expect(words);
    Lesson::of(game).steps.remove(index)
}

fn after(step: &LessonStep) -> Position {
    step.round.with(step.mv).unwrap().last()
}

/// The squares on which the side to move would win at once.
fn wins(position: Position) -> Vec<u8> {
    let win = Some(Outcome::Win(position.turn()));
    let moves = position.legal_moves().into_iter();
    cells(moves.filter(|&mv| position.play(mv).unwrap().outcome() == win))
}

fn boards_in_play(position: Position) -> Vec<&'static str> {
    Zone::in_play(&position.zones()).map(|board| PLACES[board.index()]).collect()
}

#[test]
fn every_lesson_is_a_legal_round_that_x_wins() {
    for game in Game::all() {
        let steps = Lesson::of(game).steps;
        assert!((3..=5).contains(&steps.len()));
        let mut round = steps[0].round.clone();
        assert!(round.is_empty() && round.game() == game);
        for (index, step) in steps.iter().enumerate() {
            assert!(step.round.moves().starts_with(round.moves()));
            assert_eq!(step.round != round, lesson_step(game, index).starts_with("Later"));
            assert_eq!(step.round.last().turn(), Mark::X);
            round = step.round.with(step.mv).unwrap();
            if let Some(reply) = step.reply {
                round.play(reply).unwrap();
            }
        }
        assert_eq!(round.outcome(), Some(Outcome::Win(Mark::X)));
        assert!((20..=90).contains(&lesson_done(game).len()));
        assert_eq!(lesson_step(game, steps.len()), "");
    }
}

#[test]
fn every_step_is_one_short_sentence_that_names_its_move() {
    for game in Game::all() {
        for (index, LessonStep { mv, .. }) in Lesson::of(game).steps.into_iter().enumerate() {
            let sentence = lesson_step(game, index);
            assert!(sentence.len() <= 90 && sentence.find('.') == Some(sentence.len() - 1));
            let names = |place: Square, noun| {
                sentence.contains(&format!("{} {noun}", PLACES[place.index()]))
            };
            let is_named = if game.layout() == Layout::Nested {
                let (board, cell) = Ultimate::split(mv.to);
                names(board, "board") && names(cell, "square")
            } else if game.layout().is_open() {
                sentence.contains(&mv.notation(game.layout()))
            } else {
                names(mv.to, if game == Game::Morris { "dot" } else { "square" })
                    && mv.from.is_none_or(|from| names(from, "piece"))
            };
            assert!(is_named, "{sentence}");
        }
    }
}

#[test]
fn o_blocks_when_it_is_said_to_have_to() {
    for game in [Game::Classic, Game::Vanishing] {
        let step = saying(game, "O has to block");
        assert_eq!(wins(after(&step).passed()), cells(step.reply));
    }
}

#[test]
fn classic_teaches_a_block_and_a_fork() {
    let step = saying(Game::Classic, "block O's row and give yourself two ways to win");
    assert_eq!(wins(step.round.last().passed()), cells([step.mv]));
    assert_eq!(wins(after(&step).passed()).len(), 2);
    assert_eq!(advise(&step.round).unwrap().hint.reason, Reason::BlocksAndForks);
}

#[test]
fn misere_teaches_the_safe_moves() {
    let start = saying(Game::Misere, "the only safe start");
    let safe = move_values(&start.round).into_iter().filter(|&(_, value)| value >= Value::Draw);
    assert_eq!(cells(safe.map(|(mv, _)| mv)), cells([start.mv]));

    for words in ["playing opposite O", "opposite O again"] {
        let step = saying(Game::Misere, words);
        assert_eq!(step.mv.to.0, 8 - step.round.moves().last().unwrap().to.0);
        assert!(
            move_values(&step.round).iter().any(|&(mv, it)| mv == step.mv && it >= Value::Draw)
        );
    }

    let last = saying(Game::Misere, "Bottom left would give you three in a row and lose");
    assert_eq!(last.round.with(place(6)).unwrap().outcome(), Some(Outcome::Win(Mark::O)));
    assert!(move_values(&last.round).contains(&(last.mv, Value::Win(2))));
}

#[test]
fn vanishing_shows_a_mark_of_each_side_going() {
    assert_eq!(saying(Game::Vanishing, "your third mark").round.len(), 4);
    let fourth = saying(Game::Vanishing, "at the top middle, will vanish");
    assert_eq!(fourth.round.last().fading(), Some(Square(1)));
    assert_eq!(after(&fourth).mark_at(Square(1)), None);
    let last = saying(Game::Vanishing, "O's oldest mark has vanished");
    assert_eq!(after(&fourth).fading(), Some(last.mv.to));
}

#[test]
fn morris_places_three_and_then_slides() {
    let first = saying(Game::Morris, "can't go in the centre");
    assert_eq!(first.round.with(place(4)), Err(Illegal::CentreOpening));
    assert_eq!(saying(Game::Morris, "your last one").round.len(), 4);
    let sliding = saying(Game::Morris, "Now pieces slide");
    assert_eq!(sliding.round.with(Move::place(sliding.mv.to)), Err(Illegal::MustSlide));
}

#[test]
fn ultimate_shows_sending_a_won_board_a_free_choice_and_the_win() {
    let step = |words| saying(Game::Ultimate, words);
    assert_eq!(boards_in_play(after(&step("sends O to the top right board"))), ["top right"]);
    assert_eq!(boards_in_play(step("sends you to the centre board").round.last()), ["centre"]);

    let taking = step("wins a small board");
    assert_eq!(taking.round.last().zones()[4], Zone::InPlay);
    assert_eq!(after(&taking).zones()[4], Zone::Closed(Outcome::Win(Mark::X)));

    assert_eq!(boards_in_play(step("a won board, so pick any").round.last()).len(), 8);
    assert_eq!(after(&step("three boards in a row")).strikes().len(), 1);
}
