//! Chooses a move by sequential halving: the moves still in the running are played out in the same
//! imagined positions with the same luck, and after each heat the worse half drops out.

use std::sync::Arc;

use creme_core::{Engine, Move, State};
use rand::{RngExt, SeedableRng};

use super::Random;
use super::options::{Opening, Options};
use super::playout::{Playout, Step};
use super::tree::Tree;
use super::value::{Model, Scores, shares};
use super::worlds::Worlds;

/// What each further move takes off a result, so that a sure win is not put off.
const HASTE: f32 = 1e-4;

/// How often the position after a move may have come up before it is avoided.
pub(super) fn repeats_allowed(_: Move) -> u32 {
    8
}

/// A first move that is still in the running.
struct Runner {
    opening: Opening,
    node: usize,
    total: f64,
    games: u32,
}

pub(super) struct Search {
    /// How many moves to play on for, unless the round ends sooner.
    horizon: usize,
    model: Arc<Model>,
    worlds: Worlds,
    random: Random,
    runners: Vec<Runner>,
    /// The runner whose turn it is in the present world, and the luck that all have in it.
    next: usize,
    luck: u64,
    world: State,
    state: State,
    tree: Tree,
    playout: Playout,
    heat_steps: i64,
    heat_end: i64,
}

impl Search {
    pub fn new(
        horizon: usize,
        model: Arc<Model>,
        options: Options,
        budget: u32,
        random: Random,
    ) -> Self {
        let (base, mut tree) = (options.worlds.base().clone(), Tree::default());
        let runner = |opening: Opening| Runner {
            opening,
            node: tree.add(opening.imagined, base.me()),
            total: 0.0,
            games: 0,
        };
        let runners: Vec<Runner> = options.moves.into_iter().map(runner).collect();
        let heat_steps = i64::from(budget / runners.len().next_power_of_two().ilog2().max(1));
        Self {
            horizon,
            model,
            worlds: options.worlds,
            random,
            runners,
            next: 0,
            luck: 0,
            world: base.clone(),
            state: base,
            tree,
            playout: Playout::default(),
            heat_steps,
            heat_end: heat_steps,
        }
    }

    /// Searches while steps are left, and gives the move once it is decided.
    pub fn work(&mut self, engine: &mut Engine, steps: &mut i64) -> Option<Move> {
        let rules = engine.rules().clone();
        while self.runners.len() > 1 && *steps > 0 {
            let spent = self.playout.steps;
            if self.next == 0 {
                self.worlds.draw(&rules, &mut self.random, &mut self.world);
                self.luck = self.random.random();
                self.playout.steps += 1 + rules.deck.len() as i64 / 32;
            }
            let runner = &self.runners[self.next];
            self.tree.start(runner.node);
            let scores =
                self.play_out(engine, self.worlds.translate(&rules, runner.opening.imagined));
            self.tree.finish(&scores);
            self.runners[self.next].total += f64::from(scores[self.world.me().index()]);
            self.runners[self.next].games += 1;
            self.next = (self.next + 1) % self.runners.len();
            if self.next == 0 && self.playout.steps >= self.heat_end {
                self.runners.sort_by(|a, b| b.total.total_cmp(&a.total));
                self.runners.truncate(self.runners.len().div_ceil(2));
                self.heat_end += self.heat_steps;
            }
            *steps -= self.playout.steps - spent;
        }
        (self.runners.len() == 1).then(|| self.runners[0].opening.real)
    }

    /// The best move's mean result.
    pub fn chance(&self) -> Option<f32> {
        let best = self.runners.first().filter(|best| best.games > 0)?;
        Some((best.total / f64::from(best.games)).clamp(0.0, 1.0) as f32)
    }

    /// Plays on from a first move in the present world: by the tree, then at random.
    fn play_out(&mut self, engine: &mut Engine, first: Move) -> Scores {
        let Self { state, playout, tree, horizon, .. } = self;
        let (mut luck, mut in_tree) = (Random::seed_from_u64(self.luck), true);
        state.clone_from(&self.world);
        playout.steps += 1;
        let (mut step, mut moves) = (playout.make(engine, state, first), 1);
        // Spells and choices are seen through, since cards in mid-air count for nobody.
        let reach = |state: &State| if state.is_quiet() { *horizon } else { 2 * *horizon };
        while matches!(step, Step::Made | Step::Shuffled)
            && !state.is_over()
            && moves < reach(state)
        {
            playout.list(engine, state);
            let mut chosen = None;
            if in_tree && playout.moves.len() > 1 {
                chosen = tree.descend(&playout.moves, state.me(), &mut self.random);
                in_tree = chosen.is_some();
            }
            step = match chosen {
                Some(mv) => playout.make(engine, state, mv),
                None => playout.make_any(engine, state, &mut luck),
            };
            moves += 1;
        }
        if !state.is_over() {
            return self.model.chances(state);
        }
        shares(state.winners()).map(|share| share + HASTE * (0.5 - share) * moves as f32)
    }
}
