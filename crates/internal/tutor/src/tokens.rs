//! An attempt's code, word by word.

use rustc_lexer::TokenKind::{BlockComment, LineComment, Whitespace};

/// The tokens of `source`, without its spaces and comments.
pub(crate) fn of(mut source: &str) -> Vec<&str> {
    let mut tokens = Vec::new();
    for token in rustc_lexer::tokenize(source) {
        let text;
        (text, source) = source.split_at(token.len);
        let is_code = !matches!(token.kind, Whitespace | LineComment | BlockComment { .. });
        tokens.extend(is_code.then_some(text));
    }
    tokens
}
