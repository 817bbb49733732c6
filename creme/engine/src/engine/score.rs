//! The score that a game declares, and the summary of a round.

use super::run::Run;
use super::{At, Engine, Evaluator};
use crate::program::{Each, Kind};
use crate::rules::{FIRST_FREE, Piece};
use crate::{NONE, PlayerId, Rules, State};

impl Engine {
    /// Each player's score, which may be a team's or everyone's. Unless the game declares one,
    /// there are none.
    pub fn scores(&mut self, state: &State) -> Vec<i32> {
        let at = self.rules.at(state);
        at.rules.player_ids().filter_map(|player| self.evaluator.score(&at, player)).collect()
    }

    /// The value of one of the rules' `shows`, for one of its subjects.
    pub fn shown_value(&mut self, state: &State, show: usize, subject: usize) -> i32 {
        let at = self.rules.at(state);
        self.evaluator.begin();
        self.evaluator.values[FIRST_FREE] = subject as i32;
        self.evaluator.value(&at, &at.rules.shows[show].value)
    }
}

impl Rules {
    /// Whose value of something that there is one of for `each` is a player's own.
    pub fn subject_for(&self, each: Each, player: PlayerId) -> usize {
        if each == Each::Team { self.team_of(player) } else { player.index() }
    }
}

impl Evaluator {
    /// A missing score counts as 0.
    fn score(&mut self, at: &At, player: PlayerId) -> Option<i32> {
        let score = at.rules.score()?;
        self.begin();
        self.values[FIRST_FREE] = at.rules.subject_for(score.each, player) as i32;
        Some(Some(self.value(at, &score.value)).filter(|&it| it != NONE).unwrap_or(0))
    }
}

impl Run<'_> {
    /// Ends a round, and says how the scores stand.
    pub fn sum_up(&mut self, title: &[Piece]) {
        self.observer.round_ended();
        if !self.is_heard {
            return;
        }
        let (rules, at) = (self.rules, At::plain(self.rules, self.state));
        let title = self.evaluator.text(&at, None, title);
        self.observer.summed_up(&title, self.state);
        // The score binds slots of its own, which the running rule may be using.
        let mut aside = Evaluator::new(rules);
        let mut standing = |kind: Kind, count: usize| {
            let own = |index: usize| {
                let score = aside.score(&at, PlayerId::new(index)).unwrap_or(0);
                format!("{} has {score}", rules.value_text(kind, index as i32))
            };
            (0..count).map(own).collect::<Vec<_>>().join(", ")
        };
        let scores = match rules.score().map(|score| score.each) {
            None => return self.observer.said(title),
            Some(Each::Player) => standing(Kind::Player, rules.players),
            Some(Each::Team) => standing(Kind::Team, rules.teams),
            Some(_) => format!("The score is {}", aside.score(&at, PlayerId::FIRST).unwrap_or(0)),
        };
        let stop = if title.ends_with(['.', '!', '?']) { "" } else { "." };
        self.observer.said(format!("{title}{stop} {scores}."));
    }
}
