//! What a player plays for: a lead in the score, and the win.

use creme_core::{Engine, PlayerId, Rules, State};

use crate::moves::Step;

/// What winning is worth against losing, in rewards.
const WIN: f32 = 2.0;

/// A number of each player that tells how they are doing.
#[derive(Clone, Copy)]
pub(crate) enum Measure {
    /// A `show`, by its index.
    Show(usize),
    /// A variable, by its index.
    Variable(usize),
}

impl Measure {
    pub fn of(self, engine: &mut Engine, rules: &Rules, state: &State, player: PlayerId) -> f32 {
        let value = match self {
            Self::Show(show) => {
                engine.shown_value(state, show, rules.subject_for(rules.shows[show].each, player))
            }
            Self::Variable(index) => {
                let variable = &rules.variables[index];
                state.variable(variable.slots.start + rules.subject_for(variable.each, player))
            }
        };
        if value == creme_core::NONE { 0.0 } else { value as f32 }
    }

    /// How far a player is above the mean of their rivals.
    pub fn lead(self, engine: &mut Engine, rules: &Rules, state: &State, player: PlayerId) -> f32 {
        let (mut sum, mut count) = (0.0, 0.0_f32);
        for rival in rivals(rules, player) {
            (sum, count) = (sum + self.of(engine, rules, state, rival), count + 1.0);
        }
        self.of(engine, rules, state, player) - sum / count.max(1.0)
    }
}

fn rivals(rules: &Rules, player: PlayerId) -> impl Iterator<Item = PlayerId> {
    let is_shared = rules.score().is_some_and(|it| it.each == creme_core::program::Each::Game);
    let is_ally = move |other: PlayerId| {
        is_shared
            || other == player
            || rules.teams > 0 && rules.team_of(other) == rules.team_of(player)
    };
    rules.player_ids().filter(move |&other| !is_ally(other))
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Goal {
    /// The declared score, or else the number that best tells who wins; and 1 if more is better,
    /// or else -1.
    pub score: Option<(Measure, f32)>,
    /// Whether a game is several rounds with a score for each, which can be played one by one.
    pub has_rounds: bool,
    /// Whether rounds end in a summary.
    pub sums_up: bool,
}

impl Goal {
    /// A player's lead, in the score's own units.
    pub fn lead(self, engine: &mut Engine, rules: &Rules, state: &State, player: PlayerId) -> f32 {
        self.score.map_or(0.0, |(measure, sign)| sign * measure.lead(engine, rules, state, player))
    }

    /// Whether a move has had the cards dealt again with nothing settled, as when all pass. That
    /// counts against everyone, or all would learn to pass before any had learnt to play.
    pub fn is_thrown_in(self, step: Step) -> bool {
        self.has_rounds && self.sums_up && step == Step::Redealt
    }

    /// Whether all play on one side.
    pub fn is_shared(rules: &Rules) -> bool {
        rivals(rules, PlayerId::FIRST).next().is_none()
    }

    /// The reward for how a game has ended, if it has.
    pub fn prize(rules: &Rules, state: &State, player: PlayerId) -> f32 {
        let has_won = |player: PlayerId| f32::from(state.winners() >> player.index() & 1);
        let (wins, count) = rivals(rules, player)
            .fold((0.0, 0.0_f32), |(wins, count), rival| (wins + has_won(rival), count + 1.0));
        WIN / 2.0 * (has_won(player) - wins / count.max(1.0))
    }
}
