//! Turns games into a program.

#[cfg(all(target_arch = "wasm32", feature = "window"))]
mod link;

use std::process::ExitCode;

use creme_core::program::{Definition, Program};

use crate::CardGame;

/// Runs a game as a whole program: the window, or the command that the arguments name.
///
/// ```no_run
/// creme::creme! {
///     game TurnOver;
///     Deck = standard;
///     Grid = [2, 1];
///     stock = Grid[0, 0];
///     waste = Grid[1, 0];
///     Deck.deal ~ stock(0, *);
///     turn.1(stock.isTotallyEmpty) {
///         (stock, waste).rules ~ forbid place;
///         stock.rules ~ action(stock.top ~ waste;);
///     }
/// }
///
/// fn main() -> std::process::ExitCode {
///     creme::run::<TurnOver>()
/// }
/// ```
#[must_use = "return this from `main`, as it is the program's exit status"]
pub fn run<G: CardGame>() -> ExitCode {
    Collection::new(G::DEFINITION.program.name).with::<G>().run()
}

/// Several games as one program, with a chooser in the window and `--game` on the command line.
///
/// ```no_run
/// # macro_rules! game { ($name:ident) => { creme::creme! {
/// #     game $name; Deck = standard; Grid = [1, 1]; stock = Grid[0, 0]; Deck.deal ~ stock(0, *);
/// #     turn.play { stock.rules ~ forbid place; button "Win" { win; } }
/// # } } }
/// # mod first { game!(First); }
/// # mod second { game!(Second); }
/// fn main() -> std::process::ExitCode {
///     creme::Collection::new("My Games").with::<first::First>().with::<second::Second>().run()
/// }
/// ```
#[derive(Clone)]
#[must_use = "a collection does nothing until it is run"]
pub struct Collection {
    pub(crate) title: String,
    pub(crate) games: Vec<&'static Definition>,
}

impl Collection {
    /// A collection with no games yet. The title names the window and the folder of saves.
    pub fn new(title: impl Into<String>) -> Self {
        Self { title: title.into(), games: Vec::new() }
    }

    /// Adds a game.
    pub fn with<G: CardGame>(self) -> Self {
        self.with_definition(G::DEFINITION)
    }

    #[doc(hidden)]
    pub fn with_definition(mut self, game: &'static Definition) -> Self {
        self.games.push(game);
        self
    }

    #[doc(hidden)]
    pub fn definitions(&self) -> &[&'static Definition] {
        &self.games
    }

    /// Runs the window, or the command that the arguments name.
    #[must_use = "return this from `main`, as it is the program's exit status"]
    pub fn run(self) -> ExitCode {
        #[cfg(not(target_arch = "wasm32"))]
        return crate::cli::main(&self);
        #[cfg(all(target_arch = "wasm32", feature = "window"))]
        return link::open(self);
        #[cfg(all(target_arch = "wasm32", not(feature = "window")))]
        return ExitCode::FAILURE;
    }

    /// The game that a person means by a name, or the only game if there is no name.
    pub(crate) fn find(&self, name: Option<&str>) -> Result<Option<usize>, String> {
        let Some(name) = name else { return Ok((self.games.len() == 1).then_some(0)) };
        let names = self.names();
        let wanted = Program::slug(name);
        if let Some(index) = names.iter().position(|known| *known == wanted) {
            return Ok(Some(index));
        }
        let known = || names.iter().map(String::as_str);
        let begun = || known().find(|known| !wanted.is_empty() && known.starts_with(&wanted));
        let name: String = name.chars().filter(|c| !c.is_control()).take(60).collect();
        Err(match creme_core::nearest(&wanted, known()).or_else(begun) {
            Some(nearest) => format!("there is no game `{name}`; did you mean `{nearest}`?"),
            None => format!("there is no game `{name}`"),
        })
    }

    pub(crate) fn names(&self) -> Vec<String> {
        self.games.iter().map(|game| game.program.command_name()).collect()
    }
}

impl std::fmt::Debug for Collection {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Collection")
            .field("title", &self.title)
            .field("games", &self.names())
            .finish()
    }
}
