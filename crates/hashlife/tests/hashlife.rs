//! The far future, the limits, and what a failure leaves behind.
//!
//! The comparison with `hash-set` is in the catalog's tests, since no approach depends on another.

mod parts;

use std::ops::ControlFlow;

use life_hashlife::{Bounds, Error, Node, Universe, game_of_life};
use life_measure::heap::{Allocator, heap_of};

#[global_allocator]
static ALLOCATOR: Allocator = Allocator;

life_cases::board_suite!(game_of_life);
life_cases::plane_suite!(|cells, generations| {
    let mut universe =
        Universe::from_cells(cells.iter().copied(), Universe::DEFAULT_MEMORY).unwrap();
    universe.advance(generations).unwrap();
    universe.cells()
});

const GLIDER: [(i64, i64); 5] = [(1, 0), (2, 1), (0, 2), (1, 2), (2, 2)];
const R_PENTOMINO: [(i64, i64); 5] = [(1, 0), (2, 0), (0, 1), (1, 1), (1, 2)];

fn universe(cells: impl IntoIterator<Item = (i64, i64)>) -> Universe {
    Universe::from_cells(cells, Universe::DEFAULT_MEMORY).unwrap()
}

fn sorted(mut cells: Vec<(i64, i64)>) -> Vec<(i64, i64)> {
    cells.sort_unstable();
    cells
}

fn moved(cells: [(i64, i64); 5], by: i64) -> Vec<(i64, i64)> {
    sorted(cells.map(|(x, y)| (x + by, y + by)).to_vec())
}

#[test]
fn a_glider_arrives_after_any_number_of_generations() {
    for generations in [1 << 60, (1 << 60) - 4, 4 * 123_456_789_012_345] {
        let mut glider = universe(GLIDER);
        glider.advance(generations).unwrap();
        let far = generations as i64 / 4;
        assert_eq!(sorted(glider.cells()), moved(GLIDER, far));
        assert_eq!(
            glider.bounding_box(),
            Some(Bounds { left: far, top: far, right: far + 2, bottom: far + 2 })
        );
    }
    assert_eq!(universe(GLIDER).advance((1 << 60) + 1), Err(Error::TooManyGenerations));
}

#[test]
fn the_end_of_the_plane_is_an_error_that_changes_nothing() {
    let mut glider = universe(moved(GLIDER, i64::MAX - 12));
    glider.advance(40).unwrap();
    assert_eq!(glider.advance(4), Err(Error::OffThePlane));
    assert_eq!(sorted(glider.cells()), moved(GLIDER, i64::MAX - 2));
}

#[test]
fn a_repeated_step_is_remembered() {
    let mut blinker = universe([(0, 0), (1, 0), (2, 0)]);
    let mut steps = || (0..20).for_each(|_| blinker.advance(3).unwrap());
    assert!(heap_of(&mut steps).allocations > 0);
    assert_eq!(heap_of(&mut steps).allocations, 0);
}

#[test]
fn a_cap_on_memory_holds_and_gives_the_same_answer() {
    let peak = |max_memory| {
        let heap = heap_of(|| {
            let mut methuselah = Universe::from_cells(R_PENTOMINO, max_memory).unwrap();
            methuselah.advance(1103).unwrap();
            assert_eq!(methuselah.population(), 116);
        });
        heap.peak
    };
    // Counting the population and collecting garbage need some room beyond the limit.
    assert!(peak(32 << 10) < 48 << 10);
    assert!(peak(usize::MAX) > 96 << 10);
}

#[test]
fn too_little_memory_is_an_error_that_changes_nothing() {
    assert_eq!(Universe::from_cells(R_PENTOMINO, 10).unwrap_err(), Error::OutOfMemory);
    let mut methuselah = Universe::from_cells(R_PENTOMINO, 4000).unwrap();
    methuselah.advance(10).unwrap();
    let before = sorted(methuselah.cells());
    assert_eq!(methuselah.advance(1000), Err(Error::OutOfMemory));
    assert_eq!(sorted(methuselah.cells()), before);
}

#[test]
fn stopping_changes_nothing() {
    let mut methuselah = Universe::from_cells(R_PENTOMINO, 32 << 10).unwrap();
    let watch = |done| if done > 500 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) };
    assert_eq!(methuselah.advance_watched(1103, watch), Err(Error::Stopped));
    assert_eq!(sorted(methuselah.cells()), moved(R_PENTOMINO, 0));
}

