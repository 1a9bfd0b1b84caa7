//! A language's page and manifest. English is at the root, and the others in folders.
//!
//! Files are renamed in the shell's parts alone, before any word or setting stands beside them.

use anyhow::{Context, Result};
use base64::prelude::*;
use html_escape::encode_double_quoted_attribute as escaped;
use serde_json::json;
use tic_tac_toe::strings::{self, LANGUAGES, Language};

use crate::files::{FIRST_FONTS, Site, integrity, short_hash};
use crate::settings::Settings;
use crate::shell::{Part, Shell};

pub fn folder(language: &Language) -> String {
    if language.code == LANGUAGES[0].code { String::new() } else { format!("{}/", language.code) }
}

/// The way from a language's folder to the site's: as the start of a path, and as an address.
fn way_up(language: &Language) -> (&'static str, &'static str) {
    if folder(language).is_empty() { ("", "./") } else { ("../", "../") }
}

/// Where a release has the messages that come with the dialogs.
pub fn words_file(language: &Language) -> String {
    format!("words-{}.json", short_hash(language.dialog_messages.as_bytes()))
}

pub fn html(
    language: &Language,
    shell: &Shell,
    settings: &Settings,
    site: &Site,
) -> Result<String> {
    let Language { tag, direction, app_messages, .. } = language;
    let Shell { metas, live_reload, .. } = shell;
    let (up, root) = way_up(language);
    let renamed = |code: &str| site.with_published_names(code, up);
    let (mut parts, mut scripts, mut styles) = (String::new(), String::new(), String::new());
    for part in &shell.parts {
        parts += &match part {
            Part::Link(link) => renamed(link),
            Part::Script(code) => inline("script", &renamed(code), &mut scripts),
            Part::Style(code) => {
                inline("style", &with_first_font(&renamed(code), language, site)?, &mut styles)
            }
        };
    }
    // Live reload is filled in later, so no policy can name its hash.
    let policy = live_reload.is_none().then(|| policy(&scripts, &styles, &settings.relays));
    let (policy, live_reload) = (policy.unwrap_or_default(), live_reload.as_deref().unwrap_or(""));
    let alternates = alternates(settings.site_url.as_deref().unwrap_or(root));
    let part = |file| site.is_split().then(|| renamed(file));
    let dialog_messages = if site.is_split() { "" } else { language.dialog_messages };
    let data = attributes(&[
        ("site", Some(root)),
        ("search", Some(&renamed("search.js"))),
        ("rows", Some(&renamed("rows.js"))),
        ("chunk", part("chunk.wasm").as_deref()),
        ("later", part("later.wasm").as_deref()),
        ("extras", part("extras.wasm").as_deref()),
        ("styles", part("extras.css").as_deref()),
        ("words", part(&words_file(language)).as_deref()),
        ("language", Some(language.code)),
        ("languages", Some(&Vec::from_iter(LANGUAGES.iter().map(|one| one.code)).join(","))),
        ("relays", Some(&*settings.relays.join(",")).filter(|list| !list.is_empty())),
        ("repository", settings.repository.as_deref()),
    ]);

    #[cfg(feature = "ssr")]
    let [state, head, body] = {
        let public = settings.site_url.as_deref().unwrap_or(up);
        let preview = site.with_published_names("public/preview.png", public);
        crate::prerender::parts(preview, settings.repository.clone())?
    };
    #[cfg(not(feature = "ssr"))]
    let [state, head, body] = ["", "", "<div id=\"app\"></div>"];

    // The title is early, as some chat apps read only the start of a page. The messages are last,
    // as the first paint doesn't need them.
    Ok(format!(
        "<!DOCTYPE html><html lang=\"{tag}\" dir=\"{direction}\"{data}{state}>\
         <head>{metas}{head}{policy}{parts}{alternates}</head>\
         <body>{body}<script type=\"application/json\" id=\"messages\">{app_messages}</script>\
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
fn with_first_font(style: &str, language: &Language, site: &Site) -> Result<String> {
    let [own, english] = [language.code, "en"].map(|code| format!("{FIRST_FONTS}{code}.woff2"));
    let font = site.built.get(&own).or(site.built.get(&english)).context("no first font")?;
    Ok(style.replace(&english, &format!("data:font/woff2;base64,{}", BASE64_STANDARD.encode(font))))
}

/// Allows the page's own files and inline blocks, the relays, and nothing else.
fn policy(scripts: &str, styles: &str, relays: &[String]) -> String {
    let relays: String = relays.iter().map(|relay| format!(" {relay}")).collect();
    format!(
        "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; \
         script-src 'self' 'wasm-unsafe-eval'{scripts}; style-src{styles}; font-src 'self' data:; \
         img-src 'self'; connect-src 'self'{relays}; worker-src 'self'; manifest-src 'self'; \
         base-uri 'none'; form-action 'none'\">"
    )
}

fn alternates(root: &str) -> String {
    let root = escaped(root);
    let pages = LANGUAGES.iter().map(|language| (language.tag, folder(language)));
    let link =
        |(tag, folder)| format!(r#"<link rel="alternate" hreflang="{tag}" href="{root}{folder}">"#);
    pages.chain([("x-default", String::new())]).map(link).collect()
}

pub fn manifest(language: &Language, settings: &Settings, site: &Site) -> String {
    let (name, description) = strings::title_and_description();
    let (up, root) = way_up(language);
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
        "scope": root,
        "display": "standalone",
        "background_color": "#171d29",
        "theme_color": "#171d29",
        "icons": [icon(192, "any"), icon(512, "any"), icon(512, "maskable")],
    });
    // Without an id an app is known by its start_url, which earlier releases gave as the page's.
    if let Some(address) = &settings.site_url {
        manifest["id"] = format!("{address}{}", folder(language)).into();
    }
    manifest.to_string()
}
