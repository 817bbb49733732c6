//! Results as JSON lines, one a deal, which can be resumed and merged.

use std::fmt::Display;
use std::fs::{File, TryLockError};
use std::io::{self, Write};
use std::path::Path;

use serde_json::Value;

use super::origin::FORMAT;
use crate::input::{MAX_LINE_BYTES, Reader};
use crate::{Error, note};

/// What a command knows of the lines that it has written.
pub(crate) trait Ledger {
    /// The command's name.
    fn command(&self) -> &'static str;

    /// The most bytes in a line.
    fn longest_line(&self) -> usize {
        MAX_LINE_BYTES
    }

    /// Takes in a line, and says whether it was news.
    fn learn(&mut self, line: Value) -> Result<bool, String>;

    /// Checks the lines of a file as a whole, and gives anything to say of them.
    fn end_file(&mut self) -> Result<Option<String>, String> {
        Ok(None)
    }
}

/// What is said of a line that does not belong.
pub(crate) fn foreign(ledger: &dyn Ledger, cause: impl Display) -> String {
    format!("this is not a line that `{}` writes ({cause})", ledger.command())
}

/// How a file of lines ends.
enum Ending {
    Whole,
    /// Its last line lacks only the end of line.
    Open,
    /// An interrupt cut its last line, which begins at this offset.
    Torn(u64),
}

/// Whether this is the beginning of a line of ours, and nothing follows it.
fn is_torn(text: &str) -> bool {
    const OPENING: &str = "{\"id\":";
    let is_cut = |text| serde_json::from_str::<Value>(text).is_err_and(|error| error.is_eof());
    !text.ends_with('\n')
        && (text.starts_with(OPENING) || OPENING.starts_with(text))
        && is_cut(text)
}

fn learn(ledger: &mut dyn Ledger, text: &str) -> Result<bool, String> {
    let line: Value = serde_json::from_str(text).map_err(|error| foreign(ledger, error))?;
    match line["format"].as_u64() {
        Some(format) if format > FORMAT => {
            Err(format!("it was made by a newer version (format {format})"))
        }
        _ => ledger.learn(line),
    }
}

/// Takes in a file, and appends each line that is news.
pub(super) fn read(
    ledger: &mut dyn Ledger,
    path: &Path,
    output: Option<&mut Output>,
) -> Result<(), Error> {
    read_from(ledger, &mut Reader::open(path)?, path, output).map(drop)
}

fn read_from(
    ledger: &mut dyn Ledger,
    reader: &mut Reader,
    path: &Path,
    output: Option<&mut Output>,
) -> Result<Ending, Error> {
    // A file's lines are handed on only once all are known to hold.
    let (mut ending, mut news) = (Ending::Whole, String::new());
    for number in 1.. {
        let fault = |cause: String| format!("{}, line {number}: {cause}", path.display());
        let offset = reader.offset;
        let line = reader.line_within(ledger.longest_line());
        let Some(text) = line.map_err(|error| fault(error.to_string()))? else { break };
        if is_torn(&text) {
            note(fault("it was cut short, and is left out".to_owned()));
            ending = Ending::Torn(offset);
            break;
        }
        if !text.ends_with('\n') {
            ending = Ending::Open;
        }
        let text = text.trim_start_matches('\u{feff}').trim();
        if !text.is_empty() && learn(ledger, text).map_err(fault)? && output.is_some() {
            news.extend([text, "\n"]);
        }
    }
    let about_file = |text: String| format!("{}: {text}", path.display());
    if let Some(remark) = ledger.end_file().map_err(about_file)? {
        note(about_file(remark));
    }
    output.map_or(Ok(()), |output| output.write(&news))?;
    Ok(ending)
}

/// Takes in the file if there is one, and readies it for more lines.
pub(super) fn resume(ledger: &mut dyn Ledger, path: &Path) -> Result<Output, Error> {
    let name = path.display().to_string();
    let fault = |error: std::io::Error| format!("cannot write {name}: {error}");
    let mut file =
        File::options().read(true).append(true).create(true).open(path).map_err(fault)?;
    if let Err(TryLockError::WouldBlock) = file.try_lock() {
        return Err(format!(
            "another {} is writing {name}; give each its own file, and `--merge` them",
            ledger.command()
        )
        .into());
    }
    let metadata = file.metadata().map_err(fault)?;
    // A pipe or a terminal has no past, and reading it would wait for ever.
    if metadata.is_file() {
        let mut reader = Reader::new(&file);
        let ending = read_from(ledger, &mut reader, path, None)?;
        let is_utf8 = reader.offset == metadata.len();
        drop(reader);
        if !is_utf8 {
            drop(file);
            rewrite_as_utf8(path, ledger.longest_line()).map_err(fault)?;
            return resume(ledger, path);
        }
        match ending {
            Ending::Whole => {}
            Ending::Open => file.write_all(b"\n").map_err(fault)?,
            Ending::Torn(offset) => {
                let writable = File::options().write(true).open(path).map_err(fault)?;
                writable.set_len(offset).map_err(fault)?;
            }
        }
    }
    Ok(Output { file, name })
}

/// New lines are UTF-8, so the old ones must be too. The file is whole at every moment.
fn rewrite_as_utf8(path: &Path, longest_line: usize) -> io::Result<()> {
    let path = path.canonicalize()?;
    let draft = path.with_added_extension("draft");
    let mut reader = Reader::new(File::open(&path)?);
    let mut writer = io::BufWriter::new(File::create_new(&draft)?);
    while let Some(line) = reader.line_within(longest_line)? {
        writer.write_all(line.as_bytes())?;
    }
    writer.into_inner()?.sync_data()?;
    drop(reader);
    std::fs::rename(draft, path)
}

/// The file of `--output`, which this process alone writes.
pub(crate) struct Output {
    file: File,
    name: String,
}

impl Output {
    pub(crate) fn append(&mut self, line: &Value) -> Result<(), Error> {
        // One write a line, so that an interrupt loses no finished deal.
        self.write(&format!("{line}\n"))
    }

    fn write(&mut self, lines: &str) -> Result<(), Error> {
        let written = self.file.write_all(lines.as_bytes());
        Ok(written.map_err(|error| format!("cannot write {}: {error}", self.name))?)
    }
}
