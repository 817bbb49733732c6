//! Counts verdicts, and says how sure the rate is.

use serde::Serialize;

use crate::batch::Verdict;
use crate::results::wilson;

#[derive(Clone, Copy, Default, Serialize)]
pub(super) struct Tally {
    pub(super) deals: u64,
    pub(super) winnable: u64,
    pub(super) unwinnable: u64,
    pub(super) unknown: u64,
}

impl Tally {
    pub(super) fn add(&mut self, verdict: Verdict) {
        self.deals += 1;
        match verdict {
            Verdict::Winnable => self.winnable += 1,
            Verdict::Unwinnable => self.unwinnable += 1,
            Verdict::Unknown => self.unknown += 1,
        }
    }

    /// The interval, with the unknown deals counted against each end.
    pub(super) fn interval(&self) -> (f64, f64) {
        (wilson(self.winnable, self.deals).0, wilson(self.winnable + self.unknown, self.deals).1)
    }

    pub(super) fn share(&self, count: u64) -> f64 {
        count as f64 / self.deals.max(1) as f64
    }

    /// A fraction as a percentage, with the digits to tell one of these deals from none.
    pub(super) fn percent(&self, fraction: f64) -> String {
        let digits = self.deals.saturating_sub(1).max(100).ilog10() as usize - 1;
        format!("{:.digits$}%", 100.0 * fraction)
    }

    /// The share of deals that are known to be winnable.
    pub(super) fn rate_text(&self) -> String {
        self.percent(self.share(self.winnable))
    }

    pub(super) fn interval_text(&self) -> String {
        let (low, high) = self.interval();
        format!("{} to {}", self.percent(low), self.percent(high))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn unknown_deals_count_against_each_end() {
        let tally = Tally { deals: 100, winnable: 50, unwinnable: 40, unknown: 10 };
        assert_eq!(tally.interval(), (wilson(50, 100).0, wilson(60, 100).1));
    }

    #[test]
    fn one_lost_deal_in_a_million_shows() {
        let tally = Tally { deals: 1_000_000, winnable: 999_999, unwinnable: 1, unknown: 0 };
        assert_eq!(tally.rate_text(), "99.9999%");
    }
}
