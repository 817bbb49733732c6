//! The computer plays well, and the same however its work is sliced.

use creme_computer::{Opponent, Seat, Thinker};
use creme_core::{Move, PlayerId, Session, Start, Status};
use serde_json::json;

use crate::games::{crazy_eights::CrazyEights, duel::Duel, hearts::Hearts};
use crate::{crazy_eights, deal, duel, hearts, laid_out, load, play, play_on, rules, searched};

#[test]
fn slices_do_not_change_the_move_and_each_is_short() {
    for rules in [rules::<Hearts>(), rules::<Duel>()] {
        let mut game = deal(&rules, 5);
        play_on(&mut game, 30, 1);
        while game.legal_moves().len() < 4 {
            play_on(&mut game, 1, 2);
        }
        let whole = Thinker::new(&game, 9).with_budget(5000).finish();
        let mut sliced = Thinker::new(&game, 9).with_budget(5000);
        let (slices, mv) = (1..).find_map(|count| Some((count, sliced.think(100)?))).unwrap();
        assert_eq!(Some(mv), whole);
        assert!(slices > 20, "{slices} slices");
    }
}

#[test]
fn an_opponent_that_remembers_moves_as_a_new_thinker_would() {
    let mut game = deal(&rules::<CrazyEights>(), 3);
    let mut seats = [0, 1].map(|_| Opponent::new(Seat::Search, 500));
    while let Some(mv) = seats[game.state().me().index()].choose(&game, 4) {
        assert_eq!(Thinker::new(&game, 4).with_budget(500).finish(), Some(mv));
        game.play(mv).unwrap();
    }
    assert!(matches!(game.status(), Status::Won(_)));
}

/// Plays on until the game is over or is given up.
fn played_out(mut game: Session, seats: &[Seat], budget: u32) -> Session {
    let mut seats = Vec::from_iter(seats.iter().map(|&seat| Opponent::new(seat, budget)));
    while let seed @ ..5000 = game.history().len() as u64
        && let Some(mv) = seats[game.state().me().index()].choose(&game, seed)
    {
        game.play(mv).unwrap();
    }
    game
}

#[test]
fn search_beats_random_play() {
    let game = |deal| Session::new(rules::<Duel>(), Start::Deal(deal)).unwrap();
    let winners =
        |deal| played_out(game(deal), &[Seat::Random, Seat::Search], 1500).state().winners();
    let wins = (1..=8).filter(|&deal| winners(deal) == 0b10).count();
    assert!(wins >= 7, "{wins} of 8");
}

#[test]
fn it_ducks_a_trick_although_the_game_is_far_from_over() {
    let mut game = hearts::ending(["5S 2D", "QS 3D", "6S 4D", "AS 2S"], [0; 4]);
    play(&mut game, "hand > played 5S, hand > played QS");
    // Player 2 has taken points, so that nobody can shoot the moon.
    play(&mut game, "hand > played 6S");
    assert_eq!(searched(&game, 1, 2000), "hand > played 2S");
}

#[test]
fn it_finds_its_own_targets() {
    let mut game = duel::position(["Scald", ""], ["Badger", "Deepmaw Sootdrake"]);
    play(&mut game, "use hand Scald");
    assert_eq!(searched(&game, 1, 20_000), "choose Sootdrake");
}

/// Both cards can be used at once, and the first wins.
const ADVISED: &str = r#"
    Players = 2; Seat = [1, 1];
    hand = Seat[0, 0].loose.private;
    var allowed = false;
    Deck.cards each Player {
        Crown { ability "Win." { resolve { win me; } ai if allowed; } }
        Dice { ability "Lose." { resolve { win me.next; } } }
    }
    for p in Players { Deck.cards.where(|c| c.owner == p) ~ p.hand; }
    turn.play { hand.rules ~ forbid take, place; }"#;

#[test]
fn it_heeds_advice_even_against_its_interest() {
    let choice = |allowed: bool| {
        let position = json!({ "piles": { "hand": ["Crown Dice", "Crown Dice"] }, "vars": { "allowed": allowed } });
        searched(&laid_out(&load(ADVISED), position), 1, 2000)
    };
    assert_eq!([choice(true), choice(false)], ["use hand Crown", "use hand Dice"]);
}

/// Player 2 holds a card of each of two suits, and must follow suit. Player 1 wins by naming one.
const GUESS_THE_SUIT: &str = r#"
    Players = 2; Deck = standard[Ace, Two]; Grid = [2, 1]; Seat = [1, 1];
    table = Grid[0, 0]; stock = Grid[1, 0];
    hand = Seat[0, 0].loose.private;
    Deck.deal ~ hand(2, 0); Deck.deal ~ stock(0, *);
    (hand, stock).rules ~ forbid place;
    table.rules ~ forbid take;
    turn.lead { table.rules ~ { place any; on place { me = me.next; goto turn.follow; } } }
    turn.follow {
        table.rules ~ {
            place any if card.colour == top.colour || !me.hand.cards.any(|c| c.colour == top.colour);
            on place {
                me = me.next;
                choose guess in colour;
                if me.next.hand.top.colour == guess { win me; } else { win me.next; }
            }
        }
    }"#;

#[test]
fn it_infers_from_the_rules_what_a_player_who_did_not_follow_holds() {
    // Of the five cards that Player 1 has not seen, three are red.
    let piles = json!({ "hand": ["AH AC", "2C AS"], "stock": ["-2H -AD -2D -2S"] });
    let mut game = laid_out(&load(GUESS_THE_SUIT), json!({ "piles": piles }));
    play(&mut game, "hand > table AH, hand > table 2C");
    for seed in 0..5 {
        assert_eq!(searched(&game, seed, 2000), "choose Black");
    }
}

#[test]
fn it_remembers_a_card_that_went_back_into_a_hand() {
    let rules = load(
        r#"Players = 2; Deck = standard[Spades]; Grid = [2, 1]; Seat = [1, 1];
        table = Grid[0, 0]; stock = Grid[1, 0]; hand = Seat[0, 0].loose.private;
        Deck.deal ~ table(1, 0); Deck.deal ~ stock(0, *);
        turn.play {
            (table, stock, hand).rules ~ forbid take, place;
            button "Give" {
                table.cards ~ me.next.hand;
                choose guess in rank;
                if me.next.hand.top.rank == guess { win me; } else { win me.next; }
            }
        }"#,
    );
    for number in 1..5 {
        let mut game = deal(&rules, number);
        play(&mut game, "press Give");
        let guess = searched(&game, 1, 2000);
        play(&mut game, &guess);
        assert_eq!(game.status(), Status::Won(vec![PlayerId::FIRST]));
    }
}

#[test]
fn alone_it_makes_progress_and_never_goes_round_in_circles() {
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
fn alone_it_gives_up_a_game_that_goes_nowhere() {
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
fn only_a_pass_is_made_for_a_player() {
    let forced_move = |game: &Session| creme_host::forced_pass(game.rules(), &game.legal_moves());
    let forced = |game: &Session| forced_move(game).map(|mv| game.move_text(mv));
    assert_eq!(forced_move(&duel::position(["", ""], ["", ""])), Some(Move::Pass));
    assert_eq!(forced(&duel::position(["Crag", ""], ["", ""])), None);
    assert_eq!(forced(&crazy_eights::position(["KC", "4H"], "5H", false)).unwrap(), "press Pass");
    assert_eq!(forced(&crazy_eights::position(["KH", "4H"], "5H", false)), None);
}
