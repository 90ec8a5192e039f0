//! Measurements as a person reads them: two significant digits, a unit, and the noise.

use std::fmt;

/// `value` to two significant digits.
pub fn figure(value: f64) -> String {
    if value <= 0.0 {
        return "0".to_owned();
    }
    let value = rounded(value);
    let decimals = (1.0 - value.log10().floor()).max(0.0) as usize;
    format!("{value:.decimals$}")
}

/// A time, in the unit that suits it.
pub fn time(seconds: f64) -> String {
    let nanoseconds = rounded(seconds * 1e9);
    let thousands = (nanoseconds.log10() / 3.0).clamp(0.0, 3.0) as i32;
    let unit = ["ns", "µs", "ms", "s"][thousands as usize];
    format!("{} {unit}", figure(nanoseconds / 1000_f64.powi(thousands)))
}

/// An amount of memory, in the unit that suits it.
pub fn bytes(bytes: u64) -> String {
    match bytes.checked_ilog(1024).unwrap_or(0).min(3) {
        0 => format!("{bytes} B"),
        power => {
            let unit = ["KiB", "MiB", "GiB"][power as usize - 1];
            format!("{} {unit}", figure(bytes as f64 / 1024_f64.powi(power as i32)))
        }
    }
}

/// The middle of some samples.
///
/// # Panics
///
/// If there are none.
pub fn median(samples: &[f64]) -> f64 {
    sorted(samples.iter().copied())[samples.len() / 2]
}

/// The largest ratio that has come from linking the same code in another order.
pub const BY_PLACEMENT: f64 = 1.3;

/// The line that goes with every ranking.
pub const CAVEAT: &str = "± is the spread of the rounds. It leaves out where the code lies in the program,\n\
    which alone can make a ratio of up to 1.3×.";

/// How a contender's time compares with a baseline's.
#[derive(Clone, Copy, Debug)]
pub struct Ratio {
    /// The contender's time over the baseline's, in the median round.
    time: f64,
    /// The same in a low round and a high one, if there were enough to tell.
    range: Option<(f64, f64)>,
}

impl Ratio {
    /// A smaller ratio than this is called a tie.
    const ALIKE: f64 = 1.05;

    /// Compares the times of the same rounds, so that a slow spell of the machine cancels out.
    ///
    /// # Panics
    ///
    /// If either has no rounds.
    pub fn new(times: &[f64], baseline: &[f64]) -> Self {
        let ratios = sorted(times.iter().zip(baseline).map(|(time, base)| time / base));
        let rounds = ratios.len();
        // The range is the middle half, or, with few rounds, as much more as it takes to hold the
        // true median 19 times in 20: a standard deviation of its rank is √rounds / 2.
        let outliers = ((rounds as f64 / 2.0 - (rounds as f64).sqrt()) as usize).min(rounds / 4);
        let range = (rounds > 1).then(|| (ratios[outliers], ratios[rounds - 1 - outliers]));
        Self { time: median(&ratios), range }
    }

    /// The contender's time over the baseline's, in the median round.
    pub fn median(&self) -> f64 {
        self.time
    }

    /// The larger of the two times, over the smaller.
    pub fn factor(&self) -> f64 {
        self.time.max(1.0 / self.time)
    }

    /// Whether the rounds show no difference.
    pub fn is_tie(&self) -> bool {
        self.factor() < Self::ALIKE || self.hides_a_difference()
    }

    /// Whether it is a tie only because the rounds spread too widely.
    pub fn hides_a_difference(&self) -> bool {
        self.factor() >= Self::ALIKE
            && self.range.is_some_and(|(low, high)| (low..=high).contains(&1.0))
    }
}

/// `1.2× faster ±3%`, `25× slower ±8%` or `1.0× tie`. `{:#}` leaves out the ±.
impl fmt::Display for Ratio {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let way = if self.time < 1.0 { "faster" } else { "slower" };
        write!(f, "{}× ", figure(self.factor()))?;
        match self.range {
            _ if self.is_tie() => write!(f, "tie"),
            Some(_) if f.alternate() => write!(f, "{way}"),
            Some((low, high)) => {
                write!(f, "{way} ±{:.0}%", (50.0 * (high - low) / self.time).max(1.0))
            }
            None => write!(f, "{way}, one run"),
        }
    }
}

fn rounded(value: f64) -> f64 {
    format!("{value:.1e}").parse().unwrap_or(value)
}

fn sorted(values: impl Iterator<Item = f64>) -> Vec<f64> {
    let mut values: Vec<f64> = values.collect();
    values.sort_by(f64::total_cmp);
    values
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;

    #[test]
    fn figures_have_two_digits() {
        assert_eq!([0.012345, 1.0, 9.96, 1234.4].map(figure), ["0.012", "1.0", "10", "1200"]);
        assert_eq!(
            [85e-9, 999e-9, 4.321e-3, 2500.0].map(time),
            ["85 ns", "1.0 µs", "4.3 ms", "2500 s"]
        );
        assert_eq!([0, 208, 3100, 84 << 20].map(bytes), ["0 B", "208 B", "3.0 KiB", "84 MiB"]);
    }

    #[rstest]
    #[case::slower(&[1.9, 2.0, 2.1], &[1.0; 3], "2.0× slower ±5%")]
    #[case::a_slow_spell_cancels(&[1.0, 5.0, 1.0], &[4.0, 20.0, 4.0], "4.0× faster ±1%")]
    #[case::within_the_noise(&[0.9, 1.2, 1.3], &[1.0; 3], "1.2× tie")]
    #[case::steady_but_tiny(&[1.02; 9], &[1.0; 9], "1.0× tie")]
    #[case::one_spike_in_many(&[2.0, 2.0, 2.0, 2.0, 0.1, 2.0, 2.0, 2.0, 2.0], &[1.0; 9], "2.0× slower ±1%")]
    #[case::one_run(&[3.0], &[1.0, 1.1], "3.0× slower, one run")]
    fn ratios(#[case] times: &[f64], #[case] baseline: &[f64], #[case] text: &str) {
        assert_eq!(Ratio::new(times, baseline).to_string(), text);
    }
}
