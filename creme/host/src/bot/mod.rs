//! A seat that a program of the user's own plays, in the JSON of `play --json` on its pipes.

mod briefing;
mod process;

use std::task::Poll;

use briefing::Briefing;
use creme_core::{Move, Session};
use creme_platform::now_seconds;
use creme_protocol::Seat;
use process::Process;

use crate::store::quotable;

/// A program that the user has named on the command line. Nothing stored or received becomes one.
#[derive(Clone, Debug)]
pub struct BotCommand {
    /// As it was typed.
    pub text: String,
    /// The program.
    pub program: String,
    /// Its arguments.
    pub arguments: Vec<String>,
    /// How long it may take over a move, by the clock.
    pub seconds: f64,
}

impl BotCommand {
    /// The command of each seat. The bots' seats take them in order, and the last serves the rest.
    pub fn for_seats<'a>(commands: &'a [Self], seats: &[Seat]) -> Vec<Option<&'a Self>> {
        let mut left = commands.iter();
        let next = |&seat| (seat == Seat::Bot).then(|| left.next().or(commands.last())).flatten();
        seats.iter().map(next).collect()
    }
}

/// A bot, in one game after another. Its program starts when it is first asked for a move.
pub struct Bot {
    command: BotCommand,
    process: Option<Process>,
    briefing: Option<Briefing>,
    question: Option<Question>,
}

/// A request for a move, which waits for its answer.
struct Question {
    /// The legal moves, and their texts.
    moves: Vec<(Move, String)>,
    asked_at: f64,
}

impl Bot {
    /// A bot that has been told nothing.
    pub fn new(command: BotCommand) -> Self {
        Self { command, process: None, briefing: None, question: None }
    }

    /// Its move for the player to move, or how it has failed. It waits for about `seconds` at most.
    pub fn choose(&mut self, session: &Session, seconds: f64) -> Poll<Result<Move, String>> {
        match self.ask(session, now_seconds() + seconds) {
            Ok(mv) => mv.map_or(Poll::Pending, |mv| Poll::Ready(Ok(mv))),
            Err(cause) => {
                self.process.iter_mut().for_each(Process::kill);
                *self = Self::new(self.command.clone());
                Poll::Ready(Err(format!("the bot `{}` {cause}", quotable(&self.command.text))))
            }
        }
    }

    /// Tells it how its game has ended. The next that it is asked about is a new one.
    pub fn finish(&mut self, session: &Session) {
        if let (Some(mut briefing), Some(process)) = (self.briefing.take(), &mut self.process) {
            briefing.catch_up(session, f64::INFINITY);
            process.tell(briefing.ending(session));
        }
        self.forget();
    }

    /// Has the game told to it again as a new one, as it must be once moves are taken back.
    pub(crate) fn forget(&mut self) {
        (self.briefing, self.question) = (None, None);
    }

    fn ask(&mut self, session: &Session, deadline: f64) -> Result<Option<Move>, String> {
        let process = match &mut self.process {
            Some(process) => process,
            None => self.process.insert(Process::start(&self.command)?),
        };
        let briefing = self.briefing.get_or_insert_with(|| Briefing::new(session));
        if !briefing.catch_up(session, deadline) {
            return Ok(None);
        }
        let question = self.question.get_or_insert_with(|| {
            let (text, moves) = briefing.request(session);
            process.ask(text);
            Question { moves, asked_at: now_seconds() }
        });
        let limit = question.asked_at + self.command.seconds;
        match process.answer(deadline.min(limit))? {
            Some(line) => {
                let mv = question.meant_by(line.trim());
                self.question = None;
                mv.map(Some)
            }
            None if now_seconds() < limit => Ok(None),
            None => Err(format!(
                "gave no move in {} s. It must flush each line, and `--bot-time-limit` allows longer",
                self.command.seconds
            )),
        }
    }
}

impl Question {
    /// Only what is listed is understood, so that no answer can probe for a hidden card.
    fn meant_by(&self, line: &str) -> Result<Move, String> {
        let text = serde_json::from_str(line).unwrap_or_else(|_| line.to_owned());
        let by_place = || self.moves.get(line.parse::<usize>().ok()?);
        let found = self.moves.iter().find(|listed| listed.1 == text).or_else(by_place);
        found.map(|listed| listed.0).ok_or_else(|| {
            // An example of a move would show the bot's cards to a person who plays on.
            let line = quotable(line);
            format!(
                "wrote `{line}`, which is none of its `moves`. Remarks belong on standard error"
            )
        })
    }
}
