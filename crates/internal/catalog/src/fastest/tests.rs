//! The scheduler with the real engines, on a clock that only their work moves: it ticks whenever one
//! of them reports.

use life_cases::internal::small_or_full;
use life_formats::Board;

use super::*;

/// More ticks than any run here needs, if it is to end at all.
const PATIENCE: u64 = 600;

/// The ticks and the population of one engine alone, if it finishes.
fn alone(
    name: &str,
    pattern: &Pattern,
    generations: u64,
    max_memory: usize,
) -> Option<(u64, u128)> {
    let mut engine = crate::choice::named(name).on_plane(pattern, max_memory).ok()?;
    let mut ticks = 0;
    let finished = engine.advance(generations, &mut |_| {
        ticks += 1;
        go_on_if(ticks < PATIENCE)
    });
    finished.ok().map(|()| (ticks, engine.population().unwrap()))
}

/// The same for the turns, in which a tick takes so many `seconds`.
fn in_turns(
    pattern: &Pattern,
    generations: u64,
    max_memory: usize,
    seconds: f64,
) -> Result<(u64, u128), Error> {
    let clock = Arc::new(AtomicU64::new(1));
    let same_clock = Arc::clone(&clock);
    let now = move || same_clock.load(Relaxed) as f64 * seconds;
    let tick = |_| assert!(clock.fetch_add(1, Relaxed) < 20 * PATIENCE, "it stalls");
    let winner = Race::new(pattern.clone(), generations, max_memory, now).in_turns(None, &tick)?;
    Ok((clock.load(Relaxed), winner.engine.population()?))
}

#[test]
fn it_finishes_whenever_one_does_alone_and_in_a_few_times_the_work() {
    let mut wins = [0, 0];
    for seed in 0..small_or_full(1, 3) {
        let soup = Board::soup(48, 48, seed).unwrap().to_pattern(0, 0).unwrap();
        for generations in [400, small_or_full(30_000, 1_000_000_000)] {
            for max_memory in (4..small_or_full(9, 12)).flat_map(|n| [1 << 10 << n, 3 << 9 << n]) {
                let finishes =
                    [0, 1].map(|it| Some((alone(RIVALS[it], &soup, generations, max_memory)?, it)));
                let Some(((least, cells), faster)) = finishes.into_iter().flatten().min() else {
                    continue;
                };
                let run = format!("seed {seed}, {generations} generations, {max_memory} bytes");
                let (ticks, population) = in_turns(&soup, generations, max_memory, 1e-3).unwrap();
                // `tiles` reports 11 times on its way to the settling. If it needs fewer reports for more
                // generations, the soup has come to rest, which no forecast can know.
                let comes_to_rest = RIVALS[faster] == "tiles" && generations > 10_000 && least < 11;
                assert!(
                    comes_to_rest || ticks <= 5 * least + 15,
                    "{run}: {ticks} ticks, and {least} alone"
                );
                let winner = fastest(soup.clone(), generations, max_memory, &|_| {}).unwrap();
                assert_eq!([population, winner.engine.population().unwrap()], [cells; 2], "{run}");
                wins[faster] += 1;
            }
        }
    }
    assert!(wins[0] > 0 && wins[1] > 0, "each must be the faster one somewhere: {wins:?}");
}

#[test]
fn hashlife_is_not_interrupted_for_an_end_that_tiles_cannot_reach() {
    let r_pentomino = Pattern::from_iter([(1, 0), (2, 0), (0, 1), (1, 1), (1, 2)]);
    let (least, _) = alone("hashlife", &r_pentomino, 1 << 40, 256 << 10).unwrap();
    let (ticks, population) = in_turns(&r_pentomino, 1 << 40, 256 << 10, 1e-3).unwrap();
    assert!(least > 30 && ticks <= least + 15, "{ticks} ticks, and {least} alone");
    assert_eq!(population, 116);
}

/// At first, `tiles` reports after only a few generations. On this clock, that is a very slow start.
#[test]
fn tiles_is_not_interrupted_for_a_slow_start() {
    const TICKS_BEFORE: u64 = 30;
    let soup = Board::soup(48, 48, 0).unwrap().to_pattern(0, 0).unwrap();
    let clock = Arc::new(AtomicU64::new(TICKS_BEFORE));
    let same_clock = Arc::clone(&clock);
    let race = Race::new(soup.clone(), 9000, 1 << 20, move || same_clock.load(Relaxed) as f64);
    race.in_turns(None, &|_| _ = clock.fetch_add(1, Relaxed)).unwrap();
    let (ticks_alone, _) = alone("tiles", &soup, 9000, 1 << 20).unwrap();
    assert_eq!(clock.load(Relaxed) - TICKS_BEFORE, ticks_alone);
}

#[test]
fn when_hashlife_has_no_room_tiles_goes_on_unless_it_needs_more_than_a_day() {
    // A glider that is far from the origin needs many levels of nodes, but few tiles.
    let glider = [(1, 0), (2, 1), (0, 2), (1, 2), (2, 2)].map(|(x, y)| (x + (1 << 61), y));
    let race = |generations| in_turns(&Pattern::from_iter(glider), generations, 4000, 1.0);
    assert!(alone("hashlife", &Pattern::from_iter(glider), 400_000, 4000).is_none());
    assert_eq!(race(400_000).unwrap().1, 5);
    assert!(matches!(race(1 << 50), Err(Error::Memory(4000))));
}
