//! Playing from Rust, through the public items alone.

use creme::{Move, Reason, Refusal, Solver, Status, Table, Verdict};

use crate::generated::sorter_names::{Options, Order, Pile, Rank, Size, Suit, Turn, Var};
use crate::generated::{Hooked, Sorter, awkward, hooked_names as hooked};

fn home(cell: usize) -> Move<Sorter> {
    Move::Shift { from: Pile::Cell(cell), to: Pile::Home, count: 1 }
}

fn dealt() -> Table<Sorter> {
    Table::deal(1).unwrap()
}

#[test]
fn a_game_is_played_to_a_win_and_back() {
    let mut table = dealt();
    assert_eq!(table.moves(), [home(0), home(1), home(2), Move::Press("Resign")]);
    (0..3).try_for_each(|cell| table.play(home(cell))).unwrap();
    assert_eq!((table.status(), table.winners(), table.turn()), (Status::Won, vec![0], Turn::Sort));
    assert_eq!(table.play(home(0)).unwrap_err().reason, Reason::Over);
    assert!(table.undo() && table.undo() && table.redo());
    assert_eq!((table.history(), table.status()), (vec![home(0), home(1)], Status::Playing));
    table.play(Move::Press("Resign")).unwrap();
    assert_eq!((table.status(), table.said()), (Status::Lost, &["You give up.".to_owned()][..]));
    assert!(!table.redo());
}

#[test]
fn a_refusal_names_its_rule_and_changes_nothing() {
    let mut table = dealt();
    let before = table.position();
    let Err(Refusal {
        reason: Reason::Forbidden, message, file: Some(file), line: Some(line), ..
    }) = table.play_text("cell[0] > cell[1]")
    else {
        panic!("cells take no card");
    };
    let rule = include_str!("generated.rs").lines().nth(line as usize - 1).unwrap();
    assert!(file.ends_with("generated.rs") && rule.contains(&message), "{file}: {rule}");
    assert_eq!(table.position(), before);
}

#[test]
fn what_the_game_lacks_is_refused_or_empty() {
    let mut table =
        Table::<Sorter>::deal_with(Options { size: Size::Two, ..Options::default() }, 1).unwrap();
    assert_eq!(table.piles(), [Pile::Stock, Pile::Home, Pile::Cell(0), Pile::Cell(1)]);
    for mv in [home(2), home(usize::MAX), Move::Press("Redeal"), Move::Click(Pile::Seat(9, 0, 0))] {
        assert_eq!(table.play(mv).unwrap_err().reason, Reason::NotAMove, "{mv:?}");
    }
    let card = table.card("AH").unwrap();
    let odd = [
        Move::Shift { from: Pile::Cell(0), to: Pile::Home, count: 65_537 },
        Move::Shift { from: Pile::Cell(0), to: Pile::Deck, count: 1 },
        Move::Pick { from: Pile::Stack, to: Pile::Home, card },
        Move::Use { card, ability: 7 },
        Move::Done,
        Move::Pass,
    ];
    for mv in odd {
        assert!(table.play(mv).is_err() && table.move_text(mv).is_ok(), "{mv:?}");
    }
    let answer = table.parse_move("choose Hearts").unwrap();
    assert_eq!(table.move_text(answer).unwrap_err().reason, Reason::NotAMove);
    assert_eq!(table.play_text("dance").unwrap_err().reason, Reason::NotAMove);
    assert_eq!((table.cards(Pile::Cell(2)), table.get(Var::used(Pile::Cell(2)))), (vec![], None));
}

