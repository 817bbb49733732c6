//! `Players.training = "file";`

use std::path::PathBuf;

use bumpalo::Bump;

use crate::Files;
use crate::lex::{Kind, Token};
use crate::report::Sink;
use crate::source::{PATH_HELP, Sources};
use crate::syntax::Name;

pub struct Training<'a> {
    pub path: PathBuf,
    pub file: &'a [u8],
}

/// The tokens of the statement.
pub const LENGTH: usize = 6;

/// Whether some tokens begin with the statement. With no text in it, it would set a variable.
pub fn is_training(tokens: &[Token]) -> bool {
    let words = ["Players", ".", "training", "="];
    tokens.get(words.len()).is_some_and(|file| file.kind == Kind::Text)
        && tokens.iter().zip(words).all(|(token, word)| token.is(word))
}

/// The file, unless it is missing or damaged, which is an error.
pub fn find<'a>(
    arena: &'a Bump,
    files: &dyn Files,
    name: Name,
    sources: &Sources,
    sink: &mut Sink,
) -> Option<Training<'a>> {
    let mut file = Vec::new();
    let path = files.locate(&sources.file(name.span).beside(name.text).path).and_then(|path| {
        files.open(&path)?.read_to_end(&mut file)?;
        Ok(path)
    });
    let (cause, help) = match (path, creme_core::training::open(&file)) {
        (Ok(path), Ok(_)) => return Some(Training { path, file: arena.alloc_slice_copy(&file) }),
        (Ok(_), Err(cause)) => {
            (cause.to_owned(), "take this line out, and make the file again with `train`")
        }
        (Err(cause), _) => (cause.to_string(), PATH_HELP),
    };
    sink.error(name.span, format!("cannot read `{}`: {cause}", name.text)).help(help);
    None
}
