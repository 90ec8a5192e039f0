//! Finding `name = value` and `name: value` in a line.

use super::settings::{self, Meaning};
use crate::text::scan::lines::{before, end, past};
use crate::text::scan::words::{is_word, words};
use crate::text::scan::{json, rule};

/// What stands around a name or a value: separators, and Markdown's stars.
const PADDING: [char; 6] = [' ', '\t', ',', ';', '|', '*'];
/// What may stand between two settings.
const BETWEEN: [char; 3] = [',', ';', '|'];

/// A name and its value, as they are written.
#[derive(Clone, Copy)]
pub(crate) struct Setting<'a> {
    /// It may have several words, as `const int ROWS` and `Grid size` do.
    pub(super) name: &'a str,
    pub(super) value: &'a str,
}

impl Setting<'_> {
    pub(super) fn only_describes(&self) -> bool {
        matches!(Meaning::of_words(self.name), Some(Meaning::Description(_)))
    }

    fn is_a_size_or_a_rule(&self) -> bool {
        Meaning::of_words(self.name).is_some() && !self.only_describes()
    }
}

/// The parts of `line` that are not the value of a size or a rule among its `settings`.
pub(super) fn around_sizes_and_rules<'a>(line: &'a str, settings: &[Setting<'a>]) -> Vec<&'a str> {
    let (mut parts, mut rest) = (Vec::new(), line);
    for setting in settings.iter().filter(|it| it.is_a_size_or_a_rule()) {
        let value = rule::without_remark(setting.value);
        parts.push(before(rest, value));
        rest = past(rest, value);
    }
    parts.push(rest);
    parts
}

/// A name, and what follows its `=` or `:`.
struct Start<'a> {
    name: &'a str,
    has_colon: bool,
    rest: &'a str,
}

/// The settings of `line`. A `:` with several words after it is prose, unless its name can only
/// change the run.
///
/// A line may have thousands, so nothing here searches the rest of the line for each of them.
pub(super) fn in_line(line: &str) -> Vec<Setting<'_>> {
    let (mut settings, mut has_an_open_group) = (Vec::new(), false);
    let last_equals = line.rfind('=').map_or(0, |at| at + 1);
    let find =
        |text| find_start(text, text.len() == line.len(), before(line, text).len() < last_equals);
    let mut next = find(line);
    while let Some(Start { name, has_colon, rest }) = next {
        let rest = rest.trim_start_matches(PADDING);
        let mut group = None;
        if rest.starts_with(['"', '\'', '[', '{']) && !has_an_open_group {
            group = json::split_value(rest).ok().map(|(group, _)| group);
            has_an_open_group = group.is_none();
        }
        let search = past_a_word_with_a_colon(group.map_or(rest, |group| past(rest, group)));
        next = find(search);

        let value_end = next.as_ref().map_or_else(|| comment_in(search), |next| next.name);
        let value = before(rest, value_end).trim_end_matches(PADDING);
        let is_numbers = value.chars().all(|c| c.is_ascii_digit() || " ,.x×-/()".contains(c));
        let is_a_value = !has_colon || is_numbers || group == Some(value) || !value.contains(' ');
        if (is_a_value && !value.is_empty()) || settings::changes_the_run(name) {
            settings.push(Setting { name, value });
        }
    }
    settings
}

/// `text` without its first word, if that has a colon inside it, as in `rule = Life:P8,8`.
fn past_a_word_with_a_colon(text: &str) -> &str {
    let first_sign = text.trim_start_matches(|c| !PADDING.contains(&c) && c != ':' && c != '=');
    let after_colons = first_sign.trim_start_matches(':');
    let goes_on =
        first_sign.starts_with(':') && after_colons.starts_with(|c| !PADDING.contains(&c));
    if goes_on { after_colons.trim_start_matches(|c| !PADDING.contains(&c)) } else { text }
}

/// The first name with a `=` or a `:` in `text`, which is the rest of a line.
fn find_start(text: &str, starts_the_line: bool, has_equals: bool) -> Option<Start<'_>> {
    let (mut is_after_a_slash, mut is_in_a_link) = (false, false);
    for (at, sign) in text.char_indices() {
        let (head, rest) = (&text[..at], &text[at + sign.len_utf8()..]);
        match sign {
            ' ' | '\t' if starts_a_comment(rest) => return None,
            ' ' | '\t' => (is_after_a_slash, is_in_a_link) = (false, false),
            '/' => is_after_a_slash = true,
            ':' if rest.starts_with("//") => is_in_a_link = true,
            _ => {}
        }
        let is_in_a_run = head.ends_with(sign) || rest.starts_with([sign, '=', '>']);
        if !matches!(sign, '=' | ':') || is_in_a_run || is_in_a_link {
            continue;
        }
        // Go has `:=`.
        let head =
            head.strip_suffix(':').unwrap_or(head).trim_end_matches([' ', '\t', '*', '"', '\'']);
        let last_word = past(head, head.trim_end_matches(is_word));
        // `Case 1:`, `12:30` and `B3/S23:P8` have no name before their colon.
        let is_a_name = last_word.starts_with(|c: char| !c.is_numeric()) && !is_after_a_slash;
        if head.is_empty() || (sign == ':' && !is_a_name) {
            continue;
        }
        let name = name_at_the_end(head, starts_the_line);
        // In `let rows: usize = 2`, a type stands between the name and the value.
        let is_declared =
            words(name).next().is_some_and(|it| ["let", "const", "var", "val"].contains(&it));
        let has_a_type = sign == ':' && is_declared && has_equals;
        return Some(match has_a_type.then(|| rest.split_once('=')).flatten() {
            Some((_, rest)) => Start { name, has_colon: false, rest },
            None => Start { name, has_colon: sign == ':', rest },
        });
    }
    None
}

/// A name begins after a separator or where its line does. After a value, it is a single word.
fn name_at_the_end(head: &str, starts_the_line: bool) -> &str {
    let after_a_value = || head.rfind([' ', '\t']).filter(|_| !starts_the_line);
    let start = head.rfind(BETWEEN).or_else(after_a_value).map_or(0, |at| at + 1);
    head[start..].trim_start_matches([' ', '\t', '*', '"', '\''])
}

/// The comment at the end of `text`, which may be empty.
pub(super) fn comment_in(text: &str) -> &str {
    let mut after_spaces = text.match_indices([' ', '\t']).map(|(at, _)| &text[at + 1..]);
    after_spaces.find(|rest| starts_a_comment(rest)).unwrap_or(end(text))
}

/// `#3` is a number.
fn starts_a_comment(text: &str) -> bool {
    text.starts_with("//")
        || text.starts_with("/*")
        || text.strip_prefix('#').is_some_and(|rest| !rest.starts_with(char::is_numeric))
}
