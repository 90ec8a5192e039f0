//! The scheduler with the real engines, on a clock that only their work moves: it ticks whenever one
//! of them calls its watcher.

use life_cases::internal::small_or_full;
use life_formats::Board;

use super::*;

/// More ticks than any run here needs, if it is to end at all.
const PATIENCE: u64 = 600;

/// The ticks and the population of `rival` alone, if it finishes.
fn alone(rival: &Rival) -> Option<(u64, u128)> {
    let mut ticks = 0;
    let result = rival(Memory::All, &mut |_| {
        ticks += 1;
        go_on_if(ticks < PATIENCE)
    });
    Some((ticks, result.ok()?.population().unwrap()))
}

/// The same for the race. Side by side, each has a core, so the time is that of the `faster` one.
fn raced(rivals: [Rival; 2], faster: usize, generations: u64, max_memory: usize) -> (u64, u128) {
    let clock = Arc::new(AtomicU64::new(0));
    let rivals = [0, 1].map(|index| -> Rival {
        let (rival, clock) = (rivals[index].clone(), clock.clone());
        Arc::new(move |memory, watch| {
            rival(memory, &mut |done| {
                let takes_time = index == faster || matches!(memory, Memory::All);
                assert!(clock.fetch_add(takes_time.into(), Relaxed) < 9 * PATIENCE, "it stalls");
                watch(done)
            })
        })
    });
    // A tick counts as a tiny fraction of a second, so `tiles` never gives up for lack of time.
    let now = &|| clock.load(Relaxed) as f64 / 1e20;
    let engine = Race { rivals, generations, max_memory, now, report: &|_| {} }.run().unwrap();
    (clock.load(Relaxed), engine.population().unwrap())
}

#[test]
fn it_finishes_whenever_one_does_alone_in_at_most_five_times_the_work() {
    let mut wins = [0, 0];
    for seed in 0..small_or_full(1, 3) {
        let soup = Board::soup(48, 48, seed).unwrap().to_pattern(0, 0).unwrap();
        for generations in [400, small_or_full(30_000, 1_000_000_000)] {
            for max_memory in (4..small_or_full(9, 12)).flat_map(|n| [1 << 10 << n, 3 << 9 << n]) {
                let rivals = rivals(soup.clone(), generations, max_memory);
                let finishes = [0, 1].map(|index| Some((alone(&rivals[index])?, index)));
                let Some(((least, cells), faster)) = finishes.into_iter().flatten().min() else {
                    continue;
                };
                let (ticks, population) = raced(rivals, faster, generations, max_memory);
                // A turn can end only at a tick, so the bound allows four more.
                let run = format!("seed {seed}, {generations} generations, {max_memory} bytes");
                assert!(ticks <= 5 * least + 4, "{run}: {ticks} ticks, and {least} alone");
                assert_eq!(population, cells, "{run}");
                wins[faster] += 1;
            }
        }
    }
    assert!(wins[0] > 0 && wins[1] > 0, "each must be the faster one somewhere: {wins:?}");
}

#[test]
fn when_hashlife_has_no_room_tiles_goes_on_unless_it_needs_more_than_a_day() {
    let glider = Pattern::from_iter([(1, 0), (2, 1), (0, 2), (1, 2), (2, 2)]);
    let race = |generations| {
        let [_, tiles] = rivals(glider.clone(), generations, 1 << 20);
        let hashlife: Rival = Arc::new(|_, _| Err(Error::Memory(7)));
        let (ticks, rivals) = (AtomicU64::new(0), [hashlife, tiles]);
        let now = &|| ticks.fetch_add(1, Relaxed) as f64;
        Race { rivals, generations, max_memory: 0, now, report: &|_| {} }.run()
    };
    assert_eq!(race(400_000).unwrap().population().unwrap(), 5);
    assert!(matches!(race(1 << 50), Err(Error::Memory(7))));
}
