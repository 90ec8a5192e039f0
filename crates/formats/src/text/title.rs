//! Telling a title, or a header of names, from a first row that is damaged or has a label.

use std::collections::HashSet;

use crate::Cause;
use crate::text::error::{Parsed, quote};
use crate::text::lines::after;
use crate::text::syntax::fields::{SEPARATORS, is_filler, unquote, words};
use crate::text::syntax::{cell, picture};
use crate::text::{rule, settings};

/// What programs write for a value that they do not have.
const MISSING: [&str; 7] = ["na", "nan", "n/a", "<na>", "null", "none", "nil"];

/// What the rows under a heading are made of.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) enum Rows {
    #[default]
    Digits,
    Picture,
}

impl Rows {
    /// The cells in `word`, if it is nothing else.
    fn cells_in(self, word: &str) -> Option<usize> {
        match self {
            Self::Digits if cell(word).is_ok() => Some(1),
            Self::Digits => word.bytes().all(|byte| byte | 1 == b'1').then_some(word.len()),
            Self::Picture => word.bytes().all(picture::is_symbol).then_some(word.len()),
        }
    }
}

/// A title holds a word. `O10`, `lO1`, `NaN,1,0` and `.Q.` are damaged rows.
pub(crate) fn is_title(line: &str) -> bool {
    let line = line.trim_start_matches([' ', '\t', '"', '\'']);
    // In `V1,V2`, every field starts with a letter, so its digits are no cells.
    let has_only_names =
        words(line).count() > 1 && words(line).all(|word| word.starts_with(char::is_alphabetic));
    let may_have_cells = line.contains(['0', '1']) && !has_only_names;
    let is_word = |letters: &str| {
        let is_long = letters.chars().count() > 1 || !may_have_cells;
        is_long && letters.contains(|c| !"OolI".contains(c))
    };
    // `Example 1` is still a title.
    let later_words = || words(line).skip(1);
    let is_spaced_row = later_words().count() > 1 && later_words().all(|word| cell(word).is_ok());
    !line.starts_with(|c: char| c.is_ascii_digit() || c == '!')
        && !words(line).all(|word| cell(word).is_ok())
        && !is_spaced_row
        && !has_a_row_s_field(line)
        && !picture::resembles(line)
        && line.split(|c: char| !c.is_alphabetic()).any(is_word)
}

/// Whether `line` has separators, and a field between them is a cell or a missing value.
pub(crate) fn has_a_row_s_field(line: &str) -> bool {
    let mut fields = line.split(SEPARATORS).map(|field| unquote(field.trim_ascii()));
    line.trim_ascii().contains(SEPARATORS) && fields.any(|it| cell(it).is_ok() || is_missing(it))
}

/// A spreadsheet's errors, such as `#N/A` and `#REF!`, are missing values too.
fn is_missing(word: &str) -> bool {
    let is_an_error = word.starts_with('#') && word.ends_with(['!', '?']) && !word.contains(' ');
    is_an_error || MISSING.iter().any(|it| word.trim_start_matches('#').eq_ignore_ascii_case(it))
}

/// Whether these could name the columns of a table: no two are the same.
pub(crate) fn are_names<'a>(mut names: impl Iterator<Item = &'a str>) -> bool {
    let mut seen = HashSet::new();
    names.all(|name| !is_missing(name) && seen.insert(name))
}

/// Fails if `title` may be the first of these `rows`, which have that `width`.
pub(crate) fn check_is_no_row(title: &str, rows: Rows, width: usize) -> Parsed<'_, ()> {
    let parts =
        title.rsplit(|c| is_filler(c) || ":=>|".contains(c)).filter(|part| !part.is_empty());
    let mut cells_at_the_end = parts.map_while(|part| rows.cells_in(part)).scan(0, |sum, cells| {
        *sum += cells;
        Some(*sum)
    });
    // The rows of a picture may be short.
    let is_a_row = |cells| cells == width || (rows == Rows::Picture && (2..width).contains(&cells));
    let has_a_label = cells_at_the_end.any(is_a_row);

    let fields = Vec::from_iter(words(title).take(width + 1));
    let is_damaged = match fields[..] {
        [only] if only.chars().count() == width => {
            let marks = if rows == Rows::Picture { &['.'][..] } else { &['0', '1'] };
            only.contains(marks) || (width > 1 && HashSet::<_>::from_iter(only.chars()).len() <= 2)
        }
        _ => {
            let is_a_truth_value = |word: &&str| word.len() > 1 && cell(word).is_ok();
            let cells = fields.iter().filter(|word| rows.cells_in(word) == Some(1)).count();
            fields.len() == width
                && (cells > 1
                    || fields.iter().any(is_a_truth_value)
                    || !are_names(fields.into_iter()))
        }
    };
    let title = title.trim_ascii();
    if has_a_label || is_damaged { Err(Cause::MayBeRow(quote(title)).at(title)) } else { Ok(()) }
}

/// Fails if `title` states a rule other than Life, or sets something that is not known.
pub(crate) fn check_sets_nothing(title: &str) -> Parsed<'_, ()> {
    let title = title.trim_matches(is_filler);
    if let Some(rule) = rule::after_label(title) {
        return check_rule(rule);
    }
    check_rule_in(title)?;
    let is_a_switch = |value: &str| ["true", "false"].iter().any(|it| after(value, it) == Some(""));
    let switch = title.split_once(':').filter(|(_, value)| is_a_switch(value.trim()));
    match title.split_once('=').or(switch) {
        Some((name, _)) if name.contains(char::is_alphabetic) => {
            let name = name.trim();
            let is_harmless = words(name).last().is_some_and(settings::only_describes);
            if is_harmless { Ok(()) } else { Err(Cause::Setting(quote(name)).at(name)) }
        }
        _ => Ok(()),
    }
}

/// Fails if a word of `text` is spelled as a rule, and that is not Life.
pub(crate) fn check_rule_in(text: &str) -> Parsed<'_, ()> {
    rule::spelled_in(text).map_or(Ok(()), check_rule)
}

/// Fails unless `rule` is Life. It may not give a size, since the rows under it do that.
pub(crate) fn check_rule(rule: &str) -> Parsed<'_, ()> {
    rule::parse(unquote(rule))?.map_or(Ok(()), |_| Err(Cause::Setting(quote(rule)).at(rule)))
}
