//! A survey's result as text, JSON or a chart.

use serde_json::json;

use super::tally::Tally;
use crate::output::{columns, counted};
use crate::results::chart::{Bar, Chart, GREEN, GREY, YELLOW};
use crate::results::{Labels, Options};
use crate::{Context, Error};

/// The result under one choice of options.
pub(super) struct Row {
    pub(super) options: Options,
    pub(super) tally: Tally,
}

fn labels(context: &Context, rows: &[Row]) -> Labels {
    Labels::new(&context.rules.title, &Vec::from_iter(rows.iter().map(|row| &row.options)))
}

pub(super) fn print(context: &Context, rows: &[Row]) -> Result<(), Error> {
    if context.json {
        return rows.iter().try_for_each(|row| {
            let mut summary = json!(row.tally);
            let (low, high) = row.tally.interval();
            summary["low"] = json!(low);
            summary["high"] = json!(high);
            summary["options"] = json!(row.options);
            context.print_json(&summary)
        });
    }
    let labels = labels(context, rows);
    context.print(labels.heading)?;
    match rows {
        [Row { tally, .. }] => {
            let Tally { deals, winnable, unwinnable, unknown } = tally;
            let deals = counted(deals, "deal");
            context.print(format_args!(
                "{deals}: {winnable} winnable, {unwinnable} unwinnable, {unknown} unknown"
            ))?;
            context.print(format_args!(
                "{} winnable; 95% interval {}",
                tally.rate_text(),
                tally.interval_text()
            ))?;
        }
        _ => context.print(table(rows, labels.each))?,
    }
    if rows.iter().any(|row| row.tally.unknown > 0) {
        context.print(
            "Unknown deals count against each end of the interval. Higher limits narrow it.",
        )?;
    }
    Ok(())
}

fn table(rows: &[Row], labels: Vec<String>) -> String {
    let header = ["", "deals", "winnable", "unwinnable", "unknown", "rate", "95% interval"];
    let mut cells = vec![header.map(String::from).to_vec()];
    for (Row { tally, .. }, label) in rows.iter().zip(labels) {
        let mut row = vec![label];
        row.extend(
            [tally.deals, tally.winnable, tally.unwinnable, tally.unknown].map(|it| it.to_string()),
        );
        row.extend([tally.rate_text(), tally.interval_text()]);
        cells.push(row);
    }
    columns(&cells, 1)
}

pub(super) fn chart(context: &Context, rows: &[Row]) -> Chart {
    let labels = labels(context, rows);
    let bar = |(Row { tally, .. }, label): (&Row, String)| {
        let (rate, deals) = (tally.rate_text(), counted(tally.deals, "deal"));
        Bar {
            label,
            ends: vec![tally.share(tally.winnable), tally.share(tally.winnable + tally.unknown)],
            interval: tally.interval(),
            figures: format!("{rate} ({}) of {deals}", tally.interval_text()),
        }
    };
    Chart {
        title: format!("{}: deals that can be won", labels.heading),
        parts: &[(GREEN, "winnable"), (YELLOW, "unknown"), (GREY, "unwinnable")],
        sections: vec![(String::new(), rows.iter().zip(labels.each).map(bar).collect())],
    }
}
