//! Links as people and chat apps pass them on: read rightly or refused, never as another round.

use fastrand::Rng;
use tic_tac_toe::engine::{Day, Level};
use tic_tac_toe::named::Named;
use tic_tac_toe::rules::{Game, Mark};
use tic_tac_toe::state::link::{BadLink, Link, parse};
use tic_tac_toe::state::{Ending, History, Names, Notice, PuzzleId, Warning};
use tic_tac_toe::strings;

use crate::support::{random_round, written};

const TAILS: [&str; 18] = [
    ".", ").", "/", "!", "?", "。", "”", "]", "…", "»", "؟", "।", "\u{200b}", "\u{200f}",
    "\u{3164}", "\u{a0}", "\r\n", "&quot;",
];

fn link(game: Game, moves: &str) -> Link {
    Link::Round { history: History::new(written(game, moves)), vs: None }
}

fn any_link(rng: &mut Rng) -> Link {
    if rng.u8(..10) == 0 {
        return Link::Puzzle(PuzzleId::Daily(Day(rng.i32(0..100_000))));
    }
    let whole = random_round(*rng.choice(Game::ALL).unwrap(), rng);
    let round = whole.up_to(rng.usize(..=whole.len()));
    let turn = round.last().turn();
    let endings = [Ending::Agreed, Ending::TimedOut(turn), Ending::Resigned(Mark::O)];
    let ending = rng.choice(endings).filter(|_| round.outcome().is_none() && rng.bool());
    let vs = rng.choice(Level::ALL).copied().filter(|_| rng.bool());
    Link::Round { history: History { ending, ..History::new(round) }, vs }
}

fn percent_encoded(text: &str, is_encoded: fn(u8) -> bool) -> String {
    let byte =
        |byte| if is_encoded(byte) { format!("%{byte:02X}") } else { char::from(byte).into() };
    text.bytes().map(byte).collect()
}

