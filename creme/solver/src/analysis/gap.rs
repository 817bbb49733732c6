//! How far a position is from meeting a goal, by the goal's own terms.

use creme_engine::program::{Comparison, Fold, ListOp, PileFact};
use creme_engine::rules::{Command, Node, Op};
use creme_engine::{Engine, NONE, PileId, Rules, State};

use super::frozen::{bound, with_piles_named};
use super::size::count_nodes;
use super::{Frozen, Need, Usage};

/// Closures are written out for each member of their lists until they have so many nodes in all.
pub(crate) const MOST_UNROLLED: usize = 20_000;
const OPERATIONS_PER_STEP: u64 = 400;
/// The length assumed of a list that is not constant.
const USUAL_LENGTH: usize = 3;

/// How far a comparison is from holding.
pub(crate) fn shortfall(op: Comparison, left: i32, right: i32) -> i32 {
    match (left, right) {
        _ if creme_engine::rules::compare(op, left, right) => 0,
        (NONE, _) | (_, NONE) => 1,
        _ => left.abs_diff(right).clamp(1, 500) as i32,
    }
}

/// How far a condition is from holding. It is 0 just where that holds.
#[derive(Clone)]
pub(crate) enum Gap {
    Sum(Vec<Gap>),
    Least(Vec<Gap>),
    /// How many of some conditions hold, compared with a number.
    Tally(Comparison, Vec<Gap>, i32),
    Between(Comparison, Node, Node),
    /// A pile's cards, and whether it counts as empty if it shows none.
    CardsIn(PileId, bool),
    Unless(Node),
}

impl Gap {
    /// The gap to a condition, of which closures may be written out to fill some `room`.
    pub fn of(rules: &Rules, node: &Node, room: &mut usize) -> Self {
        let args = &node.args;
        match node.op {
            Op::And => Self::Sum(args.iter().map(|arg| Self::of(rules, arg, room)).collect()),
            Op::Or => Self::Least(args.iter().map(|arg| Self::of(rules, arg, room)).collect()),
            Op::Each(Fold::All, _) if let Some(parts) = Self::for_each(rules, node, room) => {
                Self::Sum(parts)
            }
            Op::Each(Fold::Any, _) if let Some(parts) = Self::for_each(rules, node, room) => {
                Self::Least(parts)
            }
            Op::OfPile(fact @ (PileFact::IsEmpty | PileFact::IsTotallyEmpty))
                if let Some(pile) = args[0].constant().filter(|&pile| pile != NONE) =>
            {
                Self::CardsIn(PileId::of(pile), fact == PileFact::IsEmpty)
            }
            Op::Compare(op)
                if let (Op::OfList(ListOp::Length), Some(wanted)) =
                    (&args[0].op, args[1].constant())
                    && let list @ Node { op: Op::Each(Fold::Where, _), .. } = &args[0].args[0]
                    && let Some(parts) = Self::for_each(rules, list, room) =>
            {
                Self::Tally(op, parts, wanted)
            }
            Op::Compare(op)
                if op != Comparison::Unequal && args.iter().any(|arg| arg.constant().is_some()) =>
            {
                Self::Between(op, args[0].clone(), args[1].clone())
            }
            _ => Self::Unless(node.clone()),
        }
    }

    /// The gaps to a closure's condition for each member of its list, if that is constant.
    fn for_each(rules: &Rules, node: &Node, room: &mut usize) -> Option<Vec<Self>> {
        let (&Op::Each(_, slot), [list, body]) = (&node.op, &*node.args) else { return None };
        let items = list.items().filter(|it| it.len() <= 128 && depth_of_closures(node) <= 2)?;
        *room = room.checked_sub(items.len() * count_nodes(body))?;
        let part =
            |&item| Self::of(rules, &with_piles_named(rules, &bound(body, slot, item)), room);
        Some(items.iter().map(part).collect())
    }

