//! Writes the tables of `docs/gallery.md`, and keeps the games brief. `UPDATE_GALLERY=1` rewrites them.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use collection::surveys;
use creme_core::Definition;
use serde_json::Value;

/// What stands before and after the part that is generated.
const MARKS: [&str; 2] =
    ["<!-- Generated: see “Adding a game”. -->\n", "<!-- End of what is generated. -->"];

/// The games for several players whose rules are traditional, with their lengths in Valet, if it has them.
const TRADITIONAL: [(&str, Option<usize>); 14] = [
    ("blackjack", None),
    ("bridge", None),
    ("cribbage", Some(155)),
    ("durak", None),
    ("euchre", Some(194)),
    ("gin-rummy", Some(93)),
    ("go-fish", None),
    ("holdem", None),
    ("oh-hell", None),
    ("old-maid", None),
    ("president", Some(59)),
    ("scopa", Some(94)),
    ("spades", None),
    ("whist", Some(69)),
];

fn root() -> &'static Path {
    Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/../.."))
}

/// The lines between the macro's braces.
fn block(text: &str) -> Vec<&str> {
    let lines = text.lines().skip_while(|line| !line.ends_with("creme! {")).skip(1);
    lines.take_while(|&line| line != "}").map(str::trim).collect()
}

struct Entry {
    game: Definition,
    /// From the root of the repository.
    path: PathBuf,
    text: String,
}

impl Entry {
    fn new(game: Definition) -> Self {
        let path = game.program().files[0].replace('\\', "/");
        let path = PathBuf::from(format!("games/{}", path.rsplit_once("games/").unwrap().1));
        Self { text: fs::read_to_string(root().join(&path)).unwrap(), game, path }
    }

    fn is_patience(&self) -> bool {
        crate::rules(&self.game, &[]).players == 1
            && !self.path.starts_with("games/collection/src/adventure")
    }

    fn is_variant(&self) -> bool {
        block(&self.text).iter().any(|line| line.contains("extends \""))
    }

    /// The lines of its block and of the files that that includes, less blanks, comments and training.
    fn lines(&self) -> usize {
        let own = block(&self.text);
        let names =
            own.iter().filter_map(|line| line.strip_prefix("include \"")?.split('"').next());
        let read = |name| fs::read_to_string(root().join(&self.path).with_file_name(name)).unwrap();
        let included: String = names.map(read).collect();
        let lines = own.iter().copied().chain(included.lines().map(str::trim));
        lines
            .filter(|line| {
                !line.is_empty() && !line.starts_with("//") && !line.contains("Players.training")
            })
            .count()
    }

    fn row(&self) -> String {
        let program = self.game.program();
        let options =
            Vec::from_iter(program.options.iter().map(|option| format!("`{}`", option.name)));
        let also = match program.aliases {
            [] => String::new(),
            names => format!(" Also called {}.", names.join(", ")),
        };
        let survey = surveys::all().find(|it| it.get("game") == program.command_name());
        assert_eq!(
            survey.is_some(),
            self.is_patience(),
            "run games/survey.py {}",
            program.command_name()
        );
        let winnable =
            survey.map(|it| format!(" {} {} |", it.share(), it.interval())).unwrap_or_default();
        format!(
            "| [{}](../{}) | `{}` | {} | {} | {}{} |{winnable} {}{also} |\n",
            program.name,
            self.path.display(),
            program.command_name(),
            crate::rules(&self.game, &[]).deck.len(),
            options.join(", "),
            if self.is_variant() { "+" } else { "" },
            self.lines(),
            self.text.lines().next().unwrap().trim_start_matches("//! "),
        )
    }
}

/// How many of the patiences are variants, or are not, and their median length.
fn median(patiences: &[&Entry], variants: bool) -> (usize, usize) {
    let mut lines = Vec::from_iter(
        patiences.iter().filter(|it| it.is_variant() == variants).map(|it| it.lines()),
    );
    lines.sort_unstable();
    (lines.len(), lines[lines.len() / 2])
}

fn differences() -> String {
    let map = fs::read_to_string(root().join("tests/peers/pysolfc.json")).unwrap();
    let map: BTreeMap<String, Value> = serde_json::from_str(&map).unwrap();
    let rows = map.iter().filter_map(|(name, entry)| {
        let game = crate::game(entry["game"].as_str().unwrap_or(name));
        Some(format!("| {} | {} |\n", game.program().name, entry["why"].as_str()?))
    });
    let rows = Vec::from_iter(rows);
    format!(
        "\n## Beside PySolFC\n\nGames recorded from PySolFC 3.6.1 are replayed in ours, by the [map](../tests/peers/pysolfc.json). \
         In {} of its {} games,\nevery position and every list of legal moves agrees. The others differ on purpose.\n\n\
         | Game | Why |\n| --- | --- |\n{}",
        map.len() - rows.len(),
        map.len(),
        rows.concat()
    )
}

