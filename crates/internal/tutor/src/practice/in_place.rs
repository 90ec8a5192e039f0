//! `In place:`, which means that the same small space does for any board.
//!
//! A heap that grows with the board mostly shows on small boards. One of single bits does not, and
//! neither does a buffer of a fixed size or the stack, so those are found on two very long boards.
//! The answer is "no" only where such space was seen. An attempt can fail there for other reasons.

use anyhow::Result;
use life_attempts::Module;
use life_harness::long_board::{BREADTH, Call, LENGTH, STACK, Shape};
use life_harness::program::Program;
use life_judge::{Failure, LEETCODE_SIDE, Outcome, random_cases};
use life_measure::figures::bytes;

use crate::built::{ATTEMPT, Built, both};
use crate::tokens;

/// Boards of each shape, so that the heap for one cell's neighbors reaches its peak on all shapes.
const BOARDS: usize = 6;
/// A heap that never grows may still be a copy, if it has a bit for each cell of a long board.
const HOLDS_A_LONG_BOARD: u64 = (BREADTH * LENGTH / 8) as u64;
/// On a long board, this many more bytes are no growth: the message of a panic takes some. A row of
/// single bits takes over ten times as many.
const SLACK_ON_A_LONG_BOARD: u64 = 1 << 10;

/// What was seen of an attempt's extra space.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Space {
    /// It is in place.
    Constant,
    /// It needs more for a larger board: on the heap, on the stack, or in a buffer of a fixed size.
    Grows,
    /// It cannot be measured.
    Unknown,
}

/// The `space`, and the line that says so.
pub(super) struct InPlace {
    pub(super) space: Space,
    pub(super) line: String,
}

impl Space {
    /// The answer, as the table has it.
    pub(super) fn word(self) -> &'static str {
        match self {
            Self::Constant => "yes",
            Self::Grows => "no",
            Self::Unknown => "unknown",
        }
    }

    /// `seen` goes on from the word.
    fn because(self, seen: &str) -> InPlace {
        InPlace { space: self, line: format!("In place: {}{seen}", self.word()) }
    }
}

pub(super) fn measure(
    Built { program, module, .. }: &Built,
    takes_large_boards: bool,
) -> Result<InPlace> {
    let on_largest = heap(program, (LEETCODE_SIDE, LEETCODE_SIDE))?;
    let extra = format!("{} extra on a {LEETCODE_SIDE}×{LEETCODE_SIDE} board", bytes(on_largest));
    if on_largest > 0
        && let Some(order) = order_of_growth(program, takes_large_boards)?
    {
        let seen = format!(", measured on the heap: {extra}, growing as {order}.");
        return Ok(Space::Grows.because(&seen));
    }
    let on = |shape| {
        program.on_a_long_board(shape).map(|outcome| doubt(shape, outcome, on_largest, module))
    };
    let (wide, tall) = both(|| on(Shape::Wide), || on(Shape::Tall));
    // Space that was seen on one board outweighs another failure on the other.
    let doubts = [wide?, tall?].into_iter().flatten();
    Ok(match doubts.min_by_key(|doubt| doubt.space == Space::Unknown) {
        Some(doubt) => doubt,
        None if on_largest >= HOLDS_A_LONG_BOARD => Space::Unknown.because(&format!(
            ". It takes {extra}, and no more on a very long one. That is enough for a copy of either, \
             and the judge cannot see how much of it is used."
        )),
        None if has_a_static_buffer(&module.text) => Space::Unknown.because(
            ". It has an array in a `static` that it can change, and the judge cannot see how much \
             of that it uses.",
        ),
        None => Space::Constant.because(&format!(
            ", measured on the heap: {extra}. It is also right on {LENGTH} rows and on as many \
             columns, with a stack of {}.",
            bytes(STACK as u64)
        )),
    })
}

