//! Random small games of three ranks, in the styles that bitboards do not play.

use crate::games::Maker;

/// Rules that a card's going home too soon could run into, and some that it could not.
const TWISTS: [&str; 20] = [
    "tableau.rules ~ when isTotallyEmpty { waste.top ~ self; }",
    "tableau.rules ~ when isTotallyEmpty { stock.top ~ self; }",
    "stock.rules ~ forbid action if tableau.any(|p| p.isTotallyEmpty);",
    "var left = 1; button \"Redeal\" if left > 0 {
        left -= 1; tableau.cards ~ Deck; Deck.shuffle; Deck.deal ~ tableau(3, 0); }",
    "button \"Turn\" { for p in tableau { p.bottom ~ p; } }",
    "tableau.rules ~ when run(rank -1, suit same).count == 3 {
        cards.last(3) ~ foundation.where(|p| p.isEmpty).first; }",
    "tableau.rules ~ { place(rank same); on place { if run(rank same).count > 1 { cards.last(2) ~ foundation[0]; } } }",
    "tableau.rules ~ place any if isTotallyEmpty && card.rank == self.left.top.rank;",
    "tableau.rules ~ forbid place if moved.count > 2.pow(tableau.where(|p| p.isEmpty && p != self).count);",
    "tableau.rules ~ forbid take if moved.count > 1 + tableau.where(|p| !p.isEmpty).count - 2;",
    "tableau.rules ~ forbid place if moved.count == 1 && tableau.any(|p| p.isEmpty && p != self);",
    "tableau.rules ~ forbid place if count == 3;",
    "tableau.rules ~ forbid place if card.rank == top.beneath.rank;",
    "tableau.rules ~ forbid take if card == bottom && card[Two];",
    "tableau.rules ~ forbid place if card == tableau[0].top || card.rank == foundation.cards.first.rank;",
    "foundation.rules ~ forbid place from tableau[0];",
    "var score = 0; show score; foundation.rules ~ on enter { score += 5; }
     tableau.rules ~ on place { if source == waste { score = (score + 1).min(3); } }",
    "var turns = 0; var seen = 0; show seen; stock.rules ~ { forbid action if turns == 2; action(turns += 1;); }
     when true { seen = turns + foundation.cards.count; }",
    "var last = 0; var level = 0; foundation.rules ~ on place { last = card.rank.value; }
     when true { level = last; } tableau.rules ~ forbid take if level == 2 && count > 2;",
    "var best = 0; show best; when foundation.cards.count > best { best = foundation.cards.count; }",
];

/// All of a game but its deck, its stock, its waste and its reserve.
pub fn rules(maker: &mut Maker, cards: usize, homes: usize) -> String {
    let height = (cards - maker.pick(&[0, 3, 3, 6])) / 3;
    let down = maker.pick(&[0, height.saturating_sub(1)]);
    let click = maker.pick(&[
        "action(stock.deal ~ tableau(1, 0););",
        "action(stock.deal ~ tableau(1, 0););",
        "action(stock.deal ~ tableau(0, 1););",
        "action(stock.top ~ waste;);",
        "action(stock.top ~ waste;);",
        "if !isTotallyEmpty { action(stock.top ~ waste;); }
         else if redeals > 0 { action(waste.move(*, *) ~ stock(0, *); redeals -= 1;); }",
        "action(stock.move(0, 2) ~ waste(2, 0););",
        "if isTotallyEmpty { action(waste.move(*, *) ~ stock(0, *);); } else { action(stock.top ~ waste;); }",
    ]);
    let home = maker.pick(&[
        "if isEmpty { place[Ace]; } else { place(rank +1, suit same); }",
        "if isEmpty { place[Ace]; } else { place(rank +1, suit same); }",
        "if isEmpty { place[Ace]; } else { place(rank +1); }",
        "if isEmpty { place[Hearts]; } else { place(rank +1 wrap, suit same); }",
        "if isEmpty { place[Ace]; } else { place(rank +1 wrap, suit same); }",
        "if !isEmpty { place[(rank +1, suit same) (rank -1, suit same)]; } else { place[Ace, Three]; }",
    ]);
    let build = maker.pick(&[
        "(rank -1, suit same)",
        "(rank +1, suit same)",
        "(rank -1)",
        "(rank -1, suit differs)",
        "(rank +1)",
    ]);
    let space = maker.pick(&[" any", " any", "[Three]", " any if false"]);
    let column = maker.pick(&[
        "forbid take if moved.count > 1; if isTotallyEmpty { placeSPACE; } else { placeBUILD; }",
        "take run BUILD; if isTotallyEmpty { placeSPACE; } else { placeBUILD; }",
        "if isTotallyEmpty { place leadSPACE; } else { place leadBUILD; }",
        "forbid take if moved.count > 1; place any from waste;",
        "take run BUILD; place any if moved.count > 1 || source == waste;",
    ]);
    let all_home = format!("foundation.cards.count == {cards}");
    let goal = maker.pick(&[
        &all_home,
        &all_home,
        "foundation.atDepth(1)[Three]",
        "foundation.cards.count == 4 && waste.isTotallyEmpty",
        "foundation.all(|p| p.count == 2)",
        "tableau.isTotallyEmpty",
        "tableau.where(|p| p.count == 2).count == 3",
    ]);
    let (look, deal) = match maker.pick(&[true, false, false, false, false]) {
        true => (
            ".alternating",
            format!("for n in 0..{height} {{ Deck.deal ~ tableau(n % 2, 1 - n % 2); }}"),
        ),
        false => ("", format!("Deck.deal ~ tableau({}, {down});", height - down)),
    };
    let twist = if maker.pick(&[true, true, false]) { maker.pick(&TWISTS) } else { "" };
    format!(
        "foundation = Grid[0..{homes}, 1]; tableau = Grid[0-2, 2]{look}; waste.setDepth(1); var redeals = 1;
         {deal} Deck.deal ~ stock(0, *);
         {twist}
         turn.1({goal}) {{
             (stock, waste, reserve).rules ~ forbid place;
             stock.rules ~ {{ {click} }}
             foundation.rules ~ {{ forbid take; forbid place if moved.count > 1; {home} }}
             tableau.rules ~ {{ {} when isEmpty {{ flip; }} }}
         }}",
        column.replace("SPACE", space).replace("BUILD", build),
    )
}
