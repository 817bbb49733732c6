//! Lists and makes moves. A position is the number of each pile's content, and then that of the
//! counters.

use std::sync::Arc;

use creme_engine::rules::changed;
use creme_engine::{PileId, State};

use super::asker::Effect;
use super::class::{Row, Symbols, has, members};
use super::contents::Contents;
use super::oracle::{Oracle, REFUSED, Subject, UNCHANGED, WON};
use super::question::Question;
use super::tables::Tables;
use crate::analysis::Need;
use crate::budget::RULE_STEPS_PER_STEP;
use crate::weights::Weights;

/// `when` rules that go round more often than this may never settle, which is left to the engine.
const MOST_PASSES: usize = 64;
/// A position with more moves is left to the general search, which lists them a page at a time.
const MOST_MOVES: usize = 1000;
/// What listing a position's moves, and making one, are worth in the steps that rules count.
const STEPS_TO_LIST: u64 = 8;
const STEPS_TO_MAKE: u64 = 12;

/// A move, by the places of its piles in a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Step {
    /// Cards leave a pile, and `above` of those that lay on them stay.
    Carry { from: u8, to: u8, count: u8, above: u8 },
    /// A click or a button, by its index in the tables.
    Act(u8),
}

/// What has come of a move.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Made {
    Open,
    Won,
    /// It was refused, or it lost.
    Dead,
}

pub(super) struct Game {
    pub contents: Contents,
    pub oracle: Oracle,
    pub start: Vec<u32>,
    /// For the position whose moves are being listed: what might land on each pile, the piles that
    /// might take each card, and what might leave.
    rows: Vec<Row>,
    anywhere: Symbols,
    takers: [u128; 128],
    lifts: Vec<Subject>,
    work: u64,
    billed: u64,
}

impl Game {
    pub fn new(tables: &Arc<Tables>, state: &State, weights: Weights) -> Self {
        let (mut contents, mut oracle) =
            (Contents::new(tables.clone(), weights), Oracle::new(tables.clone(), state));
        let start = oracle.start(&mut contents);
        Self {
            rows: vec![Row::default(); start.len()],
            anywhere: 0,
            takers: [0; 128],
            lifts: Vec::new(),
            contents,
            oracle,
            start,
            work: 0,
            billed: 0,
        }
    }

    /// The steps taken since it was last asked.
    #[inline]
    pub fn bill(&mut self) -> u64 {
        let total = (self.work + self.oracle.steps()) / RULE_STEPS_PER_STEP;
        total - std::mem::replace(&mut self.billed, total)
    }

    /// Adds work to its bill, in 128ths of a step.
    #[inline(always)]
    pub fn charge(&mut self, work: usize) {
        self.work += work as u64;
    }

    pub fn bytes(&self) -> usize {
        self.contents.bytes() + self.oracle.bytes()
    }

    pub fn is_full(&self) -> bool {
        self.contents.is_full() || self.oracle.is_full()
    }

    #[inline(always)]
    pub fn ask(&mut self, question: &Question, at: &[u32]) -> u32 {
        self.oracle.ask(&mut self.contents, question, at)
    }

    /// Replaces `steps` by a position's moves. A click or a button may yet be refused.
    pub fn list(&mut self, tables: &Tables, at: &[u32], steps: &mut Vec<Step>) {
        self.oracle.refresh();
        self.anywhere = 0;
        for &to in &tables.targets {
            let row = tables.row(&self.contents[at[usize::from(to)]]);
            self.rows[usize::from(to)] = *row;
            self.anywhere |= row.maybe;
        }
        self.charge(2 * tables.targets.len());
        self.list_again(tables, at, &tables.sources, steps);
        steps.extend((0..tables.actions.len() as u8).map(Step::Act));
    }