#[test]
fn cards_and_variables_have_their_types() {
    let mut table = dealt();
    let (ace, joker) = (table.cards(Pile::Cell(0))[0], table.cards(Pile::Stock)[0]);
    assert_eq!(
        (ace.label(), ace.label(), ace.to_string()),
        (Some(Rank::Ace), Some(Suit::Hearts), "AH".into())
    );
    assert!(joker.is(Rank::Joker) && joker.label::<Suit>().is_none());
    assert_eq!((table.face_down(Pile::Stock), table.get(Var::last())), (1, None));
    table.play(home(0)).unwrap();
    assert_eq!(table.get(Var::moves_made()), Some(1));
    assert_eq!(table.get(Var::last()), Some(ace));
    assert_eq!(table.get(Var::origin()), Some(Pile::Cell(0)));
    assert_eq!(table.get(Var::base()), Some(Rank::Ace));
    assert_eq!(table.get(Var::way()), Some(Order::Rising));
    assert_eq!(table.get(Var::stage()), Some(Turn::Sort));
    assert_eq!(
        [0, 1].map(|cell| table.get(Var::used(Pile::Cell(cell)))),
        [Some(true), Some(false)]
    );
    assert_eq!([ace, joker].map(|card| table.get(Var::seen(card))), [Some(1_000_000), Some(0)]);
    assert_eq!(table.cards(Pile::Grid(1, 0)), [ace]);
}

#[test]
fn a_position_reads_back_under_its_options() {
    let options = Options { size: Size::Three, order: Order::Falling };
    let mut table = Table::<Sorter>::deal_with(options, 1).unwrap();
    table.play(home(2)).unwrap();
    let copy = Table::<Sorter>::lay_out_with(options, &table.position()).unwrap();
    assert_eq!((copy.options(), copy.position()), (options, table.position()));
    assert_eq!(copy.moves(), [home(1), Move::Press("Resign")]);
    let twice = Table::<Sorter>::lay_out(&format!("{0}\n{0}", table.position()));
    assert_eq!(twice.unwrap_err().to_string(), "expected one position, found 2");
}

#[test]
fn the_solver_runs_in_slices_and_can_be_stopped() {
    let mut table = dealt();
    let mut solver = Solver::new(&table).unwrap();
    assert_eq!(solver.run_while(|| false), Verdict::Unknown);
    let verdict = std::iter::repeat_with(|| solver.run(1)).take(100_000).flatten().next();
    assert_eq!(verdict, Some(Verdict::Winnable(vec![home(0), home(1), home(2)])));
    table.play(home(1)).unwrap();
    assert_eq!(Solver::new(&table).unwrap().run_while(|| true), Verdict::Unwinnable);
    let error = Solver::new(&Table::<Hooked>::deal(1).unwrap()).unwrap_err();
    assert!(error.to_string().contains("2 players"), "{error}");
}

#[test]
fn tables_are_shared_with_threads_and_solvers_sent_to_them() {
    let table = dealt();
    let mut solver = Solver::new(&table).unwrap();
    let (moves, verdict) = std::thread::scope(|scope| {
        let moves = scope.spawn(|| table.moves());
        let verdict = scope.spawn(move || solver.run_while(|| true));
        (moves.join().unwrap(), verdict.join().unwrap())
    });
    assert_eq!(moves, table.moves());
    assert!(matches!(verdict, Verdict::Winnable(_)));
}

#[test]
fn rust_functions_judge_and_act() {
    use hooked::{Name, Pile, Step, Var};
    let mut table = Table::<Hooked>::deal(1).unwrap();
    assert_eq!((table.face_down(Pile::Sky), table.cards(Pile::Hand(1)).len()), (1, 2));
    assert_eq!(table.play_text("hand > sky Moon").unwrap_err().message, "Too cold");
    let chosen = table.computer_move(7).unwrap();
    assert!(
        matches!(chosen, Move::Pick { card, .. } if card.is(Name::Sun) && card.owner() == Some(0))
    );
    table.play(chosen).unwrap();
    assert_eq!([0, 1, 2].map(|player| table.get(Var::score(player))), [Some(3), Some(0), None]);
    assert_eq!((table.get(Var::leader()), table.me()), (Some(0), 1));
    assert_eq!((table.face_down(Pile::Sky), table.cards(Pile::Hand(1)).len()), (0, 3));

    let mut doubled = Table::<Hooked>::deal_with(hooked::Options { step: Step::Two }, 1).unwrap();
    doubled.play_text("hand > sky Sun").unwrap();
    assert_eq!((doubled.winners(), doubled.computer_move(7)), (vec![0], None));
}

