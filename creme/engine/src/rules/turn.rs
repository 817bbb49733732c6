//! The rules of a turn, of a pile and of a card, lowered. Effects are indices into the blocks.

use std::sync::{Arc, OnceLock};

use super::{FaceSet, LookupTable, Node, Relation, Text};
use crate::PileId;
use crate::program::{AbilityKind, Best, Each, Kind, Scope, Site};

/// The rules that hold in one turn.
#[derive(Clone, Debug)]
pub struct TurnRules {
    /// Where the turn is.
    pub site: Site,
    /// When it ends.
    pub until: Node,
    /// The turn that follows; after the last the game is won.
    pub next: Option<usize>,
    /// The rules of each pile on the table.
    pub piles: Vec<Arc<PileRules>>,
    /// The `when` rules, in the order that they run.
    pub whens: Vec<Arc<When>>,
    /// The buttons.
    pub buttons: Vec<Arc<Button>>,
    /// `on start`
    pub on_start: Option<usize>,
    /// `on passed`
    pub on_passed: Option<usize>,
    /// For each pile, those that its cards might go to. Filled as needed.
    pub targets: Vec<OnceLock<Vec<PileId>>>,
}

/// The rules of one pile in one turn.
#[derive(Clone, Debug, Default)]
pub struct PileRules {
    /// What may leave.
    pub take: Gate,
    /// What may land.
    pub place: Gate,
    /// `forbid action`
    pub forbid_action: Vec<Clause>,
    /// What a click does.
    pub action: Option<usize>,
    /// Each action's guard and site, and why it may do nothing.
    pub action_notes: Vec<(Node, Site, Text)>,
    /// `on place`
    pub on_place: Option<usize>,
    /// `on enter`
    pub on_enter: Option<usize>,
    /// For each top card, the faces that might land on it. Filled as needed.
    pub(crate) accepts: OnceLock<Vec<OnceLock<FaceSet>>>,
    pub(crate) most_lifted: OnceLock<usize>,
}

/// The rules for one verb.
#[derive(Clone, Debug, Default)]
pub struct Gate {
    /// The first `take` or `place` rule. With none, any card passes.
    pub ruled: Option<Site>,
    /// The alternatives, less those that can never hold.
    pub allow: Vec<Clause>,
    /// The `forbid` rules.
    pub forbid: Vec<Clause>,
}

/// A `take`, `place` or `forbid`.
#[derive(Clone, Debug)]
pub struct Clause {
    /// Where.
    pub site: Site,
    /// Which cards it tests.
    pub scope: Scope,
    /// The conditions of the `if`s around it.
    pub guard: Node,
    /// Alternatives; none means any card.
    pub tests: Vec<Test>,
    /// Its `from`.
    pub from: Node,
    /// Its `if`.
    pub condition: Node,
    /// The author's message.
    pub because: Text,
}

/// A test of a moved card.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Test {
    /// A pattern, as a table of cards, and its labels.
    Is(Arc<LookupTable>, Vec<u16>),
    /// A relation.
    Follows(Relation),
}

/// A `when` rule.
#[derive(Clone, Debug)]
pub struct When {
    /// Where.
    pub site: Site,
    /// The pile whose rule it is.
    pub pile: Option<PileId>,
    /// When it runs.
    pub condition: Node,
    /// What it does.
    pub effect: usize,
    /// What it reads and writes, as the engine's change bits.
    pub touches: u64,
}

/// A button.
#[derive(Clone, Debug)]
pub struct Button {
    /// Where.
    pub site: Site,
    /// An index into [`super::Rules::buttons`].
    pub label: u16,
    /// What it says; empty if that is its label.
    pub caption: Text,
    /// When it can be pressed.
    pub condition: Node,
    /// Why not.
    pub because: Text,
    /// What it does.
    pub effect: usize,
}

/// An ability. Its targets are bound from [`super::FIRST_FREE`] on.
#[derive(Clone, Debug)]
pub struct Ability {
    /// Where.
    pub site: Site,
    /// How it is used.
    pub kind: AbilityKind,
    /// Its description.
    pub text: String,
    /// The piles that it works from, if not all.
    pub zone: Option<Vec<PileId>>,
    /// What puts it on the stack, in place of a player.
    pub trigger: Option<Trigger>,
    /// What must hold.
    pub conditions: Vec<Requirement>,
    /// What each target may be.
    pub targets: Vec<(Node, Kind)>,
    /// Chooses the targets, pays, and goes on the stack.
    pub start: usize,
    /// What it does.
    pub resolve: usize,
    /// What becomes of a spell's card.
    pub after: usize,
    /// `ai if`
    pub advice: Option<Node>,
}

/// The movement that sets off an ability.
#[derive(Clone, Debug)]
pub struct Trigger {
    /// Entering, not leaving.
    pub enter: bool,
    /// The piles that are entered or left.
    pub piles: Vec<PileId>,
    /// The piles that the card must come from, if not any.
    pub from: Option<Vec<PileId>>,
    /// Whether any card sets it off. That card then stands as its first target.
    pub watches: bool,
}

impl Trigger {
    /// Whether a card's going from one pile to another is such a movement.
    pub fn fits(&self, from: PileId, to: PileId) -> bool {
        let (inside, outside) = if self.enter { (to, from) } else { (from, to) };
        self.piles.contains(&inside)
            && !self.piles.contains(&outside)
            && self.from.as_ref().is_none_or(|piles| piles.contains(&from))
    }
}

impl Ability {
    /// Whether other cards than its own set it off.
    pub fn watches(&self) -> bool {
        self.trigger.as_ref().is_some_and(|trigger| trigger.watches)
    }
}

/// A condition of an ability.
#[derive(Clone, Debug)]
pub struct Requirement {
    /// Where.
    pub site: Site,
    /// What must hold.
    pub condition: Node,
    /// The author's message.
    pub because: Text,
    /// Its place among the conditions at that site.
    pub index: usize,
}

/// A value on screen. Its subject is bound to [`super::FIRST_FREE`].
#[derive(Clone, Debug)]
pub struct Show {
    /// Its name.
    pub name: String,
    /// What there is one for.
    pub each: Each,
    /// The value.
    pub value: Node,
    /// Its type.
    pub kind: Kind,
    /// Whether it turns a card sideways.
    pub sideways: bool,
    /// Whether only its player, or team, sees it.
    pub private: bool,
    /// If it is the game's score, which is best.
    pub best: Option<Best>,
}
