// Numbered piles, with far more positions than fit, and no win.
game Packs;
use patience;
Deck = standard ^ 2;
Grid = [10, 2];
stock = Grid[0, 0]; waste = Grid[1, 0]; foundation = Grid[2-9, 0]; tableau = Grid[0-9, 1];
Deck.deal ~ tableau(4, 0);
Deck.deal ~ stock(0, *);
stock.rules ~ endlessPasses(waste, 1);
waste.rules ~ supply;
foundation.rules ~ { upInSuit(Ace); forbid place[King]; }
tableau.rules ~ runs(any, (rank -1));
turn.1(foundation.where(|p| p.count == 13).count == 8) {}
