//! Boards in every form read back in every patience, or get an error. None is misread.

use std::sync::Arc;

use creme_cli::playtest::play_at_random;
use creme_core::{CompiledRules, PileId, Session, Start, State};
use creme_host::board::{self, Board, Roles};
use serde_json::Value;

use crate::scenarios;

fn usual_rules(name: &str) -> Arc<CompiledRules> {
    let game = crate::game(name);
    crate::rules(&game, &game.program().default_choice())
}

fn words(rules: &CompiledRules, state: &State, pile: PileId) -> Vec<String> {
    let word = |(height, &card)| {
        let sign = if height < state.face_down(pile) { "-" } else { "" };
        format!("{sign}{}", rules.deck.face(card).text)
    };
    state.cards(pile).iter().enumerate().map(word).collect()
}

/// The columns as lines or as rows, and the other piles by name.
fn as_text(session: &Session, roles: &Roles, by_rows: bool) -> String {
    let (rules, state) = (session.rules(), session.state());
    let mut lines = Vec::new();
    for pile in
        PileId::all(rules.deck_pile.index() + 1).filter(|pile| !roles.columns.contains(pile))
    {
        lines.push(format!("{}: {}", rules.pile(pile).name, words(rules, state, pile).join(" ")));
    }
    let columns: Vec<_> = roles.columns.iter().map(|&pile| words(rules, state, pile)).collect();
    if by_rows {
        let width = columns.iter().flatten().map(String::len).max().unwrap_or(0) + 2;
        for row in 0..columns.iter().map(Vec::len).max().unwrap_or(0) {
            let cell =
                |cards: &Vec<String>| format!("{:width$}", cards.get(row).map_or("", |it| it));
            lines.push(columns.iter().map(cell).collect());
        }
    } else {
        lines.extend(columns.iter().map(|cards| format!(": {}", cards.join(" "))));
    }
    lines.join("\n")
}

fn read(rules: &Arc<CompiledRules>, text: &str) -> Result<Board, String> {
    board::read(rules, text, 1).map(|mut boards| boards.remove(0)).map_err(|it| it.to_string())
}

fn all_words(rules: &Arc<CompiledRules>, board: Board) -> Vec<Vec<String>> {
    let session = Session::new(rules.clone(), Start::Layout(board.layout)).unwrap();
    rules.table_piles().map(|pile| words(rules, session.state(), pile)).collect()
}

fn piles_of(session: &Session) -> Vec<Vec<String>> {
    let rules = session.rules();
    rules.table_piles().map(|pile| words(rules, session.state(), pile)).collect()
}

#[test]
fn every_deal_reads_back_as_columns_and_as_rows() {
    let mut refused = Vec::new();
    for game in crate::solo(crate::sweep::games()) {
        let rules = crate::rules(&game, &game.program().default_choice());
        let (session, roles) =
            (Session::new(rules.clone(), Start::Deal(5)).unwrap(), Roles::new(&rules));
        for by_rows in [false, true] {
            let text = as_text(&session, &roles, by_rows);
            match read(&rules, &text) {
                Ok(board) => assert_eq!(all_words(&rules, board), piles_of(&session), "{text}"),
                Err(cause) if by_rows && cause.contains("columns or rows") => {
                    let board = read(&rules, &format!("Rows:\n{text}")).unwrap();
                    assert_eq!(all_words(&rules, board), piles_of(&session), "{text}");
                }
                Err(cause) => refused.push(format!("{} {by_rows}: {cause}\n{text}", rules.title)),
            }
        }
    }
    assert!(refused.is_empty(), "{}", refused.join("\n"));
}

#[test]
fn rows_in_mid_game_are_never_misread() {
    let mut read_back = 0;
    for name in ["freecell", "klondike", "yukon", "eight-off"] {
        let rules = usual_rules(name);
        let roles = Roles::new(&rules);
        for deal in 1..=8 {
            let mut session = Session::new(rules.clone(), Start::Deal(deal)).unwrap();
            play_at_random(&mut session, deal, 60);
            let text = as_text(&session, &roles, true);
            match read(&rules, &text) {
                Ok(board) => {
                    assert_eq!(all_words(&rules, board), piles_of(&session), "{text}");
                    read_back += 1;
                }
                Err(cause) => assert!(cause.contains("columns or rows"), "{cause}\n{text}"),
            }
        }
    }
    assert!(read_back >= 24, "{read_back}");
}

