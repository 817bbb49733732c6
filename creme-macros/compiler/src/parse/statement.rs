//! Tells statements apart. A word is a keyword only where nothing else would make sense.

use creme_core::program::PileFact;

use super::{Failed, Parsed, Parser, company};
use crate::lex::Kind;
use crate::names::{LOOKS, PILE_TESTS};
use crate::syntax::{Block, Branches, Says, Statement};
use crate::training::is_training;
use crate::wording::nearest;

pub const KEYWORDS: &[&str] = &[
    "game", "option", "var", "def", "show", "when", "button", "on", "if", "for", "while", "let",
    "say", "win", "lose", "goto", "choose", "counter", "include",
];
pub const ASSIGNMENTS: &[&str] = &["=", "+=", "-=", "*=", "/=", "%="];
const RULE_VERBS: &[&str] = &["take", "place", "forbid", "action"];

impl<'a> Parser<'a, '_> {
    pub(super) fn statements(&mut self) -> Block<'a> {
        let mut statements = Vec::new();
        self.sequence(None, |parser| {
            if parser.at_include() {
                statements.extend(parser.include(Self::statements)?);
            } else if parser.at("use") && parser.ahead(1).kind == Kind::Word {
                statements.extend(parser.uses()?);
            } else if parser.at_scenario() {
                parser.scenario()?;
            } else if parser.at_rule() {
                parser.stray_rule()?;
            } else {
                let (start, doc) = (parser.peek().span, parser.doc);
                let kind = parser.statement()?;
                statements.push(Statement { kind, span: parser.since(start), doc });
            }
            Ok(())
        });
        self.slice(&statements)
    }

    pub(super) fn block(&mut self) -> Parsed<Block<'a>> {
        self.within("{", "statements go in braces", |parser| Ok(parser.statements()))
    }

    pub(super) fn effects(&mut self) -> Parsed<Block<'a>> {
        self.effects_in("{", "what happens goes in braces")
    }

    pub(super) fn effects_in(&mut self, opening: &str, help: &str) -> Parsed<Block<'a>> {
        let outer = std::mem::replace(&mut self.in_effect, true);
        let block = self.within(opening, help, |parser| Ok(parser.statements()));
        self.in_effect = outer;
        block
    }

    pub(super) fn statement(&mut self) -> Parsed<Says<'a>> {
        let (first, second) = (self.peek(), self.ahead(1));
        self.reject_false_start()?;
        if self.at_override() && self.eat_keyword(&["override"]).is_some() {
            return self.replacement();
        }
        if let Some(declaration) = self.unmarked_declaration() {
            return declaration;
        }
        let used_as_name = second.is_any(ASSIGNMENTS) || second.is_any(&[".", "~", "["]);
        // No expression is followed by a word, so that must be a keyword or a slip for one.
        let followed_by_word = matches!(second.kind, Kind::Word | Kind::Text)
            && self.sources.start(second.span).line == self.sources.start(first.span).line;
        let keyword = (first.is_any(KEYWORDS) && !used_as_name) || followed_by_word;
        let known = match () {
            () if followed_by_word || self.at_keyword_before_brackets() => {
                self.eat_keyword(&[KEYWORDS, company::KEYWORDS].concat())
            }
            () => keyword.then(|| self.eat_keyword(KEYWORDS)).flatten(),
        };
        match known {
            Some(keyword) if company::KEYWORDS.contains(&keyword) => {
                self.company_statement(keyword)
            }
            Some("game") => self.game(self.doc),
            Some("option") => self.option(self.doc),
            Some("var") => self.var(),
            Some("def") => self.def(),
            Some("show") => self.show(),
            Some("when") => {
                let condition = self.condition()?;
                Ok(Says::When(self.boxed(condition), self.effects()?))
            }
            Some("button") => self.button().map(|button| Says::Button(self.boxed(button))),
            Some("on") => self.on(),
            Some("if") => self.statement_if(),
            Some("include") => {
                let failed = self.string("write `include \"cards.cr\";`").and(Err(Failed));
                self.sink.halt();
                failed
            }
            Some(keyword) => self.keyword_effect(keyword),
            None if followed_by_word && first.kind == Kind::Word && !first.is("setDepth") => {
                let message = format!("unknown keyword `{}`", first.text);
                self.fail(first.span, &message, keyword_help(first.text))
            }
            None => self.expression_statement(),
        }
    }

    /// Whether what follows the next word would make it `override`, and not a name.
    fn at_override(&self) -> bool {
        let is_next_word = self.ahead(1).kind == Kind::Word && self.peek().kind == Kind::Word;
        is_next_word
            || (self.ahead(1).is("(") && self.ahead(2).is(".")) && self.ahead(3).is("rules")
    }

    /// Fails on what starts neither a statement nor a rule, though it may look as if it did.
    pub(super) fn reject_false_start(&mut self) -> Parsed<()> {
        if self.at("else") {
            return self.fail(
                self.peek().span,
                "this `else` has no `if`",
                "remove it, or add the `if`",
            );
        }
        if self.at_match() { self.reject_match() } else { Ok(()) }
    }

    /// A declaration that starts like an expression, if one comes next.
    fn unmarked_declaration(&mut self) -> Option<Parsed<Says<'a>>> {
        let [first, second, third, fourth] = [0, 1, 2, 3].map(|count| self.ahead(count));
        let like = |word: &str, keywords: &[&'static str]| {
            keywords.contains(&word) || nearest(word, keywords.iter().copied()).is_some()
        };
        if first.kind != Kind::Word {
            return None;
        }
        if second.is(".") {
            let opens_turn = matches!(third.kind, Kind::Number(_))
                || fourth.is("{")
                || (fourth.is("(") && self.ahead(4).is("{"));
            if first.is("turn") || (opens_turn && like(first.text, &["turn"])) {
                return Some(self.turn());
            }
            if first.is_any(&["spell", "ability", "button"]) && third.is("rules") {
                return Some(self.shared_terms());
            }
            if !self.in_effect && is_training(&self.tokens[self.next..]) {
                return Some(self.training());
            }
            let declares = fourth.is_any(&["=", "{", "each"]) || like(third.text, &["Ranksys"]);
            let of_deck = first.is("Deck")
                || (like(first.text, &["Deck"]) && third.is_any(super::deck::MEMBERS));
            return (declares && of_deck && !self.in_effect).then(|| self.deck());
        }
        if !second.is("=") {
            return None;
        }
        if first.is("Deck") || (third.is("standard") && like(first.text, &["Deck"])) {
            return Some(self.deck());
        }
        if first.is_any(&["Grid", "Seat"]) || (third.is("[") && like(first.text, &["Grid", "Seat"]))
        {
            return Some(self.size());
        }
        if first.is("Players") {
            return Some(self.headcount().map(Says::Players));
        }
        let two_entries =
            (5..=7).any(|count| self.tokens.get(self.next + count).is_some_and(|t| t.is(",")));
        let names_cells = third.is_any(&["Grid", "Seat"])
            || (two_entries && fourth.is("[") && like(third.text, &["Grid", "Seat"]));
        if !names_cells && self.at_teams() {
            return Some(self.headcount().map(Says::Teams));
        }
        (names_cells && fourth.is_any(&["[", "("]) && !self.in_effect && !self.sets_variable())
            .then(|| self.group())
    }

    /// Whether the `name = Grid[…]` that comes next is an assignment, and names no group.
    fn sets_variable(&self) -> bool {
        let past_cells = self.after(self.next + 3);
        let member =
            if self.tokens[past_cells].is(".") { self.tokens[past_cells + 1].text } else { "" };
        let reads_pile = PileFact::named(member).is_some()
            || PILE_TESTS.contains(&member)
            || ["cards", "run"].contains(&member);
        reads_pile || (self.variables.contains(self.peek().text) && !LOOKS.contains(&member))
    }

    fn statement_if(&mut self) -> Parsed<Says<'a>> {
        let mut arms = Vec::new();
        let otherwise = loop {
            let condition = self.condition()?;
            self.eat_keyword(&["then"]);
            arms.push((condition, self.block()?));
            if !self.eat_else() {
                break &[][..];
            }
            if !self.eat("if") {
                break self.block()?;
            }
        };
        Ok(Says::If(Branches { arms: self.slice(&arms), otherwise }))
    }

    pub(super) fn eat_else(&mut self) -> bool {
        while self.eat(";") {}
        self.eat("else")
            || (self.ahead(1).is_any(&["{", "if"]) && self.eat_keyword(&["else"]).is_some())
    }

    fn on(&mut self) -> Parsed<Says<'a>> {
        let help = "a turn has `on start { … }` and `on passed { … }`";
        Ok(match self.keyword(&["start", "passed"], help)? {
            "start" => Says::OnStart(self.effects()?),
            _ => Says::OnPassed(self.effects()?),
        })
    }

    /// Whether a pile's rule comes next, alone or as the first thing in an `if`.
    fn at_rule(&self) -> bool {
        let mut index = self.next;
        while self.tokens[index].is("if") && !self.in_effect {
            index = self.seek(index, &["{", ";"]);
            if !self.tokens[index].is("{") {
                return false;
            }
            index += 1;
        }
        let (first, second) = (self.tokens[index], self.tokens[self.after(index)]);
        (first.is_any(RULE_VERBS) && !second.is_any(ASSIGNMENTS) && !second.is_any(&[".", "~"]))
            || (first.is("on") && second.is_any(&["place", "enter"]))
    }

    fn stray_rule(&mut self) -> Parsed<()> {
        let first = self.peek();
        if self.in_effect {
            let message = format!("`{}` starts a rule, but this is a list of effects", first.text);
            return self.fail(first.span, &message, "move cards with `cards ~ pile;`");
        }
        self.sink.error(first.span, "this rule belongs to no pile").help(format!(
            "say which: `Grid[0, 0].rules ~ {} …`; several rules go in braces after the `~`",
            first.text
        ));
        self.rule_or_block().map(drop)
    }
}

fn keyword_help(word: &str) -> &'static str {
    match word {
        "fn" | "function" | "const" => "name a value or an effect with `def`",
        "import" | "using" => "bring in a library with `use patience;`",
        "extends" | "extend" => "it follows the game's name: `game Name extends \"base.rs\";`",
        "rules" => "rules belong to piles: `tableau.rules ~ …`",
        "pile" => "name a pile with `waste = Grid[1, 0];`",
        "spell" | "ability" => "an ability goes in the braces of a card, in `Deck.cards { … }`",
        "print" => "show a message with `say \"…\";`",
        _ => "a statement starts with a keyword such as `var`, `def` or `if`, or with a pile",
    }
}
