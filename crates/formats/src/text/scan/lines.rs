//! Slices of a text. A slice knows where it is, so no reader has to count lines.

/// The lines that are not blank, without white space at either end.
pub(crate) fn lines(text: &str) -> impl Iterator<Item = &str> + Clone {
    whole_lines(text).map(str::trim_ascii).filter(|line| !line.is_empty())
}

/// Every line as it is, and an empty one after a last line end. On short lines, this is quicker than
/// [`str::lines`].
pub(crate) fn whole_lines(text: &str) -> impl Iterator<Item = &str> + Clone {
    let ends = memchr::memchr_iter(b'\n', text.as_bytes()).chain([text.len()]);
    ends.scan(0, |start, end| Some(&text[std::mem::replace(start, end + 1)..end]))
}

/// The [`lines`] that start with `marker`, found without a look at the others.
pub(crate) fn marked_lines(text: &str, marker: u8) -> impl Iterator<Item = &str> {
    memchr::memchr_iter(marker, text.as_bytes()).filter_map(|start| {
        let before = text[..start].trim_end_matches([' ', '\t', '\x0c']);
        (before.is_empty() || before.ends_with('\n')).then(|| lines(&text[start..]).next())?
    })
}

/// What follows `prefix`, in any letter case.
pub(crate) fn after<'a>(text: &'a str, prefix: &str) -> Option<&'a str> {
    let (start, rest) = text.split_at_checked(prefix.len())?;
    start.eq_ignore_ascii_case(prefix).then_some(rest)
}

/// The empty slice at the end of `text`: the place of something that is missing.
pub(crate) fn end(text: &str) -> &str {
    &text[text.len()..]
}

/// What comes before `part`, which is a slice of `text`.
pub(crate) fn before<'a>(text: &'a str, part: &str) -> &'a str {
    &text[..part.as_ptr().addr() - text.as_ptr().addr()]
}

/// What comes after `part`, which is a slice of `text`.
pub(crate) fn past<'a>(text: &'a str, part: &str) -> &'a str {
    &text[before(text, part).len() + part.len()..]
}

/// `text` from the start of `part`, which is a slice of it.
pub(crate) fn from<'a>(text: &'a str, part: &str) -> &'a str {
    &text[before(text, part).len()..]
}

/// `text` up to the end of `part`, which is a slice of it.
pub(crate) fn through<'a>(text: &'a str, part: &str) -> &'a str {
    before(text, past(text, part))
}

/// Whether `part` begins inside `text`. Both are slices of one text.
pub(crate) fn holds(text: &str, part: &str) -> bool {
    text.as_bytes().as_ptr_range().contains(&part.as_ptr())
}

/// `text` without the white space and the `#`, `//` and `/* */` comments at its start.
pub(crate) fn after_comments(mut text: &str) -> &str {
    loop {
        text = text.trim_ascii_start();
        text = if text.starts_with('#') || text.starts_with("//") {
            after_line(text)
        } else if let Some(comment) = text.strip_prefix("/*") {
            comment.split_once("*/").map_or(end(comment), |(_, rest)| rest)
        } else {
            return text;
        };
    }
}

/// `text` from its first line end on.
pub(crate) fn after_line(text: &str) -> &str {
    &text[text.find('\n').unwrap_or(text.len())..]
}
