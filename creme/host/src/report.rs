//! Puts together what one viewer is told of a game, at a device or at a served table.

use std::borrow::Cow;

use creme_core::rules::Fault;
use creme_core::{Move, PlayerId, Rollback, Session, State};
use creme_protocol::{Cause, Frame, LogEntry, Pause, Round, Update, View};

use crate::convert::{card_in, moves_out, place_out};
use crate::narration::{Telling, addressed, without_copy_numbers};
use crate::{picking, placing, view};

/// The moves whose log is told again after an undo, or to a game that is resumed.
pub(crate) const MOVES_RETOLD: usize = 24;

/// A game, and its moves as they have been listed.
#[derive(Clone, Copy)]
pub(crate) struct Position<'a> {
    pub session: &'a Session,
    /// With none, the game is over.
    pub legal: &'a [Move],
    /// A rule that cannot be carried out, and so takes back a move that would be legal now.
    pub rollback: Option<Rollback>,
}

#[derive(Clone, Copy)]
pub(crate) struct Report<'a> {
    pub position: Position<'a>,
    /// Whose cards may be shown.
    pub viewer: Option<PlayerId>,
    /// Who reads the log, unless several do.
    pub reader: Option<PlayerId>,
    pub copy_numbers: bool,
}

/// Whether the cards lie alike in two views.
fn lie_alike(one: &View, other: &View) -> bool {
    one.piles.iter().zip(&other.piles).all(|(one, other)| {
        let sides = |card: &creme_protocol::CardView| (card.face, card.face_up);
        one.cards.iter().map(sides).eq(other.cards.iter().map(sides))
    })
}

