//! Each tuned crate and its textbook form, from the same input to a population, loading included.

use life_formats::{Board, World};

/// Runs an input for some generations, and counts its live cells.
pub(crate) type Count = fn(&World, u64) -> u128;

/// `bit-parallel`'s plain form and its tuned one, for a board.
pub(crate) const BIT_PARALLEL: [Count; 2] = [plain_words, tuned_words];
/// `hashlife`'s plain form and its tuned one, for a pattern.
pub(crate) const HASHLIFE: [Count; 2] = [plain_tree, tuned_tree];

fn plain_words(world: &World, generations: u64) -> u128 {
    let board = board(world);
    let start: Vec<_> = (0..board.height()).map(|y| board.row(y).to_vec()).collect();
    let end = (0..generations)
        .fold(start, |rows, _| life_bit_parallel::plain::step(&rows, board.width()));
    end.iter().flatten().map(|word| u128::from(word.count_ones())).sum()
}

fn tuned_words(world: &World, generations: u64) -> u128 {
    let board = board(world);
    let mut grid = life_bit_parallel::Grid::new(board.width(), board.height());
    (0..board.height()).for_each(|y| grid.set_row(y, board.row(y)));
    grid.advance(generations);
    grid.population().into()
}

fn plain_tree(world: &World, generations: u64) -> u128 {
    let mut plane = life_hashlife::plain::Plane::new(&cells(world));
    plane.advance(generations);
    plane.population()
}

fn tuned_tree(world: &World, generations: u64) -> u128 {
    let mut universe =
        life_hashlife::Universe::from_cells(cells(world), usize::MAX).expect("no limit");
    universe.advance(generations).expect("it stays on the plane");
    universe.population()
}

fn board(world: &World) -> &Board {
    let World::Board(board) = world else { panic!("the plan gives these a board") };
    board
}

fn cells(world: &World) -> Vec<(i64, i64)> {
    let World::Pattern(pattern) = world else { panic!("the plan gives these a pattern") };
    pattern.cells()
}
