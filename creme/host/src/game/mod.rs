//! A game in progress: takes the actions of the people at one device, and tells them what follows.

mod advice;
mod automatic;
mod update;

use creme_core::{Engine, Move, PlayerId, Rollback, Session};
use creme_protocol::{Action, Automatic, Cause, Event, Question, Seat, player_name};

use crate::adviser::Adviser;
use crate::report::Position;
use crate::store::Progress;
use crate::{
    HostOptions, convert, fair_undo, homing, intent, narration, picking, placing, shorthand,
};
use automatic::Autoplay;

pub(crate) struct Game {
    pub session: Session,
    pub progress: Progress,
    pub is_unsaved: bool,
    /// What the front end has yet to be told.
    pub events: Vec<Event>,
    options: HostOptions,
    /// Whether the deal was asked for by its number, which is then no secret.
    pub is_deal_given: bool,
    /// Whose cards may be shown: nobody's while the device is being passed.
    viewer: Option<PlayerId>,
    /// The legal moves now. With none, the game is over.
    legal: Vec<Move>,
    /// A rule that cannot be carried out, and so takes back a move that would be legal now.
    rollback: Option<Rollback>,
    autoplay: Autoplay,
    adviser: Adviser,
    question: Option<Question>,
}

impl Game {
    pub fn new(
        session: Session,
        mut progress: Progress,
        is_deal_given: bool,
        options: HostOptions,
    ) -> Self {
        progress.fill_seats(session.rules().players);
        let mut game = Self {
            adviser: Adviser::new(session.rules().clone()),
            legal: Vec::new(),
            rollback: None,
            session,
            progress,
            is_unsaved: false,
            events: Vec::new(),
            options,
            is_deal_given,
            viewer: None,
            autoplay: Autoplay::default(),
            question: None,
        };
        game.viewer = game.only_person();
        game.list_moves();
        game
    }

    /// Does what an action of play asks. The others are the host's.
    pub fn obey(&mut self, action: Action) {
        if let Err(reason) = self.try_to_obey(action) {
            self.events.push(Event::Declined(reason));
        }
    }

    fn try_to_obey(&mut self, action: Action) -> Result<(), String> {
        if action.is_move() || matches!(action, Action::Ask(it) if it.is_for_a_move()) {
            self.check_turn()?;
        }
        match action {
            Action::Play(_) | Action::PlayAll(_) | Action::Type(_) | Action::Send(_) => {
                match intent::moves_meant(self.position(), &action, self.options.copy_numbers) {
                    Ok(moves) => moves.into_iter().for_each(|mv| self.play(mv, None)),
                    Err(answer) => self.events.push(answer),
                }
            }
            Action::Cancel => {
                self.take_back(
                    picking::moves_to_cancel(&self.session).ok_or("There is nothing to cancel")?,
                );
            }
            Action::Undo => self.undo()?,
            Action::Redo => self.redo()?,
            Action::Restart if self.is_deal_secret() => {
                return Err(
                    "With several players, a deal can be played again once it is over".into()
                );
            }
            Action::Restart => {
                self.session.restart();
                self.progress.was_shown = false;
                self.changed(Cause::Start);
            }
            Action::Finish => {
                let moves = placing::plain_finish(&self.session).unwrap_or_default();
                self.follow(moves, Automatic::Finish);
            }
            Action::SendSafe if self.next_automatic().is_none() => {
                self.follow(homing::safe_moves(&self.session), Automatic::Finish);
            }
            Action::Proceed => self.proceed(),
            Action::Ask(question) => self.ask(question)?,
            Action::Stop => {
                self.question = None;
                self.autoplay.stop_demonstration();
                self.announce_ready();
            }
            Action::Hold(holder) => self.hand_to(holder)?,
            Action::Look(name) => {
                let name = self.as_understood(&name);
                self.events.push(Event::Named(shorthand::look(&self.session, self.viewer, &name)));
            }
            Action::Clock(seconds) if self.is_playing() && seconds.is_finite() => {
                self.progress.seconds += seconds.max(0.0);
            }
            _ => {}
        }
        Ok(())
    }

