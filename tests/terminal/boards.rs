//! Boards and solutions as people bring them.

use serde_json::{Value, json};

use crate::program::{Program, Run, source};

/// Little Cells with every card face up, two cells, and runs that move as one.
fn program() -> Program {
    let program = Program::of(&["cells"]);
    let source = source("cells").replace("tableau(3, 1)", "tableau(4, 0)");
    let source = source.replace("tableau.setDepth(1);", "").replace("cells = 1", "cells = 2");
    program.write("cells.cr", source.replace("when isEmpty { flip; }", "take run(rank -1);"));
    program
}

fn replay(program: &Program, board: &str, flags: &str, moves: &str) -> Run {
    program.write("board", board);
    program.run(&format!("replay --json --layout board {flags}"), moves)
}

fn piles(program: &Program, board: &str) -> Value {
    replay(program, board, "", "").ok().last()["piles"].take()
}

#[test]
fn a_deal_reads_in_every_form() {
    let program = program();
    let want = json!(["6H 5S 2H AS", "4H 3S AH 6S", "2S 5H 4S 3H"]);
    for board in [
        "6H 5S 2H AS\n4H 3S AH 6S\n2S 5H 4S 3H",
        "Game 7\r\n\r\n6h, 5s, 2h, as\r\n4h, 3s, ah, 6s\r\n# last\r\n2s, 5h, 4s, 3h\r\n",
        "Foundations: H-0 S-0\nFreecells:\n: 6H 5S 2H AS\n: 4H 3S AH 6S\n: 2S 5H 4S 3H\n",
        "Column 1: 6H 5S 2H AS\nColumn 2: 4H 3S AH 6S\nColumn 3: 2S 5H 4S 3H",
        "tableau[2]: 2S 5H 4S 3H\ntableau[0]: 6H 5S 2H AS\ntableau[1]: 4H 3S AH 6S",
        "1   2   3\n6♥  4♥  2♠\n5♠  3♠  5♥\n2♥  A♥  4♠\nA♠  6♠  3♥",
        "```\n6H 5S 2H AS\n4H 3S AH 6S\n2S 5H 4S 3H\n```",
        "# mine\n{\"piles\": {\"tableau\": [\"6H 5S 2H AS\", \"4H 3S AH 6S\", \"2S 5H 4S 3H\"]}}",
        "6H\t4H\t2S\n5S\t3S\t5H\n2H\tAH\t4S\nAS\t6S\t3H",
        r#"{"piles": {"cell": [null, []], "tableau":
            [["6H", "5S", "2H", "AS"], ["4H", "3S", "AH", "6S"], "2S 5H 4S 3H"]}}"#,
    ] {
        let run = replay(&program, board, "", "").ok();
        assert_eq!((&run.last()["piles"]["tableau"], &*run.err), (&want, ""), "{board}");
    }
}

#[test]
fn a_game_under_way_reads_with_its_cells_and_the_tops_of_its_foundations() {
    let program = program();
    let want = json!({
        "cell": ["", "6S"], "foundation": ["AH 2H 3H", "AS 2S"], "tableau": ["6H", "", "5H 4S 3S 5S 4H"],
    });
    let headings = "Foundations: H-3 S-2\nFreecells:      6S\n";
    for board in [
        format!("{headings}: 6H\n:\n: 5H 4S 3S 5S 4H"),
        format!("{headings}6H  --  5H\n        4S\n        3S\n        5S\n        4H"),
        format!("{headings}6H,,5H\n,,4S\n,,3S\n,,5S\n,,4H"),
        "Founds: 3H 2S\nFC: - 6S\n6H\n--\n5H 4S 3S 5S 4H".into(),
        json!({ "piles": { "cell": want["cell"], "foundation": ["3H", "2S"], "tableau": want["tableau"] } })
            .to_string(),
    ] {
        assert_eq!(piles(&program, &board), want, "{board}");
    }
}

