//! Hidden cards stay hidden: from the computer, from undo and from messages.

use std::collections::HashSet;
use std::sync::Arc;

use creme_computer::imagine;
use creme_core::program::{Each, Kind};
use creme_core::{
    CardId, CompiledRules, Engine, Move, PileId, PlayerId, PlayerSet, Session, Sight, State,
};
use creme_host::{Host, HostOptions, fair_undo, view};
use creme_protocol::{Action, Client, Event, LogEntry, Order, Seat, Start};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;
use rayon::prelude::*;
use serde_json::json;

use crate::games::{crazy_eights::CrazyEights, duel::Duel, hearts::Hearts};
use crate::{
    all_for_several, come_to_rest, crazy_eights, deal, duel, laid_out, load, play, play_on,
    reseeded, rules, searched,
};

/// The same position for its player to move, with the cards that they do not see shuffled among
/// each owner's places, and with another seed.
pub fn look_alike(game: &Session, seed: u64) -> Session {
    let rules = game.rules();
    let mut sight = Sight::new(rules, game.state(), Some(game.state().me()));
    let (mut state, mut random) = (game.state().clone(), Pcg64::seed_from_u64(seed));
    let is_to_be_dealt = |card| state.is_choosing() && state.pile_of(card) == rules.deck_pile;
    let slots =
        rules.variables.iter().filter(|it| it.kind == Kind::Card).flat_map(|it| it.slots.clone());
    let named = Vec::from_iter(slots.map(|slot| state.variable(slot)));
    // The written position names these, as it does the cards that others have been shown.
    let is_named = |card: CardId| {
        named.contains(&card.value()) || state.revealed_to(card) != PlayerSet::NOBODY
    };
    let may_move = |&it: &CardId| !sight.sees(it) && !is_to_be_dealt(it) && !is_named(it);
    let hidden = Vec::from_iter(rules.deck.cards().filter(may_move));
    // What is shown may count hidden cards, as the score of a deck-builder does.
    let shown = |state: &State| {
        let (mut engine, mut values) = (Engine::new(rules.clone()), Vec::new());
        for (index, show) in rules.shows.iter().enumerate().filter(|it| it.1.each == Each::Player) {
            let players = rules.player_ids().filter(|&it| !show.private || it == state.me());
            values.extend(players.map(|player| engine.shown_value(state, index, player.index())));
        }
        values
    };
    for &card in &hidden {
        let other = hidden[random.random_range(0..hidden.len())];
        state.swap_cards(card, other);
        if rules.deck.owner(card) != rules.deck.owner(other) || shown(&state) != shown(game.state())
        {
            state.swap_cards(card, other);
        }
    }
    let mut position = reseeded(game, seed);
    let text = |pile: PileId| {
        let word = |&card: &CardId| {
            let sign = if !state.is_face_up(card) { "-" } else { "" };
            format!("{sign}{} ", rules.deck.exact_text(card))
        };
        state.cards(pile).iter().map(word).collect::<String>()
    };
    for group in &rules.groups {
        position["piles"][&group.name] = group.piles.clone().map(text).collect();
    }
    if state.count(rules.deck_pile) > 0 {
        position["piles"]["Deck"] = json!([text(rules.deck_pile)]);
    }
    laid_out(rules, position.into())
}

#[test]
fn positions_that_look_the_same_get_the_same_move() {
    let seed_matters = |rules: &Arc<CompiledRules>| {
        let mut moves_by_seed = 0;
        for number in 1..=8 {
            let mut game = deal(rules, number);
            play_on(&mut game, 3 * number as usize, number);
            come_to_rest(&mut game, 2);
            let [one, other] = [1, 2].map(|seed| look_alike(&game, seed));
            assert_ne!(one.position()["piles"], other.position()["piles"]);
            let world = |game, seed| imagine(game, one.state().me(), seed);
            assert_eq!(world(&one, 1), world(&other, 1), "{} deal {number}", rules.title);
            assert_ne!(world(&one, 1), world(&one, 2));
            // So small a search is easily swayed by a change in what it imagines.
            let moves = |game| (0..4).map(|seed| searched(game, seed, 300)).collect::<Vec<_>>();
            assert_eq!(moves(&one), moves(&other), "{} deal {number}", rules.title);
            moves_by_seed += moves(&one).iter().collect::<HashSet<_>>().len();
        }
        moves_by_seed > 8
    };
    let games = all_for_several();
    let swayed = games.par_iter().filter(|rules| seed_matters(rules)).count();
    assert!(3 * swayed >= games.len(), "the seed matters in only {swayed} games");
}

