//! The envelope of a file that `train` writes. The compiler checks it, and the computer opens it.

const MAGIC: &[u8] = b"CREMETRAINED";
const FORMAT: u8 = 1;

/// Why a file whose envelope is wrong, or whose content is, cannot be read.
pub const DAMAGED: &str = "it is damaged or cut short";

/// A file with this content.
pub fn seal(content: &[u8]) -> Vec<u8> {
    [MAGIC, &[FORMAT], content, &crc32fast::hash(content).to_le_bytes()].concat()
}

/// The content of a file, or why it has none.
pub fn open(file: &[u8]) -> Result<&[u8], &'static str> {
    let rest = file.strip_prefix(MAGIC).ok_or("it is not a file that `train` wrote")?;
    let (&format, rest) = rest.split_first().ok_or(DAMAGED)?;
    if format > FORMAT {
        return Err("a later release of Crème wrote it");
    }
    let (content, checksum) = rest.split_last_chunk().ok_or(DAMAGED)?;
    (crc32fast::hash(content).to_le_bytes() == *checksum).then_some(content).ok_or(DAMAGED)
}
