//! Takes one move through its stages, in slices.

use std::collections::HashSet;

use creme_core::{Engine, Move, Session};
use rand::{RngExt, SeedableRng};

use crate::knowledge::{Attention, Memory};
use crate::learning::Actor;
use crate::options::{Options, Unmasker};
use crate::patience::{self, Patience};
use crate::search::{self, Search};
use crate::study::{Course, Study};
use crate::{DEFAULT_BUDGET, Random, Seat};

/// A thinker that has been hurried so much is left to finish.
const MOST_HASTE: u32 = 7;

/// What a level spends on one move, in steps.
struct Effort {
    /// On self-play, in all so far.
    study: u64,
    /// On what others' choices suggest.
    tells: u32,
    search: u32,
    /// On the chance of a win.
    forecast: u32,
}

impl Effort {
    /// `searches` is how many moves of this game have been searched for already.
    fn of(seat: Seat, budget: u32, searches: u32) -> Self {
        // Self-play is not what a hard player spends more on, so that its first move is not late.
        let study = u64::from(budget) * (7 + 4 * u64::from(searches)) / 2;
        let (study, budget) = match seat {
            Seat::Easy => (study / 64, budget / 200),
            Seat::Hard => (study, budget.saturating_mul(4)),
            _ => (study, budget),
        };
        let forecast = if seat == Seat::Person { budget } else { 0 };
        Self { study, tells: budget / 8, search: budget - budget / 8, forecast }
    }
}

/// What a seat carries from one move to the next.
#[derive(Default)]
struct Mind {
    memory: Option<Memory>,
    course: Option<Course>,
    searches: u32,
    /// How many times its budget is halved, because it was hurried.
    haste: u32,
    /// Moves that were decided together, and how many had been made before them.
    intent: (Vec<Move>, usize),
}

/// Works out one move, a slice at a time. The move depends on what its player has seen, the seed
/// and the budget, and not on how the work is sliced.
pub struct Thinker {
    engine: Engine,
    random: Random,
    seat: Seat,
    budget: u32,
    pub(crate) uses_file: bool,
    legal: Vec<Move>,
    moves_made: usize,
    mind: Mind,
    stage: Stage,
    /// Whether it found no move that leads anywhere.
    pub(crate) is_stuck: bool,
    chance: Option<f32>,
}

enum Stage {
    Studying,
    Recalling(Study),
    Searching(Box<Search>, Unmasker),
    PlayingAlone(Box<Patience>, Unmasker),
    Decided(Option<Move>),
}

impl Thinker {
    /// Starts a search for the player to move.
    pub fn new(session: &Session, seed: u64) -> Self {
        Self::seated(session, Seat::Search, seed)
    }

    /// Starts on the move of a seat of this kind. A person's is searched for as advice, with its
    /// [`Thinker::chance`].
    pub fn seated(session: &Session, seat: Seat, seed: u64) -> Self {
        Self::resume(session, seat, seed, Mind::default())
    }

    /// Starts on the same player's next move, in a game in which nothing was undone since. It need
    /// not go over the whole game again, and keeps to what it had planned.
    #[must_use]
    pub fn next_move(self, session: &Session, seat: Seat, seed: u64) -> Self {
        Self::resume(session, seat, seed, self.mind)
    }

    fn resume(session: &Session, seat: Seat, seed: u64, mut mind: Mind) -> Self {
        let (mut legal, mut random) = (session.legal_moves(), Random::seed_from_u64(seed));
        if seat != Seat::Random {
            // A search would know which answer is the card that it remembers in a hidden hand.
            let (mut hands, drawn_from) =
                (HashSet::new(), |mv| session.state().hand_drawn_from(session.rules(), mv));
            legal.retain(|&mv| drawn_from(mv).is_none_or(|hand| hands.insert(hand)));
        }
        let since = session.history().get(mind.intent.1..).filter(|_| seat != Seat::Person);
        let intended = since.and_then(|since| mind.intent.0.strip_prefix(since)?.first().copied());
        let stage = match legal[..] {
            [] => Stage::Decided(None),
            [only] if seat != Seat::Person => Stage::Decided(Some(only)),
            _ if seat == Seat::Random => {
                Stage::Decided(Some(legal[random.random_range(0..legal.len())]))
            }
            _ if intended.is_some_and(|mv| legal.contains(&mv)) => Stage::Decided(intended),
            _ => {
                let viewer = session.state().me();
                mind.memory
                    .get_or_insert_with(|| Memory::new(session, viewer))
                    .hear(session.history());
                Stage::Studying
            }
        };
        Self {
            engine: Engine::new(session.rules().clone()),
            budget: DEFAULT_BUDGET,
            uses_file: true,
            moves_made: session.history().len(),
            is_stuck: false,
            chance: None,
            random,
            seat,
            legal,
            mind,
            stage,
        }
    }

