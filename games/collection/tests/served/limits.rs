//! Each limit, each version, and that one client or game holds up no other.

use std::io::{Read, Write};
use std::net::TcpStream;
use std::sync::{Condvar, Mutex};
use std::time::Duration;

use creme_protocol::wire::{LONGEST_REQUEST, Reply, Request, VERSION, encode, socket_path};
use creme_protocol::{Action, Event, Move, Place, Presence, Seat};
use creme_server::Limits;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use crate::peer::{Peer, invitation, invite, sit};
use crate::play::{COUNT, small_table};
use crate::server::{Served, small_game, start};

const MOMENT: Duration = Duration::from_millis(100);

#[test]
fn a_client_of_another_version_gets_a_plain_message() {
    let server = Served::small(COUNT, Limits::default());
    for (query, advice) in [
        ("?version=0", "Update the game"),
        ("", "Update the game"),
        ("?version=99", "server needs"),
    ] {
        let mut peer = Peer::connect(server.address, &format!("socket/new{query}")).unwrap();
        peer.socket.send("{\"Hello\": 2}".into()).unwrap();
        let reason = peer.last_word();
        assert!(
            reason.contains(&format!("version {VERSION} of the protocol"))
                && reason.contains(advice)
        );
        assert!(peer.heard[0].starts_with("{\"Refused\":\""));
    }
}

#[test]
fn a_database_that_is_newer_damaged_or_in_use_is_left_alone() {
    let mut server = Served::small(COUNT, Limits::default());
    let (games, folder) = (server.games.clone(), server.folder.path().to_owned());
    let failure = || start(&games, &folder, Limits::default()).err().unwrap();
    assert!(failure().contains("another server has it"));
    server.stop();
    server.database().pragma_update(None, "user_version", 2).unwrap();
    assert!(failure().contains("it has version 2"));
    let (file, text) = (folder.join("tables.sqlite"), "Shopping list\n".repeat(100));
    #[cfg(unix)]
    assert_eq!(std::os::unix::fs::MetadataExt::mode(&file.metadata().unwrap()) & 0o077, 0);
    std::fs::write(&file, &text).unwrap();
    assert!(failure().contains("not a database"));
    assert_eq!(std::fs::read_to_string(file).unwrap(), text);
}

#[test]
fn a_move_that_cannot_be_stored_is_not_acknowledged_or_told() {
    let (server, table, mut peers) = small_table(COUNT, Limits::default(), 3);
    let full =
        "CREATE TRIGGER full BEFORE INSERT ON deeds BEGIN SELECT raise(FAIL, 'disk full'); END";
    server.database().execute(full, []).unwrap();
    assert_eq!(peers[0].try_at(0, Action::Type("Go".into())), None);
    assert!(peers[1].last_word().contains("disk") && peers[1].step == 0);
    server.database().execute("DROP TRIGGER full", []).unwrap();
    let mut back = sit(server.address, &table, 1).remove(0);
    assert_eq!(back.step, 0);
    back.play("Go");
}

#[test]
fn a_request_that_is_too_long_or_one_too_many_ends_only_its_connection() {
    let (_server, _, mut peers) = small_table(COUNT, Limits::default(), 3);
    peers[1].send(&Request::Act(0, Action::Look("x".repeat(LONGEST_REQUEST))));
    assert!(peers[1].last_word().contains("at most 4096 bytes"));
    let look = Request::Act(0, Action::Look(String::new()));
    (0..2000).for_each(|_| peers[2].send(&look));
    assert!(peers[2].last_word().contains("100 requests a second"));
    peers[0].play("Go");
}

#[test]
fn tables_connections_onlookers_and_moves_have_limits() {
    let limits = Limits {
        tables: 1,
        connections: 8,
        watchers: 1,
        connections_a_seat: 2,
        steps: 1,
        ..Limits::default()
    };
    let (server, table, mut peers) = small_table(COUNT, limits, 4);
    assert!(
        Peer::ask(server.address, &invitation("small", &[]))
            .last_word()
            .contains("limit of 1 tables")
    );
    assert!(
        Peer::knock(server.address, &table, 9, "").last_word().contains("limit of 1 onlookers")
    );
    peers[0].play("Again");
    assert!(
        matches!(peers[0].act(Action::Type("Go".into())), Some(Event::Declined(it)) if it.contains("at most 1"))
    );
    let _tabs = [0, 0].map(|who| Peer::join(server.address, &table, who));
    assert!(peers[0].last_word().contains("too many other places"));

    let connect = || Peer::connect(server.address, &socket_path(None)).ok();
    let held = Vec::from_iter(std::iter::from_fn(connect).take(9));
    assert!(held.len() < 4);
    let mut refusal = String::new();
    _ = TcpStream::connect(server.address).unwrap().read_to_string(&mut refusal);
    assert!(refusal.starts_with("HTTP/1.1 503"), "{refusal}");
}

#[test]
fn a_client_that_says_nothing_is_let_go() {
    let limits = Limits { slowness: 10 * MOMENT, beat: 3 * MOMENT, ..Limits::default() };
    let (server, _, mut peers) = small_table(COUNT, limits, 3);
    let mut mute = Peer::connect(server.address, &socket_path(None)).unwrap();
    let mut half = TcpStream::connect(server.address).unwrap();
    half.write_all(b"GET / HTTP/1.1\r\n").unwrap();
    // Only one who reads answers the pings.
    peers[0].until(|it| it.company.seats[1..].iter().all(|seat| seat.presence == Presence::Away));
    peers[0].play("Go");
    assert!(mute.last_word().contains("in time"));
    half.set_read_timeout(Some(600 * MOMENT)).unwrap();
    half.read_to_end(&mut Vec::new()).unwrap();
}

