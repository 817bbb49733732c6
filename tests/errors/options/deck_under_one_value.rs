creme::creme! {
    option double = true of (false, true);
    if double { Deck = standard ^ 2; }
    Grid = [1, 1];
    Deck.deal ~ Grid[0, 0](*, 0);
    turn.play { Grid[0, 0].rules ~ place any; }
}

fn main() {}
