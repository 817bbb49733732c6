//! Learns by self-play how likely each play is to be best, and what a position is worth.

mod actor;
mod file;
mod network;
mod reward;
mod trainer;
mod whims;

pub(crate) use actor::{Actor, Turn};
use network::Network;
pub(crate) use reward::{Goal, Measure};
pub(crate) use trainer::Trainer;

/// All that has been learnt of a game.
#[derive(Clone)]
pub(crate) struct Skill {
    policy: Network,
    value: Network,
    /// How much of the score counts as a reward of 1.
    pub scale: f32,
    /// How many decisions there are in a round, on average.
    pub round_length: f32,
    /// The steps that went into it.
    pub steps: u64,
    /// The signature of the rules that it was learnt under.
    pub signature: u64,
}

impl Skill {
    /// It plays at random.
    pub fn none(scale: f32, round_length: f32, signature: u64) -> Self {
        let (policy, value) = (Network::default(), Network::default());
        Self { policy, value, scale, round_length, steps: 0, signature }
    }
}
