//! What the solver tells the player.

use creme_core::Start;
use creme_window::{Input, Key};

use crate::driver::Driver;
use crate::headless::{Headless, launch, position};
use crate::tour::NEARLY_WON;

/// Golf, won only by playing the Queen before turning the stock.
fn golf() -> Headless {
    let all = "CDHS"
        .chars()
        .flat_map(|suit| "A23456789TJQK".chars().map(move |it| format!("{it}{suit}")));
    let played: Vec<String> =
        all.filter(|card| !["QS", "2S", "3S", "JS"].contains(&&**card)).collect();
    let piles = format!(
        r#"{{"piles": {{"tableau": ["3S", "QS", "", "", "", "", ""], "stock": ["-2S"], "foundation": ["{} JS"]}}}}"#,
        played.join(" ")
    );
    Headless::open(launch("golf", position(&piles)), &[("show_outlook", true)])
}

#[test]
fn the_outlook_follows_play_and_offers_the_way_back() {
    let mut window = golf();
    assert!(window.shows("Can still be won") && window.shows("knows the face-down cards"));
    window.click_at(window.pile("stock"));
    assert!(window.shows("Cannot be won") && !window.shows("No moves"));
    window.click("Hint");
    assert!(window.shows("computer player's guess"));
    window.click("Go back");
    assert_eq!(window.report()["moves"], 0);

    for control in ["Menu", "Settings", "Say if the game can still be won", "Close"] {
        window.click(control);
    }
    assert!(!window.shows("Can still be won"));
}

#[test]
fn hints_do_not_peek_unless_they_are_allowed_to() {
    let mut window = golf();
    window.click("Hint");
    assert!(window.shows("From what you have seen, the chance of a win is"));
    assert!(window.report()["hint"].is_string() && window.shows("Can still be won"));
    for control in ["Menu", "Settings", "Hints use only what I have seen", "Close"] {
        window.click(control);
    }
    window.reopen();
    window.click("Hint");
    assert!(window.shows("It leads to a win. The solver knows the face-down cards."));
}

#[test]
fn a_hint_says_how_likely_a_win_is() {
    let mut window = Headless::game("hearts", Start::Deal(1));
    window.click("Hint");
    assert!(window.shows("From what you have seen, the chance of a win is"));
}

#[test]
fn no_moves_is_said_once_it_is_so() {
    let mut window = golf();
    window.click_at(window.pile("stock"));
    window.click_at(window.card("3S"));
    assert_eq!(window.report()["result"], "No moves left");
    window.click("Last winnable position");
    assert_eq!(window.faces("stock"), "?");
}

#[test]
fn a_demonstration_wins_but_earns_no_win() {
    let mut window = Headless::game("klondike", position(NEARLY_WON));
    window.write("d");
    assert_eq!(window.report()["result"], "The solver wins");
    window.write("m");
    window.click("Statistics");
    assert!(window.shows("0 (0%)"));
}

#[test]
fn a_click_stops_a_demonstration() {
    let mut window = Headless::game("klondike", position(NEARLY_WON));
    window.frame(0.1, &[Input::Text('d')]);
    while window.report()["moves"] == 0 {
        window.frame(0.1, &[]);
    }
    window.click_at(window.pile("tableau[6]"));
    assert_eq!(window.report()["moves"], 1);
}

#[test]
fn with_winnable_deals_only_each_new_deal_can_be_won() {
    let switches = [("winnable_only", true), ("show_outlook", true)];
    let mut window = Headless::open(launch("golf", Start::Deal(1)), &switches);
    for _ in 0..4 {
        window.write("n");
        window.click("Deal");
        assert!(window.shows("Can still be won"));
    }
}

#[test]
fn stopping_the_search_for_a_deal_leaves_a_demonstration_running() {
    let mut window =
        Headless::open(launch("klondike", position(NEARLY_WON)), &[("winnable_only", true)]);
    window.frame(0.1, &[Input::Text('d')]);
    while window.report()["moves"] == 0 {
        window.frame(0.1, &[]);
    }
    window.send(&[Input::Text('n'), Input::Key(Key::Enter), Input::Key(Key::Escape)]);
    assert_eq!(window.report()["result"], "The solver wins");
}
