//! Sequences of statements: their ends, their `#[allow(…)]`, and going on after an error.

use super::{Failed, Parsed, Parser};
use crate::lex::{Kind, Token};
use crate::report::Lint;
use crate::source::Span;
use crate::wording::offer;

const EVERYWHERE: Span = Span { first: 0, last: u32::MAX };

impl<'a> Parser<'a, '_> {
    /// Runs `item` to the end of the group or to `stop`, skipping each statement that it fails on.
    pub(super) fn sequence(
        &mut self,
        stop: Option<&str>,
        mut item: impl FnMut(&mut Self) -> Parsed<()>,
    ) {
        while !self.at_end() && !stop.is_some_and(|stop| self.at(stop)) {
            if self.eat(";") {
                continue;
            }
            let before = self.next;
            let lints = self.attributes();
            let (start, last_read) = (self.next, self.sources.last());
            self.doc = self.docs(&self.tokens[before..=start]);
            if self.at_end() {
                break;
            }
            if item(self).is_err() {
                self.skip_statement(start);
            }
            let first = self.tokens[start];
            let range = if first.is("game") { EVERYWHERE } else { self.since(first.span) };
            let included = Span { first: last_read + 1, last: self.sources.last() };
            for lint in lints {
                self.sink.allow(lint, range);
                self.sink.allow(lint, included);
            }
        }
    }

    fn docs(&self, tokens: &[Token]) -> &'a str {
        let docs: Vec<_> =
            tokens.iter().map(|token| token.doc).filter(|doc| !doc.is_empty()).collect();
        self.arena.alloc_str(&docs.join("\n"))
    }

    /// Takes the `;` that ends a statement. One that is only forgotten stops nothing.
    pub(super) fn semicolon(&mut self) -> Parsed<()> {
        if self.eat(";") || self.at(")") {
            return Ok(());
        }
        if !self.at_end() && !self.at_new_line() && !self.at("else") {
            return self.expected("`;`", "end the statement with `;`");
        }
        self.sink.error(self.previous(), "missing `;`").help("add a `;` after this");
        Ok(())
    }

    /// Takes the `~` that must follow `what`, or reports it and goes on.
    pub(super) fn tilde(&mut self, what: &str) {
        if self.eat("~") {
            return;
        }
        let help = format!("write `{what} ~ …`");
        if self.peek().is_any(&["=", "-", ">", ":"]) {
            let _: Parsed<()> = self.expected("`~`", &help);
            while self.peek().is_any(&["=", "-", ">", ":"]) {
                self.take();
            }
        } else {
            self.sink.error(self.previous(), "missing `~`").help(help);
        }
    }

    /// Moves past the statement that begins at `start`, and notes what it may have declared.
    fn skip_statement(&mut self, start: usize) {
        let failed_at = std::mem::replace(&mut self.next, start);
        while !self.at_end() {
            let ends = self.peek().is_any(&[";", "{"]);
            self.take();
            if ends && self.next >= failed_at && !self.at("else") {
                break;
            }
        }
        let skipped = &self.tokens[start..self.next];
        let words =
            skipped.iter().filter(|token| matches!(token.kind, Kind::Word | Kind::Number(_)));
        self.damage.words.extend(words.map(|token| token.text));
        for pair in skipped.windows(2) {
            let (word, next) = (pair[0], pair[1]);
            self.damage.deck |= word.is_any(&["Ranksys", "standard", "include"]);
            self.damage.table |= word.is("include")
                || (word.is_any(&["Grid", "Seat", "Players"]) && !next.is_any(&["[", "."]));
            self.damage.turns |= word.is_any(&["turn", "include"]);
        }
        if let [first, second, third, ..] = skipped {
            let uses_deck =
                third.is_any(&["deal", "shuffle"]) || skipped.iter().any(|token| token.is("~"));
            self.damage.deck |= first.is("Deck") && !uses_deck;
            self.damage.table |= first.is_any(&["Grid", "Seat"]) && !second.is_any(&[".", "["]);
        }
    }

    /// Reads each `#[allow(…)]`, and gives the lints that cover the next statement.
    fn attributes(&mut self) -> Vec<Lint> {
        let mut lints = Vec::new();
        while self.eat("#") {
            let inner = self.eat("!");
            for &lint in self.allowed().unwrap_or_default() {
                if inner { self.sink.allow(lint, EVERYWHERE) } else { lints.push(lint) }
            }
        }
        lints
    }

    fn allowed(&mut self) -> Parsed<&'a [Lint]> {
        const HELP: &str = "the one attribute is `#[allow(open_pile, …)]`";
        self.within("[", HELP, |parser| {
            parser.keyword(&["allow"], HELP)?;
            parser.list("(", HELP, |parser| {
                let name = parser.name(HELP)?;
                Lint::ALL.into_iter().find(|lint| lint.name() == name.text).ok_or_else(|| {
                    let help = offer(name.text, &Lint::ALL.map(Lint::name), "allow");
                    let message = format!("unknown kind of warning `{}`", name.text);
                    parser.sink.error(name.span, message).help(help);
                    Failed
                })
            })
        })
    }
}
