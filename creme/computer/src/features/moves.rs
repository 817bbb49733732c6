//! The features of one move: what it is, and how its card stands to those on the table.

use creme_core::program::Kind;
use creme_core::{CardId, Move, NONE, PileId, Rules, State};

use super::cards::SAME;
use super::position::{note_card_marks, note_pile_marks};
use super::{Features, Key, Scene, Vocabulary, key, magnitude};

/// A set of cards is described by so many of them.
const MOST_OF_A_SET: usize = 3;

/// All that a move is described against.
pub(super) struct Describer<'a> {
    pub words: &'a Vocabulary,
    pub rules: &'a Rules,
    pub scene: &'a Scene,
}

impl Describer<'_> {
    pub fn area(&self, pile: PileId) -> Key {
        let outlook = &self.words.outlooks[self.scene.viewer.index()];
        outlook.areas[outlook.piles[pile.index()].0].key
    }

    /// Describes a move that follows those which `lead` names, and gives a name for them all.
    pub fn note_move(&self, state: &State, mv: Move, lead: Key, out: &mut Features) -> Key {
        let piles = &self.words.outlooks[self.scene.viewer.index()].piles;
        let (verb, object) = match mv {
            Move::Shift { from, to, count } => {
                let verb = self.area(from).and(self.area(to));
                let lowest = state.cards(from)[state.count(from) - usize::from(count)];
                out.flag(verb.at(count.min(4).into()));
                self.note_landing(state, verb, lowest, to, out);
                (verb, self.note_card(state, verb, lowest, out))
            }
            Move::Pick { from, to, card } => {
                let verb = self.area(from).and(self.area(to));
                self.note_landing(state, verb, card, to, out);
                (verb, self.note_card(state, verb, card, out))
            }
            Move::Click(pile) => {
                let verb = key!("click").and(self.area(pile));
                out.flag(verb.and(piles[pile.index()].1));
                (verb, self.note_pile(state, verb, pile, out))
            }
            Move::Use { card, ability } => {
                let verb = key!("use").and(self.area(state.pile_of(card))).at(ability.into());
                (verb, self.note_card(state, verb, card, out))
            }
            Move::Press(button) => (self.words.buttons[usize::from(button)], Key::default()),
            Move::Pass => (key!("pass"), Key::default()),
            Move::Choose(_) | Move::Done => {
                let verb = self.words.prompt(state).unwrap_or_default();
                (verb, self.note_answer(state, verb, mv, out))
            }
        };
        let name = lead.and(verb).and(object);
        out.flag(verb);
        out.flag(name);
        name
    }

    fn note_answer(&self, state: &State, verb: Key, mv: Move, out: &mut Features) -> Key {
        let (Move::Choose(value), Some(paused)) = (mv, &state.paused) else { return key!("done") };
        match paused.offer.kind {
            Kind::Number => {
                out.number(verb, value);
                key!("number")
            }
            Kind::Card => {
                let (card, area) = (CardId::of(value), self.area(state.pile_of(CardId::of(value))));
                self.note_card(state, verb.and(area), card, out);
                area
            }
            Kind::Set => {
                let cards = state.chosen_cards(mv);
                for &card in cards.iter().take(MOST_OF_A_SET) {
                    self.note_card(state, verb, card, out);
                }
                key!("set").at(cards.len())
            }
            Kind::Pile => {
                let area = self.area(PileId::of(value));
                self.note_pile(state, verb.and(area), PileId::of(value), out);
                area
            }
            kind => {
                let (name, subject) = self.words.name(self.rules, self.scene.viewer, kind, value);
                if let Some(subject) = subject {
                    self.note_subject(verb, subject, out);
                    let subjects = &self.words.cards.subjects;
                    for card in self.scene.hand.iter().map(|&face| &subjects[face]) {
                        out.amount(verb.at(card.likeness(&subjects[subject])).at(card.level), 0.5);
                    }
                }
                name
            }
        }
    }

    fn note_landing(&self, state: &State, verb: Key, card: CardId, to: PileId, out: &mut Features) {
        let is_seen = |card: &CardId| self.scene.seen[card.index()];
        if let Some(&top) = state.cards(to).last().filter(|top| is_seen(top) && is_seen(&card)) {
            let subject = |card| &self.words.cards.subjects[self.rules.deck.face_id(card)];
            let (card, top) = (subject(card), subject(top));
            out.flag(verb.and(key!("likeness")).at(card.likeness(top)));
            out.flag(verb.and(key!("rise")).at(card.level.wrapping_sub(top.level)));
        }
    }

    /// Describes a pile by its top card, or else by what its variables say of that.
    pub fn note_pile(&self, state: &State, role: Key, pile: PileId, out: &mut Features) -> Key {
        note_pile_marks(self.words, self.rules, state, role, pile, out);
        let (mut told, mut marked) = (None, 0);
        for (index, mark) in self.words.pile_marks.iter().enumerate() {
            let value = state.variable(mark.first_slot + pile.index());
            marked |= usize::from(value != NONE) << index;
            if let (_, Some(subject)) =
                self.words.name(self.rules, self.scene.viewer, mark.kind, value)
            {
                let both = told.and_then(|other| self.words.cards.narrowed(subject, other));
                told = Some(both.unwrap_or(subject));
            }
        }
        match (state.cards(pile).last(), told) {
            (Some(&top), _) if self.scene.seen[top.index()] => {
                self.note_card(state, role.at(marked), top, out)
            }
            (_, Some(told)) => {
                self.note_subject(role.at(marked), told, out);
                self.words.cards.subjects[told].key
            }
            _ => key!("unseen"),
        }
    }

    fn note_card(&self, state: &State, role: Key, card: CardId, out: &mut Features) -> Key {
        if !self.scene.seen[card.index()] {
            return key!("unseen");
        }
        let face = self.rules.deck.face_id(card);
        self.note_subject(role, face, out);
        note_card_marks(self.words, state, role, card, 1.0, out);
        self.words.cards.subjects[face].key
    }

    fn note_subject(&self, role: Key, subject: usize, out: &mut Features) {
        let (cards, subject) = (&self.words.cards, &self.words.cards.subjects[subject]);
        out.flag(role.and(subject.key));
        if subject.level > 0 {
            out.number(role.and(key!("level")), subject.level as i32);
        }
        for &(index, value) in &subject.traits {
            out.amount(role.and(cards.traits[index]), (magnitude(value) as f32).cbrt());
        }
        for &(name, anchor) in &self.scene.anchors {
            let key = role.and(name).at(subject.likeness(&cards.subjects[anchor]));
            out.flag(key);
            out.flag(key.at(subject.level));
        }
        for &(name, faces) in &self.scene.sets {
            let (key, mut kin) = (role.and(name), 0);
            for (relation, &related) in subject.relations.iter().enumerate() {
                if related & faces != 0 {
                    let count = (related & faces).count_ones() as usize;
                    out.flag(key.at(8 * relation + count.min(if relation < 2 { 5 } else { 3 })));
                    kin += if relation < 2 || relation == SAME { count } else { 0 };
                }
            }
            if subject.level > 0 || kin > 0 {
                out.flag(key.at(64 + kin.min(8)));
            }
        }
    }
}
