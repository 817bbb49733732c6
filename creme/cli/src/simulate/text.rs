//! A simulation, for people.

use creme_protocol::{listed, player_name};

use super::contest::Record;
use super::rows::{self, GROUPS, Row};
use super::tally::Tally;
use crate::output::{columns, counted, wrap};
use crate::results::{Labels, Ratio};

pub(super) fn percent(fraction: f64) -> String {
    format!("{:.1}%", 100.0 * fraction)
}

pub(super) fn rate_interval(wins: &Ratio) -> String {
    let (low, high) = wins.rate_interval();
    format!("{} to {}", percent(low), percent(high))
}

fn mean(ratio: &Ratio) -> String {
    match ratio.mean_interval() {
        Some((low, high)) => format!("{:.2} ± {:.2}", ratio.mean(), (high - low) / 2.0),
        None => format!("{:.2}", ratio.mean()),
    }
}

pub(super) fn heading(group: &str) -> String {
    group[..1].to_uppercase() + &group[1..]
}

/// A game's moves under a comment, as `replay` reads them.
pub(super) fn moves(name: &str, game: &Record) -> String {
    let winners = Vec::from_iter(game.winners.iter().map(|&seat| player_name(seat)));
    let ending = match (game.finished, winners.is_empty()) {
        (false, _) => "unfinished".into(),
        (true, true) => "won by nobody".into(),
        (true, false) => format!("won by {}", listed(&winners)),
    };
    let mut text = format!("# {name}: {ending} after {}\n", counted(game.length, "move"));
    game.moves.iter().for_each(|mv| text.extend([mv, "\n"]));
    text
}

fn table(group: &str, rows: &[Row]) -> String {
    let who = if group == "team" { "Players" } else { "Kind" };
    let heading = heading(group);
    let titles = [
        &heading,
        "",
        who,
        "Games",
        "Wins",
        "Rate",
        "95% interval",
        "Otherwise",
        "Score",
        "Margin",
    ];
    let cells = |row: &Row| {
        vec![
            row.name.clone(),
            row.label.clone(),
            row.who.clone(),
            row.wins.count.to_string(),
            row.wins.total.to_string(),
            percent(row.wins.mean()),
            rate_interval(&row.wins),
            row.otherwise.map(percent).unwrap_or_default(),
            row.score.as_ref().map(mean).unwrap_or_default(),
            row.margin.as_ref().map(mean).unwrap_or_default(),
        ]
    };
    let mut lines = Vec::from_iter(rows.iter().map(cells));
    let title = |(column, title): (usize, &str)| match lines.iter().all(|it| it[column].is_empty())
    {
        true => String::new(),
        false => title.to_owned(),
    };
    lines.insert(0, titles.into_iter().enumerate().map(title).collect());
    columns(&lines, 3)
}

/// All that is no rate of winning.
fn facts(tally: &Tally) -> Vec<String> {
    let given_up = format!("Unfinished after {}", counted(tally.lineup.move_limit, "move"));
    let endings = [
        // A team's win is always shared.
        ("Won by several", if tally.teams.is_empty() { tally.shared } else { 0 }),
        ("Won by nobody", tally.lost),
        (&given_up, tally.unfinished),
    ];
    let endings = endings.iter().filter(|ending| ending.1 > 0);
    let mut lines =
        Vec::from_iter(endings.map(|(what, games)| format!("{what}: {}", counted(games, "game"))));
    let ([fewest, median, most], [mean, choices]) = (tally.spread(), tally.means());
    lines.push(format!("Moves a game: {mean:.1} (fewest {fewest}, median {median}, most {most})"));
    if tally.rounds > tally.games {
        lines.push(format!("Rounds a game: {:.1}", tally.rounds as f64 / tally.games as f64));
    }
    lines.push(format!("Choices a move: {choices:.1}"));
    let cards = tally.usage.idle_cards(&tally.rules).join(", ");
    lines.push(wrap(if cards.is_empty() { "none" } else { &cards }, "Cards never used: ", "  "));
    let rule = |(site, keyword)| format!("\n  {}: `{keyword}`", tally.rules.location(site));
    let idle: String = tally.unused_rules().into_iter().map(rule).collect();
    lines.push(format!("Rules never used:{}", if idle.is_empty() { " none" } else { &idle }));
    lines
}

pub(super) fn report(tallies: &[Tally], labels: &Labels) -> String {
    let (mut games, mut deals, mut seconds) = (0, 0, 0.0);
    for tally in tallies {
        (games, deals, seconds) =
            (games + tally.games, deals + tally.deals, seconds + tally.seconds);
    }
    let of = if deals < games { format!(" of {}", counted(deals, "deal")) } else { String::new() };
    let time = if seconds > 0.0 { format!(" in {seconds:.1} s") } else { String::new() };
    let mut blocks = vec![format!("{}: {}{of}{time}", labels.heading, counted(games, "game"))];
    for group in GROUPS {
        let rows = rows::side_by_side(tallies, labels, group);
        blocks.extend((!rows.is_empty()).then(|| table(group, &rows)));
    }
    for (tally, label) in tallies.iter().zip(&labels.each) {
        let label = if label.is_empty() { String::new() } else { format!("With {label}\n") };
        blocks.push(label + &facts(tally).join("\n"));
    }
    blocks.join("\n\n")
}
