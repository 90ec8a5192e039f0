//! What an RLE says about its cells: their size, rule and position.

use crate::text::around::keeper::Keeper;
use crate::text::around::settings::Meaning;
use crate::text::coordinates::coordinate;
use crate::text::reading::Reading;
use crate::text::scan::error::{Parsed, quote, unexpected};
use crate::text::scan::lines::{after, after_comments, before, end, holds, lines, past};
use crate::text::scan::rule::{self, Rule, States};
use crate::{Cause, Rect};

/// The fields that only tell a viewer how to show the pattern.
const FOR_A_VIEWER: [&str; 7] = ["skip", "fps", "gps", "speed", "zoom", "color", "theme"];

#[derive(Default)]
pub(super) struct Header<'a> {
    /// From the `x = …, y = …` line, if there is one. It may be wrong.
    pub(super) size: Option<(i128, i128)>,
    pub(super) board: Option<Rect>,
    /// What follows the `!`, if there is one.
    pub(super) tail: Option<&'a str>,
    pub(super) is_history: bool,
    /// The cells that follow the rule on its own line.
    pub(super) cells: &'a str,
    /// The text without the comments at its start.
    pub(super) body: &'a str,
    position: Option<(i128, i128)>,
}

/// `x = 3` starts a header, but `x = [[0]]` declares a board.
pub(super) fn is_header(line: &str) -> bool {
    value_of(line, "x")
        .is_some_and(|value| value.starts_with(|c: char| c.is_ascii_digit() || c == '-'))
}

/// Whether `line` gives both sides, as no sentence does.
pub(super) fn is_whole_header(line: &str) -> bool {
    side(line, "x").and_then(|(_, rest)| side(rest, "y")).is_ok()
}

impl<'a> Header<'a> {
    /// Looks at every line up to the `!`, since `#` lines may stand anywhere.
    pub(super) fn read(text: &'a str, reading: &mut Reading<'a>) -> Parsed<'a, Self> {
        let body = after_comments(text);
        let mut header = Self { cells: &text[..0], body, ..Self::default() };
        let (mut own_rule, mut is_first) = (None, true);
        for line in lines(before(text, body)).chain(lines(body)) {
            let cells = if let Some(fields) = after(line, "#CXRLE") {
                reading.keeper.used(before(line, fields));
                header.position = position(fields, &mut reading.keeper)?.or(header.position);
                continue;
            } else if line.starts_with('#') || !holds(body, line) {
                reading.take_comment(line)?;
                continue;
            } else if std::mem::take(&mut is_first) && is_header(line) {
                own_rule = header.read_fields(line, &mut reading.keeper)?;
                header.cells
            } else {
                line
            };
            let last = memchr::memchr(b'!', cells.as_bytes()).map(|index| &cells[..=index]);
            reading.keeper.used(last.unwrap_or(cells));
            if let Some(last) = last {
                header.tail = Some(past(text, last));
                break;
            }
        }
        own_rule.into_iter().for_each(|rule| reading.around.overrule(rule));
        Rule { board: header.board, is_history: header.is_history } = reading.around.rule;
        Ok(header)
    }

    /// Reads the `x = …` line, and returns its rule.
    fn read_fields(&mut self, line: &'a str, keeper: &mut Keeper<'a>) -> Parsed<'a, Option<Rule>> {
        let fields = rule::without_comment(line);
        let (width, rest) = side(fields, "x")?;
        let (height, rest) = side(rest, "y")?;
        self.size = Some((width, height));
        keeper.used(before(line, rest));
        let rest = after_fields(rest)?;
        self.cells = rest;
        if rest.is_empty() {
            return Ok(None);
        }
        let missing = || unexpected(rest, "`rule =` or the end of the header");
        let (stated, more) = split_rule(value_of(rest, "rule").ok_or_else(missing)?);
        self.cells = after_fields(more)?;
        if value_of(self.cells, "rule").is_some() {
            return Err(unexpected(self.cells, "only one rule"));
        }
        let remark = past(rest, rule::without_remark(stated));
        keeper.used(before(rest, remark.trim_start_matches([',', ' '])));
        rule::parse(stated, States::History).map(Some)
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
        !is_cut && rule::parse(rule, States::History).is_ok()
    };
    // No rule has more words than this.
    let breaks = text.match_indices([' ', '\t', ',', '(']).map(|(index, _)| index).take(16);
    let splits: Vec<_> = breaks.chain([text.len()]).map(|index| text.split_at(index)).collect();
    splits.into_iter().rfind(is_whole).unwrap_or((text, end(text)))
}

/// Skips commas, `(remarks)` and harmless `key = value` fields, up to a rule or the cells.
fn after_fields(mut text: &str) -> Parsed<'_, &str> {
    loop {
        text = text.trim_start_matches([',', ' ', '\t']);
        let key = key_of(text);
        let remark = text.strip_prefix('(').and_then(|it| it.split_once(')'));
        text = match (remark, value_of(text, key)) {
            (Some((_, rest)), _) => rest,
            (_, Some(value)) if !key.is_empty() && !key.eq_ignore_ascii_case("rule") => {
                let is_for_a_viewer = FOR_A_VIEWER.iter().any(|it| key.eq_ignore_ascii_case(it));
                if !is_for_a_viewer && !matches!(Meaning::of(key), Some(Meaning::Description(_))) {
                    return Err(Cause::Code(quote(key)).at(key));
                }
                number(value).1
            }
            _ => return Ok(text),
        };
    }
}

/// The word at the start of `text`.
fn key_of(text: &str) -> &str {
    &text[..text.find(|c: char| !c.is_alphabetic() && c != '_').unwrap_or(text.len())]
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
fn position<'a>(mut fields: &'a str, keeper: &mut Keeper<'a>) -> Parsed<'a, Option<(i128, i128)>> {
    let mut position = None;
    loop {
        fields = fields.trim_start();
        if let Some(value) = value_of(fields, "pos") {
            let (x, rest) = number(value);
            let (y, rest) = number(rest);
            keeper.used(before(fields, rest));
            fields = rest;
            position = Some((coordinate(x)?, coordinate(y)?));
        } else if let Some(value) = value_of(fields, "gen") {
            // Golly may put commas into a large number.
            let rest = value.trim_start_matches(|c: char| !c.is_whitespace());
            if before(value, rest) == "0" {
                keeper.used(before(fields, rest));
            }
            fields = rest;
        } else if fields.is_empty() {
            return Ok(position);
        } else {
            return Err(unexpected(fields, "`Pos=x,y` or `Gen=n`"));
        }
    }
}
