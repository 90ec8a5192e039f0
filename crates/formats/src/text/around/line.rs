//! What one line around the cells is.

use super::assignments::{self, Setting};
use crate::text::scan::lines::{before, end, past};
use crate::text::scan::marks;
use crate::text::scan::words::{cell, is_filler, words};

/// What a line is, by its own text alone.
pub(crate) enum Kind<'a> {
    /// Nothing but spaces, separators and quotes.
    Blank,
    /// It begins with `#` or `//`.
    Comment,
    /// It opens or closes a block of code in Markdown.
    Fence,
    /// One mark, three times or more, such as `=====`.
    Ruler,
    /// Two numbers, which are a board's sides in either order.
    Size([usize; 2]),
    /// It has `name = value` or `name: value`, once or more.
    Settings(Vec<Setting<'a>>),
    /// Any other line that has a word.
    Title,
    /// A line with no word.
    MayBeRow,
}

impl<'a> Kind<'a> {
    pub(crate) fn of(line: &'a str) -> Self {
        let line = line.trim_ascii();
        if is_comment(line) {
            Self::Comment
        } else if line.chars().all(is_filler) {
            Self::Blank
        } else if is_fence(line) {
            Self::Fence
        } else if is_ruler(line) {
            Self::Ruler
        } else if let Some(sides) = size(line) {
            Self::Size(sides)
        } else if let settings @ [_, ..] = &assignments::in_line(line)[..] {
            Self::Settings(settings.to_vec())
        } else if has_a_word(line) {
            Self::Title
        } else {
            Self::MayBeRow
        }
    }

    /// Whether it is a title, or has only settings that describe, as a title does.
    pub(crate) fn describes(&self) -> bool {
        match self {
            Self::Settings(settings) => settings.iter().all(Setting::only_describes),
            _ => matches!(self, Self::Title),
        }
    }

    /// Whether it has a word, and is no comment.
    pub(crate) fn has_a_word(&self) -> bool {
        matches!(self, Self::Title | Self::Settings(_))
    }

    /// Whether it is more than a comment, a fence or a blank line.
    pub(crate) fn is_text(&self) -> bool {
        !matches!(self, Self::Blank | Self::Comment | Self::Fence)
    }
}

/// `title` without the marks that only decorate it, as in `--- Title ---` or `**Title**`.
pub(crate) fn without_decoration(title: &str) -> &str {
    let inside = title.trim_matches(['-', '_', '*', '=', '~', ' ']);
    let (start, finish) = (before(title, inside), past(title, inside));
    // One dash is likelier a dead cell, and the end of an arrow.
    let is_the_same = start.trim_ascii() == finish.trim_ascii() && start.trim_ascii() != "-";
    let is_clear_of_cells = !inside.starts_with('.') && !inside.ends_with('.');
    // `--XQ--` and `- - Q X - -` are rows with a slip of the finger.
    let letters = inside.matches(|c: char| c.is_alphabetic() && !"OoXx".contains(c)).count();
    let is_set_apart = start.len() > 2 && start.find(' ') == Some(start.len() - 1);
    let is_words = letters > 2 || (is_set_apart && inside.len() > 1);
    if is_the_same && is_clear_of_cells && is_words { inside } else { title }
}

/// Whether `line` is one that may stand below the cells.
pub(crate) fn is_comment_or_fence(line: &str) -> bool {
    let line = line.trim_ascii();
    is_comment(line) || is_fence(line)
}

/// Whether `line` may have been meant as cells, in a text where none were found.
pub(crate) fn may_hold_cells(line: &str) -> bool {
    let line = line.trim_ascii();
    match Kind::of(line) {
        Kind::Comment => line[1..].trim_ascii_start().starts_with(['#', '.', '-', '_']),
        Kind::Fence => !line.ends_with(['`', '~']),
        // That is a picture's comment.
        _ if line.starts_with('!') => false,
        kind => kind.is_text(),
    }
}

pub(super) fn is_comment(line: &str) -> bool {
    line.starts_with('#') || line.starts_with("//")
}

/// A fence holds nothing but the name of a language.
fn is_fence(line: &str) -> bool {
    if !line.starts_with("```") && !line.starts_with("~~~") {
        return false;
    }
    let language = line.trim_start_matches(['`', '~']).trim_ascii_start();
    !language.starts_with(|c: char| c.is_ascii_digit())
        && language.chars().all(|c| c.is_alphanumeric() || "+#-_".contains(c))
}

fn is_ruler(line: &str) -> bool {
    let is_made_of = |mark| line.bytes().all(|byte| byte == mark);
    line.len() >= 3 && b"=-_*'".iter().copied().any(is_made_of)
}

/// Two numbers, maybe with a times sign between them, unless they are a row of 0 and 1.
fn size(line: &str) -> Option<[usize; 2]> {
    let mut sides = words(line).flat_map(|word| word.split(['x', 'X', '×']));
    let mut side = || {
        let word = sides.find(|word| !word.is_empty())?;
        Some(word.parse().ok().filter(|_| !word.starts_with('0')))
    };
    let size = [side()??, side()??];
    // In `X1,X2`, the letters stand before the numbers, and not between them.
    let is_all =
        side().is_none() && line.trim_start_matches(is_filler).starts_with(char::is_numeric);
    (is_all && (size != [1, 1] || line.contains(['x', 'X', '×']))).then_some(size)
}

/// `O10`, `lO1` and `true,false` have no word. They are rows, maybe with a slip of the finger.
fn has_a_word(line: &str) -> bool {
    let has_a_letter =
        |text: &str| text.contains(|c: char| c.is_alphabetic() && !"OoXxlI".contains(c));
    // In `x1,x2`, every field starts with a letter, so its digits are no cells.
    let has_only_names = words(line)
        .all(|word| word.starts_with(char::is_alphabetic) && cell(word).is_err())
        && words(line).nth(1).is_some()
        && !marks::are_most_of(line);
    if has_only_names || !has_a_letter(line) {
        return has_only_names;
    }
    let shortest = if line.contains(['0', '1']) { 2 } else { 1 };
    line.split(|c: char| !c.is_alphabetic())
        .any(|run| run.chars().count() >= shortest && has_a_letter(run) && cell(run).is_err())
}

/// Follows `/* */` comments from line to line.
#[derive(Default)]
pub(crate) struct Blocks {
    is_open: bool,
}

/// A line, split where a `/* */` comment at its start ends.
pub(crate) struct Line<'a> {
    pub(crate) comment: &'a str,
    pub(crate) rest: &'a str,
}

impl Blocks {
    pub(crate) fn split<'a>(&mut self, line: &'a str) -> Line<'a> {
        let opened = line.trim_ascii_start().strip_prefix("/*");
        let Some(inside) = opened.or(self.is_open.then_some(line)) else {
            return Line { comment: &line[..0], rest: line };
        };
        let rest = inside.split_once("*/").map(|(_, rest)| rest);
        self.is_open = rest.is_none();
        let rest = rest.unwrap_or(end(line));
        Line { comment: before(line, rest), rest }
    }
}

/// Each line of `text`, less any `/* */` comment at its start.
pub(crate) fn outside_blocks(text: &str) -> impl Iterator<Item = &str> {
    text.lines().scan(Blocks::default(), |blocks, line| Some(blocks.split(line).rest))
}
