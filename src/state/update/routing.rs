//! Which method takes each input. Those of a first round are apart from the rest, so that a
//! release can put the rest in a later download.

use super::Update;
use crate::engine::worker::Answer;
use crate::state::{
    Command, Delivery, Input, Intent, Job, News, Notice, TableIntent, Task, Warning,
};

impl Update<'_> {
    pub(super) fn carry_out(&mut self, intent: Intent) {
        let is_about_round = matches!(intent, Intent::Round(_));
        let mistakes = if is_about_round { self.state.mistakes() } else { Vec::new() };
        if !intent.applies(self.state, &mistakes) {
            return;
        }
        let state = &mut *self.state;
        match intent {
            Intent::Activate(square) => self.activate(square),
            Intent::Aim(square) => self.aim(square),
            Intent::ActivateKey(n) => self.activate_key(n),
            Intent::Lift(square) if state.turn.picked != Some(square) => self.activate(square),
            Intent::Drop(square) => self.drop_on(square),
            Intent::DropPick if state.dialog.is_none() => self.drop_pick(),
            Intent::Focus(square) if state.layout().contains(square) => state.cursor.0 = square,
            Intent::Lift(_) | Intent::DropPick | Intent::Focus(_) => {}
            Intent::MoveCursor(step) => self.move_cursor(step),
            Intent::Round(intent) => self.do_with_round(intent, &mistakes),
            Intent::Table(TableIntent::Own(intent)) => self.do_at_own(intent),
            Intent::Open(dialog) => self.open(dialog),
            Intent::Close => self.close(),
            Intent::Change(setting) => self.change(setting),
            Intent::Shortcut(key) => self.shortcut(key),
            other => (self.rest)(self, other.into()),
        }
    }

    pub(super) fn hear(&mut self, news: News) {
        let state = &mut *self.state;
        match news {
            News::Started { page, has_relays } => {
                (state.tab.page, state.tab.has_relays) = (page, has_relays);
                self.list_live();
            }
            News::TappedEarly(square) => self.obey(Intent::Activate(square), &[]),
            News::Answer(job @ Job { task: Task::Reply(_), .. }, Some(Answer::Move(mv)))
                if state.job() == Some(job) && state.position().play(mv).is_ok() =>
            {
                self.reply(mv)
            }
            // This banks the time so far; `run_or_pause_clock` then starts it again.
            News::Tick => state.clock.pause(self.world.now),
            News::Hidden(is_hidden) => {
                state.tab.is_hidden = is_hidden;
                // The page may be closing.
                self.finish_typing();
            }
            News::Leads(leads) => state.tab.follows = !leads,
            News::Warn(warning) => {
                // A dialog would hide why the button did nothing.
                if warning == Warning::NoBackup {
                    self.close_dialogs();
                }
                self.warn(warning);
            }
            other => (self.rest)(self, other.into()),
        }
    }

    pub(super) fn finish_typing(&mut self) {
        if self.state.tab.typed_names != [None, None] {
            (self.rest)(self, News::NameLeft.into());
        }
    }

    pub(super) fn take_rest(&mut self, input: Input) {
        match input {
            Input::Intent(intent) => self.carry_out_rest(intent),
            Input::News(news) => self.hear_rest(news),
        }
    }

    fn carry_out_rest(&mut self, intent: Intent) {
        let state = &mut *self.state;
        match intent {
            Intent::Table(intent) => self.do_at_table(intent),
            Intent::Confirm => self.confirm(),
            Intent::Export { by_sheet } => self.commands.push(Command::Export { by_sheet }),
            Intent::Install => self.commands.push(Command::Install),
            Intent::Update => self.commands.push(Command::TakeUpdate),
            Intent::GoTo(played) => self.go_to(played),
            Intent::ChooseGame(game) => self.choose_game(game),
            Intent::ChooseOpponent(level) => self.choose_opponent(level),
            Intent::OpenPast(index) => _ = self.open_listed_past(index),
            Intent::TakeUp(index) => _ = self.take_up(index),
            Intent::ListMore => self.list_more(),
            Intent::OpenLive(index) => _ = self.open_listed_live(index),
            Intent::ForgetLive(index) => _ = self.forget_live(index),
            Intent::Rename(Some(mark), name) => state.tab.typed_names[mark as usize] = Some(name),
            Intent::Rename(None, name) => state.profile.set_my_name(&name),
            Intent::FinishName => self.finish_name(),
            Intent::ChooseHead(head) => state.profile.set_my_head(head),
            Intent::OpenPuzzle(id) => self.open_puzzle(id),
            Intent::Paste(moves) => self.paste(moves),
            _ => {}
        }
    }

    fn hear_rest(&mut self, news: News) {
        let state = &mut *self.state;
        match news {
            News::Visit(link, place) => self.visit(link, place.map(|place| *place)),
            News::PageOpened(game) => self.open_page(game),
            News::Saved(saved) => self.adopt(*saved),
            News::Journal(findings) => self.hear_journal(*findings),
            News::Answer(job, answer) => self.take_answer(job, answer),
            News::Downloading(percent) if state.job().is_some() => {
                state.messages.notice = Some(Notice::Downloading(percent))
            }
            News::LinkDelivered(how) if state.messages.link.is_some() => {
                // An invitation's code, and a link to be copied by hand, matter more than the words.
                let is_inviting = state.table.awaits_guest();
                self.tell(Notice::LinkShared(how));
                self.commands.extend(
                    (how == Delivery::Copied && !is_inviting).then_some(Command::ShowBoard),
                );
            }
            News::MovesDelivered(how) => self.tell(Notice::MovesCopied(how)),
            News::Live(report) => self.hear_live(report),
            News::NameLeft => self.seat_typed_names(),
            News::Installable => state.tab.can_install = true,
            News::UpdateReady => state.tab.update_ready = true,
            _ => {}
        }
    }
}
