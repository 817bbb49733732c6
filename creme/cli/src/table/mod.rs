//! A player's view as text: laid out like the table, or in plain words.

mod cards;
mod grid;
mod plain;

use std::io::IsTerminal;

use cards::face_name;
use creme_protocol::{Answer, ChoiceView, Shown, Status, TableInfo, View, listed};
pub(super) use plain::{pile_in_words, speak};

/// How text is to look.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Style {
    Coloured,
    Uncoloured,
    /// Sentences with no symbols or columns, for a screen reader.
    Plain,
}

impl Style {
    pub(super) fn for_stdout(plain: bool) -> Self {
        let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
        if plain {
            Self::Plain
        } else if !is_set("NO_COLOR") && (is_set("CLICOLOR_FORCE") || takes_escapes()) {
            Self::Coloured
        } else {
            Self::Uncoloured
        }
    }
}

/// Whether standard output is a terminal that understands escape sequences.
pub(super) fn takes_escapes() -> bool {
    std::io::stdout().is_terminal() && std::env::var_os("TERM").is_none_or(|term| term != "dumb")
}

/// The whole of a view, as lines.
pub(super) fn draw(table: &TableInfo, view: &View, style: Style) -> Vec<String> {
    let mut lines = match style {
        Style::Plain => plain::piles(table, view),
        _ => grid::piles(table, view, style),
    };
    let is_role = |shown: &Shown| view.roles.iter().any(|role| role.1 == shown.label());
    let shown = |player| values(view.shown.iter().filter(|it| it.player == player && !is_role(it)));
    lines.extend(shown(None).map(|values| format!("{values}.")));
    for player in 0..table.players() {
        let roles = view.roles.iter().filter(|role| role.0 == player).map(|role| role.1.clone());
        let partners = (0..table.teams.len())
            .filter(|&it| it != player && table.teams[it] == table.teams[player]);
        let partners = partners.map(|partner| format!("with {}", table.name(partner)));
        let kind = table.absence(player).map(String::from);
        let notes = Vec::from_iter(kind.into_iter().chain(partners).chain(roles)).join(", ");
        let name =
            table.name(player) + &if notes.is_empty() { notes } else { format!(" ({notes})") };
        match shown(Some(player)) {
            Some(values) => lines.push(format!("{name}: {values}.")),
            None if name != table.name(player) => lines.push(format!("{name}.")),
            None => {}
        }
    }
    for (depth, entry) in (1..).zip(view.stack.iter().rev()) {
        let (card, player) = (face_name(table, entry.face, style), table.name(entry.player));
        let targets = if entry.targets.is_empty() {
            String::new()
        } else {
            format!(" Aimed at {}.", entry.targets.join(", "))
        };
        lines.push(format!("Stack {depth}: {card}, from {player}. {}{targets}", entry.text));
    }
    lines.extend(standing(table, view));
    lines
}

/// What the game waits for, or how it ended.
pub(super) fn standing(table: &TableInfo, view: &View) -> Vec<String> {
    let mut lines = Vec::new();
    match &view.status {
        Status::Playing => {
            let buttons: Vec<_> =
                view.buttons.iter().filter(|it| it.enabled).map(|it| &*it.caption).collect();
            if !buttons.is_empty() {
                lines.push(format!("Buttons: {}.", buttons.join(", ")));
            }
            if table.players() > 1 {
                let names: Vec<_> = view.movers.iter().map(|&it| table.name(it)).collect();
                lines.extend(match &names[..] {
                    [] => None,
                    [name] => Some(format!("{name} is to move.")),
                    _ => Some(format!("{} are to move.", listed(&names))),
                });
            }
        }
        Status::Won(_) if table.players() == 1 => lines.push("The game is won.".to_owned()),
        Status::Won(winners) => {
            let names: Vec<_> = winners.iter().map(|&player| table.name(player)).collect();
            lines.push(match &names[..] {
                [] => "The game is over, and nobody wins.".to_owned(),
                [name] => format!("{name} wins."),
                _ => format!("{} win.", listed(&names)),
            });
        }
        Status::Lost | Status::Stuck => lines.push("The game is lost.".to_owned()),
    }
    if let Some(choice) = view.choice.as_ref().filter(|choice| !choice.answers.is_empty()) {
        let answers = answers(table, choice);
        let prompt = if choice.prompt.is_empty() {
            "Choose"
        } else {
            choice.prompt.trim_end_matches(['.', ':'])
        };
        if !choice.picked.is_empty() {
            let picked: Vec<&str> = choice.picked.iter().map(|it| &*it.text).collect();
            lines.push(format!("Chosen so far: {}.", picked.join(", ")));
        }
        let colon = if prompt.ends_with(['?', '!']) { "" } else { ":" };
        lines.push(format!("{prompt}{colon} {}.", answers.join(", ")));
    }
    lines
}

/// The answers, numbered unless they are numbers. Cards of several piles say where they lie.
fn answers(table: &TableInfo, choice: &ChoiceView) -> Vec<String> {
    let pile_of =
        |answer: &Answer| answer.card.map(|card| card.pile).filter(|&it| table.pile(it).on_table);
    let piles = || choice.answers.iter().filter_map(|(_, answer)| pile_of(answer));
    let is_spread = piles().min() != piles().max();
    let answer = |(number, answer): (usize, &Answer)| {
        let pile = pile_of(answer).filter(|_| is_spread);
        let place = pile.map(|pile| format!(" ({})", plain::pile_name(table, pile)));
        let number = if choice.is_numeric { String::new() } else { format!("{number} ") };
        format!("{number}{}{}", answer.text, place.unwrap_or_default())
    };
    (1..).zip(choice.answers.iter().map(|it| &it.1)).map(answer).collect()
}

/// `redeals 2, base Five`, or nothing if there are no values.
fn values<'a>(shown: impl IntoIterator<Item = &'a Shown>) -> Option<String> {
    let texts = Vec::from_iter(shown.into_iter().filter_map(Shown::phrase));
    (!texts.is_empty()).then(|| texts.join(", "))
}
