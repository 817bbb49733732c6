//! The computer at a patience.

use creme_computer::{Seat, Thinker};
use creme_core::{Move, PlayerId, Session, Start, Status};
use serde_json::json;

use crate::computer::played_out;
use crate::{deal, laid_out, load, play, rules, searched};
use collection::patience::{freecell::FreeCell, klondike::Klondike, spider::Spider};

#[test]
fn it_makes_progress_and_never_goes_round_in_circles() {
    let rules = load(
        "Deck = standard[Spades]; Grid = [5, 2];
        home = Grid[0, 0]; cell = Grid[1-4, 0]; column = Grid[0-4, 1].fan(down);
        Deck.deal ~ column[0-2](3, 0); Deck.deal ~ column[3-4](2, 0);
        (cell, column).setDepth(1);
        turn.1(home.atDepth(1)[King]) {
            home.rules ~ { forbid take; if isEmpty then { place[Ace]; } else { place(rank +1); } }
            cell.rules ~ place any if isEmpty;
            column.rules ~ if isEmpty then { place any; } else { place(rank -1); }
        }",
    );
    for number in 1..=4 {
        let mut game = deal(&rules, number);
        let mut seen = vec![game.state().clone()];
        while let Some(mv) = Thinker::new(&game, 1).with_budget(5000).finish() {
            game.play(mv).unwrap();
            assert!(!seen.contains(game.state()) && seen.len() < 40, "{:?}", game.transcript());
            seen.push(game.state().clone());
        }
        assert_eq!(game.status(), Status::Won(vec![PlayerId::FIRST]));
    }
}

#[test]
fn it_gives_up_a_game_that_goes_nowhere() {
    let rules = load(
        "Deck = standard[Ace, Two]; Grid = [6, 1]; home = Grid[0, 0]; column = Grid[1-5, 0];
        Deck.deal ~ column[0-3](2, 0);
        turn.1(home.count == 8) { home.rules ~ place[Ace]; column.rules ~ place any; }",
    );
    let game = played_out(Session::new(rules, Start::Deal(1)).unwrap(), &[Seat::Search], 500);
    let moves = game.history().len();
    assert!(game.status() == Status::Playing && moves < 200, "{moves} moves");
}

#[test]
fn with_every_card_in_view_it_plays_the_solvers_win() {
    for number in 1..=5 {
        let game = played_out(deal(&rules::<FreeCell>(), number), &[Seat::Search], 50_000);
        assert_eq!(game.status(), Status::Won(vec![PlayerId::FIRST]));
    }
}

#[test]
fn it_first_looks_through_a_stock_that_comes_back() {
    let mut game = deal(&rules::<Klondike>(), 1);
    for _ in 0..8 {
        assert_eq!(searched(&game, 1, 1000), "click stock");
        play(&mut game, "click stock");
    }
}

#[test]
fn it_wins_some_klondikes_and_its_moves_owe_nothing_to_the_hidden_cards() {
    let rules = rules::<Klondike>();
    let games =
        Vec::from_iter((1..=6).map(|it| played_out(deal(&rules, it), &[Seat::Search], 30_000)));
    assert!(games.iter().any(|game| game.state().winners() != 0));
    for mut game in games {
        while game.history().len() > 14 {
            game.undo();
        }
        let [one, other] = [1, 2].map(|seed| crate::secrets::look_alike(&game, seed));
        assert_ne!(one.position()["piles"], other.position()["piles"]);
        let advice = |game: &Session| {
            let mut thinker = Thinker::seated(game, Seat::Person, 1).with_budget(10_000);
            (thinker.finish().map(|mv| game.move_text(mv)), thinker.chance())
        };
        assert_eq!(advice(&one), advice(&other));
    }
}

#[test]
fn it_splits_its_runs_to_fill_the_spaces_for_a_deal() {
    let run = "KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S AS";
    let tableau =
        ["KS QS JS TS 9S 8S 7S 6S", "KS QS JS TS 9S 8S 7S 6S", "", "", "", "", "", "", "", ""];
    let foundation = [run, run, run, run, run, run, "", ""];
    let piles = json!({ "tableau": tableau, "foundation": foundation, "stock": ["-AS -2S -3S -4S -5S -AS -2S -3S -4S -5S"] });
    let game = played_out(
        laid_out(&rules::<Spider>(), json!({ "piles": piles })),
        &[Seat::Search],
        50_000,
    );
    assert_eq!(game.status(), Status::Won(vec![PlayerId::FIRST]));
}

/// One of four face-down cards is the Ace, and only one may be turned.
const ONE_IN_FOUR: &str = "Deck = standard[Spades, Ace, Two, Three, Four]; Grid = [4, 1];
    spot = Grid[0-3, 0]; Deck.deal ~ spot(0, 1);
    turn.play { spot.rules ~ { forbid take, place; action(flip; if top[Ace] { win me; } else { lose; }); } }";

#[test]
fn advice_tells_the_chance_of_a_win() {
    let chance = |game: &Session| {
        let mut thinker = Thinker::seated(game, Seat::Person, 1).with_budget(50_000);
        assert!(matches!(thinker.finish(), Some(Move::Click(_) | Move::Shift { .. })));
        thinker.chance().unwrap()
    };
    assert_eq!(chance(&deal(&rules::<FreeCell>(), 1)), 1.0);
    let gamble = chance(&deal(&load(ONE_IN_FOUR), 1));
    assert!((0.17..0.33).contains(&gamble), "{gamble}");
    let lost = Session::new(rules::<FreeCell>(), Start::Deal(11982)).unwrap();
    let mut thinker = Thinker::seated(&lost, Seat::Person, 1);
    assert_eq!((thinker.finish().is_some(), thinker.chance()), (true, Some(0.0)));
}
