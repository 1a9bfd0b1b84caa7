//! The pages, each language's manifest, and the sitemap.
//!
//! Files are renamed in the shell's parts alone, before any word or setting stands beside them.

use anyhow::Result;
use base64::prelude::*;
use html_escape::encode_double_quoted_attribute as escaped;
use serde_json::json;
use tic_tac_toe::strings::{self, LANGUAGES, Language};

use crate::files::{FIRST_FONTS, Site, integrity, short_hash};
use crate::place::{Place, Topic, address};
use crate::settings::Settings;
use crate::shell::{Part, Shell};

pub const MANIFEST: &str = "manifest.webmanifest";

/// Where a release has the messages that come with the dialogs.
pub fn words_file(language: &Language) -> String {
    format!("words-{}.json", short_hash(language.dialog_messages.as_bytes()))
}

pub fn html(place: Place, shell: &Shell, settings: &Settings, site: &Site) -> Result<String> {
    let (Place { language, topic }, is_lab) = (place, place.topic == Topic::Lab);
    let Language { tag, direction, .. } = language;
    let Shell { metas, live_reload, .. } = shell;
    let (up, home) = (&place.way_up(), &place.way_home());
    let renamed = |code: &str| site.with_published_names(code, up);
    let (mut parts, mut scripts, mut styles) = (String::new(), String::new(), String::new());
    for part in &shell.parts {
        parts += &match part {
            Part::Link(link) => renamed(link).replace(MANIFEST, &format!("{home}{MANIFEST}")),
            Part::Script(code) => inline("script", &renamed(code), &mut scripts),
            Part::Style(code) => {
                inline("style", &with_first_font(&renamed(code), place, site), &mut styles)
            }
        };
    }
    // Live reload is filled in later, so no policy can name its hash.
    let policy = live_reload.is_none().then(|| policy(&scripts, &styles, &settings.relays));
    let (policy, live_reload) = (policy.unwrap_or_default(), live_reload.as_deref().unwrap_or(""));
    let alternates = alternates(settings.site_url.as_deref().unwrap_or(address(up)), topic);
    let part = |file: &str| (site.is_split() && !is_lab).then(|| renamed(file));
    let program = if is_lab { "lab" } else { "app" };
    let messages = if is_lab { language.lab_messages } else { language.app_messages };
    let dialog_messages = if site.is_split() || is_lab { "" } else { language.dialog_messages };
    let data = attributes(&[
        ("site", Some(address(up))),
        ("home", Some(address(home))),
        ("opens", (topic != Topic::FIRST && !is_lab).then_some(topic.name())),
        ("wasm", Some(&renamed(&format!("{program}_bg.wasm")))),
        ("glue", Some(&renamed(&format!("{program}.js")))),
        ("search", Some(&renamed("search.js"))),
        ("rows", Some(&renamed("rows.js"))),
        ("chunk", part("chunk.wasm").as_deref()),
        ("later", part("later.wasm").as_deref()),
        ("extras", part("extras.wasm").as_deref()),
        ("styles", part("extras.css").as_deref()),
        ("words", part(&format!("{home}{}", words_file(language))).as_deref()),
        ("language", Some(language.code)),
        ("languages", Some(&Vec::from_iter(LANGUAGES.iter().map(|one| one.code)).join(","))),
        ("relays", Some(&*settings.relays.join(",")).filter(|list| !list.is_empty())),
        ("repository", settings.repository.as_deref()),
    ]);

    #[cfg(feature = "ssr")]
    let [state, head, body] = {
        let public = settings.site_url.as_deref().unwrap_or(up);
        let preview = site.with_published_names(
            &format!("{}{}.png", crate::files::PREVIEWS, topic.name()),
            public,
        );
        crate::prerender::parts(place, preview, settings.repository.clone())?
    };
    #[cfg(not(feature = "ssr"))]
    let [state, head, body] = ["", "", "<div id=\"app\"></div>"];

    // The title is early, as some chat apps read only the start of a page. The messages are last,
    // as the first paint doesn't need them.
    Ok(format!(
        "<!DOCTYPE html><html lang=\"{tag}\" dir=\"{direction}\"{data}{state}>\
         <head>{metas}{head}{policy}{parts}{alternates}</head>\
         <body>{body}<script type=\"application/json\" id=\"messages\">{messages}</script>\
         <script type=\"application/json\" id=\"dialog-messages\">{dialog_messages}</script>\
         {live_reload}</body></html>"
    ))
}

