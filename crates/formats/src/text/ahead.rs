//! The lines of a stream, with a look past blank lines and comments that does not hold them all.

use std::collections::VecDeque;
use std::io::Read;

use crate::ReadError;
use crate::text::around::keeper::Keeper;
use crate::text::around::line::{Blocks, Line, is_comment_or_fence};
use crate::text::around::{Surroundings, line_ends, walled};
use crate::text::detect::{Format, Sure, starts_the_cells};
use crate::text::formats::digits::indent;
use crate::text::scan::error::Fault;
use crate::text::scan::source::{Numbered, Source};
use crate::text::scan::words::{SEPARATORS, is_filler};

pub(crate) struct Lines<'a> {
    source: Source<'a>,
    blocks: Blocks,
    /// The lines that have been read, and are still to come.
    ahead: VecDeque<Streamed>,
}

/// A line, without its end.
pub(crate) struct Streamed {
    pub(crate) number: usize,
    pub(crate) text: String,
    /// The bytes at its start that belong to a `/* */` comment.
    comment_length: usize,
}

impl Streamed {
    pub(crate) fn parts(&self) -> Line<'_> {
        let (comment, rest) = self.text.split_at(self.comment_length);
        Line { comment, rest }
    }

    pub(crate) fn locate(&self, fault: Fault<'_>) -> ReadError {
        fault.locate(&self.text, self.number)
    }
}

/// All that a blank line or a comment can tell the reader of the rows. One more line with the same
/// effect tells it nothing new.
#[derive(PartialEq)]
struct Effect {
    is_blank: bool,
    /// An empty row has some of these.
    separators: [bool; SEPARATORS.len()],
    ends_the_rows: bool,
    is_taken_for_cells: bool,
    likeness_to_a_picture: walled::Likeness,
}

impl Effect {
    fn of(line: &Streamed) -> Self {
        let rest = line.parts().rest;
        Self {
            is_blank: line.text.chars().all(is_filler),
            separators: SEPARATORS.map(|separator| rest.contains(separator)),
            ends_the_rows: is_comment_or_fence(&line.text),
            is_taken_for_cells: starts_the_cells(rest)
                || Format::Digits.claims(rest, Sure::default()),
            likeness_to_a_picture: walled::Likeness::of(rest),
        }
    }
}

impl<'a> Lines<'a> {
    pub(crate) fn new(source: impl Read + 'a) -> Result<Self, ReadError> {
        Ok(Self { source: Source::new(source)?, blocks: Blocks::default(), ahead: VecDeque::new() })
    }

    pub(crate) fn next(&mut self) -> Result<Option<Streamed>, ReadError> {
        if self.ahead.is_empty() { self.read() } else { Ok(self.ahead.pop_front()) }
    }

    /// The text of the next line that is neither blank nor a comment, if there is one. That line is
    /// still to come, and must have come before this is called again.
    ///
    /// Of the lines before it, only the first with each [`Effect`] is still to come. The others go
    /// to `around` at once, since a comment means the same above the rows as below them.
    pub(crate) fn peek(&mut self, around: &mut Surroundings) -> Result<String, ReadError> {
        let mut effects = Vec::new();
        while let Some(line) = self.read()? {
            let rest = line.parts().rest;
            if indent::shows_the_indent(rest) {
                let rest = rest.to_owned();
                self.ahead.push_back(line);
                return Ok(rest);
            }
            let effect = Effect::of(&line);
            if effects.contains(&effect) {
                let taken = around.take(line.parts(), line.number, &mut Keeper::default());
                taken.map_err(|fault| line.locate(fault))?;
            } else {
                effects.push(effect);
                self.ahead.push_back(line);
            }
        }
        Ok(String::new())
    }

    #[inline]
    fn read(&mut self) -> Result<Option<Streamed>, ReadError> {
        let Some(Numbered { number, text, is_ascii }) = self.source.next_line()? else {
            return Ok(None);
        };
        let Line { comment, rest } = self.blocks.split(&text);
        if !is_ascii {
            line_ends::check(rest).map_err(|fault| fault.locate(&text, number))?;
        }
        Ok(Some(Streamed { number, comment_length: comment.len(), text }))
    }
}
