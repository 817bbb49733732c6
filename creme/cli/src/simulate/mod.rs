//! `simulate`: lets computer players play many games, and reports the results by seat.

mod tally;

use std::time::Instant;

use rayon::prelude::*;
use serde::Serialize;
use tally::Tally;

use super::{Context, Deals, Error, Threads, output, progress_bar, thread_pool};
use creme_computer::{Contest, DEFAULT_BUDGET, Seat};

/// How many games are played unless the flags name some.
const USUAL_GAMES: u64 = 1000;
const USUAL_GAMES_WITH_SEARCH: u64 = 100;
/// Games are played in batches, which start small so that the first results come soon.
const LARGEST_BATCH: u64 = 1024;

#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    deals: Deals,
    /// How long `search` thinks about a move; a step is about a microsecond
    #[arg(long, value_name = "STEPS", default_value_t = DEFAULT_BUDGET)]
    budget: u32,
    /// Where a game is given up as unfinished [default: 1000 for one player, 20000 for several]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=100_000))]
    move_limit: Option<u32>,
    #[command(flatten)]
    threads: Threads,
}

/// What `--json` tells of one game.
#[derive(Serialize)]
struct Line {
    id: serde_json::Value,
    winners: Vec<usize>,
    length: usize,
    finished: bool,
}

pub(super) fn run(context: &Context, args: &Args) -> Result<(), Error> {
    let rules = &context.rules;
    let seats = context.seats.clone().unwrap_or_else(|| vec![Seat::Random; rules.players]);
    if seats.contains(&Seat::Person) {
        return Err("`simulate` seats no `person`, who can use `play`".into());
    }
    let usual = if seats.iter().any(|seat| seat.searches()) {
        USUAL_GAMES_WITH_SEARCH
    } else {
        USUAL_GAMES
    };
    let starts = context.starts(&args.deals, usual)?;
    let most_moves =
        args.move_limit.unwrap_or(if rules.players == 1 { 1000 } else { 20_000 }) as usize;
    let contest = Contest { rules: rules.clone(), seats, budget: args.budget, most_moves };
    let pool = thread_pool(args.threads.for_jobs(starts.len()))?;
    let (bar, began) = (progress_bar(starts.len()), Instant::now());

    let mut tally = Tally::new(&contest);
    while tally.games < starts.len() {
        let size = tally.games.min(LARGEST_BATCH).max(pool.current_num_threads() as u64);
        let batch = tally.games..tally.games.saturating_add(size).min(starts.len());
        let play = |index| {
            let record = contest.play(starts.get(index), starts.seed(index), tally.usage.clone());
            bar.inc(1);
            record.map_err(|error| format!("{}: {error}", starts.name(index)))
        };
        let records: Vec<_> = pool.install(|| batch.clone().into_par_iter().map(play).collect());
        let mut lines = String::new();
        let tallied = batch.zip(records).try_for_each(|(index, record)| {
            let record = record?;
            tally.add(&record);
            if context.json {
                let winners: Vec<_> = tally::seats_in(record.winners).collect();
                let (length, finished) = (record.moves.len(), record.finished);
                let line = Line { id: starts.id(index), winners, length, finished };
                lines += &serde_json::to_string(&line).map_err(|error| error.to_string())?;
                lines.push('\n');
            }
            Ok::<(), String>(())
        });
        bar.suspend(|| output::write(&lines))?;
        tallied?;
    }
    bar.finish_and_clear();
    let seconds = began.elapsed().as_secs_f64();
    match context.json {
        true => context.print_json(&tally.json(seconds)),
        false => context.print(tally.text(seconds)),
    }
}
