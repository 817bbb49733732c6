//! What must hold of a position for bitboards, and each of their shortcuts, to be exact.

use creme_engine::{PileId, State};

use super::bitboards::Bitboards;
use crate::analysis::{Cards, Faults, Goal, Role, Roles, members, require};
use crate::shortcuts::{Shortcuts, switched};

/// A card may be built on this many others in a game that [`super::Columns`] plays.
const MOST_PARENTS: u32 = 4;

impl Bitboards {
    pub(super) fn pick_shortcuts(&mut self, shortcuts: Shortcuts) -> Result<(), String> {
        require(self.draws.is_some() || self.roles.piles(Role::Stock).next().is_none(), || {
            "the stock goes straight home".into()
        })?;

        self.safe_home = switched(shortcuts.safe_home).and_then(|()| self.more_room_never_hurts());
        self.no_idle_split =
            switched(shortcuts.no_idle_split).and_then(|()| self.runs_move_freely());
        let counted =
            require(self.no_idle_split.is_ok(), || "it needs that runs are not split idly".into());
        self.no_early_move = switched(shortcuts.no_early_move).and(counted);
        if self.no_idle_split.is_err() {
            require(self.roles.filler.is_none(), || {
                "a reserve fills spaces, and runs do not move freely".into()
            })?;
            let most = self.parents.iter().map(|row| row.count_ones()).max();
            require(most <= Some(MOST_PARENTS), || {
                format!("a card can be built on more than {MOST_PARENTS} others")
            })?;
        }
        Ok(())
    }

    fn more_room_never_hurts(&self) -> Result<(), String> {
        let caps = &self.roles.caps;
        let rises = |less: &[usize; 2], more: &[usize; 2]| less[0] <= more[0] && less[1] <= more[1];
        let by_cells = caps
            .windows(2)
            .all(|rows| rows[0].iter().zip(&rows[1]).all(|(less, more)| rises(less, more)));
        let by_spaces = caps.iter().all(|row| {
            // A run lies in one column, and may go to a card in another or to one of the spaces.
            let (to_card, to_space) = (&row[..row.len() - 2], &row[1..row.len() - 1]);
            to_card.is_sorted_by_key(|cap| cap[0]) && to_space.is_sorted_by_key(|cap| cap[1])
        });
        require(by_cells && by_spaces, || "an empty pile can shorten the run that may move".into())
    }

    fn runs_move_freely(&self) -> Result<(), String> {
        let (cards, mut faults) = (0..self.numbering.cards.len(), Faults::new(&self.rules));
        let mut unless = |holds: bool, role: Role, why: &str| match self.roles.piles(role).next() {
            _ if holds => {}
            Some(pile) => faults.in_gate(&self.rules.turns[0].piles[pile.index()].place, why),
            None => faults.add(why.into()),
        };
        unless(self.cells == 0, Role::Cell, "a card can go to a cell");
        let unlimited = self.roles.caps.iter().flatten().flatten().all(|&cap| cap >= cards.len());
        unless(unlimited, Role::Column, "runs are capped, or cards move one at a time");
        let follows_rule = cards.clone().all(|card| self.children[card] & !self.links[card] == 0);
        unless(
            follows_rule && !self.has_carriers(),
            Role::Column,
            "runs do not follow the rule for one card",
        );
        let alike = |card: usize| {
            members(self.parents[card])
                .flat_map(|p| members(self.children[p]))
                .all(|twin| self.parents[twin] == self.parents[card])
        };
        unless(
            cards.clone().all(alike),
            Role::Column,
            "two cards share only some of their targets",
        );
        let without_leaves = |left: Cards, _| {
            members(left)
                .filter(|&card| self.children[card] & left != 0)
                .fold(0, |set, card| set | 1 << card)
        };
        let has_no_circle = cards.fold(self.numbering.all(), without_leaves) == 0;
        unless(has_no_circle, Role::Column, "building goes round in a circle");
        faults.result()
    }

