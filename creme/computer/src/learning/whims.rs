//! Finds a first rule of thumb, such as "keep the deadwood low". In some games random play so seldom
//! scores that there is nothing to learn from, and one such rule is enough to change that.

use rand::RngExt;

use super::{Actor, Skill};
use crate::Random;

/// How much less likely a whim makes the play that goes most against it, as a logarithm.
const STRENGTH: f32 = 6.0;
/// A whim is kept if its results are so many standard errors above all results.
const SURE: f32 = 3.0;

/// The count, sum and sum of squares of some rewards.
type Moments = [f32; 3];

/// A *whim* is to make some number as low, or as high, as the plays allow.
#[derive(Default)]
pub(super) struct Whims {
    /// The slot of each one's feature, and its results.
    tried: Vec<(u16, Moments)>,
    all: Moments,
    /// Each player's whim in this round.
    held: [Option<usize>; creme_core::limits::PLAYERS],
}

impl Whims {
    pub fn hand_out(&mut self, random: &mut Random) {
        for held in &mut self.held {
            *held =
                Some(random.random_range(0..=self.tried.len())).filter(|&it| it < self.tried.len());
        }
    }

    /// Bends the chances of the plays that a player's actor has weighed.
    pub fn sway(&mut self, actor: &mut Actor, player: usize) {
        for &slot in &actor.plays.extremes {
            if !self.tried.iter().any(|whim| whim.0 == slot) {
                self.tried.push((slot, Moments::default()));
            }
        }
        let Some(whim) = self.held[player] else { return };
        for (play, chance) in actor.plays.all().iter().zip(&mut actor.chances) {
            let against = play.features.0.iter().find(|it| it.slot == self.tried[whim].0);
            *chance *= against.map_or(1.0, |against| (-STRENGTH * against.value).exp());
        }
        actor.normalise();
    }

    pub fn note(&mut self, player: usize, reward: f32) {
        let own = self.held[player].map(|whim| &mut self.tried[whim].1);
        for moments in own.into_iter().chain([&mut self.all]) {
            *moments = [moments[0] + 1.0, moments[1] + reward, moments[2] + reward * reward];
        }
    }

    /// Makes the best whim part of the policy, if it is surely good.
    pub fn conclude(&self, skill: &mut Skill, random: &mut Random) {
        let mean = self.all[1] / self.all[0];
        let variance = self.all[2] / self.all[0] - mean * mean;
        let mut best = (SURE, None);
        for &(slot, [count, sum, _]) in &self.tried {
            let merit = (sum / count - mean) / (variance / count).sqrt();
            if merit > best.0 {
                best = (merit, Some(slot));
            }
        }
        if let Some(slot) = best.1 {
            let place = skill.policy.place(slot, random);
            skill.policy.rows[place][0] -= STRENGTH;
        }
    }
}
