//! Whether rules stay the same when two piles change places.

use std::cell::Cell;

use creme_engine::program::{Kind, Reads, Site};
use creme_engine::rules::{
    Block, Clause, Command, Domain, Gate, LookupTable, Node, Op, PileRules, TurnRules, When,
};
use creme_engine::{NONE, PileId, Rules};

use super::size::Fuel;
use super::usage::{Usage, folds_members_alike, order_matters_in, treats_members_alike};

/// Two piles changing places. Each method says whether `x`, after the swap, is `y`, and says no
/// once it is out of fuel.
pub(crate) struct Swap<'r> {
    rules: &'r Rules,
    pub piles: (PileId, PileId),
    /// A pile whose click is taken to do nothing.
    pub spent: Option<PileId>,
    /// The rule last compared, which is the one that differs if any does.
    pub site: Cell<Option<Site>>,
    fuel: Fuel,
}

fn pairwise<T>(xs: &[T], ys: &[T], same: impl Fn(&T, &T) -> bool) -> bool {
    xs.len() == ys.len() && xs.iter().zip(ys).all(|(x, y)| same(x, y))
}

impl<'r> Swap<'r> {
    pub fn new(rules: &'r Rules, piles: (PileId, PileId)) -> Self {
        Self { rules, piles, spent: None, site: Cell::new(None), fuel: Fuel::full() }
    }

    pub fn has_fuel(&self) -> bool {
        self.fuel.burn(0)
    }

    fn of(&self, pile: i32) -> i32 {
        let (a, b) = (self.piles.0.value(), self.piles.1.value());
        if pile == a {
            b
        } else if pile == b {
            a
        } else {
            pile
        }
    }

    fn table(&self, x: &LookupTable, y: &LookupTable) -> bool {
        let row = |row: i32| if x.domain == Domain::Piles { self.of(row) } else { row };
        let value = |value: i32| if x.gives == Kind::Pile { self.of(value) } else { value };
        let mut rows = (0..x.values.len() as i32).chain([NONE]);
        (x.domain, x.gives) == (y.domain, y.gives)
            && self.fuel.burn(x.values.len())
            && rows.all(|at| value(x.get(at)) == y.get(row(at)))
    }

    pub fn node(&self, x: &Node, y: &Node) -> bool {
        self.ordered(x, y, true)
    }

    /// `order_matters` unless what reads this list only counts or searches it.
    fn ordered(&self, x: &Node, y: &Node, order_matters: bool) -> bool {
        let same_op = match &x.op {
            _ if !self.fuel.burn(1 + 16 * x.items().map_or(0, <[_]>::len)) => false,
            Op::Pile(pile) => y.op == Op::Pile(PileId::of(self.of(pile.value()))),
            Op::Piles(piles) => y.items().is_some_and(|others| {
                let (mut x, mut y): (Vec<_>, _) =
                    (piles.iter().map(|&pile| self.of(pile)).collect(), others.to_vec());
                if !order_matters {
                    x.sort_unstable();
                    y.sort_unstable();
                }
                x == y
            }),
            Op::Lookup(table) => matches!(&y.op, Op::Lookup(other) if self.table(table, other)),
            Op::Rust(..)
            | Op::SeatPiles(..)
            | Op::Subsets(_)
            | Op::SetCards
            | Op::CompareLists(_) => false,
            // A fact that no move changes, such as where a pile lies, is of that pile alone.
            Op::OfPile(fact) => fact.signature().reads != Reads::Nothing && x.op == y.op,
            Op::OfList(member) => treats_members_alike(*member) && x.op == y.op,
            Op::Each(fold, _) => folds_members_alike(*fold) && x.op == y.op,
            // These name no pile.
            Op::Const(_)
            | Op::Items(_)
            | Op::Var(_)
            | Op::Local(_)
            | Op::LocalList(_)
            | Op::Let(_)
            | Op::Me
            | Op::Turn
            | Op::Stack
            | Op::OfEntry(_)
            | Op::OfCard(_)
            | Op::Arithmetic(_)
            | Op::Adjust(_)
            | Op::Abs
            | Op::Compare(_)
            | Op::IsNone
            | Op::Not
            | Op::And
            | Op::Or
            | Op::If
            | Op::List
            | Op::Join
            | Op::Range
            | Op::Shows(_)
            | Op::Cards
            | Op::CardCount
            | Op::Run(_) => x.op == y.op,
        };
        let matters_in = |index| order_matters_in(x, index, order_matters);
        let mut args = x.args.iter().zip(&y.args).enumerate();
        same_op
            && x.args.len() == y.args.len()
            && args.all(|(index, (x, y))| self.ordered(x, y, matters_in(index)))
    }

    fn block(&self, x: &Block, y: &Block) -> bool {
        pairwise(x, y, |x, y| {
            let same_command = match &x.command {
                Command::Rule(_) => matches!(y.command, Command::Rule(_)),
                Command::Say(_) => matches!(y.command, Command::Say(_)),
                Command::Summary(_) => matches!(y.command, Command::Summary(_)),
                Command::Confide(_) | Command::Renew(_) => false,
                Command::Deal(slot, _) => {
                    matches!(y.command, Command::Deal(own, _) if own == *slot)
                }
                Command::Rust(..) | Command::Push(_) | Command::Unseal(_) | Command::Reveal => {
                    false
                }
                // These name no pile but by their operands.
                Command::Jump(_)
                | Command::Unless(_)
                | Command::Let(_)
                | Command::Next { .. }
                | Command::Move
                | Command::Send(_)
                | Command::Shuffle
                | Command::Reverse(..)
                | Command::Flip
                | Command::SetDepth
                | Command::Set(_)
                | Command::SetMe
                | Command::Win
                | Command::Lose
                | Command::Goto(_)
                | Command::Choose(_)
                | Command::Counter => x.command == y.command,
            };
            let order_matters = !matches!(x.command, Command::Flip | Command::Reverse(..));
            same_command && pairwise(&x.args, &y.args, |x, y| self.ordered(x, y, order_matters))
        })
    }

