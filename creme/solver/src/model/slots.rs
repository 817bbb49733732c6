//! Games in which runs move freely. A run can then change between two like cards at any time, so
//! a key says only that a card is built, not on which; an uncovered card is a slot for its kind.

use std::task::Poll;

use creme_engine::Move;

use super::bitboards::{Bitboards, Rows};
use super::homes::Prospects;
use super::trail::{self, Place, Trail};
use super::{Model, Path, Rating};
use crate::analysis::{CARDS, Cards, MOST_BITBOARD_CARDS, members};
use crate::weights::slots::*;

#[derive(Clone, Copy)]
pub(super) struct Board {
    pub home: Cards,
    pub built: Cards,
    /// Face up, with nothing beneath.
    bottoms: Cards,
    position: u64,
    /// The card for whose sake waiting moves are being made, if any: a set of at most one.
    aim: Cards,
}

impl Board {
    #[inline(always)]
    fn read(key: &[u64]) -> Self {
        let (low, high) = (key[0] & CARDS, key[1] & CARDS);
        Self {
            home: low & !high,
            built: high & !low,
            bottoms: low & high,
            position: key[0] >> MOST_BITBOARD_CARDS,
            aim: 1 << (key[1] >> MOST_BITBOARD_CARDS) >> 1,
        }
    }

    #[inline(always)]
    fn key(self) -> [u64; 2] {
        [
            self.home | self.bottoms | self.position << MOST_BITBOARD_CARDS,
            self.built
                | self.bottoms
                | u64::from(Cards::BITS - self.aim.leading_zeros()) << MOST_BITBOARD_CARDS,
        ]
    }

    #[inline(always)]
    fn without(self, card: usize) -> Self {
        let others = !(1 << card);
        Self {
            home: self.home & others,
            built: self.built & others,
            bottoms: self.bottoms & others,
            ..self
        }
    }

    /// The cards that are still where they were dealt.
    #[inline(always)]
    pub fn dealt(self) -> Cards {
        !(self.home | self.built | self.bottoms)
    }
}

/// What can be done on a board.
#[derive(Clone, Copy)]
pub(super) struct Openings {
    /// The lowest card of each run that lies on a card as dealt, and the tops of the reserves.
    leads: Cards,
    /// The cards of the columns that are not buried.
    pub showing: Cards,
    /// The cards that have a slot.
    pub fit: Cards,
    /// The cards that are uncovered, or would be by moving a run to a like card.
    pub clear: Cards,
}

/// The cards that can go to each kind of place.
#[derive(Clone, Copy)]
struct Moves {
    to_space: Cards,
    to_slot: Cards,
    home: Cards,
}

impl Moves {
    #[inline(always)]
    fn of(self, placed: Cards, homing: Cards) -> Self {
        Self {
            to_space: self.to_space & placed,
            to_slot: self.to_slot & placed,
            home: self.home & homing,
        }
    }
}

pub(crate) struct Slots {
    pub(super) boards: Bitboards,
    prospects: Prospects,
    /// The cards that accept the same as each, itself among them.
    pub(super) twins: Rows,
    pub(super) free_stock: Cards,
    /// What a pile costs when each card is its lead.
    burdens: [i32; 64],
}

impl Slots {
    pub fn new(boards: Bitboards) -> Self {
        let twins = std::array::from_fn(|card| {
            members(boards.children[card]).next().map_or(1 << card, |child| boards.parents[child])
        });
        let (mut burdens, mut beneath): (_, Cards) = ([0; 64], 0);
        for card in members(boards.in_columns | boards.in_reserves) {
            let stacked = boards.stacked >> card & 1 != 0;
            beneath = if stacked { beneath | 1 << (card - 1) } else { 0 };
            let blocks = (beneath & boards.homes.before[card]).count_ones() as i32;
            burdens[card] = if stacked { burdens[card - 1] } else { 0 }
                + UNMOVED_CARD
                + CARD_BENEATH * beneath.count_ones() as i32
                + BLOCKED_CARD * blocks;
        }
        Self {
            prospects: Prospects::new(),
            twins,
            free_stock: boards.free_stock(),
            burdens,
            boards,
        }
    }

    #[inline(always)]
    fn leads(&self, board: Board) -> Cards {
        let dealt = board.dealt() & (self.boards.in_columns | self.boards.in_reserves);
        dealt & !((dealt & self.boards.stacked) >> 1)
    }

    #[inline(always)]
    fn openings(&self, board: Board) -> Openings {
        let (boards, leads) = (&self.boards, self.leads(board));
        let showing = leads & boards.in_columns | board.built | board.bottoms;
        let mut uncovered = showing;
        for card in members(board.built) {
            let parents = boards.parents[card] & uncovered;
            uncovered ^= parents & parents.wrapping_neg();
        }
        let (fit, clear) = members(uncovered).fold((0, 0), |(fit, clear), top| {
            (fit | boards.children[top], clear | self.twins[top])
        });
        Openings { leads, showing, fit, clear: clear & showing | leads & boards.in_reserves }
    }

    /// Reads a newly uncovered card of a column, and the run that it may have been dealt on.
    #[inline(always)]
    fn uncover(&self, board: &mut Board, mut card: usize) {
        let boards = &self.boards;
        while boards.stacked >> card & 1 != 0 {
            if (boards.children[card - 1] >> card & !boards.face_down >> (card - 1)) & 1 == 0 {
                return;
            }
            board.built |= 1 << card;
            card -= 1;
        }
        board.bottoms |= 1 << card;
    }

