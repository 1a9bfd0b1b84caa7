//! The games that are not on the board.

use tic_tac_toe::live::client::{Effect, Input};
use tic_tac_toe::rules::Game;
use tic_tac_toe::state::live::{Act, Awaited, Fault, Footing, MAX_GAMES, Order, Proposal, Report};
use tic_tac_toe::state::saving::Storage;

use crate::network::Manner::{Down, Works};
use crate::network::{DAY, HOUR, SECOND};
use crate::world::{GUEST, HOST, World};

#[test]
fn a_browser_with_no_live_game_connects_to_nothing() {
    let mut world = World::new(&[Works], 1);
    world.add_phone(0);
    assert_eq!(world.order(HOST, Order::List), [Effect::Report(Report::List(vec![]))]);
    assert_eq!(world.tell(HOST, Input::Woke), []);
}

#[test]
fn a_winning_move_made_offline_goes_when_the_site_is_next_open() {
    let mut world = World::seated(&[Works], 2);
    world.play_all(&["a1", "a2", "b1", "b2"]);
    world.restart(0, Down);
    world.play(HOST, "c1");
    world.reload(HOST);
    assert!(world.pages[HOST].list[0].is_unsent);
    world.relays[0].manner = Works;
    world.wait(5 * SECOND);
    assert_eq!(world.table(GUEST).round.score, [1, 0, 0]);
    assert!(!world.pages[HOST].list[0].is_unsent);

    assert_eq!(world.pages[HOST].list[0].awaited(), Awaited::Friend);
    world.order(GUEST, Order::Act(Act::Propose(Proposal::Rematch(Game::Classic.into()))));
    world.settle();
    assert_eq!(world.pages[HOST].list[0].awaited(), Awaited::You);
}

#[test]
fn every_game_is_followed_on_one_socket_and_dated_by_when_it_changed() {
    let mut world = World::seated(&[Works], 3);
    world.play_all(&["a1"]);
    let first = world.table(HOST).invitation.clone();
    world.invite(HOST);
    world.settle();
    world.shut(HOST);
    world.wait(HOUR);
    let moved_at = world.time.get();
    world.play(GUEST, "b2");
    world.wait(DAY);
    let connections = world.relays[0].connections;
    world.reload(HOST);
    world.settle();
    let mut listed = world.pages[HOST].list.clone();
    listed.sort_by_key(|game| game.awaited());
    assert_eq!((&listed[0].invitation, listed[0].changed_at), (&first, moved_at));
    assert_eq!([listed[0].awaited(), listed[1].awaited()], [Awaited::You, Awaited::Invited]);
    assert_eq!(world.relays[0].connections, connections + 1);
}

#[test]
fn a_forgotten_game_goes_from_every_tab_and_can_be_brought_back_until_the_page_closes() {
    let mut world = World::seated(&[Works], 4);
    let invitation = world.table(HOST).invitation.clone();
    let tab = world.add_tab(world.pages[HOST].phone.clone());
    world.order(tab, Order::List);
    world.play_all(&["a1"]);
    world.order(HOST, Order::Forget(invitation.clone()));
    world.play(GUEST, "b2");
    world.settle();
    world.tell(tab, Input::Stored);
    assert!(world.pages[HOST].phone.keys().is_empty());
    assert!(world.pages[HOST].list.is_empty() && world.pages[tab].list.is_empty());
    world.open(HOST, &invitation);
    world.settle();
    assert_eq!(
        (world.pages[HOST].list[0].awaited(), world.pages[HOST].phone.keys().len()),
        (Awaited::You, 1)
    );
}

#[test]
fn too_many_games_cost_an_unused_invitation_and_never_a_game_under_way() {
    let mut world = World::seated(&[Works], 5);
    let mut invitations = vec![world.table(HOST).invitation.clone()];
    for _ in 0..MAX_GAMES {
        world.time.set(world.time.get() + SECOND);
        invitations.push(world.invite(HOST));
    }
    invitations.remove(1);
    assert!(world.pages[HOST].list.iter().rev().map(|game| &game.invitation).eq(&invitations));
    for invitation in &invitations[1..] {
        world.open(GUEST, invitation);
        world.settle();
        world.order(GUEST, Order::Sit(None));
    }
    world.settle();
    world.order(HOST, Order::Invite(Game::Classic));
    assert_eq!(world.pages[HOST].faults, [Fault::TooManyGames]);
    assert_eq!(world.pages[HOST].phone.keys().len(), MAX_GAMES);
}

#[test]
fn a_round_that_ends_while_its_game_is_closed_is_news_until_it_is_opened() {
    let mut world = World::seated(&[Works], 24);
    world.play_all(&["a1"]);
    let invitation = world.table(HOST).invitation.clone();
    world.order(HOST, Order::Close);
    world.order(GUEST, Order::Act(Act::Resign));
    world.settle();
    let is_news = |world: &mut World, page: usize| {
        world.reload(page);
        world.settle();
        world.pages[page].list[0].is_unseen
    };
    assert_eq!([HOST, GUEST].map(|page| is_news(&mut world, page)), [true, false]);
    world.open(HOST, &invitation);
    assert!(!is_news(&mut world, HOST));
}

#[test]
fn removing_a_game_tells_the_friend_and_so_does_bringing_it_back() {
    let mut world = World::seated(&[Works], 25);
    world.play_all(&["a1"]);
    let invitation = world.table(HOST).invitation.clone();
    world.order(HOST, Order::Forget(invitation.clone()));
    assert_eq!(world.pages[HOST].list, []);
    world.settle();
    assert_eq!(
        (world.table(GUEST).footing, world.pages[HOST].phone.items.borrow().len()),
        (Footing::Abandoned, 0)
    );
    world.open(HOST, &invitation);
    world.settle();
    assert_eq!([HOST, GUEST].map(|page| world.table(page).footing), [Footing::Playing; 2]);
    assert_eq!(world.pages[HOST].phone.items.borrow().len(), 1);
}
