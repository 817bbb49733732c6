//! A table's game: dealing, people's moves, and the moves that are made for them.

use std::collections::BTreeSet;
use std::time::Instant;

use creme_computer::Seat;
use creme_core::{Session, Start};
use creme_host::describe;
use creme_host::served::{Audience, Deed, ServedGame};
use creme_platform::unix_seconds;
use creme_protocol::wire::{Known, Reply, encode};
use creme_protocol::{Action, Automatic, Event, Question, TableInfo, Update};

use super::{GuestId, Room, declined};
use crate::database::Write;
use crate::games::Variant;
use crate::record::Deal;
use crate::secrets::{random, secret_seed};
use crate::table::BROKEN;
use crate::thinking::{Problem, Purpose, Thought};

pub(super) const NOT_BEGUN: &str = "The game begins when the seats are full";

pub(super) fn begin(variant: &Variant, deal: Deal) -> Result<ServedGame, String> {
    let session = Session::new(variant.rules.clone(), Start::Secret(secret_seed(deal.seed)));
    Ok(ServedGame::new(session.map_err(|error| error.to_string())?, deal.step))
}

impl Room {
    pub(super) fn deal(&mut self) {
        let step = self.game.as_ref().map_or(0, |game| game.step() + 1);
        let deal = Deal { seed: random(), step, time: unix_seconds() };
        match begin(&self.variant, deal) {
            Ok(game) => self.game = Some(game),
            Err(cause) => return self.turn_out(&format!("{BROKEN}: {cause}")),
        }
        (self.record.deal, self.last_step_at) = (Some(deal), Instant::now());
        self.resting.clear();
        self.effects.writes.push(Write::ForgetDeeds);
        self.store_record();
        (0..self.guests.len()).for_each(|place| self.show_game(place));
    }

    fn turn_out(&mut self, reason: &str) {
        let refusal = encode(&Reply::Refused(reason.into()));
        self.guests.drain(..).for_each(|guest| self.effects.post(&guest, refusal.clone()));
    }

    /// Sends the whole game, if there is one, to the guest at this place among them.
    pub(super) fn show_game(&mut self, place: usize) {
        let (Some(game), Some(deal)) = (&self.game, self.record.deal) else { return };
        let guest = &self.guests[place];
        let seconds = (unix_seconds() - deal.time).max(0.0).floor();
        let mut update = Update { seconds, ..game.first_update(guest.seat) };
        self.mark_if_forced(&mut update);
        self.known.insert(guest.seat, Known::from(&update));
        let table = TableInfo {
            rules: self.variant.words.clone(),
            seats: self.record.seats.iter().map(|seat| seat.kind).collect(),
            ..describe(game.session())
        };
        let reply = Reply::Game {
            name: self.variant.rules.definition().program().command_name(),
            dealt_at: deal.step,
            step: game.step(),
            table: table.into(),
            update: update.into(),
        };
        self.effects.post(guest, encode(&reply));
    }

    fn has_steps_left(&self) -> bool {
        let steps =
            self.game.as_ref().zip(self.record.deal).map(|(game, deal)| game.step() - deal.step);
        steps.is_none_or(|steps| steps < self.limits.steps)
    }

    /// Takes a step of the game, has it stored, and tells each viewer.
    fn step(
        &mut self,
        is_automatic: bool,
        change: impl FnOnce(&mut ServedGame, &mut Audience) -> Result<Deed, Event>,
    ) -> Result<(), Event> {
        if !self.has_steps_left() {
            return Err(declined(format!("A served game has at most {} moves", self.limits.steps)));
        }
        let game = self.game.as_mut().ok_or_else(|| declined(NOT_BEGUN))?;
        let viewers = BTreeSet::from_iter(self.guests.iter().map(|guest| guest.seat));
        let viewers = viewers.into_iter().collect();
        let mut audience = Audience { viewers, is_automatic, updates: Vec::new() };
        let deed = change(game, &mut audience)?;
        if let Deed::Back(..) = deed {
            self.resting.clear();
        }
        let step = game.step();
        self.effects.writes.push(Write::Deed(step, deed));
        self.last_step_at = Instant::now();
        for mut update in audience.updates {
            self.mark_if_forced(&mut update);
            let viewer = update.viewer;
            let change = self.known.entry(viewer).or_default().shorten(update);
            let text = encode(&Reply::Change(step, change.into()));
            let readers = self.guests.iter().filter(|guest| guest.seat == viewer);
            readers.for_each(|guest| self.effects.post(guest, text.clone()));
        }
        Ok(())
    }

