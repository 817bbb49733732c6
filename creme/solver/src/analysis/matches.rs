//! A heuristic for games in which cards go on cards that match: the better the showing cards match
//! one another, the more moves the position may come to have.

use creme_engine::rules::{Known, Top};
use creme_engine::{PileId, Rules};

use super::heuristic::on;
use super::{Frozen, members};
use crate::weights::CUT_OFF;

/// For each face, the faces that can land on it or that it can land on.
pub(crate) struct Matches(Vec<u64>);

impl Matches {
    /// The matches of the first pile that accepts cards, unless all faces match, or none,
    /// or there are too many for a word.
    pub(super) fn new(rules: &Rules, frozen: &Frozen) -> Option<Self> {
        let (deck, turn_rules) = (&rules.deck, &rules.turns[rules.first_turn]);
        let gate = |pile: PileId| &turn_rules.piles[pile.index()].place;
        let open = |&pile: &PileId| !Known { pile, ..Known::default() }.stopped(rules, gate(pile));
        let pile = rules.table_piles().find(open).filter(|_| deck.faces().len() <= 64)?;
        let gate = frozen.gate(gate(pile));
        let cards = || (0..deck.faces().len()).map(|face| deck.copies(face)[0]);
        let lands = |under, card| {
            !Known { count: Some(1), ..on(pile, Top::Up(under), card) }.stopped(rules, &gate)
        };
        let row =
            |a| cards().rev().fold(0, |set, b| set << 1 | u64::from(lands(a, b) || lands(b, a)));
        let rows: Vec<u64> = cards().map(row).collect();
        let matches: usize = rows.iter().map(|row| row.count_ones() as usize).sum();
        (1..rows.len().pow(2)).contains(&matches).then_some(Self(rows))
    }

    pub fn cost(&self, tops: impl Iterator<Item = usize>) -> i32 {
        let showing = tops.fold(0u64, |set, face| set | 1 << face);
        let clashes: u32 =
            members(showing).map(|face| (showing & !self.0[face]).count_ones()).sum();
        let (mut joined, mut fresh) = (0, showing & showing.wrapping_neg());
        while fresh != 0 {
            joined |= fresh;
            fresh = members(fresh).fold(0, |set, face| set | self.0[face]) & showing & !joined;
        }
        clashes as i32 / 2
            + if joined == showing { 0 } else { CUT_OFF * showing.count_ones() as i32 }
    }
}
