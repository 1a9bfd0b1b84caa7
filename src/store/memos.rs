//! What several components show. Each memo calls one pure view, and reads only what that needs.

use std::ops::Deref;

use reactive_graph::computed::Memo;
use reactive_graph::prelude::*;

use super::signals::{Signals, signals};
use crate::engine::Mistake;
use crate::rules::{Line, Mark, Outcome, Position};
use crate::screen::{Scene, Screen};
use crate::state::view::{self, CellView, ScoreView, Verdict};
use crate::state::{Lapse, Names, Notice, Seating, Settings, Standing, State, Status};

pub struct Memos {
    signals: Signals,

    /// The position on view.
    pub squares: Memo<Position>,
    pub winner: Memo<Option<Mark>>,
    pub winning_lines: Memo<Vec<Line>>,
    pub is_draw: Memo<bool>,
    pub next_player: Memo<Mark>,

    pub seating: Memo<Seating>,
    pub names: Memo<Names>,
    pub standing: Memo<Standing>,
    pub status: Memo<Status>,
    pub shown_settings: Memo<Settings>,
    pub score: Memo<ScoreView>,
    pub mistakes: Memo<Vec<Mistake>>,
    /// The mistake that the coach is speaking of.
    pub lapse: Memo<Option<Lapse>>,
    /// What the review says, while there is one.
    pub verdict: Memo<Option<Verdict>>,
    pub cells: Memo<Vec<CellView>>,
    pub notices: Memo<Vec<Notice>>,
    /// The bar, the card and the buttons.
    pub screen: Memo<Screen>,
}

impl Memos {
    /// What the page would show of a state.
    pub fn of(state: State) -> Memos {
        Memos::new(signals(state).0)
    }

    pub(super) fn new(signals: Signals) -> Memos {
        let Signals { history, current_move, scores, table, home, settings, .. } = signals;
        let Signals { turn, ratings, messages, dialog, tab, puzzles, profile, inbox, .. } = signals;

        let squares = Memo::new(move |_| history.read().round.position(current_move.get()));
        let outcome = move || history.read().outcome_at(current_move.get(), squares.get());
        let winner = Memo::new(move |_| outcome().and_then(Outcome::winner));
        let winning_lines = Memo::new(move |_| squares.read().lines());
        let is_draw = Memo::new(move |_| outcome() == Some(Outcome::Draw));
        let next_player = Memo::new(move |_| squares.read().turn());

        let seating =
            Memo::new(move |_| table.read().seating(squares.read().game(), settings.read().round));
        let names = Memo::new(move |_| Names::at(&table.read(), seating.get(), &profile.read()));
        let standing = Memo::new(move |_| {
            Standing::new(
                outcome(),
                next_player.get(),
                &history.read(),
                current_move.get(),
                seating.get(),
            )
        });
        let status = Memo::new(move |_| {
            let of_match =
                view::match_outcome(&history.read(), &home.read().series, settings.read().round);
            view::status(winner.get(), is_draw.get(), next_player.get(), of_match, standing.get())
        });
        let shown_settings =
            Memo::new(move |_| view::shown_settings(settings.get(), seating.get()));
        let score = Memo::new(move |_| {
            view::score(
                &scores.read(),
                shown_settings.read().round,
                &history.read(),
                &table.read(),
                &profile.read(),
            )
        });
        let mistakes =
            Memo::new(move |_| view::mistakes(&history.read(), &ratings.read(), seating.get()));
        let lapse =
            Memo::new(move |_| view::lapse(&history.read(), standing.get(), &mistakes.read()));
        let verdict = Memo::new(move |_| {
            view::verdict(&history.read(), standing.get(), &ratings.read(), &mistakes.read())
        });
        let cells = Memo::new(move |_| {
            let (history, standing) = (history.read(), standing.get());
            let (table, turn, lapse) = (table.read(), turn.read(), lapse.read());
            let preferences = settings.read().preferences;
            let overlay = view::Overlay {
                values: view::move_values(&history, standing, &turn, preferences, &ratings.read()),
                lapse: lapse.as_ref(),
                variation: view::variation(
                    &turn,
                    standing.next,
                    lapse.as_ref(),
                    verdict.read().as_ref(),
                ),
                numbers_moves: view::numbers_moves(&table, history.round.layout(), preferences),
            };
            view::cells(&history, standing, &table, &turn, overlay)
        });
        let notices = Memo::new(move |_| {
            view::notices(
                &history.read(),
                standing.get(),
                &table.read(),
                &messages.read(),
                &mistakes.read(),
                &puzzles.read().record,
            )
        });
        let screen = Memo::new(move |_| {
            // It reads all but the cursor, the clock, the ratings and the journal's errands and lists.
            let concerns: [&dyn Track; _] = [
                &history,
                &current_move,
                &scores,
                &table,
                &home,
                &settings,
                &turn,
                &messages,
                &dialog,
                &tab,
                &puzzles,
                &profile,
                &inbox,
            ];
            concerns.into_iter().for_each(Track::track);
            Screen::of(&Scene {
                state: &signals.snapshot(),
                mistakes: &mistakes.read(),
                notices: &notices.read(),
                lapse: lapse.read().as_ref(),
                verdict: verdict.read().as_ref(),
                names: &names.read(),
            })
        });

        Memos {
            signals,
            squares,
            winner,
            winning_lines,
            is_draw,
            next_player,
            seating,
            names,
            standing,
            status,
            shown_settings,
            score,
            mistakes,
            lapse,
            verdict,
            cells,
            notices,
            screen,
        }
    }
}

impl Memos {
    /// The history's lines. It makes its own memo of them, as the first wasm needn't.
    pub fn entries(&self) -> Vec<view::EntryView> {
        view::entries(
            &self.history.read(),
            self.standing.get(),
            self.score.read().round,
            &self.mistakes.read(),
        )
    }
}

impl Deref for Memos {
    type Target = Signals;

    fn deref(&self) -> &Signals {
        &self.signals
    }
}
