//! Publishes files under names made from their bytes, so that no address ever has two contents.

use std::collections::BTreeMap;
use std::fs;
use std::mem::take;
use std::path::{Path, PathBuf};

use base64::prelude::*;
use serde_json::json;
use sha2::{Digest, Sha256};

use crate::Fallible;

pub struct Site {
    folder: PathBuf,
    /// What Trunk built, by path, until it is published.
    built: BTreeMap<String, Vec<u8>>,
    /// Each published file's path, and the name that it was given.
    names: Vec<(String, String)>,
    cached: Hashes,
    /// Published files that the service worker doesn't fetch until a page has.
    once_used: Hashes,
}

/// Files' hashes, by their published names.
type Hashes = BTreeMap<String, String>;

/// A hash as subresource integrity and a content security policy write it.
pub fn integrity(bytes: &[u8]) -> String {
    format!("sha256-{}", BASE64_STANDARD.encode(Sha256::digest(bytes)))
}

fn short_hash(bytes: &[u8]) -> String {
    format!("{:x}", Sha256::digest(bytes))[..12].into()
}

impl Site {
    /// Reads everything in `folder` and leaves it empty.
    pub fn take(folder: PathBuf) -> Fallible<Site> {
        let mut built = BTreeMap::new();
        take_folder(&folder, "", &mut built)?;
        Ok(Site {
            folder,
            built,
            names: Vec::new(),
            cached: Hashes::new(),
            once_used: Hashes::new(),
        })
    }

    pub fn remove(&mut self, path: &str) -> Fallible<Vec<u8>> {
        Ok(self.built.remove(path).ok_or(format!("Trunk built no {path}"))?)
    }

    pub fn remove_text(&mut self, path: &str) -> Fallible<String> {
        Ok(String::from_utf8(self.remove(path)?)?)
    }

    /// Takes out every built file whose path starts with `prefix`.
    pub fn remove_all(&mut self, prefix: &str) -> BTreeMap<String, Vec<u8>> {
        split_off(&mut self.built, prefix)
    }

    pub fn publish_all(&mut self, prefix: &str) -> Fallible<()> {
        for (path, bytes) in self.remove_all(prefix) {
            self.publish(&path, &bytes)?;
        }
        Ok(())
    }

    /// Publishes a built file that players never load, and returns its name.
    pub fn publish_uncached(&mut self, path: &str) -> Fallible<String> {
        let bytes = self.remove(path)?;
        self.write_hashed(path, &bytes)
    }

    /// Publishes a text that may name files published before it, and returns its name.
    pub fn publish_text(&mut self, path: &str, text: &str) -> Fallible<String> {
        self.publish(path, self.with_published_names(text, "").as_bytes())
    }

    /// Publishes a text that keeps its address, because an installed app looks for it there.
    pub fn publish_unhashed(&mut self, name: &str, text: &str) -> Fallible<()> {
        self.once_used.insert(name.into(), integrity(text.as_bytes()));
        self.write(name, text)
    }

    /// Keeps the published files whose names start with `prefix` out of the first download.
    pub fn cache_once_used(&mut self, prefix: &str) {
        self.once_used.extend(split_off(&mut self.cached, prefix));
    }

    /// `up` is the way from the text's own folder to the site's.
    pub fn with_published_names(&self, text: &str, up: &str) -> String {
        let renamed = |text: String, (path, name): &(String, String)| {
            text.replace(path, &format!("{up}{name}"))
        };
        self.names.iter().fold(text.into(), renamed)
    }

    /// A name for the pages, each with its folder, and everything that is cached with them.
    pub fn release(&self, pages: &[(String, String)]) -> String {
        short_hash(self.file_list(pages).as_bytes())
    }

    /// The declarations that tell the service worker what to cache.
    pub fn file_list(&self, pages: &[(String, String)]) -> String {
        let pages =
            pages.iter().map(|(folder, html)| (format!("./{folder}"), integrity(html.as_bytes())));
        let lists =
            [("FILES", &self.cached), ("ONCE_USED", &self.once_used), ("PAGES", &pages.collect())];
        lists.map(|(name, list)| format!("const {name} = {:#};\n", json!(list))).concat()
    }

    /// Writes a file under its own name, without adding it to the service worker's list.
    pub fn write(&self, name: &str, text: &str) -> Fallible<()> {
        let path = self.folder.join(name);
        fs::create_dir_all(path.parent().unwrap_or(&self.folder))?;
        Ok(fs::write(path, text)?)
    }

    pub fn publish(&mut self, path: &str, bytes: &[u8]) -> Fallible<String> {
        let name = self.write_hashed(path, bytes)?;
        self.names.push((path.into(), name.clone()));
        self.cached.insert(name.clone(), integrity(bytes));
        Ok(name)
    }

    fn write_hashed(&self, path: &str, bytes: &[u8]) -> Fallible<String> {
        let file = path.rsplit('/').next().unwrap_or(path);
        let (stem, extension) = file.rsplit_once('.').ok_or(format!("{path} has no extension"))?;
        let name = format!("{stem}-{}.{extension}", short_hash(bytes));
        fs::write(self.folder.join(&name), bytes)?;
        Ok(name)
    }
}

fn split_off<T>(files: &mut BTreeMap<String, T>, prefix: &str) -> BTreeMap<String, T> {
    let (chosen, rest) = take(files).into_iter().partition(|(name, _)| name.starts_with(prefix));
    *files = rest;
    chosen
}

fn take_folder(folder: &Path, prefix: &str, files: &mut BTreeMap<String, Vec<u8>>) -> Fallible<()> {
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let (path, name) = (entry.path(), format!("{prefix}{}", entry.file_name().display()));
        if path.is_dir() {
            take_folder(&path, &format!("{name}/"), files)?;
            fs::remove_dir(path)?;
        } else {
            files.insert(name, fs::read(&path)?);
            fs::remove_file(path)?;
        }
    }
    Ok(())
}