    /// Works on the computer's move, or else on a question, for about so many seconds.
    pub fn work(&mut self, seconds: f64) {
        if self.is_thinking() { self.think(seconds) } else { self.advise(seconds) }
    }

    pub fn is_busy(&self) -> bool {
        self.is_thinking() || self.question.is_some()
    }

    fn list_moves(&mut self) {
        let mut engine = Engine::new(self.session.rules().clone());
        (self.legal, self.rollback) = engine.judged_moves(self.session.state());
    }

    fn position(&self) -> Position<'_> {
        Position { session: &self.session, legal: &self.legal, rollback: self.rollback }
    }

    fn is_playing(&self) -> bool {
        !self.legal.is_empty()
    }

    /// The deal's number, or a second go at it, would give away the other players' cards.
    fn is_deal_secret(&self) -> bool {
        self.session.rules().players > 1 && self.is_playing()
    }

    /// The one person at the device. If there are several, each reads what the others are told.
    fn only_person(&self) -> Option<PlayerId> {
        match self.progress.people()[..] {
            [person] => Some(person),
            _ => None,
        }
    }

    fn is_viewers_move(&self) -> bool {
        self.viewer == Some(self.session.state().me())
    }

    /// Once the game is over, the engine says so to anyone.
    fn check_turn(&self) -> Result<(), String> {
        match self.is_playing() && !self.is_viewers_move() {
            true => Err(format!("It is {}'s move", player_name(self.session.state().me().index()))),
            false => Ok(()),
        }
    }

    fn hand_to(&mut self, holder: Option<usize>) -> Result<(), String> {
        if holder.is_some_and(|seat| self.progress.seats.get(seat) != Some(&Seat::Person)) {
            return Err("No person has that seat".into());
        }
        self.viewer = holder.map(PlayerId::new);
        self.events.push(Event::Update(self.update(Cause::Viewer).into()));
        Ok(())
    }

    /// A text less its copy numbers, unless the front end has those.
    fn as_understood(&self, text: &str) -> String {
        if self.options.copy_numbers {
            text.to_owned()
        } else {
            narration::without_copy_numbers(text)
        }
    }

    /// It goes back past a move that would only be made again by itself.
    fn undo(&mut self) -> Result<(), String> {
        let (session, mut engine) = (&self.session, Engine::new(self.session.rules().clone()));
        let (now, least) = (session.history().len(), fair_undo(session, &self.progress.people())?);
        let was_free = |&moves: &usize| {
            let state = session.state_at(now - moves);
            self.progress.seats[state.me().index()] == Seat::Person
                && self.forced(&engine.legal_moves(state)).is_none()
        };
        let moves = (least..=now).find(was_free).filter(|_| session.rules().players == 1);
        self.take_back(moves.unwrap_or(least));
        Ok(())
    }

    fn play(&mut self, mv: Move, by: Option<Automatic>) {
        match self.session.play(mv) {
            Ok(()) => self.changed(Cause::Move(by)),
            Err(refusal) => self.events.push(Event::Refused(convert::refusal_out(mv, refusal))),
        }
    }

    fn take_back(&mut self, moves: usize) {
        for _ in 0..moves {
            self.session.undo();
        }
        self.changed(Cause::Undo(moves));
    }

    fn redo(&mut self) -> Result<(), String> {
        if !self.session.redo() {
            return Err("There is nothing to redo".into());
        }
        loop {
            self.list_moves();
            if self.unattended().is_none() || !self.session.redo() {
                break;
            }
        }
        self.changed(Cause::Redo);
        Ok(())
    }

    /// Forgets what was true of the position before, and tells of the new one.
    fn changed(&mut self, cause: Cause) {
        (self.question, self.is_unsaved) = (None, true);
        self.list_moves();
        self.autoplay.after(cause);
        if !self.is_playing() {
            self.tell_bots_of_the_end();
        }
        self.events.push(Event::Update(self.update(cause).into()));
        self.announce_ready();
    }
}
