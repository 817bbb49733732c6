//! Refutes a position in which the goal needs a card that can never move.
//!
//! It plays an easier game, in which a card is at once in every pile that it could ever reach,
//! and nothing is covered again. If even that cannot meet the goal, no real moves can.

use creme_engine::program::{Fold, Scope};
use creme_engine::rules::{Command, Gate, Known, Node, Op, Top, Writes};
use creme_engine::{CardId, PileId, Rules, State};

use super::frozen::{bound, rewrite_gate};
use super::goal::{self, Goal};
use super::heuristic::on;
use super::size::Fuel;
use super::upkeep::Upkeep;
use super::usage::{Need, Usage};
use super::{Cards, Faults, Frozen, MOST_BITBOARD_CARDS, Overview, members};

/// The work grows with the square of the piles.
const MOST_PILES: usize = 64;

/// An effect may send any card of its givers to any of its takers.
struct Stir {
    givers: Vec<PileId>,
    takers: Vec<PileId>,
}

/// What the easier game needs to know of the rules.
pub(crate) struct Stuck {
    goals: Vec<Goal>,
    stirs: Vec<Stir>,
    /// Each table pile's `place` rules, and whether they search a pile's cards.
    gates: Vec<(Gate, bool)>,
    gate_sizes: Vec<usize>,
    most_lifted: Vec<usize>,
}

/// All that may ever be so of one pile.
#[derive(Clone, Copy)]
struct Reach {
    /// The cards that it starts with and has not been shown able to lose.
    fixed: Cards,
    held: Cards,
    /// The cards that may be on top, or be lifted.
    open: Cards,
    may_be_face_down: bool,
    gives_runs: bool,
}

fn set(cards: &[CardId]) -> Cards {
    cards.iter().fold(0, |set, &card| set | 1 << card.index())
}

/// The piles of `piles.cards.any(…)`, and the slot that it binds.
fn search(node: &Node) -> Option<(Vec<PileId>, usize)> {
    let (&Op::Each(Fold::Any, slot), [list, _]) = (&node.op, &*node.args) else { return None };
    Some((goal::piles(list.args.first().filter(|_| list.op == Op::Cards)?)?, slot))
}

fn searches(gate: &Gate) -> bool {
    let mut found = false;
    for clause in gate.allow.iter().chain(&gate.forbid) {
        for node in [&clause.guard, &clause.condition] {
            node.walk(&mut |node| found |= search(node).is_some());
        }
    }
    found
}

fn may_win(command: &Command) -> bool {
    match command.writes() {
        Writes::Ending => !matches!(command, Command::Lose | Command::Goto(_)),
        Writes::Everything => true,
        Writes::Nothing | Writes::Piles(_) | Writes::CardsAndPile | Writes::Depths => false,
        Writes::Variable | Writes::Identities | Writes::Course | Writes::Dialogue => false,
    }
}

