//! A named memo for each thing that the page shows. Each reads only what it needs.

use leptos::prelude::*;

use super::signals::Signals;
use crate::engine::{Mistake, Rating, Value};
use crate::rules::{Layout, Line, Mark, Move, Outcome, Position};
use crate::state::view::{self, Extras, Review, Scene};
use crate::state::{
    Buttons, CellView, EntryView, Notice, Profile, ScoreView, Seating, Settings, Standing, Status,
};
use crate::strings;

/// What components read, by way of [`Store`](super::Store).
pub struct Parts {
    pub(crate) signals: Signals,

    /// The position on view.
    pub squares: Memo<Position>,
    pub winner: Memo<Option<Mark>>,
    pub winning_lines: Memo<Vec<Line>>,
    pub is_draw: Memo<bool>,
    pub next_player: Memo<Mark>,

    pub(crate) seating: Memo<Seating>,
    pub(crate) layout: Memo<Layout>,
    pub(crate) standing: Memo<Standing>,
    pub(crate) shown_settings: Memo<Settings>,
    pub(crate) status: Memo<Status>,
    pub mistakes: Memo<Vec<Mistake>>,
    pub(crate) review: Memo<Option<Review>>,
    pub move_values: Memo<Vec<(Move, Value)>>,
    pub cells: Memo<Vec<CellView>>,
    pub score: Memo<ScoreView>,
    pub entries: Memo<Vec<EntryView>>,
    pub(crate) buttons: Memo<Buttons>,
    pub notice: Memo<Option<Notice>>,
    pub(crate) notice_text: Memo<String>,
    pub(crate) reminder: Memo<String>,
    pub(crate) names: Memo<Profile>,
    /// Whether words on view refer to squares by their letters and numbers.
    pub(crate) names_squares: Memo<bool>,
    pub(crate) share_link: Memo<String>,
    /// The seconds left and the seconds allowed, if the round has a clock.
    pub seconds: Memo<Option<(u32, u32)>>,
}

impl Parts {
    pub(super) fn new(signals: Signals) -> Parts {
        let Signals { history, current_move, scores, settings, series, .. } = signals;
        let Signals { visit, profile, selection, coach, ratings, study, lobby, messages, .. } =
            signals;

        let squares = Memo::new(move |_| history.read().round.position(current_move.get()));
        let winner = Memo::new(move |_| squares.read().outcome().and_then(Outcome::winner));
        let winning_lines = Memo::new(move |_| squares.read().lines());
        let is_draw = Memo::new(move |_| squares.read().outcome() == Some(Outcome::Draw));
        let next_player = Memo::new(move |_| squares.read().turn());

        let seating =
            Memo::new(move |_| visit.get().unwrap_or(Seating::own(settings.read().round)));
        let layout = Memo::new(move |_| seating.get().game.layout());
        let standing =
            Memo::new(move |_| Standing::new(&history.read(), current_move.get(), seating.get()));
        let shown_settings =
            Memo::new(move |_| view::shown_settings(settings.get(), seating.get()));
        let best_of = move || settings.read().round.best_of;

        let status = Memo::new(move |_| {
            let verdict =
                view::verdict(&history.read(), current_move.get(), &series.read(), best_of());
            view::status(winner.get(), is_draw.get(), next_player.get(), verdict, standing.get())
        });
        let score = Memo::new(move |_| {
            let own =
                || view::score(&scores.read(), shown_settings.read().round, history.read().counted);
            lobby.read().round().map_or_else(own, view::live_score)
        });

        let mistakes =
            Memo::new(move |_| view::mistakes(&history.read(), &ratings.read(), seating.get()));
        let review = Memo::new(move |_| {
            let is_allowed = seating.get().allows().review;
            view::review(&history.read(), &ratings.read()).filter(|_| is_allowed)
        });
        let shows_values = move || seating.get().shows_values(settings.read().preferences);
        let move_values = Memo::new(move |_| match shows_values() {
            true => view::move_values(&history.read().round, current_move.get(), standing.get()),
            false => Vec::new(),
        });
        let cells = Memo::new(move |_| {
            let (selection, ratings) = (selection.get(), ratings.read());
            let rating = ratings.of(squares.get()).filter(|_| shows_values());
            view::cells(&Scene {
                position: squares.get(),
                last: history.read().round.move_to(current_move.get()),
                standing: standing.get(),
                winning_lines: &winning_lines.read(),
                picked: selection.picked,
                was_dragged: selection.was_dragged,
                refused: selection.refused.zip(Some(selection.refusals)),
                hinted: coach.read().as_ref().map(|hint| hint.mv),
                only: study.read().lesson_move(seating.get().game),
                rated: rating.map_or(&[], Rating::moves),
                values: &move_values.read(),
            })
        });
        let entries = Memo::new(move |_| {
            let round = score.read().round;
            view::entries(
                &history.read(),
                current_move.get(),
                seating.get(),
                round,
                &mistakes.read(),
            )
        });

        let buttons = Memo::new(move |_| {
            let extras = Extras {
                has_replaced: signals.has_replaced.get(),
                settings: settings.get(),
                dialog: signals.dialog.get(),
                update_ready: signals.update_ready.get(),
                remark: messages.read().remark,
                puzzle: study.read().progress(),
                talks: view::talks(&lobby.read()),
            };
            Buttons::new(
                &history.read(),
                current_move.get(),
                standing.get(),
                &mistakes.read(),
                extras,
            )
        });

        let names = Memo::new(move |_| view::names(&profile.read(), seating.get(), &lobby.read()));
        let notice = Memo::new(move |_| {
            let told = messages.read().notice.clone();
            told.or_else(|| {
                view::comment(
                    &history.read(),
                    current_move.get(),
                    standing.get(),
                    &mistakes.read(),
                    &study.read(),
                    &lobby.read(),
                )
            })
        });
        let notice_text = Memo::new(move |_| {
            let Some(notice) = notice.get() else {
                return String::new();
            };
            let text = strings::notice_among(&notice, layout.get(), &names.read());
            match (notice, messages.read().remark) {
                (Notice::RoundOver { .. }, Some(remark)) => strings::remarked(&text, remark),
                _ => text,
            }
        });
        let reminder = Memo::new(move |_| {
            strings::reminder(view::reminder(squares.get(), seating.get(), shows_values())).into()
        });
        let names_squares = Memo::new(move |_| {
            !standing.get().is_at_end || notice.read().as_ref().is_some_and(Notice::names_square)
        });
        let share_link = Memo::new(move |_| messages.read().link.clone().unwrap_or_default());
        let seconds = Memo::new(move |_| {
            view::seconds(signals.clock.get(), settings.read().preferences.clock, seating.get())
        });

        Parts {
            signals,
            squares,
            winner,
            winning_lines,
            is_draw,
            next_player,
            standing,
            shown_settings,
            status,
            mistakes,
            review,
            move_values,
            cells,
            score,
            entries,
            buttons,
            notice,
            notice_text,
            reminder,
            seating,
            layout,
            names,
            names_squares,
            share_link,
            seconds,
        }
    }
}
