//! What the page makes of a live game.

use tic_tac_toe::rules::{Game, Mark, Square};
use tic_tac_toe::state::live::{Act, Connection, Fault, LiveTable, Order, Report, Trouble};
use tic_tac_toe::state::{
    Address, Command, Delivery, Finale, Head, Intent, Mode, News, Setting, Sound, Starter,
    TableKind,
};

use super::friends::{LINK, Pair, Side};
use super::page::{Driver, Page, X_WINS};

#[test]
fn an_invitation_is_handed_over_once_there_is_one_and_stays_on_view_until_it_is_taken_up() {
    let mut host = Side::open("host");
    host.page.press(&["leave-shared"]);
    let order = Order::Invite(Game::Classic);
    assert!(host.page.press(&["invite"]).contains(&Command::Order(order)));
    let commands = host.report();
    assert!(commands.contains(&Command::Share(LINK.into())));
    assert!(commands.contains(&Command::Push(Address { fragment: LINK.into(), place: None })));
    host.send(Intent::Activate(Square(4)));
    assert_eq!((host.page.moves().as_str(), host.page.filled()), ("b2", Some("share")));
    assert_eq!(host.page.link().as_deref(), Some(LINK));
    let mut guest = Side::open("guest");
    guest.press("join");
    host.hear(&guest);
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
    assert_eq!(
        (guest.moves().as_str(), guest.outcome(), guest.offers("hint")),
        ("b2", None, false)
    );
    assert!(guest.cells_that(|cell| cell.value.is_some()).is_empty());
}

#[test]
fn a_result_is_the_pairs_own_and_a_rematch_needs_both() {
    let mut pair = Pair::after(&X_WINS);
    assert_eq!(pair.says(), ["You win!", "Your friend wins."]);
    assert_eq!(pair.guest.page.notes(), "Your friend made three in a row.");
    assert_eq!((pair.guest.page.offers("review"), pair.guest.page.offers("retry")), (true, false));
    pair.press(Mark::O, "rematch");
    assert_eq!(pair.host.page.notes(), "Your friend asks for a rematch.");
    assert_eq!(pair.host.page.answers(), ["decline", "accept"]);
    pair.press(Mark::X, "accept");
    assert_eq!(pair.says(), ["Waiting for your friend…", "Your turn — O"]);
    assert_eq!(pair.host.page.tally(), [1, 0, 0, 2]);
    assert_eq!(pair.notes(), ["You both agreed to play again."; 2]);
    assert!(pair.host.page.press(&["leave-shared"]).contains(&Command::Order(Order::Close)));
    assert_eq!((pair.host.page.moves().as_str(), pair.host.page.tally()), ("c3,a1", [0, 0, 0, 1]));
}

#[test]
fn undo_and_a_draw_ask_the_friend_and_resigning_does_not() {
    let mut pair = Pair::after(&[4, 0]);
    pair.press(Mark::O, "undo");
    assert_eq!(pair.guest.page.moves(), "b2,a1");
    pair.press(Mark::X, "accept");
    assert_eq!(pair.guest.page.moves(), "b2");
    assert_eq!(
        pair.notes(),
        [
            "You agreed, so your friend's move was taken back.",
            "Your friend agreed, so your move was taken back."
        ]
    );
    pair.press(Mark::X, "offer-draw");
    pair.press(Mark::O, "decline");
    assert_eq!(pair.notes(), ["Your friend said no to a draw.", "You said no."]);
    pair.press(Mark::X, "resign");
    pair.press(Mark::X, "confirm");
    assert_eq!(pair.guest.page.notes(), "Your friend resigned.");
}

#[test]
fn a_question_is_hidden_by_no_notice_older_or_newer() {
    let mut pair = Pair::after(&[4]);
    pair.guest.send(Intent::Activate(Square(4)));
    pair.press(Mark::X, "offer-draw");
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
    pair.press(Mark::O, "redo");
    pair.guest.send(Intent::Activate(Square(5)));
    assert!(pair.host.hear(&pair.guest).contains(&Command::Play(Sound::End(Finale::Loss))));
}

