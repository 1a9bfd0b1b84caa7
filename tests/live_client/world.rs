//! Pages and relays, with frames that travel in a seeded order between them.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::rc::Rc;

use fastrand::Rng;
use serde_json::{Value, json};
use tic_tac_toe::live::client::{Client, Effect, Input, Time};
use tic_tac_toe::rules::{Game, Move};
use tic_tac_toe::state::live::{Act, Connection, Fault, LiveTable, Order, Report, Trouble};

use crate::network::{DAY, Manner, Phone, Relay, delivery, matches};

pub const START: Time = 20_800 * DAY;
pub const HOST: usize = 0;
pub const GUEST: usize = 1;

#[derive(Default)]
struct Socket {
    up: VecDeque<String>,
    down: VecDeque<Input>,
    /// The requests that are open.
    requests: Vec<Value>,
    /// It looks open from both ends, and carries nothing.
    is_dead: bool,
}

pub struct Page {
    pub phone: Phone,
    client: Client<Phone>,
    sockets: Vec<Socket>,
    alarm: Option<Time>,
    pub table: Option<LiveTable>,
    pub line: (Connection, Option<Trouble>),
    pub list: Vec<LiveTable>,
    pub frames_heard: usize,
    pub faults: Vec<Fault>,
    /// Every event that it has sent, in order.
    pub events: Vec<Value>,
}

pub struct World {
    pub time: Rc<Cell<Time>>,
    pub relays: Vec<Relay>,
    pub pages: Vec<Page>,
    rng: Rng,
}

impl World {
    pub fn new(manners: &[Manner], seed: u64) -> World {
        let relays = manners.iter().map(|&manner| Relay { manner, ..Relay::default() }).collect();
        World { time: Rc::new(Cell::new(START)), relays, pages: vec![], rng: Rng::with_seed(seed) }
    }

    /// A host and a guest at a game of Classic.
    pub fn seated(manners: &[Manner], seed: u64) -> World {
        let mut world = World::new(manners, seed);
        world.add_phone(0);
        world.invite(HOST);
        world.visit(0);
        world.settle();
        world.order(GUEST, Order::Sit(None));
        world.settle();
        world
    }

    pub fn add_phone(&mut self, clock_error: i64) -> usize {
        let (time, rng) = (self.time.clone(), Rc::new(RefCell::new(self.rng.fork())));
        let (items, is_full, is_hidden) = Default::default();
        self.add_tab(Phone {
            time,
            clock_error: Rc::new(Cell::new(clock_error)),
            is_hidden,
            items,
            is_full,
            rng,
        })
    }

    pub fn add_tab(&mut self, phone: Phone) -> usize {
        let client = Client::new(phone.clone(), self.relays.len());
        let sockets = self.relays.iter().map(|_| Socket::default()).collect();
        let (faults, events, line, list) = Default::default();
        self.pages.push(Page {
            phone,
            client,
            sockets,
            alarm: None,
            table: None,
            line,
            list,
            frames_heard: 0,
            faults,
            events,
        });
        self.pages.len() - 1
    }

    /// Closes a page without warning.
    pub fn shut(&mut self, page: usize) {
        self.pages[page].sockets.fill_with(Socket::default);
        self.pages[page].alarm = None;
    }

    /// Opens the site again, at no live game, in the place of a page.
    pub fn reload(&mut self, page: usize) {
        self.add_tab(self.pages[page].phone.clone());
        self.pages.swap_remove(page);
        self.order(page, Order::List);
    }

    pub fn kill_sockets(&mut self, page: usize) {
        self.pages[page].sockets.iter_mut().for_each(|socket| socket.is_dead = true);
    }

    pub fn invite(&mut self, page: usize) -> String {
        self.order(page, Order::Me(("Ada".into(), 1)));
        self.order(page, Order::Invite(Game::Classic));
        self.table(page).invitation.clone()
    }

    pub fn open(&mut self, page: usize, invitation: &str) -> Vec<Effect> {
        self.order(page, Order::Open(invitation.into()))
    }

    /// Opens the host's link on another phone.
    pub fn visit(&mut self, clock_error: i64) -> usize {
        let page = self.add_phone(clock_error);
        self.order(page, Order::Me(("Bo".into(), 2)));
        self.open(page, &self.table(HOST).invitation.clone());
        page
    }

    pub fn play(&mut self, page: usize, square: &str) -> Vec<Effect> {
        let (chosen, _) = Move::read(square.as_bytes(), Game::Classic.layout()).unwrap();
        self.order(page, Order::Act(Act::Play(chosen)))
    }

    /// Plays moves in turn, the host's first, and lets each arrive.
    pub fn play_all(&mut self, squares: &[&str]) {
        for (turn, square) in squares.iter().enumerate() {
            self.play(turn % 2, square);
            self.settle();
        }
    }

