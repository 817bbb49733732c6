//! Who plays, and on what terms.

use std::fmt;

use creme_computer::{DEFAULT_BUDGET, Seat};
use creme_core::Rules;
use creme_host::BotCommand;
use serde::{Deserialize, Serialize};

use super::Args;
use crate::results::{Options, options_of};
use crate::seats::for_each_seat;
use crate::{Context, Error};

/// A way to play. Players who are alike in all of this are one contestant.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Contestant {
    pub kind: Seat,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub budget: Option<u32>,
    /// Its command, which is only a name here: none is ever run from a file.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub bot: Option<String>,
}

impl fmt::Display for Contestant {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match (&self.bot, self.budget.filter(|&budget| budget != DEFAULT_BUDGET)) {
            (Some(command), _) => write!(f, "{} ({command})", self.kind),
            (None, Some(budget)) => write!(f, "{} (budget {budget})", self.kind),
            (None, None) => self.kind.fmt(f),
        }
    }
}

/// All that games must have in common to be counted together.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Lineup {
    pub options: Options,
    /// By seat, in the first rotation.
    pub players: Vec<Contestant>,
    pub rotate: bool,
    pub move_limit: u32,
}

impl Lineup {
    pub fn new(context: &Context, args: &Args, rules: &Rules) -> Result<Self, Error> {
        let kinds = for_each_seat("--players", &context.flags.players, rules)?;
        let kinds = kinds.unwrap_or_else(|| vec![Seat::Random; rules.players]);
        if kinds.contains(&Seat::Person) {
            return Err("`simulate` seats no `person`, who can use `play`".into());
        }
        let budgets = for_each_seat("--budget", &args.budget, rules)?;
        let bots = BotCommand::for_seats(&context.bots, &kinds);
        let player = |(seat, &kind): (usize, &Seat)| Contestant {
            kind,
            budget: kind.searches().then(|| budgets.as_ref().map_or(DEFAULT_BUDGET, |it| it[seat])),
            bot: bots[seat].map(|command| command.text.clone()),
        };
        Ok(Self {
            options: options_of(rules),
            players: kinds.iter().enumerate().map(player).collect(),
            rotate: args.rotate,
            move_limit: args.move_limit.unwrap_or(if rules.players == 1 { 1000 } else { 20_000 }),
        })
    }

    pub fn kinds(&self) -> Vec<Seat> {
        self.players.iter().map(|player| player.kind).collect()
    }

    /// Whether all only pick moves at random, which needs no history and is many times faster.
    pub fn is_random(&self) -> bool {
        self.players.iter().all(|player| player.kind == Seat::Random)
    }

    /// How many games a deal has.
    pub fn rotations(&self) -> usize {
        if self.rotate { self.players.len() } else { 1 }
    }

    /// Which of the `players` has a seat, once each has moved on by so many.
    pub fn player_at(&self, seat: usize, rotation: usize) -> usize {
        (seat + self.players.len() - rotation) % self.players.len()
    }

    /// The different contestants, and which of them each of the `players` is.
    pub fn contestants(&self) -> (Vec<&Contestant>, Vec<usize>) {
        let (mut different, mut places) = (Vec::new(), Vec::new());
        for player in &self.players {
            let known = different.iter().position(|&other| other == player);
            places.push(known.unwrap_or(different.len()));
            different.extend(known.is_none().then_some(player));
        }
        (different, places)
    }
}
