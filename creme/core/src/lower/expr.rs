//! Lowers expressions, patterns, relations and messages.

use super::fold::{list, value};
use super::{Binding, Lowerer, piles};
use crate::program::{self, Area, CardFact, Expr, Fold, Local, Pattern, PileFact, Site};
use crate::rules::{
    CARD, Domain, Link, MOVED, Node, Op, Piece, Pile, Relation, SOURCE, Table, Text,
};
use crate::{Finding, NONE, PileId, Severity};

/// An argument of a `def` with no more nodes than this is copied to where it is used.
const LARGEST_INLINED: usize = 8;

fn or_none(value: Option<impl TryInto<i32>>) -> i32 {
    value.and_then(|value| value.try_into().ok()).unwrap_or(NONE)
}

impl Lowerer<'_, '_> {
    pub(super) fn expr(&mut self, expr: &Expr) -> Node {
        if !self.spend(1) {
            return Node::number(NONE);
        }
        let rules = self.rules;
        match *expr {
            Expr::Number(number) => Node::number(number),
            Expr::Truth(truth) => Node::number(truth),
            Expr::None => Node::number(NONE),
            Expr::Label(index) | Expr::Turn(index) => Node::number(index),
            Expr::Option(option) => Node::number(rules.choice[usize::from(option)]),
            Expr::Var(variable) => Node::leaf(Op::Var(self.first_slot(variable))),
            Expr::Local(local) => match self.bindings.get(&local) {
                Some(Binding::Value(slot)) => Node::leaf(Op::Local(*slot)),
                Some(Binding::List(slot)) => Node::leaf(Op::LocalList(*slot)),
                Some(Binding::Inline(node)) => node.clone(),
                // Only `Rules::constant` meets a name with no binding, and it is no constant.
                None => Node::leaf(Op::Local(usize::MAX)),
            },
            Expr::This => {
                self.this.map_or(Node::leaf(Op::Local(SOURCE)), |pile| Node::leaf(Op::Pile(pile)))
            }
            Expr::Card => Node::leaf(Op::Local(CARD)),
            Expr::Source => Node::leaf(Op::Local(SOURCE)),
            Expr::Moved => Node::leaf(Op::LocalList(MOVED)),
            Expr::Me => Node::leaf(Op::Me),
            Expr::CurrentTurn => Node::leaf(Op::Turn),
            Expr::Players => list(0..rules.players as i32, false),
            Expr::Deck => {
                self.mentions_deck = true;
                Node::leaf(Op::Pile(rules.deck_pile))
            }
            Expr::Stack => Node::leaf(Op::Stack),
            Expr::Labels(_) if rules.deck.is_empty() => list([], false),
            Expr::Labels(system) => {
                list(rules.deck.labels_in_use(system.into()).into_iter().map(i32::from), false)
            }
            Expr::Group(group) => {
                let piles = self.group_piles(group);
                self.spend(piles.len() / 16);
                list(piles.map(i32::from), true)
            }
            Expr::Cells([area]) => self.area(area),
            Expr::Slice(site, [piles], first, last) => self.slice(site, piles, first, last),
            Expr::Apply(op, args) => {
                let args = args.iter().map(|arg| self.expr(arg)).collect();
                self.apply(op, args)
            }
            Expr::Each(fold, local, [members, body]) => {
                let (members, mark) = (self.expr(members), self.mark());
                let slot = self.bind(local, false);
                let body = self.expr(body);
                self.unbind_to(mark);
                self.node(Op::Each(fold, slot), vec![members, body])
            }
            Expr::Let(local, [argument, body]) => self.parameter(local, argument, body),
            Expr::Named(_, [body]) => self.expr(body),
            Expr::Rust(hook) => Node::leaf(Op::Rust(hook, self.this)),
        }
    }

    pub(super) fn first_slot(&self, variable: u16) -> usize {
        self.rules.variables.get(usize::from(variable)).map_or(0, |variable| variable.slots.start)
    }

    fn group_piles(&self, group: u16) -> std::ops::Range<PileId> {
        self.rules.groups.get(usize::from(group)).map_or(0..0, |group| group.piles.clone())
    }

    fn parameter(&mut self, local: Local, argument: &Expr, body: &Expr) -> Node {
        let (argument, mark) = (self.expr(argument), self.mark());
        // An argument that binds a slot could overwrite one that is in use where it is copied to.
        let (mut size, mut binds) = (0, false);
        argument.walk(&mut |node| {
            size += 1;
            binds |= matches!(node.op, Op::Each(..) | Op::Let(_));
        });
        let node = if size <= LARGEST_INLINED && !binds {
            self.bind_as(local, Binding::Inline(argument));
            self.expr(body)
        } else {
            let slot = self.bind(local, argument.is_list);
            Node::new(Op::Let(slot), [argument, self.expr(body)])
        };
        self.unbind_to(mark);
        node
    }

