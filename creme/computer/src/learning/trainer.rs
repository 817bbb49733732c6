//! Self-play, a decision at a time. After each round the policy moves towards the plays that did
//! better than the value expected (actor-critic, with generalised advantages).

use std::ops::Range;

use creme_core::{PlayerId, State, limits};
use rand::{RngExt, SeedableRng};

use super::network::{Descent, Row, WIDTH, add, favour_slopes, worth, worth_slopes};
use super::whims::Whims;
use super::{Actor, Goal, Skill, Turn};
use crate::features::Feature;
use crate::moves::Step;
use crate::{FIRST_DEAL, Random};

/// The steps that go to trying whims, before anything is learnt.
const STEPS_OF_WHIMS: u64 = 120_000;
/// A round is cut short after so many moves.
const LONGEST_ROUND: usize = 600;

const POLICY_RATE: f32 = 0.12;
const VALUE_RATE: f32 = 0.3;
/// How far what follows a decision counts, against the value of the next.
const LAMBDA: f32 = 0.85;
const DISCOUNT: f32 = 0.998;
/// The discount where all play on one side.
const SHARED_DISCOUNT: f32 = 0.95;
/// There a fall of the score counts in full only after so many steps. If a disaster undid every
/// gain from the start, a beginner would learn nothing from either.
const STEPS_OF_INDULGENCE: f32 = 4e6;
/// The weight of the policy's entropy, and of a pull towards random play that lasts when that is gone.
const CURIOSITY: f32 = 0.06;
const PULL: f32 = 0.01;
const LEAST_SPREAD: f32 = 0.01;

/// What lies ahead of a player, as a round is gone through backwards.
#[derive(Clone, Copy, Default)]
struct Ahead {
    /// The lead, the worth and the advantage at their next decision.
    lead: f32,
    worth: f32,
    advantage: f32,
    last_lead: f32,
}

struct Decision {
    player: PlayerId,
    lead: f32,
    overview: Range<usize>,
    overview_sum: Row,
    scene: Range<usize>,
    scene_sum: Row,
    options: Range<usize>,
    chosen: usize,
}

struct Alternative {
    features: Range<usize>,
    sum: Row,
    chance: f32,
    /// Its chance in random play.
    prior: f32,
}

/// The decisions of the round so far.
#[derive(Default)]
struct Record {
    decisions: Vec<Decision>,
    options: Vec<Alternative>,
    features: Vec<Feature>,
    moves: usize,
}

impl Record {
    fn keep(&mut self, features: &[Feature]) -> Range<usize> {
        self.features.extend_from_slice(features);
        self.features.len() - features.len()..self.features.len()
    }
}

pub(crate) struct Trainer {
    pub skill: Skill,
    goal: Goal,
    actor: Actor,
    random: Random,
    state: Option<State>,
    record: Record,
    whims: Option<Whims>,
    descents: [Descent; 2],
    /// The running mean of the squared advantages.
    spread: f32,
    least_scale: f32,
    /// The most of the learning rates that it uses. What was trained before is changed gently.
    top_pace: f32,
    /// The skill's steps in the present stint. Learning slows towards its end, so that it settles.
    stint: Range<u64>,
}

impl Trainer {
    pub fn new(skill: Skill, goal: Goal, actor: Actor) -> Self {
        Self {
            random: Random::seed_from_u64(FIRST_DEAL + skill.steps),
            whims: (skill.steps == 0).then(Whims::default),
            top_pace: if skill.steps == 0 { 1.0 } else { 0.2 },
            least_scale: (skill.scale / 20.0).max(1.0),
            skill,
            goal,
            actor,
            state: None,
            record: Record::default(),
            descents: Default::default(),
            spread: 1.0,
            stint: 0..0,
        }
    }

    /// Begins a stint of so many steps.
    pub fn begin(&mut self, steps: u64) {
        self.stint = self.skill.steps..self.skill.steps.saturating_add(steps);
    }

    pub fn steps_left(&self) -> u64 {
        self.stint.end.saturating_sub(self.skill.steps)
    }

    /// Makes one move, learns from the round if that ends it, and gives the steps that this took.
    pub fn advance(&mut self) -> i64 {
        let dealt = self.state.take().or_else(|| {
            self.actor.meter.charge_moves(&self.actor.rules, 16);
            self.actor
                .engine
                .deal(FIRST_DEAL + u64::from(self.random.random::<u32>()), &mut ())
                .ok()
        });
        if let Some(mut state) = dealt {
            let step = match self.actor.face(&self.skill, &mut state, 1.0) {
                Turn::Forced(step) => step,
                Turn::Open => self.decide(&mut state),
            };
            self.record.moves += 1;
            let stops =
                state.is_over() || step == Step::Failed || self.record.moves >= LONGEST_ROUND;
            if stops || step.ends_round() && self.goal.has_rounds {
                self.learn(&state, step);
            }
            self.state = (!stops).then_some(state);
        }
        let steps = self.actor.bill().max(1);
        self.skill.steps += steps as u64;
        steps
    }

    fn lead(&mut self, state: &State, player: PlayerId) -> f32 {
        self.goal.lead(&mut self.actor.engine, &self.actor.rules, state, player) / self.skill.scale
    }

