//! Which games can be played with numbered piles.

use creme_engine::rules::Command;
use creme_engine::{PileId, Rules};

use crate::analysis::{Faults, Overview, group_name, likeness};
use crate::shortcuts::Shortcuts;

/// A pile's place, a card's symbol and a pile's size each have one byte, less some marks.
const MOST_PILES: usize = 126;
const MOST_SYMBOLS: usize = 126;
const MOST_CARDS: usize = 255;

/// `Ok`, or else every reason why not.
pub(crate) fn fit(rules: &Rules, overview: &Overview, shortcuts: Shortcuts) -> Result<(), String> {
    overview.is_read.clone()?;
    let (turn, mut faults) = (&rules.turns[0], Faults::of_turns(rules));
    let symbols = likeness::count(&overview.card_classes(shortcuts));
    faults.also(overview.size.allows_pairs(symbols));
    faults.unless(rules.deck.len() <= MOST_CARDS, || {
        format!("the deck has more than {MOST_CARDS} cards")
    });
    // A card that lies face up under a face-down one has a second symbol.
    let most = MOST_SYMBOLS / (1 + usize::from(rules.marks_cards));
    faults.unless(symbols <= most, || format!("the rules tell more than {most} cards apart"));
    let places = rules.piles.len().max(rules.buttons.len());
    faults.unless(places <= MOST_PILES, || {
        format!("there are more than {MOST_PILES} piles or buttons")
    });
    faults.unless(!rules.tells_copies_apart, || {
        "a variable or an ability follows single cards".into()
    });
    faults.unless(rules.hooks.is_empty(), || "a rule is written in Rust".into());
    turn.on_passed.into_iter().for_each(|block| faults.in_block(block, "players can pass"));
    for (pile, own) in PileId::enumerate(&turn.piles) {
        let name = group_name(rules, pile);
        faults.unless(rules.pile(pile).visible.is_none(), || format!("{name} can be hidden"));
        own.on_enter
            .into_iter()
            .for_each(|block| faults.in_block(block, "an `on enter` watches a pile"));
    }
    faults.in_play(|command| match command {
        Command::Choose(_) => Some("a move opens a choice"),
        Command::Goto(_) => Some("a `goto` starts the turn again"),
        Command::SetDepth => Some("play changes the depth of a pile"),
        Command::Renew(_) => Some("cards are renewed"),
        _ => None,
    });
    faults.result()
}
