use tic_tac_toe::rules::Mark;
use tic_tac_toe::state::saving::{KEY, Storage};
use tic_tac_toe::state::{Head, Intent, fitted_name};

use super::page::{Driver, Page, TWO_PLAYERS, X_WINS};
use super::saves::{VERSION_2, opened};
use super::tab::Tab;

#[test]
fn a_name_in_any_script_is_only_text_and_stays_out_of_the_status() {
    for (typed, shown) in [
        ("  Zoë ", "Zoë"),
        ("   ", "X"),
        ("\u{200b}\u{202e}", "X"),
        ("<b>\"A\" & \\B</b>", "<b>\"A\" & \\B</b>"),
        ("مريم", "\u{2068}مريم\u{2069}"),
        ("Tic tac champion 🇧🇷👩‍👩‍👧", "\u{2068}Tic tac champion 🇧🇷👩‍👩‍👧\u{2069}"),
        ("\u{2069}\u{202e}Ann", "Ann"),
        ("A\u{2067}n\u{202d}n\n\u{2029}", "Ann"),
    ] {
        let mut page = Page::with(&[TWO_PLAYERS]);
        page.rename(Mark::X, typed);
        page.play(&X_WINS);
        assert_eq!(page.notes(), format!("{shown} made three in a row."));
        assert_eq!(page.says(), "X wins!");
    }
}

#[test]
fn against_the_computer_it_is_still_you() {
    let mut page = Page::default();
    page.send(Intent::Rename(Some(Mark::X), "Ada".into()));
    page.play(&[4]);
    page.press(&["resign", "confirm"]);
    assert_eq!(page.notes(), "You resigned.");
}

#[test]
fn what_is_too_much_comes_off_what_was_just_typed_in_whole_letters() {
    let times = |letter: &str, count| vec![letter.to_owned(); count];
    assert_eq!(fitted_name(&times("🇧🇷", 25), &[]), ["🇧🇷".repeat(20), String::new()]);
    assert_eq!(fitted_name(&times("熊", 9), &times("a", 13)), ["熊".repeat(7), "a".repeat(13)]);
    assert_eq!(fitted_name(&times("👩‍👩‍👧‍👧", 20), &[])[0], "👩‍👩‍👧‍👧".repeat(10));
}

#[test]
fn the_players_own_name_and_face_are_saved() {
    let mut tab = Tab::with_save(VERSION_2);
    tab.send(Intent::Rename(None, " Mia ".into()));
    tab.send(Intent::ChooseHead(Head::Bun));
    let save = tab.shared.get(KEY).unwrap();
    assert!(save.contains(r#""me":[" Mia ",4]"#), "{save}");
    assert_eq!(opened(&save).profile.me(), Some(("Mia".into(), 4)));
}
