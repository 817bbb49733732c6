//! What a search promises besides its verdict.

use std::sync::Arc;

use creme_core::{Engine, Layout, Load, Session, Start};
use creme_solver::{Outcome, Plan, Search, Shortcuts};

use crate::trial::{BITBOARDS, FAMILIES, LEARNER, NARROW_SEARCH, NUMBERED_PILES};

const PLENTY: usize = 1 << 30;

fn plan_without(source: &str, off: u32) -> Arc<Plan> {
    let game = creme_compiler::load(source).unwrap();
    Plan::with(game.rules(&[]).unwrap(), Shortcuts::from_bits(!off)).unwrap()
}

fn plan(source: &str) -> Arc<Plan> {
    plan_without(source, 0)
}

/// How many of the first deals are won in so many steps, with some shortcuts turned off.
fn wins(source: &str, off: u32, deals: u64, steps: u32) -> usize {
    let plan = plan_without(source, off);
    let outcomes = (1..=deals).map(|deal| search(&plan, deal, PLENTY).run(steps));
    outcomes.filter(|outcome| matches!(outcome, Some(Outcome::Winnable(_)))).count()
}

fn search(plan: &Arc<Plan>, deal: u64, memory: usize) -> Search {
    Search::new(
        plan.clone(),
        &Engine::new(plan.rules().clone()).deal(deal, &mut ()).unwrap(),
        memory,
    )
}

/// The text of the moves that win a position.
fn solution(source: &str, layout: &str) -> Option<Vec<String>> {
    let (plan, layout) = (plan(source), Layout::parse_all(layout).unwrap().remove(0));
    let mut session = Session::new(plan.rules().clone(), Start::Layout(layout)).unwrap();
    let Outcome::Winnable(moves) = Search::new(plan, session.state(), PLENTY).run(u32::MAX)? else {
        return None;
    };
    moves.into_iter().for_each(|mv| session.play(mv).unwrap());
    Some(session.transcript())
}

fn columns(deck: &str, rules: &str) -> String {
    format!(
        "{deck} Grid = [8, 3]; home = Grid[0-3, 0]; column = Grid[0-7, 1]; cell = Grid[0-1, 2];
         Deck.deal ~ column(7, 0);
         turn.1((column, cell).isTotallyEmpty) {{
             cell.rules ~ place any if isEmpty;
             home.rules ~ {{ forbid take; if isEmpty {{ place[Ace]; }} else {{ place(rank +1, suit same); }} }}
             column.rules ~ if isEmpty {{ place any; }} else {{ place(rank -1, colour differs); }}
             {rules}
         }}"
    )
}

