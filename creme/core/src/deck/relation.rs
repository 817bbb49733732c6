//! How a card may stand to the cards beneath it.

use std::collections::HashSet;

use super::Deck;
use crate::CardId;

/// Comparisons that must all hold, each within one system.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Relation(pub Vec<(usize, Link)>);

/// A comparison within one system.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Link {
    /// So many levels higher, and whether it goes round the corner.
    Offset(i32, bool),
    /// So many cards, the moved one among them, share a label.
    SameLabel(usize),
    /// So many cards share a level.
    SameLevel(usize),
    /// The labels differ.
    Differs,
}

impl Link {
    /// How many cards beneath it looks at.
    pub fn reach(self) -> usize {
        match self {
            Self::SameLabel(count) | Self::SameLevel(count) => count.saturating_sub(1),
            Self::Offset(..) | Self::Differs => 1,
        }
    }
}

impl Relation {
    /// How many cards beneath it looks at.
    pub fn reach(&self) -> usize {
        self.0.iter().map(|step| step.1.reach()).max().unwrap_or(0)
    }
}

impl Deck {
    /// Whether `card` may lie on `beneath`, the face-up cards under it, bottom first.
    #[inline]
    pub fn follows(&self, relation: &Relation, card: CardId, beneath: &[CardId]) -> bool {
        relation.0.iter().all(|&(system, link)| self.links(system, link, card, beneath))
    }

    /// Whether one step of a relation holds.
    #[inline]
    pub fn links(&self, system: usize, link: Link, card: CardId, beneath: &[CardId]) -> bool {
        let Some(start) = beneath.len().checked_sub(link.reach()) else { return false };
        let own = self.face(card).labels[system];
        beneath[start..].iter().all(|&other| {
            let (Some(own), Some(other)) = (own, self.face(other).labels[system]) else {
                return false;
            };
            match link {
                Link::SameLabel(_) => own == other,
                Link::Differs => own != other,
                Link::SameLevel(_) => self.is_offset(system, own, other, 0, false),
                Link::Offset(by, wrap) => self.is_offset(system, own, other, by, wrap),
            }
        })
    }

    /// Whether any two cards are so many levels apart.
    pub(crate) fn has_offset(&self, system: usize, by: i32, wrap: bool) -> bool {
        let labels = self.labels_in_use(system);
        let levels: HashSet<i64> =
            labels.iter().filter_map(|&label| self.level(label)).map(i64::from).collect();
        let round = i64::from(self.systems[system].levels);
        levels.iter().any(|level| {
            let higher = level + i64::from(by);
            levels.contains(&if wrap { (higher - 1).rem_euclid(round) + 1 } else { higher })
        })
    }

    #[inline]
    fn is_offset(&self, system: usize, own: u16, other: u16, by: i32, wrap: bool) -> bool {
        let (Some(own), Some(other)) = (self.level(own), self.level(other)) else { return false };
        let miss = i64::from(own) - i64::from(other) - i64::from(by);
        miss == 0 || wrap && miss % i64::from(self.systems[system].levels) == 0
    }
}
