//! What `simulate` tells a designer. The totals by seat are tested with Crazy Eights.

use serde_json::{Value, json};

use crate::program::{Program, as_lines, source, utf16};

/// The totals less their time, which is all that two runs may differ in.
fn totals(program: &Program, flags: &str) -> Value {
    let mut totals = program.run(&format!("simulate --json {flags}"), "").ok().last();
    totals["seconds"].take();
    totals
}

fn number(value: &Value) -> f64 {
    value.as_f64().unwrap_or_else(|| panic!("{value} is no number"))
}

fn has_won(game: &Value, seat: usize) -> bool {
    game["winners"].as_array().unwrap().contains(&json!(seat))
}

#[test]
fn scores_and_teams_are_those_of_the_games() {
    let mut games = Program::of(&["shop"]).run("simulate --deals 1-200 --json", "").ok().lines();
    let totals = games.pop().unwrap();
    let scores = Vec::from_iter(games.iter().map(|game| number(&game["scores"][0])));
    let mean = scores.iter().sum::<f64>() / 200.0;
    let variance = scores.iter().map(|it| (it - mean).powi(2)).sum::<f64>() / 199.0;
    let radius = 1.972 * (variance / 200.0).sqrt();
    for (key, wanted) in
        [("scores", mean), ("score_low", mean - radius), ("score_high", mean + radius)]
    {
        assert!((number(&totals[key][0]) - wanted).abs() < 1e-3, "{key}: {totals}");
    }
    let team = &totals["teams"][1];
    let wins = games.iter().filter(|game| has_won(game, 1) || has_won(game, 3)).count();
    assert_eq!((&team["players"], &team["wins"]), (&json!([1, 3]), &json!(wins)));
    let both = number(&totals["scores"][1]) + number(&totals["scores"][3]);
    assert!((number(&team["score"]) - both).abs() < 1e-9);
}

#[test]
fn rotation_gives_each_contestant_each_seat_of_each_deal() {
    let flags = "--players search,random,search,random --budget 300,1,200,1 --rotate --deals 1-5";
    let mut games =
        Program::of(&["shop"]).run(&format!("simulate {flags} --json"), "").ok().lines();
    let totals = games.pop().unwrap();
    let seatings = Value::from_iter(games[..4].iter().map(|game| game["contestants"].clone()));
    assert_eq!(seatings, json!([[0, 1, 2, 1], [1, 0, 1, 2], [2, 1, 0, 1], [1, 2, 1, 0]]));
    assert_eq!((&games[7]["id"], &games[7]["rotation"], games.len()), (&json!(2), &json!(3), 20));

    let [first, random, third] = &totals["contestants"].as_array().unwrap()[..] else { panic!() };
    assert_eq!([&first["budget"], &third["budget"], &random["games"]], [300, 200, 40]);
    let seat = |game: &Value| number(&game["rotation"]) as usize;
    assert_eq!(first["wins"], games.iter().filter(|game| has_won(game, seat(game))).count());
    let margin = |game: &Value| {
        let all: f64 = game["scores"].as_array().unwrap().iter().map(number).sum();
        let own = number(&game["scores"][seat(game)]);
        own - (all - own) / 3.0
    };
    let mean = games.iter().map(margin).sum::<f64>() / 20.0;
    assert!((number(&first["margin"]) - mean).abs() < 1e-9, "{first}");
}

#[test]
fn the_moves_of_a_game_replay_to_its_end() {
    let program = Program::of(&["spells"]);
    let game = program.run("simulate --deal 3 --moves --json", "").ok().lines().remove(0);
    assert_eq!(game["length"], game["moves"].as_array().unwrap().len());
    let end = program.run("replay --deal 3 --json", as_lines(&game["moves"])).ok().last();
    assert_eq!(end["status"] != "playing", game["finished"]);
    let text = program.run("simulate --deal 3 --moves", "").ok().out;
    assert_eq!(program.run("replay --deal 3 --json", text).ok().last(), end);
}

