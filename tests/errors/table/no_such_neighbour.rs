creme::creme! {
    Deck = standard;
    Grid = [4, 3];
    foundation = Grid[0-3, 0];
    board = Grid[0-3, 1-2];
    Deck.deal ~ board(7, 0);
    def beside(p) = (p.left, p.below);
    turn.1(board.isEmpty) {
        foundation.rules ~ place any if self.above.isEmpty || beside(self).count > 1;
        board.rules ~ {
            place any if beside(self).count > 1 && foundation.any(|p| p.below.isEmpty);
            forbid take if isCovered;
            forbid place if source.player != me;
        }
    }
}

fn main() {}
