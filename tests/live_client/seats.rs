//! Who sits where, on which device, and by whose clock.

use tic_tac_toe::live::client::Effect;
use tic_tac_toe::rules::{Game, Mark};
use tic_tac_toe::state::live::{Act, Connection, Fault, Footing, Order, Proposal, Report};
use tic_tac_toe::state::saving::Storage;

use crate::network::Manner::Works;
use crate::network::{DAY, HOUR, MINUTE, SECOND};
use crate::world::{GUEST, HOST, World};

const AN_HOUR: i64 = HOUR as i64;

/// Another phone, to which a page's storage has been copied.
fn copy_of(world: &mut World, page: usize, clock_error: i64) -> usize {
    let copy = world.add_phone(clock_error);
    let items = world.pages[page].phone.items.borrow().clone();
    world.pages[copy].phone.items.replace(items);
    world.open(copy, &world.table(page).invitation.clone());
    world.settle();
    copy
}

fn accept_claim(world: &mut World, claimant: usize, seat: Mark, judge: usize) {
    world.settle();
    world.order(claimant, Order::Sit(Some(seat)));
    world.settle();
    world.order(judge, Order::Rule(world.table(judge).claim.as_ref().unwrap().0, true));
    world.settle();
}

#[test]
fn the_two_need_never_be_online_together_and_a_move_takes_the_open_seat() {
    let mut world = World::new(&[Works], 1);
    world.add_phone(0);
    let invitation = world.invite(HOST);
    assert_eq!(world.pages[HOST].line.0, Connection::Connecting);
    world.visit(0);
    world.shut(GUEST);
    for (turn, square) in ["a1", "b2", "c3", "a2"].into_iter().enumerate() {
        world.reload(turn % 2);
        world.order(turn % 2, Order::Me((["Ada", "Bo"][turn % 2].into(), 1)));
        world.open(turn % 2, &invitation);
        world.settle();
        world.play(turn % 2, square);
        world.settle();
        world.shut(turn % 2);
        world.wait(20 * DAY);
    }
    assert_eq!(world.moves(GUEST), "a1b2c3a2");
    assert_eq!([HOST, GUEST].map(|page| world.table(page).mark), Mark::BOTH.map(Some));
    assert_eq!(world.table(HOST).friend(), Some(&("Bo".into(), 1)));
}

#[test]
fn every_act_is_answered_at_once_even_if_it_does_not_apply() {
    let mut world = World::seated(&[Works], 2);
    assert!(
        world
            .play(GUEST, "a1")
            .iter()
            .any(|effect| matches!(effect, Effect::Report(Report::Table(_))))
    );
    world.play(HOST, "a1");
    assert_eq!((world.moves(HOST).as_str(), world.table(HOST).is_unsent), ("a1", true));
}

#[test]
fn a_watcher_follows_the_game_and_neither_stores_nor_sends() {
    let mut world = World::seated(&[Works], 3);
    let watcher = world.visit(0);
    assert_eq!(world.table(watcher).footing, Footing::Arriving);
    world.play_all(&["a1"]);
    world.play(watcher, "c3");
    world.order(watcher, Order::Act(Act::Resign));
    world.play(GUEST, "b2");
    world.settle();
    assert_eq!(
        (world.table(watcher).footing, world.moves(watcher).as_str()),
        (Footing::Watching, "a1b2")
    );
    assert!(world.pages[watcher].events.is_empty() && world.pages[watcher].phone.keys().is_empty());
}

#[test]
fn visitors_who_join_at_once_end_up_agreeing_who_has_the_seat() {
    for seed in 0..10 {
        let mut world = World::new(&[Works, Works], seed);
        world.add_phone(0);
        world.invite(HOST);
        let visitors = [world.visit(0), world.visit(AN_HOUR)];
        world.play_all(&["a1"]);
        world.play(visitors[0], "b2");
        world.play(visitors[1], "c3");
        world.settle();
        let winner = usize::from(world.moves(HOST) == "a1c3");
        assert_eq!(
            [winner, 1 - winner].map(|it| world.table(visitors[it]).footing),
            [Footing::Playing, Footing::Beaten]
        );
        assert_eq!(visitors.map(|page| world.moves(page)), [world.moves(HOST), world.moves(HOST)]);
    }
}

