//! What all stored files share: JSON, a format number and a limit on size.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::storage::MAX_FILE_BYTES;

/// The format that this version writes, and the newest that it reads.
const FORMAT: u64 = 1;

/// Why a stored file cannot be used. It reads after the file's description.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unusable {
    /// It is not what this version writes.
    #[error("is damaged ({0})")]
    Damaged(String),
    /// Its format is a later one.
    #[error("was made by a newer version (format {0}; this one reads up to {FORMAT})")]
    Newer(u64),
    /// The game has changed so much that it cannot even begin.
    #[error("was made under other rules ({0})")]
    OtherRules(String),
    /// It is past a limit.
    #[error("is too large (the limit is {0})")]
    TooLarge(String),
}

impl Unusable {
    pub(super) fn damaged(cause: impl ToString) -> Self {
        Self::Damaged(quotable(&cause.to_string()))
    }
}

/// A cause may quote the file, which may hold anything.
pub(crate) fn quotable(cause: &str) -> String {
    cause.chars().filter(|c| !c.is_control()).take(200).collect()
}

fn check_size(bytes: usize) -> Result<(), Unusable> {
    if bytes > MAX_FILE_BYTES {
        return Err(Unusable::TooLarge(format!("{} MiB", MAX_FILE_BYTES >> 20)));
    }
    Ok(())
}

pub(super) fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Unusable> {
    #[derive(Deserialize)]
    struct Header {
        format: u64,
    }

    check_size(bytes.len())?;
    // An editor may have added a byte order mark.
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    match serde_json::from_slice::<Header>(bytes).map_err(Unusable::damaged)?.format {
        FORMAT => serde_json::from_slice(bytes).map_err(Unusable::damaged),
        0 => Err(Unusable::damaged("there is no format 0")),
        newer => Err(Unusable::Newer(newer)),
    }
}

pub(super) fn encode<T: Serialize>(body: &T) -> Result<String, Unusable> {
    #[derive(Serialize)]
    struct File<'a, T> {
        format: u64,
        #[serde(flatten)]
        body: &'a T,
    }

    let mut text =
        serde_json::to_string(&File { format: FORMAT, body }).map_err(Unusable::damaged)?;
    text.push('\n');
    check_size(text.len())?;
    Ok(text)
}