#[test]
fn cards_are_reported_by_what_was_done_with_them() {
    let totals = totals(&Program::of(&["shop"]), "--deals 1-50 --cards");
    let names = |deed: &str| {
        Value::from_iter(
            totals["cards"][deed].as_array().unwrap().iter().map(|it| it["card"].clone()),
        )
    };
    assert_eq!(names("gained"), json!([r#"=Crown, "gilt""#, "Pebble"]));
    assert_eq!([names("drawn"), names("played")], [json!(["Coin"]), json!(["Coin"])]);
    let crown = &totals["cards"]["gained"][0];
    assert_eq!([&crown["rate"], &crown["score"]], [1.0, 5.0]);
    assert!(number(&crown["otherwise"]) < 0.5);
    assert_eq!(totals["cards"]["played"][0]["games"], 200);
}

#[test]
fn what_is_bought_is_used_and_a_blanket_forbid_is_never_unused() {
    let totals = totals(&Program::of(&["shop"]), "--deals 1-50");
    assert_eq!(totals["unused_cards"], json!(["Relic"]));
    // No move can try the vault's `forbid action` either, as it has no action.
    let line = source("shop").lines().position(|line| line.contains("count > 9")).unwrap() + 1;
    assert_eq!(
        totals["unused_rules"],
        json!([{ "keyword": "forbid", "file": "shop.cr", "line": line }])
    );
}

#[test]
fn options_are_compared_and_names_stay_text_in_the_files() {
    let program = Program::of(&["shop"]);
    let flags = "simulate --deals 1-20 --compare prize --cards --csv out.csv --chart out.svg";
    program.run(flags, "").ok().says("Player 1  prize=9").says("With prize=5");
    let (csv, chart) = (program.read("out.csv"), program.read("out.svg"));
    assert!(csv.starts_with("\u{feff}table,name,options,games,wins,rate,"), "{csv}");
    assert!(csv.contains(r#"gained,"'=Crown, ""gilt""",prize=9,"#), "{csv}");
    assert!(chart.contains("Shop &lt;&amp;&gt;") && chart.contains("&quot;gilt&quot;, prize=9"));

    let lines = program.run("simulate --deals 1-20 --compare prize --json", "").ok().lines();
    assert_eq!((lines.len(), &lines[20]["options"]), (42, &json!({ "prize": "9" })));
    assert_eq!(lines[41]["scores"], totals(&program, "--deals 1-20 --set prize=9")["scores"]);
}

#[test]
fn resumed_and_merged_runs_report_what_one_run_does() {
    let program = Program::of(&["shop"]);
    let flags = "--players search,random,random,random --budget 200 --rotate";
    let whole = totals(&program, &format!("{flags} --deals 1-8 --cards"));
    totals(&program, &format!("{flags} --deals 1-5 --output a"));
    totals(&program, &format!("{flags} --deals 4-8 --output b"));
    program.write("b", utf16(&program.read("b").replace('\n', "\r\n"), u16::to_le_bytes));
    assert_eq!(totals(&program, "--merge a b --cards --output both"), whole);
    assert_eq!(program.read("both").lines().count(), 8);

    let part = program.read("a");
    program.write("a", &part[..part.len() - 30]);
    let run = program.run(&format!("simulate {flags} --deals 1-8 --output a"), "").ok();
    assert!(
        run.err.contains("cut short") && run.err.contains("4 deals had been played"),
        "{run:?}"
    );
    assert_eq!(totals(&program, &format!("{flags} --deals 1-8 --cards --output a")), whole);

    // Other players' games are played anew, and never counted with these.
    totals(&program, "--deals 1-8 --output a");
    program.run("simulate --merge a", "").ok().says("With --players=random, --rotate=false");
}

#[test]
fn bad_files_and_flags_are_named_and_nothing_is_lost() {
    let program = Program::of(&["shop"]);
    totals(&program, "--deals 1-2 --output good");
    let good = program.read("good");
    for (bad, cause) in [
        ("hello\n".to_owned(), "line 1: this is not a line"),
        (good.replace(r#""game":"shop"#, r#""game":"maze"#), "a result of `maze"),
        (good.replace(r#""format":1"#, r#""format":2"#), "newer version"),
        (good.replace(r#""rotate":false"#, r#""rotate":true"#), "do not fit"),
        (good.replace(r#""winners":["#, r#""winners":[9,"#), "do not fit"),
        (good.replace(r#""prize":"5""#, r#""prize":"6""#), "prize"),
    ] {
        program.write("bad", &bad);
        program.run("simulate --deal 3 --output bad", "").rejects(&["bad", cause]);
        assert_eq!(program.read("bad"), bad);
    }
    for (flags, cause) in [
        ("--budget 1,2", "`--budget` fills 2 seats"),
        ("--merge good --players random", "takes no `--players`"),
        ("--merge good --rotate", "--rotate"),
        ("--merge good --set prize=9", "no result"),
        ("--merge good --csv ./good", "overwrite"),
        ("--csv new --chart ./new", "overwrite"),
        ("--compare size", "`prize`"),
    ] {
        program.run(&format!("simulate {flags}"), "").rejects(&[cause]);
    }
    program.write("shop.cr", source("shop").replace("count > 9", "count > 8"));
    program.run("simulate --merge good", "").rejects(&["edited"]);
}
