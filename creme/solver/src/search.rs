//! The search of one position, from the first move to a replayed solution.

use std::sync::Arc;
use std::task::Poll;

use creme_engine::{Move, Refusal, State};

use super::budget::{Budget, MeteredEngine};
use super::explore::{Ending, Explore};
use super::plan::Plan;
use super::solution::Solution;

/// What a search has found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// These moves win. The plain engine has replayed them.
    Winnable(Vec<Move>),
    /// No moves win.
    Unwinnable,
    /// It met an [`Obstacle`] first.
    Unknown,
}

/// Why a search has ended with no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    /// Its memory is full.
    Memory,
    /// One move opened more combinations of choices than it follows, and none of the others wins.
    Choices,
    /// The moves that it found did not win when they were replayed.
    Replay,
}

/// The search of one position. It runs in slices, and is cancelled by dropping it.
pub struct Search {
    plan: Arc<Plan>,
    start: State,
    memory_limit: usize,
    engine: MeteredEngine,
    budget: Budget,
    progress: Progress,
    /// Whether this is the second search, made because a move was rolled back in the first.
    is_careful: bool,
    /// The positions of the searches that have ended.
    past_states: u64,
    obstacle: Option<Obstacle>,
    transcript: Vec<String>,
}

enum Progress {
    Exploring(Box<dyn Explore>),
    Replaying(Box<Solution>),
    Ended(Outcome),
}

impl Search {
    /// A search that will hold at most `memory_limit` bytes.
    pub fn new(plan: Arc<Plan>, state: &State, memory_limit: usize) -> Self {
        let explorer = (!state.is_over()).then(|| plan.explorer(state, memory_limit)).flatten();
        let progress = match explorer {
            Some(explorer) => Progress::Exploring(explorer),
            None if state.winners() != 0 => Progress::Ended(Outcome::Winnable(Vec::new())),
            None => Progress::Ended(Outcome::Unwinnable),
        };
        Self {
            engine: plan.judge(),
            plan,
            start: state.clone(),
            memory_limit,
            budget: Budget::default(),
            progress,
            is_careful: false,
            past_states: 0,
            obstacle: None,
            transcript: Vec::new(),
        }
    }

    /// Works for some steps, each about a microsecond, and gives the outcome once there is one.
    /// A move is never cut short; what it takes beyond the steps is owed by later calls.
    pub fn run(&mut self, steps: u32) -> Option<Outcome> {
        self.budget.add(steps);
        loop {
            self.progress = match &mut self.progress {
                Progress::Ended(outcome) => return Some(outcome.clone()),
                Progress::Exploring(explorer) => {
                    let ending = explorer.run(&mut self.budget)?;
                    self.past_states += explorer.states();
                    let first = &mut self.engine.rolled_back;
                    *first = first.take().or(explorer.rolled_back().cloned());
                    self.after(ending)
                }
                Progress::Replaying(solution) => {
                    match solution.run(&mut self.engine, &mut self.budget) {
                        Poll::Pending => return None,
                        Poll::Ready(false) => self.after(Ending::GaveUp(Obstacle::Replay)),
                        Poll::Ready(true) => {
                            self.transcript = std::mem::take(&mut solution.transcript);
                            Progress::Ended(Outcome::Winnable(std::mem::take(&mut solution.moves)))
                        }
                    }
                }
            };
        }
    }

    /// Shortcuts take no notice of faults, nor of the order in which `any`, `all` and `sum` go
    /// through a list, though that can decide whether they meet one. A fault only takes moves away,
    /// so that is sound until one is met. Then the answer is left to a careful search.
    fn after(&mut self, ending: Ending) -> Progress {
        let is_in_doubt = self.engine.rolled_back.is_some() && !self.is_careful;
        match ending {
            Ending::Won { moves, may_wander } => Progress::Replaying(Box::new(Solution::new(
                &self.start,
                moves,
                may_wander,
                self.memory_limit,
            ))),
            Ending::Exhausted | Ending::GaveUp(Obstacle::Replay) if is_in_doubt => {
                self.is_careful = true;
                Progress::Exploring(self.plan.careful_explorer(&self.start, self.memory_limit))
            }
            Ending::Unfit => {
                self.past_states = 0;
                Progress::Exploring(self.plan.general_explorer(&self.start, self.memory_limit))
            }
            Ending::Exhausted => Progress::Ended(Outcome::Unwinnable),
            Ending::GaveUp(obstacle) => {
                self.obstacle = Some(obstacle);
                Progress::Ended(Outcome::Unknown)
            }
        }
    }

    fn explorer(&self) -> Option<&dyn Explore> {
        if let Progress::Exploring(explorer) = &self.progress { Some(&**explorer) } else { None }
    }

    /// How many different positions it has met.
    pub fn states(&self) -> u64 {
        (self.past_states + self.explorer().map_or(0, Explore::states)).max(1)
    }

    /// About how much memory its positions hold now.
    pub fn bytes(&self) -> usize {
        self.explorer().map_or(0, Explore::bytes)
    }

    /// Why its outcome is [`Outcome::Unknown`], if it is.
    pub fn obstacle(&self) -> Option<Obstacle> {
        self.obstacle
    }

    /// Why the first move that it has seen rolled back was. Such a move counts as illegal.
    pub fn rolled_back(&self) -> Option<&Refusal> {
        self.engine.rolled_back.as_ref().or_else(|| self.explorer()?.rolled_back())
    }

    /// The moves of [`Outcome::Winnable`], as players write them.
    pub fn transcript(&self) -> &[String] {
        &self.transcript
    }
}
