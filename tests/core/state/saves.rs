use tic_tac_toe::engine::Level;
use tic_tac_toe::rules::{Game, Mark, Outcome};
use tic_tac_toe::state::saving::{DAMAGED_KEY, KEY, Storage};
use tic_tac_toe::state::{
    BestOf, Loss, MAX_COUNT, MAX_NAME_CHARS, MoveClock, News, Opponent, Pairing, RoundId, Saved,
    Scores, Setting, Starter, Switch, Tally, Theme, Warning,
};

use super::browser::Browser;
use super::page::{Driver, Page, TWO_PLAYERS, X_WINS};
use super::tab::{Tab, duel};

// Copied from a browser's storage. Never edit them: every later release must open them.
pub const MID_MATCH: &str = include_str!("../../fixtures/save-v1-mid-match.json");
const AFTER_A_SLIP: &str = include_str!("../../fixtures/save-v1-after-a-slip.json");
pub const VERSION_2: &str = include_str!("../../fixtures/save-v2-mid-match.json");

pub fn opened(text: &str) -> Page {
    let page = Tab::with_save(text).page;
    assert_eq!(page.messages.warnings, [], "{text}");
    page
}

fn tally(scores: &Scores, game: Game, level: Option<Level>) -> [u32; 3] {
    let opponent = level.map_or(Opponent::Pair(Default::default()), Opponent::Level);
    let Tally { wins, draws, losses, .. } = scores.of(&Pairing { game, opponent });
    [wins, draws, losses]
}

fn damaged(text: &str) -> (Page, Loss) {
    let tab = Tab::with_save(text);
    let [Warning::DamagedSave(loss)] = tab.messages.warnings[..] else { panic!("{text}") };
    (tab.page, loss)
}

/// What a tab stores for this game, if it is not a first visit's.
pub fn write(saved: &Saved) -> Option<String> {
    let mut tab = Tab::open(&Browser::new());
    tab.send(News::Saved(Box::new(saved.clone())));
    tab.shared.get(KEY)
}

fn edited(old: &str, new: &str) -> String {
    assert!(MID_MATCH.contains(old), "{old}");
    MID_MATCH.replacen(old, new, 1)
}

/// A save in which nothing that version 1 lacked has its default.
pub fn with_everything() -> Saved {
    let mut saved = opened(MID_MATCH).saved();
    saved.preferences.set(Switch::Sound, false);
    saved.profile.set_name(Mark::X, "\"theme\":\"light\" \\ 李");
    saved.game.players = Some(saved.profile.names().clone());
    (saved.game.history.at, saved.game.series.at, saved.game.spent) = (1_798_761_600_000, 5, 12);
    (saved.game.history.taken_back, saved.game.history.had_stand_in) = (3, true);
    saved.game.history.id = Some(RoundId(u64::MAX));
    saved.game.series.id = Some(RoundId(7));
    saved.game.history.helped = true;
    saved.game.losses_running = 2;
    saved
}

#[test]
fn a_save_keeps_everything_and_starts_as_other_readers_expect() {
    let text = write(&with_everything()).unwrap();
    assert_eq!(opened(&text).saved(), with_everything());
    assert!(text.starts_with("{\"version\":3,\"tallies\":["));
    assert!(text.contains("\"theme\":\"dark\"") && !text.contains("\"theme\":\"light\""));
    assert!(text.contains("\"round-id\":\"18446744073709551615\""));
}

#[test]
fn a_missing_field_has_its_default_and_an_unknown_one_is_ignored() {
    let text = write(&with_everything()).unwrap();
    let text = text.replace("\"helped\"", "\"a\"").replace("\"sound\"", "\"b\"");
    let saved = opened(&text.replace("\"names\"", "\"c\"")).saved();
    assert!(!saved.game.history.helped && saved.preferences.is_on(Switch::Sound));
    assert_eq!(saved.profile.typed_name(Mark::X), "");
}

#[test]
fn a_long_name_is_cut_and_a_damaged_profile_costs_only_itself() {
    let text = write(&with_everything()).unwrap();
    let page = opened(&text.replace('李', &"李".repeat(500)));
    assert_eq!(page.profile.typed_name(Mark::X).chars().count(), MAX_NAME_CHARS);
    let (page, loss) = damaged(&text.replacen("\"names\":[", "\"names\":[7,", 1));
    assert_eq!(
        (page.own_game(), loss),
        (with_everything().game, Loss { settings: true, ..Loss::default() })
    );
}

