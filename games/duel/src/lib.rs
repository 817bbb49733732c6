//! A duel of lands, creatures and spells. Its cards are in `duel_cards.cr`.

creme::creme! {
    /// Bring your rival from 20 life to 0. Each turn you untap, draw, and may play one land.
    ///
    /// A spell taps as many lands as its cost, among them those of the colours that it names.
    /// It then waits on the stack, where your rival may answer it: the last one in resolves first.
    /// Instants and abilities work at any time, other spells only in your turn outside combat.
    ///
    /// Pass to go to combat. Creatures that you have held since your turn began may tap to attack,
    /// and your rival's untapped ones may block. Damage that reaches a creature's defence in one
    /// turn destroys it. Whoever must draw from an empty library loses.
    ///
    /// An attacker with several blockers damages them in the order that they came to their field,
    /// whatever order they were chosen in. Each takes just enough to destroy it, while the attack
    /// lasts, and all of them strike back.
    game Duel family "Duels";
    Players = 2;
    Players.training = "duel.trained";
    Seat = [9, 2];
    field     = Seat[0, 0].fan(right).loose;
    lands     = Seat[6, 0].fan(right).loose;
    library   = Seat[0, 1];
    hand      = Seat[1, 1].fan(right).loose.private;
    graveyard = Seat[7, 1];
    exile     = Seat[8, 1];

    var life: each Player = 20;
    var active = Players[0];
    var landed = false;
    var tapped: each Card = false;
    var fresh: each Card = false;
    var damage: each Card = 0;
    var surge: each Card = 0;
    var attacking: each Card = false;
    var blocked: each Card = false;
    var blocks: each Card = none;

    def creatures    = field.cards[Creature];
    def army(p)      = p.field.cards[Creature];
    def rival        = me.next;
    def ready        = me.lands.cards.where(|l| !l.tapped);
    def unhurried    = me == active && stack.count == 0 && turn != turn.combat;
    def lasting(c)   = c.surge + c.controller.field.cards[Heartwood].count;
    def power(c)     = c.attack + lasting(c) + c.controller.field.cards[Warbanner].count;
    def toughness(c) = c.defence + lasting(c);
    /// What a creature deals in combat, with its bonuses.
    def attack(c)    = if creatures.has(c) { power(c) } else { none };
    /// The damage that destroys a creature, with its bonuses.
    def defence(c)   = if creatures.has(c) { toughness(c) } else { none };
    /// Untapped, and Swift or yours since your turn began.
    def rested(c)    = !c.tapped && (!c.fresh || c[Swift]);
    def attackers    = army(active).where(|c| rested(c) && !c[Rooted]);
    def blockers(a)  = army(active.next).where(|b| !b.tapped && b.blocks == none && (!a[Winged] || b[Winged, Towering]));
    def assault      = army(active).where(|c| c.attacking);
    def blocking(a)  = army(active.next).where(|b| b.blocks == a);

    def tap(cs)    { for c in cs { c.tapped = true; } }
    def destroy(c) { c ~ c.owner.graveyard; }
    def draw(p)    { if p.library.isTotallyEmpty { win p.next; } p.library.top ~ p.hand; }
    def reset(c)   { c.tapped = false; c.damage = 0; c.surge = 0; c.attacking = false; c.blocks = none; }
    def strike(a, b, n) { b.damage += if a[Venomous] && n > 0 { toughness(b) } else { n }; }
    def payFor(c) {
        tap(ready[Red].first(c.red)); tap(ready[Blue].first(c.blue)); tap(ready[Green].first(c.green));
        // The rest comes from the most plentiful colour, to leave a choice for the next spell.
        for _ in 0..(c.cost - c.red - c.blue - c.green) {
            tap(ready.most(|l| ready.where(|m| m.name == l.name).count).first(1));
        }
    }

    show life, active, damage, attacking, blocks;
    show attack: each Card;
    show defence: each Card;
    show tapped sideways;

    include "duel_cards.cr";

    /// A spell is cast from your hand, and taps as many lands as its cost, those of its colours
    /// first. Any but an instant needs your own turn, outside combat, and an empty stack. Unless it
    /// stays in play, it ends in its owner's graveyard.
    spell.rules ~ {
        if card.pile == me.hand because "Spells are cast from your hand";
        if card[Instant] || unhurried because "Only an instant can be cast now";
        if ready.count >= card.cost because "It needs {card.cost} untapped lands";
        if ready[Red].count >= card.red && ready[Blue].count >= card.blue && ready[Green].count >= card.green
            because "It needs untapped lands of its colour";
        pay { payFor(card); }
        after { destroy(card); }
    }

    /// Each player's cards are shuffled into a library, and each draws seven.
    for p in Players { Deck.cards.where(|c| c.owner == p) ~ p.library(0, *); p.library.deal ~ p.hand(7, 0); }

    (field, lands, library, hand, graveyard, exile).rules ~ forbid take, place because "Cards move only by being used";
    /// A creature that has just arrived cannot attack or tap until your next turn, unless it is Swift.
    field.rules ~ on enter { card.fresh = true; }
    /// A card that comes here is untapped, and loses its damage and its bonuses.
    (hand, graveyard, exile).rules ~ on enter { reset(card); }
    /// A creature is destroyed when its damage reaches its defence.
    when creatures.any(|c| c.damage >= toughness(c)) {
        for c in creatures.where(|c| c.damage >= toughness(c)) { destroy(c); }
    }
    when Players.any(|p| p.life <= 0) { win Players.most(|p| p.life); }

    /// The turn ends. Damage and passing bonuses wear off, and the rival untaps and draws a card.
    /// Whoever cannot draw loses.
    def endTurn {
        for c in field.cards { c.damage = 0; c.surge = 0; }
        active = active.next; landed = false;
        for c in (active.field, active.lands).cards { c.tapped = false; c.fresh = false; }
        draw(active);
        goto turn.main;
    }

    def declareCombat {
        me = active;
        choose team in attackers count 0.. "Attack with";
        for a in team { a.attacking = true; a.tapped = true; }
        me = active.next;
        for a in team {
            choose wall in blockers(a) count 0.. "Block {a} with";
            for b in wall { b.blocks = a; }
            a.blocked = wall.count > 0;
        }
        me = active;
    }
    def endCombat {
        for c in creatures { c.attacking = false; c.blocked = false; c.blocks = none; }
        goto turn.aftermath;
    }

    turn.main {
        on start { me = active; }
        /// Once both have passed, combat begins if a creature can attack. Otherwise the turn ends.
        on passed { if attackers.count > 0 { goto turn.combat; } endTurn; }
    }
    turn.combat {
        /// The active player chooses attackers, which tap. The rival then chooses untapped blockers
        /// for each. Only a Winged or a Towering creature can block a Winged one, and a Rooted one
        /// never attacks. With no attacker, the turn ends.
        on start { declareCombat; if assault.isEmpty { endTurn; } }
        /// Once both have passed, each unblocked attacker takes its attack from the rival's life.
        /// A blocked one deals enough to destroy each blocker in the order that they came into play,
        /// while its attack lasts, and each strikes back. Any damage from a Venomous creature destroys.
        on passed {
            for a in assault {
                let rest = power(a);
                if !a.blocked { active.next.life -= rest; }
                for b in blocking(a) {
                    let hit = rest.min(toughness(b) - b.damage);
                    strike(a, b, hit); strike(b, a, power(b));
                    rest -= hit;
                }
            }
            endCombat;
        }
    }
    turn.aftermath {
        on start { me = active; }
        on passed { endTurn; }
    }
}
