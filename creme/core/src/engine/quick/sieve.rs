//! Asks a pile's `take` or `place` rules about up to 64 cards at once, each moving alone.
//! What does not depend on the card is evaluated once.

use std::sync::Arc;

use super::Operand;
use crate::CardId;
use crate::engine::eval::{At, Memory};
use crate::members;
use crate::program::{Comparison, Scope};
use crate::rules::{
    CARD, Clause, Gate, MOVED, Node, Op, Relation, Table, Test, compare, list_bit, value_bit,
};

/// A gate's rules, compiled.
pub(crate) struct Sieve(Vec<Mesh>);

/// A condition on a card.
enum Mesh {
    /// One that is the same for all cards.
    Once(Operand),
    Face(Arc<Table>),
    /// Something on the face, against a value that is the same for all cards.
    Compare(Comparison, Arc<Table>, Operand),
    Follows(Relation),
    Each(Operand),
    /// Not all of these hold.
    Not(Vec<Mesh>),
    /// All of one of these hold.
    Either(Vec<Vec<Mesh>>),
}

/// The cards being sifted, and for each by its index, the face-up cards that it is compared with.
struct Batch<'a> {
    at: &'a At<'a>,
    cards: &'a [CardId],
    under: &'a dyn Fn(usize) -> &'a [CardId],
}

impl Sieve {
    pub fn new(gate: &Gate) -> Self {
        let forbids = gate.forbid.iter().filter(|clause| clause.scope != Scope::Run);
        let allowed = gate.ruled.map(|_| Mesh::Either(gate.allow.iter().map(clause).collect()));
        Self(forbids.map(|forbid| Mesh::Not(clause(forbid))).chain(allowed).collect())
    }

    /// Those of the `live` cards, a bit for each, that the gate lets through.
    #[inline]
    pub fn sift<'a>(
        &self,
        memory: &mut Memory,
        at: &'a At<'a>,
        cards: &'a [CardId],
        mut live: u64,
        under: &'a dyn Fn(usize) -> &'a [CardId],
    ) -> u64 {
        let batch = Batch { at, cards, under };
        for mesh in &self.0 {
            live = match mesh {
                // Most `forbid` rules fail at their first condition, which takes no call to find.
                Mesh::Not(all) => match all.split_first() {
                    Some((Mesh::Once(first), _)) if first.get(memory, at) <= 0 => live,
                    Some((Mesh::Once(_), rest)) => live & !batch.sift(memory, rest, live),
                    _ => live & !batch.sift(memory, all, live),
                },
                _ => batch.sift(memory, std::slice::from_ref(mesh), live),
            };
        }
        live
    }
}

fn clause(clause: &Clause) -> Vec<Mesh> {
    let test = |test: &Test| match test {
        Test::Is(table, _) => vec![Mesh::Face(table.clone())],
        Test::Follows(relation) => vec![Mesh::Follows(relation.clone())],
    };
    let mut all = match &*clause.tests {
        _ if clause.scope == Scope::Run => Vec::new(),
        [] => Vec::new(),
        [only] => test(only),
        tests => vec![Mesh::Either(tests.iter().map(test).collect())],
    };
    all.extend([&clause.guard, &clause.from, &clause.condition].into_iter().flat_map(meshes));
    // A fault that this order alone meets is harmless: after any fault the judge is asked.
    all.sort_by_key(|mesh| !matches!(mesh, Mesh::Once(_)));
    all
}

fn meshes(node: &Node) -> Vec<Mesh> {
    let is_card = |node: &Node| node.op == Op::Local(CARD);
    let is_fixed = |node: &Node| node.uses & (value_bit(CARD) | list_bit(MOVED)) == 0;
    vec![match (&node.op, &*node.args) {
        _ if node.is(true) => return Vec::new(),
        (Op::And, parts) => return parts.iter().flat_map(meshes).collect(),
        _ if is_fixed(node) => Mesh::Once(Operand::of(node)),
        (Op::Or, parts) => Mesh::Either(parts.iter().map(meshes).collect()),
        (Op::Not, [inner]) => Mesh::Not(meshes(inner)),
        (Op::Lookup(table), [card]) if is_card(card) => Mesh::Face(table.clone()),
        (&Op::Compare(op), [Node { op: Op::Lookup(table), args, .. }, other])
            if is_card(&args[0]) && is_fixed(other) =>
        {
            Mesh::Compare(op, table.clone(), Operand::of(other))
        }
        _ => Mesh::Each(Operand::of(node)),
    }]
}

impl Batch<'_> {
    fn sift(&self, memory: &mut Memory, all: &[Mesh], mut live: u64) -> u64 {
        let Self { at, cards, under } = *self;
        for mesh in all {
            live = match mesh {
                _ if live == 0 => return 0,
                Mesh::Once(condition) if condition.get(memory, at) > 0 => live,
                Mesh::Once(_) => return 0,
                Mesh::Face(table) => live & self.faces(table, |value| value > 0),
                Mesh::Compare(op, table, other) => {
                    let other = other.get(memory, at);
                    live & match op {
                        Comparison::Equal => {
                            self.faces(table, |own| compare(Comparison::Equal, own, other))
                        }
                        Comparison::Unequal => {
                            self.faces(table, |own| compare(Comparison::Unequal, own, other))
                        }
                        _ => self.faces(table, |own| compare(*op, own, other)),
                    }
                }
                Mesh::Follows(relation) => {
                    keep(live, |index| at.rules.deck.follows(relation, cards[index], under(index)))
                }
                Mesh::Each(condition) => keep(live, |index| {
                    memory.values[CARD] = cards[index].into();
                    memory.lists[MOVED].clear();
                    memory.lists[MOVED].push(cards[index].into());
                    condition.get(memory, at) > 0
                }),
                Mesh::Not(all) => live & !self.sift(memory, all, live),
                Mesh::Either(options) => {
                    options.iter().fold(0, |met, all| met | self.sift(memory, all, live & !met))
                }
            };
        }
        live
    }

    #[inline]
    fn faces(&self, table: &Table, wanted: impl Fn(i32) -> bool) -> u64 {
        self.cards
            .iter()
            .rev()
            .fold(0, |set, &card| set << 1 | u64::from(wanted(table.get(card.into()))))
    }
}

#[inline]
fn keep(set: u64, mut wanted: impl FnMut(usize) -> bool) -> u64 {
    members(set).fold(0, |kept, index| kept | u64::from(wanted(index)) << index)
}
