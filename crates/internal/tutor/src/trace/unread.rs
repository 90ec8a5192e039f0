//! The remark that a neighbor is never read.
//!
//! Code can get a cell's value in ways that no probe sees, so a read that is missing from the trace proves
//! nothing. The remark is made only if every read in the turn is of a cell, flipping the neighbor never
//! changes the result, and one of these shows that the code does count by reading cells:
//!
//! - flipping another neighbor, which it does read, changes the result;
//! - every cell away from the edges reads the neighbor in that direction;
//! - on a 3×3 board, other directions matter to the center, and this one does not.

use life_judge::{Rows, random_cases};

use super::run::{Access, Cell, Run, Step};
use super::story::Story;
use super::subject::Subject;
use super::traced::Traced;
use super::turns::Turn;
use crate::built::ATTEMPT;

/// The rows and columns of a board.
type Shape = (usize, usize);

/// `turn` is the main one of the story's cell.
pub(super) fn remark(subject: &Subject<'_>, story: &Story<'_>, turn: &Turn) -> Option<String> {
    let (run, cell) = (&story.traced.run, story.cell);
    let is_of_an_offset =
        |read: &Access| read.cells.is_none() && subject.habits.is_fixed(read.probe);
    let reads = story.steps.iter().filter_map(|&index| run.steps[index].read());
    let cells_read = reads.filter(|read| !is_of_an_offset(read)).map(|read| input_cell(run, read));
    let read = cells_read.collect::<Option<Vec<Cell>>>()?;
    let shape = (run.height(), run.width());
    let mut unread = neighbors(shape, cell);
    unread.retain(|other| !read.contains(other));
    if unread.is_empty() {
        return None;
    }

    let matter_here = that_matter(subject, shape, cell)?;
    let counts_another = matter_here.iter().any(|other| read.contains(other));
    let reads_another = read.iter().any(|&other| other != cell);
    let matter_to_a_center =
        if reads_another { that_matter(subject, (3, 3), (1, 1))? } else { Vec::new() };
    unread.retain(|&other| {
        let direction = moved(other, cell, (1, 1));
        let is_ignored = !matter_to_a_center.is_empty() && !matter_to_a_center.contains(&direction);
        let is_read_elsewhere = is_read_inside(&subject.samples, turn.block(run), direction);
        !matter_here.contains(&other) && (counts_another || is_read_elsewhere || is_ignored)
    });
    let places = Vec::from_iter(unread.iter().map(|(row, column)| format!("[{row}][{column}]")));
    match &places[..] {
        [] => None,
        [one] => Some(format!("It never reads {one}, which is a neighbor.")),
        [others @ .., last] => {
            Some(format!("It never reads {} or {last}, which are neighbors.", others.join(", ")))
        }
    }
}

/// The cell that `read` is of, if that is in the board or in a copy of it.
fn input_cell(run: &Run, read: &Access) -> Option<Cell> {
    run.only_cell(read)
        .filter(|_| read.cells.as_ref().is_some_and(|cells| run.is_a_copy(cells.grid)))
}

fn neighbors((rows, columns): Shape, (row, column): Cell) -> Vec<Cell> {
    let near = |at: usize, length: usize| at.saturating_sub(1)..length.min(at + 2);
    let block = near(row, rows).flat_map(|r| near(column, columns).map(move |c| (r, c)));
    block.filter(|&other| other != (row, column)).collect()
}

/// The place that is to the cell `to` what `neighbor` is to the cell `from`.
fn moved(neighbor: Cell, from: Cell, to: Cell) -> Cell {
    (neighbor.0 + to.0 - from.0, neighbor.1 + to.1 - from.1)
}

/// Whether each cell away from the samples' edges reads a neighbor in its turn in that `block`. `direction`
/// is that neighbor's place in the cell's 3×3 block.
fn is_read_inside(samples: &[Traced], block: usize, direction: Cell) -> bool {
    let mut reads_it = Vec::new();
    for Traced { run, turns } in samples {
        let is_inside = |turn: &&Turn| neighbors((run.height(), run.width()), turn.cell).len() == 8;
        for turn in turns.iter().filter(is_inside).filter(|turn| turn.block(run) == block) {
            let mut reads = run.steps[turn.steps.clone()].iter().filter_map(Step::read);
            reads_it.push(
                reads.any(|read| run.only_cell(read) == Some(moved(direction, (1, 1), turn.cell))),
            );
        }
    }
    !reads_it.is_empty() && !reads_it.contains(&false)
}

/// The neighbors that change the result at `cell` when they are flipped, on some random board of this shape.
/// There is no answer if the attempt cannot be run.
fn that_matter(subject: &Subject<'_>, shape: Shape, cell: Cell) -> Option<Vec<Cell>> {
    const BOARDS: usize = 60;
    let (cases, neighbors) = (random_cases([shape; BOARDS]), neighbors(shape, cell));
    let mut boards = Vec::from_iter(cases.iter().map(|case| case.before.clone()));
    for &(row, column) in &neighbors {
        boards.extend(cases.iter().map(|case| {
            let mut flipped = case.before.clone();
            flipped[row][column] ^= 1;
            flipped
        }));
    }
    let outcomes = subject.built.program.boards(ATTEMPT, &Vec::from_iter(&boards)).ok()?;
    if outcomes.len() < boards.len() {
        // A board has ended the program, so any neighbor may matter.
        return Some(neighbors);
    }
    let at_the_cell = |board: Rows| board.get(cell.0)?.get(cell.1).copied();
    let results = Vec::from_iter(outcomes.into_iter().map(|it| it.ok().and_then(at_the_cell)));
    let (usual, flipped) = results.split_at(BOARDS);
    let with_results = neighbors.into_iter().zip(flipped.chunks(BOARDS));
    Some(
        with_results
            .filter(|(_, results)| *results != usual)
            .map(|(neighbor, _)| neighbor)
            .collect(),
    )
}
