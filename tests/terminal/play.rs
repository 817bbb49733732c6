//! `play`.

use creme_computer::Seat;
use creme_core::{Move, PlayerId};
use creme_host::store::{Progress, Store};
use serde_json::json;

use crate::program::{Program, Run, WIN, as_lines, deal, load};

const PLAY: &str = "play --layout end.json";

#[test]
fn a_script_goes_on_after_a_slip_and_is_told_by_the_status() {
    let program = Program::of(&["cells"]);
    program.run(PLAY, WIN).ok().says("The game is won.");
    let refused = program.run(PLAY, format!("tableau[1] > foundation[0]\n{WIN}"));
    refused.says("Refused: 6♥ cannot go on 4♥").says("The game is won.");
    assert_eq!(refused.status, 1);
    let misread = program.run(PLAY, format!("tableau[1] > moon\n{WIN}"));
    misread.says("moon").says("The game is won.");
    assert_eq!(misread.status, 2);
}

#[test]
fn the_table_lies_in_columns_and_hides_what_is_face_down() {
    let run = Program::of(&["cells"]).run(PLAY, "").ok();
    run.says("tableau     [0]   [1]   [2]\n            ##    6♥    --\n            6♠\n");
    assert!(!run.out.contains("5♥"));
}

#[test]
fn moves_can_be_typed_short() {
    let program = Program::of(&["cells"]);
    program.run(PLAY, "T0 f1\ntableau 0 to foundation 0\n6h f0\n").ok().says("The game is won.");
    program.run(PLAY, "6S\n").says("could mean `tableau[0] > ");
    program.run(PLAY, "6♤ f1\n5 of Hearts to foundation 0\n6h f0\n").ok().says("The game is won.");
}

#[test]
fn a_short_move_that_fails_says_why() {
    let program = Program::of(&["cells"]);
    for (line, status, words) in [
        ("5H", 2, "you see no `5H`"),
        ("9C", 2, "`9C` is no command, button, pile or card of this game\n"),
        ("udno", 2, "did you mean `undo`?"),
        ("undo 3", 2, "`undo` cannot be used so"),
        ("4H", 2, "4♥ has no legal move now"),
        ("6H f0", 1, "Refused: 6♥ cannot go on 4♥"),
        ("6H f0 please", 2, "`please` does not belong"),
        ("t f0", 2, "say which `tableau`"),
        ("t9 f0", 2, "from `tableau[0]` to `tableau[2]`"),
        ("t0 moon", 2, "there is no pile `moon`"),
        ("click", 2, "a pile is missing"),
        ("press Go", 2, "there is no button `Go`"),
    ] {
        assert_eq!(program.run(PLAY, line).says(words).status, status, "{line}");
    }
}

#[test]
fn a_card_that_is_hidden_gets_one_answer_wherever_it_lies() {
    let (program, session) = (Program::of(&["secrets"]), deal(&load("secrets"), 1));
    let answer = |pile| {
        let cards =
            session.state().cards(session.rules().find_pile(pile, PlayerId::FIRST).unwrap());
        let card = &session.rules().deck.face(cards[0]).text;
        let run = program.run("play --deal 1", format!("{card}\n{card} table\n"));
        run.says("you see no").out.replace(&format!("`{card}`"), "it")
    };
    assert_eq!(answer("hand[1]"), answer("stock"));
}

#[test]
fn the_deal_of_several_players_is_told_only_when_it_is_over_or_was_given() {
    let program = Program::of(&["secrets"]);
    let deals = |arguments: &str, script| {
        let lines = program.run(&format!("play --json {arguments}"), script).ok().lines();
        lines.iter().filter_map(|line| line["deal"].as_u64()).collect::<Vec<_>>()
    };
    assert_eq!(deals("", "new\n"), [0; 0]);
    assert_eq!(deals("--deal 5", "new 6\nnew\n"), [5, 6]);
    program.run("play", "").ok().says("Secrets. Type");

    let watched = program.run("play --players random", "").ok().out;
    let (game, end) = watched.split_once("This was deal ").unwrap();
    let number = end.split('.').next().unwrap();
    assert!(!game.contains("deal"));
    let again = program.run(&format!("play --players random --deal {number}"), "").ok();
    again.says(game.split_once('\n').unwrap().1);
}

