//! Rules such as `B3/S23:P40,30`.

use crate::text::scan::error::{Parsed, quote};
use crate::text::scan::lines::after;
use crate::text::scan::words::unquote;
use crate::{Board, Cause, Rect, World};

/// Life, as a text states it.
#[derive(Clone, Copy, Default)]
pub(crate) struct Rule {
    /// For `:Pw,h`, the board where Golly has it: around (0, 0).
    pub(crate) board: Option<Rect>,
    /// Whether it is Golly's LifeHistory: Life, with more states that mark where cells have been.
    pub(crate) is_history: bool,
}

/// The states that the cells of a format can have.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) enum States {
    #[default]
    Two,
    /// Those of LifeHistory too.
    History,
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
pub(crate) fn without_remark(text: &str) -> &str {
    let text = without_comment(text);
    text.split_once('(').filter(|_| text.ends_with(')')).map_or(text, |(rest, _)| rest.trim_end())
}

/// Checks that `rule` is Life, in a format that has these `states`.
pub(crate) fn parse(rule: &str, states: States) -> Parsed<'_, Rule> {
    let rule = without_remark(rule).trim();
    let (name, grid) = rule.split_once(':').map_or((rule, None), |(name, grid)| (name, Some(grid)));
    let is_history = states == States::History && is_life_with(name, "history");
    if !is_life(name) && !is_history {
        let has_states =
            ["history", "super", "investigator"].iter().any(|it| is_life_with(name, it));
        return Err(if has_states { Cause::States } else { Cause::Rule }(quote(rule)).at(rule));
    }
    let Some(grid) = grid.map(str::trim) else { return Ok(Rule { board: None, is_history }) };
    let size = after(grid, "P").and_then(|size| {
        let side = |text: &str| text.trim().parse::<u64>().ok().filter(|&side| side > 0);
        let (width, height) = size.split_once(',').unwrap_or((size, size));
        Some((i128::from(side(width)?), i128::from(side(height)?)))
    });
    let (width, height) = size.ok_or_else(|| Cause::Topology(quote(grid)).at(grid))?;
    let frame = Rect { left: -(width / 2), top: -(height / 2), width, height };
    Board::check_frame(frame).map_err(|limit| Cause::from(limit).at(grid))?;
    Ok(Rule { board: Some(frame), is_history })
}

/// The rule that a comment states, in any format: after `#r`, or after the word "rule" at its start.
pub(crate) fn in_comment(comment: &str) -> Option<&str> {
    let text = comment.trim_start_matches(['#', '!', '/', '*', ' ', '\t']);
    // A file can have millions of other comments.
    after(text, "r")?;
    after_label(text.trim_end_matches("*/")).or_else(|| in_tag(comment))
}

/// The rule of a line such as `#r B3/S23`, `#RB3S23` or `#Rule Life`. `#R x y` is a position that
/// nobody follows, and no rule.
pub(crate) fn in_tag(line: &str) -> Option<&str> {
    let is_rule = |rest: &&str| rest.starts_with([' ', '\t']) || is_spelled(rest);
    let rest = after(line, "#rule ").or_else(|| after(line, "#r").filter(is_rule))?;
    let rest = rest.trim_start_matches([' ', '\t', '=']);
    let is_a_position = rest
        .split_once(' ')
        .is_some_and(|(x, y)| [x, y].iter().all(|it| it.trim().parse::<i64>().is_ok()));
    (!is_a_position).then(|| without_words(rest))
}

/// The rule of a comment or a title that begins with the word "rule": whatever follows a `:` or an
/// `=`, or else a word that is spelled as a rule.
pub(crate) fn after_label(text: &str) -> Option<&str> {
    let rest = after(text.trim_start(), "rule")?;
    let stated = rest.trim_start().strip_prefix([':', '=']).map(without_words);
    let second_word = || rest.split_whitespace().nth(usize::from(!rest.starts_with(' ')));
    stated
        .or_else(|| spelled_in(rest).next())
        .or_else(|| second_word().filter(|word| is_spelled(word)))
}

/// The rule at the start of `text`. A name may have several words, but a spelled rule has one.
fn without_words(text: &str) -> &str {
    let text = unquote(without_remark(text.trim()).trim_end_matches([',', ';', '.']));
    match text.split_once(' ') {
        Some((first, more))
            if has_both_letters(first)
                && more.starts_with(|c: char| c.is_alphabetic() || c == '-') =>
        {
            first.trim_end_matches([',', ';', '.'])
        }
        _ => text,
    }
}

/// Whether `text` begins as rules are spelled: `B36/S23`, `b36s23` or `23/36`.
fn is_spelled(text: &str) -> bool {
    let name = text.split([' ', ':']).next().unwrap_or_default();
    let is_numeric = name.contains('/') && name.chars().all(|c| c.is_ascii_digit() || c == '/');
    is_numeric || has_both_letters(name)
}

/// The words of `text` that are rules with their letters. Without those, one could be a date.
pub(crate) fn spelled_in(text: &str) -> impl Iterator<Item = &str> {
    let starts = text.match_indices(['B', 'b', 'S', 's']).map(|(start, _)| start);
    let starts = starts.filter(|&start| !text[..start].ends_with(char::is_alphanumeric));
    starts.filter_map(|start| {
        // No rule is longer than this, with its grid.
        let characters = text[start..].chars().take(99);
        let word = characters.take_while(|c| !c.is_whitespace() && !";)]\"'*`".contains(*c));
        let word = &text[start..][..word.map(char::len_utf8).sum()];
        let name = word.split([':', ',']).next().unwrap_or_default().trim_end_matches('.');
        let with_its_grid = word.trim_end_matches([',', '.', ':']);
        has_both_letters(name).then_some(if word.contains(':') { with_its_grid } else { name })
    })
}

/// Whether `name` has counts after `B` and after `S`. One of the two lists may be empty.
fn has_both_letters(name: &str) -> bool {
    let name = name.to_ascii_lowercase();
    let halves = match name.split_at_checked(1) {
        Some(("b", rest)) => rest.split_once('s'),
        Some(("s", rest)) => rest.split_once('b'),
        _ => None,
    };
    let has_counts = |half: &str| half.starts_with(|c: char| c.is_ascii_digit());
    halves.is_some_and(|(first, second)| match first.strip_suffix('/') {
        Some(first) => has_counts(first) || (first.is_empty() && has_counts(second)),
        None => has_counts(first) && first.chars().chain(second.chars()).all(char::is_numeric),
    })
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
