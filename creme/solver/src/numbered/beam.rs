//! One beam search: of the positions that so many moves reach, it keeps the best few, and goes on
//! from those. It knows positions by their hashes alone, as it proves nothing.

use std::cmp::Reverse;
use std::collections::VecDeque;

use rustc_hash::FxHashSet;

use super::digging::Digger;
use super::game::{Game, Made, Step};
use super::tables::Tables;
use crate::key_set::hash;
use crate::weights::Flaw;

/// It ends after so many moves that gain nothing, or so many for each card.
const PATIENCE: usize = 40;
const MOVES_PER_CARD: usize = 10;
/// For each position that it keeps, it looks at no more than so many for one with something new.
const LOOKS: usize = 8;
/// Features that hash alike share a mark, which only blurs what counts as new.
const MARKS: usize = 1 << 13;

#[derive(Clone, Copy)]
struct Candidate {
    cost: i32,
    exact_cost: i32,
    hash: u64,
    parent: u32,
    /// Where its position starts in `reached`.
    place: u32,
    step: Step,
    undealt: u8,
}

/// How a beam goes about it, besides the weights of its game.
#[derive(Clone, Copy)]
pub(super) struct Style {
    pub width: usize,
    /// Whether a pile is new only with a new pair of top cards, and not with any new content.
    pub minds_pairs: bool,
    /// Whether it works against what forbids a deal, and may split runs to that end.
    pub seeks_deal: bool,
}

pub(super) enum Advance {
    Going,
    Won(Vec<Step>),
    Ended,
}

pub(super) struct Beam {
    pub game: Game,
    pub style: Style,
    /// The moves that it starts after.
    opening: Vec<Step>,
    /// The positions of this depth, end to end, and how many of them have been expanded.
    level: Vec<u32>,
    expanded: usize,
    candidates: Vec<Candidate>,
    reached: Vec<u32>,
    /// For each position that was kept, its parent and the move from that. Those of `level` are last.
    trail: Vec<(u32, Step)>,
    seen: FxHashSet<u64>,
    /// The last depth at which each feature was met.
    marks: Vec<u16>,
    depth: usize,
    /// The least cost by the weights of an exact search, and where in the trail that is.
    pub best: (i32, usize),
    /// The latest counters and the fewest undealt cards.
    furthest: (u32, Reverse<u8>),
    last_gain: usize,
    /// By these, like piles hash alike.
    salts: Vec<u64>,
    steps: Vec<Step>,
    child: Vec<u32>,
    pub states: u64,
}

impl Beam {
    pub fn new(tables: &Tables, mut game: Game, style: Style, opening: &[Step]) -> Self {
        let mut level = game.start.clone();
        for &step in opening {
            game.oracle.refresh();
            game.make(tables, &mut level, step);
        }
        let mut salts = Vec::from_iter((0..level.len() as u64).map(|place| hash(&[place]) | 1));
        for set in &tables.like_piles[0] {
            set.iter().for_each(|&pile| salts[usize::from(pile)] = salts[usize::from(set[0])]);
        }
        Self {
            game,
            style,
            opening: opening.to_vec(),
            child: level.clone(),
            level,
            expanded: 0,
            candidates: Vec::new(),
            reached: Vec::new(),
            trail: vec![(0, Step::Act(0))],
            seen: FxHashSet::default(),
            marks: vec![0; MARKS],
            depth: 0,
            best: (i32::MAX, 0),
            furthest: (0, Reverse(u8::MAX)),
            last_gain: 0,
            salts,
            steps: Vec::new(),
            states: 0,
        }
    }

    /// The moves from the game's start to a position of the trail.
    pub fn line_to(&self, index: usize) -> Vec<Step> {
        let parent = |&index: &usize| Some(self.trail[index].0 as usize);
        let way = std::iter::successors(Some(index), parent).take_while(|&index| index > 0);
        let back = Vec::from_iter(way.map(|index| self.trail[index].1));
        self.opening.iter().chain(back.iter().rev()).copied().collect()
    }

    /// Whether it has never come to the end of the stock.
    pub fn has_cards_to_deal(&self) -> bool {
        self.furthest.1.0 > 0
    }

    pub fn bytes(&self) -> usize {
        let kept = size_of_val(&self.trail[..]) + 9 * self.seen.capacity();
        self.game.bytes()
            + kept
            + size_of::<Candidate>() * self.candidates.capacity()
            + 8 * self.level.len()
            + 4 * self.reached.capacity()
    }

    fn first_of_level(&self) -> usize {
        self.trail.len() - self.level.len() / self.child.len()
    }

    /// Expands one position, or picks those of the next depth.
    pub fn advance(&mut self, tables: &Tables, digger: Option<&mut Digger>) -> Advance {
        if self.expanded * self.child.len() < self.level.len() {
            self.expanded += 1;
            let Some(step) = self.expand(tables, self.expanded - 1, digger) else {
                return Advance::Going;
            };
            let line = self.line_to(self.first_of_level() + self.expanded - 1);
            return Advance::Won([line, vec![step]].concat());
        }
        self.select();
        let is_long = self.depth > PATIENCE + MOVES_PER_CARD * tables.symbols.len();
        match self.level.is_empty() || is_long || self.depth - self.last_gain > PATIENCE {
            true => Advance::Ended,
            false => Advance::Going,
        }
    }

