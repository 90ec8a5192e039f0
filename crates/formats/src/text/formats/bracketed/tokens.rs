//! The tokens of a bracketed board, without the noise of the language that it was copied from.

use crate::text::scan::lines::{after, after_comments};
use crate::text::scan::words::{cell, is_word};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum TokenKind {
    Open,
    Close,
    Comma,
    Equals,
    Number,
    /// A word or any other character.
    Other,
    End,
}

#[derive(Clone, Copy)]
pub(super) struct Tokens<'a> {
    rest: &'a str,
}

impl<'a> Tokens<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        Self { rest: text }
    }

    pub(super) fn next(&mut self) -> (TokenKind, &'a str) {
        loop {
            self.skip_noise();
            let Some(first) = self.rest.chars().next() else { return (TokenKind::End, self.rest) };
            let span =
                |part: fn(char) -> bool| self.rest.find(|c| !part(c)).unwrap_or(self.rest.len());
            let (kind, length) = match first {
                '[' | '{' => (TokenKind::Open, 1),
                ']' | '}' => (TokenKind::Close, 1),
                ',' => (TokenKind::Comma, 1),
                '=' => (TokenKind::Equals, 1),
                '0'..='9' | '-' | '+' => {
                    (TokenKind::Number, span(|c| is_word(c) || "+-.".contains(c)))
                }
                _ if is_word(first) => (TokenKind::Other, span(is_word)),
                _ => (TokenKind::Other, first.len_utf8()),
            };
            let token;
            (token, self.rest) = self.rest.split_at(length);
            if kind != TokenKind::Other || !is_word(first) {
                return (kind, token);
            }
            if cell(token).is_ok() {
                return (TokenKind::Number, token);
            }
            self.rest = after_dimensions(self.rest);
            if token == "vec" {
                self.rest = self.rest.strip_prefix('!').unwrap_or(self.rest);
            }
            let following = self.rest.trim_ascii_start();
            match token {
                // What Rust, C# and Java put before a row.
                "vec" | "new" | "int" if following.starts_with(['[', '{']) => {}
                "new" if following.starts_with("int") => {}
                "Output" | "输出" if self.skips_an_answer() => {}
                _ => return (kind, token),
            }
        }
    }

    /// White space, quotes, comments, and the `[][]` of Go's `[][]int`.
    fn skip_noise(&mut self) {
        loop {
            let is_noise = |c: char| {
                c.is_ascii_whitespace() || matches!(c, '"' | '\'' | '`' | '“' | '”' | '‘' | '’')
            };
            let rest = self.rest.trim_start_matches(is_noise);
            self.rest = if rest.starts_with(['#', '/']) && after_comments(rest).len() < rest.len() {
                after_comments(rest)
            } else if rest.starts_with('[') && after(after_dimensions(rest), "int").is_some() {
                after_dimensions(rest)
            } else {
                self.rest = rest;
                return;
            };
        }
    }

    /// Skips the answer on LeetCode's page, if that follows on its label's line or the next.
    fn skips_an_answer(&mut self) -> bool {
        let answer = self.rest.trim_start_matches([':', ' ', '\t', '\n']);
        let mut depth = 0;
        let closed = answer.find(|c| {
            depth += i64::from(c == '[') - i64::from(c == ']');
            depth <= 0
        });
        // A list that has cells of its own is a row, with a word before it.
        let is_a_board = |list: &str| list.trim_ascii_start().starts_with(['[', ']']);
        let is_there = self.rest.starts_with([':', '\n'])
            && (answer.strip_prefix('[').is_some_and(is_a_board) || answer.is_empty());
        if is_there {
            self.rest = &answer[closed.map_or(answer.len(), |last| last + 1)..];
        }
        is_there
    }
}

/// Skips up to two of a type's `[]`, `[3]` or `[,]`.
fn after_dimensions(text: &str) -> &str {
    fn after_one(text: &str) -> Option<&str> {
        let inside = text.strip_prefix('[')?;
        let size = inside.trim_start_matches(|c: char| c.is_ascii_digit());
        size.strip_prefix(']').or_else(|| inside.strip_prefix(",]"))
    }
    let text = after_one(text).unwrap_or(text);
    after_one(text).unwrap_or(text)
}
