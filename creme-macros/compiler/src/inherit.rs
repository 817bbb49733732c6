//! Makes one list of statements of a variant's and its base's.

use bumpalo::Bump;

use crate::report::Sink;
use crate::source::{Sources, Span};
use crate::syntax::{Block, Branches, Deck, Expr, Form, Game, Name, Says, Shown, Statement};
use crate::wording::{nearest, split_name};

/// What a statement declares, and so what an `override` of it takes the place of.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Part<'a> {
    Game,
    /// A group, option, variable or `def`, which share their names.
    Name(&'a str),
    Deck,
    /// What follows `Deck.`
    OfDeck(&'a str),
    Size(&'static str),
    Turn(&'a str),
    Button(&'a str),
    Rules(&'a str),
    SetUp,
}

impl<'a> Part<'a> {
    fn of(statement: &Statement<'a>) -> Vec<Self> {
        vec![match statement.kind {
            Says::Game(_) => Self::Game,
            Says::Group(name, _) => Self::Name(name.text),
            Says::Option(option) => Self::Name(option.name.text),
            Says::Var(var) => Self::Name(var.name.text),
            Says::Def(def) => Self::Name(def.name.text),
            Says::Deck(Deck::Standard(_) | Deck::Cards { .. } | Deck::Systems(..)) => Self::Deck,
            Says::Deck(Deck::Ranks(system, _)) => Self::OfDeck(system.text),
            Says::Deck(Deck::Types(_)) => Self::OfDeck("types"),
            Says::Deck(Deck::MicrosoftNumbering) => Self::OfDeck("numbering"),
            Says::Deck(Deck::Pictures(_)) => Self::OfDeck("pictures"),
            Says::Size { seat, .. } => Self::Size(if seat { "Seat" } else { "Grid" }),
            Says::Players(_) => Self::Size("Players"),
            Says::Training(_) => Self::Size("Players.training"),
            Says::Teams(_) => Self::Size("Teams"),
            Says::Words(name, _) => Self::Name(name.text),
            Says::Show([Shown { best: Some(_), .. }]) => Self::Size("score"),
            Says::Turn { name, .. } => Self::Turn(name.text),
            Says::Button(button) => Self::Button(button.label.text),
            Says::Rules(piles, _) => {
                return members(piles).iter().filter_map(group).map(Self::Rules).collect();
            }
            kind if kind.is_effect() => Self::SetUp,
            _ => return Vec::new(),
        }]
    }

    fn replaces(self, other: Self) -> bool {
        self == other || matches!((self, other), (Self::Deck, Self::OfDeck(_)))
    }

    fn words(self) -> String {
        match self {
            Self::Game => "name".into(),
            Self::Name(name) | Self::Size(name) => format!("`{name}`"),
            Self::Deck => "deck".into(),
            Self::OfDeck(part) => format!("`{part}` for its deck"),
            Self::Turn(name) => format!("`turn.{name}`"),
            Self::Button(label) => format!("button {label:?}"),
            Self::Rules(group) => format!("rules for `{group}`"),
            Self::SetUp => "set-up".into(),
        }
    }

    /// Its name, if a slip for another of its sort could have made it.
    fn name_beside(self, other: Self) -> Option<&'a str> {
        let (Self::Name(name) | Self::Turn(name) | Self::Button(name) | Self::Rules(name)) = self
        else {
            return None;
        };
        (std::mem::discriminant(&self) == std::mem::discriminant(&other)).then_some(name)
    }
}

fn members<'a>(piles: &'a Expr<'a>) -> &'a [Expr<'a>] {
    if let Form::Tuple(members) = piles.form { members } else { std::slice::from_ref(piles) }
}

/// The group that `tableau`, `tableau[0]` or `tableau.where(…)` picks from.
fn group<'a>(mut piles: &Expr<'a>) -> Option<&'a str> {
    loop {
        piles = match piles.form {
            Form::Name(name) => return Some(name),
            Form::Index(of, _) | Form::Member(of, _) | Form::Call(of, _) => of,
            _ => return None,
        };
    }
}

/// Rewrites each statement, in turns and `if`s too. `change` gives what takes its place.
fn rewrite<'a>(
    arena: &'a Bump,
    statements: Block<'a>,
    change: &mut dyn FnMut(Statement<'a>, bool) -> Vec<Statement<'a>>,
    is_top: bool,
) -> Block<'a> {
    let mut all = Vec::new();
    for mut statement in statements.iter().copied() {
        let mut inner = |body| rewrite(arena, body, change, false);
        match &mut statement.kind {
            Says::Turn { body, .. } => *body = inner(body),
            Says::If(Branches { arms, otherwise }) => {
                *arms = arena.alloc_slice_fill_iter(arms.iter().map(|arm| (arm.0, inner(arm.1))));
                *otherwise = inner(otherwise);
            }
            _ => {}
        }
        all.extend(change(statement, is_top));
    }
    arena.alloc_slice_copy(&all)
}

struct Merger<'a, 's> {
    arena: &'a Bump,
    sources: &'s Sources,
    sink: &'s mut Sink,
    /// What is left of the base's statements, and those that have taken their places.
    merged: Block<'a>,
    /// All that the base declared, and where.
    declared: Vec<(Part<'a>, Span)>,
    /// What has been taken out of the base.
    replaced: Vec<Part<'a>>,
}

/// A game's `own` statements after those of its base, less what they override.
pub fn merge<'a>(
    arena: &'a Bump,
    sources: &Sources,
    sink: &mut Sink,
    base: Option<Block<'a>>,
    own: Block<'a>,
) -> Block<'a> {
    let Some(base) = base else {
        let mut reject = |statement: Statement<'a>, _| {
            if let Says::Override(_) = statement.kind {
                sink.error(statement.span.start(), "this game has no base to override")
                    .help("name one, as in `game Name extends \"base.rs\";`, or remove `override`");
            }
            unwrapped(statement)
        };
        return rewrite(arena, own, &mut reject, true);
    };
    let mut declared = Vec::new();
    let mut note = |statement: Statement<'a>, _| {
        declared.extend(Part::of(&statement).into_iter().map(|part| (part, statement.span)));
        Vec::new()
    };
    rewrite(arena, base, &mut note, true);
    let mut merger = Merger { arena, sources, sink, merged: base, declared, replaced: Vec::new() };
    let added = rewrite(arena, own, &mut |it, is_top| merger.add(it, is_top, base), true);
    let mut all = [merger.merged, added].concat();
    // What a variant adds to the deck must come before its base's deal.
    all.sort_by_key(|statement| !statement.throughout(|it| it.lays_out()));
    arena.alloc_slice_copy(&all)
}