#[test]
fn a_version_1_round_gets_its_identity_from_its_moves_not_from_the_view() {
    let id = |text: &str| opened(text).history.id.unwrap();
    assert_eq!(id(MID_MATCH), id(&edited("\"view\":5", "\"view\":2")));
    assert_ne!(id(MID_MATCH), id(&edited(",a1-a2", "")));
    assert!(opened(MID_MATCH).home.series.id.is_some());
    assert_eq!(opened(AFTER_A_SLIP).saved().game.id(), None);
}

#[test]
fn a_version_1_save_opens_whole() {
    let page = opened(MID_MATCH);
    let tally = |game, level| tally(&page.scores, game, level);
    assert_eq!(tally(Game::Classic, None), [1, 1, 0]);
    assert_eq!(tally(Game::Classic, Some(Level::Expert)), [0, 0, 1]);

    let (round, preferences) = (page.settings.round, page.settings.preferences);
    assert_eq!((round.game, round.computer(), round.level), (Game::Morris, None, Level::Expert));
    assert_eq!(
        (round.starter, round.person, round.best_of),
        (Starter::Alternate, Mark::O, BestOf::Three)
    );
    assert_eq!((preferences.clock, preferences.theme), (MoveClock::Thirty, Theme::Dark));
    let switches = [Switch::Animations, Switch::Shortcuts, Switch::Announce, Switch::Values];
    assert_eq!(switches.map(|switch| preferences.is_on(switch)), [false, true, true, false]);

    assert_eq!(page.home.series.results(), [Outcome::Win(Mark::X)]);
    assert_eq!((page.moves().as_str(), page.current_move), ("a1,b1,c1,a3,b3,c3,a1-a2", 5));
    assert_eq!((page.says().as_str(), page.tally()), ("X to move", [1, 0, 0, 2]));
}

#[test]
fn a_version_1_save_keeps_what_undo_would_bring_back() {
    let mut page = opened(AFTER_A_SLIP);
    assert_eq!((page.history.round.game(), page.moves().as_str()), (Game::Ultimate, ""));
    page.press(&["undo"]);
    assert_eq!((page.history.round.game(), page.moves().as_str()), (Game::Morris, "a1"));
    assert_eq!((page.says().as_str(), page.tally()), ("X wins!", [1, 0, 0, 1]));
    assert_eq!(page.history.ending, Some(tic_tac_toe::state::Ending::Resigned(Mark::O)));
}

#[test]
fn a_save_of_the_wrong_type_loses_everything() {
    for text in ["", "null", "7", "[]", "\"text\"", "{}", "{\"version\":\"1\"}", "not json"] {
        let all = Loss { scores: true, settings: true, round: true };
        let (page, loss) = damaged(text);
        assert_eq!((page.saved(), page.scores.is_empty(), loss), (Saved::default(), true, all));
    }
}

#[test]
fn an_impossible_round_costs_only_the_round() {
    let whole = opened(MID_MATCH);
    for (old, new) in [
        ("a1,b1,c1", "a1,a1,c1"),
        ("\"view\":5", "\"view\":8"),
        ("\"view\":5", "\"view\":-1"),
        ("\"view\":5", "\"view\":1e300"),
        ("\"results\":[\"x\"]", "\"results\":[\"x\",\"x\",\"o\"]"),
        ("\"ending\":null", "\"ending\":\"agreed\""),
        ("\"counted\":null", "\"counted\":{\"number\":1,\"stands\":true}"),
    ] {
        let (page, loss) = damaged(&edited(old, new));
        assert_eq!(loss, Loss { round: true, ..Loss::default() }, "{new}");
        assert_eq!((&page.scores, page.settings.round), (&whole.scores, whole.settings.round));
    }
}

#[test]
fn an_absurd_count_costs_only_its_own_tally() {
    for absurd in ["-1", "0.5", "1000000", "1e300", "1e999", "\"1\"", "null"] {
        let (page, loss) = damaged(&edited("\"wins\":1", &format!("\"wins\":{absurd}")));
        assert_eq!(loss, Loss { scores: true, ..Loss::default() });
        assert_eq!(tally(&page.scores, Game::Classic, None), [0; 3]);
        assert_eq!(tally(&page.scores, Game::Morris, None), [1, 0, 0]);
    }
}

