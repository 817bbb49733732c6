//! A tally as named rows, from which each kind of report is made.

use creme_core::program::Kind;
use creme_protocol::player_name;

use super::lineup::Lineup;
use super::tally::{Standing, Tally};
use super::watcher::Deed;
use crate::results::{Labels, Options, Ratio};

/// The groups of rows, in the order of a report.
pub(super) const GROUPS: [&str; 6] =
    ["seat", "team", "contestant", Deed::NAMES[0], Deed::NAMES[1], Deed::NAMES[2]];

#[derive(Default)]
pub(super) struct Row {
    /// What tells its tally from the others.
    pub label: String,
    pub name: String,
    /// Who sits there, for a seat or a team.
    pub who: String,
    pub wins: Ratio,
    /// If the game has a score.
    pub score: Option<Ratio>,
    /// For one of several contestants, how far its score is above the others'.
    pub margin: Option<Ratio>,
    /// For a card, the rate of winning of the players who did not have it.
    pub otherwise: Option<f64>,
}

impl Row {
    fn new(tally: &Tally, name: String, standing: &Standing) -> Self {
        let score = tally.rules.score().map(|_| standing.score);
        Self { name, wins: standing.wins, score, ..Self::default() }
    }
}

/// The rows of one of the [`GROUPS`]. Cards come best first, less those that nobody had.
pub(super) fn rows(tally: &Tally, group: &str) -> Vec<Row> {
    let Tally { rules, lineup, .. } = tally;
    let seat = |(seat, standing): (usize, _)| Row {
        who: if lineup.rotate { String::new() } else { lineup.players[seat].to_string() },
        ..Row::new(tally, player_name(seat), standing)
    };
    let team = |(team, standing)| Row {
        who: Vec::from_iter(tally.members(team).iter().map(|it| (it + 1).to_string())).join(", "),
        ..Row::new(tally, rules.value_text(Kind::Team, team as i32), standing)
    };
    let contestant = |(place, (standing, margin)): (usize, &(Standing, Ratio))| Row {
        margin: rules.score().filter(|_| margin.count > 0.0).map(|_| *margin),
        ..Row::new(tally, lineup.contestants().0[place].to_string(), standing)
    };
    match group {
        "seat" => tally.seats.iter().enumerate().map(seat).collect(),
        "team" => tally.teams.iter().enumerate().map(team).collect(),
        "contestant" => tally.contestants.iter().enumerate().map(contestant).collect(),
        _ => {
            let faces = Deed::NAMES.iter().zip(&tally.cards).filter(|it| *it.0 == group);
            let mut rows = Vec::new();
            for (face, standing) in rules.deck.faces().iter().zip(faces.flat_map(|it| it.1)) {
                let row = Row::new(tally, face.name.clone(), standing);
                let otherwise = tally.rate_of_others(standing);
                rows.extend((row.wins.count > 0.0).then_some(Row { otherwise, ..row }));
            }
            rows.sort_by(|a, b| b.wins.mean().total_cmp(&a.wins.mean()));
            rows
        }
    }
}

/// The rows of a group in several tallies, with those of one name together.
pub(super) fn side_by_side(tallies: &[Tally], labels: &Labels, group: &str) -> Vec<Row> {
    let mut all: Vec<Row> = Vec::new();
    for (tally, label) in tallies.iter().zip(&labels.each) {
        for row in rows(tally, group) {
            let place =
                all.iter().rposition(|it| it.name == row.name).map_or(all.len(), |it| it + 1);
            all.insert(place, Row { label: label.clone(), ..row });
        }
    }
    all
}

/// Merged results may differ in their flags too, which then count as options do.
pub(super) fn labels(title: &str, tallies: &[Tally]) -> Labels {
    let flags = |lineup: &Lineup| {
        let mut players = Vec::from_iter(lineup.players.iter().map(ToString::to_string));
        if lineup.contestants().0.len() == 1 {
            players.truncate(1);
        }
        [players.join(","), lineup.rotate.to_string(), lineup.move_limit.to_string()]
    };
    let described = |tally: &Tally| {
        let mut options = tally.lineup.options.clone();
        let own = ["--players", "--rotate", "--move-limit"].into_iter().zip(flags(&tally.lineup));
        for (place, (flag, value)) in own.enumerate() {
            if tallies.iter().any(|other| flags(&other.lineup)[place] != value) {
                options.insert(flag.into(), value);
            }
        }
        options
    };
    let all: Vec<Options> = tallies.iter().map(described).collect();
    Labels::new(title, &Vec::from_iter(&all))
}
