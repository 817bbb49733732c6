creme::creme! {
    option spare = 0 of (0, 1);
    Deck = standard;
    Grid = [2, 1];
    row = Grid[0-1, 0];
    Deck.deal ~ row(26 / (1 - spare), 0);
    turn.play { row.rules ~ place any; }
}

fn main() {}
