//! Windows at a served table.

use std::net::SocketAddr;
use std::time::{Duration, Instant};

use creme_core::Start;
use creme_host::{Catalog, Launch};
use creme_server::{Limits, Server, Settings};
use creme_window::{Input, Key, Pace};
use serde_json::Value;
use tempfile::TempDir;

use crate::company::{card_at, pass_three_cards};
use crate::driver::{Driver, cards};
use crate::headless::{Headless, PHONE, games, launch};

pub fn serve(folder: &TempDir, port: u16) -> Server {
    let (address, folder) = (SocketAddr::from(([127, 0, 0, 1], port)), folder.path().into());
    let settings = Settings { address, folder, site: None, limits: Limits::default() };
    Server::start(Catalog { games: games(), ..Catalog::default() }, settings).unwrap()
}

#[track_caller]
fn wait(window: &mut Headless, is_done: impl Fn(&Headless) -> bool) {
    let began = Instant::now();
    while !(window.frame(0.4, &[]) == Pace::Idle && is_done(window)) {
        assert!(began.elapsed().as_secs() < 60, "it shows {}", window.report()["texts"]);
        std::thread::sleep(Duration::from_millis(2));
    }
}

#[track_caller]
fn wait_for(window: &mut Headless, words: &str) {
    wait(window, |window| window.shows(words));
}

/// Types the server's address after "Play with friends".
fn go_to(window: &mut Headless, address: &str) {
    window.click("New");
    window.click("Play with friends");
    window.send(&[Input::Key(Key::Backspace); 20]);
    window.write(address);
    window.key(Key::Enter);
}

/// A window that has made a table, and its link.
fn host(game: &str, server: &Server) -> (Headless, String) {
    let mut window = Headless::game(game, Start::Deal(1));
    go_to(&mut window, &server.address.to_string());
    wait_for(&mut window, "Waiting for");
    let link = window.report()["table_link"].as_str().unwrap().to_owned();
    (window, link)
}

fn guest(link: &str, name: Option<&str>) -> Headless {
    let join = Some((link.to_owned(), name.map(String::from)));
    Headless::open(Launch { games: games(), join, ..Launch::default() }, &[])
}

fn let_the_computer_play(window: &mut Headless, then: &str) {
    window.click("Let the computer play");
    wait_for(window, then);
}

fn log_has(window: &Headless, words: &str) -> bool {
    window.report()["log"].as_array().unwrap().iter().any(|it| it.as_str().unwrap().contains(words))
}

#[test]
fn friends_are_invited_named_waited_for_stood_in_for_and_reconnected() {
    let folder = TempDir::new().unwrap();
    let server = serve(&folder, 0);
    let (mut ann, link) = host("hearts", &server);
    ann.write("Ann B");
    ann.key(Key::Enter);
    wait_for(&mut ann, "You are Ann B");
    let_the_computer_play(&mut ann, "2 more players");
    let_the_computer_play(&mut ann, "1 more player");

    let mut bo = guest(&link, None);
    bo.resize(PHONE);
    wait_for(&mut bo, "At the table");
    bo.write("<Bo>");
    bo.click("Save name");
    wait_for(&mut ann, "<Bo>");
    assert!(ann.shows("Ann B (you)") && ann.shows("Player 3 (computer)") && !ann.shows("Undo"));
    assert!(!ann.faces("hand[0]").contains('?') && ann.faces("hand[1]") == ["?"; 13].join(" "));

    pass_three_cards(&mut ann, "hand[0]");
    wait_for(&mut bo, "Your move");
    assert!(log_has(&bo, "Ann B puts 3 cards"));
    bo.app.leave();
    bo.relaunch(launch("klondike", Start::Deal(1)));
    wait_for(&mut ann, "Waiting for <Bo>, who is away");
    let_the_computer_play(&mut ann, "<Bo> (computer)");
    wait(&mut ann, |it| it.report()["moves"].as_u64() >= Some(12) && it.shows("Your move"));
    bo.relaunch(Launch { games: games(), join: Some((link, None)), ..Launch::default() });
    wait_for(&mut bo, "<Bo> (you)");

    let (port, hand) = (server.address.port(), ann.faces("hand[0]"));
    drop(server);
    wait_for(&mut ann, "The connection has dropped");
    let _server = serve(&folder, port);
    wait(&mut ann, |it| log_has(it, "Connected again"));
    ann.reopen();
    wait(&mut ann, |it| it.shows("Your move") && it.faces("hand[0]") == hand);
    ann.click("Hint");
    wait_for(&mut ann, "what you have seen");
    ann.key(Key::Enter);
    wait(&mut ann, |it| cards(&it.report(), "hand[0]").len() == 12);

    ann.click("Games");
    ann.reopen();
    assert_eq!(ann.report()["screen"], "chooser");
}

