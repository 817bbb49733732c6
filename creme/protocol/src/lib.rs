//! What a player is told, and may send. It knows no state and no engine.
//!
//! A front end holds one [`Client`]. It sends [`Action`]s and polls for [`Event`]s: a
//! [`TableInfo`] when a game begins, and an [`Update`] each time that it changes.
//!
//! No card has an identifier here. A card is a face at a [`Place`], so nothing can follow it
//! out of a player's sight, or tell two copies of a face apart.

mod action;
mod client;
mod company;
mod event;
mod script;
mod seat;
mod table;
mod view;
#[cfg(feature = "wire")]
pub mod wire;
mod words;

pub use action::{Action, Move, Order, Place, Question, Start};
pub use client::{Client, GameInfo, GameOption, LONGEST_PAUSE, Opening, SaveInfo, Statistics};
pub use company::{Company, LONGEST_NAME, Occupant, Presence};
pub use event::{
    Automatic, Cause, Event, Frame, LogEntry, Outlook, Pause, Picking, Refusal, Round, Trick,
    Update,
};
pub use script::table_json;
pub use seat::Seat;
pub use table::{Face, Fan, FrenchSuit, Group, Pile, TableInfo};
pub use view::{
    Answer, ButtonView, CardView, ChoiceView, EntryView, PileView, Shown, Status, View,
};
pub use words::{advice_grounds, listed, player_name};

/// Where a server listens unless it is told otherwise.
pub const USUAL_ADDRESS: &str = "127.0.0.1:8052";

/// An index into [`TableInfo::piles`].
pub type PileId = u16;
/// An index into [`TableInfo::faces`].
pub type FaceId = u16;
