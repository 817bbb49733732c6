//! Hints, the outlook, the way back and the solution, all asked of the adviser in slices.

use std::task::Poll;

use creme_core::Move;
use creme_protocol::{Automatic, Event, Question};

use super::Game;
use crate::adviser::{Advice, Hint, Rewind};
use crate::convert::moves_out;

impl Game {
    pub(super) fn ask(&mut self, question: Question) -> Result<(), String> {
        if !question.is_for_a_move() && !self.adviser.can_solve() {
            return Err("The solver plays only games for one".into());
        }
        self.question = Some(question);
        Ok(())
    }

    pub(super) fn advise(&mut self, seconds: f64) {
        let Some(question) = self.question else { return };
        let (adviser, session) = (&mut self.adviser, &self.session);
        let answered = match question {
            Question::Hint => adviser.hint(session, seconds).map(|hint| self.give_hint(hint)),
            Question::Advice => adviser.advice(session, seconds).map(|it| self.give_advice(it)),
            Question::Outlook => {
                adviser.outlook(session, seconds).map(|it| self.events.push(Event::Outlook(it)))
            }
            Question::Rewind => adviser.last_winnable(session, seconds).map(|it| self.rewind(it)),
            Question::Solution | Question::Demonstration => adviser
                .winning_line(session, seconds)
                .map(|line| self.show_win(line.unwrap_or_default(), question)),
        };
        self.question.take_if(|_| answered == Poll::Ready(()));
    }

    fn move_out(&self, mv: Move) -> Option<creme_protocol::Move> {
        moves_out(self.session.rules(), self.session.state(), &[mv]).pop()
    }

    fn give_advice(&mut self, advice: Option<Advice>) {
        let mv = advice.and_then(|advice| self.move_out(advice.mv));
        self.events.push(Event::Advice(mv, advice.and_then(|advice| advice.chance)));
    }

    fn give_hint(&mut self, hint: Hint) {
        let mv = match hint {
            Hint::Winning(mv) | Hint::Guess(mv) => self.move_out(mv),
            Hint::NoMoves => None,
        };
        self.events.push(Event::Hint(mv, matches!(hint, Hint::Winning(_))));
    }

    fn rewind(&mut self, rewind: Option<Rewind>) {
        let moves = rewind.map(|it| it.moves_back);
        self.events.push(Event::Rewind(moves, rewind.is_some_and(|it| it.certain)));
        moves.filter(|&moves| moves > 0).into_iter().for_each(|moves| self.take_back(moves));
    }

    fn show_win(&mut self, line: Vec<Move>, question: Question) {
        let mut ahead = self.session.clone();
        let texts = line.iter().map_while(|&mv| {
            let text = self.as_understood(&ahead.move_text(mv));
            ahead.play(mv).ok().map(|()| text)
        });
        self.events.push(Event::Solution(texts.collect()));
        // A win that was shown is not the player's own.
        self.progress.was_shown |= !line.is_empty();
        if question == Question::Demonstration {
            self.follow(line, Automatic::Demonstration);
        }
    }
}
