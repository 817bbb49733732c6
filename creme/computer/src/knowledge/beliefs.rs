//! What one player knows of each card's face.

use std::sync::Arc;

use creme_core::{CardId, PileId, PlayerId, Rules, State};

/// For each face, how likely a card is to have it. With 0 it cannot.
pub(super) type Faces = Arc<[u16]>;

/// The weight of a face of which nothing is known.
const EVEN: u16 = 1024;

/// What is known of one card.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Belief {
    /// It has been seen, and followed since.
    Seen(usize),
    /// It has one of these faces.
    Among(Faces),
}

impl Belief {
    pub fn admits(&self, face: usize) -> bool {
        self.weight(face) > 0
    }

    pub fn weight(&self, face: usize) -> u16 {
        match self {
            Self::Seen(seen) => {
                if *seen == face {
                    u16::MAX
                } else {
                    0
                }
            }
            Self::Among(faces) => faces[face],
        }
    }

    fn breadth(&self) -> usize {
        match self {
            Self::Seen(_) => 0,
            Self::Among(faces) => faces.iter().filter(|&&weight| weight > 0).count(),
        }
    }
}

/// A [`Belief`] for each card.
#[derive(Clone)]
pub(super) struct Beliefs {
    of: Vec<Belief>,
    /// For each unseen card, its *lot*: the fewest cards around it whose faces are known all together,
    /// such as those of one shuffle.
    lots: Vec<usize>,
    last_lot: usize,
    faces: usize,
}

impl Beliefs {
    /// Nothing known.
    pub fn new(rules: &Rules) -> Self {
        let faces = rules.deck.faces().len();
        let of = vec![Belief::Among(vec![EVEN; faces].into()); rules.deck.len()];
        Self { of, lots: vec![0; rules.deck.len()], last_lot: 0, faces }
    }

    pub fn of(&self, card: CardId) -> &Belief {
        &self.of[card.index()]
    }

    pub fn is_seen(&self, card: CardId) -> bool {
        matches!(self.of(card), Belief::Seen(_))
    }

    pub fn set(&mut self, card: CardId, belief: Belief) {
        self.of[card.index()] = belief;
    }

    pub fn lot(&self, card: CardId) -> usize {
        self.lots[card.index()]
    }

    /// The same beliefs, about the cards that stand in for their own.
    pub fn renamed(&self, names: &[CardId]) -> Self {
        let mut renamed = self.clone();
        for (card, name) in CardId::enumerate(names) {
            renamed.set(*name, self.of(card).clone());
            renamed.lots[name.index()] = self.lot(card);
        }
        renamed
    }

    /// Makes a lot of some cards, whose faces are known all together.
    pub fn set_apart(&mut self, cards: &[CardId]) {
        self.last_lot += 1;
        cards.iter().for_each(|card| self.lots[card.index()] = self.last_lot);
    }

    /// Makes one lot of those that some unseen cards are in. Each card keeps to its old lot's faces.
    pub fn join_lots(&mut self, rules: &Rules, cards: &[CardId]) {
        let mut lots = Vec::new();
        for &card in cards.iter().filter(|&&card| !self.is_seen(card)) {
            if !lots.contains(&self.lot(card)) {
                lots.push(self.lot(card));
            }
        }
        for &lot in lots.iter().filter(|_| lots.len() > 1) {
            let members: Vec<CardId> =
                rules.deck.cards().filter(|&it| !self.is_seen(it) && self.lot(it) == lot).collect();
            let mut has = vec![false; self.faces];
            members.iter().for_each(|&card| has[rules.deck.face_id(card)] = true);
            members.iter().for_each(|&card| _ = self.narrow(card, &has));
        }
        self.lots.iter_mut().filter(|lot| lots.contains(lot)).for_each(|lot| *lot = lots[0]);
    }

    /// A card comes out of a hand whose order says nothing. Of the hand's cards it is taken to be
    /// the one of which most was known, whichever it truly was, so the others keep the wider beliefs.
    pub fn identify(&mut self, rules: &Rules, card: CardId, hand: &[CardId]) {
        let (face, owner) = (rules.deck.face_id(card), rules.deck.owner(card));
        let fits =
            |&&other: &&CardId| rules.deck.owner(other) == owner && self.of(other).admits(face);
        let narrowest =
            hand.iter().filter(fits).min_by_key(|&&c| (self.of(c).breadth(), self.of(c)));
        if let Some(&other) = narrowest {
            self.of.swap(card.index(), other.index());
            self.lots.swap(card.index(), other.index());
        }
    }

    /// Loses track of which of these cards is which.
    pub fn mix(&mut self, rules: &Rules, cards: &[CardId]) {
        self.join_lots(rules, cards);
        if cards.windows(2).all(|pair| self.of(pair[0]) == self.of(pair[1])) {
            return;
        }
        match cards.iter().find(|&&card| !self.is_seen(card)).map(|&card| self.lot(card)) {
            Some(lot) => cards.iter().for_each(|card| self.lots[card.index()] = lot),
            None => self.set_apart(cards),
        }
        let mean = |face| {
            let sum: usize =
                cards.iter().map(|&card| usize::from(self.of(card).weight(face))).sum();
            sum.div_ceil(cards.len()) as u16
        };
        let mixed = Belief::Among((0..self.faces).map(mean).collect());
        cards.iter().for_each(|&card| self.set(card, mixed.clone()));
    }

    /// Rules faces out for an unseen card, unless none would be left. Says whether that was news.
    pub fn narrow(&mut self, card: CardId, possible: &[bool]) -> bool {
        let Belief::Among(faces) = self.of(card) else { return false };
        let left: Faces = faces.iter().zip(possible).map(|(a, &b)| a * u16::from(b)).collect();
        let news = left != *faces && left.iter().any(|&weight| weight > 0);
        if news {
            self.set(card, Belief::Among(left));
        }
        news
    }

    /// Makes each face of an unseen card more or less likely. None is ruled out.
    pub fn lean(&mut self, card: CardId, factors: &[f32]) {
        let Belief::Among(faces) = self.of(card) else { return };
        let lean = |(&weight, factor): (&u16, &f32)| {
            ((f32::from(weight) * factor).round() as u16).max(weight.min(1))
        };
        self.set(card, Belief::Among(faces.iter().zip(factors).map(lean).collect()));
    }

    /// A pile's cards, in an order that depends only on what is known of them.
    pub fn in_known_order(
        &self,
        rules: &Rules,
        state: &State,
        pile: PileId,
        viewer: PlayerId,
    ) -> Vec<CardId> {
        let mut cards = state.cards(pile).to_vec();
        if rules.is_hidden_hand(state, pile, Some(viewer)) {
            let hand = &mut cards[state.face_down(pile)..];
            hand.sort_by_key(|&card| (rules.deck.owner(card), self.of(card)));
        }
        cards
    }
}
