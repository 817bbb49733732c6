//! Whether results that another version of the source made still hold.
//!
//! Seeded play must be unchanged, where a line has its fingerprint. That play seldom reaches the
//! end of a game, so the solutions that lines hold are replayed, and a sample of the deals is
//! solved again.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use creme_core::{CompiledRules, Definition, Load, Session, Start};
use creme_host::store::{has_options, possible_choices};
use creme_solver::{Outcome, Search};

use super::line::Line;
use crate::batch::{SLICE, Stopwatch, Verdict};
use crate::input::MAX_LINE_BYTES;
use crate::output::counted;
use crate::results::{Options, options_of};
use crate::{behaviour, solve};

/// How many deals of each verdict are solved again.
const SAMPLE: usize = 100;
/// Deals that took longer, in milliseconds, are the last to be picked.
const QUICK_MS: f64 = 50.0;
/// The processor time after which no further deal of a sample is begun.
const SAMPLE_SECONDS: f64 = 3.0;
/// How many lines of a run get a solution, and how many of a version's are replayed.
pub(super) const SOLUTIONS: usize = 3;
const SEARCH_BYTES: usize = 256 << 20;

/// The fingerprint of play, as lines hold it.
pub(super) fn play_hash(rules: &Arc<CompiledRules>) -> Option<String> {
    behaviour::fingerprint(rules).map(|hash| format!("{hash:016x}"))
}

pub(super) fn fits_in_a_line(solution: &[String]) -> bool {
    serde_json::to_string(solution).is_ok_and(|text| text.len() <= MAX_LINE_BYTES / 2)
}

/// Whether a solution still wins, with its last move. One that names a pile or a button that is
/// now called otherwise tells nothing.
fn still_wins(rules: &Arc<CompiledRules>, start: Start, solution: &[String]) -> Option<bool> {
    let mut session = Session::new(rules.clone(), start).ok()?;
    for text in solution {
        if session.state().is_over() || session.play(session.parse_move(text).ok()?).is_err() {
            return Some(false);
        }
    }
    Some(session.state().winners() != 0)
}

/// A deal to solve again.
struct Recorded {
    start: Start,
    verdict: Verdict,
    ms: f64,
}

/// The lines of one version of the source, under one choice of options.
struct Version {
    /// The present rules that they stand for.
    rules: Arc<CompiledRules>,
    plays_alike: bool,
    has_verdicts: bool,
    solutions_replayed: usize,
    /// The winnable deals and the unwinnable ones, in an order that favours no part of a file.
    samples: [BTreeMap<(bool, u64), Recorded>; 2],
}

/// The other versions of the source that one file has results of.
pub(super) struct Versions<'a> {
    game: &'a Definition,
    versions: HashMap<(String, Option<String>, Options), Version>,
}

impl<'a> Versions<'a> {
    pub(super) fn new(game: &'a Definition) -> Self {
        Self { game, versions: HashMap::new() }
    }

    fn other_rules(&self, sign: &str) -> String {
        format!("made under other rules of `{}`: {sign}", self.game.program().command_name())
    }

    /// Notes a line, and gives the present options that it is a result for.
    pub(super) fn admit(&mut self, line: &Line) -> Result<Options, String> {
        let key = (line.origin.rules.clone(), line.origin.play.clone(), line.options.clone());
        let mut version = match self.versions.remove(&key) {
            Some(version) => version,
            None => Version {
                rules: (self.rules_of(line))
                    .map_err(|sign| format!("this result was {}", self.other_rules(sign)))?,
                plays_alike: line.origin.play.is_some(),
                has_verdicts: false,
                solutions_replayed: 0,
                samples: Default::default(),
            },
        };
        if let (Some(solution), Some(start)) = (&line.solution, line.deal())
            && version.solutions_replayed < SOLUTIONS
        {
            version.solutions_replayed += 1;
            let deal = start.deal_name().unwrap_or_default();
            if still_wins(&version.rules, start, solution) == Some(false) {
                let sign = format!("the solution of deal {deal} no longer wins with its last move");
                return Err(format!("this result was {}", self.other_rules(&sign)));
            }
        }
        version.add(line);
        let options = options_of(&version.rules);
        self.versions.insert(key, version);
        Ok(options)
    }

