//! Which piles and variables some rules can read or change.

use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;

use creme_engine::program::{CardFact, Fold, Gives, Kind, ListOp, Order, PileFact, Reads};
use creme_engine::rules::{
    Block, Clause, Command, Domain, Gate, LookupTable, Node, Op, PileRules, Relation, Test,
};
use creme_engine::{NONE, PileId, Rules};

/// How much of a pile matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Need {
    Nothing,
    /// Only whether it is empty.
    Emptiness,
    /// How many cards it has, face up and face down.
    Count,
    /// That, and its top card.
    Top,
    /// That, and which cards it has, but not their order.
    Members,
    All,
}

impl Need {
    pub fn bit(self) -> u8 {
        1 << self as u8
    }
}

/// The bit in [`Usage::reads`] for a pile's bottom card.
pub(crate) const BOTTOM: u8 = 1 << 7;

/// Piles that an expression may give; `None` if it may give any.
type Possible = Option<Vec<PileId>>;

/// The ways in which rules tell one card from another.
#[derive(Default)]
pub(crate) struct Questions {
    pub tables: Vec<Arc<LookupTable>>,
    /// The label systems of relations.
    pub systems: BTreeSet<usize>,
    /// Whether something that cannot be inspected may ask anything.
    pub are_unknown: bool,
}

impl Questions {
    fn table(&mut self, table: &Arc<LookupTable>) {
        if table.domain == Domain::Cards && !self.tables.iter().any(|t| Arc::ptr_eq(t, table)) {
            self.tables.push(table.clone());
        }
    }

    /// Whether nothing is asked.
    pub fn are_none(&self) -> bool {
        self.tables.is_empty() && self.systems.is_empty() && !self.are_unknown
    }

    fn relation(&mut self, relation: &Relation) {
        self.systems.extend(relation.0.iter().map(|link| link.0));
    }
}

/// Whether the order of a node's operand matters, given whether that of its own value does.
pub(super) fn order_matters_in(node: &Node, operand: usize, in_node: bool) -> bool {
    let is_list = operand == 0 || node.op == Op::Join;
    match node.op.signature().order {
        Order::Ignored => !is_list,
        Order::PassedOn => in_node || !is_list,
        Order::Matters => true,
    }
}

/// Whether a member of lists tells cards, or piles, apart only by where they stand in the list and
/// by which are the same. The symmetries rest on that.
pub(super) fn treats_members_alike(member: ListOp) -> bool {
    match member {
        ListOp::Length | ListOp::First | ListOp::Last | ListOp::FirstFew | ListOp::LastFew => true,
        ListOp::At | ListOp::Reversed | ListOp::Distinct | ListOp::Has | ListOp::Without => true,
    }
}

/// The same of a closure over a list, besides what the closure itself asks.
pub(super) fn folds_members_alike(fold: Fold) -> bool {
    match fold {
        Fold::Where | Fold::Any | Fold::All | Fold::Sum => true,
        Fold::Most | Fold::Least | Fold::Map | Fold::Sorted => true,
        Fold::Partition => false,
    }
}

/// How much of its piles an operation that reads piles needs.
fn need_of(node: &Node, order_matters: bool) -> Need {
    let is_of = |fact| node.op == Op::OfPile(fact);
    let shows_top = matches!(node.op, Op::Shows(_)) && node.args[2].constant() == Some(1);
    match () {
        () if is_of(PileFact::IsEmpty) || is_of(PileFact::IsTotallyEmpty) => Need::Emptiness,
        () if is_of(PileFact::Count) || node.op == Op::CardCount => Need::Count,
        () if is_of(PileFact::Top) || shows_top => Need::Top,
        () if node.op == Op::Cards && !order_matters => Need::Members,
        () => Need::All,
    }
}

/// The piles of `pile.bottom` or `piles.cards.first`.
fn bottoms_read(node: &Node) -> Option<&Node> {
    match (&node.op, &*node.args) {
        (Op::OfPile(PileFact::Bottom), [pile]) => Some(pile),
        (Op::OfList(ListOp::First), [cards]) if cards.op == Op::Cards => cards.args.first(),
        _ => None,
    }
}

