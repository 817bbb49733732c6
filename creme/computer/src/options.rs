//! The moves that are worth a search.

use creme_core::{CardId, Engine, Move};

use crate::Random;
use crate::knowledge::{Memory, Worlds};
use crate::moves::{drop_copies, heed_advice, thin_out};

/// Draws that are thrown away, so that the first stand-ins leave no trace.
pub(crate) const BURN_IN: usize = 16;

/// All that a search starts from. There is at least one move.
pub(crate) struct Options {
    pub worlds: Worlds,
    /// Moves of the worlds' base.
    pub moves: Vec<Move>,
    /// For each, how often the position after it has come up.
    pub visits: Vec<u32>,
}

/// Turns the search's moves back into those of the true position.
pub(crate) struct Unmasker(Vec<CardId>);

impl Unmasker {
    /// `picks_card` is whether the move, if it answers a choice, does so with a card.
    pub fn true_move(&self, mv: Move, picks_card: bool) -> Move {
        let card_for =
            |name| CardId::enumerate(&self.0).find(|it| *it.1 == name).map_or(name, |it| it.0);
        match mv {
            Move::Pick { from, to, card } => Move::Pick { from, to, card: card_for(card) },
            Move::Use { card, ability } => Move::Use { card: card_for(card), ability },
            Move::Choose(card) if picks_card => Move::Choose(card_for(CardId::of(card)).value()),
            _ => mv,
        }
    }
}

impl Options {
    /// Leaves out moves that repeat another, that `ai if` advises against, or that lead where
    /// the game has been more often than `repeats` allows while others do not.
    pub fn new(
        engine: &mut Engine,
        memory: &Memory,
        legal: &[Move],
        repeats: fn(Move) -> u32,
        random: &mut Random,
    ) -> (Self, Unmasker) {
        let rules = engine.rules().clone();
        let (mut worlds, names) = memory.worlds(engine);
        let (base, mut next) = (worlds.base().clone(), worlds.base().clone());
        (0..BURN_IN).for_each(|_| worlds.draw(engine, random, &mut next));
        let mut moves =
            Vec::from_iter(legal.iter().map(|&mv| base.disguised_move(&rules, mv, &names)));
        moves.sort_unstable();
        drop_copies(&rules, &base, &mut moves);
        heed_advice(engine, &base, &mut moves);
        if rules.players > 1 {
            thin_out(&base, &mut moves);
        }
        let mut visit = |&mv: &Move| {
            next.clone_from(&base);
            let settles = engine.apply(&mut next, mv, &mut ()).is_ok() && next.is_quiet();
            (mv, if settles { memory.visits(engine, &next) } else { 0 })
        };
        let visited = Vec::from_iter(moves.iter().map(&mut visit));
        let excess = |&(mv, visits): &(Move, u32)| visits.saturating_sub(repeats(mv));
        let least = visited.iter().map(excess).min();
        let (moves, visits) = visited.into_iter().filter(|it| Some(excess(it)) == least).unzip();
        (Self { worlds, moves, visits }, Unmasker(names))
    }
}
