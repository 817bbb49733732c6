//! Piles and moves as sentences, with nothing that a screen reader would spell out or skip.

use creme_protocol::{CardView, PileId, TableInfo, View};

use super::{Style, cards, face_name, values};
use crate::output::counted;

pub(super) fn piles(table: &TableInfo, view: &View) -> Vec<String> {
    table.visible_piles(view).map(|pile| pile_in_words(table, view, pile)).collect()
}

/// `tableau 3: 2 hidden cards, 7 of Hearts, 6 of Spades.` The top card comes last.
pub(crate) fn pile_in_words(table: &TableInfo, view: &View, id: PileId) -> String {
    let (pile, seen) = (table.pile(id), view.pile(id));
    let (beneath, spread) = cards::spread(table, pile, &seen.cards);
    let mut parts = Vec::new();
    let hidden = |card: &CardView| card.face.is_none();
    if seen.cards.iter().all(hidden) {
        parts.push(match seen.cards.len() {
            0 => seen
                .wants
                .as_ref()
                .map_or("empty".into(), |it| format!("empty, for {}", wanted(it))),
            count => counted(count, "hidden card"),
        });
    } else {
        parts.extend((beneath > 0).then(|| format!("{} beneath", counted(beneath, "card"))));
        for run in spread.chunk_by(|a, b| hidden(a) && hidden(b)) {
            parts.push(match run[0].face {
                Some(card) => face_name(table, card, Style::Plain) + &cards::remarks(run[0]),
                None => counted(run.len(), "hidden card"),
            });
        }
    }
    parts.extend(values(&seen.shown));
    format!("{}: {}.", pile_name(table, id), parts.join(", "))
}

/// What an empty pile wants, with no letter or symbol for a word.
fn wanted(sign: &str) -> String {
    let ranks = ["Ace", "Jack", "Queen", "King"];
    let rank = ranks.into_iter().find(|rank| rank[..1] == *sign);
    rank.map_or_else(|| speak(sign).trim_start_matches(" of ").to_owned(), str::to_owned)
}

/// `tableau 3`, or `Player 2, hand`.
pub(super) fn pile_name(table: &TableInfo, id: PileId) -> String {
    let pile = table.pile(id);
    let seat = pile.player.map(|player| format!("{}, ", table.name(player))).unwrap_or_default();
    let name = match table.group_of(pile) {
        Some(group) if pile.player.is_some() && group.piles.len() == table.players() => &group.name,
        _ => &pile.name,
    };
    format!("{seat}{}", speak(name))
}

/// A text without brackets, arrows and suit symbols. `play` reads moves in this form too.
pub(crate) fn speak(text: &str) -> String {
    let mut text = text.replace(" > ", " to ").replace('[', " ").replace(']', "");
    for (symbol, suit) in [('♣', "Clubs"), ('♦', "Diamonds"), ('♥', "Hearts"), ('♠', "Spades")]
    {
        for rank in ["Ace", "Jack", "Queen", "King"] {
            text = text.replace(&format!("{}{symbol}", &rank[..1]), &format!("{rank}{symbol}"));
        }
        text = text.replace(symbol, &format!(" of {suit}"));
    }
    text
}
