//! What a player is told.

use crate::{Company, FaceId, Move, PileId, Place, TableInfo, View};

/// A message to a front end.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub enum Event {
    /// A game is on the table, in place of any other.
    Begun(Box<TableInfo>, Box<Update>),
    /// The game has changed.
    Update(Box<Update>),
    /// A move that no person here makes waits for [`crate::Action::Proceed`].
    Ready(Automatic),
    /// The rules do not allow a move.
    Refused(Refusal),
    /// The card that was sent could go to any of these piles, each at its own cost.
    Unclear(Place, Vec<PileId>),
    /// Something else cannot be done now, for this reason.
    Declined(String),
    /// A typed move, or an order, makes no sense, for this reason.
    Invalid(String),
    /// A typed move begins with this word, which names nothing in the game.
    UnknownWord(String),
    /// The piles in sight that a name means, each with a face if it meant a card there.
    Named(Vec<(PileId, Option<FaceId>)>),
    /// Something to know about saved files.
    Notice(String),

    /// A move to make, unless there is none, and whether it is known to lead to a win.
    Hint(Option<Move>, bool),
    /// A move to make, unless there is none, and perhaps the chance of a win, from 0 to 1. Both rest
    /// only on what the player has seen.
    Advice(Option<Move>, Option<f32>),
    /// Whether the game can still be won.
    Outlook(Outlook),
    /// How many moves back the last position known to be winnable is, if there is one, and
    /// whether the one after it is proved lost.
    Rewind(Option<usize>, bool),
    /// The moves that win, as text, or none. A win that was shown does not count as the player's.
    Solution(Vec<String>),

    /// There is no saved game of this index.
    NoSave(usize),
    /// The number of players that an order has, and what to know about its deal.
    Checked(usize, Option<String>),
    /// A deal that can be won, unless none was found in time or the game is for several.
    Winnable(Option<String>),
    /// A first deal of a game, without its rules in words.
    Preview(Box<TableInfo>, Box<View>),

    /// The game's source has changed: what to say of the game just begun, or why the old one stays.
    Edited(Result<String, String>),

    /// A server has made a table, which has this link.
    Invited(String),
    /// Who is at the served table. It comes before the game begins, and with each change.
    Company(Company),
    /// The served table cannot be reached, or no longer, for this reason.
    Parted(String),
}

/// A change of the game, for one viewer.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub struct Update {
    /// What happened.
    pub cause: Cause,
    /// The player whose eyes it is for. An onlooker has none.
    pub viewer: Option<usize>,
    /// The stages of a move before its end, for animation.
    pub frames: Vec<Frame>,
    /// The position now.
    pub view: View,
    /// The moves that the viewer may make, each with its text.
    pub legal: Vec<(Move, String)>,
    /// Whether several of those are to be gathered, and then made with [`crate::Action::PlayAll`].
    pub picking: Option<Picking>,
    /// Whether [`crate::Action::Cancel`] would close the open choice.
    pub can_cancel: bool,
    /// For a squared pile whose top card does not lift alone, the lowest that lifts with it.
    pub lifts: Vec<Place>,
    /// What there is to tell of it, to all the people at the device unless it is confided.
    pub log: Vec<LogEntry>,
    /// Unless the cause is a move: the log of the moves that led here, in place of any other.
    pub earlier: Vec<LogEntry>,
    /// The rounds that have ended.
    pub rounds: Vec<Round>,
    /// In a game for one, what was said as this turn began, such as a room's description.
    pub setting: Option<String>,
    /// What the solver knows and the one player does not, in words: `the face-down cards`.
    pub secrets: Option<String>,
    /// What makes the next move, if no person does.
    pub next: Option<Automatic>,
    /// The moves made.
    pub moves: usize,
    /// The moves that can be redone.
    pub undone: usize,
    /// The time played.
    pub seconds: f64,
    /// The deal, unless there is none or it would give away hidden cards.
    pub deal: Option<String>,
}

impl Update {
    /// Whether it leaves the viewer with the same decision, as another's answer to a sealed choice does.
    pub fn leaves_open(&self, legal: &[(Move, String)]) -> bool {
        self.cause == Cause::Move(Some(Automatic::Remote))
            && !legal.is_empty()
            && self.legal == legal
    }

    /// What to add to the solver's advice: nothing, or a space and a sentence on what it knows.
    pub fn caveat(&self) -> String {
        self.secrets.as_ref().map_or(String::new(), |it| format!(" The solver knows {it}."))
    }
}

/// A stage of a move.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub struct Frame {
    /// The table at that point.
    pub view: View,
    /// Why it should stay a while, if it should.
    pub pause: Option<Pause>,
}

/// A moment that a player needs time for.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub enum Pause {
    /// A whole trick lies on the table, and this player is about to take it.
    Trick(usize),
    /// This one of [`Update::rounds`] has ended, with these messages.
    Round(usize, Vec<String>),
}

/// A round that has ended.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub struct Round {
    /// The author's words for it.
    pub title: String,
    /// Each player's score then, if the game declares one.
    pub scores: Vec<i32>,
}

/// A trick.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub struct Trick {
    /// Who took it.
    pub taker: usize,
    /// Who played each card.
    pub cards: Vec<(usize, FaceId)>,
}

/// How many moves make up one decision.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub struct Picking {
    /// The fewest.
    pub fewest: usize,
    /// The most.
    pub most: usize,
}

/// Why there is an [`Update`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub enum Cause {
    /// The game was dealt, resumed or restarted.
    Start,
    /// A move was made, by a person unless this says otherwise.
    Move(Option<Automatic>),
    /// So many moves were taken back.
    Undo(usize),
    /// Undone moves were made again.
    Redo,
    /// The position is the same, and the viewer is another.
    Viewer,
}

/// What makes a move that no person at this device makes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub enum Automatic {
    /// A computer player.
    Computer,
    /// A person can only pass, or has only one answer.
    Pass,
    /// A plainly won game plays itself out, or safe cards go home.
    Finish,
    /// The solver shows a win.
    Demonstration,
    /// Another seat of a served table, whoever plays it.
    Remote,
}

/// A line of the log.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub enum LogEntry {
    /// A move.
    Move {
        /// Who made it.
        player: usize,
        /// Its text, less any card that the reader has not seen.
        text: String,
        /// With several players, a sentence: `Player 2 attacks with Badger.`
        words: String,
        /// Whether it is a step on the way, such as a pass, that a log can do without.
        is_minor: bool,
    },
    /// A trick was taken.
    Trick(Trick),
    /// Something that followed from a move: `You lose 2 life.`
    Noted(String),
    /// Something that the rules said, or that is to be said of them.
    Said(String),
    /// Something said to the viewer alone. It must be gone before another has the device.
    Confided(String),
}

/// Why a move was not made. It changed nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub struct Refusal {
    /// The cause, in a player's words.
    pub message: String,
    /// The file and line of the rule, if one was the cause.
    pub rule: Option<(String, u32)>,
    /// Whether it was a click on a pile that takes no clicks.
    pub is_stray_click: bool,
}

/// Whether a game can still be won.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Outlook {
    /// A winning line is known.
    Winnable,
    /// It is proved that there is none.
    Unwinnable,
    /// The solver gave up, or the game has several players.
    Unknown,
}
