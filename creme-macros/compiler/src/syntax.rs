//! The syntax tree. It lives in an arena, so even a very long chain needs no recursion to drop.

use creme_core::program::{AbilityKind, Best, Scope, Verb};

use crate::source::Span;

/// A word, a number or a string, with its place.
#[derive(Clone, Copy)]
pub struct Name<'a> {
    pub text: &'a str,
    pub span: Span,
}

#[derive(Clone, Copy)]
pub struct Expr<'a> {
    pub form: Form<'a>,
    pub span: Span,
}

#[derive(Clone, Copy)]
pub enum Form<'a> {
    Number(i32),
    Name(&'a str),
    /// `*`, in a pattern or as a count.
    Star,
    /// A string, as a line of a shape.
    Text(&'a str),
    /// `King=`, in a pattern.
    Level(Name<'a>),
    /// `0-3`, in brackets.
    Between(i32, i32),
    Member(&'a Expr<'a>, Name<'a>),
    Call(&'a Expr<'a>, &'a [Expr<'a>]),
    Index(&'a Expr<'a>, Brackets<'a>),
    Closure(Name<'a>, &'a Expr<'a>),
    /// Parentheses, around one expression or several.
    Tuple(&'a [Expr<'a>]),
    Not(&'a Expr<'a>),
    Negate(&'a Expr<'a>),
    Binary(Name<'a>, &'a Expr<'a>, &'a Expr<'a>),
    And(&'a [Expr<'a>]),
    Or(&'a [Expr<'a>]),
    Range {
        from: &'a Expr<'a>,
        to: Option<&'a Expr<'a>>,
        inclusive: bool,
    },
    If(&'a [(Expr<'a>, Expr<'a>)], &'a Expr<'a>),
    /// `{ let name = value; body }`
    Let(Name<'a>, &'a Expr<'a>, &'a Expr<'a>),
    /// `run(…)`, of a pile or of `self`.
    Run(Option<&'a Expr<'a>>, Test<'a>),
    /// A pattern, a relation or several alternatives, as a `def` or an argument.
    Tests(&'a [Test<'a>]),
    Rust(&'a [Name<'a>]),
}

/// `[…]`: a pattern, an index or cells. Only the types can tell which.
#[derive(Clone, Copy)]
pub struct Brackets<'a> {
    pub entries: &'a [Expr<'a>],
    pub span: Span,
}

#[derive(Clone, Copy)]
pub struct Relation<'a> {
    pub steps: &'a [Step<'a>],
    pub span: Span,
}

#[derive(Clone, Copy)]
pub struct Step<'a> {
    pub system: Option<Name<'a>>,
    pub link: Link<'a>,
    pub span: Span,
}

#[derive(Clone, Copy)]
pub enum Link<'a> {
    Any,
    Offset { by: Expr<'a>, wrap: bool },
    Share { cards: i32, level: bool },
    Differs,
}

