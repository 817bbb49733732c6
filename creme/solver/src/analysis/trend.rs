//! Which way a condition can go when a card is taken out of play, so that piles may be empty that
//! were not, and a run that moves may be shorter.

use creme_engine::PileId;
use creme_engine::program::{Arithmetic, Comparison, Fold, ListOp, PileFact};
use creme_engine::rules::{MOVED, Node, Op, list_bit};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Trend {
    Flat,
    Rises,
    Falls,
    Unknown,
}

impl Trend {
    fn reversed(self) -> Self {
        match self {
            Self::Rises => Self::Falls,
            Self::Falls => Self::Rises,
            Self::Flat | Self::Unknown => self,
        }
    }

    fn and(self, other: Self) -> Self {
        match (self, other) {
            (Self::Flat, only) | (only, Self::Flat) => only,
            _ if self == other => self,
            _ => Self::Unknown,
        }
    }

    /// Of a rule of the pile `own`, whose top card is the same either way if it is a `target`.
    pub fn of(node: &Node, own: PileId, is_target: bool) -> Self {
        let of = |node| Self::of(node, own, is_target);
        let all = || node.args.iter().map(of).fold(Self::Flat, Self::and);
        let is_own = || node.args[0].op == Op::Pile(own);
        let are_flat = || node.args.iter().all(|arg| of(arg) == Self::Flat);
        match node.op {
            Op::OfPile(PileFact::IsEmpty | PileFact::IsTotallyEmpty) if is_own() => Self::Flat,
            Op::OfPile(PileFact::Top) if is_target && is_own() => Self::Flat,
            Op::Shows(_) if is_target && is_own() && node.args[2].constant() == Some(1) => {
                Self::Flat
            }
            Op::OfPile(PileFact::IsEmpty | PileFact::IsTotallyEmpty) if are_flat() => Self::Rises,
            Op::OfPile(PileFact::IsCovered) if are_flat() => Self::Falls,
            Op::OfList(ListOp::Length) => match (&node.args[0].op, &*node.args[0].args) {
                (Op::LocalList(MOVED), _) => Self::Falls,
                (Op::Each(Fold::Where, _), [list, condition]) if of(list) == Self::Flat => {
                    of(condition)
                }
                _ if are_flat() => Self::Flat,
                _ => Self::Unknown,
            },
            Op::Each(Fold::Any | Fold::All, _) if of(&node.args[0]) == Self::Flat => {
                of(&node.args[1])
            }
            Op::And | Op::Or => all(),
            Op::Not => all().reversed(),
            Op::Arithmetic(Arithmetic::Add | Arithmetic::Min | Arithmetic::Max) => all(),
            Op::Arithmetic(Arithmetic::Multiply) if node.args.iter().all(is_natural) => all(),
            Op::Arithmetic(Arithmetic::Power)
                if node.args[0].constant() > Some(0) && is_natural(&node.args[1]) =>
            {
                all()
            }
            Op::Arithmetic(Arithmetic::Subtract)
            | Op::Compare(Comparison::Greater | Comparison::AtLeast) => {
                of(&node.args[0]).and(of(&node.args[1]).reversed())
            }
            Op::Compare(Comparison::Less | Comparison::AtMost) => {
                of(&node.args[1]).and(of(&node.args[0]).reversed())
            }
            _ if node.op.signature().reads.is_of_cards() || !are_flat() => Self::Unknown,
            _ if node.args.is_empty() && node.uses & list_bit(MOVED) != 0 => Self::Unknown,
            _ => Self::Flat,
        }
    }
}

/// Whether a number is never below 0.
fn is_natural(node: &Node) -> bool {
    match node.op {
        Op::Const(value) => value >= 0,
        Op::OfList(ListOp::Length) => true,
        Op::Arithmetic(Arithmetic::Add | Arithmetic::Multiply | Arithmetic::Power) => {
            node.args.iter().all(is_natural)
        }
        _ => false,
    }
}
