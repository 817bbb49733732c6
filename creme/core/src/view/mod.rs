//! What one player may see of a position. Front ends draw this, never the state.

mod viewer;

use crate::program::Kind;
use crate::{CardId, Move, Status};

/// A position as one player sees it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    /// One for each of [`crate::Rules::piles`].
    pub piles: Vec<PileView>,
    /// The player to move.
    pub me: usize,
    /// The index of the turn.
    pub turn: usize,
    /// How the game stands.
    pub status: Status,
    /// The values of the game and of its players.
    pub shown: Vec<Shown>,
    /// The turn's buttons.
    pub buttons: Vec<ButtonView>,
    /// The stack, oldest first.
    pub stack: Vec<EntryView>,
    /// The open choice.
    pub choice: Option<ChoiceView>,
}

/// A pile as one player sees it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PileView {
    /// Whether it is in sight. Its cards are listed, unseen, even if not.
    pub visible: bool,
    /// Bottom first.
    pub cards: Vec<CardView>,
    /// Its values.
    pub shown: Vec<Shown>,
}

/// A card as one player sees it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CardView {
    /// Follows the card from view to view until it is shuffled, and tells nothing of its face.
    pub token: u16,
    /// The card, if its face is seen.
    pub card: Option<CardId>,
    /// Whether it lies face up, which in another player's hand does not show it.
    pub face_up: bool,
    /// Whether it is turned.
    pub sideways: bool,
    /// Those of its values that are not 0, false or missing.
    pub shown: Vec<Shown>,
}

/// A value on screen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shown {
    /// Its name.
    pub name: String,
    /// Its value.
    pub value: String,
    /// The player whose value it is.
    pub player: Option<usize>,
}

/// A button.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ButtonView {
    /// What it says.
    pub label: String,
    /// The move that presses it.
    pub mv: Move,
    /// Whether the viewer may press it now.
    pub enabled: bool,
}

/// An entry of the stack.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct EntryView {
    /// Its card.
    pub card: CardId,
    /// The ability's description.
    pub text: String,
    /// Its controller.
    pub player: usize,
    /// What it is aimed at.
    pub targets: Vec<String>,
}

/// An open choice.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ChoiceView {
    /// The question.
    pub prompt: String,
    /// What is chosen.
    pub kind: Kind,
    /// Each answer and its words; none unless the viewer is to move.
    pub answers: Vec<(Move, String)>,
    /// What has been picked so far; nothing unless the viewer is to move.
    pub picked: Vec<String>,
}
