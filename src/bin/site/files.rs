//! Publishes files under names made from their bytes, so that no address ever has two contents.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use base64::prelude::*;
use sha2::{Digest, Sha256};

use crate::Fallible;

pub struct Site {
    folder: PathBuf,
    /// What Trunk built, by path, until it is published.
    built: BTreeMap<String, Vec<u8>>,
    published: Vec<Published>,
    /// Published files that the service worker doesn't fetch until a page has.
    once_used: Vec<String>,
}

struct Published {
    source: String,
    name: String,
    integrity: String,
}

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
        Ok(Site { folder, built, published: Vec::new(), once_used: Vec::new() })
    }

    pub fn remove(&mut self, path: &str) -> Fallible<Vec<u8>> {
        Ok(self.built.remove(path).ok_or(format!("Trunk built no {path}"))?)
    }

    pub fn remove_text(&mut self, path: &str) -> Fallible<String> {
        Ok(String::from_utf8(self.remove(path)?)?)
    }

    /// Publishes every built file whose path starts with `prefix`.
    pub fn publish_all(&mut self, prefix: &str) -> Fallible<()> {
        let paths = self.built.keys().filter(|path| path.starts_with(prefix));
        for path in paths.cloned().collect::<Vec<_>>() {
            let bytes = self.remove(&path)?;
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
        self.publish(path, self.with_published_names(text).as_bytes())
    }

    /// Publishes a text that keeps its address from one release to the next.
    pub fn publish_unhashed(&mut self, name: &str, text: &str) -> Fallible<()> {
        let text = self.with_published_names(text);
        let integrity = integrity(text.as_bytes());
        self.published.push(Published { source: name.into(), name: name.into(), integrity });
        self.write(name, &text)
    }

    /// Keeps the published files whose paths start with `prefix` out of the first download.
    pub fn cache_once_used(&mut self, prefix: &str) {
        let files = self.published.iter().filter(|file| file.source.starts_with(prefix));
        self.once_used.extend(files.map(|file| file.name.clone()));
    }

    pub fn with_published_names(&self, text: &str) -> String {
        self.published.iter().fold(text.into(), |text, file| text.replace(&file.source, &file.name))
    }

    /// A name for the page and everything that is cached with it.
    pub fn release(&self, page: &str) -> String {
        short_hash(self.file_list(page).as_bytes())
    }

    /// The declarations that tell the service worker what to cache.
    pub fn file_list(&self, page: &str) -> String {
        let mut files = format!("  \"./\": \"{}\",\n", integrity(page.as_bytes()));
        let mut once_used = String::new();
        for file in &self.published {
            let list =
                if self.once_used.contains(&file.name) { &mut once_used } else { &mut files };
            *list += &format!("  \"{}\": \"{}\",\n", file.name, file.integrity);
        }
        format!("const FILES = {{\n{files}}};\nconst ONCE_USED = {{\n{once_used}}};\n")
    }

    /// Writes a file under its own name, without adding it to the service worker's list.
    pub fn write(&self, name: &str, text: &str) -> Fallible<()> {
        Ok(fs::write(self.folder.join(name), text)?)
    }

    pub fn publish(&mut self, path: &str, bytes: &[u8]) -> Fallible<String> {
        let name = self.write_hashed(path, bytes)?;
        self.published.push(Published {
            source: path.into(),
            name: name.clone(),
            integrity: integrity(bytes),
        });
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
