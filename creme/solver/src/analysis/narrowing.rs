//! Which moves a narrow search tries.

use creme_engine::{CardId, Move, PileId, Rules, State};

use super::heuristic::{Heuristic, Kind, Seam};
use crate::weights::{Flaw, Weights};

impl Heuristic {
    /// Whether [`Heuristic::keep_promising`] has anything to go by.
    pub fn can_narrow(&self) -> bool {
        self.matches.is_some() || self.steps.iter().any(|&step| step > 0)
    }

    /// Drops the moves that a good player seldom makes. A win may need one of them.
    pub fn keep_promising(&self, rules: &Rules, state: &State, moves: &mut Vec<Move>) {
        let kind = |pile: PileId| &self.kinds[pile.index()];
        let face = |card: CardId| usize::from(self.faces[card.index()]);
        let in_play = rules.table_piles().filter(|&pile| !matches!(kind(pile), Kind::Home));
        let soonest = in_play
            .flat_map(|pile| state.cards(pile))
            .map(|&card| self.steps[face(card)])
            .min()
            .unwrap_or(0);
        let is_due = |card: CardId, slack: Flaw| {
            self.steps[face(card)] <= soonest + Weights::EXACT[slack] as u16
        };
        let is_home = |pile| matches!(kind(pile), Kind::Home);
        let goes_home = |mv: &&Move| match **mv {
            Move::Shift { from, to, count: 1 } => {
                !is_home(from)
                    && is_home(to)
                    && state.cards(from).last().is_some_and(|&card| is_due(card, Flaw::SurelyDue))
            }
            _ => false,
        };
        // Where two homes take the card, which one it goes to matters.
        if let Some(&Move::Shift { from: source, .. }) = moves.iter().find(goes_home) {
            moves.retain(|mv| matches!(*mv, Move::Shift { from, to, count: 1 } if from == source && is_home(to)));
        }
        let mut offered: Vec<(PileId, u16, Option<u16>, Option<usize>)> = Vec::new();
        moves.retain(|&mv| {
            let Move::Shift { from, to, count } = mv else { return true };
            let (beneath, lifted) =
                state.cards(from).split_at(state.count(from) - usize::from(count));
            let (group, top) =
                (rules.pile(to).group, state.cards(to).last().map(|&card| face(card)));
            let splits_run = match (kind(from), beneath.last()) {
                (Kind::Column(seams), Some(&under))
                    if self.gives_runs[from.index()] && !is_home(to) =>
                {
                    beneath.len() > state.face_down(from)
                        && seams[face(under) * self.face_count + face(lifted[0])] == Seam::Whole
                        && !(self.homes_accept && is_due(under, Flaw::SoonDue))
                }
                _ => false,
            };
            let changes_nothing =
                beneath.is_empty() && top.is_none() && group == rules.pile(from).group;
            let repeats =
                (top.is_none() || is_home(to)) && offered.contains(&(from, count, group, top));
            offered.push((from, count, group, top));
            !(is_home(from) || splits_run || changes_nothing || repeats)
        });
    }
}
