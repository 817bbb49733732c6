//! What a game's piles are for, as a sample deal and the rules show it.

use std::collections::HashMap;
use std::sync::Arc;

use creme_core::program::Fan;
use creme_core::{CardId, CompiledRules, Engine, Move, PileId, Rules, State};

/// How many cards and piles may be laid out in all, to ask which cards land where.
const MOST_WORK: usize = 30_000_000;
/// Of a large group, or of many groups, only so many are asked about.
const MOST_ASKED: usize = 8;
const DEALS_ASKED: u64 = 6;

/// What a card may land on, in some pile.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Beneath {
    Nothing,
    /// Cards of this one's face.
    One(CardId),
    Several,
}

/// The parts that piles play in a patience. A game may have none of any.
pub struct Roles {
    /// The group that is dealt the most cards.
    pub columns: Vec<PileId>,
    /// Piles that hold any one card.
    pub cells: Vec<PileId>,
    /// Squared piles that are built up from one card, each card on just one other.
    pub foundations: Vec<PileId>,
    /// A first position, unless the set-up fails.
    pub(super) sample: Option<State>,
    engine: Engine,
    /// A pile of each group, from which a card is offered.
    sources: Vec<PileId>,
    beneath: HashMap<(PileId, usize), Beneath>,
    work: usize,
}

/// The piles on the table by group. Those with no name make one.
pub(super) fn groups(rules: &Rules) -> Vec<Vec<PileId>> {
    let mut groups: Vec<Vec<_>> =
        rules.groups.iter().map(|it| it.piles.clone().collect()).collect();
    groups.push(rules.table_piles().filter(|&pile| rules.pile(pile).group.is_none()).collect());
    groups.retain(|piles| !piles.is_empty());
    groups
}

impl Roles {
    /// Those of a game.
    pub fn new(rules: &Arc<CompiledRules>) -> Self {
        let (mut engine, groups) = (Engine::new(rules.clone()), groups(rules));
        let mut roles = Self {
            columns: Vec::new(),
            cells: Vec::new(),
            foundations: Vec::new(),
            sample: engine.deal(1, &mut ()).ok(),
            engine,
            sources: groups.iter().map(|piles| piles[piles.len() - 1]).take(MOST_ASKED).collect(),
            beneath: HashMap::new(),
            work: 0,
        };
        let dealt = |piles: &[PileId]| piles.iter().map(|&pile| roles.dealt(pile)).sum::<usize>();
        let columns =
            groups.iter().rev().max_by_key(|it| (it.len() > 1 && dealt(it) > 0, dealt(it)));
        roles.columns = columns.cloned().unwrap_or_default();
        let cards = [2, 3].map(|part| CardId::new(rules.deck.len() / part));
        for piles in &groups {
            if *piles == roles.columns || piles.iter().any(|&pile| roles.dealt(pile) > 1) {
                continue;
            }
            let asked = piles.iter().take(MOST_ASKED).flat_map(|&pile| cards.map(|it| (pile, it)));
            let mut found = asked.map(|(pile, card)| roles.beneath(pile, card));
            match found.find(|beneath| *beneath != Beneath::Nothing) {
                Some(Beneath::One(_))
                    if rules.pile(piles[0]).fan != Fan::Down && roles.starts_with_one(piles[0]) =>
                {
                    roles.foundations.extend(piles);
                }
                None if cards.iter().all(|&card| roles.lands(piles[0], None, card)) => {
                    roles.cells.extend(piles);
                }
                _ => {}
            }
        }
        roles
    }

    /// Whether a pile's first card is dealt or played alone, and not laid there with others by a rule.
    fn starts_with_one(&mut self, pile: PileId) -> bool {
        let rules = self.rules().clone();
        self.dealt(pile) == 1 || rules.deck.cards().any(|card| self.lands(pile, None, card))
    }

    /// Whether each of a few deals lays a card of this face alone on a pile of this one's group.
    pub(super) fn always_begins_with(&mut self, pile: PileId, card: CardId) -> bool {
        let rules = self.rules().clone();
        let kin = rules.table_piles().filter(|&it| rules.pile(it).group == rules.pile(pile).group);
        let is_like = |other: &CardId| rules.deck.face_id(*other) == rules.deck.face_id(card);
        let begins = |state: &State| {
            kin.clone().any(|it| matches!(state.cards(it), [only] if is_like(only)))
        };
        self.sample.as_ref().is_some_and(begins)
            && (2..=DEALS_ASKED)
                .all(|deal| self.engine.deal(deal, &mut ()).is_ok_and(|it| begins(&it)))
    }

    pub(super) fn rules(&self) -> &Arc<CompiledRules> {
        self.engine.rules()
    }

    /// How many cards the sample deal gives a pile.
    pub(super) fn dealt(&self, pile: PileId) -> usize {
        self.sample.as_ref().map_or(0, |sample| sample.count(pile))
    }

    /// How many of them are face down.
    pub(super) fn dealt_down(&self, pile: PileId) -> usize {
        self.sample.as_ref().map_or(0, |sample| sample.face_down(pile))
    }

    pub(super) fn beneath(&mut self, pile: PileId, card: CardId) -> Beneath {
        let rules = self.rules().clone();
        let face = rules.deck.face_id(card);
        if let Some(&known) = self.beneath.get(&(pile, face)) {
            return known;
        }
        let others = (0..rules.deck.faces().len()).filter(|&other| other != face);
        let others = others.map(|other| rules.deck.copies(other)[0]);
        let mut fitting = others.filter(|&under| self.lands(pile, Some(under), card));
        let found = match (fitting.next(), fitting.next()) {
            (None, _) => Beneath::Nothing,
            (Some(under), None) => Beneath::One(under),
            _ => Beneath::Several,
        };
        self.beneath.insert((pile, face), found);
        found
    }

    /// Whether a card may land on a pile that holds only `under`, on a table that is otherwise bare.
    pub(super) fn lands(&mut self, to: PileId, under: Option<CardId>, card: CardId) -> bool {
        let Some(mut state) = self.sample.clone() else { return false };
        let rules = self.engine.rules().clone();
        self.sources.iter().filter(|&&from| from != to).any(|&from| {
            self.work += rules.deck.len() + rules.piles.len();
            if self.work > MOST_WORK {
                return false;
            }
            state.lay_out(|pile, cards| {
                if pile == rules.deck_pile {
                    cards.extend(rules.deck.cards().filter(|&it| it != card && Some(it) != under));
                    return cards.len();
                }
                cards.extend(if pile == to { under } else { (pile == from).then_some(card) });
                0
            });
            let mv = match rules.pile(from).loose {
                true => Move::Pick { from, to, card },
                false => Move::Shift { from, to, count: 1 },
            };
            self.engine.allows(&state, mv, &mut ())
        })
    }
}
