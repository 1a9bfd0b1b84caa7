//! The check that the build makes of each language, and the messages that the game then says.

#[path = "../../build/check.rs"]
mod check;
#[path = "../../build/compile.rs"]
mod compile;

use std::fs;
use std::path::Path;

use tic_tac_toe::rules::{Game, Layout, Mark, Square};
use tic_tac_toe::state::{Cause, Names, Notice, Player, PuzzleNews, Status};
use tic_tac_toe::strings::{self, LANGUAGES};

const ENGLISH: &str = "language-tag = en
language-direction = ltr
undo = Undo
back = Press { undo } at { $square }.
moves = { $count ->
    [one] { $count } move
   *[other] { $count } moves
}
wins = { $who ->
    [you] You win
   *[name] { $name } wins
}
";

/// What the build says of English with one thing changed.
fn faults(old: &str, new: &str) -> String {
    let english = compile::Language::parse(ENGLISH).unwrap();
    match compile::Language::parse(&ENGLISH.replace(old, new)) {
        Ok(language) => check::faults(&language, &english).join("; "),
        Err(fault) => fault,
    }
}

fn speak(code: &str) {
    LANGUAGES.iter().find(|language| language.code == code).unwrap().speak();
}

#[test]
fn a_translators_slip_is_named() {
    for (old, new, fault) in [
        ("back =", "bak =", "bak is not one of the game's messages; back is missing"),
        (
            "$square",
            "$casilla",
            "back has $casilla, which English doesn't; back leaves out $square",
        ),
        ("[one]", "[few]", "moves has [few], which $count never is"),
        ("[you]", "[tu]", "wins has [tu], which $who never is; wins has no [you] for $who"),
        ("{ undo }", "{ wins }", "back quotes wins, which is no plain message"),
        (
            "{ undo }",
            "{ NOW() }",
            "back uses a function, a term or an attribute; the game has none",
        ),
        ("undo = Undo", "undo = Undo\nundo = Back", "undo stands twice"),
        ("= ltr", "= left", "language-direction must be ltr or rtl"),
        ("= en", "= xx", "language-tag is not that of a language with known plural rules"),
    ] {
        assert_eq!(faults(old, new), fault);
    }
    assert!(faults("$square }.", "$square .").starts_with("line 4: "));
}

#[test]
fn a_language_may_have_its_own_plurals_and_come_from_any_editor() {
    assert_eq!(faults("[one] { $count } move", "[1] One move"), "");
    assert_eq!(faults("\n", "\r\n"), "");
    assert_eq!(faults("language-tag = en", "\u{feff}language-tag = pt-BR"), "");
}

#[test]
fn no_message_can_end_the_script_that_holds_it() {
    let language = compile::Language::parse("a = </script>\nb = Left out").unwrap();
    assert_eq!(language.to_json(&language, |id| id == "a"), r#"["\u003c/script>",""]"#);
}

#[test]
fn arabic_has_a_form_for_one_two_a_few_and_many() {
    speak("ar");
    let words = |moves| {
        let said = strings::notice(
            &Notice::Puzzle(PuzzleNews::OnTrack(moves)),
            Layout::Cells,
            &Names::default(),
        );
        said.replace(|letter: char| letter.is_ascii_digit(), "")
    };
    let [one, two, few, many] = [1, 2, 3, 11].map(words);
    assert!(one != two && two != few && few != many, "{one} {two} {few} {many}");
    assert_eq!(words(10), few);
}

#[test]
fn squares_and_names_are_isolated_in_arabic() {
    speak("ar");
    let picked = strings::notice(&Notice::Picked(Square(4)), Layout::Tracks, &Names::default());
    assert!(picked.contains("\u{2068}b2\u{2069}"), "{picked}");
    let mut names = Names::default();
    names.people[Mark::X] = Some("{ $who } Ann".into());
    let cause = Cause::Resigned(Player::Mark(Mark::X));
    let ending = Notice::RoundOver { cause, already_counted: false, flawless: false, remark: None };
    let said = strings::notice(&ending, Layout::Cells, &names);
    assert!(said.contains("\u{2068}{ $who } Ann\u{2069}"), "{said}");
}

#[test]
fn each_language_has_words_of_its_own() {
    let mut said = Vec::new();
    for language in LANGUAGES {
        language.speak();
        said.push(strings::status(Status::RoundOver(Some(Player::Computer))));
        said.push(strings::rule(Game::Ultimate).into());
    }
    said.sort();
    said.dedup();
    assert_eq!(said.len(), 16);
}

fn source_in(folder: &Path) -> String {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let read = |path: &Path| String::from_utf8_lossy(&fs::read(path).unwrap()).into_owned();
    paths.map(|path| if path.is_dir() { source_in(&path) } else { read(&path) }).collect()
}

#[test]
fn nobody_is_asked_to_translate_a_message_that_is_never_shown() {
    let source = source_in(Path::new("src"));
    let english = compile::Language::parse(include_str!("../../languages/en.ftl")).unwrap();
    let ids = english.messages.keys().filter(|id| !id.starts_with("language-"));
    let unused: Vec<_> = ids.filter(|id| !source.contains(&format!("\"{id}\""))).collect();
    assert!(unused.is_empty(), "{unused:?}");
}
