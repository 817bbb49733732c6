//! Asks for hints, the outlook, the way back and the demonstration, and tells the answers.

use creme_protocol::{Action, Event, Move, PileId, Place, Question, advice_grounds};

use super::Game;
use super::selection::Pick;
use crate::settings::Switch;
use crate::widgets::counted;

impl Game {
    pub fn can_solve(&self) -> bool {
        self.table.players() == 1
    }

    /// Where nothing is hidden, the solver's hint is as honest as any, and surer.
    pub(super) fn hint_question(&self) -> Question {
        let has_secrets = !self.can_solve() || !self.caveat.is_empty();
        match has_secrets && self.settings.is_on(Switch::HonestHints) {
            true => Question::Advice,
            false => Question::Hint,
        }
    }

    pub(super) fn ask(&mut self, question: Question) {
        if !self.catch_up() {
            return;
        }
        self.let_go();
        match (question, self.why_not_now()) {
            (Question::Hint | Question::Advice, Some(reason)) => self.refuse(reason),
            (Question::Rewind | Question::Demonstration, _) if !self.can_solve() => {
                self.refuse("The solver plays only games for one");
            }
            (Question::Hint | Question::Advice | Question::Demonstration, _)
                if !self.is_playing() =>
            {
                self.refuse("The game is over");
            }
            _ => {
                self.question = Some(question);
                self.outbox.push(Action::Ask(question));
            }
        }
    }

    /// Whether the player waits for an answer. Nobody waits for the outlook.
    pub(super) fn is_asking(&self) -> bool {
        self.question.is_some_and(|question| question != Question::Outlook)
    }

    pub(super) fn shows_outlook(&self) -> bool {
        self.can_solve() && self.settings.is_on(Switch::ShowOutlook) && self.is_playing()
    }

    pub(super) fn lacks_outlook(&self) -> bool {
        self.shows_outlook() && self.outlook.is_none() && !self.plays_itself()
    }

    pub(super) fn hear_answer(&mut self, answer: Event) {
        match answer {
            Event::Outlook(outlook) => self.outlook = Some(outlook),
            Event::Hint(Some(mv), is_winning) => self.give_hint(mv, &self.hint_grounds(is_winning)),
            Event::Advice(Some(mv), chance) => self.give_hint(mv, &advice_grounds(chance)),
            Event::Hint(None, _) | Event::Advice(None, _) => self.say("There are no moves."),
            Event::Rewind(None, _) => {
                self.say("No position of this game was found that can be won.")
            }
            Event::Rewind(Some(0), _) => self.say("This position can still be won."),
            Event::Rewind(Some(moves), certain) => {
                let which = if certain { "that can be won" } else { "known to be winnable" };
                let moves = counted(moves, "move");
                self.say(format!("Back {moves}, to the last position {which}.{}", self.caveat));
            }
            Event::Solution(moves) if moves.is_empty() => {
                self.say("The solver found no win from here.");
            }
            Event::Solution(_) => {}
            _ => return,
        }
        self.question = None;
    }

    fn hint_grounds(&self, is_winning: bool) -> String {
        match (is_winning, self.can_solve()) {
            (true, _) => format!("It leads to a win.{}", self.caveat),
            (false, true) => "No win was found, so this is the computer player's guess.".to_owned(),
            (false, false) => "The computer would play this.".to_owned(),
        }
    }

    fn give_hint(&mut self, mv: Move, grounds: &str) {
        self.hint = Some(mv);
        if let Move::Choose(place) = mv {
            self.turn_dial(place);
        }
        let cards = self
            .answer(mv)
            .iter()
            .flat_map(|answer| &answer.cards)
            .map(|&it| Pick::Card(it))
            .collect();
        if self.chooses_sets() {
            self.selection = cards;
        }
        self.say(format!("{}. {grounds}", self.describe(mv)));
    }

    /// A legal move in a player's words.
    fn describe(&self, mv: Move) -> String {
        let name = |card: Place| self.seen(card).map_or("the card", |it| &self.table.face(it).name);
        let target = |pile: PileId| match self.view.pile(pile).cards.last().and_then(|top| top.face)
        {
            Some(face) if self.table.players() == 1 => self.table.face(face).name.clone(),
            _ => self.pile_title(pile),
        };
        let button = self.view.buttons.iter().find(|it| it.mv == mv).map(|it| &*it.caption);
        let label = self.answer(mv).map(|answer| &*answer.text).or(button).unwrap_or_default();
        match mv {
            Move::Put(card, to) => format!("Move {} to {}", name(card), target(to)),
            Move::Click(pile) => format!("Click {}", self.pile_title(pile)),
            Move::Use(card, _) => format!("Use {}", name(card)),
            Move::Choose(_) => format!("Choose {label}"),
            Move::Done => "Pick no more".to_owned(),
            Move::Press(_) | Move::Pass => format!("Press {label}"),
        }
    }

    fn pile_title(&self, pile: PileId) -> String {
        match self.table.group_of(self.table.pile(pile)) {
            Some(group) => format!("the {}", group.name.replace('_', " ")),
            None => "the marked pile".to_owned(),
        }
    }
}
