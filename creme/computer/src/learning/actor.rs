//! Plays by a policy, with no search. It looks at no card that its player cannot see, so the
//! players of an imagined game are as much in the dark as real ones.

use std::sync::Arc;

use creme_core::{CompiledRules, Engine, Move, State};
use rand::RngExt;

use super::Skill;
use super::network::{Row, WIDTH, favour, worth};
use crate::Random;
use crate::features::{Plays, Scene, Vocabulary};
use crate::moves::{self, Meter, Step};

/// What a turn at the table has come to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Turn {
    /// There was one move, and it has been made.
    Forced(Step),
    /// There are plays, which [`Actor::weigh`] has weighed.
    Open,
}

pub(crate) struct Actor {
    pub engine: Engine,
    pub rules: Arc<CompiledRules>,
    words: Arc<Vocabulary>,
    pub meter: Meter,
    pub(super) scene: Scene,
    /// The position with every hand in view, which values are learnt from.
    pub(super) overview: Scene,
    pub plays: Plays,
    /// How likely each play is.
    pub chances: Vec<f32>,
    pub(super) scene_sum: Row,
    pub(super) play_sums: Vec<Row>,
    moves: Vec<Move>,
}

impl Actor {
    pub fn new(rules: &Arc<CompiledRules>, words: &Arc<Vocabulary>) -> Self {
        Self {
            engine: Engine::new(rules.clone()),
            rules: rules.clone(),
            words: words.clone(),
            meter: Meter::default(),
            scene: Scene::default(),
            overview: Scene::default(),
            plays: Plays::default(),
            chances: Vec::new(),
            scene_sum: [0.0; WIDTH],
            play_sums: Vec::new(),
            moves: Vec::new(),
        }
    }

    /// The steps that it has taken since it was last asked.
    pub fn bill(&mut self) -> i64 {
        self.meter.bill(&self.engine)
    }

    /// Makes the only move, or else weighs the plays.
    pub fn face(&mut self, skill: &Skill, state: &mut State, sharpness: f32) -> Turn {
        let mut listed = std::mem::take(&mut self.moves);
        moves::list(&mut self.engine, &self.rules, state, &mut listed);
        self.meter.charge_moves(&self.rules, 2);
        let turn = match listed[..] {
            [] => Turn::Forced(Step::Failed),
            [only] => Turn::Forced(moves::make(&mut self.engine, state, only)),
            _ => {
                self.weigh(skill, state, &listed, sharpness);
                if self.chances.is_empty() { Turn::Forced(Step::Failed) } else { Turn::Open }
            }
        };
        self.moves = listed;
        turn
    }

    /// Finds the plays that begin with some moves, and the chance of each. A `sharpness` above 1
    /// favours the likelier ones further.
    pub fn weigh(&mut self, skill: &Skill, state: &State, first: &[Move], sharpness: f32) {
        let Self { engine, rules, words, scene, plays, .. } = self;
        scene.describe(words, engine, rules, state, false);
        plays.list(words, engine, rules, state, scene, first);
        self.scene_sum = skill.policy.sum(&scene.features.0);
        self.play_sums.clear();
        self.chances.clear();
        let (mut features, mut highest) = (scene.features.0.len() + rules.deck.len() / 2, f32::MIN);
        for play in plays.all() {
            let sum = skill.policy.sum(&play.features.0);
            let favour = play.prior + sharpness * favour(&self.scene_sum, &sum);
            self.play_sums.push(sum);
            self.chances.push(favour);
            (features, highest) = (features + play.features.0.len(), highest.max(favour));
        }
        self.chances.iter_mut().for_each(|chance| *chance = (*chance - highest).max(-30.0).exp());
        self.normalise();
        self.meter.charge_features(features);
        self.meter.charge_moves(&self.rules, self.plays.tried);
    }

    pub(super) fn normalise(&mut self) {
        let total: f32 = self.chances.iter().sum();
        self.chances.iter_mut().for_each(|chance| *chance /= total);
    }

    /// Picks a play by its chance.
    pub fn pick(&self, random: &mut Random) -> usize {
        let mut left: f32 = random.random();
        let is_it = |chance: &f32| {
            left -= chance;
            left < 0.0
        };
        self.chances.iter().position(is_it).unwrap_or(self.chances.len() - 1)
    }

    /// Makes one of the plays last weighed.
    pub fn make(&mut self, state: &mut State, play: usize) -> Step {
        let play = &mut self.plays.all_mut()[play];
        std::mem::swap(state, &mut play.after);
        play.step
    }

    pub(super) fn look_over(&mut self, skill: &Skill, state: &State) -> Row {
        self.overview.describe(&self.words, &mut self.engine, &self.rules, state, true);
        self.meter.charge_features(self.overview.features.0.len() + self.rules.deck.len() / 2);
        skill.value.sum(&self.overview.features.0)
    }

    /// The reward that is still to come for the player to move, who has a choice.
    pub fn worth(&mut self, skill: &Skill, state: &State) -> f32 {
        worth(&self.look_over(skill, state))
    }
}
