//! The relays that live games may use, which are fixed when the site is built.

use crate::Fallible;

/// Reads a comma-separated list. Its addresses go into HTML and a security policy unescaped.
pub fn read(list: &str) -> Fallible<Vec<&str>> {
    let mut relays = Vec::new();
    for address in list.split(',').map(str::trim).filter(|address| !address.is_empty()) {
        if !is_relay(address) {
            let wanted = "addresses like wss://relay.example.org or ws://127.0.0.1:8081";
            return Err(format!("RELAYS must list {wanted}, but has {address}").into());
        }
        if !relays.contains(&address) {
            relays.push(address);
        }
    }
    Ok(relays)
}

fn is_relay(address: &str) -> bool {
    let Some(rest) = address.strip_prefix("wss://").or(address.strip_prefix("ws://")) else {
        return false;
    };
    let (authority, path) = rest.split_once('/').unwrap_or((rest, ""));
    let (host, port) = authority.split_once(':').unwrap_or((authority, "0"));
    host.split('.').all(|label| !label.is_empty() && is_plain(label, "-"))
        && is_plain(port, "")
        && port.parse::<u16>().is_ok()
        && is_plain(path, "-._~/")
}

fn is_plain(text: &str, also: &str) -> bool {
    text.chars().all(|character| character.is_ascii_alphanumeric() || also.contains(character))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spaces_gaps_and_repeats_are_overlooked() {
        let list = " wss://a.example/nostr, ws://127.0.0.1:8081,,wss://a.example/nostr ";
        assert_eq!(read(list).unwrap(), ["wss://a.example/nostr", "ws://127.0.0.1:8081"]);
        assert!(read("").unwrap().is_empty());
    }

    #[test]
    fn what_would_break_or_widen_the_policy_is_refused() {
        for list in [
            "a.example",
            "https://a.example",
            "wss://",
            "wss://*.example",
            "wss://a.example wss://b.example",
            "wss://a.example;script-src",
            "wss://a.example/\">",
            "wss://a.example:port",
            "wss://a.example:70000",
        ] {
            assert!(read(list).is_err(), "{list}");
        }
    }
}
