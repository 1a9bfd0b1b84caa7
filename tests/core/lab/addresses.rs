use tic_tac_toe::lab::model::address::{Address, BadAddress, FIRST_RULES, late_position};
use tic_tac_toe::lab::model::menace::Trainer;
use tic_tac_toe::lab::model::strategy::Rule::*;
use tic_tac_toe::lab::words;
use tic_tac_toe::rules::Game;

use crate::support::written;

#[test]
fn each_address_leads_back_to_itself() {
    for (address, fragment) in [
        (Address::Tree(late_position(Game::Classic)), "#tree"),
        (Address::Tree(written(Game::Classic, "")), "#tree&game=classic&first=x&moves="),
        (Address::Tree(written(Game::Misere, "b2,a1")), "#tree&game=misere&first=x&moves=b2,a1"),
        (Address::Rules(FIRST_RULES.into()), "#rules"),
        (Address::Rules(vec![]), "#rules=anywhere"),
        (Address::Rules(vec![StopForks, Win]), "#rules=stop-forks,win,anywhere"),
        (Address::Matchboxes(Trainer::Random), "#matchboxes"),
        (Address::Matchboxes(Trainer::Perfect), "#matchboxes=perfect"),
    ] {
        assert_eq!((address.fragment().as_str(), Address::read(fragment)), (fragment, Ok(address)));
    }
    assert_eq!(Address::read(""), Address::read("#tree"));
}

#[test]
fn a_list_that_was_handed_in_reads_the_same_however_it_travelled() {
    for fragment in [
        "#rules=win,stop-forks,centre,anywhere",
        "#rules=win,stop-forks,centre",
        "#/Rules = Win, Stop-Forks, Center).",
        "#rules%3Dwin%2Cstop-forks%2Ccentre%2Canywhere%E2%80%8B",
        "#rules=win%252Cstop-forks+centre&amp;utm_source=chat",
        "#rules=win,stop-forks,win,centre,anywhere,corner",
        "#rules=win,stop-forks,centre?fbclid=1",
    ] {
        assert_eq!(
            Address::read(fragment),
            Ok(Address::Rules(vec![Win, StopForks, Centre])),
            "{fragment}"
        );
    }
}

#[test]
fn a_bad_address_is_refused_with_its_cause() {
    let said = |fragment: &str| words::bad_address(&Address::read(fragment).unwrap_err());
    assert!(said("#rules=win,blo").contains("“blo”"));
    assert!(said("#tree&moves=b2,b2").contains("2"));
    assert_eq!(Address::read("#tree&game=gomoku"), Err(BadAddress::OtherGame));
    assert!(said(&format!("#rules={}", "x".repeat(500))).len() < 150);
    assert!(said(&format!("#rules={}", "win,".repeat(2000))).contains("too long"));
}
