//! Chooses a play in a game for several. The likelier plays race: each is made in imagined
//! positions, and the policy plays on for everyone.

use creme_core::{Move, PlayerId, State};
use rand::{RngExt, SeedableRng};

use crate::features::Deed;
use crate::learning::{Actor, Goal, Turn};
use crate::moves::{self, Step};
use crate::options::Options;
use crate::race::Race;
use crate::study::Study;
use crate::{Random, Verdict};

const MOST_CANDIDATES: usize = 24;
const FEWEST_CANDIDATES: usize = 3;
/// Beyond the fewest, a play is left out if the likeliest is so many times as likely.
const HOPELESS: f32 = 300.0;
/// A round of up to so many decisions on average is played out. A longer one is judged on the way.
const SHORT_ROUND: f32 = 70.0;
const LONGEST_PLAYOUT: usize = 400;
/// In a long round, each estimate leaves so much weight to the later ones, until too little is left.
const FADING: f32 = 0.85;
const LEAST_WEIGHT: f32 = 0.2;
/// How much the logarithm of a play's chance counts in the race.
const TRUST: (f32, f32) = (0.003, 2.0);
/// Imagined players keep closer to their best plays than learning ones do.
const SHARPNESS: f32 = 2.0;
/// What it costs to have the cards thrown in.
const THROWN_IN: f32 = 0.3;
/// What each further move takes off a win, so that a sure one is not put off.
const HASTE: f32 = 1e-3;
/// The games from which a chance of winning is told, and the moves after which one is given up.
const MOST_FORECASTS: u32 = 400;
const LONGEST_FORECAST: usize = 3000;

/// How often the position after a move may have come up before it is avoided.
pub(crate) fn repeats_allowed(_: Move) -> u32 {
    8
}

/// Whole games played on from the chosen play, for its chance of winning.
struct Forecast {
    steps_left: i64,
    games: u32,
    wins: u32,
    /// The moves made in the game under way.
    moves: usize,
}

pub(crate) struct Search {
    study: Study,
    actor: Actor,
    options: Options,
    random: Random,
    me: PlayerId,
    deeds: Vec<Deed>,
    race: Race,
    /// The present world, the player's lead in it, and the luck that all candidates have.
    world: State,
    lead: f32,
    luck: u64,
    state: State,
    forecast: Forecast,
}

impl Search {
    /// `forecast` is the steps for telling the chance of a win, after the search's `budget`.
    pub fn new(
        mut actor: Actor,
        study: Study,
        options: Options,
        [budget, forecast]: [u32; 2],
        random: Random,
    ) -> Self {
        let base = options.worlds.base().clone();
        actor.weigh(&study.skill, &base, &options.moves, 1.0);
        let mut deeds = Vec::from_iter(actor.plays.all().iter().map(|play| play.deed));
        let (mut chances, mut candidates) = (actor.chances.clone(), Vec::<(usize, f32)>::new());
        let highest = chances.iter().copied().fold(0.0, f32::max);
        while candidates.len() < MOST_CANDIDATES.min(chances.len()) {
            let best = (0..chances.len())
                .fold(0, |best, at| if chances[at] > chances[best] { at } else { best });
            if candidates.len() >= FEWEST_CANDIDATES && chances[best] * HOPELESS < highest {
                break;
            }
            candidates.push((best, (std::mem::take(&mut chances[best]) / highest).ln().max(-8.0)));
        }
        if candidates.is_empty() {
            // Each move has failed among the first stand-ins.
            deeds = vec![Deed::of(options.moves[0], base.chooses_cards(&actor.rules))];
            candidates.push((0, 0.0));
        }
        if budget == 0 {
            candidates.truncate(1);
        }
        Self {
            race: Race::new(&candidates, TRUST, budget.into()),
            forecast: Forecast { steps_left: forecast.into(), games: 0, wins: 0, moves: 0 },
            me: base.me(),
            world: base.clone(),
            state: base,
            lead: 0.0,
            luck: 0,
            study,
            actor,
            options,
            random,
            deeds,
        }
    }

