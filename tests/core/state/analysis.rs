//! The analysis board.

use fastrand::Rng;
use tic_tac_toe::engine::Level;
use tic_tac_toe::engine::search::Proof;
use tic_tac_toe::engine::worker::{Answer, Ask, Request, Work};
use tic_tac_toe::named::Named;
use tic_tac_toe::rules::{Game, Mark, Outcome, Square};
use tic_tac_toe::state::{
    AnalysisIntent, Command, Intent, MAX_BRANCHES, News, Setting, Switch, TableKind, link, pasted,
};
use tic_tac_toe::strings;

use super::friends::Pair;
use super::page::{Driver, Page, X_WINS};
use super::tab::duel;
use super::worker;
use crate::support::{random_round, written};

fn branches(page: &Page) -> Vec<String> {
    page.table
        .analysis()
        .unwrap()
        .branches(&page.history.round)
        .iter()
        .map(strings::branch)
        .collect()
}

fn paste(page: &mut Page, text: &str) {
    page.send(Intent::Paste(pasted::read(text, &page.history.round, false)));
}

#[test]
fn it_opens_at_the_move_on_view_never_scores_and_leaves_the_round_as_it_was() {
    let (_, mut tab) = duel();
    tab.play(&X_WINS[..4]);
    tab.press(&["undo", "analyse"]);
    assert_eq!(tab.fragment(), "#game=classic&first=x&moves=a1,a2,b1&view=analysis");
    tab.press(&["redo"]);
    tab.tap(&[2]);
    assert_eq!((tab.says().as_str(), tab.notes().as_str()), ("X wins!", "X made three in a row."));
    tab.press(&["leave-shared"]);
    assert_eq!((tab.moves().as_str(), tab.current_move), ("a1,a2,b1,b2", 3));
    assert_eq!(tab.tally(), [0, 0, 0]);
}

#[test]
fn it_is_not_offered_in_a_live_round_or_an_unsolved_puzzle() {
    assert!(!Pair::after(&[4]).host.page.offers("analyse"));
    assert!(Pair::after(&X_WINS).host.page.offers("analyse"));
    let mut page = Page::at("#puzzle=2027-02-01");
    page.think();
    assert!(!page.offers("analyse"));
    page.tap(&[5]);
    page.think();
    let last = page.cells_that(|cell| cell.enabled);
    assert!(!page.offers("analyse"));
    page.tap(&[last[0] as u8]);
    page.think();
    assert!(page.offers("analyse"));
}

#[test]
fn every_branch_stays_through_a_reload_and_can_be_followed_again() {
    let (_, mut tab) = duel();
    tab.visit("#moves=b2,a1,c3&view=analysis");
    for (back_to, cells) in [(1, &[1, 0][..]), (2, &[2]), (1, &[0])] {
        tab.send(Intent::GoTo(back_to));
        tab.tap(cells);
    }
    tab.reload();
    assert_eq!(branches(&tab), ["1. b2 2. a1 3. c3", "2. b1 3. a1", "3. c1"]);
    assert_eq!((tab.moves().as_str(), tab.current_move), ("b2,a1,c3", 2));
    tab.send(Intent::from(AnalysisIntent::OpenBranch(2)));
    assert_eq!((tab.moves().as_str(), tab.current_move), ("b2,b1,c1", 2));
    tab.send(Intent::from(AnalysisIntent::DropBranch(2)));
    assert_eq!((tab.moves().as_str(), branches(&tab).len()), ("b2,b1,a1", 2));
}

#[test]
fn past_the_limit_a_new_branch_is_refused_and_the_others_go_on() {
    let mut page = Page::at("#game=gomoku&view=analysis");
    for cell in 0..=MAX_BRANCHES {
        page.send(Intent::GoTo(0));
        page.tap(&[cell as u8]);
    }
    assert_eq!(page.notes(), "An analysis holds 200 branches. Remove one to make room.");
    page.tap(&[0, 224]);
    assert_eq!((page.moves().as_str(), branches(&page).len()), ("a1,o15", MAX_BRANCHES));
}

#[test]
fn in_every_game_the_lines_are_legal_end_as_they_claim_and_the_chosen_one_is_drawn() {
    let (mut rng, mut proved) = (Rng::with_seed(3), 0);
    for game in Game::ALL.repeat(4) {
        let whole = random_round(game, &mut rng);
        let round = whole.up_to(whole.len().saturating_sub(rng.usize(1..9)));
        let mut page = Page::at(&(link::write(&round) + "&view=analysis"));
        page.send(worker::answer(&page).unwrap());
        let lines = page.turn.study.lines().to_vec();
        assert!((1..=3).contains(&lines.len()));
        for (rank, line) in lines.iter().enumerate() {
            let (mut onward, mover) = (round.clone(), round.last().turn());
            line.moves.iter().for_each(|&mv| onward.play(mv).unwrap());
            let winner = onward.outcome().and_then(Outcome::winner);
            match line.first.proof {
                Some(Proof::Win) => assert_eq!(winner, Some(mover)),
                Some(Proof::Loss) => assert_eq!(winner, Some(mover.other())),
                Some(Proof::Draw) => assert_eq!(winner, None),
                None => {}
            }
            proved += usize::from(winner.is_some());
            page.send(Intent::from(AnalysisIntent::Choose(rank)));
            assert_eq!(page.steps(), Vec::from_iter(line.moves.iter().map(|mv| mv.to)));
        }
        page.press(&["follow-line"]);
        assert_eq!(page.history.round, round.with(lines[lines.len() - 1].first.mv).unwrap());
    }
    assert!(proved > 30, "too dull: {proved}");
}

