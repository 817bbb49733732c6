//! The games of one program.

use creme_core::program::Program;
use creme_core::{Definition, Start};
use creme_protocol::{Opening, Seat};

use crate::store::stored_name;
use crate::{BotCommand, convert};

/// The games of one program.
#[derive(Clone, Default)]
pub struct Catalog {
    /// Names the window.
    pub title: String,
    /// Names the folder of saves.
    pub folder: String,
    /// The games.
    pub games: Vec<Definition>,
    /// A line for the chooser on each of some games, by name.
    pub notes: Vec<(String, String)>,
}

impl Catalog {
    /// The game that a person means by a name, or the only game if there is no name.
    pub fn find(&self, name: Option<&str>) -> Result<Option<usize>, String> {
        let Some(name) = name else { return Ok((self.games.len() == 1).then_some(0)) };
        let names = self.names();
        let wanted = Program::slug(name);
        let formerly = || self.games.iter().position(|game| stored_name(game) == wanted);
        let is_alias = |game: &Definition| {
            game.program().aliases.iter().any(|alias| Program::slug(alias) == wanted)
        };
        let found = names.iter().position(|known| *known == wanted).or_else(formerly);
        if let Some(index) = found.or_else(|| self.games.iter().position(is_alias)) {
            return Ok(Some(index));
        }
        let known = || names.iter().map(String::as_str);
        let begun = || known().find(|known| !wanted.is_empty() && known.starts_with(&wanted));
        let name: String = name.chars().filter(|c| !c.is_control()).take(60).collect();
        Err(match creme_core::nearest(&wanted, known()).or_else(begun) {
            Some(nearest) => format!("there is no game `{name}`; did you mean `{nearest}`?"),
            None => format!("there is no game `{name}`"),
        })
    }

    /// The games' names on the command line.
    pub fn names(&self) -> Vec<String> {
        self.games.iter().map(|game| game.program().command_name()).collect()
    }
}

/// What the window opens with.
#[derive(Default)]
pub struct Launch {
    /// Names the window.
    pub title: String,
    /// Names the folder of saves.
    pub folder: String,
    /// With more than one there is a chooser.
    pub games: Vec<Definition>,
    /// A line for the chooser on each of some games, by name.
    pub notes: Vec<(String, String)>,
    /// An index into `games`. With none, the game that was last played goes on.
    pub game: Option<usize>,
    /// The options. With no options, start or seats, a saved game is resumed.
    pub choice: Option<Vec<usize>>,
    /// The deal or position.
    pub start: Option<Start>,
    /// Who plays at each seat.
    pub seats: Option<Vec<Seat>>,
    /// The programs that play the seats of bots.
    pub bots: Vec<BotCommand>,
    /// Whether a link asks for all this, so that a save which fits it goes on.
    pub is_link: bool,
    /// The link of a served table to go to instead, and perhaps a name to go by.
    pub join: Option<(String, Option<String>)>,
    /// Something to tell the player first.
    pub notice: Option<String>,
}

impl Launch {
    /// The same, as a front end is told it.
    pub fn opening(&self) -> Opening {
        let options = self.game.zip(self.choice.as_ref());
        Opening {
            title: self.title.clone(),
            notes: self.notes.clone(),
            game: self.game,
            options: options.map(|(game, choice)| convert::options_out(&self.games[game], choice)),
            start: self.start.as_ref().map(convert::start_out),
            seats: self.seats.clone(),
            is_link: self.is_link,
            join: self.join.clone(),
            notice: self.notice.clone(),
        }
    }
}
