//! What clicking a stock does, learnt by having the engine click it.

use std::sync::Arc;

use creme_engine::{CardId, CompiledRules, Engine, Move, PileId, Rules, State};

use super::overview::Stock;
use super::size::{MOST_RULE_STEPS, too_large};
use super::usage::Usage;
use super::{Cards, require};
use crate::budget::attempt;

/// A stock and a waste that keep their cards in one order. A position in it is the number of
/// cards in the waste.
pub(crate) struct Draws {
    /// By the number of cards and the position: the places in the order that clicks can bring
    /// to the top of the waste.
    reach: Vec<Vec<Cards>>,
    /// By the same: the first position that reaches just the same places.
    same_as: Vec<Vec<u8>>,
    /// Whether clicks can always reach every card.
    pub is_free: bool,
}

/// Whether a click depends on nothing but how many cards its piles hold.
pub(super) fn is_blind(rules: &Rules, stock: PileId) -> bool {
    let own = &rules.turns[0].piles[stock.index()];
    let mut usage = Usage::new(rules);
    usage.click(stock, own);
    usage.questions.are_none()
        && own.forbid_action.iter().all(|clause| clause.condition.uses | clause.guard.uses == 0)
        && usage.variables.is_empty()
        && usage.mentioned().filter(|&pile| pile != stock).count() == 1
}

/// The position after a click, `None` if it cannot be clicked, or an error if the click
/// disturbs the order.
pub(super) fn click(
    engine: &mut Engine,
    state: &mut State,
    piles: [PileId; 2],
    total: usize,
    drawn: usize,
) -> Result<Option<State>, String> {
    require(engine.steps() < MOST_RULE_STEPS, too_large)?;
    let (rules, [stock, waste]) = (engine.rules().clone(), piles);
    state.lay_out(|pile, cards| {
        match pile {
            _ if pile == waste => cards.extend(CardId::all(drawn)),
            _ if pile == stock => cards.extend(CardId::range(drawn..total).rev()),
            _ if pile == rules.deck_pile => cards.extend(CardId::range(total..rules.deck.len())),
            _ => {}
        }
        if pile == waste { 0 } else { cards.len() }
    });
    let Some(next) = attempt(engine, state, Move::Click(stock)) else { return Ok(None) };
    let order = next.cards(waste).iter().chain(next.cards(stock).iter().rev());
    let faces_kept = next.face_down(waste) == 0 && next.face_up(stock).is_empty();
    require(faces_kept && order.copied().eq(CardId::all(total)), || {
        "a click changes the order of the stock".into()
    })?;
    Ok(Some(next))
}

/// A stock that gives its waste one card at a time, and may be turned over when it is empty.
pub(crate) struct SingleDraws {
    pub piles: [PileId; 2],
    /// The counters of each pass through it.
    passes: Vec<Vec<u16>>,
}

/// A stock with more passes than this, but not endless ones, is not followed to its last.
const MOST_PASSES: usize = 8;

fn counters(state: &State) -> Vec<u16> {
    let mut words = Vec::new();
    state.save_counters(false, &mut words);
    words
}

impl SingleDraws {
    pub fn new(rules: &Arc<CompiledRules>, stock: &Stock, sample: &State) -> Option<Self> {
        let piles = [stock.pile, *stock.touches.iter().find(|&&pile| pile != stock.pile)?];
        let mut usage = Usage::new(rules);
        usage.click(stock.pile, &rules.turns[0].piles[stock.pile.index()]);
        let (mut passes, mut pass) = (Vec::new(), Some(counters(sample)));
        while let Some(now) = pass.filter(|it| !passes.contains(it)) {
            let (mut engine, mut state) = (Engine::new(rules.clone()), sample.clone());
            state.load_counters(&now);
            let mut after = |total, drawn| {
                let next = click(&mut engine, &mut state, piles, total, drawn).ok()?;
                Some(next.map(|next| (next.count(piles[1]), counters(&next))))
            };
            let turned = after(1, 1)?;
            let is_as_usual = |total| {
                (0..total).all(|drawn| after(total, drawn) == Some(Some((drawn + 1, now.clone()))))
                    && after(total, total).as_ref() == Some(&turned)
            };
            let is_plain = usage.questions.are_none() && turned.as_ref().is_none_or(|it| it.0 == 0);
            if !is_plain || passes.len() == MOST_PASSES || !(1..=rules.deck.len()).all(is_as_usual)
            {
                return None;
            }
            pass = turned.map(|it| it.1);
            passes.push(now);
        }
        Some(Self { piles, passes })
    }

    /// Whether a position is like those that it was tried in.
    pub fn holds_in(&self, state: &State) -> bool {
        let [stock, waste] = self.piles;
        state.face_up(stock).is_empty()
            && state.face_down(waste) == 0
            && self.passes.contains(&counters(state))
    }
}

impl Draws {
    pub(super) fn new(
        rules: &Arc<CompiledRules>,
        stock: &Stock,
        sample: &State,
    ) -> Result<Self, String> {
        let waste = stock
            .touches
            .iter()
            .copied()
            .find(|&pile| pile != stock.pile)
            .ok_or("the stock has no waste")?;
        let (mut engine, mut state) = (Engine::new(rules.clone()), sample.clone());
        let mut reach = Vec::new();
        for total in 0..=rules.deck.len() {
            let next = (0..=total)
                .map(|drawn| click(&mut engine, &mut state, [stock.pile, waste], total, drawn))
                .map(|next| next.map(|next| next.map(|next| next.count(waste))));
            let next: Vec<_> = next.collect::<Result<_, _>>()?;
            let positions = |first| {
                std::iter::successors(Some(first), |&drawn: &usize| next[drawn]).take(total + 1)
            };
            reach.push(
                (0..=total)
                    .map(|first| positions(first).fold(0, |set, drawn| set | 1 << drawn >> 1))
                    .collect::<Vec<Cards>>(),
            );
        }
        let firsts = |row: &Vec<Cards>| {
            row.iter()
                .map(|set| row.iter().take_while(|other| *other != set).count() as u8)
                .collect()
        };
        let is_free = reach
            .iter()
            .enumerate()
            .all(|(total, row)| row.iter().all(|&set| set == (1 << total) - 1));
        Ok(Self { same_as: reach.iter().map(firsts).collect(), reach, is_free })
    }

    /// Those of `cards`, which are numbered in their order, that can be played.
    #[inline]
    pub fn reachable(&self, cards: Cards, drawn: usize) -> Cards {
        let (mut places, mut left, mut reachable) =
            (self.reach[cards.count_ones() as usize][drawn], cards, 0);
        while places != 0 {
            reachable |= left & left.wrapping_neg() & (places & 1).wrapping_neg();
            (left, places) = (left & left.wrapping_sub(1), places >> 1);
        }
        reachable
    }

    /// The one position that stands for all that reach the same cards.
    #[inline]
    pub fn position(&self, total: usize, drawn: usize) -> u64 {
        self.same_as[total][drawn].into()
    }
}