#[test]
fn both_seats_can_move_to_new_browsers_long_after_the_invitation_expired() {
    let mut world = World::seated(&[Works], 4);
    world.play_all(&["a1", "b2"]);
    world.time.set(world.time.get() + 40 * DAY);
    world.wait(MINUTE);
    world.shut(HOST);
    let host = world.visit(0);
    accept_claim(&mut world, host, Mark::X, GUEST);
    world.shut(GUEST);
    let guest = world.visit(0);
    accept_claim(&mut world, guest, Mark::O, host);
    world.play(host, "c3");
    world.restart(0, Works);
    [HOST, GUEST].into_iter().for_each(|page| world.shut(page));
    world.wait(SECOND);
    let watcher = world.visit(0);
    world.settle();
    assert_eq!([host, guest, watcher].map(|page| world.moves(page)), ["a1b2c3"; 3]);
    assert_eq!([host, guest].map(|page| world.table(page).mark), Mark::BOTH.map(Some));
}

#[test]
fn a_crowd_with_the_link_stops_nothing_and_costs_the_players_only_so_much() {
    let mut world = World::seated(&[Works], 5);
    let cost = |world: &World| {
        let host = &world.pages[HOST];
        (host.frames_heard, host.events.len(), host.phone.items.borrow().clone())
    };
    let mut costs = Vec::new();
    for _ in 0..2 {
        for _ in 0..60 {
            let stranger = world.visit(AN_HOUR);
            world.settle();
            world.order(stranger, Order::Sit(Some(Mark::O)));
            world.settle();
            world.pages.pop();
        }
        costs.push(cost(&world));
    }
    assert_eq!(costs[0], costs[1]);
    assert_eq!(costs[0].1, 2);
    let invitation = world.table(HOST).invitation.clone();
    world.play_all(&["a1", "b2"]);
    world.reload(HOST);
    world.open(HOST, &invitation);
    world.settle();
    assert_eq!(world.moves(HOST), "a1b2");
    assert!(world.pages[HOST].frames_heard < 30);
}

#[test]
fn a_seat_goes_on_from_a_copy_on_a_phone_whose_clock_is_hours_behind() {
    let mut world = World::seated(&[Works], 6);
    world.pages[GUEST].phone.clock_error.set(AN_HOUR);
    world.play_all(&["a1", "b2", "c3"]);
    world.shut(GUEST);
    let slow = copy_of(&mut world, GUEST, -AN_HOUR);
    assert!(world.pages[slow].events.is_empty());
    world.play(slow, "a2");
    world.settle();
    assert_eq!(world.moves(HOST), "a1b2c3a2");
}

#[test]
fn two_phones_that_play_different_moves_in_one_seat_come_to_agree() {
    for seed in 0..12 {
        let mut world = World::seated(&[Works, Works], seed);
        let other = copy_of(&mut world, GUEST, [-AN_HOUR, 0, AN_HOUR][seed as usize % 3]);
        world.play_all(&["a1"]);
        world.play(GUEST, "b2");
        world.play(other, "c3");
        world.wait(5 * SECOND);
        for page in [HOST, GUEST, other] {
            assert_eq!(world.moves(page), "a1c3", "seed {seed}");
            assert!(!world.table(page).is_unsent, "seed {seed}");
        }
        assert_eq!(world.pages[GUEST].faults, [Fault::Overruled], "seed {seed}");
    }
}

#[test]
fn a_name_that_is_typed_during_a_game_is_sent_once() {
    let mut world = World::seated(&[Works], 7);
    let before = world.pages[GUEST].events.len();
    for typed in ["C", "Cl", "Cle", "Cleo"] {
        world.order(GUEST, Order::Me((typed.into(), 4)));
        world.wait(SECOND / 2);
    }
    world.wait(2 * SECOND);
    assert_eq!(world.table(HOST).friend(), Some(&("Cleo".into(), 4)));
    assert_eq!(world.pages[GUEST].events.len(), before + 1);
}

#[test]
fn an_invitation_that_nobody_took_up_expires() {
    let mut world = World::new(&[Works], 8);
    world.add_phone(0);
    let invitation = world.invite(HOST);
    world.settle();
    world.time.set(world.time.get() + 31 * DAY);
    let late = world.visit(0);
    world.open(HOST, &invitation);
    world.settle();
    assert_eq!(world.pages[late].faults, [Fault::Expired]);
    assert_eq!(world.table(HOST).footing, Footing::Expired);
}

