//! Finds the lines of moves that can be made with what is known, best first by the solver's estimate
//! of the distance to a win. A line ends where an unseen card turns up.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::hash::BuildHasher;

use creme_core::{CardId, Engine, Move, Observer, PileId, PlayerId, Rules, State};
use creme_solver::Gauge;
use rustc_hash::{FxBuildHasher, FxHashSet};

use crate::moves::{self, Meter};
use crate::options::Options;

/// What a unit of distance counts for against a move. Moves must count, or a line that only puts
/// off a gain would look as good as the gain.
const MOVES_PER_DISTANCE: i32 = 4;
const MOST_BYTES: usize = 32 << 20;

/// What a line comes to, best first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Prospect {
    Win,
    /// It shows a new card.
    News,
    /// It brings the win nearer.
    Gain,
    /// It leads nowhere, and first to a position that has come up so often.
    Idle(u32),
    Loss,
}

/// The last move of a line.
#[derive(Clone, Copy)]
pub(super) struct Line {
    before: Option<usize>,
    mv: Move,
    picks_card: bool,
    /// How often the position after its first move has come up.
    visits: u32,
    pub length: i32,
    /// How much further from a win it ends.
    pub change: i32,
    pub prospect: Prospect,
    /// What it turns up: a card of the world, and whether by a click or a button.
    pub news: Option<(CardId, bool)>,
}

impl Line {
    pub fn cost(&self) -> i32 {
        MOVES_PER_DISTANCE * self.change + self.length
    }
}

/// Watches a move for a card that is a guess, and for a shuffle.
pub(super) struct Lookout<'a> {
    unseen: &'a [bool],
    may_show: bool,
    shuffles: bool,
}

impl Observer for Lookout<'_> {
    fn listens(&self) -> bool {
        false
    }

    fn follows_cards(&self) -> bool {
        true
    }

    fn moved(&mut self, card: CardId, _: PileId, _: PileId, _: bool) {
        self.flipped(card);
    }

    fn flipped(&mut self, card: CardId) {
        self.may_show |= self.unseen[card.index()];
    }

    fn shuffled(&mut self, _: PileId) {
        self.shuffles = true;
    }
}

/// Makes a move. Gives whether it could, and then a card that is new to the player, if there is one.
pub(super) fn make(
    engine: &mut Engine,
    unseen: &[bool],
    state: &mut State,
    mv: Move,
) -> Option<Option<CardId>> {
    let rules = engine.rules();
    let may_show = rules.marks_cards || rules.piles.iter().any(|pile| pile.visible.is_some());
    let mut lookout = Lookout { unseen, may_show, shuffles: false };
    engine.apply(state, mv, &mut lookout).ok()?;
    let seen =
        if lookout.may_show { engine.seen_cards(state, PlayerId::FIRST) } else { Vec::new() };
    let new = seen.into_iter().find(|card| unseen[card.index()]);
    Some(new.or(lookout.shuffles.then_some(CardId::default())))
}

pub(super) struct Lines {
    gauge: Gauge,
    /// Whether each card is a guess.
    pub unseen: Vec<bool>,
    distance: i32,
    pub lines: Vec<Line>,
    /// The cost and index of each line that can go on, by how many piles it leaves empty. These take
    /// turns, since filling a space looks bad, but may be just what a deal asks for.
    open: Vec<BinaryHeap<Reverse<(i32, usize)>>>,
    turn: usize,
    ends: Vec<State>,
    reached: FxHashSet<u64>,
    pub best: Option<usize>,
    moves: Vec<Move>,
    next: State,
}

impl Lines {
    pub fn new(
        engine: &mut Engine,
        gauge: Gauge,
        options: &Options,
        world: &State,
        meter: &mut Meter,
    ) -> Self {
        let (rules, mut unseen) = (engine.rules().clone(), vec![false; engine.rules().deck.len()]);
        options.worlds.guesses().for_each(|card| unseen[card.index()] = true);
        let mut lines = Self {
            distance: gauge.distance(engine, world),
            gauge,
            unseen,
            lines: Vec::new(),
            open: vec![BinaryHeap::new(); rules.piles.len() + 1],
            turn: 0,
            ends: Vec::new(),
            reached: FxHashSet::from_iter([FxBuildHasher.hash_one(world)]),
            best: None,
            moves: Vec::new(),
            next: State::default(),
        };
        for (&mv, &visits) in options.moves.iter().zip(&options.visits) {
            lines.extend(engine, &rules, world, None, options.worlds.translate(&rules, mv), visits);
        }
        meter.charge_moves(&rules, 4 * options.moves.len());
        lines
    }