    /// Sets the steps to search for at the normal level, in place of [`DEFAULT_BUDGET`].
    #[must_use]
    pub fn with_budget(self, budget: u32) -> Self {
        Self { budget, ..self }
    }

    /// Starts the move again with an eighth of the thought, for a machine or a build that is too
    /// slow. Later moves come back to the full budget by degrees.
    pub fn hurry(&mut self) {
        if !matches!(self.stage, Stage::Decided(_)) && self.mind.haste < MOST_HASTE {
            (self.mind.haste, self.stage) = (self.mind.haste + 3, Stage::Studying);
        }
    }

    /// Works for about so many steps, and gives the move once it is decided.
    /// In a finished game there is none, however long it thinks.
    pub fn think(&mut self, steps: u32) -> Option<Move> {
        let left = &mut i64::from(steps.max(1));
        loop {
            match self.stage {
                Stage::Decided(mv) => return mv,
                _ if *left <= 0 => return None,
                _ => self.stage = self.advance(left)?,
            }
        }
    }

    /// Works while steps are left, and gives the next stage if it comes to that.
    fn advance(&mut self, left: &mut i64) -> Option<Stage> {
        let Self { engine, mind, random, .. } = self;
        let effort = Effort::of(self.seat, self.budget >> mind.haste, mind.searches);
        let rules = engine.rules().clone();
        let (verdict, unmasker) = match &mut self.stage {
            Stage::Studying => {
                let uses_file = self.uses_file && self.seat != Seat::Easy;
                let course = mind.course.get_or_insert_with(|| Course::of(&rules, uses_file));
                return course.work(effort.study, left).map(Stage::Recalling);
            }
            Stage::Recalling(study) => {
                let (memory, attention) =
                    (mind.memory.as_mut()?, Attention { study, tells: effort.tells });
                memory.catch_up(engine, Some(&attention), left).then_some(())?;
                let repeats = if study.plan.is_some() {
                    patience::repeats_allowed
                } else {
                    search::repeats_allowed
                };
                let (options, unmasker) =
                    Options::new(engine, memory, &self.legal, repeats, random);
                let (steps, random) = ([effort.search, effort.forecast], random.clone());
                return Some(match study.plan.clone() {
                    Some(plan) => Stage::PlayingAlone(
                        Box::new(Patience::new(plan, options, steps, random)),
                        unmasker,
                    ),
                    None => {
                        let actor = Actor::new(&rules, &study.survey.words);
                        Stage::Searching(
                            Box::new(Search::new(actor, study.clone(), options, steps, random)),
                            unmasker,
                        )
                    }
                });
            }
            Stage::Searching(search, unmasker) => (search.work(left)?, unmasker),
            Stage::PlayingAlone(patience, unmasker) => (patience.work(left)?, unmasker),
            Stage::Decided(_) => return None,
        };
        let moves =
            verdict.moves.iter().map(|&(mv, picks_card)| unmasker.true_move(mv, picks_card));
        (mind.intent, mind.searches) = ((moves.collect(), self.moves_made), mind.searches + 1);
        mind.haste = mind.haste.saturating_sub(1);
        (self.chance, self.is_stuck) = (verdict.chance, verdict.is_stuck);
        // A line may begin with a move that only the stand-ins allow.
        let first = mind.intent.0.first().filter(|mv| self.legal.contains(mv));
        Some(Stage::Decided(first.or(self.legal.first()).copied()))
    }

    /// How likely a person whom it advises is to win, from 0 to 1, if it could tell.
    pub fn chance(&self) -> Option<f32> {
        self.chance
    }

    /// How many times its player has learnt something of a card.
    pub(crate) fn lessons(&self) -> usize {
        self.mind.memory.as_ref().map_or(0, Memory::lessons)
    }

    /// Thinks to the end. Only a finished game has no move.
    pub fn finish(&mut self) -> Option<Move> {
        while !self.legal.is_empty() && self.think(u32::MAX).is_none() {}
        self.think(1)
    }
}
