//! Quick looks at many positions of one game, for a player who must choose among them.

use std::sync::Arc;

use creme_engine::{Engine, State};

use super::analysis::Heuristic;
use super::budget::Budget;
use super::explore::Ending;
use super::plan::Plan;

const MEMORY: usize = 32 << 20;
/// Setting a search up costs about so many steps.
const STEPS_TO_START: u32 = 30;
const SLICE: u32 = 16;

/// What a short search has found. No solution is replayed, so it is no proof.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sounding {
    /// A win.
    Won,
    /// That there is none.
    Lost,
    /// A position so far from a win, by its estimate.
    Within(u16),
}

/// Estimates how far positions are from a win. Only differences mean anything.
pub struct Gauge {
    heuristic: Arc<Heuristic>,
}

impl Gauge {
    /// The estimate for a position of the game that it was made for.
    pub fn distance(&self, engine: &mut Engine, state: &State) -> i32 {
        self.heuristic.estimate(engine, state).into()
    }
}

impl Plan {
    /// The gauge for the positions that follow from this one.
    pub fn gauge(&self, state: &State) -> Gauge {
        Gauge { heuristic: self.heuristic_of(&self.variant(state)).clone() }
    }

    /// What a search of so many steps makes of a position, and the steps that it took.
    pub fn sound(&self, state: &State, steps: u32) -> (Sounding, u32) {
        if state.is_over() {
            return (if state.winners() == 0 { Sounding::Lost } else { Sounding::Won }, 1);
        }
        let Some(mut explorer) = self.explorer(state, MEMORY) else {
            return (Sounding::Lost, STEPS_TO_START);
        };
        let (mut budget, mut given, mut ending) = (Budget::default(), 0, None);
        while ending.is_none() && !explorer.has_won() && given + budget.debt() < steps {
            given += SLICE;
            budget.add(SLICE);
            ending = explorer.run(&mut budget);
        }
        let sounding = match ending {
            Some(Ending::Won { .. }) => Sounding::Won,
            Some(Ending::Exhausted) => Sounding::Lost,
            _ if explorer.has_won() => Sounding::Won,
            _ => Sounding::Within(explorer.nearest()),
        };
        (sounding, STEPS_TO_START + given + budget.debt())
    }
}
