//! The bar, which is the same at every table, and the buttons that lie over the two players.

use super::{Button, Scene};
use crate::rules::Mark;
use crate::state::{Dialog, Intent, LiveIntent, PuzzleIntent, Setting, Switch};
use crate::strings::{self, say, text};

#[derive(Clone, Debug, PartialEq)]
pub struct Bar {
    pub announce: Button,
    pub games: Button,
    pub icons: [Button; 5],
}

impl Bar {
    pub(super) fn of(scene: &Scene) -> Bar {
        let switch = |name, label, switch, is_pressed_on: bool| {
            let is_on = scene.settings.preferences.is_on(switch);
            let flip = Intent::Change(Setting::Switch(switch, !is_on));
            Button { is_pressed: Some(is_on == is_pressed_on), ..Button::new(name, label, flip) }
        };
        Bar {
            announce: switch("announce", text!("action-announce"), Switch::Announce, true),
            games: Button::new(
                "games",
                strings::short_game_name(scene.game()),
                Intent::Open(Dialog::Games),
            ),
            icons: [
                puzzle(scene),
                friends(scene),
                switch("mute", text!("action-mute"), Switch::Sound, false),
                Button::new("help", text!("action-help"), Intent::Open(Dialog::Help)),
                Button::new("settings", text!("action-settings"), Intent::Open(Dialog::Settings)),
            ],
        }
    }
}

fn puzzle(scene: &Scene) -> Button {
    let button = Button::new("puzzle", text!("action-puzzle"), PuzzleIntent::Today);
    match scene.puzzles.record.streak(scene.puzzles.today) {
        0 => button,
        days => {
            let label =
                say!("dotted", first = button.label, second = say!("puzzle-streak", count = days));
            Button { label, count: Some(days as usize), ..button }
        }
    }
}

fn friends(scene: &Scene) -> Button {
    match scene.waiting_elsewhere().count() {
        0 => Button::new("invite", text!("action-invite-someone"), LiveIntent::Invite),
        games => {
            let label = say!("action-friends-waiting", count = games);
            Button { count: Some(games), ..Button::new("resume-live", &label, LiveIntent::Resume) }
        }
    }
}

/// For each mark, the button on its face comes first.
pub(super) fn seats(scene: &Scene) -> [Vec<Button>; 2] {
    let seating = scene.seating();
    let is_pair = scene.table.is_own() && seating.opponent().is_none();
    let player = |name, mark| {
        Button::new(
            name,
            &say!("action-name", mark = strings::mark(mark)),
            Intent::Open(Dialog::Player(mark)),
        )
    };
    let opponent =
        Button::new("opponent", text!("action-opponent"), Intent::Open(Dialog::Opponent));
    let mut seats = match seating.is_watching() {
        true => [vec![], vec![opponent]],
        false if is_pair => {
            [vec![player("me", Mark::X)], vec![player("friend", Mark::O), opponent]]
        }
        false => {
            [vec![Button::new("me", text!("action-me"), Intent::Open(Dialog::Me))], vec![opponent]]
        }
    };
    if seating.opponent() == Some(Mark::X) {
        seats.reverse();
    }
    seats
}
