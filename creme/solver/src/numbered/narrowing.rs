//! Which moves a beam tries.

use super::game::{Game, Step};
use super::tables::Tables;
use crate::analysis::{Kind, Seam};
use crate::weights::Flaw;

impl Game {
    /// Drops the moves that a good player seldom makes. A win may need one of them.
    pub fn keep_promising(
        &self,
        tables: &Tables,
        at: &[u32],
        may_split: bool,
        steps: &mut Vec<Step>,
    ) {
        let (estimate, contents) = (&tables.estimate, &self.contents);
        let content = |pile: u8| &contents[at[usize::from(pile)]];
        let is_home = |pile| matches!(estimate.kind(content(pile)), Kind::Home);
        let soonest = tables.changing.iter().map(|&pile| content(pile).soonest).min().unwrap_or(0);
        let is_due = |card, slack: Flaw| {
            i16::from(estimate.step(card)) <= i16::from(soonest) + contents.weights[slack]
        };
        let goes_home = |step: &&Step| match **step {
            Step::Carry { from, to, count: 1, above: 0 } => {
                estimate.heuristic.homes_accept
                    && !is_home(from)
                    && is_home(to)
                    && is_due(content(from).top, Flaw::SurelyDue)
            }
            _ => false,
        };
        // Where two homes take the card, which one it goes to matters.
        if let Some(&Step::Carry { from: source, .. }) = steps.iter().find(goes_home) {
            steps.retain(|it| matches!(*it, Step::Carry { from, to, count: 1, above: 0 } if from == source && is_home(to)));
        }
        let mut last = None;
        steps.retain(|&step| {
            let Step::Carry { from, to, count, above } = step else { return true };
            let lowest = &contents[contents.without(at[usize::from(from)], count + above - 1)];
            let (under, target) = (&contents[lowest.under], content(to));
            let splits_run = match estimate.kind(lowest) {
                Kind::Column(seams) if tables.class(lowest).lifts.len() > 1 && !is_home(to) => {
                    under.shown() > 0
                        && estimate.seam(seams, under.top, lowest.top) == Seam::Whole
                        && !(estimate.heuristic.homes_accept && is_due(under.top, Flaw::SoonDue))
                }
                _ => false,
            };
            let changes_nothing =
                under.count == 0 && target.count == 0 && under.class == target.class;
            let offer = Some((from, count, above, at[usize::from(to)]));
            let repeats =
                (target.count == 0 || is_home(to)) && std::mem::replace(&mut last, offer) == offer;
            !(is_home(from) || splits_run && !may_split || changes_nothing || repeats)
        });
    }
}
