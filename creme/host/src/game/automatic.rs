//! Moves that no person makes: the computer's, bots', forced passes, finishing and demonstrations.

use std::collections::{HashMap, VecDeque};
use std::task::Poll;

use creme_computer::Thinker;
use creme_core::{Move, PlayerId};
use creme_platform::now_seconds;
use creme_protocol::{Automatic, Cause, Event, Seat, player_name};

use super::Game;
use crate::{Bot, BotCommand, forced_pass};

/// The steps of thought between two looks at the clock.
const STEPS: u32 = 500;
/// The seconds after which the computer is hurried, where a person waits for it.
const PATIENCE: f64 = 1.5;

#[derive(Default)]
pub(super) struct Autoplay {
    /// Moves that play themselves, and why they do.
    script: Option<(VecDeque<Move>, Automatic)>,
    /// The computer at work on this position.
    thinker: Option<Thinker>,
    /// The seconds that it has thought for.
    thought: f64,
    /// The move that it has chosen.
    decided: Option<Move>,
    /// By player, the thinker of its last move, which remembers the game so far.
    resting: HashMap<PlayerId, Thinker>,
    /// The computer plays for a bot that is not here.
    bots: HashMap<PlayerId, Bot>,
}

impl Autoplay {
    /// Drops what does not outlast a change of position.
    pub fn after(&mut self, cause: Cause) {
        (self.thinker, self.thought, self.decided) = (None, 0.0, None);
        self.script.take_if(|(moves, why)| moves.is_empty() || cause != Cause::Move(Some(*why)));
        if !matches!(cause, Cause::Move(_)) {
            self.resting.clear();
            self.bots.values_mut().for_each(Bot::forget);
        }
    }

    pub fn stop_demonstration(&mut self) {
        self.script.take_if(|(_, why)| *why == Automatic::Demonstration);
    }
}

impl Game {
    /// What moves for the player to move, if they are no person or have no choice.
    pub(super) fn unattended(&self) -> Option<Automatic> {
        if self.progress.seats[self.session.state().me().index()] != Seat::Person {
            return self.is_playing().then_some(Automatic::Computer);
        }
        self.forced(&self.legal).map(|_| Automatic::Pass)
    }

    /// The move that is made for a person who has no choice. Alone, a pass is still theirs to make.
    pub(super) fn forced(&self, legal: &[Move]) -> Option<Move> {
        let rules = self.session.rules();
        let is_due = |mv: &Move| rules.players > 1 || matches!(mv, Move::Choose(_));
        forced_pass(rules, legal).filter(|mv| !self.options.is_scripted && is_due(mv))
    }

    pub(super) fn next_automatic(&self) -> Option<Automatic> {
        self.autoplay.script.as_ref().map(|script| script.1).or_else(|| self.unattended())
    }

    pub(super) fn is_thinking(&self) -> bool {
        self.next_automatic() == Some(Automatic::Computer) && self.autoplay.decided.is_none()
    }

    pub(super) fn announce_ready(&mut self) {
        let ready = self.next_automatic().filter(|_| !self.is_thinking());
        self.events.extend(ready.map(Event::Ready));
    }

    /// Has some moves play themselves.
    pub(super) fn follow(&mut self, moves: Vec<Move>, why: Automatic) {
        if !moves.is_empty() {
            self.autoplay.script = Some((moves.into(), why));
            self.announce_ready();
        }
    }

    /// Gives the bots' seats to the programs that the user has named.
    pub fn seat_bots(&mut self, commands: &[BotCommand]) {
        let seats = &self.progress.seats;
        for (player, command) in PlayerId::enumerate(&BotCommand::for_seats(commands, seats)) {
            self.autoplay.bots.extend(command.map(|command| (player, Bot::new(command.clone()))));
        }
        if commands.is_empty() && seats.contains(&Seat::Bot) {
            let text =
                "This game seats a bot, but no `--bot` names one. The computer plays for it.";
            self.events.push(Event::Notice(text.into()));
        }
    }

    pub(super) fn tell_bots_of_the_end(&mut self) {
        self.autoplay.bots.values_mut().for_each(|bot| bot.finish(&self.session));
    }

    pub(super) fn think(&mut self, seconds: f64) {
        let player = self.session.state().me();
        let Some(bot) = self.autoplay.bots.get_mut(&player) else { return self.search(seconds) };
        match bot.choose(&self.session, seconds) {
            Poll::Pending => {}
            Poll::Ready(Ok(mv)) => {
                self.autoplay.decided = Some(mv);
                self.announce_ready();
            }
            Poll::Ready(Err(cause)) => {
                self.autoplay.bots.remove(&player);
                let name = player_name(player.index());
                self.events.push(Event::Notice(format!(
                    "The computer plays the rest of this game for {name}, as {cause}."
                )));
            }
        }
    }

    fn search(&mut self, seconds: f64) {
        let (session, autoplay) = (&self.session, &mut self.autoplay);
        // In a script the same deal and moves make the same game.
        let (player, seed) = (session.state().me(), session.history().len() as u64);
        let seat = match self.progress.seats[player.index()] {
            Seat::Bot => Seat::Search,
            seat => seat,
        };
        let thinker =
            autoplay.thinker.get_or_insert_with(|| match autoplay.resting.remove(&player) {
                Some(last) => last.next_move(session, seat, seed),
                None => Thinker::seated(session, seat, seed),
            });
        let began = now_seconds();
        while autoplay.decided.is_none() && now_seconds() < began + seconds {
            autoplay.decided = thinker.think(STEPS);
        }
        autoplay.thought += now_seconds() - began;
        let patience = if seat == Seat::Hard { 3.0 * PATIENCE } else { PATIENCE };
        if autoplay.thought > patience && !self.options.is_scripted {
            thinker.hurry();
            autoplay.thought = patience / 2.0;
        }
        if autoplay.decided.is_some() {
            autoplay.resting.extend(autoplay.thinker.take().map(|thinker| (player, thinker)));
            self.announce_ready();
        }
    }

    /// Makes the move that is ready, if one is.
    pub(super) fn proceed(&mut self) {
        let why = self.next_automatic();
        let mv = match (&mut self.autoplay.script, why) {
            (Some((moves, _)), _) => moves.pop_front(),
            (None, Some(Automatic::Pass)) => self.legal.first().copied(),
            (None, _) => self.autoplay.decided,
        };
        mv.into_iter().for_each(|mv| self.play(mv, why));
    }
}
