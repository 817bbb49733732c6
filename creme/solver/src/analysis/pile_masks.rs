//! One pile's `take` and `place` rules as masks of cards, where they depend on nothing but two cards.

use creme_engine::program::{Scope, Site};
use creme_engine::rules::{CARD, Clause, Gate, Known, MOVED, SOURCE, Top, list_bit, value_bit};
use creme_engine::{CardId, PileId, Rules};

use super::swap::Swap;
use super::usage::{Need, Usage};
use super::{Cards, Frozen};

/// What a pile gives and accepts. Rows are by the card beneath.
#[derive(Clone, PartialEq, Eq)]
pub(crate) struct PileMasks {
    pub on_empty: Cards,
    pub on_top: Vec<Cards>,
    /// Whether any card may land on a face-down one.
    pub accepts_on_hidden: bool,
    /// The most cards that it gives at once.
    pub most_lifted: usize,
    /// The cards that lift together with the one beneath.
    pub lifts_with: Vec<Cards>,
    /// The cards that land together with the one beneath.
    pub lands_with: Vec<Cards>,
}

/// A pile's rules, with the frozen values folded in.
pub(super) struct MaskReader<'r> {
    rules: &'r Rules,
    pile: PileId,
    take: Gate,
    place: Gate,
    /// The `forbid` rules that cap a run by the number of empty piles.
    pub caps: Vec<Clause>,
    depth: usize,
}

/// Whether a card gets through a gate, if that follows from what is known of its two kinds of rule.
pub(crate) fn passes(allowed: Option<bool>, forbidden: Option<bool>) -> Option<bool> {
    match (allowed, forbidden) {
        (Some(false), _) | (_, Some(true)) => Some(false),
        (allowed, forbidden) => allowed.and(forbidden).map(|_| true),
    }
}

/// The slots that a clause reads.
pub(crate) fn uses(clause: &Clause) -> u64 {
    clause.guard.uses | clause.from.uses | clause.condition.uses
}

fn clauses(gate: &Gate) -> impl Iterator<Item = &Clause> {
    gate.allow.iter().chain(&gate.forbid)
}

impl<'r> MaskReader<'r> {
    pub fn new(rules: &'r Rules, frozen: &Frozen, pile: PileId) -> Self {
        let own = &rules.turns[0].piles[pile.index()];
        let mut place = frozen.gate(&own.place);
        let is_cap = |clause: &mut Clause| {
            let mut usage = Usage::new(rules);
            usage.clause(pile, clause);
            let reads_emptiness = usage.piles.iter().max() == Some(&Need::Emptiness);
            reads_emptiness
                && clause.scope == Scope::Each
                && clause.tests.is_empty()
                && uses(clause) == list_bit(MOVED)
        };
        // A cap on what leaves is one on what lands, if every column has it and it names none.
        let mut take = frozen.gate(&own.take);
        let names_no_column = |cap: &Clause| {
            let group =
                rules.table_piles().filter(|&it| rules.pile(it).group == rules.pile(pile).group);
            group.clone().count() > 1
                && group.into_iter().all(|it| Swap::new(rules, (pile, it)).clause(cap, cap))
        };
        let mut caps = Vec::from_iter(place.forbid.extract_if(.., is_cap));
        caps.extend(take.forbid.extract_if(.., |clause| is_cap(clause) && names_no_column(clause)));
        let depth = frozen.depth(pile).min(if rules.pile(pile).loose { 1 } else { usize::MAX });
        Self { rules, pile, take, place, caps, depth }
    }

    /// Whether another pile is sure to have the same masks.
    pub fn is_like(&self, other: &Self) -> bool {
        let swap = Swap::new(self.rules, (self.pile, other.pile));
        self.depth == other.depth
            && swap.gate(&self.take, &other.take)
            && swap.gate(&self.place, &other.place)
    }

    /// The rules that may be why it has no masks: those that read another pile, a variable, more of
    /// their own than its top, or more of a move than one card.
    pub fn suspects(&self) -> Vec<Site> {
        let reads_more = |clause: &&Clause| {
            let mut usage = Usage::new(self.rules);
            usage.clause(self.pile, clause);
            let own = usage.reads[self.pile.index()] & !(Need::Emptiness.bit() | Need::Top.bit());
            let is_plain_limit =
                Known { count: Some(1), ..self.known() }.holds(self.rules, clause, true).is_some();
            own != 0
                || usage.mentioned().any(|pile| pile != self.pile)
                || !usage.variables.is_empty()
                || uses(clause) & (list_bit(MOVED) | value_bit(SOURCE)) != 0 && !is_plain_limit
        };
        clauses(&self.take)
            .chain(clauses(&self.place))
            .filter(reads_more)
            .map(|it| it.site)
            .collect()
    }

