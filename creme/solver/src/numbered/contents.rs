//! Numbers what piles hold. Each content is one card on another content, so moving a card is two
//! look-ups, and what follows from a pile alone is worked out once.

use std::ops::Index;
use std::sync::Arc;

use super::estimate::Share;
use super::tables::Tables;
use crate::analysis::{BOTTOM, Need};
use crate::key_set::hash;
use crate::weights::Weights;

pub(super) const NUMBER_BITS: u32 = 24;

/// A card as a pile holds it: its symbol, from 1, and perhaps [`DOWN`]. One that lies face up
/// under a face-down card counts as face down, and its symbol is higher by the number of symbols.
pub(super) type Card = u8;
pub(super) const DOWN: Card = 128;
/// In place of that, this marks a bottom card that is the top one too.
pub(super) const ALONE: Card = DOWN;
/// The symbol of a card that no rule can read again.
pub(super) const BURIED: Card = 127;

/// What one pile holds.
#[derive(Clone, Copy, Default)]
pub(super) struct Content {
    /// The symbols below 64 that it has.
    pub symbols: u64,
    /// The content without its top card.
    pub under: u32,
    /// These two are 0 if it is empty.
    pub bottom: Card,
    pub top: Card,
    pub count: u8,
    /// Bits for whether it has a card, and whether it shows one.
    fullness: u8,
    pub down: u8,
    /// The index of its pile's tables.
    pub class: u8,
    /// How many of its top cards might lift together.
    pub run: u8,
    /// The estimate's share for it, and how soon the first of its cards is needed.
    pub share: Share,
    pub soonest: u8,
    /// A hash of its class and its top two cards.
    pub pair: u16,
}

impl Content {
    #[inline(always)]
    pub fn facts(&self) -> u32 {
        u32::from_le_bytes([self.bottom, self.top, self.count, self.fullness])
    }

    #[inline(always)]
    pub fn shown(&self) -> u8 {
        self.count - self.down
    }
}

/// In an edge, this asks for the content that stands for all which the rules cannot tell from it.
const PLAIN: u32 = 1 << 8;

#[derive(Clone, Copy, Default)]
struct Edge {
    from: u32,
    /// A card, [`PLAIN`] or both. It is 0 in a free slot.
    card: u32,
    to: u32,
}

pub(super) struct Contents {
    tables: Arc<Tables>,
    pub weights: Weights,
    /// The first are the empty ones of each class.
    all: Vec<Content>,
    edges: Vec<Edge>,
    edge_count: usize,
}

impl Index<u32> for Contents {
    type Output = Content;

    #[inline(always)]
    fn index(&self, number: u32) -> &Content {
        &self.all[number as usize]
    }
}

impl Contents {
    pub fn new(tables: Arc<Tables>, weights: Weights) -> Self {
        let empty = |class| Content { class, soonest: u8::MAX, ..Content::default() };
        let all = (0..tables.classes.len() as u8).map(empty).collect();
        Self { tables, weights, all, edges: vec![Edge::default(); 1 << 9], edge_count: 0 }
    }

    /// The bits of [`Content::facts`] for some of a usage's `reads`, unless those ask for more.
    pub fn facts_for(reads: u8) -> Option<u32> {
        let bits = |read: u8, bits: u32| if reads & read != 0 { bits } else { 0 };
        let top = bits(Need::Top.bit(), 0xff << 8);
        let fullness = if top == 0 { bits(Need::Emptiness.bit(), 3 << 24) } else { 0 };
        let facts = bits(BOTTOM, 0xff) | top | bits(Need::Count.bit(), 0xff << 16) | fullness;
        (bits(Need::Members.bit() | Need::All.bit(), 1) == 0).then_some(facts)
    }