/// Respells a link, wraps it in up to three layers of escapes and ends a sentence with it.
fn passed_on(link: &Link, rng: &mut Rng) -> String {
    let fragment = link.fragment();
    let mut parameters: Vec<&str> = fragment[1..].split('&').collect();
    parameters.extend(
        ["utm_source=chat", "flag", "endgame=1", parameters[0]].iter().filter(|_| rng.bool()),
    );
    rng.shuffle(&mut parameters);
    let mut pick = |choices: &[&'static str]| *rng.choice(choices).unwrap();
    let mut text =
        pick(&["", "/", " ", "?", "!/"]).to_owned() + &parameters.join(pick(&["&", " & "]));
    text = text.replace(',', pick(&[",", ", ", " ", "+", "", ",\u{200b}"]));
    text = text
        .replace('=', pick(&["=", " = "]))
        .replace("misere", pick(&["misere", "misère", "mise\u{300}re"]));
    text += pick(&["", "?ref=chat"]);
    for _ in 0..rng.u8(..4) {
        text = match rng.u8(..7) {
            0 => text.to_uppercase(),
            1 => text.replace('&', "&amp;"),
            2 => text.replace('&', "&#38;").replace('è', "&egrave;"),
            3 => text.replace('&', "&#x26;").replace('=', "&#61;").replace(',', "&comma;"),
            4 => percent_encoded(&text, |byte| !byte.is_ascii_alphanumeric()),
            5 => percent_encoded(&text, |byte| !byte.is_ascii_graphic()),
            _ => text + rng.choice(TAILS).unwrap(),
        };
    }
    format!("#{text}{}", rng.choice(TAILS).unwrap().repeat(rng.usize(..3)))
}

#[test]
fn any_link_survives_being_passed_on() {
    let mut rng = Rng::with_seed(31);
    for _ in 0..5000 {
        let link = any_link(&mut rng);
        for text in [link.fragment(), passed_on(&link, &mut rng)] {
            assert_eq!(parse(&text), Ok(Some(link.clone())), "{text:?}");
        }
    }
}

#[test]
fn a_link_cut_inside_a_move_a_name_or_a_date_is_refused() {
    let mut rng = Rng::with_seed(33);
    for _ in 0..300 {
        let text = any_link(&mut rng).fragment();
        for (end, next) in text.char_indices() {
            let cut = &text[..end];
            let value = cut.rsplit('&').next().unwrap().split_once('=').map(|(_, value)| value);
            let is_inside = value.is_some_and(|value| !value.is_empty() && !value.ends_with(','));
            // Row 1 can't be told from the start of row 15.
            let is_in_row = text.contains("gomoku") && next.is_ascii_digit() && cut.ends_with('1');
            if is_inside && !is_in_row && !matches!(next, ',' | '&') {
                assert!(parse(cut).is_err(), "{cut}");
            }
        }
    }
}

#[test]
fn the_new_parameters_are_written_in_one_way() {
    let history = History {
        ending: Some(Ending::TimedOut(Mark::O)),
        ..History::new(written(Game::Classic, "b2"))
    };
    let round = Link::Round { history, vs: Some(Level::Hard) };
    assert_eq!(round.fragment(), "#game=classic&first=x&moves=b2&end=o-timed-out&vs=hard");
    assert_eq!(Link::Puzzle(PuzzleId::Daily(Day(20_849))).fragment(), "#puzzle=2027-01-31");
}

#[test]
fn no_spelling_of_a_parameter_is_missed() {
    for text in [
        "#/game=misere&moves=b2",
        "#/play/game=misere&moves=b2",
        "#game=misere&amp;amp;moves=b2",
        "#game=misere&ampmoves=b2",
        "#game=misere&amp%3Bmoves=b2",
        "#game=misere&%2338;moves=b2",
        "#game=misere%26moves=b2",
        "#game%3Dmisere%26moves%3Db2?ref=chat",
        "#ref=chat;game=misere&moves=b2",
        "#ga\nme=misere&mo\u{ad}ves=b2",
        "#moves=b2&game=MIS%C3%88RE&moves=B2,",
        "#game=misere&amp;note=%26first%3Do&amp;moves=b2",
    ] {
        assert_eq!(parse(text), Ok(Some(link(Game::Misere, "b2"))), "{text}");
    }
}

#[test]
fn what_may_be_a_garbled_move_is_not_taken_for_punctuation() {
    for text in
        ["#moves=b2,ａ１", "#moves=b2,а1", "#moves=b2,a", "#moves=b2%2", "#moves=b2&quot;a1"]
    {
        assert!(matches!(parse(text), Err(BadLink::Move(bad)) if bad.number == 2), "{text}");
    }
}

#[test]
fn a_doubtful_link_is_refused_with_its_cause() {
    for (text, cause, word) in [
        ("#game=classic&game=misere", BadLink::Conflict, "two different"),
        ("#moves=b2&moves=b2,a1", BadLink::Conflict, "two different"),
        ("#puzzle=2027-01-31&moves=b2", BadLink::Conflict, "two different"),
        ("#moves=b2&end=won", BadLink::UnknownEnding, "unknown ending"),
        ("#moves=a1a2b1b2c1&end=agreed", BadLink::ImpossibleEnding, "doesn't fit"),
        ("#moves=b2&end=x-timed-out", BadLink::ImpossibleEnding, "doesn't fit"),
        ("#moves=b2&vs=", BadLink::UnknownLevel, "level"),
        ("#puzzle=2027-02-29", BadLink::BadDate, "date"),
        ("#puzzle=2027-01-3", BadLink::BadDate, "date"),
        ("#puzzle=today", BadLink::BadDate, "date"),
    ] {
        assert_eq!(parse(text), Err(cause), "{text}");
        let notice = Notice::Warning(Warning::BadLink(cause));
        let words = strings::notice(&notice, Game::Classic.layout(), &Names::default());
        assert!(words.contains(word) && words.chars().count() <= 95, "{words}");
    }
}
