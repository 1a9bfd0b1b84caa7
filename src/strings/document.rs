//! The words around the app: its title, its preview, its footer, and what is said if it can't start.

pub const TITLE: &str = "Tic Tac Toe";
pub const DESCRIPTION: &str = "Five hand-drawn games of tic-tac-toe, against a friend or the \
    computer, with a coach. Free, offline, and playable by keyboard or screen reader.";
pub const PREVIEW: &str = "A hand-drawn tic-tac-toe board on which X has won";
pub const LOADING: &str = "Opening your game…";
pub const NO_SCRIPT: &str = "This game needs JavaScript. Switch it on and reload the page.";
pub const NO_WASM: &str = "This game needs WebAssembly, which this browser lacks or has off.";
pub const NO_DOWNLOAD: &str = "The game failed to load. Check your connection and reload the page.";
pub const SLOW_DOWNLOAD: &str = "The game is slow to download. You can wait, or reload the page.";
pub const NO_START: &str = "The game could not start. Reload the page, or try another browser.";
pub const CRASHED: &str = "Something went wrong in the game. Reload the page to carry on.";
pub const FROM_FILE: &str =
    "This game can't run from a file. Open its web address, or put its folder on a web server.";
pub const RELOAD: &str = "Reload";
pub const BYLINE: &str = "Made with Rust and Leptos by";
pub const SOURCE: &str = "Source code";
pub const FEEDBACK: &str = "Feedback";
