//! How sure a rate or a mean is: 95% intervals.

const Z: f64 = 1.959_963_984_540_054;

/// The Wilson score interval of a rate.
pub(crate) fn wilson(successes: u64, trials: u64) -> (f64, f64) {
    wilson_of(successes as f64, trials as f64)
}

fn wilson_of(wins: f64, n: f64) -> (f64, f64) {
    let centre = (wins + Z * Z / 2.0) / (n + Z * Z);
    let radius = Z * (wins * (n - wins) / n + Z * Z / 4.0).sqrt() / (n + Z * Z);
    // The ends are exact, which rounding would miss.
    (if wins == 0.0 { 0.0 } else { centre - radius }, if wins == n { 1.0 } else { centre + radius })
}

/// What takes the place of [`Z`] in Student's distribution, to within a quarter of a percent.
fn student(freedom: f64) -> f64 {
    let expansion = Z + 2.372 / freedom + 2.822 / freedom.powi(2) + 2.556 / freedom.powi(3);
    [12.706, 4.303, 3.182, 2.776].get(freedom as usize - 1).copied().unwrap_or(expansion)
}

/// A total over a count, such as wins over games, gathered deal by deal. What one deal gives is not
/// independent, so the intervals rest on how whole deals differ.
///
/// Its sums are of whole numbers, so the order of the deals changes nothing.
#[derive(Clone, Copy, Default)]
pub(crate) struct Ratio {
    pub(crate) total: f64,
    pub(crate) count: f64,
    deals: f64,
    total_squared: f64,
    count_squared: f64,
    product: f64,
}

impl Ratio {
    /// Adds all that one deal gives.
    pub(crate) fn add(&mut self, total: f64, count: f64) {
        self.deals += f64::from(count > 0.0);
        self.total += total;
        self.count += count;
        self.total_squared += total * total;
        self.count_squared += count * count;
        self.product += total * count;
    }

    pub(crate) fn mean(&self) -> f64 {
        self.total / self.count.max(1.0)
    }

    /// Half the width of the mean's interval. One deal has none.
    fn radius(&self) -> Option<f64> {
        let (mean, freedom) = (self.mean(), self.deals - 1.0);
        let squares =
            self.total_squared - 2.0 * mean * self.product + mean * mean * self.count_squared;
        let error = (squares.max(0.0) * self.deals / freedom).sqrt() / self.count;
        (freedom > 0.0).then(|| student(freedom) * error)
    }

    pub(crate) fn mean_interval(&self) -> Option<(f64, f64)> {
        self.radius().map(|radius| (self.mean() - radius, self.mean() + radius))
    }

    /// Wilson's interval, for as many independent trials as would vary as much: no fewer than the
    /// deals, and no more than the count.
    pub(crate) fn rate_interval(&self) -> (f64, f64) {
        let spread = self.mean() * (1.0 - self.mean());
        let worth = self.radius().filter(|_| spread > 0.0).map(|it| spread * (Z / it).powi(2));
        let trials = worth.unwrap_or(0.0).min(self.count).max(self.deals);
        wilson_of(if trials == self.count { self.total } else { self.mean() * trials }, trials)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn assert_near(got: (f64, f64), want: (f64, f64)) {
        assert!((got.0 - want.0).abs() < 5e-5 && (got.1 - want.1).abs() < 5e-5, "{got:?}");
    }

    #[test]
    fn the_interval_is_wilsons() {
        assert_near(wilson(81, 263), (0.2553, 0.3662));
        assert_near(wilson(0, 20), (0.0, 0.1611));
        assert_near(wilson(29, 29), (0.8830, 1.0));
        assert_eq!(wilson(0, 0), (0.0, 1.0));
    }

    fn ratio(totals: &[f64], count: f64) -> Ratio {
        let mut ratio = Ratio::default();
        totals.iter().for_each(|&total| ratio.add(total, count));
        ratio
    }

    #[test]
    fn a_mean_has_students_interval() {
        assert_eq!(ratio(&[3.0], 1.0).mean_interval(), None);
        assert_near(ratio(&[2.0, 4.0], 1.0).mean_interval().unwrap(), (-9.706, 15.706));
        for (freedom, tabled) in [(5.0, 2.571), (10.0, 2.228), (100.0, 1.984)] {
            assert!((student(freedom) / tabled - 1.0).abs() < 0.0025);
        }
    }

    #[test]
    fn games_that_only_repeat_their_deal_count_once() {
        let once = [1.0, 0.0, 0.0, 1.0, 1.0].repeat(20);
        let four_times = ratio(&Vec::from_iter(once.iter().map(|wins| wins * 4.0)), 4.0);
        assert_eq!(ratio(&once, 1.0).rate_interval(), wilson(60, 100));
        assert_near(four_times.rate_interval(), wilson(60, 100));
        assert_near(
            four_times.mean_interval().unwrap(),
            ratio(&once, 1.0).mean_interval().unwrap(),
        );
        assert_eq!(ratio(&[2.0; 100], 4.0).rate_interval(), wilson(200, 400));
    }
}