    fn effect(&self, x: Option<usize>, y: Option<usize>) -> bool {
        pairwise(x.as_slice(), y.as_slice(), |&x, &y| {
            self.block(&self.rules.blocks[x], &self.rules.blocks[y])
        })
    }

    pub fn clause(&self, x: &Clause, y: &Clause) -> bool {
        self.site.set(Some(x.site));
        (x.scope, &x.tests) == (y.scope, &y.tests)
            && self.node(&x.guard, &y.guard)
            && self.node(&x.from, &y.from)
            && self.node(&x.condition, &y.condition)
    }

    pub fn gate(&self, x: &Gate, y: &Gate) -> bool {
        x.ruled.is_some() == y.ruled.is_some()
            && pairwise(&x.allow, &y.allow, |x, y| self.clause(x, y))
            && pairwise(&x.forbid, &y.forbid, |x, y| self.clause(x, y))
    }

    fn pile_rules(&self, pile: PileId, x: &PileRules, y: &PileRules) -> bool {
        let click = || {
            self.site.set(x.action_notes.first().map(|note| note.1));
            self.effect(x.action, y.action)
                && pairwise(&x.forbid_action, &y.forbid_action, |x, y| self.clause(x, y))
        };
        self.gate(&x.take, &y.take)
            && self.gate(&x.place, &y.place)
            && (self.spent == Some(pile) || click())
            && self.effect(x.on_place, y.on_place)
            && self.effect(x.on_enter, y.on_enter)
    }

    fn when(&self, x: &When, y: &When) -> bool {
        self.site.set(Some(x.site));
        self.node(&x.condition, &y.condition) && self.effect(Some(x.effect), Some(y.effect))
    }

    /// Whether a `when` changes only its own pile, and reads no other.
    fn keeps_to_itself(&self, when: &When) -> bool {
        let block = &self.rules.blocks[when.effect];
        let mut usage = Usage::new(self.rules);
        usage.node(&when.condition);
        usage.block(block);
        let plain = |command: &Command| {
            matches!(
                command,
                Command::Flip | Command::Reverse(..) | Command::Move | Command::Send(_)
            ) || matches!(
                command,
                Command::Unless(_) | Command::Jump(_) | Command::Let(_) | Command::Say(_)
            )
        };
        !self.rules.tells_copies_apart
            && self.fuel.burn(4 * self.rules.piles.len())
            && block.iter().all(|instruction| plain(&instruction.command))
            && usage.mentioned().all(|pile| Some(pile) == when.pile)
    }

    /// A group's `when` rules run pile by pile, so a swap changes their order. That is harmless only
    /// if those of the two piles, and all that run between them, keep to their own piles.
    fn whens(&self, turn: &TurnRules) -> bool {
        let (whens, (a, b)) = (&turn.whens, self.piles);
        let of = |pile| Vec::from_iter((0..whens.len()).filter(|&at| whens[at].pile == Some(pile)));
        let mut others = whens.iter().filter(|when| when.pile != Some(a) && when.pile != Some(b));
        others.all(|when| self.when(when, when))
            && pairwise(&of(a), &of(b), |&x, &y| {
                whens[x].site == whens[y].site
                    && self.when(&whens[x], &whens[y])
                    && whens[x.min(y)..=x.max(y)].iter().all(|when| self.keeps_to_itself(when))
            })
    }

    fn keeps(&self, site: Site, node: &Node) -> bool {
        self.site.set(Some(site));
        self.node(node, node)
    }

    /// Whether the whole game, set-up aside, is unchanged.
    pub fn keeps_the_game(&self) -> bool {
        let (rules, (a, b)) = (self.rules, self.piles);
        let own = |turn_rules: &TurnRules, pile: PileId| {
            self.pile_rules(
                pile,
                &turn_rules.piles[pile.index()],
                &turn_rules.piles[self.of(pile.value()) as usize],
            )
        };
        let visible = |pile: PileId| {
            let (x, y) =
                (&rules.pile(pile).visible, &rules.pile(PileId::of(self.of(pile.value()))).visible);
            pairwise(x.as_slice(), y.as_slice(), |x, y| self.node(x, y))
        };
        let overlapped = |pile: &creme_engine::Pile| {
            pile.covered_by.contains(&a) || pile.covered_by.contains(&b)
        };
        self.site.set(None);
        let (first, second) = (rules.pile(a), rules.pile(b));
        (first.loose, first.alternates, first.group, first.player)
            == (second.loose, second.alternates, second.group, second.player)
            && rules.turns.iter().all(|turn_rules| own(turn_rules, a))
            && self.fuel.burn(rules.piles.len() * rules.turns.len())
            && first.covered_by.is_empty()
            && second.covered_by.is_empty()
            && !rules.piles.iter().any(overlapped)
            && rules.table_piles().all(visible)
            && rules.turns.iter().all(|turn_rules| {
                rules.table_piles().all(|pile| own(turn_rules, pile))
                    && self.keeps(turn_rules.site, &turn_rules.until)
                    && self.effect(turn_rules.on_start, turn_rules.on_start)
                    && self.effect(turn_rules.on_passed, turn_rules.on_passed)
                    && turn_rules.buttons.iter().all(|button| {
                        self.keeps(button.site, &button.condition)
                            && self.effect(Some(button.effect), Some(button.effect))
                    })
                    && self.whens(turn_rules)
            })
    }
}