#[test]
fn pictures_are_built_in() {
    let pictures = <Hooked as creme::CardGame>::DATA.pictures;
    assert_eq!(
        pictures.iter().map(|picture| picture.0).collect::<Vec<_>>(),
        ["Moon", "Sun", "back"]
    );
    assert_eq!(pictures[0].1, include_bytes!("pictures/Moon.png"));
}

#[test]
fn awkward_names_get_rust_spellings() {
    use awkward::{Game, OptionOption, Pile, Ranksys1, Turn, TurnLabel, Var};
    let table = Table::<Game>::deal(1).unwrap();
    assert_eq!(table.piles(), [Pile::DeckPile, Pile::Grid(2, 0)]);
    assert_eq!((table.turn(), table.options().option), (Turn::One, OptionOption::MinusOne));
    assert_eq!(table.get(Var::loop_()), Some(1));
    let cards = table.cards(Pile::DeckPile);
    for label in
        [Ranksys1::Self_, Ranksys1::A, Ranksys1::A_, Ranksys1::Ten, Ranksys1::Nine, Ranksys1::N]
    {
        assert_eq!(cards.iter().filter(|card| card.is(label) && card.is(TurnLabel::Fn)).count(), 1);
    }
}

mod hands {
    creme::creme! {
        game Hands;
        Players = 2;
        Deck = standard;
        Grid = [2, 1];
        Seat = [1, 1];
        stock = Grid[0, 0];
        table = Grid[1, 0];
        hand = Seat[0, 0].loose.private;
        Deck.deal ~ hand(3, 0);
        Deck.deal ~ stock(0, *);
        def reds(p) = p.hand.cards[Red].count;
        show reds: each Player private;
        turn.play(table.count == 6) {
            (stock, hand).rules ~ forbid place;
            table.rules ~ { forbid take; place any; on place { me = me.next; } }
        }
    }

    #[test]
    fn a_view_has_only_what_its_player_sees() {
        let table = creme::Table::<Hands>::deal(1).unwrap();
        let view = table.view(1).unwrap();
        assert_eq!(view.cards(Pile::Hand(0)), [None; 3]);
        assert_eq!(
            view.cards(Pile::Hand(1)),
            Vec::from_iter(table.cards(Pile::Hand(1)).into_iter().map(Some))
        );
        assert!(view.shown("reds", 1).is_some());
        assert_eq!([view.shown("reds", 0), view.shown("reds", 2)], [None, None]);
        assert!(view.moves().is_empty() && table.view(0).unwrap().moves().len() == 3);
        assert!(table.view(2).unwrap_err().to_string().contains("no player 2"));
    }

    #[test]
    fn an_imagined_game_keeps_what_was_seen_and_deals_the_rest_by_its_seed() {
        let mut table = creme::Table::<Hands>::deal(1).unwrap();
        table.play(table.moves()[0]).unwrap();
        let [mut world, same, other] = [1, 1, 2].map(|seed| table.imagine(1, seed).unwrap());
        for pile in [Pile::Table, Pile::Hand(1)] {
            assert_eq!(world.cards(pile), table.cards(pile));
        }
        assert_eq!(world.position(), same.position());
        assert_ne!(world.cards(Pile::Hand(0)), other.cards(Pile::Hand(0)));
        assert_ne!(world.cards(Pile::Hand(0)), table.cards(Pile::Hand(0)));
        world.play(table.moves()[0]).unwrap();
        assert!(table.imagine(2, 1).is_err());
    }
}
