//! Pages at one live game, each with a real party in place of the live module, and no relay.

use tic_tac_toe::live::protocol::{Notary, Party};
use tic_tac_toe::rules::{Game, Mark, Square};
use tic_tac_toe::state::live::{Act, Connection, LiveTable, Order, Report, Trouble};
use tic_tac_toe::state::{Command, Intent, MoveClock, News, Setting, Switch};

use super::page::{Driver, Page};

pub const LINK: &str = "#live=abc234";

/// Signs with its name alone, since nobody here cheats.
struct Pen(&'static str);

impl Notary for Pen {
    fn key(&self) -> &str {
        self.0
    }

    fn sign(&self, _: &str) -> String {
        self.0.into()
    }

    fn has_signed(&self, key: &str, _: &str, signature: &str) -> bool {
        key == signature
    }
}

pub struct Side {
    pub page: Page,
    party: Party,
    pen: Pen,
}

impl Side {
    /// Someone with a round of their own under way, a clock and move values, who opens the link.
    pub fn open(key: &'static str) -> Side {
        let mut page =
            Page::with(&[Setting::Clock(MoveClock::Five), Setting::Switch(Switch::Values, true)]);
        page.play(&[8, 0]);
        page.send(News::Started { page: String::new(), has_relays: true });
        page.visit(LINK);
        let mut side = Side { page, party: Party::new(Game::Classic, "host", key), pen: Pen(key) };
        side.party.admit(&side.pen);
        side.report();
        side.line(Connection::Online, None);
        side
    }

    pub fn table(&self) -> LiveTable {
        self.party.table("abc234".into())
    }

    pub fn report(&mut self) -> Vec<Command> {
        self.page.send(News::Live(Report::Table(Box::new(self.table()))))
    }

    pub fn line(&mut self, connection: Connection, trouble: Option<Trouble>) {
        self.page.send(News::Live(Report::Line(connection, trouble)));
    }

    pub fn send(&mut self, intent: Intent) {
        for command in self.page.send(intent) {
            match command {
                Command::Order(Order::Act(act)) => {
                    if matches!(act, Act::Play(_)) {
                        self.party.sit(None, 1).unwrap();
                    }
                    self.party.act(act).unwrap();
                }
                Command::Order(Order::Sit(claim)) => self.party.sit(claim, 1).unwrap(),
                Command::Order(Order::Rule(claim, is_yes)) => {
                    self.party.rule(claim, is_yes, 1, &self.pen)
                }
                Command::Order(Order::Me(person)) => self.party.rename(&person),
                _ => continue,
            }
            self.report();
        }
    }

    pub fn press(&mut self, action: &str) {
        self.send(
            self.page.button(action).unwrap_or_else(|| panic!("there is no {action}")).intent,
        );
    }

    pub fn hear(&mut self, other: &Side) -> Vec<Command> {
        let before = self.table();
        self.party.receive(other.pen.0, &other.party.letter(), &self.pen).unwrap();
        self.party.admit(&self.pen);
        if self.table() == before { Vec::new() } else { self.report() }
    }
}

pub struct Pair {
    pub host: Side,
    pub guest: Side,
}

impl Pair {
    pub fn after(cells: &[u8]) -> Pair {
        let mut pair = Pair { host: Side::open("host"), guest: Side::open("guest") };
        pair.talk();
        pair.press(Mark::O, "join");
        for (&cell, mark) in cells.iter().zip(Mark::BOTH.into_iter().cycle()) {
            pair.act(mark, Intent::Activate(Square(cell)));
        }
        pair
    }

    pub fn talk(&mut self) {
        self.guest.hear(&self.host);
        self.host.hear(&self.guest);
        self.guest.hear(&self.host);
    }

    pub fn act(&mut self, mark: Mark, intent: Intent) {
        if mark == Mark::X { &mut self.host } else { &mut self.guest }.send(intent);
        self.talk();
    }

    pub fn press(&mut self, mark: Mark, action: &str) {
        if mark == Mark::X { &mut self.host } else { &mut self.guest }.press(action);
        self.talk();
    }

    pub fn says(&self) -> [String; 2] {
        [self.host.page.says(), self.guest.page.says()]
    }

    pub fn notes(&self) -> [String; 2] {
        [self.host.page.notes(), self.guest.page.notes()]
    }

    pub fn watcher(&self) -> Side {
        let mut watcher = Side::open("watcher");
        watcher.hear(&self.host);
        watcher.hear(&self.guest);
        watcher
    }
}
