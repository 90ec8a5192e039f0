//! What can go wrong, and where.

use std::io;

use crate::text::scan::lines::before;
use crate::{Cause, Limit};

/// Why an input could not be read.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ReadError {
    /// The bytes could not be read or decompressed.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// There is nothing but white space and comments.
    #[error("the input is empty: it holds no board or pattern")]
    Empty,
    /// The input as a whole is too large.
    #[error(transparent)]
    Limit(#[from] Limit),
    /// The text is wrong at one place.
    #[error("line {line}, column {column}: {cause}")]
    Invalid {
        /// The line, counted from 1.
        line: usize,
        /// The character in the line, counted from 1.
        column: usize,
        /// What is wrong there.
        cause: Cause,
    },
}

/// Why a world could not be written.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum WriteError {
    /// The destination failed.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// It could not be read back from this form. Nothing was written.
    #[error(transparent)]
    Limit(#[from] Limit),
}

/// A [`Cause`] and the slice of the text where it was found, so that no reader counts lines.
pub(crate) struct Fault<'a> {
    at: &'a str,
    cause: Cause,
}

pub(crate) type Parsed<'a, T> = Result<T, Fault<'a>>;

impl ReadError {
    /// Adds the way forward for a title, if it is about the line with this `number`.
    pub(crate) fn or_a_title_on(self, number: usize) -> Self {
        match self {
            Self::Invalid { line, column, cause } if line == number => {
                Self::Invalid { line, column, cause: cause.or_a_title() }
            }
            other => other,
        }
    }
}

impl Cause {
    pub(crate) fn at(self, at: &str) -> Fault<'_> {
        Fault { at, cause: self }
    }

    /// Adds the way forward for a title. Another rule would be no less meant in a comment, and the
    /// causes that are left have a way forward of their own.
    fn or_a_title(self) -> Self {
        match self {
            Self::Unexpected { .. }
            | Self::EmptyCell
            | Self::Code(_)
            | Self::DeclaredSize { .. } => Self::MayBeTitle(Box::new(self)),
            other => other,
        }
    }
}

impl Fault<'_> {
    /// Adds the way forward for a title.
    pub(crate) fn or_a_title(self) -> Self {
        Self { cause: self.cause.or_a_title(), ..self }
    }

    /// Finds the fault in `text`, of which it holds a slice, and which starts on `first_line`.
    pub(crate) fn locate(self, text: &str, first_line: usize) -> ReadError {
        let before = before(text, self.at);
        let line_start = before.rfind('\n').map_or(0, |newline| newline + 1);
        ReadError::Invalid {
            line: first_line + before.bytes().filter(|&byte| byte == b'\n').count(),
            column: before[line_start..].chars().count() + 1,
            cause: self.cause,
        }
    }
}

pub(crate) fn unexpected<'a>(found: &'a str, expected: &'static str) -> Fault<'a> {
    let shown = match found {
        "" => "nothing more".to_owned(),
        " " => "a space".to_owned(),
        crate::text::scan::decode::UNDECODED => "a byte that is not UTF-8".to_owned(),
        _ => quote(found),
    };
    Cause::Unexpected { expected, found: shown }.at(found)
}

/// [`unexpected`], for the first character of `rest`.
pub(crate) fn unexpected_char<'a>(rest: &'a str, expected: &'static str) -> Fault<'a> {
    unexpected(&rest[..rest.chars().next().map_or(0, char::len_utf8)], expected)
}

/// Text from the input, made short and safe to print on a terminal.
pub(crate) fn quote(text: &str) -> String {
    let mut chars = text.chars();
    let escape = |c: char| match c {
        '"' | '\'' | '\\' => c.to_string(),
        _ => c.escape_debug().to_string(),
    };
    let shown: String = chars.by_ref().take(40).map(escape).collect();
    format!("`{shown}{}`", if chars.next().is_some() { "…" } else { "" })
}
