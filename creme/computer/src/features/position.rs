//! The features of a position, as one player sees it.

use creme_core::program::Kind;
use creme_core::{CardId, Engine, NONE, PileId, PlayerId, Rules, State};

use super::cards::{FaceBits, MELDING, MOST_TRAITS, RELATIONS, SAME, face_bit};
use super::{Features, Key, Vocabulary, key, magnitude};

/// A public area with more faces than this is described by its sums alone.
const MOST_NAMED_FACES: u32 = 12;
const MOST_ANCHORS: usize = 4;
const MOST_COMPARED: usize = 5;
/// A hand of more cards than this is described by its first ones.
const MOST_HELD: usize = 26;

/// What one area holds.
#[derive(Clone, Copy, Default)]
struct Holding {
    faces: FaceBits,
    tops: FaceBits,
    count: usize,
    traits: [i32; MOST_TRAITS],
}

/// A position as one player sees it: its features, and what its moves are described against.
#[derive(Default)]
pub(crate) struct Scene {
    pub features: Features,
    pub(super) viewer: PlayerId,
    /// By card.
    pub(super) seen: Vec<bool>,
    /// The value of each reading.
    pub(super) values: Vec<i32>,
    /// The faces of each area that has some, of its tops, and those that are out of sight.
    pub(super) sets: Vec<(Key, FaceBits)>,
    /// The labels and cards that variables name, such as trumps.
    pub(super) anchors: Vec<(Key, usize)>,
    holdings: Vec<Holding>,
    /// The faces in the player's own hand.
    pub(super) hand: Vec<usize>,
}

impl Scene {
    /// Describes a position for its player to move. A judge of positions also `sees_hands`.
    pub fn describe(
        &mut self,
        words: &Vocabulary,
        engine: &mut Engine,
        rules: &Rules,
        state: &State,
        sees_hands: bool,
    ) {
        self.viewer = state.me();
        self.features.0.clear();
        self.note_course(words, rules, state);
        self.note_values(words, engine, rules, state, sees_hands);
        self.note_piles(words, engine, rules, state, sees_hands);
        self.note_areas(words);
        self.note_hand(words);
    }

    fn note_course(&mut self, words: &Vocabulary, rules: &Rules, state: &State) {
        let (players, out) = (&words.outlooks[self.viewer.index()].players, &mut self.features);
        out.flag(key!("turn").and(words.turns[state.turn()]).at(state.passes().min(2)));
        if let (Some(prompt), Some(paused)) = (words.prompt(state), &state.paused) {
            out.flag(prompt.at(paused.picked.len().min(4)));
        }
        if let Some(entry) = state.stack().last() {
            let key = key!("stack").and(players[entry.player.index()]);
            out.flag(key);
            out.flag(key.and(words.cards.subjects[rules.deck.face_id(entry.card)].key));
        }
    }

    fn note_values(
        &mut self,
        words: &Vocabulary,
        engine: &mut Engine,
        rules: &Rules,
        state: &State,
        sees_hands: bool,
    ) {
        let (mut own, mut count) = ([(Key::default(), 0_i32); MOST_COMPARED], 0);
        self.values.clear();
        self.anchors.clear();
        for reading in &words.outlooks[self.viewer.index()].readings {
            let is_known = sees_hands || !reading.is_secret;
            let value = if is_known { reading.read(engine, state) } else { NONE };
            self.values.push(value);
            if !is_known {
                continue;
            }
            if reading.kind != Kind::Number {
                let (name, subject) = words.name(rules, self.viewer, reading.kind, value);
                self.features.flag(reading.key.and(name));
                let subject = subject.filter(|_| self.anchors.len() < MOST_ANCHORS);
                self.anchors.extend(subject.map(|subject| (reading.key, subject)));
                continue;
            }
            self.features.number(reading.key, value);
            // Tricks against a bid, say.
            if reading.is_own && value != NONE && count < MOST_COMPARED {
                for (other, theirs) in &own[..count] {
                    let gap = value.saturating_sub(*theirs).clamp(-3, 3);
                    self.features.flag(reading.key.and(*other).at(gap as usize));
                }
                (own[count], count) = ((reading.key, value), count + 1);
            }
        }
    }

