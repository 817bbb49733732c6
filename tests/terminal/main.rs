//! The command line, the store and the adviser.

mod adviser;
mod arguments;
mod boards;
mod bots;
mod check;
mod deals;
mod edits;
mod notation;
mod play;
mod program;
mod replay;
mod simulate;
mod solve;
mod store;
mod store_processes;
mod survey;
mod train;
