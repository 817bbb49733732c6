//! Who knows each card's face. Views, messages, undo and the computer's memory all ask here.
//!
//! A card is known to its pile's audience while it lies face up in sight, and to those whom it was
//! revealed to for as long as they can follow it.

use std::ops::Range;

use super::run::Run;
use super::{At, Engine, Evaluator};
use crate::rules::{Node, Piece, changed};
use crate::{CardId, PileId, PlayerId, PlayerSet, Rules, State};

impl Engine {
    /// The players who know a card's face.
    pub fn knowers(&mut self, state: &State, card: CardId) -> PlayerSet {
        self.evaluator.knowers(&self.rules.at(state), card)
    }

    /// Whether a player knows a card's face.
    pub fn sees(&mut self, state: &State, player: PlayerId, card: CardId) -> bool {
        self.knowers(state, card).has(Some(player))
    }

    /// Whether a player sees the face-up cards of a pile.
    pub fn sees_into(&mut self, state: &State, player: PlayerId, pile: PileId) -> bool {
        self.evaluator.sees_into(&self.rules.at(state), Some(player), pile)
    }

    /// The cards whose faces a player knows, pile by pile from the bottom up.
    pub fn seen_cards(&mut self, state: &State, player: PlayerId) -> Vec<CardId> {
        let (at, mut seen) = (self.rules.at(state), Vec::new());
        for pile in PileId::all(state.pile_count()) {
            let open = self.evaluator.sees_into(&at, Some(player), pile);
            let known = |&(height, &card): &(usize, &CardId)| {
                open && (height >= state.face_down(pile) || state.is_buried_face_up(card))
                    || state.revealed_to(card).has(Some(player))
            };
            seen.extend(state.cards(pile).iter().enumerate().filter(known).map(|(_, &card)| card));
        }
        seen
    }
}

impl Rules {
    /// Those who see a pile's face-up cards while it is in sight.
    pub fn audience(&self, state: &State, pile: PileId) -> PlayerSet {
        Evaluator::with_frame((0, 0)).audience(&At::plain(self, state), pile)
    }

    /// Whether a pile is a hand that a player, or an onlooker, cannot see. Its holder may take any
    /// card from it, so no card can be followed through it.
    pub fn is_hidden_hand(&self, state: &State, pile: PileId, viewer: Option<PlayerId>) -> bool {
        self.pile(pile).loose && !self.audience(state, pile).has(viewer)
    }
}

impl Evaluator {
    /// Whether a pile is in sight.
    #[inline]
    pub fn is_visible(&mut self, at: &At, pile: PileId) -> bool {
        at.rules.pile(pile).visible.as_ref().is_none_or(|condition| self.holds_aside(at, condition))
    }

    #[inline(never)]
    fn holds_aside(&mut self, at: &At, condition: &Node) -> bool {
        self.aside(at.rules, |other| other.truth(at, condition))
    }

    /// Those who see a pile's face-up cards while it is in sight.
    fn audience(&mut self, at: &At, pile: PileId) -> PlayerSet {
        let set = |players: &[i32]| {
            PlayerSet::of(players.iter().map(|&it| PlayerId::of(it)), at.rules.players)
        };
        match &at.rules.pile(pile).audience {
            None => PlayerSet::EVERYONE,
            Some(players) if let Some(players) = players.items() => set(players),
            Some(players) => self.aside(at.rules, |other| other.with_list(at, players, set)),
        }
    }

    /// Whether a player, or an onlooker, sees the face-up cards of a pile.
    pub fn sees_into(&mut self, at: &At, viewer: Option<PlayerId>, pile: PileId) -> bool {
        self.audience(at, pile).has(viewer) && self.is_visible(at, pile)
    }

    /// Whether the player to move is in a pile's audience.
    pub(super) fn mover_sees_into(&mut self, at: &At, pile: PileId) -> bool {
        self.audience(at, pile).has(Some(at.state.me()))
    }

    fn knowers(&mut self, at: &At, card: CardId) -> PlayerSet {
        let (pile, revealed) = (at.state.pile_of(card), at.state.revealed_to(card));
        let shows = at.state.is_face_up(card) && self.is_visible(at, pile);
        if shows { revealed.union(self.audience(at, pile)) } else { revealed }
    }

    /// Whether a player, or an onlooker, knows a card's face.
    pub fn sees(&mut self, at: &At, viewer: Option<PlayerId>, card: CardId) -> bool {
        self.knowers(at, card).has(viewer)
    }
}

impl Run<'_> {
    /// Shows cards to some players, where they lie.
    pub fn reveal(&mut self, cards: &Node, players: &Node) {
        let at = At { rules: self.rules, state: self.state, forms: self.forms };
        let set = |players: &[i32]| {
            PlayerSet::of(players.iter().map(|&it| PlayerId::of(it)), at.rules.players)
        };
        let players = self.evaluator.with_list(&at, players, set);
        self.each(cards, |run, card| {
            let before = run.state.revealed_to(CardId::of(card));
            if before.union(players) != before {
                run.state.set_revealed_to(CardId::of(card), before.union(players));
                (run.changed, run.unstaged) = (run.changed | changed::OTHER, true);
            }
        });
    }

    /// Says something to each of some players, naming the cards that they see.
    pub fn confide(&mut self, players: &Node, text: &[Piece]) {
        self.each(players, |run, player| {
            if run.is_heard {
                let (at, player) = (At::plain(run.rules, run.state), PlayerId::of(player));
                run.observer.confided(player, run.evaluator.text(&at, Some(player), text));
            }
        });
    }

    /// After cards have left a hand: whoever can see neither the hand nor those cards cannot tell
    /// which left, and so loses track of them all. Whoever knew of a twin takes it for that one.
    pub(super) fn lose_track(&mut self, hand: PileId, (to, heights): (PileId, Range<usize>)) {
        let left = &self.state.cards(to)[heights.clone()];
        if self
            .state
            .cards(hand)
            .iter()
            .chain(left)
            .all(|&it| self.state.revealed_to(it) == PlayerSet::NOBODY)
        {
            return;
        }
        let (holders, mut watchers) = (self.rules.audience(self.state, hand), PlayerSet::EVERYONE);
        for height in heights {
            let card = self.state.cards(to)[height];
            let revealed = self.state.revealed_to(card);
            self.state.set_revealed_to(card, revealed.intersection(holders));
            let at = At::plain(self.rules, self.state);
            watchers = watchers.intersection(self.evaluator.knowers(&at, card));
            let mut settled = holders.union(revealed);
            for &twin in self.rules.deck.copies(self.rules.deck.face_id(card)) {
                if self.state.pile_of(twin) == hand {
                    let knowers = self.state.revealed_to(twin);
                    self.state.set_revealed_to(twin, knowers.intersection(settled));
                    settled = settled.union(knowers);
                }
            }
        }
        self.forget(hand, holders.union(watchers));
    }

    /// Makes all but some players forget what was revealed of a pile's cards.
    pub(super) fn forget(&mut self, pile: PileId, but: PlayerSet) {
        for height in 0..self.state.count(pile) {
            let card = self.state.cards(pile)[height];
            self.state.set_revealed_to(card, self.state.revealed_to(card).intersection(but));
        }
    }
}
