//! Runs the exact search by turns with quicker ones that can each give only one of the answers.

use creme_engine::Refusal;

use super::Obstacle;
use super::budget::Budget;
use super::explore::{Ending, Explore};

/// The steps of one turn.
const TURN: u32 = 500;
/// The length of a round, in which each search has as many turns as its share.
const ROUND: u64 = 240;

struct Member {
    search: Box<dyn Explore>,
    share: u64,
    /// When its next turn is.
    due: u64,
    /// A search that overruns its turn makes up for it in the next ones.
    budget: Budget,
}

pub(super) struct Portfolio {
    /// The exact search comes first, for as long as it runs.
    members: Vec<Member>,
    /// What stopped the exact search.
    obstacle: Option<Obstacle>,
    /// What the searches that have ended had met.
    past_states: u64,
    past_rollback: Option<Refusal>,
}

impl Portfolio {
    /// The exact search has the first round to itself, as it settles most deals at once.
    pub fn led_by(exact: Box<dyn Explore>, share: u64) -> Self {
        let members = vec![Member { search: exact, share, due: 0, budget: Budget::default() }];
        Self { members, obstacle: None, past_states: 0, past_rollback: None }
    }

    pub fn with(mut self, search: Box<dyn Explore>, share: u64) -> Self {
        self.members.push(Member { search, share, due: ROUND, budget: Budget::default() });
        self
    }
}

impl Explore for Portfolio {
    fn run(&mut self, budget: &mut Budget) -> Option<Ending> {
        // A turn is always taken whole, so that slicing changes no answer.
        while budget.has_some() {
            budget.spend(TURN.into());
            let next = self.members.iter_mut().enumerate().min_by_key(|(_, member)| member.due);
            let (index, member) = next?;
            member.due += ROUND / member.share;
            member.budget.add(TURN);
            match member.search.run(&mut member.budget) {
                None => {}
                Some(Ending::GaveUp(obstacle)) => {
                    let ended = self.members.remove(index).search;
                    self.past_states += ended.states();
                    self.past_rollback = self.past_rollback.take().or(ended.rolled_back().cloned());
                    if index == 0 {
                        self.obstacle.get_or_insert(obstacle);
                    }
                    if !self.members.iter().any(|member| member.search.will_end()) {
                        return self.obstacle.map(Ending::GaveUp);
                    }
                }
                ending => return ending,
            }
        }
        None
    }

    fn states(&self) -> u64 {
        self.past_states + self.members.iter().map(|member| member.search.states()).sum::<u64>()
    }

    fn nearest(&self) -> u16 {
        self.members.first().map_or(u16::MAX, |member| member.search.nearest())
    }

    fn has_won(&self) -> bool {
        self.members.first().is_some_and(|member| member.search.has_won())
    }

    fn bytes(&self) -> usize {
        self.members.iter().map(|member| member.search.bytes()).sum()
    }

    fn rolled_back(&self) -> Option<&Refusal> {
        let running = || self.members.iter().find_map(|member| member.search.rolled_back());
        self.past_rollback.as_ref().or_else(running)
    }
}
