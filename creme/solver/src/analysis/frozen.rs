//! The values that the set-up fixes for a whole game, such as a base rank, folded into rules.

use std::collections::BTreeMap;

use creme_engine::engine::evaluate_constant;
use creme_engine::program::{Kind, Reads, Type};
use creme_engine::rules::{Clause, Gate, Node, Op};
use creme_engine::{Ids, NONE, PileId, Rules, State};

use super::Overview;

const MOST_STEPS_TO_NAME: usize = 200;

/// The variables that play never changes, and the depths if it never changes those.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Frozen {
    values: BTreeMap<usize, i32>,
    depths: Vec<u16>,
}

/// A copy of a node, with each part that `replace` gives another for replaced.
pub(super) fn rewrite(node: &Node, replace: &impl Fn(&Node) -> Option<Node>) -> Node {
    let copy = || {
        Node::new(
            node.op.clone(),
            node.args.iter().map(|arg| rewrite(arg, replace)).collect::<Vec<_>>(),
        )
        .of_kind(node.kind)
    };
    replace(node).unwrap_or_else(copy)
}

/// The same for each condition of a gate.
pub(super) fn rewrite_gate(gate: &Gate, replace: &impl Fn(&Node) -> Option<Node>) -> Gate {
    let clause = |clause: &Clause| Clause {
        guard: rewrite(&clause.guard, replace),
        from: rewrite(&clause.from, replace),
        condition: rewrite(&clause.condition, replace),
        ..clause.clone()
    };
    let clauses = |clauses: &[Clause]| clauses.iter().map(clause).collect();
    Gate { ruled: gate.ruled, allow: clauses(&gate.allow), forbid: clauses(&gate.forbid) }
}

/// A pile is written as one, or a swap of piles would pass it over.
fn constant(value: i32, kind: Option<Kind>) -> Node {
    let is_pile = kind == Some(Kind::Pile) && value != NONE;
    Node::leaf(if is_pile { Op::Pile(PileId::of(value)) } else { Op::Const(value) }).of_kind(kind)
}

/// The body of a closure, with a constant for what it binds.
pub(super) fn bound(body: &Node, slot: usize, value: i32) -> Node {
    rewrite(body, &|node| (node.op == Op::Local(slot)).then(|| constant(value, node.kind)))
}

/// A node in which each pile that is worked out from constants is named.
pub(super) fn with_piles_named(rules: &Rules, node: &Node) -> Node {
    rewrite(node, &|node| {
        let is_fixed = node.uses == 0 && !node.has(|op| op.reads != Reads::Nothing);
        if !is_fixed || node.ty() != Type::One(Kind::Pile) || node.args.is_empty() {
            return None;
        }
        let value = evaluate_constant(rules, node, rules.frame, MOST_STEPS_TO_NAME).0?;
        Some(constant(value.first().copied().unwrap_or(NONE), node.kind))
    })
}

impl Frozen {
    pub fn of(rules: &Rules, overview: &Overview, state: &State) -> Self {
        let single = rules.variables.iter().filter(|variable| variable.slots.len() == 1);
        let slots = single
            .map(|variable| variable.slots.start)
            .filter(|slot| !overview.changing.contains(slot));
        let piles = if overview.depths_change { Ids::default() } else { rules.table_piles() };
        Self {
            values: slots.map(|slot| (slot, state.variable(slot))).collect(),
            depths: piles.map(|pile| state.depth(pile)).collect(),
        }
    }

    /// The most cards that `setDepth` lets a pile give at once.
    pub fn depth(&self, pile: PileId) -> usize {
        self.depths.get(pile.index()).map_or(usize::MAX, |&depth| depth.into())
    }

    fn value(&self, node: &Node) -> Option<Node> {
        let Op::Var(slot) = node.op else { return None };
        let &value = self.values.get(&slot).filter(|_| node.args.is_empty())?;
        Some(constant(value, node.kind))
    }

    pub fn node(&self, node: &Node) -> Node {
        rewrite(node, &|node| self.value(node))
    }

    pub fn gate(&self, gate: &Gate) -> Gate {
        rewrite_gate(gate, &|node| self.value(node))
    }
}