#[test]
fn what_is_ambiguous_or_wrong_is_named() {
    let program = program();
    let square = "6H 5H 4H\n6S 5S 4S\n3S 3H";
    let with_tops = |lines: &str| format!("Foundations: 2H 2S\n{lines}");
    for (board, words) in [
        (with_tops(square), &["line 2", "columns or rows", "`Rows:`"][..]),
        (with_tops(": 6H\n: 5H\n: 4H\n: 6S 5S 4S 3S 3H"), &["line 5", "3 columns, not 4"]),
        (with_tops(": 6H 5H 4H 3H\n: 6S 5S 4S 3X"), &["line 3", "`3X`"]),
        (with_tops(": 6H 5H 4H 3H\n: 6S 5S 4S"), &["3S is missing"]),
        (with_tops(": 6H 5H 4H 3H AH\n: 6S 5S 4S 3S"), &["AH is repeated"]),
        (with_tops("Freecells: 3H 3S 4H"), &["line 2", "only 2 piles"]),
        (with_tops("Attic: 3H"), &["line 2", "`Attic`"]),
        (with_tops(": 6H 5H 4H ??\n: 6S 5S 4S"), &["`??` number 1", "missing cards 2"]),
        ("my notes".into(), &["no line of this game's cards"]),
    ] {
        replay(&program, &board, "", "").rejects(words);
    }
    let any_suit = Program::of(&["cells"]);
    any_suit.write("cells.cr", source("cells").replace("rank +1, suit same", "rank +1"));
    replay(&any_suit, &with_tops(": 6H 5H 4H 3H\n: 6S 5S 4S 3S"), "", "")
        .rejects(&["foundation[0] does not tell"]);
    let rows = piles(&program, &with_tops(&format!("Rows:\n{square}")));
    assert_eq!(rows["tableau"], json!(["6H 6S 3S", "5H 5S 3H", "4H 4S"]));
}

#[test]
fn unseen_cards_are_made_up_but_never_for_a_verdict() {
    let program = Program::of(&["cells"]);
    let run = replay(&program, "?? 5S 2H AS\n-?? 3S AH 6S\n?? 5H 4S 3H", "", "").ok();
    let want = json!(["-2S 5S 2H AS", "-4H 3S AH 6S", "-6H 5H 4S 3H"]);
    assert_eq!(run.last()["piles"]["tableau"], want);
    assert!(run.err.contains("3 `??`, in the order of the deck"), "{}", run.err);
    let run = program.run("survey --layout board", "");
    run.rejects(&["depends on the 3 cards given as `??`"]);
    assert_eq!(run.out, "");
}

#[test]
fn solve_advises_on_a_board_with_unseen_cards() {
    let program = Program::of(&["cells"]);
    program.write("board", "?? 5S 2H AS\n?? 3S AH 6S\n?? 5H 4S 3H");
    let line = program.run("solve --layout board --json", "").ok().last();
    assert_eq!([&line["verdict"], &line["reason"]], ["unknown", "unseen"]);
    let run = program.run("solve --layout board", "").ok();
    run.says("3 cards unseen")
        .says("the chance of a win is")
        .says(line["advice"].as_str().unwrap());
    program.run("replay --layout board", run.out).ok();

    // The same is advised in play, however the unseen cards lie.
    program.write("board", "-6H 5S 2H AS\n-2S 3S AH 6S\n-4H 5H 4S 3H");
    let told = program.run("play --layout board --json", "advice").ok().last();
    assert_eq!([&told["advice"], &told["chance"]], [&line["advice"], &line["chance"]]);

    for board in
        ["-2S 5S ?? AS\n-4H 3S AH 6S\n-6H 5H 4S 3H", "-2S -5S -2H -??\n-4H 3S AH 6S\n-6H 5H 4S 3H"]
    {
        program.write("board", board);
        program.run("solve --layout board", "").rejects(&["lies face up"]);
    }
}

