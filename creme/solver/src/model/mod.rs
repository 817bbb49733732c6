//! A game as the search sees it: positions are keys of a fixed width.
//!
//! [`General`] plays any game through the engine. The others play rules that [`Bitboards`] has
//! found to fit bitboards, with sets of cards as machine words.

mod bitboards;
mod chain;
mod columns;
mod general;
mod homes;
mod packing;
mod preconditions;
mod slots;
mod successors;
mod trail;
mod waiting;

use std::task::Poll;

use creme_engine::{Move, Refusal};

use super::analysis::Cards;
use super::key_set::{KeySet, hash};
pub(super) use bitboards::Bitboards;
pub(super) use chain::Chain;
pub(super) use columns::Columns;
pub(super) use general::General;
pub(super) use slots::Slots;
pub(super) use successors::Moves;

/// Stages beyond so many share a number.
pub(super) const STAGES: u32 = 1024;

/// What a new position is worth.
#[derive(Clone, Copy)]
pub(super) enum Rating {
    Won,
    Open {
        /// Lower is more promising.
        cost: u16,
        /// Positions of different stages, such as before and after a redeal, are not compared.
        stage: Option<u16>,
    },
}

impl Rating {
    #[inline]
    fn cost(cost: i32) -> Self {
        Self::Open { cost: cost.clamp(0, u16::MAX.into()) as u16, stage: None }
    }

    /// Each set of cards still as dealt is a stage, so that every way of digging gets its turn.
    #[inline]
    fn staged(cost: i32, dealt: Cards) -> Self {
        let stage = (hash(&[dealt]) % u64::from(STAGES)) as u16;
        Self::Open { cost: cost.clamp(0, u16::MAX.into()) as u16, stage: Some(stage) }
    }
}

/// The keys from a first position to a won one.
pub(super) struct Path<'a> {
    pub keys: &'a KeySet,
    pub numbers: &'a [u32],
    pub width: usize,
}

impl<'a> Path<'a> {
    pub fn len(&self) -> usize {
        self.numbers.len()
    }

    pub fn key(&self, index: usize) -> &'a [u64] {
        self.keys.key(self.numbers[index], self.width)
    }
}

/// The defaults are those of bitboards, which expand a position whole, in one step.
pub(super) trait Model: Send {
    /// Whether it asks the engine, so that any child may be slow to find or to rate.
    const RUNS_RULES: bool = false;
    /// Whether its wins may have long detours, as nothing that knows the game well guides it.
    const MAY_WANDER: bool = Self::RUNS_RULES;

    /// The words in a key.
    fn width(&self) -> usize;
    /// Appends the keys that the search starts from, or the first few.
    fn first(&mut self, keys: &mut Vec<u64>);
    /// Appends the keys that one move leads to, or the first few.
    fn expand(&mut self, key: &[u64], children: &mut Vec<u64>);
    /// Whether it has appended only some of those.
    fn has_more(&self) -> bool {
        false
    }
    /// Appends a few more of them.
    fn go_on(&mut self, _children: &mut Vec<u64>) {}
    /// Rates one of the keys last appended.
    fn rate(&mut self, index: usize, key: &[u64]) -> Rating;
    /// Does some of the work of finding the real moves along a path.
    fn retrace(&mut self, path: &Path) -> Poll<Option<Vec<Move>>>;
    /// The steps that it has taken since it was last asked, beyond one for each expansion.
    fn bill(&mut self) -> u64 {
        0
    }
    /// Whether it has left no move out, so that running out of positions is a proof.
    fn is_complete(&self) -> bool {
        true
    }
    /// Whether it has met something that only [`General`] can play.
    fn is_unfit(&self) -> bool {
        false
    }
    /// The memory that it has gathered.
    fn bytes(&self) -> usize {
        0
    }
    /// [`KeySet::grow_a_little`], for sets of its own.
    fn grow_a_little(&mut self) -> Option<u64> {
        None
    }
    /// The first move that it saw rolled back.
    fn rolled_back(&self) -> Option<&Refusal> {
        None
    }
}
