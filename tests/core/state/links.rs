use tic_tac_toe::rules::{Game, Mark, Round};
use tic_tac_toe::state::link::{self, BadLink, Link, MAX_LENGTH};
use tic_tac_toe::state::{Address, Command, Intent, OwnIntent};

use super::page::{Driver, HARD, Page, visit};
use crate::support::{round, written};

pub fn read(fragment: &str) -> Result<Option<Round>, BadLink> {
    let round = |link| {
        if let Link::Round { history, .. } = link { history.round } else { panic!("{link:?}") }
    };
    Ok(link::parse(fragment)?.map(round))
}

#[test]
fn a_link_is_written_in_one_way() {
    let link = link::write(&round(Game::Classic, &[4, 0, 8]));
    assert_eq!(link, "#game=classic&first=x&moves=b2,a1,c3");
}

#[test]
fn every_spelling_gives_the_same_round() {
    for spelling in [
        "#game=classic&first=x&moves=b2,a1,c3",
        "#moves=b2,a1,c3",
        "#GAME=Classic&FIRST=X&MOVES=B2,A1,C3",
        "#moves=b2 a1 c3",
        "#moves=b2+a1+c3",
        "#moves=b2a1c3",
        "#moves=b2%2Ca1%2c%20c3",
        "#moves=b2%252Ca1%252Cc3",
        "#game%3Dclassic%26first%3Dx%26moves%3Db2%2Ca1%2Cc3",
        "#moves=b2,a1,c3&first=x&game=classic",
        "#utm_source=chat&moves=b2,a1,c3&note=%26game%3Dchess&flag",
        "#game=classic&amp;moves=b2,a1,c3",
        "#moves=b2,a1,c3?ref=chat",
        "#?moves=b2,a1,c3",
        "#moves=b2,a1,c3.",
        "#moves=b2,a1,c3/",
        "#moves=b2,a1,c3%29.",
        "#moves=b2,a1,c3&game=classic).",
    ] {
        assert_eq!(read(spelling), Ok(Some(round(Game::Classic, &[4, 0, 8]))), "{spelling}");
    }
}

#[test]
fn slides_need_no_separator_and_moves_are_optional() {
    let slid = written(Game::Morris, "a1 b1 c1 a3 b3 c3 a1-a2 c3-c2");
    assert_eq!(read("#game=morris&moves=a1b1c1a3b3c3a1-a2c3%2Dc2"), Ok(Some(slid)));
    assert_eq!(read("#first=o"), Ok(Some(Round::new(Game::Classic, Mark::O))));
}

#[test]
fn other_fragments_are_not_links() {
    for fragment in ["", "#", "#top", "#endgame=1", "#game"] {
        assert_eq!(read(fragment), Ok(None), "{fragment}");
    }
}

#[test]
fn a_bad_link_loads_nothing_and_names_the_cause() {
    let too_long = format!("#moves={}", "é".repeat(MAX_LENGTH - 5));
    for (fragment, words) in [
        ("#moves=b2,a1,b2", "This link fails at move 3. That square is already taken."),
        ("#moves=a1a2b1b2c1c2", "This link fails at move 6. The round is already over."),
        ("#moves=b2,<img src=x>", "This link fails at move 2. It can't be read as a square."),
        ("#moves=b2,%ff", "This link fails at move 2. It can't be read as a square."),
        ("#moves=z9", "This link fails at move 1. That square is not on the board."),
        (
            "#game=ultimate&moves=e5,a1",
            "This link fails at move 2. The last move sent play to the centre board.",
        ),
        ("#game=chess", "This link names an unknown game."),
        ("#first=z", "This link's first player is unknown: it must be x or o."),
        (&too_long, "This link is too long: the limit is 4,096 characters."),
    ] {
        let mut page = Page::default();
        page.play(&[8, 0]);
        page.send(visit(fragment));
        assert_eq!((page.notes().as_str(), page.moves().as_str()), (words, "c3,a1"));
    }
}

#[test]
fn a_fragment_of_exactly_the_limit_is_read() {
    let fragment = format!("#moves=b2&pad={}", "x".repeat(MAX_LENGTH - 13));
    assert_eq!(read(&fragment), Ok(Some(round(Game::Classic, &[4]))));
}

fn visiting() -> (Page, Page) {
    let mut own = Page::default();
    own.play(&[8, 0]);
    let mut page = own.clone();
    page.send(visit("#game=misere&moves=a1,a2,b1"));
    (own, page)
}

#[test]
fn a_shared_round_is_for_two_never_scores_and_leaves_ones_own_alone() {
    let (own, mut page) = visiting();
    assert_eq!(
        (page.says().as_str(), page.awaited(), page.offers("resign")),
        ("O to move", None, false)
    );
    assert_eq!(page.notes(), "A shared round. Three in a row loses.");
    page.play(&[4, 2]);
    assert_eq!((page.says().as_str(), page.saved()), ("O wins!", own.saved()));
    page.send(visit("#moves=b2"));
    assert!(page.press(&["leave-shared"]).contains(&Command::Push(Address::default())));
    assert_eq!((page.moves(), page.says()), (own.moves(), own.says()));
}

#[test]
fn new_game_or_a_round_setting_leaves_it_and_undo_still_finds_ones_own_round() {
    for intent in [OwnIntent::NewGame.into(), Intent::Change(HARD)] {
        let (own, mut page) = visiting();
        assert!(page.send(intent).contains(&Command::Push(Address::default())));
        assert_eq!((page.history.round.game(), page.moves().as_str()), (Game::Classic, ""));
        assert_eq!(page.notes(), "A new round of your own: Classic. Undo brings back your round.");
        page.press(&["undo"]);
        assert_eq!(page.saved(), own.saved());
    }
}

#[test]
fn a_position_against_the_computer_is_not_called_shared() {
    let (_, mut page) = visiting();
    page.send(visit("#moves=b2&vs=expert"));
    assert_eq!(
        (page.notes(), page.screen().card.sentence),
        (String::new(), "Three in a row wins.".into())
    );
}
