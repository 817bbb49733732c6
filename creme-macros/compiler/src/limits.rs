//! The limits of a program's text. Those of its deck and table are the core's.

pub use creme_core::limits::{SYSTEMS, TURNS};

/// Brackets, prefix operators and `def`s within one another.
pub const NESTING: usize = 64;
/// Levels of the tree, where each link of `a + b + c`, `a.b.c` or `else if` is a level.
pub const DEPTH: usize = 256;
/// Expressions, statements and rules, after every `def` is expanded.
pub const NODES: usize = 100_000;
pub const COMBINATIONS: usize = 256;
/// Names of any one sort: labels, attributes, or piles with options, variables and `def`s.
pub const NAMES: usize = 16_384;
/// Names of `let`, `for` and their kin that are in scope at once.
pub const BOUND_NAMES: usize = 1024;
pub const FILES: usize = 256;
/// All the files of one game together.
pub const SOURCE_BYTES: usize = 4 << 20;
/// After so many errors the compiler stops.
pub const ERRORS: usize = 100;
