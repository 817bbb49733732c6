//! Puts in the cards that a board leaves out: those under a foundation's top, and `??`.

use creme_core::{CardId, PileId, Rules};

use super::Piles;
use super::roles::{Beneath, Roles};

/// A card that its player cannot see.
pub(super) fn is_unseen(word: &str) -> bool {
    matches!(word.trim_start_matches('-'), "??" | "?")
}

/// Fills the piles, and gives the cards that it has put for those that were unseen.
pub(super) fn fill(roles: &mut Roles, piles: &mut Piles) -> Result<Vec<CardId>, String> {
    let rules = roles.rules().clone();
    let unseen = piles.iter().flatten().filter(|word| is_unseen(word)).count();
    let spare =
        if piles[rules.deck_pile.index()].is_empty() { roles.dealt(rules.deck_pile) } else { 0 };
    let mut missing = missing_cards(&rules, piles)?;
    if missing.len() > unseen + spare {
        for pile in roles.foundations.clone() {
            let cards = &mut piles[pile.index()];
            let [top] = &cards[..] else { continue };
            let Ok(&[top, ..]) = rules.deck.read(top) else { continue };
            let under = under_the_top(roles, pile, top, &mut missing, unseen)?;
            cards.splice(..0, under.iter().rev().map(|&card| rules.deck.face(card).text.clone()));
        }
    }
    if unseen > 0 {
        if !(unseen..=unseen + spare).contains(&missing.len()) {
            let count = missing.len();
            let advice =
                if count > unseen { "; give every pile, with a `??` for each card" } else { "" };
            return Err(format!("the `??` number {unseen}, but the missing cards {count}{advice}"));
        }
        fill_unseen(roles, piles, &missing);
    }
    missing.truncate(unseen);
    Ok(missing)
}

/// What to add to an error, if cards are missing that may be under a top card.
pub(super) fn hint(roles: &mut Roles, piles: &Piles) -> String {
    let rules = roles.rules().clone();
    let given: usize = piles.iter().map(Vec::len).sum();
    let is_unclear = |&pile: &PileId| match &piles[pile.index()][..] {
        [top] if !roles.columns.contains(&pile) => {
            rules.deck.read(top).is_ok_and(|top| roles.beneath(pile, top[0]) == Beneath::Several)
        }
        _ => false,
    };
    let pile = rules.table_piles().filter(|_| given < rules.deck.len()).find(is_unclear);
    pile.map_or_else(String::new, |pile| {
        let name = &rules.pile(pile).name;
        format!("; the top card of {name} does not tell which are under it, so list them all")
    })
}

/// The cards that no word names, in the order of the deck.
fn missing_cards(rules: &Rules, piles: &Piles) -> Result<Vec<CardId>, String> {
    let mut named = vec![0; rules.deck.faces().len()];
    for (pile, words) in rules.piles.iter().zip(piles) {
        for word in words.iter().filter(|word| !is_unseen(word)) {
            let copies = rules.deck.read(word.strip_prefix('-').unwrap_or(word));
            let copies = copies.map_err(|cause| format!("in {}, {cause}", pile.name))?;
            named[rules.deck.face_id(copies[0])] += 1;
        }
    }
    let is_missing = |&card: &CardId| {
        let named = &mut named[rules.deck.face_id(card)];
        *named -= 1;
        *named < 0
    };
    Ok(rules.deck.cards().filter(is_missing).collect())
}

/// The cards that a foundation's top card has been built on, downwards, and whether they come
/// round to it again.
pub(super) fn sequence(roles: &mut Roles, pile: PileId, top: CardId) -> (Vec<CardId>, bool) {
    let rules = roles.rules().clone();
    let (mut under, mut card) = (Vec::new(), top);
    while let Beneath::One(next) = roles.beneath(pile, card) {
        if rules.deck.face_id(next) == rules.deck.face_id(top) || under.contains(&next) {
            return (under, true);
        }
        under.push(next);
        card = next;
    }
    // The rules may allow cards under the one that every deal begins the pile with.
    let base = [top].iter().chain(&under).position(|&card| roles.always_begins_with(pile, card));
    under.truncate(base.unwrap_or(under.len()));
    (under, false)
}

/// Takes the cards under a foundation's top from those that are missing.
fn under_the_top(
    roles: &mut Roles,
    pile: PileId,
    top: CardId,
    missing: &mut Vec<CardId>,
    unseen: usize,
) -> Result<Vec<CardId>, String> {
    let rules = roles.rules().clone();
    let place = |missing: &[CardId], card: CardId| {
        missing.iter().position(|&other| rules.deck.face_id(other) == rules.deck.face_id(card))
    };
    let (mut under, goes_round) = sequence(roles, pile, top);
    if goes_round {
        // Any rank may be the first, so it began above the first card that lies elsewhere.
        under.truncate(under.iter().take_while(|&&card| place(missing, card).is_some()).count());
        let has_twins = rules.deck.copies(rules.deck.face_id(top)).len() > 1;
        if !under.is_empty() && (unseen > 0 || has_twins) {
            let name = &rules.pile(pile).name;
            return Err(format!("{name} could have begun with any rank; list all of its cards"));
        }
    }
    for &card in &under {
        if let Some(place) = place(missing, card) {
            missing.remove(place);
        }
    }
    Ok(under)
}

/// A `??` with no `-` is face down where it can be, in a group that is dealt face-down cards.
fn fill_unseen(roles: &Roles, piles: &mut Piles, missing: &[CardId]) {
    let (rules, mut missing) = (roles.rules(), missing.iter());
    for (pile, words) in rules.pile_ids().zip(piles) {
        let mut alike =
            PileId::enumerate(&rules.piles).filter(|it| it.1.group == rules.pile(pile).group);
        let mut may_be_down = alike.any(|(other, _)| roles.dealt_down(other) > 0);
        for word in words {
            if is_unseen(word)
                && let Some(&card) = missing.next()
            {
                let sign = if may_be_down || word.starts_with('-') { "-" } else { "" };
                *word = format!("{sign}{}", rules.deck.face(card).text);
            }
            may_be_down &= word.starts_with('-');
        }
    }
}
