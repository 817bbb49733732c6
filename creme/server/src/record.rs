//! What is stored of a table, beside the deeds of its game.

use creme_core::CompiledRules;
use creme_host::store::stored_name;
use creme_protocol::{LONGEST_NAME, Seat, player_name};
use serde::{Deserialize, Serialize};
use subtle::ConstantTimeEq;

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Record {
    pub game: String,
    pub options: Vec<(String, String)>,
    pub seats: Vec<SeatRecord>,
    /// There is none until the seats are full.
    pub deal: Option<Deal>,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct SeatRecord {
    pub kind: Seat,
    pub name: Option<String>,
    /// There is none until a person takes the seat.
    pub secret: Option<String>,
    pub is_handed_over: bool,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Deal {
    #[serde(with = "hex")]
    pub seed: [u8; 32],
    pub step: u64,
    /// Seconds since 1970.
    pub time: f64,
}

impl SeatRecord {
    pub fn is_computer(&self) -> bool {
        self.kind != Seat::Person || self.is_handed_over
    }
}

impl Record {
    /// A table with nobody at it. With no kinds given, every seat is for a person.
    pub fn new(rules: &CompiledRules, kinds: &[Seat]) -> Result<Self, String> {
        let (title, players) = (&rules.title, rules.players);
        let kinds = if kinds.is_empty() { &vec![Seat::Person; players] } else { kinds };
        if players == 1 {
            return Err(format!("With these options, {title} is a game for one"));
        } else if kinds.len() != players {
            return Err(format!("{title} has {players} players, and not {}", kinds.len()));
        } else if kinds.contains(&Seat::Bot) {
            return Err("A server runs no bot. Give it a person's seat, and have it join".into());
        } else if !kinds.contains(&Seat::Person) {
            return Err("A table needs a seat for a person".into());
        }
        let seat = |&kind| SeatRecord { kind, name: None, secret: None, is_handed_over: false };
        Ok(Self {
            game: stored_name(rules.definition()),
            options: rules.options.clone(),
            seats: kinds.iter().map(seat).collect(),
            deal: None,
        })
    }

    /// The seat that has this secret.
    pub fn seat_of(&self, secret: &str) -> Option<usize> {
        let is_it = |own: &String| own.as_bytes().ct_eq(secret.as_bytes()).into();
        self.seats.iter().position(|seat| seat.secret.as_ref().is_some_and(is_it))
    }

    /// The next seat for a person that none has taken. The computer may be keeping it warm.
    pub fn free_seat(&self) -> Option<usize> {
        self.seats.iter().position(|seat| seat.kind == Seat::Person && seat.secret.is_none())
    }

    pub fn is_full(&self) -> bool {
        self.seats.iter().all(|seat| seat.secret.is_some() || seat.is_computer())
    }

    pub fn name(&self, seat: usize) -> String {
        self.seats[seat].name.clone().unwrap_or_else(|| player_name(seat))
    }

    /// Gives a seat what is left of a name as one short line, with a number if another has it.
    pub fn rename(&mut self, seat: usize, wanted: &str) {
        let words = wanted.split_whitespace().collect::<Vec<_>>().join(" ").replace(is_unseen, "");
        let cut = |most| words.trim().chars().take(most).collect::<String>().trim_end().to_owned();
        let is_free = |name: &String| {
            let is_same = |other: &str| other.to_lowercase() == name.to_lowercase();
            let mut others = (0..self.seats.len()).filter(|&other| other != seat);
            !is_same("you")
                && !others.any(|it| is_same(&self.name(it)) || is_same(&player_name(it)))
        };
        let numbered = (2..).map(|number| format!("{} {number}", cut(LONGEST_NAME - 3)));
        let name = [cut(LONGEST_NAME)].into_iter().chain(numbered).find(is_free);
        self.seats[seat].name = name.filter(|name| !name.is_empty());
    }
}

/// Whether a character steers a terminal, turns the text around it, or takes no room.
fn is_unseen(letter: char) -> bool {
    letter.is_control()
        || matches!(letter, '\u{61c}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{feff}')
        || matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}')
}
