creme::creme! {
    Deck = standard;
    Grid = [5, 1];
    wing = (Grid[0-1, 0], Grid[3-4, 0]);
    tail = Grid[2, 0];
    Deck.deal ~ wing(13, 0);
    turn.1(Grid[0-1, 0].top[King]) { (wing, tail).rules ~ place any; }
}

fn main() {}
