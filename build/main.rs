//! Checks the files in `languages/` against English, and compiles them for `src/strings/catalog.rs`.

mod check;
mod compile;

use std::error::Error;
use std::fmt::Write;
use std::path::PathBuf;
use std::{env, fs};

use compile::Language;

type Fallible<T> = Result<T, Box<dyn Error>>;

/// Starts the messages that a prerendered page shows by itself, so that its app is not sent them.
const PRERENDERED: &str = "page-";
/// Starts those that only the lab is sent.
const IN_LAB: &str = "lab-";
/// Start the messages that only a dialog or the analysis board's tools show,
/// which a release fetches with the dialogs.
const IN_DIALOGS: &str = "about- ago- backup- calendar- head- help- inbox- month- progress- restored rounds- title- tools-";

fn main() -> Fallible<()> {
    println!("cargo::rerun-if-changed=languages");
    // The packer needs to know what refers to what, to split the app's wasm.
    if cfg!(feature = "prerendered") && env::var("TARGET")?.starts_with("wasm") {
        println!("cargo::rustc-link-arg-bin=app=--emit-relocs");
    }
    match generate() {
        Ok(source) => fs::write(PathBuf::from(env::var("OUT_DIR")?).join("languages.rs"), source)?,
        Err(faults) => faults.to_string().lines().for_each(|line| println!("cargo::error={line}")),
    }
    Ok(())
}

fn generate() -> Fallible<String> {
    let mut codes = Vec::new();
    for file in fs::read_dir("languages")? {
        let name = file?.file_name();
        codes.extend(name.to_string_lossy().strip_suffix(".ftl").map(String::from));
    }
    codes.sort_by_key(|code| (code != "en", code.clone()));

    let english = read("en")?;
    let mut source = number_of(&english)?;
    writeln!(
        source,
        "/// Every language, with English first.\npub const LANGUAGES: &[Language] = &["
    )?;
    let mut names = Vec::new();
    for code in codes {
        let language = read(&code)?;
        let faults = check::faults(&language, &english);
        if !faults.is_empty() {
            return Err(in_file(&code, &faults.join("\n")));
        }
        source += &entry(&code, &language, &english);
        names.push([code, language.text("language-tag"), language.text("language-name")]);
    }
    Ok(format!(
        "{source}];\n/// Each one's code, tag and name, for an app that mustn't carry their words.\n\
         pub const LANGUAGE_NAMES: &[[&str; 3]] = &{names:?};"
    ))
}

fn read(code: &str) -> Fallible<Language> {
    let text = fs::read_to_string(format!("languages/{code}.ftl"))?;
    Language::parse(&text).map_err(|faults| in_file(code, &faults))
}

fn in_file(code: &str, faults: &str) -> Box<dyn Error> {
    faults
        .lines()
        .map(|fault| format!("languages/{code}.ftl: {fault}\n"))
        .collect::<String>()
        .into()
}

/// It has a rule for every message, so a wrong name or place in the code doesn't compile.
fn number_of(english: &Language) -> Fallible<String> {
    let mut rules = String::new();
    for (number, (id, message)) in english.messages.iter().enumerate() {
        writeln!(rules, "({id:?} {}) => {{ {number} }};", message.places().join(" "))?;
    }
    Ok(format!("macro_rules! number_of {{\n{rules}}}\n"))
}

fn entry(code: &str, language: &Language, english: &Language) -> String {
    let [tag, direction] =
        ["tag", "direction"].map(|fact| language.text(&format!("language-{fact}")));
    let all = language.to_json(english, |_| true);
    let is_in_dialog = |id: &str| IN_DIALOGS.split(' ').any(|start| id.starts_with(start));
    let is_prerendered = |id: &str| cfg!(feature = "ssr") && id.starts_with(PRERENDERED);
    let is_in_lab = |id: &str| cfg!(feature = "ssr") && id.starts_with(IN_LAB);
    let is_for_lab = |id: &str| !is_prerendered(id) && !is_in_dialog(id);
    let for_lab = language.to_json(english, is_for_lab);
    let for_app = language.to_json(english, |id| is_for_lab(id) && !is_in_lab(id));
    let for_dialogs = language.to_json(english, is_in_dialog);
    format!(
        "Language {{ code: {code:?}, tag: {tag:?}, direction: {direction:?}, \
         messages: {all:?}, app_messages: {for_app:?}, dialog_messages: {for_dialogs:?}, \
         lab_messages: {for_lab:?} }},\n"
    )
}
