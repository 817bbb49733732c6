//! Reads the lowered rules, to check each shortcut's preconditions. Whatever it does not
//! recognise turns a shortcut off.

// A new operation or command must not compile until each analysis has been taught it.
#![deny(clippy::wildcard_enum_match_arm)]

mod caps;
#[expect(clippy::wildcard_enum_match_arm, reason = "it keeps whatever it does not know")]
mod essence;
mod faults;
mod frozen;
#[expect(clippy::wildcard_enum_match_arm, reason = "it only orders the search")]
mod gap;
#[expect(clippy::wildcard_enum_match_arm, reason = "it knows a few forms, and refuses the rest")]
pub(super) mod goal;
#[expect(clippy::wildcard_enum_match_arm, reason = "it only orders the search")]
mod heuristic;
pub(super) mod likeness;
mod matches;
#[expect(clippy::wildcard_enum_match_arm, reason = "no proof rests on it")]
mod narrowing;
mod overview;
mod pile_masks;
mod roles;
mod size;
mod stock;
mod stuck;
mod swap;
#[expect(clippy::wildcard_enum_match_arm, reason = "it knows a few forms, and refuses the rest")]
mod trend;
mod upkeep;
mod usage;

pub(super) use creme_engine::members;
pub(super) use essence::essence;
pub(super) use faults::Faults;
pub(super) use frozen::Frozen;
pub(super) use gap::{Gap, MOST_UNROLLED, shortfall};
pub(super) use goal::Goal;
pub(super) use heuristic::{Heuristic, Kind, Seam};
pub(super) use overview::{Overview, Stock};
pub(super) use pile_masks::{passes, uses};
pub(super) use roles::{Role, Roles};
pub(super) use stock::{Draws, SingleDraws};
pub(super) use stuck::Stuck;
pub(super) use swap::Swap;
pub(super) use trend::Trend;
pub(super) use upkeep::Upkeep;
pub(super) use usage::{BOTTOM, Need, Usage};

/// A set of cards, in a deck of at most [`MOST_BITBOARD_CARDS`].
pub(super) type Cards = u64;

/// Bitboards hold a set of cards in one word, and keep its top six bits for a counter.
pub(super) const MOST_BITBOARD_CARDS: usize = 58;
/// The bits of such a word that are cards.
pub(super) const CARDS: Cards = (1 << MOST_BITBOARD_CARDS) - 1;

/// `Ok`, or else why a precondition fails.
pub(super) fn require(holds: bool, why: impl FnOnce() -> String) -> Result<(), String> {
    if holds { Ok(()) } else { Err(why()) }
}

/// The name that a pile shares with its group.
pub(super) fn group_name(rules: &creme_engine::Rules, pile: creme_engine::PileId) -> &str {
    let pile = rules.pile(pile);
    pile.group.map_or(&pile.name, |group| &rules.groups[usize::from(group)].name)
}
