//! A computer player for any game.
//!
//! A [`Thinker`] works in three stages. It studies the rules in random play (`study`), recalls
//! what its player has seen of this game (`memory`), and searches positions that fit (`search`,
//! or `lookahead` in a game for one).
//! The true position stays inside `memory`: the search is handed only imagined ones.

mod beliefs;
mod inference;
mod lookahead;
mod memory;
mod options;
mod playout;
mod recall;
mod search;
mod study;
mod tree;
mod value;
mod worlds;

use std::collections::HashSet;
use std::sync::Arc;

use creme_core::{Engine, Move, Session};
pub use creme_protocol::Seat;
use lookahead::Lookahead;
use memory::Memory;
use options::Options;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;
pub use recall::{has_learnt_since, imagine};
use search::Search;
use study::{Method, Student, Study};

/// The steps that a search spends on one move. A step is about a microsecond.
pub const DEFAULT_BUDGET: u32 = 50_000;

/// After so many moves with nothing to aim for and no new card seen, an [`Opponent`] gives up.
const MOST_IDLE_MOVES: u32 = 20;

type Random = Pcg64Mcg;

/// Works out one move, a slice at a time. The move depends on what its player has seen, the seed
/// and the budget, and not on how the work is sliced.
pub struct Thinker {
    engine: Engine,
    random: Random,
    seat: Seat,
    budget: u32,
    legal: Vec<Move>,
    memory: Option<Memory>,
    stage: Stage,
    /// Whether it found no move that leads anywhere.
    stuck: bool,
    chance: Option<f32>,
}

enum Stage {
    Studying(Box<Student>),
    Recalling(Arc<Study>),
    Searching(Box<Search>),
    LookingAhead(Box<Lookahead>),
    Decided(Option<Move>),
}

impl Stage {
    fn searching(
        engine: &mut Engine,
        method: &Method,
        memory: &Memory,
        legal: &[Move],
        budget: u32,
        mut random: Random,
    ) -> Self {
        let mut options = |repeats| Options::new(engine, memory, legal, repeats, &mut random);
        match method {
            Method::PlayOut(horizon, model) => {
                let options = options(search::repeats_allowed);
                let search = Search::new(*horizon, model.clone(), options, budget, random);
                Self::Searching(Box::new(search))
            }
            Method::LookAhead(plan) => {
                let options = options(lookahead::repeats_allowed);
                let lookahead = Lookahead::new(engine, plan.clone(), options, budget, random);
                Self::LookingAhead(Box::new(lookahead))
            }
        }
    }
}

impl Thinker {
    /// Starts a search for the player to move.
    pub fn new(session: &Session, seed: u64) -> Self {
        Self::seated(session, Seat::Search, seed)
    }

    /// Starts on the move of a seat of this kind. A person's is searched for, as a hint.
    pub fn seated(session: &Session, seat: Seat, seed: u64) -> Self {
        Self::resume(session, seat, seed, None)
    }

    fn resume(session: &Session, seat: Seat, seed: u64, mut memory: Option<Memory>) -> Self {
        let (mut legal, mut random) = (session.legal_moves(), Random::seed_from_u64(seed));
        if seat != Seat::Random {
            // A search would know which answer is the card that it remembers in a hidden hand.
            let (mut hands, drawn_from) =
                (HashSet::new(), |mv| session.state().hand_drawn_from(session.rules(), mv));
            legal.retain(|&mv| drawn_from(mv).is_none_or(|hand| hands.insert(hand)));
        }
        let stage = if legal.len() <= 1 {
            Stage::Decided(legal.first().copied())
        } else if seat == Seat::Random {
            Stage::Decided(Some(legal[random.random_range(0..legal.len())]))
        } else {
            let viewer = session.state().me();
            memory.get_or_insert_with(|| Memory::new(session, viewer)).hear(session.history());
            match Study::cached(session.rules()) {
                Some(study) => Stage::Recalling(study),
                None => Stage::Studying(Box::new(Student::new(session.rules()))),
            }
        };
        let engine = Engine::new(session.rules().clone());
        Self {
            engine,
            random,
            seat,
            budget: DEFAULT_BUDGET,
            legal,
            memory,
            stage,
            stuck: false,
            chance: None,
        }
    }

    /// Sets the steps to search for, in place of [`DEFAULT_BUDGET`].
    #[must_use]
    pub fn with_budget(self, budget: u32) -> Self {
        Self { budget, ..self }
    }

    /// Works for about so many steps, and gives the move once it is decided.
    /// In a finished game there is none, however long it thinks.
    pub fn think(&mut self, steps: u32) -> Option<Move> {
        let mut left = i64::from(steps.max(1));
        loop {
            let (engine, memory) = match (&self.stage, &mut self.memory) {
                (Stage::Decided(mv), _) => return *mv,
                (_, Some(memory)) if left > 0 => (&mut self.engine, memory),
                _ => return None,
            };
            let next = match &mut self.stage {
                Stage::Studying(student) => student.work(engine, &mut left).map(Stage::Recalling),
                Stage::Recalling(study) => {
                    memory.catch_up(engine, Some(study), &mut left).then(|| {
                        let (legal, random) = (&self.legal, self.random.clone());
                        let budget = match self.seat {
                            Seat::Easy => self.budget / 50,
                            Seat::Hard => self.budget.saturating_mul(2),
                            _ => self.budget,
                        };
                        Stage::searching(engine, &study.method, memory, legal, budget, random)
                    })
                }
                Stage::LookingAhead(lookahead) => lookahead.work(engine, &mut left).map(|mv| {
                    self.stuck = lookahead.is_stuck();
                    Stage::Decided(Some(mv))
                }),
                Stage::Searching(search) => search.work(engine, &mut left).map(|mv| {
                    self.chance = search.chance();
                    Stage::Decided(Some(mv))
                }),
                Stage::Decided(_) => None,
            };
            if let Some(next) = next {
                self.stage = next;
            }
        }
    }

    /// How likely its player is to win, from 0 to 1, if the search for the move has shown that.
    pub fn chance(&self) -> Option<f32> {
        self.chance
    }

    /// Thinks to the end. Only a finished game has no move.
    pub fn finish(&mut self) -> Option<Move> {
        while !self.legal.is_empty() && self.think(u32::MAX).is_none() {}
        self.think(1)
    }
}

/// The computer in one seat of one game, in which nothing is undone. It makes the same moves as
/// a new [`Thinker`] would, but does not go over the whole game again for each.
pub struct Opponent {
    seat: Seat,
    budget: u32,
    memory: Option<Memory>,
    idle_moves: u32,
}

impl Opponent {
    /// An opponent that searches, if it does, for `budget` steps a move.
    pub fn new(seat: Seat, budget: u32) -> Self {
        Self { seat, budget, memory: None, idle_moves: 0 }
    }

    /// Its move, unless the game is over or it gives up a game for one as going nowhere.
    pub fn choose(&mut self, session: &Session, seed: u64) -> Option<Move> {
        let lessons = |memory: &Option<Memory>| memory.as_ref().map(Memory::lessons);
        let known = lessons(&self.memory);
        let thinker = Thinker::resume(session, self.seat, seed, self.memory.take());
        let mut thinker = thinker.with_budget(self.budget);
        let mv = thinker.finish();
        self.memory = thinker.memory;
        if lessons(&self.memory) != known {
            self.idle_moves = 0;
        }
        self.idle_moves += u32::from(thinker.stuck);
        mv.filter(|_| self.idle_moves <= MOST_IDLE_MOVES)
    }
}
