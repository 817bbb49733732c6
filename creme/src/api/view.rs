//! What one player sees of a game.

use std::fmt;

use creme_core::program::Each;
use creme_core::{PlayerId, Sight};

use super::{Card, CardGame, Move, Table};

/// What one player sees of a [`Table`] now. Code that is given only this cannot peek.
///
/// ```
#[doc = super::example_game!()]
/// let table = creme::Table::<Golf>::deal(1)?;
/// let view = table.view(0)?;
/// assert_eq!(view.cards(Pile::Stock), [None; 16]);
/// assert_eq!(view.cards(Pile::Waste), [Some(table.cards(Pile::Waste)[0])]);
/// assert_eq!(view.shown("turned", 0).as_deref(), Some("0"));
/// assert_eq!((view.player(), view.turn(), view.moves()), (0, Turn::One, table.moves()));
/// # Ok::<(), creme::Error>(())
/// ```
#[derive(Clone, Copy)]
pub struct View<'t, G: CardGame> {
    pub(super) table: &'t Table<G>,
    pub(super) player: PlayerId,
}

impl<G: CardGame> View<'_, G> {
    fn sight(&self) -> Sight<'_> {
        Sight::new(self.table.naming.rules, self.table.session.state(), Some(self.player))
    }

    /// Whose view it is, counted from 0.
    #[must_use]
    pub fn player(&self) -> usize {
        self.player.index()
    }

    /// The present turn.
    #[must_use]
    pub fn turn(&self) -> G::Turn {
        self.table.turn()
    }

    /// The player's legal moves. There are none while another is to move.
    #[must_use]
    pub fn moves(&self) -> Vec<Move<G>> {
        if self.table.me() == self.player() { self.table.moves() } else { Vec::new() }
    }

    /// A pile's cards, bottom first, with `None` for each that is hidden. A pile that is out of
    /// sight has none.
    #[must_use]
    pub fn cards(&self, pile: G::Pile) -> Vec<Option<Card<G>>> {
        let (naming, mut sight) = (&self.table.naming, self.sight());
        let Some(pile) = naming.pile_id(pile).filter(|&pile| sight.is_visible(pile)) else {
            return Vec::new();
        };
        sight.cards(pile).map(|(card, _, is_seen)| is_seen.then(|| naming.card(card))).collect()
    }

    /// The text that `show` or `score` puts on screen under a name, for the player `of` or else for
    /// the whole game.
    #[must_use]
    pub fn shown(&self, name: &str, of: usize) -> Option<String> {
        let mut sight = self.sight();
        let own = (of < self.table.naming.rules.players).then(|| sight.values(Each::Player, of))?;
        own.into_iter().chain(sight.values(Each::Game, 0)).find(|it| it.0 == name).map(|it| it.1)
    }
}

impl<G: CardGame> fmt::Debug for View<'_, G> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("View").field("player", &self.player()).finish_non_exhaustive()
    }
}
