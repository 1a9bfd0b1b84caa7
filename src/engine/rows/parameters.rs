//! Every number that the search can be tuned by. `docs/rows.md` says how to test a change.
//!
//! A score of 200 makes the odds of winning e times better, and a promise of 256 those of a move's
//! being the best.

/// Depths count in fractions of a ply.
pub const PLY: i32 = 16;
pub const DEEPEST: i32 = 60;
/// The transposition table's, and as many estimates, at 16 bytes each.
pub const MOST_ENTRIES: usize = 1 << 18;
/// About one node in so many has its moves listed, which takes 64 bytes.
pub const NODES_PER_BRANCHING: usize = 4;
pub const SUREST_ESTIMATE: i32 = 4000;

/// At the root, and at any other node.
pub const MOST_CHOICES: usize = 48;
pub const MOST_MOVES: usize = 28;
/// A move whose promise is this far below another's is never tried, unless there is a threat.
pub const HOPELESS_GAP: i32 = 2048;

/// The aspiration window's first width on either side, past this depth.
pub const ASPIRATION_MARGIN: i32 = 40;
pub const ASPIRATION_DEPTH: i32 = 3;

/// Reverse futility pruning: how far a score is taken to fall with each ply that is left.
pub const REVERSE_FUTILITY_MARGIN: i32 = 90;
/// Razoring: how far it is taken to rise, below this depth.
pub const RAZORING_MARGIN: i32 = 130;
pub const RAZORING_DEPTH: i32 = 3 * PLY;

/// Null move pruning: from this depth, and this much less deeply than three quarters of it.
pub const NULL_MOVE_DEPTH: i32 = 3 * PLY;
pub const NULL_MOVE_REDUCTION: i32 = 4 * PLY;

/// Internal iterative reduction: from this depth, where the table has no move.
pub const ITERATIVE_DEPTH: i32 = 4 * PLY;
pub const ITERATIVE_REDUCTION: i32 = PLY;

/// For a block of an open three. The block of a four costs no depth at all.
pub const BLOCK_EXTENSION: i32 = PLY / 2;

/// Late move pruning: so many moves are tried beyond the square of the depth, in a null window and
/// in a principal variation.
pub const LATE_MOVES: usize = 3;
pub const LATE_PV_MOVES: usize = 7;
/// Nor is a move tried whose promise is further below the best than this, and so much for each ply.
pub const POLICY_GAP: i32 = 300;
pub const POLICY_GAP_PER_PLY: i32 = 220;

/// Late move reduction: this, times the logarithms of a move's rank and of the depth.
pub const LATE_MOVE_REDUCTION: f32 = 11.0;
/// Less in a principal variation, but more once a move there has raised alpha.
pub const PV_EXTENSION: i32 = PLY / 2;
pub const RAISED_ALPHA_REDUCTION: i32 = PLY;
/// It is divided by this at the root.
pub const ROOT_REDUCTION_DIVISOR: i32 = 2;

/// The history heuristic: the most that one cutoff adds, the most in all, and what that is divided
/// by before it is added to a promise.
pub const HISTORY_BONUS: i32 = 200;
pub const HISTORY_LIMIT: i32 = 512;
pub const HISTORY_DIVISOR: i32 = 2;

/// The quiescence search looks for a victory by continuous fours (VCF), of at most so many.
pub const LONGEST_VCF: u8 = 16;
