//! What is known of a card from its face alone, or from one of its labels.

use creme_core::{Deck, Face};

use super::{Key, key};

/// One bit for each of the first faces of a deck. Later ones are in no relation.
pub(super) type FaceBits = u128;

pub(super) const RELATIONS: usize = 7;
/// The relations that make runs and sets.
pub(super) const MELDING: std::ops::Range<usize> = 2..5;
/// The relation of a subject to the faces that it could be.
pub(super) const SAME: usize = 5;
pub(super) const MOST_TRAITS: usize = 12;
const SYSTEMS: usize = 3;

pub(super) fn face_bit(face: usize) -> FaceBits {
    if face < FaceBits::BITS as usize { 1 << face } else { 0 }
}

/// A face, or all that a label says of one.
pub(super) struct Subject {
    pub key: Key,
    labels: [Option<u16>; SYSTEMS],
    /// Its level in the system that orders the cards, or 0.
    pub level: usize,
    /// The faces that agree with it in all but level and are higher, lower, next above and next
    /// below; the others of its level; its own; and the other higher ones.
    pub relations: [FaceBits; RELATIONS],
    /// Its attributes and types, each as an index into [`Cards::traits`] and a value.
    pub traits: Vec<(usize, i32)>,
}

impl Subject {
    /// A bit for each system in which the two have the same label.
    pub fn likeness(&self, other: &Self) -> usize {
        let agrees = |at: usize| self.labels[at].is_some() && self.labels[at] == other.labels[at];
        (0..SYSTEMS).fold(0, |bits, system| bits | usize::from(agrees(system)) << system)
    }
}

pub(super) struct Cards {
    /// The faces, then the labels.
    pub subjects: Vec<Subject>,
    faces: usize,
    /// The commonest attributes and types.
    pub traits: Vec<Key>,
}

fn labels_of(face: &Face) -> [Option<u16>; SYSTEMS] {
    std::array::from_fn(|system| face.labels.get(system).copied().flatten())
}

fn traits_of(deck: &Deck, face: &Face) -> Vec<(Key, i32)> {
    let attributes = face.attributes.iter().map(|(name, value)| (Key::of(name), *value));
    let types = face.types.iter().map(|&label| (Key::of(deck.label_name(label)), 1));
    attributes.chain(types).filter(|it| it.1 != 0).collect()
}

fn commonest_traits(deck: &Deck) -> Vec<Key> {
    let (mut counts, mut traits) = (Vec::<(Key, usize)>::new(), Vec::new());
    for (name, _) in deck.faces().iter().flat_map(|face| traits_of(deck, face)) {
        match counts.iter_mut().find(|it| it.0 == name) {
            Some(known) => known.1 += 1,
            None => counts.push((name, 1)),
        }
    }
    while traits.len() < MOST_TRAITS
        && let Some(index) = (0..counts.len()).rev().max_by_key(|&index| counts[index].1)
    {
        traits.push(counts.remove(index).0);
    }
    traits
}

impl Cards {
    pub fn new(deck: &Deck) -> Self {
        let faces = deck.faces();
        let level_in = |labels: &[Option<u16>; SYSTEMS], system: usize| {
            usize::from(labels[system].and_then(|label| deck.level(label)).unwrap_or(0))
        };
        let highest = |&system: &usize| faces.iter().map(|f| level_in(&labels_of(f), system)).max();
        let order = (0..SYSTEMS).rev().max_by_key(highest).filter(|it| highest(it) > Some(1));
        let level = |labels: &_| order.map_or(0, |order| level_in(labels, order));
        let subject = |key: Key, labels: [Option<u16>; SYSTEMS], same: FaceBits| {
            let (own, mut relations) = (level(&labels), [0; RELATIONS]);
            for (index, face) in faces.iter().enumerate().take(FaceBits::BITS as usize) {
                let (theirs, other) = (labels_of(face), level(&labels_of(face)));
                let is_kin = (0..SYSTEMS).all(|at| {
                    Some(at) == order || labels[at].is_none() || labels[at] == theirs[at]
                });
                let holds = match is_kin {
                    _ if own == 0 || other == 0 => 0,
                    true if other > own => 1 | u8::from(other == own + 1) << 2,
                    true if other < own => 2 | u8::from(other + 1 == own) << 3,
                    true => 0,
                    false => u8::from(other == own) << 4 | u8::from(other > own) << 6,
                };
                creme_core::members(holds.into()).for_each(|at| relations[at] |= face_bit(index));
            }
            relations[SAME] = same;
            Subject { key, labels, level: own, relations, traits: Vec::new() }
        };
        let (traits, mut subjects) = (commonest_traits(deck), Vec::new());
        for (index, face) in faces.iter().enumerate() {
            let mut own = subject(Key::of(&face.text), labels_of(face), face_bit(index));
            for (name, value) in traits_of(deck, face) {
                own.traits.extend(traits.iter().position(|&it| it == name).map(|at| (at, value)));
            }
            subjects.push(own);
        }
        for label in 0..deck.label_count() as u16 {
            let (mut shared, mut same) = (None, 0);
            for (index, face) in faces.iter().enumerate() {
                if face.labels.contains(&Some(label)) || face.types.contains(&label) {
                    let labels = labels_of(face);
                    let known = shared.unwrap_or(labels);
                    shared = Some(std::array::from_fn(|at| {
                        known[at].filter(|_| known[at] == labels[at])
                    }));
                    same |= face_bit(index);
                }
            }
            let name = key!("label").and(Key::of(deck.label_name(label)));
            subjects.push(subject(name, shared.unwrap_or_default(), same));
        }
        Self { subjects, faces: faces.len(), traits }
    }

    pub fn of_label(&self, label: usize) -> usize {
        self.faces + label
    }

    /// The face that two subjects leave, if they leave just one.
    pub fn narrowed(&self, a: usize, b: usize) -> Option<usize> {
        let faces = self.subjects[a].relations[SAME] & self.subjects[b].relations[SAME];
        faces.is_power_of_two().then(|| faces.trailing_zeros() as usize)
    }
}
