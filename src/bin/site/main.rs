//! Turns Trunk's output into the site. Trunk runs it after every build.
//!
//! It prerenders the app in each language, names every file after its content, and writes the
//! manifests, the content security policy and the service worker.

mod files;
mod minify;
mod page;
mod pages;
mod prerender;
mod relays;

use std::env;
use std::error::Error;

use any_spawner::Executor;
use files::Site;
use minify::{Language, Minifier};
use pages::Pages;
use tic_tac_toe::strings::LANGUAGES;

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
    let is_served_by_trunk = template.contains(minify::LIVE_RELOAD);

    // Each file is published before those that name it, so that its hash is part of theirs.
    let first_fonts = site.remove_all("public/fonts/first/");
    let preview = site.publish_uncached("public/preview.png")?;
    site.publish_all("public/")?;
    site.publish_all("app_bg.wasm")?;
    let glue = site.remove_text("app.js")?;
    site.publish_text("app.js", &minifier.code(&glue, Language::Module)?)?;
    site.publish_text("sound.js", &minifier.code(SOUND, Language::Module)?)?;
    site.publish_all("search_bg.wasm")?;
    let glue = site.remove_text("search.js")?;
    let worker = format!("const SEARCH_WASM = \"search_bg.wasm\";\n{glue}\n{SEARCH_WORKER}");
    site.publish_text("search.js", &minifier.code(&worker, Language::Script)?)?;
    site.publish_all("live_bg.wasm")?;
    let live = format!("{}\n{LIVE}", site.remove_text("live.js")?);
    site.publish_text("live.js", &minifier.code(&live, Language::Module)?)?;
    site.cache_once_used("live");

    let mut shell = page::with_data(&minifier.page(&template)?, "search", "search.js")?;
    if !relays.is_empty() {
        shell = page::with_data(&shell, "relays", &relays.join(","))?;
    }
    let (site_url, repository) = (setting("SITE_URL")?, setting("REPOSITORY_URL")?);
    let common = Pages { shell, first_fonts, preview, site_url, repository };
    Executor::init_futures_executor()?;
    let mut pages = Vec::new();
    for language in LANGUAGES {
        pages.push((pages::folder(language), common.render(language, &mut site)?));
    }

    if is_served_by_trunk {
        site.write("sw.js", DEVELOPMENT_WORKER)?;
    } else {
        let release = site.release(&pages);
        for (_, html) in &mut pages {
            *html = page::with_data(&page::with_policy(html, &relays)?, "release", &release)?;
        }
        let files = site.file_list(&pages);
        site.write("sw.js", &format!("const RELEASE = \"{release}\";\n{files}{RELEASE_WORKER}"))?;
    }
    pages.iter().try_for_each(|(folder, html)| site.write(&format!("{folder}index.html"), html))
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
