//! A solution's source as the page shows it: lines of colored tokens, and the lines that run.

use rustc_lexer::TokenKind;
use serde_json::{Map, Value, json};

const KEYWORDS: &str = "as break const continue else enum false fn for if impl in let loop match \
    mod mut pub return static struct true type use where while";

/// Each line, as pairs of a kind and a text.
pub(super) fn colored(source: &str) -> Vec<Vec<[&str; 2]>> {
    let (mut lines, mut rest) = (vec![Vec::new()], source);
    for token in rustc_lexer::tokenize(source) {
        let text;
        (text, rest) = rest.split_at(token.len);
        let kind = match token.kind {
            TokenKind::LineComment | TokenKind::BlockComment { .. } => "comment",
            TokenKind::Literal { .. } => "literal",
            TokenKind::Ident if KEYWORDS.split(' ').any(|keyword| keyword == text) => "keyword",
            TokenKind::Ident if text.starts_with(char::is_uppercase) => "type",
            _ => "",
        };
        for (index, part) in text.split('\n').enumerate() {
            lines.extend((index > 0).then(Vec::new));
            lines
                .last_mut()
                .expect("there is always one")
                .extend((!part.is_empty()).then_some([kind, part]));
        }
    }
    lines
}

/// What the page calls a step, and the whole lines that its sentence is about. The line with the
/// quotation between `«` and `»` is the one that runs.
pub(super) type Anchor = (&'static str, &'static str);

/// For each anchor that is still in the code, its line's index and its quotation. `start` and `end`
/// are the first and last lines of `game_of_life`.
pub(super) fn running_lines(lines: &[Vec<[&str; 2]>], anchors: &[Anchor]) -> Map<String, Value> {
    let code = |line: &Vec<[&str; 2]>| {
        line.iter().filter(|token| token[0] != "comment").map(|token| token[1]).collect()
    };
    let code: Vec<String> = lines.iter().map(code).collect();
    let bare = |line: &str| line.replace(|c: char| c.is_whitespace() || "«»".contains(c), "");
    let statements: Vec<_> =
        (0..code.len()).filter(|&index| !code[index].trim().is_empty()).collect();

    let find = |&(name, anchor): &Anchor| {
        let wanted: Vec<_> = anchor.lines().map(bare).collect();
        let is_it =
            |indexes: &&[usize]| indexes.iter().map(|&index| bare(&code[index])).eq(wanted.clone());
        let mut places = statements.windows(wanted.len()).filter(is_it);
        // If the lines occur twice, we cannot tell which of the two places runs, so neither is used.
        let place = places.next().filter(|_| places.next().is_none())?;
        let line = place[anchor.lines().position(|line| line.contains('«'))?];
        Some((name.to_owned(), json!({ "line": line, "quote": anchor.split(['«', '»']).nth(1)? })))
    };
    let start = code.iter().position(|line| line.starts_with("pub fn game_of_life("));
    let end =
        start.and_then(|start| (start..code.len()).find(|&index| code[index].trim_end() == "}"));
    let ends = [("start", start), ("end", end)].into_iter().filter_map(|(name, line)| {
        Some((name.to_owned(), json!({ "line": line?, "quote": "game_of_life" })))
    });
    anchors.iter().filter_map(find).chain(ends).collect()
}

#[test]
fn a_line_is_found_only_while_it_is_there_as_code() {
    let anchors = [("set", "if next {\n«cell |= 2»;")];
    let found = |source| running_lines(&colored(source), &anchors).get("set").cloned();
    let set = found("fn f() {\n  if next { // Yes.\n\n cell|=2;\n}");
    assert_eq!(set, Some(json!({ "line": 3, "quote": "cell |= 2" })));
    for edited in
        ["if !next {\ncell |= 2;", "if next {\ncell |= 2 | 1;", "/* if next {\ncell |= 2; */"]
    {
        assert_eq!(found(edited), None, "{edited}");
    }
}
