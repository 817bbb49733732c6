//! Games for several players.

use creme_computer::Seat;
use creme_core::Start;
use creme_host::Launch;
use creme_window::{Input, Key, Pace, Point};

use crate::driver::{Driver, cards, centre};
use crate::headless::{Headless, launch};

fn seated(game: &str, seats: &[Seat]) -> Headless {
    Headless::open(Launch { seats: Some(seats.to_vec()), ..launch(game, Start::Deal(1)) }, &[])
}

fn is_hidden(window: &Headless, pile: &str) -> bool {
    window.faces(pile).split(' ').all(|face| face == "?")
}

pub fn pass_three_cards(window: &mut Headless, hand: &str) {
    (0..3).for_each(|place| window.click_at(card_at(window, hand, place)));
    window.click("Confirm");
}

pub fn card_at(window: &Headless, pile: &str, place: usize) -> Point {
    centre(&cards(&window.report(), pile)[place]["exposed"])
}

#[test]
fn no_hand_shows_while_the_device_is_passed() {
    let mut window = seated("hearts", &[Seat::Person, Seat::Person, Seat::Random, Seat::Random]);
    for (own, other) in [("hand[0]", "hand[1]"), ("hand[1]", "hand[0]")] {
        assert!(is_hidden(&window, own) && is_hidden(&window, other));
        window.click("Show my cards");
        assert!(!is_hidden(&window, own) && is_hidden(&window, other));
        assert!(window.pile(own).y > window.pile(other).y, "the viewer sits at the bottom");
        pass_three_cards(&mut window, own);
    }
}

#[test]
fn a_deal_that_nobody_named_is_a_secret_and_no_deal_is_begun_again() {
    let mut window = seated("hearts", &[Seat::Person, Seat::Random, Seat::Random, Seat::Random]);
    assert!(window.shows("Deal 1"));
    window.click("New");
    window.click("Deal");
    assert!(!window.shows("Deal ") && window.report()["deal"].is_null());
    pass_three_cards(&mut window, "hand[0]");
    let moves = window.report()["moves"].clone();
    window.click("Restart");
    assert_eq!((&window.report()["moves"], &window.report()["refused"]), (&moves, &true.into()));
}

#[test]
fn a_frame_comes_back_while_the_computer_thinks() {
    let mut window = seated("hearts", &[Seat::Person, Seat::Search, Seat::Search, Seat::Search]);
    (0..3).for_each(|place| window.click_at(card_at(&window, "hand[0]", place)));
    let confirm = centre(&window.report()["controls"]["Confirm"]);
    window.frame(1.0, &[Input::Press(confirm), Input::Release(confirm)]);
    assert_eq!(window.frame(0.01, &[]), Pace::Working);
    window.frame(0.01, &[Input::Key(Key::Help)]);
    assert!(window.shows("Rules of Hearts"));
}

#[test]
fn undo_is_refused_once_it_would_use_a_card_that_was_seen() {
    let mut window = seated("hearts", &[Seat::Person, Seat::Random, Seat::Random, Seat::Random]);
    pass_three_cards(&mut window, "hand[0]");
    let moves = window.report()["moves"].clone();
    window.key(Key::Undo);
    assert_eq!((&window.report()["moves"], &window.report()["refused"]), (&moves, &true.into()));
}

#[test]
fn the_window_passes_for_a_person_who_can_do_nothing_else() {
    let mut window = seated("duel", &[Seat::Person, Seat::Random]);
    for _ in 0..8 {
        window.key(Key::Tab);
        let first = window.report()["cursor"].clone();
        window.key(Key::Tab);
        assert_ne!(window.report()["cursor"], first, "only a pass is left");
        window.write("1");
    }
    assert!(window.report()["moves"].as_u64().unwrap() > 16);
}

#[test]
fn a_finger_reads_a_card_before_it_plays_it() {
    let mut window = seated("duel", &[Seat::Person, Seat::Random]);
    let report = window.report();
    let at = centre(&cards(&report, "hand[0]")[0]["exposed"]);
    window.send(&[Input::Touch(at), Input::Release(at)]);
    assert_eq!(window.report()["moves"], report["moves"]);
    window.click("Close");
    assert!(window.shows("life 20") && window.shows("Stack"));
}

#[test]
fn the_chosen_level_is_saved_with_the_game_and_seats_the_next_one() {
    let mut window = seated("hearts", &[Seat::Person, Seat::Random, Seat::Search, Seat::Hard]);
    assert!(window.shows("Player 3 (computer") && window.shows("Player 4 (hard computer"));
    for control in ["New", "Easy", "Deal"] {
        window.click(control);
    }
    window.reopen();
    assert!(window.shows("Player 2 (computer") && window.shows("Player 4 (easy computer"));
    window.relaunch(launch("crazy-eights", Start::Deal(1)));
    assert!(window.shows("Player 2 (easy computer"));
}

#[cfg(unix)]
#[test]
fn a_bot_plays_in_the_window_until_it_fails() {
    // It answers its first three tables with their first move.
    let script = r#"n=0; while read -r line; do case $line in *'"moves":["'*)
        n=$((n + 1)); [ $n -gt 3 ] && exit 5; echo 0;; esac; done"#;
    let arguments = vec!["-c".into(), script.into()];
    let bots = vec![creme_host::BotCommand {
        text: "mine".into(),
        program: "sh".into(),
        arguments,
        seconds: 60.0,
    }];
    let seats = Some(vec![Seat::Person, Seat::Bot, Seat::Random, Seat::Random]);
    let mut window =
        Headless::open(Launch { seats, bots, ..launch("hearts", Start::Deal(1)) }, &[]);
    assert!(window.shows("Player 2 (bot"));
    while window.report()["screen"] == "table" {
        window.play_any_move();
    }
    let made = window.transcript().len();
    assert!(made >= 12 && window.shows("the bot `mine` ended"), "{}", window.report());
    window.click("Close");
    assert!(window.transcript().len() > made);
}
