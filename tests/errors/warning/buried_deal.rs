#![deny(deprecated)]

creme::creme! {
    Deck = standard;
    Grid = [2, 1];
    row = Grid[0-1, 0];
    for _ in 0..13 { Deck.deal ~ row(1, 1); }
    turn.1(row[0].isEmpty) { row.rules ~ place any; }
}

fn main() {}
