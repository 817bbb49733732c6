//! Tests of every game in the collection.

mod boards;
mod description;
mod freecell;
mod gallery;
mod options;
mod playtest;
mod random;
mod scenarios;
mod surveys;
#[path = "../sweep/mod.rs"]
mod sweep;
mod terminal;

use std::sync::Arc;

use creme_core::Definition;
use creme_core::{CompiledRules, Load};

fn games() -> Vec<Definition> {
    collection::collection().definitions().to_vec()
}

fn game(name: &str) -> Definition {
    games().into_iter().find(|game| game.program().command_name() == name).expect("a game's name")
}

fn rules(game: &Definition, choice: &[usize]) -> Arc<CompiledRules> {
    game.rules(choice).expect("the macro has checked them")
}

/// The rules under each combination of a game's options.
fn variants(game: &Definition) -> Vec<Arc<CompiledRules>> {
    let mut choices = vec![Vec::new()];
    for option in game.program().options {
        let extend = |choice: &Vec<usize>| {
            (0..option.values.len())
                .map(|value| [&choice[..], &[value]].concat())
                .collect::<Vec<_>>()
        };
        choices = choices.iter().flat_map(extend).collect();
    }
    choices.iter().map(|choice| rules(game, choice)).collect()
}

/// Those that are for one player.
fn solo(games: Vec<Definition>) -> Vec<Definition> {
    let alone = |game: &Definition| rules(game, &game.program().default_choice()).players == 1;
    games.into_iter().filter(alone).collect()
}
