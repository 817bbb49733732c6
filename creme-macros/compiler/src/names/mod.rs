//! Collects everything that a program declares, so that a name may be used above its declaration.

mod deals;
mod deck;
mod members;
mod option;
mod systems;
mod table;

use std::collections::HashMap;

use creme_core::program::{Each, Label};

pub use deck::{DeckKind, STANDARD, System};
pub use members::*;
pub use option::{GameOption, Values};
pub use table::{LOOKS, Look, is_one_cell, split_looks};

use crate::limits;
use crate::parse::Damage;
use crate::report::Sink;
use crate::source::{Sources, Span};
use crate::syntax::{self as ast, Block, Name, Says, Statement};
use crate::wording::{offer, split_name};

/// What a name in the one shared namespace stands for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Global {
    Group(u16),
    Option(u16),
    /// An index into [`Names::words`].
    Words(u16),
    Var(u16),
    Def(u16),
    /// Something whose declaration has an error.
    Broken,
}

pub struct Group<'a> {
    pub name: &'a str,
    pub seat: bool,
    /// Whether it is written as one cell, on the table or in each seat.
    pub single: bool,
}

#[derive(Default)]
pub struct Names<'a> {
    pub game: Option<Name<'a>>,
    pub title: String,
    /// The title after `formerly`.
    pub first_title: Option<&'a str>,
    pub aliases: Vec<&'a str>,
    pub family: &'a str,
    pub help: &'a str,
    pub globals: HashMap<&'a str, (Global, Span)>,
    /// Each `def` of a library, and whether the author can use it.
    pub library: HashMap<&'a str, (u16, bool)>,
    pub options: Vec<GameOption<'a>>,
    /// Each `words`, as an option that nobody sets.
    pub words: Vec<GameOption<'a>>,
    pub groups: Vec<Group<'a>>,
    pub variables: Vec<(&'a ast::Var<'a>, Each)>,
    pub defs: Vec<&'a ast::Def<'a>>,
    pub turns: Vec<&'a str>,
    pub deck: Option<DeckKind>,
    pub systems: Vec<System<'a>>,
    pub labels: Vec<Label<'a>>,
    /// The labels with each spelling: at most one for a system.
    pub spellings: HashMap<&'a str, Vec<u16>>,
    pub attributes: Vec<Name<'a>>,
    /// Whether each player has a set of cards.
    pub has_owners: bool,
    pub has_grid: bool,
    pub has_seat: bool,
    pub has_teams: bool,
    pub pictures: Option<Name<'a>>,
    pub training: Option<Name<'a>>,
}

/// A top-level statement, with the arm of each `if` that it stands in.
struct Placed<'a> {
    statement: &'a Statement<'a>,
    arms: Vec<(Span, usize)>,
}

impl Placed<'_> {
    /// Whether no choice of options has both.
    fn excludes(&self, other: &Placed) -> bool {
        let first_difference =
            self.arms.iter().zip(&other.arms).find(|(mine, theirs)| mine != theirs);
        first_difference.is_some_and(|(mine, theirs)| mine.0 == theirs.0)
    }
}

struct Collector<'a, 's> {
    names: Names<'a>,
    sources: &'s Sources,
    sink: &'s mut Sink,
    damage: &'s mut Damage<'a>,
    /// Each thing that may be declared once, by the words for it, and where it has been.
    once: HashMap<String, Vec<&'s Placed<'a>>>,
}

pub fn collect<'a>(
    statements: Block<'a>,
    library: &[&'a ast::Def<'a>],
    sources: &Sources,
    sink: &mut Sink,
    damage: &mut Damage<'a>,
) -> Names<'a> {
    let mut placed = Vec::new();
    flatten(statements, &mut Vec::new(), &mut placed);
    let names = Names { title: "Game".to_owned(), ..Names::default() };
    let mut collector = Collector { names, sources, sink, damage, once: HashMap::new() };
    for statement in &placed {
        collector.declare(statement);
    }
    collector.deck(&placed);
    library.iter().for_each(|def| collector.library_def(def));
    collector.deals_come_last(&placed);
    collector.rest_is_dealt_once(&placed);
    collector.reject_member_clashes();
    if collector.names.turns.is_empty() && !collector.damage.turns {
        let end = statements.last().map_or(Span::WHOLE, |last| last.span.start());
        let span = collector.names.game.map_or(end, |game| game.span);
        collector.sink.error(span, "this game has no turn").help(
            "add `turn.1(condition) { rules }`; the game is won when its last turn's condition holds",
        );
    }
    collector.names
}

