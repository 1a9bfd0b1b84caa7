//! Makes scripts and styles smaller with esbuild, which parses them, or else leaves them as they are.
//!
//! Trunk's own minifier can't parse wasm-bindgen's JavaScript.

use std::io::Write;
use std::process::{Command, Stdio};

use crate::Fallible;

/// What `trunk serve` fills in, in the script that reloads the page after a build.
pub const LIVE_RELOAD: &str = "__TRUNK_ADDRESS__";

/// The oldest browsers that the game is written for. esbuild adds the prefixes that they need.
const BROWSERS: &str = "--target=chrome111,firefox121,safari16.5";

#[derive(Clone, Copy)]
pub enum Language {
    Css,
    Script,
    Module,
}

pub struct Minifier {
    has_esbuild: bool,
}

impl Minifier {
    pub fn find() -> Minifier {
        let version = Command::new("esbuild").arg("--version").output();
        let has_esbuild = version.is_ok_and(|output| output.status.success());
        if !has_esbuild {
            eprintln!("There is no esbuild on PATH, so scripts and styles keep their full size.");
        }
        Minifier { has_esbuild }
    }

    pub fn code(&self, source: &str, language: Language) -> Fallible<String> {
        if self.has_esbuild { esbuild(source, language) } else { Ok(source.into()) }
    }

    /// For the page that Trunk wrote, which has no words yet: only tags, scripts and styles.
    pub fn page(&self, template: &str) -> Fallible<String> {
        let mut page = String::new();
        let mut rest = template.trim();
        while !rest.is_empty() {
            let after = if let Some((_, after)) = between(rest, "<!--", "-->") {
                after
            } else if let Some((_, after)) = between(rest, "<link data-trunk", ">") {
                // Trunk leaves these when it has no loader to put in their place.
                after
            } else if let Some((script, after)) = between(rest, "<script>", "</script>") {
                page += &format!("<script>{}</script>", self.inline_script(script)?);
                after
            } else if let Some((style, after)) = between(rest, "<style>", "</style>") {
                // Neighbours become one style, which needs only one hash in the security policy.
                page = page.strip_suffix("</style>").map_or(format!("{page}<style>"), String::from);
                page += &format!("{}</style>", self.code(style, Language::Css)?);
                after
            } else {
                let (tag, after) = rest.split_at(end_of_tag(rest));
                page += tag;
                after
            };
            rest = after.trim_start();
        }
        Ok(page)
    }

    fn inline_script(&self, script: &str) -> Fallible<String> {
        // Trunk finds its placeholder by the quotes around it, which esbuild would change.
        if script.contains(LIVE_RELOAD) {
            return Ok(script.into());
        }
        self.code(script, Language::Script)
    }
}

/// If `text` starts with `opening`: what lies between that and `closing`, and what follows.
fn between<'a>(text: &'a str, opening: &str, closing: &str) -> Option<(&'a str, &'a str)> {
    text.strip_prefix(opening)?.split_once(closing)
}

/// A script with attributes counts as one tag, so that nothing in it is taken for markup.
fn end_of_tag(text: &str) -> usize {
    let closing = if text.starts_with("<script") { "</script>" } else { ">" };
    text.find(closing).map_or(text.len(), |start| start + closing.len())
}

fn esbuild(source: &str, language: Language) -> Fallible<String> {
    let kind = match language {
        Language::Css => "--loader=css",
        Language::Script => "--loader=js",
        Language::Module => "--format=esm",
    };
    let mut process = Command::new("esbuild")
        .args([kind, BROWSERS, "--minify", "--charset=utf8", "--log-level=warning"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()?;
    process.stdin.take().ok_or("esbuild takes no input")?.write_all(source.as_bytes())?;
    let output = process.wait_with_output()?;
    if !output.status.success() {
        return Err("esbuild refused a script or a style".into());
    }
    Ok(String::from_utf8(output.stdout)?.trim_end().into())
}

#[cfg(test)]
mod tests {
    use super::*;

    const WITHOUT_ESBUILD: Minifier = Minifier { has_esbuild: false };

    #[test]
    fn what_looks_like_markup_or_a_comment_stays_in_a_script() {
        let code = "say(`\n  // one\n  <!-- two -->\n  <b>\n<style>/* three */</style>`)\n";
        for opening in ["<script>", "<script type=\"module\">"] {
            let page = format!("{opening}{code}</script><script>(next)()</script>");
            assert_eq!(WITHOUT_ESBUILD.page(&page).unwrap(), page);
        }
    }

    #[test]
    fn live_reload_stays_as_trunk_wrote_it() {
        let page = "<script>const address = '{{__TRUNK_ADDRESS__}}';</script>";
        assert_eq!(Minifier { has_esbuild: true }.page(page).unwrap(), page);
    }

    #[test]
    fn comments_and_instructions_go_and_styles_join() {
        let template = "<head>\n  <!-- No <script> here. -->\n  <link data-trunk rel=\"rust\">\n  \
            <style>a{}</style>\n  <style>b{}</style>\n</head>\n";
        assert_eq!(WITHOUT_ESBUILD.page(template).unwrap(), "<head><style>a{}b{}</style></head>");
    }
}
