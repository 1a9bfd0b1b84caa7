use super::view::{self, Buttons, Extras};
use super::{
    Dialog, History, Question, Scores, Seating, Session, Settings, Standing, Status, Table,
    TableKind,
};
use crate::engine::Mistake;
use crate::rules::{Layout, Mark, Outcome, Position, Round};

/// All the facts in one value, which the store gathers from its signals for each intent.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct State {
    pub history: History,
    /// How many of the history's moves are on view.
    pub current_move: usize,
    pub scores: Scores,
    pub settings: Settings,
    pub session: Session,
}

impl State {
    pub fn position(&self) -> Position {
        self.history.round.position(self.current_move)
    }

    pub fn layout(&self) -> Layout {
        self.history.round.layout()
    }

    /// The round up to the move on view.
    pub fn round_on_view(&self) -> Round {
        self.history.round.up_to(self.current_move)
    }

    pub fn is_at_end(&self) -> bool {
        self.current_move == self.history.round.len()
    }

    /// How the round stands at the move on view.
    pub fn outcome(&self) -> Option<Outcome> {
        self.standing().outcome
    }

    pub fn seating(&self) -> Seating {
        self.session.visit.unwrap_or(Seating::own(self.settings.round))
    }

    pub(super) fn is_live(&self) -> bool {
        self.seating().kind == TableKind::Live
    }

    pub fn standing(&self) -> Standing {
        Standing::new(&self.history, self.current_move, self.seating())
    }

    /// The status, given who has won on the board, whether it is drawn and who is next.
    pub fn status(&self, winner: Option<Mark>, is_draw: bool, next: Mark) -> Status {
        let best_of = self.settings.round.best_of;
        let verdict =
            view::verdict(&self.history, self.current_move, &self.session.series, best_of);
        view::status(winner, is_draw, next, verdict, self.standing())
    }

    /// The finished round's mistakes.
    pub fn mistakes(&self) -> Vec<Mistake> {
        view::mistakes(&self.history, &self.session.ratings, self.seating())
    }

    /// `mistakes` are the history's, which the caller may have at hand already.
    pub fn buttons(&self, mistakes: &[Mistake]) -> Buttons {
        let extras = Extras {
            has_replaced: self.session.replaced.is_some(),
            settings: self.settings,
            dialog: self.session.dialog,
            update_ready: self.session.update_ready,
            remark: self.session.remark,
            puzzle: self.session.study.progress(),
            talks: view::talks(&self.session.lobby),
        };
        Buttons::new(&self.history, self.current_move, self.standing(), mistakes, extras)
    }

    /// What the open dialog asks, if it asks anything.
    pub fn question(&self) -> Option<Question> {
        self.session.dialog.and_then(Dialog::question)
    }

    /// The player's own round, even while another has the board.
    pub(super) fn own_table(&self) -> Table {
        let on_board = || (self.history.clone(), self.current_move);
        let (history, current_move) = self.session.parked.clone().unwrap_or_else(on_board);
        Table {
            settings: self.settings.round,
            history,
            current_move,
            series: self.session.series.clone(),
            losses_running: self.session.losses_running,
        }
    }
}
