//! What a person can type besides a move, and the answers.

use std::ops::ControlFlow;

use creme_protocol::{Action, Event, Move, Order, Outlook, Question, Round, Start, advice_grounds};
use serde_json::json;

use super::{Terminal, exchange, help};
use crate::Error;
use crate::output::counted;

const ONE_PLAYER_ONLY: &str = "That is for games of one player, as it would show hidden cards.";

/// A line that is no move.
pub(super) enum Command {
    Quit,
    Help,
    Rules,
    Moves,
    Undo,
    Redo,
    Restart,
    Ask(Question),
    Statistics,
    Look(String),
    New(Option<String>),
    NewWinnable,
    Cancel,
    Scores,
    LastTrick,
}

impl Command {
    pub(super) fn read(text: &str) -> Option<Self> {
        let lower = text.to_lowercase();
        Some(match lower.split_whitespace().collect::<Vec<_>>()[..] {
            // A pile may have the name of a command.
            _ if text.contains('>') => return None,
            ["quit" | "exit" | "q"] => Self::Quit,
            ["help" | "?"] => Self::Help,
            ["rules"] => Self::Rules,
            ["moves"] => Self::Moves,
            ["undo"] => Self::Undo,
            ["redo"] => Self::Redo,
            ["restart"] => Self::Restart,
            ["hint"] => Self::Ask(Question::Hint),
            ["advice"] => Self::Ask(Question::Advice),
            ["outlook"] => Self::Ask(Question::Outlook),
            ["rewind"] => Self::Ask(Question::Rewind),
            ["solution"] => Self::Ask(Question::Solution),
            ["statistics" | "stats"] => Self::Statistics,
            ["look", ref what @ ..] => Self::Look(what.join(" ")),
            ["cancel", "choice"] => Self::Cancel,
            ["score", "sheet"] => Self::Scores,
            ["last", "trick"] => Self::LastTrick,
            ["new"] => Self::New(None),
            ["new", "winnable"] => Self::NewWinnable,
            ["new", deal] => Self::New(Some(deal.to_owned())),
            _ => return None,
        })
    }

    fn is_for_one_player(&self) -> bool {
        match self {
            Self::Ask(question) => !question.is_for_a_move(),
            other => matches!(other, Self::Redo | Self::Restart | Self::NewWinnable),
        }
    }
}

impl Terminal {
    /// Does what a line says. It breaks to quit.
    pub(super) fn obey(&mut self, text: &str) -> Result<ControlFlow<()>, Error> {
        // `Look`, written just as on its button, is the button; `look` is the command.
        let mut buttons = self.latest.view.buttons.iter().filter(|button| button.enabled);
        let is_button = text != text.to_lowercase() && buttons.any(|button| button.name == text);
        let Some(command) = Command::read(text).filter(|_| !is_button) else {
            return self.act(Action::Type(text.to_owned())).map(ControlFlow::Continue);
        };
        match command {
            _ if command.is_for_one_player() && self.table.players() > 1 => {
                self.screen.say(ONE_PLAYER_ONLY)
            }
            Command::Quit => return Ok(ControlFlow::Break(())),
            Command::Help => self.screen.say(&help::text(&self.table, &self.latest, &self.screen)),
            Command::Rules => self.screen.say(&help::rules(&self.table)),
            Command::Moves => self.list_moves(),
            Command::Undo => self.act(Action::Undo),
            Command::Redo if self.latest.undone == 0 => {
                self.screen.say("There is nothing to redo.")
            }
            Command::Redo => self.act(Action::Redo),
            Command::Restart => self.act(Action::Restart),
            Command::Ask(question) => self.act(Action::Ask(question)),
            Command::Statistics => self.statistics(),
            Command::Cancel => self.act(Action::Cancel),
            Command::Scores => self.score_sheet(),
            Command::LastTrick => self.tell_last_trick(),
            Command::Look(name) => self.look(name),
            Command::New(_) if self.table.company.is_some() => {
                self.screen.say("Once this game is over, `rematch` asks for another.")
            }
            Command::New(deal) => self.act(Action::Deal(self.order(deal))),
            Command::NewWinnable => self.act(Action::FindWinnable(self.order(None))),
        }
        .map(ControlFlow::Continue)
    }

