//! One deal's result, as a line of JSON.

use creme_core::Start;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::batch::{Caveats, Verdict};
use crate::results::{Options, Origin};

/// The result of one deal.
#[derive(Serialize, Deserialize)]
pub(super) struct Line {
    pub(super) id: Value,
    pub(super) verdict: Verdict,
    #[serde(flatten, skip_deserializing)]
    pub(super) caveats: Caveats,
    pub(super) states: u64,
    pub(super) ms: f64,
    pub(super) time_limit: f64,
    /// The MiB that its thread had.
    pub(super) memory_limit: u64,
    pub(super) options: Options,
    /// A hash of the position, since ids of different files may coincide.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) layout: Option<String>,
    /// The moves that win, for the first few deals of a run. Edited rules are tested against them.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) solution: Option<Vec<String>>,
    #[serde(flatten)]
    pub(super) origin: Origin,
}

impl Line {
    /// Its numbered deal, unless it is the result of a layout.
    pub(super) fn deal(&self) -> Option<Start> {
        Start::from_json(&self.id).ok().filter(|_| self.layout.is_none())
    }
}