/// What speaks against "in place" in the `outcome` on a long board, if anything does. `usual` is the
/// heap on LeetCode's largest board.
fn doubt(shape: Shape, outcome: Outcome<Call>, usual: u64, module: &Module) -> Option<InPlace> {
    let [rows, columns] = if shape == Shape::Wide { [BREADTH, LENGTH] } else { [LENGTH, BREADTH] };
    let board = format!("a {rows}×{columns} board");
    let unknown = |what: &str| {
        Space::Unknown.because(&format!(
            ". That is measured on {board}, and there {what}. An index of a narrow type, or a limit \
             on the board's size, can cause that."
        ))
    };
    let failure = match outcome {
        Ok(Call { peak, .. }) if peak > usual + SLACK_ON_A_LONG_BOARD => {
            let seen = format!(
                ", measured on the heap: {} extra on a {LEETCODE_SIDE}×{LEETCODE_SIDE} board, and {} on {board}.",
                bytes(usual),
                bytes(peak)
            );
            return Some(Space::Grows.because(&seen));
        }
        Ok(Call { is_right: Ok(true), .. }) => return None,
        Ok(Call { is_right: Ok(false), .. }) => return Some(unknown("its answer is wrong")),
        Ok(Call { is_right: Err(failure), .. }) | Err(failure) => failure,
    };
    Some(match failure {
        Failure::Panic { message, place } => {
            let place = module.line_of(&place).map_or(place, |line| format!("line {line}"));
            match overrun_buffer(&message) {
                Some(length) => Space::Grows.because(&format!(
                    ". On {board}, {place} goes past the end of a buffer of {length} items. \
                     \"In place\" means that the same space is enough for any board."
                )),
                None => unknown(&format!("it panics at {place} ({message})")),
            }
        }
        Failure::OutOfMemory(limit) => Space::Grows
            .because(&format!(". It needs over {} on {board}.", bytes(limit as u64))),
        Failure::StackOverflow => Space::Grows.because(&format!(
            ". It overflows a stack of {} on {board}. A large array or a deep recursion can do that.",
            bytes(STACK as u64)
        )),
        Failure::OutOfTime(limit) | Failure::TooSlow(limit) => Space::Unknown.because(&format!(
            ". That is measured on {board}, and there it takes over {} s. Slow code can cause that, \
             and so can an index of a narrow type.",
            limit.as_secs()
        )),
        Failure::Exit(status) => unknown(&format!("it calls `exit({status})`")),
        Failure::Crash(status) => unknown(&format!("it aborts or crashes ({status})")),
    })
}

/// The length of the buffer, if the `message` of a panic on a long board says that an index went
/// past the end of one that is not the board.
fn overrun_buffer(message: &str) -> Option<usize> {
    let digits = message.split(|c: char| !c.is_ascii_digit()).filter(|it| !it.is_empty());
    let [first, second] = Vec::from_iter(digits)[..] else { return None };
    let [first, second]: [usize; 2] = [first.parse().ok()?, second.parse().ok()?];
    let (length, index) = (first.min(second), first.max(second));
    let is_from_std = message.starts_with("index out of bounds: the len is")
        || (message.starts_with("range ") && message.contains("out of range for slice"));
    // It may be the board or a row, less a cell at each end, or the few cells around one.
    let may_be_the_board = length <= BREADTH || length + 2 >= LENGTH;
    // An index that has wrapped around below zero is past the end of anything.
    let is_for_a_cell = index <= 2 * BREADTH * LENGTH;
    (is_from_std && !may_be_the_board && is_for_a_cell).then_some(length)
}

/// Whether a `static` in the `source` has an array that can be changed. That lies neither on the heap
/// nor on the stack.
fn has_a_static_buffer(source: &str) -> bool {
    let allows_changes = |word: &str| {
        ["mut", "Mutex", "RwLock", "Cell", "RefCell", "UnsafeCell"].contains(&word)
            || word.starts_with("Atomic")
    };
    tokens::of(source).split(|&token| token == "static").skip(1).any(|rest| {
        let declaration = rest.split(|&token| token == "=").next().unwrap_or_default();
        declaration.contains(&"[") && declaration.iter().copied().any(allows_changes)
    })
}

