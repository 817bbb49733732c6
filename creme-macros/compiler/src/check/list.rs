//! The members of lists.

use creme_core::program::{Comparison, Expr, Fold, Kind, Op};

use super::Checker;
use super::call::Arguments;
use super::member::pile_fact_kind;
use super::types::{Type, Value};
use crate::names::{PILE_FACTS, fact};
use crate::source::Span;
use crate::syntax::{self as ast, Form, Name};

pub const LIST_MEMBERS: &[&str] = &[
    "count", "first", "last", "where", "any", "all", "sum", "most", "least", "map", "sorted",
    "reversed", "distinct", "has", "isEmpty",
];

const FOLDS: &[(&str, Fold)] = &[
    ("where", Fold::Where),
    ("any", Fold::Any),
    ("all", Fold::All),
    ("sum", Fold::Sum),
    ("most", Fold::Most),
    ("least", Fold::Least),
    ("map", Fold::Map),
    ("sorted", Fold::Sorted),
];

impl<'a> Checker<'a, '_> {
    pub(super) fn list_member(
        &mut self,
        list: Value<'a>,
        kind: Kind,
        name: Name<'a>,
        arguments: Arguments<'a>,
    ) -> Value<'a> {
        if let Some(fold) = fact(FOLDS, name.text) {
            return self.fold(list.expr, kind, fold, name, arguments);
        }
        let (op, operand, ty) = match (name.text, arguments.unwrap_or_default()) {
            ("first", [count]) => (Op::FirstFew, self.number(count), list.ty),
            ("last", [count]) => (Op::LastFew, self.number(count), list.ty),
            ("has", [member]) => (Op::Has, self.one(member, kind), Type::One(Kind::Truth)),
            _ => return self.plain_list_member(list, kind, name, arguments),
        };
        Value { expr: self.apply(op, &[list.expr, operand]), ty }
    }

    fn plain_list_member(
        &mut self,
        list: Value<'a>,
        kind: Kind,
        name: Name<'a>,
        arguments: Arguments<'a>,
    ) -> Value<'a> {
        let condition =
            fact(PILE_FACTS, name.text).filter(|&fact| pile_fact_kind(fact) == Kind::Truth);
        let unary = |op| self.apply(op, &[list.expr]);
        let value = match (name.text, kind, condition) {
            (_, Kind::Pile, Some(fact)) => {
                self.ask_layout(&list.expr, fact, name);
                self.pile_condition(list, name, name.span, |checker, pile| {
                    checker.apply(Op::OfPile(fact), &[pile])
                })
            }
            ("cards", Kind::Pile, _) => Value::many(unary(Op::Cards), Kind::Card),
            ("count", ..) if arguments.is_some_and(|given| !given.is_empty()) => {
                return self.fail(
                    name.span,
                    "`count` takes no arguments",
                    "write `.where(|x| …).count`",
                );
            }
            ("count", ..) => Value::one(unary(Op::Length), Kind::Number),
            ("first", ..) => Value::one(unary(Op::First), kind),
            ("last", ..) => Value::one(unary(Op::Last), kind),
            ("reversed", ..) => Value::many(unary(Op::Reversed), kind),
            ("distinct", ..) => Value::many(unary(Op::Distinct), kind),
            ("isEmpty", ..) => self.length_is(Comparison::Equal, list.expr),
            ("has", ..) => {
                self.arity::<1>(name, arguments, "(x)");
                return self.unknown();
            }
            _ => return self.no_member(list.ty, name),
        };
        self.arity::<0>(name, arguments, "").map_or_else(|| self.unknown(), |_| value)
    }

    /// Compares the length of a list with 0.
    pub(super) fn length_is(&self, comparison: Comparison, list: Expr<'a>) -> Value<'a> {
        let operands = [self.apply(Op::Length, &[list]), Expr::Number(0)];
        Value::one(self.apply(Op::Compare(comparison), &operands), Kind::Truth)
    }

    fn fold(
        &mut self,
        list: Expr<'a>,
        kind: Kind,
        fold: Fold,
        name: Name<'a>,
        arguments: Arguments<'a>,
    ) -> Value<'a> {
        let Some(&[ast::Expr { form: Form::Closure(parameter, body), .. }]) = arguments else {
            let help = format!("write `.{}(|x| …)`, where `x` is each member in turn", name.text);
            return self.fail(name.span, format!("`{}` takes a closure", name.text), help);
        };
        let (local, checked) = self.block_scope(|checker| {
            (checker.bind_among(parameter, Type::One(kind), &list), checker.value(body, None))
        });
        match self.fold_body(fold, kind, checked, body.span) {
            Some((body, ty)) => {
                Value { expr: Expr::Each(fold, local, self.arena.alloc([list, body])), ty }
            }
            None => self.unknown(),
        }
    }

    /// The closure's result as the fold needs it, and the type of the whole.
    fn fold_body(
        &mut self,
        fold: Fold,
        kind: Kind,
        body: Value<'a>,
        span: Span,
    ) -> Option<(Expr<'a>, Type)> {
        let (truth, number) = (Type::One(Kind::Truth), Type::One(Kind::Number));
        Some(match (fold, body.ty) {
            (Fold::Where, _) => (self.convert(body, truth, span), Type::Many(kind)),
            (Fold::Any | Fold::All, _) => (self.convert(body, truth, span), truth),
            (Fold::Sum, _) => (self.convert(body, number, span), number),
            (Fold::Most | Fold::Least | Fold::Sorted, _) => {
                let key = self.key(body).unwrap_or_else(|| self.convert(body, number, span));
                (key, Type::Many(kind))
            }
            (Fold::Map, Type::One(result)) => (body.expr, Type::Many(result)),
            (Fold::Map, Type::Unknown) => return None,
            (Fold::Map, found) => {
                let message = format!("expected a single value, found {}", self.describe(found));
                self.error(span, message)
                    .help("there are no lists of lists; pick one with `.first`");
                return None;
            }
        })
    }
}