    fn area(&mut self, area: &Area) -> Node {
        let (cells, piles) = (self.cells(area), &self.rules.piles);
        let find = |(player, (_, row, column))| {
            let there = |p: &Pile| {
                p.on_table && !p.shaped && p.player == player && p.coordinates == (column, row)
            };
            or_none(piles.iter().position(there))
        };
        let seats = piles::seats(area.seat, self.rules.players);
        let node = list(
            seats.flat_map(|player| cells.iter().map(move |&cell| (player, cell))).map(find),
            true,
        );
        self.spend(cells.len() * piles.len() / 256);
        node
    }

    fn slice(&mut self, site: Site, piles: &Expr, first: u32, last: u32) -> Node {
        let piles = self.expr(piles);
        if let Some(count) = piles.items().map(<[i32]>::len).filter(|&count| last as usize >= count)
        {
            let help = match count {
                0 => "this group has no piles".into(),
                _ => format!("they are numbered from 0 to {}", count - 1),
            };
            self.error(site, format!("there is no pile {last} among these {count}"), help);
        }
        let number = |n: u32| Node::number(n.min(i32::MAX as u32) as i32);
        let upto = self.node(Op::FirstFew, vec![piles, number(last.saturating_add(1))]);
        let length = self.node(Op::Length, vec![upto.clone()]);
        let rest =
            self.node(Op::Arithmetic(program::Arithmetic::Subtract), vec![length, number(first)]);
        self.node(Op::LastFew, vec![upto, rest])
    }

    fn apply(&mut self, op: program::Op, mut args: Vec<Node>) -> Node {
        use program::Op as Source;
        if let Some(table) = self.table_of(op) {
            return self.lookup(table, args.swap_remove(0));
        }
        let op = match op {
            Source::Arithmetic(op) => Op::Arithmetic(op),
            Source::Compare(op) => Op::Compare(op),
            Source::Not => Op::Not,
            Source::And => Op::And,
            Source::Or => Op::Or,
            Source::If => Op::If,
            Source::IsNone => Op::IsNone,
            Source::Abs => Op::Abs,
            Source::VarOf(variable) => Op::Var(self.first_slot(variable)),
            Source::OfCard(fact) => Op::OfCard(fact),
            Source::OfPile(fact) => Op::OfPile(fact),
            Source::OfEntry(fact) => Op::OfEntry(fact),
            Source::Cards => Op::Cards,
            Source::Contains(pattern) | Source::AtDepth(pattern) | Source::UpToDepth(pattern) => {
                let deepest = args.get(1).cloned().unwrap_or(Node::number(i32::MAX));
                let least = if matches!(op, Source::AtDepth(_)) {
                    deepest.clone()
                } else {
                    Node::number(1)
                };
                args = vec![args.swap_remove(0), least, deepest];
                let table = self.pattern(&pattern);
                Op::Shows(self.share(table))
            }
            Source::Run(relation) => Op::Run(self.relation(&relation)),
            Source::SeatPiles(group) => return self.seat_piles(group, args.swap_remove(0)),
            Source::Matching(pattern) => {
                let mark = self.mark();
                let slot = self.fresh_slot(false);
                self.unbind_to(mark);
                let table = self.pattern(&pattern);
                args.push(self.lookup(table, Node::leaf(Op::Local(slot))));
                Op::Each(Fold::Where, slot)
            }
            Source::First => {
                args.push(Node::number(0));
                Op::At
            }
            Source::List => Op::List,
            Source::Join => Op::Join,
            Source::Range => Op::Range,
            Source::Length => Op::Length,
            Source::Last => Op::Last,
            Source::FirstFew => Op::FirstFew,
            Source::LastFew => Op::LastFew,
            Source::At => Op::At,
            Source::Has => Op::Has,
            Source::Reversed => Op::Reversed,
            Source::Distinct => Op::Distinct,
            Source::LabelOf(_) | Source::Attribute(_) | Source::Matches(_) => {
                unreachable!("a table")
            }
            Source::Order | Source::Level | Source::SeatsOn(_) => unreachable!("a table"),
        };
        self.node(op, args)
    }

    /// The table for an operation on one operand that no move can change.
    fn table_of(&mut self, op: program::Op) -> Option<Table> {
        use program::Op as Source;
        let (deck, players) = (&self.rules.deck, self.rules.players as i32);
        let of_cards = |entry: &dyn Fn(u16) -> i32| self.tabulate(Domain::Cards, NONE, entry);
        Some(match op {
            Source::LabelOf(system) => {
                of_cards(&|card| or_none(deck.face(card).labels[usize::from(system)]))
            }
            Source::Attribute(attribute) => of_cards(&|card| {
                let name = self.program.attributes[usize::from(attribute)];
                deck.face(card).attributes.iter().find(|own| own.0 == name).map_or(0, |own| own.1)
            }),
            Source::OfCard(CardFact::Owner) => of_cards(&|card| or_none(deck.owner(card))),
            Source::Order => Table { values: deck.order.clone(), ..of_cards(&|_| 0) },
            Source::Matches(pattern) => self.pattern(&pattern),
            Source::Level => {
                self.tabulate(Domain::Labels, NONE, |label| or_none(deck.level(label)))
            }
            Source::SeatsOn(seats) => self.tabulate(Domain::Players, NONE, |player| {
                (i32::from(player) + seats).rem_euclid(players)
            }),
            Source::OfPile(fact) => self.pile_table(fact)?,
            _ => return None,
        })
    }

