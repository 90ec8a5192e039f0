//! The characters that pictures are drawn with.

/// The live marks, the dead ones, and the space.
const ALL: [u8; 10] = *b"Oo*Xx#.-_ ";

pub(crate) fn is_live(mark: u8) -> bool {
    matches!(mark, b'O' | b'o' | b'*' | b'X' | b'x' | b'#')
}

pub(crate) fn is_dead(mark: u8) -> bool {
    matches!(mark, b'.' | b'-' | b'_')
}

pub(crate) fn is_mark(byte: u8) -> bool {
    is_dead(byte) || is_live(byte)
}

/// Some of the marks, and maybe the space.
#[derive(Clone, Copy)]
pub(crate) struct Marks(u128);

impl Marks {
    /// Those for which `is_there` holds.
    pub(crate) fn matching(is_there: impl Fn(u8) -> bool) -> Self {
        let marks = ALL.into_iter().filter(|&mark| is_there(mark));
        Self(marks.fold(0, |set, mark| set | 1 << mark))
    }

    pub(crate) fn has(self, byte: u8) -> bool {
        byte.is_ascii() && self.0 >> byte & 1 == 1
    }

    /// Whether it has a mark of this `kind`.
    pub(crate) fn has_any(self, kind: fn(u8) -> bool) -> bool {
        ALL.iter().any(|&mark| kind(mark) && self.has(mark))
    }
}

/// Whether most of `line` is marks.
pub(crate) fn are_most_of(line: &str) -> bool {
    let bytes = || line.bytes().filter(|byte| !byte.is_ascii_whitespace());
    2 * bytes().filter(|&byte| is_mark(byte)).count() > bytes().count()
}
