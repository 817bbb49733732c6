//! The one judge: lists moves, refuses them with a reason, and plays them.

mod abilities;
mod cards;
mod choice;
mod eval;
mod gate;
mod generate;
mod hooks;
mod judge;
mod lists;
mod quick;
mod refusal;
mod run;
mod settle;
mod setup;
mod shuffle;
mod text;

use std::sync::Arc;

pub(crate) use eval::{At, Memory};
pub(crate) use generate::Source;
pub(crate) use quick::{Compiled, Lazy, Sieve};
use run::Run;

use crate::program::Site;
use crate::rules::Fault;
use crate::{CardId, Move, PileId, Refusal, Rules, State};

/// Bits for what a move has changed, so that `when` rules that read none of it are skipped.
pub(crate) mod changed {
    const PILE_BITS: u16 = 61;
    pub const PILES: u64 = (1 << PILE_BITS) - 1;
    /// Set by every move.
    pub const MOVE: u64 = 1 << 61;
    pub const VARIABLES: u64 = 1 << 62;
    pub const OTHER: u64 = 1 << 63;
    pub const EVERYTHING: u64 = u64::MAX;

    #[inline]
    pub const fn pile(pile: crate::PileId) -> u64 {
        1 << (pile % PILE_BITS)
    }
}

/// Hears of each change as it is made. `()` hears nothing, and costs nothing.
#[allow(unused_variables)]
pub trait Observer {
    /// Whether messages are worth wording.
    const LISTENS: bool = true;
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
    /// A deal ran out before its last pile, or on its only one.
    fn came_short(&mut self, deal: Site, asked: usize, had: usize) {}
    /// A deal is about to put face-down cards under a pile's face-up ones.
    fn dealt_under(&mut self, deal: Site) {}
}

impl Observer for () {
    const LISTENS: bool = false;
}

/// Why a move that the rules allow could not be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Failure {
    /// A click or a button changed nothing.
    NoEffect,
    /// This rule could not be carried out.
    Fault(Fault, Site),
}

/// Plays by one rule book. It holds no position, only room to work in.
#[derive(Clone, Debug)]
pub struct Engine {
    rules: Arc<Rules>,
    memory: Memory,
    /// For trying a move out.
    trial: Option<State>,
}

impl Engine {
    /// An engine for these rules.
    pub fn new(rules: Arc<Rules>) -> Self {
        Self { memory: Memory::new(&rules), rules, trial: None }
    }

    /// Its rules.
    pub fn rules(&self) -> &Arc<Rules> {
        &self.rules
    }

    fn run<'a, O: Observer>(&'a mut self, state: &'a mut State, observer: &'a mut O) -> Run<'a, O> {
        Run::new(&self.rules, state, &mut self.memory, observer)
    }

    /// Makes one of the [`Engine::candidates`], without judging it again.
    /// After an error the state is half changed, and must be thrown away.
    #[inline]
    pub fn apply(
        &mut self,
        state: &mut State,
        mv: Move,
        observer: &mut impl Observer,
    ) -> Result<(), Failure> {
        self.run(state, observer).make(mv)
    }

    /// Judges a move and makes it. A refusal changes nothing.
    pub fn play(
        &mut self,
        state: &State,
        mv: Move,
        observer: &mut impl Observer,
    ) -> Result<State, Refusal> {
        self.plainly(|engine| {
            engine.judge_only(state, mv, observer)?;
            let mut next = state.clone();
            match engine.apply(&mut next, mv, observer) {
                Ok(()) => Ok(next),
                Err(failure) => Err(engine.explain_failure(state, mv, failure)),
            }
        })
    }

    /// Does something with the plain interpreter, which has the last word on every move.
    fn plainly<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        let was_plain = std::mem::replace(&mut self.memory.plain, true);
        let result = work(self);
        self.memory.plain = was_plain;
        result
    }

    /// Whether [`Engine::play`] would accept a candidate. The quick forms count fewer steps, so
    /// they may let through a move that is over the limit.
    fn accepts(&mut self, state: &State, mv: Move) -> bool {
        self.plainly(|engine| engine.allows(state, mv, &mut ()) && engine.goes_through(state, mv))
    }

    /// Whether [`Engine::play`] would accept a move.
    pub fn judge(
        &mut self,
        state: &State,
        mv: Move,
        observer: &mut impl Observer,
    ) -> Result<(), Refusal> {
        self.play(state, mv, observer).map(drop)
    }

    /// Whether the rules allow a move, which may yet change nothing or be rolled back.
    pub fn allows(&mut self, state: &State, mv: Move, observer: &mut impl Observer) -> bool {
        self.memory.judge(&At { rules: &self.rules, state }, mv, observer).is_ok()
    }

    /// Every move that [`Engine::play`] accepts.
    pub fn legal_moves(&mut self, state: &State) -> Vec<Move> {
        let mut moves = Vec::new();
        self.candidates(state, &mut moves);
        moves.retain(|&mv| self.accepts(state, mv));
        moves
    }

    /// Whether there is a legal move.
    pub fn can_move(&mut self, state: &State) -> bool {
        let mut moves = Vec::new();
        self.candidates(state, &mut moves);
        moves.into_iter().any(|mv| self.accepts(state, mv))
    }

    /// Whether a candidate can be carried out.
    pub fn goes_through(&mut self, state: &State, mv: Move) -> bool {
        let mut trial = copy_into(self.trial.take(), state);
        let made = self.apply(&mut trial, mv, &mut ()).is_ok();
        self.trial = Some(trial);
        made
    }

    /// What `ai if` says of using an ability, if it has one.
    pub fn advice(&mut self, state: &State, mv: Move) -> Option<bool> {
        let Move::Use { card, ability } = mv else { return None };
        let at = At { rules: &self.rules, state };
        self.memory.advice(&at, card, at.rules.ability(card, ability)?)
    }

    /// Whether a player can see a card's face.
    pub fn sees(&mut self, state: &State, player: usize, card: CardId) -> bool {
        self.memory.sees(&At { rules: &self.rules, state }, Some(player), card)
    }

    /// The value of one of the rules' expressions that binds nothing from outside.
    pub fn value(&mut self, state: &State, node: &crate::rules::Node) -> i32 {
        self.memory.begin();
        self.memory.value(&At { rules: &self.rules, state }, node)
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
