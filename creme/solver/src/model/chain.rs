//! Games in which cards go straight to one pile. A key is the cards that have gone, and the kind
//! of card on top.

use std::task::Poll;

use creme_engine::Move;

use super::bitboards::{Bitboards, Rows};
use super::trail::{self, Place, Trail};
use super::{Model, Path, Rating};
use crate::analysis::{Cards, MOST_BITBOARD_CARDS, Role, members};
use crate::weights::chain::*;

/// The kind of top that an empty pile has.
const NO_TOP: usize = 63;

pub(crate) struct Chain {
    boards: Bitboards,
    /// The cards that each kind of top accepts.
    accepts: Rows,
    /// For each card, the first that accepts the same.
    kinds: [u8; 64],
    first_top: usize,
    /// What a reserve costs when each card is its top.
    burdens: [i32; 64],
    /// For each kind of top, the groups that it could be followed by.
    groups: Vec<Vec<Group>>,
}

/// Cards that must go home, and all the cards that accept one of them. Each of the first needs
/// one of the second for itself, so when none is to spare, none may be wasted.
#[derive(Clone, Copy, PartialEq)]
struct Group {
    cards: Cards,
    supports: Cards,
}

/// Larger groups are seldom short of support.
const MOST_GROUPS: usize = 64;

/// The groups of like cards, and then ever larger unions of those that share a support.
fn groups(boards: &Bitboards, accepts: &Rows) -> Vec<Group> {
    let all = boards.numbering.all();
    let needy = boards.goal & boards.in_reserves;
    let supports_of =
        |card: usize| members(all).fold(0, |set, top| set | (accepts[top] >> card & 1) << top);
    let mut groups: Vec<Group> = Vec::new();
    for card in members(needy) {
        let supports = supports_of(card);
        match groups.iter_mut().find(|group| group.supports == supports) {
            Some(group) => group.cards |= 1 << card,
            None => groups.push(Group { cards: 1 << card, supports }),
        }
    }
    let (smallest, mut next) = (groups.len(), 0);
    while next < groups.len() && groups.len() < MOST_GROUPS {
        for other in 0..smallest {
            let (group, other) = (groups[next], groups[other]);
            let union = Group {
                cards: group.cards | other.cards,
                supports: group.supports | other.supports,
            };
            if group.supports & other.supports != 0 && !groups.contains(&union) {
                groups.push(union);
            }
        }
        next += 1;
    }
    groups
}

impl Chain {
    pub fn new(boards: Bitboards) -> Self {
        let sink = boards.roles.piles(Role::Home).next().unwrap_or_default();
        let (masks, numbering) = (boards.roles.masks(sink), &boards.numbering);
        let mut accepts = numbering.rows(|card| masks.on_top[card]);
        accepts[NO_TOP] = numbering.set(masks.on_empty);
        let kinds =
            accepts.map(|row| accepts.iter().take_while(|&&other| other != row).count() as u8);
        let first_top = members(boards.at_home).last().unwrap_or(NO_TOP);
        let (mut burdens, mut height) = ([0; 64], 0);
        for card in members(boards.in_reserves & boards.goal) {
            height = if boards.stacked >> card & 1 == 0 { 1 } else { height + 1 };
            burdens[card] = CARD_LEFT * height + height * height;
        }
        let all_groups =
            if boards.enough_support.is_ok() { groups(&boards, &accepts) } else { Vec::new() };
        let served = |top: usize| {
            all_groups.iter().copied().filter(|group| group.cards & accepts[top] != 0).collect()
        };
        Self {
            groups: (0..accepts.len()).map(served).collect(),
            boards,
            accepts,
            kinds,
            first_top,
            burdens,
        }
    }

    #[inline(always)]
    fn key(&self, gone: Cards, top: usize) -> [u64; 1] {
        [gone | u64::from(self.kinds[top]) << MOST_BITBOARD_CARDS]
    }

    #[inline(always)]
    fn tops(&self, gone: Cards) -> Cards {
        let left = self.boards.in_reserves & !gone;
        left & !((left & self.boards.stacked) >> 1)
    }

    #[inline(always)]
    fn follow(&self, key: Option<&[u64]>, trail: &mut impl Trail) {
        let Some(&[key]) = key else {
            return trail.arrive(&self.key(self.boards.at_home, self.first_top));
        };
        let (gone, top) =
            (key & self.boards.numbering.all(), (key >> MOST_BITBOARD_CARDS) as usize);
        let stock = self.boards.in_stock & !gone;
        let mut playable = self.tops(gone) & self.accepts[top] | stock & stock.wrapping_neg();
        for group in &self.groups[top] {
            let (needy, spare) =
                ((group.cards & !gone).count_ones(), (group.supports & !gone).count_ones());
            playable &= if needy <= spare {
                Cards::MAX
            } else if needy == spare + 1 {
                group.cards
            } else {
                0
            };
        }
        for card in members(playable) {
            trail.step(card, Place::Home);
            trail.arrive(&self.key(gone | 1 << card, card));
        }
    }
}

impl Model for Chain {
    #[inline(always)]
    fn width(&self) -> usize {
        1
    }

    fn first(&mut self, keys: &mut Vec<u64>) {
        self.follow(None, keys);
    }

    #[inline]
    fn expand(&mut self, key: &[u64], children: &mut Vec<u64>) {
        self.follow(Some(key), children);
    }

    #[inline]
    fn rate(&mut self, _: usize, key: &[u64]) -> Rating {
        if self.boards.goal & !key[0] == 0 {
            return Rating::Won;
        }
        let drawn = (key[0] & self.boards.in_stock).count_ones() as i32;
        Rating::cost(
            members(self.tops(key[0])).map(|top| self.burdens[top]).sum::<i32>()
                + CARD_DRAWN * drawn,
        )
    }

    fn retrace(&mut self, path: &Path) -> Poll<Option<Vec<Move>>> {
        let steps = trail::retrace(path, |key, tracker| self.follow(key, tracker));
        Poll::Ready(trail::spell_out(&self.boards, &steps))
    }
}
