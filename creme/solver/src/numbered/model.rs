//! Numbered piles as a model for the exact search.

use std::sync::Arc;
use std::task::Poll;

use creme_engine::{Move, State};

use super::contents::NUMBER_BITS;
use super::families::Part;
use super::game::{Game, Made, Step};
use super::spelling::Speller;
use super::tables::Tables;
use crate::model::{Model, Path, Rating, STAGES};
use crate::weights::Weights;

/// In place of the counters, this marks a position that is won.
const WON: u32 = (1 << NUMBER_BITS) - 1;

/// While a win is retraced: the key to reach, and then how it was.
struct Trace {
    wanted: Vec<u64>,
    /// The steps, and the position that they lead to before its like piles are sorted.
    found: Option<(Vec<Step>, Vec<u32>)>,
}

pub(crate) struct Numbered {
    tables: Arc<Tables>,
    game: Game,
    start: State,
    width: usize,
    parent: Vec<u32>,
    child: Vec<u32>,
    steps: Vec<Step>,
    /// The moves from the position being expanded to `child`.
    line: Vec<Step>,
    /// The positions last listed, end to end.
    listed: Vec<u32>,
    trace: Option<Trace>,
    /// Where one family is played alone, what stands in for the goal.
    part: Option<Part>,
}

impl Numbered {
    pub fn new(tables: &Arc<Tables>, start: &State, part: Option<Part>) -> Self {
        let game = Game::new(tables, start, Weights::EXACT);
        Self {
            tables: tables.clone(),
            start: start.clone(),
            width: ((tables.changing.len() + 1) * NUMBER_BITS as usize).div_ceil(64),
            parent: game.start.clone(),
            child: game.start.clone(),
            steps: Vec::new(),
            line: Vec::new(),
            listed: Vec::new(),
            trace: None,
            part,
            game,
        }
    }

    fn unpack(&mut self, key: &[u64]) {
        let counters = self.parent.len() as u8 - 1;
        for (index, &pile) in self.tables.changing.iter().chain([&counters]).enumerate() {
            let bit = index * NUMBER_BITS as usize;
            let word = |index: usize| u128::from(key.get(index).copied().unwrap_or(0));
            let window = (word(bit / 64) | word(bit / 64 + 1) << 64) >> (bit % 64);
            self.parent[usize::from(pile)] = window as u32 & WON;
        }
    }

    /// Makes `child` the position after a move from `parent`.
    #[inline]
    fn make(&mut self, tables: &Tables, step: Step) -> Made {
        self.child.copy_from_slice(&self.parent);
        self.line.push(step);
        self.game.make(tables, &mut self.child, step)
    }

    /// Sends the safe cards of `child` home, and appends its key.
    #[inline]
    fn arrive(&mut self, tables: &Tables, mut made: Made, keys: &mut Vec<u64>) {
        if self.part.as_ref().is_some_and(|part| {
            made == Made::Open && part.is_done(&self.game.contents, &self.child)
        }) {
            made = Made::Won;
        }
        while let (Made::Open, Ok(safety), None) = (made, &tables.safety, &self.part)
            && let Some(step) = safety.safe_move(tables, &mut self.game, &self.child)
        {
            self.line.push(step);
            made = self.game.make(tables, &mut self.child, step);
        }
        match made {
            Made::Dead => return,
            Made::Won => self.child[self.parent.len() - 1] = WON,
            Made::Open => {}
        }
        let unsorted = self.trace.is_some().then(|| self.child.clone());
        self.append(tables, keys);
        if let Some(trace) = self.trace.as_mut().filter(|it| keys.ends_with(&it.wanted)) {
            trace.found = trace.found.take().or(Some(self.line.clone()).zip(unsorted));
        }
    }

