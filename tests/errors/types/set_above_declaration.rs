creme::creme! {
    Deck = standard;
    Grid = [1, 1];
    Deck.deal ~ Grid[0, 0](*, 0);
    held = 5000;
    var held: Card;
    turn.play { Grid[0, 0].rules ~ place any if card == held; }
}

fn main() {}
