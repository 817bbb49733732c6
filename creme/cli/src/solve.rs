//! `solve`: decides deals and prints their solutions, or advises on a board with unseen cards.

use std::sync::Arc;
use std::task::Poll;

use creme_core::{CompiledRules, Session};
use creme_host::adviser::Adviser;
use creme_protocol::advice_grounds;
use serde::Serialize;
use serde_json::{Value, json};

use super::batch::{Answer, Batch, Caveats, Limits, Order, Reason, Stopwatch, Verdict};
use super::output::{counted, wrap};
use super::{Context, Deals, Error, Starts, progress_bar};
use creme_solver::{Explanation, Plan};

/// The seconds of thought between two looks at the time limit.
const ADVICE_SLICE: f64 = 0.001;

#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    deals: Deals,
    #[command(flatten)]
    limits: Limits,
    /// Say which shortcuts the rules allow, and why the others do not apply
    #[arg(long)]
    explain: bool,
}

pub(super) fn plan(rules: &Arc<CompiledRules>) -> Result<Arc<Plan>, Error> {
    let advice = if rules.players > 1 { "\n`simulate` plays games of several players" } else { "" };
    Ok(Plan::new(rules.clone()).map_err(|cause| format!("{cause}{advice}"))?)
}

pub(super) fn run(context: &Context, args: &Args) -> Result<(), Error> {
    let stopwatch = Stopwatch::start();
    let plan = plan(&context.rules)?;
    let loading = context.loading_seconds + stopwatch.seconds();
    let starts = if args.explain {
        let given = context.given_starts(&args.deals)?;
        let Some(starts) = given else { return explain(context, &plan.explain()) };
        explain(context, &plan.explain_for(context.session(starts.get(0))?.state()))?;
        starts
    } else {
        context.starts(&args.deals, 1)?
    };

    let batch = Batch::new(&args.limits, starts.len())?.after_loading(loading);
    let bar = progress_bar(starts.len());
    let job = |index| {
        let session = context.session(starts.get(index))?;
        if starts.unseen(index) > 0 {
            return Ok(advise(context, &starts, index, &session, args.limits.time_limit));
        }
        let answer = batch.solve(&plan, &session);
        let report = if context.json { as_json } else { as_text };
        Ok(report(&starts, index, &answer))
    };
    batch.run(starts.len(), Order::Input, job, |report| {
        bar.inc(1);
        bar.suspend(|| context.print(report))
    })
}

/// No verdict holds for all that such a board could be, so it gets the computer player's move.
fn advise(
    context: &Context,
    starts: &Starts,
    index: u64,
    session: &Session,
    seconds: f64,
) -> String {
    let (mut adviser, stopwatch) = (Adviser::new(context.rules.clone()), Stopwatch::start());
    let (advice, lack) = loop {
        match adviser.advice(session, ADVICE_SLICE) {
            Poll::Ready(advice) => break (advice, "There is no move."),
            Poll::Pending if stopwatch.seconds() < seconds => {}
            Poll::Pending => break (None, "No move was chosen within the time limit."),
        }
    };
    let (mv, chance) = (advice.map(|it| session.move_text(it.mv)), advice.and_then(|it| it.chance));
    if context.json {
        let line = json!({
            "id": starts.id(index), "verdict": Verdict::Unknown, "solution": [], "states": 0,
            "ms": stopwatch.milliseconds(), "reason": "unseen", "advice": mv, "chance": chance,
        });
        return line.to_string();
    }
    let (name, unseen) = (starts.name(index), counted(starts.unseen(index), "card"));
    let advice =
        mv.map_or(lack.into(), |mv| format!("Advice follows. {}\n{mv}", advice_grounds(chance)));
    format!("# {name}: unknown, with {unseen} unseen\n# {advice}")
}

fn as_json(starts: &Starts, index: u64, answer: &Answer) -> String {
    #[derive(Serialize)]
    struct Line<'a> {
        id: Value,
        verdict: Verdict,
        solution: &'a [String],
        states: u64,
        ms: f64,
        #[serde(flatten)]
        caveats: &'a Caveats,
    }
    let Answer { ref solution, states, ms, ref caveats, .. } = *answer;
    let (id, verdict) = (starts.id(index), answer.verdict());
    json!(Line { id, verdict, solution, states, ms, caveats }).to_string()
}

/// The verdict is a comment, so that the whole can be given to `replay`.
fn as_text(starts: &Starts, index: u64, answer: &Answer) -> String {
    let won = format!("winnable in {}", counted(answer.solution.len(), "move"));
    let verdict = match answer.caveats.reason {
        Some(Reason::Time) => "unknown at the time limit",
        Some(Reason::Memory) => "unknown within the memory limit",
        Some(Reason::Choices) => "unknown, as a move has too many combinations of choices",
        Some(Reason::Replay) => "unknown, as the moves that it found did not replay",
        None if answer.verdict() == Verdict::Winnable => &won,
        None => "unwinnable",
    };
    let effort = format!("{}, {:.0} ms", counted(answer.states, "state"), answer.ms);
    let mut lines = vec![format!("# {}: {verdict} ({effort})", starts.name(index))];
    if let Some(first) = &answer.caveats.rolled_back {
        lines.push(format!("# Moves were rolled back, and count as illegal. {}", first.message));
    }
    lines.extend_from_slice(&answer.solution);
    lines.join("\n")
}

fn explain(context: &Context, shortcuts: &[Explanation]) -> Result<(), Error> {
    if context.json {
        let shortcuts: Vec<_> = (shortcuts.iter())
            .map(|it| json!({ "name": it.name, "applies": it.applies, "why": it.why }))
            .collect();
        return context.print_json(&json!({ "shortcuts": shortcuts }));
    }
    shortcuts.iter().try_for_each(|it| {
        let verdict = if it.applies { "applies" } else { "does not apply" };
        let reasons = Vec::from_iter(it.why.split("; ").map(|reason| wrap(reason, "  ", "    ")));
        context.print(format_args!("{}: {verdict}\n{}", it.name, reasons.join("\n")))
    })
}