#[test]
fn an_idle_table_is_closed_and_an_old_one_deleted() {
    let limits = Limits { idleness: 10 * MOMENT, unvisited: Duration::ZERO, ..Limits::default() };
    let mut server = Served::small(COUNT, limits);
    // The first sweep is over once the database has answered anybody.
    invite(server.address, "small", &[]);
    let [visited, unvisited] = [(); 2].map(|()| invite(server.address, "small", &[]));
    assert!(Peer::join(server.address, &visited, 0).last_word().contains("Nothing has happened"));
    server.restart();
    assert_eq!(Peer::join(server.address, &visited, 0).company.own_seat, Some(0));
    assert!(Peer::knock(server.address, &unvisited, 0, "").last_word().contains("expired"));
}

#[test]
fn a_client_that_does_not_read_holds_up_nobody() {
    let words = "long ".repeat(200);
    let buttons = format!(
        r#"button "Go" {{ count = 0; while count < 900 {{ count += 1; say "{{count}} {words}"; }} me = me.next.next.next; stock.shuffle; }}"#
    );
    let (_server, _, mut peers) =
        small_table(&buttons, Limits { unread: 2, ..Limits::default() }, 3);
    let mut reader = peers.remove(0);
    for _ in 0..100 {
        reader.play("Go");
        (reader.heard, reader.updates) = Default::default();
        if reader.company.seats[1..].iter().all(|seat| seat.presence == Presence::Away) {
            return;
        }
    }
    panic!("those who read nothing are still connected");
}

/// How many moves are stuck in [`stall`], and whether they may go on.
static STALLED: (Mutex<(usize, bool)>, Condvar) = (Mutex::new((0, false)), Condvar::new());

creme::creme! {
    game Sticky; Players = 2; Deck = standard; Grid = [1, 1]; stock = Grid[0, 0]; Deck.deal ~ stock(0, *);
    var stage = 0;
    turn.play {
        stock.rules ~ forbid take, place;
        button "Arm" if stage == 0 { stage = 1; }
        button "Wait" if stage == 1 && rust(stall) { stage = 0; }
        button "Spoil" if stage == 0 { stage = 2; }
        button "Break" if stage == 2 && rust(fail) { stage = 0; }
    }
}

fn stall(_: &creme::Handle<Sticky>) -> bool {
    let mut state = STALLED.0.lock().unwrap();
    state.0 += 1;
    STALLED.1.notify_all();
    STALLED.1.wait_while(state, |state| !state.1).is_ok()
}

fn fail(_: &creme::Handle<Sticky>) -> bool {
    std::panic::resume_unwind(Box::new("an author's slip"))
}

#[test]
fn games_that_hang_or_panic_hold_up_no_other() {
    let sticky = creme::Collection::new("").with::<Sticky>().definitions()[0].clone();
    let server = Served::new(vec![sticky, small_game("Small", COUNT)], Limits::default());
    let table = |game| sit(server.address, &invite(server.address, game, &[]), 3).remove(0);
    let mut stuck = Vec::from_iter((0..12).map(|_| table("sticky")));
    stuck.iter_mut().for_each(|peer| peer.send(&Request::Act(0, Action::Type("Arm".into()))));
    drop(STALLED.1.wait_while(STALLED.0.lock().unwrap(), |state| state.0 < 12));

    let mut spoilt = table("sticky");
    spoilt.send(&Request::Act(0, Action::Type("Spoil".into())));
    assert!(spoilt.last_word().contains("cannot go on"));
    let with_computers =
        invite(server.address, "small", &[Seat::Search, Seat::Search, Seat::Person]);
    Peer::join(server.address, &with_computers, 0).until(|peer| peer.step > 0);
    table("small").play("Go");

    STALLED.0.lock().unwrap().1 = true;
    STALLED.1.notify_all();
    stuck.iter_mut().for_each(|peer| peer.until(|peer| peer.step == 1));
}

#[test]
fn a_mangled_request_is_answered_or_refused() {
    let server = Served::collection(Limits::default());
    let table = invite(server.address, "hearts", &[]);
    drop(sit(server.address, &table, 4));
    let place = Place { pile: 3, index: 1 };
    let actions = [
        Action::Play(Move::Put(place, 0)),
        Action::PlayAll(vec![Move::Use(place, 1), Move::Click(2), Move::Press(0)]),
        Action::Type("hand[1] > gift 3".into()),
        Action::Send(place),
        Action::HandOver(100),
    ];
    let (mut random, mut answered) = (Pcg64::seed_from_u64(1), 0);
    for _ in 0..300 {
        let mut peer = sit(server.address, &table, 1).remove(0);
        let action = actions[random.random_range(0..actions.len())].clone();
        let mut text = encode(&Request::Act(peer.step, action));
        let digits =
            Vec::from_iter(text.match_indices(|it: char| it.is_ascii_digit()).map(|it| it.0));
        let at = if random.random() {
            digits[random.random_range(0..digits.len())]
        } else {
            random.random_range(0..text.len())
        };
        let junk = ["", "9", "65535", "99999999999", "-1", "[[[[", "\"", "null", "é"];
        text.replace_range(at..=at, junk[random.random_range(0..junk.len())]);
        peer.socket.send(text.clone().into()).unwrap();
        match std::iter::from_fn(|| peer.hear())
            .find(|it| matches!(it, Reply::Answer(_) | Reply::Refused(_)))
        {
            Some(Reply::Refused(reason)) => {
                assert!(reason.starts_with("That is no request"), "{text}: {reason}")
            }
            Some(_) => answered += 1,
            None => panic!("no answer to {text}"),
        }
    }
    assert!(answered > 30, "{answered}");
}
