//! The primitives that move cards. Each reports to the observer.

use std::ops::Range;

use super::eval::At;
use super::run::Run;
use super::shuffle;
use crate::program::Site;
use crate::rules::changed;
use crate::rules::{ALL, Node, Op};
use crate::{CardId, NONE, PileId, PlayerSet, State};

impl Run<'_> {
    /// Moves cards from `height` up, in their order, to the face-up or face-down part of a pile.
    #[inline]
    pub fn transfer(
        &mut self,
        from: PileId,
        height: usize,
        count: usize,
        to: PileId,
        face_up: bool,
    ) {
        if count == 0 {
            return;
        }
        let face_up = face_up && to != self.rules.deck_pile;
        if self.is_watched {
            self.announce(from, height..height + count, to, face_up);
        }
        if self.rules.marks_cards {
            self.transfer_marked(from, height, count, to, face_up);
        } else {
            self.state.transfer(from, height, count, to, face_up);
        }
        self.evaluator.spend(count / 8);
        self.changed |= changed::pile(from) | changed::pile(to);
        self.unstaged = true;
    }

    #[inline(never)]
    fn announce(&mut self, from: PileId, heights: Range<usize>, to: PileId, face_up: bool) {
        for height in heights {
            let card = self.state.cards(from)[height];
            self.observer.moved(card, from, to, face_up);
            if self.rules.watches_entries {
                self.notice_entry(card, from, to);
            }
        }
    }

    #[inline(never)]
    fn transfer_marked(
        &mut self,
        from: PileId,
        height: usize,
        count: usize,
        to: PileId,
        face_up: bool,
    ) {
        if !face_up && self.rules.pile(to).alternates {
            self.state.bury(to);
        }
        self.state.transfer(from, height, count, to, face_up);
        let end = if face_up { self.state.count(to) } else { self.state.face_down(to) };
        for height in end - count..end {
            self.state.set_buried(self.state.cards(to)[height], false);
        }
        if self.rules.pile(from).loose {
            self.lose_track(from, (to, end - count..end));
        }
        self.state.unbury(from);
    }

    /// Changes the order of a pile's cards. The faces stay in their places.
    fn rearrange(&mut self, pile: PileId, change: impl FnOnce(&mut State)) {
        let marked =
            if self.rules.pile(pile).alternates { self.state.cards(pile) } else { &[] }.iter();
        let buried: Vec<bool> = marked.map(|&card| self.state.is_buried_face_up(card)).collect();
        change(self.state);
        for (height, buried) in buried.into_iter().enumerate() {
            self.state.set_buried(self.state.cards(pile)[height], buried);
        }
        self.touch(pile);
    }

    #[inline]
    pub fn send_card(&mut self, card: CardId, to: PileId, face_up: bool) {
        self.transfer(self.state.pile_of(card), self.state.height_of(card), 1, to, face_up);
    }

    /// `cards ~ pile`
    pub fn send(&mut self, cards: &Node, to: &Node, face_up: bool) {
        let to = self.value(to);
        if to == NONE {
            return;
        }
        // Whole piles go as packets. The target must be none of them, or it would be sent again.
        if let (Op::Cards, [piles], false) = (&cards.op, &*cards.args, self.forms.is_plain())
            && let Some(piles) = piles.items()
            && piles.is_sorted_by(|a, b| a < b)
            && !piles.contains(&to)
        {
            for from in piles.iter().map(|&pile| PileId::of(pile)) {
                self.transfer(from, 0, self.state.count(from), PileId::of(to), face_up);
            }
            return;
        }
        let base = self
            .evaluator
            .push_list(&At { rules: self.rules, state: self.state, forms: self.forms }, cards);
        let mut next = base;
        while let Some(&card) = self.evaluator.stack.get(next) {
            // Cards that lie together travel together.
            let (from, height) =
                (self.state.pile_of(CardId::of(card)), self.state.height_of(CardId::of(card)));
            let together =
                self.state.cards(from)[height..].iter().zip(&self.evaluator.stack[next..]);
            let count = together.take_while(|(lying, sent)| (**lying).value() == **sent).count();
            let count = if from.value() == to { 1 } else { count };
            self.transfer(from, height, count, PileId::of(to), face_up);
            self.evaluator.spend(1);
            next += count;
        }
        self.evaluator.stack.truncate(base);
    }

    /// `piles.move(u, d) ~ pile(u, d)`
    pub fn move_cards(&mut self, args: &[Node]) {
        let to = self.value(&args[1]);
        let [up, down, arrive_up, arrive_down] =
            [2, 3, 4, 5].map(|arg| self.value(&args[arg]).max(0));
        if to == NONE {
            return;
        }
        self.each(&args[0], |run, from| {
            let (from, to) = (PileId::of(from), PileId::of(to));
            if up == ALL || down == ALL {
                let keeps_faces = arrive_up == ALL && arrive_down == ALL;
                let faces = |own_up: bool| if keeps_faces { own_up } else { arrive_up == ALL };
                run.move_packets(from, to, [(down == ALL, faces(false)), (up == ALL, faces(true))]);
            } else {
                run.move_singly(from, to, up as usize, down as usize, arrive_up as usize);
            }
        });
    }

    /// Moves the face-down part and then the face-up part, each if wanted and with its new face.
    fn move_packets(&mut self, from: PileId, to: PileId, parts: [(bool, bool); 2]) {
        let base = self.evaluator.stack.len();
        let (hidden, shown) = self.state.cards(from).split_at(self.state.face_down(from));
        let mut counts = [0; 2];
        for (part, cards) in
            [hidden, shown].into_iter().enumerate().filter(|(part, _)| parts[*part].0)
        {
            let start = self.evaluator.stack.len();
            self.evaluator.stack.extend(cards.iter().map(|&card| card.value()));
            if parts[part].1 != (part == 1) {
                self.evaluator.stack[start..].reverse();
            }
            counts[part] = cards.len();
        }
        self.land(base, to, |index| parts[usize::from(index >= counts[0])].1);
    }

    fn move_singly(&mut self, from: PileId, to: PileId, up: usize, down: usize, arrive_up: usize) {
        let base = self.evaluator.stack.len();
        let (hidden, shown) = self.state.cards(from).split_at(self.state.face_down(from));
        let lifted = shown.iter().rev().take(up).chain(hidden.iter().rev().take(down));
        self.evaluator.stack.extend(lifted.map(|&card| card.value()));
        self.land(base, to, |index| index < arrive_up);
    }

    /// Lands the cards on the stack above `base`, in order.
    fn land(&mut self, base: usize, to: PileId, face_up: impl Fn(usize) -> bool) {
        for index in base..self.evaluator.stack.len() {
            self.send_card(CardId::of(self.evaluator.stack[index]), to, face_up(index - base));
        }
        self.evaluator.spend(self.evaluator.stack.len() - base);
        self.evaluator.stack.truncate(base);
    }

    /// `pile.deal ~ piles(u, d)`
    pub fn deal(&mut self, slot: usize, site: Site, args: &[Node]) {
        let from = self.value(&args[0]);
        if from == NONE {
            return;
        }
        let from = PileId::of(from);
        let had = self.state.count(from);
        let (mut asked, mut piles, mut short_piles) = (0_usize, 0, 0);
        self.each(&args[1], |run, to| {
            run.evaluator.values[slot] = to;
            let [up, down] = [2, 3].map(|arg| run.value(&args[arg]).max(0));
            let fixed = |count: i32| if count == ALL { 0 } else { count as usize };
            let (left, wanted) = (run.state.count(from), fixed(up) + fixed(down));
            let size = |count: i32| {
                if count == ALL { left.saturating_sub(wanted) } else { count as usize }
            };
            if run.is_heard
                && size(down).min(left) > 0
                && !run.rules.pile(PileId::of(to)).alternates
                && !run.state.face_up(PileId::of(to)).is_empty()
            {
                run.observer.dealt_under(site);
            }
            run.deal_to(from, PileId::of(to), size(down), size(up));
            asked = asked.saturating_add(wanted);
            piles += 1;
            short_piles += usize::from(left < wanted);
        });
        if short_piles > usize::from(piles > 1) {
            self.observer.came_short(site, asked, had);
        }
    }

    /// Deals from the top, one card at a time: first those face down, then those face up.
    fn deal_to(&mut self, from: PileId, to: PileId, down: usize, up: usize) {
        let is_watched = self.is_watched || self.forms.is_plain();
        let is_marked = self.rules.pile(from).loose
            || [from, to].iter().any(|&it| self.rules.pile(it).alternates);
        if is_watched
            || self.rules.marks_cards && is_marked
            || from == to
            || to == self.rules.deck_pile
        {
            let base = self.evaluator.stack.len();
            let lifted = self.state.cards(from).iter().rev().take(down + up);
            self.evaluator.stack.extend(lifted.map(|&card| card.value()));
            return self.land(base, to, |index| index >= down);
        }
        // Unwatched, that is the same as moving a packet and turning its order round.
        for (wanted, face_up) in [(down, false), (up, true)] {
            let count = wanted.min(self.state.count(from));
            self.transfer(from, self.state.count(from) - count, count, to, face_up);
            let end = if face_up { self.state.count(to) } else { self.state.face_down(to) };
            self.state.cards_mut(to)[end - count..end].reverse();
        }
    }

    pub fn shuffle(&mut self, pile: PileId) {
        if self.state.count(pile) > 1 {
            self.rearrange(pile, |state| shuffle::shuffle(state, pile));
            if self.rules.marks_cards {
                self.forget(pile, PlayerSet::NOBODY);
            }
            self.observer.shuffled(pile);
            if self.state.count(pile) == self.rules.deck.len() {
                self.observer.redealt();
            }
        }
    }

    pub fn reverse(&mut self, pile: PileId, up: bool, down: bool) {
        let face_down = self.state.face_down(pile);
        for (wanted, part) in [(down, 0..face_down), (up, face_down..self.state.count(pile))] {
            if wanted && part.len() > 1 {
                self.rearrange(pile, |state| state.cards_mut(pile)[part].reverse());
            }
        }
    }

    /// Turns up the top face-down card, if there is one.
    #[inline]
    pub fn flip(&mut self, pile: PileId) {
        let Some(height) = self.state.face_down(pile).checked_sub(1) else { return };
        if pile != self.rules.deck_pile {
            self.state.set_face_down(pile, height);
            self.observer.flipped(self.state.cards(pile)[height]);
            if self.rules.marks_cards {
                self.state.unbury(pile);
            }
            self.touch(pile);
        }
    }

    #[inline]
    fn touch(&mut self, pile: PileId) {
        self.evaluator.spend(self.state.count(pile) / 8);
        self.changed |= changed::pile(pile);
        self.unstaged = true;
    }
}
