//! Who holds a seat, and how it passes to another browser.

use serde_json::{Value, json};
use tic_tac_toe::live::protocol::{MAX_GRANTS, MAX_LETTER_LENGTH, Notary};
use tic_tac_toe::rules::{Game, Mark};
use tic_tac_toe::state::live::{Act, Fault, Footing, Proposal};

use crate::support::*;

/// Everyone hears everyone, until there is no more news.
pub fn talk(all: &mut [&mut Browser]) {
    for _ in 0..3 {
        let writers = all.iter().filter(|writer| writer.party.has_stake());
        let letters: Vec<_> =
            writers.map(|writer| (writer.pen.0.clone(), writer.party.letter())).collect();
        for reader in all.iter_mut() {
            for (from, letter) in &letters {
                reader.party.receive(from, letter, &reader.pen).unwrap();
            }
            reader.party.admit(&reader.pen);
        }
    }
}

fn visitor(key: &str) -> Browser {
    Browser::new(Game::Classic, key)
}

/// After X has played b2 and O a1.
pub fn pair() -> [Browser; 2] {
    let [mut x, mut o] = [HOST, "bo"].map(visitor);
    x.party.act(at("b2")).unwrap();
    talk(&mut [&mut x, &mut o]);
    o.party.sit(None, 10).unwrap();
    o.party.act(at("a1")).unwrap();
    talk(&mut [&mut x, &mut o]);
    [x, o]
}

fn claimant(key: &str, seat: Mark, players: [&mut Browser; 2]) -> Browser {
    let (mut new, [x, o]) = (visitor(key), players);
    talk(&mut [x, o, &mut new]);
    new.party.sit(Some(seat), 20).unwrap();
    talk(&mut [x, o, &mut new]);
    new
}

fn moves(browser: &Browser) -> String {
    browser.table().round.moves
}

#[test]
fn opening_the_link_takes_nothing() {
    let [mut x, mut first, mut second] = [HOST, "bo", "cy"].map(visitor);
    talk(&mut [&mut x, &mut first, &mut second]);
    assert_eq!(
        [&x, &first, &second].map(|it| it.table().footing),
        [Footing::Inviting, Footing::Open, Footing::Open]
    );
    second.party.sit(None, 1).unwrap();
    talk(&mut [&mut x, &mut first, &mut second]);
    assert_eq!(
        [&x, &first, &second].map(|it| it.table().mark),
        [Some(Mark::X), None, Some(Mark::O)]
    );
    assert_eq!(first.table().people, [HOST, "cy"].map(|name| Some((name.into(), 0))));
    assert!(!first.party.has_stake());
}

#[test]
fn of_two_who_join_at_once_the_earlier_has_the_seat_unless_the_host_heard_the_other_first() {
    for is_host_there in [false, true] {
        let [mut x, mut early, mut late] = [HOST, "zoe", "abe"].map(visitor);
        x.party.act(at("b2")).unwrap();
        talk(&mut [&mut x, &mut early, &mut late]);
        for (guest, now, square) in [(&mut early, 1, "a1"), (&mut late, 2, "c3")] {
            guest.party.sit(None, now).unwrap();
            guest.party.act(at(square)).unwrap();
        }
        if is_host_there {
            x.read("abe", &late.party.letter()).unwrap();
        }
        talk(&mut [&mut early, &mut late]);
        assert_eq!((late.table().footing, moves(&late)), (Footing::Beaten, "b2,a1".into()));
        talk(&mut [&mut x, &mut early, &mut late]);
        let (loser, played) = if is_host_there { (&early, "b2,c3") } else { (&late, "b2,a1") };
        assert_eq!(loser.table().footing, Footing::Beaten);
        assert_eq!([&x, &early, &late].map(moves), [played; 3]);
    }
}

