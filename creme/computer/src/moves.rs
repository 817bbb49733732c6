//! Lists and makes moves in imagined positions, and counts what that costs.

use creme_core::program::Kind;
use creme_core::{CardId, Engine, Move, Observer, PileId, Rules, State};
use rand::RngExt;

use crate::Random;

/// A longer list of numbers to choose from is thinned out.
const MOST_NUMBERS: usize = 16;
/// So is a longer list of any moves.
const MOST_MOVES: usize = 96;

// What things cost, in parts of a step.
const PARTS_OF_A_STEP: u64 = 128;
const RULE_STEP: u64 = 1;
const MOVE: u64 = 24;
const FEATURE: u64 = 2;

/// Counts work in steps of about a microsecond, so that no move depends on a clock.
#[derive(Default)]
pub(crate) struct Meter {
    parts: u64,
    billed: u64,
}

impl Meter {
    pub fn charge_moves(&mut self, rules: &Rules, count: usize) {
        self.parts += count as u64 * (MOVE + (rules.deck.len() + rules.variable_slots) as u64 / 8);
    }

    pub fn charge_features(&mut self, count: usize) {
        self.parts += FEATURE * count as u64;
    }

    /// The steps that it has been charged.
    pub fn bill_own(self) -> i64 {
        (self.parts / PARTS_OF_A_STEP) as i64
    }

    /// The steps since it was last asked. `engine` is the one that has done all the work.
    pub fn bill(&mut self, engine: &Engine) -> i64 {
        let total = (self.parts + RULE_STEP * engine.steps()) / PARTS_OF_A_STEP;
        (total - std::mem::replace(&mut self.billed, total)) as i64
    }
}

/// What came of a move.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Step {
    Made,
    /// It shuffled some cards.
    Shuffled,
    /// It shuffled all cards together.
    Redealt,
    /// It summed a round up.
    SummedUp,
    /// It changed nothing or was rolled back, and the position is of no more use.
    Failed,
}

impl Step {
    pub fn ends_round(self) -> bool {
        matches!(self, Self::Redealt | Self::SummedUp)
    }
}

impl Observer for Step {
    fn listens(&self) -> bool {
        false
    }

    fn shuffled(&mut self, _: PileId) {
        *self = Self::Shuffled.max(*self);
    }

    fn redealt(&mut self) {
        *self = Self::Redealt.max(*self);
    }

    fn round_ended(&mut self) {
        *self = Self::SummedUp;
    }
}

pub(crate) fn make(engine: &mut Engine, state: &mut State, mv: Move) -> Step {
    let mut step = Step::Made;
    engine.apply(state, mv, &mut step).map_or(Step::Failed, |()| step)
}

/// Lists the moves that are worth a thought.
pub(crate) fn list(engine: &mut Engine, rules: &Rules, state: &State, moves: &mut Vec<Move>) {
    engine.candidates(state, moves);
    if moves.len() > 1 {
        drop_copies(rules, state, moves);
        heed_advice(engine, state, moves);
        thin_out(state, moves);
    }
}

/// Makes one of some moves at random, and gives whether any could be made.
pub(crate) fn make_any(
    engine: &mut Engine,
    state: &mut State,
    moves: &mut Vec<Move>,
    random: &mut Random,
    observer: &mut dyn Observer,
) -> bool {
    let before = state.clone();
    while !moves.is_empty() {
        let mv = moves.swap_remove(random.random_range(0..moves.len()));
        if engine.apply(state, mv, observer).is_ok() {
            return true;
        }
        state.clone_from(&before);
    }
    false
}

/// Drops the moves that `ai if` advises against, unless that is all of them.
pub(crate) fn heed_advice(engine: &mut Engine, state: &State, moves: &mut Vec<Move>) {
    let mut kept = 0;
    for index in 0..moves.len() {
        if engine.advice(state, moves[index]) != Some(false) {
            moves.swap(kept, index);
            kept += 1;
        }
    }
    if kept > 0 {
        moves.truncate(kept);
    }
}

/// Keeps one of the moves that do the same with copies of a card in the mover's hand.
pub(crate) fn drop_copies(rules: &Rules, state: &State, moves: &mut Vec<Move>) {
    if rules.deck.faces().len() == rules.deck.len() || moves.len() > MOST_MOVES {
        return;
    }
    let copies = |a: CardId, b: CardId| {
        let pile = rules.pile(state.pile_of(a));
        rules.deck.face_id(a) == rules.deck.face_id(b)
            && rules.deck.owner(a) == rules.deck.owner(b)
            && state.pile_of(a) == state.pile_of(b)
            && (pile.private && pile.player == Some(state.me()))
    };
    let picks_seen_cards = state.chooses_cards(rules) && !state.is_choosing_blind();
    let are_alike = |a: Move, b: Move| match (a, b) {
        (Move::Pick { card: a, to: x, .. }, Move::Pick { card: b, to: y, .. }) => {
            x == y && copies(a, b)
        }
        (Move::Use { card: a, ability: x }, Move::Use { card: b, ability: y }) => {
            x == y && copies(a, b)
        }
        (Move::Choose(a), Move::Choose(b)) => {
            picks_seen_cards && copies(CardId::of(a), CardId::of(b))
        }
        _ => false,
    };
    let mut kept = 0;
    for index in 0..moves.len() {
        if !moves[..kept].iter().any(|&other| are_alike(other, moves[index])) {
            moves[kept] = moves[index];
            kept += 1;
        }
    }
    moves.truncate(kept);
}

/// Keeps a sample of a long list: of numbers, the first, the last and ever wider steps between.
pub(crate) fn thin_out(state: &State, moves: &mut Vec<Move>) {
    let are_numbers = state.paused.as_ref().is_some_and(|it| it.offer.kind == Kind::Number);
    let (count, mut index, mut next) = (moves.len(), 0, 0);
    if count > if are_numbers { MOST_NUMBERS } else { MOST_MOVES } {
        moves.retain(|_| {
            let stays = index == next || index + 1 == count;
            if index == next {
                next += if are_numbers { next + 2 } else { count.div_ceil(MOST_MOVES) };
            }
            index += 1;
            stays
        });
    }
}
