//! The heuristic: an estimate of how far any position is from a win. It orders the search and proves nothing.

use std::collections::HashMap;
use std::sync::Arc;

use creme_engine::program::Fold;
use creme_engine::rules::{FaceSet, Gate, Known, Node, Op, Top};
use creme_engine::{CardId, Engine, PileId, Rules, State};

use super::gap::{Gap, MOST_UNROLLED, ways_to_win};
use super::matches::Matches;
use super::size::Size;
use super::usage::Usage;
use super::{Frozen, goal};
use crate::weights::{Flaw, Weights};

/// The goals of a game with more nodes than this, over all its turns, are not copied to measure.
const MOST_COPIED_NODES: usize = 50_000;
/// The rule steps after which an estimate makes do with what it has.
const ESTIMATE_STEPS: u64 = 100_000;

/// How a card lies on the one beneath.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Seam {
    /// The two make a run.
    Whole,
    /// It could be built there, but the two cannot move together.
    Loose,
    Broken,
}

/// What a pile is to the heuristic.
#[derive(Clone)]
pub(crate) enum Kind {
    /// Its cards are done with.
    Home,
    /// It deals cards that are not yet in play.
    Stock,
    /// It gives any of its cards.
    Hand,
    /// It gives cards, and takes none from the player.
    Waste,
    /// It takes cards, whatever its top is.
    Store,
    /// It is built on. It has a seam for each face on each face.
    Column(Arc<[Seam]>),
}

pub(crate) struct Heuristic {
    pub kinds: Vec<Kind>,
    pub faces: Vec<u16>,
    pub face_count: usize,
    /// How many cards must go home before each face can; the same for all if that is not known.
    pub steps: Vec<u16>,
    /// The ways to win or to end each turn.
    pub gaps: Vec<Gap>,
    gap_steps: Vec<u64>,

    pub gives_runs: Vec<bool>,
    /// Whether cards are played home, and not sent there by a rule.
    pub homes_accept: bool,
    /// For a game in which nothing else measures progress.
    pub matches: Option<Matches>,
    /// About how much memory it holds.
    pub bytes: usize,
}

#[inline(always)]
fn weight(flaw: Flaw) -> i32 {
    Weights::EXACT[flaw].into()
}

pub(super) fn on(pile: PileId, under: Top, card: CardId) -> Known {
    Known { pile, top: Some(under), beneath: Some(under), card: Some(card), ..Known::default() }
}

