//! The verdicts that a survey has read back.

use std::collections::{BTreeMap, HashMap};

use creme_core::Definition;
use serde_json::Value;

use super::edits::Versions;
use super::line::Line;
use super::tally::Tally;
use crate::batch::Verdict;
use crate::results::{Key, Ledger, Options, Origin, foreign, respelt};

#[derive(Clone, Copy)]
struct Entry {
    verdict: Verdict,
    time_limit: f32,
    memory_limit: u32,
}

impl Entry {
    fn new(verdict: Verdict, time_limit: f64, memory_limit: u64) -> Self {
        Self {
            verdict,
            time_limit: time_limit as f32,
            memory_limit: memory_limit.try_into().unwrap_or(u32::MAX),
        }
    }

    /// Whether the other could add nothing to this.
    fn covers(&self, other: &Self) -> bool {
        let tried_as_hard =
            self.time_limit >= other.time_limit && self.memory_limit >= other.memory_limit;
        self.verdict != Verdict::Unknown || other.verdict == Verdict::Unknown && tried_as_hard
    }
}

/// The best result known for each deal of one game.
pub(super) struct Verdicts<'a> {
    game: &'a Definition,
    origin: Origin,
    /// The other versions of the source, in the file that is being read.
    versions: Versions<'a>,
    entries: BTreeMap<Options, HashMap<Key, Entry>>,
}

impl<'a> Verdicts<'a> {
    pub(super) fn new(game: &'a Definition) -> Self {
        Self {
            game,
            origin: Origin::new(game, None),
            versions: Versions::new(game),
            entries: BTreeMap::new(),
        }
    }

    /// A deal's verdict, unless a search within these limits might better it.
    pub(super) fn settled(
        &self,
        options: &Options,
        key: &Key,
        time_limit: f64,
        memory_limit: u64,
    ) -> Option<Verdict> {
        let entry = self.entries.get(options)?.get(key)?;
        entry
            .covers(&Entry::new(Verdict::Unknown, time_limit, memory_limit))
            .then_some(entry.verdict)
    }

    pub(super) fn tallies(&self) -> impl Iterator<Item = (&Options, Tally)> {
        self.entries.iter().map(|(options, entries)| {
            let mut tally = Tally::default();
            entries.values().for_each(|entry| tally.add(entry.verdict));
            (options, tally)
        })
    }
}

impl Ledger for Verdicts<'_> {
    fn command(&self) -> &'static str {
        "survey"
    }

    fn end_file(&mut self) -> Result<Option<String>, String> {
        std::mem::replace(&mut self.versions, Versions::new(self.game)).verify()
    }

    fn learn(&mut self, line: Value) -> Result<bool, String> {
        // `--json` prints summaries among the results.
        if line["deals"].is_u64() && line["verdict"].is_null() {
            return Ok(false);
        }
        let line: Line = serde_json::from_value(line).map_err(|error| foreign(self, error))?;
        line.origin.check_game(self.game)?;
        if line.layout.is_none() && line.deal().is_none() {
            return Err(format!("{} is not the number of a deal", line.id));
        }
        let options = match line.origin.rules == self.origin.rules {
            true => respelt(self.game.program(), &line.options)?,
            false => self.versions.admit(&line)?,
        };
        let entries = self.entries.entry(options).or_default();
        let key = Key::new(&line.id, line.layout.as_deref());
        let new = Entry::new(line.verdict, line.time_limit, line.memory_limit);
        match entries.get(&key) {
            Some(old)
                if ![old.verdict, Verdict::Unknown].contains(&new.verdict)
                    && old.verdict != Verdict::Unknown =>
            {
                Err(format!("deal {} is recorded both as winnable and as unwinnable", line.id))
            }
            Some(old) if old.covers(&new) => Ok(false),
            _ => {
                entries.insert(key, new);
                Ok(true)
            }
        }
    }
}
