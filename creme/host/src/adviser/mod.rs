//! Advice on a game in progress, from the solver or the computer player, in slices that never hold up a frame.
//!
//! Every question is a poll: it works for at most `slice` seconds, and is `Pending` until it has
//! an answer. Answers are kept by position, so asking again is free and a front end can idle.

mod attempt;
mod finder;
mod knowledge;

use std::sync::Arc;
use std::task::{Poll, ready};

use attempt::Attempt;
use creme_core::{CompiledRules, Engine, Move, Session, State, Status};
pub use finder::DealFinder;
use knowledge::Knowledge;

use creme_computer::{Seat, Thinker};
use creme_platform::now_seconds;
pub use creme_protocol::Outlook;
use creme_solver::{Outcome, Plan};

/// The seconds of work after which a position stays undecided.
const PATIENCE: f64 = 4.0;
/// The steps between two looks at the clock: about a quarter of a millisecond.
const STEPS: u32 = 250;
/// How many earlier positions are looked at for a loss, so that a long game costs no more.
const LOOK_BACK: usize = 200;

/// A move to suggest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hint {
    /// The next move of a winning line. Each such hint is nearer the win than the last.
    Winning(Move),
    /// The computer player's move.
    Guess(Move),
    /// No move is legal.
    NoMoves,
}

/// The computer player's move, which rests only on what the player to move has seen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Advice {
    /// The move.
    pub mv: Move,
    /// Its estimate of the player's chance of a win, from 0 to 1, if it made one.
    pub chance: Option<f32>,
}

/// The way back to the last position that could be won.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rewind {
    /// How many moves to take back.
    pub moves_back: usize,
    /// Whether the position after it is proved lost, and not just undecided.
    pub certain: bool,
}

enum Guess {
    Thinking(Box<Thinker>),
    Made(Advice),
}

/// Advises on games under one set of rules.
pub struct Adviser {
    rules: Arc<CompiledRules>,
    /// Made at the first question, so that a game with no questions pays nothing.
    plan: Option<Arc<Plan>>,
    engine: Engine,
    patience: f64,
    knowledge: Knowledge,
    /// There is one search at a time, which keeps the memory modest.
    attempt: Option<(State, Attempt)>,
    guess: Option<(State, Guess)>,
}

/// Polls until the answer is ready, for a front end that may block.
pub fn wait<T>(mut poll: impl FnMut(f64) -> Poll<T>) -> T {
    loop {
        if let Poll::Ready(answer) = poll(1.0) {
            return answer;
        }
    }
}

impl Adviser {
    /// An adviser that knows nothing yet.
    pub fn new(rules: Arc<CompiledRules>) -> Self {
        Self {
            engine: Engine::new(rules.clone()),
            rules,
            plan: None,
            patience: PATIENCE,
            knowledge: Knowledge::default(),
            attempt: None,
            guess: None,
        }
    }

    /// Sets the seconds of work after which a position stays undecided.
    pub fn with_patience(self, seconds: f64) -> Self {
        Self { patience: seconds, ..self }
    }

    /// Whether the solver applies, which it does to games of one player.
    pub fn can_solve(&self) -> bool {
        self.rules.players == 1
    }

    /// Whether the game can still be won.
    pub fn outlook(&mut self, session: &Session, slice: f64) -> Poll<Outlook> {
        self.decide(session, session.history().len(), now_seconds() + slice)
    }

    /// A move on a winning line, or else the computer player's.
    pub fn hint(&mut self, session: &Session, slice: f64) -> Poll<Hint> {
        let (state, deadline) = (session.state(), now_seconds() + slice);
        if session.status() != Status::Playing {
            return Poll::Ready(Hint::NoMoves);
        }
        ready!(self.decide(session, session.history().len(), deadline));
        if let Some(mv) = self.knowledge.next_move(state) {
            return Poll::Ready(Hint::Winning(mv));
        }
        self.guess(session, deadline).map(|advice| Hint::Guess(advice.mv))
    }

    /// Advice that owes nothing to the solver, unless the game is over.
    pub fn advice(&mut self, session: &Session, slice: f64) -> Poll<Option<Advice>> {
        match session.status() {
            Status::Playing => self.guess(session, now_seconds() + slice).map(Some),
            _ => Poll::Ready(None),
        }
    }

