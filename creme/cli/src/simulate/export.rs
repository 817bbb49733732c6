//! A simulation's tables, as CSV and as a chart.

use serde_json::Value;

use super::json::{FIGURES, figures};
use super::rows::{GROUPS, Row, side_by_side};
use super::tally::Tally;
use super::text::{heading, percent, rate_interval};
use crate::results::Labels;
use crate::results::chart::{Bar, Chart, GREEN, GREY};

/// A spreadsheet would run a name that begins as a formula does.
fn inert(text: &str) -> String {
    let is_formula = text.trim_start().starts_with(['=', '+', '-', '@']);
    format!("{}{text}", if is_formula { "'" } else { "" })
}

fn add_record(csv: &mut Vec<u8>, fields: Vec<String>) {
    let (mut writer, mut length) = (csv_core::Writer::new(), 0);
    // Each byte may be doubled, and each field may get two quotes and a comma.
    let mut line = vec![0; fields.iter().map(|field| 2 * field.len() + 4).sum()];
    for (place, field) in fields.iter().enumerate() {
        if place > 0 {
            length += writer.delimiter(&mut line[length..]).1;
        }
        length += writer.field(field.as_bytes(), &mut line[length..]).2;
    }
    length += writer.terminator(&mut line[length..]).1;
    csv.extend(&line[..length]);
}

pub(super) fn csv(tallies: &[Tally], labels: &Labels) -> Vec<u8> {
    // Without a byte order mark, Excel garbles the signs of the suits.
    let mut csv = Vec::from("\u{feff}");
    add_record(
        &mut csv,
        ["table", "name", "options"].iter().chain(&FIGURES).map(|&it| it.into()).collect(),
    );
    let text = |figure: Value| if figure.is_null() { String::new() } else { figure.to_string() };
    for group in GROUPS {
        for row in side_by_side(tallies, labels, group) {
            let words = [group, &row.name, &row.label].map(inert).into_iter();
            add_record(&mut csv, words.chain(figures(&row).into_iter().map(text)).collect());
        }
    }
    csv
}

pub(super) fn chart(tallies: &[Tally], labels: &Labels) -> Chart {
    let bar = |Row { name, label, wins, .. }: Row| Bar {
        label: if label.is_empty() { name } else { format!("{name}, {label}") },
        ends: vec![wins.mean()],
        interval: wins.rate_interval(),
        figures: format!("{} ({}) of {}", percent(wins.mean()), rate_interval(&wins), wins.count),
    };
    let section = |group| {
        (heading(group), Vec::from_iter(side_by_side(tallies, labels, group).into_iter().map(bar)))
    };
    Chart {
        title: format!("{}: games won", labels.heading),
        parts: &[(GREEN, "won"), (GREY, "not won")],
        sections: GROUPS.into_iter().map(section).filter(|it| !it.1.is_empty()).collect(),
    }
}
