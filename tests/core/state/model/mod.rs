//! Three browsers with two tabs each, against a plain model of what each one knows. The model notes
//! what is played, and counts it afresh after every step. A failure names its seed and step.

mod knowledge;

use std::collections::BTreeMap;
use std::rc::Rc;

use fastrand::Rng;
use tic_tac_toe::engine::Day;
use tic_tac_toe::rules::{Game, Mark};
use tic_tac_toe::state::{BestOf, Intent, Mode, PuzzleId, Setting};

use self::knowledge::{Knowledge, Person, SPELLINGS, seats};
use super::browser::Browser;
use super::old_release::{OldRound, backup, name_browser};
use super::page::Driver;
use super::properties::any;
use super::puzzles::{MONDAY, moves, solve};
use super::tab::Tab;

/// How many of its latest rounds the old release has as more than counts here.
const KEPT: usize = 4;
/// Where some of the deeds start, among the numbers up to 100.
const TAKE_UP: u8 = 30;
const EXPORT: u8 = 39;
const RESTORE: u8 = 47;
const PLAY: u8 = 67;

struct Device {
    browser: Rc<Browser>,
    tabs: [Tab; 2],
    knows: Knowledge,
    /// Whether a tab of the old release is open too, and goes on with the first old history.
    has_old_tab: bool,
}

impl Device {
    fn open(browser: Rc<Browser>, knows: Knowledge) -> Device {
        let tabs = [Tab::open(&browser), Tab::open(&browser)];
        Device { browser, tabs, knows, has_old_tab: false }
    }
}

struct Run {
    rng: Rng,
    now: u64,
    today: Day,
    devices: Vec<Device>,
    files: Vec<(String, Knowledge)>,
    /// What three browsers played with the old release. The first two have since been updated.
    old: [Vec<OldRound>; 3],
    /// X and O of each round, as they were at its first move.
    players: BTreeMap<u64, [Person; 2]>,
    counts: BTreeMap<&'static str, u32>,
}

fn any_name(rng: &mut Rng, person: usize) -> &'static str {
    rng.choice(SPELLINGS[person]).unwrap()
}

impl Run {
    fn new(seed: u64) -> Run {
        let (devices, files, old, players, counts) = Default::default();
        let mut run = Run {
            rng: Rng::with_seed(seed),
            now: 0,
            today: MONDAY,
            devices,
            files,
            old,
            players,
            counts,
        };
        for origin in 0..3 {
            let browser = Browser::new().copy((origin as u64 + 1) << 32);
            let storage = browser.storage();
            for _ in 0..run.rng.usize(1..12) {
                let round = run.old_round(origin);
                (origin < 2).then(|| round.play(&storage, KEPT));
            }
            let knows = if origin < 2 {
                Knowledge::of_old(&run.old[origin], KEPT)
            } else {
                Knowledge::default()
            };
            (origin < 2).then(|| name_browser(&storage, &origin.to_string()));
            let mut device = Device::open(browser, knows);
            device.tabs[0].seat([SPELLINGS[0][0], SPELLINGS[1][0]]);
            device.has_old_tab = origin == 0;
            run.devices.push(device);
        }
        run
    }

    fn old_round(&mut self, origin: usize) -> OldRound {
        self.now += 1000;
        let x = self.rng.usize(..3);
        let names = [x, (x + 1) % 3].map(|person| any_name(&mut self.rng, person));
        self.old[origin].push(OldRound {
            id: self.now,
            at: self.now,
            names,
            column: self.rng.usize(..3),
        });
        *self.old[origin].last().unwrap()
    }

    fn old_file(&mut self) -> (String, Knowledge) {
        let origins = self.rng.choice([&[0][..], &[1], &[2], &[0, 2], &[1, 0]]).unwrap();
        let played = |&origin: &usize| {
            (
                ["0", "1", "2"][origin],
                &self.old[origin][..self.rng.usize(..=self.old[origin].len())],
            )
        };
        let browsers: Vec<_> = origins.iter().map(played).collect();
        let rounds: Vec<_> = browsers.iter().flat_map(|(_, rounds)| *rounds).copied().collect();
        (backup(&browsers, KEPT), Knowledge::of_old(&rounds, KEPT))
    }

    /// One step, or the six that hand a game to another browser and back.
    fn go_on(&mut self) {
        let (one, deed) = (self.rng.usize(..3), self.rng.u8(..100));
        if self.rng.u8(..12) > 0 {
            let roll = self.rng.u8(..100);
            return self.step(one, roll, deed);
        }
        let other = (one + self.rng.usize(1..3)) % 3;
        for (index, deed) in [
            (one, EXPORT),
            (other, RESTORE),
            (other, TAKE_UP),
            (other, PLAY),
            (other, EXPORT),
            (one, RESTORE),
        ] {
            self.step(index, u8::MAX, deed);
        }
    }

    /// `roll` chooses what happens to the browser, and if nothing does, `deed` what its player does.
    fn step(&mut self, index: usize, roll: u8, deed: u8) {
        self.now += 1000;
        for device in &self.devices {
            device.browser.now.set(self.now);
            device.browser.today.set(self.today);
        }
        let what = match roll {
            0..2 => {
                let Device { browser, knows, .. } = &self.devices[(index + 1) % 3];
                self.devices[index] = Device::open(browser.copy(self.now << 32), knows.clone());
                "copies"
            }
            2..6 if self.devices[index].has_old_tab => {
                let (round, device) = (self.old_round(0), &mut self.devices[index]);
                round.play(&device.browser.storage(), KEPT);
                device.knows.merge(&Knowledge::of_old(&[round], 1));
                "old rounds"
            }
            6..10 => {
                let file = self.old_file();
                self.files.push(file);
                "old files"
            }
            10 if self.today.0 < MONDAY.0 + 2 => {
                self.today.0 += 1;
                "days"
            }
            _ => self.act(index, deed),
        };
        *self.counts.entry(what).or_default() += 1;
        let Device { tabs, knows, .. } = &mut self.devices[index];
        // Now and then a tab sleeps through a step.
        for tab in tabs.iter_mut().filter(|_| self.rng.u8(..4) > 0) {
            tab.listen();
            knows.check(tab, &self.players);
        }
    }

