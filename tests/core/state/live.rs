//! Two pages, each with a real seat in place of the live module, and no relay between them.

use tic_tac_toe::live::protocol::Seat;
use tic_tac_toe::rules::{Game, Mark, Square};
use tic_tac_toe::state::Action::{
    Accept, ByMessage, Confirm, Decline, Games, Hint, Invite, LeaveShared, NewGame, OfferDraw,
    Redo, Rematch, Resign, Retry, Review, Share, Undo,
};
use tic_tac_toe::state::live::{Connection, Fault, LiveTable, Order, Report};
use tic_tac_toe::state::{
    Action, Address, Command, Finale, Intent, MoveClock, News, Setting, Sound, Switch, TableKind,
};

use super::page::{Driver, Page, X_WINS};

const LINK: &str = "#live=abc234";

struct Side {
    page: Page,
    seat: Seat,
    connection: Connection,
}

impl Side {
    fn open(mark: Mark, name: &str) -> Side {
        let mut page =
            Page::with(&[Setting::Clock(MoveClock::Five), Setting::Switch(Switch::Values, true)]);
        page.play(&[8, 0]);
        page.send(News::Started { page: String::new(), has_relays: true });
        page.visit(LINK);
        let seat = Seat::new(Game::Classic, mark, name);
        let mut side = Side { page, seat, connection: Connection::Playing };
        side.report();
        side
    }

    fn table(&self) -> LiveTable {
        let (connection, round) = (self.connection, self.seat.round());
        LiveTable { invitation: "abc234".into(), connection, is_unsent: false, round }
    }

    fn report(&mut self) -> Vec<Command> {
        self.page.send(News::Live(Report::Table(Box::new(self.table()))))
    }

    fn send(&mut self, intent: Intent) {
        for command in self.page.send(intent) {
            if let Command::Order(Order::Act(act)) = command {
                self.seat.act(act);
                self.report();
            }
        }
    }

    fn hear(&mut self, friend: &Side) -> Vec<Command> {
        self.seat.receive(friend.seat.round().mark, &friend.seat.message()).unwrap();
        self.report()
    }
}

struct Pair {
    host: Side,
    guest: Side,
}

impl Pair {
    fn after(cells: &[u8]) -> Pair {
        let mut pair = Pair { host: Side::open(Mark::X, "Ada"), guest: Side::open(Mark::O, "") };
        pair.talk();
        for (&cell, mark) in cells.iter().zip(Mark::BOTH.into_iter().cycle()) {
            pair.act(mark, Intent::Activate(Square(cell)));
        }
        pair
    }

    fn talk(&mut self) {
        self.guest.hear(&self.host);
        self.host.hear(&self.guest);
        self.guest.hear(&self.host);
    }

    fn act(&mut self, mark: Mark, intent: Intent) {
        if mark == Mark::X { &mut self.host } else { &mut self.guest }.send(intent);
        self.talk();
    }

    fn press(&mut self, mark: Mark, action: Action) {
        self.act(mark, Intent::Press(action));
    }

    fn says(&self) -> [String; 2] {
        [self.host.page.says(), self.guest.page.says()]
    }
}

#[test]
fn an_invitation_is_handed_over_once_there_is_one_and_stays_on_view_until_it_is_taken_up() {
    let mut host = Side::open(Mark::X, "");
    host.page.press(&[LeaveShared]);
    let order = Order::Invite { game: Game::Classic, name: String::new() };
    assert!(host.page.send(Intent::Press(Invite)).contains(&Command::Order(order)));
    let commands = host.report();
    assert!(commands.contains(&Command::Share(LINK.into())));
    assert!(commands.contains(&Command::Push(Address { fragment: LINK.into(), place: None })));
    host.send(Intent::Activate(Square(4)));
    assert_eq!((host.page.moves().as_str(), host.page.filled()), ("b2", Some(Share)));
    assert_eq!(host.page.link().as_deref(), Some(LINK));
    host.hear(&Side::open(Mark::O, ""));
    assert_eq!((host.page.notes().as_str(), host.page.link()), ("Your friend has joined.", None));
}

#[test]
fn each_side_moves_only_its_own_marks_with_no_clock_or_coach() {
    let mut pair = Pair::after(&[4]);
    assert_eq!(pair.says(), ["Waiting for your friend…", "Your turn — O"]);
    pair.host.send(Intent::Activate(Square(0)));
    assert_eq!(pair.host.page.notes(), "Wait: it's your friend's turn.");
    let guest = &mut pair.guest.page;
    guest.wait(3_600_000);
    assert_eq!((guest.moves().as_str(), guest.outcome(), guest.offers(Hint)), ("b2", None, false));
    assert!(guest.cells_that(|cell| cell.value.is_some()).is_empty());
}