/// A square of 2^level × 2^level cells, tiled with 2×2 blocks on a grid of 4.
fn blocks(level: u8) -> impl Iterator<Item = Node> {
    let branches = (4..=level).map(|level| Node::Branch(level, [u32::from(level) - 3; 4]));
    std::iter::once(Node::Leaf(0x0000_3333_0000_3333)).chain(branches)
}

#[test]
fn a_population_past_u64_is_counted_and_seen_through_a_window() {
    let mut still = Universe::from_nodes(blocks(50), (0, 0), 1 << 20).unwrap();
    still.advance(1_000_003).unwrap();
    assert_eq!(still.population(), 1 << 98);
    let window = Bounds { left: 1, top: 5, right: 4, bottom: 7 };
    assert_eq!(sorted(still.cells_in(window)), [(1, 5), (4, 5)]);
    still.crop(window).unwrap();
    assert_eq!(sorted(still.cells()), [(1, 5), (4, 5)]);
}

#[test]
fn nodes_are_placed_by_their_center_and_come_back() {
    let nodes = [Node::Leaf(1 << 9), Node::Branch(4, [1, 0, 0, 1])];
    let first = Universe::from_nodes(nodes, (100, 200), 1 << 20).unwrap();
    let second = Universe::from_nodes(first.to_nodes(), (100, 200), 1 << 20).unwrap();
    assert_eq!(sorted(second.cells()), [(93, 193), (101, 201)]);
}

#[test]
fn bad_trees_are_refused() {
    let error = |nodes: &[Node]| Universe::from_nodes(nodes.to_vec(), (0, 0), 1 << 20).unwrap_err();
    assert_eq!(error(&[Node::Leaf(1)]), Error::BadNode(1));
    assert_eq!(error(&[Node::Leaf(1), Node::Branch(4, [2, 0, 0, 0])]), Error::BadNode(2));
    assert_eq!(error(&[Node::Leaf(1), Node::Branch(5, [1, 0, 0, 0])]), Error::BadNode(2));
    assert_eq!(error(&[Node::Branch(200, [0; 4])]), Error::BadNode(1));
    assert_eq!(error(&blocks(65).collect::<Vec<_>>()), Error::OffThePlane);
    let mut solid: Vec<_> = blocks(64).collect();
    solid[0] = Node::Leaf(u64::MAX);
    assert_eq!(error(&solid), Error::OffThePlane);
}

/// Chaos, in which a leap makes new squares all the way.
fn soup(side: usize) -> Vec<(i64, i64)> {
    let rows = life_cases::internal::random_cases([(side, side)]).remove(0).before;
    let cells = (0..side * side).filter(|i| rows[i / side][i % side] == 1);
    cells.map(|i| ((i % side) as i64, (i / side) as i64)).collect()
}

#[test]
fn a_leap_is_resumed_after_each_look_and_can_be_stopped_at_one() {
    let start = soup(900);
    let mut stopped = universe(start.clone());
    assert_eq!(stopped.advance_watched(512, |_| ControlFlow::Break(())), Err(Error::Stopped));
    assert_eq!(sorted(stopped.cells()), sorted(start.clone()));

    let (mut resumed, mut looks) = (universe(start.clone()), Vec::new());
    let look = |done| {
        looks.push(done);
        ControlFlow::Continue(())
    };
    resumed.advance_watched(512, look).unwrap();
    assert!(looks.len() > 1 && looks.iter().all(|&done| done == 0), "{looks:?}");
    // In 4 MiB, no leap is ever resumed.
    let mut in_one_go = Universe::from_cells(start, 4 << 20).unwrap();
    in_one_go.advance(512).unwrap();
    assert_eq!(sorted(resumed.cells()), sorted(in_one_go.cells()));
}

#[test]
fn a_crop_collects_garbage_when_it_has_to() {
    let mut cells = soup(64);
    // Each crop leaves a column of leaves behind, and this holds only a few of those.
    let mut shrinking = Universe::from_cells(cells.clone(), 2500).unwrap();
    for left in 1..60 {
        shrinking.crop(Bounds { left, top: 0, right: 63, bottom: 63 }).unwrap();
        cells.retain(|&(x, _)| x >= left);
        assert_eq!(sorted(shrinking.cells()), sorted(cells.clone()));
    }
}

#[test]
fn a_window_of_one_cell_finds_it_on_any_edge_of_a_square() {
    let corners = [(0, 0), (15, 0), (0, 15), (15, 15), (-1, -1), (-16, -16)];
    let universe = universe(corners);
    for (x, y) in corners {
        assert_eq!(universe.cells_in(Bounds { left: x, top: y, right: x, bottom: y }), [(x, y)]);
    }
}
