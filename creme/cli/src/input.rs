//! Text as people save it, within limits. This is the one place where bytes become text.

use std::cell::RefCell;
use std::fs::File;
use std::io::{self, BufRead, BufReader, IsTerminal, Read};
use std::path::Path;

use encoding_rs_io::DecodeReaderBytesBuilder;

/// The most in a file of layouts.
pub(super) const MAX_LAYOUT_FILE_BYTES: usize = 32 << 20;
/// The most in a list of moves.
pub(super) const MAX_MOVE_FILE_BYTES: usize = 16 << 20;
/// The most in one line that is read on its own.
pub(super) const MAX_LINE_BYTES: usize = 64 << 10;

/// A source of text. A byte that is no text becomes U+FFFD, which does no harm in a comment.
pub(super) struct Reader<'a> {
    utf8: Box<dyn BufRead + 'a>,
    /// How many bytes of UTF-8 the lines read so far have.
    pub(super) offset: u64,
}

impl<'a> Reader<'a> {
    /// Reads UTF-8, or UTF-16 with a byte order mark, which is what Windows PowerShell's `>` writes.
    pub(super) fn new(source: impl Read + 'a) -> Self {
        let decoder = DecodeReaderBytesBuilder::new().utf8_passthru(true).build(source);
        Self { utf8: Box::new(BufReader::new(decoder)), offset: 0 }
    }

    pub(super) fn open(path: &Path) -> Result<Self, String> {
        let fault = |error| format!("cannot read {}: {error}", path.display());
        File::open(path).map(Self::new).map_err(fault)
    }

    pub(super) fn stdin() -> Self {
        let mut stdin = io::stdin().lock();
        // The decoder waits for three bytes, while someone who has sent `s` waits for an answer.
        if stdin.is_terminal() || matches!(stdin.fill_buf(), Ok([b'\n'] | [_, b'\n'])) {
            return Self { utf8: Box::new(stdin), offset: 0 };
        }
        Self::new(stdin)
    }

    /// All of it. `name` describes it in errors.
    pub(super) fn text(self, name: &str, limit: usize) -> Result<String, String> {
        let mut bytes = Vec::new();
        (self.utf8.take(limit as u64 + 1).read_to_end(&mut bytes))
            .map_err(|error| format!("cannot read {name}: {error}"))?;
        if bytes.len() > limit {
            return Err(format!("{name} is larger than the limit of {} MiB", limit >> 20));
        }
        let text = String::from_utf8_lossy(&bytes).into_owned();
        let broken = lines(&text).find(|(_, line)| line.contains(['\0', '\u{fffd}']));
        match broken {
            Some((line, _)) => {
                Err(format!("{name}, line {line}: this is not UTF-8 text; save it as UTF-8"))
            }
            None => Ok(text),
        }
    }

    /// The next line with its end, or nothing at the end of the source.
    pub(super) fn line(&mut self) -> io::Result<Option<String>> {
        self.line_within(MAX_LINE_BYTES)
    }

    /// The same, with another limit on its bytes.
    pub(super) fn line_within(&mut self, limit: usize) -> io::Result<Option<String>> {
        let mut line = Vec::new();
        (&mut self.utf8).take(limit as u64 + 1).read_until(b'\n', &mut line)?;
        if line.len() > limit {
            let limit = limit >> 10;
            return Err(io::Error::other(format!(
                "a line is longer than the limit of {limit} KiB"
            )));
        }
        self.offset += line.len() as u64;
        Ok((!line.is_empty()).then(|| String::from_utf8_lossy(&line).into_owned()))
    }
}

/// The next line of standard input. Nothing is read until the first call.
pub(super) fn stdin_line() -> io::Result<Option<String>> {
    thread_local!(static STDIN: RefCell<Reader<'static>> = RefCell::new(Reader::stdin()));
    STDIN.with_borrow_mut(Reader::line)
}

/// A line less its byte order mark and the spaces around it. A comment comes out empty.
pub(super) fn content(line: &str) -> &str {
    let line = line.trim_start_matches('\u{feff}').trim();
    // `Bear#3`, `choose #2` and an author's `press Take # cards` are moves, so only a whole line
    // can be a comment.
    if line.starts_with('#') { "" } else { line }
}

/// The lines of a text that hold something, numbered from 1.
pub(super) fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let lines = text.lines().flat_map(|line| line.split('\r'));
    (1..).zip(lines.map(content)).filter(|(_, line)| !line.is_empty())
}