    fn act(&mut self, index: usize, deed: u8) -> &'static str {
        let (Device { browser, tabs, knows, has_old_tab }, rng) =
            (&mut self.devices[index], &mut self.rng);
        let tab = &mut tabs[rng.usize(..2)];
        tab.listen();
        let is_full = rng.u8(..8) == 0;
        browser.database.is_full.set(is_full);
        match deed {
            0 => {
                tab.press(&["reset-everything", "confirm"]);
                (*knows, *has_old_tab) = (Knowledge::default(), false);
                return "resets";
            }
            1..4 => tab.reload(),
            4..12 => {
                let mark: Mark = any(rng);
                let other = seats(&tab.profile)[mark.other() as usize];
                let person =
                    rng.choice((0..SPELLINGS.len()).filter(|&it| it != other).collect::<Vec<_>>());
                tab.rename(mark, any_name(rng, person.unwrap()));
            }
            12..16 => {
                let [x, o] = seats(&tab.profile).map(|person| any_name(rng, person));
                tab.seat([o, x]);
            }
            16..21 => tab.change(Setting::BestOf(
                rng.choice([BestOf::Off, BestOf::Three, BestOf::Five]).unwrap(),
            )),
            21..24 => tab.change(Setting::Mode(if rng.u8(..4) == 0 {
                Mode::Computer
            } else {
                Mode::TwoPlayers
            })),
            24..27 => _ = tab.press(&["new-game"]),
            27..TAKE_UP => _ = tab.press(&["undo"]),
            TAKE_UP..EXPORT => {
                tab.take_up(rng.usize(..2));
                tab.send(Intent::Close);
            }
            EXPORT..RESTORE => self.files.push((tab.export(), knows.clone())),
            RESTORE..61 => {
                let latest =
                    self.files.len().saturating_sub(if deed == RESTORE { 1 } else { usize::MAX });
                let Some((file, theirs)) = rng.choice(&self.files[latest..]) else { return "idle" };
                let (game, told) = (tab.own_game(), tab.restore(file));
                if !told.starts_with("Restored.") {
                    assert!(is_full && told.contains("blocked or full"), "{told}");
                    return "refusals";
                }
                knows.merge(theirs);
                return if tab.own_game() == game { "restores" } else { "catch-ups" };
            }
            61..PLAY => {
                let id = match rng.u8(..3) {
                    0 => PuzzleId::Drill(Game::Classic, rng.u8(..2), rng.u32(..8)),
                    _ => PuzzleId::Daily(Day(rng
                        .i32(MONDAY.0..=self.today.0)
                        .max(rng.i32(MONDAY.0..=self.today.0)))),
                };
                tab.send(Intent::OpenPuzzle(id));
                tab.think();
                let (misses, is_solved) = (rng.u16(..3) / 2, rng.u8(..4) > 0);
                for _ in 0..misses {
                    tab.make(moves(tab, false)[0]);
                    tab.think();
                    tab.press(&["retry"]);
                }
                is_solved.then(|| solve(tab));
                tab.press(&["leave-shared"]);
                knows.try_puzzle(id, self.today, misses, is_solved);
                return "puzzles";
            }
            _ => {
                // With `localStorage` full too, only the journal hears of the round.
                let is_brief = rng.bool();
                (!is_full && !is_brief && rng.u8(..8) == 0).then(|| browser.fill(0));
                for _ in 0..if is_brief { rng.u8(1..4) } else { 10 } {
                    browser.now.update(|now| now + 1);
                    if tab.outcome().is_some()
                        || !tab.standing().is_at_end && tab.history.counted.is_some()
                    {
                        tab.press(&["new-game"]);
                    }
                    let is_resigning = rng.u8(..30) == 0 && tab.offers("resign");
                    match is_resigning {
                        true => _ = tab.press(&["resign", "confirm"]),
                        false => {
                            tab.play(&[rng.choice(tab.position().legal_moves()).unwrap().to.0])
                        }
                    }
                    knows.note_play(tab, browser.now.get(), !is_resigning, &mut self.players);
                    if tab.outcome().is_some() {
                        break;
                    }
                }
                if browser.quota.take().is_some() {
                    tab.press(&["new-game"]);
                    return "full rounds";
                }
                return "plays";
            }
        }
        "changes"
    }
}

#[test]
fn every_number_in_every_tab_is_the_models() {
    let mut counts = BTreeMap::<_, u32>::new();
    for seed in 0..24 {
        let mut run = Run::new(seed);
        for step in 0..140 {
            println!("seed {seed}, step {step}");
            run.go_on();
        }
        run.counts.into_iter().for_each(|(what, count)| *counts.entry(what).or_default() += count);
    }
    for what in [
        "copies",
        "old rounds",
        "old files",
        "resets",
        "refusals",
        "restores",
        "catch-ups",
        "puzzles",
        "full rounds",
    ] {
        assert!(counts[what] > 10, "too dull: {counts:?}");
    }
}