impl Heuristic {
    pub fn new(rules: &Rules, size: &Size, frozen: &Frozen, sample: Option<&State>) -> Self {
        let deck = &rules.deck;
        let (is_read, mut room) = (size.readings() > 0, MOST_UNROLLED);
        let tries_pairs = size.allows_pairs(deck.faces().len()).is_ok();
        let gap = |turn| match size.nodes * rules.turns.len() <= MOST_COPIED_NODES {
            true => ways_to_win(rules, frozen, turn, &mut room),
            false => Gap::Sum(Vec::new()),
        };
        let gaps: Vec<_> = (0..rules.turns.len()).map(gap).collect();
        let mut heuristic = Self {
            kinds: Vec::new(),
            faces: deck.cards().map(|card| deck.face_id(card) as u16).collect(),
            face_count: deck.faces().len(),
            steps: vec![0; deck.faces().len()],
            gap_steps: gaps.iter().map(Gap::steps).collect(),
            gaps,

            gives_runs: Vec::new(),
            homes_accept: false,
            matches: None,
            bytes: (MOST_UNROLLED - room + size.nodes) * size_of::<Node>()
                + deck.faces().len().pow(2),
        };
        let mut filled = Usage::new(rules);
        for turn_rules in rules.turns.iter().filter(|_| is_read) {
            turn_rules.until.walk(&mut |node| match node.op {
                Op::Each(Fold::All, _) if matches!(node.args[1].op, Op::Shows(_)) => {
                    filled.node(node)
                }
                Op::Compare(_)
                    if node.args[0].op == Op::CardCount && node.args[1].constant() > Some(0) =>
                {
                    filled.node(node)
                }
                Op::Each(Fold::All, _) if matches!(goal::filled(node), Some((_, 1..))) => {
                    filled.node(node)
                }
                _ => {}
            });
        }
        let filled: Vec<PileId> = filled.mentioned().collect();
        let mut by_group: HashMap<u16, Kind> = HashMap::new();
        for pile in rules.table_piles() {
            let turns = &rules.turns[..if is_read { rules.turns.len() } else { 1 }];
            let own = || turns.iter().map(|turn_rules| &turn_rules.piles[pile.index()]);
            let gives_more_than = |count| {
                frozen.depth(pile) > count
                    && (!is_read || own().any(|own| own.most_lifted(rules, pile) > count))
            };
            let gives = gives_more_than(0);
            let accepts =
                own().any(|own| !Known { pile, ..Known::default() }.stopped(rules, &own.place));
            let starts_down = sample.is_some_and(|state| state.face_down(pile) > 0);
            let kind = || match () {
                () if filled.contains(&pile)
                    || !gives && !starts_down && own().all(|own| own.action.is_none()) =>
                {
                    Kind::Home
                }
                () if !accepts
                    && starts_down
                    && rules
                        .pile(pile)
                        .group
                        .is_none_or(|g| rules.groups[usize::from(g)].piles.len() == 1) =>
                {
                    Kind::Stock
                }
                () if rules.pile(pile).loose => Kind::Hand,
                () if !accepts => Kind::Waste,
                () if !tries_pairs => Kind::Store,
                () => seams(rules, frozen, pile).map_or(Kind::Store, Kind::Column),
            };
            heuristic.kinds.push(
                rules
                    .pile(pile)
                    .group
                    .map_or_else(kind, |group| by_group.entry(group).or_insert_with(kind).clone()),
            );
            heuristic.gives_runs.push(gives_more_than(1));
        }
        if !tries_pairs {
            return heuristic;
        }
        heuristic.order_home(rules, frozen, sample);
        if !heuristic.kinds.iter().any(|kind| matches!(kind, Kind::Home | Kind::Column(_))) {
            heuristic.matches = Matches::new(rules, frozen);
        }
        heuristic
    }

    /// Finds how soon each face can go home, by following what the home piles accept.
    fn order_home(&mut self, rules: &Rules, frozen: &Frozen, sample: Option<&State>) {
        let (deck, turn_rules) = (&rules.deck, &rules.turns[rules.first_turn]);
        let mut steps = vec![u16::MAX; self.face_count];
        let homes =
            rules.table_piles().filter(|&pile| matches!(self.kinds[pile.index()], Kind::Home));
        for pile in homes.take(16).filter(|_| self.face_count <= FaceSet::CAPACITY) {
            let gate = frozen.gate(&turn_rules.piles[pile.index()].place);
            let dealt = sample.and_then(|state| state.face_up(pile).last().copied());
            let mut tops: Vec<Top> = dealt.map(Top::Up).into_iter().chain([Top::Empty]).collect();
            let mut reached = vec![false; self.face_count];
            for step in 0..self.face_count as u16 {
                let accepted = |&face: &usize| {
                    tops.iter()
                        .map(|&top| Known { count: Some(1), ..on(pile, top, deck.copies(face)[0]) })
                        .any(|known| !known.stopped(rules, &gate))
                };
                let faces: Vec<usize> =
                    (0..self.face_count).filter(|&face| !reached[face]).filter(accepted).collect();
                for &face in &faces {
                    (reached[face], steps[face]) = (true, steps[face].min(step));
                }
                tops = faces.iter().map(|&face| Top::Up(deck.copies(face)[0])).collect();
            }
        }
        if steps.iter().all(|&step| step == u16::MAX) {
            return self.order_building();
        }
        self.homes_accept = true;
        self.steps =
            steps.into_iter().map(|step| if step == u16::MAX { 0 } else { step }).collect();
    }

    /// With no order at home, a card that is built on others must be freed before they can be.
    fn order_building(&mut self) {
        let faces = self.face_count;
        let Some(seams) = self
            .kinds
            .iter()
            .find_map(|kind| if let Kind::Column(seams) = kind { Some(seams) } else { None })
        else {
            return;
        };
        let mut steps = vec![0; faces];
        for _ in 0..faces {
            let step = |under: usize| {
                (0..faces)
                    .filter(|&face| face != under && seams[under * faces + face] == Seam::Whole)
                    .map(|face| steps[face] + 1)
                    .max()
            };
            let next: Vec<u16> = (0..faces).map(|under| step(under).unwrap_or(0)).collect();
            if next == steps {
                return self.steps = steps;
            }
            steps = next;
        }
    }

