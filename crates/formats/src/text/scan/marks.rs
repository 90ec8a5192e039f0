//! The characters that pictures are drawn with.

pub(crate) fn is_live(mark: u8) -> bool {
    matches!(mark, b'O' | b'o' | b'*' | b'X' | b'x' | b'#')
}

pub(crate) fn is_dead(mark: u8) -> bool {
    matches!(mark, b'.' | b'-' | b'_')
}

pub(crate) fn is_mark(byte: u8) -> bool {
    is_dead(byte) || is_live(byte)
}

/// Whether most of `line` is marks.
pub(crate) fn are_most_of(line: &str) -> bool {
    let bytes = || line.bytes().filter(|byte| !byte.is_ascii_whitespace());
    2 * bytes().filter(|&byte| is_mark(byte)).count() > bytes().count()
}
