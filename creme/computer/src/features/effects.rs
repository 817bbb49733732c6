//! The features of what a play brings about, where its player can foresee that.

use creme_core::program::Kind;
use creme_core::{Engine, NONE, State};

use super::moves::Describer;
use super::vocabulary::Source;
use super::{Plays, key, magnitude};

/// Of the piles whose variables a play sets, so many are described.
const MOST_MARKED_PILES: usize = 5;

impl Plays {
    pub(super) fn note_effects(
        &mut self,
        describer: &Describer,
        engine: &mut Engine,
        before: &State,
    ) {
        let Describer { words, rules, scene } = describer;
        let outlook = &words.outlooks[scene.viewer.index()];
        for play in self.all_mut().iter_mut().filter(|play| !play.is_blind) {
            let next = key!("next").and(outlook.players[play.after.me().index()]);
            play.features
                .flag(next.and(words.turns[play.after.turn()]).at(play.cards_moved.min(6)));
            let mut room = MOST_MARKED_PILES;
            for mark in &words.pile_marks {
                for pile in rules.table_piles() {
                    let slot = mark.first_slot + pile.index();
                    if play.after.variable(slot) != before.variable(slot) && room > 0 {
                        let role = mark.key.and(describer.area(pile));
                        play.features.flag(role);
                        describer.note_pile(before, role, pile, &mut play.features);
                        room -= 1;
                    }
                }
            }
        }
        let (mut changes, mut extremes) =
            (std::mem::take(&mut self.changes), std::mem::take(&mut self.extremes));
        extremes.clear();
        for (reading, &old) in outlook.readings.iter().zip(&scene.values) {
            // Others' shown values are slow to work out, and may rest on cards that are not seen.
            if reading.is_secret || matches!(reading.source, Source::Show(..)) && !reading.is_own {
                continue;
            }
            let name = reading.key.and(key!("change"));
            changes.clear();
            for play in self.all_mut() {
                let new = if play.is_blind { old } else { reading.read(engine, &play.after) };
                let is_sum = reading.kind == Kind::Number && new != NONE && old != NONE;
                changes.push(if is_sum { new.saturating_sub(old) } else { 0 });
                if new != old && is_sum {
                    let size = magnitude(new.saturating_sub(old));
                    play.features.flag(name.at(size.signum() as usize));
                    play.features.amount(name, size as f32 / 6.0);
                } else if new != old && reading.kind != Kind::Card {
                    play.features
                        .flag(name.and(words.name(rules, scene.viewer, reading.kind, new).0));
                }
            }
            let (least, most) =
                changes.iter().fold((i32::MAX, i32::MIN), |(least, most), &change| {
                    (least.min(change), most.max(change))
                });
            if least >= most {
                continue;
            }
            let names = [name.and(key!("above least")), name.and(key!("below most"))];
            extremes.extend(names.map(|name| name.slot()));
            for (play, &change) in self.all_mut().iter_mut().zip(&changes) {
                for (name, extreme) in names.into_iter().zip([least, most]) {
                    if change != extreme && !play.is_blind {
                        let share = change.abs_diff(extreme) as f32 / most.abs_diff(least) as f32;
                        play.features.amount(name, share.sqrt());
                    }
                }
            }
        }
        (self.changes, self.extremes) = (changes, extremes);
    }
}
