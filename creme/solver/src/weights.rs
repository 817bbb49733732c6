//! What every heuristic charges for each flaw of a position. These only order searches.

use std::ops::Index;

/// What the heuristic of any game looks for.
#[derive(Clone, Copy)]
pub(crate) enum Flaw {
    /// A card that is neither home nor in a stock.
    CardLeft,
    HiddenCard,
    StockCard,
    WasteCard,
    StoreInUse,
    ColumnInUse,
    /// Each of the first two spaces that is lacking.
    Cramped,
    LooseSeam,
    BrokenSeam,
    /// A card above one that is needed sooner, and the same in a waste.
    Blocker,
    WasteBlocker,
    /// Each eight steps by which that one is needed sooner.
    Lateness,
    /// A card above one that must go home before it can.
    OwnBlocker,
    /// Each unit of the distance to the goal, in its own terms.
    GoalGap,
    /// A card that must be laid aside to get the others home, and the same from a store.
    Dug,
    DugFromStore,
    /// A position that has nothing which a better one of its beam has not.
    Stale,
    /// Each thing that forbids a deal, and each card still to deal, to a beam that seeks one.
    Bar,
    /// No charges: a card so many steps behind the soonest needed goes home before anything else is
    /// tried, and may have a run split to uncover it.
    SurelyDue,
    SoonDue,
}

/// Each flaw's weight in an exact search, and the one around which those of beams vary.
const TABLE: [(Flaw, i16, i16); 20] = [
    (Flaw::CardLeft, 2, 16),
    (Flaw::HiddenCard, 7, 32),
    (Flaw::StockCard, 4, 10),
    (Flaw::WasteCard, 3, 17),
    (Flaw::StoreInUse, 2, 6),
    (Flaw::ColumnInUse, 7, 36),
    (Flaw::Cramped, 0, 8),
    (Flaw::LooseSeam, 2, 9),
    (Flaw::BrokenSeam, 4, 16),
    (Flaw::Blocker, 2, 13),
    (Flaw::WasteBlocker, 2, 8),
    (Flaw::Lateness, 0, 15),
    (Flaw::OwnBlocker, 0, 8),
    (Flaw::GoalGap, 2, 13),
    (Flaw::Dug, 0, 6),
    (Flaw::DugFromStore, 0, 38),
    (Flaw::Stale, 0, 110),
    (Flaw::Bar, 0, 150),
    (Flaw::SurelyDue, 1, 1),
    (Flaw::SoonDue, 3, 2),
];

/// A weight for each [`Flaw`].
#[derive(Clone, Copy)]
pub(crate) struct Weights(pub [i16; TABLE.len()]);

impl Weights {
    pub const EXACT: Self = Self::column(false);
    pub const BEAM: Self = Self::column(true);

    const fn column(is_for_beams: bool) -> Self {
        let (mut weights, mut row) = ([0; TABLE.len()], 0);
        while row < TABLE.len() {
            let (flaw, exact, beam) = TABLE[row];
            weights[flaw as usize] = if is_for_beams { beam } else { exact };
            row += 1;
        }
        Self(weights)
    }
}

impl Index<Flaw> for Weights {
    type Output = i16;

    #[inline(always)]
    fn index(&self, flaw: Flaw) -> &i16 {
        &self.0[flaw as usize]
    }
}

/// In a game of matches, what each showing face costs if matches do not join them all.
pub(crate) const CUT_OFF: i32 = 30;

/// On bitboards, for games of columns and cells.
pub(crate) mod columns {
    pub const CARD_LEFT: i32 = 7;
    pub const UNMOVED_CARD: i32 = 4;
    pub const HIDDEN_CARD: i32 = 1;
    pub const BLOCKER: i32 = 1;
    /// A card above one that could go home.
    pub const CARD_IN_THE_WAY: i32 = 2;
    pub const CELL_IN_USE: i32 = 4;
    pub const COLUMN_IN_USE: i32 = 2;
    /// At most one cell or column is empty.
    pub const CRAMPED: i32 = 3;
}

/// On bitboards, for games in which runs move freely.
pub(crate) mod slots {
    pub const UNMOVED_CARD: i32 = 6;
    pub const CARD_BENEATH: i32 = 2;
    pub const BLOCKED_CARD: i32 = 2;
    pub const STOCK_CARD: i32 = 2;
}

/// On bitboards, for games in which cards go straight to one pile. Each reserve is also charged the
/// square of its height, since even piles offer the most cards.
pub(crate) mod chain {
    pub const CARD_LEFT: i32 = 4;
    pub const CARD_DRAWN: i32 = 16;
}