#[test]
fn the_engine_stops_in_a_hidden_tab_and_by_itself_within_ten_seconds() {
    let mut page = Page::at("#game=gomoku&moves=h8,i9&view=analysis");
    assert!(page.send(News::Hidden(true)).contains(&Command::Think(None)));
    page.send(News::Hidden(false));
    let mut millis = Vec::new();
    while let Some(job) = page.job() {
        millis.push(job.task.ask(Game::Gomoku).unwrap().millis());
        page.send(worker::answer(&page).unwrap());
    }
    assert!(
        millis[0] <= 100 && (5_000..10_000).contains(&millis.iter().sum::<u32>()),
        "{millis:?}"
    );
}

#[test]
fn the_worker_goes_on_from_where_it_stopped_only_with_the_same_position() {
    let ask = |moves, slice| {
        Request::new(slice as u32, &written(Game::Ultimate, moves), Ask::Study(slice), 0)
    };
    let mut work = Work::start(&ask("e5", 0)).unwrap();
    work.run(400);
    assert!(!work.go_on(&ask("e4", 1)) && !work.go_on(&ask("e5", 0)) && work.go_on(&ask("e5", 1)));
    work.run(400);
    let reply = work.reply();
    assert!(
        reply.id == 1 && reply.simulations > 800 && matches!(reply.answer, Answer::Study(_, false))
    );
}

#[test]
fn a_failed_search_is_told_of_and_tried_again_at_the_next_move() {
    let mut page = Page::at("#game=five&view=analysis");
    page.send(worker::failure(&page));
    assert_eq!((page.job(), page.headline().as_str()), (None, "X to move"));
    assert!(page.notes().starts_with("The computer's search failed."));
    page.tap(&[40]);
    assert!(page.job().is_some());
}

#[test]
fn pasted_moves_are_a_branch_and_bad_ones_change_nothing() {
    let mut page = Page::at("#game=gomoku&moves=h8,h9&view=analysis");
    paste(&mut page, "1. H8 I9 2. J7");
    assert_eq!(branches(&page), ["1. h8 2. h9", "2. i9 3. j7"]);
    let before = (page.history.clone(), page.table.clone());
    paste(&mut page, "h8 i9 h8");
    assert_eq!(page.notes(), "Move 3, \"h8\", can't be played. That square is already taken.");
    assert_eq!((page.history.clone(), page.table.clone()), before);
    paste(&mut page, "https://example.org/#game=misere&first=o&moves=b2");
    assert_eq!(
        (page.table(), page.game(), page.history.round.first()),
        (TableKind::Analysis, Game::Misere, Mark::O)
    );
}

#[test]
fn moves_are_copied_and_numbered_up_to_the_one_on_view() {
    let mut page = Page::at("#game=gomoku&moves=h8,a1,b15&view=analysis");
    page.press(&["undo"]);
    assert!(page.press(&["copy-moves"]).contains(&Command::Copy("h8 a1".into())));
    page.change(Setting::Switch(Switch::RowsFromBottom, true));
    assert!(page.press(&["copy-moves"]).contains(&Command::Copy("h8 a15".into())));
    assert!(page.cells_that(|cell| cell.number.is_some()).is_empty());
    page.change(Setting::Switch(Switch::Numbers, true));
    assert_eq!([0, 112, 211].map(|index| page.cells()[index].number), [Some(2), Some(1), None]);
}

#[test]
fn a_level_takes_up_the_position_from_here_or_from_a_link() {
    for (view, way) in [("&view=analysis", "play-on"), ("", "opponent")] {
        let (_, mut tab) = duel();
        tab.visit(&format!("#game=five&moves=e5{view}"));
        tab.press(&[way]);
        tab.send(Intent::ChooseOpponent(Some(Level::Expert)));
        assert_eq!((tab.fragment(), tab.dialog), ("#game=five&first=x&moves=e5&vs=expert", None));
        tab.send(Intent::Activate(Square(0)));
        tab.press(&["opponent"]);
        tab.send(Intent::ChooseOpponent(Some(Level::Easy)));
        assert_eq!(
            (tab.seating().computer(), tab.seating().level(), tab.dialog),
            (Some(Mark::X), Some(Level::Easy), None)
        );
    }
    let mut page = Page::at("#game=ultimate");
    page.send(Intent::ChooseOpponent(Some(Level::Expert)));
    assert_eq!((page.table(), page.game()), (TableKind::Own, Game::Ultimate));
}

#[test]
fn another_sites_view_is_no_analysis() {
    assert_eq!(Page::at("#moves=b2&view=list").table(), TableKind::Shared);
    assert_eq!(Page::at("#view=list").table(), TableKind::Own);
    assert_eq!(Page::at("#VIEW=Analysis&vs=easy&end=agreed").table(), TableKind::Analysis);
}
