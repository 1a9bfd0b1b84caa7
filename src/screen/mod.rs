//! What the first screen shows, as data and in words. Each table has a file, in which its card, its
//! four places and its quiet line are written out. It knows nothing of Leptos or the browser.

mod analysis;
mod bar;
mod button;
pub mod dialogs;
mod lesson;
mod live;
mod own;
mod past;
mod puzzle;
mod review;
mod scene;
mod shared;

pub use bar::Bar;
pub use button::Button;
pub use scene::Scene;

use crate::engine::Day;
use crate::state::{Intent, Millis, Table, view};
use crate::strings::{self, text};

/// The card has room for no more.
const MOST_ANSWERS: usize = 2;

#[derive(Clone, Debug, PartialEq)]
pub struct Screen {
    pub bar: Bar,
    /// The buttons that lie over X and over O.
    pub seats: [Vec<Button>; 2],
    pub card: Card,
    /// What stands and what passes, in words.
    pub notice: String,
    /// The line that is drawn on the board, in words.
    pub steps: String,
    pub places: [Button; 4],
    /// The rare actions.
    pub quiet: Vec<Button>,
    /// It belongs to the settings' form, wherever it is shown.
    pub new_game: Button,
    /// Those of the open dialog.
    pub dialog: Vec<Button>,
}

/// What is above the board.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Card {
    /// In the players' place.
    pub heading: Option<Heading>,
    /// In the status's place, where something matters more.
    pub headline: Option<String>,
    /// It comes before any notice.
    pub sentence: String,
    pub answers: Vec<Button>,
    /// What "Announce moves" says of it, besides the notices.
    pub spoken: String,
    /// A friend's question stays up, even through a review.
    is_question: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Heading {
    pub title: String,
    pub about: String,
    /// It follows `about`, as the player's region writes it.
    pub when: Option<When>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum When {
    Day(Day),
    Time(Millis),
}

/// A table's part of the screen.
struct Spread {
    card: Card,
    places: [Button; 4],
    quiet: Vec<Button>,
}

impl Card {
    /// The status steps aside for a headline that matters more, if a heading leaves it room.
    pub fn place_of_status(&self) -> &'static str {
        match (&self.headline, &self.heading) {
            (None, _) => "headline",
            (Some(_), Some(_)) => "aside",
            (Some(_), None) => "unseen",
        }
    }
}

impl Screen {
    pub fn of(scene: &Scene) -> Screen {
        let table = match &scene.table {
            Table::Own => own::spread(scene),
            Table::Shared(shared) => shared::spread(scene, shared),
            Table::Live(live) => live::spread(scene, live),
            Table::Puzzle(attempt) => puzzle::spread(scene, attempt),
            Table::Lesson(lesson) => lesson::spread(scene, lesson),
            Table::Analysis(_) => analysis::spread(scene),
            Table::Past(past) => past::spread(scene, past),
        };
        let Spread { mut card, places, mut quiet } = match scene.verdict {
            Some(verdict) => review::spread(scene, verdict, table),
            None => table,
        };
        card.answers.truncate(MOST_ANSWERS);
        quiet.extend(
            scene
                .tab
                .update_ready
                .then(|| Button::new("update", text!("action-update"), Intent::Update)),
        );
        let new_game = places.iter().find(|place| place.name == "new-game");
        let new_game = new_game.cloned().unwrap_or_else(|| own::new_game(scene));
        let (mut bar, dialog) =
            (Bar::of(scene), scene.dialog.map(dialogs::buttons).unwrap_or_default());
        for button in bar.icons.iter_mut().chain(&mut card.answers).chain(&mut quiet) {
            button.is_covered = dialog.iter().any(|other| other.name == button.name);
        }
        let line =
            view::variation(&scene.turn, scene.position().turn(), scene.lapse, scene.verdict);
        Screen {
            steps: line.map(|line| strings::variation(&line, scene.layout())).unwrap_or_default(),
            bar,
            seats: bar::seats(scene),
            card,
            notice: strings::notices(scene.notices, scene.layout(), scene.names),
            new_game,
            places,
            quiet,
            dialog,
        }
    }

    /// The notice in three parts. The headline has already said the second, so it isn't drawn.
    pub fn notice_parts(&self) -> [&str; 3] {
        let headline = self.card.headline.as_deref();
        let parts = headline.and_then(|said| {
            self.notice.split_once(said).map(|(before, after)| [before, said, after])
        });
        parts.unwrap_or([&self.notice, "", ""])
    }

    /// Every button outside a dialog, row by row.
    fn rows(&self) -> [&[Button]; 4] {
        [&self.bar.icons, &self.places, &self.card.answers, &self.quiet]
    }

    /// Every button, and those of the open dialog first.
    pub fn buttons(&self) -> impl Iterator<Item = &Button> {
        let form =
            Some(&self.new_game).filter(|button| button.applies && !self.places.contains(button));
        let page = self.rows().into_iter().flatten().chain(self.seats.iter().flatten());
        self.dialog.iter().chain([&self.bar.announce, &self.bar.games]).chain(page).chain(form)
    }

    pub fn places_held(&self) -> PlacesHeld {
        PlacesHeld(self.rows().map(|row| row.iter().map(|button| button.name).collect()))
    }
}

/// The names of the buttons in the bar, the places, the card and the quiet line.
#[derive(Default)]
pub struct PlacesHeld([Vec<&'static str>; 4]);

impl PlacesHeld {
    /// The buttons that lie where a press may still be meant for one of `old`'s.
    pub fn usurpers(&self, old: &PlacesHeld) -> Vec<&'static str> {
        let mut found = Vec::new();
        for (row, (new, old)) in self.0.iter().zip(&old.0).enumerate() {
            // In the last two, a change to one button moves the others.
            let have_moved = row >= 2 && !old.is_empty() && new != old;
            for (place, name) in new.iter().enumerate() {
                if have_moved || old.get(place).is_some_and(|was| was != name) {
                    found.push(*name);
                }
            }
        }
        found
    }
}