    fn guess(&mut self, session: &Session, deadline: f64) -> Poll<Advice> {
        self.guess.take_if(|(of, _)| of != session.state());
        let (_, guess) = self.guess.get_or_insert_with(|| {
            let thinker = Thinker::seated(session, Seat::Person, session.history().len() as u64);
            (session.state().clone(), Guess::Thinking(Box::new(thinker)))
        });
        loop {
            match guess {
                Guess::Made(advice) => return Poll::Ready(*advice),
                Guess::Thinking(thinker) => match thinker.think(STEPS) {
                    Some(mv) => *guess = Guess::Made(Advice { mv, chance: thinker.chance() }),
                    None if now_seconds() >= deadline => return Poll::Pending,
                    None => {}
                },
            }
        }
    }

    /// The moves that win from here, if any are known.
    pub fn winning_line(&mut self, session: &Session, slice: f64) -> Poll<Option<Vec<Move>>> {
        let is_winnable = ready!(self.outlook(session, slice)) == Outlook::Winnable;
        Poll::Ready(is_winnable.then(|| self.knowledge.line(&mut self.engine, session.state())))
    }

    /// The last position of the game that is known to be winnable, if there is one.
    pub fn last_winnable(&mut self, session: &Session, slice: f64) -> Poll<Option<Rewind>> {
        let (now, deadline) = (session.history().len(), now_seconds() + slice);
        ready!(self.decide(session, now, deadline));
        // Every position before a winnable one is winnable, so halving finds the border. The
        // answers are kept, which brings each poll to where the last one stopped.
        let is_winnable =
            |moves: &usize| self.known(session.state_at(*moves)) == Some(Outlook::Winnable);
        let mut good = (0..=now).rev().find(is_winnable);
        let mut bad = now;
        while let first = good.map_or(0, |good| good + 1)
            && first < bad
        {
            let middle = first.midpoint(bad);
            match ready!(self.decide(session, middle, deadline)) {
                Outlook::Winnable => good = Some(middle),
                _ => bad = middle,
            }
        }
        let is_lost = |moves| self.known(session.state_at(moves)) == Some(Outlook::Unwinnable);
        Poll::Ready(good.map(|good| Rewind {
            moves_back: now - good,
            certain: good == now || is_lost(good + 1),
        }))
    }

    fn known(&self, state: &State) -> Option<Outlook> {
        match state.is_over() {
            _ if !self.can_solve() => Some(Outlook::Unknown),
            true if state.winners() != 0 => Some(Outlook::Winnable),
            true => Some(Outlook::Unwinnable),
            false => self.knowledge.outlook(state),
        }
    }

    /// Decides the position after so many moves of the game.
    fn decide(&mut self, session: &Session, moves: usize, deadline: f64) -> Poll<Outlook> {
        let state = session.state_at(moves);
        if let Some(outlook) = self.known(state) {
            return Poll::Ready(outlook);
        }
        self.attempt.take_if(|(of, _)| of != state);
        let outcome = match &mut self.attempt {
            Some((_, attempt)) => ready!(attempt.run(deadline)),
            None => match self.infer(session, moves) {
                Some(outcome) => outcome,
                None => ready!(self.begin(state, deadline)),
            },
        };
        self.attempt = None;
        self.knowledge.learn(&mut self.engine, state, outcome);
        Poll::Ready(self.known(state).unwrap_or(Outlook::Unknown))
    }

    /// What follows from known positions: the one before, or one that is a move away.
    fn infer(&mut self, session: &Session, moves: usize) -> Option<Outcome> {
        let is_lost = |earlier| self.known(session.state_at(earlier)) == Some(Outlook::Unwinnable);
        if (0..moves).rev().take(LOOK_BACK).any(is_lost) {
            return Some(Outcome::Unwinnable);
        }
        self.knowledge
            .way_to_a_known_win(&mut self.engine, session.state_at(moves))
            .map(Outcome::Winnable)
    }

    fn begin(&mut self, state: &State, deadline: f64) -> Poll<Outcome> {
        self.plan = self.plan.take().or_else(|| Plan::new(self.rules.clone()).ok());
        let Some(plan) = self.plan.clone() else { return Poll::Ready(Outcome::Unknown) };
        let (_, attempt) =
            self.attempt.insert((state.clone(), Attempt::new(plan, state, self.patience)));
        attempt.run(deadline)
    }
}