#[test]
fn a_saved_game_of_computers_alone_is_watched_once() {
    let (program, game) = (Program::of(&["secrets"]), load("secrets"));
    let mut store = Store::in_folder(program.path("data/tests"));
    let mut progress = Progress { seats: vec![Seat::Random; 2], ..Progress::default() };
    store.save(&game, &deal(&game, 1), &mut progress);
    program.run("play --save", "").ok().says("wins.");
    assert!(!store.has_save(&game));
}

#[test]
fn answers_are_numbered_and_say_whose_card_they_are() {
    let summon = "use hand Bear\nPass\n";
    let script = format!("{summon}Pass\nPass\n1\n{summon}Pass\nuse hand Bolt 2\n1\n");
    let run = Program::of(&["spells"]).run("play --deal 1 --players person", script).ok();
    run.says("1 Bear (Player 1, field), 2 Bear (Player 2, field).").says("Stack 1: Bolt");
}

#[test]
fn a_prompt_that_asks_takes_no_colon() {
    let program = Program::of(&["spells"]);
    program.write(
        "spells.cr",
        r#"Deck = standard; Grid = [1, 1]; Deck.deal ~ Grid[0, 0](0, *);
           turn.play { on start { choose _s in suit "Which suit?"; } }"#,
    );
    program.run("play --deal 1", "").ok().says("Which suit? 1 Clubs");
}

/// A program of one game with this source.
fn program_of(source: &str) -> Program {
    let program = Program::of(&["spells"]);
    program.write("spells.cr", source);
    program
}

const ONE_PILE: &str = "Deck = standard; Grid = [1, 1]; Deck.deal ~ Grid[0, 0](0, *); var n = 0;";

#[test]
fn a_button_that_is_named_as_a_command_can_be_pressed() {
    for name in ["Look", "quit", "New 3", "Undo"] {
        let program = program_of(&format!("{ONE_PILE} turn.play {{ button {name:?} {{ win; }} }}"));
        let wins = |line: &str| program.run("play --deal 1", line).ok().out.contains("is won");
        program.run("play --deal 1", "").says(&format!("type `press {name}`"));
        assert!(wins(&format!("press {name}")) && !wins(&name.to_lowercase()), "{name}");
        assert_eq!(wins(name), name != "quit");
    }
}

#[test]
fn a_rule_that_never_settles_is_named() {
    let rules = "turn.play { button \"Go\" { n = 1; }\nwhen n > 0 { n += 1; } }";
    let run = program_of(&format!("{ONE_PILE} {rules}")).run("play --deal 1", "").ok();
    run.says("the rule at ").says("spells.cr:2 ");
}

