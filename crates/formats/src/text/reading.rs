//! What every reader is given besides its text.

use crate::text::around::Surroundings;
use crate::text::around::keeper::Keeper;
use crate::text::around::settings::{self, Shape};
use crate::text::scan::error::{Parsed, quote};
use crate::text::scan::json::{self, Quotes};
use crate::text::scan::lines::{after, after_comments, before, lines, marked_lines, past};
use crate::text::scan::rule;
use crate::{Board, Cause, Limit, Rect};

/// What a reader may take, and what is known besides the cells.
pub(crate) struct Reading<'a> {
    /// The bytes that the cells and the notes may take.
    pub(crate) max_memory: usize,
    pub(crate) around: Surroundings,
    pub(crate) keeper: Keeper<'a>,
    /// The rectangle that a pattern's text draws or declares, dead cells too.
    pub(crate) drawn: Option<Rect>,
}

impl<'a> Reading<'a> {
    /// The bytes that are left for the cells.
    pub(crate) fn room(&self) -> usize {
        self.max_memory.saturating_sub(self.keeper.bytes())
    }

    /// Fails unless a board of this size is within the limits.
    pub(crate) fn check_board(&self, width: usize, height: usize) -> Result<(), Limit> {
        let frame = Rect { width: width as i128, height: height as i128, ..Rect::default() };
        Board::check_frame(frame)?;
        if 8 * width.div_ceil(64) * height > self.room() { Err(Limit::Memory) } else { Ok(()) }
    }

    pub(crate) fn take_comment(&mut self, comment: &'a str) -> Parsed<'a, ()> {
        self.around.take_comment(comment, &mut self.keeper).map(drop)
    }

    /// Lets `take` see each line of `text` that starts with `marker`. All the others are cells.
    pub(crate) fn take_marked_lines(
        &mut self,
        text: &'a str,
        marker: u8,
        mut take: impl FnMut(&mut Self, &'a str) -> Parsed<'a, ()>,
    ) -> Parsed<'a, ()> {
        let mut rest = text;
        for line in marked_lines(text, marker) {
            self.keeper.used(before(rest, line));
            take(self, line)?;
            rest = past(rest, line);
        }
        self.keeper.used(rest);
        Ok(())
    }

    /// [`take_marked_lines`](Self::take_marked_lines) for Life 1.05, Life 1.06 and macrocell, whose
    /// first line begins with its `signature`. Lines that `is_tag` does not take are comments.
    pub(crate) fn take_tags(
        &mut self,
        text: &'a str,
        signature: &'a str,
        mut is_tag: impl FnMut(&mut Keeper<'a>, &'a str) -> Parsed<'a, bool>,
    ) -> Parsed<'a, ()> {
        self.keeper.used(signature);
        let first_line = lines(text).next().unwrap_or(text);
        self.take_marked_lines(past(text, first_line), b'#', |reading, line| {
            let is_a_bare_name =
                |name: &&str| !name.contains(' ') && rule::in_comment(line).is_none();
            if after(line, "#Life 1.0").is_some() {
                Err(Cause::SecondPattern.at(line))
            } else if is_tag(&mut reading.keeper, line)? {
                Ok(())
            } else if let Some(name) = line.strip_prefix("#R").filter(is_a_bare_name) {
                // These formats need no space before the name of a rule.
                reading.keeper.used(line);
                reading.around.take_rule(name).map(drop)
            } else {
                reading.take_comment(line)
            }
        })
    }

    /// Takes the comments of the `code` in which the `cells` of a `board` stand. No form can write
    /// the code itself.
    pub(crate) fn take_code(
        &mut self,
        code: &'a str,
        cells: &str,
        board: &Board,
        quotes: Quotes,
    ) -> Parsed<'a, ()> {
        self.keeper.used(code);
        let mut beside = [before(code, cells), past(code, cells)].map(after_comments).into_iter();
        if let Some(first) = beside.find(|code| !code.is_empty()) {
            self.keeper.cannot_keep(quote(first.trim_ascii_end()));
        }
        json::comments(code, quotes).try_for_each(|comment| {
            self.take_comment(comment)?;
            self.keeper.keep_line(comment);
            let check = |stated| settings::check_edges(stated, Shape::of(board));
            rule::in_comment(comment).map_or(Ok(()), check)
        })
    }
}