/// What has been seen in the rules so far.
pub(crate) struct Usage<'r> {
    rules: &'r Rules,
    pub piles: Vec<Need>,
    /// For each pile, a bit for each [`Need`] that is read. Sending cards there reads none.
    pub reads: Vec<u8>,
    pub shuffles: bool,
    /// The first slots of the variables that are read or set.
    pub variables: BTreeSet<usize>,
    /// What is asked of cards.
    pub questions: Questions,
    /// For each pile, the label systems in which a card is compared with its top, unless the top
    /// is read in some other way too.
    pub top_systems: Vec<Option<BTreeSet<usize>>>,
    /// What closures and `def`s have bound. A `let` can be set again, so it may be any pile.
    bound: HashMap<usize, Possible>,
    /// An effect may move a top card that it has read, and uncover the next.
    in_effect: bool,
}

impl<'r> Usage<'r> {
    pub fn new(rules: &'r Rules) -> Self {
        Self {
            rules,
            piles: vec![Need::Nothing; rules.piles.len()],
            reads: vec![0; rules.piles.len()],
            shuffles: false,
            variables: BTreeSet::new(),
            questions: Questions::default(),
            top_systems: vec![Some(BTreeSet::new()); rules.piles.len()],
            bound: HashMap::new(),
            in_effect: false,
        }
    }

    /// The piles that matter at all.
    pub fn mentioned(&self) -> impl Iterator<Item = PileId> {
        PileId::enumerate(&self.piles)
            .filter(|(_, need)| **need > Need::Nothing)
            .map(|(pile, _)| pile)
    }

    pub fn need(&mut self, pile: PileId, need: Need) {
        let need = if self.in_effect && need == Need::Top { Need::All } else { need };
        self.piles[pile.index()] = self.piles[pile.index()].max(need);
        self.reads[pile.index()] |= need.bit();
    }

    fn each(&self, piles: &Node) -> Vec<PileId> {
        self.possible(piles).unwrap_or_else(|| self.rules.pile_ids().collect())
    }

    fn fill_each(&mut self, piles: &Node) {
        for pile in self.each(piles) {
            self.piles[pile.index()] = self.piles[pile.index()].max(Need::Count);
            // A card that lands face down there changes how the others lie.
            if self.rules.pile(pile).alternates {
                self.need(pile, Need::All);
            }
        }
    }

    pub fn need_each(&mut self, piles: &Node, need: Need) {
        for pile in self.each(piles) {
            self.need(pile, need);
            if need == Need::Top {
                self.top_systems[pile.index()] = None;
            }
        }
    }

    pub fn everything(&mut self) {
        self.piles.fill(Need::All);
        self.reads.fill(Need::All.bit());
        self.questions.are_unknown = true;
        if self.variables.len() < self.rules.variables.len() {
            self.variables.extend(self.rules.variables.iter().map(|variable| variable.slots.start));
        }
    }

    fn possible(&self, node: &Node) -> Possible {
        let union = |nodes: &[Node]| {
            let parts: Option<Vec<_>> = nodes.iter().map(|node| self.possible(node)).collect();
            Some(BTreeSet::from_iter(parts?.concat()).into_iter().collect())
        };
        let listed = |values: &[i32]| {
            let piles = values.iter().filter(|&&pile| pile != NONE);
            piles.map(|&pile| PileId::of(pile)).collect()
        };
        if node.kind.is_some_and(|kind| kind != Kind::Pile) {
            return None;
        } else if let Some(pile) = node.constant() {
            return Some(listed(&[pile]));
        } else if let Some(piles) = node.items() {
            return Some(listed(piles));
        } else if let Op::Local(slot) = node.op {
            return self.bound.get(&slot).cloned().flatten();
        } else if let Op::Lookup(table) = &node.op {
            let values = [&table.values[..], &[table.missing]].concat();
            return (table.gives == Kind::Pile).then(|| listed(&values));
        }
        match node.op.signature().gives {
            Gives::Member | Gives::Members => self.possible(&node.args[0]),
            Gives::Gathered => union(&node.args),
            Gives::Branch => union(&node.args[1..]),
            Gives::One(_) | Gives::Many(_) | Gives::Results | Gives::Declared => None,
        }
    }