fn flatten<'a>(statements: Block<'a>, arms: &mut Vec<(Span, usize)>, into: &mut Vec<Placed<'a>>) {
    for statement in statements {
        let Says::If(branches) = statement.kind else {
            into.push(Placed { statement, arms: arms.clone() });
            continue;
        };
        let bodies = branches.arms.iter().map(|arm| arm.1).chain([branches.otherwise]);
        for (arm, body) in bodies.enumerate() {
            arms.push((statement.span, arm));
            flatten(body, arms, into);
            arms.pop();
        }
    }
}

impl<'a, 's> Collector<'a, 's> {
    fn declare(&mut self, placed: &'s Placed<'a>) {
        let start = placed.statement.span.start();
        match placed.statement.kind {
            Says::Game(game) if self.once("the game's name", placed, start) => self.game(game),
            Says::Option(option) => self.option(option),
            Says::Size { seat, .. } => {
                self.damage.table |=
                    !self.once(if seat { "`Seat`" } else { "`Grid`" }, placed, start);
                *(if seat { &mut self.names.has_seat } else { &mut self.names.has_grid }) = true;
            }
            Says::Players(_) => self.damage.table |= !self.once("`Players`", placed, start),
            Says::Training(file) => {
                self.once("`Players.training`", placed, start);
                self.names.training = Some(file);
            }
            Says::Teams(_) => {
                self.damage.table |= !self.once("`Teams`", placed, start);
                self.names.has_teams = true;
            }
            Says::Show([ast::Shown { best: Some(_), .. }]) => {
                _ = self.once("the score", placed, start)
            }
            Says::Words(name, words) => self.words(name, words),
            Says::Group(name, cells) => self.group(placed, name, cells),
            Says::Var(var) => self.variable(var),
            Says::Def(def) => self.def(def),
            Says::Turn { name, .. } => self.turn(name),
            _ => {}
        }
    }

    /// Whether this is the only declaration of `what` under any choice of options.
    fn once(&mut self, what: &str, placed: &'s Placed<'a>, span: Span) -> bool {
        let earlier = self.once.entry(what.to_owned()).or_default();
        let Some(other) = earlier.iter().find(|other| !other.excludes(placed)) else {
            earlier.push(placed);
            return true;
        };
        let line = self.sources.describe(other.statement.span, span);
        self.sink
            .error(span, format!("{what} is declared twice"))
            .help(format!("remove this, or the one on {line}"));
        false
    }

    fn game(&mut self, game: &ast::Game<'a>) {
        let ast::Game { name, title, first_title, aliases, family, help } = *game;
        if crate::expand::is_rust_name(name.text) {
            self.names.game = Some(name);
        } else {
            self.sink
                .error(name.span, format!("`{}` cannot be the name of a Rust type", name.text))
                .help("name the game with a capital: `game Klondike;`");
        }
        self.names.title =
            title.map_or_else(|| split_name(name.text).join(" "), |title| title.text.to_owned());
        self.names.help = help;
        self.names.first_title = first_title.map(|title| title.text);
        self.names.aliases = aliases.iter().map(|alias| alias.text).collect();
        self.names.family = family.map_or("", |family| family.text);
        let titles =
            title.into_iter().chain(first_title).chain(family).chain(aliases.iter().copied());
        for title in titles.filter(|title| !title.text.contains(char::is_alphanumeric)) {
            self.sink
                .error(title.span, "this title has no words")
                .help("write one, or leave it out");
        }
    }