fn unwrapped(statement: Statement) -> Vec<Statement> {
    match statement.kind {
        Says::Override(inner) => unwrapped(*inner),
        Says::SetUp(body) if statement.doc.is_empty() => body.to_vec(),
        _ => vec![statement],
    }
}

impl<'a> Merger<'a, '_> {
    /// Takes in one of the variant's statements, and gives what stays in its place.
    fn add(
        &mut self,
        statement: Statement<'a>,
        is_top: bool,
        base: Block<'a>,
    ) -> Vec<Statement<'a>> {
        match statement.kind {
            Says::Game(game) => self.replace(inherited(self.arena, statement, game, base), true),
            Says::Override(inner) if self.can_override(inner) => {
                let inner = with_bases_goal(*inner, base);
                self.replace(inner, is_top)
            }
            Says::Override(_) => unwrapped(statement),
            // Both use one library.
            _ if self.merged.iter().any(|other| other.span == statement.span) => Vec::new(),
            Says::Rules(..) | Says::Button(_) | Says::Deck(Deck::Cards { .. } | Deck::Types(_)) => {
                vec![statement]
            }
            _ => match self.clash(&statement) {
                Some((part, earlier)) => {
                    let line = self.sources.describe(earlier, statement.span);
                    let message = format!("the base game declares its {} already", part.words());
                    self.sink
                        .error(statement.span.start(), message.replace("its `", "`"))
                        .help(format!("write `override` before this to replace the one on {line}"));
                    self.replace(statement, is_top)
                }
                None => vec![statement],
            },
        }
    }

    fn clash(&self, statement: &Statement<'a>) -> Option<(Part<'a>, Span)> {
        let own = Part::of(statement);
        let is_kept = |part: Part| !self.replaced.iter().any(|gone| gone.replaces(part));
        let clashes =
            |&(part, _): &(Part, _)| part != Part::SetUp && own.contains(&part) && is_kept(part);
        self.declared.iter().copied().find(clashes)
    }

    fn can_override(&mut self, statement: &Statement<'a>) -> bool {
        let (parts, span) = (Part::of(statement), statement.span.start());
        let is_part_of_group =
            |piles| members(piles).iter().any(|it| !matches!(it.form, Form::Name(_)));
        let help = match statement.kind {
            Says::SetUp(_) => "",
            kind if kind.is_effect() => "replace all the set-up with `override setup { … }`",
            Says::Rules(piles, _) if is_part_of_group(piles) => {
                "rules are replaced for a whole group: `override tableau.rules ~ …`"
            }
            _ if parts.is_empty() => {
                "only what has a name can: override a `def` that it uses, or the turn that it is in"
            }
            _ => "",
        };
        if !help.is_empty() {
            self.sink.error(span, "this cannot override anything").help(help);
            return false;
        }
        let lacks = |part: &Part| !self.declared.iter().any(|other| part.replaces(other.0));
        let Some(missing) = parts.into_iter().find(lacks) else { return true };
        let names = self.declared.iter().filter_map(|other| other.0.name_beside(missing));
        let near = missing.name_beside(missing).and_then(|name| nearest(name, names));
        let help =
            near.map_or("remove `override` to add it".into(), |it| format!("did you mean `{it}`?"));
        self.sink.error(span, format!("the base game has no {}", missing.words())).help(help);
        false
    }

    /// Takes out of the base what a statement replaces. One at top level goes where the first of
    /// those stood, so that piles and `when` rules keep their order.
    fn replace(&mut self, statement: Statement<'a>, is_top: bool) -> Vec<Statement<'a>> {
        let (arena, parts, mut waiting) = (self.arena, Part::of(&statement), unwrapped(statement));
        let is_replaced = |other: Part| parts.iter().any(|part| part.replaces(other));
        let declared = &self.declared;
        let mut change = |mut old: Statement<'a>, old_is_top: bool| {
            let is_bases = declared.iter().any(|it| it.1 == old.span);
            if !is_bases || !Part::of(&old).into_iter().any(is_replaced) {
                return vec![old];
            }
            let mut kept = Vec::new();
            if let Says::Rules(piles, _) = &mut old.kind {
                let stays =
                    |it: &&Expr| !group(it).is_some_and(|name| is_replaced(Part::Rules(name)));
                let rest = Vec::from_iter(members(piles).iter().filter(stays).copied());
                *piles = arena
                    .alloc(Expr { form: Form::Tuple(arena.alloc_slice_copy(&rest)), ..**piles });
                kept.extend((!rest.is_empty()).then_some(old));
            }
            if is_top && old_is_top {
                kept.append(&mut waiting);
            }
            kept
        };
        self.merged = rewrite(arena, self.merged, &mut change, true);
        self.replaced.extend(&parts);
        waiting
    }
}

