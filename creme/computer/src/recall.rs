//! What a host needs of a player's memory: to carry it on, and to ask what it has learnt.

use creme_core::{Engine, PlayerId, Session, State};
use rand::SeedableRng;

use super::memory::Memory;
use super::{Random, Seat, Thinker};

impl Thinker {
    /// Starts on the same player's next move, in a game in which nothing was undone since.
    /// It makes the move that a new thinker would, without going over the whole game again.
    #[must_use]
    pub fn next_move(self, session: &Session, seat: Seat, seed: u64) -> Self {
        Self::resume(session, seat, seed, self.memory)
    }
}

/// Whether a player has learnt something of a hidden card since the first so many moves.
/// It goes over the whole game.
pub fn has_learnt_since(session: &Session, player: PlayerId, moves: usize) -> bool {
    let (mut engine, mut memory) =
        (Engine::new(session.rules().clone()), Memory::new(session, player));
    let [then, now] = [&session.history()[..moves], session.history()].map(|history| {
        memory.hear(history);
        memory.catch_up(&mut engine, None, &mut { i64::MAX });
        memory.lessons()
    });
    then != now
}

/// A position that agrees with all that a player has seen of a game, and holds nothing else of it.
pub fn imagine(session: &Session, player: PlayerId, seed: u64) -> State {
    let (rules, mut random) = (session.rules(), Random::seed_from_u64(seed));
    let mut memory = Memory::new(session, player);
    memory.hear(session.history());
    memory.catch_up(&mut Engine::new(rules.clone()), None, &mut { i64::MAX });
    let mut worlds = memory.worlds(rules, &[]).0;
    let mut world = worlds.base().clone();
    (0..16).for_each(|_| worlds.draw(rules, &mut random, &mut world));
    world
}
