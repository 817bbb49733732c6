//! The two `when` rules that most patiences have, and that the shortcuts know.

use creme_engine::program::PileFact;
use creme_engine::rules::{Command, Node, Op, When};
use creme_engine::{PileId, Rules};

/// What a pile does when it shows no card.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Upkeep {
    /// `when isEmpty { flip; }`
    Flip,
    /// `when isEmpty { pile.top ~ self; }`
    FillFrom(PileId),
}

impl Upkeep {
    pub fn of(rules: &Rules, when: &When) -> Option<Self> {
        let own = Node::leaf(Op::Pile(when.pile?));
        let is = |fact| when.condition == Node::new(Op::OfPile(fact), [own.clone()]);
        let [only] = &rules.blocks[when.effect][..] else { return None };
        match (&only.command, &only.args[..]) {
            (Command::Flip, [piles])
                if is(PileFact::IsEmpty) && piles.items()? == [own.constant()?] =>
            {
                Some(Self::Flip)
            }
            (Command::Send(true), [cards, to])
                if (is(PileFact::IsEmpty) || is(PileFact::IsTotallyEmpty)) && *to == own =>
            {
                match (&cards.op, &*cards.args) {
                    (Op::List, [top]) if top.op == Op::OfPile(PileFact::Top) => {
                        Some(Self::FillFrom(PileId::try_of(top.args[0].constant()?)?))
                    }
                    _ => None,
                }
            }
            _ => None,
        }
    }
}
