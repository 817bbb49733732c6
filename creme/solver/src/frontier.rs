//! Which position to expand next.
//!
//! Taking the most promising one each time wins easy deals at once, but can spend for ever in a
//! large dead end. So that takes turns with two sweeps, which take the best position at each depth
//! and of each stage, and so keep trying other openings.

/// Most deals are won before the sweeps need to start.
const GREEDY_POPS: usize = 300;
/// Deeper positions share the last level of the sweep.
const DEEPEST: u16 = 1000;
/// Buckets are added several at a time.
const SPARE_BUCKETS: usize = 24;

/// The words of a chunk: where its stack ended before it, and then positions.
const CHUNK: u32 = 8;
/// The top of an empty stack.
const NONE: u32 = u32::MAX;

/// Room for many stacks of positions, each known by the index of its top. The chunks that one has
/// emptied are used again, since a long search has expanded most of its positions.
struct Stacks {
    words: Vec<u32>,
    free: u32,
}

impl Default for Stacks {
    fn default() -> Self {
        Self { words: Vec::new(), free: NONE }
    }
}

impl Stacks {
    #[inline]
    fn push(&mut self, top: &mut u32, position: u32) {
        if *top % CHUNK == CHUNK - 1 {
            if self.free == NONE {
                self.free = self.words.len() as u32;
                self.words.extend_from_slice(&[NONE; CHUNK as usize]);
            }
            let chunk = self.free;
            self.free = std::mem::replace(&mut self.words[chunk as usize], *top);
            *top = chunk;
        }
        *top += 1;
        self.words[*top as usize] = position;
    }

    #[inline]
    fn pop(&mut self, top: &mut u32) -> Option<u32> {
        let position = *self.words.get(*top as usize)?;
        *top -= 1;
        if top.is_multiple_of(CHUNK) {
            let chunk = *top;
            *top = std::mem::replace(&mut self.words[chunk as usize], self.free);
            self.free = chunk;
        }
        Some(position)
    }
}

/// A stack of positions for each cost.
#[derive(Default)]
struct Buckets {
    heads: Vec<u32>,
    /// The cost of `heads[0]`, so that high costs need no run of empty buckets.
    base: usize,
    /// No bucket before this one has a position.
    lowest: usize,
}

impl Buckets {
    #[inline]
    fn push(&mut self, stacks: &mut Stacks, cost: usize, position: u32) {
        self.lowest = self.lowest.min(cost - self.base);
        stacks.push(&mut self.heads[cost - self.base], position);
    }

    /// Gives how many buckets it has added.
    #[cold]
    fn make_room(&mut self, cost: usize) -> usize {
        let (base, before) = (cost.saturating_sub(SPARE_BUCKETS), self.heads.len());
        if self.heads.is_empty() {
            self.base = base;
        } else if cost < self.base {
            self.heads.splice(..0, std::iter::repeat_n(NONE, self.base - base));
            (self.base, self.lowest) = (base, 0);
        }
        self.heads.resize(self.heads.len().max(cost - self.base + SPARE_BUCKETS), NONE);
        self.heads.len() - before
    }

    #[inline]
    fn pop(&mut self, stacks: &mut Stacks, taken: &[u64]) -> Option<u32> {
        loop {
            match stacks.pop(self.heads.get_mut(self.lowest)?) {
                None => self.lowest += 1,
                Some(it) if taken[it as usize / 64] >> (it % 64) & 1 == 0 => return Some(it),
                Some(_) => {}
            }
        }
    }
}

/// Levels of positions, visited in turn.
#[derive(Default)]
struct Sweep {
    levels: Vec<Buckets>,
    stacks: Stacks,
    cursor: usize,
    /// How many buckets its levels have.
    buckets: usize,
}

impl Sweep {
    #[inline]
    fn push(&mut self, level: u16, cost: usize, position: u32) {
        if usize::from(level) >= self.levels.len() {
            self.levels.resize_with(usize::from(level) + 1, Buckets::default);
        }
        let level = &mut self.levels[usize::from(level)];
        if cost.wrapping_sub(level.base) >= level.heads.len() {
            self.buckets += level.make_room(cost);
        }
        level.push(&mut self.stacks, cost, position);
    }

    #[inline]
    fn pop(&mut self, taken: &[u64]) -> Option<u32> {
        (0..self.levels.len()).find_map(|_| {
            self.cursor = if self.cursor + 1 < self.levels.len() { self.cursor + 1 } else { 0 };
            self.levels[self.cursor].pop(&mut self.stacks, taken)
        })
    }

    #[inline]
    fn bytes(&self) -> usize {
        4 * (self.stacks.words.len() + self.buckets)
    }
}

/// What the sweeps need to know of a position.
#[derive(Clone, Copy)]
struct Unswept {
    cost: u16,
    stage: Option<u16>,
}

#[derive(Default)]
pub(super) struct Frontier {
    /// It has one level.
    greedy: Sweep,
    by_depth: Sweep,
    by_stage: Sweep,
    /// The positions so far, until the sweeps start.
    unswept: Vec<Unswept>,
    depths: Vec<u16>,
    /// One bit a position. One that any queue has given out is skipped by the others.
    taken: Vec<u64>,
    pops: usize,
}

impl Frontier {
    /// Adds the next position, in the order of their numbers. All have a stage, or none.
    #[inline]
    pub fn push(&mut self, cost: u16, stage: Option<u16>, parent: Option<u32>) {
        let position = self.depths.len();
        let depth = parent.map_or(0, |parent| (self.depths[parent as usize] + 1).min(DEEPEST));
        self.depths.push(depth);
        if position.is_multiple_of(64) {
            self.taken.push(0);
        }
        // A small charge for depth keeps solutions short.
        self.greedy.push(0, usize::from(cost) + usize::from(depth / 2), position as u32);
        match self.pops < GREEDY_POPS {
            true => self.unswept.push(Unswept { cost, stage }),
            false => self.sweep(position, Unswept { cost, stage }),
        }
    }

    #[inline]
    fn sweep(&mut self, position: usize, Unswept { cost, stage }: Unswept) {
        self.by_depth.push(self.depths[position], cost.into(), position as u32);
        if let Some(stage) = stage {
            self.by_stage.push(stage, cost.into(), position as u32);
        }
    }

    #[cold]
    fn start_sweeps(&mut self) {
        for (position, unswept) in std::mem::take(&mut self.unswept).into_iter().enumerate() {
            self.sweep(position, unswept);
        }
    }

    #[inline]
    pub fn pop(&mut self) -> Option<u32> {
        self.pops += 1;
        if self.pops == GREEDY_POPS {
            self.start_sweeps();
        }
        let position = match self.pops % 4 {
            _ if self.pops < GREEDY_POPS => self.greedy.pop(&self.taken),
            0 | 1 => self.greedy.pop(&self.taken),
            2 if self.by_stage.levels.len() > 1 => self.by_stage.pop(&self.taken),
            _ => self.by_depth.pop(&self.taken),
        }?;
        self.taken[position as usize / 64] |= 1 << (position % 64);
        Some(position)
    }

    #[inline]
    pub fn bytes(&self) -> usize {
        let queues = self.greedy.bytes() + self.by_depth.bytes() + self.by_stage.bytes();
        queues + size_of_val(&self.unswept[..]) + 2 * self.depths.len() + 8 * self.taken.len()
    }
}