    fn rules_of(&self, line: &Line) -> Result<Arc<CompiledRules>, &'static str> {
        let program = self.game.program();
        let choices = possible_choices(program, &line.options);
        let mut possible = choices.iter().filter_map(|choice| self.game.rules(choice).ok());
        match &line.origin.play {
            Some(_) => (possible.find(|rules| play_hash(rules) == line.origin.play))
                .ok_or("its deals or its legal moves differ"),
            None => (possible.next().filter(|_| has_options(program, &line.options)))
                .ok_or("its options differ"),
        }
    }

    /// Solves the samples again. Gives what to tell the user, if there were other versions.
    pub(super) fn verify(&self) -> Result<Option<String>, String> {
        let mut agreeing = 0;
        for version in self.versions.values() {
            let confirmed = (version.solve_samples())
                .map_err(|sign| format!("its results were {}", self.other_rules(&sign)))?;
            if confirmed == 0 && version.has_verdicts && !version.plays_alike {
                return Err(
                    "its results were made from another source, perhaps with other rules, \
                            and no numbered deal among them could be solved again to tell"
                        .into(),
                );
            }
            agreeing += confirmed;
        }
        let play = match self.versions.values().all(|version| version.plays_alike) {
            true => "Seeded play is unchanged",
            false => "They have no fingerprint of play",
        };
        Ok((!self.versions.is_empty()).then(|| {
            let deals = counted(agreeing, "deal");
            format!(
                "the source has changed since some results were made. {play}, \
                 and solving {deals} again changed no verdict."
            )
        }))
    }
}

impl Version {
    fn add(&mut self, line: &Line) {
        if line.verdict == Verdict::Unknown {
            return;
        }
        self.has_verdicts = true;
        let Some(start) = line.deal() else { return };
        let lot = line.id.to_string().bytes().fold(0, |lot, it| behaviour::mix(lot, it.into()));
        let sample = &mut self.samples[usize::from(line.verdict == Verdict::Unwinnable)];
        let recorded = Recorded { start, verdict: line.verdict, ms: line.ms };
        sample.insert((line.ms > QUICK_MS, lot), recorded);
        if sample.len() > SAMPLE {
            sample.pop_last();
        }
    }

    /// How many verdicts were found again, or else the first that differs.
    fn solve_samples(&self) -> Result<usize, String> {
        let plan = solve::plan(&self.rules).map_err(|_| "the solver no longer takes the game")?;
        let mut confirmed = 0;
        for sample in &self.samples {
            let whole = Stopwatch::start();
            for deal in sample.values().take_while(|_| whole.seconds() < SAMPLE_SECONDS) {
                let name = deal.start.deal_name().unwrap_or_default();
                let session = Session::new(self.rules.clone(), deal.start.clone())
                    .map_err(|error| format!("in deal {name}, {error}"))?;
                // A debug build, or another solver, may need many times as long.
                let (seconds, stopwatch) = ((deal.ms / 20.0).clamp(1.0, 60.0), Stopwatch::start());
                let mut search = Search::new(plan.clone(), session.state(), SEARCH_BYTES);
                let slices = std::iter::repeat_with(|| search.run(SLICE));
                let (verdict, word) =
                    match slices.take_while(|_| stopwatch.seconds() < seconds).flatten().next() {
                        Some(Outcome::Winnable(_)) => (Verdict::Winnable, "winnable"),
                        Some(Outcome::Unwinnable) => (Verdict::Unwinnable, "unwinnable"),
                        _ => continue,
                    };
                if verdict != deal.verdict {
                    return Err(format!("deal {name} is now {word}"));
                }
                confirmed += 1;
            }
        }
        Ok(confirmed)
    }
}