    /// Whoever moves is no longer absent.
    pub(super) fn make_move(
        &mut self,
        seat: usize,
        step: u64,
        action: &Action,
    ) -> Result<(), Event> {
        self.step(false, |game, audience| game.act(seat, step, action, audience))?;
        self.take_back(seat);
        Ok(())
    }

    /// The player to move, if the game may go on by itself. It waits while no player is there.
    fn unattended_mover(&self) -> Option<usize> {
        let is_attended = self.guests.iter().any(|guest| guest.seat.is_some());
        self.game.as_ref()?.mover().filter(|_| is_attended && self.has_steps_left())
    }

    pub fn has_forced_move(&self) -> bool {
        let Some((game, mover)) = self.game.as_ref().zip(self.unattended_mover()) else {
            return false;
        };
        let mut own = self.guests.iter().filter(|guest| guest.seat == Some(mover));
        game.forced_move().is_some()
            && (self.record.seats[mover].is_computer()
                || self.is_here(mover) && own.all(|guest| !guest.is_scripted))
    }

    /// A player is not asked for a move that is about to be made for them.
    fn mark_if_forced(&self, update: &mut Update) {
        if update.next.is_none()
            && update.viewer == self.unattended_mover()
            && self.has_forced_move()
        {
            update.next = Some(Automatic::Pass);
        }
    }

    pub(super) fn make_forced_move(&mut self) {
        let made = self.step(true, |game, audience| {
            let (mover, mv) =
                game.mover().zip(game.forced_move()).ok_or_else(|| declined(BROKEN))?;
            game.play(mover, game.step(), &[mv], audience)
        });
        if made.is_err() {
            self.turn_out(BROKEN);
        }
    }

    pub(super) fn set_computer_thinking(&mut self) {
        let is_due = |&mover: &usize| {
            self.record.seats[mover].is_computer() && !self.is_thinking && !self.has_forced_move()
        };
        let Some((game, player)) = self.game.as_ref().zip(self.unattended_mover().filter(is_due))
        else {
            return;
        };
        self.is_thinking = true;
        self.effects.problems.push(Problem {
            purpose: Purpose { player, step: game.step(), hint_for: None },
            session: game.session().clone(),
            kind: self.record.seats[player].kind,
            last: self.resting.remove(&player),
        });
    }

    pub(super) fn seek_hint(
        &mut self,
        asked: (GuestId, Question),
        player: usize,
        step: u64,
    ) -> Result<(), Event> {
        let session = self.game()?.to_think_about(player, step)?.clone();
        if !self.hinting.insert(player) {
            return Err(declined("A hint is being worked out"));
        }
        let purpose = Purpose { player, step, hint_for: Some(asked) };
        self.effects.problems.push(Problem { purpose, session, kind: Seat::Person, last: None });
        Ok(())
    }

    pub(super) fn take_thought(&mut self, Thought { purpose, result }: Thought) {
        let Purpose { player, step, hint_for } = purpose;
        if let Some((guest, question)) = hint_for {
            self.hinting.remove(&player);
            let hint = result.and_then(|(mv, thinker)| {
                let mv = Some(self.game.as_ref()?.as_hint(player, step, mv)?);
                Some(match question {
                    Question::Advice => Event::Advice(mv, thinker.chance()),
                    _ => Event::Hint(mv, false),
                })
            });
            return self.answer(guest, hint);
        }
        self.is_thinking = false;
        let Some((mv, thinker)) = result else { return self.turn_out(BROKEN) };
        // Its person may have come back meanwhile.
        if self.record.seats[player].is_computer()
            && self.step(true, |game, audience| game.play(player, step, &[mv], audience)).is_ok()
        {
            self.resting.insert(player, thinker);
        }
    }
}