#[test]
fn nobody_acts_for_a_seat_that_they_do_not_hold_whatever_they_write() {
    let [mut x, mut o] = pair();
    let mut stranger = visitor("cy");
    talk(&mut [&mut x, &mut o, &mut stranger]);
    stranger.party.act(Act::Resign).unwrap();
    stranger.party.sit(None, 1).unwrap();
    assert!(!stranger.party.has_stake());

    let mut forged: Value = serde_json::from_str(&o.party.letter()).unwrap();
    forged["message"]["said"] = "x:b2 o:a1 o:resign".into();
    let mut letters = vec![forged.to_string(), "junk".into(), json!({ "version": 3 }).to_string()];
    let grant = |at, by, text| json!({ "seat": "o", "key": "cy", "at": at, "by": by, "signature": stranger.pen.sign(text) });
    let statement = "tic-tac-toe seats host o:bo:0 o:cy:5";
    for by in ["x", "o"] {
        let mut seized = forged.clone();
        seized["roster"].as_array_mut().unwrap().push(grant(5, by, statement));
        letters.push(seized.to_string());
    }
    forged["roster"] = json!([grant(0, "o", "tic-tac-toe seats host o:cy:0")]);
    letters.push(forged.to_string());
    for player in [&mut x, &mut o] {
        let before = (player.table(), stored(&player.party));
        for letter in &letters {
            assert_eq!(player.read("cy", letter), Ok(()));
            assert_eq!((player.table(), stored(&player.party)), before, "{letter}");
        }
    }
    // The same grant works once the right key signs it.
    o.read("cy", &letters[3].replace(&stranger.pen.sign(statement), &x.pen.sign(statement)))
        .unwrap();
    assert_eq!(o.table().footing, Footing::Displaced);
}

#[test]
fn a_seat_passes_by_the_other_players_consent_with_the_whole_round() {
    let [mut x, mut o] = pair();
    x.party.act(at("c3")).unwrap();
    let mut new = claimant("ann", Mark::X, [&mut x, &mut o]);
    assert_eq!(
        (x.table().claim, o.table().claim.unwrap().1.0, new.table().footing),
        (None, "ann".into(), Footing::ClaimingX)
    );
    o.rule(true, 30);
    x.party.act(Act::Resign).unwrap();
    talk(&mut [&mut o, &mut new]);
    assert_eq!((new.table().mark, moves(&new)), (Some(Mark::X), "b2,a1,c3".into()));
    o.party.act(at("a3")).unwrap();
    let mut latecomer = visitor("cy");
    talk(&mut [&mut x, &mut o, &mut new, &mut latecomer]);
    assert_eq!(x.table().footing, Footing::Displaced);
    for browser in [&x, &o, &new, &latecomer] {
        assert_eq!((moves(browser), browser.table().round.ending), ("b2,a1,c3,a3".into(), None));
    }
}

#[test]
fn a_declined_claim_is_told_goes_away_and_can_be_made_again() {
    let [mut x, mut o] = pair();
    let mut new = claimant("cy", Mark::O, [&mut x, &mut o]);
    x.rule(false, 30);
    talk(&mut [&mut x, &mut o, &mut new]);
    new.reload();
    assert_eq!(
        (x.table().claim, o.table().mark, new.table().footing),
        (None, Some(Mark::O), Footing::ClaimDeclined)
    );
    new.party.sit(Some(Mark::O), 5).unwrap();
    talk(&mut [&mut x, &mut o, &mut new]);
    assert!(x.table().claim.is_some());
}

#[test]
fn of_two_accepted_claims_that_cross_the_one_that_x_accepted_stands() {
    let [mut x, mut o] = pair();
    let mut for_x = claimant("ann", Mark::X, [&mut x, &mut o]);
    let mut for_o = claimant("bob", Mark::O, [&mut x, &mut o]);
    x.rule(true, 30);
    o.rule(true, 30);
    talk(&mut [&mut o, &mut for_x]);
    for_x.party.act(at("c3")).unwrap();
    talk(&mut [&mut x, &mut o, &mut for_x, &mut for_o]);
    assert_eq!(
        [&x, &o, &for_x, &for_o].map(|it| it.table().mark),
        [Some(Mark::X), None, None, Some(Mark::O)]
    );
    assert_eq!([&x, &o, &for_x, &for_o].map(moves), ["b2,a1"; 4]);
    assert!(for_o.table().claim.is_some(), "the other claim is put to the new guest");
}

