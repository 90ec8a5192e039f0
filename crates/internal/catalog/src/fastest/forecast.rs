//! How long `tiles` will take. These are guesses. A wrong one costs time or, if it is past the limit of
//! a day after `hashlife` has failed, ends in a refusal.

use life_formats::Pattern;

/// Most soups have settled by this generation. Until then, the pace says little about what comes after.
const SETTLED: u64 = 10_000;

// The time of a run is taken to go with a power of its generations.
/// The least power, for a soup, which gets faster until it has settled.
const FLATTEST: f64 = 0.5;
/// The greatest power, for a pattern with guns, such as a glider gun, which gets ever slower.
const STEEPEST: f64 = 2.0;

// Seconds on a usual processor, roughly, for as long as nothing has been measured.
const LOADING_A_BYTE_INTO_HASHLIFE: f64 = 3e-8;
const LOADING_A_CELL_INTO_TILES: f64 = 5e-9;
/// For one generation, on average while a soup settles.
const ADVANCING_A_CELL: f64 = 1e-11;

pub(super) fn for_loading_hashlife(pattern: &Pattern) -> f64 {
    pattern.bytes() as f64 * LOADING_A_BYTE_INTO_HASHLIFE
}

pub(super) fn before_loading(pattern: &Pattern, generations: u64) -> f64 {
    let for_a_cell = LOADING_A_CELL_INTO_TILES + ADVANCING_A_CELL * generations.min(SETTLED) as f64;
    pattern.population() as f64 * for_a_cell
}

/// Follows one run. Its pace is that of the latest half or more, so one slow moment changes little.
pub(super) struct Forecast {
    generations: u64,
    start: f64,
    older: Point,
    newer: Point,
}

#[derive(Clone, Copy)]
struct Point {
    time: f64,
    done: u64,
}

impl Forecast {
    pub(super) fn new(generations: u64, start: f64) -> Self {
        let point = Point { time: start, done: 0 };
        Self { generations, start, older: point, newer: point }
    }

    /// The seconds to the end or, before [`SETTLED`], to that generation. There are none at the first
    /// call, because the first generations also wake every tile.
    pub(super) fn seconds_left(&mut self, time: f64, done: u64) -> Option<f64> {
        if time - self.start >= 2.0 * (self.newer.time - self.start) {
            (self.older, self.newer) = (self.newer, Point { time, done });
        }
        let end = if done < SETTLED { self.generations.min(SETTLED) } else { self.generations };
        let least_power = if done < SETTLED { FLATTEST } else { 1.0 };
        let seconds_each = (time - self.older.time) / (done - self.older.done) as f64;
        let so_far_at_that_pace = seconds_each * done as f64;
        // The power is the latest pace over the average one.
        let power = (so_far_at_that_pace / (time - self.start)).clamp(least_power, STEEPEST);
        let growth = (end as f64 / done as f64).powf(power) - 1.0;
        (self.older.done > 0).then_some(so_far_at_that_pace / power * growth)
    }
}

#[test]
fn it_follows_the_latest_pace_and_looks_past_the_settling_only_after_it() {
    let mut forecast = Forecast::new(100_000, 5.0);
    assert_eq!(forecast.seconds_left(6.0, 1000), None);
    assert_eq!(forecast.seconds_left(7.0, 2000), Some(8.0));
    let seconds = forecast.seconds_left(9.0, 20_000).unwrap();
    assert!((seconds - 80_000.0 * (2.0 / 18_000.0)).abs() < 0.01, "{seconds}");
}

#[test]
fn a_pattern_that_slows_down_is_expected_to_go_on_doing_so() {
    let mut forecast = Forecast::new(100_000, 0.0);
    forecast.seconds_left(1.0, 10_000);
    // By hand: the pace is 1.5 times the average, and five times the generations then take 5^1.5 as long.
    let seconds = forecast.seconds_left(4.0, 20_000).unwrap();
    assert!((seconds - 4.0 * (11.18 - 1.0)).abs() < 0.01, "{seconds}");
}

#[test]
fn a_soup_that_speeds_up_is_expected_to_go_on_doing_so_until_it_has_settled() {
    let mut forecast = Forecast::new(100_000, 0.0);
    forecast.seconds_left(1.0, 100);
    // By hand: the pace is 2/3 of the average, and 25 times the generations then take 25^(2/3) as long.
    let seconds = forecast.seconds_left(2.0, 400).unwrap();
    assert!((seconds - 2.0 * (8.55 - 1.0)).abs() < 0.01, "{seconds}");
}
