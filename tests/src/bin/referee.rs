//! Plays a game for a script, which sees all the cards. `tests/peers/spiel` drives it.
//!
//! Its arguments are a game's name in the collection, or the path of its source, and then
//! `option=value`s. Each line of input is `deal N`, `undo`, a move, or `think KIND`, which has the
//! computer make one. KIND is a level, or `untrained`; a budget may follow it. Each line is answered by
//! one of JSON: the position as `replay` prints it, with its `moves`, or else an `error`. After `think`
//! it also has the move that was `made`, unless the computer gave up, and its processor `seconds`.

use std::collections::HashMap;
use std::error::Error;
use std::io::{BufRead, Write};

use cpu_time::ThreadTime;
use creme_computer::{DEFAULT_BUDGET, Opponent, Seat};
use creme_core::{Definition, Load, Move, Session, Start};
use serde_json::{Value, json};

fn load(name: &str) -> Result<Definition, String> {
    let collection = collection::collection();
    let mut games = collection.definitions().iter();
    if let Some(game) = games.find(|game| game.program().command_name() == name) {
        return Ok(game.clone());
    }
    let compilation = creme_compiler::compile(&creme_compiler::Disk, name);
    compilation.game.clone().ok_or_else(|| compilation.report())
}

/// The computer in each seat that it has moved for since the deal.
type Opponents = HashMap<usize, Opponent>;

fn think(
    session: &Session,
    opponents: &mut Opponents,
    kind: &str,
) -> Result<Option<Move>, Box<dyn Error>> {
    let (kind, budget) = match kind.split_once(' ') {
        Some((kind, budget)) => (kind, budget.parse()?),
        None => (kind, DEFAULT_BUDGET),
    };
    let fresh = match kind {
        "untrained" => Opponent::new(Seat::Search, budget).untrained(),
        level => Opponent::new(level.parse()?, budget),
    };
    let opponent = opponents.entry(session.state().me().index()).or_insert(fresh);
    Ok(opponent.choose(session, session.history().len() as u64))
}

fn obey(
    session: &mut Session,
    opponents: &mut Opponents,
    line: &str,
) -> Result<Value, Box<dyn Error>> {
    let (began, mut made) = (ThreadTime::now(), None);
    match line.strip_prefix("deal ") {
        Some(deal) => {
            *session = Session::new(session.rules().clone(), Start::Deal(deal.parse()?))?;
            opponents.clear();
        }
        None if let Some(kind) = line.strip_prefix("think ") => {
            if let Some(mv) = think(session, opponents, kind)? {
                made = Some(session.move_text(mv));
                session.play(mv)?;
            }
        }
        None if line == "undo" => _ = session.undo(),
        None => session.play(session.parse_move(line)?)?,
    }
    let moves = session.rules().move_texts(session.state(), &session.legal_moves());
    let mut position = session.position();
    position.insert("moves".into(), moves.into());
    position.insert("said".into(), session.said().into());
    if line.starts_with("think ") {
        position.insert("made".into(), made.into());
        position.insert("seconds".into(), began.elapsed().as_secs_f64().into());
    }
    Ok(position.into())
}

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let (name, settings) = arguments.split_first().ok_or("name a game")?;
    let settings: Option<Vec<_>> = settings.iter().map(|it| it.split_once('=')).collect();
    let game = load(name)?;
    let choice = game.program().choice(&settings.ok_or("write each option as `name=value`")?)?;
    let rules = game.rules(&choice).map_err(|finding| finding.message)?;
    let (mut session, mut output) =
        (Session::new(rules, Start::Deal(1))?, std::io::stdout().lock());
    let mut opponents = Opponents::new();
    for line in std::io::stdin().lock().lines() {
        let answer = obey(&mut session, &mut opponents, line?.trim());
        let answer = answer.unwrap_or_else(|error| json!({ "error": error.to_string() }));
        output.write_all(format!("{answer}\n").as_bytes())?;
    }
    Ok(())
}
