//! What the browser is told to do after an intent.

use tic_tac_toe::engine::Level;
use tic_tac_toe::rules::{Game, Mark, Square};
use tic_tac_toe::state::{
    BestOf, Command, Dialog, Finale, Input, Intent, MoveClock, News, PuzzleIntent, RoundIntent,
    Setting, Sound, Step, Task, World, typed_key,
};

use super::page::{DRAWN, Driver, O_WINS, Page, TWO_PLAYERS, X_WINS, answer, visit};
use crate::support::place;

fn tap(cell: u8) -> Intent {
    Intent::Activate(Square(cell))
}

fn sounds(page: &mut Page, intent: impl Into<Input>) -> Vec<Sound> {
    let sound = |command| if let Command::Play(sound) = command { Some(sound) } else { None };
    page.send(intent).into_iter().filter_map(sound).collect()
}

/// The sound that follows the stroke of a round's last move.
fn finale(page: &mut Page, cells: &[u8]) -> Sound {
    let (&last, before) = cells.split_last().unwrap();
    page.press(&["new-game"]);
    page.play(before);
    let answer = page.awaited().map(|job| answer(job, place(last)).into());
    let [Sound::Stroke(_), end] = sounds(page, answer.unwrap_or(Input::from(tap(last))))[..] else {
        panic!()
    };
    end
}

#[test]
fn a_mark_a_slide_and_a_refusal_each_have_a_sound() {
    let mut page = Page::with(&[TWO_PLAYERS, Setting::Game(Game::Morris)]);
    assert_eq!(sounds(&mut page, tap(0)), [Sound::Stroke(Mark::X)]);
    assert_eq!(sounds(&mut page, tap(0)), [Sound::Refusal]);
    assert_eq!(sounds(&mut page, Intent::MoveCursor(Step::Up)), []);
    assert_eq!(sounds(&mut page, tap(4)), [Sound::Stroke(Mark::O)]);
    page.play(&[1, 2, 6, 7]);
    assert_eq!(sounds(&mut page, tap(6)), []);
    assert_eq!(sounds(&mut page, tap(3)), [Sound::Slide]);
}

#[test]
fn a_win_a_loss_a_draw_and_a_won_match_sound_different() {
    let mut page = Page::with(&[Setting::BestOf(BestOf::Five)]);
    // The first win has a star's sound.
    page.play(&X_WINS);
    page.press(&["reset-match"]);
    let rounds = [&X_WINS[..], &O_WINS, &DRAWN, &X_WINS, &X_WINS];
    assert_eq!(
        rounds.map(|cells| finale(&mut page, cells)),
        [Finale::Win, Finale::Loss, Finale::Draw, Finale::Win, Finale::MatchWon].map(Sound::End)
    );
}

#[test]
fn stepping_loading_and_opening_a_link_are_silent() {
    let mut page = Page::default();
    page.play(&X_WINS);
    for intent in [
        Input::from(Intent::Round(RoundIntent::Undo)),
        Intent::Round(RoundIntent::Redo).into(),
        Intent::GoTo(1).into(),
        News::Saved(Box::new(page.saved())).into(),
        visit("#moves=a1,a2,b1,b2,c1").into(),
    ] {
        assert_eq!(sounds(&mut page, intent), []);
    }
}

#[test]
fn mute_silences_everything_until_it_is_pressed_again() {
    let mut page = Page::with(&[TWO_PLAYERS]);
    page.press(&["mute"]);
    for cell in [0, 0, 3, 1, 4, 2] {
        assert_eq!(sounds(&mut page, tap(cell)), []);
    }
    page.press(&["mute"]);
    assert_eq!(sounds(&mut page, tap(0)), [Sound::Refusal]);
}

#[test]
fn thinking_starts_once_and_stops_when_it_is_not_wanted() {
    let mut page = Page::default();
    let mut thinking = |intent: Intent| {
        page.send(intent).into_iter().find_map(|command| match command {
            Command::Think(job) => Some(job.map(|(job, _)| job.task)),
            _ => None,
        })
    };
    let (starts, goes_on, stops) = (Some(Some(Task::Reply(Level::Medium))), None, Some(None));
    assert_eq!(thinking(tap(4)), starts);
    assert_eq!(thinking(tap(0)), goes_on);
    assert_eq!(thinking(Intent::Open(Dialog::Help)), stops);
    assert_eq!(thinking(Intent::Close), starts);
    assert_eq!(thinking(Intent::Round(RoundIntent::Undo)), stops);
}

#[test]
fn only_an_unsolved_game_warms_its_worker_up() {
    let warms = |game| {
        Page::default().send(Intent::ChooseGame(game)).contains(&Command::WarmUp(game.engine()))
    };
    assert_eq!([Game::Ultimate, Game::Gomoku, Game::Morris].map(warms), [true, true, false]);
}

#[test]
fn the_timer_is_set_for_the_next_second_and_dropped_behind_a_dialog() {
    let mut page = Page::with(&[TWO_PLAYERS, Setting::Clock(MoveClock::Five)]);
    assert!(page.send(tap(4)).contains(&Command::Tick(Some(1000))));
    page.now += 1200;
    assert!(page.send(News::Tick).contains(&Command::Tick(Some(800))));
    assert!(page.press(&["help"]).contains(&Command::Tick(None)));
}

#[test]
fn a_key_goes_by_its_letter_or_without_latin_letters_by_its_place() {
    for (layout, key, place, typed) in [
        ("US", "u", "KeyU", Some('u')),
        ("Dvorak", "n", "KeyL", Some('n')),
        ("Turkish F", "ı", "KeyR", Some('ı')),
        ("Russian", "г", "KeyU", Some('U')),
        ("Russian", "?", "Digit7", Some('?')),
        ("Russian", "ж", "Semicolon", None),
        ("Greek", "ν", "KeyN", Some('N')),
        ("Arabic", "؟", "Slash", Some('?')),
        ("Persian", "۵", "Digit5", Some('5')),
        ("any", "Dead", "KeyU", None),
        ("any", "", "", None),
    ] {
        assert_eq!(typed_key(key, place), typed, "{layout}: {key}");
    }
}

#[test]
fn a_page_that_is_not_whole_yet_plays_a_round_and_hands_back_what_it_cannot_take() {
    let (mut early, mut whole) = (Page::default(), Page::default());
    let mut send = |input: Input| {
        let commands = early.state.take_early(Vec::new(), input.clone(), World::default());
        let is_deferred = commands.contains(&Command::Defer(input.clone()));
        if !is_deferred {
            assert_eq!(commands, whole.state.take(Vec::new(), input, World::default()));
        }
        assert_eq!(early.state, whole.state);
        (is_deferred, early.job())
    };
    let (_, job) = send(Intent::Activate(Square(4)).into());
    assert_eq!(send(answer(job.unwrap(), place(0)).into()), (false, None));
    assert!(!send(Intent::Change(TWO_PLAYERS).into()).0);
    assert!(send(Intent::from(PuzzleIntent::Today).into()).0);
}
