//! The computer plays well, and the same however its work is sliced.

use creme_computer::{Opponent, Seat, Thinker};
use creme_core::{Move, Session, Start, Status};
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
fn a_hurried_thinker_decides_in_a_fraction_of_the_steps() {
    let game = deal(&rules::<Hearts>(), 5);
    let slices = |is_hurried: bool| {
        let mut thinker = Thinker::new(&game, 9).with_budget(40_000);
        (0..20).for_each(|_| assert_eq!(thinker.think(100), None));
        is_hurried.then(|| thinker.hurry());
        let (slices, mv) = (1..).find_map(|count| Some((count, thinker.think(100)?))).unwrap();
        assert!(game.legal_moves().contains(&mv));
        slices
    };
    // The first look at a game is taken once, and is never hurried.
    Thinker::new(&game, 9).with_budget(100).finish();
    assert!(4 * slices(true) < slices(false));
}

#[test]
fn a_seed_gives_the_same_game_however_far_others_have_studied() {
    let game = |budget| played_out(deal(&rules::<CrazyEights>(), 3), &[Seat::Search; 2], budget);
    let first = game(3000);
    assert!(matches!(first.status(), Status::Won(_)));
    Thinker::new(&deal(&rules::<CrazyEights>(), 1), 1).with_budget(60_000).finish();
    assert_eq!(game(3000).transcript(), first.transcript());
}

/// Plays on until the game is over or is given up.
pub fn played_out(mut game: Session, seats: &[Seat], budget: u32) -> Session {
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

#[test]
fn only_a_pass_is_made_for_a_player() {
    let forced_move = |game: &Session| creme_host::forced_pass(game.rules(), &game.legal_moves());
    let forced = |game: &Session| forced_move(game).map(|mv| game.move_text(mv));
    assert_eq!(forced_move(&duel::position(["", ""], ["", ""])), Some(Move::Pass));
    assert_eq!(forced(&duel::position(["Crag", ""], ["", ""])), None);
    assert_eq!(forced(&crazy_eights::position(["KC", "4H"], "5H", false)).unwrap(), "press Pass");
    assert_eq!(forced(&crazy_eights::position(["KH", "4H"], "5H", false)), None);
}