    pub fn node(&mut self, node: &Node) {
        self.ordered(node, true);
    }

    fn ordered(&mut self, node: &Node, order_matters: bool) {
        if let Some(piles) = bottoms_read(node).filter(|_| !self.in_effect) {
            for pile in self.each(piles) {
                self.piles[pile.index()] = Need::All;
                self.reads[pile.index()] |= BOTTOM;
            }
            return self.node(piles);
        } else if let (Op::OfCard(CardFact::Beneath), [top]) = (&node.op, &*node.args)
            && top.op == Op::OfPile(PileFact::Top)
        {
            self.need_each(&top.args[0], Need::All);
            return self.node(top);
        }
        self.reads(node, order_matters);
        let args = &node.args;
        let mut binds = None;
        match &node.op {
            Op::Lookup(table) | Op::Shows(table) => self.questions.table(table),
            Op::Run(relation) => self.questions.relation(relation),
            Op::Var(slot) => _ = self.variables.insert(*slot),
            Op::Let(slot) => binds = Some(*slot).filter(|_| !args[0].is_list),
            Op::Each(fold, slot) if folds_members_alike(*fold) => binds = Some(*slot),
            Op::OfList(member) if treats_members_alike(*member) => {}
            Op::Each(..) | Op::OfList(_) | Op::OfCard(_) | Op::Rust(..) => self.everything(),
            Op::Subsets(_) | Op::SetCards | Op::CompareLists(_) => self.everything(),
            // These ask nothing of a card but whether it is another.
            Op::Const(_) | Op::Pile(_) | Op::Items(_) | Op::Piles(_) | Op::SeatPiles(..) => {}
            Op::Local(_) | Op::LocalList(_) | Op::Me | Op::Turn | Op::Stack | Op::OfEntry(_) => {}
            Op::Arithmetic(_) | Op::Adjust(_) | Op::Abs | Op::Compare(_) | Op::IsNone => {}
            Op::Not | Op::And | Op::Or | Op::If | Op::List | Op::Join | Op::Range => {}
            Op::OfPile(_) | Op::Cards | Op::CardCount => {}
        }
        for (operand, arg) in args.iter().enumerate() {
            let slot = binds.filter(|_| operand == 1);
            let outer = slot.and_then(|slot| self.bound.insert(slot, self.possible(&args[0])));
            self.ordered(arg, order_matters_in(node, operand, order_matters));
            if let Some(slot) = slot {
                self.bound.insert(slot, outer.flatten());
            }
        }
    }

    /// Notes the piles that an operation itself reads.
    fn reads(&mut self, node: &Node, order_matters: bool) {
        let rules = self.rules;
        match node.op.signature().reads {
            Reads::Nothing | Reads::Variable | Reads::Course => {}
            Reads::Piles => self.need_each(&node.args[0], need_of(node, order_matters)),
            Reads::CoveringPiles => {
                let piles = self.possible(&node.args[0]);
                for pile in piles.unwrap_or_else(|| rules.table_piles().collect()) {
                    for &cover in &rules.pile(pile).covered_by {
                        self.need(cover, Need::Emptiness);
                        // Which pile is empty matters, as it does not to a cap on runs.
                        self.piles[cover.index()] = self.piles[cover.index()].max(Need::Count);
                    }
                }
            }
            Reads::Whereabouts | Reads::Everything => self.everything(),
        }
    }