    fn passes(&self, known: Known, gate: &Gate, lowest: bool) -> Option<bool> {
        passes(known.allowed(self.rules, gate, lowest), known.forbidden(self.rules, gate, lowest))
    }

    /// The cards for which `holds` says so, unless it cannot say for one.
    fn row(&self, holds: impl Fn(Option<CardId>) -> Option<bool>) -> Option<Cards> {
        match holds(None) {
            Some(false) => Some(0),
            _ => self.rules.deck.cards().try_fold(0, |set, card| {
                Some(set | Cards::from(holds(Some(card))?) << card.index())
            }),
        }
    }

    fn rows(&self, holds: impl Fn(Top, Option<CardId>) -> Option<bool>) -> Option<Vec<Cards>> {
        self.rules.deck.cards().map(|under| self.row(|card| holds(Top::Up(under), card))).collect()
    }

    fn known(&self) -> Known {
        Known { pile: self.pile, ..Known::default() }
    }

    pub fn masks(&self) -> Option<PileMasks> {
        let accepts = |top, card| {
            let known =
                Known { top: Some(top), beneath: Some(top), card, count: Some(1), ..self.known() };
            self.passes(known, &self.place, true)
        };
        let (most_lifted, lifts_with) = self.lifts()?;
        let (on_empty, on_top) = (self.row(|card| accepts(Top::Empty, card))?, self.rows(accepts)?);
        let hidden = Known { top: Some(Top::Down), beneath: Some(Top::Down), ..self.known() };
        let accepts_on_hidden = !hidden.stopped(self.rules, &self.place);
        Some(PileMasks {
            accepts_on_hidden,
            on_empty,
            on_top,
            most_lifted,
            lifts_with,
            lands_with: self.landings()?,
        })
    }

    fn no_links(&self) -> Vec<Cards> {
        vec![0; self.rules.deck.len()]
    }

    /// Any card may be the lowest lifted, up to some count.
    fn lifts(&self) -> Option<(usize, Vec<Cards>)> {
        let counts = 1..=self.depth.min(self.rules.deck.len());
        let lifting = |count| Known { source: Some(self.pile), count: Some(count), ..self.known() };
        let open: Vec<bool> = counts
            .map(|count| self.passes(lifting(count), &self.take, true))
            .collect::<Option<_>>()?;
        let most = open.iter().take_while(|&&open| open).count();
        if open[most..].contains(&true) {
            return None;
        } else if most <= 1 {
            return Some((most, self.no_links()));
        }
        let by_card_and_count = |clause: &Clause| {
            uses(clause) & list_bit(MOVED) != 0
                && (uses(clause) & value_bit(CARD) != 0
                    || !clause.tests.is_empty()
                    || clause.scope != Scope::Each)
        };
        let by_count = |clause: &Clause| uses(clause) & list_bit(MOVED) != 0;
        if self.take.forbid.iter().any(by_card_and_count)
            || self.take.allow.iter().any(|c| by_count(c) || c.scope == Scope::Lead)
        {
            return None;
        }
        Some((
            most,
            self.rows(|under, card| {
                self.passes(Known { beneath: Some(under), card, ..lifting(2) }, &self.take, false)
            })?,
        ))
    }

    fn landings(&self) -> Option<Vec<Cards>> {
        let cards = self.rules.deck.len();
        if (2..=cards).all(|count| {
            Known { count: Some(count), ..self.known() }.stopped(self.rules, &self.place)
        }) {
            return Some(self.no_links());
        }
        // A `forbid` reads the position before the move, so one that ignores the card has been
        // asked already, for the lowest.
        let ignores_rest = |clause: &Clause| {
            clause.scope == Scope::Lead
                || clause.scope == Scope::Each
                    && clause.tests.is_empty()
                    && uses(clause) & value_bit(CARD) == 0
        };
        let leads = self.place.allow.iter().filter(|clause| clause.scope == Scope::Lead).count();
        if clauses(&self.place)
            .any(|clause| uses(clause) & (list_bit(MOVED) | value_bit(SOURCE)) != 0)
            || !self.place.forbid.iter().all(ignores_rest)
            || self.place.allow.iter().any(|clause| clause.scope == Scope::Run)
        {
            None
        } else if leads == 0 {
            self.rows(|top, card| {
                Known { top: Some(top), beneath: Some(top), card, ..self.known() }.allowed(
                    self.rules,
                    &self.place,
                    false,
                )
            })
        } else {
            (leads == self.place.allow.len()).then(|| vec![(1 << cards) - 1; cards])
        }
    }
}
