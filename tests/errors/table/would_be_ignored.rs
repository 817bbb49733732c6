creme::creme! {
    option plain = true of (false, true);
    Deck = standard + Joker + Joker;
    if plain { Deck.pictures = "plain"; }
    Grid = [4, 2];
    stock = Grid[0, 0].fan(right, 0);
    peak = Grid[1-3, 0].shape(" #", "# #");
    Deck.deal ~ stock(*, 0);
    turn.play {
        (stock, peak).rules ~ place any;
        button "Pick" { choose some in stock.cards count 0..1; some ~ peak[0]; }
    }
}

fn main() {}
