//! The computer learns, and what `train` writes is read again.

use std::sync::Arc;

use creme_compiler::{InMemory, compile};
use creme_computer::{Opponent, Seat, Thinker, Training, is_trained};
use creme_core::{CompiledRules, Session};

use crate::games::{bridge::Bridge, gin_rummy::GinRummy, hearts::Hearts};
use crate::{all_for_several, deal, load, rules, rules_of};

/// Each lays a card in turn. With `best`, the lowest or the highest sum of the first four wins.
fn sums(best: &str, more: &str) -> String {
    format!(
        "Players = 2; Deck = standard; Grid = [1, 1]; Seat = [2, 1]; {more}
        stock = Grid[0, 0]; hand = Seat[0, 0].loose.private; laid = Seat[1, 0];
        Deck.deal ~ hand(8, 0); Deck.deal ~ stock(0, *);
        def total(p) = p.laid.cards.sum(|c| c.rank.value);
        score total: each Player {};
        turn.play {{
            (stock, hand).rules ~ forbid place;
            laid.rules ~ {{ forbid take; place any; on place {{ me = me.next; }} }}
            when laid.cards.count == 8 {{ win Players.{}(|p| total(p)); }}
        }}",
        best.replace("highest", ""),
        if best == "lowest" { "least" } else { "most" }
    )
}

fn trained(rules: &Arc<CompiledRules>, earlier: Option<&[u8]>, steps: u64) -> Vec<u8> {
    let mut training = Training::new(rules, earlier, steps).unwrap();
    while training.work(7000) > 0 {}
    training.file()
}

fn with_file(best: &str, file: &[u8]) -> Result<Arc<CompiledRules>, String> {
    let source = sums(best, r#"Players.training = "sums.trained";"#);
    let compilation =
        compile(&InMemory::default().with("game.cr", source).with("sums.trained", file), "game.cr");
    compilation.game.as_ref().map(|game| rules_of(game, &[])).ok_or_else(|| compilation.report())
}

/// Plays until `is_over`, or the game is.
fn played(
    mut game: Session,
    mut seats: Vec<Opponent>,
    is_over: impl Fn(&Session) -> bool,
) -> Session {
    while !is_over(&game)
        && let Some(mv) =
            seats[game.state().me().index()].choose(&game, game.history().len() as u64)
    {
        game.play(mv).unwrap();
    }
    game
}

/// How many of 20 games the first player wins against random play.
fn wins(rules: &Arc<CompiledRules>, budget: u32) -> usize {
    let seats = || vec![Opponent::new(Seat::Search, budget), Opponent::new(Seat::Random, 0)];
    (1..=20)
        .filter(|&it| played(deal(rules, it), seats(), |_| false).state().winners() == 1)
        .count()
}

#[test]
fn a_trained_policy_wins_with_no_search_and_by_the_declared_score() {
    for best in ["lowest", "highest"] {
        let plain = load(&sums(best, ""));
        let rules = with_file(best, &trained(&plain, None, 250_000)).unwrap();
        assert!(is_trained(&rules) && !is_trained(&plain));
        assert_eq!(rules.fingerprint, plain.fingerprint, "saves must go on");
        assert!(wins(&rules, 0) >= 17, "{best}");
    }
}

#[test]
fn training_for_other_rules_is_only_a_start() {
    let rules = with_file("lowest", &trained(&load(&sums("highest", "")), None, 200_000)).unwrap();
    assert!(!is_trained(&rules));
    assert!(wins(&rules, 0) <= 3);
    assert!(wins(&rules, 10_000) >= 16);
}

#[test]
fn the_same_training_gives_the_same_file_and_can_go_on() {
    let rules = load(&sums("lowest", ""));
    let file = trained(&rules, None, 140_000);
    let mut whole = Training::new(&rules, None, 140_000).unwrap();
    assert_eq!((whole.work(u32::MAX), whole.file()), (0, file.clone()));
    assert_ne!(trained(&rules, Some(&file), 20_000), file);
}

#[test]
fn a_spoilt_file_is_a_compile_error_that_says_how() {
    let file = trained(&load(&sums("lowest", "")), None, 10_000);
    let changed = |at: usize| {
        let mut file = file.clone();
        file[at] += 1;
        file
    };
    for (spoilt, cause) in [
        (Vec::new(), "not a file that `train` wrote"),
        (changed(0), "not a file that `train` wrote"),
        (changed(12), "a later release"),
        (changed(20), "damaged"),
        (file[..file.len() - 1].to_vec(), "cut short"),
    ] {
        let error = with_file("lowest", &spoilt).unwrap_err();
        assert!(error.contains("cannot read `sums.trained`") && error.contains(cause), "{error}");
    }
    let missing =
        creme_compiler::load(&sums("lowest", r#"Players.training = "none";"#)).unwrap_err();
    assert!(missing.contains("cannot read `none`"), "{missing}");
}

#[test]
fn the_training_of_each_shipped_game_is_for_its_present_rules() {
    let mut games = all_for_several();
    games.retain(|rules| rules.definition().training().is_some());
    assert!(games.len() >= 11);
    for rules in games {
        assert!(is_trained(&rules), "run `games/train` for {}", rules.title);
    }
}

fn first_round(rules: &Arc<CompiledRules>, number: u64, seats: Vec<Opponent>) -> Session {
    let has_ended = |game: &Session| {
        game.history().len().checked_sub(1).is_some_and(|last| !game.summaries(last).is_empty())
    };
    played(deal(rules, number), seats, has_ended)
}

/// This also holds the meaning of stored files: their weights are of no use to other features.
#[test]
fn at_hearts_the_shipped_policy_takes_few_points_and_the_easy_level_more() {
    let points = |kind, budget| -> i32 {
        let seats = || {
            Vec::from_iter(
                [kind, Seat::Search, Seat::Search, Seat::Search]
                    .map(|it| Opponent::new(it, if it == kind { budget } else { 0 })),
            )
        };
        (1..=30).map(|number| first_round(&rules::<Hearts>(), number, seats()).scores()[0]).sum()
    };
    let [normal, easy, random] =
        [(Seat::Search, 0), (Seat::Easy, 200_000), (Seat::Random, 0)].map(|it| points(it.0, it.1));
    assert!(normal < easy && easy < random, "{normal}, {easy}, {random}");
}

#[test]
fn at_bridge_it_bids_low() {
    for number in 1..=6 {
        let game = first_round(
            &rules::<Bridge>(),
            number,
            Vec::from_iter((0..4).map(|_| Opponent::new(Seat::Search, 0))),
        );
        assert!(!game.transcript().iter().any(|it| it == "choose 6" || it == "choose 7"));
    }
}

#[test]
fn with_no_training_it_finds_out_that_deadwood_is_bad() {
    for number in 1..=3 {
        let seats =
            vec![Opponent::new(Seat::Search, 20_000).untrained(), Opponent::new(Seat::Random, 0)];
        assert!(first_round(&rules::<GinRummy>(), number, seats).scores()[0] > 0);
    }
}

#[test]
fn in_every_game_the_first_move_keeps_to_its_steps() {
    for rules in all_for_several() {
        let mut thinker = Thinker::new(&deal(&rules, 1), 1).with_budget(2000);
        // The look at the game that comes before any self-play takes 160,000.
        let slices = (1..).find(|_| thinker.think(1000).is_some()).unwrap();
        assert!(slices <= 180, "{}: {slices}", rules.title);
    }
}
