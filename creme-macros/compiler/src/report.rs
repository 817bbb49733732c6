//! The one sink for the errors and warnings of every phase.

use crate::limits;
use crate::source::{Sources, Span};

/// A kind of warning, which `#[allow(…)]` can turn off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lint {
    OpenPile,
    ShortDeal,
    BuriedDeal,
    UndealtCards,
    NeedlessOne,
    Unused,
}

impl Lint {
    pub const ALL: [Lint; 6] = [
        Lint::OpenPile,
        Lint::ShortDeal,
        Lint::BuriedDeal,
        Lint::UndealtCards,
        Lint::NeedlessOne,
        Lint::Unused,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Lint::OpenPile => "open_pile",
            Lint::ShortDeal => "short_deal",
            Lint::BuriedDeal => "buried_deal",
            Lint::UndealtCards => "undealt_cards",
            Lint::NeedlessOne => "needless_one",
            Lint::Unused => "unused",
        }
    }
}

#[derive(Default)]
pub struct Diagnostic {
    pub span: Span,
    pub message: String,
    pub help: Option<String>,
    pub notes: Vec<String>,
    /// Set for a warning.
    pub lint: Option<Lint>,
}

impl Diagnostic {
    pub fn help(&mut self, help: impl Into<String>) -> &mut Self {
        self.help = Some(help.into());
        self
    }

    pub fn note(&mut self, note: impl Into<String>) -> &mut Self {
        self.notes.push(note.into());
        self
    }

    /// Everything but the word "error" or "warning".
    pub fn render(&self, sources: &Sources) -> String {
        let mut lines = vec![self.message.clone()];
        lines.extend(sources.excerpt(self.span));
        lines.extend(self.help.iter().map(|help| format!("help: {help}")));
        lines.extend(self.notes.iter().map(|note| format!("note: {note}")));
        lines.extend(self.lint.map(|lint| {
            format!("note: if this is meant, put `#[allow({})]` before the statement", lint.name())
        }));
        lines.join("\n")
    }
}

#[derive(Default)]
pub struct Sink {
    errors: Vec<Diagnostic>,
    warnings: Vec<Diagnostic>,
    /// Each `#[allow(…)]`, with what it covers.
    allowed: Vec<(Lint, Span)>,
    halted: bool,
    /// Takes the help of a report that is not kept.
    discarded: Diagnostic,
}

impl Sink {
    pub fn error(&mut self, span: Span, message: impl Into<String>) -> &mut Diagnostic {
        self.add(Diagnostic { span, message: message.into(), ..Diagnostic::default() })
    }

    pub fn warn(&mut self, lint: Lint, span: Span, message: impl Into<String>) -> &mut Diagnostic {
        let message = message.into();
        self.add(Diagnostic { span, message, lint: Some(lint), ..Diagnostic::default() })
    }

    fn add(&mut self, new: Diagnostic) -> &mut Diagnostic {
        let allows =
            |&(lint, range): &(Lint, Span)| new.lint == Some(lint) && range.contains(new.span);
        let allowed = self.allowed.iter().any(allows);
        let list = if new.lint.is_some() { &mut self.warnings } else { &mut self.errors };
        let repeated = list.iter().any(|old| old.span == new.span && old.message == new.message);
        if self.halted || allowed || repeated || list.len() == limits::ERRORS {
            self.discarded = new;
            return &mut self.discarded;
        }
        list.push_mut(new)
    }

    pub fn allow(&mut self, lint: Lint, range: Span) {
        self.allowed.push((lint, range));
    }

    /// Drops all later reports, after an error that would make them noise.
    pub fn halt(&mut self) {
        self.halted = true;
    }

    pub fn is_halted(&self) -> bool {
        self.halted || self.errors.len() == limits::ERRORS
    }

    pub fn has_errors(&self) -> bool {
        !self.errors.is_empty()
    }

    /// An empty sink for a trial run, whose reports [`Sink::absorb`] can keep.
    pub fn trial(&self) -> Sink {
        Sink { allowed: self.allowed.clone(), ..Sink::default() }
    }

    pub fn absorb(&mut self, trial: Sink) {
        for diagnostic in trial.errors.into_iter().chain(trial.warnings) {
            self.add(diagnostic);
        }
        self.halted |= trial.halted;
    }

    /// The errors in source order, or else the warnings, which errors would make unreliable.
    pub fn finish(self) -> Vec<Diagnostic> {
        let mut all = if self.errors.is_empty() { self.warnings } else { self.errors };
        all.sort_by_key(|diagnostic| diagnostic.span.first);
        all
    }
}
