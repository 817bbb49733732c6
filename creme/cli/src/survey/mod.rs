//! `survey`: solves many deals and reports how often the game can be won.

mod edits;
mod ledger;
mod line;
mod report;
mod tally;

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use creme_core::{CompiledRules, Session};
use ledger::Verdicts;
use line::Line;
use report::Row;
use tally::Tally;

use super::batch::{Batch, Limits, Order, Verdict};
use super::output::counted;
use super::results::{self, Key, Origin, Output, ResultFlags, options_of};
use super::{Context, Deals, Error, Starts, note, progress_bar, solve};

/// The same deals every time, so that a bare `survey --output` can resume.
const USUAL_DEALS: Starts = Starts::Deals { first: 1, count: 1000, pro: false };

#[derive(clap::Args)]
#[command(mut_arg("deals", |flag| flag.help("A range of deals, both ends included [default: 1-1000]")))]
#[command(mut_arg("merge", |flag| flag.conflicts_with_all(["time_limit", "memory_limit"])))]
pub(super) struct Args {
    #[command(flatten)]
    deals: Deals,
    #[command(flatten)]
    limits: Limits,
    #[command(flatten)]
    results: ResultFlags,
}

/// What a thread found for a deal.
enum Found {
    Before(Verdict),
    Now(Box<Line>),
}

pub(super) fn run(context: &Context, args: &Args) -> Result<(), Error> {
    let compare = args.results.compare.as_deref();
    let variants = results::variants(context, compare)?;
    solve::plan(&context.rules)?;
    let starts = context.given_starts(&args.deals)?.unwrap_or(USUAL_DEALS);
    let mut ledger = Verdicts::new(&context.definition);
    let mut output = args.results.open(context, &mut ledger, None)?;

    let rows: Vec<Row> = if args.results.merge.is_empty() {
        let survey = |rules| survey(context, args, rules, &starts, &ledger, &mut output);
        variants.iter().map(survey).collect::<Result<_, _>>()?
    } else {
        let (options, tallies): (Vec<_>, Vec<_>) = ledger.tallies().unzip();
        let row = |place: usize| Row { options: options[place].clone(), tally: tallies[place] };
        results::picked(context, compare, &options)?.into_iter().map(row).collect()
    };
    let printed = report::print(context, &rows);
    if let Some(path) = &args.results.chart {
        results::write_report(path, report::chart(context, &rows).draw().as_bytes())?;
    }
    printed
}

fn survey(
    context: &Context,
    args: &Args,
    rules: &Arc<CompiledRules>,
    starts: &Starts,
    ledger: &Verdicts,
    output: &mut Option<Output>,
) -> Result<Row, Error> {
    let plan = solve::plan(rules)?;
    let options = options_of(rules);
    let is_written = context.json || output.is_some();
    let play = is_written.then(|| edits::play_hash(rules)).flatten();
    let origin = Origin::new(&context.definition, play);
    let batch = Batch::new(&args.limits, starts.len())?;
    let (time_limit, memory_limit) = (args.limits.time_limit, batch.share_bytes as u64 >> 20);
    let solutions = AtomicUsize::new(0);
    let job = |index| {
        let (id, start) = (starts.id(index), starts.get(index));
        let layout = results::layout_hash(&start);
        let key = Key::new(&id, layout.as_deref());
        if let Some(verdict) = ledger.settled(&options, &key, time_limit, memory_limit) {
            return Ok(Found::Before(verdict));
        }
        let session = Session::new(rules.clone(), start)
            .map_err(|error| format!("{}: {error}", starts.name(index)))?;
        let answer = batch.solve(&plan, &session);
        let (verdict, states, ms) = (answer.verdict(), answer.states, answer.ms);
        let has_solution = verdict == Verdict::Winnable && layout.is_none();
        let is_kept = has_solution && solutions.fetch_add(1, Relaxed) < edits::SOLUTIONS;
        let solution =
            Some(answer.solution).filter(|moves| is_kept && edits::fits_in_a_line(moves));
        let (options, origin) = (options.clone(), origin.clone());
        Ok(Found::Now(Box::new(Line {
            id,
            verdict,
            caveats: answer.caveats,
            states,
            ms,
            time_limit,
            memory_limit,
            options,
            layout,
            solution,
            origin,
        })))
    };

    let bar = progress_bar(starts.len());
    let (mut tally, mut resumed) = (Tally::default(), 0);
    batch.run(starts.len(), Order::Finish, job, |found| {
        bar.inc(1);
        match found {
            Found::Before(verdict) => {
                tally.add(verdict);
                resumed += 1;
                bar.reset_eta();
            }
            Found::Now(line) => {
                tally.add(line.verdict);
                bar.set_message(format!(
                    "({} winnable, {} unknown)",
                    tally.rate_text(),
                    tally.unknown
                ));
                output.as_mut().map_or(Ok(()), |output| output.append(&serde_json::json!(line)))?;
                if context.json {
                    bar.suspend(|| context.print_json(&line))?;
                }
            }
        }
        Ok(())
    })?;
    drop(bar);
    if resumed > 0 {
        note(format_args!("Resumed: {} had been solved already.", counted(resumed, "deal")));
    }
    Ok(Row { options, tally })
}
