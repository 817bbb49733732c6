//! Seats that a program of the user's own plays.

use serde_json::{Value, json};

use crate::program::{Program, Run};

/// Runs a command with `tests/src/bin/bot.rs`, given these arguments, as its bot.
fn with_bot(program: &Program, arguments: &str, bot: &str, input: &str) -> Run {
    let bot = format!("'{}' {bot}", env!("CARGO_BIN_EXE_bot"));
    Run::of(program.command(arguments).args(["--bot", &bot]), input.as_bytes())
}

fn told(program: &Program, log: &str) -> Vec<Value> {
    program.read(log).lines().map(|line| line.parse().unwrap()).collect()
}

fn tables(lines: Vec<Value>) -> Vec<Value> {
    lines.into_iter().filter(|line| line["piles"].is_object()).collect()
}

/// Deals Secrets. The first player's hand is 2C 3C 4C.
fn lay_out(program: &Program, other_hand: &str) {
    let cards = "CDHS"
        .chars()
        .flat_map(|suit| "A23456789TJQK".chars().map(move |it| format!("{it}{suit}")));
    let stock = cards.filter(|card| !format!("2C 3C 4C {other_hand}").contains(card));
    let stock = Vec::from_iter(stock.map(|card| format!("-{card}"))).join(" ");
    let piles = json!({ "hand": ["2C 3C 4C", other_hand], "stock": [stock] });
    program.write("deal.json", json!({ "piles": piles }).to_string());
}

#[test]
fn one_program_plays_every_game_and_is_told_of_each_seat_and_end() {
    let program = Program::of(&["secrets"]);
    let flags = "simulate --players bot,random --rotate --deals 1-3 --threads 1 --json";
    let totals = with_bot(&program, flags, "log", "").ok().last();
    assert_eq!((&totals["games"], &totals["contestants"][0]["kind"]), (&json!(6), &json!("bot")));
    let lines = told(&program, "log");
    let seats = Vec::from_iter(lines.iter().filter_map(|line| line["seat"].as_u64()));
    assert_eq!(seats, [0, 1, 0, 1, 0, 1]);
    assert_eq!(lines.iter().filter(|line| line["winners"][0].is_u64()).count(), 6);

    let games =
        |bot| with_bot(&program, &format!("{flags} --moves"), bot, "").ok().lines()[..6].to_vec();
    assert_eq!(games("log counts 0"), games("log"));
    assert_eq!(games("log quotes 0"), games("log"));
}

#[test]
fn it_gets_the_tables_of_a_script_and_nothing_of_hidden_cards() {
    let program = Program::of(&["secrets"]);
    let flags = "--layout deal.json --players bot,bot --move-limit 2";
    for (log, hand) in [("one", "KS QS JS"), ("other", "5H 9D AD")] {
        lay_out(&program, hand);
        let bots = [log, "rival"].map(|log| format!("--bot='{}' {log}", env!("CARGO_BIN_EXE_bot")));
        Run::of(program.command(&format!("simulate {flags}")).args(bots), &[]).ok();
    }
    assert_eq!(program.read("one"), program.read("other"));
    assert!(
        program.read("one").contains("(a hidden card)") && program.read("rival").contains("KS")
    );

    let script = program.run("play --json --layout deal.json", "").ok();
    assert_eq!(tables(told(&program, "other"))[0], tables(script.lines())[0]);
}

const FAILURES: [(&str, &str); 4] = [
    ("dies", "ended when it was to move (exit"),
    ("hangs", "gave no move in 1.5 s"),
    ("babbles", "wrote `[2Jhello`, which is none of its `moves`"),
    ("floods", "wrote `xxx"),
];

#[test]
fn a_failure_stops_a_simulation_and_keeps_all_that_was_played() {
    for (manner, cause) in FAILURES {
        let program = Program::of(&["secrets"]);
        let flags = "simulate --players bot,random --deals 1-5 --threads 1 --output out --json";
        let limit = if manner == "hangs" { 1.5 } else { 60.0 };
        let flags = format!("{flags} --bot-time-limit {limit}");
        let run = with_bot(&program, &flags, &format!("log {manner} 4"), "");
        run.rejects(&["deal 2, move 3, by Player 1: the bot `", cause]);
        let [whole, broken, totals] = &run.lines()[..] else { panic!("{run:?}") };
        assert_eq!((&whole["finished"], &totals["games"]), (&json!(true), &json!(1)));
        assert!(broken["error"].is_string() && broken["moves"].as_array().unwrap().len() == 2);
        assert_eq!(program.read("out").lines().count(), 1);
    }
}

#[test]
fn in_play_the_computer_takes_over_from_a_bot_that_fails() {
    let program = Program::of(&["secrets"]);
    lay_out(&program, "KS QS JS");
    let (flags, moves) = ("play --layout deal.json --players person,bot", "2C pocket\n3C\n4C\n");
    let run = with_bot(&program, flags, "log dies 1", moves).ok();
    run.says("The computer plays the rest of this game for Player 2").says("Player 1 wins.");
    let run = program.run(&format!("{flags} --bot absent-program"), moves).ok();
    run.says("the bot `absent-program` cannot be started").says("Player 1 wins.");
}

#[test]
fn after_an_undo_it_is_told_the_game_anew() {
    let program = Program::of(&["secrets"]);
    lay_out(&program, "KS QS JS");
    let flags = "play --layout deal.json --players person,bot";
    with_bot(&program, flags, "log", "2C pocket\nundo\n3C pocket\n2C\n4C\n")
        .ok()
        .says("Player 1 wins.");
    assert_eq!(told(&program, "log").iter().filter(|line| line["seat"] == 1).count(), 2);
    assert_eq!(told(&program, "log").pop().unwrap()["winners"], json!([0]));
}

#[test]
fn a_save_runs_no_program_but_goes_on_with_one_that_is_named_again() {
    let program = Program::of(&["secrets"]);
    lay_out(&program, "KS QS JS");
    let flags = "play --save --players person,bot";
    with_bot(&program, &format!("{flags} --layout deal.json"), "first", "2C pocket\n").ok();
    let (save, first) = ("data/tests/secrets.save-1.json", program.read("first"));
    let saved = program.read(save);
    assert!(saved.contains(r#"["person","bot"]"#) && !saved.contains("first"), "{saved}");

    program.run("play --save", "3C\n").ok().says("no `--bot` names one").says("Player 2 plays");
    assert_eq!(program.read("first"), first);

    program.write(save, saved);
    with_bot(&program, flags, "second", "3C\n").ok().says("resumed");
    assert_eq!(told(&program, "second").iter().filter(|line| line["move"].is_string()).count(), 3);
}

#[test]
fn flags_that_do_not_go_together_are_named() {
    let program = Program::of(&["secrets"]);
    for (flags, cause) in [
        ("simulate --players bot", "name the program"),
        ("play --bot x", "needs a seat"),
        ("check --bot x", "needs a seat"),
        ("simulate --bot-time-limit 3", "goes with `--bot`"),
        ("simulate --players bot,random --bot x --bot y", "given 2 times"),
        ("simulate --players bot --bot 'x", "not closed"),
        ("simulate --players bot --bot=", "names no program"),
        ("simulate --players bot --bot absent-program", "cannot be started"),
    ] {
        program.run(flags, "").rejects(&[cause]);
    }
}
