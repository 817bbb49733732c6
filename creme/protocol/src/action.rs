//! What a player may send.

use crate::{PileId, Seat};

/// Where a card lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub struct Place {
    /// Its pile.
    pub pile: PileId,
    /// How many cards lie under it.
    pub index: usize,
}

/// A move, in terms of what the player sees.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub enum Move {
    /// Moves a card to a pile: alone from a loose pile, or else with all above it.
    Put(Place, PileId),
    /// Clicks a pile.
    Click(PileId),
    /// Presses one of [`crate::TableInfo::buttons`].
    Press(u16),
    /// Uses one of a card's [`crate::Face::abilities`].
    Use(Place, u16),
    /// Gives the answer at this place in [`crate::ChoiceView::answers`].
    Choose(usize),
    /// Ends a choice of several.
    Done,
    /// Lets the stack, or the turn, go on.
    Pass,
}

impl Move {
    /// The card that it starts from, if it has one.
    pub fn card(self) -> Option<Place> {
        match self {
            Self::Put(card, _) | Self::Use(card, _) => Some(card),
            _ => None,
        }
    }
}

/// How a game begins. It is text, since JavaScript rounds numbers above 2^53.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub enum Start {
    /// A deal: `617` or `ms2255988055`.
    Deal(String),
    /// A position, as JSON.
    Layout(String),
}

/// What a new game is to be like.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub struct Order {
    /// An index into [`crate::Client::games`].
    pub game: usize,
    /// Options by name and value. The others have their usual values.
    pub options: Vec<(String, String)>,
    /// Who plays. An empty first seat goes to a person, and any other to the computer.
    /// Seats that the game does not have are dropped.
    pub seats: Vec<Seat>,
    /// With none, a deal is picked.
    pub start: Option<Start>,
}

/// A request for advice. A newer one, or a change of position, cancels it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub enum Question {
    /// Gets [`crate::Event::Hint`].
    Hint,
    /// Gets [`crate::Event::Advice`].
    Advice,
    /// Gets [`crate::Event::Outlook`].
    Outlook,
    /// Goes back to the last position that could be won, after [`crate::Event::Rewind`].
    Rewind,
    /// Gets [`crate::Event::Solution`].
    Solution,
    /// Like `Solution`, and the moves then play themselves.
    Demonstration,
}

impl Question {
    /// Whether it asks for the next move, which can be told in any game to the player who has it.
    pub fn is_for_a_move(self) -> bool {
        matches!(self, Self::Hint | Self::Advice)
    }
}

/// A message from a front end.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub enum Action {
    /// Begins a game, and gives up any that is on the table.
    Deal(Order),
    /// Goes on with the saved game of this index, or gets [`crate::Event::NoSave`].
    Resume(usize),
    /// Goes on with a game's save of this [`crate::SaveInfo::name`], or else as `Resume` does.
    ResumeSave(usize, String),
    /// Goes on with a save that has this order's deal and options, or else begins it.
    /// No game is given up.
    Open(Order),
    /// Gets [`crate::Event::Checked`].
    Check(Order),
    /// Looks for a deal that can be won, and gets [`crate::Event::Winnable`].
    FindWinnable(Order),
    /// Gets [`crate::Event::Preview`] of the game of this index.
    Preview(usize),
    /// Saves the game with its clock. Every change of position is saved without this.
    Save,
    /// Takes the game off the table, to be resumed later.
    Leave,

    /// Makes a move.
    Play(Move),
    /// Makes some moves of the present position one after another, and ends their choice if it is
    /// still open. If one is refused, none is made.
    PlayAll(Vec<Move>),
    /// Takes back the move that opened a choice, and the answers so far.
    Cancel,
    /// Makes a move that was typed, in full or short.
    Type(String),
    /// Moves a card to its best place.
    Send(Place),
    /// Takes back the moves since a person last had a choice.
    Undo,
    /// Plays undone moves again, up to a person's next choice.
    Redo,
    /// Takes back every move.
    Restart,
    /// Has a patience play itself out, if it is plainly won.
    Finish,
    /// Sends home the cards of a patience that nothing else can need.
    SendSafe,
    /// Lets the move of [`crate::Event::Ready`] be made, now that all before it has been shown.
    Proceed,
    /// Asks for advice.
    Ask(Question),
    /// Ends the search for a deal if there is one, or else any question and demonstration.
    Stop,
    /// Says which of the people at this device holds it, if any does.
    Hold(Option<usize>),
    /// Gets [`crate::Event::Named`] for a name of a pile, a group or a card.
    Look(String),
    /// Adds seconds to the time played.
    Clock(f64),

    /// Has the server at this address make a table, and gets [`crate::Event::Invited`].
    Invite(String, Order),
    /// Goes to the table of a link, perhaps under a name, and gets [`crate::Event::Company`].
    Join(String, Option<String>),
    /// Goes by another name at a served table.
    Rename(String),
    /// Has the computer play this seat, whose person is absent.
    HandOver(usize),
    /// Takes one's own seat back from the computer.
    TakeBack,
    /// Asks for another game with the same company.
    Rematch,
}

impl Action {
    /// Whether it makes moves or takes them back, and so is meant for one position.
    pub fn is_move(&self) -> bool {
        matches!(
            self,
            Self::Play(_) | Self::PlayAll(_) | Self::Cancel | Self::Type(_) | Self::Send(_)
        )
    }
}
