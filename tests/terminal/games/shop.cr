/// Buy a card each, and show the one that you were dealt. The Crown wins for its buyer's team.
game Shop "Shop <&>";
option prize = 5 of (5, 9);
Players = 4;
Teams = 2;
Grid = [3, 1];
Seat = [3, 1];
stall = Grid[0-1, 0];
vault = Grid[2, 0];
hand = Seat[0, 0].loose.private;
shown = Seat[1, 0].fan(right);
goods = Seat[2, 0];
Deck.cards {
    Crown "=Crown, \"gilt\"" { worth = 1; }
    Pebble ^ 4 { worth = 0; }
    Coin ^ 4 { worth = 0; }
    Relic { worth = 0; }
}
Deck.cards[Crown] ~ stall[0];
Deck.cards[Pebble] ~ stall[1];
Deck.cards[Relic] ~ vault;
Deck.deal ~ hand(1, 0);
def points(p) = prize * p.goods.cards.sum(|c| c.worth);
score points: each Player;
turn.play {
    (stall, vault, hand, shown, goods).rules ~ forbid take, place;
    vault.rules ~ forbid action;
    stall.rules ~ forbid action if count > 9;
    stall.rules ~ if !isEmpty then { action(top ~ me.goods; me.hand.cards ~ me.shown; me = me.next;); }
    when Players.all(|p| !p.goods.isEmpty) { win Players.most(|p| points(p)); }
}