#[test]
fn new_takes_the_deals_of_freecell_pro() {
    let program = program_of(
        "Deck = standard; Deck.numbering = microsoft; Grid = [8, 1]; row = Grid[0-7, 0].fan(down);
        for _ in 0..7 { Deck.deal ~ row(1, 0); } turn.play { }",
    );
    let run = program.run("play --deal 1 --json", "new 2255988055\nnew MS2255988055\n").ok();
    run.says("which is ms2255988055").says(r#""deal":2255988055"#).says(r#""deal":"ms2255988055""#);
    assert_eq!(run.last()["piles"]["row"][0], "TS JS 7H 5C 4C 4D JD");
    Program::of(&["secrets"]).run("play", "new ms5").says("leave out `ms`");
}

#[test]
fn the_rules_read_as_the_command_prints_them() {
    let program = Program::of(&["cells"]);
    program.run(PLAY, "rules\n").says(&program.run("rules", "").ok().out);
}

#[test]
fn every_command_in_the_help_works() {
    let program = Program::of(&["cells"]);
    let help = program.run(PLAY, "help\n").ok().out;
    let entries = help.split_once("Or a command:\n").unwrap().1.lines();
    let commands: Vec<_> = entries.map(|entry| entry.trim().split("  ").next().unwrap()).collect();
    assert!(["hint", "undo", "quit"].iter().all(|command| commands.contains(command)));
    for command in commands {
        program.run(PLAY, format!("t0 c0\n{command}\n")).ok();
    }
}

#[test]
fn undo_and_redo_go_back_and_forth() {
    let lines = Program::of(&["cells"])
        .run(&format!("{PLAY} --json"), "t0 f1\nundo\nredo\nrestart\nquit\nt0 f1\n")
        .ok()
        .lines();
    let tables: Vec<_> = lines.iter().filter_map(|line| line.get("piles")).collect();
    assert_eq!(tables[0]["tableau"], json!(["-?? 6S", "6H", ""]));
    assert_ne!(tables[0], tables[1]);
    assert_eq!(tables[2..], [tables[0], tables[1], tables[0]]);
}

#[test]
fn a_hint_says_what_it_knows() {
    let program = Program::of(&["cells"]);
    program.run(PLAY, "hint\n").ok().says("Hint: tableau[").says("winning line").says("face-down");
    assert_eq!(program.run(&format!("{PLAY} --json"), "outlook").last()["verdict"], "winnable");
    program.run(PLAY, format!("{WIN}hint\n")).ok().says("There are no moves.");
}

#[test]
fn advice_goes_by_what_was_seen_in_any_game() {
    let run = Program::of(&["cells"]).run(PLAY, "advice\n").ok();
    assert!(!run.says("Advice: tableau[").says("the chance of a win is").out.contains("solver"));
    Program::of(&["cells"]).run(PLAY, format!("{WIN}advice\n")).ok().says("There are no moves.");
    let lines = Program::of(&["secrets"]).run("play --deal 1 --json", "advice\n").ok().lines();
    let [.., table, told] = &lines[..] else { panic!() };
    assert!(
        table["moves"].as_array().unwrap().contains(&told["advice"]) && told["chance"].is_f64()
    );
}

#[test]
fn a_table_in_json_has_the_open_question_the_stack_and_the_values_of_piles() {
    let program = Program::of(&["spells"]);
    let game = program.run("simulate --deal 3 --moves --json", "").ok().lines().remove(0);
    let lines =
        program.run("play --deal 3 --players person --json", as_lines(&game["moves"])).lines();
    let first = |key: &str| lines.iter().find_map(|line| line.get(key)).unwrap();
    assert!(first("turn").is_string() && first("prompt").is_string());
    assert!(first("stack")[0]["card"].is_string() && first("marks")[0]["name"] == "marks");
}

#[test]
fn colour_yields_to_no_color() {
    let program = Program::of(&["cells"]);
    let is_coloured = |variables: &[&str]| {
        let mut command = program.command(PLAY);
        Run::of(command.envs(variables.iter().map(|name| (name, "1"))), b"")
            .ok()
            .out
            .contains('\x1b')
    };
    assert!(
        !is_coloured(&[])
            && is_coloured(&["CLICOLOR_FORCE"])
            && !is_coloured(&["CLICOLOR_FORCE", "NO_COLOR"])
    );
}

#[test]
fn plain_mode_has_only_words_and_tells_what_changed() {
    let run =
        Program::of(&["cells"]).run(&format!("{PLAY} --plain"), "t1 f0\nhint\nmoves\nt0 f1\n");
    run.says("tableau 0: 1 hidden card, 6 of Spades.\n")
        .says("Refused: 6 of Hearts cannot go on 4 of Hearts");
    assert!(
        run.out.ends_with("foundation 1: 5 cards beneath, 6 of Spades.\ntableau 0: 5 of Hearts.\n"),
        "{}",
        run.out
    );
    assert_eq!(run.out.matches("tableau 1: ").count(), 1);
    assert!(run.out.is_ascii() && !run.out.contains(['[', '>', '#', '\x1b']), "{}", run.out);
}

/// The two names of each card in a player's hand at deal 1 of Secrets, and a move that pockets one.
fn secrets_of(player: usize) -> (Vec<String>, String) {
    let mut session = deal(&load("secrets"), 1);
    for _ in 0..player {
        session.play(session.legal_moves()[0]).unwrap();
    }
    let mv @ Move::Pick { from, .. } = session.legal_moves()[0] else { panic!("a pick is legal") };
    let faces = session.state().cards(from).iter().map(|&card| session.rules().deck.face(card));
    (faces.flat_map(|face| [face.text.clone(), face.name.clone()]).collect(), session.move_text(mv))
}

#[test]
fn the_computers_cards_stay_hidden() {
    let program = Program::of(&["secrets"]);
    let ((_, pocket), (hidden, _)) = (secrets_of(0), secrets_of(1));
    let prying = format!(
        "{pocket}\nmoves\nlook\nlook hand\nlook pocket\nsolution\nrewind\nundo\nredo\nrestart\n"
    );
    for flags in ["", "--json"] {
        let run =
            program.run(&format!("play --deal 1 --players person,random {flags}"), &prying).ok();
        run.says("Player 2 puts a card in their pocket.");
        assert!(!hidden.iter().any(|name| run.out.contains(name)), "{hidden:?} in {}", run.out);
    }
}

#[test]
fn a_moves_message_has_its_player_and_its_move() {
    let (_, pocket) = secrets_of(0);
    let arguments = "play --deal 1 --players person,random --json";
    let lines = Program::of(&["secrets"]).run(arguments, format!("{pocket}\n")).ok().lines();
    let told = Vec::from_iter(lines.iter().filter(|line| line["move"].is_string()));
    assert_eq!((&told[0]["player"], &told[0]["move"]), (&json!(0), &json!(pocket)));
    assert_eq!(told[1]["player"], 1);
    assert_eq!(told[1]["message"], "Player 2 puts a card in their pocket.");
}

#[cfg(unix)]
#[test]
fn at_a_terminal_a_line_can_be_edited_and_brought_back() {
    let (program, inherit) = (Program::of(&["cells"]), std::process::Stdio::inherit);
    let mut command = program.command("play --layout end.json --no-save");
    command.env("TERM", "xterm").stdin(inherit());
    command.stdout(inherit()).stderr(inherit());
    let mut terminal = rexpect::session::spawn_command(command, Some(60_000)).unwrap();
    let (left, up) = ("\x1b[D", "\x1b[A");
    for (keys, answer) in [
        ("t0 f1".to_owned(), "tableau"),
        (format!("uno{left}d"), "Took back 1 move."),
        (up.to_owned(), "There is no move to take back"),
    ] {
        // The editor turns bracketed paste on once it is ready for keys.
        terminal.exp_string("\x1b[?2004h").unwrap();
        terminal.send_line(&keys).unwrap();
        terminal.exp_string(answer).unwrap();
    }
}

#[test]
fn people_who_share_a_device_each_see_their_own_hand() {
    let ((first, pocket), (second, _)) = (secrets_of(0), secrets_of(1));
    let run =
        Program::of(&["secrets"]).run("play --deal 1 --players person", format!("{pocket}\n")).ok();
    let (before, after) = run.out.split_once("Player 1 is to move.").unwrap();
    let shows =
        |text: &str, names: &[String]| names.iter().filter(|name| text.contains(*name)).count();
    assert_eq!(
        [
            shows(before, &first),
            shows(before, &second),
            shows(after, &first),
            shows(after, &second)
        ],
        [3, 0, 0, 3]
    );
}

#[test]
fn computer_players_finish_a_game_alone() {
    Program::of(&["secrets"]).run("play --deal 1 --players random", "").ok().says("Player 1 wins.");
}

#[test]
fn a_game_is_saved_only_when_asked_and_resumes_with_its_undo() {
    let program = Program::of(&["cells"]);
    program.run(PLAY, "t0 f1\n").ok();
    assert!(!program.path("data").exists());
    program.run(&format!("{PLAY} --save"), "t0 f1\nt0 f0\n").ok();
    let resumed = program.run("play --save", "undo\nredo\nt1 f0\nstatistics\n").ok();
    resumed
        .says("resumed")
        .says("Took back 1 move.")
        .says("The game is won.")
        .says("Won 1 of 1 game.");
    assert!(!program.run("play --save", "").ok().out.contains("resumed"));
}

#[test]
fn flags_resume_only_the_game_that_they_describe() {
    let program = Program::of(&["cells"]);
    program.run("play --save --deal 1 --set cells=2", "t0 c1\n").ok();
    let resumes = |flags| {
        program.run(&format!("play --save {flags}"), "").ok().out.contains("deal 1, resumed")
    };
    assert!(resumes("") && resumes("--set cells=2") && resumes("--players person"));
    assert!(!resumes("--deal 1 --set cells=2") && !resumes("--set cells=0"));
}

#[cfg(target_os = "linux")]
#[test]
fn with_no_display_the_bare_command_points_to_play() {
    Program::of(&["cells"]).run("--deal 1", "").rejects(&["`play`"]);
}
