//! Run-length encoding, as Golly reads and writes it: `bo$2bo$3o!`.

mod header;
mod write;

pub(crate) use header::is_header;
pub(crate) use write::write;

use std::hint::select_unpredictable;

use crate::World;
use crate::canvas::Canvas;
use crate::error::{Fault, Parsed, unexpected_char};
use crate::text::lines;
use crate::{Cause, Limit};
use header::Header;

const AFTER_COUNT: &str = "a tag after the count";
const TAGS: &str = "a tag: `b` for dead, `o` for live, `$` or `!`";

/// Whether `text` is nothing but counts and tags, up to a `!`.
pub(crate) fn is_whole(text: &str) -> bool {
    let body = lines(text).filter(|line| !line.starts_with('#'));
    let mut rest = body.flat_map(str::bytes).peekable();
    let belongs = |byte: &u8| byte.is_ascii_digit() || b"b.oAxyz$ \t".contains(byte);
    text.contains('!')
        && rest.next_if(belongs).is_some()
        && rest.find(|byte| !belongs(byte)) == Some(b'!')
}

pub(crate) fn read<'a>(text: &'a str, warnings: &mut Vec<String>) -> Parsed<'a, World> {
    let header = Header::read(text)?;
    if header.size.is_some() && !header.has_end {
        warnings.push("there is no `!` at the end, so the file may be cut short".to_owned());
    }
    Canvas::collect(text, header.board, |canvas| {
        let body = lines(text).filter(|line| !line.starts_with('#'));
        draw(body.skip(usize::from(header.size.is_some())), header.origin(), canvas)
    })
}

fn draw<'a>(
    body: impl Iterator<Item = &'a str>,
    (left, top): (i128, i128),
    canvas: &mut Canvas,
) -> Parsed<'a, ()> {
    let (mut x, mut y) = (left, top);
    // A count may go on over white space and lines.
    let mut count: Option<u64> = None;
    let mut rest = "";
    for line in body {
        rest = line;
        while let Some(&byte) = rest.as_bytes().first() {
            if count.is_none() {
                // Cells that the canvas refuses take the slow way, which finds the very place.
                let (bytes, cells, bits) = short_runs(rest.as_bytes());
                if bytes > 0 && canvas.word(x, y, bits).is_ok() {
                    (rest, x) = (&rest[bytes..], x + i128::from(cells));
                    continue;
                }
            }
            match (byte, count.take()) {
                (b'0'..=b'9', so_far) => {
                    let tens = so_far.unwrap_or(0).checked_mul(10);
                    let longer = tens.and_then(|tens| tens.checked_add((byte - b'0').into()));
                    count = Some(longer.ok_or_else(|| Cause::from(Limit::Plane).at(rest))?);
                }
                (b' ' | b'\t', so_far) => count = so_far,
                (_, Some(0)) => return Err(zero_count(rest)),
                (b'b' | b'.', length) => x += i128::from(length.unwrap_or(1)),
                (b'o' | b'A' | b'x' | b'y' | b'z', length) => {
                    canvas.run(x, y, length.unwrap_or(1)).map_err(|cause| cause.at(rest))?;
                    x += i128::from(length.unwrap_or(1));
                }
                (b'$', rows) => (x, y) = (left, y + i128::from(rows.unwrap_or(1))),
                (b'!', None) => return Ok(()),
                (b'!', Some(_)) => return Err(unexpected_char(rest, AFTER_COUNT)),
                _ => return Err(unexpected_char(rest, TAGS)),
            }
            rest = &rest[1..];
        }
    }
    count.map_or(Ok(()), |_| Err(unexpected_char(rest, AFTER_COUNT)))
}

/// Reads runs of `b` and `o` with counts of one digit into a word: `(bytes read, cells, bits)`.
///
/// A soup is nearly all such runs, in an order that no branch predictor can guess, so this loop
/// branches only to end.
fn short_runs(text: &[u8]) -> (usize, u32, u64) {
    let (mut bytes, mut cells, mut bits) = (0, 0, 0);
    while let Some(&[first, second]) = text[bytes..].first_chunk() {
        let has_count = (b'1'..=b'9').contains(&first);
        let tag = select_unpredictable(has_count, second, first);
        let length = u32::from(select_unpredictable(has_count, first & 0xf, 1));
        if (tag != b'b' && tag != b'o') || cells + length > 64 {
            break;
        }
        bits |= select_unpredictable(tag == b'o', (1 << length) - 1, 0) << cells;
        (bytes, cells) = (bytes + 1 + usize::from(has_count), cells + length);
    }
    (bytes, cells, bits)
}

fn zero_count(tag: &str) -> Fault<'_> {
    Cause::Unexpected { expected: "a count of 1 or more before this", found: "0".to_owned() }
        .at(tag)
}
