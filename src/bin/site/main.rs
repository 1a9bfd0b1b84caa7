//! Turns Trunk's output into the site. Trunk runs it after every build.
//!
//! It writes the pages and a manifest for each language, names every file after its content, and
//! adds the service worker. With the `ssr` feature, it also prerenders the app into each page,
//! and splits a release's wasm.

mod files;
mod minify;
mod page;
mod place;
#[cfg(feature = "ssr")]
mod prerender;
mod settings;
mod shell;
#[cfg(feature = "ssr")]
mod split;

use std::env;

use anyhow::{Context, Result};
use files::Site;
use minify::{MODULE, SCRIPT};
use place::{Place, Topic};
use settings::Settings;
use shell::{Part, Shell};
use tic_tac_toe::strings::LANGUAGES;

const SEARCH_WORKER: &str = include_str!("../../../web/search-worker.js");
const LIVE: &str = include_str!("../../../web/live.js");
const SOUND: &str = include_str!("../../../web/sound.js");
const RELEASE_WORKER: &str = include_str!("../../../web/service-worker/release.js");
const DEVELOPMENT_WORKER: &str = include_str!("../../../web/service-worker/development.js");

fn main() -> Result<()> {
    let staging = env::var("TRUNK_STAGING_DIR").context("run this through `trunk build`")?;
    let settings = Settings::read()?;
    let minify = minify::find();
    let mut site = Site::take(staging.into(), !settings.relays.is_empty())?;
    #[cfg(feature = "ssr")]
    split::split_app(&mut site)?;

    // Each file is published before those that name it, so that its hash is part of theirs.
    site.publish_binaries()?;
    for (path, source, kind) in [
        ("app.js", site.text("app.js")?, MODULE),
        ("lab.js", site.text("lab.js")?, MODULE),
        ("sound.js", SOUND.into(), MODULE),
        ("search.js", worker(&site, "search")?, SCRIPT),
        ("rows.js", worker(&site, "rows")?, SCRIPT),
        ("live.js", format!("{}\n{LIVE}", site.text("live.js")?), MODULE),
    ] {
        site.publish(path, minify(&site.with_published_names(&source, ""), kind)?.as_bytes())?;
    }

    let mut shell = Shell::read(&site.text("index.html")?, minify)?;
    if let Some(Part::Style(last)) = shell.parts.pop_if(|_| site.is_split()) {
        site.publish("extras.css", last.as_bytes())?;
    }
    let lab_shell = shell.for_lab(minify)?;
    let mut pages = Vec::new();
    for language in LANGUAGES {
        let home = Place { language, topic: Topic::FIRST };
        let folder = home.folder();
        language.speak();
        // It keeps its address, because an installed app looks for it there.
        site.publish_in(&folder, page::MANIFEST, &page::manifest(home, &settings, &site))?;
        if site.is_split() {
            site.publish_in(&folder, &page::words_file(language), language.dialog_messages)?;
        }
        for place in Topic::all().map(|topic| Place { language, topic }) {
            let shell = if place.topic == Topic::Lab { &lab_shell } else { &shell };
            pages.push((place.folder(), page::html(place, shell, &settings, &site)?));
        }
    }
    if let Some(site_url) = &settings.site_url {
        site.write("sitemap.xml", page::sitemap(site_url, pages.iter().map(|(folder, _)| folder)))?;
    }

    if shell.live_reload.is_some() {
        site.write("sw.js", DEVELOPMENT_WORKER)?;
    } else {
        let release = files::short_hash(site.file_list(&pages).as_bytes());
        for (_, html) in &mut pages {
            *html = html.replacen("<html", &format!("<html data-release=\"{release}\""), 1);
        }
        let files = site.file_list(&pages);
        site.write("sw.js", format!("const RELEASE = \"{release}\";\n{files}{RELEASE_WORKER}"))?;
    }
    pages.iter().try_for_each(|(folder, html)| site.write(&format!("{folder}index.html"), html))
}

/// The script of a worker: where its wasm is, wasm-bindgen's glue, and the part that all share.
fn worker(site: &Site, name: &str) -> Result<String> {
    let (wasm, glue) = (format!("{name}_bg.wasm"), site.text(&format!("{name}.js"))?);
    let bytes = site.built.get(&wasm).map_or(0, Vec::len);
    Ok(format!("const SEARCH_WASM = \"{wasm}\", SEARCH_BYTES = {bytes};\n{glue}\n{SEARCH_WORKER}"))
}