#[test]
fn a_result_is_the_pairs_own_and_a_rematch_needs_both() {
    let mut pair = Pair::after(&X_WINS);
    assert_eq!(pair.says(), ["You win!", "Your friend wins."]);
    assert_eq!(pair.guest.page.notes(), "Your friend made three in a row.");
    assert_eq!((pair.guest.page.offers(Review), pair.guest.page.offers(Retry)), (true, false));
    pair.press(Mark::O, Rematch);
    assert_eq!(pair.host.page.notes(), "Your friend asks for a rematch.");
    assert_eq!(pair.host.page.near(), [LeaveShared, Review, Decline, Accept]);
    pair.press(Mark::X, Accept);
    assert_eq!(pair.says(), ["Waiting for your friend…", "Your turn — O"]);
    assert_eq!(pair.host.page.tally(), [1, 0, 0, 2]);
    assert!(
        pair.host.page.send(Intent::Press(LeaveShared)).contains(&Command::Order(Order::Close))
    );
    assert_eq!((pair.host.page.moves().as_str(), pair.host.page.tally()), ("c3,a1", [0, 0, 0, 1]));
}

#[test]
fn undo_and_a_draw_ask_the_friend_and_resigning_does_not() {
    let mut pair = Pair::after(&[4, 0]);
    pair.press(Mark::O, Undo);
    assert_eq!(pair.guest.page.moves(), "b2,a1");
    pair.press(Mark::X, Accept);
    assert_eq!(pair.guest.page.moves(), "b2");
    pair.press(Mark::X, OfferDraw);
    pair.press(Mark::O, Decline);
    assert_eq!(pair.host.page.notes(), "Your friend said no to a draw.");
    pair.press(Mark::X, Resign);
    pair.press(Mark::X, Confirm);
    assert_eq!(pair.guest.page.notes(), "Your friend resigned.");
}

#[test]
fn a_question_is_hidden_by_no_notice_older_or_newer() {
    let mut pair = Pair::after(&[4]);
    pair.guest.send(Intent::Activate(Square(4)));
    pair.press(Mark::X, OfferDraw);
    assert_eq!(pair.guest.page.notes(), "Your friend offers a draw.");
    pair.guest.send(Intent::Activate(Square(4)));
    assert_eq!(pair.guest.page.notes(), "Your friend offers a draw. That square is already taken.");
}

#[test]
fn looking_back_is_private_and_the_friends_move_is_heard_without_turning_the_page() {
    let mut pair = Pair::after(&X_WINS[..4]);
    pair.guest.send(Intent::GoTo(1));
    pair.guest.send(Intent::Activate(Square(8)));
    pair.host.send(Intent::Activate(Square(8)));
    assert!(pair.guest.hear(&pair.host).contains(&Command::Play(Sound::Stroke(Mark::X))));
    assert_eq!((pair.guest.page.current_move, pair.guest.page.says().as_str()), (1, "O to move"));
    pair.press(Mark::O, Redo);
    pair.guest.send(Intent::Activate(Square(5)));
    assert!(pair.host.hear(&pair.guest).contains(&Command::Play(Sound::End(Finale::Loss))));
}

#[test]
fn with_no_relay_the_round_can_go_on_by_message() {
    let Pair { mut host, .. } = Pair::after(&[4, 0]);
    assert!(!host.page.offers(ByMessage) && !host.page.offers(NewGame));
    host.connection = Connection::Offline;
    host.report();
    assert!(host.page.notes().starts_with("No connection"));
    host.page.press(&[ByMessage]);
    assert_eq!((host.page.table(), host.page.moves().as_str()), (TableKind::Shared, "b2,a1"));
}

#[test]
fn a_fault_is_named_and_one_that_leaves_no_game_sends_the_player_home() {
    let mut page = Pair::after(&[]).guest.page;
    page.send(News::Live(Report::Fault(Fault::IllegalMove)));
    assert!(page.notes().contains("illegal move") && page.table() == TableKind::Live);
    page.visit("#live=another");
    page.send(News::Live(Report::Fault(Fault::Expired)));
    assert!(page.notes().contains("has expired") && page.table() == TableKind::Own);
}

#[test]
fn a_late_report_changes_nothing_and_the_games_dialog_opens_a_listed_game() {
    let Pair { mut host, .. } = Pair::after(&[4]);
    host.page.press(&[LeaveShared]);
    host.report();
    assert_eq!(host.page.moves(), "c3,a1");
    assert!(host.page.send(Intent::Press(Games)).contains(&Command::Order(Order::List)));
    let finished = Pair::after(&X_WINS).host.table();
    host.page.send(News::Live(Report::List(vec![finished, host.table()])));
    assert_eq!(host.page.lists.live, [host.table()]);
    host.page.send(Intent::OpenLive(0));
    host.report();
    assert_eq!((host.page.moves().as_str(), host.page.dialog), ("b2", None));
}

#[test]
fn a_build_without_relays_says_so_of_a_live_link() {
    let page = Page::at(LINK);
    assert_eq!(page.table(), TableKind::Own);
    assert!(page.notes().contains("isn't set up"));
}

#[test]
fn a_finished_round_is_still_explained_offline_and_after_a_no_to_a_rematch() {
    let mut pair = Pair::after(&X_WINS);
    let mut undisturbed = pair.guest.page.clone();
    pair.guest.connection = Connection::Offline;
    pair.guest.report();
    assert_eq!(pair.guest.page.notes(), "Your friend made three in a row.");
    pair.press(Mark::O, Rematch);
    pair.press(Mark::X, Decline);
    pair.press(Mark::O, Review);
    undisturbed.press(&[Review]);
    assert!(undisturbed.review()[1].starts_with("Your move "));
    assert_eq!(pair.guest.page.review(), undisturbed.review());
}
