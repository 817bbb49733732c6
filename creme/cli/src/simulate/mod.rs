//! `simulate`: lets computer players and bots play many games, and reports who wins, and with what.

mod contest;
mod export;
mod json;
mod ledger;
mod lineup;
mod marks;
mod rows;
mod run;
mod tally;
mod text;
mod usage;
mod watcher;

use std::path::PathBuf;
use std::sync::Mutex;

use contest::Contest;
use creme_computer::DEFAULT_BUDGET;
use ledger::Records;
use lineup::Lineup;
use run::Run;
use tally::Tally;

use super::results::{self, ResultFlags};
use super::{Context, Deals, Error, Starts, Threads};

/// How many deals are played unless the flags name some.
const USUAL_DEALS: u64 = 1000;
const USUAL_DEALS_WITH_THOUGHT: u64 = 100;

#[derive(clap::Args)]
#[command(mut_arg("merge", |flag| flag.conflicts_with_all(["budget", "move_limit", "rotate", "moves"])))]
pub(super) struct Args {
    #[command(flatten)]
    deals: Deals,
    /// Play each deal once for each seat, with the players moved on by one
    #[arg(long)]
    rotate: bool,
    #[arg(long, value_name = "STEPS,...", value_delimiter = ',', help = budget_help())]
    budget: Vec<u32>,
    /// Where a game is given up as unfinished [default: 1000 for one player, 20000 for several]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=100_000))]
    move_limit: Option<u32>,
    /// Print each game's moves, as replay reads them
    #[arg(long)]
    moves: bool,
    /// Report how winning goes with drawing, gaining and playing each card
    #[arg(long)]
    cards: bool,
    /// Write the report's tables as CSV
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
    #[command(flatten)]
    results: ResultFlags,
    #[command(flatten)]
    threads: Threads,
}

fn budget_help() -> String {
    format!(
        "How long the computer thinks about a move, at all seats or at each; \
         a step is about a microsecond [default: {DEFAULT_BUDGET}]"
    )
}

pub(super) fn run(context: &Context, args: &Args) -> Result<(), Error> {
    let mut tallies = Vec::new();
    let done = match args.results.merge.is_empty() {
        true => play(context, args, &mut tallies),
        false => merge(context, args, &mut tallies),
    };
    // What was finished before a failure is still worth its report.
    tallies.retain(|tally| tally.games > 0);
    let reported = if tallies.is_empty() { Ok(()) } else { report(context, args, &tallies) };
    done.and(reported)
}

fn play(context: &Context, args: &Args, tallies: &mut Vec<Tally>) -> Result<(), Error> {
    let variants = results::variants(context, args.results.compare.as_deref())?;
    let lineups = variants.iter().map(|rules| Lineup::new(context, args, rules));
    let lineups = lineups.collect::<Result<Vec<_>, _>>()?;
    let count = if lineups[0].is_random() { USUAL_DEALS } else { USUAL_DEALS_WITH_THOUGHT };
    let starts = match args.results.output {
        // The same deals every time, so that the same command resumes.
        Some(_) => (context.given_starts(&args.deals)?).unwrap_or(Starts::Deals {
            first: 1,
            count,
            pro: false,
        }),
        None => context.starts(&args.deals, count)?,
    };
    let mut records = Records::new(&context.definition);
    let output = args.results.open(context, &mut records, args.csv.as_ref())?.map(Mutex::new);
    for (rules, lineup) in variants.iter().zip(&lineups) {
        let contest = Contest {
            rules,
            lineup,
            notes_cards: args.cards || output.is_some(),
            // A game that a bot breaks off is printed, so that it is not lost.
            notes_moves: args.moves || !context.bots.is_empty(),
        };
        let resumed = records.series.iter().find(|it| it.lineup == *lineup).map(|it| &it.deals);
        let run = Run { context, args, contest, starts: &starts, resumed, output: output.as_ref() };
        run.fill(tallies.push_mut(Tally::new(rules, lineup, args.cards)))?;
    }
    Ok(())
}

fn merge(context: &Context, args: &Args, tallies: &mut Vec<Tally>) -> Result<(), Error> {
    if context.seats.is_some() {
        return Err(
            "`--merge` reports on the players in its files, so it takes no `--players`".into()
        );
    }
    let mut records = Records::new(&context.definition);
    args.results.open(context, &mut records, args.csv.as_ref())?;
    let options = Vec::from_iter(records.series.iter().map(|series| &series.lineup.options));
    for place in results::picked(context, args.results.compare.as_deref(), &options)? {
        let series = &records.series[place];
        let tally = tallies.push_mut(Tally::new(&series.rules, &series.lineup, args.cards));
        series.deals.values().for_each(|games| tally.add(games));
    }
    Ok(())
}

fn report(context: &Context, args: &Args, tallies: &[Tally]) -> Result<(), Error> {
    let labels = rows::labels(&context.rules.title, tallies);
    let printed = match (context.json, args.moves) {
        (true, _) => tallies.iter().try_for_each(|tally| context.print_json(&json::totals(tally))),
        (false, false) => context.print(text::report(tallies, &labels)),
        // As comments, so that the whole can be given to `replay`.
        (false, true) => text::report(tallies, &labels)
            .lines()
            .try_for_each(|line| context.print(format!("# {line}").trim_end())),
    };
    if let Some(path) = &args.csv {
        results::write_report(path, &export::csv(tallies, &labels))?;
    }
    if let Some(path) = &args.results.chart {
        results::write_report(path, export::chart(tallies, &labels).draw().as_bytes())?;
    }
    printed
}
