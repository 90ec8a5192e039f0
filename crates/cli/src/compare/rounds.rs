//! Timing in rounds. The approaches take turns, so that a slow spell of the machine hits all alike.

use std::time::{Duration, Instant};

use life_catalog::Approach;

use super::{Entry, Finish};

const FEWEST_ROUNDS: usize = 7;
const MOST_ROUNDS: usize = 61;
/// After the fewest rounds, more follow until this much has been spent for each approach.
const ENOUGH: Duration = Duration::from_millis(120);
/// A turn is repeated in a batch until it takes this long, to outlast the clock.
const SHORTEST_TURN: Duration = Duration::from_micros(300);
/// Work that takes more seconds than this is not repeated.
const LONGEST_TURN: f64 = 0.5;

/// Replaces the first run's time in `times` by one for each round. `time` runs a batch of some
/// size, and gives the seconds for one.
pub(super) fn alternate(
    entries: &mut [Entry],
    times: fn(&mut Finish) -> &mut Vec<f64>,
    time: impl Fn(&Approach, usize) -> f64,
) {
    let mut turns = Vec::new();
    for Entry { approach, outcome } in entries {
        // A wrong answer may not even come twice.
        let Some(finish) = outcome.as_mut().ok().filter(|finish| finish.fault.is_none()) else {
            continue;
        };
        let times = times(finish);
        if times[0] < LONGEST_TURN {
            times.clear();
            turns.push((*approach, batch_size(|batch| time(approach, batch)), times));
        }
    }
    let (start, enough) = (Instant::now(), ENOUGH * turns.len() as u32);
    for round in 0..MOST_ROUNDS {
        if round >= FEWEST_ROUNDS && start.elapsed() >= enough {
            break;
        }
        for (approach, batch, times) in &mut turns {
            times.push(time(approach, *batch));
        }
        // Whoever follows a hungry approach finds the caches cold, so that must not be always one.
        turns.reverse();
    }
}

fn batch_size(time: impl Fn(usize) -> f64) -> usize {
    let is_long_enough = |&batch: &usize| {
        let start = Instant::now();
        time(batch);
        start.elapsed() >= SHORTEST_TURN
    };
    // The first call may have pages to fault in.
    time(1);
    (0..16).map(|power| 1 << power).find(is_long_enough).unwrap_or(1 << 16)
}
