use strum::{IntoStaticStr, VariantArray};

use super::Layout;
use crate::named::serde_by_name;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Game {
    Classic,
    Misere,
    Vanishing,
    Morris,
    Ultimate,
    Four,
    Five,
    Gomoku,
}

/// What thinks for the computer and the coach.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Engine {
    /// Knows the value of every position, and runs in the page.
    Solver,
    /// Estimates positions of small boards within a large one, and runs in the worker.
    TreeSearch,
    /// Searches for lines on an open board, and runs in a worker of its own.
    Rows,
}

/// All that sets a game apart, but for its moves. Its name in a link is its variant's.
struct Description {
    page: &'static str,
    layout: Layout,
    move_limit: usize,
    engine: Engine,
    is_exact: bool,
    is_known_draw: bool,
}

impl Game {
    fn description(self) -> Description {
        let small = Description {
            page: "",
            layout: Layout::Cells,
            move_limit: 9,
            engine: Engine::Solver,
            is_exact: true,
            is_known_draw: true,
        };
        let open = |page, side: u8, line| Description {
            page,
            layout: Layout::Open { side, line },
            move_limit: usize::from(side).pow(2),
            engine: Engine::Rows,
            is_exact: false,
            is_known_draw: false,
        };
        match self {
            Game::Classic => small,
            Game::Misere => Description { page: "misere/", ..small },
            Game::Vanishing => {
                Description { page: "vanishing/", move_limit: 100, is_known_draw: false, ..small }
            }
            Game::Morris => {
                Description { page: "morris/", layout: Layout::Tracks, move_limit: 100, ..small }
            }
            Game::Ultimate => Description {
                page: "ultimate/",
                layout: Layout::Nested,
                move_limit: 81,
                engine: Engine::TreeSearch,
                is_exact: false,
                is_known_draw: false,
            },
            Game::Four => {
                Description { is_exact: true, is_known_draw: true, ..open("four-in-a-row/", 5, 4) }
            }
            Game::Five => open("five-in-a-row/", 9, 5),
            Game::Gomoku => open("gomoku/", 15, 5),
        }
    }

    /// The folder of its page, within a language's.
    pub fn page(self) -> &'static str {
        self.description().page
    }

    pub fn layout(self) -> Layout {
        self.description().layout
    }

    /// A round that nobody has won after this many moves is drawn.
    pub fn move_limit(self) -> usize {
        self.description().move_limit
    }

    pub fn engine(self) -> Engine {
        self.description().engine
    }

    /// Whether the page knows every position's value, and so needs no worker and never guesses.
    pub fn is_solved(self) -> bool {
        self.engine() == Engine::Solver
    }

    /// Whether the coach proves every move's value, in the page or in the worker.
    pub fn is_exact(self) -> bool {
        self.description().is_exact
    }

    /// Whether moving first is worth so much that a round can begin with a level opening instead.
    pub fn has_fair_start(self) -> bool {
        self.layout().line_length() == 5
    }

    /// Whether best play by both sides is known to draw.
    pub fn is_known_draw(self) -> bool {
        self.description().is_known_draw
    }
}

serde_by_name!(Game);
