//! Statements at top level and in turns.

use creme_core::program::{Button, Effect, Expr, Item, Kind, Op, Text, Turn};

use super::expr::is_constant;
use super::types::{has_stand_in, no_values};
use super::{About, Checker, Scope};
use crate::source::Span;
use crate::syntax::{self as ast, Block, Branches, Name, Says, Statement};

/// Where a statement stands.
#[derive(Clone, Copy, Default)]
struct Place {
    in_turn: bool,
    in_if: bool,
}

impl<'a> Checker<'a, '_> {
    pub(super) fn program(&mut self, statements: Block<'a>) -> &'a [Item<'a>] {
        self.declare_kinds();
        let mut items = self.standard_systems(true);
        items.extend(self.items(statements, Place::default()));
        self.check_unused_defs();
        self.slice(&items)
    }

    fn items(&mut self, statements: Block<'a>, place: Place) -> &'a [Item<'a>] {
        let mut items = Vec::new();
        self.block_scope(|checker| {
            for statement in statements {
                let mut made = Vec::new();
                let outer = std::mem::take(&mut checker.cells);
                let told = checker.item_doc(statement);
                checker
                    .deeper(statement.span, 1, |checker| checker.item(statement, place, &mut made));
                if !told.is_empty() && !made.is_empty() {
                    made.insert(made.len() - 1, Item::Told(told));
                }
                items.extend(
                    std::mem::replace(&mut checker.cells, outer).into_iter().map(Item::Cells),
                );
                items.extend(made);
            }
        });
        self.slice(&items)
    }

    /// A statement's doc comment, unless its kind of statement makes its own use of that.
    fn item_doc(&mut self, statement: &Statement<'a>) -> Text<'a> {
        match statement.kind {
            Says::Game(_) | Says::Option(_) | Says::Def(_) | Says::Rules(..) | Says::Deck(_) => &[],
            _ => self.doc(Name { text: statement.doc, span: statement.span.start() }),
        }
    }

    fn item(&mut self, statement: &'a Statement<'a>, place: Place, into: &mut Vec<Item<'a>>) {
        // An `if` whose statements all had errors is empty.
        let effect = statement.throughout(|it| it.is_effect()) && !statement.throughout(|_| false);
        match statement.kind {
            _ if place.in_turn && effect => {
                self.error(statement.span, "an effect cannot stand by itself in a turn")
                    .help("put it in `on start { … }`, in `when condition { … }` or in a pile's `action(…)`");
            }
            Says::If(branches) => into.extend(self.item_if(statement, &branches, place)),
            _ if effect => into.extend(self.setup(statement)),
            _ => self
                .in_scope(Scope::default(), |checker| checker.declaration(statement, place, into)),
        }
    }

    fn setup(&mut self, statement: &'a Statement<'a>) -> Option<Item<'a>> {
        self.scope.cannot_wait = Some("the set-up");
        let effect = self.effect(statement)?;
        Some(Item::Setup(self.site(statement.span, About::Other), effect))
    }

    /// An `if` on options chooses between items. Any other can only be part of the set-up.
    fn item_if(
        &mut self,
        statement: &'a Statement<'a>,
        branches: &Branches<'a, Statement<'a>>,
        place: Place,
    ) -> &'a [Item<'a>] {
        let (only_effects, span) = (statement.throughout(|it| it.is_effect()), statement.span);
        let mut conditions = branches.arms.iter().rev().map(|arm| arm.0.span);
        let mut undecided = false;
        let body = |checker: &mut Self, body| checker.items(body, Place { in_if: true, ..place });
        let items = self.branches(branches, body, |checker, condition, then, otherwise| {
            let site = checker.site(conditions.next().unwrap_or(span), About::Other);
            if only_effects && !place.in_turn && !is_constant(&condition, &mut Vec::new()) {
                let effect =
                    Effect::If(condition, checker.as_effects(then), checker.as_effects(otherwise));
                return Item::Setup(site, effect);
            }
            undecided |= checker.faults > 0 && has_stand_in(&condition);
            Item::If(site, condition, then, otherwise)
        });
        if undecided && !statement.throughout(|kind| !kind.lays_out()) {
            (self.damage.deck, self.damage.table) = (true, true);
        }
        if undecided { &[] } else { items }
    }

    /// The set-up among `items`, for an `if` that is decided in play.
    fn as_effects(&mut self, items: &[Item<'a>]) -> &'a [Effect<'a>] {
        let mut effects = Vec::new();
        let mut told = None;
        for item in items {
            let count = effects.len();
            match *item {
                Item::Told(text) => told = Some(text),
                Item::Setup(_, effect) => effects.push(effect),
                Item::If(_, condition, then, otherwise) => {
                    effects.push(Effect::If(
                        condition,
                        self.as_effects(then),
                        self.as_effects(otherwise),
                    ));
                }
                Item::Cells(area) => self.cells.push(area),
                _ => {}
            }
            if let Some(effect) = effects.get_mut(count).filter(|it| !matches!(it, Effect::Let(..)))
                && let Some(told) = told.take()
            {
                *effect = Effect::Told(told, self.slice(&[*effect]));
            }
        }
        self.slice(&effects)
    }

    fn declaration(
        &mut self,
        statement: &'a Statement<'a>,
        place: Place,
        into: &mut Vec<Item<'a>>,
    ) {
        let (span, kind) = (statement.span, &statement.kind);
        let always = matches!(
            kind,
            Says::Game { .. }
                | Says::Option(_)
                | Says::Words(..)
                | Says::Var(_)
                | Says::Def(_)
                | Says::Turn { .. }
                | Says::Deck(ast::Deck::Pictures(_))
                | Says::Training(_)
        );
        if place.in_turn && (always || kind.lays_out() || matches!(kind, Says::Show(_))) {
            return self.misplaced_declaration(statement, "a turn");
        }
        if place.in_if && always {
            return self.misplaced_declaration(statement, "an `if`");
        }
        match *kind {
            Says::Def(def) => {
                self.reject_repeats(def.parameters.iter().copied());
                def.parameters.iter().for_each(|&name| self.reject_binding(name));
            }
            Says::Training(_) => {}
            Says::Deck(deck) => self.deck(deck, span, into),
            Says::Size { .. } | Says::Players(_) | Says::Teams(_) => {
                into.extend(self.table_size(statement))
            }
            Says::Group(name, cells) => into.extend(self.group(name, cells)),
            Says::Var(var) => into.extend(self.declare_variable(var)),
            Says::Show(shown) => into.extend(shown.iter().filter_map(|shown| self.show(shown))),
            Says::Turn { name, until, body } => {
                let Some(turn) = self.turn_item(name, until, body) else { return };
                into.extend(self.cells_in(turn.items));
                into.push(Item::Turn(turn));
            }
            _ => into.extend(self.rule_item(statement)),
        }
    }

    fn table_size(&mut self, statement: &'a Statement<'a>) -> Option<Item<'a>> {
        let item = self.faultless(|checker| match &statement.kind {
            Says::Size { seat, size } => checker.size(*seat, size, statement.span),
            Says::Players(count) => {
                Some(Item::Players(checker.site(count.span, About::Table), checker.number(count)))
            }
            Says::Teams(count) => {
                Some(Item::Teams(checker.site(count.span, About::Table), checker.number(count)))
            }
            _ => None,
        });
        self.damage.table |= item.is_none();
        item.flatten()
    }

    fn rule_item(&mut self, statement: &'a Statement<'a>) -> Option<Item<'a>> {
        let site = |checker: &mut Self| checker.site(statement.span.start(), About::Other);
        Some(match statement.kind {
            Says::Rules(piles, rules) => {
                let checked = self
                    .faultless(|checker| checker.many(piles, Kind::Pile))
                    .unwrap_or(no_values(Kind::Pile));
                self.layout.ruled = self.layout.group_of(&checked);
                let doc = Name { text: statement.doc, span: statement.span.start() };
                let rules = self.told_rules(doc, rules);
                self.layout.ruled = None;
                Item::Rules(self.site(piles.span, About::Table), checked, rules)
            }
            Says::Terms(kind, parts) => self.shared_terms(kind, parts, statement.span),
            Says::When(condition, body) => {
                self.scope.cannot_wait = Some("`when`");
                Item::When(site(self), self.truth(condition), self.block(body))
            }
            Says::Button(button) => {
                let told = self.item_doc(statement);
                self.under(told, |checker| checker.button(button, statement.span))
            }
            Says::OnStart(body) => Item::OnStart(site(self), self.block(body)),
            Says::OnPassed(body) => Item::OnPassed(site(self), self.block(body)),
            _ => return None,
        })
    }

    fn button(&mut self, button: &'a ast::Button<'a>, span: Span) -> Item<'a> {
        let label = button.label.text;
        if label.is_empty() || label.trim() != label || label.contains(char::is_control) {
            self.error(button.label.span, "this label could not be typed as a move")
                .help("write words on one line, with no space at either end");
        }
        let (condition, because) = match &button.condition {
            Some((condition, because)) => (self.truth(condition), self.refusal(because)),
            None => (Expr::Truth(true), &[][..]),
        };
        let site = self.site(span.start(), About::Other);
        Item::Button(Button {
            site,
            label,
            caption: self.caption(button),
            condition,
            because,
            effect: self.block(button.body),
        })
    }

    fn turn_item(
        &mut self,
        name: Name<'a>,
        until: &'a [ast::Expr<'a>],
        body: Block<'a>,
    ) -> Option<Turn<'a>> {
        let header = Scope { header: true, ..Scope::default() };
        let conditions: Vec<_> = self.in_scope(header, |checker| {
            until.iter().map(|condition| checker.truth(condition)).collect()
        });
        let until = match conditions[..] {
            [] => Expr::Truth(name.text.parse::<u32>().is_ok()),
            [only] => only,
            _ => self.apply(Op::And, &conditions),
        };
        let items = self.items(body, Place { in_turn: true, in_if: false });
        let turn = self.names.turns.iter().position(|turn| *turn == name.text)? as u16;
        Some(Turn { site: self.site(name.span, About::Other), turn, until, items })
    }

    /// The cells that a turn mentions, under the same options. They are piles in every turn.
    fn cells_in(&self, items: &[Item<'a>]) -> &'a [Item<'a>] {
        let cells = items.iter().filter_map(|item| match *item {
            Item::Cells(_) => Some(*item),
            Item::If(site, condition, then, otherwise) => {
                match (self.cells_in(then), self.cells_in(otherwise)) {
                    ([], []) => None,
                    (then, otherwise) => Some(Item::If(site, condition, then, otherwise)),
                }
            }
            _ => None,
        });
        self.slice(&Vec::from_iter(cells))
    }

    pub(super) fn misplaced_declaration(&mut self, statement: &'a Statement<'a>, inside: &str) {
        let top = "move it to the top level";
        let (what, name, help) = match statement.kind {
            Says::Var(var) if inside == "a list of effects" => (
                "`var`",
                Some(var.name),
                "write `let` for a passing value, or move it to the top level",
            ),
            Says::Var(var) => ("`var`", Some(var.name), top),
            Says::Def(def) => ("`def`", Some(def.name), top),
            Says::Option(option) => ("`option`", Some(option.name), top),
            Says::Words(name, _) => ("`words`", Some(name), top),
            Says::Show([ast::Shown { best: Some(_), .. }]) => ("`score`", None, top),
            Says::Group(name, _) => ("a group of piles", Some(name), top),
            Says::Turn { .. } => ("a turn", None, top),
            Says::Show(_) => ("`show`", None, top),
            Says::Override(_) => ("`override`", None, top),
            Says::Deck(ast::Deck::Pictures(_)) => ("`Deck.pictures`", None, top),
            Says::Training(_) => ("`Players.training`", None, top),
            Says::When(..) => ("`when`", None, "write `if`, or move it out among the rules"),
            Says::Rules(..)
            | Says::Terms(..)
            | Says::Button(_)
            | Says::OnStart(_)
            | Says::OnPassed(_) => ("a rule", None, "move it out among the rules"),
            _ => ("this declaration", None, top),
        };
        self.damage.words.extend(name.map(|name| name.text));
        self.error(statement.span.start(), format!("{what} cannot stand in {inside}")).help(help);
    }
}
