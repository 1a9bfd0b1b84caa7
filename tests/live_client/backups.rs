//! Seats that come from a backup.

use std::pin::pin;
use std::task::{Context, Poll, Waker};

use tic_tac_toe::rules::Mark;
use tic_tac_toe::state::State;
use tic_tac_toe::state::live::Order;
use tic_tac_toe::state::saving::{Archive, Database, Row, Rows, Unavailable};

use crate::network::MINUTE;
use crate::network::Manner::Works;
use crate::world::{GUEST, HOST, World};

/// The file's live games are all that it has, so the journal is never written.
enum NoDatabase {}

impl Database for NoDatabase {
    async fn texts(&self, _: &[String]) -> Result<Vec<Option<String>>, Unavailable> {
        match *self {}
    }

    async fn list(&self, _: &str, _: u32) -> Result<Vec<Row>, Unavailable> {
        match *self {}
    }

    async fn totals(&self) -> Result<Option<Vec<u8>>, Unavailable> {
        match *self {}
    }

    async fn commit(self, _: bool, _: Rows, _: Vec<u8>) -> Result<(), Unavailable> {
        match self {}
    }
}

fn restore(world: &mut World, from: usize, to: usize) {
    let errand = |page: usize| {
        let phone = &world.pages[page].phone;
        Archive::new(Box::new(phone.clone()), Box::new(phone.clone())).errand(&State::default())
    };
    let mut context = Context::from_waker(Waker::noop());
    let Poll::Ready(Some(file)) = pin!(errand(from).export(None::<NoDatabase>)).poll(&mut context)
    else {
        panic!()
    };
    assert!(pin!(errand(to).restore(None::<NoDatabase>, &file)).poll(&mut context).is_ready());
    world.order(to, Order::List);
    world.wait(MINUTE);
}

#[test]
fn a_phone_that_has_claimed_a_seat_and_restored_it_too_has_it_whatever_the_friend_says() {
    for (is_accepted, is_reloaded) in [(true, false), (true, true), (false, false)] {
        let mut world = World::seated(&[Works], 11);
        world.play_all(&["a1"]);
        let (new, invitation) = (world.visit(0), world.table(HOST).invitation.clone());
        world.settle();
        world.order(new, Order::Sit(Some(Mark::O)));
        world.settle();
        restore(&mut world, GUEST, new);
        assert_eq!([GUEST, new].map(|page| world.table(page).mark), [Some(Mark::O); 2]);

        is_reloaded.then(|| world.shut(new));
        world.order(HOST, Order::Rule(world.table(HOST).claim.as_ref().unwrap().0, is_accepted));
        world.wait(MINUTE);
        if is_reloaded {
            world.reload(new);
            world.open(new, &invitation);
            world.wait(MINUTE);
        }
        world.play(new, "b2");
        world.wait(MINUTE);
        assert_eq!((world.moves(HOST).as_str(), &world.pages[new].faults[..]), ("a1b2", &[][..]));

        // The old phone gets the seat back from the new one's backup.
        restore(&mut world, new, GUEST);
        world.play(HOST, "c3");
        world.wait(MINUTE);
        world.play(GUEST, "a2");
        world.wait(MINUTE);
        assert_eq!([HOST, new].map(|page| world.moves(page)), ["a1b2c3a2"; 2]);
    }
}
