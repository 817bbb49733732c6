//! The partnership game of five tricks in which two Jacks are the highest trumps.

creme::creme! {
    /// You and the player opposite need three of the five tricks if you make trumps. The Jack of trumps is the highest
    /// card, and the other Jack of its colour is the next trump. Follow suit if you can. The first side to reach
    /// 10 points wins.
    game Euchre family "Tricks";
    /// Whether the dealer must name trumps when all the others have passed twice.
    option stickTheDealer = false of (false, true);
    Players = 4;
    Players.training = "euchre.trained";
    Teams = 2;
    Deck = standard;
    Deck.Ranksys.rank = (Ace > King > Queen > Jack > Ten > Nine);
    Seat = [3, 2];
    played = Seat[0, 0];
    won    = Seat[1, 0];
    /// The four cards that are left over lie by the dealer.
    kitty  = Seat[2, 0].fan(none).visible(player == dealer);
    hand   = Seat[0, 1].fan(right).loose.private;

    words company = (WithPartner, Alone);
    var points: each Team = 0;
    var tricks: each Team = 0;
    var dealer = Players[2];
    var passes = 0;
    var upcard: Card;
    var maker: Player;
    var resting: Player;
    var trumps: suit;
    var led: suit;
    score points;
    show maker, trumps, tricks;

    // The bowers are the two Jacks of the trumps' colour.
    def isBower(c) = c[Jack] && c.colour == if trumps == Hearts || trumps == Diamonds { Red } else { Black };
    def suitOf(c)  = if isBower(c) { trumps } else { c.suit };
    def power(c)   = if isBower(c) { if c.suit == trumps { 22 } else { 21 } }
        else if c.suit == trumps { 10 + c.rank.value } else if c.suit == led { c.rank.value } else { 0 };
    def after(p)   = if p.next == resting { p.next.next } else { p.next };

    def make(chosen) {
        trumps = chosen; maker = me; say "{me} makes {trumps} trumps.";
        choose way in company "Do you play with your partner, or alone?";
        if way == Alone { resting = me.next.next; resting.hand.cards ~ dealer.kitty(0, *); say "{me} goes alone."; }
    }
    def nameTrumps { choose s in suit.without(upcard.suit) "Which suit is trumps?"; make(s); goto turn.play; }

    (hand, won, kitty).rules ~ forbid place because "Cards go from your hand to the table";
    kitty.rules ~ forbid take because "Only the dealer gets this card, once it is ordered up";

    /// The bidding ends when a player makes trumps. That player may go alone, and their partner then sits out.
    turn.bid {
        /// The deal passes to the left. Each player gets five cards, and the top card of the kitty is turned up. The
        /// player on the dealer's left speaks first.
        on start {
            (hand.cards, won.cards, kitty.cards) ~ Deck; Deck.shuffle;
            dealer = dealer.next; me = dealer.next;
            Deck.deal ~ hand(5, 0); Deck.deal ~ dealer.kitty(1, 3); upcard = dealer.kitty.top;
            passes = 0; maker = none; resting = none; trumps = none;
        }
        played.rules ~ forbid place because "Trumps must be made first";
        /// While the card is face up, you may make its suit trumps. The dealer discards, and takes that card.
        button "Order up" if passes < 4 because "The card has been turned down" {
            make(upcard.suit);
            me = dealer;
            if !(me == resting) {
                choose c in me.hand.cards "Discard a card, to take {upcard}";
                c ~ me.kitty(0, *); upcard ~ me.hand;
            }
            goto turn.play;
        }
        /// Once the card is turned down, you may make any other suit trumps.
        button "Name trumps" if passes >= 4 because "All must pass the turned card first" { nameTrumps; }
        /// Leave it to the next player. After four passes the card is turned down. After four more the next player
        /// deals, but with the option stickTheDealer on, the dealer must name trumps instead of passing.
        button "Pass" {
            passes += 1; me = me.next;
            if passes == 4 { say "{upcard} is turned down."; upcard ~ dealer.kitty(0, *); }
            if passes == 7 && stickTheDealer { nameTrumps; }
            if passes == 8 { say "All pass, and the cards are thrown in."; goto turn.bid; }
        }
    }

    /// The first side to reach 10 points wins.
    turn.play {
        /// The player on the dealer's left leads, or the next if that one sits out.
        on start { me = after(dealer); }
        /// Play one card here in your turn. You must follow the suit that was led, if you can. The Jack of the same
        /// colour as trumps, called the left bower, is a trump and not of its own suit.
        played.rules ~ {
            forbid place if suitOf(card) != led && me.hand.cards.any(|c| suitOf(c) == led)
                because "You must follow {led}";
            on place { if led == none { led = suitOf(card); } me = after(me); }
        }
        /// The highest trump takes the trick, or else the highest card of the suit led. Its player leads the next.
        /// The Jack of trumps, called the right bower, is highest, and the left bower next, above the Ace.
        when me.played.count > 0 {
            let best = played.cards.most(|c| power(c)).first;
            me = best.pile.player; me.team.tricks += 1; say "{me} takes the trick with {best}.";
            played.cards ~ me.won(0, *); led = none;
        }
        /// The makers score 1 point for three or four tricks, and 2 for all five, or 4 for all five alone. With fewer
        /// than three they are euchred, and the other side scores 2.
        when hand.cards.count == 0 {
            if maker.team.tricks < 3 { maker.next.team.points += 2; say "{maker.team} is euchred."; }
            else { maker.team.points += if maker.team.tricks < 5 { 1 } else if resting == none { 2 } else { 4 }; }
            summary "{maker.team} took {maker.team.tricks} of the five tricks";
            if Teams.any(|t| t.points >= 10) { win Teams.most(|t| t.points); }
            for side in Teams { side.tricks = 0; }
            goto turn.bid;
        }
    }
}
