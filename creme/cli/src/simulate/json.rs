//! A simulation, as `--json` prints it.

use serde::Serialize;
use serde_json::{Map, Value, json};

use super::contest::Record;
use super::rows::{Row, rows};
use super::tally::Tally;
use super::watcher::Deed;
use crate::results::{Options, Ratio};

/// What is told of one game.
#[derive(Serialize)]
pub(super) struct GameLine<'a> {
    pub id: Value,
    winners: &'a [usize],
    length: u32,
    finished: bool,
    rounds: u32,
    #[serde(skip_serializing_if = "<[i32]>::is_empty")]
    scores: &'a [i32],
    #[serde(skip_serializing_if = "Option::is_none")]
    pub options: Option<&'a Options>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rotation: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub contestants: Option<Vec<usize>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub moves: Option<&'a [String]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<&'a String>,
}

impl<'a> GameLine<'a> {
    pub fn new(id: Value, game: &'a Record) -> Self {
        Self {
            id,
            winners: &game.winners,
            length: game.length,
            finished: game.finished,
            rounds: game.rounds,
            scores: &game.scores,
            options: None,
            rotation: None,
            contestants: None,
            moves: None,
            error: game.fault.as_ref(),
        }
    }
}

/// The names of a row's figures, in JSON and in CSV.
pub(super) const FIGURES: [&str; 12] = [
    "games",
    "wins",
    "rate",
    "low",
    "high",
    "otherwise",
    "score",
    "score_low",
    "score_high",
    "margin",
    "margin_low",
    "margin_high",
];

/// A row's [`FIGURES`]. Those that do not apply are null.
pub(super) fn figures(row: &Row) -> Vec<Value> {
    let (wins, (low, high)) = (&row.wins, row.wins.rate_interval());
    let mut figures = vec![(wins.count as u64).into(), (wins.total as u64).into()];
    figures.extend([Some(wins.mean()), Some(low), Some(high), row.otherwise].map(Value::from));
    for ratio in [&row.score, &row.margin] {
        let (low, high) = ratio.as_ref().and_then(Ratio::mean_interval).unzip();
        figures.extend([ratio.as_ref().map(Ratio::mean), low, high].map(Value::from));
    }
    figures
}

/// What tells a row from the others, with the figures that apply to it.
fn with_figures(mut keys: Value, row: &Row) -> Value {
    let figures = FIGURES.into_iter().zip(figures(row)).filter(|(_, figure)| !figure.is_null());
    figures.for_each(|(name, figure)| keys[name] = figure);
    keys
}

pub(super) fn totals(tally: &Tally) -> Value {
    let Tally { rules, lineup, .. } = tally;
    let seats = Vec::from_iter(rows(tally, "seat").iter().map(|row| with_figures(json!({}), row)));
    let by_seat = |key: &str| Value::from_iter(seats.iter().map(|seat| seat[key].clone()));
    let ([fewest, median, most], [mean, choices]) = (tally.spread(), tally.means());
    let rule = |(site, keyword)| {
        let at = rules.location(site);
        json!({ "keyword": keyword, "file": at.file, "line": at.line })
    };
    let mut totals = json!({
        "games": tally.games, "wins": by_seat("wins"), "unfinished": tally.unfinished,
        "seconds": tally.seconds, "seats": lineup.kinds(),
        "low": by_seat("low"), "high": by_seat("high"),
        "shared": tally.shared, "lost": tally.lost, "rounds": tally.rounds,
        "length": { "mean": mean, "fewest": fewest, "median": median, "most": most },
        "choices": choices,
        "unused_cards": tally.usage.idle_cards(rules),
        "unused_rules": Value::from_iter(tally.unused_rules().into_iter().map(rule)),
        "deals": tally.deals, "options": lineup.options,
    });
    if rules.score().is_some() {
        totals["scores"] = by_seat("score");
        totals["score_low"] = by_seat("score_low");
        totals["score_high"] = by_seat("score_high");
    }
    let listed = |group, keys: &dyn Fn(usize, &Row) -> Value| {
        let rows = rows(tally, group).into_iter().enumerate();
        Value::from_iter(rows.map(|(place, row)| with_figures(keys(place, &row), &row)))
    };
    if !tally.teams.is_empty() {
        totals["teams"] = listed("team", &|team, _| json!({ "players": tally.members(team) }));
    }
    if lineup.rotate {
        totals["contestants"] = listed("contestant", &|it, _| json!(lineup.contestants().0[it]));
    }
    if !tally.cards.is_empty() {
        let cards =
            |deed: &'static str| (deed.into(), listed(deed, &|_, row| json!({ "card": row.name })));
        totals["cards"] = Map::from_iter(Deed::NAMES.map(cards)).into();
    }
    totals
}
