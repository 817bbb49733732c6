//! The one judge: lists moves, decides whether one is allowed, and makes it.

mod abilities;
mod cards;
mod choice;
mod compiled;
mod eval;
mod facts;
mod gate;
mod generate;
mod hooks;
mod judge;
mod knowledge;
mod legal;
mod lists;
mod offer;
mod parts;
mod run;
mod score;
mod sets;
mod settle;
mod setup;
mod shuffle;
mod text;
mod triggers;

use std::sync::Arc;

pub use abilities::Hindrance;
pub use compiled::CompiledRules;
use compiled::Forms;
pub use eval::{At, Evaluator, evaluate_constant};
pub use gate::Lift;
pub use generate::Bookmark;
pub use judge::Veto;
pub use legal::Rollback;
use run::Run;
pub use setup::{blank, plain_deal};
pub use shuffle::{LAST_MICROSOFT_DEAL, LAST_PRO_DEAL};

use crate::program::Site;
use crate::rules::Fault;
use crate::{CardId, Move, PileId, PlayerId, State};

/// Hears of each change as it is made. `()` hears nothing.
///
/// It is always `dyn`, so that the engine is compiled once and not once for each observer.
#[allow(unused_variables)]
pub trait Observer {
    /// Whether messages are worth wording.
    fn listens(&self) -> bool {
        true
    }
    /// Whether it is told of each card that moves, even if it does not listen.
    fn follows_cards(&self) -> bool {
        false
    }
    /// A card is about to change piles, or places in its pile.
    fn moved(&mut self, card: CardId, from: PileId, to: PileId, face_up: bool) {}
    /// A card was turned up where it lies.
    fn flipped(&mut self, card: CardId) {}
    /// A pile was shuffled.
    fn shuffled(&mut self, pile: PileId) {}
    /// The pile just shuffled held every card.
    fn redealt(&mut self) {}
    /// A rule allowed, refused or did something.
    fn rule(&mut self, site: Site) {}
    /// Cards have come to rest after one statement.
    fn stage(&mut self, state: &State) {}
    /// An effect said something.
    fn said(&mut self, message: String) {}
    /// An effect said something to one player alone.
    fn confided(&mut self, player: PlayerId, message: String) {}
    /// A round was summed up.
    fn round_ended(&mut self) {}
    /// For a listener, the title of that round, and the position in which it ended.
    fn summed_up(&mut self, title: &str, state: &State) {}
    /// A `+=` or its kin in this rule had a missing operand, and so changed nothing.
    fn missed_operand(&mut self, rule: Site) {}
    /// A deal ran out before its last pile, or on its only one.
    fn came_short(&mut self, deal: Site, asked: usize, had: usize) {}
    /// A deal is about to put face-down cards under a pile's face-up ones.
    fn dealt_under(&mut self, deal: Site) {}
}

impl Observer for () {
    fn listens(&self) -> bool {
        false
    }
}

/// Keeps what a move says.
#[derive(Default)]
struct Remarks(Vec<String>);

impl Observer for Remarks {
    fn said(&mut self, message: String) {
        self.0.push(message);
    }
}

/// Why a move that the rules allow could not be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Failure {
    /// A click or a button changed nothing.
    NoEffect,
    /// This rule could not be carried out.
    Fault(Fault, Site),
}

/// Plays by one set of rules. It holds no position, only room to work in.
#[derive(Clone, Debug)]
pub struct Engine {
    rules: Arc<CompiledRules>,
    evaluator: Evaluator,
    /// For trying a move out.
    trial: Option<State>,
}

impl Engine {
    /// An engine for these rules.
    pub fn new(rules: Arc<CompiledRules>) -> Self {
        Self { evaluator: Evaluator::new(&rules), rules, trial: None }
    }

    /// Its rules.
    pub fn rules(&self) -> &Arc<CompiledRules> {
        &self.rules
    }

    fn run<'a>(&'a mut self, state: &'a mut State, observer: &'a mut dyn Observer) -> Run<'a> {
        Run::new(&self.rules, self.rules.forms(), state, &mut self.evaluator, observer)
    }

    /// The steps that its rules have taken so far, in all that it was asked.
    #[inline]
    pub fn steps(&self) -> u64 {
        self.evaluator.steps()
    }

    /// Makes one of the [`Engine::candidates`], without judging it again.
    /// After an error the state is half changed, and must be thrown away.
    pub fn apply(
        &mut self,
        state: &mut State,
        mv: Move,
        observer: &mut dyn Observer,
    ) -> Result<(), Failure> {
        self.run(state, observer).make(mv)
    }

    /// Judges a move and makes it on a copy. If that fails, `refuse` is told why.
    pub fn play_or<E>(
        &mut self,
        state: &State,
        mv: Move,
        observer: &mut dyn Observer,
        refuse: impl FnOnce(&mut Evaluator, &At, Veto) -> E,
    ) -> Result<State, E> {
        let (at, evaluator) = (At::plain(&self.rules, state), &mut self.evaluator);
        let made = evaluator.judge(&at, mv, observer).and_then(|()| {
            let mut next = state.clone();
            match Run::new(at.rules, at.forms, &mut next, evaluator, observer).make(mv) {
                Ok(()) => Ok(next),
                Err(Failure::Fault(fault, site)) => Err(Veto::Fault(fault, site)),
                Err(Failure::NoEffect) => {
                    let (mut again, mut remarks) = (state.clone(), Remarks::default());
                    _ = Run::new(at.rules, at.forms, &mut again, evaluator, &mut remarks).make(mv);
                    Err(Veto::NoEffect(mv, remarks.0))
                }
            }
        });
        made.map_err(|veto| refuse(evaluator, &at, veto))
    }

    /// Whether the rules allow a move, which may yet change nothing or be rolled back.
    pub fn allows(&mut self, state: &State, mv: Move, observer: &mut dyn Observer) -> bool {
        self.evaluator.judge(&self.rules.at(state), mv, observer).is_ok()
    }

    /// What `ai if` says of using an ability, if it has one.
    pub fn advice(&mut self, state: &State, mv: Move) -> Option<bool> {
        let Move::Use { card, ability } = mv else { return None };
        let at = self.rules.at(state);
        self.evaluator.advice(&at, card, at.rules.ability(card, ability)?)
    }

    /// The [`Engine::value`] of an expression, unless it meets a fault.
    pub fn checked_value(&mut self, state: &State, node: &crate::rules::Node) -> Option<i32> {
        Some(self.value(state, node)).filter(|_| self.evaluator.fault.is_none())
    }

    /// The value of one of the rules' expressions that binds nothing from outside.
    pub fn value(&mut self, state: &State, node: &crate::rules::Node) -> i32 {
        self.evaluator.begin();
        self.evaluator.value(&self.rules.at(state), node)
    }
}

/// A copy of `state`, in the room of an old one if there is one.
#[inline]
fn copy_into(room: Option<State>, state: &State) -> State {
    match room {
        Some(mut room) => {
            room.clone_from(state);
            room
        }
        None => state.clone(),
    }
}
