//! Counts work in steps of about a microsecond, so that no answer depends on a clock.

use std::sync::Arc;

use creme_engine::engine::Veto;
use creme_engine::{
    Bookmark, CompiledRules, Engine, Failure, Move, PileId, Refusal, Rollback, State,
};

/// So many of the steps that rules count make one step of a search.
pub(crate) const RULE_STEPS_PER_STEP: u64 = 128;
/// Copying or hashing so many bytes of a position is one step.
const BYTES_PER_STEP: usize = 2048;
/// Any move may go through all the rules once, and so many of their nodes are one step.
const NODES_PER_STEP: usize = 4096;

/// The steps that may yet be taken. Work that cannot be cut short leaves a debt.
#[derive(Default)]
pub(crate) struct Budget(i64);

impl Budget {
    pub fn of(steps: u32) -> Self {
        Self(steps.into())
    }

    pub fn add(&mut self, steps: u32) {
        self.0 += i64::from(steps);
    }

    #[inline]
    pub fn spend(&mut self, steps: u64) {
        self.0 -= steps as i64;
    }

    /// The steps that it has overspent.
    pub fn debt(&self) -> u32 {
        u32::try_from(-self.0).unwrap_or(0)
    }

    #[inline]
    pub fn has_some(&self) -> bool {
        self.0 > 0
    }
}

/// An engine that keeps account of its work, and of the first move that it rolls back.
pub(crate) struct MeteredEngine {
    /// What is done with it directly is charged by its rules' steps alone.
    pub engine: Engine,
    steps_per_move: u64,
    /// Its work besides the rules' own steps, counted as those are.
    other_work: u64,
    billed: u64,
    pub rolled_back: Option<Refusal>,
}

impl MeteredEngine {
    /// `nodes` is the size of the rules.
    pub fn new(rules: Arc<CompiledRules>, nodes: usize) -> Self {
        let steps_per_move = 1 + (nodes / NODES_PER_STEP) as u64;
        let engine = Engine::new(rules);
        Self { engine, steps_per_move, other_work: 0, billed: 0, rolled_back: None }
    }

    #[inline]
    pub fn charge(&mut self, steps: u64) {
        self.other_work += steps * RULE_STEPS_PER_STEP;
    }

    /// The steps taken since it was last asked.
    #[inline]
    pub fn bill(&mut self) -> u64 {
        let total = (self.engine.steps() + self.other_work) / RULE_STEPS_PER_STEP;
        total - std::mem::replace(&mut self.billed, total)
    }

    /// See [`Engine::next_page`].
    #[inline]
    pub fn next_page(
        &mut self,
        state: &State,
        piles: Option<&[PileId]>,
        mark: &mut Bookmark,
        moves: &mut Vec<Move>,
    ) {
        self.engine.next_page(state, piles, mark, moves);
        self.other_work += mark.uncounted_steps + moves.len() as u64;
        if let Some(mv) = mark.rolled_back {
            self.note_rollback(state, mv);
        }
    }

    /// Makes `next` the position after a listed move, and says whether that went through.
    #[inline]
    pub fn apply(&mut self, state: &State, mv: Move, next: &mut State) -> bool {
        next.clone_from(state);
        let made = self.engine.apply(next, mv, &mut ());
        self.charge_move(next);
        if let Err(Failure::Fault(..)) = made {
            self.note_rollback(state, mv);
        }
        made.is_ok()
    }

    /// The position after any move, if it is legal. It spends no time on why not.
    pub fn attempt(&mut self, state: &State, mv: Move) -> Option<State> {
        self.charge_move(state);
        attempt(&mut self.engine, state, mv)
    }

    /// The same by the word of the plain interpreter, which counts more steps than the compiled
    /// rules, and so may roll back a move that they let through.
    pub fn judge(&mut self, state: &State, mv: Move) -> Option<State> {
        self.charge_move(state);
        let rolled_back = &mut self.rolled_back;
        let next = self.engine.play_or(state, mv, &mut (), |_, at, veto| {
            if let Veto::Fault(fault, site) = veto {
                rolled_back.get_or_insert(Rollback { fault, site }.refusal(at.rules));
            }
        });
        next.ok()
    }

    #[inline]
    fn charge_move(&mut self, state: &State) {
        self.charge(self.steps_per_move + (state.bytes() / BYTES_PER_STEP) as u64);
    }

    #[cold]
    fn note_rollback(&mut self, state: &State, mv: Move) {
        if self.rolled_back.is_none() {
            self.judge(state, mv);
        }
    }
}

/// The position after a move, if it is legal.
pub(crate) fn attempt(engine: &mut Engine, state: &State, mv: Move) -> Option<State> {
    let mut next = engine.allows(state, mv, &mut ()).then(|| state.clone())?;
    engine.apply(&mut next, mv, &mut ()).is_ok().then_some(next)
}
