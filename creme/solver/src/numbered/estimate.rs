//! The heuristic, for numbered piles. Most of it is a sum over piles, which their contents keep.

use std::sync::Arc;

use creme_engine::{CardId, Rules};

use super::asker::Asker;
use super::class::{Class, bit, members};
use super::contents::{BURIED, Card, Content, DOWN};
use super::formula::Formula;
use super::game::Game;
use crate::analysis::{Gap, Heuristic, Kind, MOST_UNROLLED, Seam};
use crate::weights::{Flaw, Weights};

/// What a content adds to the estimate, in a form that can be summed over all piles at once.
#[derive(Clone, Copy, Default)]
pub(super) struct Share(u64);

impl Share {
    fn new(cost: i16, exact_cost: i16, undealt: bool, opens_column: bool) -> Self {
        let counts = u64::from(undealt) << 48 | u64::from(opens_column) << 56;
        Self(cost as u64 | (exact_cost as u64) << 24 | counts)
    }

    #[inline(always)]
    pub fn plus(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }

    fn cost(self, part: u32) -> i32 {
        (self.0 >> (24 * part)) as i32 & 0xff_ffff
    }

    /// How many cards have yet to be dealt.
    pub fn undealt(self) -> u8 {
        (self.0 >> 48) as u8
    }
}

pub(super) struct Estimate {
    pub heuristic: Arc<Heuristic>,
    /// By class.
    pub kinds: Vec<Kind>,
    /// By symbol: its face, how many cards must go home before it can, and which.
    faces: [u8; 128],
    steps: [u8; 128],
    before: [u64; 128],
    /// `None` where the cards that are not home say as much.
    distance: Option<Formula>,
    /// What forbids a click on a stock.
    pub bars: Vec<Formula>,
    columns: i32,
}

impl Estimate {
    pub fn new(
        rules: &Rules,
        heuristic: &Arc<Heuristic>,
        copies: &[Vec<CardId>],
        classes: &[Class],
        asker: &mut Asker,
    ) -> Self {
        let (mut faces, mut steps, mut before) = ([0; 128], [0; 128], [0; 128]);
        for (symbol, cards) in (1..usize::from(BURIED)).zip(copies.iter().chain(copies)) {
            let face = heuristic.faces[cards[0].index()];
            (faces[symbol], steps[symbol]) = (face as u8, heuristic.steps[usize::from(face)] as u8);
        }
        steps[usize::from(BURIED)] = u8::MAX;
        let kind = |class: &Class| heuristic.kinds.get(class.pile.index()).cloned();
        let homes = classes
            .iter()
            .filter(|it| heuristic.homes_accept && matches!(kind(it), Some(Kind::Home)));
        for step in 0..copies.len() as u8 {
            for top in (1..=copies.len() as u8).filter(|&it| steps[usize::from(it)] == step) {
                let next = homes.clone().fold(0, |all, it| all | it.row(rules, copies, top).maybe);
                for card in members(next).filter(|&it| steps[usize::from(it)] == step + 1) {
                    before[usize::from(card)] |= before[usize::from(top)] | bit(top);
                }
            }
        }
        let needs_distance = heuristic.matches.is_none() && !heuristic.homes_accept;
        let stocks = rules.turns[0]
            .piles
            .iter()
            .zip(&heuristic.kinds)
            .filter(|it| matches!(it.1, Kind::Stock));
        let bars = stocks
            .flat_map(|(own, _)| &own.forbid_action)
            .filter(|it| it.guard.is(true) && it.condition.uses == 0);
        Self {
            bars: bars
                .map(|bar| asker.formula(&Gap::of(rules, &bar.condition, &mut { MOST_UNROLLED })))
                .collect(),
            kinds: classes.iter().map(|class| kind(class).unwrap_or(Kind::Home)).collect(),
            distance: needs_distance.then(|| asker.formula(&heuristic.gaps[0])),
            columns: heuristic.kinds.iter().filter(|it| matches!(it, Kind::Column(_))).count()
                as i32,
            heuristic: heuristic.clone(),
            faces,
            steps,
            before,
        }
    }

    #[inline(always)]
    pub fn kind(&self, content: &Content) -> &Kind {
        &self.kinds[usize::from(content.class)]
    }