    /// Enters a name in the shared namespace, unless that is an error.
    fn global(&mut self, name: Name<'a>, global: Global) -> bool {
        let free = !reject_reserved(name, self.sink)
            && self.is_new(name)
            && self.has_room(self.names.globals.len(), "names", name.span);
        // Otherwise a use could mean either thing, so none is checked.
        let entry = self.names.globals.entry(name.text).or_insert((global, name.span));
        entry.0 = if free { global } else { Global::Broken };
        free
    }

    fn is_new(&mut self, name: Name) -> bool {
        let Some(&(_, earlier)) = self.names.globals.get(name.text) else { return true };
        let line = self.sources.describe(earlier, name.span);
        self.sink
            .error(name.span, format!("`{}` is declared twice", name.text))
            .help(format!("rename this, or the one on {line}"))
            .note("piles, options, variables and `def`s share one namespace");
        false
    }

    fn has_room(&mut self, count: usize, what: &str, span: Span) -> bool {
        if count >= limits::NAMES {
            let message = format!("this game has more than {} {what}, the limit", limits::NAMES);
            self.sink.error(span, message).help("remove some");
            self.sink.halt();
        }
        count < limits::NAMES
    }

    fn variable(&mut self, var: &'a ast::Var<'a>) {
        let each = var.each.map_or(Some(Each::Game), |word| each_of(word, self.sink));
        let index = self.names.variables.len() as u16;
        if self.global(var.name, each.map_or(Global::Broken, |_| Global::Var(index))) {
            self.names.variables.extend(each.map(|each| (var, each)));
        }
    }

    fn def(&mut self, def: &'a ast::Def<'a>) {
        if self.global(def.name, Global::Def(self.names.defs.len() as u16)) {
            self.names.defs.push(def);
        }
    }

    /// Any name of the author's hides a library's, so that a library can grow and break no game.
    fn library_def(&mut self, def: &'a ast::Def<'a>) {
        let (names, name) = (&mut self.names, def.name.text);
        let is_hidden = name.starts_with('_')
            || names.spellings.contains_key(name)
            || names.system(name).is_some()
            || names.word_lists().any(|(_, list)| list.value(name).is_some());
        names.library.insert(name, (names.defs.len() as u16, !is_hidden));
        names.defs.push(def);
    }

    fn turn(&mut self, name: Name<'a>) {
        let turns = &mut self.names.turns;
        let numbers = || turns.iter().filter_map(|turn| turn.parse::<u32>().ok());
        let next = numbers().next_back().unwrap_or(0) + 1;
        let repeated = turns.contains(&name.text);
        let number = name.text.parse::<u32>().ok();
        if repeated {
            let help = number.map_or("rename one".to_owned(), |_| format!("this is `turn.{next}`"));
            self.sink
                .error(name.span, format!("there is a `turn.{}` already", name.text))
                .help(help);
            self.damage.turns = true;
            return;
        }
        if number.is_some_and(|number| number != next) && !self.damage.turns {
            self.sink
                .error(name.span, format!("expected `turn.{next}`, found `turn.{}`", name.text))
                .help("turns are numbered from 1, in order and with no gap");
            self.damage.turns = true;
        }
        if turns.len() < limits::TURNS {
            return turns.push(name.text);
        }
        let message = format!("this game has more than {} turns, the limit", limits::TURNS);
        self.sink
            .error(name.span, message)
            .help("count rounds in a variable, and `goto` a turn again");
        self.sink.halt();
    }
}

/// What `each Player` and its kin mean.
pub fn each_of(word: Name, sink: &mut Sink) -> Option<Each> {
    match word.text {
        "Player" => Some(Each::Player),
        "Team" => Some(Each::Team),
        "Card" => Some(Each::Card),
        "Pile" => Some(Each::Pile),
        other => {
            sink.error(word.span, format!("there cannot be one for each `{other}`")).help(offer(
                other,
                &["Player", "Team", "Card", "Pile"],
                "write",
            ));
            None
        }
    }
}