    /// Tries the moves at the end of the most promising line, and says whether more are worth trying.
    pub fn grow(&mut self, engine: &mut Engine, meter: &mut Meter) -> bool {
        let next = (0..self.open.len()).find_map(|_| {
            self.turn = (self.turn + 1) % self.open.len();
            self.open[self.turn].pop()
        });
        let Some(Reverse((_, index))) = next else { return false };
        let (rules, end) = (engine.rules().clone(), std::mem::take(&mut self.ends[index]));
        moves::list(engine, &rules, &end, &mut self.moves);
        meter.charge_moves(&rules, rules.piles.len() / 2 + 4 * self.moves.len());
        while let Some(mv) = self.moves.pop() {
            self.extend(engine, &rules, &end, Some(index), mv, self.lines[index].visits);
        }
        self.best.is_none_or(|best| self.lines[best].prospect != Prospect::Win)
            && self.lines.len() * end.bytes() < MOST_BYTES
    }

    fn extend(
        &mut self,
        engine: &mut Engine,
        rules: &Rules,
        from: &State,
        before: Option<usize>,
        mv: Move,
        visits: u32,
    ) {
        let end = &mut self.next;
        end.clone_from(from);
        let Some(news) = make(engine, &self.unseen, end, mv) else { return };
        if !self.reached.insert(FxBuildHasher.hash_one(&*end)) {
            return;
        }
        let (length, so_far) =
            before.map_or((0, 0), |it| (self.lines[it].length, self.lines[it].change));
        // Judged by its guessed cards, a deal would be made whenever the guess was lucky.
        let is_deal = news.is_some() && matches!(mv, Move::Click(_) | Move::Press(_));
        let change =
            if is_deal { so_far } else { self.gauge.distance(engine, end) - self.distance };
        let prospect = match () {
            () if news.is_some() => Prospect::News,
            () if end.is_over() && end.winners() != 0 => Prospect::Win,
            () if end.is_over() => Prospect::Loss,
            () if change < 0 => Prospect::Gain,
            () => Prospect::Idle(visits),
        };
        let (news, picks_card) = (news.map(|card| (card, is_deal)), from.chooses_cards(rules));
        let line =
            Line { before, mv, picks_card, visits, length: length + 1, change, prospect, news };
        let rank = |line: &Line| (line.prospect, line.cost());
        if self.best.is_none_or(|best| rank(&line) < rank(&self.lines[best])) {
            self.best = Some(self.lines.len());
        }
        let goes_on = news.is_none() && !end.is_over();
        let spaces = rules.table_piles().filter(|&pile| end.count(pile) == 0).count();
        self.open[spaces].extend(goes_on.then_some(Reverse((line.cost(), self.lines.len()))));
        self.ends.push(if goes_on { end.clone() } else { State::default() });
        self.lines.push(line);
    }

    /// A line's moves, and whether each answers with a card.
    pub fn moves_of(&self, line: usize) -> Vec<(Move, bool)> {
        let way = std::iter::successors(Some(line), |&line| self.lines[line].before);
        let mut moves =
            Vec::from_iter(way.map(|it| (self.lines[it].mv, self.lines[it].picks_card)));
        moves.reverse();
        moves
    }

    /// Lines that turn a card up, best first: for each such card the best, the shortest, and the best
    /// of some lengths between.
    pub fn candidates(&self, most: usize) -> Vec<usize> {
        let mut found = BinaryHeap::new();
        for (index, line) in self.lines.iter().enumerate().filter(|it| it.1.news.is_some()) {
            found.push(Reverse((line.cost(), index)));
        }
        // Each line that is shorter than all the better ones with its news.
        let mut fronts = Vec::<Vec<usize>>::new();
        while let Some(Reverse((_, index))) = found.pop() {
            let line = &self.lines[index];
            match fronts.iter_mut().find(|front| self.lines[front[0]].news == line.news) {
                Some(front) if line.length < self.lines[front[front.len() - 1]].length => {
                    front.push(index)
                }
                Some(_) => {}
                None => fronts.push(vec![index]),
            }
        }
        // A deal is seldom undone, and is still there to make later.
        let is_deal = |front: &Vec<usize>| self.lines[front[0]].news.is_some_and(|news| news.1);
        if !fronts.iter().all(is_deal) {
            fronts.retain(|front| !is_deal(front));
        }
        let mut chosen = Vec::new();
        for turn in 0..most {
            for front in fronts.iter().filter(|front| turn < front.len()) {
                chosen
                    .push(front[if turn % 2 == 0 { turn / 2 } else { front.len() - 1 - turn / 2 }]);
            }
        }
        chosen.truncate(most);
        chosen
    }
}
