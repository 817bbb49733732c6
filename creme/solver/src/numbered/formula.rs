//! A [`Gap`](crate::analysis::Gap) whose parts are questions.

use creme_engine::program::Comparison;

use super::game::Game;
use super::question::Question;
use crate::analysis::shortfall;

pub(super) enum Formula {
    Sum(Vec<Formula>),
    Least(Vec<Formula>),
    Tally(Comparison, Vec<Formula>, i32),
    /// 1, unless the answer is yes.
    Unless(Question),
    Part(Question),
}

impl Formula {
    pub fn measure(&self, game: &mut Game, at: &[u32]) -> i32 {
        game.charge(2);
        match self {
            Self::Sum(parts) => parts.iter().map(|part| part.measure(game, at)).sum(),
            Self::Least(parts) => parts.iter().map(|it| it.measure(game, at)).min().unwrap_or(1),
            Self::Tally(op, parts, wanted) => {
                let met = parts.iter().filter(|part| part.holds(game, at)).count();
                shortfall(*op, met as i32, *wanted)
            }
            Self::Unless(question) => (game.ask(question, at) == 0).into(),
            Self::Part(question) => game.ask(question, at) as i32,
        }
    }

    /// Whether it measures 0.
    pub fn holds(&self, game: &mut Game, at: &[u32]) -> bool {
        match self {
            Self::Sum(parts) => parts.iter().all(|part| part.holds(game, at)),
            Self::Least(parts) => parts.iter().any(|part| part.holds(game, at)),
            _ => self.measure(game, at) == 0,
        }
    }

    /// How many of its parts must cease to hold before it does.
    pub fn firmness(&self, game: &mut Game, at: &[u32]) -> i32 {
        match self {
            Self::Sum(parts) => parts.iter().map(|part| part.firmness(game, at)).min().unwrap_or(0),
            Self::Least(parts) => parts.iter().map(|part| part.firmness(game, at)).sum(),
            _ => self.holds(game, at).into(),
        }
    }

    /// The engine's bits for the changes that could change it.
    pub fn touches(&self) -> u64 {
        match self {
            Self::Sum(parts) | Self::Least(parts) | Self::Tally(_, parts, _) => {
                parts.iter().fold(0, |bits, part| bits | part.touches())
            }
            Self::Unless(question) | Self::Part(question) => question.touches(),
        }
    }
}
