//! All that goes on at one table, with no socket and no disk: inputs go in, and effects come out.

mod play;
mod seating;

use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;
use std::time::Instant;

use creme_computer::Thinker;
use creme_host::served::{ServedGame, Viewer};
use creme_protocol::wire::{Known, Reply, encode};
use creme_protocol::{Action, Event};
use tokio::sync::mpsc;

use crate::Limits;
use crate::database::{Stored, Write};
use crate::games::{Games, Variant};
use crate::record::Record;
use crate::thinking::{Problem, Thought};

pub(crate) type GuestId = u64;
/// Takes the messages for a connection, which ends once this is dropped.
pub(crate) type Outbox = mpsc::Sender<Vec<String>>;

/// One connection.
pub(crate) struct Guest {
    pub id: GuestId,
    pub outbox: Outbox,
    pub is_scripted: bool,
    pub seat: Viewer,
}

pub(crate) enum Input {
    Join {
        guest: Guest,
        secret: String,
        name: String,
    },
    /// An action, and the step that it is meant for.
    Act(GuestId, u64, Action),
    Leave(GuestId),
    Thought(Thought),
    /// Makes the move that a person has no choice about.
    Nudge,
}

/// The messages for one guest.
pub(crate) struct Letter {
    pub guest: GuestId,
    pub outbox: Outbox,
    pub texts: Vec<String>,
}

/// What comes of an input. The letters wait until the writes are on disk.
#[derive(Default)]
pub(crate) struct Effects {
    pub writes: Vec<Write>,
    pub letters: Vec<Letter>,
    pub problems: Vec<Problem>,
}

impl Effects {
    fn post(&mut self, guest: &Guest, text: String) {
        match self.letters.iter_mut().find(|letter| letter.guest == guest.id) {
            Some(letter) => letter.texts.push(text),
            None => self.letters.push(Letter {
                guest: guest.id,
                outbox: guest.outbox.clone(),
                texts: vec![text],
            }),
        }
    }
}

pub(crate) struct Room {
    limits: Limits,
    record: Record,
    variant: Arc<Variant>,
    game: Option<ServedGame>,
    guests: Vec<Guest>,
    known: HashMap<Viewer, Known>,
    wanting_rematch: BTreeSet<usize>,
    last_step_at: Instant,
    /// Whether the computer is at work on a move, and for which seats on a hint.
    is_thinking: bool,
    hinting: BTreeSet<usize>,
    /// By player, the thinker of the computer's last move.
    resting: HashMap<usize, Box<Thinker>>,
    effects: Effects,
}

fn declined(reason: impl Into<String>) -> Event {
    Event::Declined(reason.into())
}

impl Room {
    /// A table as it was stored, with nobody connected.
    pub fn restore(games: &Games, limits: &Limits, stored: &Stored) -> Result<Self, String> {
        let damaged = |_| "What the server has stored of this table is damaged".to_owned();
        let changed = "The game's rules have changed, so that this table's game cannot go on";
        let record: Record = serde_json::from_str(&stored.record).map_err(damaged)?;
        let variant = games.variant(&record.game, &record.options)?;
        if variant.rules.players != record.seats.len() {
            return Err(changed.into());
        }
        let mut game = record.deal.map(|deal| play::begin(&variant, deal)).transpose()?;
        for deed in &stored.deeds {
            let deed = serde_json::from_str(deed).map_err(damaged)?;
            game.as_mut().and_then(|game| game.repeat(&deed)).ok_or(changed)?;
        }
        Ok(Self {
            limits: limits.clone(),
            record,
            variant,
            game,
            guests: Vec::new(),
            known: HashMap::new(),
            wanting_rematch: BTreeSet::new(),
            last_step_at: Instant::now(),
            is_thinking: false,
            hinting: BTreeSet::new(),
            resting: HashMap::new(),
            effects: Effects::default(),
        })
    }

    pub fn is_empty(&self) -> bool {
        self.guests.is_empty()
    }

    pub fn into_outboxes(self) -> Vec<Outbox> {
        self.guests.into_iter().map(|guest| guest.outbox).collect()
    }

    pub fn take(&mut self, input: Input) -> Effects {
        match input {
            Input::Join { guest, secret, name } => self.admit(guest, secret, &name),
            Input::Act(guest, step, action) => self.obey(guest, step, &action),
            Input::Leave(guest) => self.see_off(guest),
            Input::Thought(thought) => self.take_thought(thought),
            Input::Nudge => self.make_forced_move(),
        }
        self.set_computer_thinking();
        std::mem::take(&mut self.effects)
    }

    /// A guest acts for the seat that their secret gave them. No action names another.
    fn obey(&mut self, guest: GuestId, step: u64, action: &Action) {
        let Some(seat) = self.guests.iter().find(|it| it.id == guest).map(|it| it.seat) else {
            return;
        };
        let done = match (action, seat) {
            (Action::Look(name), _) => self.game().and_then(|game| Err(game.look(seat, name))),
            (_, None) => Err(declined("You are watching this game")),
            (_, Some(seat)) if action.is_move() => self.make_move(seat, step, action),
            (&Action::Ask(question), Some(seat)) if question.is_for_a_move() => {
                match self.seek_hint((guest, question), seat, step) {
                    Ok(()) => return,
                    refused => refused,
                }
            }
            (Action::Rename(name), Some(seat)) => {
                self.rename(seat, name);
                Ok(())
            }
            (&Action::HandOver(other), Some(_)) => self.hand_over(other),
            (Action::TakeBack, Some(seat)) => {
                self.take_back(seat);
                Ok(())
            }
            (Action::Rematch, Some(seat)) => self.ask_for_rematch(seat),
            (Action::Undo | Action::Redo | Action::Restart, _) => {
                Err(declined("A move among friends cannot be taken back"))
            }
            _ => Err(declined("That cannot be done at this table")),
        };
        self.answer(guest, done.err());
    }

    fn answer(&mut self, guest: GuestId, event: Option<Event>) {
        if let Some(guest) = self.guests.iter().find(|it| it.id == guest) {
            self.effects.post(guest, encode(&Reply::Answer(event)));
        }
    }

    fn game(&self) -> Result<&ServedGame, Event> {
        self.game.as_ref().ok_or_else(|| declined(play::NOT_BEGUN))
    }
}
