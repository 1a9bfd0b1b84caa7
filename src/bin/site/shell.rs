//! Takes apart the page that Trunk made from `index.html`.

use anyhow::{Result, bail};
use regex_lite::Regex;

use crate::minify::{CSS, Minify, SCRIPT};

/// A comment, a script, a style or any other tag.
const PIECE: &str = "(?s)<!--.*?-->|<script>(.*?)</script>|<style>(.*?)</style>|<[^>]*>";

macro_rules! texts {
    ($($path:literal),*) => { [$(include_str!(concat!("../../../", $path))),*] };
}

/// Trunk reads only one page, so the lab's scripts and styles are listed here.
const LAB_SCRIPTS: &[&str] =
    &texts!("web/load.js", "web/language.js", "web/theme.js", "web/recovery.js", "web/updates.js");
const LAB_STYLES: &[&str] = &texts!(
    "style/tokens.css",
    "style/fonts.css",
    "style/base.css",
    "style/languages.css",
    "style/load.css",
    "style/lab/page.css",
    "style/lab/tree.css",
    "style/lab/rules.css",
    "style/lab/matchboxes.css"
);

#[derive(Default)]
pub struct Shell {
    pub metas: String,
    /// The rest of the head, in its order.
    pub parts: Vec<Part>,
    /// The script that `trunk serve` adds, and fills in as it serves the page.
    pub live_reload: Option<String>,
}

pub enum Part {
    Link(String),
    Script(String),
    Style(String),
}

impl Shell {
    pub fn read(page: &str, minify: Minify) -> Result<Shell> {
        let mut shell = Shell::default();
        // Neighbouring styles become one, which needs only one hash in the security policy.
        let page = Regex::new(r"</style>\s*<style>")?.replace_all(page, "");
        for piece in Regex::new(PIECE)?.captures_iter(&page) {
            let tag = &piece[0];
            match [1, 2].map(|group| piece.get(group).map(|code| code.as_str())) {
                [Some(_), _] if tag.contains("__TRUNK_") => shell.live_reload = Some(tag.into()),
                [Some(code), _] => shell.parts.push(Part::Script(minify(code, SCRIPT)?)),
                [_, Some(code)] => shell.parts.push(Part::Style(minify(code, CSS)?)),
                // Trunk leaves its own links when it has no loader to put in their place.
                _ if is_frame(tag) || tag.contains("data-trunk") => {}
                _ if tag.starts_with("<meta") => shell.metas += tag,
                _ if tag.starts_with("<link") => shell.parts.push(Part::Link(tag.into())),
                _ => bail!("the pages have no place for index.html's {tag}"),
            }
        }
        Ok(shell)
    }

    pub fn for_lab(&self, minify: Minify) -> Result<Shell> {
        let mut parts = Vec::new();
        for script in LAB_SCRIPTS {
            parts.push(Part::Script(minify(script, SCRIPT)?));
        }
        parts.extend(self.parts.iter().filter_map(|part| match part {
            Part::Link(link) if !link.contains("\"expect\"") => Some(Part::Link(link.clone())),
            _ => None,
        }));
        parts.push(Part::Style(minify(&LAB_STYLES.concat(), CSS)?));
        Ok(Shell { metas: self.metas.clone(), parts, live_reload: self.live_reload.clone() })
    }
}

fn is_frame(tag: &str) -> bool {
    let name = tag.trim_start_matches(['<', '/']);
    ["!", "html", "head>", "body>"].iter().any(|start| name.starts_with(start))
}
