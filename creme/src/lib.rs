//! Crème is a language for card games. Write the rules in [`creme!`], and the compiler checks
//! them. [`run`] then gives the game a window, a command line, a solver and computer opponents.
//!
//! ```no_run
//! creme::creme! {
//!     /// Clear the columns, one rank up or down.
//!     game Golf;
//!
//!     Deck = standard;
//!     Grid = [7, 2];
//!     stock   = Grid[0, 0];
//!     waste   = Grid[1, 0];
//!     tableau = Grid[0-6, 1].fan(down);
//!
//!     Deck.deal ~ tableau(5, 0);
//!     Deck.deal ~ waste(1, 0);
//!     Deck.deal ~ stock(0, *);
//!     tableau.setDepth(1);
//!
//!     turn.1(tableau.isTotallyEmpty) {
//!         (stock, tableau).rules ~ forbid place;
//!         stock.rules ~ action(stock.top ~ waste;);
//!         waste.rules ~ { forbid take; place[(rank +1) (rank -1)]; }
//!     }
//! }
//!
//! fn main() -> std::process::ExitCode {
//!     creme::run::<Golf>()
//! }
//! ```
//!
//! | To | Use |
//! | --- | --- |
//! | Write a game | [`creme!`], [`include_creme!`] |
//! | Ship it | [`run`], [`Collection`] |
//! | Test it, with no window | [`Table`], [`Move`], [`Refusal`] |
//! | Find out whether a deal can be won | [`Solver`] |
//! | Write a player that does not peek | [`View`], [`Table::imagine`] |
//! | Write a rule in Rust | [`Handle`] |
//!
//! The default feature `window` brings macroquad. Everything else works without it.

mod api;
mod launch;
mod macros;

pub use api::{
    Answer, Card, CardGame, Error, Handle, Label, Move, Reason, Refusal, Solver, Status, Table,
    Variable, Verdict, View,
};
pub use launch::{Collection, run};

/// What generated code needs. Any release may change it.
#[doc(hidden)]
pub mod __private {
    pub use creme_core::{GameData, Hook, program};
    pub use creme_macros::{block, include};

    pub use crate::api::generated::{Cache, Choice, Listed, Place, run_scenario};
    pub use crate::api::handle::{condition, effect};
    pub use crate::api::variable::{Codec, Subject, variable};
}