    #[inline(always)]
    pub fn step(&self, card: Card) -> u8 {
        self.steps[usize::from(card & !DOWN)]
    }

    #[inline(always)]
    pub fn seam(&self, seams: &[Seam], under: Card, card: Card) -> Seam {
        let face = |card: Card| usize::from(self.faces[usize::from(card & !DOWN)]);
        seams[face(under) * self.heuristic.face_count + face(card)]
    }

    /// The share of a content with one more card, and how soon the first of its cards is needed.
    pub fn grown(&self, weights: &Weights, under: &Content, card: Card) -> (Share, u8) {
        let kind = self.kind(under);
        if matches!(kind, Kind::Home) {
            return (under.share, under.soonest);
        }
        let gap = if self.heuristic.homes_accept { Weights::EXACT[Flaw::GoalGap] } else { 0 };
        let added = Share::new(
            self.price(weights, under, card),
            self.price(&Weights::EXACT, under, card) + gap,
            matches!(kind, Kind::Stock),
            matches!(kind, Kind::Column(_)) && under.count == 0,
        );
        (under.share.plus(added), under.soonest.min(self.step(card)))
    }

    fn price(&self, weights: &Weights, under: &Content, card: Card) -> i16 {
        let when = |holds: bool, flaw: Flaw| if holds { weights[flaw] } else { 0 };
        let held = weights[Flaw::CardLeft] + when(card & DOWN != 0, Flaw::HiddenCard);
        let lateness = i16::from(self.step(card).saturating_sub(under.soonest));
        let blocks_own = under.symbols & self.before[usize::from(card & !DOWN)] != 0;
        let in_the_way = |flaw| {
            when(lateness > 0, flaw)
                + lateness * weights[Flaw::Lateness] / 8
                + when(blocks_own, Flaw::OwnBlocker)
        };
        match self.kind(under) {
            Kind::Home => 0,
            Kind::Stock => weights[Flaw::StockCard],
            Kind::Hand => held,
            Kind::Waste => held + weights[Flaw::WasteCard] + in_the_way(Flaw::WasteBlocker),
            Kind::Store => {
                held + when(under.count == 0, Flaw::StoreInUse) + in_the_way(Flaw::Blocker)
            }
            Kind::Column(_) if under.count == 0 => held + weights[Flaw::ColumnInUse],
            Kind::Column(seams) => {
                let seam = self.seam(seams, under.top, card);
                held + in_the_way(Flaw::Blocker)
                    + when(seam == Seam::Loose, Flaw::LooseSeam)
                    + when(seam == Seam::Broken, Flaw::BrokenSeam)
            }
        }
    }

    /// The faces on top of the piles, in order.
    pub fn tops(&self, game: &Game, at: &[u32]) -> impl Iterator<Item = usize> {
        let tops = at[..at.len() - 1].iter().map(|&number| game.contents[number].top);
        tops.filter(|top| (1..DOWN).contains(top)).map(|top| self.faces[usize::from(top)].into())
    }

    /// How far a position is from a win, by the game's own weights and by those of an exact search,
    /// and the sum of its piles' shares.
    #[inline]
    pub fn of(&self, game: &mut Game, at: &[u32]) -> ([i32; 2], Share) {
        let shares = at[..at.len() - 1].iter().map(|&number| game.contents[number].share);
        let (sum, exact_gap) =
            (shares.fold(Share::default(), Share::plus), Weights::EXACT[Flaw::GoalGap]);
        game.charge(4 + at.len() / 4);
        let gap = match (&self.heuristic.matches, &self.distance) {
            (Some(matches), _) => {
                game.charge(at.len());
                matches.cost(self.tops(game, at))
            }
            (_, Some(distance)) => i32::from(exact_gap) * distance.measure(game, at),
            _ => 0,
        };
        let weight = |flaw| i32::from(game.contents.weights[flaw]);
        let lacking = (2 - self.columns + (sum.0 >> 56) as i32).max(0);
        let own =
            gap * weight(Flaw::GoalGap) / i32::from(exact_gap) + lacking * weight(Flaw::Cramped);
        ([sum.cost(0) + own, sum.cost(1) + gap], sum)
    }
}
