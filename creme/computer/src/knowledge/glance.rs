//! What a player can read off the table besides the faces of cards.

use creme_core::program::{Each, Kind};
use creme_core::{Engine, PlayerId, State};

/// Whose move it is, the size of each pile, and the values that are shown to one player.
pub(super) struct Glance {
    viewer: PlayerId,
    numbers: Vec<i32>,
}

fn read(engine: &mut Engine, state: &State, viewer: PlayerId, note: &mut dyn FnMut(i32)) {
    let rules = engine.rules().clone();
    [state.me().value(), state.turn() as i32, state.winners().into()]
        .into_iter()
        .for_each(&mut *note);
    rules.table_piles().for_each(|pile| note(state.count(pile) as i32));
    for (index, show) in rules.shows.iter().enumerate() {
        let own = rules.subject_for(show.each, viewer);
        let subjects = match show.each {
            // A card is shown by its face, and only where that is seen.
            _ if show.kind == Kind::Card || show.value.is_list => 0..0,
            Each::Card => 0..0,
            Each::Game => 0..1,
            Each::Player | Each::Team if show.private => own..own + 1,
            Each::Player => 0..rules.players,
            Each::Team => 0..rules.teams,
            Each::Pile => rules.table_piles().indices(),
        };
        subjects.for_each(|subject| note(engine.shown_value(state, index, subject)));
    }
}

impl Glance {
    pub fn new(engine: &mut Engine, state: &State, viewer: PlayerId) -> Self {
        let mut numbers = Vec::new();
        read(engine, state, viewer, &mut |number| numbers.push(number));
        Self { viewer, numbers }
    }

    /// In how many ways a position looks different.
    pub fn differences(&self, engine: &mut Engine, state: &State) -> usize {
        let (mut expected, mut count) = (self.numbers.iter(), 0);
        read(engine, state, self.viewer, &mut |it| {
            count += usize::from(expected.next() != Some(&it))
        });
        count
    }
}
