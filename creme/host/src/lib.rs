//! Runs a game in progress for any front end: seats, computer players, hints, the log and saves.
//!
//! A [`Host`] has the true position, and tells a front end only what `creme_protocol` can say.

pub mod adviser;
pub mod board;
mod bot;
mod catalog;
mod convert;
mod describe;
mod disguise;
mod forced_pass;
mod game;
mod harm;
mod homing;
mod host;
mod intent;
mod narration;
mod passing;
mod picking;
mod placing;
mod report;
mod rounds;
#[cfg(feature = "served")]
pub mod served;
mod shorthand;
pub mod store;
mod undo;
mod view;

pub use bot::{Bot, BotCommand};
pub use catalog::{Catalog, Launch};
pub use describe::{describe, game_info, rules_in_words};
pub use forced_pass::forced_pass;
pub use host::{Host, HostOptions};
pub use undo::fair_undo;
pub use view::view;

/// The stack for a thread that compiles or plays a game. Rules at the limit of nesting need this much.
pub const STACK_BYTES: usize = 8 << 20;
