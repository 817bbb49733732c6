//! Finds the best of some candidates by sequential halving. All that are still in the running are
//! tried in the same imagined positions with the same luck, and after each heat the worse half drops
//! out. One that is surely behind does so at once.

/// Results are compared after every so many worlds.
const WORLDS_PER_LOOK: usize = 16;
const FEWEST_WORLDS: usize = 32;
/// A candidate that is so many standard errors behind is surely so.
const SURE: f32 = 3.0;
/// No more time is spent on a difference as small as this.
const TRIFLE: f32 = 0.004;

struct Runner {
    candidate: usize,
    /// What speaks for it before any result.
    prior: f32,
    results: Vec<f32>,
    total: f32,
}

pub(crate) struct Race {
    runners: Vec<Runner>,
    /// The runner whose turn it is in the present world.
    next: usize,
    /// A prior counts as if added to each result so much, and to the sum of the results so much.
    trust: (f32, f32),
    steps_left: i64,
    heat_left: i64,
}

impl Race {
    /// Each candidate is a number of the caller's, and a prior.
    pub fn new(candidates: &[(usize, f32)], trust: (f32, f32), steps: i64) -> Self {
        let runner =
            |&(candidate, prior): &_| Runner { candidate, prior, results: Vec::new(), total: 0.0 };
        let runners = candidates.iter().map(runner).collect();
        let mut race = Self { runners, next: 0, trust, steps_left: steps, heat_left: 0 };
        race.start_heat();
        race
    }

    fn start_heat(&mut self) {
        let heats = self.runners.len().next_power_of_two().ilog2().max(1);
        self.heat_left = self.steps_left / i64::from(heats);
    }

    /// The candidate that is to be tried, and whether it needs a new world.
    pub fn next(&self) -> (usize, bool) {
        (self.runners[self.next].candidate, self.next == 0)
    }

    pub fn winner(&self) -> Option<usize> {
        (self.runners.len() == 1).then(|| self.runners[0].candidate)
    }

    /// Takes the result of the candidate whose turn it was, and the steps that it took.
    pub fn report(&mut self, result: f32, steps: i64) {
        let runner = &mut self.runners[self.next];
        runner.results.push(result);
        runner.total += result;
        let worlds = runner.results.len();
        (self.steps_left, self.heat_left) = (self.steps_left - steps, self.heat_left - steps);
        self.next = (self.next + 1) % self.runners.len();
        if self.next > 0 {
            // So many slow candidates could use up the budget in their first world.
            if self.steps_left < 0 && worlds == 1 {
                self.runners.truncate(self.next);
                self.next = 0;
                self.rank();
                self.runners.truncate(1);
            }
            return;
        }
        if worlds >= FEWEST_WORLDS && worlds.is_multiple_of(WORLDS_PER_LOOK) {
            self.rank();
            let is_beaten = Vec::from_iter(self.runners.iter().map(|it| self.is_surely_behind(it)));
            let mut is_beaten = is_beaten.into_iter().enumerate();
            self.runners.retain(|_| !matches!(is_beaten.next(), Some((1.., true))));
        }
        if self.heat_left <= 0 {
            self.rank();
            self.runners.truncate(if self.steps_left > 0 {
                self.runners.len().div_ceil(2)
            } else {
                1
            });
            self.start_heat();
        }
    }

    fn merit(&self, runner: &Runner) -> f32 {
        (runner.total + self.trust.1 * runner.prior) / runner.results.len() as f32
            + self.trust.0 * runner.prior
    }

    fn rank(&mut self) {
        for sorted in 1..self.runners.len() {
            let merit = self.merit(&self.runners[sorted]);
            let place = self.runners[..sorted].partition_point(|it| self.merit(it) >= merit);
            self.runners[place..=sorted].rotate_right(1);
        }
    }

    fn is_surely_behind(&self, runner: &Runner) -> bool {
        let (best, count) = (&self.runners[0], runner.results.len() as f32);
        let mean = (best.total - runner.total) / count;
        let gaps = best.results.iter().zip(&runner.results).map(|(a, b)| (a - b - mean).powi(2));
        // One result as far out as a whole reward may not have come up yet.
        let error = (gaps.sum::<f32>() + 0.25).sqrt() / count;
        self.merit(best) - self.merit(runner) + TRIFLE > SURE * error
    }
}
