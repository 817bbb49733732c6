//! What a server and its clients send each other: JSON, in the text messages of a WebSocket.

mod change;
mod throttle;

use serde::{Deserialize, Serialize};

pub use change::{Change, Known};
pub use throttle::Throttle;

use crate::{Action, Company, Event, Seat, TableInfo, Update};

/// Goes up whenever a message changes. A client gives it in the socket's address.
pub const VERSION: u32 = 2;
/// The seconds between a server's signs of life. Either side gives up after three are missed.
pub const BEAT_SECONDS: u64 = 15;
/// The most bytes in a request.
pub const LONGEST_REQUEST: usize = 4096;
/// The most requests a second, and the most at once.
pub const REQUESTS_A_SECOND: f64 = 100.0;
/// The hexadecimal digits of a seat's secret.
pub const SECRET_DIGITS: usize = 32;

/// The path of a socket under a server's address. It has only the prefix of a table's id, which is
/// enough for a proxy to route by, and gives nothing away in a log.
pub fn socket_path(table: Option<&str>) -> String {
    let route = table.and_then(|id| id.split('-').next()).unwrap_or("new");
    format!("socket/{route}?version={VERSION}")
}

/// A message to a server. A connection begins with `Invite`, which is all of it, or with `Join`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Request {
    /// Makes a table, and gets [`Reply::Invited`].
    Invite {
        /// The game, by its name on the command line.
        game: String,
        /// Options by name and value.
        options: Vec<(String, String)>,
        /// Whom each seat is for. With none, all are for people.
        seats: Vec<Seat>,
    },
    /// Takes a seat or watches. It gets [`Reply::Company`], and the game if that has begun.
    Join {
        /// The table's id.
        table: String,
        /// Made by the client, so that a seat is not lost with the reply that gives it.
        secret: String,
        /// The name to go by in a newly taken seat.
        name: String,
        /// Whether a script plays, which makes even the moves that leave it no choice.
        is_scripted: bool,
    },
    /// Acts at the step that was last told of, and gets [`Reply::Answer`] after all that follows.
    Act(u64, Action),
}

/// A message to a client. A step is a number that goes up with each change of a table's game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reply {
    /// The new table's id.
    Invited(String),
    /// Who is at the table.
    Company(Company),
    /// The whole game.
    Game {
        /// Its name on the command line.
        name: String,
        /// The step at which it was dealt, which tells it from a rematch.
        dealt_at: u64,
        /// The step now.
        step: u64,
        /// Its table.
        table: Box<TableInfo>,
        /// Its position.
        update: Box<Update>,
    },
    /// The game has changed, on disk too, and is at this step.
    Change(u64, Box<Change>),
    /// The end of what comes of an action: its answer, or why nothing was done.
    Answer(Option<Event>),
    /// A sign of life.
    Beat,
    /// The connection ends for this reason, and may be made again.
    Dropped(String),
    /// It ends for good. This one message is the same in every version.
    Refused(String),
}

/// Most of a view is cards, and most of a card is as it would be by default.
pub(crate) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// A message as it is sent.
pub fn encode(message: &impl Serialize) -> String {
    serde_json::to_string(message).expect("messages have only text for keys")
}
