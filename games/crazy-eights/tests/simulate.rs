//! The `simulate` command, through a game's own program.

use std::process::{Command, Output};

use serde_json::{Value, json};

fn simulate(flags: &str) -> Output {
    let mut program = Command::new(env!("CARGO_BIN_EXE_crazy-eights"));
    program.arg("simulate").args(flags.split(' ')).output().unwrap()
}

/// The line of each game, and the totals less their time.
fn results(flags: &str) -> (Vec<Value>, Value) {
    let output = simulate(&format!("--json {flags}"));
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let lines = String::from_utf8(output.stdout).unwrap();
    let mut games: Vec<Value> = lines.lines().map(|line| line.parse().unwrap()).collect();
    let mut totals = games.pop().unwrap();
    assert!(totals["seconds"].take().as_f64() > Some(0.0));
    (games, totals)
}

#[test]
fn the_totals_are_those_of_the_games() {
    let (games, totals) = results("--deals 1-200 --set players=3");
    let wins = [0, 1, 2].map(|seat| {
        games
            .iter()
            .filter(|game| game["winners"].as_array().unwrap().contains(&json!(seat)))
            .count()
    });
    assert_eq!(
        (&totals["games"], &totals["wins"], &totals["unfinished"]),
        (&json!(200), &json!(wins), &json!(0))
    );
    for (seat, wins) in wins.into_iter().enumerate() {
        let [low, high] = ["low", "high"].map(|end| totals[end][seat].as_f64().unwrap());
        assert!((low..high).contains(&(wins as f64 / 200.0)) && high - low < 0.15);
    }
    let mut lengths: Vec<u64> = games.iter().map(|game| game["length"].as_u64().unwrap()).collect();
    lengths.sort_unstable();
    let mean = lengths.iter().sum::<u64>() as f64 / 200.0;
    let spread =
        json!({ "mean": mean, "fewest": lengths[0], "median": lengths[99], "most": lengths[199] });
    assert_eq!(totals["length"], spread);
    assert_eq!((&totals["unused_cards"], &totals["unused_rules"]), (&json!([]), &json!([])));
}

#[test]
fn a_deal_goes_the_same_on_any_threads_and_in_any_range() {
    let flags = "--players search,random --budget 300";
    let alone = results(&format!("{flags} --deals 1-6 --threads 1"));
    assert_eq!(alone, results(&format!("{flags} --deals 1-6 --threads 3")));
    assert_eq!(alone.0[4], results(&format!("{flags} --deal 5")).0[0]);
}

#[test]
fn a_game_cut_short_is_unfinished_and_leaves_cards_and_rules_unused() {
    let (_, totals) = results("--deals 1-3 --move-limit 4");
    assert_eq!((&totals["wins"], &totals["unfinished"]), (&json!([0, 0]), &json!(3)));
    assert!(totals["unused_cards"].as_array().unwrap().len() >= 40);
    let rules = totals["unused_rules"].as_array().unwrap().iter();
    let keywords: Vec<_> = rules.map(|rule| rule["keyword"].as_str().unwrap()).collect();
    assert_eq!(keywords, ["button", "when"]);

    let text = String::from_utf8(simulate("--deals 1-3 --move-limit 4").stdout).unwrap();
    for words in ["Player 2  random", "Unfinished after 4 moves: 3 games", "lib.rs:"] {
        assert!(text.contains(words), "{text}");
    }
}

#[test]
fn bad_seats_are_named() {
    for (seats, cause) in [
        ("person,random", "no `person`"),
        ("serch", "`serch`"),
        ("random,random,random", "3 seats"),
    ] {
        let output = simulate(&format!("--players {seats}"));
        assert_eq!(output.status.code(), Some(2));
        assert!(String::from_utf8_lossy(&output.stderr).contains(cause), "{output:?}");
    }
}

#[test]
fn normal_is_search_and_the_other_levels_play_otherwise() {
    let play = |level| results(&format!("--players {level},random --budget 300 --deals 1-6"));
    let [easy, normal, hard] = ["easy", "Normal", "hard"].map(play);
    assert_eq!(normal, play("search"));
    assert!(easy.0 != normal.0 && hard.0 != normal.0);
    assert_eq!([&easy.1["seats"][0], &hard.1["seats"][0]], ["easy", "hard"]);
}
