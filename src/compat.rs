//! Released names that newer code has superseded. Each is a thin wrapper, and the app uses none.

use crate::engine::{self, Mistake, Rating};
use crate::rules::{Line, Mark, Zone};
use crate::state::view::{self, Scene};
use crate::state::{
    Action, CellView, Notice, Offer, Player, Reminder, ScoreView, Settings, State, Switch,
};

/// Questions that the store's memos now answer, each from only the facts that it needs.
impl State {
    pub fn is_shared(&self) -> bool {
        self.session.visit.is_some()
    }

    pub fn computer(&self) -> Option<Mark> {
        self.seating().computer()
    }

    pub fn is_two_player(&self) -> bool {
        self.computer().is_none()
    }

    pub fn player(&self, mark: Mark) -> Player {
        self.seating().player(mark)
    }

    pub fn resigner(&self) -> Mark {
        self.standing().resigner()
    }

    pub fn offer(&self, action: Action, mistakes: &[Mistake]) -> Offer {
        self.buttons(mistakes).offer(action)
    }

    pub fn shows_match(&self) -> bool {
        self.offer(Action::ResetMatch, &[]) != Offer::Hidden
    }

    pub fn shows_values(&self) -> bool {
        self.seating().shows_values(self.settings.preferences)
            && engine::is_solved(self.history.round.game())
    }

    pub fn cells(&self, winning_lines: &[Line]) -> Vec<CellView> {
        let (round, session) = (&self.history.round, &self.session);
        let values = || view::move_values(round, self.current_move, self.standing());
        let is_wanted = self.settings.preferences.is_on(Switch::Values);
        let rating = session.ratings.of(self.position()).filter(|_| is_wanted);
        let mut cells = view::cells(&Scene {
            position: self.position(),
            last: round.move_to(self.current_move),
            standing: self.standing(),
            winning_lines,
            picked: session.picked,
            was_dragged: session.was_dragged,
            refused: session.refused.zip(Some(session.refusals)),
            hinted: session.hint.as_ref().map(|hint| hint.mv),
            only: session.study.lesson_move(round.game()),
            rated: rating.map_or(&[], Rating::moves),
            values: &if self.shows_values() { values() } else { Vec::new() },
        });
        for (index, cell) in cells.iter_mut().enumerate() {
            cell.tab_stop = index == session.cursor.index();
        }
        cells
    }

    pub fn zones(&self) -> Vec<Zone> {
        view::zones(self.position(), self.standing())
    }

    pub fn is_losing_line(&self) -> bool {
        view::is_losing_line(self.position())
    }

    pub fn coach_lines(&self, notice: Option<&Notice>) -> Vec<Line> {
        view::coach_lines(notice, self.session.hint.as_ref())
    }

    pub fn notice(&self, mistakes: &[Mistake]) -> Option<Notice> {
        let comment = || {
            view::comment(
                &self.history,
                self.current_move,
                self.standing(),
                mistakes,
                &self.session.study,
                &self.session.lobby,
            )
        };
        self.session.notice.clone().or_else(comment)
    }

    pub fn reminder(&self) -> Reminder {
        view::reminder(self.position(), self.seating(), self.shows_values())
    }

    pub fn shown_settings(&self) -> Settings {
        view::shown_settings(self.settings, self.seating())
    }

    pub fn score_view(&self) -> ScoreView {
        self.session.lobby.round().map_or_else(
            || view::score(&self.scores, self.shown_settings().round, self.history.counted),
            view::live_score,
        )
    }

    pub fn clock_view(&self) -> Option<(u32, u32)> {
        view::seconds(self.session.clock, self.settings.preferences.clock, self.seating())
    }
}

#[cfg(feature = "ui")]
impl crate::store::Store {
    /// The whole state, subscribing to every signal.
    pub fn state(&self) -> impl std::ops::Deref<Target = State> + use<> {
        Box::new(self.signals.gather())
    }

