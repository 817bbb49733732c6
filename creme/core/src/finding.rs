//! What lowering finds wrong with a program. The compiler turns these into errors and warnings.

use crate::program::Site;

/// One fault, at one place in the source.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct Finding {
    /// Where.
    pub site: Site,
    /// What is wrong.
    pub message: String,
    /// The mend.
    pub help: Option<String>,
    /// How bad it is.
    pub severity: Severity,
}

/// How bad a [`Finding`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Severity {
    /// The game cannot be played.
    Error,
    /// A slip only if it is found under every choice of options.
    ErrorIfAlways,
    /// Probably a slip.
    Warning(Lint),
}

/// A kind of warning.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Lint {
    /// A pile accepts any card, for want of a rule.
    OpenPile,
    /// The deck runs out during a deal.
    ShortDeal,
    /// A deal puts face-down cards under face-up ones that came first.
    BuriedDeal,
    /// Some cards never leave the deck.
    UndealtCards,
}

impl Finding {
    pub(crate) fn error(site: Site, message: impl Into<String>, help: impl Into<String>) -> Self {
        Self { site, message: message.into(), help: Some(help.into()), severity: Severity::Error }
    }

    pub(crate) fn graded(self, severity: Severity) -> Self {
        Self { severity, ..self }
    }
}