    /// Notes what measuring it reads.
    pub fn read(&self, usage: &mut Usage) {
        match self {
            Self::Sum(parts) | Self::Least(parts) | Self::Tally(_, parts, _) => {
                parts.iter().for_each(|part| part.read(usage));
            }
            Self::Between(_, left, right) => {
                [left, right].into_iter().for_each(|it| usage.node(it))
            }
            Self::CardsIn(pile, _) => {
                [Need::Emptiness, Need::Count].into_iter().for_each(|need| usage.need(*pile, need));
            }
            Self::Unless(node) => usage.node(node),
        }
    }

    /// About how many steps of a search it takes to measure.
    pub fn steps(&self) -> u64 {
        self.operations() / OPERATIONS_PER_STEP
    }

    fn operations(&self) -> u64 {
        match self {
            Self::Sum(parts) | Self::Least(parts) | Self::Tally(_, parts, _) => {
                parts.iter().map(Self::operations).sum()
            }
            Self::Between(_, left, right) => operations(left) + operations(right),
            Self::CardsIn(..) => 1,
            Self::Unless(node) => operations(node),
        }
    }

    /// The parts that it comes to once the engine's steps have reached a `limit` count as met.
    pub fn measure(&self, engine: &mut Engine, state: &State, limit: u64) -> i32 {
        match self {
            Self::Sum(parts) => parts.iter().map(|part| part.measure(engine, state, limit)).sum(),
            Self::Least(parts) => {
                parts.iter().map(|part| part.measure(engine, state, limit)).min().unwrap_or(1)
            }
            Self::Tally(op, parts, wanted) => {
                let met = parts.iter().filter(|part| part.measure(engine, state, limit) == 0);
                shortfall(*op, met.count() as i32, *wanted)
            }
            Self::CardsIn(pile, true) if state.face_up(*pile).is_empty() => 0,
            Self::CardsIn(pile, _) => state.count(*pile) as i32,
            _ if engine.steps() > limit => 0,
            Self::Unless(node) => (engine.value(state, node) <= 0).into(),
            Self::Between(op, left, right) => {
                shortfall(*op, engine.value(state, left), engine.value(state, right))
            }
        }
    }
}

/// An estimate of the work of evaluating a node.
fn operations(node: &Node) -> u64 {
    let work = match (&node.op, &*node.args) {
        (Op::Each(..), [list, body]) => {
            operations(list)
                + list.items().map_or(USUAL_LENGTH, <[_]>::len) as u64 * operations(body)
        }
        (_, args) => args.iter().map(operations).sum(),
    };
    (1 + work).min(creme_engine::limits::STEPS as u64)
}

fn depth_of_closures(node: &Node) -> usize {
    usize::from(matches!(node.op, Op::Each(..)))
        + node.args.iter().map(depth_of_closures).max().unwrap_or(0)
}

/// The conditions on the way to a `win` in a turn.
pub(super) fn ways_to_win(rules: &Rules, frozen: &Frozen, turn: usize, room: &mut usize) -> Gap {
    let turn_rules = &rules.turns[turn];
    let mut ways: Vec<Gap> = Vec::new();
    ways.extend(
        (turn_rules.until.constant().is_none())
            .then(|| Gap::of(rules, &frozen.node(&turn_rules.until), room)),
    );
    for when in &turn_rules.whens {
        let block = &rules.blocks[when.effect];
        let Some(win) = block.iter().position(|instruction| instruction.command == Command::Win)
        else {
            continue;
        };
        let guards = block[..win].iter().filter(|i| {
            matches!(i.command, Command::Unless(end) if end > win) && i.args[0].uses == 0
        });
        let conditions = guards.map(|instruction| &instruction.args[0]).chain([&when.condition]);
        ways.push(Gap::Sum(
            conditions.map(|condition| Gap::of(rules, &frozen.node(condition), room)).collect(),
        ));
    }
    Gap::Least(ways)
}
