//! Which pages there are, and where. English is at the root, and the other languages in folders.

use tic_tac_toe::named::Named;
use tic_tac_toe::rules::Game;
use tic_tac_toe::strings::{LANGUAGES, Language};

#[derive(Clone, Copy, PartialEq)]
pub enum Topic {
    Game(Game),
    Lab,
}

#[derive(Clone, Copy)]
pub struct Place {
    pub language: &'static Language,
    pub topic: Topic,
}

impl Topic {
    pub const FIRST: Topic = Topic::Game(Game::Classic);

    pub fn all() -> impl Iterator<Item = Topic> {
        Game::all().map(Topic::Game).chain([Topic::Lab])
    }

    pub fn name(self) -> &'static str {
        if let Topic::Game(game) = self { game.name() } else { "lab" }
    }

    fn folder(self) -> &'static str {
        if let Topic::Game(game) = self { game.page() } else { "lab/" }
    }
}

impl Place {
    pub fn folder(self) -> String {
        let is_english = self.language.code == LANGUAGES[0].code;
        let own = if is_english { String::new() } else { format!("{}/", self.language.code) };
        own + self.topic.folder()
    }

    /// The way to the site's folder, as the start of a path.
    pub fn way_up(self) -> String {
        way_out_of(&self.folder())
    }

    /// Likewise to the language's.
    pub fn way_home(self) -> String {
        way_out_of(self.topic.folder())
    }
}

fn way_out_of(folder: &str) -> String {
    "../".repeat(folder.matches('/').count())
}

/// A way as an address, which can't be empty.
pub fn address(way: &str) -> &str {
    if way.is_empty() { "./" } else { way }
}