    /// The cards that must go home, if sending them there is just what wins.
    pub(super) fn read_goal(&self) -> Option<Cards> {
        let (roles, all) = (&self.roles, self.numbering.all());
        let role = |pile: PileId| roles.of.get(pile.index()).copied().unwrap_or(Role::Idle);
        let stays_empty = |pile: PileId| role(pile) == Role::Idle && self.start.count(pile) == 0;
        let is_all_homes = |piles: &[PileId]| {
            let mut listed: Vec<_> =
                piles.iter().copied().filter(|&pile| role(pile) == Role::Home).collect();
            listed.sort_unstable();
            roles.piles(Role::Home).eq(listed)
        };
        let is_one_for_each_chain = |piles: &[PileId]| {
            is_all_homes(piles)
                && piles.iter().all(|&pile| role(pile) == Role::Home)
                && self.homes.ends().count_ones() as usize == piles.len()
        };
        let (mut goal, mut cleared) = (0, Vec::new());
        for part in &roles.goals {
            match part {
                Goal::Cleared(piles) => cleared.extend(piles),
                Goal::Bare(piles) if piles.iter().all(|&pile| role(pile) != Role::Stock) => {
                    cleared.extend(piles)
                }
                Goal::Holding(piles, count)
                    if *count == self.numbering.cards.len() && is_all_homes(piles) =>
                {
                    goal = piles
                        .iter()
                        .all(|&pile| role(pile) == Role::Home || stays_empty(pile))
                        .then_some(all)?;
                }
                Goal::Filled(piles, count) if is_one_for_each_chain(piles) => {
                    let is_full =
                        |end: usize| self.homes.before[end].count_ones() as usize + 1 == *count;
                    goal = members(self.homes.ends()).all(is_full).then_some(all)?;
                }
                Goal::Topped(piles, tops) if is_one_for_each_chain(piles) => {
                    goal = (self.numbering.of(tops) == self.homes.ends()).then_some(all)?;
                }
                _ => return None,
            }
        }
        let can_clear = |&pile: &PileId| {
            role(pile) != Role::Home && (role(pile) != Role::Idle || stays_empty(pile))
        };
        let holds_cards = |pile: &PileId| !matches!(role(*pile), Role::Home | Role::Idle);
        if !cleared.iter().all(can_clear) {
            None
        } else if self.is_chain() {
            Some(
                cleared
                    .iter()
                    .fold(goal, |goal, &pile| goal | self.numbering.of(self.start.cards(pile))),
            )
        } else {
            (goal == all
                || self.rules.table_piles().filter(holds_cards).all(|pile| cleared.contains(&pile)))
            .then_some(all)
        }
    }
}

/// Checks what bitboards take for granted, and a layout may not give.
pub(super) fn lies_as_usual(roles: &Roles, state: &State) -> Result<(), String> {
    let usual = |(pile, role): (PileId, &Role)| {
        let (down, up) = (state.face_down(pile), state.face_up(pile).len());
        let turns_up = down == 0 || roles.flips[pile.index()] && up > 0;
        let one_at_a_time = roles.masks(pile).most_lifted <= 1;
        let accepts_on_hidden = roles.masks(pile).accepts_on_hidden;
        match role {
            Role::Column if roles.filler.is_some() => down == 0,
            Role::Column => turns_up,
            Role::Reserve => turns_up && (one_at_a_time || up <= 1),
            Role::Home => down == 0,
            Role::Waste => down == 0 && one_at_a_time,
            Role::Cell => down == 0 && up <= 1,
            Role::Stock => up == 0 && !accepts_on_hidden,
            Role::Idle => down == 0 || up > 0 || !accepts_on_hidden,
        }
    };
    require(state.is_quiet() && PileId::enumerate(&roles.of).all(usual), || {
        "a card lies face down and is never turned up or can be played on, a stock has a face-up card, \
         or a reserve or a waste gives runs".into()
    })
}
