//! The commands and the flags that they share.

use std::ffi::OsString;
use std::fmt::Write;
use std::ops::RangeInclusive;
use std::path::PathBuf;

use clap::{CommandFactory, FromArgMatches};
use creme_core::Start;
use creme_core::program::Program;

use super::{Error, check, network, play, replay, simulate, solve, survey, train};
use creme_computer::Seat;
use creme_host::Catalog;

#[derive(clap::Parser)]
pub(super) struct Cli {
    #[command(flatten)]
    pub(super) common: Common,
    #[command(flatten)]
    pub(super) joining: network::Joining,
    /// Print the names of the games, one a line
    #[arg(long)]
    pub(super) list: bool,
    #[command(subcommand)]
    pub(super) command: Option<Command>,
}

#[derive(clap::Subcommand)]
pub(super) enum Command {
    /// Play in the terminal
    Play(With<play::Args>),
    /// Apply moves, one a line, and print the position
    Replay(With<replay::Args>),
    /// Print the rules
    Rules(Common),
    /// Decide whether deals can be won, knowing the face-down cards
    Solve(With<solve::Args>),
    /// Solve many deals and report how often the game can be won
    Survey(With<survey::Args>),
    /// Let computer players and bots play many games, and report who wins
    Simulate(With<simulate::Args>),
    /// Let the computer study a game for several players, for a file that the game builds in
    Train(With<train::Args>),
    /// Playtest the game: report rules and piles that play never uses
    Check(With<check::Args>),
    /// Host tables at which friends play
    #[command(hide = !network::IS_BUILT)]
    Serve(With<network::ServeArgs>),
    /// Make a table at a server, and print its link
    #[command(hide = !network::IS_BUILT)]
    Invite(With<network::InviteArgs>),
}

#[derive(clap::Args)]
pub(super) struct With<A: clap::Args> {
    #[command(flatten)]
    pub(super) own: A,
    #[command(flatten)]
    pub(super) common: Common,
}

// Not clap's global flags, as those drop a `--set` before the command when another follows it.
#[derive(Clone, clap::Args)]
pub(super) struct Common {
    /// The game, as --list names it
    #[arg(long, value_name = "NAME")]
    pub(super) game: Option<String>,
    /// A numbered deal: the same cards everywhere. msN is deal N of FreeCell Pro
    #[arg(long, value_name = "N", value_parser = deal)]
    pub(super) deal: Option<DealRange>,
    /// Start from the positions in a file: JSON, or a board in plain text
    #[arg(long, value_name = "FILE")]
    pub(super) layout: Option<PathBuf>,
    /// Set an option of the game
    #[arg(long, value_name = "NAME=VALUE", value_parser = setting)]
    pub(super) set: Vec<(String, String)>,
    /// Who takes each seat in the window, play, invite or simulate: person, easy, normal, hard, random or bot
    #[arg(long, value_name = "KIND,...", value_delimiter = ',')]
    pub(super) players: Vec<Seat>,
    /// The program that plays as `bot`: one for all such seats, or one for each
    #[arg(long, value_name = "COMMAND")]
    pub(super) bot: Vec<String>,
    /// How long a bot may take over a move [default: 10]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub(super) bot_time_limit: Option<f64>,
    /// Print one JSON object a line
    #[arg(long)]
    pub(super) json: bool,
}

#[derive(clap::Args)]
pub(super) struct Deals {
    /// A range of deals, both ends included
    #[arg(long, value_name = "A-B", value_parser = deal_range)]
    pub(super) deals: Option<DealRange>,
}

/// Numbered deals.
#[derive(Clone)]
pub(super) struct DealRange {
    pub(super) numbers: RangeInclusive<u64>,
    /// Whether they were written with `ms`, and so are FreeCell Pro's.
    pub(super) pro: bool,
}

impl Cli {
    /// It exits after help or a bad flag.
    pub(super) fn read(collection: &Catalog, arguments: &[OsString]) -> Self {
        let is_single = collection.games.len() == 1;
        let named = collection.find(named_game(arguments).as_deref()).ok().flatten();
        let program = named.map(|index| collection.games[index].program());
        let title = program.map_or(&*collection.title, |program| program.name);
        let options = program.map(options_help).unwrap_or_default();
        let adapt = |command: clap::Command| {
            let command = command.mut_args(|flag| {
                let picks_a_game = matches!(flag.get_id().as_str(), "game" | "list");
                // So that `--threads -1` is a bad value, and not an unknown flag.
                let takes_values = flag.get_action().takes_values();
                let flag = flag.allow_negative_numbers(takes_values);
                if picks_a_game { flag.hide(is_single) } else { flag }
            });
            if options.is_empty() { command } else { command.after_help(options.clone()) }
        };
        let command = adapt(Self::command())
            .name(title.to_owned())
            .about(format!("{title}. With no command, it opens a window."))
            .mut_subcommands(adapt);
        Self::from_arg_matches(&command.get_matches_from(arguments))
            .unwrap_or_else(|error| error.exit())
    }
}