    /// Searches while steps are left, and gives the play once it is decided.
    pub fn work(&mut self, steps: &mut i64) -> Option<Verdict> {
        while *steps > 0 {
            let Some(winner) = self.race.winner() else {
                let (candidate, needs_world) = self.race.next();
                if needs_world {
                    self.draw();
                }
                let result = self.play_out(self.deeds[candidate]);
                let spent = self.actor.bill().max(1);
                self.race.report(result, spent);
                *steps -= spent;
                continue;
            };
            let (deed, Forecast { steps_left, games, wins, .. }) =
                (self.deeds[winner], &self.forecast);
            if *steps_left <= 0 || *games >= MOST_FORECASTS {
                let picks_card = |index: usize| deed.picks_cards >> index & 1 == 1;
                let moves = deed.moves().iter().enumerate().map(|(at, &mv)| (mv, picks_card(at)));
                let chance = (*games >= 8).then(|| *wins as f32 / *games as f32);
                return Some(Verdict { moves: moves.collect(), chance, is_stuck: false });
            }
            self.foresee(deed);
            let spent = self.actor.bill().max(1);
            (self.forecast.steps_left, *steps) = (self.forecast.steps_left - spent, *steps - spent);
        }
        None
    }

    fn draw(&mut self) {
        self.options.worlds.draw(&mut self.actor.engine, &mut self.random, &mut self.world);
        self.actor.meter.charge_moves(&self.actor.rules, 8);
        self.luck = self.random.random();
        self.state.clone_from(&self.world);
        self.lead = self.lead();
    }

    fn lead(&mut self) -> f32 {
        let Actor { engine, rules, .. } = &mut self.actor;
        self.study.survey.goal.lead(engine, rules, &self.state, self.me) / self.study.skill.scale
    }

    /// Makes a play in the present world, as far as it can be made there.
    fn begin(&mut self, deed: Deed) -> Step {
        let Actor { engine, rules, meter, .. } = &mut self.actor;
        self.state.clone_from(&self.world);
        meter.charge_moves(rules, deed.moves().len());
        let first = self.options.worlds.translate(rules, deed.moves()[0]);
        let mut step = moves::make(engine, &mut self.state, first);
        for &answer in &deed.moves()[1..] {
            if step == Step::Failed || !engine.allows(&self.state, answer, &mut ()) {
                break;
            }
            step = moves::make(engine, &mut self.state, answer);
        }
        step
    }

    /// The reward for a play. In a long round it is a mean of the estimates at the player's own next
    /// decisions, in which the nearer ones count for more.
    fn play_out(&mut self, deed: Deed) -> f32 {
        let (skill, has_rounds) = (self.study.skill.clone(), self.study.survey.goal.has_rounds);
        let fading = if skill.round_length <= SHORT_ROUND { 1.0 } else { FADING };
        let (mut luck, mut step) = (Random::seed_from_u64(self.luck), self.begin(deed));
        let (mut result, mut weight, mut made) = (0.0, 1.0, 0);
        while !(self.state.is_over() || step == Step::Failed || has_rounds && step.ends_round()) {
            made += 1;
            step = match self.actor.face(&skill, &mut self.state, SHARPNESS) {
                Turn::Forced(step) => step,
                Turn::Open => {
                    if self.state.me() == self.me && (fading < 1.0 || made > LONGEST_PLAYOUT / 2) {
                        let estimate =
                            self.lead() - self.lead + self.actor.worth(&skill, &self.state);
                        if weight < LEAST_WEIGHT || fading == 1.0 {
                            return result + weight * estimate;
                        }
                        result += weight * (1.0 - fading) * estimate;
                        weight *= fading;
                    }
                    let play = self.actor.pick(&mut luck);
                    self.actor.make(&mut self.state, play)
                }
            };
            if made >= LONGEST_PLAYOUT {
                break;
            }
        }
        let prize =
            Goal::prize(&self.actor.rules, &self.state, self.me) * (1.0 - HASTE * made as f32);
        let waste = THROWN_IN * f32::from(self.study.survey.goal.is_thrown_in(step));
        result + weight * (self.lead() - self.lead + prize - waste)
    }

    /// Makes one move of a game that is played to its end.
    fn foresee(&mut self, deed: Deed) {
        let step = if self.forecast.moves == 0 {
            self.draw();
            self.begin(deed)
        } else if let Turn::Forced(step) =
            self.actor.face(&self.study.skill, &mut self.state, SHARPNESS)
        {
            step
        } else {
            let play = self.actor.pick(&mut self.random);
            self.actor.make(&mut self.state, play)
        };
        let forecast = &mut self.forecast;
        forecast.moves += 1;
        if self.state.is_over() || step == Step::Failed || forecast.moves > LONGEST_FORECAST {
            forecast.wins += u32::from(self.state.winners() >> self.me.index() & 1);
            (forecast.games, forecast.moves) = (forecast.games + 1, 0);
        }
    }
}
