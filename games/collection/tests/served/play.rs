//! Seats, moves and their refusal, sealed choices, absence and the rematch.

use std::time::Duration;

use creme_protocol::wire::Request;
use creme_protocol::{
    Action, Automatic, Cause, Event, Move, Order, Presence, Question, Seat, Status,
};
use creme_server::Limits;

use crate::peer::{Peer, catch_up, invitation, invite, secret, sit};
use crate::server::{Served, small_game};

pub const COUNT: &str = r#"button "Go" { count += 1; me = me.next; } button "Again" { count += 1; }
    button "Win" { win; }"#;
const SEALED: &str =
    r#"button "Go" { together { choose cs in me.hand.cards count 2; cs ~ heap; } }"#;

fn declined(reason: &str) -> Option<Event> {
    Some(Event::Declined(reason.into()))
}

pub fn small_table(buttons: &str, limits: Limits, people: usize) -> (Served, String, Vec<Peer>) {
    let server = Served::small(buttons, limits);
    let table = invite(server.address, "small", &[]);
    let peers = sit(server.address, &table, people);
    (server, table, peers)
}

#[test]
fn seats_fill_in_order_then_the_game_begins_and_later_comers_watch() {
    let server = Served::small(COUNT, Limits::default());
    let table = invite(server.address, "small", &[Seat::Random, Seat::Person, Seat::Person]);
    let mut first = Peer::join(server.address, &table, 0);
    assert_eq!((first.company.own_seat, first.company.free_seats()), (Some(1), 1));
    assert_eq!(
        first.act(Action::Play(Move::Press(0))),
        declined("The game begins when the seats are full")
    );
    assert!(first.updates.is_empty());

    let mut others = [1, 2].map(|who| Peer::join(server.address, &table, who));
    assert_eq!(others.each_ref().map(|it| it.company.own_seat), [Some(2), None]);
    first.until(|it| it.company.watchers == 1 && !it.updates.is_empty());
    assert_eq!(others[1].act(Action::Play(Move::Press(0))), declined("You are watching this game"));
    assert_eq!((first.cards("hand[1]").len(), others[1].cards("hand[1]").len()), (6, 0));

    drop(first);
    others[0].until(|it| it.company.seats[1].presence == Presence::Away);
    assert_eq!(Peer::join(server.address, &table, 3).company.own_seat, None);
    assert_eq!(Peer::join(server.address, &table, 0).company.own_seat, Some(1));
}

#[test]
fn a_table_that_cannot_be_is_refused_with_the_cause() {
    let server = Served::collection(Limits::default());
    let option = |game: &str, name: &str, value: &str| Request::Invite {
        game: game.into(),
        options: vec![(name.into(), value.into())],
        seats: vec![],
    };
    let join = |table: &str, secret| Request::Join {
        table: table.into(),
        secret,
        name: String::new(),
        is_scripted: false,
    };
    for (request, cause) in [
        (invitation("klondike", &[]), "no game `klondike` for several"),
        (invitation("hearts", &[Seat::Person]), "Hearts has 4 players, and not 1"),
        (invitation("duel", &[Seat::Search; 2]), "a seat for a person"),
        (invitation("duel", &[Seat::Person, Seat::Bot]), "runs no bot"),
        (option("hearts", "colour", "red"), "`colour`"),
        (join("0000-1", secret(0)), "no such table"),
        (join("0000-1", "short".into()), "32 digits"),
        (Request::Act(0, Action::Rematch), "Join a table first"),
    ] {
        let reason = Peer::ask(server.address, &request).last_word();
        assert!(reason.contains(cause), "{reason}");
    }
}

#[test]
fn a_move_out_of_turn_for_another_seat_stale_or_sent_twice_changes_nothing() {
    let (server, _, mut peers) = small_table(COUNT, Limits::default(), 3);
    let again = Action::Type("Again".into());
    assert_eq!(peers[1].act(again.clone()), declined("It is Player 1's move"));
    for action in
        [Action::Hold(Some(0)), Action::Proceed, Action::Deal(Order::default()), Action::Undo]
    {
        assert!(matches!(peers[1].act(action), Some(Event::Declined(_))));
    }
    assert_eq!(peers[0].try_at(0, again.clone()), Some(None));
    for step in [0, 2, u64::MAX] {
        assert_eq!(
            peers[0].try_at(step, again.clone()),
            Some(declined("The game has moved on since"))
        );
    }
    let two = Action::PlayAll(vec![Move::Press(0); 2]);
    assert_eq!(peers[0].act(two), declined("That is too many at once"));
    assert!(peers[0].act(Action::PlayAll(Vec::new())).is_some());
    catch_up(&mut peers);
    assert!(peers.iter().all(|peer| (peer.step, peer.updates.len()) == (1, 2)));
    assert_eq!(
        server.database().query_row("SELECT count(*) FROM deeds", [], |it| it.get(0)),
        Ok(1)
    );
}

