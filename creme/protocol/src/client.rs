//! A front end's one way to a game, and to what its own device keeps.

use serde_json::Value;

use crate::{Action, Event, Seat, Start};

/// A longer pause, in seconds, is a break and not time played.
pub const LONGEST_PAUSE: f64 = 300.0;

/// A connection to games, wherever they run. The first three calls are all that concerns play,
/// and none waits for an answer. The others are about this device.
pub trait Client {
    /// Sends a message. What comes of it comes from [`Client::poll`].
    fn send(&mut self, action: Action);

    /// What has happened since the last poll. It may work, or wait, for about so many seconds.
    fn poll(&mut self, seconds: f64) -> Vec<Event>;

    /// Whether more is to come with nothing more sent.
    fn is_busy(&self) -> bool;

    /// The games of this program.
    fn games(&self) -> Vec<GameInfo>;

    /// Whether there may be a saved game to resume.
    fn has_save(&self, game: usize) -> bool;

    /// The games in progress, the latest first.
    fn saves(&self) -> Vec<SaveInfo>;

    /// How the person has done at a game, unless no statistics are kept.
    fn statistics(&mut self, game: usize) -> Option<Statistics>;

    /// A setting, if it was ever set.
    fn setting(&mut self, key: &str) -> Option<Value>;

    /// Stores a setting.
    fn set_setting(&mut self, key: &str, value: Value);

    /// Whether its games may be edited at any time, which [`Event::Edited`] then tells.
    fn is_live(&self) -> bool {
        false
    }

    /// Whether it can play at a served table.
    fn can_connect(&self) -> bool {
        false
    }
}

/// A game that can be played.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub struct GameInfo {
    /// Its name on the command line and in links.
    pub name: String,
    /// The name that settings know it by, which outlasts a change of title.
    pub stored_name: String,
    /// Its title.
    pub title: String,
    /// Other names that players know it by.
    pub aliases: Vec<String>,
    /// The family of games that it belongs to, or nothing.
    pub family: String,
    /// The fewest and the most who can play.
    pub players: (usize, usize),
    /// The author's help text.
    pub help: String,
    /// Its options.
    pub options: Vec<GameOption>,
}

/// A saved game that is begun and not over.
#[derive(Clone, Debug)]
pub struct SaveInfo {
    /// An index into [`Client::games`].
    pub game: usize,
    /// What tells it from the other saves.
    pub name: String,
    /// Its deal, unless it has none or that would give away hidden cards.
    pub deal: Option<String>,
    /// The moves made.
    pub moves: usize,
    /// When it was saved, in seconds since 1970.
    pub saved_at: f64,
}

/// An option of a game.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub struct GameOption {
    /// Its name.
    pub name: String,
    /// The author's help text.
    pub help: String,
    /// What it may be.
    pub values: Vec<String>,
    /// Which of those it is unless it is set.
    pub usual: usize,
}

/// How a person has done at one game.
#[derive(Clone, Debug, Default, serde::Serialize)]
pub struct Statistics {
    /// Games finished or given up.
    pub played: u32,
    /// Games won.
    pub won: u32,
    /// Wins since the last loss.
    pub streak: u32,
    /// The longest streak.
    pub best_streak: u32,
    /// The time of the quickest win.
    pub best_seconds: Option<f64>,
    /// The moves of the shortest win.
    pub fewest_moves: Option<u32>,
}

/// What a front end opens with. With no options, start or seats, a saved game is resumed.
#[derive(Clone, Debug, Default)]
pub struct Opening {
    /// The program's title.
    pub title: String,
    /// A line for the chooser on each of some games, by name.
    pub notes: Vec<(String, String)>,
    /// An index into [`Client::games`]. With none, the last game played goes on, or a link opens the chooser.
    pub game: Option<usize>,
    /// Options by name and value.
    pub options: Option<Vec<(String, String)>>,
    /// The deal or position.
    pub start: Option<Start>,
    /// Who plays at each seat.
    pub seats: Option<Vec<Seat>>,
    /// Whether a link asks for all this, so that a save which fits it goes on.
    pub is_link: bool,
    /// The link of a served table to go to instead, and perhaps a name to go by.
    pub join: Option<(String, Option<String>)>,
    /// Something to tell the player first.
    pub notice: Option<String>,
}