    pub fn history(&self) -> impl std::ops::Deref<Target = crate::state::History> + use<> {
        leptos::prelude::Read::read(&self.signals.history)
    }

    pub fn current_move(&self) -> usize {
        leptos::prelude::Get::get(&self.signals.current_move)
    }
}

pub(crate) mod link {
    use crate::rules::Round;
    use crate::state::link::{BadLink, Link, parse};

    /// The moves of a link to a round. Superseded by [`parse`].
    pub fn read(fragment: &str) -> Result<Option<Round>, BadLink> {
        Ok(match parse(fragment)? {
            Some(Link::Round { history, .. }) => Some(history.round),
            Some(Link::Puzzle(_) | Link::Live(_)) | None => None,
        })
    }
}

pub(crate) mod saving {
    use crate::named::Named;
    use crate::state::saving::{Reading, Storage, Unavailable, parse};

    /// Superseded by [`parse`].
    pub fn read<J: Json>(text: &str) -> Reading {
        parse(text)
    }

    /// Superseded by [`Storage`], which can also list its keys.
    pub trait Shelf {
        type Json: Json;

        fn get(&self, key: &str) -> Option<String>;
        fn set(&self, key: &str, text: &str) -> Result<(), Unavailable>;
        fn remove(&self, key: &str);
    }

    impl<S: Shelf> Storage for S {
        fn get(&self, key: &str) -> Option<String> {
            Shelf::get(self, key)
        }

        fn set(&self, key: &str, text: &str) -> Result<(), Unavailable> {
            Shelf::set(self, key, text)
        }

        fn remove(&self, key: &str) {
            Shelf::remove(self, key);
        }

        fn keys(&self) -> Vec<String> {
            Vec::new()
        }
    }

    /// A parsed JSON value. Superseded by `serde_json`, and never called.
    pub trait Json: Sized {
        fn parse(text: &str) -> Option<Self>;

        /// An object's field, unless it is missing or null.
        fn field(&self, name: &str) -> Option<Self>;

        fn items(&self) -> Option<Vec<Self>>;

        fn text(&self) -> Option<String>;

        fn number(&self) -> Option<f64>;

        fn flag(&self) -> Option<bool>;

        /// A whole number from zero to `max`.
        fn count(&self, max: u32) -> Option<u32> {
            let number = self.number()?;
            let count = number as u32;
            (f64::from(count) == number && count <= max).then_some(count)
        }

        fn choice<T: Named>(&self) -> Option<T> {
            T::from_name(&self.text()?)
        }
    }
}

#[cfg(feature = "hydrate")]
pub(crate) mod browser {
    use js_sys::{Array, JSON, Reflect};
    use wasm_bindgen::{JsCast, JsValue};

    use super::saving::Json;

    /// A value from the browser's own JSON parser.
    pub struct JsJson(JsValue);

    impl Json for JsJson {
        fn parse(text: &str) -> Option<JsJson> {
            JSON::parse(text).ok().map(JsJson)
        }

        fn field(&self, name: &str) -> Option<JsJson> {
            Reflect::get(&self.0, &name.into())
                .ok()
                .filter(|value| !value.is_null_or_undefined())
                .map(JsJson)
        }

        fn items(&self) -> Option<Vec<JsJson>> {
            Some(self.0.dyn_ref::<Array>()?.iter().map(JsJson).collect())
        }

        fn text(&self) -> Option<String> {
            self.0.as_string()
        }

        fn number(&self) -> Option<f64> {
            self.0.as_f64()
        }

        fn flag(&self) -> Option<bool> {
            self.0.as_bool()
        }
    }
}

/// The constants are English whatever the page's language.
pub(crate) mod strings {
    use crate::rules::Layout;
    use crate::state::{Notice, Player, Profile, Question};
    use crate::strings::catalog::english;
    use crate::strings::{confirmation, notice_among};

