//! A game in progress, with no window.

use std::fmt;

use creme_core::{PlayerId, Session, Start};

use super::game::{Naming, rules};
use super::generated::Listed;
use super::{Card, CardGame, Error, Move, Reason, Refusal, Variable, View};
use creme_computer::Thinker;
use creme_host::board;

/// How a game stands.
///
/// ```
#[doc = super::example_game!()]
/// let mut table = creme::Table::<Golf>::deal(1)?;
/// assert_eq!(table.status(), creme::Status::Playing);
/// for _ in 0..52 {
///     let Some(&first) = table.moves().first() else { break };
///     table.play(first).expect("a listed move is legal");
/// }
/// assert_eq!(table.status(), creme::Status::Lost);
/// # Ok::<(), creme::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Status {
    /// A move can be made.
    Playing,
    /// Somebody has won: see [`Table::winners`].
    Won,
    /// Nobody has won, and a rule has ended the game or no move is left.
    Lost,
}

/// A game in progress. It shows the true position, face-down cards included.
///
/// ```
#[doc = super::example_game!()]
/// use creme::{Move, Status, Table};
///
/// let mut table = Table::<Golf>::deal(1)?;
/// assert_eq!(table.face_down(Pile::Stock), 16);
/// table.play(Move::Click(Pile::Stock))?;
/// assert_eq!(table.cards(Pile::Waste).len(), 2);
/// assert_eq!(table.status(), Status::Playing);
///
/// assert!(table.undo());
/// assert_eq!(table.cards(Pile::Waste).len(), 1);
/// assert!(table.redo());
/// assert_eq!(table.history(), [Move::Click(Pile::Stock)]);
///
/// assert_eq!((table.turn(), table.me(), table.options()), (Turn::One, 0, Options::default()));
/// assert_eq!(table.piles()[..3], [Pile::Stock, Pile::Waste, Pile::Tableau(0)]);
/// assert!(table.winners().is_empty() && table.said().is_empty());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Table<G: CardGame> {
    pub(super) session: Session,
    pub(super) naming: Naming<'static, G>,
}

impl<G: CardGame> Table<G> {
    /// Starts a numbered deal, which is the same on every platform and in every release.
    ///
    /// # Errors
    /// If a rule of the set-up overflows, divides by zero or runs too long.
    pub fn deal(number: u64) -> Result<Self, Error> {
        Self::deal_with(G::Options::default(), number)
    }

    /// As [`Table::deal`], under these options.
    ///
    /// ```
    #[doc = super::example_game!()]
    /// let table = creme::Table::<Golf>::deal_with(Options { columns: Columns::Six }, 1)?;
    /// assert_eq!(table.cards(Pile::Stock).len(), 21);
    /// # Ok::<(), creme::Error>(())
    /// ```
    ///
    /// # Errors
    /// As [`Table::deal`].
    pub fn deal_with(options: G::Options, number: u64) -> Result<Self, Error> {
        Self::start(options, Start::Deal(number))
    }

    /// Starts from a position, in any form that `--layout` reads: the JSON that
    /// [`Table::position`] writes, or a board in plain text.
    ///
    /// The cards that are missing fill each `??`, in the order of the deck. The table is then only
    /// one of those that the text could mean, and a verdict on it says nothing of the others.
    ///
    /// ```
    #[doc = super::example_game!()]
    /// use creme::Table;
    ///
    /// let dealt = Table::<Golf>::deal(7)?;
    /// let copy = Table::<Golf>::lay_out(&dealt.position())?;
    /// assert_eq!(copy.cards(Pile::Tableau(0)), dealt.cards(Pile::Tableau(0)));
    /// # Ok::<(), creme::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the text is not one position of this game, with every card accounted for once.
    pub fn lay_out(position: &str) -> Result<Self, Error> {
        Self::lay_out_with(G::Options::default(), position)
    }