    pub fn table(&self, page: usize) -> &LiveTable {
        self.pages[page].table.as_ref().unwrap()
    }

    pub fn moves(&self, page: usize) -> String {
        self.table(page).round.moves.replace(|letter: char| !letter.is_alphanumeric(), "")
    }

    pub fn order(&mut self, page: usize, order: Order) -> Vec<Effect> {
        self.tell(page, Input::read(&json!({ "Order": order }).to_string()).unwrap())
    }

    pub fn tell(&mut self, page: usize, input: Input) -> Vec<Effect> {
        let page = &mut self.pages[page];
        let effects = page.client.handle(input);
        for effect in effects.iter().cloned() {
            match effect {
                Effect::Report(Report::Table(table)) => page.table = Some(*table),
                Effect::Report(Report::Fault(fault)) => page.faults.push(fault),
                Effect::Report(Report::Line(connection, trouble)) => {
                    page.line = (connection, trouble)
                }
                Effect::Report(Report::List(list)) => page.list = list,
                Effect::Connect(relay) => {
                    self.relays[relay].connections += 1;
                    let is_down = self.relays[relay].manner == Manner::Down;
                    let answer = if is_down { Input::Closed(relay) } else { Input::Opened(relay) };
                    page.sockets[relay] = Socket { down: [answer].into(), ..Socket::default() };
                }
                Effect::Send(relay, text) => {
                    let frame: Value = serde_json::from_str(&text).unwrap();
                    page.events.extend((frame[0] == "EVENT").then(|| frame[1].clone()));
                    page.sockets[relay].up.push_back(text);
                }
                Effect::Disconnect(relay) => page.sockets[relay] = Socket::default(),
                Effect::Alarm(delay) => page.alarm = Some(self.time.get() + delay),
            }
        }
        effects
    }

    /// Drops a relay's sockets and its events.
    pub fn restart(&mut self, relay: usize, manner: Manner) {
        self.relays[relay] = Relay { manner, ..Relay::default() };
        for page in &mut self.pages {
            page.sockets[relay] =
                Socket { down: [Input::Closed(relay)].into(), ..Socket::default() };
        }
    }

    /// Delivers everything that is on its way, with no time passing.
    pub fn settle(&mut self) {
        for _ in 0..200_000 {
            let is_quiet = |socket: &Socket| socket.up.is_empty() && socket.down.is_empty();
            if self.pages.iter().all(|page| page.sockets.iter().all(is_quiet)) {
                return;
            }
            let (page, relay) =
                (self.rng.usize(..self.pages.len()), self.rng.usize(..self.relays.len()));
            let socket = &mut self.pages[page].sockets[relay];
            if self.rng.bool() {
                socket.up.pop_front().inspect(|text| self.deliver(page, relay, text));
            } else if let Some(input) = socket.down.pop_front() {
                self.pages[page].frames_heard += 1;
                self.tell(page, input);
            }
        }
        panic!("the pages never stop talking");
    }

    fn deliver(&mut self, page: usize, relay: usize, text: &str) {
        let frame: Value = serde_json::from_str(text).unwrap();
        let socket = &mut self.pages[page].sockets[relay];
        // Like nostr-rs-relay, it doesn't answer a request that repeats an open one.
        if socket.is_dead || socket.requests.contains(&frame) {
            return;
        }
        let (replies, news) = self.relays[relay].hear(&frame, self.time.get());
        let heard = |frame: &Value| Input::Heard(relay, frame.to_string());
        socket.down.extend(replies.iter().map(heard));
        socket.requests.retain(|request| request[1] != frame[1]);
        socket.requests.extend((frame[0] == "REQ" && !replies.is_empty()).then_some(frame));
        let Some(event) = news else { return };
        let is_wanted = |request: &Value| {
            request.as_array().unwrap()[2..].iter().any(|filter| matches(filter, &event))
        };
        let sockets = self.pages.iter_mut().map(|page| &mut page.sockets[relay]);
        for socket in
            sockets.filter(|socket| !socket.is_dead && socket.requests.iter().any(is_wanted))
        {
            socket.down.push_back(heard(&delivery(&event)));
        }
    }

    pub fn wait(&mut self, duration: Time) {
        let end = self.time.get() + duration;
        self.settle();
        loop {
            let alarms =
                self.pages.iter().enumerate().filter_map(|(at, page)| Some((page.alarm?, at)));
            let Some((time, page)) = alarms.min().filter(|&(time, _)| time <= end) else { break };
            self.time.set(time);
            self.pages[page].alarm = None;
            self.tell(page, Input::Alarm);
            self.settle();
        }
        self.time.set(end);
    }
}
