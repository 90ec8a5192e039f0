//! The right answers, from something other than the code that is being timed.

use std::collections::hash_map::{Entry, HashMap};
use std::sync::{LazyLock, Mutex};

use crate::inputs::Input;
use anyhow::Result;
use life_formats::{Board, World};

/// An input, its generations, and whether it is on the plane.
type AnswerKey = (Input, u64, bool);

/// Whether `result` is `input` after `generations`, on a board or on the plane as `result` is.
pub(crate) fn is_right(input: Input, generations: u64, result: &World) -> Result<bool> {
    match published(input, generations) {
        Some(population) => Ok(result.population() == population),
        None => with_answer((input, generations, matches!(result, World::Pattern(_))), |answer| {
            answer == result
        }),
    }
}

/// The live cells of `input` after `generations`, on a board or on the plane as `input` is.
pub(crate) fn population(input: Input, generations: u64) -> Result<u128> {
    let key = (input, generations, matches!(input.world(), World::Pattern(_)));
    published(input, generations).map_or_else(|| with_answer(key, World::population), Ok)
}

/// The Gosper gun has 36 cells, and adds a glider of five every 30 generations.
fn published(input: Input, generations: u64) -> Option<u128> {
    (input == Input::Gun && generations.is_multiple_of(30))
        .then_some(u128::from(36 + generations / 30 * 5))
}

fn with_answer<T>(key: AnswerKey, look: impl FnOnce(&World) -> T) -> Result<T> {
    static ANSWERS: LazyLock<Mutex<HashMap<AnswerKey, World>>> = LazyLock::new(Mutex::default);
    let mut answers = ANSWERS.lock().expect("no approach runs under the lock");
    if let Entry::Vacant(entry) = answers.entry(key) {
        entry.insert(answer(key)?);
    }
    Ok(look(&answers[&key]))
}

fn answer((input, generations, on_plane): AnswerKey) -> Result<World> {
    let world = input.world();
    let frame = world.frame().grown(if on_plane { generations.into() } else { 0 });
    let start = world.to_board(frame)?;
    // The oracle would take minutes over the largest runs, none of which times `row-buffer`.
    let end = if frame.width * frame.height * i128::from(generations) < 1 << 25 {
        Board::from_rows(
            &(0..generations).fold(start.to_rows(), |rows, _| life_judge::oracle(&rows)),
        )?
    } else {
        streamed(&start, generations)?
    };
    Ok(if on_plane {
        World::Pattern(end.to_pattern(frame.left, frame.top)?)
    } else {
        World::Board(end)
    })
}

fn streamed(start: &Board, generations: u64) -> Result<Board> {
    let row = |y| (0..start.width()).map(|x| i32::from(start.is_live(x, y))).collect();
    let mut rows: Box<dyn Iterator<Item = Vec<i32>>> = Box::new((0..start.height()).map(row));
    for _ in 0..generations {
        rows = Box::new(life_row_buffer::next_rows(rows));
    }
    let mut end = start.clone();
    for (y, row) in rows.enumerate() {
        end.set_row(y, Board::from_rows(&[row])?.row(0));
    }
    Ok(end)
}