    /// Gives a move that wins, if there is one.
    fn expand(
        &mut self,
        tables: &Tables,
        parent: usize,
        digger: Option<&mut Digger>,
    ) -> Option<Step> {
        let (game, child, estimate) = (&mut self.game, &mut self.child, &tables.estimate);
        let at = &self.level[parent * child.len()..][..child.len()];
        // Digging is slow, so children are judged by their parent's.
        let dug = digger.map_or(0, |digger| digger.cost(tables, game, at));
        game.list(tables, at, &mut self.steps);
        let seeks_deal = self.style.seeks_deal;
        let bars = |game: &mut Game, at: &[u32]| {
            estimate.bars.iter().map(|bar| bar.firmness(game, at)).sum::<i32>()
        };
        let may_split = seeks_deal && estimate.of(game, at).1.undealt() > 0 && bars(game, at) > 0;
        game.keep_promising(tables, at, may_split, &mut self.steps);
        self.states += self.steps.len() as u64;
        for &step in &self.steps {
            child.copy_from_slice(at);
            match game.make(tables, child, step) {
                Made::Dead => continue,
                Made::Won => return Some(step),
                Made::Open => {}
            }
            let part = |(&number, &salt): (&u32, &u64)| {
                let mixed = (u64::from(number) + 1).wrapping_mul(salt);
                (mixed ^ mixed >> 29).wrapping_mul(mixed)
            };
            // In a game of matches, positions with the same top cards are as good as the same.
            let hash = match estimate.heuristic.matches {
                Some(_) => {
                    estimate.tops(game, child).fold(0, |tops, face| hash(&[tops, face as u64]))
                }
                None => child.iter().zip(&self.salts).map(part).fold(0, u64::wrapping_add),
            };
            let ([cost, exact_cost], sum) = estimate.of(game, child);
            let (mut cost, parent, undealt) = (cost + dug, parent as u32, sum.undealt());
            if seeks_deal && undealt > 0 {
                let weight = i32::from(game.contents.weights[Flaw::Bar]);
                cost += weight * (bars(game, child) + i32::from(undealt));
            }
            let place = self.reached.len() as u32;
            self.reached.extend_from_slice(child);
            self.candidates.push(Candidate {
                cost,
                exact_cost,
                hash,
                parent,
                place,
                step,
                undealt,
            });
        }
        None
    }

    /// Whether `child` has a pile that no position of this depth had before it.
    fn has_something_new(&mut self) -> bool {
        let (contents, depth) = (&self.game.contents, self.depth as u16);
        self.child[..self.child.len() - 1].iter().fold(false, |is_new, &number| {
            let feature =
                if self.style.minds_pairs { contents[number].pair.into() } else { number };
            let mark =
                &mut self.marks[feature.wrapping_mul(0x9e37_79b9) as usize >> (32 - MARKS.ilog2())];
            is_new | (std::mem::replace(mark, depth) != depth)
        })
    }

    /// Keeps the best candidates. Those with nothing new wait, or the beam would fill with the ways
    /// of combining a few idle moves.
    fn select(&mut self) {
        let (first, size, Style { width, .. }) =
            (self.first_of_level(), self.child.len(), self.style);
        let (mut candidates, mut next) = (std::mem::take(&mut self.candidates), Vec::new());
        (self.depth, self.expanded) = (self.depth + 1, 0);
        candidates.sort_unstable_by_key(|it| (i64::from(it.cost) << 32) + (it.hash >> 32) as i64);
        candidates.dedup_by_key(|it| it.hash);
        self.game.charge(32 + 5 * candidates.len());
        let stale = i32::from(self.game.contents.weights[Flaw::Stale]);
        let mut fresh = candidates.iter().take(LOOKS * (width + 1)).peekable();
        let mut waiting = VecDeque::<&Candidate>::new();
        while next.len() < width * size {
            let is_due =
                |it: &mut &Candidate| fresh.peek().is_none_or(|next| it.cost + stale <= next.cost);
            let waited = waiting.pop_front_if(is_due);
            let Some(candidate) = waited.or_else(|| fresh.next()) else { break };
            if self.seen.contains(&candidate.hash) {
                continue;
            }
            self.child.copy_from_slice(&self.reached[candidate.place as usize..][..size]);
            self.game.charge(4 + size / 4);
            if waited.is_none() && !self.has_something_new() {
                waiting.push_back(candidate);
                continue;
            }
            let progress = (self.child[size - 1], Reverse(candidate.undealt));
            if candidate.exact_cost < self.best.0 || progress > self.furthest {
                self.best = self.best.min((candidate.exact_cost, self.trail.len()));
                (self.furthest, self.last_gain) = (self.furthest.max(progress), self.depth);
            }
            self.seen.insert(candidate.hash);
            self.trail.push((first as u32 + candidate.parent, candidate.step));
            next.extend_from_slice(&self.child);
        }
        candidates.clear();
        self.reached.clear();
        (self.candidates, self.level) = (candidates, next);
    }
}
