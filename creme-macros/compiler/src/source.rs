//! Where each token came from: a `creme!` block, or a file that the compiler read itself.

use std::fmt::Write;
use std::path::PathBuf;

/// A run of tokens, by their first and last [`Position`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Span {
    pub first: u32,
    pub last: u32,
}

impl Span {
    /// The program as a whole.
    pub const WHOLE: Span = Span { first: 0, last: 0 };

    pub fn to(self, end: Span) -> Span {
        Span { first: self.first, last: end.last }
    }

    pub fn start(self) -> Span {
        Span { first: self.first, last: self.first }
    }

    pub fn contains(self, other: Span) -> bool {
        (self.first..=self.last).contains(&other.first)
    }
}

/// One token's place. Lines count from 1, and columns in characters from 0.
#[derive(Clone, Copy)]
pub struct Position {
    pub file: u16,
    pub line: u32,
    pub column: u32,
    pub width: u32,
    /// What rustc should point at: the token, or the path that names its file.
    pub anchor: proc_macro2::Span,
}

pub struct File {
    /// What messages call it.
    pub name: String,
    /// Where it is, which `include` and pictures start from.
    pub path: Option<PathBuf>,
    /// Its text, unless rustc has read it and shows it itself.
    pub text: Option<String>,
}

pub struct Sources {
    pub files: Vec<File>,
    positions: Vec<Position>,
}

/// How many characters of a long line are quoted on either side of the place.
const MARGIN: usize = 80;

impl Sources {
    pub fn new(main: File, line: u32, anchor: proc_macro2::Span) -> Self {
        let whole = Position { file: 0, line, column: 0, width: 0, anchor };
        Self { files: vec![main], positions: vec![whole] }
    }

    pub fn add(&mut self, position: Position) -> Span {
        let index = self.positions.len() as u32;
        self.positions.push(position);
        Span { first: index, last: index }
    }

    /// The number of the last position so far. Those of a file that is read later come after it.
    pub fn last(&self) -> u32 {
        self.positions.len() as u32 - 1
    }

    pub fn start(&self, span: Span) -> &Position {
        &self.positions[span.first as usize]
    }

    pub fn end(&self, span: Span) -> &Position {
        &self.positions[span.last as usize]
    }

    pub fn file(&self, span: Span) -> &File {
        &self.files[usize::from(self.start(span).file)]
    }

    /// "line 3", with its file if `seen_from` is in another.
    pub fn describe(&self, span: Span, seen_from: Span) -> String {
        let position = self.start(span);
        if position.file == self.start(seen_from).file {
            format!("line {}", position.line)
        } else {
            format!("line {} of {}", position.line, self.file(span).name)
        }
    }

    /// The file's name, line and column, and the underlined line, laid out as rustc does.
    pub fn excerpt(&self, span: Span) -> Option<String> {
        let (file, start, end) = (self.file(span), self.start(span), self.end(span));
        let line = file.text.as_ref()?.lines().nth(start.line as usize - 1).unwrap_or_default();
        let gutter = " ".repeat(start.line.to_string().len());
        let mut text = format!("{gutter}--> {}:{}:{}", file.name, start.line, start.column + 1);
        if span == Span::WHOLE {
            return Some(text);
        }
        let from = start.column as usize;
        let to = if end.line == start.line { end } else { start };
        let to = ((to.column + to.width) as usize).clamp(from + 1, from + MARGIN);
        let part = |from: usize, to: usize| {
            line.chars().take(to).skip(from).collect::<String>().replace('\t', "    ")
        };
        let left = from.saturating_sub(MARGIN);
        let indent = " ".repeat(part(left, from).chars().count());
        let marks = "^".repeat(part(from, to).chars().count().max(1));
        let (number, quoted) = (start.line, part(left, to + MARGIN));
        let _ = write!(text, "\n{gutter} |\n{number} | {quoted}\n{gutter} | {indent}{marks}");
        Some(text)
    }
}