    /// Whether one more expansion could run out of numbers.
    pub fn is_full(&self) -> bool {
        self.all.len() > 15 << (NUMBER_BITS - 4)
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.all[..]) + size_of_val(&self.edges[..]) * 3 / 2
    }

    /// The content with one more card on top.
    #[inline(always)]
    pub fn push(&mut self, from: u32, card: Card) -> u32 {
        self.follow(from, u32::from(card) | PLAIN)
    }

    #[inline(always)]
    fn slot(&self, from: u32, card: u32) -> usize {
        let mask = self.edges.len() - 1;
        let mut index = hash(&[u64::from(from) << 16 | u64::from(card)]) as usize & mask;
        loop {
            let edge = self.edges[index];
            if edge.card == 0 || edge.card == card && edge.from == from {
                return index;
            }
            index = (index + 1) & mask;
        }
    }

    #[inline(always)]
    fn follow(&mut self, from: u32, card: u32) -> u32 {
        match self.edges[self.slot(from, card)] {
            Edge { card: 0, .. } => self.add(from, card),
            edge => edge.to,
        }
    }

    #[inline(never)]
    fn add(&mut self, from: u32, card: u32) -> u32 {
        let class = &self.tables.classes[usize::from(self[from].class)];
        let to = if card & PLAIN == 0 || card != PLAIN && class.need == Need::All {
            let content = self.tables.grown(&self.weights, &self[from], from, card as Card);
            self.all.push(Content { fullness: 1 | u8::from(content.shown() > 0) << 1, ..content });
            self.all.len() as u32 - 1
        } else {
            let (mut cards, empty) = (Vec::new(), self[from].class.into());
            self.cards(from, &mut cards);
            cards.extend((card != PLAIN).then_some(card as Card));
            class.forget(&mut cards);
            cards.iter().fold(empty, |under, &card| self.follow(under, card.into()))
        };
        self.edge_count += 1;
        if 2 * self.edge_count > self.edges.len() {
            let larger = vec![Edge::default(); 2 * self.edges.len()];
            for edge in std::mem::replace(&mut self.edges, larger) {
                if edge.card != 0 {
                    let slot = self.slot(edge.from, edge.card);
                    self.edges[slot] = edge;
                }
            }
        }
        let slot = self.slot(from, card);
        self.edges[slot] = Edge { from, card, to };
        to
    }

    /// The contents from one down to that of its bottom card.
    #[inline(always)]
    pub fn downwards(&self, number: u32) -> impl Iterator<Item = &Content> {
        let mut content = &self[number];
        (0..content.count).map(move |_| {
            let under = &self[content.under];
            std::mem::replace(&mut content, under)
        })
    }

    /// Appends a content's cards, bottom first.
    #[inline]
    pub fn cards(&self, number: u32, cards: &mut Vec<Card>) {
        let start = cards.len();
        cards.extend(self.downwards(number).map(|content| content.top));
        cards[start..].reverse();
    }

    /// The content without its top cards.
    #[inline(always)]
    pub fn without(&self, number: u32, count: u8) -> u32 {
        (0..count).fold(number, |number, _| self[number].under)
    }

    /// Puts the top cards of one content on another, in their order.
    #[inline]
    pub fn carry(&mut self, from: u32, count: u8, mut onto: u32) -> u32 {
        if count == 0 {
            return onto;
        }
        let Content { top, under, .. } = self[from];
        if count > 1 {
            onto = self.carry(under, count - 1, onto);
        }
        self.push(onto, top)
    }

    /// The same, but nothing is forgotten until [`Contents::plain`] is asked.
    pub fn carry_whole(&mut self, from: u32, count: u8, onto: u32) -> u32 {
        let Content { top, under, .. } = self[from];
        let onto = if count > 1 { self.carry_whole(under, count - 1, onto) } else { onto };
        self.follow(onto, top.into())
    }

    /// The content that stands for all which the rules cannot tell from one.
    pub fn plain(&mut self, number: u32) -> u32 {
        if self[number].count == 0 { number } else { self.follow(number, PLAIN) }
    }

    /// The content once a card has arrived. One that is face down goes under those that are not.
    #[inline]
    pub fn receive(&mut self, number: u32, card: Card) -> u32 {
        let shown = if card & DOWN == 0 { 0 } else { self[number].shown() };
        let below = self.push(self.without(number, shown), card);
        self.carry(number, shown, below)
    }
}
