//! The compiler behind `creme!` and `include_creme!`. Games depend on `creme`; nothing here is
//! promised to last.
//!
//! [`compile`] makes a game that owns its data, from any [`Files`]. It uses no clock, thread or
//! global, so it runs in a browser too.
//!
//! ```
//! let files = creme_compiler::InMemory::default().with("game.cr", "Deck = standrad; turn.1() {}");
//! let error = &creme_compiler::compile(&files, "game.cr").diagnostics[0];
//! assert_eq!(error.help.as_deref(), Some("did you mean `standard`?"));
//! ```
//!
//! Source goes one way: `lex`, `parse`, `inherit`, `names`, `check`, `verify` (by the core), and for the macros
//! `expand`. Every phase reports to one sink and goes on, so that one build shows all the errors.

mod check;
mod compile;
mod diagnostic;
mod expand;
mod files;
mod inherit;
mod lex;
mod library;
mod limits;
pub mod macros;
mod names;
mod parse;
mod pictures;
mod render;
mod report;
mod source;
mod syntax;
mod training;
mod traps;
mod verify;
mod wording;

use std::path::Path;

use bumpalo::Bump;
use creme_core::scenario::Scenario;
use creme_core::{Definition, GameData, Owner};
use self_cell::{MutBorrow, self_cell};

pub use crate::diagnostic::{Diagnostic, LineColumn, Location, Severity};
pub use crate::files::{Disk, Files, InMemory};
pub use crate::report::Lint;
use crate::source::File;
pub use crate::wording::split_name;

/// What [`compile`] makes of a game.
#[derive(Clone, Debug, Default)]
pub struct Compilation {
    /// The game, unless it has errors.
    pub game: Option<Definition>,
    /// Its errors, or else its warnings, in the order of the source.
    pub diagnostics: Vec<Diagnostic>,
    /// Its tests.
    pub scenarios: Vec<Scenario>,
    /// The name of the type that the macros would make of it.
    pub type_name: String,
}

impl Compilation {
    /// All the diagnostics as text, with a blank line between two.
    #[must_use]
    pub fn report(&self) -> String {
        self.diagnostics.iter().map(Diagnostic::to_string).collect::<Vec<_>>().join("\n\n")
    }
}

/// Compiles the game in the file `main`, or in its `creme!` block if that ends in `.rs`.
/// One that calls `rust(…)` needs the macros, and is an error.
pub fn compile(files: &dyn Files, main: impl AsRef<Path>) -> Compilation {
    let main = File::at(main.as_ref());
    let file = match main.read(files, &[]) {
        Ok(file) => file,
        Err(cause) => {
            let error = Diagnostic {
                severity: Severity::Error,
                message: format!("cannot read `{}`: {cause}", main.name),
                help: None,
                notes: Vec::new(),
                location: None,
            };
            return Compilation { diagnostics: vec![error], ..Compilation::default() };
        }
    };
    let mut result = Compilation::default();
    let owned = Owned::try_new(MutBorrow::new(Bump::new()), |arena| {
        let arena = &*arena.borrow_mut();
        let compiled = compile::compile(arena, files, file, None);
        result
            .diagnostics
            .extend(compiled.reports.iter().map(|it| it.diagnostic(&compiled.sources)));
        result.scenarios.clone_from(&compiled.scenarios);
        result.type_name = compiled.names.game.map_or("Game", |name| name.text).into();
        if compiled.has_errors() {
            return Err(());
        }
        let pictures = compiled.pictures.iter().map(|picture| (picture.face, picture.png));
        let pictures = arena.alloc_slice_fill_iter(pictures);
        let training = compiled.training.map(|training| training.file);
        Ok(GameData { program: compiled.program, hooks: &[], pictures, training })
    });
    Compilation { game: owned.ok().map(Definition::new), ..result }
}

/// Compiles a game that is one text, and ignores its warnings.
///
/// # Errors
/// All the compile errors, as text.
pub fn load(source: &str) -> Result<Definition, String> {
    let compilation = compile(&InMemory::default().with("game.cr", source), "game.cr");
    compilation.game.clone().ok_or_else(|| compilation.report())
}

self_cell! {
    /// A game with the arena that it borrows from.
    struct Owned {
        owner: MutBorrow<Bump>,
        #[covariant]
        dependent: GameData,
    }
}

impl Owner for Owned {
    fn data(&self) -> &GameData<'_> {
        self.borrow_dependent()
    }
}
