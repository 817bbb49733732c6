//! The duel with two different decks, tokens and attachments. Its new cards are in `grand_duel_cards.cr`.

creme::creme! {
    /// Bring your rival from 20 life to 0. One deck is red and green, the other blue and black. Each
    /// turn you untap, draw, and may play one land. Whoever must draw from an empty library loses.
    ///
    /// A spell taps as many lands as its cost: first those of the colour that it names, then any
    /// that you pick. It waits on the stack, where your rival may answer it: the last one in resolves
    /// first. Instants and abilities work at any time, other spells only in your turn outside combat.
    ///
    /// Pass to go to combat. Creatures that you have held since your turn began may tap to attack,
    /// and your rival's untapped ones may block. You divide an attacker's damage among its blockers.
    /// Damage that reaches a creature's defence in one turn destroys it. After combat, or with none,
    /// you may play lands and spells again.
    ///
    /// A creature dies when it goes from the field to a graveyard. A Charm or a Gear is attached to a
    /// creature, its bearer. To scry, look at so many cards from the top of your library, and put any
    /// of them at the bottom. A card that leaves the field and returns is a new one, which spells
    /// aimed at the old one miss.
    game GrandDuel extends "../../../duel/src/lib.rs";
    override Players.training = "grand_duel.trained";
    /// The first player's deck: wildfire is red and green, and undertow blue and black.
    option first = wildfire of (wildfire, undertow);

    var bearer: Card each Card;
    var growth: each Card = 0;
    show bearer;

    def worn(c)        = field.cards.where(|w| w.bearer == c);
    override def lasting(c)   = c.surge + c.growth + c.controller.field.cards[Heartwood].count;
    override def power(c)     = (c.attack + lasting(c) + c.controller.field.cards[Warbanner].count
        + worn(c).sum(|w| w.edge)).max(0);
    override def toughness(c) = c.defence + lasting(c) + worn(c).sum(|w| w.guard);

    override def destroy(c) {
        let ward = worn(c)[Oakhide].first;
        if ward != none {
            say "{ward} is destroyed instead of {c}.";
            ward ~ ward.owner.graveyard;
            c.damage = 0;
        } else if creatures.has(c) && c.controller.next.field.contains[LimePit] {
            say "{c} is exiled instead of dying.";
            c ~ c.owner.exile;
        } else {
            c ~ c.owner.graveyard;
        }
    }

    // Lands of one colour are alike, and a colour that the others cannot make up for is no choice.
    def tapLands(n) {
        for paid in 0..n {
            let owed = n - paid;
            let offered = (ready[Red].first, ready[Blue].first, ready[Green].first, ready[Black].first);
            let needed = offered.where(|l| ready.count - alike(l).count < owed);
            tap(needed.first(1));
            if needed.isEmpty { choose l in offered "Tap which land? {owed} more to pay"; l.tapped = true; }
        }
    }
    def alike(l) = if l[Red] { ready[Red] } else if l[Blue] { ready[Blue] }
        else if l[Green] { ready[Green] } else { ready[Black] };
    override def payFor(c) {
        tap(ready[Red].first(c.red)); tap(ready[Green].first(c.green));
        tap(ready[Blue].first(c.blue)); tap(ready[Black].first(c.black));
        tapLands(c.cost - c.red - c.blue - c.green - c.black);
    }
    /// Black is paid for as the other colours are. You pick the lands for the rest of a cost, where it matters.
    spell.rules ~ { if ready[Black].count >= card.black because "It needs untapped lands of its colour"; }

    def make(kind, n) { Deck.cards.where(|c| c.name == kind && c.owner == me).first(n) ~ me.field; }
    def scry(n) {
        reveal me.library.cards.last(n) to me;
        choose sunk in me.library.cards.last(n).reversed count 0.. "Put which at the bottom of your library?";
        if !sunk.isEmpty { me.library.cards.without(sunk) ~ me.library(0, *); }
    }
    def search(wanted, pile) {
        reveal wanted to me;
        let oneOfEach = wanted.where(|c| c == wanted.where(|d| d.name == c.name).first);
        choose found in oneOfEach.sorted(|c| c.cost) count 0..=1 "Take which from your library?";
        found ~ pile;
        me.library.shuffle;
    }

    include "grand_duel_cards.cr";

    def wild = if first == wildfire { Players[0] } else { Players[1] };
    override setup {
        /// Each player's 60 cards are shuffled into a library, and each draws seven. Tokens wait off
        /// the table, and can be made while they last.
        for p in Players {
            Deck.cards.where(|c| c.owner == p && !c[Token] && c[Red, Green] == (p == wild)) ~ p.library(0, *);
            p.library.deal ~ p.hand(7, 0);
        }
    }

    /// A Slow land arrives tapped.
    lands.rules ~ on enter { if card[Slow] { card.tapped = true; } }
    /// It counts as a new card from then on. A token leaves the table, and can be made again.
    (hand, graveyard, exile).rules ~ on enter { renew card; if card[Token] { card ~ Deck; } }
    /// A Charm is destroyed when its bearer leaves the field. A Gear stays.
    when field.cards[Charm].any(|c| c.bearer == none) {
        for c in field.cards[Charm].where(|c| c.bearer == none) { destroy(c); }
    }

    override turn.main {
        on start { me = active; }
        /// Once both have passed, combat begins if a creature can attack. Otherwise the aftermath does.
        on passed { if attackers.count > 0 { goto turn.combat; } goto turn.aftermath; }
    }
    override turn.combat {
        /// The active player chooses attackers, which tap. The rival then chooses untapped blockers
        /// for each. Only a Winged or a Towering creature can block a Winged one, and a Rooted one
        /// never attacks. With no attacker, the aftermath begins.
        on start { declareCombat; if assault.isEmpty { goto turn.aftermath; } }
        /// Once both have passed, each unblocked attacker takes its attack from the rival's life.
        /// The active player divides a blocked one's attack among its blockers, and each strikes
        /// back. Any damage from a Venomous creature destroys. Then the aftermath begins.
        on passed {
            me = active;
            for a in assault {
                let rest = power(a);
                if !a.blocked { rival.life -= rest; }
                for b in blocking(a) {
                    let hit = rest;
                    if rest > 0 && b != blocking(a).last {
                        choose share in 0..=rest "How much of {a}'s damage goes to {b}?";
                        hit = share;
                    }
                    strike(a, b, hit); strike(b, a, power(b));
                    rest -= hit;
                }
            }
            endCombat;
        }
    }
}
