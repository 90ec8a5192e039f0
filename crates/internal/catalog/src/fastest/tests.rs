//! The scheduler, with fake rivals and a clock that only their work moves.

use std::sync::Mutex;

use life_formats::{Limit, Pattern};
use rstest::rstest;

use super::*;

const MEMORY: usize = 100;
const GENERATIONS: u64 = 1000 * SETTLED;
const NEVER: f64 = f64::INFINITY;

#[derive(Clone, Copy)]
enum Fake {
    /// It needs this much memory, and then this many seconds of its own work.
    Needs(usize, f64),
    OffThePlane,
}
use Fake::{Needs, OffThePlane};

#[derive(Default)]
struct Machine {
    seconds: f64,
    memory: usize,
    most_memory: usize,
}

/// A rival whose answer has `cells` live cells, which shows who won.
fn rival(fake: Fake, cells: i64, machine: &Arc<Mutex<Machine>>) -> Rival {
    let machine = Arc::clone(machine);
    Arc::new(move |max_memory, watch| {
        let Needs(memory, seconds) = fake else { return Err(Limit::Plane.into()) };
        if memory > max_memory {
            return Err(Error::Memory(max_memory));
        }
        let change = |change: &dyn Fn(&mut Machine)| change(&mut machine.lock().unwrap());
        change(&|it| {
            (it.memory, it.most_memory) =
                (it.memory + max_memory, it.most_memory.max(it.memory + max_memory))
        });
        let looks = if seconds == NEVER { u64::MAX } else { 1000 };
        let finished = (1..looks).try_for_each(|look| {
            change(&|it| it.seconds += if seconds == NEVER { 0.01 } else { seconds / 1000.0 });
            thread::yield_now();
            watch(if seconds == NEVER { 0 } else { look * SETTLED })
        });
        change(&|it| it.memory -= max_memory);
        let world = World::Pattern(Pattern::from_iter((0..cells).map(|x| (x, 0))));
        finished.continue_value().ok_or(Error::Stopped(0))?;
        named("hash-set").start(&world, usize::MAX)
    })
}

/// The winner's name, or the error.
fn race(hashlife: Fake, tiles: Fake, head_start: f64) -> String {
    let machine = Arc::default();
    let race = Race {
        hashlife: rival(hashlife, 0, &machine),
        tiles: rival(tiles, 1, &machine),
        generations: GENERATIONS,
        head_start,
        now: &|| machine.lock().unwrap().seconds,
        report: &|_| {},
        tiles_needs: Cell::default(),
    };
    let result = race.run(MEMORY);
    assert!(machine.lock().unwrap().most_memory <= MEMORY, "the two share one limit");
    match result {
        Ok(engine) => RIVALS[engine.population().unwrap() as usize].to_owned(),
        Err(error) => error.to_string(),
    }
}

#[rstest]
#[case::hashlife_is_quick(Needs(10, 1.0), Needs(10, 1e12), "hashlife")]
#[case::hashlife_crawls(Needs(10, NEVER), Needs(10, 1.0), "tiles")]
#[case::tiles_outgrows_its_share_while_hashlife_crawls(Needs(10, NEVER), Needs(90, 1.0), "tiles")]
#[case::tiles_never_has_room(Needs(10, 1.0), Needs(101, 1.0), "hashlife")]
#[case::hashlife_outgrows_its_share(Needs(90, 1.0), Needs(10, 1e12), "hashlife")]
#[case::hashlife_never_has_room(Needs(101, 1.0), Needs(10, 3600.0), "tiles")]
#[case::both_need_it_all_and_tiles_is_slow(Needs(90, 1.0), Needs(90, 1e12), "hashlife")]
#[case::both_need_it_all_and_hashlife_crawls(Needs(90, NEVER), Needs(90, 100.0), "tiles")]
#[case::neither_has_room(Needs(101, 1.0), Needs(101, 1.0), "limit of 100 B")]
#[case::only_tiles_has_room_but_needs_years(Needs(101, 1.0), Needs(10, 1e8), "limit of 100 B")]
#[case::only_tiles_meets_the_end_of_the_plane(Needs(10, 1.0), OffThePlane, "hashlife")]
#[case::both_meet_it(OffThePlane, OffThePlane, "end of the plane")]
fn the_outcome(#[case] hashlife: Fake, #[case] tiles: Fake, #[case] expected: &str) {
    let outcome = race(hashlife, tiles, 0.0);
    assert!(outcome.contains(expected), "{outcome}");
}

#[test]
fn on_a_pattern_that_repeats_itself_hashlife_starts_first_and_keeps_its_memory() {
    assert_eq!(race(Needs(10, 5.0), Needs(10, 0.001), 10.0), "hashlife");
    assert_eq!(race(Needs(10, 500.0), Needs(90, 0.001), 10.0), "hashlife");
    assert_eq!(race(Needs(10, NEVER), Needs(10, 1.0), 10.0), "tiles");
}
