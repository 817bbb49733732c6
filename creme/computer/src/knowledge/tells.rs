//! Works out what a player's choice suggests of the cards that they see: those with which the
//! policy would have done the same become likelier.

use creme_core::{CardId, Move, State};

use super::worlds::Worlds;
use crate::Random;
use crate::learning::{Actor, Skill};
use crate::moves;

/// How often a player is taken to do something that the policy would not.
const WHIMSY: f32 = 0.08;
/// A face's likelihood is drawn towards the mean as if by so many worlds.
const CAUTION: f32 = 8.0;

/// For each holder that the mover sees into, its cards and a factor for each face. `made` are the
/// moves of one play, in the base of `worlds`.
pub(super) fn read_tell(
    actor: &mut Actor,
    skill: &Skill,
    worlds: &mut Worlds,
    made: &[Move],
    samples: usize,
    random: &mut Random,
) -> Vec<(Vec<CardId>, Vec<f32>)> {
    let (rules, base) = (actor.rules.clone(), worlds.base().clone());
    let mut in_sight = Vec::from_iter(0..worlds.holders.len());
    in_sight.retain(|&it| actor.engine.sees(&base, base.me(), worlds.holders[it].cards[0]));
    let faces = rules.deck.faces().len();
    // For each of those holders and each face: how many worlds had it there, and their likelihood.
    let (mut sums, mut all) = (vec![[0.0_f32; 2]; in_sight.len() * faces], [0.0_f32; 2]);
    let (mut world, mut listed) = (State::default(), Vec::new());
    for _ in 0..if in_sight.is_empty() { 0 } else { samples } {
        worlds.shuffle(&rules, random);
        worlds.render(&rules, &mut world);
        moves::list(&mut actor.engine, &rules, &world, &mut listed);
        actor.meter.charge_moves(&rules, 6);
        actor.weigh(skill, &world, &listed, 1.0);
        let likelihood = likelihood(actor, &world, made);
        all = [all[0] + 1.0, all[1] + likelihood];
        for (index, &holder) in in_sight.iter().enumerate() {
            for &card in &worlds.holders[holder].cards {
                let sum = &mut sums[index * faces + rules.deck.face_id(worlds.stand_in(card))];
                *sum = [sum[0] + 1.0, sum[1] + likelihood];
            }
        }
    }
    let mean = all[1] / all[0];
    let factor = |&[count, sum]: &[f32; 2]| {
        let cautious =
            |count: f32, sum: f32| (sum.max(0.0) + CAUTION * mean) / (count.max(0.0) + CAUTION);
        cautious(count, sum) / cautious(all[0] - count, all[1] - sum)
    };
    let factors = sums.chunks_exact(faces).map(|row| row.iter().map(factor).collect());
    let found = in_sight.iter().map(|&holder| worlds.holders[holder].cards.clone()).zip(factors);
    found.filter(|_| mean > 0.0).collect()
}

/// How likely the mover is to make some moves, of the plays that have been weighed.
fn likelihood(actor: &Actor, world: &State, made: &[Move]) -> f32 {
    let deck = &actor.rules.deck;
    let are_copies =
        |a, b| deck.face_id(a) == deck.face_id(b) && world.pile_of(a) == world.pile_of(b);
    let is_same = |(a, b): (&Move, &Move)| match (*a, *b) {
        (Move::Pick { card: a, to: x, .. }, Move::Pick { card: b, to: y, .. }) => {
            x == y && are_copies(a, b)
        }
        (Move::Use { card: a, ability: x }, Move::Use { card: b, ability: y }) => {
            x == y && are_copies(a, b)
        }
        (a, b) => a == b,
    };
    let plays = actor.plays.all().iter().zip(&actor.chances);
    let matching = plays.filter(|(play, _)| play.deed.moves().iter().zip(made).all(is_same));
    matching.map(|(play, chance)| (1.0 - WHIMSY) * chance + WHIMSY * play.prior.exp()).sum()
}
