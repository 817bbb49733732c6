//! The rummy for two in which hands stay hidden until one player knocks.

creme::creme! {
    /// Draw a card and discard one, to form melds: three or more of a rank, or in a row in one suit. The other cards
    /// are deadwood. Knock with 10 points of it or less, and score by how far you are below your opponent.
    game GinRummy family "Matching";
    use melds;
    Players = 2;
    Players.training = "gin_rummy.trained";
    Deck = standard;
    Grid = [2, 1];
    Seat = [3, 2];
    stock   = Grid[0, 0];
    discard = Grid[1, 0].fan(none);
    /// They hold the knocker's melds.
    meld    = Seat[0-2, 0].fan(right).loose(rank).shared.visible(!isEmpty);
    hand    = Seat[0, 1].fan(right).loose(suit, rank).private;

    var score: each Player = 0;
    var boxes: each Player = 0;
    var deals = 0;
    var dealer = Players[1];
    var taken: Card;

    def bestMelds(cs) = (runsIn(cs), setsIn(cs)).reversed.partition(|m| pips(m));
    def unmelded(cs)  = pips(cs) - pips(bestMelds(cs).cards);
    /// The points in a hand that its best melds leave over. An Ace counts 1, and a court card 10.
    def deadwood(p)   = unmelded(p.hand.cards);
    def spares        = me.hand.cards.without(taken).where(|c| unmelded(me.hand.cards.without(c)) <= 10);
    def fits(c, pile) = isSet((pile.cards, c)) || isRun((pile.cards, c));
    def bonus(p)      = 25 * p.boxes + if p != dealer { 0 } else if p.next.boxes == 0 { 200 } else { 100 };
    score score;
    show deadwood: each Player private;

    /// Take its top card.
    def draw(pile) { taken = pile.top; taken ~ me.hand; if pile == stock { taken = none; } goto turn.discard; }
    def award(p, points) {
        say "{me} holds {me.hand.cards}, with {deadwood(me)} deadwood. {p} scores {points}.";
        p.score += points; p.boxes += 1; dealer = p;
    }

    (stock, hand).rules ~ forbid place because "Cards go from your hand to the discard pile";
    (stock, discard, meld).rules ~ forbid take because "To draw, click the stock or the discard pile";
    /// After a knock, the other player may lay off here any card that extends the meld.
    meld.rules ~ place any if fits(card, self);
    /// Discard one card after you draw, but not one that you have just taken from this pile.
    discard.rules ~ place any if turn == turn.discard && !(card == taken);

    turn.offer {
        /// Each player is dealt ten cards, and one is turned up. It is offered first to the dealer's opponent.
        on start {
            (stock, discard, meld, hand).cards ~ Deck; Deck.shuffle;
            Deck.deal ~ hand(10, 0); Deck.deal ~ discard(1, 0); Deck.deal ~ stock(0, *);
            deals += 1; me = dealer.next;
        }
        discard.rules ~ action(draw(discard));
        /// Refuse the card. If both do, the dealer's opponent draws from the stock.
        button "Pass" { me = me.next; if me != dealer { draw(stock); } }
    }
    turn.draw {
        /// If only two cards are left in the stock, the deal ends with no score, and the same player deals again.
        when stock.count == 2 { goto turn.end; }
        (stock, discard).rules ~ action(draw(self));
    }
    turn.discard {
        /// Your discard ends your turn.
        discard.rules ~ on place { me = me.next; goto turn.draw; }
        /// Make a discard that leaves you 10 deadwood or less. Your best melds are laid down, and both hands are shown.
        button "Knock" if deadwood(me) <= 20 && !spares.isEmpty because "Your discard must leave 10 deadwood or less" {
            choose last in spares "Discard which card?";
            last ~ discard;
            say "{me} knocks with {deadwood(me)} deadwood.";
            for m in bestMelds(me.hand.cards) { m ~ me.meld.where(|p| p.isEmpty).first; say "{me} melds {m}."; }
            reveal hand.cards; me = me.next; goto turn.layOff;
        }
    }
    turn.layOff {
        /// Lay off no more. The cards that you keep are melded as well as they can be.
        button "Keep the rest" { goto turn.end; }
        /// This stage ends once no card can be laid off, and none can if the knocker has no deadwood.
        when me.next.hand.isEmpty || !me.hand.cards.any(|c| meld.any(|p| fits(c, p))) { goto turn.end; }
    }
    /// Be the first to 100 points, or else lead after 20 deals.
    turn.end {
        /// A knocker with less deadwood scores the difference, and 25 more for gin, which is to have none. Otherwise
        /// the opponent undercuts, and scores the difference and 25. Whoever scores deals next. A player who reaches
        /// 100 wins, and gets 100 more, or 200 if the other never scored; each then adds 25 for every deal they won.
        on start {
            let lead = deadwood(me) - deadwood(me.next);
            if meld.cards.isEmpty { say "The stock is down to two cards, so nobody scores."; }
            else if me.next.hand.isEmpty { say "Gin!"; award(me.next, lead + 25); }
            else if lead > 0 { award(me.next, lead); } else { say "An undercut!"; award(me, 25 - lead); }
            let over = dealer.score >= 100;
            if over { for p in Players { p.score += bonus(p); say "{p} adds {bonus(p)} in bonuses."; } }
            summary "Deal {deals} is over";
            if over { win dealer; } else if deals == 20 { win Players.most(|p| p.score); } else { goto turn.offer; }
        }
    }
}
