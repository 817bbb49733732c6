//! What a bot is told of one game: what a person in its seat would be, as lines of JSON.

use creme_core::{Move, PlayerId, Session};
use creme_platform::now_seconds;
use creme_protocol::{LogEntry, TableInfo, View, player_name, table_json};
use serde_json::{Map, Value, json};

use crate::narration::without_copy_numbers;
use crate::report::{Position, Report};
use crate::{describe, view};

pub(super) struct Briefing {
    seat: PlayerId,
    table: TableInfo,
    /// The number of the next move to tell of, from 1. The set-up is 0.
    next: usize,
    /// What the seat saw before it.
    seen: Option<View>,
    /// The lines that go with the next table, since one write costs less than many.
    unsent: Vec<u8>,
}

impl Briefing {
    /// Begins on a game, for the player to move.
    pub fn new(session: &Session) -> Self {
        let (rules, seat) = (session.rules(), session.state().me());
        let mut briefing =
            Self { seat, table: describe(session), next: 0, seen: None, unsent: Vec::new() };
        let options = rules.options.iter().map(|(name, value)| (name.clone(), json!(value)));
        briefing.add(&json!({
            "game": rules.definition().program().command_name(),
            "options": Map::from_iter(options),
            "players": rules.players,
            "seat": seat.index(),
            "message": format!("{}. You are {}.", rules.title, player_name(seat.index())),
        }));
        briefing
    }

    fn is_complete(&self, session: &Session) -> bool {
        self.next > session.history().len()
    }

    /// Words the moves that it has yet to tell until a deadline, and says whether it is through.
    pub fn catch_up(&mut self, session: &Session, deadline: f64) -> bool {
        let (position, seat) = (Position { session, legal: &[], rollback: None }, Some(self.seat));
        let report = Report { position, viewer: seat, reader: seat, copy_numbers: false };
        while !self.is_complete(session) {
            for entry in report.log_of(self.next, &mut self.seen) {
                match entry {
                    LogEntry::Move { player, text, words, .. } => {
                        self.add(&json!({ "player": player, "move": text, "message": words }));
                    }
                    LogEntry::Noted(text) | LogEntry::Said(text) | LogEntry::Confided(text) => {
                        self.add(&json!({ "message": text }));
                    }
                    LogEntry::Trick(_) => {}
                }
            }
            self.next += 1;
            if now_seconds() >= deadline {
                break;
            }
        }
        self.is_complete(session)
    }

    /// The news and a table that asks for a move, and the moves that it lists.
    pub fn request(&mut self, session: &Session) -> (Vec<u8>, Vec<(Move, String)>) {
        let legal = session.legal_moves();
        let texts = session.rules().move_texts(session.state(), &legal);
        let texts = Vec::from_iter(texts.iter().map(|text| without_copy_numbers(text)));
        let seen = view::present(session, &legal, Some(self.seat));
        self.add(&table_json(&self.table, &seen, &Vec::from_iter(texts.iter().map(|it| &**it))));
        (std::mem::take(&mut self.unsent), legal.into_iter().zip(texts).collect())
    }

    /// The news and a last table, which lists no moves.
    pub fn ending(mut self, session: &Session) -> Vec<u8> {
        self.add(&table_json(&self.table, &view(session, Some(self.seat)), &[]));
        self.unsent
    }

    fn add(&mut self, line: &Value) {
        serde_json::to_writer(&mut self.unsent, line).expect("memory takes any JSON");
        self.unsent.push(b'\n');
    }
}