    /// Whether any pile is built on.
    pub fn has_columns(&self) -> bool {
        self.kinds.iter().any(|kind| matches!(kind, Kind::Column(_)))
    }

    /// The faces on top of the piles, in order.
    pub fn tops(&self, state: &State) -> impl Iterator<Item = usize> {
        let cards = (PileId::all(self.kinds.len())).filter_map(|pile| state.face_up(pile).last());
        cards.map(|&card| usize::from(self.faces[card.index()]))
    }

    /// How many cards have yet to be dealt.
    pub fn undealt(&self, state: &State) -> usize {
        PileId::enumerate(&self.kinds)
            .filter(|(_, kind)| matches!(kind, Kind::Stock))
            .map(|(pile, _)| state.count(pile))
            .sum()
    }

    /// The steps that one estimate takes, beyond those of any move.
    pub fn steps_to_estimate(&self, state: &State) -> u64 {
        self.gap_steps[state.turn()]
    }

    pub fn estimate(&self, engine: &mut Engine, state: &State) -> u16 {
        let limit = engine.steps() + ESTIMATE_STEPS;
        let mut cost = match &self.matches {
            Some(matches) => matches.cost(self.tops(state)),
            None => weight(Flaw::GoalGap) * self.gaps[state.turn()].measure(engine, state, limit),
        };
        for (pile, kind) in PileId::enumerate(&self.kinds) {
            let (cards, down) = (state.cards(pile), state.face_down(pile) as i32);
            let count = cards.len() as i32;
            let held = weight(Flaw::CardLeft) * count + weight(Flaw::HiddenCard) * down;
            cost += match kind {
                _ if cards.is_empty() => 0,
                Kind::Home => 0,
                Kind::Stock => weight(Flaw::StockCard) * count,
                Kind::Hand => held,
                Kind::Waste => held + weight(Flaw::WasteCard) * count + self.disorder(cards, None),
                Kind::Store => held + weight(Flaw::StoreInUse) + self.disorder(cards, None),
                Kind::Column(seams) => {
                    held + weight(Flaw::ColumnInUse) + self.disorder(cards, Some(seams))
                }
            };
        }
        cost.clamp(0, u16::MAX.into()) as u16
    }

    fn disorder(&self, cards: &[CardId], seams: Option<&[Seam]>) -> i32 {
        let by_seam = [0, weight(Flaw::LooseSeam), weight(Flaw::BrokenSeam)];
        let (mut cost, mut soonest, mut under) = (0, u16::MAX, None);
        for &card in cards {
            let face = usize::from(self.faces[card.index()]);
            cost += if self.steps[face] > soonest { weight(Flaw::Blocker) } else { 0 };
            soonest = soonest.min(self.steps[face]);
            if let (Some(seams), Some(under)) = (seams, under.replace(face)) {
                cost += by_seam[seams[under * self.face_count + face] as usize];
            }
        }
        cost
    }
}

/// How each face lies on each other, in a pile that is built on.
fn seams(rules: &Rules, frozen: &Frozen, pile: PileId) -> Option<Arc<[Seam]>> {
    let (deck, own) = (&rules.deck, &rules.turns[rules.first_turn].piles[pile.index()]);
    if deck.faces().len() > FaceSet::CAPACITY || own.on_place.is_some() {
        return None;
    }
    let (place, take): (Gate, Gate) = (frozen.gate(&own.place), frozen.gate(&own.take));
    let cards = || (0..deck.faces().len()).map(|face| deck.copies(face)[0]);
    let seam = |(under, card)| {
        let known = on(pile, Top::Up(under), card);
        match (
            known.stopped(rules, &place),
            Known { top: None, ..known }.allowed(rules, &take, false),
        ) {
            (true, _) => Seam::Broken,
            (false, Some(false)) => Seam::Loose,
            (false, _) => Seam::Whole,
        }
    };
    let seams: Arc<[Seam]> =
        cards().flat_map(|under| cards().map(move |card| (under, card))).map(seam).collect();
    seams.iter().any(|&seam| seam != seams[0]).then_some(seams)
}