const COUNTING: &str =
    "Deck = standard[Ace]; Grid = [1, 1]; Deck.deal ~ Grid[0, 0](*, 0); var count_up = 0;
    turn.1(count_up < 0) { button \"Up\" { count_up += 1; } }";

#[test]
fn a_game_with_no_end_of_positions_is_unknown_at_the_memory_limit() {
    assert_eq!(search(&plan(COUNTING), 1, 16 << 20).run(u32::MAX), Some(Outcome::Unknown));
    // The learner's positions take no memory.
    let mut endless = search(&plan_without(COUNTING, LEARNER), 1, 16 << 20);
    assert_eq!(endless.run(u32::MAX), Some(Outcome::Unknown));
    assert!((1000..400_000).contains(&endless.states()), "{}", endless.states());
}

#[test]
fn the_size_of_the_slices_changes_no_answer() {
    for twist in ["", "column.rules ~ forbid place if home.cards.count == 51;"] {
        let plan = plan(&columns("Deck = standard;", twist));
        let (whole, mut sliced) =
            (search(&plan, 3, PLENTY).run(u32::MAX), search(&plan, 3, PLENTY));
        assert!(matches!(whole, Some(Outcome::Winnable(_))));
        assert_eq!(std::iter::repeat_with(|| sliced.run(37)).flatten().next(), whole);
    }
}

#[test]
fn a_run_that_can_go_home_in_one_move_is_found() {
    let source =
        columns("Deck = standard[Ace, Two, Hearts];", "(column, cell).rules ~ forbid place;");
    let moves = solution(&source, r#"{"piles": {"column": ["AH 2H"]}}"#).unwrap();
    assert_eq!(moves.len(), 1);
    assert!(moves[0].starts_with("column[0] > home[") && moves[0].ends_with(" 2"), "{moves:?}");
}

#[test]
fn a_layout_that_meets_the_goal_is_won_by_any_move() {
    let source =
        columns("Deck = standard[Ace, Two, Hearts];", "button \"Tidy\" { home.cards ~ home[1]; }");
    assert_eq!(solution(&source, r#"{"piles": {"home": ["AH 2H"]}}"#).unwrap(), ["press Tidy"]);
}

#[test]
fn a_solution_answers_choices_and_makes_no_needless_move() {
    let source =
        "Deck = standard[Ace]; Grid = [3, 1]; row = Grid[0-2, 0]; Deck.deal ~ row[0](*, 0);
        var door = 0;
        turn.play {
            row.rules ~ place any;
            button \"Knock\" if door < 3 { door += 1; }
            button \"Open\" if door == 3 { choose key in suit; if key == Hearts { win; } lose; }
        }";
    let moves = solution(source, r#"{"piles": {"row": ["AC AD AH AS"]}}"#).unwrap();
    assert_eq!(moves, ["press Knock", "press Knock", "press Knock", "press Open", "choose Hearts"]);
}

#[test]
fn explanations_name_the_precondition_that_fails() {
    let why_not = |rules: &str, name: &str| {
        let shortcut = plan(&columns("Deck = standard;", rules))
            .explain()
            .into_iter()
            .find(|e| e.name == name);
        shortcut.filter(|shortcut| !shortcut.applies).map(|shortcut| shortcut.why)
    };
    let one_card = "column.rules ~ forbid take if moved.count > 1;";
    assert_eq!(why_not(one_card, "safe move home"), None);
    assert_eq!(
        why_not(one_card, "no idle split of a run").unwrap(),
        "a card can go to a cell (game.cr:4); runs are capped, or cards move one at a time (game.cr:6); \
         runs do not follow the rule for one card (game.cr:6)"
    );
    assert_eq!(why_not(one_card, "stock as one move").unwrap(), "no pile can be clicked");
    let watching = "home.rules ~ on place { say \"Well done\"; }";
    assert_eq!(
        why_not(watching, "rules as tables").unwrap(),
        "home acts on cards that come to it (game.cr:7)"
    );
}

#[test]
fn an_explanation_lists_every_precondition_that_fails_with_its_line() {
    let rules = "column.rules ~ forbid place if count == 9;
        button \"Turn\" { choose c in column[0].cards; c ~ column[1]; }
        cell.rules ~ on enter { say \"Parked\"; }";
    let explained = plan(&columns("Deck = standard;", rules)).explain();
    let why =
        |name| Vec::from_iter(explained.iter().find(|it| it.name == name).unwrap().why.split("; "));
    assert_eq!(
        why("rules as tables"),
        [
            "the game has a button (game.cr:8)",
            "cell acts on cards that come to it (game.cr:9)",
            "a rule of column reads more than a card and the one beneath (game.cr:7)",
        ]
    );
    assert_eq!(
        why("numbered piles"),
        ["an `on enter` watches a pile (game.cr:9)", "a move opens a choice (game.cr:8)"]
    );
}

/// The shortcuts that apply, and the positions that it takes to win a deal.
fn effort(rules: &str) -> (Vec<&'static str>, u64) {
    let plan = plan(&columns("Deck = standard; var score = 0; show score;", rules));
    let mut search = search(&plan, 3, PLENTY);
    assert!(matches!(search.run(u32::MAX), Some(Outcome::Winnable(_))));
    (
        plan.explain().into_iter().filter(|it| it.applies).map(|it| it.name).collect(),
        search.states(),
    )
}

#[test]
fn a_cap_on_runs_costs_the_same_on_what_leaves_as_on_what_lands() {
    let [take, place] = ["take", "place"].map(|verb| {
        effort(&format!(
            "home.rules ~ forbid place if moved.count > 1;
             column.rules ~ forbid {verb} if moved.count > 1 + cell.where(|c| c.isEmpty).count;"
        ))
    });
    assert!(take.0.contains(&"rules as tables"));
    assert_eq!(take, place);
}

#[test]
fn a_score_costs_the_search_nothing() {
    let plain = "column.rules ~ forbid take if moved.count > 1;";
    let scoring = "home.rules ~ on enter { score += 10; }
        column.rules ~ on place { if cell.has(source) { score -= 1; } }";
    let (mut shortcuts, positions) = effort(plain);
    shortcuts.push("idle variables");
    assert_eq!(effort(&format!("{plain} {scoring}")), (shortcuts, positions));
}

#[test]
fn a_game_for_several_players_has_no_plan() {
    let game = creme_compiler::load(&format!("Players = 2; {COUNTING}")).unwrap();
    let error = Plan::new(game.rules(&[]).unwrap()).err().unwrap();
    assert!(error.contains("2 players"), "{error}");
}

#[test]
fn a_narrow_search_wins_where_like_piles_hide_which_card_it_sent_home_first() {
    let source = "Deck = standard; Grid = [6, 2]; hand = Grid[0, 0].loose; home = Grid[1-4, 0];
        column = Grid[0-5, 1]; Deck.deal ~ column(6, 0); Deck.deal ~ hand(*, 0); column.setDepth(1);
        turn.1(home.cards.count == 52) {
            hand.rules ~ forbid place;
            home.rules ~ { forbid take; if isEmpty { place[Ace]; } else { place(rank +1, suit same); } }
            column.rules ~ if isEmpty { place any; } else { place(rank -1); }
        }";
    let [with, without] =
        [0, NARROW_SEARCH].map(|off| wins(source, off | BITBOARDS | LEARNER, 20, 130_000));
    assert!(with > without, "{with} against {without}");
}

#[test]
fn the_learner_wins_where_a_move_shows_its_worth_only_at_the_end() {
    let source = "Deck = standard[Hearts]; Grid = [13, 2]; stock = Grid[0, 0]; row = Grid[0-12, 1];
        Deck.deal ~ stock(*, 0); stock.setDepth(1);
        def right = if stock.isEmpty { row.where(|p| p.top.rank.value == p.x + 1).count } else { 0 };
        turn.1(right == 13) {
            stock.rules ~ forbid place;
            row.rules ~ { forbid take; place any if isEmpty; }
        }";
    assert_eq!([0, LEARNER].map(|off| wins(source, off, 3, 200_000)), [3, 0]);
}

#[test]
fn a_goal_guides_a_game_in_which_no_card_goes_on_another() {
    let source = "Deck = standard[Hearts]; Grid = [13, 2]; stock = Grid[0, 0]; row = Grid[0-12, 1];
        Deck.deal ~ stock(0, *);
        turn.1(row.all(|p| p.top.rank.value == p.x + 1)) {
            stock.rules ~ { forbid place; when isEmpty { flip; } }
            row.rules ~ place any if isEmpty;
        }";
    assert_eq!(wins(source, LEARNER, 3, 5000), 3);
}

#[test]
fn a_loose_reserve_homes_that_give_runs_and_a_goal_of_full_piles_fit_bitboards() {
    let source = "Deck = standard[Ace, Two]; Grid = [6, 1]; hand = Grid[0, 0].loose;
        column = Grid[1, 0]; home = Grid[2-5, 0]; Deck.deal ~ hand(*, 0);
        turn.1(home.all(|p| p.count == 2)) {
            hand.rules ~ forbid place;
            column.rules ~ if isEmpty { place any; } else { place(rank -1); }
            home.rules ~ if isEmpty { place[Ace]; } else { place(rank +1, suit same); }
        }";
    assert!(plan(source).explain().iter().any(|e| e.name == "rules as tables" && e.applies));
    let moves = solution(source, r#"{"piles": {"hand": ["AC AD AH AS 2C 2D 2H 2S"]}}"#).unwrap();
    assert_eq!(moves.len(), 8, "{moves:?}");
}

/// Two packs on columns, with a stock that deals to them.
fn two_packs(rules: &str) -> String {
    format!(
        "use patience; Deck = standard[Spades] ^ 2; Grid = [8, 2];
         stock = Grid[0, 0]; home = Grid[1-2, 0]; column = Grid[0-7, 1];
         Deck.deal ~ column(1, 1); Deck.deal ~ stock(0, *);
         stock.rules ~ dealsTo(column); column.rules ~ turnUp; {rules}
         turn.1(home.cards.count == 26) {{}}"
    )
}

#[test]
fn runs_are_spread_where_a_deal_needs_every_space_filled() {
    let source = two_packs(
        "home.rules ~ forbid take, place; stock.rules ~ forbid action if column.any(|p| p.isEmpty);
         column.rules ~ { runs(any, (rank -1)); sendsRuns((rank -1), home); }",
    );
    let layout = r#"{"piles": {"column": ["KS QS JS TS 9S 8S 7S 6S 5S 4S 3S", "KS QS JS TS 9S 8S 7S"],
        "stock": ["-AS -2S -AS -2S -3S -4S -5S -6S"]}}"#;
    let (plan, layout) = (plan(&source), Layout::parse_all(layout).unwrap().remove(0));
    let session = Session::new(plan.rules().clone(), Start::Layout(layout)).unwrap();
    let outcome = Search::new(plan, session.state(), PLENTY).run(200_000);
    assert!(matches!(outcome, Some(Outcome::Winnable(_))), "{outcome:?}");
}

#[test]
fn a_rule_can_tell_a_card_from_its_copy() {
    let source = two_packs(
        "home.rules ~ { forbid take; place lead any if moved.count == 26; }
         column.rules ~ place lead any if !isEmpty && card.rank == top.rank && card != top;",
    );
    let run = "AS 2S 3S 4S 5S 6S 7S 8S 9S TS JS QS KS";
    let back = Vec::from_iter(run.split(' ').rev()).join(" ");
    let layout = format!(r#"{{"piles": {{"column": ["{run}", "{back}"]}}}}"#);
    assert_eq!(solution(&source, &layout).unwrap().len(), 2);
}

#[test]
fn one_suit_that_cannot_go_home_refutes_a_deal_of_four() {
    let source =
        "use patience; Deck = standard; Grid = [13, 2]; home = Grid[0, 0]; column = Grid[0-12, 1];
        dealOut(column); home.rules ~ { forbid take; builds([Hearts], (rank +1 wrap, suit same)); }
        column.rules ~ { runs(any, (rank -1)); forbid place if card[Hearts] || top[Hearts]; }
        turn.1(home.count == 13) {}";
    let losses = |off| {
        let plan = plan_without(source, off);
        (1..=10)
            .filter(|&deal| search(&plan, deal, PLENTY).run(20_000) == Some(Outcome::Unwinnable))
            .count()
    };
    let (with, without) = (losses(0), losses(FAMILIES & !NUMBERED_PILES));
    assert!(with > without, "{with} against {without}");
}