    /// Replaces `steps` by the moves of the cards of some piles, in a position whose targets are as
    /// in the one last listed.
    pub fn list_again(
        &mut self,
        tables: &Tables,
        at: &[u32],
        sources: &[u8],
        steps: &mut Vec<Step>,
    ) {
        steps.clear();
        self.work += STEPS_TO_LIST;
        let mut lifts = std::mem::take(&mut self.lifts);
        lifts.clear();
        let mut offered: Symbols = 0;
        for &from in sources {
            let mut lowest = &self.contents[at[usize::from(from)]];
            let class = tables.class(lowest);
            let most = if class.is_loose {
                lowest.shown()
            } else {
                lowest.run.min(class.lifts.len() as u8)
            };
            let has_many_targets = !tables.own[usize::from(from)].has_few_targets;
            for depth in 1..=most {
                let under = &self.contents[lowest.under];
                if has(self.anywhere, lowest.top) {
                    let (count, above) = if class.is_loose { (1, depth - 1) } else { (depth, 0) };
                    let (card, beneath) = (lowest.top, under.top);
                    lifts.push(Subject { from, to: from, count, above, card, beneath, whole: 0 });
                    // It is quicker to try a few targets one by one.
                    offered |= Symbols::from(has_many_targets) << (card % 128);
                    self.takers[usize::from(card % 128)] = 0;
                }
                lowest = under;
            }
        }
        for &to in tables.targets.iter().filter(|_| offered != 0) {
            for card in members(self.rows[usize::from(to)].maybe & offered) {
                self.takers[usize::from(card % 128)] |= 1 << (to % 128);
            }
        }
        lifts.iter().for_each(|&lift| self.land(tables, at, lift, steps));
        self.work += (sources.len() + 2 * (lifts.len() + steps.len())) as u64;
        self.oracle.is_unfit |= steps.len() > MOST_MOVES;
        steps.truncate(MOST_MOVES);
        self.lifts = lifts;
    }

    /// Appends the moves of one lift.
    #[inline(always)]
    fn land(&mut self, tables: &Tables, at: &[u32], lift: Subject, steps: &mut Vec<Step>) {
        let Subject { from, count, above, card, .. } = lift;
        let (own, number) = (&tables.own[usize::from(from)], at[usize::from(from)]);
        let (class, is_run) = (&tables.classes[usize::from(own.class)], count > 1);
        let whole_unless = |are_sure: bool| if is_run && !are_sure { number } else { 0 };
        let is_known = |&lifts: &bool| !lifts || !is_run || class.take_links.are_sure;
        let mut lifts = class.lifts[usize::from(count) - 1].filter(is_known);
        let takers =
            if own.has_few_targets { u128::MAX } else { self.takers[usize::from(card % 128)] };
        for to in members(own.targets & takers) {
            if !has(self.rows[usize::from(to)].maybe, card) {
                continue;
            }
            let target = self.contents[at[usize::from(to)]];
            let links = tables.class(&target).place_links.as_ref();
            if is_run && !links.is_some_and(|links| self.is_linked(number, count, &links.rows)) {
                continue;
            }
            let ask_take = || {
                let lift = Subject { whole: whole_unless(class.take_links.are_sure), ..lift };
                self.oracle.ask_of(&mut self.contents, &own.take, at, lift) != 0
            };
            if !*lifts.get_or_insert_with(ask_take) {
                return;
            }
            let lands = has(self.rows[usize::from(to)].sure[usize::from(is_run)], card) || {
                let whole = whole_unless(links.is_some_and(|links| links.are_sure));
                let (place, lift) = (
                    &tables.own[usize::from(to)].place,
                    Subject { to, beneath: lift.beneath.min(1), whole, ..lift },
                );
                self.work += 4;
                self.oracle.ask_of(&mut self.contents, place, at, lift) != 0
            };
            steps.extend(lands.then_some(Step::Carry { from, to, count, above }));
        }
    }

    #[inline]
    fn is_linked(&self, number: u32, count: u8, rows: &[Symbols]) -> bool {
        let mut pairs = self.contents.downwards(number).take(usize::from(count) - 1);
        pairs.all(|it| has(rows[usize::from(self.contents[it.under].top)], it.top))
    }

