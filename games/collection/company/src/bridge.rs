//! Contract bridge in its four-deal form, Chicago, scored as at duplicate.

creme::creme! {
    /// You and the player opposite bid against the other two for the contract: to take six tricks more than its level,
    /// with its suit as trumps or with none. The declarer plays their own cards and their partner's, which lie face
    /// up. Follow suit if you can. After four rounds, the side with more points wins.
    game Bridge also "Contract Bridge", "Chicago" family "Tricks";
    use acesHigh, tricks;
    Players = 4;
    Players.training = "bridge.trained";
    Teams = 2;
    Deck = standard;
    Seat = [3, 2];
    played = Seat[1, 1].shared;
    won    = Seat[2, 1];
    hand   = Seat[0, 1].fan(right).loose.private;
    /// The dummy's cards lie here for all to see, once the first card is led.
    spread = Seat[0, 0].fan(right).loose.shared.visible(player == dummy);

    words strains = (Clubs, Diamonds, Hearts, Spades, NoTrumps);
    words stakes = (Doubled, Redoubled);
    var points: each Team = 0;
    var round = 1;
    var passes = 0;
    var level: Number = none;
    var strain: strains;
    var stake: stakes;
    var declarer: Player;
    var dummy: Player;
    // A bit for each strain that a player was the first of their side to bid.
    var named: each Player = 0;
    var onPlay: Player;
    var led: suit;
    /// Player 1 in the first round, and then each in turn.
    def dealer = Players[(round - 1) % 4];
    def trumps = suit[strain.value - 1];
    /// The tricks that a side has taken in this round.
    def tricks(side) = side.players.sum(|p| p.won.count) / 4;
    /// Whether a side plays for higher bonuses and penalties. Neither does in the first round, the dealer's side does
    /// in the second and third, and both do in the fourth.
    def vulnerable(side) = round == 4 || round > 1 && side == dealer.team;
    def outbids(n, s) = level == none || n > level || n == level && s > strain;
    def hasNamed(p) = p.named / 2.pow(strain.value) % 2 == 1;
    score points;
    show dealer, round, level, strain, stake, declarer, vulnerable: each Team, tricks: each Team;

    (hand, spread, won).rules ~ forbid place because "Cards go from a hand to the table";
    played.rules ~ forbid take because "A card once laid stays there";

    /// The auction ends when three passes follow a bid, a double or a redouble. The last bid is the contract.
    turn.auction {
        /// Each player gets 13 cards, and the dealer calls first. The deal passes to the left after each round.
        on start {
            (hand.cards, won.cards) ~ Deck; Deck.shuffle; Deck.deal ~ hand(13, 0);
            me = dealer; passes = 0; level = none; strain = none; stake = none; declarer = none; dummy = none;
            for p in Players { p.named = 0; }
        }
        played.rules ~ forbid place because "The auction comes first";
        /// Make no bid for now. If all four pass at the start, the same dealer deals again.
        button "Pass" {
            say "{me} passes."; passes += 1; me = me.next;
            if passes == 3 && level != none { goto turn.play; }
            if passes == 4 { say "The cards are dealt again."; goto turn.auction; }
        }
        /// Name a level from 1 to 7 and a strain, offering to take six tricks more than the level. A bid must be at a
        /// higher level than the last, or in a higher strain: Clubs, Diamonds, Hearts, Spades, and highest no trumps.
        /// Whoever of your side first bid that strain is the declarer.
        button "Bid" if outbids(7, NoTrumps) because "No bid is higher" {
            choose n in (1..=7).where(|k| outbids(k, NoTrumps)) "At which level?";
            choose s in strains.where(|t| outbids(n, t)) "In which strain?";
            level = n; strain = s; stake = none;
            declarer = if hasNamed(me.next.next) { me.next.next } else { me };
            if !hasNamed(declarer) { declarer.named += 2.pow(strain.value); }
            say "{me} bids {level} {strain}."; passes = 0; me = me.next;
        }
        /// Raise the stakes on the other side's bid. A new bid cancels this.
        button "Double" if stake == none && declarer.team != me.team
            because "You can only double the other side's bid, once" {
            stake = Doubled; say "{me} doubles."; passes = 0; me = me.next;
        }
        /// Raise the stakes again on your side's bid, once it is doubled.
        button "Redouble" if stake == Doubled && declarer.team == me.team because "Your side is not doubled" {
            stake = Redoubled; say "{me} redoubles."; passes = 0; me = me.next;
        }
    }

    def callOn(p) { onPlay = p; me = if p == dummy { declarer } else { p }; }

    /// After four rounds, the side with more points wins.
    turn.play {
        /// The player on the declarer's left leads.
        on start { callOn(declarer.next); say "{declarer} plays {level} {strain}."; }
        /// Each hand plays one card here in turn, and must follow the suit that was led if it can. After the first
        /// lead, the declarer's partner is the dummy, whose cards the declarer plays.
        played.rules ~ {
            forbid place if source.player != onPlay because "The next card comes from the hand of {onPlay}";
            forbid place if player != onPlay because "A card goes in front of the hand that it comes from";
            followSuit(led);
            on place {
                if led == none { led = card.suit; }
                if dummy == none { dummy = declarer.next.next; dummy.hand.cards ~ dummy.spread; }
                callOn(onPlay.next);
            }
        }
        /// The highest trump takes the trick, or else the highest card of the suit led. That hand leads to the next.
        when onPlay.played.count > 0 {
            let best = winningCard(played.cards, led, trumps);
            callOn(best.pile.player); say "{onPlay} takes the trick with {best}.";
            played.cards ~ onPlay.won(0, *); led = none;
        }
        /// After the last trick, a contract that is made scores 20 a level in Clubs or Diamonds, and otherwise 30, with
        /// 10 more in all for no trumps. Doubled, that is twice as much, and redoubled four times. If it comes to 100
        /// it is a game, which adds 300, or 500 if vulnerable; anything less adds 50. A slam, at level 6, also adds
        /// 500, or 750 if vulnerable, and at level 7 twice that.
        ///
        /// Each extra trick adds 20 or 30, as a level does. If doubled it adds 100 instead, or 200 if vulnerable, and
        /// making the contract adds 50. A redouble doubles both.
        ///
        /// If the contract fails, the other side scores 50 for each trick short, or 100 if the declarer is vulnerable.
        /// Doubled, the first costs 100, the next two 200 each and the rest 300 each; if vulnerable, the first costs
        /// 200 and the rest 300 each. A redouble doubles that.
        when won.cards.count == 52 {
            let over = tricks(declarer.team) - 6 - level;
            if over >= 0 { award(declarer.team, contractPoints + bonuses + overtrickPoints(over)); }
            else { award(declarer.next.team, penalty(-over)); }
            summary "Round {round} of 4 is over";
            if round == 4 { win Teams.most(|t| t.points); }
            round += 1; goto turn.auction;
        }
    }

    def factor = if stake == none { 1 } else if stake == Doubled { 2 } else { 4 };
    def byRisk(safe, exposed) = if vulnerable(declarer.team) { exposed } else { safe };
    def perTrick = if strain <= Diamonds { 20 } else { 30 };
    def contractPoints = factor * (level * perTrick + if strain == NoTrumps { 10 } else { 0 });
    def bonuses = {
        let gameOrPart = if contractPoints >= 100 { byRisk(300, 500) } else { 50 };
        let slam = (level - 5).max(0) * byRisk(500, 750);
        let insult = 50 * (factor / 2);
        gameOrPart + slam + insult
    };
    def overtrickPoints(n) = n * if stake == none { perTrick } else { factor * byRisk(50, 100) };
    def doubledCost(nth) = if nth == 1 { byRisk(100, 200) } else if nth <= 3 { byRisk(200, 300) } else { 300 };
    def penalty(n) = if stake == none { n * byRisk(50, 100) } else { factor / 2 * (1..=n).sum(|k| doubledCost(k)) };
    def award(side, gain) {
        side.points += gain;
        say "{declarer} needed {6 + level} tricks and took {tricks(declarer.team)}. {side} scores {gain}.";
    }
}
