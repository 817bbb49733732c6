creme::creme! {
    Deck = standard;
    Grid = [4, 1];
    stock = Grid[0, 0];
    row = Grid[1-3, 0];
    Deck.deal ~ stock(0, *);
    var card = 0;
    var count: each Pile = 0;
    def win { say "Well done"; }
    turn.1(stock.isTotallyEmpty) {
        (stock, row).rules ~ place any;
    }
}

fn main() {}