    #[inline(always)]
    fn moved(&self, before: Board, card: usize, place: Place, trail: &mut impl Trail) -> Board {
        let (boards, bit) = (&self.boards, 1 << card);
        let mut board = before.without(card);
        match place {
            Place::Home => board.home |= bit,
            Place::Space => board.bottoms |= bit,
            _ => board.built |= bit,
        }
        let was_dealt = before.dealt() & bit;
        if was_dealt & boards.in_columns != 0 {
            self.uncover(&mut board, card - 1);
        } else if was_dealt & boards.in_stock != 0 {
            board.position = boards.position_after(board.dealt() & boards.in_stock, card);
        } else if before.bottoms & bit != 0 {
            board.bottoms |= self.leads(board) & boards.in_filler;
        }
        trail.step(card, place);
        board
    }

    /// Sends the safe cards home, and arrives. After a move that could not wait it will `tidy`:
    /// send home the built cards that could come back, so that boards that differ only so are one.
    #[inline(always)]
    fn settle(&mut self, mut board: Board, tidy: bool, trail: &mut impl Trail) {
        let boards = &self.boards;
        let may_return = if tidy { boards.homes.returning } else { 0 };
        loop {
            let prospect = self.prospects.of(boards, board.home);
            let showing = board.built | board.bottoms | self.leads(board);
            let going = prospect.safe & showing | prospect.next & board.built & may_return;
            let clear = if going == 0 { 0 } else { self.openings(board).clear };
            match members(going & clear | prospect.safe & board.dealt() & self.free_stock).next() {
                Some(card) => {
                    board = Board { aim: 0, ..self.moved(board, card, Place::Home, trail) }
                }
                None => return trail.arrive(&board.key()),
            }
        }
    }

    #[inline(always)]
    fn follow(&mut self, key: Option<&[u64]>, trail: &mut impl Trail) {
        let Some(board) = key.map(Board::read) else {
            let mut board = Board {
                home: self.boards.at_home,
                built: 0,
                bottoms: 0,
                position: self.boards.first_position(),
                aim: 0,
            };
            members(self.leads(board) & self.boards.in_columns)
                .for_each(|top| self.uncover(&mut board, top));
            return self.settle(board, false, trail);
        };
        let (boards, open) = (&self.boards, self.openings(board));
        let prospect = self.prospects.of(boards, board.home);
        let stock = boards.reachable(board.dealt() & boards.in_stock, board.position as usize);
        let movers = open.leads | board.bottoms | stock & !self.free_stock;
        let has_space = ((open.leads & boards.in_columns | board.bottoms).count_ones() as usize)
            < boards.columns;
        let can = Moves {
            to_space: if has_space { boards.fit_space & !board.bottoms } else { 0 },
            to_slot: open.fit & !board.built,
            home: prospect.next & (open.clear | stock),
        };
        let waiting = board.built | stock & self.free_stock | prospect.returnable;
        if boards.no_early_move.is_err() || movers == 0 {
            return self.offer(board, can.of(movers | waiting, CARDS), false, trail);
        }
        let aims = if board.aim == 0 { movers } else { board.aim };
        // Going home and coming back does the same as building, and the second half can wait.
        let by_way_of_home = can.home & boards.homes.returning;
        let one_aim = self.free_stock == boards.in_stock;
        if (can.to_space | can.to_slot | can.home) & waiting != 0 {
            // Moves for different cards are not mixed, or their numbers would multiply. A stock that
            // is drawn in rhythm offers so many cards that keeping them apart costs more.
            for aim in members(if one_aim { aims } else { 1 }) {
                let (placed, homing) =
                    self.wanted(board, open, prospect, if one_aim { 1 << aim } else { aims });
                let aimed = Board { aim: Cards::from(one_aim) << aim, ..board };
                self.offer(aimed, can.of(placed & waiting, homing & !movers), false, trail);
            }
        }
        self.offer(Board { aim: 0, ..board }, can.of(aims & !by_way_of_home, aims), true, trail);
    }

    #[inline(always)]
    fn offer(&mut self, board: Board, moves: Moves, tidy: bool, trail: &mut impl Trail) {
        for (place, cards) in [
            (Place::Space, moves.to_space),
            (Place::Built, moves.to_slot),
            (Place::Home, moves.home),
        ] {
            for card in members(cards) {
                let child = self.moved(board, card, place, trail);
                self.settle(child, tidy, trail);
            }
        }
    }
}

impl Model for Slots {
    #[inline(always)]
    fn width(&self) -> usize {
        2
    }

    fn first(&mut self, keys: &mut Vec<u64>) {
        self.follow(None, keys);
    }

    fn expand(&mut self, key: &[u64], children: &mut Vec<u64>) {
        self.follow(Some(key), children);
    }

    #[inline]
    fn rate(&mut self, _: usize, key: &[u64]) -> Rating {
        let board = Board::read(key);
        let left = self.boards.goal & !board.home;
        if left == 0 {
            return Rating::Won;
        }
        let leads = self.leads(board);
        let buried: i32 = members(leads).map(|lead| self.burdens[lead]).sum();
        let stock = (board.dealt() & self.boards.in_stock).count_ones() as i32;
        let others = (left.count_ones() + board.bottoms.count_ones()) as i32;
        Rating::staged(buried + STOCK_CARD * stock + others, leads)
    }

    fn retrace(&mut self, path: &Path) -> Poll<Option<Vec<Move>>> {
        if self.boards.is_eased {
            return Poll::Ready(None);
        }
        let steps = trail::retrace(path, |key, tracker| self.follow(key, tracker));
        Poll::Ready(trail::spell_out(&self.boards, &steps))
    }
}