#[test]
fn a_guest_whom_the_lost_host_never_saw_can_let_them_back_in() {
    let [mut lost, mut o, mut new] = [HOST, "bo", "ann"].map(visitor);
    lost.party.act(at("b2")).unwrap();
    talk(&mut [&mut lost, &mut o, &mut new]);
    o.party.sit(None, 1).unwrap();
    o.party.act(at("a1")).unwrap();
    talk(&mut [&mut o, &mut new]);
    new.party.sit(Some(Mark::X), 2).unwrap();
    talk(&mut [&mut o, &mut new]);
    lost.read("bo", &o.party.letter()).unwrap();
    o.rule(true, 3);
    talk(&mut [&mut o, &mut new]);
    new.party.act(at("c3")).unwrap();
    talk(&mut [&mut lost, &mut o, &mut new]);
    assert_eq!([&lost, &o, &new].map(moves), ["b2,a1,c3"; 3]);
    assert_eq!(lost.table().footing, Footing::Displaced);
}

#[test]
fn a_thousand_claims_hold_up_nothing_and_leave_little_trace() {
    let [mut x, mut o] = pair();
    let before = stored(&x.party).to_string().len();
    for number in 0..1000 {
        let mut stranger = visitor(&format!("s{number}"));
        stranger.read(HOST, &x.party.letter()).unwrap();
        stranger.party.sit(Some(Mark::O), number).unwrap();
        x.read(&stranger.pen.0, &stranger.party.letter()).unwrap();
        if number % 2 == 0 {
            x.rule(false, 0);
        }
    }
    assert!(stored(&x.party).to_string().len() < before + 400);
    assert!(format!("{:?}", x.party).matches("Letter").count() < 15);
    x.party.act(at("c3")).unwrap();
    talk(&mut [&mut x, &mut o]);
    assert_eq!(moves(&o), "b2,a1,c3");
}

#[test]
fn seats_move_only_so_often_and_the_longest_letter_fits() {
    let [mut x, mut o] = pair();
    x.party.rename(&("\u{1}".repeat(200), 0));
    for _ in 0..200 {
        _ = o.party.act(DRAW);
        talk(&mut [&mut x, &mut o]);
        x.party.act(Act::Answer(Proposal::Draw, false)).unwrap();
        talk(&mut [&mut x, &mut o]);
    }
    for number in 2..MAX_GRANTS {
        let mut new = claimant(&format!("{number:064}"), Mark::O, [&mut x, &mut o]);
        x.rule(true, 1_800_000_000_000);
        talk(&mut [&mut x, &mut new]);
        o = new;
    }
    let mut last = visitor("cy");
    talk(&mut [&mut x, &mut o, &mut last]);
    assert_eq!(last.party.sit(Some(Mark::O), 1), Err(Fault::TooManyClaims));
    // A real signature has 128 letters, and the round has room for 240 more moves of up to 8.
    assert!(x.party.letter().len() + MAX_GRANTS * 128 + 240 * 8 < MAX_LETTER_LENGTH);
}

#[test]
fn a_letter_covers_a_browser_only_if_it_says_as_much() {
    let [mut x, _] = pair();
    let published = x.party.letter();
    assert!(x.party.is_covered_by(&published) && !x.party.is_covered_by("{}"));
    let mut tab = x.clone();
    x.party.act(at("c3")).unwrap();
    assert!(!x.party.is_covered_by(&published) && tab.party.is_covered_by(&x.party.letter()));
    tab.party.rename(&("Ann".into(), 2));
    assert!(!tab.party.is_covered_by(&x.party.letter()));
}
