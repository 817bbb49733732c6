//! Reads the files that a game names.

use std::path::{Path, PathBuf};

use crate::limits;
use crate::source::{File, Sources};

pub const PATH_HELP: &str = "a path starts from the folder of the file that it is written in";

/// The file or folder that `relative` means when it is written in `from`.
pub fn beside(from: &File, relative: &str) -> Result<File, String> {
    let Some(path) = &from.path else {
        return Err("this source is in no file, so there is no folder to look in".to_owned());
    };
    let sibling = |path: &Path| path.parent().unwrap_or(Path::new("")).join(relative);
    let name = sibling(Path::new(&from.name)).display().to_string();
    Ok(File { name, path: Some(sibling(path)), text: None })
}

/// Fills in the text of `file`, which must be new to `sources`.
pub fn read(file: File, sources: Option<&Sources>) -> Result<File, String> {
    let path: PathBuf = file.path.unwrap_or_default();
    let path = path.canonicalize().map_err(|error| error.to_string())?;
    let earlier = sources.map_or(&[][..], |sources| &sources.files);
    if earlier.iter().any(|other| other.path.as_ref() == Some(&path)) {
        return Err("it is part of this game already, and a file is included once".to_owned());
    }
    if earlier.len() == limits::FILES {
        return Err(format!("the limit is {} files for a game", limits::FILES));
    }
    let metadata = path.metadata().map_err(|error| error.to_string())?;
    if !metadata.is_file() {
        return Err("it is not a file".to_owned());
    }
    let before: usize = earlier.iter().filter_map(|file| file.text.as_ref()).map(String::len).sum();
    check_size(before as u64 + metadata.len())?;
    let bytes = std::fs::read(&path).map_err(|error| error.to_string())?;
    let text = String::from_utf8(bytes).map_err(|error| {
        let good = &error.as_bytes()[..error.utf8_error().valid_up_to()];
        let line = good.split(|&byte| byte == b'\n').count();
        format!("line {line} is not UTF-8; save the file as UTF-8")
    })?;
    Ok(File { name: file.name, path: Some(path), text: Some(normalise(&text)) })
}

pub fn check_size(bytes: u64) -> Result<(), String> {
    if bytes > limits::SOURCE_BYTES as u64 {
        return Err(format!(
            "the limit is {} MiB of source for a game",
            limits::SOURCE_BYTES >> 20
        ));
    }
    Ok(())
}

/// Drops a byte order mark, and makes every line end with a line feed alone.
pub fn normalise(text: &str) -> String {
    text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n")
}
