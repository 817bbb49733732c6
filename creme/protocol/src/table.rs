//! What stays the same throughout a game: its piles, faces and rules.

use std::ops::Range;

use crate::{Company, FaceId, PileId, Presence, Seat, View, player_name};

/// A game on the table.
#[derive(Clone, Debug, Default, PartialEq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub struct TableInfo {
    /// Its index in [`crate::Client::games`].
    pub game: usize,
    /// Its title.
    pub title: String,
    /// The author's help text.
    pub help: String,
    /// The rules in words: each section's heading and paragraphs.
    pub rules: Vec<(String, Vec<String>)>,
    /// Each option's name and value.
    pub options: Vec<(String, String)>,
    /// Who plays at each seat.
    pub seats: Vec<Seat>,
    /// Each player's team, if there are teams.
    pub teams: Vec<usize>,
    /// Each player's score at the start, if the game declares one.
    pub first_scores: Vec<i32>,
    /// Whether the lowest score is the best.
    pub lowest_wins: bool,
    /// The columns and rows of each seat.
    pub seat_size: (u16, u16),
    /// The piles.
    pub piles: Vec<Pile>,
    /// The named groups of piles.
    pub groups: Vec<Group>,
    /// Where the cards of spells wait.
    pub stack_pile: PileId,
    /// Whether anything can go on the stack.
    pub has_stack: bool,
    /// The different faces.
    pub faces: Vec<Face>,
    /// The author's picture of the cards' back, as a PNG file.
    pub back: Option<Vec<u8>>,
    /// The names of the turns.
    pub turns: Vec<String>,
    /// The names of all buttons, as `press NAME` takes them.
    pub buttons: Vec<String>,
    /// Whether it began from a given position, and not from a deal.
    pub is_from_layout: bool,
    /// What to tell a player who may have another deal in mind.
    pub caveat: Option<String>,
    /// At a served table, who is there. [`crate::Event::Company`] tells of each change.
    #[cfg_attr(feature = "wire", serde(skip))]
    pub company: Option<Company>,
}

impl TableInfo {
    /// The number of players.
    pub fn players(&self) -> usize {
        self.seats.len()
    }

    /// The seats of the people at this device.
    pub fn people(&self) -> Vec<usize> {
        match &self.company {
            Some(company) => company.own_seat.into_iter().collect(),
            None => (0..self.players()).filter(|&it| self.seats[it] == Seat::Person).collect(),
        }
    }

    /// What a player is called.
    pub fn name(&self, player: usize) -> String {
        self.company.as_ref().map_or_else(|| player_name(player), |it| it.name(player))
    }

    /// Such as `computer` or `away`, if a seat's moves are not made by a person who is there.
    pub fn absence(&self, player: usize) -> Option<&'static str> {
        let occupant = self.company.as_ref().and_then(|company| company.seats.get(player));
        match (self.seats[player], occupant) {
            (Seat::Easy, _) => Some("easy computer"),
            (Seat::Hard, _) => Some("hard computer"),
            (Seat::Bot, _) => Some("bot"),
            (_, Some(seat)) if seat.is_computer => Some("computer"),
            (_, Some(seat)) => (seat.presence == Presence::Away).then_some("away"),
            (kind, None) => (kind != Seat::Person).then_some("computer"),
        }
    }

    /// A pile.
    pub fn pile(&self, pile: PileId) -> &Pile {
        &self.piles[usize::from(pile)]
    }

    /// The piles on the table that a view has in sight.
    pub fn visible_piles(&self, view: &View) -> impl Iterator<Item = PileId> {
        (0..)
            .zip(self.piles.iter().zip(&view.piles))
            .filter(|(_, (pile, seen))| pile.on_table && seen.visible)
            .map(|(id, _)| id)
    }

    /// A face.
    pub fn face(&self, face: FaceId) -> &Face {
        &self.faces[usize::from(face)]
    }

    /// The group of a pile, if it is in one.
    pub fn group_of(&self, pile: &Pile) -> Option<&Group> {
        pile.group.map(|group| &self.groups[usize::from(group)])
    }
}

/// A place for cards.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub struct Pile {
    /// As moves write it: `tableau[3]`, `waste`, `3,1`.
    pub name: String,
    /// An index into [`TableInfo::groups`].
    pub group: Option<u16>,
    /// The player at whose seat it is.
    pub player: Option<usize>,
    /// Its column in half cells, within the grid or its seat.
    pub x: u16,
    /// Its row in half cells.
    pub y: u16,
    /// False for `Deck` and the stack's pile.
    pub on_table: bool,
    /// Whether it is part of a `.shape`.
    pub shaped: bool,
    /// Whether other piles of its shape overlap it.
    pub overlapped: bool,
    /// Which way its cards spread.
    pub fan: Fan,
    /// How many cards spread, if not all.
    pub fan_limit: Option<u16>,
    /// Whether any one card lifts alone.
    pub loose: bool,
    /// If its author gives an order to show its cards in, each face's place in that.
    pub order: Vec<usize>,
    /// Whether only some players see its cards.
    pub private: bool,
    /// Whether it is out of sight at times.
    pub can_hide: bool,
    /// How many cards it was seen to start with.
    pub dealt: usize,
}

/// Piles that share a name.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub struct Group {
    /// The name.
    pub name: String,
    /// The piles; those of seats go player by player.
    pub piles: Range<PileId>,
}

/// Which way a pile's cards spread.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
#[allow(missing_docs, reason = "each is named after its direction")]
pub enum Fan {
    None,
    Down,
    Up,
    Left,
    Right,
}

/// What is printed on a card.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
pub struct Face {
    /// In moves and positions: `TH`, `King/SPADES/BLACK`, `Bear`.
    pub text: String,
    /// For people: `10♥`, `2 of Cups`, `Bear`.
    pub name: String,
    /// For a screen reader: `10 of Hearts`.
    pub spoken: String,
    /// Its labels, system by system.
    pub labels: Vec<String>,
    /// The types of a named card.
    pub types: Vec<String>,
    /// Its rank (1 to 13) and suit, if it is a card of the usual pack.
    pub french: Option<(u8, FrenchSuit)>,
    /// Its colour, as red, green and blue.
    pub colour: Option<[u8; 3]>,
    /// The attributes that it was given.
    pub attributes: Vec<(String, i32)>,
    /// Its doc comment.
    pub help: String,
    /// The descriptions of its abilities.
    pub abilities: Vec<String>,
    /// The author's picture of it, as a PNG file.
    pub picture: Option<Vec<u8>>,
}

/// A suit of the usual pack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize))]
#[allow(missing_docs, reason = "each is named after its suit")]
pub enum FrenchSuit {
    Clubs,
    Diamonds,
    Hearts,
    Spades,
}