/// The value of `--game`, which help needs before the arguments are parsed.
fn named_game(arguments: &[OsString]) -> Option<String> {
    let mut arguments = arguments.iter().filter_map(|argument| argument.to_str());
    let flag = arguments.find(|argument| argument.split('=').next() == Some("--game"))?;
    flag.strip_prefix("--game=").or_else(|| arguments.next()).map(str::to_owned)
}

fn options_help(program: &Program) -> String {
    let mut help = String::new();
    for option in program.options {
        let values: Vec<&str> = option.values.iter().map(|(text, _)| *text).collect();
        let (name, usual) = (option.name, values[option.default]);
        let line = format!("{name}={}  [default: {usual}]  {}", values.join("|"), option.help);
        let _ = write!(help, "\n  {}", line.replace('\n', " ").trim_end());
    }
    if help.is_empty() { help } else { format!("Options of {}, for --set:{help}", program.name) }
}

impl Common {
    /// Joins the flags before the command with those after it.
    pub(super) fn merge(mut self, later: Self) -> Result<Self, Error> {
        let twice = [
            ("--game", self.game.is_some() && later.game.is_some()),
            ("--deal", self.deal.is_some() && later.deal.is_some()),
            ("--layout", self.layout.is_some() && later.layout.is_some()),
            ("--bot-time-limit", self.bot_time_limit.is_some() && later.bot_time_limit.is_some()),
        ];
        if let Some((flag, _)) = twice.iter().find(|(_, twice)| *twice) {
            return Err(format!("`{flag}` is given twice").into());
        }
        self.game = self.game.or(later.game);
        self.deal = self.deal.or(later.deal);
        self.layout = self.layout.or(later.layout);
        self.set.extend(later.set);
        self.players.extend(later.players);
        self.bot.extend(later.bot);
        self.bot_time_limit = self.bot_time_limit.or(later.bot_time_limit);
        self.json |= later.json;
        Ok(self)
    }

    pub(super) fn sets(&self, option: &str) -> bool {
        self.set.iter().any(|(name, _)| name.eq_ignore_ascii_case(option))
    }

    /// Whether the flags say anything of the deal, the options or the seats.
    pub(super) fn describes_a_game(&self) -> bool {
        self.deal.is_some()
            || self.layout.is_some()
            || !self.set.is_empty()
            || !self.players.is_empty()
            || !self.bot.is_empty()
            || self.bot_time_limit.is_some()
    }
}

pub(super) fn deal_number(text: &str) -> Result<u64, String> {
    text.trim().parse().map_err(|_| format!("a deal is a whole number from 0 to {}", u64::MAX))
}

fn deal(text: &str) -> Result<DealRange, String> {
    Start::deal(text)?;
    let digits = text.trim().trim_start_matches(char::is_alphabetic);
    let number = deal_number(digits)?;
    Ok(DealRange { numbers: number..=number, pro: digits != text.trim() })
}

fn deal_range(text: &str) -> Result<DealRange, String> {
    let (first, last) =
        text.split_once(['-', '–']).ok_or("write the first and last deal, as in 1-1000")?;
    let ends = (deal(first)?, deal(last)?);
    let pro = ends.0.pro || ends.1.pro;
    let (from, to) = (*ends.0.numbers.start(), *ends.1.numbers.end());
    if from > to {
        return Err(format!("the range runs backwards; write {last}-{first}"));
    } else if (from, to) == (0, u64::MAX) {
        return Err("that is one deal more than can be counted".to_owned());
    } else if pro {
        Start::deal(&format!("ms{to}"))?;
    }
    Ok(DealRange { numbers: from..=to, pro })
}

pub(super) fn seconds(text: &str) -> Result<f64, String> {
    let seconds = text.parse().ok().filter(|seconds: &f64| seconds.is_finite() && *seconds > 0.0);
    seconds.ok_or_else(|| "write a number of seconds above 0, such as 2 or 0.5".to_owned())
}

fn setting(text: &str) -> Result<(String, String), String> {
    let (name, value) =
        text.split_once('=').ok_or("write the option and its value, as in draw=1")?;
    Ok((name.trim().to_owned(), value.trim().to_owned()))
}