    fn pile_table(&mut self, fact: PileFact) -> Option<Table> {
        let rules = self.rules;
        let number = |of: &dyn Fn(&Pile) -> i32| {
            self.tabulate(Domain::Piles, NONE, |pile| of(rules.pile(pile)))
        };
        let (right, down) = match fact {
            PileFact::Index => return Some(number(&|pile| pile.index.into())),
            PileFact::X => return Some(number(&|pile| pile.coordinates.0.into())),
            PileFact::Y => return Some(number(&|pile| pile.coordinates.1.into())),
            PileFact::Player => return Some(number(&|pile| or_none(pile.player))),
            PileFact::Left => (-2, 0),
            PileFact::Right => (2, 0),
            PileFact::Above => (0, -2),
            PileFact::Below => (0, 2),
            _ => return None,
        };
        let place = |pile: &Pile, right, down| {
            (
                pile.on_table,
                pile.group,
                pile.player,
                i32::from(pile.x) + right,
                i32::from(pile.y) + down,
            )
        };
        let places: std::collections::HashMap<_, _> =
            rules.piles.iter().enumerate().map(|(id, pile)| (place(pile, 0, 0), id)).collect();
        let table = number(&|pile| or_none(places.get(&place(pile, right, down)).copied()));
        Some(Table { gives_piles: true, ..table })
    }

    fn seat_piles(&mut self, group: u16, player: Node) -> Node {
        let piles = self.group_piles(group);
        let each = (piles.len() / self.rules.players) as u16;
        if each == 1 {
            let table =
                self.tabulate(Domain::Players, NONE, |player| (piles.start + player).into());
            let pile = self.lookup(Table { gives_piles: true, ..table }, player);
            return self.node(Op::List, vec![pile]);
        }
        match player.constant() {
            Some(NONE) => list([], true),
            Some(player) => list(
                piles.skip(player as usize * usize::from(each)).take(each.into()).map(i32::from),
                true,
            ),
            None => Node::new(Op::SeatPiles(piles.start, each), [player]),
        }
    }

    pub(super) fn pattern(&mut self, pattern: &Pattern) -> Table {
        let deck = &self.rules.deck;
        let faces: Vec<bool> =
            deck.faces().iter().map(|face| deck.matches(pattern, face)).collect();
        if !deck.is_empty() && !faces.contains(&true) && self.checked.insert((pattern.site, 0)) {
            let names: Vec<_> =
                pattern.labels.iter().map(|label| deck.label_name(label.0)).collect();
            let message = format!("no card of the deck is {}", names.join(" and "));
            let help = "change the pattern, or the deck and its maps";
            self.findings
                .push(Finding::error(pattern.site, message, help).graded(Severity::ErrorIfAlways));
        }
        self.tabulate(Domain::Cards, 0, |card| faces[deck.face_id(card)].into())
    }

    pub(super) fn relation(&mut self, relation: &program::Relation) -> Relation {
        let step = |step: &program::Step| {
            let link = match step.link {
                program::Link::Offset(by, wrap) => Link::Offset(self.offset(step, &by, wrap), wrap),
                program::Link::SameLabel(count) => Link::SameLabel(count as usize),
                program::Link::SameLevel(count) => Link::SameLevel(count as usize),
                program::Link::Differs => Link::Differs,
            };
            (step.system.into(), link)
        };
        Relation(relation.steps.iter().map(step).collect())
    }

    fn offset(&mut self, step: &program::Step, by: &Expr, wrap: bool) -> i32 {
        let by = self.number(step.site, by, "an offset").unwrap_or(0);
        let (deck, system) = (&self.rules.deck, usize::from(step.system));
        if !deck.is_empty()
            && self.checked.insert((step.site, by))
            && !deck.has_offset(system, by, wrap)
        {
            let name = deck.system_name(system);
            let message = format!("no two cards are {} apart in system {name}", by.unsigned_abs());
            let levels =
                deck.labels_in_use(system).into_iter().filter_map(|label| deck.level(label));
            let help = match levels.clone().max().unwrap_or(0) - levels.min().unwrap_or(0) {
                0 => {
                    "all its labels are on one level: compare them with `same` or `differs`".into()
                }
                widest => format!("its highest and lowest levels are {widest} apart"),
            };
            self.findings
                .push(Finding::error(step.site, message, help).graded(Severity::ErrorIfAlways));
        }
        by
    }

    pub(super) fn text(&mut self, text: program::Text) -> Text {
        let piece = |piece: &program::Piece| match piece {
            program::Piece::Words(words) => Piece::Words((*words).into()),
            program::Piece::Value(expr, kind) => Piece::Value(self.expr(expr), *kind),
        };
        text.iter().map(piece).collect()
    }

    /// The lowered expression, or `true` if there is none.
    pub(super) fn condition(&mut self, expr: Option<&Expr>) -> Node {
        expr.map_or(value(1, false), |expr| self.expr(expr))
    }
}