pub type Message<'a> = &'a [Piece<'a>];

#[derive(Clone, Copy)]
pub enum Piece<'a> {
    Words(&'a str),
    Value(Expr<'a>),
}

/// `if … { … } else if … { … } else { … }`
#[derive(Clone, Copy)]
pub struct Branches<'a, T> {
    pub arms: &'a [(Expr<'a>, &'a [T])],
    pub otherwise: &'a [T],
}

pub type Block<'a> = &'a [Statement<'a>];

/// A declaration or an effect. The checker decides whether it may stand where it does.
#[derive(Clone, Copy)]
pub struct Statement<'a> {
    pub kind: Says<'a>,
    pub span: Span,
    pub doc: &'a str,
}

#[derive(Clone, Copy)]
pub enum Says<'a> {
    Game(&'a Game<'a>),
    Option(&'a GameOption<'a>),
    Deck(&'a Deck<'a>),
    Size {
        seat: bool,
        size: Brackets<'a>,
    },
    Players(&'a Expr<'a>),
    Teams(&'a Expr<'a>),
    Training(Name<'a>),
    Words(Name<'a>, &'a [Name<'a>]),
    Group(Name<'a>, &'a Expr<'a>),
    Var(&'a Var<'a>),
    Def(&'a Def<'a>),
    Show(&'a [Shown<'a>]),
    Turn {
        name: Name<'a>,
        until: &'a [Expr<'a>],
        body: Block<'a>,
    },
    Rules(&'a Expr<'a>, &'a [Rule<'a>]),
    Terms(AbilityKind, &'a [Part<'a>]),
    When(&'a Expr<'a>, Block<'a>),
    Button(&'a Button<'a>),
    OnStart(Block<'a>),
    OnPassed(Block<'a>),
    /// A statement that takes the place of the base game's.
    Override(&'a Statement<'a>),
    /// What follows `override setup`. It stays whole only if it has a doc comment.
    SetUp(Block<'a>),

    If(Branches<'a, Statement<'a>>),
    For(Name<'a>, &'a Expr<'a>, Block<'a>),
    While(&'a Expr<'a>, Block<'a>),
    Let(Name<'a>, &'a Expr<'a>),
    Assign {
        target: &'a Expr<'a>,
        operator: Name<'a>,
        value: &'a Expr<'a>,
    },
    /// Anything with a `~` but rules.
    Send(&'a Expr<'a>, &'a Expr<'a>),
    /// An expression that must turn out to be an effect.
    Do(&'a Expr<'a>),
    Say(Message<'a>),
    /// `say to players "…"`
    Confide(&'a Expr<'a>, Message<'a>),
    Summary(Message<'a>),
    /// Cards, and the players if not all.
    Reveal(&'a Expr<'a>, Option<&'a Expr<'a>>),
    Renew(&'a Expr<'a>),
    Together(Option<&'a Expr<'a>>, Block<'a>),
    Win(Option<&'a Expr<'a>>),
    Lose(Message<'a>),
    Goto(&'a Expr<'a>),
    Choose(&'a Choice<'a>),
    Counter(&'a Expr<'a>),
}

#[derive(Clone, Copy)]
pub struct Game<'a> {
    pub name: Name<'a>,
    pub title: Option<Name<'a>>,
    /// The title after `formerly`.
    pub first_title: Option<Name<'a>>,
    pub aliases: &'a [Name<'a>],
    pub family: Option<Name<'a>>,
    pub help: &'a str,
}

pub struct GameOption<'a> {
    pub name: Name<'a>,
    pub help: &'a str,
    pub default: Name<'a>,
    pub values: &'a [Name<'a>],
}

pub struct Var<'a> {
    pub name: Name<'a>,
    pub holds: Option<Name<'a>>,
    pub each: Option<Name<'a>>,
    pub first: Option<Expr<'a>>,
}

pub struct Def<'a> {
    pub name: Name<'a>,
    pub doc: &'a str,
    pub parameters: &'a [Name<'a>],
    pub body: Body<'a>,
}

#[derive(Clone, Copy)]
pub enum Body<'a> {
    Value(Expr<'a>),
    Effect(Block<'a>),
    Rules(&'a [Rule<'a>]),
}

#[derive(Clone, Copy)]
pub struct Shown<'a> {
    pub name: Name<'a>,
    pub each: Option<Name<'a>>,
    pub sideways: bool,
    pub private: bool,
    /// Which is best, if this is the score.
    pub best: Option<Best>,
}

pub struct Button<'a> {
    pub label: Name<'a>,
    pub caption: Caption<'a>,
    pub condition: Option<(Expr<'a>, Message<'a>)>,
    pub body: Block<'a>,
}

/// What the braces in a button's label come to.
#[derive(Clone, Copy)]
pub enum Caption<'a> {
    /// It has none.
    Plain,
    Message(Message<'a>),
    /// They are no valid message, for this reason, and so are shown as they are.
    Faulty(&'a str),
}

/// A `choose` or a `target`.
pub struct Choice<'a> {
    pub name: Name<'a>,
    pub among: Expr<'a>,
    pub count: Option<Expr<'a>>,
    pub prompt: Message<'a>,
}

pub enum Deck<'a> {
    /// `Deck.Ranksys = n`
    Systems(i32, Span),
    Ranks(Name<'a>, &'a [Rank<'a>]),
    Standard(Standard<'a>),
    Cards {
        each_player: bool,
        entries: &'a [CardEntry<'a>],
    },
    Types(&'a [Name<'a>]),
    MicrosoftNumbering,
    Pictures(Name<'a>),
}

pub struct Standard<'a> {
    pub keep: Option<Brackets<'a>>,
    pub copies: Option<Expr<'a>>,
    pub extras: &'a [(Name<'a>, Option<Expr<'a>>)],
}

#[derive(Clone, Copy)]
pub struct Rank<'a> {
    pub label: Name<'a>,
    /// How many `>` come before it.
    pub drops: usize,
    pub copies: u32,
    pub maps: &'a [Map<'a>],
}

#[derive(Clone, Copy)]
pub struct Map<'a> {
    pub system: Name<'a>,
    pub except: bool,
    pub labels: &'a [Name<'a>],
}

