//! The table as scripts and bots read it. Unlike the other messages, its keys are promised to last.

use serde_json::{Map, Value, json};

use crate::{CardView, EntryView, Shown, Status, TableInfo, View};

/// A view, and the texts of its viewer's legal moves. A card that is not seen is `??`.
pub fn table_json(table: &TableInfo, view: &View, moves: &[&str]) -> Value {
    let (mut piles, mut marks) = (Map::new(), Vec::new());
    for id in table.visible_piles(view) {
        let (pile, seen) = (table.pile(id), view.pile(id));
        let key = table.group_of(pile).map_or(&pile.name, |group| &group.name);
        if let Value::Array(group) = piles.entry(key).or_insert(json!([])) {
            group.push(cards_text(table, &seen.cards).into());
        }
        let of_cards = seen.cards.iter().enumerate().map(|(place, it)| (Some(place), &it.shown));
        for (card, values) in [(None, &seen.shown)].into_iter().chain(of_cards) {
            marks.extend(values.iter().map(
                |it| json!({ "pile": pile.name, "card": card, "name": it.name, "value": it.value }),
            ));
        }
    }
    let value = |it: &Shown| json!({ "name": it.name, "value": it.value, "player": it.player });
    let entry = |it: &EntryView| {
        let card = &table.face(it.face).text;
        json!({ "card": card, "text": it.text, "player": it.player, "targets": it.targets })
    };
    let winners = if let Status::Won(winners) = &view.status { &winners[..] } else { &[] };
    let keys = [
        ("piles", Some(piles.into())),
        ("shown", Some(view.shown.iter().map(value).collect())),
        ("me", Some(view.me.into())),
        ("status", Some(view.status.word().into())),
        ("winners", Some(winners.into())),
        ("moves", Some(moves.into())),
        ("turn", table.turns.get(view.turn).map(|name| name.as_str().into())),
        ("prompt", view.choice.as_ref().map(|choice| choice.prompt.as_str().into())),
        ("marks", (!marks.is_empty()).then(|| marks.into())),
        ("stack", (!view.stack.is_empty()).then(|| view.stack.iter().map(entry).collect())),
    ];
    Value::Object(keys.into_iter().filter_map(|(key, it)| Some((key.to_owned(), it?))).collect())
}

fn cards_text(table: &TableInfo, cards: &[CardView]) -> String {
    let mut text = String::new();
    for card in cards {
        let face = card.face.map_or("??", |face| &table.face(face).text);
        text.extend([if card.face_up { "" } else { "-" }, face, " "]);
    }
    text.pop();
    text
}
