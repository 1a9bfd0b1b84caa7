//! The facts, a signal for each concern, so that a change wakes only those who read it.

use leptos::prelude::*;

use crate::engine::Hint;
use crate::rules::Square;
use crate::state::saving::PastRound;
use crate::state::{
    Clock, Dialog, Event, History, Lobby, Notice, Profile, Ratings, Remark, Scores, Seating,
    Series, Session, Settings, State, Study,
};

#[derive(Clone, Copy, Default)]
pub(crate) struct Signals {
    pub history: RwSignal<History>,
    pub current_move: RwSignal<usize>,
    pub scores: RwSignal<Scores>,
    pub settings: RwSignal<Settings>,
    pub series: RwSignal<Series>,
    pub visit: RwSignal<Option<Seating>>,
    pub profile: RwSignal<Profile>,
    pub cursor: RwSignal<usize>,
    pub selection: RwSignal<Selection>,
    pub coach: RwSignal<Option<Hint>>,
    pub ratings: RwSignal<Ratings>,
    pub study: RwSignal<Study>,
    pub lobby: RwSignal<Lobby>,
    pub past: RwSignal<Vec<PastRound>>,
    pub clock: RwSignal<Clock>,
    pub messages: RwSignal<Messages>,
    pub dialog: RwSignal<Option<Dialog>>,
    pub has_replaced: RwSignal<bool>,
    pub update_ready: RwSignal<bool>,
    /// The whole session, for the parts that nothing shows. `gather` lays the signals over it.
    backstage: StoredValue<Session>,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct Selection {
    pub picked: Option<Square>,
    pub was_dragged: bool,
    pub refused: Option<Square>,
    pub refusals: u32,
}

#[derive(Clone, Default, PartialEq)]
pub(crate) struct Messages {
    pub notice: Option<Notice>,
    pub remark: Option<Remark>,
    pub link: Option<String>,
    pub bulletin: Vec<Event>,
    pub bulletins: u32,
}

impl Signals {
    pub fn gather(self) -> State {
        let Selection { picked, was_dragged, refused, refusals } = self.selection.get();
        let Messages { notice, remark, link, bulletin, bulletins } = self.messages.get();
        State {
            history: self.history.get(),
            current_move: self.current_move.get(),
            scores: self.scores.get(),
            settings: self.settings.get(),
            session: Session {
                series: self.series.get(),
                visit: self.visit.get(),
                profile: self.profile.get(),
                cursor: Square(self.cursor.get() as u8),
                picked,
                was_dragged,
                refused,
                refusals,
                hint: self.coach.get(),
                ratings: self.ratings.get(),
                study: self.study.get(),
                lobby: self.lobby.get(),
                past: self.past.get(),
                clock: self.clock.get(),
                notice,
                remark,
                link,
                bulletin,
                bulletins,
                dialog: self.dialog.get(),
                update_ready: self.update_ready.get(),
                ..self.backstage.get_value()
            },
        }
    }

    pub fn scatter(self, state: State) {
        let State { history, current_move, scores, settings, session } = state;
        self.backstage.set_value(session.clone());
        let Session {
            picked,
            was_dragged,
            refused,
            refusals,
            notice,
            remark,
            link,
            bulletin,
            bulletins,
            ..
        } = session;
        set_if_changed(self.history, history);
        set_if_changed(self.current_move, current_move);
        set_if_changed(self.scores, scores);
        set_if_changed(self.settings, settings);
        set_if_changed(self.series, session.series);
        set_if_changed(self.visit, session.visit);
        set_if_changed(self.profile, session.profile);
        set_if_changed(self.cursor, session.cursor.index());
        set_if_changed(self.selection, Selection { picked, was_dragged, refused, refusals });
        set_if_changed(self.coach, session.hint);
        set_if_changed(self.ratings, session.ratings);
        set_if_changed(self.study, session.study);
        set_if_changed(self.lobby, session.lobby);
        set_if_changed(self.past, session.past);
        set_if_changed(self.clock, session.clock);
        set_if_changed(self.messages, Messages { notice, remark, link, bulletin, bulletins });
        set_if_changed(self.dialog, session.dialog);
        set_if_changed(self.has_replaced, session.replaced.is_some());
        set_if_changed(self.update_ready, session.update_ready);
    }
}

/// A signal notifies on every write, so an equal value must not be written.
fn set_if_changed<T: PartialEq + Send + Sync + 'static>(signal: RwSignal<T>, value: T) {
    if *signal.read_untracked() != value {
        signal.set(value);
    }
}
