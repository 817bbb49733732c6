//! Builds in the shipped games, as one folder of `.cr` files.

use std::collections::BTreeMap;
use std::error::Error;
use std::path::{Path, PathBuf};

/// `yukon.cr` for `yukon.rs`, and `duel.cr` for `duel/src/lib.rs`.
fn flat_name(path: &Path) -> String {
    let name = path.iter().rfind(|part| *part != "lib.rs" && *part != "src").unwrap_or_default();
    name.to_string_lossy().replace(".rs", ".cr").replace('-', "_")
}

/// What stands between the macro's braces, with its base by its flat name. Its training is left
/// out, as that is no text.
fn block(rust: &str) -> Option<String> {
    let lines = rust.split_once("creme! {\n")?.1.lines().take_while(|&line| line != "}");
    let lines = lines.filter(|line| !line.contains("Players.training = "));
    let text: String =
        lines.flat_map(|line| [line.strip_prefix("    ").unwrap_or(line), "\n"]).collect();
    let base = text.split("extends \"").nth(1).and_then(|rest| rest.split('"').next());
    Some(base.map_or(text.clone(), |base| text.replacen(base, &flat_name(Path::new(base)), 1)))
}

fn gather(folder: &Path, files: &mut BTreeMap<String, String>) -> Result<(), Box<dyn Error>> {
    for entry in folder.read_dir()? {
        let path = entry?.path();
        let (name, read) = (flat_name(&path), || {
            std::fs::read_to_string(&path).map(|it| it.replace("\r\n", "\n"))
        });
        match path.extension().and_then(|it| it.to_str()) {
            _ if path.is_dir() && !["tests", "target"].contains(&&*name) => gather(&path, files)?,
            Some("rs") => files.extend(block(&read()?).map(|text| (name, text))),
            Some("cr" | "csv") if !name.ends_with(".test.cr") => _ = files.insert(name, read()?),
            _ => {}
        }
    }
    Ok(())
}

fn main() -> Result<(), Box<dyn Error>> {
    // The links in `games` become copies in a package. A checkout on Windows may have no links.
    let games = ["../../games/klondike", "games/klondike"]
        .map(PathBuf::from)
        .into_iter()
        .find(|it| it.is_dir());
    let games = games.ok_or("the shipped games are missing")?.with_file_name("");
    println!("cargo::rerun-if-changed={}", games.display());
    let mut files = BTreeMap::new();
    gather(&games, &mut files)?;
    let list = format!("&{:?}", Vec::from_iter(files));
    Ok(std::fs::write(Path::new(&std::env::var("OUT_DIR")?).join("examples.rs"), list)?)
}
