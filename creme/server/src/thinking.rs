//! The computer's thought, for its own moves and for hints. Games take turns at it, in slices.

use std::sync::Arc;
use std::time::{Duration, Instant};

use creme_computer::{Seat, Thinker};
use creme_core::{Move, Session};
use creme_protocol::Question;
use tokio::sync::{Semaphore, mpsc};

use crate::room::{GuestId, Input};
use crate::secrets;

const SLICE: Duration = Duration::from_millis(10);
/// The steps of thought between two looks at the clock.
const STEPS: u32 = 500;

/// Whose move is wanted, at which step, and for whom as a hint.
#[derive(Clone, Copy)]
pub(crate) struct Purpose {
    pub player: usize,
    pub step: u64,
    pub hint_for: Option<(GuestId, Question)>,
}

pub(crate) struct Problem {
    pub purpose: Purpose,
    pub session: Session,
    pub kind: Seat,
    /// The thinker of that player's last move, which remembers the game so far.
    pub last: Option<Box<Thinker>>,
}

pub(crate) struct Thought {
    pub purpose: Purpose,
    /// There is none if the rules have panicked.
    pub result: Option<(Move, Box<Thinker>)>,
}

pub(crate) struct Thinkers(Arc<Semaphore>);

impl Thinkers {
    /// One processor is left for people's moves, if there are several.
    pub fn new() -> Self {
        let processors = std::thread::available_parallelism().map_or(1, usize::from);
        Self(Arc::new(Semaphore::new((processors - 1).max(1))))
    }

    /// Has the thought sent to a table's inbox.
    pub fn start(&self, problem: Problem, table: mpsc::Sender<Input>) {
        let turns = self.0.clone();
        tokio::spawn(async move {
            let purpose = problem.purpose;
            tokio::select! {
                result = solve(problem, &turns) => {
                    _ = table.send(Input::Thought(Thought { purpose, result })).await;
                }
                () = table.closed() => {}
            }
        });
    }
}

async fn in_turn<T: Send + 'static>(
    turns: &Semaphore,
    work: impl FnOnce() -> T + Send + 'static,
) -> Option<T> {
    let _turn = turns.acquire().await.ok()?;
    tokio::task::spawn_blocking(work).await.ok()
}

async fn solve(problem: Problem, turns: &Semaphore) -> Option<(Move, Box<Thinker>)> {
    let Problem { session, kind, last, .. } = problem;
    // With a known seed, its moves would tell of its cards.
    let seed = u64::from_le_bytes(secrets::random());
    let begin = move || match last {
        Some(last) => last.next_move(&session, kind, seed),
        None => Thinker::seated(&session, kind, seed),
    };
    let mut thinker = Box::new(in_turn(turns, begin).await?);
    loop {
        let slice = move || {
            let (began, mut decided) = (Instant::now(), None);
            while decided.is_none() && began.elapsed() < SLICE {
                decided = thinker.think(STEPS);
            }
            (decided, thinker)
        };
        thinker = match in_turn(turns, slice).await? {
            (Some(mv), thinker) => return Some((mv, thinker)),
            (None, thinker) => thinker,
        };
    }
}
