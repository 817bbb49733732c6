//! The game for one team in which you see every hand but your own.

creme::creme! {
    /// Together, build five rockets, one of each colour, from 1 up to 5. You see every hand but your own. In your
    /// turn, launch a card, discard one, or spend a clue to tell another player about their cards. Each colour has
    /// three 1s, one 5 and two of the rest. Every card on a rocket scores 1, out of 25, but three misfires lose all.
    game Fireworks family "Together";
    option players = 3 of (2, 3, 4, 5);
    /// The score that wins.
    option goal = 15 of (15, 20, 25);
    Players = players;
    Players.training = "fireworks.trained";
    Teams = 1;
    Deck.Ranksys.number = (5 > 4 ^ 2 > 3 ^ 2 > 2 ^ 2 > 1 ^ 3);
    Deck.Ranksys.colour = (Red . Yellow . Green . Blue . White);
    Grid = [6, 2];
    Seat = [5, 1];
    rocket  = Grid[1-5, 0].fan(none);
    stock   = Grid[0, 0];
    discard = Grid[0, 1].fan(right).loose(colour, number);
    /// You see the cards in every hand but your own.
    hand    = Seat[0..if players < 4 { 5 } else { 4 }, 0].seen(|p| p != player);
    /// Each player gets five cards, or four if four or five play.
    Deck.deal ~ hand(1, 0);
    Deck.deal ~ stock(0, *);

    words deeds = (Launch, Discard);
    /// The team has 8 clues.
    var clues = 8;
    /// It has 3 fuses.
    var fuses = 3;
    var lastTurns = 0;
    var toldColour: colour each Pile;
    var toldNumber: number each Pile;
    /// One for each card on a rocket, or nothing once the fuses are burnt.
    def points = if fuses == 0 { 0 } else { rocket.cards.count };
    /// The colour that a card's holder has been told.
    def is(slot) = slot.toldColour;
    /// The number that a card's holder has been told.
    def isA(slot) = slot.toldNumber;
    def rocketFor(c) = rocket.where(|r| colour[r.index] == c.colour).first;
    def endTurn { if stock.isTotallyEmpty { lastTurns += 1; } me = me.next; }
    score points;
    show clues, fuses, is: each Pile, isA: each Pile;
    (rocket, stock, discard, hand).rules ~ forbid take, place because "Click a card of your own to play it";

    /// All win if the score has reached {goal} when the game ends.
    turn.play {
        /// Click one of your cards to launch or discard it, and then draw. A launched card joins its colour's rocket
        /// if it is the next number, and a 5 wins back a spent clue. Any other misfires: it is discarded, and burns a
        /// fuse. Discarding wins back a clue, and is allowed only if one is spent.
        hand.rules ~ action(
            let played = top;
            choose deed in deeds.where(|d| d == Launch || clues < 8) "Do what with this card?";
            if deed == Discard { played ~ discard; say "{me} discards {played}."; clues += 1; }
            else if played.number.value == rocketFor(played).count + 1 {
                played ~ rocketFor(played); say "{me} launches {played}.";
                if played.number.value == 5 && clues < 8 { clues += 1; }
            } else { played ~ discard; say "{me} misfires with {played}, and burns a fuse."; fuses -= 1; }
            if stock.count == 1 { say "The last card is drawn: everyone has one more turn."; }
            self.toldColour = none; self.toldNumber = none;
            endTurn; stock.top ~ self;
        );
        /// Spend a clue to name a colour that another player holds. All their cards of that colour are marked.
        button "Tell a colour" if clues > 0 because "No clues are left" {
            let friend = me.next;
            if players > 2 { choose other in Players.without(me) "Tell whom?"; friend = other; }
            choose told in colour.where(|k| friend.hand.any(|slot| slot.top.colour == k)) "Which colour?";
            for slot in friend.hand { if slot.top.colour == told { slot.toldColour = told; } }
            say "{me} shows {friend} which cards are {told}."; clues -= 1; endTurn;
        }
        /// Spend a clue to name a number that another player holds. All their cards of that number are marked.
        button "Tell a number" if clues > 0 because "No clues are left" {
            let friend = me.next;
            if players > 2 { choose other in Players.without(me) "Tell whom?"; friend = other; }
            choose told in number.where(|n| friend.hand.any(|slot| slot.top.number == n)) "Which number?";
            for slot in friend.hand { if slot.top.number == told { slot.toldNumber = told; } }
            say "{me} shows {friend} which cards are {told}s."; clues -= 1; endTurn;
        }
        /// The game ends with the last fuse, at 25 points, or when all have had one more turn after the last card
        /// is drawn.
        when fuses == 0 || points == 25 || lastTurns == players {
            summary "The show is over";
            if fuses == 0 { lose "The last fuse has burnt"; }
            if points >= goal { win Teams; } else { lose "A score of {points} falls short of {goal}"; }
        }
    }
}
