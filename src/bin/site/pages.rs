//! A page and a manifest for each language. English is at the root, and the others in folders.

use std::collections::BTreeMap;

use serde_json::json;
use tic_tac_toe::strings::{self, LANGUAGES, Language};

use crate::files::Site;
use crate::page::{replace_once, with_data, with_font};
use crate::{Fallible, prerender};

/// What all the pages share.
pub struct Pages {
    /// The page without words, naming files as Trunk built them.
    pub shell: String,
    /// By path. A language without one is drawn by the system's fonts.
    pub first_fonts: BTreeMap<String, Vec<u8>>,
    /// The published name of the preview picture.
    pub preview: String,
    pub site_url: Option<String>,
    pub repository: Option<String>,
}

pub fn folder(language: &Language) -> String {
    if language.code == LANGUAGES[0].code { String::new() } else { format!("{}/", language.code) }
}

impl Pages {
    /// Publishes a language's manifest, and returns its page.
    pub fn render(&self, language: &Language, site: &mut Site) -> Fallible<String> {
        language.speak();
        let folder = folder(language);
        let up = if folder.is_empty() { "" } else { "../" };
        let root = if folder.is_empty() { "./" } else { up };
        // Search engines and chat apps want whole addresses, where the site's is known.
        let public = self.site_url.as_ref().map(|url| format!("{}/", url.trim_end_matches('/')));

        let manifest = site.with_published_names(&manifest(language, root), up);
        site.publish_unhashed(&format!("{folder}manifest.webmanifest"), &manifest)?;

        let codes: Vec<_> = LANGUAGES.iter().map(|language| language.code).collect();
        let Language { tag, direction, app_messages, .. } = language;
        let mut page = site.with_published_names(&self.shell, up);
        page = replace_once(&page, "lang=\"en\"", &format!("lang=\"{tag}\" dir=\"{direction}\""))?;
        let font = |code| self.first_fonts.get(&format!("public/fonts/first/{code}.woff2"));
        page =
            with_font(&page, font(language.code).or(font("en")).ok_or("there is no first font")?)?;
        page = with_data(&page, "site", root)?;
        page = with_data(&page, "languages", &codes.join(","))?;
        let links = alternates(public.as_deref().unwrap_or(root));
        page = replace_once(&page, "<style>", &format!("{links}<style>"))?;
        // Last, because the first paint doesn't need them.
        let messages =
            format!(r#"<script type="application/json" id="messages">{app_messages}</script>"#);
        page = replace_once(&page, "</body>", &format!("{messages}</body>"))?;
        let preview = format!("{}{}", public.as_deref().unwrap_or(up), self.preview);
        prerender::into(&page, preview, self.repository.clone())
    }
}

fn alternates(root: &str) -> String {
    let pages = LANGUAGES.iter().map(|language| (language.tag, folder(language)));
    let link =
        |(tag, folder)| format!(r#"<link rel="alternate" hreflang="{tag}" href="{root}{folder}">"#);
    pages.chain([("x-default", String::new())]).map(link).collect()
}

fn manifest(language: &Language, root: &str) -> String {
    let (name, description) = strings::title_and_description();
    let icon = |size: u32, purpose: &str| {
        let (src, sizes) = (format!("public/icon-{size}.png"), format!("{size}x{size}"));
        json!({ "src": src, "sizes": sizes, "type": "image/png", "purpose": purpose })
    };
    let manifest = json!({
        "name": name,
        "description": description,
        "lang": language.tag,
        "dir": language.direction,
        "start_url": "./",
        "scope": root,
        "display": "standalone",
        "background_color": "#171d29",
        "theme_color": "#171d29",
        "icons": [icon(192, "any"), icon(512, "any"), icon(512, "maskable")],
    });
    manifest.to_string()
}
