//! A deck-builder in which traders buy the cards that they will later draw.

creme::creme! {
    #![allow(undealt_cards)]
    /// Build the deck with the most points. You start with seven Farthings and three Handcarts, and
    /// hold five cards. Ten kinds of action card are on sale, drawn afresh for each game.
    ///
    /// In your turn you have one play and one buy. First play an action card, if you like. You draw
    /// its cards, add its coins, plays and buys to your turn, may put as many cards from your hand
    /// on the scrapheap as it has scraps, and then do what it says.
    ///
    /// Then click a pile to buy its top card, with those coins and the money in your hand. What you
    /// buy or gain goes to your discards, which are shuffled when you must draw and your deck is
    /// empty. At the end of your turn, you discard all that you played or still hold, and draw five.
    ///
    /// The game ends with the turn in which the Grand Arcades run out, or any three piles have.
    game Market family "Drafting";
    /// How many play.
    option players = 2 of (2, 3, 4);
    use seats;
    Players = players;
    Players.training = "market.trained";
    // Players at the sides leave room only for a narrower table.
    if players == 2 {
        Grid = [10, 2];
        stalls    = Grid[0-9, 1].fan(none).wants("Sold out");
        scrapheap = Grid[9, 0].fan(none);
    } else {
        Grid = [7, 3];
        stalls    = Grid[0-4, 1-2].fan(none).wants("Sold out");
        scrapheap = Grid[6, 2].fan(none);
    }
    Seat = [8, 2];
    staples   = Grid[0-6, 0].fan(none).wants("Sold out");
    played    = Seat[0, 0].fan(right);
    deck      = Seat[0, 1];
    hand      = Seat[1, 1].fan(right).loose.private;
    discards  = Seat[7, 1].fan(none);

    var trader = Players[0];
    var plays = 1;
    var buys = 1;
    var earned = 0;

    def supply    = (staples, stalls);
    def owned(p)  = (p.deck, p.hand, p.played, p.discards).cards;
    /// The points on all of a player's cards.
    def points(p) = owned(p).sum(|c| c.points);
    /// What you can still spend this turn, with the money in your hand.
    def purse(p)  = if p == trader { earned + p.hand.cards[Money].sum(|c| c.coins) } else { none };
    def spare(k)  = Deck.cards.where(|c| c.name == k);
    def rivals    = around(me).without(me);
    def victims   = rivals.where(|p| !p.hand.contains[Defence]);
    def onSale(n) = supply.map(|s| s.top).where(|c| c.cost <= n);
    score points: each Player;
    show plays, buys;
    show purse: each Player private;

    def restock(p) { if p.deck.isTotallyEmpty { p.discards.cards ~ p.deck(0, *); p.deck.shuffle; } }
    def draw(p, n) { for _ in 0..n { restock(p); p.deck.top ~ p.hand; } }
    def gain(p, c) { if c != none { c ~ p.discards; say "{p} gains {c}."; } }
    def scrap(c)   { c ~ scrapheap; say "{c} is scrapped."; }

    Deck.types = (Plain, Victory, Debt, Yellow, Green, Purple, Blue, Red);
    Deck.cards {
        include "market_cards.csv";
        [Plain] { button "Play." in hand { play(card); } }
        [JumbleSale] {
            button "Discard up to two cards, and draw as many." in hand {
                play(card);
                choose jumble in me.hand.cards count 0..=2 "Discard up to two cards";
                jumble ~ me.discards;
                draw(me, jumble.count);
            }
        }
        [EarlyRiser] {
            button "Draw three cards. Keep one of them, and discard the others." in hand {
                play(card);
                let held = me.hand.cards;
                draw(me, 3);
                choose kept in me.hand.cards.without(held) "Keep which of the new cards?";
                me.hand.cards.without((held, kept)) ~ me.discards;
            }
        }
        [OddJobber] {
            button "Gain a card that costs up to 4, on top of your deck." in hand {
                play(card);
                choose wage in onSale(4) "Gain which card?";
                gain(me, wage);
                wage ~ me.deck(0, *);
            }
        }
        [PawnTicket] {
            button "Scrap a card from your hand, for 1 coin more than its cost." in hand {
                play(card);
                choose pledge in me.hand.cards "Scrap which card?";
                if pledge != none { scrap(pledge); earned += pledge.cost + 1; }
            }
        }
        [HorseSwapper] {
            button "Scrap a card from your hand, and gain one that costs up to 3 more." in hand {
                play(card);
                choose old in me.hand.cards "Scrap which card?";
                if old != none { scrap(old); choose new in onSale(old.cost + 3) "Gain which card?"; gain(me, new); }
            }
        }
        [PitchFee] {
            button "Each rival with five cards or more discards one." in hand {
                play(card);
                for p in victims.where(|p| p.hand.count >= 5) {
                    me = p;
                    choose fee in me.hand.cards "Discard a card";
                    fee ~ me.discards;
                }
                me = trader;
            }
        }
        [CoinClipper] {
            button "Each rival discards their deck's top card. A Groat is scrapped for a Farthing." in hand {
                play(card);
                for p in victims {
                    restock(p);
                    let turned = p.deck.top;
                    turned ~ p.discards;
                    if turned[Groat] { scrap(turned); gain(p, staples.cards[Farthing].last); }
                }
            }
        }
        [Tallyman] {
            button "Each rival gains a Bad Debt." in hand {
                play(card);
                for p in victims { gain(p, staples.cards[BadDebt].last); }
            }
        }
    }
    /// An action card takes one of your plays, and none can be played once you have bought a card.
    button.rules ~ { if plays > 0 because "You have no play left"; }

    def play(c) {
        c ~ me.played;
        earned += c.coins; plays += c.plays - 1; buys += c.buys;
        draw(me, c.cards);
        if c.scraps > 0 {
            choose junk in me.hand.cards count 0..=c.scraps "Scrap up to {c.scraps}";
            for j in junk { scrap(j); }
        }
        if c[Attack] {
            for p in rivals.without(victims) {
                reveal p.hand.cards[Defence].first;
                say "{p} shows {p.hand.cards[Defence].first}, and the attack misses.";
            }
        }
    }

    /// Each player shuffles seven Farthings and three Handcarts into a deck, and draws five.
    for p in Players {
        (spare(Farthing).first(7), spare(Handcart).first(3)) ~ p.deck(0, *);
        p.deck.shuffle;
        draw(p, 5);
    }
    /// The staples are the rest of the money, and 12 of each Victory card, or 8 between two players.
    for i in 0..3 {
        spare((Farthing, Groat, Florin)[i]) ~ staples[i];
        spare((Handcart, CornerShop, GrandArcade)[i]).first(if players == 2 { 8 } else { 12 }) ~ staples[3 + i];
    }
    /// There are 10 Bad Debts for each rival that a player has.
    spare(BadDebt).first(10 * (players - 1)) ~ staples[6];
    /// Ten kinds of action card are drawn at random, and each fills a stall.
    for s in stalls {
        let kinds = Deck.cards[Action].map(|c| c.name).distinct.first(10 - s.index);
        spare(kinds.least(|kind| spare(kind).first.cost).first) ~ s;
    }

    /// You discard your hand and all that you played, and draw five cards. If the Grand Arcades or
    /// any three piles are sold out, the market closes. Otherwise the next player has one play and one buy.
    def endTurn {
        (me.played, me.hand).cards ~ me.discards;
        draw(me, 5);
        plays = 1; buys = 1; earned = 0;
        if staples[5].isEmpty || supply.where(|s| s.isEmpty).count >= 3 {
            summary "The market closes";
            goto turn.closing;
        }
        trader = trader.next; me = trader;
    }

    (staples, stalls, scrapheap, played, deck, hand, discards).rules ~
        forbid take, place because "Click a card to play it or to buy it";
    /// Click a pile to buy its top card, if your purse covers the cost. Your money is laid out,
    /// and you can play no more action cards. Your turn ends with your last buy.
    (staples, stalls).rules ~ {
        forbid action if isEmpty because "That is sold out";
        forbid action if top.cost > purse(me) because "It costs {top.cost}, and you have {purse(me)}";
        action(
            earned = purse(me) - top.cost; plays = 0; buys -= 1;
            me.hand.cards[Money] ~ me.played;
            say "{me} buys {top}.";
            top ~ me.discards;
            if buys == 0 { endTurn; }
        );
    }

    turn.trade { button "End turn" { endTurn; } }
    turn.closing {
        /// When the market closes, the most points win. Of players who tie, those who have had fewer turns win.
        on start { win Players.most(|p| (points(p), if p.index > trader.index { 1 } else { 0 })); }
    }
}
