//! Finding `name = value` and `name: value` in a line.

use crate::text::scan::json;
use crate::text::scan::lines::{before, end, past};
use crate::text::scan::words::{is_word, words};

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

/// A name, and what follows its `=` or `:`.
struct Start<'a> {
    name: &'a str,
    has_colon: bool,
    rest: &'a str,
}

/// The settings of `line`. A `:` with several words after it is prose.
pub(super) fn in_line(line: &str) -> Vec<Setting<'_>> {
    let mut settings = Vec::new();
    let mut next = find_start(line, line);
    while let Some(Start { name, has_colon, rest }) = next {
        let rest = rest.trim_start_matches(PADDING);
        let group = rest.starts_with(['"', '\'', '[', '{']).then(|| json::split_value(rest).ok());
        let group = group.flatten().map(|(group, _)| group);
        let after_group = group.map_or(rest, |group| past(rest, group));
        // The colon of `rule = Life:P8,8` is a part of the value.
        let first_word = &after_group[..after_group.find(PADDING).unwrap_or(after_group.len())];
        let is_one_value = first_word.trim_end_matches(':').contains(':');
        let search = if is_one_value { past(rest, first_word) } else { after_group };
        next = find_start(search, line);

        let value_end = next.as_ref().map_or(comment_in(search), |next| next.name);
        let value = before(rest, value_end).trim_end_matches(PADDING);
        let is_numbers = value.chars().all(|c| c.is_ascii_digit() || " ,.x×-/()".contains(c));
        let is_a_value = !has_colon || is_numbers || group == Some(value) || !value.contains(' ');
        if is_a_value && !value.is_empty() {
            settings.push(Setting { name, value });
        }
    }
    settings
}

/// The first name with a `=` or a `:` in `text`, which is the rest of `line`.
fn find_start<'a>(text: &'a str, line: &str) -> Option<Start<'a>> {
    let mut word_start = 0;
    let mut is_in_a_link = false;
    for (at, sign) in text.char_indices() {
        let (head, rest) = (&text[..at], &text[at + sign.len_utf8()..]);
        match sign {
            ' ' | '\t' if starts_a_comment(rest) => return None,
            ' ' | '\t' => (word_start, is_in_a_link) = (at + 1, false),
            ':' if rest.starts_with("//") => is_in_a_link = true,
            _ => {}
        }
        let is_in_a_run = head.ends_with(sign) || rest.starts_with([sign, '=', '>']);
        if !matches!(sign, '=' | ':') || is_in_a_run || is_in_a_link {
            continue;
        }
        let head = head.trim_end_matches([' ', '\t', '*', '"', '\'', ':']);
        let last_word = past(head, head.trim_end_matches(is_word));
        // `Case 1:`, `12:30` and `B3/S23:P8` have no name before their colon.
        let is_a_name =
            last_word.starts_with(|c: char| !c.is_numeric()) && !text[word_start..at].contains('/');
        if head.is_empty() || (sign == ':' && !is_a_name) {
            continue;
        }
        let name = name_at_the_end(head, text.len() == line.len());
        // In `let rows: usize = 2`, a type stands between the name and the value.
        let is_declared =
            words(name).next().is_some_and(|it| ["let", "const", "var", "val"].contains(&it));
        return Some(match rest.split_once('=').filter(|_| sign == ':' && is_declared) {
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
fn comment_in(text: &str) -> &str {
    let mut after_spaces = text.match_indices([' ', '\t']).map(|(at, _)| &text[at + 1..]);
    after_spaces.find(|rest| starts_a_comment(rest)).unwrap_or(end(text))
}

/// `#3` is a number.
fn starts_a_comment(text: &str) -> bool {
    text.starts_with("//")
        || text.starts_with("/*")
        || text.strip_prefix('#').is_some_and(|rest| !rest.starts_with(char::is_numeric))
}
