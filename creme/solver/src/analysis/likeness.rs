//! Which cards the rules cannot tell apart, such as the four Kings where suits do not count.

use std::collections::{BTreeSet, HashMap};
use std::hash::Hash;

use creme_engine::{CardId, Deck, Rules};

use super::usage::Questions;

/// Each card's class. Classes are numbered from 0 with no gap.
pub(crate) type Classes = Vec<u16>;

/// Cards are of one class if `mark` gives the same for them.
fn classes<M: Hash + Eq>(deck: &Deck, mark: impl Fn(CardId) -> M) -> Classes {
    let mut numbers = HashMap::new();
    let mut number = |card| {
        let next = numbers.len() as u16;
        *numbers.entry(mark(card)).or_insert(next)
    };
    deck.cards().map(&mut number).collect()
}

fn labels(deck: &Deck, systems: &BTreeSet<usize>, card: CardId) -> Vec<Option<u16>> {
    systems.iter().map(|&system| deck.face(card).labels[system]).collect()
}

/// Cards with the same labels in some systems.
pub(super) fn by_labels(deck: &Deck, systems: &BTreeSet<usize>) -> Classes {
    classes(deck, |card| labels(deck, systems, card))
}

/// Copies of one face, unless the rules tell even those apart, or a `rust(…)` might.
pub(super) fn copies(rules: &Rules) -> Classes {
    let deck = &rules.deck;
    let are_apart = rules.tells_copies_apart || !rules.hooks.is_empty();
    classes(deck, |card| if are_apart { card.index() } else { deck.face_id(card) })
}

/// Cards that give the same answer to every question, if any such are of different faces.
pub(super) fn like_cards(rules: &Rules, questions: &Questions) -> Result<Classes, String> {
    if rules.tells_copies_apart || questions.are_unknown {
        return Err("a rule follows single cards".into());
    }
    let deck = &rules.deck;
    let found = classes(deck, |card| {
        let answers: Vec<_> =
            questions.tables.iter().map(|table| table.get(card.value())).collect();
        (answers, labels(deck, &questions.systems, card))
    });
    match count(&found) < deck.faces().len() {
        true => Ok(found),
        false => Err("the rules tell every face from every other".into()),
    }
}

/// How many classes there are.
pub(crate) fn count(classes: &[u16]) -> usize {
    classes.iter().max().map_or(0, |&last| usize::from(last) + 1)
}
