//! Works out what the outcome of a move says of unseen cards: that a hand has no Queen, since none
//! was handed over, or that a card is red, since it was marked so.
//!
//! It walks among the imagined positions in which the move has the outcome that was seen, and rules
//! out the labels that a card could never take on the way.

use creme_core::{CardId, Rules};

use super::worlds::Worlds;
use crate::Random;

/// A move says nothing if it has the same outcome in so many worlds.
const FIRST_LOOKS: usize = 6;
const WALKS: usize = 6;
const STEPS_TO_START: usize = 300;
const STEPS_OF_A_WALK: usize = 300;
/// A label is ruled out after so many refusals, if it was never taken.
const SURE: u32 = 10;
/// If the later walks take a label that the earlier ones refused so often, the clue is not about
/// single cards, as a sum is not. Nothing is then concluded of that holder.
const CONTRADICTED: u32 = 6;

/// How one face has fared at one holder.
#[derive(Clone, Copy, Default)]
struct Tally {
    refusals: u32,
    was_taken: bool,
}

/// The faces that a holder may have. The label with the most refusals is ruled out first, and those
/// then count against no other: where only red will do, a Five is refused often, but not as a Five.
fn possible_faces(rules: &Rules, tallies: &[Tally], sure: u32) -> Vec<bool> {
    let (faces, labels) = (rules.deck.faces(), rules.deck.label_count());
    // A face counts as a label of its own.
    let marks = |face: usize| {
        let own = faces[face].labels.iter().flatten().chain(&faces[face].types);
        own.map(|&label| usize::from(label)).chain([labels + face])
    };
    let mut possible = vec![true; faces.len()];
    loop {
        let mut sums = vec![Tally::default(); labels + faces.len()];
        for (face, tally) in tallies.iter().enumerate().filter(|it| possible[it.0]) {
            for mark in marks(face) {
                sums[mark].refusals += tally.refusals;
                sums[mark].was_taken |= tally.was_taken;
            }
        }
        let refused =
            (0..sums.len()).filter(|&it| !sums[it].was_taken && sums[it].refusals >= sure);
        let Some(worst) = refused.max_by_key(|&it| sums[it].refusals) else { return possible };
        (0..faces.len()).for_each(|face| possible[face] &= marks(face).all(|mark| mark != worst));
    }
}

/// For each holder that a clue is about, its cards and the faces that they may still have.
/// `faults` counts the ways in which a world's outcome differs from the true one.
pub(super) fn read_clue(
    rules: &Rules,
    worlds: &mut Worlds,
    random: &mut Random,
    faults: &mut dyn FnMut(&Worlds) -> usize,
) -> Vec<(Vec<CardId>, Vec<bool>)> {
    let mut fits = |_| {
        worlds.shuffle(rules, random);
        faults(worlds) == 0
    };
    if (0..FIRST_LOOKS).all(&mut fits) {
        return Vec::new();
    }
    let faces = rules.deck.faces().len();
    let (mut tallies, mut halfway) =
        (vec![Tally::default(); worlds.holders.len() * faces], Vec::new());
    let (mut walks, mut failures) = (0, 0);
    while walks < WALKS {
        (0..3).for_each(|_| worlds.shuffle(rules, random));
        if !worlds.repair(rules, random, STEPS_TO_START, faults) {
            failures += 1;
            if failures > walks + 1 {
                return Vec::new();
            }
            continue;
        }
        for (index, holder) in worlds.holders.iter().enumerate() {
            for &card in &holder.cards {
                tallies[index * faces + rules.deck.face_id(worlds.stand_in(card))].was_taken = true;
            }
        }
        for _ in 0..STEPS_OF_A_WALK {
            let Some((swap, holder, card)) = worlds.nudge(rules, random) else { continue };
            let (fits, tally) =
                (faults(worlds) == 0, &mut tallies[holder * faces + rules.deck.face_id(card)]);
            (tally.refusals, tally.was_taken) =
                (tally.refusals + u32::from(!fits), tally.was_taken || fits);
            if !fits {
                worlds.undo(swap);
            }
        }
        walks += 1;
        if walks == WALKS / 2 {
            halfway.clone_from(&tallies);
        }
    }
    let mut found = Vec::new();
    for ((holder, all), early) in
        worlds.holders.iter().zip(tallies.chunks(faces)).zip(halfway.chunks(faces))
    {
        if all.iter().map(|it| it.refusals).sum::<u32>() < SURE {
            continue;
        }
        let foreseen = possible_faces(rules, early, CONTRADICTED);
        if all.iter().zip(foreseen).all(|(tally, foreseen)| foreseen || !tally.was_taken) {
            found.push((holder.cards.clone(), possible_faces(rules, all, SURE)));
        }
    }
    found
}
