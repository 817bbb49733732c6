//! A whole game, whoever keeps its data: a `static` of the macro, or the compiler at run time.

use std::fmt;
use std::sync::Arc;

use crate::Hook;
use crate::program::Program;

/// All that the compiler makes of one game.
#[derive(Clone, Copy)]
pub struct GameData<'a> {
    /// The rules.
    pub program: Program<'a>,
    /// The functions named by `rust(…)`, by number.
    pub hooks: &'static [Hook],
    /// The author's PNG pictures, by the text of the face; the back is `"back"`.
    pub pictures: &'a [(&'a str, &'a [u8])],
    /// The file that `Players.training` names.
    pub training: Option<&'a [u8]>,
}

/// Keeps a game's data alive.
pub trait Owner: Send + Sync + 'static {
    /// The data.
    fn data(&self) -> &GameData<'_>;
}

impl Owner for &'static GameData<'static> {
    fn data(&self) -> &GameData<'_> {
        self
    }
}

/// A game with its options still open. Clones share its data, which is freed with the last.
#[derive(Clone)]
pub struct Definition(Arc<dyn Owner>);

impl Definition {
    /// The game whose data `owner` keeps.
    pub fn new(owner: impl Owner) -> Self {
        Self(Arc::new(owner))
    }

    /// Its rules.
    pub fn program(&self) -> &Program<'_> {
        &self.0.data().program
    }

    /// The functions named by `rust(…)`, by number.
    pub fn hooks(&self) -> &'static [Hook] {
        self.0.data().hooks
    }

    /// The author's PNG pictures, by the text of the face; the back is `"back"`.
    pub fn pictures(&self) -> &[(&str, &[u8])] {
        self.0.data().pictures
    }

    /// The file that `Players.training` names.
    pub fn training(&self) -> Option<&[u8]> {
        self.0.data().training
    }
}

impl fmt::Debug for Definition {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_tuple("Definition").field(&self.program().name).finish()
    }
}
