//! Keeping all of a text that nobody has used.
//!
//! The keeper follows the reading through the text. It is told which parts were understood, and
//! whatever lies between them becomes a note. So a reader that says nothing loses nothing.

use crate::text::notes::{Note, Notes};
use crate::text::scan::error::quote;
use crate::text::scan::lines::{after, before, end, lines};
use crate::text::scan::words::is_filler;

/// Takes the notes of one text. The default one keeps nothing.
#[derive(Default)]
pub(crate) struct Keeper<'a> {
    source: Option<Source<'a>>,
    notes: Notes,
}

/// A text in two versions that have the same number of characters.
struct Source<'a> {
    /// As it was typed.
    typed: &'a str,
    /// As the readers see it.
    plain: &'a str,
    /// The bytes of `plain` that have been used or kept.
    done: usize,
    /// The same place in `typed` and in `plain`, from which the next search goes on.
    place: (usize, usize),
    /// The bytes that the notes may take. Past those, no more are kept.
    room: usize,
}

impl<'a> Source<'a> {
    /// `part` is a slice of `plain`.
    fn as_typed(&mut self, part: &'a str) -> &'a str {
        if self.typed.len() == self.plain.len() {
            return part;
        }
        let start = before(self.plain, part).len();
        let (typed, plain) = if self.place.1 <= start { self.place } else { (0, 0) };
        let advance = |from: usize, over: &str| {
            let characters = self.typed[from..].chars().take(over.chars().count());
            from + characters.map(char::len_utf8).sum::<usize>()
        };
        let first = advance(typed, &self.plain[plain..start]);
        let typed = &self.typed[first..advance(first, part)];
        self.place = (first, start);
        typed
    }
}

impl<'a> Keeper<'a> {
    pub(crate) fn new(typed: &'a str, plain: &'a str, room: usize) -> Self {
        let source = Source { typed, plain, done: 0, place: (0, 0), room };
        Self { source: Some(source), ..Self::default() }
    }

    pub(crate) fn bytes(&self) -> usize {
        self.notes.bytes()
    }

    /// Keeps what is left of the text.
    pub(crate) fn finish(mut self) -> Notes {
        if let Some(text) = self.source.as_ref().map(|source| source.plain) {
            self.used(end(text));
        }
        self.notes.finish()
    }

    /// Passes over `part`, which was wholly understood, and keeps what lies between the last such
    /// part and this one.
    #[inline]
    pub(crate) fn used(&mut self, part: &'a str) {
        let Some(source) = &mut self.source else { return };
        let start = before(source.plain, part).len();
        let unused = &source.plain[source.done.min(start)..start];
        source.done = source.done.max(start + part.len());
        lines(unused).for_each(|line| self.keep_line(line));
    }

    /// Notes that no form can write `what`, which is in words for the user.
    pub(crate) fn cannot_keep(&mut self, what: impl Into<String>) {
        self.notes.mark_unwritable(what.into());
    }

    /// Keeps a line or a comment, without the marks that make it a comment.
    pub(crate) fn keep_line(&mut self, line: &'a str) {
        if let Some(rest) = line.strip_prefix('#') {
            match rest.split_once([' ', '\t']).unwrap_or((rest, end(rest))) {
                // In Life 1.05, that means the normal rule.
                ("N", "") => {}
                ("N", name) => self.keep(Note::Name, name),
                ("O", author) => self.keep(Note::Author, author),
                ("D", comment) => self.keep_labeled(Note::Comment, comment),
                ("C" | "c" | "", comment) => self.keep(Note::Comment, comment),
                _ => self.keep(Note::Comment, rest),
            }
        } else if let Some(comment) = line.strip_prefix('!') {
            self.keep_labeled(Note::Comment, comment);
        } else if line.starts_with("//") {
            self.keep(Note::Comment, line.trim_start_matches('/').trim_ascii());
        } else if line.starts_with("/*") || line.ends_with("*/") {
            self.keep(
                Note::Comment,
                line.trim_start_matches("/*").trim_end_matches("*/").trim_ascii(),
            );
        } else if !line.chars().all(is_filler) {
            self.name_if_first(line);
            self.keep(Note::Comment, line);
        }
    }

    /// Keeps a title, which may also begin with `Name:` or `Author:`.
    pub(super) fn keep_title(&mut self, title: &'a str) {
        self.name_if_first(title);
        self.keep_labeled(Note::Title, title);
    }

    /// Keeps the value of a setting. If that is a string in JSON, its escapes are undone.
    pub(crate) fn keep_value(&mut self, note: Note, value: &'a str) {
        let Some(text) = self.typed_if_there_is_room(value) else { return };
        self.name_if_first(value);
        let string = serde_json::from_str::<String>(text);
        self.notes.push(note, string.as_deref().unwrap_or(text.trim_matches(['"', '\''])));
    }

    /// Lets a message quote `text` as what a form without comments would lose.
    fn name_if_first(&mut self, text: &str) {
        if self.source.is_some() && self.bytes() == 0 {
            self.notes.call_them(quote(text));
        }
    }

    fn keep_labeled(&mut self, otherwise: Note, text: &'a str) {
        match (after(text, "Name:"), after(text, "Author:")) {
            (Some(name), _) => self.keep(Note::Name, name.trim_start()),
            (_, Some(author)) => self.keep(Note::Author, author.trim_start()),
            _ => self.keep(otherwise, text),
        }
    }

    fn keep(&mut self, note: Note, part: &'a str) {
        if let Some(text) = self.typed_if_there_is_room(part) {
            self.notes.push(note, text);
        }
    }

    fn typed_if_there_is_room(&mut self, part: &'a str) -> Option<&'a str> {
        let source = self.source.as_mut().filter(|source| self.notes.bytes() <= source.room)?;
        Some(source.as_typed(part))
    }
}
