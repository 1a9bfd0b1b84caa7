//! Changing a setting, by its field or from the games and opponent dialogs.

use super::Update;
use crate::engine::Level;
use crate::rules::Game;
use crate::state::profile::Offer;
use crate::state::{
    Command, LiveNews, Mode, Notice, OwnGame, Remark, RoundSettings, Setting, Switch, Table,
};

impl Update<'_> {
    pub(crate) fn change(&mut self, setting: Setting) {
        let changed = self.state.settings.with(setting);
        // On a visit it is offered for the game on the board, which may not be the player's own.
        if matches!(setting, Setting::Opening(_)) && !self.has_live_seat() {
            return self.play_under(RoundSettings { game: self.state.game(), ..changed.round });
        }
        // A visit's controls may show a computer that the player's own settings don't have.
        if let (Setting::Level(level), Some(_)) = (setting, self.state.seating().computer()) {
            return self.play_under(RoundSettings { mode: Mode::Computer, level, ..changed.round });
        }
        let is_idle = matches!(setting, Setting::Person(_)) && changed.round.computer().is_none();
        if setting.is_preference() || is_idle {
            let is_playing = self.state.history.outcome().is_none() && self.state.current_move > 0;
            self.state.history.helped |=
                is_playing && setting == Setting::Switch(Switch::Values, true);
            self.state.settings = changed;
            // Mute is one tap on the bar, in the middle of play.
            if !matches!(setting, Setting::Switch(Switch::Sound, _)) {
                self.state.messages.notice = None;
                self.state.clock.hold(self.world.now);
            }
            if let Setting::Clock(allowance) = setting {
                self.state.clock.refill(allowance);
            }
        } else if !self.has_live_seat() {
            self.play_under(changed.round);
        } else if matches!(setting, Setting::Game(_) | Setting::Opening(_)) {
            self.propose_round(Some(setting));
        } else {
            if changed != self.state.settings {
                self.start_waiting(OwnGame::new(changed.round));
            }
            self.tell(Notice::Live(LiveNews::OwnSetting));
        }
    }

    pub(crate) fn choose_game(&mut self, game: Game) {
        self.close_dialogs();
        self.change(Setting::Game(game));
    }

    /// As choosing it does, but that Back from another game's page finds the round that was left.
    pub(crate) fn open_page(&mut self, game: Game) {
        if self.state.settings.round.game == game {
            self.commands.extend((!game.is_solved()).then_some(Command::WarmUp(game.engine())));
        } else if let Some(left) = self.state.replaced().filter(|it| it.settings.game == game) {
            self.bring_back(left.clone());
        } else {
            self.choose_game(game);
        }
    }

    /// No level means a friend at this device.
    pub(crate) fn choose_opponent(&mut self, level: Option<Level>) {
        self.close_dialogs();
        if self.state.can_be_played_on() {
            return self.play_on(level);
        }
        // A round from a link has brought its game with it.
        let is_linked = matches!(self.state.table, Table::Shared(_));
        let own = self.state.settings.round;
        let settings =
            RoundSettings { game: if is_linked { self.state.game() } else { own.game }, ..own };
        self.play_under(match level {
            Some(level) => RoundSettings { mode: Mode::Computer, level, ..settings },
            None => RoundSettings { mode: Mode::TwoPlayers, ..settings },
        });
    }

    pub(crate) fn play_under(&mut self, settings: RoundSettings) {
        let old = self.state.settings.round;
        if settings == old {
            return self.go_home();
        }
        let replaced = self.start(OwnGame::new(settings));
        if settings.game != old.game {
            self.tell(match replaced {
                Some(replaced) => Notice::Replacing(replaced, settings.game),
                None => Notice::Rule(settings.game),
            });
            let is_new = self.state.profile.offer_once(settings.game, Offer::Lesson);
            self.state.messages.remark = is_new.then_some(Remark::Lesson);
        }
    }
}