/// A named card, or with no name the abilities of all cards of some types.
#[derive(Clone, Copy)]
pub struct CardEntry<'a> {
    pub name: Option<Name<'a>>,
    /// What players see in place of the name.
    pub title: Option<Name<'a>>,
    pub help: &'a str,
    pub copies: Option<Expr<'a>>,
    pub types: &'a [Name<'a>],
    pub attributes: &'a [(Name<'a>, Expr<'a>)],
    pub abilities: &'a [Ability<'a>],
}

#[derive(Clone, Copy)]
pub struct Ability<'a> {
    pub kind: AbilityKind,
    pub text: Name<'a>,
    pub zone: Option<Expr<'a>>,
    pub parts: &'a [Part<'a>],
    pub span: Span,
}

#[derive(Clone, Copy)]
pub struct Part<'a> {
    pub keyword: Name<'a>,
    pub kind: PartKind<'a>,
}

#[derive(Clone, Copy)]
pub enum PartKind<'a> {
    If(Expr<'a>, Message<'a>),
    Pay(Block<'a>),
    After(Block<'a>),
    Resolve(Block<'a>),
    Target(&'a Choice<'a>),
    Trigger {
        enter: bool,
        piles: Expr<'a>,
        from: Option<Expr<'a>>,
        subject: Option<Name<'a>>,
    },
    Advice(Expr<'a>),
    /// A part whose error has been reported.
    Broken,
}

#[derive(Clone, Copy)]
pub enum Rule<'a> {
    If(Branches<'a, Rule<'a>>),
    /// A rule with a doc comment.
    Told(Name<'a>, &'a [Rule<'a>]),
    /// The name of a `def` of rules, and its arguments.
    Use(Name<'a>, &'a [Expr<'a>]),
    Clause(&'a Clause<'a>),
    Action(Span, Block<'a>, Message<'a>),
    When(Span, &'a Expr<'a>, Block<'a>),
    OnPlace(Span, Block<'a>),
    OnEnter(Span, Block<'a>),
}

pub struct Clause<'a> {
    pub forbid: bool,
    pub verbs: &'a [(Verb, Span)],
    pub scope: Scope,
    pub tests: &'a [Test<'a>],
    pub from: Option<Expr<'a>>,
    pub condition: Option<Expr<'a>>,
    pub because: Message<'a>,
}

#[derive(Clone, Copy)]
pub enum Test<'a> {
    Is(Brackets<'a>),
    Follows(Relation<'a>),
    /// A `def` or a parameter that stands for some.
    Named(&'a Expr<'a>),
}

/// A receiver, a member's name and its arguments.
pub type Access<'a> = (Option<&'a Expr<'a>>, Name<'a>, Option<&'a [Expr<'a>]>);

impl Says<'_> {
    /// Whether it changes the position, as the set-up and the bodies of rules do.
    pub fn is_effect(&self) -> bool {
        use Says::*;
        matches!(self, For(..) | While(..) | Let(..) | Assign { .. } | Send(..) | Do(_))
            || matches!(
                self,
                SetUp(_) | Say(_) | Win(_) | Lose(_) | Goto(_) | Choose(_) | Counter(_)
            )
            || matches!(self, Confide(..) | Summary(_) | Reveal(..) | Renew(_) | Together(..))
    }

    /// Whether it declares a part of the deck or of the table.
    pub fn lays_out(&self) -> bool {
        matches!(
            self,
            Says::Deck(_) | Says::Size { .. } | Says::Players(_) | Says::Teams(_) | Says::Group(..)
        )
    }
}

impl Statement<'_> {
    /// Whether `test` holds for it, or for all that are in it if it is an `if`.
    pub fn throughout(&self, test: fn(&Says) -> bool) -> bool {
        let Says::If(branches) = self.kind else { return test(&self.kind) };
        let mut inside = branches.arms.iter().flat_map(|arm| arm.1).chain(branches.otherwise);
        inside.all(|statement| statement.throughout(test))
    }
}

impl<'a> Expr<'a> {
    /// Takes apart `name`, `name(…)`, `a.name` and `a.name(…)`.
    pub fn access(&self) -> Option<Access<'a>> {
        let (callee, arguments) = match self.form {
            Form::Call(callee, arguments) => (callee, Some(arguments)),
            _ => (self, None),
        };
        match callee.form {
            Form::Name(text) => Some((None, Name { text, span: callee.span }, arguments)),
            Form::Member(receiver, name) => Some((Some(receiver), name, arguments)),
            _ => None,
        }
    }
}
