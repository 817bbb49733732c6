//! The positions that the computer imagines agree with all that its player has seen.

use creme_computer::imagine;
use creme_core::{PlayerId, Session, State, Status};
use serde_json::json;

use crate::games::{fireworks::Fireworks, go_fish::GoFish, market::Market};
use crate::{deal, laid_out, load, play, play_on, rules, searched};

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

/// A game in which Player 1 wins by naming the suit of the stock's top card, of which something is shown.
fn wins_with_a_clue(declarations: &str, before: &str) -> usize {
    let rules = load(&format!(
        r#"Players = 2; Deck = standard; Grid = [1, 1]; stock = Grid[0, 0];
        Deck.deal ~ stock(0, *);
        {declarations}
        turn.play {{
            stock.rules ~ forbid take, place;
            button "Go" {{ {before} choose s in suit; if s == stock.top.suit {{ win me; }} else {{ win me.next; }} }}
        }}"#
    ));
    let wins = |&number: &u64| {
        let mut game = deal(&rules, number);
        play(&mut game, "press Go");
        let guess = searched(&game, 1, 500);
        play(&mut game, &guess);
        game.state().winners() == 1
    };
    (1..=24).filter(wins).count()
}

#[test]
fn it_reads_a_clue_that_is_on_screen() {
    assert_eq!(wins_with_a_clue("var clue = stock.top.suit; show clue;", ""), 24);
    assert_eq!(wins_with_a_clue("var clue: suit; show clue;", "clue = stock.top.suit;"), 24);
    assert_eq!(wins_with_a_clue("def clue = stock.top.suit; show clue;", ""), 24);
    let with_the_colour = wins_with_a_clue("var clue = stock.top.colour; show clue;", "");
    assert!((7..=17).contains(&with_the_colour), "{with_the_colour}");
}

#[test]
fn a_shown_sum_holds_in_its_worlds_and_gives_no_card_away() {
    let rules = load(
        r#"Players = 2; Deck = standard; Grid = [3, 1]; stock = Grid[0, 0]; pair = Grid[1-2, 0];
        Deck.deal ~ pair(0, 1); Deck.deal ~ stock(0, *);
        def total = pair.cards.sum(|c| c.rank.value); show total;
        turn.play { (stock, pair).rules ~ forbid take, place; button "End" { win me; } }"#,
    );
    let rest = crate::the_rest(&rules, "6H 8S");
    let game = laid_out(&rules, json!({ "piles": { "pair": ["-6H", "-8S"], "stock": [rest] } }));
    let ranks = |seed| {
        let world = imagine(&game, PlayerId::FIRST, seed);
        ["pair[0]", "pair[1]"]
            .map(|pile| rules.deck.face(world.cards(find(&game, pile))[0]).french.unwrap().0)
    };
    let pairs = Vec::from_iter((0..40).map(ranks));
    assert!(pairs.iter().filter(|[a, b]| a + b == 14).count() >= 30, "{pairs:?}");
    assert!(pairs.iter().filter(|[a, _]| *a == 6).count() <= 12, "{pairs:?}");
}

fn find(game: &Session, pile: &str) -> creme_core::PileId {
    game.rules().find_pile(pile, PlayerId::FIRST).unwrap()
}

fn faces_of(game: &Session, state: &State, player: PlayerId, group: &str) -> Vec<String> {
    let rules = game.rules();
    let is_theirs = |&pile: &_| {
        rules.pile(pile).player == Some(player) && rules.pile(pile).name.contains(group)
    };
    let cards = rules.table_piles().filter(is_theirs).flat_map(|pile| state.cards(pile));
    cards.map(|&card| rules.deck.face(card).text.clone()).collect()
}

#[test]
fn a_told_colour_holds_for_the_marked_cards_and_for_no_others() {
    let (second, colours) = (PlayerId::new(1), ["Red", "Yellow", "Green", "Blue", "White"]);
    for number in 1..=8 {
        let mut game = deal(&rules::<Fireworks>(), number);
        let hand = faces_of(&game, game.state(), second, "hand");
        let told = colours.into_iter().find(|colour| hand[0].contains(colour)).unwrap();
        play(&mut game, "press Tell a colour");
        let (friend, marked) = (game.legal_moves()[0], |hand: Vec<String>| {
            Vec::from_iter(hand.iter().map(|it| it.contains(told)))
        });
        game.play(friend).unwrap();
        play(&mut game, &format!("choose {told}"));
        for seed in 0..4 {
            assert_eq!(
                marked(faces_of(&game, &imagine(&game, second, seed), second, "hand")),
                marked(hand.clone())
            );
        }
    }
}

#[test]
fn a_player_who_had_none_to_hand_over_is_imagined_with_none() {
    let mut checked = 0;
    for number in 1..=12 {
        let mut game = deal(&rules::<GoFish>(), number);
        let hands = |game: &Session, state: &State| {
            Vec::from_iter(game.rules().player_ids().map(|it| faces_of(game, state, it, "hand")))
        };
        let before = hands(&game, game.state());
        while hands(&game, game.state()) == before {
            play_on(&mut game, 1, number);
        }
        let said = game.said().join(" ");
        let asked = ["Two", "Three", "Four", "Five", "Six", "Seven", "Eight", "Nine"];
        let rank =
            (2..).zip(asked).find(|it| game.transcript().contains(&format!("choose {}", it.1)));
        if let Some((rank, _)) = rank.filter(|_| hands(&game, game.state())[1..] == before[1..]) {
            for seed in 0..8 {
                let world = hands(&game, &imagine(&game, PlayerId::FIRST, seed));
                let holds = |hand: &Vec<String>| {
                    hand.iter().any(|card| card.starts_with(&rank.to_string()))
                };
                assert!(!world[1..].iter().all(holds), "{said}: {world:?}");
            }
            checked += 1;
        }
    }
    assert!(checked >= 2, "{checked}");
}

#[test]
fn each_deck_of_a_deck_builder_keeps_its_own_cards_through_every_shuffle() {
    let mut game = deal(&rules::<Market>(), 1);
    for stint in 0..6 {
        let world = imagine(&game, PlayerId::FIRST, stint);
        for player in game.rules().player_ids() {
            let [mut imagined, mut owned] =
                [&world, game.state()].map(|it| faces_of(&game, it, player, ""));
            imagined.sort();
            owned.sort();
            assert_eq!(imagined, owned, "after {} moves", game.history().len());
        }
        play_on(&mut game, 11, stint);
    }
}
