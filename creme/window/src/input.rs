//! What the player does, and what that can ask for.

use creme_protocol::{Move, PileId, Seat};

use super::geometry::{Point, point};
use super::screens::Filter;
use super::settings::Switch;

/// A press that strays less than this is a tap.
pub const SLOP: f32 = 7.0;
/// A second tap within this time is the rest of a double-click.
pub const DOUBLE_CLICK: f64 = 0.35;

/// One event, in the order that it happened.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Input {
    /// The main mouse button goes down.
    Press(Point),
    /// A finger goes down.
    Touch(Point),
    /// The pointer or the finger moves.
    Motion(Point),
    /// The button or the finger comes up.
    Release(Point),
    /// The wheel turns by this many pixels, positive to see what is further down.
    Scroll(f32),
    /// A key that types nothing.
    Key(Key),
    /// A typed letter, digit, sign or space.
    Text(char),
}

/// A key, or a chord with a fixed meaning.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "each is named after its key")]
pub enum Key {
    Left,
    Right,
    Up,
    Down,
    PageUp,
    PageDown,
    Tab,
    BackTab,
    Enter,
    Escape,
    Backspace,
    Help,
    Undo,
    Redo,
    Quit,
}

impl Key {
    pub(super) fn direction(self) -> Option<Point> {
        match self {
            Key::Left => Some(point(-1.0, 0.0)),
            Key::Right => Some(point(1.0, 0.0)),
            Key::Up => Some(point(0.0, -1.0)),
            Key::Down => Some(point(0.0, 1.0)),
            _ => None,
        }
    }

    /// For Tab and Shift+Tab: the place that comes next of `count`, going round.
    pub(super) fn cycle(self, from: Option<usize>, count: usize) -> Option<usize> {
        match self {
            _ if count == 0 => None,
            Key::Tab => Some(from.map_or(0, |at| (at + 1) % count)),
            Key::BackTab => Some((from.unwrap_or(0) + count - 1) % count),
            _ => None,
        }
    }
}

/// What a control or a shortcut does.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    Game(GameCommand),
    Open(Page),
    Close,
    Chooser,
    /// Plays the game of a tile of the chooser, by its place among those listed.
    Choose(usize),
    /// Makes that game a favourite, or no longer one.
    Star(usize),
    Filter(Filter),
    /// Deals by the options in force, or by the new-game page if that is open.
    Deal,
    SetOption {
        option: usize,
        value: usize,
    },
    SetSeat(usize, Seat),
    /// Sets the level of each computer on the new-game page, by its place in [`Seat::LEVELS`].
    SetLevel(usize),
    SetTheme(usize),
    SetSpeed(usize),
    CopyLink,
    /// Has a table made as the new-game page describes it.
    Invite,
    /// Goes to the served table again, after trouble.
    Rejoin,
    LeaveTable,
    HandOver(usize),
    TakeBack,
    Rematch,
    Toggle(Switch),
    /// Fills the text field on a device that has no keys.
    AskForText,
    Quit,
    /// Keeps a press from reaching what lies beneath.
    Nothing,
}

impl Command {
    /// Whether two quick clicks on it are meant as two.
    pub fn repeats(self) -> bool {
        use GameCommand::{Dial, Redo, Undo};
        matches!(self, Self::Game(Dial(_) | Redo | Undo) | Self::Toggle(_) | Self::Star(_))
    }
}

/// A command for the game on the table.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum GameCommand {
    Play(Move),
    /// Sets the number to be chosen, by its place among the answers.
    Dial(usize),
    /// Gathers an answer, by its place among them, or puts it back.
    Gather(usize),
    /// Plays what has been gathered.
    Confirm,
    /// Takes back the move that opened a choice.
    Cancel,
    /// Goes on from the end of a round.
    Continue,
    Undo,
    Redo,
    Restart,
    Hint,
    /// Goes back to the last position that could be won.
    Rewind,
    Demonstrate,
    /// The next person has the device.
    Ready,
    /// Puts away what lies over the table.
    Dismiss,
}

impl GameCommand {
    /// Whether it is one of the game's own buttons, or an answer to its choice.
    pub fn is_offer(self) -> bool {
        matches!(
            self,
            Self::Play(_) | Self::Gather(_) | Self::Confirm | Self::Cancel | Self::Continue
        )
    }
}

/// A sheet that lies over the table or the chooser.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Menu,
    NewGame,
    Rules,
    Settings,
    Statistics,
    Keys,
    Log,
    Scores,
    LastTrick,
    /// One pile's known cards, or those of all.
    Piles(Option<PileId>),
    Families,
    /// Asks for the address of a server.
    Server,
    /// Who is at the served table, or why it cannot be reached.
    Friends,
}
