//! Tests of games for several players, of cards with abilities, and of the computer player.

mod alone;
mod compiled;
mod computer;
mod crazy_eights;
mod duel;
mod hearts;
mod inference;
mod secrets;
mod served;
mod training;
mod views;

use std::sync::Arc;

use collection::multiplayer as games;
use creme::CardGame;
use creme_computer::{Seat, Thinker};
use creme_core::{CompiledRules, Layout, Load, Rules, Session, Start, Status};
use creme_core::{Definition, PlayerId};
use serde_json::{Map, Value};

fn rules_of(game: &Definition, settings: &[(&str, &str)]) -> Arc<CompiledRules> {
    let choice = game.program().choice(settings).unwrap();
    game.rules(&choice).unwrap()
}

fn rules<G: CardGame>() -> Arc<CompiledRules> {
    rules_of(&G::definition(), &[])
}

/// Every game for several players, with its usual options.
fn all_for_several() -> Vec<Arc<CompiledRules>> {
    let all =
        Vec::from_iter(collection::collection().definitions().iter().map(|it| rules_of(it, &[])));
    let for_several = Vec::from_iter(all.into_iter().filter(|rules| rules.players > 1));
    assert!(for_several.len() >= 22);
    for_several
}

fn load(source: &str) -> Arc<CompiledRules> {
    rules_of(&creme_compiler::load(source).unwrap_or_else(|errors| panic!("{errors}")), &[])
}

fn deal(rules: &Arc<CompiledRules>, number: u64) -> Session {
    Session::new(rules.clone(), Start::Deal(number)).unwrap()
}

fn laid_out(rules: &Arc<CompiledRules>, position: Value) -> Session {
    let layout = Layout::from(position.as_object().unwrap().clone());
    Session::new(rules.clone(), Start::Layout(layout)).unwrap()
}

/// The cards of a one-pack game that `used` does not name, face down.
fn the_rest(rules: &Rules, used: &str) -> String {
    let unused = rules.deck.faces().iter().filter(|face| !used.contains(&face.text));
    unused.map(|face| format!("-{} ", face.text)).collect()
}

/// Makes moves that commas part.
#[track_caller]
fn play(session: &mut Session, moves: &str) {
    for text in moves.split(", ") {
        let mv = session.parse_move(text).unwrap();
        session.play(mv).unwrap_or_else(|refusal| panic!("`{text}` was refused: {refusal}"));
    }
}

#[track_caller]
fn assert_refused(session: &Session, text: &str, because: &str) {
    let refusal = session.check(session.parse_move(text).unwrap()).expect_err(text);
    assert!(refusal.message.contains(because), "`{text}` was refused with: {refusal}");
}

fn pile(session: &Session, name: &str) -> String {
    let (rules, state) = (session.rules(), session.state());
    let cards = state.cards(rules.find_pile(name, state.me()).unwrap());
    cards.iter().map(|&card| &*rules.deck.face(card).text).collect::<Vec<_>>().join(" ")
}

fn variable(session: &Session, name: &str) -> Value {
    session.position()["vars"][name].clone()
}

/// Makes up to so many random moves.
fn play_on(session: &mut Session, moves: usize, seed: u64) {
    for index in 0..moves as u64 {
        let Some(mv) = Thinker::seated(session, Seat::Random, seed << 20 | index).finish() else {
            return;
        };
        session.play(mv).unwrap();
    }
}

/// Goes back, or else on, to where there are so many moves and no choice or spell is under way.
/// A game that is one choice after another is left at its start.
fn come_to_rest(game: &mut Session, choices: usize) {
    let is_at_rest = |game: &Session| {
        game.legal_moves().len() >= choices && !game.position().contains_key("open")
    };
    while !is_at_rest(game) && game.undo() {}
    for seed in 0..20 {
        if is_at_rest(game) {
            return;
        }
        play_on(game, 1, seed);
    }
    game.restart();
}

/// The position, with another seed. A choice cannot be laid out, so where one is open the turn
/// begins again. That may deal, so the seed then stays.
fn reseeded(game: &Session, seed: u64) -> Map<String, Value> {
    let mut position = game.position();
    match position.remove("open") {
        Some(_) => position.remove("turn"),
        None => position.insert("seed".into(), seed.into()),
    };
    position
}

/// Plays a deal to its end, and then again from the text of its moves. Gives the second game.
fn replayed_win(rules: &Arc<CompiledRules>, number: u64) -> (Session, Vec<usize>) {
    let (mut first, mut second) = (deal(rules, number), deal(rules, number));
    play_on(&mut first, 10_000, number);
    play(&mut second, &first.transcript().join(", "));
    assert_eq!(first.position(), second.position());
    assert_eq!(second.legal_moves(), []);
    match second.status() {
        Status::Won(winners) => (second, winners.into_iter().map(PlayerId::index).collect()),
        other => panic!("deal {number} ends as {other:?}"),
    }
}

/// What the computer would do, as text.
fn searched(session: &Session, seed: u64, budget: u32) -> String {
    session.move_text(Thinker::new(session, seed).with_budget(budget).finish().unwrap())
}