    /// As [`Table::lay_out`], under these options.
    ///
    /// # Errors
    /// As [`Table::lay_out`].
    pub fn lay_out_with(options: G::Options, position: &str) -> Result<Self, Error> {
        let boards = board::read(rules::<G>(options)?, position, usize::MAX).map_err(Error::new)?;
        match <[_; 1]>::try_from(boards) {
            Ok([board]) => Self::start(options, Start::Layout(board.layout)),
            Err(all) => Err(Error::new(format!("expected one position, found {}", all.len()))),
        }
    }

    fn start(options: G::Options, start: Start) -> Result<Self, Error> {
        let rules = rules::<G>(options)?;
        let session = Session::new(rules.clone(), start).map_err(Error::new)?;
        Ok(Self { session, naming: Naming::new(rules) })
    }

    /// Every move that [`Table::play`] accepts now, in an order that a release may change.
    #[must_use]
    pub fn moves(&self) -> Vec<Move<G>> {
        self.naming.all_typed(&self.session.legal_moves())
    }

    /// Makes a move, and forgets any that were undone.
    ///
    /// # Errors
    /// If the rules do not allow it. Then nothing changes.
    pub fn play(&mut self, mv: Move<G>) -> Result<(), Refusal> {
        self.session.play(self.naming.raw(mv)?).map_err(Refusal::of_engine)
    }

    /// Makes a move that is written as on the command line, such as `waste > tableau[3]`.
    ///
    /// # Errors
    /// As [`Table::parse_move`] and [`Table::play`].
    pub fn play_text(&mut self, text: &str) -> Result<(), Refusal> {
        self.play(self.parse_move(text)?)
    }

    /// Reads a move, which need not be legal.
    ///
    /// # Errors
    /// [`Reason::NotAMove`], if it cannot be read.
    pub fn parse_move(&self, text: &str) -> Result<Move<G>, Refusal> {
        match self.session.parse_move(text) {
            Ok(raw) => Ok(self.naming.typed(raw)),
            Err(error) => Err(Refusal::new(Reason::NotAMove, error.to_string())),
        }
    }

    /// Writes a move of the present position, which need not be legal.
    ///
    /// # Errors
    /// [`Reason::NotAMove`], if it names something that the game does not have, or an answer that
    /// is not on offer.
    pub fn move_text(&self, mv: Move<G>) -> Result<String, Refusal> {
        let text = self.naming.rules.try_move_text(self.session.state(), self.naming.raw(mv)?);
        text.ok_or_else(|| Refusal::new(Reason::NotAMove, "That is not one of the choices".into()))
    }

    /// The move of the computer player, which knows only what the player to move has seen. The
    /// same game and seed give the same move, until a release improves its play. A finished game
    /// has none.
    ///
    /// ```
    #[doc = super::example_game!()]
    /// let mut table = creme::Table::<Golf>::deal(1)?;
    /// let chosen = table.computer_move(0).expect("the game has just begun");
    /// table.play(chosen)?;
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn computer_move(&self, seed: u64) -> Option<Move<G>> {
        Thinker::new(&self.session, seed).finish().map(|raw| self.naming.typed(raw))
    }