#[test]
fn a_count_stops_at_its_limit_and_so_stays_readable() {
    let mut tab = Tab::with_save(&edited("\"wins\":1", &format!("\"wins\":{MAX_COUNT}")));
    tab.change(Setting::Game(Game::Classic));
    tab.play(&X_WINS);
    tab.reload();
    assert_eq!(tab.tally(), [MAX_COUNT, 1, 0]);
}

#[test]
fn a_save_that_is_cut_short_or_huge_keeps_all_that_comes_before_the_break() {
    let whole = opened(MID_MATCH);
    let up_to = |part| &MID_MATCH[..MID_MATCH.find(part).unwrap()];
    for (text, settings, round) in [
        (up_to("\"theme\""), true, true),
        (up_to("\"moves\""), false, true),
        (up_to("\"replaced\""), false, false),
        (&format!("{MID_MATCH}{}", " ".repeat(5_000_000)), false, false),
    ] {
        let (page, loss) = damaged(text);
        assert_eq!((&page.scores, loss), (&whole.scores, Loss { scores: false, settings, round }));
    }
    let (page, loss) = damaged(up_to("\"expert\""));
    assert_eq!((tally(&page.scores, Game::Classic, None), loss.scores), ([1, 1, 0], true));
}

#[test]
fn a_damaged_save_costs_no_score_that_the_journal_has() {
    let (browser, mut tab) = duel();
    tab.play_round(&X_WINS);
    browser.storage().set(KEY, "[1]").unwrap();
    tab.reload();
    assert_eq!(tab.notes(), "Your saved game was damaged. Lost: the round, settings.");
    tab.change(TWO_PLAYERS);
    assert_eq!(tab.tally(), [1, 0, 0]);
}

#[test]
fn a_newer_version_is_known_whatever_its_shape_or_size() {
    let huge = format!("{{\"version\":4,\"more\":\"{}\"}}", "x".repeat(5_000_000));
    for text in ["{\"version\":4}", "{ \"other\": [], \"version\": 99 }", &huge] {
        assert_eq!(Tab::with_save(text).messages.warnings, [Warning::NewerSave]);
    }
}

#[test]
fn a_version_2_save_opens_whole() {
    let page = opened(VERSION_2);
    assert_eq!(
        (page.moves().as_str(), page.current_move, page.tally()),
        ("b2,a1,c3", 2, [1, 0, 0, 2])
    );
    assert_eq!(page.home.series.results(), [Outcome::Win(Mark::X)]);
    assert_eq!(
        (page.settings.round.best_of, page.settings.preferences.theme),
        (BestOf::Five, Theme::Dark)
    );
    assert_eq!(
        Mark::BOTH.map(|mark| page.profile.name(mark)),
        ["Zoë \"Z\"", "ليلى"].map(|name| Some(name.into()))
    );
    let ids = [page.history.id, page.home.series.id].map(|id| id.map(|id| id.0));
    assert_eq!(ids, [Some(3_982_613_064), Some(3_098_041_952)]);
}

#[test]
fn a_damaged_save_is_kept_and_its_loss_is_told_once() {
    let text = edited("a1,b1", "a1,a1");
    let mut tab = Tab::with_save(&text);
    assert_eq!(tab.notes(), "Your saved game was damaged. Lost: the round.");
    assert_eq!(tab.shared.get(DAMAGED_KEY), Some(text));
    tab.reload();
    assert_eq!((tab.tally(), tab.notes().as_str()), ([1, 0, 0], ""));
}

#[test]
fn an_open_tab_mends_a_damaged_save() {
    let mut tab = Tab::with_save(MID_MATCH);
    tab.shared.set(KEY, "{").unwrap();
    tab.listen();
    assert_eq!(tab.notes(), "Your saved game was damaged. Lost: nothing.");
    tab.reload();
    assert_eq!(tab.saved(), opened(MID_MATCH).saved());
}

#[test]
fn a_huge_save_is_moved_aside_whole_while_there_is_room() {
    let (huge, browser) = ("x".repeat(5_000_000), Browser::new());
    browser.storage().set(KEY, &huge).unwrap();
    browser.quota.set(Some(huge.len() + 1500));
    Tab::open(&browser).play(&[4]);
    assert!(browser.items()[DAMAGED_KEY] == huge);
    assert_eq!(Tab::open(&browser).moves(), "b2");
}
