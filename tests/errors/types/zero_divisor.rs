creme::creme! {
    Deck = standard;
    Grid = [1, 1];
    heap = Grid[0, 0];
    Deck.deal ~ heap(*, 0);
    def share(n) = if n > 0 { 52 / n } else { 0 };
    turn.1(share(0) > 1) {
        heap.rules ~ forbid place;
        button "Go" { say "{1 / (1 - 1)}"; heap.setDepth(7 % (2 * 3 - 6)); }
    }
}

fn main() {}