    /// Makes one of the listed moves. Unless the game is then open, the position is spoilt.
    #[inline]
    pub fn make(&mut self, tables: &Tables, at: &mut [u32], step: Step) -> Made {
        self.work += STEPS_TO_MAKE;
        let changed = match step {
            Step::Carry { from, to, count, above } => {
                self.carry(tables, at, Subject { from, to, count, above, ..Subject::default() })
            }
            Step::Act(index) => {
                let action = &tables.actions[usize::from(index)];
                if action.allowed.as_ref().is_some_and(|it| self.ask(it, at) == 0) {
                    return Made::Dead;
                }
                let answer = self.outcome(&action.effect, at, Subject::default());
                self.carry_out(answer, at)
            }
        };
        let made = changed.and_then(|changed| self.settle(tables, at, changed | changed::MOVE));
        made.unwrap_or_else(|ending| ending)
    }

    /// Moves cards, runs the target's `on place`, and gives the engine's bits for what has changed.
    #[inline(always)]
    fn carry(&mut self, tables: &Tables, at: &mut [u32], subject: Subject) -> Result<u64, Made> {
        let Subject { from, to, count, above, .. } = subject;
        let (source, target) = (usize::from(from), usize::from(to));
        let (contents, number) = (&mut self.contents, at[source]);
        let lifted = contents.without(number, above);
        at[source] = contents.carry(number, above, contents.without(lifted, count));
        let moved = changed::pile(PileId::new(source)) | changed::pile(PileId::new(target));
        let Some(effect) = &tables.own[target].on_place else {
            at[target] = contents.carry(lifted, count, at[target]);
            return Ok(moved);
        };
        // The effect may name the cards that have arrived, though they are then buried.
        let buries = tables.class(&contents[at[target]]).need != Need::All;
        at[target] = match buries {
            true => contents.carry_whole(lifted, count, at[target]),
            false => contents.carry(lifted, count, at[target]),
        };
        let answer = self.outcome(effect, at, subject);
        let changed = self.carry_out(answer, at)?;
        if buries {
            at[target] = self.contents.plain(at[target]);
        }
        Ok(moved | changed)
    }

    #[inline]
    fn outcome(&mut self, mut effect: &Effect, at: &[u32], subject: Subject) -> u32 {
        loop {
            match effect {
                Effect::Branch(condition, branches) => {
                    effect = &branches[usize::from(self.ask(condition, at) != 0)];
                }
                Effect::Run(question) => {
                    return self.oracle.ask_of(&mut self.contents, question, at, subject);
                }
            }
        }
    }

    #[inline(always)]
    fn carry_out(&mut self, answer: u32, at: &mut [u32]) -> Result<u64, Made> {
        match answer {
            UNCHANGED => Ok(0),
            WON => Err(Made::Won),
            REFUSED => Err(Made::Dead),
            _ => {
                self.work += STEPS_TO_MAKE / 2;
                Ok(self.oracle.carry_out(&mut self.contents, answer, at))
            }
        }
    }

    /// Runs the `when` rules in the engine's order, and tests the goal.
    #[inline(always)]
    fn settle(&mut self, tables: &Tables, at: &mut [u32], mut changed: u64) -> Result<Made, Made> {
        let mut all_changes = changed;
        for _ in 0..MOST_PASSES {
            let mut recent = std::mem::take(&mut changed);
            for when in &tables.whens {
                if when.touches & recent != 0 {
                    self.work += 1;
                    if self.ask(&when.condition, at) != 0 {
                        let answer = self.outcome(&when.effect, at, Subject::default());
                        changed |= self.carry_out(answer, at)?;
                        recent |= changed;
                    }
                }
            }
            if changed == 0 {
                // The goal did not hold before the move.
                let is_won = all_changes & tables.goal_touches != 0 && tables.goal.holds(self, at);
                return Ok(if is_won { Made::Won } else { Made::Open });
            }
            all_changes |= changed;
        }
        self.oracle.is_unfit = true;
        Err(Made::Dead)
    }
}