#[test]
fn a_sealed_choice_is_answered_in_any_order_and_through_a_restart() {
    let (mut server, table, mut peers) = small_table(SEALED, Limits::default(), 3);
    peers[0].play("Go");
    catch_up(&mut peers);
    assert!(peers.iter().all(|peer| peer.latest().legal.len() == 6 && !peer.latest().can_cancel));
    let picks = Vec::from_iter(
        peers.iter().map(|it| Vec::from_iter(it.latest().legal[..2].iter().map(|it| it.1.clone()))),
    );

    // Each answers at the step at which they were asked, whatever others have done since.
    assert_eq!(
        peers[2].try_at(1, Action::PlayAll(vec![Move::Choose(0), Move::Choose(1)])),
        Some(None)
    );
    assert_eq!(peers[1].try_at(1, Action::Type(picks[1][0].clone())), Some(None));
    assert_eq!(peers[2].act(Action::Play(Move::Choose(0))), declined("It is Player 1's move"));
    assert_eq!(peers[2].latest().view.movers, [0, 1]);

    server.restart();
    let mut peers = sit(server.address, &table, 3);
    assert_eq!(peers.iter().map(|it| it.latest().legal.len()).collect::<Vec<_>>(), [6, 5, 0]);
    assert_eq!(peers[0].try_at(1, Action::Type(picks[0][0].clone())), Some(None));
    peers[0].play(&picks[0][1]);
    assert_eq!(peers[1].try_at(3, Action::Type(picks[1][1].clone())), Some(None));
    catch_up(&mut peers);
    let heap =
        peers[0].cards("heap").iter().map(|card| format!("choose {card}")).collect::<Vec<_>>();
    assert_eq!(heap, picks.concat());
    let since_restart = &peers[2].updates[..peers[2].updates.len() - 1];
    assert!(since_restart.iter().all(|update| update.legal.is_empty()));
}