#[test]
fn a_mangled_invitation_opens_nothing_and_a_wrapped_one_opens() {
    let mut world = World::seated(&[Works], 6);
    let (text, page) = (world.table(HOST).invitation.clone(), world.add_phone(0));
    assert!(text.bytes().all(|letter| letter.is_ascii_lowercase() || letter.is_ascii_digit()));
    for at in 0..text.len() {
        let (start, end) = (&text[..at], &text[at + 1..]);
        let wrong = if text[at..].starts_with('a') { 'b' } else { 'a' };
        for mangled in [start.into(), format!("{start}{end}"), format!("{start}{wrong}{end}")] {
            let refusal = Effect::Report(Report::Fault(Fault::BadInvitation));
            assert_eq!(world.open(page, &mangled)[0], refusal, "{mangled}");
        }
    }
    world.open(page, &format!("{}-\n {}).", &text[..40], &text[40..]).to_uppercase());
    assert_eq!(world.table(page).invitation, text);
}

#[test]
fn a_move_that_was_made_stands_though_the_seat_is_given_away_by_one_who_had_not_heard_it() {
    let mut world = World::seated(&[Works, Works], 21);
    world.play_all(&["a1", "a2", "c3", "b2", "b1"]);
    let claimant = world.visit(0);
    world.settle();
    world.order(claimant, Order::Sit(Some(Mark::O)));
    world.settle();
    world.kill_sockets(HOST);
    world.play(GUEST, "c2");
    world.settle();
    world.order(HOST, Order::Rule(world.table(HOST).claim.as_ref().unwrap().0, true));
    assert_eq!(world.table(HOST).claim, None);
    world.wait(MINUTE);
    assert_eq!(world.table(claimant).mark, Some(Mark::O));
    for page in [HOST, GUEST, claimant] {
        assert_eq!(
            (world.moves(page).as_str(), world.table(page).round.score),
            ("a1a2c3b2b1c2", [0, 0, 1])
        );
    }
}

#[test]
fn a_host_who_opens_their_own_link_elsewhere_can_be_x_once_the_friend_agrees() {
    let mut world = World::new(&[Works], 22);
    world.add_phone(0);
    world.invite(HOST);
    world.play(HOST, "b2");
    world.settle();
    let (guest, elsewhere) = (world.visit(0), world.visit(0));
    world.shut(HOST);
    world.settle();
    world.order(elsewhere, Order::Sit(Some(Mark::X)));
    world.settle();
    assert_eq!(
        [elsewhere, guest].map(|page| world.table(page).footing),
        [Footing::ClaimingX, Footing::Open]
    );
    world.order(guest, Order::Sit(None));
    world.order(guest, Order::Rule(world.table(guest).claim.as_ref().unwrap().0, true));
    world.settle();
    assert_eq!(
        (world.table(elsewhere).mark, world.moves(elsewhere).as_str()),
        (Some(Mark::X), "b2")
    );
}

#[test]
fn a_game_chosen_before_anyone_joins_or_agreed_on_an_empty_board_is_played_at_once() {
    let choose = |game: Game| Order::Act(Act::Propose(Proposal::Rematch(game.into())));
    let mut world = World::new(&[Works], 23);
    world.add_phone(0);
    world.invite(HOST);
    world.play(HOST, "b2");
    world.order(HOST, choose(Game::Gomoku));
    world.visit(0);
    world.settle();
    world.order(GUEST, Order::Sit(None));
    world.settle();
    let games = |world: &World| {
        [HOST, GUEST]
            .map(|page| (world.table(page).round.start.game, world.table(page).round.number))
    };
    assert_eq!((games(&world), world.moves(GUEST).as_str()), ([(Game::Gomoku, 1); 2], ""));

    world.order(GUEST, choose(Game::Misere));
    world.settle();
    assert_eq!(games(&world), [(Game::Gomoku, 1); 2]);
    world.order(HOST, Order::Act(Act::Answer(Proposal::Rematch(Game::Misere.into()), true)));
    world.settle();
    world.play_all(&["b2", "a1"]);
    assert_eq!((games(&world), world.moves(HOST).as_str()), ([(Game::Misere, 1); 2], "b2a1"));
}
