//! A call on a board so long that no list of its cells, or of one row or column, fits in the stack.

use std::thread;

use life_judge::{Outcome, Rows, catch, oracle, random_cases};
use life_measure::heap::heap_of;

/// The cells along a long board.
pub const LENGTH: usize = 100_000;
/// Those across it.
pub const BREADTH: usize = 4;
/// The bytes of stack that the call gets, which is less than one for each cell along the board.
pub const STACK: usize = 64 << 10;

/// The board repeats after this many cells, so that it and its answer are quick to make.
const PERIOD: usize = 125;

/// Which way the board is long.
#[derive(Clone, Copy, PartialEq)]
pub enum Shape {
    /// It has long rows.
    Wide,
    /// It has many rows.
    Tall,
}

/// What a call did on such a board.
pub struct Call {
    /// The most heap that it held.
    pub peak: u64,
    /// Whether its answer is right, or else its panic.
    pub is_right: Outcome<bool>,
}

/// Calls `solution` on such a board.
pub(crate) fn call(solution: fn(&mut Vec<Vec<i32>>), shape: Shape) -> Call {
    const PARTS: usize = LENGTH / PERIOD;
    let size = if shape == Shape::Wide { (BREADTH, PERIOD) } else { (PERIOD, BREADTH) };
    let part = random_cases([size]).remove(0).before;
    let repeated = |times: usize| -> Rows {
        match shape {
            Shape::Wide => part.iter().map(|row| row.repeat(times)).collect(),
            Shape::Tall => part.iter().cycle().take(times * PERIOD).cloned().collect(),
        }
    };
    let mut board = repeated(PARTS);
    let mut outcome = Ok(());
    let call = || heap_of(|| outcome = catch(|| solution(&mut board))).peak;
    let peak = thread::scope(|scope| {
        let thread = thread::Builder::new().stack_size(STACK).spawn_scoped(scope, call);
        thread.expect("a thread can be started").join().expect("its panic was caught")
    });

    // Of three parts, the first and the last are like the board's ends, and the second like all between.
    let answer = oracle(&repeated(3));
    let is_right = match shape {
        Shape::Wide => {
            board.len() == BREADTH
                && board.iter().zip(&answer).all(|(row, right)| is_like(row, right))
        }
        Shape::Tall => is_like(&board, &answer),
    };
    Call { peak, is_right: outcome.map(|()| is_right) }
}

/// Whether `long` is `three_parts`, with the second of them repeated up to the whole length.
fn is_like<T: PartialEq>(long: &[T], three_parts: &[T]) -> bool {
    let (first, rest) = three_parts.split_at(PERIOD);
    let (middle, last) = rest.split_at(PERIOD);
    long.len() == LENGTH
        && long.starts_with(first)
        && long.ends_with(last)
        && long[PERIOD..LENGTH - PERIOD].chunks(PERIOD).all(|part| part == middle)
}
