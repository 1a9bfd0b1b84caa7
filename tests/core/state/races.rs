//! Seeded runs of several tabs over one storage. Before any read or write, late writes may
//! arrive and other tabs may act. A failure names its seed.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::rc::Rc;

use fastrand::Rng;
use tic_tac_toe::state::saving::{OUTBOX_PREFIX, RESET_KEY};
use tic_tac_toe::state::{BestOf, Dialog, Intent, Question, Setting, Theme};

use super::browser::Browser;
use super::page::{Driver, X_WINS};
use super::tab::{Tab, duel};

type Step = fn(&mut Tab, &mut Rng);

struct Race {
    browser: Rc<Browser>,
    tabs: Vec<RefCell<Tab>>,
    rng: RefCell<Rng>,
    step: Step,
}

impl Race {
    fn start(browser: Rc<Browser>, tabs: Vec<Tab>, seed: u64, step: Step) -> Rc<Race> {
        println!("seed {seed}");
        let tabs = tabs.into_iter().map(RefCell::new).collect();
        let race = Rc::new(Race { browser, tabs, rng: Rng::with_seed(seed).into(), step });
        let weak = Rc::downgrade(&race);
        race.browser.lags.set(!seed.is_multiple_of(4));
        race.browser.interruption.replace(Some(Rc::new(move || {
            let race = weak.upgrade().unwrap();
            let mut rng = race.rng.borrow_mut().fork();
            // The seed decides how late writes are.
            if rng.u64(..=seed % 4) == 0 {
                race.browser.deliver_some(&mut rng);
            }
            if rng.u8(..20) == 0 {
                race.act();
            }
        })));
        race
    }

    /// One tab takes a step, unless it is in the middle of one.
    fn act(&self) {
        let mut rng = self.rng.borrow_mut().fork();
        if let Ok(mut tab) = self.tabs[rng.usize(..self.tabs.len())].try_borrow_mut() {
            self.browser.now.update(|now| now + 100);
            (self.step)(&mut tab, &mut rng);
        }
    }

    /// Lets every write arrive, and returns the tabs with a newly opened one.
    fn finish(self: Rc<Race>) -> Vec<Tab> {
        self.browser.interruption.take();
        self.browser.lags.set(false);
        self.browser.deliver_all();
        let Race { browser, tabs, .. } = Rc::into_inner(self).unwrap();
        let mut tabs: Vec<Tab> = tabs.into_iter().map(RefCell::into_inner).collect();
        tabs.push(Tab::open(&browser));
        tabs.iter_mut().for_each(Tab::listen);
        tabs
    }
}

/// Whoever else is playing, it takes the cell that X_WINS has next.
fn win_rounds(tab: &mut Tab, rng: &mut Rng) {
    match X_WINS.get(tab.current_move) {
        _ if rng.u8(..30) == 0 => tab.reload(),
        Some(&cell) => tab.play(&[cell]),
        None => _ = tab.press(&["new-game"]),
    }
}

#[test]
fn five_tabs_playing_flat_out_count_each_of_200_rounds_once() {
    for seed in 0..4 {
        let (browser, _) = duel();
        let tabs = (0..5).map(|_| Tab::open(&browser)).collect();
        let race = Race::start(browser.clone(), tabs, seed, win_rounds);
        let ids = |tab: &Tab| Vec::from_iter(tab.counted.iter().map(|&(id, _)| id));
        let ended = || {
            BTreeSet::from_iter(race.tabs.iter().flat_map(|tab| ids(&tab.borrow()))).len() as u32
        };
        while ended() < 200 {
            (0..20).for_each(|_| race.act());
        }
        let rounds = ended();
        for mut tab in race.finish() {
            assert_eq!((tab.tally(), tab.listed().past.len()), ([rounds, 0, 0], 100));
        }
        assert_eq!(browser.keys(OUTBOX_PREFIX), [""; 0]);
    }
}

fn do_anything(tab: &mut Tab, rng: &mut Rng) {
    match rng.u8(..200) {
        0 => confirm(tab, Question::ResetEverything),
        1..10 => tab.reload(),
        10..15 => tab.change(Setting::Theme(rng.choice([Theme::Dark, Theme::Light]).unwrap())),
        15..25 => _ = tab.press(&["undo"]),
        25..30 => _ = tab.press(&["new-game"]),
        30..40 => confirm(tab, Question::Resign),
        40..45 => confirm(tab, Question::OfferDraw),
        45..50 => tab.visit(rng.choice(["", "", "#moves=b2"]).unwrap()),
        _ => match rng.choice(tab.page.round_on_view().legal_moves()) {
            Some(mv) if tab.page.outcome().is_none() => tab.play(&[mv.to.0]),
            _ => _ = tab.press(&["new-game"]),
        },
    }
}

#[test]
fn whatever_tabs_do_each_round_since_the_reset_counts_once_and_all_agree() {
    let (mut ended_twice, mut resets, mut kept) = (0, 0, 0);
    for seed in 0..160 {
        // All the tabs start in one round, and in two runs of three in one match.
        let (browser, mut first) = duel();
        first.change(Setting::BestOf(
            [BestOf::Off, BestOf::Three, BestOf::Seven][seed as usize % 3],
        ));
        first.play(&X_WINS[..4]);
        let tabs = (0..4).map(|_| Tab::open(&browser)).collect();
        let race = Race::start(browser.clone(), tabs, seed, do_anything);
        (0..60).for_each(|_| race.act());
        let mut tabs = race.finish();

        // A round that ended just as the last reset arrived may fall on either side of it.
        let reset = browser.items().remove(RESET_KEY);
        let endings: Vec<_> = tabs.iter().flat_map(|tab| tab.counted.clone()).collect();
        let rounds = |test: &dyn Fn(&[Option<String>; 2]) -> bool| -> BTreeSet<_> {
            endings.iter().filter(|(_, seen)| test(seen)).map(|&(id, _)| id).collect()
        };
        let (all, maybe_void) = (rounds(&|_| true), rounds(&|seen| seen[0] != reset));
        let (least, most) = (all.len() - maybe_void.len(), rounds(&|seen| seen[1] == reset).len());
        let tally = tabs[0].tally();
        let total = tally.iter().sum::<u32>() as usize;
        assert!((least..=most).contains(&total), "{total} is not in {least}..={most}");
        let game = tabs[0].own_game();
        for tab in &mut tabs {
            assert_eq!(tab.own_game(), game);
            assert_eq!((tab.tally(), tab.listed().past.len()), (tally, total));
        }
        ended_twice += endings.len() - all.len();
        resets += usize::from(reset.is_some());
        kept += total;
    }
    assert!(
        ended_twice > 20 && resets > 20 && kept > 500,
        "too dull: {ended_twice}, {resets}, {kept}"
    );
}

/// Whether or not it applies, by the time that the tab has heard from the others.
fn confirm(tab: &mut Tab, question: Question) {
    tab.send(Intent::Open(Dialog::Confirm(question)));
    tab.send(Intent::Confirm);
}