    /// Tells the answer to a question.
    pub(super) fn hear_answer(&mut self, answer: Event) -> Result<(), Error> {
        match answer {
            Event::Hint(Some(mv), is_winning) => self.hint(mv, is_winning),
            Event::Hint(None, _) => {
                self.screen.answer("There are no moves.", json!({ "hint": null }))
            }
            Event::Advice(mv, chance) => {
                let text = mv.map(|mv| self.move_text(mv));
                let message = text.map_or("There are no moves.".into(), |text| {
                    format!("Advice: {}\n{}", self.screen.spoken(text), advice_grounds(chance))
                });
                self.screen.answer(&message, json!({ "advice": text, "chance": chance }))
            }
            Event::Outlook(outlook) => {
                let message = outlook_text(outlook).to_owned() + &self.latest.caveat();
                self.screen.answer(&message, json!({ "verdict": outlook }))
            }
            Event::Rewind(None, _) => {
                self.screen.say("No position of this game is known to be winnable.")
            }
            Event::Rewind(Some(0), _) => self.act(Action::Ask(Question::Outlook)),
            Event::Rewind(Some(_), certain) => {
                let which =
                    if certain { "that could be won" } else { "that is known to be winnable" };
                self.screen
                    .say(&format!("Back to the last position {which}.{}", self.latest.caveat()))
            }
            Event::Solution(moves) if moves.is_empty() => self.act(Action::Ask(Question::Outlook)),
            Event::Solution(moves) => {
                let text = self.screen.spoken(&moves.join("\n"))
                    + &self.latest.caveat().replacen(' ', "\n", 1);
                self.screen.answer(&text, json!({ "solution": moves }))
            }
            Event::Named(piles) if piles.is_empty() => {
                self.misread(&format!("you see no pile or card `{}`", self.looked_for))
            }
            Event::Named(piles) => {
                self.screen.say(&help::look(&self.table, &self.latest.view, &piles))
            }
            Event::Winnable(None) => self.screen.say("The solver found no winnable deal in time."),
            Event::Winnable(deal) => self.act(Action::Deal(self.order(deal))),
            _ => Ok(()),
        }
    }

    /// Another game like this one.
    fn order(&self, deal: Option<String>) -> Order {
        let (options, seats) = (self.table.options.clone(), self.table.seats.clone());
        Order { game: self.table.game, options, seats, start: deal.map(Start::Deal) }
    }

    fn score_sheet(&self) -> Result<(), Error> {
        let line = |round: &Round| {
            let totals = (0..)
                .zip(&round.scores)
                .map(|(player, score)| format!(" {} has {score}.", self.table.name(player)));
            format!("{}.{}", round.title.trim_end_matches('.'), totals.collect::<String>())
        };
        let lines = Vec::from_iter(self.latest.rounds.iter().map(line));
        let text =
            if lines.is_empty() { "No round has ended yet.".into() } else { lines.join("\n") };
        self.screen.say(&self.screen.spoken(&text))
    }

    fn tell_last_trick(&self) -> Result<(), Error> {
        let Some(trick) = &self.last_trick else {
            return self.screen.say("No trick has been taken.");
        };
        let cards = trick.cards.iter().map(|&(player, face)| {
            format!("{}: {}. ", self.table.name(player), self.table.face(face).name)
        });
        self.screen.say(&self.screen.spoken(&format!(
            "{}{} took it.",
            cards.collect::<String>(),
            self.table.name(trick.taker)
        )))
    }

    fn list_moves(&self) -> Result<(), Error> {
        let moves: Vec<&str> = self.latest.legal.iter().map(|(_, text)| &**text).collect();
        let text =
            if moves.is_empty() { "There are no moves.".to_owned() } else { moves.join("\n") };
        self.screen.answer(&self.screen.spoken(&text), json!({ "moves": moves }))
    }

    fn look(&mut self, name: String) -> Result<(), Error> {
        if name.is_empty() {
            self.screen.forget();
            return self.screen.show(&self.table, &self.latest);
        }
        self.looked_for.clone_from(&name);
        self.act(Action::Look(name))
    }

    fn move_text(&self, mv: Move) -> &str {
        self.latest.legal.iter().find(|it| it.0 == mv).map_or("", |it| &it.1)
    }

    fn hint(&mut self, mv: Move, is_winning: bool) -> Result<(), Error> {
        let source = if is_winning {
            format!("It is on a winning line.{}", self.latest.caveat())
        } else if self.table.players() == 1 {
            let outlook = match exchange(&mut *self.client, Action::Ask(Question::Outlook))[..] {
                [Event::Outlook(outlook), ..] => outlook,
                _ => Outlook::Unknown,
            };
            format!("It is the computer player's move. {}", outlook_text(outlook))
        } else {
            "It is the computer player's move, from what you can see.".to_owned()
        };
        let text = self.move_text(mv);
        let message = format!("Hint: {}\n{source}", self.screen.spoken(text));
        self.screen.answer(&message, json!({ "hint": text, "winning": is_winning }))
    }

    fn statistics(&mut self) -> Result<(), Error> {
        let Some(it) = self.client.statistics(self.table.game) else {
            return self.screen.say("No statistics are kept without `--save`.");
        };
        let mut text = format!(
            "Won {} of {}. Streak {}, best {}.",
            it.won,
            counted(it.played, "game"),
            it.streak,
            it.best_streak
        );
        if let (Some(seconds), Some(moves)) = (it.best_seconds, it.fewest_moves) {
            text += &format!(
                " Quickest win {}, shortest {}.",
                counted(seconds.round(), "second"),
                counted(moves, "move")
            );
        }
        self.screen.answer(&text, json!({ "statistics": it }))
    }
}

fn outlook_text(outlook: Outlook) -> &'static str {
    match outlook {
        Outlook::Winnable => "This game can still be won.",
        Outlook::Unwinnable => "This game cannot be won from here.",
        Outlook::Unknown => "It is not known whether this game can be won.",
    }
}
