creme::creme! {
    option draw = 3 of (3);
    Deck = standard;
    Grid = [4, 1];
    stock = Grid[0, 0];
    row = Grid[1-3, 0];
    Deck.deal ~ row(self.index, 0);
    Deck.deal ~ stock[0](0, *);
    var total = (1..4).sum;
    var bonus = if total > 5 then { 1 } else { 0 };
    def size(self) = self.count;
    turn.1(stock.!top[King]) {
        stock.rules ~ if isEmpty then place any;
        row.rules ~ if isEmpty then { place any; } else place[King];
        when row.any(|me| me.isEmpty) { for card in row.cards { card ~ stock; } }
    }
}

fn main() {}
