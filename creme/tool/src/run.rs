//! `creme run`: a game's whole program, from its source.

use std::ffi::OsString;
use std::path::Path;
use std::process::ExitCode;

use creme_host::store::Store;
use creme_host::{Catalog, Host, HostOptions, Launch};
use creme_workshop::to_json;

use crate::live::{Live, Source};
use crate::picture::Picture;
use crate::{BAD_INPUT, diagnostics, note, print};

pub const HELP: &str = "\
`creme run FILE --help` lists the game's commands. There are two more:
  creme run FILE picture OUT.png   Draw the table, with no display. It takes --size WxH, --deal and --set.
  creme run FILE --json            Only compile, and print each error and warning as JSON.";

pub fn run(file: &Path, mut arguments: Vec<OsString>) -> ExitCode {
    let (source, compilation) = Source::compile(file);
    let only_compiles = arguments == ["--json"];
    if arguments.iter().any(|argument| argument == "--json") {
        // A command's own output must stay as it is.
        let tell = if only_compiles || compilation.game.is_none() { print } else { note };
        compilation.diagnostics.iter().map(to_json).for_each(tell);
    } else {
        diagnostics::tell(&compilation.diagnostics);
    }
    let game = match compilation.game {
        None => return ExitCode::from(BAD_INPUT),
        Some(_) if only_compiles => return ExitCode::SUCCESS,
        Some(game) => game,
    };
    let is_help = |argument: &OsString| argument == "--help" || argument == "-h";
    if arguments.iter().any(|argument| argument == "picture") && arguments.iter().any(is_help) {
        return crate::report(Ok(HELP.into()));
    }
    let picture = match Picture::take_from(&mut arguments) {
        Ok(picture) => picture,
        Err(cause) => return crate::report(Err(cause)),
    };
    let (title, folder) = (game.program().name.into(), game.program().first_name.into());
    arguments.insert(0, "creme run FILE".into());
    let window = |launch| match &picture {
        Some(picture) => picture.draw(launch),
        None => open_window(launch, source.clone()),
    };
    creme_cli::main(
        &Catalog { title, folder, games: vec![game], notes: Vec::new() },
        &arguments,
        Some(&window),
    )
}

fn open_window(launch: Launch, source: Source) -> Result<(), String> {
    let (opening, store) = (launch.opening(), Store::open(&launch.folder));
    let host = Host::new(launch.games, Some(store), HostOptions::default()).with_bots(launch.bots);
    let client = Live::new(host, source);
    #[cfg(feature = "network")]
    let client = creme_remote::Remote::new(client, false);
    creme_window::open(Box::new(client), opening)
}
