//! What a host needs of a player's memory besides a move.

use creme_core::{Engine, PlayerId, Session, State};
use rand::SeedableRng;

use crate::Random;
use crate::knowledge::{Attention, Memory};
use crate::options::BURN_IN;
use crate::study::Course;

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
    let (mut engine, mut random) =
        (Engine::new(session.rules().clone()), Random::seed_from_u64(seed));
    let (study, mut memory) =
        (Course::of(session.rules(), true).first_study(), Memory::new(session, player));
    memory.hear(session.history());
    memory.catch_up(&mut engine, Some(&Attention { study: &study, tells: 0 }), &mut { i64::MAX });
    let (mut worlds, mut world) = (memory.worlds(&mut engine).0, State::default());
    (0..BURN_IN).for_each(|_| worlds.draw(&mut engine, &mut random, &mut world));
    world
}
