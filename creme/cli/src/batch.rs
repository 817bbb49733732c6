//! Solves many deals on several threads, within limits of time and memory.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex, mpsc};
use std::time::{Duration, Instant};

use creme_core::{Refusal, Session};
use indicatif::{ProgressBar, ProgressStyle};
use serde::{Deserialize, Serialize};

use super::Error;
use super::arguments::seconds;
use creme_solver::{Obstacle, Outcome, Plan, Search};

/// What the process needs of `--memory-limit` beside the searches.
const RESERVED_MIB: u64 = 16;
/// Fewer threads run if each would get less than this.
const LEAST_SHARE_MIB: u64 = 4;
/// The steps between two looks at the clock: about a millisecond.
pub(super) const SLICE: u32 = 1000;
/// The seconds that loading a game may take before they count against its first deal.
const FREE_LOADING: f64 = 0.1;
/// How far the threads may run ahead of a slow deal when answers are wanted in order.
const MOST_WAITING: u64 = 2000;

#[derive(clap::Args)]
pub(super) struct Limits {
    /// The processor time for each deal
    #[arg(long, value_name = "SECONDS", default_value_t = 60.0, value_parser = seconds)]
    pub(super) time_limit: f64,
    /// The memory for all threads together
    #[arg(long, value_name = "MIB", default_value_t = 2048, value_parser = clap::value_parser!(u64).range(1..1 << 40))]
    memory_limit: u64,
    #[command(flatten)]
    threads: Threads,
}

#[derive(clap::Args)]
pub(super) struct Threads {
    /// How many deals to work on at once [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..=1024))]
    threads: Option<u64>,
}

impl Threads {
    /// As many as are wanted, but no more than there are jobs.
    pub(super) fn for_jobs(&self, jobs: u64) -> u64 {
        let cores = || std::thread::available_parallelism().map_or(1, |cores| cores.get() as u64);
        self.threads.unwrap_or_else(cores).min(jobs)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Verdict {
    Winnable,
    Unwinnable,
    Unknown,
}

/// Why a verdict is unknown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Reason {
    Time,
    Memory,
    Choices,
    Replay,
}

/// The rule of the first move that a search saw rolled back.
#[derive(Clone, Debug, Serialize)]
pub(super) struct RolledBack {
    file: Option<String>,
    line: Option<u32>,
    pub(super) message: String,
}

impl RolledBack {
    fn of(refusal: &Refusal) -> Self {
        let (file, line) = refusal.location.clone().map(|at| (at.file, at.line)).unzip();
        Self { file, line, message: refusal.message.clone() }
    }
}

/// What goes with some verdicts, as keys of their JSON.
#[derive(Clone, Debug, Default, Serialize)]
pub(super) struct Caveats {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) reason: Option<Reason>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) rolled_back: Option<RolledBack>,
}

/// What a search of one deal came to.
pub(super) struct Answer {
    pub(super) outcome: Outcome,
    pub(super) states: u64,
    pub(super) ms: f64,
    /// The moves that win, as players write them.
    pub(super) solution: Vec<String>,
    pub(super) caveats: Caveats,
}

impl Answer {
    pub(super) fn verdict(&self) -> Verdict {
        match self.outcome {
            Outcome::Winnable(_) => Verdict::Winnable,
            Outcome::Unwinnable => Verdict::Unwinnable,
            Outcome::Unknown => Verdict::Unknown,
        }
    }
}

/// Counts this thread's processor time, so that a busy machine changes no verdict.
pub(super) struct Stopwatch {
    processor: Option<cpu_time::ThreadTime>,
    wall: Instant,
}

impl Stopwatch {
    pub(super) fn start() -> Self {
        Self { processor: cpu_time::ThreadTime::try_now().ok(), wall: Instant::now() }
    }

    pub(super) fn seconds(&self) -> f64 {
        let processor = self.processor.and_then(|since| since.try_elapsed().ok());
        processor.unwrap_or_else(|| self.wall.elapsed()).as_secs_f64()
    }

    /// To three decimals.
    pub(super) fn milliseconds(&self) -> f64 {
        (self.seconds() * 1e6).round() / 1e3
    }
}

/// In which order a batch hands over its results.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Order {
    Input,
    Finish,
}

/// Threads, and each one's share of the limits.
pub(super) struct Batch {
    pool: rayon::ThreadPool,
    seconds: f64,
    /// What the next deal to begin has less, for the time that loading took.
    owed_seconds: Mutex<f64>,
    pub(super) share_bytes: usize,
    stopped: AtomicBool,
}

