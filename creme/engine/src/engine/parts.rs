//! The parts of a move, one at a time, for a search that remembers what each has come to.

use super::judge::Veto;
use super::{Engine, Failure, Lift};
use crate::program::Verb;
use crate::rules::changed;
use crate::{CardId, Move, NONE, PileId, State};

/// Whether a verdict is yes, unless it met a fault.
fn faultless(verdict: Result<(), Veto>) -> Option<bool> {
    (!matches!(verdict, Err(Veto::Fault(..)))).then_some(verdict.is_ok())
}

impl Engine {
    /// Whether the rules of a target let some cards land, or with no target whether those of their
    /// own pile let them go. `None` if that meets a fault.
    pub fn lets_through(&mut self, state: &State, lift: Lift, to: Option<PileId>) -> Option<bool> {
        let (at, evaluator) = (self.rules.at(state), &mut self.evaluator);
        evaluator.begin();
        evaluator.bind_move(lift.from.value(), at.lifted(lift));
        let (allowed, verb) = match to {
            Some(to) => (evaluator.may_place(&at, lift, to, &mut ()), Verb::Place),
            None => (evaluator.may_take(&at, lift, &mut ()), Verb::Take),
        };
        let pile = to.unwrap_or(lift.from);
        faultless(allowed.and_then(|()| evaluator.not_forbidden(&at, lift, verb, pile, &mut ())))
    }

    /// What [`Engine::allows`] says, unless that meets a fault.
    pub fn checked_allows(&mut self, state: &State, mv: Move) -> Option<bool> {
        faultless(self.evaluator.judge(&self.rules.at(state), mv, &mut ()))
    }

    /// Runs the effect of a click or a button and nothing after it. Gives the bits of [`changed`].
    pub fn act(&mut self, state: &mut State, mv: Move) -> Result<u64, Failure> {
        let mut silent = ();
        let mut run = self.run(state, &mut silent);
        run.begin(mv).map(|()| run.changed)
    }

    /// The same for the effect of a `when`, or of an `on place` whose cards have landed.
    pub fn react(
        &mut self,
        state: &mut State,
        block: usize,
        source: Option<PileId>,
        moved: &[CardId],
    ) -> Result<u64, Failure> {
        let mut silent = ();
        let mut run = self.run(state, &mut silent);
        run.evaluator.bind_move(source.map_or(NONE, PileId::value), moved);
        run.execute(block, 0).map(|()| run.changed & !changed::MOVE)
    }
}
