//! `Deck.pictures = "folder";`

use std::collections::BTreeSet;
use std::io::Read;
use std::path::{Path, PathBuf};

use creme_core::Rules;
use creme_core::program::Program;

use crate::report::Sink;
use crate::source::Sources;
use crate::syntax::Name;
use crate::wording::listing;
use crate::{files, verify};

const PNG_SIGNATURE: &[u8; 8] = b"\x89PNG\r\n\x1a\n";
const BACK: &str = "back";

/// The picture of every face under any options, and of the back if there is one.
pub fn find(
    program: &Program,
    name: Name,
    sources: &Sources,
    sink: &mut Sink,
) -> Vec<(String, PathBuf)> {
    let folder = files::beside(sources.file(name.span), name.text).and_then(|folder| {
        folder.path.unwrap_or_default().canonicalize().map_err(|error| error.to_string())
    });
    let folder = match folder {
        Ok(folder) => folder,
        Err(cause) => {
            sink.error(name.span, format!("cannot open the folder `{}`: {cause}", name.text))
                .help(files::PATH_HELP);
            return Vec::new();
        }
    };
    let choices = verify::choices(program);
    let faces: BTreeSet<_> =
        choices.iter().flat_map(|choice| Rules::face_texts(program, choice)).collect();
    let (mut pictures, mut missing, mut damaged) = (Vec::new(), Vec::new(), Vec::new());
    for face in faces.iter().map(String::as_str).chain([BACK]) {
        let file = format!("{}.png", face.replace('/', "-"));
        let path = folder.join(&file);
        match path.is_file() {
            true if is_png(&path) => pictures.push((face.to_owned(), path)),
            true => damaged.push(file),
            false if face == BACK => {}
            false => missing.push(file),
        }
    }
    if !missing.is_empty() {
        let count = if missing.len() == 1 {
            "1 card has".to_owned()
        } else {
            format!("{} cards have", missing.len())
        };
        sink.error(name.span, format!("{count} no picture in `{}`", name.text))
            .help(format!("add {}", listing(missing.iter().map(String::as_str), "and")));
    }
    if !damaged.is_empty() {
        let files = listing(damaged.iter().map(String::as_str), "and");
        sink.error(name.span, format!("{files} cannot be read as PNG"))
            .help("save each picture as PNG");
    }
    pictures
}

fn is_png(path: &Path) -> bool {
    let mut start = [0; PNG_SIGNATURE.len()];
    std::fs::File::open(path).and_then(|mut file| file.read_exact(&mut start)).is_ok()
        && start == *PNG_SIGNATURE
}