impl Batch {
    pub(super) fn new(limits: &Limits, jobs: u64) -> Result<Self, Error> {
        let bytes = limits.memory_limit << 20;
        let for_searches = bytes - (RESERVED_MIB << 20).min(bytes / 2);
        let threads =
            limits.threads.for_jobs(jobs).min(for_searches / (LEAST_SHARE_MIB << 20)).max(1);
        Ok(Self {
            pool: thread_pool(threads)?,
            seconds: limits.time_limit,
            owed_seconds: Mutex::default(),
            share_bytes: usize::try_from(for_searches / threads).unwrap_or(usize::MAX),
            stopped: AtomicBool::new(false),
        })
    }

    /// Keeps the command within its limit even if the game took long to load.
    pub(super) fn after_loading(self, seconds: f64) -> Self {
        Self { owed_seconds: Mutex::new((seconds - FREE_LOADING).max(0.0)), ..self }
    }

    /// Searches one deal, on the calling thread.
    pub(super) fn solve(&self, plan: &Arc<Plan>, session: &Session) -> Answer {
        let stopwatch = Stopwatch::start();
        let owed = self.owed_seconds.lock().map_or(0.0, |mut owed| std::mem::take(&mut *owed));
        let rules_share = plan.bytes_of_rules() / self.pool.current_num_threads();
        let memory_limit = self.share_bytes.saturating_sub(rules_share);
        let mut search = Search::new(plan.clone(), session.state(), memory_limit);
        let outcome = loop {
            let outcome = search.run(SLICE);
            if outcome.is_some()
                || stopwatch.seconds() >= self.seconds - owed
                || self.stopped.load(Relaxed)
            {
                break outcome;
            }
        };
        let reason = match search.obstacle() {
            None => outcome.is_none().then_some(Reason::Time),
            Some(Obstacle::Memory) => Some(Reason::Memory),
            Some(Obstacle::Choices) => Some(Reason::Choices),
            Some(Obstacle::Replay) => Some(Reason::Replay),
        };
        Answer {
            solution: search.transcript().to_vec(),
            caveats: Caveats { reason, rolled_back: search.rolled_back().map(RolledBack::of) },
            outcome: outcome.unwrap_or(Outcome::Unknown),
            states: search.states(),
            ms: stopwatch.milliseconds(),
        }
    }

    /// Does jobs `0..count` on the threads, and hands each result to `take` on this one.
    /// The first error stops all.
    pub(super) fn run<T: Send>(
        &self,
        count: u64,
        order: Order,
        job: impl Fn(u64) -> Result<T, Error> + Sync,
        mut take: impl FnMut(T) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let (begun, taken) = (AtomicU64::new(0), AtomicU64::new(0));
        let (sender, receiver) = mpsc::channel();
        let work = |sender: mpsc::Sender<_>| {
            while !self.stopped.load(Relaxed) && begun.load(Relaxed) < count {
                if begun.load(Relaxed) > taken.load(Relaxed) + MOST_WAITING {
                    std::thread::sleep(Duration::from_millis(1));
                    continue;
                }
                let index = begun.fetch_add(1, Relaxed);
                if index >= count {
                    break;
                }
                // A panic in an author's `rust(…)` must not leave the others waiting for its deal.
                let result = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| job(index)));
                let result = result.unwrap_or_else(|_| Err("a solving thread panicked".into()));
                let _ = sender.send((index, result));
            }
        };
        self.pool.in_place_scope(|scope| {
            let work = &work;
            scope.spawn_broadcast(move |_, _| work(sender.clone()));
            let mut waiting = BTreeMap::new();
            let done = (0..count).zip(&receiver).try_for_each(|(arrival, (index, result))| {
                waiting.insert(if order == Order::Input { index } else { arrival }, result);
                while let Some(result) = waiting.remove(&taken.load(Relaxed)) {
                    take(result?)?;
                    taken.fetch_add(1, Relaxed);
                }
                Ok(())
            });
            self.stopped.store(done.is_err(), Relaxed);
            done
        })
    }
}

pub(super) fn thread_pool(threads: u64) -> Result<rayon::ThreadPool, Error> {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads as usize);
    // As much as the main thread has, since rules nest deeply and debug builds have large frames.
    Ok(pool
        .stack_size(creme_host::STACK_BYTES)
        .build()
        .map_err(|error| format!("cannot start threads: {error}"))?)
}

/// A bar on standard error, if that is a terminal.
pub(super) fn progress_bar(length: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len}, {eta} left {msg}");
    let bar =
        ProgressBar::new(length).with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()));
    bar.with_finish(indicatif::ProgressFinish::AndClear)
}
