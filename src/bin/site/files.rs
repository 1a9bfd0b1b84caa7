//! Publishes files under names made from their bytes, so that no address ever has two contents.

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result};
use base64::prelude::*;
use serde_json::json;
use sha2::{Digest, Sha256};
use tic_tac_toe::strings::LANGUAGES;

use crate::place::{Place, Topic};

/// These are written into the pages, not published.
pub const FIRST_FONTS: &str = "public/fonts/first/";

/// Each page's picture for search engines and chat apps.
pub const PREVIEWS: &str = "public/previews/";

#[derive(Default)]
pub struct Site {
    folder: PathBuf,
    has_relays: bool,
    /// What Trunk built, by path.
    pub built: BTreeMap<String, Vec<u8>>,
    /// Each published file's name, by its path.
    names: BTreeMap<String, String>,
    /// The hashes of what the service worker fetches, by name.
    cached: BTreeMap<String, String>,
    /// Likewise, for what it doesn't fetch until a page has.
    once_used: BTreeMap<String, String>,
}

/// A hash as subresource integrity and a content security policy write it.
pub fn integrity(bytes: &[u8]) -> String {
    format!("sha256-{}", BASE64_STANDARD.encode(Sha256::digest(bytes)))
}

pub fn short_hash(bytes: &[u8]) -> String {
    format!("{:x}", Sha256::digest(bytes))[..12].into()
}

impl Site {
    /// Reads everything in `folder` and leaves it empty.
    pub fn take(folder: PathBuf, has_relays: bool) -> Result<Site> {
        let mut built = BTreeMap::new();
        for entry in walkdir::WalkDir::new(&folder) {
            let path = entry?.into_path();
            if path.is_file() {
                let name = path.strip_prefix(&folder)?.to_string_lossy().replace('\\', "/");
                built.insert(name, fs::read(&path)?);
            }
        }
        fs::remove_dir_all(&folder)?;
        Ok(Site { folder, has_relays, built, ..Site::default() })
    }

    pub fn text(&self, path: &str) -> Result<String> {
        let bytes = self.built.get(path).with_context(|| format!("Trunk built no {path}"))?;
        Ok(str::from_utf8(bytes)?.into())
    }

    pub fn is_split(&self) -> bool {
        self.built.contains_key("extras.wasm")
    }

    /// Publishes the files that name no others.
    pub fn publish_binaries(&mut self) -> Result<()> {
        let is_binary = |path: &str| path.starts_with("public/") || path.ends_with(".wasm");
        let mut binaries = self.built.clone();
        binaries.retain(|path, _| is_binary(path) && !path.starts_with(FIRST_FONTS));
        binaries.iter().try_for_each(|(path, bytes)| self.publish(path, bytes))
    }

    pub fn publish(&mut self, path: &str, bytes: &[u8]) -> Result<()> {
        let file = path.rsplit('/').next().unwrap_or(path);
        let (stem, extension) =
            file.rsplit_once('.').context(format!("{path} has no extension"))?;
        let name = format!("{stem}-{}.{extension}", short_hash(bytes));
        match path {
            // Players never load these.
            _ if path.starts_with(PREVIEWS) => None,
            // Otherwise it is kept with its release: the host has deleted it by the time that a
            // returning player, who starts on the old release, first wants it.
            "live.js" | "live_bg.wasm" if !self.has_relays => None,
            _ => self.cached.insert(name.clone(), integrity(bytes)),
        };
        self.names.insert(path.into(), name.clone());
        self.write(&name, bytes)
    }

    /// A file that only one language needs, in that language's folder.
    pub fn publish_in(&mut self, folder: &str, file: &str, text: &str) -> Result<()> {
        let name = format!("{folder}{file}");
        self.once_used.insert(name.clone(), integrity(text.as_bytes()));
        self.write(&name, text)
    }

    /// Renames each whole path in our own code. `up` is the way from its folder to the site's.
    pub fn with_published_names(&self, code: &str, up: &str) -> String {
        let ends_path = |letter: char| !letter.is_alphanumeric() && !"/._-".contains(letter);
        let rename = |piece: &str| {
            let (path, end) = piece.split_at(piece.trim_end_matches(ends_path).len());
            self.names.get(path).map_or(piece.into(), |name| format!("{up}{name}{end}"))
        };
        code.split_inclusive(ends_path).map(rename).collect()
    }

    /// The declarations that tell the service worker what to cache, given each page and its folder.
    pub fn file_list(&self, pages: &[(String, String)]) -> String {
        let pages =
            pages.iter().map(|(folder, html)| (format!("./{folder}"), integrity(html.as_bytes())));
        let lists =
            [("FILES", &self.cached), ("ONCE_USED", &self.once_used), ("PAGES", &pages.collect())];
        let homes = LANGUAGES.iter().map(|language| Place { language, topic: Topic::FIRST });
        let homes = Vec::from_iter(homes.map(|home| format!("./{}", home.folder())));
        let lists = lists.map(|(name, list)| format!("const {name} = {:#};\n", json!(list)));
        format!("{}const HOMES = {};\n", lists.concat(), json!(homes))
    }

    /// Writes a file under its own name, without adding it to the service worker's list.
    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) -> Result<()> {
        let path = self.folder.join(name);
        fs::create_dir_all(path.parent().unwrap_or(&self.folder))?;
        Ok(fs::write(path, bytes)?)
    }
}