/// A turn with no condition keeps its base's, or else a numbered one would end after one move.
fn with_bases_goal<'a>(statement: Statement<'a>, base: Block<'a>) -> Statement<'a> {
    let Says::Turn { name, until: [], body } = statement.kind else { return statement };
    let kept = base.iter().find_map(|old| match old.kind {
        Says::Turn { name: other, until: until @ [_, ..], .. } if other.text == name.text => {
            let doc = if statement.doc.is_empty() { old.doc } else { statement.doc };
            Some(Statement { kind: Says::Turn { name, until, body }, doc, ..statement })
        }
        _ => None,
    });
    kept.unwrap_or(statement)
}

/// A variant's `game`, with its base's help and family unless it has its own.
fn inherited<'a>(
    arena: &'a Bump,
    statement: Statement<'a>,
    game: &Game<'a>,
    base: Block<'a>,
) -> Statement<'a> {
    let base =
        base.iter().find_map(|it| if let Says::Game(game) = it.kind { Some(game) } else { None });
    let Some(base) = base else { return statement };
    let spaced = Name { text: arena.alloc_str(&split_name(base.name.text).join(" ")), ..base.name };
    let family = game.family.or(base.family).or(base.title).or(Some(spaced));
    let help = if game.help.is_empty() { base.help } else { game.help };
    Statement { kind: Says::Game(arena.alloc(Game { family, help, ..*game })), ..statement }
}
