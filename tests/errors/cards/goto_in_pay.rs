creme::creme! {
    Grid = [1, 1];
    hand = Grid[0, 0].loose;
    def rest { goto turn.night; }
    Deck.cards {
        Nap { spell "Sleep." { pay { goto turn.night; } resolve { goto turn.night; } } }
    }
    spell.rules ~ { pay { rest; } after { goto turn.day; } }
    Deck.cards ~ hand;
    hand.rules ~ forbid place;
    turn.day {}
    turn.night {}
}

fn main() {}