/// Late positions come from the recorded games.
#[test]
fn no_position_of_a_real_game_is_doubted_and_foundations_read_by_their_tops() {
    let (mut faults, mut by_tops) = (Vec::new(), Vec::new());
    for game in crate::solo(crate::sweep::games()) {
        let recorded = scenarios::record(&game).map(|it| it.played.clone()).unwrap_or_default();
        let Some(mut session) = recorded.into_iter().max_by_key(|it| it.history().len()) else {
            continue;
        };
        let (rules, mut positions) = (session.rules().clone(), String::new());
        let (roles, mut late) = (Roles::new(&rules), session.clone());
        while session.undo() {
            positions += &format!("{}\n", Value::from(session.position()));
        }
        if !positions.is_empty() {
            let boards = board::read(&rules, &positions, usize::MAX).unwrap();
            let remark = boards.into_iter().flat_map(|board| board.remarks).next();
            faults.extend(remark.map(|remark| format!("{}: {remark}", rules.title)));
        }

        (0..late.history().len() / 8).for_each(|_| _ = late.undo());
        let mut position = Value::from(late.position());
        for &pile in &roles.foundations {
            let (cards, pile) = (words(&rules, late.state(), pile), rules.pile(pile));
            let group = &rules.groups[usize::from(pile.group.unwrap())].name;
            position["piles"][group][usize::from(pile.index)] = cards.last().cloned().into();
        }
        if roles.foundations.iter().any(|&pile| late.state().count(pile) > 1) {
            match read(&rules, &position.to_string()) {
                Ok(board) => assert_eq!(all_words(&rules, board), piles_of(&late), "{position}"),
                // With two packs, a top card may not tell how far round its pile has come.
                Err(cause) if cause.contains("list all") && rules.deck.len() > 52 => {}
                Err(cause) => faults.push(format!("{}: {cause}", rules.title)),
            }
            by_tops.push(rules.title.clone());
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
    for title in ["Klondike", "FreeCell", "Canfield", "Forty Thieves"] {
        assert!(by_tops.iter().any(|it| it == title), "{title} is not among {by_tops:?}");
    }
}

#[test]
fn a_foundation_reads_down_to_the_card_that_it_is_dealt() {
    let game = crate::game("contradance");
    let session = scenarios::record(&game).unwrap().played.last().unwrap().clone();
    let (rules, mut position) = (session.rules().clone(), Value::from(session.position()));
    position["piles"]["rising"][0] =
        position["piles"]["rising"][0].as_str().unwrap().rsplit(' ').next().into();
    assert_eq!(all_words(&rules, read(&rules, &position.to_string()).unwrap()), piles_of(&session));
}

#[test]
fn a_last_card_that_a_rule_turns_up_is_not_doubted() {
    let rules = usual_rules("eagle-wing");
    let dealt = Value::from(Session::new(rules.clone(), Start::Deal(1)).unwrap().position());
    let reserve = dealt["piles"]["reserve"][0].as_str().unwrap().replace('-', "");
    let cards = Vec::from_iter(reserve.split(' '));
    let remarks_with = |left: usize| {
        let mut position = dealt.clone();
        position["piles"]["reserve"][0] = cards[..left].join(" ").into();
        position["piles"]["waste"][0] = cards[left..].join(" ").into();
        read(&rules, &position.to_string()).unwrap().remarks
    };
    assert_eq!(remarks_with(1), [""; 0]);
    assert!(remarks_with(2).concat().contains("reserve is face up"));
}

#[test]
fn a_stock_as_solvers_write_it_is_face_down_with_its_top_first() {
    let rules = usual_rules("klondike");
    let session = Session::new(rules.clone(), Start::Deal(3)).unwrap();
    let piles = piles_of(&session);
    let talon: Vec<_> = piles[0].iter().rev().map(|card| &card[1..]).collect();
    let bracketed =
        |card: &String| card.strip_prefix('-').map_or(card.clone(), |it| format!("<{it}>"));
    let line = |cards: &Vec<String>| cards.iter().map(bracketed).collect::<Vec<_>>().join(" ");
    let columns: Vec<_> = piles[6..].iter().map(line).collect();
    let board = read(&rules, &format!("Talon: {}\n{}", talon.join(" "), columns.join("\n")));
    assert_eq!(all_words(&rules, board.unwrap()), piles);

    let mut position = Value::from(session.position());
    position["piles"]["stock"][0] = talon.join(" ").into();
    let remarks = read(&rules, &position.to_string()).unwrap().remarks;
    assert!(matches!(&remarks[..], [it] if it.contains("stock is face up")), "{remarks:?}");
    let text =
        format!("Talon: {}\n{}", talon.join(" "), columns.join("\n").replace(['<', '>'], ""));
    assert!(read(&rules, &text).unwrap().remarks[1].contains("has no face-down card"));
}

#[test]
fn the_rust_api_reads_text_too() {
    let rules = usual_rules("freecell");
    let session = Session::new(rules.clone(), Start::Deal(7)).unwrap();
    let table =
        creme::Table::<freecell::FreeCell>::lay_out(&as_text(&session, &Roles::new(&rules), true));
    assert_eq!(table.unwrap().position(), Value::from(session.position()).to_string());
}
