//! A real Nostr relay that listens on loopback and keeps its events in memory.
//!
//! Usage: `relay PORT [EVENTS_A_MINUTE]`. The limit is for each connection.

use std::env;
use std::error::Error;
use std::net::Ipv4Addr;

use nostr_relay_builder::builder::RateLimit;
use nostr_relay_builder::{LocalRelay, RelayBuilder};

/// More than any test sends.
const EVENTS_A_MINUTE: u32 = 100_000;

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = env::args().skip(1);
    let port = arguments.next().ok_or("name a port")?.parse()?;
    let notes_per_minute = arguments.next().map_or(Ok(EVENTS_A_MINUTE), |limit| limit.parse())?;
    let settings = RelayBuilder::default()
        .addr(Ipv4Addr::LOCALHOST.into())
        .port(port)
        .rate_limit(RateLimit { notes_per_minute, ..RateLimit::default() });

    let relay = LocalRelay::new(settings);
    relay.run().await?;
    println!("The relay is at {}", relay.url().await);
    std::future::pending().await
}
