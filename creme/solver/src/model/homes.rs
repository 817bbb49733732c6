//! Foundations on which each card has one place, and which cards are dead.

use creme_engine::PileId;

use super::bitboards::{Bitboards, Rows};
use crate::analysis::{Cards, Role, members, require};

/// The order in which cards go home: chains that share no card.
#[derive(Clone)]
pub(super) struct Homes {
    /// The cards that go home before each in its chain, and after.
    pub before: Rows,
    pub after: Rows,
    /// The cards that come later in their chains than each does in its own.
    pub later: Rows,
    /// The cards that may leave home again.
    pub returning: Cards,
    all: Cards,
}

impl Default for Homes {
    fn default() -> Self {
        Self { before: [0; 64], after: [0; 64], later: [0; 64], returning: 0, all: 0 }
    }
}

impl Homes {
    pub fn new(boards: &Bitboards) -> Result<Self, String> {
        let (roles, numbering) = (&boards.roles, &boards.numbering);
        let mut homes = Self::default();
        let mut piles: Vec<PileId> = roles.piles(Role::Home).collect();
        while let Some(&first) = piles.first() {
            let masks = roles.masks(first);
            let alike: Vec<PileId> =
                piles.extract_if(.., |&mut pile| roles.masks(pile) == masks).collect();
            homes.add_chains(boards, &alike).ok_or("a card has more than one place at home")?;
            let column = roles.piles(Role::Column).next().map(|pile| roles.masks(pile));
            let together = numbering.rows(|card| {
                column.map_or(0, |column| column.lifts_with[card] & masks.lands_with[card])
            });
            let built = (0..numbering.cards.len())
                .flat_map(|under| members(boards.children[under]).map(move |card| (card, under)));
            let goes_as_run = |(card, under): (usize, usize)| together[under] >> card & 1 != 0;
            require(!built.chain(boards.dealt_pairs()).any(goes_as_run), || {
                "a run can go home in one move".into()
            })?;
            // A run that goes from one home to another only renames the two.
            let comes_back = |card: usize| {
                column.map_or(0, |column| column.lands_with[card]) & masks.on_top[card] != 0
            };
            require(masks.most_lifted <= 1 || !(0..masks.on_top.len()).any(comes_back), || {
                "a run can come back from home in one move".into()
            })?;
        }
        require(homes.all == numbering.all(), || "a card has no place at home".into())?;
        let mut from_step = [0; 65];
        members(homes.all)
            .for_each(|card| from_step[homes.before[card].count_ones() as usize] |= 1 << card);
        (0..64).rev().for_each(|step| from_step[step] |= from_step[step + 1]);
        homes.later = homes.before.map(|before| from_step[before.count_ones() as usize + 1]);
        Ok(homes)
    }

    /// Follows each chain of some like piles from its first card.
    fn add_chains(&mut self, boards: &Bitboards, piles: &[PileId]) -> Option<()> {
        let (numbering, masks) = (&boards.numbering, boards.roles.masks(piles[0]));
        let bottoms = piles.iter().fold(0, |set, &pile| {
            set | numbering.of(boards.start.cards(pile).get(..1).unwrap_or_default())
        });
        let (fit_empty, returns) = (numbering.set(masks.on_empty), masks.most_lifted > 0);
        if (bottoms | fit_empty).count_ones() as usize > piles.len()
            || returns && bottoms & !fit_empty != 0
        {
            return None;
        }
        for first in members(bottoms | fit_empty) {
            let (mut chain, mut next): (Cards, Cards) = (0, 1 << first);
            while next != 0 {
                if !next.is_power_of_two() || next & (self.all | chain) != 0 {
                    return None;
                }
                let card = next.trailing_zeros() as usize;
                self.before[card] = chain;
                chain |= next;
                next = numbering.set(masks.on_top[numbering.cards[card].index()]) & !(1 << first);
            }
            members(chain)
                .for_each(|card| self.after[card] = chain & !self.before[card] & !(1 << card));
            self.all |= chain;
            self.returning |= if returns { chain } else { 0 };
        }
        let in_order = |&pile: &PileId| {
            let cards = boards.start.cards(pile);
            (0..cards.len()).all(|height| {
                self.before[numbering.of(&cards[height..=height]).trailing_zeros() as usize]
                    == numbering.of(&cards[..height])
            })
        };
        piles.iter().all(in_order).then_some(())
    }

    /// The last card of each chain.
    pub fn ends(&self) -> Cards {
        those(self.all, |card| self.after[card] == 0)
    }
}

/// What follows from which cards are home.
#[derive(Clone, Copy, Default)]
pub(super) struct Prospect {
    home: Cards,
    /// The cards that can go home.
    pub next: Cards,
    /// Those of them that should at once.
    pub safe: Cards,
    /// The cards at home that may yet be needed, and those of them that are on top.
    pub useful: Cards,
    pub returnable: Cards,
}

/// Remembers recent prospects, since few moves change them.
pub(super) struct Prospects(Box<[Prospect; Self::SIZE]>);

impl Prospects {
    const SIZE: usize = 256;

    pub fn new() -> Self {
        Self(Box::new([Prospect { home: Cards::MAX, ..Prospect::default() }; Self::SIZE]))
    }

    #[inline(always)]
    pub fn of(&mut self, boards: &Bitboards, home: Cards) -> Prospect {
        let known = &mut self.0
            [(home.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - Self::SIZE.ilog2())) as usize];
        if known.home != home {
            *known = prospect(boards, home);
        }
        *known
    }
}

fn those(cards: Cards, holds: impl Fn(usize) -> bool) -> Cards {
    members(cards).fold(0, |set, card| set | Cards::from(holds(card)) << card)
}

#[inline(never)]
fn prospect(boards: &Bitboards, home: Cards) -> Prospect {
    let homes = &boards.homes;
    let next = those(homes.all & !home, |card| homes.before[card] & !home == 0);
    let dead = if boards.safe_home.is_ok() { dead(boards, home, next) } else { 0 };
    let useful = home & homes.returning & !dead;
    Prospect {
        home,
        next,
        safe: next & dead,
        useful,
        returnable: those(useful, |card| homes.after[card] & home == 0),
    }
}

/// A card is dead if it is home or can go home, and all that could lie on it are dead. Then a
/// win needs it nowhere else: whatever would be built on it can go home instead.
fn dead(boards: &Bitboards, home: Cards, next: Cards) -> Cards {
    let homes = &boards.homes;
    // A card that carries others needs its targets even when it could go home itself.
    let harmless = if boards.has_carriers() { home } else { home | next };
    let (fixed, mut dead) = (home & !homes.returning, home | next);
    loop {
        let still_dead = |card: usize| {
            boards.children[card] & !(dead & harmless) == 0 && homes.before[card] & !dead == 0
        };
        let left = fixed | those(dead & !fixed, still_dead);
        if left == dead {
            return dead;
        }
        dead = left;
    }
}