#[test]
fn games_that_looked_the_same_all_along_get_the_same_move() {
    let moves = |rival: &str| {
        let mut game = crazy_eights::position(["5C 9H 9C 3C 8D KC", rival], "5H", true);
        play(&mut game, "hand > discard 5C, hand > discard 4C");
        (0..12).map(|seed| searched(&game, seed, 100)).collect::<Vec<_>>()
    };
    assert_eq!(moves("4C 2S 8H QD"), moves("JH 7S AC 4C"));

    let moves = |rival: &str| {
        let mut game =
            duel::position(["Backwash Scald Tusker Hothead Crag", rival], ["Mapmaker", "Badger"]);
        play(&mut game, "use hand Backwash, choose Badger, press Pass, use hand Scald 2");
        play(&mut game, "press Pass");
        (0..12).map(|seed| searched(&game, seed, 100)).collect::<Vec<_>>()
    };
    assert_eq!(moves("Naysay Ashfall"), moves("Deepmaw Petrel"));
}

/// A game in which Player 1 wins by naming the colour of a hidden card, which reaches the test
/// by way of `effect`.
fn wins_at_guessing(declarations: &str, effect: &str) -> usize {
    let rules = load(&format!(
        r#"Players = 2; Deck = standard; Grid = [1, 1]; stock = Grid[0, 0];
        Deck.deal ~ stock(0, *);
        {declarations}
        def settle(right) {{ if right {{ win me; }} else {{ win me.next; }} }}
        turn.play {{ stock.rules ~ forbid take, place; button "Go" {{ {effect} }} }}"#
    ));
    let wins = |&number: &u64| {
        let mut game = deal(&rules, number);
        play(&mut game, "press Go");
        let guess = searched(&game, 1, 200);
        play(&mut game, &guess);
        game.state().winners() == 1
    };
    (1..=40).filter(wins).count()
}

#[test]
fn it_guesses_a_hidden_card_no_better_than_chance_wherever_the_rules_keep_it() {
    let hiding_places = [
        ("", "choose g in colour; settle(stock.top.colour == g);"),
        ("", "choose g in colour; stock.shuffle; settle(stock.top.colour == g);"),
        ("", "let c = stock.top; choose g in colour; settle(c.colour == g);"),
        ("", "let cs = stock.cards.last(2); choose g in colour; settle(cs.first.colour == g);"),
        ("", "let secret = stock.top.colour; choose g in colour; settle(secret == g);"),
        ("", "choose c in stock.cards; settle(c[Red]);"),
        ("var c = stock.top;", "choose g in colour; settle(c.colour == g);"),
        ("var secret = stock.top.colour;", "choose g in colour; settle(secret == g);"),
        (
            "var secret: colour;",
            "secret = stock.top.colour; choose g in colour; settle(secret == g);",
        ),
        (
            "var marked: each Card = false;",
            "stock.top.marked = true; choose g in colour; settle(stock.cards.any(|c| c.marked && c.colour == g));",
        ),
    ];
    for (declarations, effect) in hiding_places {
        let wins = wins_at_guessing(declarations, effect);
        assert!((10..=30).contains(&wins), "{wins} of 40 with `{effect}`");
    }
    assert_eq!(
        wins_at_guessing("", "stock.flip; choose g in colour; settle(stock.top.colour == g);"),
        40
    );
}

#[test]
fn undo_is_refused_once_a_hidden_card_has_shown() {
    let start = || crazy_eights::position(["5C 8H 2S", "9C 3D"], "5H", true);
    let undo = |moves: &str, people: &[usize]| {
        let mut game = start();
        play(&mut game, moves);
        fair_undo(&game, &Vec::from_iter(people.iter().map(|&seat| PlayerId::new(seat))))
            .map_err(|why| why.contains("hidden cards"))
    };
    assert_eq!(
        fair_undo(&start(), &[PlayerId::FIRST]),
        Err("There is no move to take back".into())
    );
    assert_eq!(undo("hand > discard 5C", &[0]), Ok(1));
    assert_eq!(undo("hand > discard 5C, click stock", &[0]), Ok(2));
    assert_eq!(undo("click stock", &[0]), Err(true));
    assert_eq!(undo("hand > discard 5C, hand > discard 9C", &[0]), Err(true));
    assert_eq!(undo("hand > discard 5C", &[0, 1]), Err(true));
    assert_eq!(undo("hand > discard 8H, choose Clubs", &[0, 1]), Ok(1));
}

