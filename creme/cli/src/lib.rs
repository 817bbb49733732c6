//! The command line of every game.

mod arguments;
mod batch;
mod behaviour;
mod check;
mod context;
mod input;
mod network;
mod output;
mod play;
pub mod playtest;
mod replay;
mod results;
mod rules;
mod seats;
mod simulate;
mod solve;
mod standard_notation;
mod survey;
mod table;
mod train;

use std::ffi::OsString;
use std::io::IsTerminal;
use std::process::ExitCode;

use arguments::{Cli, Command, Common, Deals};
use batch::{Threads, progress_bar, thread_pool};
use context::{Context, Starts, Unseen};
use output::{Error, note, print, print_json};
use serde_json::json;

use creme_host::store::stored_name;
use creme_host::{Catalog, Launch};

/// Runs the window until it is closed, or says why it cannot.
pub type OpenWindow<'a> = &'a dyn Fn(Launch) -> Result<(), String>;

/// Does what some arguments ask, of which the first names the program.
pub fn main(collection: &Catalog, arguments: &[OsString], window: Option<OpenWindow>) -> ExitCode {
    let done = check_names(collection)
        .and_then(|()| dispatch(collection, Cli::read(collection, arguments), window));
    match done {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => error.report(),
    }
}

/// Windows gives the main thread 1 MiB of stack, too little for rules at the limit of nesting.
/// Elsewhere it has 8, and on macOS only that thread may have a window.
pub fn with_stack(main: impl FnOnce() -> ExitCode + Send) -> ExitCode {
    if !cfg!(windows) {
        return main();
    }
    std::thread::scope(|scope| {
        let thread = std::thread::Builder::new()
            .stack_size(creme_host::STACK_BYTES)
            .spawn_scoped(scope, main);
        thread.ok().and_then(|thread| thread.join().ok()).unwrap_or(ExitCode::FAILURE)
    })
}

/// Two games of one name would share their saves, and only one could be picked.
fn check_names(collection: &Catalog) -> Result<(), Error> {
    let mut names = collection.names();
    let former = collection.games.iter().map(|game| (stored_name(game), game.program()));
    names.extend(former.filter(|(name, game)| *name != game.command_name()).map(|(name, _)| name));
    names.sort();
    match names.windows(2).find(|pair| pair[0] == pair[1]) {
        Some(pair) => {
            Err(format!("two games are or were named `{}`; give one another title", pair[0]).into())
        }
        None if names.is_empty() => Err("the collection has no games; add one with `.with`".into()),
        None => Ok(()),
    }
}

fn dispatch(collection: &Catalog, cli: Cli, window: Option<OpenWindow>) -> Result<(), Error> {
    let seats_players =
        matches!(cli.command, Some(Command::Play(_) | Command::Invite(_) | Command::Simulate(_)));
    let context = |own: Common| {
        let flags = cli.common.clone().merge(own)?;
        if !flags.players.is_empty() && !seats_players {
            return Err("`--players` is for the window, `play`, `invite` and `simulate`".into());
        }
        Context::new(collection, flags)
    };
    match cli.command {
        Some(_) if cli.list => Err("`--list` takes no command".into()),
        None if cli.list => list(collection, cli.common.json),
        None => {
            let join = cli.joining.checked(&cli.common)?;
            open_window(collection, cli.common, join, window)
        }
        Some(Command::Play(it)) => {
            let flags = cli.common.clone().merge(it.common.clone())?;
            match cli.joining.merge(&it.own.joining)?.checked(&flags)? {
                Some(join) => {
                    let client = network::client(collection, !std::io::stdin().is_terminal())?;
                    play::join(client, &it.own, flags.json, join)
                }
                None => play::run(&context(it.common)?, &it.own, &collection.folder),
            }
        }
        Some(_) if cli.joining.is_given() => {
            Err("`--join` and `--name` are for the window and `play`".into())
        }
        Some(Command::Serve(it)) => {
            network::serve(collection, cli.common.merge(it.common)?, it.own)
        }
        Some(Command::Invite(it)) => network::invite(&context(it.common)?, it.own),
        Some(Command::Replay(it)) => replay::run(&context(it.common)?, &it.own),
        Some(Command::Rules(common)) => rules::run(&context(common)?),
        Some(Command::Solve(it)) => {
            solve::run(&context(it.common)?.with_unseen(Unseen::Hidden), &it.own)
        }
        Some(Command::Survey(it)) => {
            survey::run(&context(it.common)?.with_unseen(Unseen::Refused), &it.own)
        }
        Some(Command::Simulate(it)) => simulate::run(&context(it.common)?, &it.own),
        Some(Command::Train(it)) => train::run(&context(it.common)?, &it.own),
        Some(Command::Check(it)) => check::run(&context(it.common)?, &it.own),
    }
}

fn list(collection: &Catalog, json: bool) -> Result<(), Error> {
    collection.games.iter().try_for_each(|game| {
        let (program, name) = (game.program(), game.program().command_name());
        if !json {
            return print(name);
        }
        let family = Some(program.family).filter(|family| !family.is_empty());
        let (title, aliases) = (program.name, program.aliases);
        print_json(&json!({ "game": name, "title": title, "also": aliases, "family": family }))
    })
}

fn open_window(
    collection: &Catalog,
    common: Common,
    join: Option<(String, Option<String>)>,
    window: Option<OpenWindow>,
) -> Result<(), Error> {
    let open = window.ok_or(
        "this program was built without the `window` feature; use `play` to play in the terminal",
    )?;
    if common.json {
        return Err("`--json` needs a command, such as `replay` or `solve`".into());
    }
    let mut launch = Launch {
        title: collection.title.clone(),
        folder: collection.folder.clone(),
        games: collection.games.clone(),
        notes: collection.notes.clone(),
        game: context::pick_game(collection, &common)?,
        join,
        ..Default::default()
    };
    if common.describes_a_game() {
        let context = Context::new(collection, common)?;
        if !context.wants_saved_game(&creme_host::store::Store::open(&collection.folder)) {
            launch.start = context.given_start()?;
            launch.choice = Some(context.choice);
            launch.seats = context.seats;
        }
        launch.bots = context.bots;
    }
    Ok(open(launch)?)
}