    /// What a player, counted from 0, sees now.
    ///
    /// # Errors
    /// If the game has no such player.
    pub fn view(&self, player: usize) -> Result<View<'_, G>, Error> {
        Ok(View { table: self, player: self.player(player)? })
    }

    /// A game that this one could be, for all that a player has seen of it: the cards that they do
    /// not know are dealt at random, by the seed. It goes on from there, and has no history. If a
    /// choice or a stack is open, its [`Table::position`] does not read back.
    ///
    /// ```
    #[doc = super::example_game!()]
    /// let table = creme::Table::<Golf>::deal(1)?;
    /// let world = table.imagine(0, 7)?;
    /// assert_eq!(world.cards(Pile::Waste), table.cards(Pile::Waste));
    /// assert_ne!(world.cards(Pile::Stock), table.cards(Pile::Stock));
    /// # Ok::<(), creme::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the game has no such player.
    pub fn imagine(&self, player: usize, seed: u64) -> Result<Self, Error> {
        let world = creme_computer::imagine(&self.session, self.player(player)?, seed);
        Ok(Self { session: self.session.at(world), naming: self.naming })
    }

    fn player(&self, number: usize) -> Result<PlayerId, Error> {
        self.naming.rules.player_ids().nth(number).ok_or_else(|| {
            let last = self.naming.rules.players - 1;
            Error::new(format!("there is no player {number}: they count from 0 to {last}"))
        })
    }

    /// Takes back a move, and says whether there was one.
    pub fn undo(&mut self) -> bool {
        self.session.undo()
    }

    /// Makes an undone move again, and says whether there was one.
    pub fn redo(&mut self) -> bool {
        self.session.redo()
    }

    /// The moves made, less those undone.
    #[must_use]
    pub fn history(&self) -> Vec<Move<G>> {
        self.naming.all_typed(self.session.history())
    }

    /// How the game stands.
    #[must_use]
    pub fn status(&self) -> Status {
        match self.session.status() {
            creme_core::Status::Playing => Status::Playing,
            creme_core::Status::Won(_) => Status::Won,
            creme_core::Status::Lost => Status::Lost,
        }
    }

    /// The players who have won, counted from 0.
    #[must_use]
    pub fn winners(&self) -> Vec<usize> {
        match self.session.status() {
            creme_core::Status::Won(winners) => winners.into_iter().map(PlayerId::index).collect(),
            _ => Vec::new(),
        }
    }

    /// The player to move, counted from 0.
    #[must_use]
    pub fn me(&self) -> usize {
        self.session.state().me().index()
    }

    /// The present turn, or the last one of a finished game.
    #[must_use]
    pub fn turn(&self) -> G::Turn {
        let turns = G::Turn::VALUES;
        turns[self.session.state().turn().min(turns.len() - 1)].1
    }

    /// The options in force.
    #[must_use]
    pub fn options(&self) -> G::Options {
        self.naming.options
    }

    /// What the last move, or the set-up, has said with `say` or `lose`.
    #[must_use]
    pub fn said(&self) -> &[String] {
        self.session.said()
    }

    /// The piles on the table.
    #[must_use]
    pub fn piles(&self) -> Vec<G::Pile> {
        self.naming.rules.table_piles().map(|pile| self.naming.pile(pile)).collect()
    }

    /// A pile's cards, bottom first. A pile that is not among [`Table::piles`] has none.
    #[must_use]
    pub fn cards(&self, pile: G::Pile) -> Vec<Card<G>> {
        let cards = self.naming.pile_id(pile).map(|pile| self.session.state().cards(pile));
        self.naming.cards(cards.unwrap_or_default())
    }

    /// How many of a pile's cards, from the bottom, are face down.
    #[must_use]
    pub fn face_down(&self, pile: G::Pile) -> usize {
        self.naming.pile_id(pile).map_or(0, |pile| self.session.state().face_down(pile))
    }

    /// The card that is written so, such as `KS` or `Bear`. Of several copies, it is the first.
    #[must_use]
    pub fn card(&self, text: &str) -> Option<Card<G>> {
        Some(self.naming.card(*self.naming.rules.deck.read(text).ok()?.first()?))
    }

    /// A variable's value, unless it is `none`.
    #[must_use]
    pub fn get<T>(&self, variable: Variable<G, T>) -> Option<T> {
        let (index, subject) = variable.address(&self.naming)?;
        let slot = self.naming.rules.variables[usize::from(index)].slots.clone().nth(subject)?;
        variable.decode(&self.naming, self.session.state().variable(slot))
    }

    /// The position as one line of JSON, which [`Table::lay_out`] reads back.
    #[must_use]
    pub fn position(&self) -> String {
        serde_json::Value::from(self.session.position()).to_string()
    }
}

impl<G: CardGame> fmt::Debug for Table<G> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Table({})", self.position())
    }
}
