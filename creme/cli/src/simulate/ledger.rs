//! The games that a simulation has read back, and the lines that hold them.

use std::collections::HashMap;
use std::sync::Arc;

use creme_core::{CompiledRules, Definition, Load, Start};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::contest::Record;
use super::lineup::Lineup;
use crate::results::{Key, Ledger, Origin, choice_of, foreign, respelt};

/// Enough for the most players, in every rotation, with the most cards.
const LONGEST_LINE: usize = 4 << 20;

/// One deal, with its game in each rotation.
#[derive(Serialize, Deserialize)]
pub(super) struct Line {
    pub id: Value,
    pub games: Vec<Record>,
    #[serde(flatten)]
    pub lineup: Lineup,
    /// A hash of the position, since ids of different files may coincide.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub layout: Option<String>,
    #[serde(flatten)]
    pub origin: Origin,
}

/// The deals of one lineup.
pub(super) struct Series {
    pub lineup: Lineup,
    pub rules: Arc<CompiledRules>,
    pub deals: HashMap<Key, Vec<Record>>,
}

pub(super) struct Records<'a> {
    game: &'a Definition,
    origin: Origin,
    pub series: Vec<Series>,
}

impl<'a> Records<'a> {
    pub fn new(game: &'a Definition) -> Self {
        Self { game, origin: Origin::new(game, None), series: Vec::new() }
    }

    fn series_of(&mut self, mut lineup: Lineup) -> Result<&mut Series, String> {
        let program = self.game.program();
        lineup.options = respelt(program, &lineup.options)?;
        if let Some(known) = self.series.iter().position(|series| series.lineup == lineup) {
            return Ok(&mut self.series[known]);
        }
        let rules =
            self.game.rules(&choice_of(program, &lineup.options)?).map_err(|it| it.message)?;
        Ok(self.series.push_mut(Series { lineup, rules, deals: HashMap::new() }))
    }
}

impl Series {
    fn fits(&self, games: &[Record]) -> bool {
        let players = self.rules.players;
        let scores = self.rules.score().map_or(0, |_| players);
        let fits = |game: &Record| {
            game.winners.iter().all(|&seat| seat < players)
                && (game.scores.len(), game.cards.len()) == (scores, players)
        };
        (self.lineup.players.len(), games.len()) == (players, self.lineup.rotations())
            && games.iter().all(fits)
    }
}

impl Ledger for Records<'_> {
    fn command(&self) -> &'static str {
        "simulate --output"
    }

    fn longest_line(&self) -> usize {
        LONGEST_LINE
    }

    fn learn(&mut self, line: Value) -> Result<bool, String> {
        let line: Line = serde_json::from_value(line).map_err(|error| foreign(self, error))?;
        line.origin.check_game(self.game)?;
        // Any edit may change how the computer plays, even one that leaves the legal moves alone.
        if line.origin.rules != self.origin.rules {
            return Err("this result was made before the game was edited; begin a new file".into());
        }
        if line.layout.is_none() && Start::from_json(&line.id).is_err() {
            return Err(format!("{} is not the number of a deal", line.id));
        }
        let series = self.series_of(line.lineup)?;
        if !series.fits(&line.games) {
            return Err("its games do not fit the number of players".into());
        }
        let known = series.deals.len();
        series.deals.entry(Key::new(&line.id, line.layout.as_deref())).or_insert(line.games);
        Ok(series.deals.len() > known)
    }
}
