//! What one player knows of a game, and the positions that agree with it.

mod beliefs;
mod clues;
mod glance;
mod inference;
mod memory;
mod tells;
mod worlds;

pub(crate) use memory::{Attention, Memory};
pub(crate) use worlds::Worlds;
