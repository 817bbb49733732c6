creme::creme! {
    Deck = standard;
    Grid = [4, 1];
    stock = Grid[0, 0];
    row = Grid[1-3, 0];
    Deck.cards[Hearts].deal ~ row(1, 0);
    Deck.cards[..3] ~ stock;
    Deck.deal ~ stock(0, *);
    def worth(c) = match c.rank { Ace => 11, _ => 1 };
    turn.1(stock.isTotallyEmpty) {
        stock.rules ~ place[[5] [K, Spades]];
        row.rules ~ {
            place[King](suit same);
            match index { 0 => place any, _ => forbid place }
            on place { match card.suit { Hearts => win, _ => lose } }
        }
        when row.all(|p| p.isEmpty) { draw; }
    }
}

fn main() {}
