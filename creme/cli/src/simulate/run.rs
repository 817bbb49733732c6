//! Plays the deals of one lineup on several threads, and tells of each game.

use std::collections::HashMap;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Instant;

use creme_host::{Bot, BotCommand};
use rayon::prelude::*;

use super::contest::{Contest, Fixture, Record};
use super::json::GameLine;
use super::ledger::Line;
use super::tally::Tally;
use super::usage::Usage;
use super::{Args, text};
use crate::output::{self, counted};
use crate::results::{Key, Origin, Output, layout_hash};
use crate::{Context, Error, Starts, note, progress_bar, thread_pool};

/// Deals are played in batches, which start small so that the first results come soon.
const LARGEST_BATCH: u64 = 1024;

pub(super) struct Run<'a> {
    pub context: &'a Context,
    pub args: &'a Args,
    pub contest: Contest<'a>,
    pub starts: &'a Starts,
    /// The deals that have been played before.
    pub resumed: Option<&'a HashMap<Key, Vec<Record>>>,
    pub output: Option<&'a Mutex<Output>>,
}

/// What a thread came to with a deal.
enum Found<'a> {
    Before(&'a [Record]),
    /// The last game may be broken off.
    Now(Vec<Record>),
    Failed(Error),
    /// Another deal has failed.
    Skipped,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

fn is_whole(games: &[Record]) -> bool {
    games.iter().all(|game| game.fault.is_none())
}

impl<'a> Run<'a> {
    /// After a failure no deal is begun, and those that other threads finish still count.
    pub fn fill(&self, tally: &mut Tally) -> Result<(), Error> {
        let count = self.starts.len();
        let pool = thread_pool(self.args.threads.for_jobs(count))?;
        let (bar, began) = (progress_bar(count), Instant::now());
        // A set of bots for each thread, whose programs go on from deal to deal.
        let benches = Vec::from_iter((0..pool.current_num_threads()).map(|_| self.bench()));
        let (has_failed, blank) = (AtomicBool::new(false), Usage::default());
        let (mut done, mut resumed, mut failure) = (0, 0, None);
        while done < count && failure.is_none() {
            let size = done.min(LARGEST_BATCH).max(benches.len() as u64);
            let batch = done..done.saturating_add(size).min(count);
            done = batch.end;
            // A stored deal must tell all that it used, as it may be counted without the others.
            let used = if self.output.is_some() { &blank } else { &tally.usage };
            let job = |index| {
                if has_failed.load(Relaxed) {
                    return Found::Skipped;
                }
                let bench = &benches[rayon::current_thread_index().unwrap_or(0)];
                let found = self.deal(index, used, &mut lock(bench)).unwrap_or_else(Found::Failed);
                match &found {
                    Found::Now(games) if is_whole(games) => bar.inc(1),
                    Found::Before(_) => bar.dec_length(1),
                    _ => has_failed.store(true, Relaxed),
                }
                found
            };
            let all: Vec<_> = pool.install(|| batch.clone().into_par_iter().map(job).collect());
            let mut lines = String::new();
            for (index, found) in batch.zip(all) {
                match found {
                    Found::Before(games) => {
                        resumed += 1;
                        tally.add(games);
                    }
                    Found::Now(games) => {
                        lines += &self.tell(index, &games);
                        match games.last().and_then(|game| game.fault.as_ref()) {
                            None => tally.add(&games),
                            Some(cause) => {
                                let name = self.name(index, games.len() - 1);
                                failure.get_or_insert(format!("{name}, {cause}").into());
                            }
                        }
                    }
                    Found::Failed(error) => _ = failure.get_or_insert(error),
                    Found::Skipped => {}
                }
            }
            tally.seconds = began.elapsed().as_secs_f64();
            bar.suspend(|| output::write(&lines))?;
        }
        drop(bar);
        if resumed > 0 {
            note(format_args!("Resumed: {} had been played already.", counted(resumed, "deal")));
        }
        failure.map_or(Ok(()), Err)
    }

    fn bench(&self) -> Mutex<Vec<Option<Bot>>> {
        let commands = BotCommand::for_seats(&self.context.bots, &self.contest.lineup.kinds());
        Mutex::new(commands.into_iter().map(|command| command.cloned().map(Bot::new)).collect())
    }

    /// Plays a deal in each rotation, and stores it at once.
    fn deal(&self, index: u64, used: &Usage, bots: &mut [Option<Bot>]) -> Result<Found<'a>, Error> {
        let (id, start) = (self.starts.id(index), self.starts.get(index));
        let layout = self.output.and_then(|_| layout_hash(&start));
        if let Some(games) = self.resumed.and_then(|it| it.get(&Key::new(&id, layout.as_deref()))) {
            return Ok(Found::Before(games));
        }
        let (mut games, seed) = (Vec::new(), self.starts.seed(index));
        while games.len() < self.contest.lineup.rotations() && is_whole(&games) {
            let rotation = games.len();
            let fixture = Fixture { start: start.clone(), seed, rotation, place: index, used };
            let game = self.contest.play(fixture, bots);
            games.push(game.map_err(|cause| format!("{}: {cause}", self.starts.name(index)))?);
        }
        let Some(output) = self.output.filter(|_| is_whole(&games)) else {
            return Ok(Found::Now(games));
        };
        let origin = Origin::new(&self.context.definition, None);
        let line = Line { id, games, lineup: self.contest.lineup.clone(), layout, origin };
        lock(output).append(&serde_json::json!(line))?;
        Ok(Found::Now(line.games))
    }

    /// `deal 7`, and what else tells a game from the others.
    fn name(&self, index: u64, rotation: usize) -> String {
        let (lineup, mut parts) = (self.contest.lineup, vec![self.starts.name(index)]);
        let options = lineup.options.iter().filter(|_| self.args.results.compare.is_some());
        parts.extend(options.map(|(name, value)| format!("{name}={value}")));
        parts.extend(lineup.rotate.then(|| format!("rotation {rotation}")));
        parts.join(", ")
    }

    /// The lines to print for a deal's games.
    fn tell(&self, index: u64, games: &[Record]) -> String {
        let (lineup, mut lines) = (self.contest.lineup, String::new());
        for (rotation, game) in games.iter().enumerate() {
            if self.context.json {
                let mut line = GameLine::new(self.starts.id(index), game);
                line.options = self.args.results.compare.as_ref().map(|_| &lineup.options);
                line.moves = (self.args.moves || game.fault.is_some()).then_some(&game.moves);
                if lineup.rotate {
                    let places = lineup.contestants().1;
                    let seated = (0..places.len()).map(|it| places[lineup.player_at(it, rotation)]);
                    (line.rotation, line.contestants) = (Some(rotation), Some(seated.collect()));
                }
                lines += &serde_json::to_string(&line).expect("its keys are text");
                lines.push('\n');
            } else if self.args.moves || game.fault.is_some() {
                lines += &text::moves(&self.name(index, rotation), game);
            }
        }
        lines
    }
}
