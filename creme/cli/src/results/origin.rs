//! What a result is of: its game, its options and its deal.

use std::collections::BTreeMap;

use creme_core::program::Program;
use creme_core::{Definition, Rules, Start};
use creme_host::store::stored_name;
use serde::{Deserialize, Serialize};
use serde_json::Value;

pub(super) const FORMAT: u64 = 1;

/// The value of each option, by name.
pub(crate) type Options = BTreeMap<String, String>;

pub(crate) fn options_of(rules: &Rules) -> Options {
    rules.options.iter().cloned().collect()
}

/// An index into each option's values. The options must be the game's, and all of them.
pub(crate) fn choice_of(program: &Program, options: &Options) -> Result<Vec<usize>, String> {
    let settings: Vec<_> = options.iter().map(|(name, it)| (&**name, &**it)).collect();
    let choice = program.choice(&settings)?;
    if settings.len() < choice.len() {
        return Err("it does not give every option of the game".into());
    }
    Ok(choice)
}

/// The same options as the game spells them.
pub(crate) fn respelt(program: &Program, options: &Options) -> Result<Options, String> {
    let chosen = program.options.iter().zip(choice_of(program, options)?);
    Ok(chosen.map(|(option, it)| (option.name.into(), option.values[it].0.into())).collect())
}

/// What a line is a result of.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Origin {
    pub(crate) game: String,
    /// The fingerprint of the source.
    pub(crate) rules: String,
    /// The fingerprint of play.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) play: Option<String>,
    format: u64,
}

impl Origin {
    pub(crate) fn new(game: &Definition, play: Option<String>) -> Self {
        let rules = format!("{:016x}", game.program().fingerprint);
        Self { game: stored_name(game), rules, play, format: FORMAT }
    }

    /// Refuses a result of another game.
    pub(crate) fn check_game(&self, game: &Definition) -> Result<(), String> {
        let own = game.program().command_name();
        match self.game == own || self.game == stored_name(game) {
            true => Ok(()),
            false => Err(format!("this is a result of `{}`, not of `{own}`", self.game)),
        }
    }
}

/// FNV-1a, which no release of anything can change.
fn lasting_hash(text: &str) -> u64 {
    text.bytes().fold(0xcbf2_9ce4_8422_2325, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
    })
}

pub(crate) fn layout_hash(start: &Start) -> Option<String> {
    let Start::Layout(layout) = start else { return None };
    Some(format!("{:016x}", lasting_hash(&serde_json::json!(layout).to_string())))
}

/// What tells a deal from the others.
#[derive(PartialEq, Eq, Hash)]
pub(crate) enum Key {
    Deal(u64),
    ProDeal(u64),
    Layout(u64),
}

impl Key {
    pub(crate) fn new(id: &Value, layout: Option<&str>) -> Self {
        match (Start::from_json(id), layout) {
            (Ok(Start::Deal(number)), None) => Self::Deal(number),
            (Ok(Start::ProDeal(number)), None) => Self::ProDeal(number),
            _ => Self::Layout(lasting_hash(&format!("{id} {layout:?}"))),
        }
    }
}
