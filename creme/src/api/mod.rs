//! The typed interface that authors use from Rust.

mod card;
mod game;
pub(crate) mod generated;
pub(crate) mod handle;
mod moves;
mod refusal;
mod solver;
mod table;
pub(crate) mod variable;
mod view;

pub use card::{Card, Label};
pub use game::CardGame;
pub use handle::Handle;
pub use moves::{Answer, Move};
pub use refusal::{Error, Reason, Refusal};
pub use solver::{Solver, Verdict};
pub use table::{Status, Table};
pub use variable::Variable;
pub use view::View;

/// The game that the examples of this module play, as hidden lines of a doc test.
macro_rules! example_game {
    () => {
        "# creme::creme! {
# game Golf; option columns = 7 of (6, 7); Deck = standard; Grid = [7, 2];
# stock = Grid[0, 0]; waste = Grid[1, 0]; tableau = Grid[0..columns, 1].fan(down);
# Deck.deal ~ tableau(5, 0); Deck.deal ~ waste(1, 0); Deck.deal ~ stock(0, *); tableau.setDepth(1);
# var turned = 0; show turned;
# turn.1(tableau.isTotallyEmpty) {
# (stock, tableau).rules ~ forbid place because \"Cards go on the waste\";
# stock.rules ~ if count > 0 then { action(stock.top ~ waste; turned += 1;); }
# waste.rules ~ { forbid take; place[(rank +1) (rank -1)]; } } }"
    };
}
use example_game;
