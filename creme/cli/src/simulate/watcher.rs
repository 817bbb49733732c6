//! Notes what a game uses, and what each player does with which card. It goes only by how cards move.

use creme_core::program::{Fan, Site};
use creme_core::{CardId, Move, Observer, PileId, PlayerId, Rules, State};

use super::marks::Marks;
use super::usage::Usage;

/// What a player may have done with a card.
#[derive(Clone, Copy)]
pub(super) enum Deed {
    /// It came into their hand, by the deal or later.
    Drawn,
    /// It lay face up on the common table and became theirs, as one that is bought does.
    Gained,
    /// They moved it or used it, or a rule laid it out from their hand.
    Played,
}

impl Deed {
    pub const NAMES: [&str; 3] = ["drawn", "gained", "played"];
}

/// The faces of each [`Deed`].
pub(super) type Deeds = [Marks; 3];

pub(super) struct Watcher<'r> {
    rules: &'r Rules,
    pub usage: Usage,
    /// By player. There are none unless it follows the cards, which slows the engine.
    pub deeds: Vec<Deeds>,
    /// By card, while it follows them.
    is_face_up: Vec<bool>,
    deals: u32,
    summaries: u32,
}

impl<'r> Watcher<'r> {
    pub fn new(rules: &'r Rules, usage: Usage) -> Self {
        Self { rules, usage, deeds: Vec::new(), is_face_up: Vec::new(), deals: 0, summaries: 0 }
    }

    /// Takes note of the position that the set-up has made.
    pub fn begin(&mut self, first: &State, follows_cards: bool) {
        self.deals = 1;
        if follows_cards {
            self.deeds = vec![Deeds::default(); self.rules.players];
            for card in self.rules.deck.cards() {
                self.is_face_up.push(first.is_face_up(card));
                self.note(self.holder(first.pile_of(card)), Deed::Drawn, card);
            }
        }
    }

    /// How many rounds were summed up, or in a game that sums none up, how often all cards were dealt.
    pub fn rounds(&self) -> u32 {
        if self.summaries > 0 { self.summaries } else { self.deals }
    }

    /// The player whose hand a pile is. Alone, nothing is private, and a hand is any loose pile.
    fn holder(&self, pile: PileId) -> Option<PlayerId> {
        let pile = self.rules.pile(pile);
        match self.rules.players {
            1 => pile.loose.then_some(PlayerId::FIRST),
            _ => pile.player.filter(|_| pile.private),
        }
    }

    fn owner(&self, pile: PileId) -> Option<PlayerId> {
        self.rules.pile(pile).player.or(self.holder(pile))
    }

    fn note(&mut self, player: Option<PlayerId>, deed: Deed, card: CardId) {
        let Some(player) = player else { return };
        if let Some(deeds) = self.deeds.get_mut(player.index()) {
            deeds[deed as usize].set(self.rules.deck.face_id(card));
        }
        if !matches!(deed, Deed::Drawn) {
            self.usage.note_card(self.rules, card);
        }
    }

    /// Takes note of the cards that a move names, before it is made.
    pub fn note_move(&mut self, state: &State, mv: Move) {
        let (cards, to) = match &mv {
            Move::Pick { card, to, .. } => (std::slice::from_ref(card), Some(*to)),
            Move::Use { card, .. } => (std::slice::from_ref(card), None),
            &Move::Shift { from, to, count } => {
                (&state.cards(from)[state.count(from) - usize::from(count)..], Some(to))
            }
            _ => {
                let chosen = state.chosen_cards(mv).into_iter();
                return chosen.for_each(|card| self.usage.note_card(self.rules, card));
            }
        };
        for &card in cards {
            match to.and_then(|to| self.holder(to)) {
                Some(_) => self.usage.note_card(self.rules, card),
                None => self.note(Some(state.me()), Deed::Played, card),
            }
        }
    }
}

impl Observer for Watcher<'_> {
    fn listens(&self) -> bool {
        !self.deeds.is_empty()
    }

    fn moved(&mut self, card: CardId, from: PileId, to: PileId, face_up: bool) {
        let Some(side) = self.is_face_up.get_mut(card.index()) else { return };
        let was_face_up = std::mem::replace(side, face_up);
        let (giver, taker) = (self.holder(from), self.holder(to));
        if taker != giver {
            self.note(taker, Deed::Drawn, card);
        }
        if was_face_up && self.rules.pile(from).on_table && self.owner(from).is_none() {
            self.note(self.owner(to), Deed::Gained, card);
        }
        // A card that is only discarded goes to a squared pile.
        if face_up && taker.is_none() && self.rules.pile(to).fan != Fan::None {
            self.note(giver, Deed::Played, card);
        }
    }

    fn flipped(&mut self, card: CardId) {
        self.is_face_up.get_mut(card.index()).into_iter().for_each(|side| *side = true);
    }

    fn redealt(&mut self) {
        self.deals += 1;
    }

    fn round_ended(&mut self) {
        self.summaries += 1;
    }

    fn rule(&mut self, site: Site) {
        self.usage.note_rule(site);
    }
}
