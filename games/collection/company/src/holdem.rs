//! The poker game in which two cards of your own go with five that all share.

creme::creme! {
    /// Make the best five-card poker hand from your two cards and the five on the board, or bet so that the
    /// others fold. There is a round of betting after the deal, and after the board's third, fourth and fifth
    /// cards, with no limit. From the best down, hands rank: straight flush, four of a kind, full house, flush,
    /// straight, three of a kind, two pairs, pair, high card. The most chips at the end wins.
    game Holdem "Hold'em" also "Texas Hold'em" family "Betting";
    use poker, seats, acesHigh;
    option players = 6 of (2, 3, 4, 5, 6, 7, 8);
    /// How many hands are played, unless one player has all the chips sooner.
    option hands = 20 of (20, unlimited);
    Players = players;
    Players.training = "holdem.trained";
    Deck = standard;
    Grid = [4, 1];
    Seat = [2, 1];
    muck  = Grid[0, 0];
    board = Grid[1, 0].fan(right);
    hand  = Seat[0, 0].fan(right).loose.private;

    words holding = (HighCard, Pair, TwoPairs, ThreeOfAKind, Straight, Flush, FullHouse, FourOfAKind, StraightFlush);
    /// Each player starts with 100 chips.
    var chips: each Player = 100;
    var staked: each Player = 0;
    var acted: each Player = false;
    /// The first player deals first.
    var dealer = Players.last;
    var round = 0;
    // Stakes count from the deal: all have matched `settled`, and must now match `highest`.
    var settled = 0;
    var highest = 0;
    var leastRaise = 2;

    def live     = around(dealer).where(|p| !p.hand.isEmpty);
    def bettors  = around(me).where(|p| p.chips > 0 && !p.hand.isEmpty);
    /// All the chips staked on this hand.
    def pot      = Players.sum(|p| p.staked);
    /// What a player has staked in this round of betting.
    def bet(p)   = if p.staked > settled { p.staked - settled } else { none };
    def owed     = (highest - me.staked).min(me.chips);
    def value(p) = pokerValue((p.hand.cards, board.cards));
    def waiting  = if bettors.count > 1 { bettors.where(|p| !p.acted || p.staked < highest) }
        else { bettors.where(|p| live.any(|other| other.staked > p.staked)) };
    def mayRaise = me.chips > owed && bettors.count > 1 && (!me.acted || owed >= leastRaise);
    def stake(p, n) { let paid = n.min(p.chips); p.chips -= paid; p.staked += paid; }
    def proceed { me.acted = true; me = waiting.first; }
    def raise {
        let all = me.chips + me.staked - settled;
        choose total in (highest - settled + leastRaise).min(all)..=all "Make your bet how much in all?";
        leastRaise = leastRaise.max(settled + total - highest);
        highest = settled + total;
        stake(me, highest - me.staked); proceed;
    }
    score chips;
    show bet: each Player, pot, dealer, round;
    (muck, board, hand).rules ~ forbid take, place because "Only the dealer moves cards";

    /// The most chips wins, once the last hand is played or only one player has any.
    turn.betting {
        /// The deal moves left, and each player with chips gets two cards. The next two players stake blinds of 1
        /// and 2, and the one after them acts first. With only two left, the dealer stakes the 1.
        on start {
            (muck, board, hand).cards ~ Deck; Deck.shuffle; round += 1;
            for p in Players { p.acted = false; if p.chips > 0 { Deck.deal ~ p.hand(2, 0); } }
            dealer = live.first;
            let blinds = if live.count == 2 { live.reversed } else { live };
            stake(blinds[0], 1); stake(blinds[1], 2);
            settled = 0; highest = 2; leastRaise = 2;
            me = blinds[1]; me = waiting.first;
        }
        /// Facing a bet, give up your cards and all that you have staked.
        button "Fold" if owed > 0 because "It costs nothing to check" { me.hand.cards ~ muck(0, *); proceed; }
        /// Stay in for nothing, if there is no bet to match.
        button "Check" if owed == 0 because "There is a bet to match" { proceed; }
        /// Match the highest bet, or go all in with what you have.
        button "Call {owed}" if owed > 0 because "There is no bet to match" { stake(me, owed); proceed; }
        /// Open a round's betting with at least 2, or with all that you have.
        button "Bet" if highest == settled because "The betting is already open" { raise; }
        /// Raise by at least 2 and as much as the round's largest bet or raise, or go all in. Someone must have chips
        /// left to answer. Once you have acted, you may raise only if the bet has since grown by a full raise.
        button "Raise" if highest > settled && mayRaise { raise; }
        /// When all have acted and the bets are matched, three cards go to the board, the next time one, and then
        /// one more. Each time, betting starts again on the dealer's left.
        when waiting.isEmpty && live.count > 1 && board.count < 5 {
            Deck.deal ~ board(if board.isEmpty { 3 } else { 1 }, 0);
            for p in Players { p.acted = false; }
            settled = highest; leastRaise = 2;
            me = dealer; me = waiting.first;
        }
        /// The last player in takes the pot, or after the last bets the best hand does. Nobody wins more from a
        /// player than they staked themselves: the rest is a side pot for the others. Equal hands share, and odd chips
        /// go one each from the dealer's left.
        when waiting.isEmpty && (live.count == 1 || board.count == 5) {
            if live.count > 1 {
                reveal hand.cards; say "The board is {board.cards}.";
                for p in live { say "{p} shows {p.hand.cards}: {holding[value(p).first]}."; }
            }
            while pot > 0 {
                let rivals = live.where(|p| p.staked > 0);
                let level = rivals.least(|p| p.staked).first.staked;
                let prize = Players.sum(|p| p.staked.min(level));
                let best = rivals.most(|p| value(p));
                for p in Players { p.staked -= p.staked.min(level); }
                for i in 0..best.count { best[i].chips += (prize + best.count - 1 - i) / best.count; }
                if prize == level { say "{best} takes back {prize}."; }
                else if best.count == 1 { say "{best} wins {prize}."; } else { say "{best} share {prize}."; }
            }
            summary "Hand {round} is over";
            if round == hands || Players.where(|p| p.chips > 0).count == 1 { win Players.most(|p| p.chips); }
            goto turn.betting;
        }
    }
}
