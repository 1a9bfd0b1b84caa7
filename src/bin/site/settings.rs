//! What the environment says of the site when it is built. `docs/hosting.md` lists it.

use std::env;

use anyhow::{Result, bail, ensure};
use regex_lite::Regex;

/// Nothing that could end an address in a security policy, or widen it.
const RELAY: &str = r"^wss?://[a-zA-Z\d-]+(?:\.[a-zA-Z\d-]+)*(?::(\d+))?(?:/[\w.~/-]*)?$";

pub struct Settings {
    pub relays: Vec<String>,
    /// Ends with a slash.
    pub site_url: Option<String>,
    pub repository: Option<String>,
}

impl Settings {
    pub fn read() -> Result<Settings> {
        Ok(Settings {
            relays: relays(&env::var("RELAYS").unwrap_or_default())?,
            site_url: address("SITE_URL")?.map(|url| format!("{}/", url.trim_end_matches('/'))),
            repository: address("REPOSITORY_URL")?,
        })
    }
}

fn address(name: &str) -> Result<Option<String>> {
    match env::var(name).ok().filter(|value| !value.is_empty()) {
        Some(value) if !value.starts_with("https://") && !value.starts_with("http://") => {
            bail!("{name} must start with https:// or http://, but is {value}")
        }
        value => Ok(value),
    }
}

fn relays(list: &str) -> Result<Vec<String>> {
    let (pattern, mut relays) = (Regex::new(RELAY)?, Vec::new());
    for address in list.split(',').map(str::trim).filter(|address| !address.is_empty()) {
        let port =
            pattern.captures(address).map(|parts| parts.get(1).map_or("0", |it| it.as_str()));
        ensure!(
            port.is_some_and(|port| port.parse::<u16>().is_ok()),
            "RELAYS must list addresses like wss://relay.example.org or ws://127.0.0.1:8081, \
             but has {address}"
        );
        if !relays.iter().any(|relay| relay == address) {
            relays.push(address.into());
        }
    }
    Ok(relays)
}