/// The most extra heap on random boards with this many rows and columns.
fn heap(program: &Program, shape: (usize, usize)) -> Result<u64> {
    // Each shape gets a new process, or a buffer that is kept between calls would not be counted.
    let boards = Vec::from_iter(random_cases([shape; BOARDS]).into_iter().map(|case| case.before));
    Ok(program.heaps(ATTEMPT, &boards)?.iter().map(|heap| heap.peak).max().unwrap_or(0))
}

fn order_of_growth(program: &Program, takes_large_boards: bool) -> Result<Option<&'static str>> {
    // The long side is four times the short one. That is a power of two, so a `Vec` that doubles as
    // it grows also grows by just that factor.
    let (short, long) = if takes_large_boards { (16, 64) } else { (6, 24) };
    let (others, large) = both(
        || [(short, short), (long, short), (short, long)].map(|shape| heap(program, shape)),
        || heap(program, (long, long)),
    );
    let [small, tall, wide] = others;
    Ok(growth([small?, tall?, wide?, large?]))
}

/// The order of the heap on a small board, one of four times the rows, one of four times the
/// columns, and one of both. `None` if it is constant.
fn growth([small, tall, wide, large]: [u64; 4]) -> Option<&'static str> {
    /// A list of one cell's neighbors may double once more on the larger board.
    const SLACK: u64 = 16;
    let [by_rows, by_columns, by_both] =
        [tall, wide, large].map(|bytes| bytes.saturating_sub(small));
    match (by_rows > SLACK, by_columns > SLACK) {
        _ if by_both <= SLACK => None,
        // With O(m + n), `by_both` is the sum of the other two. With O(mn), it is 2.5 times that sum.
        _ if 2 * by_both > 3 * (by_rows + by_columns) => Some("O(mn)"),
        (true, true) => Some("O(m + n)"),
        (true, false) => Some("O(m)"),
        (false, _) => Some("O(n)"),
    }
}

#[test]
fn orders_of_growth() {
    let of = |bytes: fn(u64, u64) -> u64| {
        growth([(16, 16), (64, 16), (16, 64), (64, 64)].map(|(m, n)| bytes(m, n)))
    };
    assert_eq!(of(|_, _| 2500), None);
    assert_eq!(of(|_, n| 8 * n), Some("O(n)"));
    assert_eq!(of(|m, _| 4 * m), Some("O(m)"));
    assert_eq!(of(|m, n| 4 * (m + n)), Some("O(m + n)"));
    assert_eq!(of(|m, n| m * (24 + n)), Some("O(mn)"));
    assert_eq!(of(|m, n| m * n / 8), Some("O(mn)"));
}

#[test]
fn only_an_index_past_another_buffer_shows_space() {
    use std::hint::black_box;
    let after = |work: fn()| match life_judge::catch(work) {
        Err(Failure::Panic { message, .. }) => overrun_buffer(&message),
        _ => panic!("it should panic"),
    };
    assert_eq!(after(|| _ = [0; 27][black_box(27)]), Some(27));
    assert_eq!(after(|| _ = &[0; 25][..black_box(LENGTH)]), Some(25));
    assert_eq!(after(|| _ = vec![0; LENGTH][black_box(LENGTH)]), None);
    assert_eq!(after(|| _ = [0; BREADTH][black_box(160)]), None);
    assert_eq!(after(|| _ = [0; 9][black_box(-96_i8) as usize]), None);
    assert_eq!(after(|| panic!("{LENGTH} is more than 25")), None);
}

#[test]
fn a_table_in_a_static_is_no_buffer() {
    assert!(has_a_static_buffer("static mut OLD: [u8; 1 << 20] = [0; 1 << 20];"));
    assert!(has_a_static_buffer("thread_local! { static OLD: RefCell<[u8; N]> = new() }"));
    assert!(!has_a_static_buffer("static RULE: [u8; 9] = TABLE; fn f(a: &'static mut [u8]) {}"));
    assert!(!has_a_static_buffer("static mut CALLS: u8 = 0; // static mut A: [u8; 9]"));
}
