//! What an RLE says about its cells: their size, rule and position.

use crate::Rect;
use crate::text::error::{Parsed, unexpected};
use crate::text::lines::{after, end, lines};
use crate::text::rule;
use crate::text::syntax::coordinate;

#[derive(Default)]
pub(super) struct Header<'a> {
    /// From the `x = …, y = …` line, if there is one. It may be wrong.
    pub(super) size: Option<(i128, i128)>,
    pub(super) board: Option<Rect>,
    pub(super) has_end: bool,
    pub(super) is_history: bool,
    /// The cells that follow the rule on its own line.
    pub(super) cells: &'a str,
    position: Option<(i128, i128)>,
}

/// `x = 3` starts a header, but `x = [[0]]` declares a board.
pub(crate) fn is_header(line: &str) -> bool {
    value_of(line, "x")
        .is_some_and(|value| value.starts_with(|c: char| c.is_ascii_digit() || c == '-'))
}

impl<'a> Header<'a> {
    /// Looks at every line up to the `!`, since `#` lines may stand anywhere.
    pub(super) fn read(text: &'a str) -> Parsed<'a, Self> {
        let mut header = Self::default();
        let (mut header_rule, mut comment_rule) = (None, None);
        let mut is_first = true;
        for line in lines(text) {
            if let Some(fields) = after(line, "#CXRLE") {
                header.position = position(fields)?.or(header.position);
            } else if line.starts_with('#') {
                // `#R x y` is a position that nobody follows, not a rule.
                let is_rule = |rule: &&str| {
                    line.starts_with("#r") || (rule.contains('/') && !rule.contains(' '))
                };
                comment_rule = rule::in_comment(line).filter(is_rule).or(comment_rule);
            } else if std::mem::take(&mut is_first) && is_header(line) {
                let (width, rest) = side(rule::without_comment(line), "x")?;
                let (height, rest) = side(rest, "y")?;
                header.size = Some((width, height));
                if !rest.is_empty() {
                    let missing = || unexpected(rest, "`rule =` or the end of the header");
                    let (rule, more) = split_rule(value_of(rest, "rule").ok_or_else(missing)?);
                    (header_rule, header.cells) = (Some(rule), after_fields(more)?);
                }
                header.has_end = header.cells.contains('!');
                if header.has_end {
                    break;
                }
            } else if memchr::memchr(b'!', line.as_bytes()).is_some() {
                header.has_end = true;
                break;
            }
        }
        if let Some(rule) = header_rule.or(comment_rule) {
            header.board = rule::parse_with_history(rule)?;
            header.is_history = rule::is_history(rule);
        }
        Ok(header)
    }

    /// The place of the first cell.
    pub(super) fn origin(&self) -> (i128, i128) {
        match (self.position, self.board, self.size) {
            (Some(position), ..) => position,
            (_, None, _) => (0, 0),
            (_, Some(board), Some((width, height)))
                if (1..=board.width).contains(&width) && (1..=board.height).contains(&height) =>
            {
                (-(width / 2), -(height / 2))
            }
            (_, Some(board), _) => (board.left, board.top),
        }
    }
}

/// Splits a rule from whatever follows it. Some spellings hold spaces or a comma themselves, so
/// it ends at the last break that leaves a good rule, and does not cut into its grid.
fn split_rule(text: &str) -> (&str, &str) {
    let is_whole = |&(rule, more): &(&str, &str)| {
        let more = more.trim_start();
        let has_one_side = rule.split_once(':').is_some_and(|(_, grid)| !grid.contains(','));
        let has_more_grid = more
            .strip_prefix(',')
            .is_some_and(|side| side.trim_start().starts_with(char::is_numeric));
        // A number that is not followed by a tag at once, as in `B3/S23,4`, is no run count.
        let next_word = more.split([',', ' ', '\t', '/', ':']).find(|word| !word.is_empty());
        let has_more_counts = next_word.is_some_and(|word| word.chars().all(char::is_numeric));
        let is_cut =
            more.starts_with([':', '/']) || has_more_counts || (has_one_side && has_more_grid);
        !is_cut && rule::parse_with_history(rule).is_ok()
    };
    // No rule has more words than this.
    let breaks = text.match_indices([' ', '\t', ',', '(']).map(|(index, _)| index).take(16);
    let splits: Vec<_> = breaks.chain([text.len()]).map(|index| text.split_at(index)).collect();
    splits.into_iter().rfind(is_whole).unwrap_or((text, end(text)))
}

/// Skips commas, `(remarks)` and `key = value` fields.
fn after_fields(mut text: &str) -> Parsed<'_, &str> {
    loop {
        text = text.trim_start_matches([',', ' ', '\t']);
        let key =
            &text[..text.find(|c: char| !c.is_alphabetic() && c != '_').unwrap_or(text.len())];
        text = match (text.split_once(')'), value_of(text, key)) {
            (Some((_, rest)), _) if text.starts_with('(') => rest,
            (_, Some(_)) if key.eq_ignore_ascii_case("rule") => {
                return Err(unexpected(text, "only one rule"));
            }
            (_, Some(value)) if !key.is_empty() => {
                &value[value.find([' ', '\t']).unwrap_or(value.len())..]
            }
            _ => return Ok(text),
        };
    }
}

/// What follows `key =`.
fn value_of<'a>(text: &'a str, key: &str) -> Option<&'a str> {
    Some(after(text, key)?.trim_start().strip_prefix('=')?.trim_start())
}

/// Splits a number from the start of `text`, and drops the comma or spaces after it.
fn number(text: &str) -> (&str, &str) {
    let (number, rest) = text.split_at(text.find([',', ' ', '\t']).unwrap_or(text.len()));
    (number, rest.trim_start_matches([',', ' ', '\t']))
}

fn side<'a>(text: &'a str, key: &str) -> Parsed<'a, (i128, &'a str)> {
    let value = value_of(text, key).ok_or_else(|| unexpected(text, "`x = width, y = height`"))?;
    let (digits, rest) = number(value);
    Ok((digits.parse().map_err(|_| unexpected(digits, "a whole number"))?, rest))
}

/// The `Pos=x,y` among the fields of a `#CXRLE` line.
fn position(fields: &str) -> Parsed<'_, Option<(i128, i128)>> {
    let Some(start) = fields.to_ascii_lowercase().find("pos") else { return Ok(None) };
    let value =
        value_of(&fields[start..], "pos").ok_or_else(|| unexpected(end(fields), "`Pos=x,y`"))?;
    let (x, rest) = number(value);
    Ok(Some((coordinate(x)?, coordinate(number(rest).0)?)))
}
