//! Rules such as `B3/S23:P40,30`.

use crate::text::error::{Parsed, quote};
use crate::text::lines::{after, marked_lines};
use crate::{Board, Cause, Rect, World};

/// Checks that `rule` is Life. For `:Pw,h`, returns the board where Golly has it: around (0, 0).
pub(crate) fn parse(rule: &str) -> Parsed<'_, Option<Rect>> {
    parse_if(rule, is_life)
}

/// Whether `rule` is Golly's LifeHistory: Life, with more states that mark where cells have been.
pub(crate) fn is_history(rule: &str) -> bool {
    is_life_with(rule, "history")
}

/// Whether `rule` is a name of Life, followed by `suffix`.
fn is_life_with(rule: &str, suffix: &str) -> bool {
    let name = without_remark(rule).split(':').next().unwrap_or_default();
    name.trim().to_ascii_lowercase().strip_suffix(suffix).is_some_and(is_life)
}

/// Drops a comment that starts with `#` or `//` after the first character.
pub(crate) fn without_comment(text: &str) -> &str {
    // In `23/3//4`, the slashes are the rule's own.
    let is_in_a_rule =
        |at: usize| !text[..at].ends_with(' ') && text[at + 2..].starts_with(char::is_numeric);
    let slashes = text.match_indices("//").filter(|&(at, _)| !is_in_a_rule(at));
    let starts = text.match_indices('#').chain(slashes).map(|(at, _)| at);
    text[..starts.filter(|&at| at > 0).min().unwrap_or(text.len())].trim_end()
}

/// Drops a comment, or a remark such as `(Life)`, from the end.
fn without_remark(text: &str) -> &str {
    let text = without_comment(text);
    text.split_once('(').filter(|_| text.ends_with(')')).map_or(text, |(rest, _)| rest.trim_end())
}

/// [`parse`], for a format that has LifeHistory's states too.
pub(crate) fn parse_with_history(rule: &str) -> Parsed<'_, Option<Rect>> {
    parse_if(rule, |name| is_life(name) || is_history(name))
}

fn parse_if(rule: &str, is_life: fn(&str) -> bool) -> Parsed<'_, Option<Rect>> {
    let rule = without_remark(rule).trim();
    let (name, grid) = rule.split_once(':').map_or((rule, None), |(name, grid)| (name, Some(grid)));
    if !is_life(name) {
        let has_states =
            ["history", "super", "investigator"].iter().any(|it| is_life_with(name, it));
        return Err(if has_states { Cause::States } else { Cause::Rule }(quote(rule)).at(rule));
    }
    let Some(grid) = grid.map(str::trim) else { return Ok(None) };
    let size = after(grid, "P").and_then(|size| {
        let side = |text: &str| text.trim().parse::<u64>().ok().filter(|&side| side > 0);
        let (width, height) = size.split_once(',').unwrap_or((size, size));
        Some((i128::from(side(width)?), i128::from(side(height)?)))
    });
    let (width, height) = size.ok_or_else(|| Cause::Topology(quote(grid)).at(grid))?;
    let frame = Rect { left: -(width / 2), top: -(height / 2), width, height };
    Board::check_frame(frame).map_err(|limit| Cause::from(limit).at(grid))?;
    Ok(Some(frame))
}

/// The board of the last `#R rule` line, as [`parse`] gives it. Every such line must be Life.
pub(crate) fn from_comments(text: &str) -> Parsed<'_, Option<Rect>> {
    let mut rules = marked_lines(text, b'#').filter_map(in_comment);
    rules.try_fold(None, |_, rule| parse(rule))
}

/// The rule of a `#R rule`, `#r rule` or `#Rule: rule` line.
pub(crate) fn in_comment(line: &str) -> Option<&str> {
    let line = without_remark(line);
    let rest = after(line, "#rule:").or_else(|| after(line, "#rule ")).or_else(|| {
        let is_rule = |rest: &&str| {
            rest.starts_with([' ', '\t']) || rest.contains('/') && !rest.contains(' ')
        };
        after(line, "#r").filter(is_rule)
    })?;
    Some(rest.trim_start_matches([' ', '\t', '=']))
}

/// The rule to write for `world`. To Golly a side of 0 is infinite, so such a board gets no `:P`.
pub(crate) fn of(world: &World) -> String {
    match world {
        World::Board(board) if board.width() > 0 && board.height() > 0 => {
            format!("B3/S23:P{},{}", board.width(), board.height())
        }
        _ => "B3/S23".to_owned(),
    }
}

fn is_life(name: &str) -> bool {
    let mut name = name.to_ascii_lowercase();
    name.retain(|c| !c.is_whitespace() && c != '\\');
    // Without letters, survival comes first.
    let spellings =
        ["life", "conway", "conway'slife", "b3/s23", "b3s23", "s23/b3", "s23b3", "23/3"];
    spellings.contains(&name.replace("32", "23").replace("gameof", "").as_str())
}
