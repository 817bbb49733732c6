//! `help`, `rules` and `look`, and what is said of a word that means nothing.

use creme_protocol::{Face, FaceId, PileId, TableInfo, Update, View};

use super::screen::Screen;
use crate::output::{nearest, wrap};
use crate::table::{self, Style};

const MOVES: [(&str, &str); 7] = [
    ("FROM > TO", "move the top card; add a number for more cards, or a card of a hand"),
    ("click PILE", "click a pile; its name alone will do"),
    ("press BUTTON", "press a button; its label alone will do"),
    ("choose ANSWER", "answer a question; the answer or its number alone will do"),
    ("use PILE CARD", "use a card's ability"),
    ("CARD", "play a card, such as 7H, where it can go; add a pile if there is a choice"),
    ("t3 f0", "any start of a pile's name will do, with no brackets or arrow"),
];

const COMMANDS: [(&str, &str); 10] = [
    ("moves", "list the legal moves"),
    ("hint", "suggest a move"),
    ("advice", "suggest one from only what you have seen, with your chance of a win"),
    ("undo", "take back a move"),
    ("cancel choice", "take back the move that asked a question"),
    ("look", "show the whole table; add a pile or a card to see only that"),
    ("rules", "print the rules"),
    ("new", "deal again; add a number for that deal"),
    ("statistics", "tell how you have done at this game"),
    ("quit", "leave"),
];

const SOLITARY_COMMANDS: [(&str, &str); 6] = [
    ("redo", "make the move again that was taken back"),
    ("restart", "go back to the deal"),
    ("outlook", "tell whether the game can still be won"),
    ("rewind", "go back to the last position that could be won"),
    ("solution", "list the moves that win from here"),
    ("new winnable", "deal a game that can be won"),
];

const COMPANY_COMMANDS: [(&str, &str); 2] = [
    ("score sheet", "list the scores after each round"),
    ("last trick", "tell who played what to it"),
];

const SERVED_COMMANDS: [(&str, &str); 5] = [
    ("who", "tell who is at the table, and its link"),
    ("call me NAME", "go by another name"),
    ("hand over NAME", "have the computer play for someone who is absent, by name or number"),
    ("take back", "take your seat back from the computer"),
    ("rematch", "ask for another game"),
];

pub(super) fn text(table: &TableInfo, latest: &Update, screen: &Screen) -> String {
    let entry = |(words, meaning): &(&str, &str)| match screen.style {
        Style::Plain => format!("{}: {meaning}.", screen.spoken(words)),
        _ => format!("  {words:15}{meaning}"),
    };
    let example =
        latest.legal.first().map(|(_, text)| format!(", such as `{}`", screen.spoken(text)));
    let own: &[_] = if table.players() == 1 { &SOLITARY_COMMANDS } else { &COMPANY_COMMANDS };
    let mut lines = vec![format!("Type a move{}:", example.unwrap_or_default())];
    lines.extend(MOVES.iter().map(entry));
    lines.push("Or a command:".to_owned());
    let is_served = table.company.is_some();
    let usual =
        COMMANDS.iter().filter(|it| !is_served || !["undo", "new", "statistics"].contains(&it.0));
    lines.extend(usual.chain(own).chain(SERVED_COMMANDS.iter().filter(|_| is_served)).map(entry));
    lines.join("\n")
}

/// What is wrong with a word that begins no move, and what it may be a slip for.
pub(super) fn unknown(table: &TableInfo, word: &str) -> String {
    let names: Vec<&str> = (COMMANDS.iter().chain(&SOLITARY_COMMANDS).map(|(words, _)| *words))
        .chain(["press", "choose", "use", "click"])
        .chain(table.groups.iter().map(|group| &*group.name))
        .chain(table.buttons.iter().map(|name| &**name))
        .chain(table.faces.iter().map(|face| &*face.text))
        .collect();
    if names.iter().any(|name| name.eq_ignore_ascii_case(word)) {
        return format!("`{word}` cannot be used so");
    }
    let near = nearest(word, names).map(|near| format!("; did you mean `{near}`?"));
    format!("`{word}` is no command, button, pile or card of this game{}", near.unwrap_or_default())
}

/// `Klondike (draw=3)`.
pub(super) fn full_title(table: &TableInfo) -> String {
    let options: Vec<_> = table.options.iter().map(|it| format!("{}={}", it.0, it.1)).collect();
    match options.is_empty() {
        true => table.title.clone(),
        false => format!("{} ({})", table.title, options.join(", ")),
    }
}

pub(super) fn rules(table: &TableInfo) -> String {
    let help = table.help.split("\n\n").filter(|text| !text.trim().is_empty());
    let sections = table.rules.iter().map(|(heading, paragraphs)| {
        let add = |all, text: &String| format!("{all}\n{}", wrap(text, "  ", "    "));
        paragraphs.iter().fold(heading.clone(), add)
    });
    let blocks = [full_title(table)].into_iter().chain(help.map(|text| wrap(text, "", "")));
    blocks.chain(sections).collect::<Vec<_>>().join("\n\n")
}

/// Describes piles, each after the card that was asked for in it.
pub(super) fn look(table: &TableInfo, view: &View, piles: &[(PileId, Option<FaceId>)]) -> String {
    let mut lines = Vec::new();
    for &(pile, face) in piles {
        let card = face.and_then(|face| card_text(table.face(face)));
        lines.extend(card.filter(|text| !lines.contains(text)));
        lines.push(table::pile_in_words(table, view, pile));
    }
    lines.join("\n")
}

/// What is printed on a card beside its name.
fn card_text(face: &Face) -> Option<String> {
    let types = face.types.iter().cloned();
    let attributes = face.attributes.iter().map(|(name, value)| format!("{name} {value}"));
    let data = types.chain(attributes).collect::<Vec<_>>().join(", ");
    let parts: Vec<&str> = [&data, &face.help]
        .into_iter()
        .chain(&face.abilities)
        .map(|text| text.trim())
        .filter(|text| !text.is_empty())
        .collect();
    (!parts.is_empty()).then(|| format!("{}: {}", face.name, parts.join("\n  ")))
}