#[test]
fn no_undo_that_is_allowed_hides_a_card_that_was_new_to_the_player() {
    let faces = |game: &Session| -> HashSet<CardId> {
        let stages = game.stages();
        let is_seen = |&card: &CardId| {
            let mut all = stages.iter().chain([game.state()]);
            all.any(|state| Sight::new(game.rules(), state, Some(PlayerId::FIRST)).sees(card))
        };
        game.rules().deck.cards().filter(is_seen).collect()
    };
    for rules in [rules::<CrazyEights>(), rules::<Hearts>(), rules::<Duel>()] {
        let (mut game, mut allowed) = (deal(&rules, 7), 0);
        let mut known = vec![faces(&game)];
        for index in 0..50 {
            play_on(&mut game, 1, index);
            known.push(&known[known.len() - 1] | &faces(&game));
            if let Ok(moves) = fair_undo(&game, &[PlayerId::FIRST]) {
                assert_eq!(known[known.len() - 1 - moves], known[known.len() - 1]);
                allowed += 1;
            }
        }
        assert!((1..50).contains(&allowed), "{allowed} undos in {}", rules.title);
    }
}

#[test]
fn refusals_and_views_are_the_same_whatever_the_hidden_cards() {
    for rules in all_for_several() {
        let mut game = deal(&rules, 4);
        play_on(&mut game, 14, 1);
        come_to_rest(&mut game, 1);
        let [one, other] = [1, 2].map(|seed| look_alike(&game, seed));
        let me = Some(game.state().me());
        assert_eq!(view(&one, me), view(&other, me), "{}", rules.title);
        let piles = || rules.table_piles();
        for (from, to) in piles().flat_map(|from| piles().map(move |to| (from, to))) {
            let picks = rules.deck.cards().flat_map(|card| {
                [Move::Pick { from, to, card }, Move::Use { card, ability: to.index() as u16 }]
            });
            for mv in picks.chain([Move::Shift { from, to, count: 1 }, Move::Click(from)]) {
                assert_eq!(one.check(mv), other.check(mv), "{}", rules.title);
            }
        }
    }
}

#[test]
fn messages_name_no_hidden_card() {
    let rules = load(
        r#"Players = 2; Deck = standard[Ace]; Grid = [1, 1]; Seat = [2, 1];
        stock = Grid[0, 0]; hand = Seat[0, 0].loose.private; gift = Seat[1, 0].private;
        Deck.deal ~ hand(1, 0); Deck.deal ~ stock(0, *);
        turn.play {
            (stock, hand).rules ~ forbid place because "Not on {stock.top}, and {me.next.hand.top} stays";
            gift.rules ~ { place any; on place { say "{card} is given, and {stock.top} is next"; } }
        }"#,
    );
    let mut game =
        laid_out(&rules, json!({ "piles": { "hand": ["AS", "AH"], "stock": ["-AC -AD"] } }));
    let [wrong, right] =
        ["hand > stock AS", "hand > gift AS"].map(|text| game.parse_move(text).unwrap());
    assert_eq!(
        game.check(wrong).unwrap_err().message,
        "Not on a hidden card, and a hidden card stays"
    );
    let told = |seats: [Seat; 2]| {
        let mut host = Host::new(vec![rules.definition().clone()], None, HostOptions::default());
        let start = Some(Start::Layout(json!(game.position()).to_string()));
        host.send(Action::Deal(Order { seats: seats.into(), start, ..Order::default() }));
        host.poll(1.0);
        host.send(if seats[0] == Seat::Person {
            Action::Type("AS gift".into())
        } else {
            Action::Proceed
        });
        let Event::Update(update) = host.poll(0.0).remove(0) else { panic!("no move was made") };
        let LogEntry::Move { text, .. } = &update.log[0] else { panic!("no move was told") };
        text.clone()
    };
    assert_eq!(told([Seat::Person, Seat::Random]), "hand > gift AS");
    assert_eq!(told([Seat::Random, Seat::Person]), "hand > gift (a hidden card)");
    game.play(right).unwrap();
    assert_eq!(game.said(), ["a hidden card is given, and a hidden card is next"]);
}
