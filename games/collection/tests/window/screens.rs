//! The chooser and the sheets.

use creme_core::Start;
use creme_host::Launch;
use creme_host::store::Store;
use creme_window::{Input, Key, Point};

use crate::driver::{Driver, rect};
use crate::headless::{Headless, PHONE, launch};

#[test]
fn the_chooser_is_searched_and_used_by_keyboard() {
    let mut window = Headless::chooser();
    window.write("no such game");
    assert!(window.shows("No game has"));
    window.key(Key::Escape);
    window.write("bakers");
    for key in [Key::Right, Key::Right, Key::Enter] {
        window.key(key);
    }
    assert_eq!(window.report()["game"], "bakers-game");
    window.write("g");
    assert_eq!(window.report()["screen"], "chooser");
}

#[test]
fn the_chooser_says_how_often_a_patience_can_be_won() {
    let mut window = Headless::chooser();
    window.write("bakers dozen");
    let survey = collection::surveys::all().find(|it| it.get("game") == "bakers-dozen").unwrap();
    assert!(window.shows(&format!("winnable ({}–{})", survey.get("low"), survey.get("high"))));
}

#[test]
fn a_swipe_scrolls_the_chooser_and_picks_nothing() {
    let mut window = Headless::chooser();
    window.resize(PHONE);
    let (from, to) = (Point { x: 100.0, y: 700.0 }, Point { x: 100.0, y: 150.0 });
    assert!(!window.shows("Fireworks"));
    for _ in 0..50 {
        window.send(&[Input::Touch(from), Input::Motion(to), Input::Release(to)]);
    }
    window.click("Fireworks");
    assert_eq!(window.report()["game"], "fireworks");
}

#[test]
fn options_and_a_number_make_the_deal() {
    let mut window = Headless::game("freecell", Start::Deal(1));
    window.click("New");
    window.click("1");
    window.write("-1.5");
    assert!(window.shows("a deal is a whole number"));
    window.key(Key::Enter);
    assert!(window.report()["deal"] == "1" && window.shows("a deal is a whole number"));
    (0..4).for_each(|_| window.key(Key::Backspace));
    window.write("42");
    window.key(Key::Enter);
    assert!(window.shows("Deal 42 · cells 1"));
    let piles = window.report()["piles"].as_object().unwrap().clone();
    assert_eq!(piles.keys().filter(|name| name.starts_with("cell")).count(), 1);
}

#[test]
fn a_deal_of_freecell_pro_is_typed_with_ms_and_a_plain_number_says_that_it_is_not_one() {
    let mut window = Headless::game("freecell", Start::Deal(1));
    window.write("n2255988055");
    assert!(window.shows("which is ms2255988055"));
    window.key(Key::Enter);
    assert!(window.shows("Deal 2255988055") && window.shows("which is ms2255988055"));
    window.write("nMs2255988055");
    window.key(Key::Enter);
    assert_eq!(window.faces("tableau[0]"), "TS JS 7H 5C 4C 4D JD");
    assert!(window.shows("Deal ms2255988055") && !window.shows("which is"));
}

#[test]
fn a_rule_that_never_settles_is_named() {
    let source = "Deck = standard[Ace]; Grid = [1, 1]; Deck.deal ~ Grid[0, 0](0, *); var n = 0;
        turn.play { button \"Go\" { n = 1; }
        when n > 0 { n += 1; } }";
    let games = vec![creme_compiler::load(source).unwrap()];
    let window = Headless::open(Launch { games, game: Some(0), ..Launch::default() }, &[]);
    let message = window.report()["message"].to_string();
    assert!(message.contains("the rule at") && message.contains(":3 "), "{message}");
}

#[test]
fn the_options_last_chosen_are_kept_in_the_settings() {
    let mut window = Headless::game("freecell", Start::Deal(1));
    for control in ["New", "1", "Deal"] {
        window.click(control);
    }
    let stored = Store::in_folder(window.folder.path()).setting("options.freecell");
    assert_eq!(stored, Some(serde_json::json!({ "cells": "1" })));
    let launch =
        Launch { start: None, seats: Some(Vec::new()), ..launch("freecell", Start::Deal(1)) };
    window.relaunch(launch);
    assert!(window.shows("cells 1"));
}

#[test]
fn the_rules_have_the_authors_words_and_the_generated_ones() {
    let mut window = Headless::game("klondike", Start::Deal(1));
    window.resize(PHONE);
    window.key(Key::Help);
    assert!(window.shows("Build each suit from Ace to King") && !window.shows("one rank lower"));
    (0..3).for_each(|_| window.key(Key::PageDown));
    assert!(window.shows("one rank lower"));
}

#[test]
fn a_notice_is_shown_until_it_is_closed() {
    let notice = Some("there is no game `<b>`".to_owned());
    let mut window = Headless::open(Launch { notice, ..launch("golf", Start::Deal(1)) }, &[]);
    assert!(window.shows("there is no game `<b>`"));
    window.key(Key::Enter);
    assert_eq!(window.report()["screen"], "table");
}

#[test]
fn every_sheet_keeps_its_controls_in_a_window_of_any_size() {
    let mut window = Headless::game("hearts", Start::Deal(1));
    for item in ["New game", "Rules", "Statistics", "Settings", "Keys"] {
        window.resize(PHONE);
        window.click("Menu");
        window.click(item);
        for (x, y) in [(1.0, 1.0), (40.0, 900.0), (3840.0, 2160.0), (640.0, 320.0), (320.0, 560.0)]
        {
            window.resize(Point { x, y });
            let report = window.report();
            let last = if item == "New game" { "Deal" } else { "Close" };
            assert!(x < 300.0 || rect(&report["controls"][last])[3] > 37.0, "{item} at {x} by {y}");
        }
        window.key(Key::Escape);
    }
}
