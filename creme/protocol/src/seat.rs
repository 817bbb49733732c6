//! The kinds of player.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// Who makes a seat's moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Seat {
    /// Somebody at the keyboard.
    Person,
    /// The computer, at its easy level.
    Easy,
    /// The computer, at its normal level.
    #[serde(alias = "normal")]
    Search,
    /// The computer, at its hard level.
    Hard,
    /// The computer, picking any legal move.
    Random,
    /// A program of the user's own. Only the command line says which.
    Bot,
}

impl Seat {
    /// The computer's levels by name, the weakest first.
    pub const LEVELS: [(&str, Self); 3] =
        [("easy", Self::Easy), ("normal", Self::Search), ("hard", Self::Hard)];

    /// Whether it is the computer at one of its levels.
    pub fn searches(self) -> bool {
        matches!(self, Self::Easy | Self::Search | Self::Hard)
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(match self {
            Self::Person => "person",
            Self::Easy => "easy",
            Self::Search => "search",
            Self::Hard => "hard",
            Self::Random => "random",
            Self::Bot => "bot",
        })
    }
}

impl FromStr for Seat {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let name = match text.trim() {
            name if name.eq_ignore_ascii_case("normal") => "search",
            name => name,
        };
        let kinds = [Self::Person, Self::Easy, Self::Search, Self::Hard, Self::Random, Self::Bot];
        kinds.into_iter().find(|kind| kind.to_string().eq_ignore_ascii_case(name)).ok_or_else(
            || {
                format!(
                    "there is no kind of player `{text}`: \
                 write `person`, `easy`, `normal` (or `search`), `hard`, `random` or `bot`"
                )
            },
        )
    }
}
