//! Turns Trunk's output into the site. Trunk runs it after every build.
//!
//! It prerenders the app into the page, names every file after its content, and writes the
//! manifest, the content security policy and the service worker.

mod files;
mod minify;
mod page;
mod prerender;
mod relays;

use std::env;
use std::error::Error;

use files::Site;
use minify::{Language, Minifier};
use tic_tac_toe::strings;

type Fallible<T> = Result<T, Box<dyn Error>>;

const SEARCH_WORKER: &str = include_str!("../../../web/search-worker.js");
const LIVE: &str = include_str!("../../../web/live.js");
const SOUND: &str = include_str!("../../../web/sound.js");
const RELEASE_WORKER: &str = include_str!("../../../web/service-worker/release.js");
const DEVELOPMENT_WORKER: &str = include_str!("../../../web/service-worker/development.js");

fn main() -> Fallible<()> {
    let staging = env::var("TRUNK_STAGING_DIR").map_err(|_| "run this through `trunk build`")?;
    let relays = env::var("RELAYS").unwrap_or_default();
    let relays = relays::read(&relays)?;
    let mut site = Site::take(staging.into())?;
    let minifier = Minifier::find();
    let template = site.remove_text("index.html")?;
    // Trunk's live reload is a script that it fills in later, so no policy can name its hash.
    let is_served_by_trunk = template.contains("__TRUNK_ADDRESS__");

    // Each file is published before those that name it, so that its hash is part of theirs.
    let heading_font = site.remove(page::HEADING_FONT)?;
    let preview = site.publish_uncached("public/preview.png")?;
    site.publish_all("public/")?;
    site.publish_all("app_bg.wasm")?;
    let glue = site.remove_text("app.js")?;
    site.publish_text("app.js", &minifier.code(&glue, Language::Module)?)?;
    site.publish_text("sound.js", &minifier.code(SOUND, Language::Module)?)?;
    // An installed app looks for its manifest where it first found it.
    site.publish_unhashed("manifest.webmanifest", &manifest())?;
    site.publish_all("search_bg.wasm")?;
    let glue = site.remove_text("search.js")?;
    let worker = format!("const SEARCH_WASM = \"search_bg.wasm\";\n{glue}\n{SEARCH_WORKER}");
    let search = site.publish_text("search.js", &minifier.code(&worker, Language::Script)?)?;
    site.publish_all("live_bg.wasm")?;
    let live = format!("{}\n{LIVE}", site.remove_text("live.js")?);
    site.publish_text("live.js", &minifier.code(&live, Language::Module)?)?;
    site.cache_once_used("live");

    let preview = match setting("SITE_URL")? {
        Some(address) => format!("{}/{preview}", address.trim_end_matches('/')),
        None => preview,
    };
    let template = minifier.page(&site.with_published_names(&template))?;
    let shell = page::shell(&template, &heading_font, &search)?;
    let mut html = prerender::into(&shell, preview, setting("REPOSITORY_URL")?)?;
    if !relays.is_empty() {
        html = page::with_data(&html, "relays", &relays.join(","))?;
    }
    if is_served_by_trunk {
        site.write("sw.js", DEVELOPMENT_WORKER)?;
    } else {
        html = page::with_policy(&html, &relays)?;
        let release = site.release(&html);
        html = page::with_data(&html, "release", &release)?;
        let files = site.file_list(&html);
        site.write("sw.js", &format!("const RELEASE = \"{release}\";\n{files}{RELEASE_WORKER}"))?;
    }
    site.write("index.html", &html)
}

/// An address from the environment, if one is given.
fn setting(name: &str) -> Fallible<Option<String>> {
    match env::var(name).ok().filter(|value| !value.is_empty()) {
        Some(value) if !value.starts_with("https://") && !value.starts_with("http://") => {
            Err(format!("{name} must start with https:// or http://, but is {value}").into())
        }
        value => Ok(value),
    }
}

fn manifest() -> String {
    format!(
        r##"{{
  "name": "{}",
  "description": "{}",
  "start_url": "./",
  "scope": "./",
  "display": "standalone",
  "background_color": "#171d29",
  "theme_color": "#171d29",
  "icons": [
    {{ "src": "public/icon-192.png", "sizes": "192x192", "type": "image/png" }},
    {{ "src": "public/icon-512.png", "sizes": "512x512", "type": "image/png" }},
    {{ "src": "public/icon-512.png", "sizes": "512x512", "type": "image/png", "purpose": "maskable" }}
  ]
}}
"##,
        strings::TITLE,
        strings::DESCRIPTION
    )
}