impl Report<'_> {
    /// The present position, and what is said of a change that is no move.
    pub fn update(&self, cause: Cause, mut rounds: Vec<Round>) -> Update {
        let Position { session, legal, .. } = self.position;
        let (rules, state) = (session.rules(), session.state());
        let own = if self.is_viewers_move() { legal } else { &[] };
        let text =
            |text: String| if self.copy_numbers { text } else { without_copy_numbers(&text) };
        let texts = rules.move_texts(state, own).into_iter().map(text);
        let lifts = if own.is_empty() { Vec::new() } else { placing::deep_lifts(session, own) };
        let lifts = lifts.into_iter().map(|card| place_out(state, card));
        rounds.iter_mut().for_each(|round| round.title = self.addressed(&round.title));
        Update {
            cause,
            viewer: self.viewer.map(PlayerId::index),
            frames: Vec::new(),
            view: view::present(session, legal, self.viewer),
            legal: moves_out(rules, state, own).into_iter().zip(texts).collect(),
            picking: picking::picking(session, own),
            can_cancel: !own.is_empty() && picking::moves_to_cancel(session).is_some(),
            lifts: lifts.filter(|&place| card_in(rules, state, place).is_some()).collect(),
            log: self.reminder(cause),
            earlier: Vec::new(),
            rounds,
            setting: None,
            secrets: None,
            next: None,
            moves: session.history().len(),
            undone: 0,
            seconds: 0.0,
            deal: None,
        }
    }

    /// Adds the log and the frames of the last move, which went through `stages`. The view from
    /// `before` it is made again unless it is given.
    pub fn add_move(&self, update: &mut Update, stages: &[State], before: Option<&View>) {
        let number = self.position.session.history().len();
        let telling = Telling::new(self.position.session, number, stages, self.reader);
        let views = telling.views(self.viewer, before, Some(&update.view));
        update.log = match self.reader == self.viewer {
            true => telling.entries(&views, self.copy_numbers),
            false => telling.entries(&telling.views(self.reader, None, None), self.copy_numbers),
        };
        update.log.extend(self.fault().into_iter().chain(self.confided(number)));
        update.frames = self.frames(&telling, views, update.rounds.len());
    }

    /// The log of the moves that led here.
    pub fn earlier(&self) -> Vec<LogEntry> {
        let (session, mut seen) = (self.position.session, None);
        let (now, kept) = (session.history().len(), session.kept_from());
        let first = now.saturating_sub(MOVES_RETOLD).max(kept + usize::from(kept > 0));
        (first..=now).flat_map(|number| self.log_of(number, &mut seen)).collect()
    }

    /// The log of the move with this number, from 1, or of the set-up. `seen` carries the reader's
    /// view from each move to the next.
    pub fn log_of(&self, number: usize, seen: &mut Option<View>) -> Vec<LogEntry> {
        let session = self.position.session;
        let mut log = match number {
            0 => session.said_by(0).iter().map(|it| LogEntry::Said(self.addressed(it))).collect(),
            _ => {
                let stages = session.stages_of(number);
                let telling = Telling::new(session, number, &stages, self.reader);
                let after = view::still(session.rules(), session.state_at(number), self.reader);
                let views = telling.views(self.reader, seen.as_ref(), Some(&after));
                let entries = telling.entries(&views, self.copy_numbers);
                *seen = Some(after);
                entries
            }
        };
        log.extend(self.confided(number));
        log
    }

    fn is_viewers_move(&self) -> bool {
        self.viewer == Some(self.position.session.state().me())
    }

    /// Names a rule that never ends, or one whose fault has left no move.
    fn fault(&self) -> Option<LogEntry> {
        let Position { session, legal, rollback } = self.position;
        let moves = match rollback?.fault {
            _ if legal.is_empty() => "No move can be made",
            Fault::TooLong if self.is_viewers_move() => "Some moves cannot be made",
            _ => return None,
        };
        Some(LogEntry::Said(format!("{moves}: {}.", rollback?.text(session.rules()))))
    }

    fn confided(&self, moves: usize) -> impl Iterator<Item = LogEntry> {
        let session = self.position.session;
        let texts = self.viewer.into_iter().flat_map(move |it| session.confided(it, moves));
        texts.map(|text| LogEntry::Confided(self.addressed(text)))
    }

    /// With several players, the log calls its reader "you".
    fn addressed(&self, message: &str) -> String {
        let rules = self.position.session.rules();
        addressed(rules, message, self.reader.filter(|_| rules.players > 1))
    }

    /// What is told of a change that is no move. One who takes the device back hears all that was
    /// said to them from their last move on.
    fn reminder(&self, cause: Cause) -> Vec<LogEntry> {
        let (session, now) = (self.position.session, self.position.session.history().len());
        let said = session.said().iter().map(|it| LogEntry::Said(self.addressed(it)));
        let last_move = |viewer| (1..=now).rfind(|&it| session.state_at(it - 1).me() == viewer);
        match cause {
            Cause::Move(_) | Cause::Undo(_) => Vec::new(),
            Cause::Viewer => {
                let first = self.viewer.and_then(last_move).unwrap_or(0);
                (first..=now).flat_map(|moves| self.confided(moves)).collect()
            }
            Cause::Start | Cause::Redo => {
                said.chain(self.fault()).chain(self.confided(now)).collect()
            }
        }
    }

    /// The stages of the last move that show a change of the cards or want a pause, less the one
    /// that it ends in. A stage that changes only what is hidden would tell that there was one.
    fn frames(&self, telling: &Telling, mut views: Vec<Cow<View>>, rounds: usize) -> Vec<Frame> {
        let session = self.position.session;
        let summaries = session.summaries(session.history().len());
        let still = |state| view::still(session.rules(), state, self.viewer);
        let end = views.pop().unwrap_or_default();
        let mut stages = telling.states().zip(views);
        let mut frames = Vec::from_iter(stages.next().map(|(state, view)| (state, view, None)));
        for stage in 0.. {
            let ended =
                (rounds - summaries.len()..).zip(summaries).filter(|it| it.1.stages == stage);
            for (round, summary) in ended {
                let said = session.said()[..summary.messages].iter().map(|it| self.addressed(it));
                let pause = Some(Pause::Round(round, said.collect()));
                frames.push((&summary.state, Cow::Owned(still(&summary.state)), pause));
            }
            let Some(((state, view), (_, last, pause))) = stages.next().zip(frames.last_mut())
            else {
                break;
            };
            if !lie_alike(&view, last) {
                *pause =
                    pause.take().or(telling.trick(last, &view).map(|it| Pause::Trick(it.taker)));
                frames.push((state, view, None));
            }
        }
        frames.pop_if(|(_, view, pause)| pause.is_none() && lie_alike(view, &end));
        let news =
            frames.into_iter().enumerate().filter(|(place, it)| *place > 0 || it.2.is_some());
        let frame = |(_, (state, view, pause))| match view {
            Cow::Owned(view) => Frame { view, pause },
            Cow::Borrowed(_) => Frame { view: still(state), pause },
        };
        news.map(frame).collect()
    }
}