#[test]
fn with_no_relay_the_round_can_go_on_by_message() {
    let Pair { mut host, .. } = Pair::after(&[4, 0]);
    assert!(!host.page.offers("by-message") && !host.page.offers("new-game"));
    host.line(Connection::Offline, Some(Trouble::Unreachable));
    assert!(host.page.notes().starts_with("No connection"));
    assert!(host.page.press(&["by-message"]).contains(&Command::Order(Order::Act(Act::Leave))));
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
fn a_build_without_relays_says_so_of_a_live_link() {
    let page = Page::at(LINK);
    assert_eq!(page.table(), TableKind::Own);
    assert!(page.notes().contains("isn't set up"));
}

#[test]
fn a_finished_round_is_still_explained_offline_and_after_a_no_to_a_rematch() {
    let mut pair = Pair::after(&X_WINS);
    let mut undisturbed = pair.guest.page.clone();
    pair.guest.line(Connection::Offline, Some(Trouble::Unreachable));
    assert_eq!(pair.guest.page.notes(), "Your friend made three in a row.");
    pair.press(Mark::O, "rematch");
    pair.press(Mark::X, "decline");
    pair.press(Mark::O, "review");
    undisturbed.press(&["review"]);
    assert!(undisturbed.review()[1].starts_with("Your move "));
    assert_eq!(pair.guest.page.review(), undisturbed.review());
}

#[test]
fn a_finished_round_is_kept_and_only_the_players_own_mistakes_are_theirs_to_fix() {
    let mut pair = Pair::after(&X_WINS[..4]);
    for side in [&mut pair.host, &mut pair.guest] {
        side.page.send(News::Live(Report::List(vec![side.table()])));
    }
    pair.act(Mark::X, Intent::Activate(Square(X_WINS[4])));
    let offers_retry = [pair.host, pair.guest].map(|mut side| {
        side.page.send(News::Live(Report::List(vec![side.table()])));
        side.page.press(&["games", "past"]);
        side.page.send(Intent::OpenPast(0));
        assert_eq!((side.page.table(), side.page.says()), (TableKind::Past, "X wins!".into()));
        side.page.offers("retry")
    });
    assert_eq!(offers_retry, [false, true]);
}

#[test]
fn a_visitor_is_offered_the_seat_and_anyone_after_is_told_who_is_playing() {
    let (mut host, mut visitor) = (Side::open("host"), Side::open("guest"));
    host.send(Intent::Rename(None, "Ada".into()));
    visitor.hear(&host);
    assert_eq!(visitor.page.notes(), "Ada invites you to play O.");
    host.send(Intent::Activate(Square(4)));
    visitor.hear(&host);
    assert_eq!(visitor.page.notes(), "Ada invites you to play O. Join, or just make your move.");
    assert_eq!(
        (visitor.page.answers(), visitor.page.filled()),
        (vec!["claim-x", "join"], Some("join"))
    );

    let mut pair = Pair::after(&X_WINS[..4]);
    pair.act(Mark::O, Intent::Rename(None, " Bo ".into()));
    let mut watcher = pair.watcher();
    assert_eq!(
        watcher.page.notes(),
        "You are watching X and Bo. Is one of them you, on a new browser?"
    );
    assert_eq!(
        (watcher.page.says().as_str(), watcher.page.answers()),
        ("X to move", vec!["claim-x", "claim-o"])
    );
    assert!(
        !["undo", "offer-draw", "resign"].into_iter().any(|action| watcher.page.offers(action))
    );
    watcher.send(Intent::Activate(Square(8)));
    assert_eq!(watcher.page.notes(), "You are only watching this game.");
    pair.press(Mark::O, "resign");
    pair.press(Mark::O, "confirm");
    watcher.hear(&pair.guest);
    assert_eq!(
        (watcher.page.says().as_str(), watcher.page.notes().as_str()),
        ("X wins!", "Bo resigned.")
    );
    assert!(!watcher.page.offers("rematch"));
}

#[test]
fn a_claim_is_put_to_the_other_player_and_everyone_is_told_what_came_of_it() {
    let mut pair = Pair::after(&[4]);
    let mut new = pair.watcher();
    new.send(Intent::Rename(None, "Bo".into()));
    new.press("claim-o");
    pair.host.hear(&new);
    assert!(
        pair.host
            .page
            .notes()
            .starts_with("\"Bo\", on a new browser, asks for your friend's seat.")
    );
    assert_eq!((pair.host.page.offers("accept"), pair.host.page.filled()), (true, None));
    pair.press(Mark::X, "accept");
    new.hear(&pair.host);
    assert_eq!(pair.host.page.notes(), "You said yes to the new browser.");
    assert!(pair.guest.page.notes().starts_with("Your seat has moved to another browser."));
    assert_eq!(
        (new.page.notes().as_str(), new.page.says().as_str()),
        ("The seat is yours again.", "Your turn — O")
    );
}

#[test]
fn a_request_to_undo_says_if_the_reply_would_go_too() {
    let asked = "Your friend asks to take back their last move.";
    for (moves, more) in [(&[4][..], ""), (&[4, 0], " Your reply would go too.")] {
        let mut pair = Pair::after(moves);
        pair.press(Mark::X, "undo");
        assert_eq!(pair.guest.page.notes(), format!("{asked}{more}"));
    }
}

#[test]
fn a_request_for_a_rematch_does_not_hide_a_resignation() {
    let mut pair = Pair::after(&[4]);
    ["resign", "confirm", "rematch"].into_iter().for_each(|action| pair.press(Mark::X, action));
    assert_eq!(pair.guest.page.notes(), "Your friend resigned. Your friend asks for a rematch.");
}

#[test]
fn a_guest_whose_game_has_not_come_is_not_called_a_watcher() {
    let mut page = Page::default();
    page.send(News::Started { page: String::new(), has_relays: true });
    page.visit(LINK);
    page.send(Intent::Activate(Square(4)));
    assert_eq!(page.notes(), "The game hasn't come yet. It needs a connection.");
}

#[test]
fn a_player_is_asked_for_a_name_until_they_give_one_and_the_names_of_two_at_one_device_stay_there()
{
    let mut pair = Pair::after(&[]);
    let asked = |side: &Side| side.page.table.live().unwrap().unnamed_seat();
    pair.act(Mark::O, Intent::Rename(Some(Mark::O), "Sister".into()));
    assert_eq!(
        (pair.host.table().friend().unwrap().0.as_str(), asked(&pair.guest)),
        ("", Some(Mark::O))
    );
    pair.act(Mark::O, Intent::Rename(None, "Bo".into()));
    pair.act(Mark::O, Intent::ChooseHead(Head::Cap));
    assert_eq!(
        (pair.host.table().friend(), asked(&pair.guest)),
        (Some(&("Bo".into(), Head::Cap as u8)), Some(Mark::O))
    );
    pair.act(Mark::O, Intent::FinishName);
    assert_eq!(asked(&pair.guest), None);
}

#[test]
fn a_question_that_takes_anothers_place_cannot_be_answered_at_once() {
    let mut pair = Pair::after(&[4, 0]);
    pair.press(Mark::X, "undo");
    pair.act(Mark::X, Intent::Activate(Square(8)));
    assert_eq!(pair.notes(), ["The request to take back a move has lapsed."; 2]);
    pair.press(Mark::X, "offer-draw");
    pair.press(Mark::O, "accept");
    assert_eq!(
        (pair.guest.page.outcome(), pair.guest.page.notes().as_str()),
        (None, "Your friend offers a draw.")
    );
    pair.guest.page.wait(1500);
    pair.press(Mark::O, "accept");
    assert_eq!(pair.says(), ["It's a draw."; 2]);
}

#[test]
fn an_offerer_whose_move_crossed_the_acceptance_is_told() {
    let mut pair = Pair::after(&[4, 0]);
    pair.press(Mark::X, "offer-draw");
    pair.guest.press("accept");
    pair.act(Mark::X, Intent::Activate(Square(8)));
    assert_eq!(
        (pair.says(), pair.host.page.moves().as_str()),
        (["It's a draw."; 2].map(String::from), "b2,a1")
    );
    assert!(pair.host.page.notes().contains("your last move doesn't count"));
}

#[test]
fn no_tile_or_setting_takes_a_player_from_the_table() {
    let mut pair = Pair::after(&[4]);
    pair.act(Mark::X, Intent::ChooseGame(Game::Classic));
    for setting in [Setting::Mode(Mode::Computer), Setting::Starter(Starter::O)] {
        pair.act(Mark::X, Intent::Change(setting));
        assert!(pair.host.page.settings.has(setting));
        assert_eq!(
            (pair.host.page.table(), pair.host.page.moves().as_str()),
            (TableKind::Live, "b2")
        );
    }
    assert_eq!(pair.notes(), ["That setting is for your own game. The live game goes on.", ""]);
    pair.host.page.press(&["leave-shared", "undo"]);
    assert_eq!(pair.host.page.moves(), "c3,a1");
}

#[test]
fn choosing_another_game_proposes_it_for_the_next_round() {
    let mut pair = Pair::after(&X_WINS[..4]);
    pair.act(Mark::O, Intent::ChooseGame(Game::Ultimate));
    assert_eq!(pair.host.page.notes(), "Your friend proposes Ultimate for the next round.");
    pair.act(Mark::X, Intent::Activate(Square(X_WINS[4])));
    assert_eq!(
        pair.guest.page.notes(),
        "Your friend made three in a row. A rematch would be Ultimate."
    );
    pair.press(Mark::O, "rematch");
    pair.host.page.wait(1500);
    pair.press(Mark::X, "accept");
    assert_eq!([pair.host.page.game(), pair.guest.page.game()], [Game::Ultimate; 2]);
    assert_eq!(pair.host.page.tally(), [1, 0, 0, 2]);
}

#[test]
fn the_inbox_leads_with_what_waits_and_keeps_its_rows_still_while_it_is_on_view() {
    let named = |table: LiveTable, name: &str| LiveTable { invitation: name.into(), ..table };
    let [theirs, over] = [&[4][..], &X_WINS].map(|cells| Pair::after(cells).host.table());
    let Pair { mut host, .. } = Pair::after(&[4, 0]);
    let all = vec![
        named(Side::open("host").table(), "new"),
        named(theirs, "theirs"),
        named(over, "over"),
        host.table(),
    ];
    let listed = |page: &Page| {
        page.inbox.games.iter().map(|game| game.invitation.clone()).collect::<Vec<_>>()
    };
    host.page.press(&["leave-shared", "games", "close"]);
    host.report();
    host.page.send(News::Live(Report::List(all.clone())));
    assert_eq!(host.page.moves(), "c3,a1");
    assert!(host.page.notes().starts_with("A friend is waiting for you."));

    host.page.press(&["games"]);
    assert!(
        host.page
            .send(Intent::ForgetLive(1))
            .contains(&Command::Order(Order::Forget("theirs".into())))
    );
    host.page.send(News::Live(Report::List(vec![all[3].clone(), all[2].clone(), all[0].clone()])));
    assert_eq!(listed(&host.page), ["abc234", "theirs", "over", "new"]);
    assert!(host.page.inbox.is_forgotten(&all[1]));
    host.page.press(&["close", "games"]);
    assert_eq!(listed(&host.page), ["abc234", "over", "new"]);
    host.page.send(Intent::OpenLive(0));
    host.report();
    assert_eq!((host.page.moves().as_str(), host.page.dialog), ("b2,a1", None));
}

#[test]
fn a_warning_about_storage_stays_beside_the_invitation() {
    let mut host = Side::open("host");
    host.page.send(News::Live(Report::Fault(Fault::CannotSave)));
    host.page.press(&["share"]);
    host.page.send(News::LinkDelivered(Delivery::Copied));
    host.report();
    let notes = host.page.notes();
    assert!(
        notes.starts_with("Send your friend the link") && notes.contains("Storage is blocked"),
        "{notes}"
    );
}

#[test]
fn a_greeting_hides_neither_trouble_nor_that_the_friend_has_left() {
    let mut pair = Pair::after(&[]);
    assert_eq!(pair.notes(), ["Your friend has joined.", "You have joined. You are O."]);
    pair.host.line(Connection::Offline, Some(Trouble::Blocked));
    assert!(pair.host.page.notes().starts_with("A server has blocked this game"));
    pair.press(Mark::X, "by-message");
    assert!(pair.guest.page.notes().contains("went on by message"));
}