impl Stuck {
    pub fn new(rules: &Rules, overview: &Overview, frozen: &Frozen) -> Result<Self, String> {
        overview.is_read.clone()?;
        let (turn_rules, mut faults) = (&rules.turns[0], Faults::of_turns(rules));
        faults.unless(
            rules.deck.len() <= MOST_BITBOARD_CARDS && rules.piles.len() <= MOST_PILES,
            || format!("the game has more than {MOST_BITBOARD_CARDS} cards or {MOST_PILES} piles"),
        );
        faults.of_alternating_piles();
        faults.also(overview.size.allows_pairs(rules.deck.len()));
        faults.unless(!rules.tells_copies_apart, || {
            "a variable or an ability follows single cards".into()
        });
        for block in
            turn_rules.piles.iter().flat_map(|own| own.on_place.into_iter().chain(own.on_enter))
        {
            faults.in_block(block, "a rule acts on cards that come to a pile");
        }
        faults.in_play(|command| may_win(command).then_some("a rule can win the game"));
        let goals = goal::read(&frozen.node(&turn_rules.until)).unwrap_or_else(|| {
            faults.at(turn_rules.site, "the goal is not to fill or to clear piles");
            Vec::new()
        });
        faults.result()?;

        let whens =
            turn_rules.whens.iter().filter(|when| Upkeep::of(rules, when) != Some(Upkeep::Flip));
        let effects = (whens.map(|when| when.effect))
            .chain(turn_rules.buttons.iter().map(|button| button.effect))
            .chain(turn_rules.piles.iter().filter_map(|own| own.action))
            .chain([turn_rules.on_start, turn_rules.on_passed].into_iter().flatten());
        let stir = |effect| {
            let mut usage = Usage::new(rules);
            usage.effect(Some(effect));
            let gives = |&pile: &PileId| usage.piles[pile.index()] == Need::All;
            Stir {
                givers: usage.mentioned().filter(gives).collect(),
                takers: usage.mentioned().collect(),
            }
        };
        let gates =
            turn_rules.piles.iter().map(|own| (frozen.gate(&own.place), searches(&own.place)));
        let lifted = |pile: PileId| {
            turn_rules.piles[pile.index()].most_lifted(rules, pile).min(frozen.depth(pile))
        };
        Ok(Self {
            goals,
            stirs: effects.map(stir).collect(),
            gates: gates.collect(),
            gate_sizes: turn_rules.piles.iter().map(|own| own.place.size()).collect(),
            most_lifted: rules.table_piles().map(lifted).collect(),
        })
    }

    /// Whether no moves from a position can meet the goal. `false` proves nothing.
    pub fn refutes(&self, rules: &Rules, state: &State) -> bool {
        let piles = rules.pile_ids();
        let mut reach: Vec<Reach> = piles.map(|pile| self.at_start(rules, state, pile)).collect();
        let progress = |reach: &[Reach]| -> u32 {
            reach.iter().map(|pile| pile.open.count_ones() + pile.fixed.count_zeros()).sum()
        };
        let fuel = Fuel::full();
        while state.is_quiet() && !self.goals.iter().all(|goal| may_be_met(goal, &reach)) {
            let before = progress(&reach);
            self.stir(&mut reach);
            for from in rules.table_piles() {
                self.play_from(rules, state, from, &mut reach, &fuel);
            }
            if !fuel.burn(rules.piles.len() * (rules.piles.len() + self.stirs.len())) {
                return false;
            } else if progress(&reach) == before {
                return true;
            }
        }
        false
    }

    fn at_start(&self, rules: &Rules, state: &State, pile: PileId) -> Reach {
        let (cards, index) = (state.cards(pile), pile.index());
        let is_stirred = self.stirs.iter().any(|stir| stir.takers.contains(&pile));
        let is_closed =
            |gate: &(Gate, _)| Known { pile, ..Known::default() }.stopped(rules, &gate.0);
        let shows_one_at_most = !is_stirred
            && state.face_up(pile).len() <= 1
            && self.gates.get(index).is_some_and(is_closed);
        let gives_runs = !shows_one_at_most && self.most_lifted.get(index) > Some(&1);
        let is_open = gives_runs || rules.pile(pile).loose;
        Reach {
            fixed: set(cards),
            held: set(cards),
            open: set(if is_open { cards } else { &cards[cards.len().saturating_sub(1)..] }),
            may_be_face_down: is_stirred || state.face_down(pile) > 0,
            gives_runs,
        }
    }

    fn stir(&self, reach: &mut [Reach]) {
        for stir in &self.stirs {
            let mut given = 0;
            for &pile in &stir.givers {
                given |= reach[pile.index()].held;
                reach[pile.index()].fixed = 0;
            }
            stir.takers.iter().for_each(|&pile| reach[pile.index()].receive(given));
        }
    }

