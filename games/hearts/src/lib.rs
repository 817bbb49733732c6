//! The trick-taking game in which points are bad.

creme::creme! {
    /// Pass three cards, then follow suit: the highest card of the suit led takes the trick.
    /// Each heart costs 1 point and the Queen of Spades 13, but whoever takes them all shoots the
    /// moon, and the others get 26 each. When a player reaches 100, the lowest score wins.
    game Hearts family "Tricks";
    use acesHigh;
    Players = 4;
    Players.training = "hearts.trained";
    Deck = standard;
    Seat = [3, 2];
    gift   = Seat[0, 0].fan(right).private;
    played = Seat[1, 0];
    won    = Seat[2, 0];
    hand   = Seat[0, 1].fan(right).loose.private;

    var score: each Player = 0;
    var round = 0;
    var led: suit;

    def points(cs) = cs[Hearts].count + 13 * cs[Queen, Spades].count;
    /// The points in the tricks that a player has won this round.
    def taken(p)   = points(p.won.cards);
    def leading    = played.cards.count == 0;
    def opening    = won.cards.count == 0;
    def broken     = won.cards[Hearts].count > 0;
    def direction  = (0, 1, 3, 2)[round % 4];
    score score lowest;
    show taken: each Player;

    (hand, won).rules ~ forbid place because "Cards go from your hand to the table";
    (gift, played, won).rules ~ forbid take because "A card once laid stays there";

    turn.pass {
        /// Each round starts with a shuffle, and a deal of 13 cards to each player. Cards are passed
        /// to the left, the next round to the right, then across, and in the fourth not at all.
        on start {
            won.cards ~ Deck; Deck.shuffle; Deck.deal ~ hand(13, 0);
            round += 1;
            me = Players[0];
            if direction == 0 { say "No cards are passed this round."; goto turn.play; }
            if direction == 1 { say "Pass three cards to the left."; }
            if direction == 2 { say "Pass three cards across."; }
            if direction == 3 { say "Pass three cards to the right."; }
        }
        played.rules ~ forbid place because "Pass three cards first";
        /// Put here the three cards that you pass on.
        gift.rules ~ { place any; on place { if count == 3 { me = me.next; } } }
        /// When all have chosen, the cards change hands and play begins.
        when gift.cards.count == 12 {
            for p in Players { p.gift.cards ~ Players[(p.index + direction) % 4].hand; }
            goto turn.play;
        }
    }

    /// The lowest score wins, once a player has 100 points.
    turn.play {
        /// The holder of the Two of Clubs leads.
        on start { me = hand.cards[Two, Clubs].first.pile.player; }
        gift.rules ~ forbid place because "The passing is over";
        /// Play one card here in your turn. The first trick opens with the Two of Clubs, and takes
        /// no Heart or Queen of Spades unless you have nothing else. Follow suit if you can. Lead a
        /// Heart only once one has been taken, or if you have nothing else.
        played.rules ~ {
            forbid place if opening && leading && !card[Two, Clubs] because "Lead the Two of Clubs";
            forbid place if !leading && card.suit != led && me.hand.cards.any(|c| c.suit == led)
                because "Follow suit: {led}";
            forbid place[Hearts] if leading && !broken && me.hand.cards.any(|c| !c[Hearts])
                because "Hearts are not broken";
            forbid place if opening && (card[Hearts] || card[Queen, Spades])
                && me.hand.cards.any(|c| !c[Hearts] && !c[Queen, Spades]) because "No points on the first trick";
            on place { if played.cards.count == 1 { led = card.suit; } me = me.next; }
        }
        /// The highest card of the suit led takes the trick, and its player leads the next.
        when played.cards.count == 4 {
            me = played.cards.where(|c| c.suit == led).most(|c| c.rank.value).first.pile.player;
            played.cards ~ me.won(0, *);
        }
        /// After the last trick, each Heart adds 1 to its taker's score and the Queen of Spades 13.
        /// If one player took them all, each of the others gets 26 instead. Once a score reaches
        /// 100, the lowest wins.
        when won.cards.count == 52 {
            let moon = Players.any(|p| taken(p) == 26);
            for p in Players { p.score += if moon { 26 - taken(p) } else { taken(p) }; }
            if moon { say "{Players.most(|p| taken(p))} shoots the moon: the others score 26."; }
            summary "Round {round} is over";
            if Players.any(|p| p.score >= 100) { win Players.least(|p| p.score); }
            goto turn.pass;
        }
    }
}
