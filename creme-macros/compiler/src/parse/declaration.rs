//! Declarations other than the deck's. Where there is a keyword, it has been taken.

use super::statement::KEYWORDS;
use super::{Parsed, Parser, rule};
use crate::lex::Kind;
use crate::syntax::{
    Body, Button, Caption, Def, Expr, Form, GameOption, Message, Name, Says, Shown, Var,
};

impl<'a> Parser<'a, '_> {
    pub(super) fn option(&mut self, help: &'a str) -> Parsed<Says<'a>> {
        const HELP: &str = "write `option draw = 3 of (1, 3);`";
        let value = |parser: &mut Self| {
            let start = parser.peek().span;
            if !parser.eat("-") {
                return parser.label(HELP);
            }
            let number = -parser.number(HELP)?;
            Ok(Name {
                text: parser.arena.alloc_str(&number.to_string()),
                span: parser.since(start),
            })
        };
        let name = self.name(HELP)?;
        self.sign("=", HELP)?;
        let default = value(self)?;
        self.keyword(&["of"], HELP)?;
        let values = self.list("(", HELP, value)?;
        self.semicolon()?;
        Ok(Says::Option(self.boxed(GameOption { name, help, default, values })))
    }

    pub(super) fn var(&mut self) -> Parsed<Says<'a>> {
        const HELP: &str =
            "write `var redeals = 2;`, `var led: suit;` or `var score: each Player = 0;`";
        let name = self.name(HELP)?;
        self.variables.insert(name.text);
        let (mut holds, mut each) = (None, None);
        if self.eat(":") {
            if self.ahead(1).kind != Kind::Word || self.ahead(1).is("each") {
                holds = Some(self.label(HELP)?);
            }
            each = self.each(HELP)?;
        }
        let first = if self.eat("=") { Some(self.expr()?) } else { None };
        self.semicolon()?;
        Ok(Says::Var(self.boxed(Var { name, holds, each, first })))
    }

    fn each(&mut self, help: &str) -> Parsed<Option<Name<'a>>> {
        self.eat_optional("each").then(|| self.name(help)).transpose()
    }

    pub(super) fn def(&mut self) -> Parsed<Says<'a>> {
        const HELP: &str = "write `def name(a, b) = value;`, `def name(a, b) { effects }` \
                            or `def name(a, b) ~ { rules }`";
        let doc = self.doc;
        let name = self.name(HELP)?;
        let parameters =
            if self.at("(") { self.list("(", HELP, |parser| parser.name(HELP))? } else { &[] };
        self.parameters = parameters;
        let body = if self.at("{") {
            if KEYWORDS.contains(&name.text) {
                let message =
                    format!("`{}` starts a statement, so this could never be called", name.text);
                self.sink.error(name.span, message).help("choose another name");
            }
            Body::Effect(self.effects()?)
        } else if self.eat("~") {
            if rule::KEYWORDS.contains(&name.text) {
                let message = format!("`{}` starts a rule, so this could never be used", name.text);
                self.sink.error(name.span, message).help("choose another name");
            }
            Body::Rules(self.rule_or_block()?)
        } else {
            self.sign("=", HELP)?;
            let value = self.condition()?;
            self.semicolon()?;
            Body::Value(value)
        };
        Ok(Says::Def(self.boxed(Def { name, doc, parameters, body })))
    }

    pub(super) fn show(&mut self) -> Parsed<Says<'a>> {
        const HELP: &str = "`show` takes the names of variables and `def`s: `show score, redeals;`";
        let mut shown = Vec::new();
        while shown.is_empty() || self.eat(",") {
            let one = self.shown(HELP)?;
            let sideways = self.eat_optional("sideways");
            shown.push(Shown { sideways, private: self.eat_optional("private"), ..one });
        }
        if self.peek().is_any(&[".", "(", "["]) && !self.at_new_line() {
            return self.expected("`,` or `;`", "name the value with `def`, and show that name");
        }
        self.semicolon()?;
        Ok(Says::Show(self.slice(&shown)))
    }

    /// A name, and what there is one for.
    pub(super) fn shown(&mut self, help: &str) -> Parsed<Shown<'a>> {
        let (name, mut each) = (self.name(help)?, None);
        if self.eat(":") {
            const EACH: &str = "write `show power: each Card;`";
            self.keyword(&["each"], EACH)?;
            each = Some(self.name(EACH)?);
        }
        Ok(Shown { name, each, sideways: false, private: false, best: None })
    }

    pub(super) fn button(&mut self) -> Parsed<Button<'a>> {
        let label = self.string("write `button \"Redeal\" if redeals > 0 { … }`")?;
        let caption = match self.labels.get(&label.span) {
            _ if !label.text.contains(['{', '}']) => Caption::Plain,
            Some(Some(fault)) => Caption::Faulty(self.arena.alloc_str(fault)),
            _ => {
                self.labels.insert(label.span, None);
                self.pieces(label).map_or(Caption::Plain, Caption::Message)
            }
        };
        let condition = self.guard()?;
        Ok(Button { label, caption, condition, body: self.effects()? })
    }

    /// `if … because "…"`, or nothing.
    pub(super) fn guard(&mut self) -> Parsed<Option<(Expr<'a>, Message<'a>)>> {
        self.eat("if").then(|| Ok((self.condition()?, self.because()?))).transpose()
    }

    pub(super) fn turn(&mut self) -> Parsed<Says<'a>> {
        const HELP: &str = "write `turn.1(condition) { … }` or `turn.play { … }`";
        self.keyword(&["turn"], HELP)?;
        self.take();
        let name = self.label(HELP)?;
        let mut until = Vec::new();
        if self.at("(") {
            // The rules are worth checking even if the conditions are not.
            let _ = self.within("(", HELP, |parser| {
                while !parser.at_end() {
                    until.push(parser.condition()?);
                    parser.eat(",");
                }
                Ok(())
            });
        }
        let body = self.within("{", HELP, |parser| Ok(parser.statements()))?;
        Ok(Says::Turn { name, until: self.slice(&until), body })
    }

    pub(super) fn size(&mut self) -> Parsed<Says<'a>> {
        const HELP: &str = "give columns and rows: `Grid = [7, 2];`";
        let seat = self.keyword(&["Grid", "Seat"], HELP)? == "Seat";
        self.take();
        if !self.at("[") {
            return self.expected("`[`", HELP);
        }
        let size = self.brackets()?;
        self.semicolon()?;
        Ok(Says::Size { seat, size })
    }

    /// The `n` of `Players = n;` or `Teams = n;`
    pub(super) fn headcount(&mut self) -> Parsed<&'a Expr<'a>> {
        self.next += 2;
        let count = self.boxed_expr()?;
        self.semicolon()?;
        Ok(count)
    }

    pub(super) fn training(&mut self) -> Parsed<Says<'a>> {
        self.next += 4;
        let file = self.string("write `Players.training = \"game.trained\";`")?;
        self.semicolon()?;
        Ok(Says::Training(file))
    }

    pub(super) fn group(&mut self) -> Parsed<Says<'a>> {
        let name = self.take();
        self.take();
        let span = self.peek().span;
        let grid = self.keyword(&["Grid", "Seat"], "write `waste = Grid[1, 0];`")?;
        if !self.at("[") {
            return self.expected("`[`", "write `waste = Grid[1, 0];`");
        }
        let cells = self.postfixed_from(Expr { form: Form::Name(grid), span })?;
        self.semicolon()?;
        Ok(Says::Group(name, self.boxed(cells)))
    }
}