    fn play_from(
        &self,
        rules: &Rules,
        state: &State,
        from: PileId,
        reach: &mut [Reach],
        fuel: &Fuel,
    ) {
        let index = from.index();
        for &to in
            rules.turns[0].targets(rules, from).iter().filter(|_| self.most_lifted[index] > 0)
        {
            let (source, target) = (reach[index], reach[to.index()]);
            let untried = members(source.open & (source.fixed | !target.open));
            let lands = |&card: &usize| {
                self.may_land(rules, reach, CardId::new(card), (to, source.gives_runs), fuel)
            };
            let moved = untried.filter(lands).fold(0, |set, card| set | 1 << card);
            reach[to.index()].receive(moved);
            let source = &mut reach[index];
            source.fixed &= !moved;
            let highest_fixed =
                state.cards(from).iter().rfind(|&&card| source.fixed >> card.index() & 1 != 0);
            source.open |=
                source.held & !source.fixed | highest_fixed.map_or(0, |card| 1 << card.index());
        }
    }

    /// Whether a card may land on a pile as the lowest moved, or else as one that rides on another.
    fn may_land(
        &self,
        rules: &Rules,
        reach: &[Reach],
        card: CardId,
        (pile, may_ride): (PileId, bool),
        fuel: &Fuel,
    ) -> bool {
        let (target, own) = (reach[pile.index()], &rules.turns[0].piles[pile.index()]);
        let (gate, searches) = &self.gates[pile.index()];
        let (size, held) = (self.gate_sizes[pile.index()], rules.deck.len());
        if !fuel.burn(target.open.count_ones() as usize + if *searches { size * held } else { 1 }) {
            return true;
        }
        let searched = searches.then(|| without_vain_searches(gate, reach, card));
        let gate = searched.as_ref().unwrap_or(gate);
        let cards = members(target.open).map(|top| Top::Up(CardId::new(top)));
        let mut tops = (cards.clone())
            .chain((target.fixed == 0).then_some(Top::Empty))
            .chain(target.may_be_face_down.then_some(Top::Down));
        let leads = |top| {
            own.might_accept(rules, pile, top).has(rules.deck.face_id(card))
                && (!fuel.burn(size) || !on(pile, top, card).stopped(rules, gate))
        };
        // A `forbid` reads the pile as it was before the move, so its top is not known.
        let is_led = gate.allow.iter().any(|clause| clause.scope == Scope::Lead);
        let rides = |beneath| {
            let known = on(pile, beneath, card);
            fuel.burn(size);
            (is_led || known.allowed(rules, gate, false) != Some(false))
                && Known { top: None, ..known }.forbidden(rules, gate, false) != Some(true)
        };
        tops.any(leads) || may_ride && cards.clone().any(rides)
    }
}

/// The rules, with `false` for each search that no card which may be there would end.
fn without_vain_searches(gate: &Gate, reach: &[Reach], card: CardId) -> Gate {
    let known = Known { card: Some(card), ..Known::default() };
    rewrite_gate(gate, &|node| {
        let (piles, slot) = search(node)?;
        let held = piles.iter().fold(0, |set, &pile| set | reach[pile.index()].held);
        let fails = |member| known.truth(&bound(&node.args[1], slot, member as i32)) == Some(false);
        members(held).all(fails).then(|| Node::number(false))
    })
}

impl Reach {
    fn receive(&mut self, cards: Cards) {
        self.held |= cards;
        self.open |= cards;
    }
}

fn may_be_met(goal: &Goal, reach: &[Reach]) -> bool {
    let of = |pile: &PileId| reach[pile.index()];
    match goal {
        Goal::Cleared(piles) => piles.iter().all(|pile| of(pile).fixed == 0),
        Goal::Bare(piles) => {
            piles.iter().map(of).all(|pile| pile.fixed == 0 || pile.may_be_face_down)
        }
        Goal::Holding(piles, count) => {
            let counted_twice =
                (1..piles.len()).any(|index| piles[..index].contains(&piles[index]));
            let held = piles.iter().fold(0, |set, pile| set | of(pile).held);
            counted_twice || held.count_ones() as usize >= *count
        }
        Goal::Filled(piles, count) => {
            piles.iter().all(|pile| of(pile).held.count_ones() as usize >= *count)
        }
        Goal::Topped(piles, tops) => piles.iter().all(|pile| of(pile).held & set(tops) != 0),
    }
}
