//! A solution's source, cut into its items, as lines of `[kind, text]` for the page to color.

use rustc_lexer::TokenKind;
use serde_json::{Value, json};

const KEYWORDS: &str = "as break const continue else enum false fn for if impl in let loop match \
    mod mut pub return static struct true type use where while";

/// Each item, with the comments above it. `function` is its name, if it is one.
pub(super) fn items(source: &str) -> Vec<Value> {
    let (mut items, mut item) = (Vec::new(), Item::default());
    let mut rest = source;
    for token in rustc_lexer::tokenize(source) {
        let text;
        (text, rest) = rest.split_at(token.len);
        if item.is_whole && text.contains('\n') {
            items.push(std::mem::take(&mut item).json());
        }
        item.push(token.kind, text);
    }
    items.extend((!item.lines.is_empty()).then(|| item.json()));
    items
}

#[derive(Default)]
struct Item<'a> {
    lines: Vec<Vec<[&'a str; 2]>>,
    function: Option<&'a str>,
    after_fn: bool,
    depth: i32,
    /// Only a comment can still follow on its last line.
    is_whole: bool,
}

impl<'a> Item<'a> {
    fn push(&mut self, kind: TokenKind, text: &'a str) {
        use TokenKind::*;
        let class = match kind {
            Whitespace if self.lines.is_empty() => return,
            LineComment | BlockComment { .. } => "comment",
            Literal { .. } => "literal",
            Ident if KEYWORDS.split(' ').any(|keyword| keyword == text) => "keyword",
            Ident if self.after_fn => "name",
            Ident if text.starts_with(char::is_uppercase) => "type",
            _ => "",
        };
        match kind {
            OpenBrace | OpenBracket | OpenParen => self.depth += 1,
            CloseBrace | CloseBracket | CloseParen => self.depth -= 1,
            _ => {}
        }
        if kind != Whitespace && class != "comment" {
            self.is_whole = self.depth == 0 && matches!(kind, CloseBrace | Semi);
            self.function = self.function.or((class == "name" && self.depth == 0).then_some(text));
            self.after_fn = text == "fn";
        }
        for (index, part) in text.split('\n').enumerate() {
            if index > 0 || self.lines.is_empty() {
                self.lines.push(Vec::new());
            }
            let line = self.lines.last_mut().expect("one was just added");
            line.extend((!part.is_empty()).then_some([class, part]));
        }
    }

    fn json(self) -> Value {
        json!({ "function": self.function, "lines": self.lines })
    }
}

#[test]
fn items_keep_their_comments_and_are_not_fooled_by_text() {
    let source = "\nconst A: [u8; 1] = [1]; // }\n\n/// Doc.\nfn b() {\n    \"}\";\n}\nuse c::{d};";
    let text = |item: &Value| {
        let line = |line: &Value| {
            line.as_array().unwrap().iter().map(|token| token[1].as_str().unwrap()).collect()
        };
        item["lines"].as_array().unwrap().iter().map(line).collect::<Vec<String>>().join("\n")
    };
    let items = items(source);
    let expected =
        ["const A: [u8; 1] = [1]; // }", "/// Doc.\nfn b() {\n    \"}\";\n}", "use c::{d};"];
    assert_eq!(items.iter().map(text).collect::<Vec<_>>(), expected);
    assert_eq!([&items[0]["function"], &items[1]["function"]], [&Value::Null, &json!("b")]);
}
