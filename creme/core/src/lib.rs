//! The engine of Crème, with all that loads a game and puts it into words. Games depend on `creme`, which wraps this crate;
//! nothing here is promised to last.
//!
//! A [`program::Program`] is lowered to [`Rules`] for one choice of options. An [`Engine`] plays
//! moves on a [`State`], and a [`Session`] adds the history that front ends need.

mod lower;
mod position;
mod refusal;
pub mod scenario;
mod session;
mod sight;
pub mod training;
mod trial;
pub mod words;

pub use creme_engine::{
    Act, Bookmark, CardId, CompiledRules, Deck, Definition, Engine, Entry, Face, Failure, Finding,
    FrenchSuit, GameData, Group, Hook, Ids, Lint, Location, Look, Move, NONE, NotationError,
    Observer, Owner, Pile, PileId, PlayerId, PlayerSet, Reason, Refusal, Rollback, Rules,
    SecretSeed, Severity, State, Status, limits, members, nearest, program, rules,
};
use creme_engine::{deck, engine, spelling, state};
pub use lower::{constant, face_texts};
pub use position::{Layout, LayoutError};
pub use refusal::Referee;
pub use session::{Session, Start, StartError, Summary};
pub use sight::{OpenChoice, Sight};
pub use trial::{Load, check};