    pub const TITLE: &str = english!("title");
    pub const DESCRIPTION: &str = english!("page-description");
    pub const PREVIEW: &str = english!("page-preview");
    pub const LOADING: &str = english!("page-loading");
    pub const NO_SCRIPT: &str = english!("page-no-script");
    pub const NO_WASM: &str = english!("page-no-wasm");
    pub const NO_DOWNLOAD: &str = english!("page-no-download");
    pub const BYLINE: &str = english!("page-byline").trim_ascii();
    pub const SOURCE: &str = english!("page-source");
    pub const FEEDBACK: &str = english!("page-feedback");
    pub const NEW_TAB: &str = concat!(" ", english!("page-new-tab"));
    pub const CONTROLS: &str = english!("field-all");
    pub const GAME: &str = english!("field-game");
    pub const MODE: &str = english!("field-mode");
    pub const DIFFICULTY: &str = english!("field-level");
    pub const STARTER: &str = english!("field-starter");
    pub const PERSON: &str = english!("field-person");
    pub const MATCH: &str = english!("field-match");
    pub const CLOCK: &str = english!("field-clock");
    pub const THEME: &str = english!("field-theme");
    pub const SETTINGS: &str = english!("action-settings");
    pub const SCORES: &str = english!("scores");
    pub const DRAWS: &str = english!("draws");
    pub const HISTORY: &str = english!("history");
    pub const MOVES: &str = english!("moves");
    pub const ROUND: &str = english!("round");
    pub const START: &str = english!("start");
    pub const SECONDS_LEFT: &str = english!("seconds-left");
    pub const SHARE_LINK: &str = english!("share-link");
    pub const HELP: &str = english!("title-help");
    pub const KEYS: &str = english!("title-keys");
    pub const WIKIPEDIA: (&str, &str) =
        (english!("help-wikipedia"), english!("help-wikipedia-address"));

    pub const KEY_LIST: [(&str, &str); 10] = [
        (english!("help-key-arrows"), english!("help-key-arrows-does")),
        (english!("help-key-ends"), english!("help-key-ends-does")),
        (english!("help-key-enter"), english!("help-key-enter-does")),
        ("1–9", english!("help-key-digits-does")),
        (english!("help-key-escape"), english!("help-key-escape-does")),
        ("N", english!("action-new-game")),
        ("U", english!("action-undo")),
        ("R", english!("action-redo")),
        ("H", english!("action-hint")),
        ("?", english!("help-key-question-does")),
    ];

    /// A heading and its paragraphs, each of which may start with a term.
    pub type HelpSection = (&'static str, &'static [(&'static str, &'static str)]);

    macro_rules! section {
        ($heading:tt: $($text:tt $(after $term:tt)?),*) => {
            (english!($heading), &[$((concat!($(english!($term))?), english!($text).trim_ascii())),*])
        };
    }

    pub const HELP_SECTIONS: [HelpSection; 6] = [
        section!("help-games": "help-classic" after "game-classic", "help-misere" after "game-misere",
            "help-vanishing" after "game-vanishing", "help-morris" after "game-morris",
            "help-ultimate" after "game-ultimate"),
        section!("help-controls": "help-new-game" after "action-new-game", "help-moves" after "moves",
            "help-hint" after "action-hint", "help-share" after "action-share",
            "help-settings" after "action-settings"),
        section!("help-levels": "help-easy" after "level-easy", "help-medium" after "level-medium",
            "help-hard" after "level-hard", "help-expert" after "level-expert", "help-levels-ultimate"),
        section!("help-stored": "help-storage", "help-sent", "help-safari"),
        section!("help-limits": "help-limits-text"),
        section!("help-history": "help-history-text"),
    ];

    pub fn notice(notice: &Notice, layout: Layout) -> String {
        notice_among(notice, layout, &Profile::default())
    }

    /// A confirmation's heading and its text. The text is never freed.
    pub fn question(question: Question, resigner: Player) -> (&'static str, &'static str) {
        let winner = match resigner {
            Player::Mark(side) => Player::Mark(side.other()),
            _ => Player::Computer,
        };
        let (heading, text) = confirmation(question, winner);
        (heading, text.leak())
    }
}