    fn note_piles(
        &mut self,
        words: &Vocabulary,
        engine: &mut Engine,
        rules: &Rules,
        state: &State,
        sees_hands: bool,
    ) {
        let (outlook, mut unseen) = (&words.outlooks[self.viewer.index()], 0);
        self.seen.resize(rules.deck.len(), false);
        self.holdings.clear();
        self.holdings.resize(outlook.areas.len(), Holding::default());
        self.hand.clear();
        for (pile, &(area, name)) in PileId::enumerate(&outlook.piles) {
            let cards = state.cards(pile);
            if cards.is_empty() {
                continue;
            }
            if pile != rules.deck_pile {
                self.features.number(name, cards.len() as i32);
            }
            let is_open = sees_hands || engine.sees_into(state, self.viewer, pile);
            let is_hand = outlook.areas[area].is_private && outlook.areas[area].is_own;
            let first_seen = match () {
                () if words.remembered[pile.index()] => 0,
                () if sees_hands && rules.pile(pile).player.is_some() => 0,
                () if is_open => state.face_down(pile),
                () => cards.len(),
            };
            for (height, &card) in cards.iter().enumerate() {
                let is_seen = height >= first_seen
                    || rules.marks_cards && state.revealed_to(card).has(Some(self.viewer));
                let face = rules.deck.face_id(card);
                self.seen[card.index()] = is_seen;
                if !is_seen {
                    unseen |= face_bit(face);
                    continue;
                }
                let holding = &mut self.holdings[area];
                (holding.faces, holding.count) =
                    (holding.faces | face_bit(face), holding.count + 1);
                if height + 1 == cards.len() {
                    holding.tops |= face_bit(face);
                }
                for &(index, value) in &words.cards.subjects[face].traits {
                    holding.traits[index] = holding.traits[index].saturating_add(value);
                }
                if is_hand && self.hand.len() < MOST_HELD {
                    self.hand.push(face);
                }
                if !words.card_marks.is_empty() && height >= state.face_down(pile) {
                    note_card_marks(
                        words,
                        state,
                        outlook.areas[area].key,
                        card,
                        0.3,
                        &mut self.features,
                    );
                }
            }
            note_pile_marks(words, rules, state, outlook.areas[area].key, pile, &mut self.features);
        }
        self.sets.clear();
        self.sets.push((key!("unseen"), unseen));
    }

    fn note_areas(&mut self, words: &Vocabulary) {
        let (cards, out) = (&words.cards, &mut self.features);
        for (area, holding) in words.outlooks[self.viewer.index()].areas.iter().zip(&self.holdings)
        {
            if holding.count == 0 {
                continue;
            }
            self.sets.push((area.key, holding.faces));
            let tops = area.key.and(key!("tops"));
            self.sets.extend(area.has_tops.then_some((tops, holding.tops)));
            let is_few = |faces: FaceBits| faces.count_ones() <= MOST_NAMED_FACES;
            let (name, named) = match () {
                () if area.has_tops && is_few(holding.tops) => (tops, holding.tops),
                () if area.is_private || is_few(holding.faces) => (area.key, holding.faces),
                () => (area.key, 0),
            };
            let weight = 1.0 / (named.count_ones() as f32).sqrt().max(1.0);
            let mut left = named;
            while left != 0 {
                out.amount(name.and(cards.subjects[left.trailing_zeros() as usize].key), weight);
                left &= left - 1;
            }
            for (&name, &sum) in cards.traits.iter().zip(&holding.traits).filter(|it| *it.1 != 0) {
                out.amount(area.key.and(name), magnitude(sum) as f32 / 12.0);
            }
            for &(anchor, subject) in &self.anchors {
                let count = (cards.subjects[subject].relations[SAME] & holding.faces).count_ones();
                out.flag(area.key.and(anchor).at(count.min(7) as usize));
            }
        }
    }

    fn note_hand(&mut self, words: &Vocabulary) {
        let (subjects, out) = (&words.cards.subjects, &mut self.features);
        let mut related = [0; RELATIONS];
        for &face in &self.hand {
            let card = &subjects[face];
            MELDING.for_each(|relation| related[relation] |= card.relations[relation]);
            for &(anchor, subject) in &self.anchors {
                out.amount(anchor.at(card.likeness(&subjects[subject])).at(card.level), 0.5);
            }
            if self.anchors.is_empty() {
                out.amount(key!("held").at(card.level), 0.5);
            }
        }
        for &(name, faces) in &self.sets[1..] {
            for relation in MELDING {
                let count = (related[relation] & faces).count_ones();
                if count > 0 && faces.count_ones() <= MOST_NAMED_FACES {
                    out.flag(name.at(relation).at(count.min(5) as usize));
                }
            }
        }
    }
}

/// Adds those of a card's variables that are set.
pub(super) fn note_card_marks(
    words: &Vocabulary,
    state: &State,
    role: Key,
    card: CardId,
    weight: f32,
    out: &mut Features,
) {
    for mark in &words.card_marks {
        let value = state.variable(mark.first_slot + card.index());
        if value != NONE && (value != 0 || !matches!(mark.kind, Kind::Number | Kind::Truth)) {
            out.amount(role.and(mark.key), weight);
        }
    }
}

/// Adds a pile's variables.
pub(super) fn note_pile_marks(
    words: &Vocabulary,
    rules: &Rules,
    state: &State,
    role: Key,
    pile: PileId,
    out: &mut Features,
) {
    for mark in &words.pile_marks {
        let value = state.variable(mark.first_slot + pile.index());
        if value != NONE {
            out.flag(role.and(mark.key));
            out.flag(role.and(mark.key).and(words.name(rules, state.me(), mark.kind, value).0));
        }
    }
}