#[test]
fn a_position_that_play_could_hardly_reach_loads_with_a_remark() {
    let program = program();
    for (piles, words) in [
        (json!({ "foundation": ["2H AH"], "tableau": ["3H 4H 5H 6H AS 2S 3S 4S 5S 6S"] }), "2H"),
        (json!({ "cell": ["2H AH"], "tableau": ["3H 4H 5H 6H AS 2S 3S 4S 5S 6S"] }), "only one"),
        (json!({ "tableau": ["-AH 2H 3H 4H 5H 6H AS 2S 3S 4S 5S 6S"] }), "face-down"),
    ] {
        let run = replay(&program, &json!({ "piles": piles }).to_string(), "", "").ok();
        assert!(run.err.contains("could hardly") && run.err.contains(words), "{}", run.err);
    }
}

#[test]
fn standard_notation_is_read() {
    let program = program();
    let board = "Foundations: H-0 S-2\n: 6S AH 5H 4S 3S\n: 6H 2H 3H\n: 4H 5S\n";
    let standard = |moves: &str| replay(&program, board, "--notation standard", moves);
    let end = standard("2a 2B\n\n1h, 13").ok().last();
    assert_eq!(end["piles"]["cell"], json!(["3H", "2H"]));
    assert_eq!(end["piles"]["tableau"], json!(["6S AH 5H", "6H", "4H 5S 4S"]));
    let run = standard("2a 2b 12").ok().last();
    assert_eq!(run["piles"]["tableau"][1], "6H 5H 4S 3S");

    let refused = standard("2a\n2a");
    assert_eq!((refused.status, &refused.last()["refusal"]["move"]), (1, &json!(2)));
    assert!(refused.err.contains("line 2: move 2, `2a`, is refused: A cell holds one card"));
    standard("2a 2x").rejects(&["line 1", "`2x`"]);
    standard("2c").rejects(&["no cell c"]);
    Program::of(&["maze"]).run("replay --notation standard", "").rejects(&["foundations"]);
}

#[test]
fn later_moves_tell_how_long_a_run_to_an_empty_column_is() {
    let program = program();
    let board = "Foundations: H-2 S-2\n: 6S 3H 5H 4S 3S\n:\n: 6H 4H 5S\n";
    let second = |moves: &str| {
        let run = replay(&program, board, "--notation standard", moves).ok();
        assert_eq!(run.err, "");
        run.last()["piles"]["tableau"][1].take()
    };
    assert_eq!(second("12"), "5H 4S 3S");
    assert_eq!(second("12 13"), "3S");
    assert_eq!(second("12v2"), "4S 3S");
}

#[test]
fn cards_go_home_by_themselves_only_if_the_moves_need_it() {
    let program = program();
    let board = "Foundations: H-3 S-3\n: 6S 5H 4S\n: 4H 6H\n: 5S\n";
    let literal = replay(&program, board, "--notation standard", "2a").ok();
    assert_eq!((&literal.last()["status"], &*literal.err), (&json!("playing"), ""));
    let board = "Foundations: H-3 S-3\n: 5H 6S 4S\n: 4H 6H\n: 5S\n";
    let automatic = replay(&program, board, "--notation standard", "2a 12").ok();
    assert_eq!(automatic.last()["status"], "won");
    assert!(automatic.err.contains("by themselves"), "{}", automatic.err);
}

#[test]
fn every_answer_of_a_large_choice_is_listed() {
    let program = Program::of(&["maze"]);
    let source = "Deck = standard; Grid = [1, 1]; Deck.deal ~ Grid[0, 0](*, 0); var n = 0;
        turn.1(n == 1) { button \"Ask\" { choose x in 0..15000 \"Which?\"; n = x; } }";
    program.write("maze.cr", source);
    let moves = program.run("replay --json --deal 1", "press Ask").ok().last()["moves"].take();
    assert_eq!(moves, Value::from_iter((0..15000).map(|number| format!("choose {number}"))));
}
