//! Turns games into a program.

#[cfg(all(target_arch = "wasm32", feature = "window"))]
mod link;

use std::process::ExitCode;

use creme_core::Definition;
use creme_host::Catalog;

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
    let (title, folder) = (G::DATA.program.name.into(), G::DATA.program.first_name.into());
    Collection(Catalog { title, folder, ..Catalog::default() }).with::<G>().run()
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
pub struct Collection(Catalog);

impl Collection {
    /// A collection with no games yet. The title names the window and the folder of saves.
    pub fn new(title: impl Into<String>) -> Self {
        let title = title.into();
        Self(Catalog { folder: title.clone(), title, ..Catalog::default() })
    }

    /// Adds a game.
    pub fn with<G: CardGame>(self) -> Self {
        self.with_definition(G::definition())
    }

    #[doc(hidden)]
    pub fn with_definition(mut self, game: Definition) -> Self {
        self.0.games.push(game);
        self
    }

    /// A line for the chooser on each of some games, by name.
    #[doc(hidden)]
    pub fn with_notes(mut self, notes: Vec<(String, String)>) -> Self {
        self.0.notes = notes;
        self
    }

    #[doc(hidden)]
    pub fn definitions(&self) -> &[Definition] {
        &self.0.games
    }

    /// Runs the window, or the command that the arguments name.
    #[must_use = "return this from `main`, as it is the program's exit status"]
    pub fn run(self) -> ExitCode {
        #[cfg(not(target_arch = "wasm32"))]
        let arguments = Vec::from_iter(std::env::args_os());
        #[cfg(all(not(target_arch = "wasm32"), feature = "window"))]
        return creme_cli::with_stack(|| creme_cli::main(&self.0, &arguments, Some(&open_window)));
        #[cfg(all(not(target_arch = "wasm32"), not(feature = "window")))]
        return creme_cli::with_stack(|| creme_cli::main(&self.0, &arguments, None));
        #[cfg(all(target_arch = "wasm32", feature = "window"))]
        return link::open(self.0);
        #[cfg(all(target_arch = "wasm32", not(feature = "window")))]
        return ExitCode::FAILURE;
    }
}

/// Runs the window on games of this process, and on served ones.
#[cfg(feature = "window")]
fn open_window(launch: creme_host::Launch) -> Result<(), String> {
    use creme_host::{Host, HostOptions, store::Store};

    let (opening, store) = (launch.opening(), Store::open(&launch.folder));
    let host = Host::new(launch.games, Some(store), HostOptions::default()).with_bots(launch.bots);
    #[cfg(feature = "network")]
    let host = creme_remote::Remote::new(host, false);
    creme_window::open(Box::new(host), opening)
}

impl std::fmt::Debug for Collection {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Collection")
            .field("title", &self.0.title)
            .field("games", &self.0.names())
            .finish()
    }
}
