//! The partnership game of bids and tricks in which Spades are always trumps.

creme::creme! {
    /// Bid the tricks that you expect to take: you and the player opposite must take your two bids together.
    /// Follow suit if you can. Spades are trumps. Each trick bid wins or loses 10 points, and a bid of 0, called nil,
    /// wins or loses 100. Extra tricks are bags, worth 1 each, but ten bags cost 100.
    game Spades extends "whist.rs";
    /// The points that win the game.
    override option target = 500 of (200, 300, 500);
    /// Whether the tricks of a player who bid nil count towards the partner's bid. If not, they are bags.
    option nilHelps = false of (false, true);
    use seats;
    Players.training = "spades.trained";

    var bags: each Team = 0;
    var bid: Number each Player = none;
    var broken = false;
    override var tricks: each Player = 0;
    override def taker(p) = p;
    /// Always Spades.
    override def trumps = Spades;
    /// The sum of a side's bids.
    def contract(side) = side.players.where(|p| p.bid != none).sum(|p| p.bid);
    show bags, bid;

    /// Lead a Spade only once one has been played, or if you have nothing else.
    played.rules ~ {
        forbid place[Spades] if led == none && !broken && me.hand.cards.any(|c| !c[Spades])
            because "Spades are not broken";
        on place { if card[Spades] { broken = true; } }
    }

    /// Once a side has {target} points, or has sunk to -200, the higher score wins. After a tie, play goes on.
    override turn.play {
        /// The deal passes to the left, and each player gets 13 cards. From the dealer's left, each bids a number of
        /// tricks; 0 is called nil. Partners may bid at most 13 between them. The first bidder leads.
        on start {
            newDeal(13); broken = false;
            for p in Players { p.bid = none; }
            for p in around(dealer) {
                me = p;
                choose n in 0..=13 - contract(me.team) "How many tricks do you bid? 0 is nil.";
                me.bid = n; say "{me} bids {n}.";
            }
            me = dealer.next;
        }
        /// After the last trick, a side that took the tricks that it bid wins 10 points for each of them, and one that
        /// fell short loses as much. Each further trick is a bag, and scores 1. Ten bags cost 100 points, and are then
        /// struck off. A nil wins 100 points if its bidder took no trick, and otherwise loses 100. That player's tricks
        /// are bags, and no help to the partner, unless the option nilHelps is on.
        when won.cards.count == 52 {
            for p in Players.where(|p| p.bid == 0) {
                if p.tricks == 0 { p.team.points += 100; say "{p} makes nil."; }
                else { p.team.points -= 100; say "{p} fails at nil."; }
            }
            for side in Teams { settle(side); }
            summary "The deal is over";
            if Teams.any(|t| t.points >= target || t.points <= -200) && Teams[0].points != Teams[1].points {
                win Teams.most(|t| t.points);
            }
            goto turn.play;
        }
    }

    def settle(side) {
        let taken = side.players.sum(|p| p.tricks);
        let counted = side.players.where(|p| p.bid > 0 || nilHelps).sum(|p| p.tricks);
        let extra = taken - counted.min(contract(side));
        side.points += if counted >= contract(side) { 10 * contract(side) } else { -10 * contract(side) };
        side.points += extra; side.bags += extra;
        say "{side} bid {contract(side)} and took {taken}.";
        while side.bags >= 10 { side.bags -= 10; side.points -= 100; say "Ten bags cost {side} 100 points."; }
    }
}
