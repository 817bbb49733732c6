//! Boards as people bring them, made into layouts that list every card.
//!
//! No game is known by name. What a pile is for is learnt from a sample deal, and by asking the
//! engine which cards may land where.

mod columns;
mod doubts;
mod fill;
mod roles;
mod text;

use std::sync::Arc;

use creme_core::{CardId, CompiledRules, Engine, Layout, LayoutError, Rules, Start, State};
use doubts::Habits;
pub use roles::Roles;
use serde_json::{Map, Value};

/// A position that fits the game.
pub struct Board {
    /// The position, with every card in it.
    pub layout: Layout,
    /// How many of its cards were given as `??`, and so are made up.
    pub unseen: usize,
    /// Whether one of those lies where the player to move would see it.
    pub shows_unseen: bool,
    /// What whoever gave it should be told: how it was read, and what looks like a slip.
    pub remarks: Vec<String>,
}

/// The cards given for each pile, bottom first, as a layout writes them.
type Piles = Vec<Vec<String>>;

/// The first `most` positions of a text, which is JSON or one board in plain text.
pub fn read(
    rules: &Arc<CompiledRules>,
    text: &str,
    most: usize,
) -> Result<Vec<Board>, LayoutError> {
    let mut reader = Reader {
        engine: Engine::new(rules.clone()),
        roles: Roles::new(rules),
        habits: Habits::new(rules),
    };
    let text = &without_comments(text.trim_start_matches('\u{feff}'));
    if text.trim_start().chars().next().is_none_or(|first| matches!(first, '{' | '[')) {
        let layouts = Layout::parse_all(text)?.into_iter().take(most);
        return layouts.map(|layout| reader.json(layout)).collect();
    }
    let (piles, remarks) = text::read(&mut reader.roles, text)?;
    Ok(vec![reader.fill(Map::new().into(), piles, remarks)?])
}

/// Empties the comments, and the fences that a board keeps when it is copied from a page.
fn without_comments(text: &str) -> String {
    let is_comment =
        |line: &str| ["#", "//", "```"].iter().any(|it| line.trim_start().starts_with(it));
    let lines = text.lines().flat_map(|line| line.split('\r'));
    lines.flat_map(|line| [if is_comment(line) { "" } else { line }, "\n"]).collect()
}

struct Reader {
    engine: Engine,
    roles: Roles,
    habits: Habits,
}

impl Reader {
    fn json(&mut self, layout: Layout) -> Result<Board, LayoutError> {
        match self.start(&layout) {
            Ok(state) => {
                Ok(Board { remarks: self.doubts(&state), layout, unseen: 0, shows_unseen: false })
            }
            Err(error) if layout.keys().get("open").is_some_and(|way| !way.is_null()) => Err(error),
            Err(error) => {
                let given = layout.keys().get("piles").and_then(Value::as_object).ok_or(error)?;
                let piles = listed(self.engine.rules(), given).map_err(|it| layout.error(it))?;
                self.fill(layout, piles, Vec::new())
            }
        }
    }

    fn fill(
        &mut self,
        mut layout: Layout,
        mut piles: Piles,
        mut remarks: Vec<String>,
    ) -> Result<Board, LayoutError> {
        let made_up = fill::fill(&mut self.roles, &mut piles).map_err(|it| layout.error(it))?;
        let hint = fill::hint(&mut self.roles, &piles);
        let named = self.engine.rules().piles.iter().zip(&piles).filter(|it| !it.1.is_empty());
        let piles = named.map(|(pile, cards)| (pile.name.clone(), cards.join(" "))).collect();
        layout.set("piles", piles);
        let state = self.start(&layout).map_err(|error| layout.error(error.message + &hint))?;
        remarks.extend(self.doubts(&state));
        let shows_unseen = self.shows_any(&state, &made_up);
        Ok(Board { layout, unseen: made_up.len(), shows_unseen, remarks })
    }

    /// Any copy of a face will do for another, so it counts them.
    fn shows_any(&mut self, state: &State, cards: &[CardId]) -> bool {
        let seen = self.engine.seen_cards(state, state.me());
        let deck = &self.engine.rules().deck;
        let mut taken = vec![0; deck.faces().len()];
        seen.iter().chain(cards).for_each(|&card| taken[deck.face_id(card)] += 1);
        taken.iter().enumerate().any(|(face, &count)| count > deck.copies(face).len())
    }

    fn start(&mut self, layout: &Layout) -> Result<State, LayoutError> {
        Start::Layout(layout.clone()).position(&mut self.engine, &mut ()).map_err(|error| {
            match error {
                creme_core::StartError::Layout(error) => error,
                other => layout.error(other.to_string()),
            }
        })
    }

    fn doubts(&mut self, state: &State) -> Vec<String> {
        self.habits.doubts(&mut self.roles, state)
    }
}

/// The `piles` of JSON, where a pile may be a list of cards.
fn listed(rules: &Rules, given: &Map<String, Value>) -> Result<Piles, String> {
    let mut piles = vec![None; rules.piles.len()];
    for (key, value) in given {
        let group = rules.find_piles(key)?;
        let values = match value.as_array() {
            Some(values) if group.len() != 1 || values.iter().any(Value::is_array) => values,
            _ => std::slice::from_ref(value),
        };
        for (index, value) in values.iter().enumerate() {
            let cards = words(value).ok_or_else(|| {
                format!(r#"each pile of `{key}` must be like "-7H 2C" or ["-7H", "2C"]"#)
            })?;
            let Some(pile) = group.clone().nth(index) else {
                if cards.is_empty() {
                    continue;
                }
                let (has, given) = (group.len(), values.len());
                return Err(format!("`{key}` has {has} piles in this game, not {given}"));
            };
            if piles[pile.index()].replace(cards).is_some() {
                return Err(format!("the pile {} is given twice", rules.pile(pile).name));
            }
        }
    }
    Ok(piles.into_iter().map(Option::unwrap_or_default).collect())
}

fn words(pile: &Value) -> Option<Vec<String>> {
    let mut words = Vec::new();
    for cards in pile.as_array().map_or(std::slice::from_ref(pile), Vec::as_slice) {
        if !cards.is_null() {
            words.extend(cards.as_str()?.split_whitespace().map(str::to_owned));
        }
    }
    Some(words)
}
