//! The game of tricks in which each player tries to take exactly as many as they bid.

creme::creme! {
    /// Bid the exact number of tricks that you will take. The turned card names trumps, and you must follow suit if
    /// you can. Each trick scores 1 point, and an exact bid 10 more. The hands shrink to one card and grow again, and
    /// then the highest score wins.
    game OhHell "Oh Hell" also "Oh Pshaw", "Blackout" extends "whist.rs";
    /// How many play.
    option players = 4 of (3, 4, 5, 6, 7);
    /// Whether the dealer is barred from the bid that would let everyone succeed.
    option hook = true of (false, true);
    use seats;
    override Players = players;
    Players.training = "oh_hell.trained";
    override def hasPartners = false;
    // The match is for a number of rounds, not to a score.
    #[allow(unused)] override def target = none;
    /// The card that names trumps lies by the dealer.
    turned = Seat[0, 0].visible(player == dealer);

    var bid: Number each Player = none;
    var round = 0;
    override var points: each Player = 0;
    override var tricks: each Player = 0;
    override def taker(p) = p;
    /// The suit of the turned card.
    override def trumps = dealer.turned.top.suit;
    def largest = (51 / players).min(10);
    def rounds  = 2 * largest - 1;
    def size    = (largest - round).abs + 1;
    def isBarred(n) = hook && me == dealer && n + Players.without(me).sum(|p| p.bid) == size;
    show round, bid;

    turned.rules ~ forbid place because "Cards go from your hand to the table";
    turned.rules ~ forbid take because "This card only names trumps";

    /// After {rounds} rounds, the highest score wins.
    override turn.play {
        /// Each player gets {largest} cards in the first round, one fewer in each round down to one card, and then one
        /// more in each. The next card is turned for trumps. From the dealer's left, each player bids a number of
        /// tricks. With the option hook on, the dealer may not make the bids add up to the number of tricks. The first
        /// bidder leads, and deals the next round.
        on start {
            round += 1;
            (won, turned).cards ~ Deck; newDeal(size); Deck.deal ~ dealer.turned(1, 0);
            for p in Players { p.bid = none; }
            for p in around(dealer) {
                me = p;
                if hook && me == dealer { say to me "As dealer, you may not make the bids add up to {size}."; }
                choose n in (0..=size).where(|k| !isBarred(k)) "How many tricks will you take?";
                me.bid = n; say "{me} bids {n}.";
            }
            me = dealer.next;
        }
        /// After the last trick, each player scores 1 point for each trick, and 10 more for taking just what they bid.
        when hand.cards.count == 0 {
            for p in Players {
                p.points += p.tricks + if p.tricks == p.bid { 10 } else { 0 };
                say "{p} bid {p.bid} and took {p.tricks}.";
            }
            summary "Round {round} of {rounds} is over";
            if round == rounds { win Players.most(|p| p.points); }
            goto turn.play;
        }
    }
}
