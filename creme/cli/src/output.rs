//! Standard output, standard error and the exit status.

use std::fmt::Display;
use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

pub(crate) use creme_core::nearest;
use serde::Serialize;

/// Why a command stops early. An empty message has been told already.
#[derive(Debug)]
pub(super) enum Error {
    /// Bad arguments or input.
    Input(String),
    /// A move was refused.
    Refused(String),
    /// The reader of standard output has left, as `head` does.
    PipeClosed,
}

impl From<String> for Error {
    fn from(message: String) -> Self {
        Self::Input(message)
    }
}

impl From<&str> for Error {
    fn from(message: &str) -> Self {
        Self::Input(message.to_owned())
    }
}

impl Error {
    pub(super) fn report(self) -> ExitCode {
        let (status, message) = match self {
            Self::PipeClosed => (0, String::new()),
            Self::Refused(message) => (1, message),
            Self::Input(message) => (2, message),
        };
        if !message.is_empty() {
            note(format_args!("error: {}", printable(&message)));
        }
        ExitCode::from(status)
    }
}

/// Messages quote the input, which must not be able to steer the terminal or flood it.
pub(super) fn printable(message: &str) -> String {
    const LONGEST: usize = 2000;
    let safe = |c: char| if c.is_control() && !matches!(c, '\n' | '\t') { '\u{fffd}' } else { c };
    let length = message.chars().count();
    let part = |skip, take| message.chars().skip(skip).take(take).map(safe).collect::<String>();
    if length <= LONGEST {
        return part(0, length);
    }
    format!("{} … {}", part(0, LONGEST / 4), part(length - LONGEST / 4, LONGEST))
}

/// Writes to standard output at once, with no end of line.
pub(super) fn write(text: &str) -> Result<(), Error> {
    // It turns escapes on in a Windows console, or does what they ask where there are none.
    let mut stdout = anstream::AutoStream::always(io::stdout().lock());
    stdout.write_all(text.as_bytes()).and_then(|()| stdout.flush()).map_err(|error| {
        match error.kind() {
            ErrorKind::BrokenPipe => Error::PipeClosed,
            _ => format!("cannot write the output: {error}").into(),
        }
    })
}

/// Writes a line to standard output.
pub(super) fn print(line: impl Display) -> Result<(), Error> {
    write(&format!("{line}\n"))
}

/// Writes a value to standard output as one line of JSON.
pub(super) fn print_json(value: &impl Serialize) -> Result<(), Error> {
    print(serde_json::to_string(value).map_err(|error| error.to_string())?)
}

/// Writes a line to standard error, if anyone is there.
pub(super) fn note(line: impl Display) {
    let _ = writeln!(io::stderr(), "{line}");
}

/// `1 deal`, `2 deals`.
pub(super) fn counted(count: impl Display, noun: &str) -> String {
    let count = count.to_string();
    format!("{count} {noun}{}", if count == "1" { "" } else { "s" })
}

/// The width that text is wrapped to.
pub(super) const WIDTH: usize = 80;

/// A paragraph as lines of at most [`WIDTH`], with an indent for the first and one for the rest.
pub(super) fn wrap(paragraph: &str, first: &str, rest: &str) -> String {
    let mut lines = vec![first.to_owned()];
    for (index, word) in paragraph.split_whitespace().enumerate() {
        match lines.last_mut() {
            Some(line) if index == 0 => line.push_str(word),
            Some(line) if line.chars().count() + word.chars().count() < WIDTH => {
                line.extend([" ", word])
            }
            _ => lines.push(format!("{rest}{word}")),
        }
    }
    lines.join("\n")
}

/// Rows of cells as lines, in columns. So many columns are words, and the rest are figures.
pub(super) fn columns(rows: &[Vec<String>], of_words: usize) -> String {
    let cells = |column: usize| rows.iter().filter_map(move |row| row.get(column));
    let widths = (0..).map_while(|column| cells(column).map(|cell| cell.chars().count()).max());
    let widths: Vec<usize> = widths.collect();
    let line = |row: &Vec<String>| {
        let filled = row.iter().zip(&widths).enumerate().filter(|(_, (_, width))| **width > 0);
        let padded = filled.map(|(column, (cell, &width))| match column < of_words {
            true => format!("{cell:<width$}  "),
            false => format!("{cell:>width$}  "),
        });
        printable(padded.collect::<String>().trim_end())
    };
    Vec::from_iter(rows.iter().map(line)).join("\n")
}