    /// Sorts the like piles of `child`, and appends its key.
    #[inline]
    fn append(&mut self, tables: &Tables, keys: &mut Vec<u64>) {
        let child = &mut self.child[..];
        for set in tables.like_piles_at(child) {
            // All but one or two are in order already.
            for next in 1..set.len() {
                let (number, mut place) = (child[usize::from(set[next])], next);
                while place > 0 && child[usize::from(set[place - 1])] > number {
                    child[usize::from(set[place])] = child[usize::from(set[place - 1])];
                    place -= 1;
                }
                child[usize::from(set[place])] = number;
            }
        }
        let (mut pending, mut filled) = (0, 0);
        let mut put = |number: u32| {
            pending |= u64::from(number) << filled;
            filled += NUMBER_BITS;
            if filled >= 64 {
                keys.push(pending);
                filled -= 64;
                pending = u64::from(number) >> (NUMBER_BITS - filled);
            }
        };
        tables.changing.iter().for_each(|&pile| put(child[usize::from(pile)]));
        put(child[child.len() - 1]);
        keys.extend((filled > 0).then_some(pending));
        self.listed.extend_from_slice(child);
        self.game.charge(8 + child.len() / 2);
    }

    fn follow(&mut self, tables: &Tables, keys: &mut Vec<u64>) {
        let mut steps = std::mem::take(&mut self.steps);
        self.game.list(tables, &self.parent, &mut steps);
        let click = tables.stock.as_ref().map(|stock| stock.click);
        for clicks in 0.. {
            for &step in steps.iter().filter(|&&step| Some(step) != click) {
                self.line.truncate(clicks);
                let made = self.make(tables, step);
                self.arrive(tables, made, keys);
            }
            let Some(stock) = &tables.stock else { break };
            self.line.truncate(clicks);
            let made = self.make(tables, stock.click);
            // A click that does not shorten the stock is a move of its own, since many positions
            // share what follows.
            let is_done = |part: &Part| part.is_done(&self.game.contents, &self.child);
            let count = |at: &[u32]| self.game.contents[at[usize::from(stock.pile)]].count;
            if made != Made::Open
                || self.part.as_ref().is_some_and(is_done)
                || count(&self.child) >= count(&self.parent)
            {
                self.arrive(tables, made, keys);
                break;
            }
            std::mem::swap(&mut self.parent, &mut self.child);
            self.game.list_again(tables, &self.parent, &stock.sources, &mut steps);
        }
        self.steps = steps;
    }

    fn moves_along(&mut self, path: &Path) -> Option<Vec<Move>> {
        let tables = self.tables.clone();
        let mut speller = Speller::new(&tables, &self.start);
        for index in 0..path.len() {
            self.trace = Some(Trace { wanted: path.key(index).to_vec(), found: None });
            match index.checked_sub(1) {
                Some(before) => self.expand(path.key(before), &mut Vec::new()),
                None => self.first(&mut Vec::new()),
            }
            let (line, reached) = self.trace.take()?.found?;
            speller.make(&line);
            speller.sort(&reached);
        }
        Some(speller.moves)
    }
}

impl Model for Numbered {
    const MAY_WANDER: bool = true;

    #[inline(always)]
    fn width(&self) -> usize {
        self.width
    }

    fn first(&mut self, keys: &mut Vec<u64>) {
        self.line.clear();
        self.child.clone_from(&self.game.start);
        self.arrive(&self.tables.clone(), Made::Open, keys);
    }

    fn expand(&mut self, key: &[u64], children: &mut Vec<u64>) {
        self.unpack(key);
        self.listed.clear();
        self.follow(&self.tables.clone(), children);
    }

    #[inline]
    fn rate(&mut self, index: usize, _: &[u64]) -> Rating {
        let at = &self.listed[index * self.child.len()..][..self.child.len()];
        let counters = at[at.len() - 1];
        if counters == WON {
            return Rating::Won;
        }
        let ([_, cost], sum) = self.tables.estimate.of(&mut self.game, at);
        let stage = counters * (self.tables.symbols.len() as u32 + 1) + u32::from(sum.undealt());
        Rating::Open {
            cost: cost.min(u16::MAX.into()) as u16,
            stage: Some((stage % STAGES) as u16),
        }
    }

    fn retrace(&mut self, path: &Path) -> Poll<Option<Vec<Move>>> {
        Poll::Ready(if self.part.is_some() { None } else { self.moves_along(path) })
    }

    #[inline]
    fn bill(&mut self) -> u64 {
        self.game.bill()
    }

    #[inline]
    fn is_unfit(&self) -> bool {
        self.game.oracle.is_unfit
    }

    fn bytes(&self) -> usize {
        if self.game.is_full() { usize::MAX / 4 } else { self.game.bytes() }
    }
}
