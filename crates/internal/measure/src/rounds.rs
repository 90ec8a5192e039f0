//! Timing in rounds. The approaches take turns, so that a slow spell of the machine hits all alike.

use std::hint::black_box;
use std::time::{Duration, Instant};

use crate::figures::median;

const FEWEST_ROUNDS: usize = 7;
/// Work is repeated in a batch until it takes this long, which the clock can measure well.
const SHORTEST_TURN: Duration = Duration::from_micros(300);

/// Has each contender take turns for about `each`, and gives its seconds in every round. `time`
/// runs a batch of some size, and gives the seconds for one.
pub fn alternate<T>(
    contenders: &[T],
    each: Duration,
    time: impl Fn(&T, usize) -> f64,
) -> Vec<Vec<f64>> {
    let batches: Vec<_> =
        contenders.iter().map(|one| batch_size(|batch| time(one, batch))).collect();
    let mut times = vec![Vec::new(); contenders.len()];
    let mut order: Vec<usize> = (0..contenders.len()).collect();
    let (start, mut rounds) = (Instant::now(), 0);
    while rounds < FEWEST_ROUNDS || start.elapsed() < each * contenders.len() as u32 {
        order.iter().for_each(|&index| times[index].push(time(&contenders[index], batches[index])));
        // An approach that uses much memory leaves the caches cold for the next. Reversing the order
        // keeps that from always hitting the same one.
        order.reverse();
        rounds += 1;
    }
    at_one_speed(times.iter().map(|times| without_interruptions(times)).collect())
}

/// Another process can only make a turn longer. So where there are rounds to spare, up to five in a
/// row count as one, by the fastest turn among them.
fn without_interruptions(times: &[f64]) -> Vec<f64> {
    let fastest = |turns: &[f64]| turns.iter().copied().fold(f64::INFINITY, f64::min);
    times.chunks_exact((times.len() / FEWEST_ROUNDS).clamp(1, 5)).map(fastest).collect()
}

/// Scales each round so that the first contender takes its median time in all of them. No ratio
/// within a round changes, and a median time can no longer contradict a median ratio.
fn at_one_speed(mut times: Vec<Vec<f64>>) -> Vec<Vec<f64>> {
    let Some(first) = times.first().cloned() else { return times };
    let usual = median(&first);
    for (time, first) in times.iter_mut().flat_map(|rounds| rounds.iter_mut().zip(&first)) {
        *time *= if *first > 0.0 { usual / first } else { 1.0 };
    }
    times
}

/// The seconds that `work` takes for one of `inputs`. Making and dropping those is not timed.
pub fn time_each<T>(inputs: impl IntoIterator<Item = T>, mut work: impl FnMut(&mut T)) -> f64 {
    let mut inputs = Vec::from_iter(inputs);
    let start = Instant::now();
    inputs.iter_mut().for_each(|input| work(black_box(input)));
    start.elapsed().as_secs_f64() / inputs.len() as f64
}

/// The seconds of one `game_of_life`, over at least `batch` fresh copies of each board.
pub fn time_calls(
    game_of_life: &dyn Fn(&mut Vec<Vec<i32>>),
    boards: &[Vec<Vec<i32>>],
    batch: usize,
) -> f64 {
    /// The cells that are timed at once: enough to measure, and few enough to stay in the cache.
    const CELLS_AT_A_TIME: usize = 1 << 16;
    let cells = 1 + boards.iter().flatten().map(|row| row.len() + 1).sum::<usize>();
    let together = (CELLS_AT_A_TIME / cells).clamp(1, batch);
    let passes = batch.div_ceil(together);
    let pass = |_| time_each((0..together).flat_map(|_| boards).cloned(), game_of_life);
    (0..passes).map(pass).sum::<f64>() / passes as f64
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

#[test]
fn all_take_a_turn_in_every_round() {
    let turns = std::cell::RefCell::new(String::new());
    let times = alternate(&['a', 'b'], Duration::ZERO, |&name, _| {
        std::thread::sleep(SHORTEST_TURN);
        turns.borrow_mut().push(name);
        f64::from(name as u8)
    });
    assert_eq!(turns.into_inner(), "aabb".to_owned() + "abbaabbaabbaab");
    assert_eq!(times, [[97.0; 7], [98.0; 7]]);
}

#[test]
fn an_interrupted_turn_is_left_out() {
    assert_eq!(without_interruptions(&[1.0, 9.0, 2.0].repeat(7)), [1.0; 7]);
    assert_eq!(without_interruptions(&[1.0, 9.0, 2.0]), [1.0, 9.0, 2.0]);
}

/// The second wins two rounds of three, though its own median is the larger.
#[test]
fn times_agree_with_ratios() {
    let times = at_one_speed(vec![vec![2.0, 4.0, 16.0], vec![1.0, 8.0, 8.0]]);
    assert_eq!(times, [[4.0, 4.0, 4.0], [2.0, 8.0, 2.0]]);
}