    fn decide(&mut self, state: &mut State) -> Step {
        let (player, lead) = (state.me(), self.lead(state, state.me()));
        let Self { actor, record, .. } = self;
        self.whims.iter_mut().for_each(|whims| whims.sway(actor, player.index()));
        let first = record.options.len();
        for (index, play) in actor.plays.all().iter().enumerate() {
            let features = record.keep(&play.features.0);
            let (sum, chance) = (actor.play_sums[index], actor.chances[index]);
            record.options.push(Alternative { features, sum, chance, prior: play.prior.exp() });
        }
        let chosen = actor.pick(&mut self.random);
        let decision = Decision {
            player,
            lead,
            overview_sum: actor.look_over(&self.skill, state),
            overview: record.keep(&actor.overview.features.0),
            scene: record.keep(&actor.scene.features.0),
            scene_sum: actor.scene_sum,
            options: first..record.options.len(),
            chosen,
        };
        record.decisions.push(decision);
        actor.make(state, chosen)
    }

    fn learn(&mut self, end: &State, step: Step) {
        let (rules, mut record) = (self.actor.rules.clone(), std::mem::take(&mut self.record));
        let mut ahead = [Ahead::default(); limits::PLAYERS];
        for player in rules.player_ids() {
            let prize = match self.goal.has_rounds {
                true => -f32::from(self.goal.is_thrown_in(step)),
                false => Goal::prize(&rules, end, player),
            };
            let last_lead = self.lead(end, player);
            ahead[player.index()] =
                Ahead { lead: last_lead + prize, last_lead, ..Ahead::default() };
        }
        let (discount, setback) = if Goal::is_shared(&rules) {
            (SHARED_DISCOUNT, (self.skill.steps as f32 / STEPS_OF_INDULGENCE).clamp(0.2, 1.0))
        } else {
            (DISCOUNT, 1.0)
        };
        let mut squares = 0.0;
        for decision in record.decisions.iter().rev() {
            let Ahead { lead, worth: later, advantage, .. } = &mut ahead[decision.player.index()];
            let (expected, gain) = (worth(&decision.overview_sum), *lead - decision.lead);
            let surprise =
                if gain < 0.0 { setback * gain } else { gain } + discount * *later - expected;
            (*lead, *later) = (decision.lead, expected);
            *advantage = surprise + discount * LAMBDA * *advantage;
            squares += *advantage * *advantage;
            let mut slopes = [0.0; WIDTH];
            add(
                &mut slopes,
                &worth_slopes(&decision.overview_sum),
                3.0 * advantage.clamp(-8.0, 8.0),
            );
            let features = &record.features[decision.overview.clone()];
            self.descents[1].gather(&mut self.skill.value, features, &slopes, &mut self.random);
            if self.whims.is_none() {
                self.reinforce(
                    &record,
                    decision,
                    (*advantage / self.spread.sqrt()).clamp(-4.0, 4.0),
                );
            }
        }
        let count = record.decisions.len() as f32;
        self.spread += 0.02 * (squares / count.max(1.0) + LEAST_SPREAD - self.spread);
        self.skill.round_length += 0.01 * (count - self.skill.round_length);
        if let Some(first) = record.decisions.first() {
            // Good players' scores may be far larger than random ones, or far smaller.
            let gain = (ahead[first.player.index()].last_lead - first.lead).abs().min(4.0);
            self.skill.scale =
                (self.skill.scale * (1.0 + 0.002 * (gain - 0.8))).max(self.least_scale);
        }
        let Range { start, end } = self.stint;
        let left = 1.0 - (self.skill.steps - start) as f32 / (end - start).max(1) as f32;
        let pace = (2.0 * left).clamp(0.03, self.top_pace);
        let rows = self.descents[0].step(&mut self.skill.policy, pace * POLICY_RATE)
            + self.descents[1].step(&mut self.skill.value, pace * VALUE_RATE);
        self.actor.meter.charge_features(record.features.len() / 2 + 2 * rows);
        if let Some(whims) = &mut self.whims {
            for (player, ahead) in ahead[..rules.players].iter().enumerate() {
                whims.note(player, ahead.last_lead - ahead.lead);
            }
            whims.hand_out(&mut self.random);
        }
        if let Some(whims) = self.whims.take_if(|_| self.skill.steps >= STEPS_OF_WHIMS) {
            whims.conclude(&mut self.skill, &mut self.random);
        }
        record.decisions.clear();
        record.options.clear();
        record.features.clear();
        self.record = Record { moves: 0, ..record };
    }

    /// Favours the chosen play by its advantage, and every play a little for being rare, so that
    /// none is given up too soon.
    fn reinforce(&mut self, record: &Record, decision: &Decision, advantage: f32) {
        let options = &record.options[decision.options.clone()];
        let entropy: f32 = options.iter().map(|it| -it.chance * it.chance.ln()).sum();
        let (descent, policy) = (&mut self.descents[0], &mut self.skill.policy);
        let mut of_scene = [0.0; WIDTH];
        for (index, option) in options.iter().enumerate() {
            let push = advantage * (f32::from(index == decision.chosen) - option.chance)
                - CURIOSITY * option.chance * (option.chance.ln() + entropy)
                + PULL * (option.prior - option.chance);
            if push.abs() > 1e-4 {
                let (by_scene, by_play) = favour_slopes(&decision.scene_sum, &option.sum);
                let mut slopes = [0.0; WIDTH];
                add(&mut of_scene, &by_scene, push);
                add(&mut slopes, &by_play, push);
                descent.gather(
                    policy,
                    &record.features[option.features.clone()],
                    &slopes,
                    &mut self.random,
                );
            }
        }
        descent.gather(
            policy,
            &record.features[decision.scene.clone()],
            &of_scene,
            &mut self.random,
        );
    }
}
