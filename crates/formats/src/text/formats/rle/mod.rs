//! Run-length encoding, as Golly reads and writes it: `bo$2bo$3o!`.

mod header;
mod tail;
mod write;

pub(crate) use write::write;

use std::hint::select_unpredictable;

use crate::World;
use crate::text::canvas::Canvas;
use crate::text::reading::Reading;
use crate::text::scan::error::{Fault, Parsed, unexpected_char};
use crate::text::scan::lines::{after_comments, before, end, lines};
use crate::{Cause, Limit, Rect};
use header::{Header, is_header, is_whole_header};
use tail::belongs;

const AFTER_COUNT: &str = "a tag after the count";
const TAGS: &str = "a tag: `b` for dead, `o` for live, `$` or `!`";

const HISTORY_TAGS: &str =
    "a state of LifeHistory that leaves the rule as it is: `.` or `A` to `E`";

/// Whether `line` is one that only an RLE has above its cells.
pub(crate) fn is_announced(line: &str) -> bool {
    line.starts_with("#CXRLE") || is_header(line)
}

/// Whether `text`, which is an RLE, has the line `x = …`.
pub(crate) fn has_a_header(text: &str) -> bool {
    is_header(after_comments(text))
}

/// Whether `line` is surely the first of an RLE.
pub(crate) fn starts(line: &str) -> bool {
    let runs = || line.bytes().take_while(belongs);
    let is_runs = || match line.as_bytes().get(runs().count()) {
        Some(next) => *next == b'!',
        None => {
            line.contains('$')
                || (line.contains(['b', 'o']) && !line.contains([' ', 'x', 'y', 'z']))
        }
    };
    is_announced(line) || is_runs()
}

/// Whether `line`, which could be a title, may be cells of an RLE that surely holds `first_line`.
pub(crate) fn claims(line: &str, first_line: &str) -> bool {
    let runs = line.split('!').next().unwrap_or_default();
    let marks = || runs.bytes().filter(|&byte| byte != b' ');
    let is_mostly_runs = 4 * marks().filter(belongs).count() >= 3 * marks().count();
    // `A box` has only tags, but may be words. It is left to be refused as a line above the cells.
    let is_words = runs.contains(' ') && !runs.contains(|c: char| c == '$' || c.is_ascii_digit());
    let ends_a_row = runs.contains('$') && !runs.contains(' ');
    !is_announced(first_line) && ((is_mostly_runs && !is_words) || ends_a_row)
}

/// Whether `text` is nothing but counts and tags, up to a `!`.
pub(crate) fn is_whole(text: &str) -> bool {
    let body = lines(text).filter(|line| !line.starts_with('#'));
    let mut rest = body.flat_map(str::bytes).peekable();
    memchr::memchr(b'!', text.as_bytes()).is_some()
        && rest.next_if(belongs).is_some()
        && rest.find(|byte| !belongs(byte)) == Some(b'!')
}

/// Whether the runs of `text` have a character that no picture and no row of 0 and 1 has. If not, they
/// may be rows with a `!` on one of their lines.
pub(crate) fn is_unlike_rows(text: &str) -> bool {
    let body = lines(text).filter(|line| !line.starts_with('#'));
    let mut runs = body.flat_map(str::bytes).take_while(|&byte| byte != b'!');
    runs.any(|byte| matches!(byte, b'b' | b'$' | b'A' | b'2'..=b'9'))
}

/// `text`, which is an RLE, up to its `!`.
pub(crate) fn without_tail(text: &str) -> &str {
    let mut body = lines(after_comments(text)).filter(|line| !line.starts_with('#'));
    body.find_map(|line| line.split_once('!')).map_or(text, |(_, tail)| before(text, tail))
}

pub(crate) fn read<'a>(text: &'a str, reading: &mut Reading<'a>) -> Parsed<'a, World> {
    let header = Header::read(text, reading)?;
    if header.is_history {
        reading.keeper.cannot_keep("its marks of LifeHistory");
    }
    let (left, top) = header.origin();
    let is_possible = |side| (1..=Rect::PLANE.width).contains(&side);
    let size = header.size.filter(|&(width, height)| is_possible(width) && is_possible(height));
    reading.drawn = size.map(|(width, height)| Rect { left, top, width, height });

    let world = Canvas::collect(text, header.board, reading.room(), |canvas| {
        let body = lines(header.body).filter(|line| !line.starts_with('#'));
        let body = [header.cells].into_iter().chain(body.skip(usize::from(header.size.is_some())));
        draw(body, &header, canvas)
    })?;
    header.tail.map_or(Ok(()), |text| tail::check(text, reading))?;
    // One bare line, such as `bo$2bo$3o`, was typed and not saved. Only that needs no end.
    let is_from_a_file = header.size.is_some()
        || reading.around.has_comments
        || reading.around.has_title
        || text.starts_with('#')
        || lines(text).nth(1).is_some();
    if header.tail.is_none() && is_from_a_file {
        return Err(Cause::NoEnd.at(end(text.trim_ascii_end())));
    }
    Ok(world)
}

fn draw<'a>(
    body: impl Iterator<Item = &'a str>,
    header: &Header<'_>,
    canvas: &mut Canvas,
) -> Parsed<'a, ()> {
    let (left, top) = header.origin();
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
            let tag = match byte {
                b'B' | b'D' if header.is_history => b'b',
                b'C' | b'E' if header.is_history => b'o',
                _ => byte,
            };
            match (tag, count.take()) {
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
                // With no run before it, a count is likelier a row of digits.
                (b'!', Some(_)) if (x, y) == (left, top) => {
                    return Err(unexpected_char(rest, AFTER_COUNT));
                }
                // Some programs count the dead rows at the end.
                (b'!', _) => return Ok(()),
                _ if is_whole_header(line) => return Err(Cause::SecondPattern.at(line)),
                _ if header.is_history => return Err(unexpected_char(rest, HISTORY_TAGS)),
                _ => return Err(unexpected_char(rest, TAGS)),
            }
            rest = &rest[1..];
        }
    }
    count.map_or(Ok(()), |_| Err(Cause::NoEnd.at(rest)))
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
