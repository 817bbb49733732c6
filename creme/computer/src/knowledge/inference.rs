//! Works out from the rules what a move implies, such as that its player has no card of a suit.

use creme_core::{CardId, Engine, Move, PileId, State};

/// The faces that the mover's unseen cards may still have, if the move rules any out.
///
/// A face is ruled out if the move is legal without those cards, but not with one card of that face.
/// `hand` holds the stand-ins of those cards in `position`, and `unseen` those of all unseen cards.
pub(super) fn faces_not_ruled_out(
    engine: &mut Engine,
    position: &State,
    mv: Move,
    hand: &[CardId],
    unseen: impl Iterator<Item = CardId>,
) -> Option<Vec<bool>> {
    let rules = engine.rules().clone();
    let pile = position.pile_of(*hand.first()?);
    let in_one_pile = hand.iter().all(|&card| position.pile_of(card) == pile);
    let lifts_from_it = matches!(mv, Move::Shift { from, .. } if from == pile);
    if position.is_choosing() || !in_one_pile || lifts_from_it {
        return None;
    }
    let unseen: Vec<CardId> = unseen.collect();
    let mut holding = |cards: &[CardId]| {
        let trial = with_hand(position, pile, hand, cards, rules.deck_pile);
        engine.allows(&trial, mv, &mut ())
    };
    // Most moves imply nothing, and one question shows it.
    if holding(&unseen) || !holding(&[]) {
        return None;
    }
    let mut possible = vec![None; rules.deck.faces().len()];
    for &card in &unseen {
        possible[rules.deck.face_id(card)].get_or_insert_with(|| holding(&[card]));
    }
    Some(possible.into_iter().map(|possible| possible.unwrap_or(true)).collect())
}

/// The position with `new` in place of `old` in a pile. Cards of `old` fill the gaps that this
/// leaves elsewhere, so that a rule that counts other piles is not misled, and the rest go `aside`.
fn with_hand(
    position: &State,
    pile: PileId,
    old: &[CardId],
    new: &[CardId],
    aside: PileId,
) -> State {
    let mut spare: Vec<CardId> = old.iter().copied().filter(|card| !new.contains(card)).collect();
    let mut trial = position.clone();
    trial.lay_out(|here, cards| {
        let mut face_down = position.face_down(here);
        for (height, &card) in position.cards(here).iter().enumerate() {
            if here == pile && old.contains(&card) {
                continue;
            }
            let stays = if new.contains(&card) { spare.pop() } else { Some(card) };
            face_down -= usize::from(stays.is_none() && height < position.face_down(here));
            cards.extend(stays);
        }
        if here == pile {
            cards.extend(new);
        } else if here == aside {
            face_down += spare.len();
            cards.append(&mut spare);
        }
        face_down
    });
    trial
}