#[test]
fn a_choice_is_cancelled_and_a_hint_is_given_late_in_a_game() {
    let buttons = format!(r#"{COUNT} button "Show" {{ choose c in me.hand.cards; c ~ heap; }}"#);
    let (mut server, table, mut peers) = small_table(&buttons, Limits::default(), 3);
    (0..40).for_each(|_| peers[0].play("Again"));
    peers[0].play("Show");
    assert_eq!(peers[1].act(Action::Cancel), declined("It is Player 1's move"));
    assert_eq!(peers[0].act(Action::Cancel), None);
    assert_eq!((peers[0].latest().cause, peers[0].latest().moves), (Cause::Undo(1), 40));
    server.restart();
    let mut first = sit(server.address, &table, 1).remove(0);
    assert_eq!((first.step, first.latest().moves, &first.latest().view.choice), (42, 40, &None));
    let advice = first.act(Action::Ask(Question::Advice));
    assert!(matches!(advice, Some(Event::Advice(Some(_), _))), "{advice:?}");
    let Some(Event::Hint(Some(mv), _)) = first.act(Action::Ask(Question::Hint)) else { panic!() };
    assert!(first.latest().legal.iter().any(|legal| legal.0 == mv));
}

#[test]
fn a_pass_that_leaves_no_choice_is_made_for_a_person_and_not_for_a_script() {
    let (server, table, mut peers) =
        small_table(r#"button "Pass" { me = me.next; }"#, Limits::default(), 3);
    drop(peers.remove(0));
    let (secret, name) = (secret(0), String::new());
    let mut person =
        Peer::ask(server.address, &Request::Join { table, secret, name, is_scripted: false });
    person.until(|it| it.step == 1);
    assert_eq!(person.latest().view.movers, [1]);
    peers[0].until(|it| it.step == 1);
    peers[0].play("Pass");
    peers[1].until(|it| it.step == 2);
    peers[1].play("Pass");
    person.until(|it| it.step == 4);
    assert_eq!(person.updates[person.updates.len() - 2].next, Some(Automatic::Pass));
}

#[test]
fn the_computer_plays_for_someone_absent_until_they_come_back() {
    let buttons = r#"button "Go" { me = me.next; } button "On" { me = me.next; }"#;
    let (server, table, mut peers) = small_table(buttons, Limits::default(), 4);
    let Some(Event::Declined(reason)) = peers[0].act(Action::HandOver(1)) else { panic!() };
    assert!(reason.starts_with("Player 2 is here."));
    drop(peers.remove(1));
    peers[0].until(|it| it.company.seats[1].presence == Presence::Away);
    assert_eq!(peers[2].act(Action::HandOver(1)), declined("You are watching this game"));
    assert_eq!(peers[0].act(Action::HandOver(9)), declined("There is no such seat"));
    assert_eq!(peers[0].act(Action::HandOver(1)), None);
    peers[0].play("Go");
    peers[1].until(|it| it.latest().view.movers == [2]);

    let mut back = Peer::join(server.address, &table, 1);
    assert!(!back.company.seats[1].is_computer);
    peers[1].play("Go");
    catch_up(&mut peers);
    peers[0].play("Go");
    back.until(|it| it.step == 4);
    back.play("Go");
}

#[test]
fn one_who_keeps_the_others_waiting_counts_as_absent_and_can_take_the_seat_back() {
    let buttons = r#"button "Go" { me = me.next; } button "On" { me = me.next; }"#;
    let (_server, _, mut peers) =
        small_table(buttons, Limits { patience: Duration::ZERO, ..Limits::default() }, 3);
    assert!(peers[1].act(Action::HandOver(2)).is_some());
    assert_eq!(peers[1].act(Action::HandOver(0)), None);
    peers[0].until(|it| it.step == 1 && it.company.seats[0].is_computer);
    assert_eq!(peers[0].act(Action::TakeBack), None);
    assert!(!peers[0].company.seats[0].is_computer);
}

#[test]
fn a_rematch_begins_once_all_who_are_there_want_it() {
    let (mut server, table, mut peers) = small_table(COUNT, Limits::default(), 3);
    let first_hand = peers[0].cards("hand[0]").concat();
    assert_eq!(peers[0].act(Action::Rematch), declined("The game is not over"));
    peers[0].play("Win");
    assert_eq!([0, 1].map(|seat| peers[seat].act(Action::Rematch)), [None, None]);
    assert_eq!(peers[1].latest().view.status, Status::Won(vec![0]));
    peers.pop();
    peers[0].until(|it| it.latest().view.status == Status::Playing);
    let second_hand = peers[0].cards("hand[0]").concat();
    assert_ne!(first_hand, second_hand);
    assert_eq!(
        peers[0].try_at(0, Action::Type("Win".into())),
        Some(declined("The game has moved on since"))
    );
    peers[0].play("Go");
    server.restart();
    let back = sit(server.address, &table, 1).remove(0);
    assert_eq!((back.cards("hand[0]").concat(), back.latest().moves), (second_hand, 1));
}

#[test]
fn a_name_is_one_short_line_and_nobody_elses() {
    let (_server, _, mut peers) = small_table(COUNT, Limits::default(), 3);
    peers[0].act(Action::Rename("Zoë".into()));
    for (typed, name) in [
        ("<b>Bo</b> & 'co'", "<b>Bo</b> & 'co'"),
        ("\u{1b}[2J\u{9b}Bo\r\n\tAl\u{202e}", "[2JBo Al"),
        ("Bartholomew the Very Long-Winded", "Bartholomew the Very"),
        ("ZOË", "ZOË 2"),
        ("you", "you 2"),
        ("Player 3", "Player 3 2"),
        (" \u{200b} ", "Player 2"),
    ] {
        assert_eq!(peers[1].act(Action::Rename(typed.into())), None);
        assert_eq!(peers[1].company.seats[1].name, name);
    }
    peers[1].act(Action::Rename("Player 1's $0".into()));
    let told = peers[1].company.with_names("Player 2 beats Player 1, Player 12 and Player x.");
    assert_eq!(told, "Player 1's $0 beats Zoë, Player 12 and Player x.");
}

#[test]
fn a_table_outlives_an_edit_that_leaves_its_moves_and_says_so_of_one_that_does_not() {
    let (mut server, table, mut peers) = small_table(COUNT, Limits::default(), 3);
    peers[0].play("Again");
    server.games = vec![small_game("Small", r#"button "Go" { me = me.next; }"#)];
    server.restart();
    assert!(Peer::knock(server.address, &table, 0, "").last_word().contains("rules have changed"));
    server.games = vec![small_game("Small", &format!(r#"button "New" {{ count = 9; }} {COUNT}"#))];
    server.restart();
    assert_eq!(sit(server.address, &table, 1)[0].latest().moves, 1);
}