    pub fn block(&mut self, block: &Block) {
        self.in_effect = true;
        for instruction in block {
            let args = &instruction.args;
            args.iter().for_each(|arg| self.node(arg));
            self.shuffles |= instruction.command == Command::Shuffle;
            match &instruction.command {
                Command::Move | Command::Deal(..) => {
                    self.need_each(&args[0], Need::All);
                    self.fill_each(&args[1]);
                }
                // Naming the cards has read their piles, unless they arrived in this very move.
                Command::Send(_) => self.fill_each(&args[1]),
                Command::Shuffle | Command::Reverse(..) | Command::Flip | Command::SetDepth => {
                    self.need_each(&args[0], Need::All);
                }
                Command::Set(slot) => _ = self.variables.insert(*slot),
                Command::Rust(..)
                | Command::Push(_)
                | Command::Counter
                | Command::Unseal(_)
                | Command::Renew(_)
                | Command::Reveal => self.everything(),
                Command::Rule(_) | Command::Jump(_) | Command::Unless(_) | Command::Let(_) => {}
                Command::Next { .. } | Command::Choose(_) | Command::Say(_) | Command::SetMe => {}
                Command::Win | Command::Lose | Command::Goto(_) => {}
                Command::Confide(_) | Command::Summary(_) => {}
            }
        }
        self.in_effect = false;
    }

    pub fn effect(&mut self, block: Option<usize>) {
        let rules = self.rules;
        block.into_iter().for_each(|block| self.block(&rules.blocks[block]));
    }

    /// A clause of the rules of `pile`.
    pub fn clause(&mut self, pile: PileId, clause: &Clause) {
        [&clause.guard, &clause.from, &clause.condition]
            .into_iter()
            .for_each(|node| self.node(node));
        for test in &clause.tests {
            match test {
                Test::Is(table, _) => self.questions.table(table),
                Test::Follows(relation) => {
                    self.questions.relation(relation);
                    self.need(pile, if relation.reach() > 1 { Need::All } else { Need::Top });
                    if let Some(systems) = &mut self.top_systems[pile.index()] {
                        systems.extend(relation.0.iter().map(|link| link.0));
                    }
                }
            }
        }
    }

    pub fn gate(&mut self, pile: PileId, gate: &Gate) {
        gate.allow.iter().chain(&gate.forbid).for_each(|clause| self.clause(pile, clause));
    }

    /// What a click on a pile asks and does.
    pub fn click(&mut self, pile: PileId, own: &PileRules) {
        self.bars_to_click(pile, own);
        self.effect(own.action);
    }

    /// What may forbid a click on a pile.
    pub fn bars_to_click(&mut self, pile: PileId, own: &PileRules) {
        if let Some(visible) =
            self.rules.pile(pile).visible.as_ref().filter(|_| own.action.is_some())
        {
            self.node(visible);
        }
        for clause in &own.forbid_action {
            self.clause(pile, clause);
            // `forbid action` sees the top card as `card`, and tests it with those beneath.
            let uses = clause.guard.uses | clause.condition.uses;
            if !clause.tests.is_empty() || uses != 0 {
                self.need(pile, Need::All);
            }
        }
    }

    /// Every rule of play.
    pub fn game(&mut self) {
        self.rules.turns.iter().for_each(|turn_rules| self.node(&turn_rules.until));
        self.moves(|_| false);
    }

    /// The same but for the goal, and for the piles' own rules that `skip` picks.
    pub fn moves(&mut self, skip: impl Fn(PileId) -> bool) {
        let rules = self.rules;
        if !rules.abilities.is_empty() {
            self.everything();
        }
        rules
            .piles
            .iter()
            .filter_map(|pile| pile.visible.as_ref())
            .for_each(|node| self.node(node));
        for turn_rules in &rules.turns {
            [turn_rules.on_start, turn_rules.on_passed]
                .into_iter()
                .for_each(|block| self.effect(block));
            let whens = turn_rules.whens.iter().map(|when| (&when.condition, when.effect));
            for (condition, effect) in whens
                .chain(turn_rules.buttons.iter().map(|button| (&button.condition, button.effect)))
            {
                self.node(condition);
                self.effect(Some(effect));
            }
            for (pile, own) in PileId::enumerate(&turn_rules.piles).filter(|(pile, _)| !skip(*pile))
            {
                self.gate(pile, &own.take);
                self.gate(pile, &own.place);
                self.click(pile, own);
                [own.on_place, own.on_enter].into_iter().for_each(|block| self.effect(block));
                if own.most_lifted(rules, pile) > 0 {
                    self.need(pile, Need::All);
                }
            }
        }
    }
}