#[test]
fn in_a_sealed_choice_the_last_seat_need_not_wait() {
    let folder = TempDir::new().unwrap();
    let server = serve(&folder, 0);
    let (mut first, link) = host("banquet", &server);
    let [mut second, mut third] = ["Bo", "Cy"].map(|name| {
        let mut window = guest(&link, Some(name));
        wait_for(&mut window, name);
        window
    });
    let is_asked = |window: &Headless| {
        window.report()["prompt"].as_str().is_some_and(|it| !it.contains("to move"))
    };
    wait(&mut third, is_asked);
    third.click_at(card_at(&third, "hand[2]", 0));
    wait_for(&mut third, "Player 1 and Bo to move");
    wait(&mut second, is_asked);
    second.click_at(card_at(&second, "hand[1]", 0));
    wait_for(&mut third, "Player 1 to move");
    wait(&mut first, is_asked);
    first.click("Close");
    first.click_at(card_at(&first, "hand[0]", 0));
    wait(&mut third, |it| it.report()["moves"] == 3 && is_asked(it));
}

#[test]
fn a_game_ends_in_a_rematch_which_an_onlooker_sees_too() {
    let folder = TempDir::new().unwrap();
    let server = serve(&folder, 0);
    let (mut ann, link) = host("crazy-eights", &server);
    while !ann.shows("At the table") {
        let before = ann.report()["texts"].clone();
        ann.click("Let the computer play");
        wait(&mut ann, |it| it.report()["texts"] != before);
    }
    ann.click("Close");
    let is_over = |it: &Headless| it.report()["result"] != Value::Null;
    while !is_over(&ann) {
        let moves = ann.report()["moves"].clone();
        if ann.report()["controls"]["Continue"].is_array() {
            ann.click("Continue");
        } else if ann.report()["hint"].is_string() {
            ann.key(Key::Enter);
            wait(&mut ann, |it| it.report()["moves"] != moves);
        } else {
            ann.write("h");
            wait(&mut ann, |it| {
                it.report()["hint"].is_string()
                    || it.report()["refused"] == true
                    || it.report()["moves"] != moves
                    || it.shows("Continue")
            });
        }
    }
    ann.click("Rematch");
    wait(&mut ann, |it| it.report()["status"] == "playing");
    let seats = ann.report()["piles"]
        .as_object()
        .unwrap()
        .keys()
        .filter(|it| it.starts_with("hand"))
        .count();
    let mut comers = Vec::from_iter((1..seats).map(|_| guest(&link, Some("Bo"))));
    comers.iter_mut().for_each(|window| wait_for(window, "(you)"));
    wait_for(&mut guest(&link, None), "You are watching");
}

#[test]
fn trouble_is_told_and_loses_no_local_game() {
    let folder = TempDir::new().unwrap();
    let server = serve(&folder, 0);
    let mut window = Headless::game("hearts", Start::Deal(1));
    pass_three_cards(&mut window, "hand[0]");
    let hand = window.faces("hand[0]");
    go_to(&mut window, "ftp://x");
    wait_for(&mut window, "address is like");
    window.click("Close");
    go_to(&mut window, &format!("{}/#table=0-0", server.address));
    wait_for(&mut window, "no such table");
    window.click("Try again");
    wait_for(&mut window, "no such table");
    window.click("Leave");
    window.relaunch(Launch { start: None, ..launch("hearts", Start::Deal(1)) });
    assert_eq!(window.faces("hand[0]"), hand);
}