#[test]
fn the_gallery_lists_every_game_by_family_and_the_games_are_brief() {
    let mut entries = Vec::from_iter(crate::games().into_iter().map(Entry::new));
    entries.sort_by_key(|entry| entry.game.program().command_name());
    let patiences = Vec::from_iter(entries.iter().filter(|entry| entry.is_patience()));
    let ((bases, base), (variants, variant)) =
        (median(&patiences, false), median(&patiences, true));
    assert!(
        patiences.len() >= 200 && base <= 16 && variant <= 8,
        "{bases}: {base}, {variants}: {variant}"
    );

    let mut text = format!(
        "\nOf the {} patiences, {bases} stand alone, with a median of {base} lines, and {variants} are variants, \
         with a median of {variant}.\n",
        patiences.len()
    );
    let mut families: BTreeMap<_, String> = BTreeMap::new();
    for entry in &entries {
        let family = entry.game.program().family;
        assert_ne!(family, "", "{}", entry.path.display());
        let family =
            if entry.is_patience() { family.into() } else { format!("Beyond patience: {family}") };
        *families.entry((!entry.is_patience(), family)).or_default() += &entry.row();
    }
    for ((is_beyond, family), rows) in families {
        let (head, rule) = if is_beyond { ("", "") } else { (" Winnable |", " --- |") };
        text += &format!(
            "\n## {family}\n\n| Game | Name | Cards | Options | Lines |{head} What it is |\n"
        );
        text += &format!("| --- | --- | --: | --- | --: |{rule} --- |\n{rows}");
    }
    let unsolved =
        patiences.iter().filter(|it| !crate::scenarios::record(&it.game).unwrap().has_win());
    let unsolved = Vec::from_iter(unsolved.map(|entry| entry.game.program().name));
    text += &format!(
        "\n## Wins\n\nThe tests replay a win of each patience, but for these, in which the solver has found none:\n{}.\n{}\n",
        unsolved.join(", "),
        differences()
    );

    let path = root().join("docs/gallery.md");
    let old = fs::read_to_string(&path).unwrap();
    let (before, after) =
        (old.split_once(MARKS[0]).unwrap().0, old.split_once(MARKS[1]).unwrap().1);
    let new = [before, MARKS[0], &text, MARKS[1], after].concat();
    if std::env::var_os("UPDATE_GALLERY").is_some() {
        fs::write(path, new).unwrap();
    } else {
        assert!(new == old, "docs/gallery.md is out of date: run this test with UPDATE_GALLERY=1");
    }
}

#[test]
fn every_game_that_has_a_file_is_in_the_collection() {
    let listed = Vec::from_iter(crate::games().into_iter().map(|game| Entry::new(game).path));
    let folders = fs::read_dir(root().join("games/collection")).unwrap();
    let crates = folders.filter_map(|it| fs::read_dir(it.unwrap().path().join("src")).ok());
    let files = Vec::from_iter(crates.flatten().map(|file| file.unwrap().path()));
    assert!(files.len() > 200);
    for file in files.iter().filter(|it| it.extension().unwrap() == "rs" && !it.ends_with("lib.rs"))
    {
        assert!(listed.iter().any(|it| file.ends_with(it)), "{} is not listed", file.display());
    }
}

#[test]
fn no_two_games_share_a_name() {
    let mut names = Vec::new();
    for game in crate::games() {
        let all = game.program().aliases.iter().chain([&game.program().name]);
        names.extend(all.map(|name| creme_core::program::Program::slug(name)));
    }
    names.sort();
    assert_eq!(Vec::from_iter(names.windows(2).filter(|two| two[0] == two[1])), [[""; 2]; 0]);
}

#[test]
fn the_traditional_games_for_several_are_brief() {
    let mut lengths = TRADITIONAL.map(|(name, in_valet)| {
        let lines = Entry::new(crate::game(name)).lines();
        assert!(in_valet.is_none_or(|most| lines <= most), "{name} has {lines} lines");
        lines
    });
    lengths.sort_unstable();
    assert!(lengths[6] + lengths[7] <= 2 * 50, "{lengths:?}");
}

#[test]
fn klondike_takes_25_lines_with_its_help() {
    assert!(block(include_str!("../../../klondike/src/classic.rs")).len() <= 25);
}
