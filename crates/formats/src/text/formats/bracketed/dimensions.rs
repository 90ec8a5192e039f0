//! The size in a board's declaration. C and Go fill a board up to that size with dead cells, so it
//! has to be the size of what is written.

use crate::text::around::settings::{Shape, Side, check_size};
use crate::text::scan::error::{Parsed, quote};
use crate::text::scan::lines::{before, past};
use crate::text::scan::words::is_word;
use crate::{Board, Cause};

/// Fails unless each size in `declaration` is that of `board`. `code` may define their names.
pub(super) fn check<'a>(declaration: &'a str, code: &'a str, board: &Board) -> Parsed<'a, ()> {
    let check = |size: &'a str, side| match size.trim() {
        "" | "_" | "..." => Ok(()),
        size if size.starts_with(char::is_numeric) => {
            check_size(size, size, side, Shape::of(board))
        }
        name => match value_of(name, code) {
            Some(value) => check_size(name, value, side, Shape::of(board)),
            None => Err(Cause::Code(format!("the size {}", quote(name))).at(name)),
        },
    };
    // Rust's `[[i32; 3]; 2]` and C++'s `array<array<int, 3>, 2>` give the width first.
    let mut inner_first = [Side::Width, Side::Height].into_iter();
    for (index, mark) in declaration.match_indices([']', '>']) {
        let (above, after) = (&declaration[..index], &declaration[index + 1..]);
        let Some(start) = above.rfind(['[', ']', '<', '>', ';', ',']) else { continue };
        let (opening, inside) = (&above[start..=start], &above[start + 1..]);
        let is_a_number = inside.trim().starts_with(char::is_numeric);
        let is_a_prompt = ["In ", "Out"].iter().any(|it| above[..start].ends_with(it));
        match (opening, mark) {
            (";", "]") => check(inside, inner_first.next().unwrap_or(Side::Either))?,
            (",", ">") if is_a_number => check(inside, inner_first.next().unwrap_or(Side::Either))?,
            ("[", "]") if above[..start].ends_with(']') => check(inside, Side::Width)?,
            // Alone, a name in brackets is a type, as in `list[int]`.
            ("[", "]") if after.starts_with('[') || (is_a_number && !is_a_prompt) => {
                check(inside, Side::Height)?
            }
            _ => {}
        }
    }
    Ok(())
}

/// The number in `#define NAME 3`, `NAME = 3` or `NAME: usize = 3`.
fn value_of<'a>(name: &str, code: &'a str) -> Option<&'a str> {
    let mut words = code.split(|c| !is_word(c)).filter(|word| *word == name);
    words.find_map(|word| {
        let statement = past(code, word).split([';', ',', '\n', '/']).next()?;
        let value = match before(code, word).trim_end().ends_with("#define") {
            true => statement,
            false => statement.split_once('=').filter(|(kind, _)| !kind.contains(']'))?.1,
        };
        Some(value.trim())
    })
}
