//! A computer player for any game.
//!
//! A [`Thinker`] works in three stages. It studies the rules by self-play (`study`), recalls what its
//! player has seen of this game (`knowledge`), and searches positions that fit (`search`, or
//! `patience` in a game for one).
//! The true position stays inside `knowledge`: the search is handed only imagined ones.

mod features;
mod knowledge;
mod learning;
mod moves;
mod options;
mod patience;
mod race;
mod recall;
mod search;
mod study;
mod survey;
mod thinker;

use creme_core::{Move, Session};
pub use creme_protocol::Seat;
pub use recall::{has_learnt_since, imagine};
pub use study::{Training, is_trained};
pub use thinker::Thinker;

/// The steps that a search spends on one move. A step is about a microsecond.
pub const DEFAULT_BUDGET: u32 = 200_000;

/// After so many moves with nothing to aim for and no new card seen, an [`Opponent`] gives up.
const MOST_IDLE_MOVES: u32 = 20;
/// The deals that a game is studied in begin here, far from the numbers that people play.
const FIRST_DEAL: u64 = 1 << 62;

type Random = rand_pcg::Pcg64Mcg;

/// What a search has decided.
struct Verdict {
    /// Moves of the imagined position to make one after another, and whether each answers with a card.
    moves: Vec<(Move, bool)>,
    chance: Option<f32>,
    /// Whether it found no move that leads anywhere.
    is_stuck: bool,
}

/// The computer in one seat of one game, in which nothing is undone.
pub struct Opponent {
    seat: Seat,
    budget: u32,
    uses_file: bool,
    last: Option<Thinker>,
    idle_moves: u32,
}

impl Opponent {
    /// An opponent that searches, if it does, for `budget` steps a move at the normal level.
    pub fn new(seat: Seat, budget: u32) -> Self {
        Self { seat, budget, uses_file: true, last: None, idle_moves: 0 }
    }

    /// The same, without the training that its game has built in.
    #[must_use]
    pub fn untrained(self) -> Self {
        Self { uses_file: false, ..self }
    }

    /// Its move, unless the game is over or it gives up a game for one as going nowhere.
    pub fn choose(&mut self, session: &Session, seed: u64) -> Option<Move> {
        let known = self.last.as_ref().map(Thinker::lessons);
        let thinker = match self.last.take() {
            Some(last) => last.next_move(session, self.seat, seed),
            None => Thinker::seated(session, self.seat, seed),
        };
        let thinker = self.last.insert(thinker.with_budget(self.budget));
        thinker.uses_file = self.uses_file;
        let mv = thinker.finish();
        if Some(thinker.lessons()) != known {
            self.idle_moves = 0;
        }
        self.idle_moves += u32::from(thinker.is_stuck);
        mv.filter(|_| self.idle_moves <= MOST_IDLE_MOVES)
    }
}