/// Also adds the block to a list of `hashes` for the policy.
fn inline(tag: &str, code: &str, hashes: &mut String) -> String {
    *hashes += &format!(" '{}'", integrity(code.as_bytes()));
    format!("<{tag}>{code}</{tag}>")
}

/// Values on `<html>`, for the page's scripts and the app.
fn attributes(data: &[(&str, Option<&str>)]) -> String {
    let given = data.iter().filter_map(|&(name, value)| Some((name, escaped(value?))));
    given.map(|(name, value)| format!(" data-{name}=\"{value}\"")).collect()
}

/// Writing the font into the style is the only way to have it for the first paint.
fn with_first_font(style: &str, place: Place, site: &Site) -> String {
    // The first page needn't carry the letters of the other games' names.
    let kind = if place.topic == Topic::FIRST { "" } else { "-games" };
    let own = format!("{FIRST_FONTS}{}{kind}.woff2", place.language.code);
    let english = format!("{FIRST_FONTS}en.woff2");
    // A script that is left to the system's fonts has none.
    let font = site.built.get(&own).map(|font| BASE64_STANDARD.encode(font)).unwrap_or_default();
    style.replace(&english, &format!("data:font/woff2;base64,{font}"))
}

/// Allows the page's own files and inline blocks, the relays, and nothing else.
fn policy(scripts: &str, styles: &str, relays: &[String]) -> String {
    let relays: String = relays.iter().map(|relay| format!(" {relay}")).collect();
    format!(
        "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; \
         script-src 'self' 'wasm-unsafe-eval'{scripts}; style-src{styles}; font-src 'self' data:; \
         img-src 'self'; connect-src 'self'{relays}; worker-src 'self'; manifest-src 'self'; \
         base-uri 'self'; form-action 'none'\">"
    )
}

fn alternates(root: &str, topic: Topic) -> String {
    let root = escaped(root);
    let tags = LANGUAGES.iter().map(|language| (language.tag, language));
    let link = |(tag, language)| {
        let folder = Place { language, topic }.folder();
        format!(r#"<link rel="alternate" hreflang="{tag}" href="{root}{folder}">"#)
    };
    tags.chain([("x-default", &LANGUAGES[0])]).map(link).collect()
}

pub fn sitemap<'a>(site_url: &str, folders: impl Iterator<Item = &'a String>) -> String {
    let entry = |folder| format!("<url><loc>{}{folder}</loc></url>\n", escaped(site_url));
    format!(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n\
         <urlset xmlns=\"http://www.sitemaps.org/schemas/sitemap/0.9\">\n{}</urlset>\n",
        String::from_iter(folders.map(entry))
    )
}

/// `home` is a language's first page.
pub fn manifest(home: Place, settings: &Settings, site: &Site) -> String {
    let (name, description) = strings::title_and_description();
    let (language, up) = (home.language, &home.way_up());
    let icon = |size: u32, purpose: &str| {
        let src = site.with_published_names(&format!("public/icon-{size}.png"), up);
        let sizes = format!("{size}x{size}");
        json!({ "src": src, "sizes": sizes, "type": "image/png", "purpose": purpose })
    };
    let mut manifest = json!({
        "name": name,
        "description": description,
        "lang": language.tag,
        "dir": language.direction,
        // web/language.js knows the installed app by this.
        "start_url": "./?app",
        "scope": address(up),
        "display": "standalone",
        "background_color": "#171d29",
        "theme_color": "#171d29",
        "icons": [icon(192, "any"), icon(512, "any"), icon(512, "maskable")],
    });
    // Without an id an app is known by its start_url, which earlier releases gave as the page's.
    if let Some(site_url) = &settings.site_url {
        manifest["id"] = format!("{site_url}{}", home.folder()).into();
    }
    manifest.to_string()
}
