//! What a file holds besides its cells, kept so that saving loses none of it.

use std::io::{self, Write};

use crate::Form;
use crate::text::decode::UNDECODED;
use crate::text::error::quote;
use crate::text::lines::{after, before};
use crate::text::rule;
use crate::text::syntax::Out;

/// Golly takes what follows the first 20,000 bytes of a line for cells, so a longer note is split.
const LONGEST_LINE: usize = 16_000;

/// A file's name, author and comments, as [`read_with_notes`](crate::read_with_notes) finds them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Notes {
    /// A line for each note: its kind's letter, and then its text.
    lines: String,
    /// The first thing in the file that no form can write, in words.
    unwritable: Option<String>,
}

/// What a note tells. Each has its letter from RLE.
#[derive(Clone, Copy)]
#[repr(u8)]
pub(crate) enum Note {
    Name = b'N',
    Author = b'O',
    Comment = b'C',
}

impl Notes {
    /// About the memory that they hold.
    pub fn bytes(&self) -> usize {
        self.lines.len()
    }

    /// Something of the file that a result in this `form` would not have, in words for the user.
    pub fn lost_in(&self, form: Form) -> Option<&str> {
        let drops_comments = !self.lines.is_empty() && !form.has_comments();
        self.unwritable.as_deref().or(drops_comments.then_some("its comments"))
    }

    /// The most bytes that [`write`](Self::write) gives.
    pub(crate) fn most_written(&self) -> u64 {
        let lines = memchr::memchr_iter(b'\n', self.lines.as_bytes()).count();
        (self.lines.len() + lines * "#D Author: ".len()) as u64
    }

    /// Writes them as comments of `form`, which has those.
    pub(crate) fn write(&self, form: Form, out: &mut Out<'_>) -> io::Result<()> {
        self.lines.split_terminator('\n').try_for_each(|line| {
            let (letter, text) = line.split_at(1);
            let label = match letter {
                "N" => "Name: ",
                "O" => "Author: ",
                // A picture would obey `!Rule: …`.
                _ if form == Form::Cells && rule::after_label(text).is_some() => "Comment: ",
                _ => "",
            };
            let line = match form {
                Form::Cells => format!("!{label}{text}"),
                // Here, `#N` would mean the normal rule.
                Form::Life106 => format!("#D {label}{text}"),
                _ => format!("#{letter} {text}"),
            };
            writeln!(out, "{}", line.trim_ascii_end())
        })
    }
}

/// Takes the notes of one text from its reader. The default one keeps nothing.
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
        Self { source: Some(Source { typed, plain, place: (0, 0), room }), ..Self::default() }
    }

    /// Whether notes are wanted. If not, a reader need not look for them.
    pub(crate) fn is_on(&self) -> bool {
        self.source.is_some()
    }

    pub(crate) fn bytes(&self) -> usize {
        self.notes.bytes()
    }

    pub(crate) fn finish(self) -> Notes {
        self.notes
    }

    /// Keeps a slice of the text.
    pub(crate) fn keep(&mut self, note: Note, part: &'a str) {
        if let Some(text) = self.source.as_mut().map(|source| source.as_typed(part)) {
            self.push(note, text);
        }
    }

    /// Keeps a value of an object or of code. If that is a string in JSON, its escapes are undone.
    pub(crate) fn keep_value(&mut self, note: Note, value: &'a str) {
        if let Some(text) = self.source.as_mut().map(|source| source.as_typed(value)) {
            let string = serde_json::from_str::<String>(text);
            self.push(note, string.as_deref().unwrap_or(text.trim_matches(['"', '\''])));
        }
    }

    /// Keeps a comment that may begin with `Name:` or `Author:`, as a picture's do.
    pub(crate) fn keep_labeled(&mut self, comment: &'a str) {
        match (after(comment, "Name:"), after(comment, "Author:")) {
            (Some(name), _) => self.keep(Note::Name, name.trim_start()),
            (_, Some(author)) => self.keep(Note::Author, author.trim_start()),
            _ => self.keep(Note::Comment, comment),
        }
    }

    /// Keeps a line that begins with `#`, and maybe with a letter that says what it tells.
    pub(crate) fn keep_line(&mut self, line: &'a str) {
        if !self.is_on() {
            return;
        }
        let rest = &line[1..];
        match rest.split_once([' ', '\t']).unwrap_or((rest, &rest[rest.len()..])) {
            // In Life 1.05, that means the normal rule.
            ("N", "") => {}
            ("N", name) => self.keep(Note::Name, name),
            ("O", author) => self.keep(Note::Author, author),
            ("D", comment) => self.keep_labeled(comment),
            ("C" | "c" | "", comment) => self.keep(Note::Comment, comment),
            _ => self.keep(Note::Comment, rest),
        }
    }

    /// Takes note of a part of the text that no form can write, unless it is blank.
    pub(crate) fn cannot_keep(&mut self, part: &str) {
        if self.is_on() && !part.trim_ascii().is_empty() {
            self.notes.unwritable.get_or_insert_with(|| quote(part.trim_ascii()));
        }
    }

    /// [`cannot_keep`](Self::cannot_keep), for something that is described and not quoted.
    pub(crate) fn cannot_keep_its(&mut self, what: &str) {
        self.notes.unwritable.get_or_insert_with(|| format!("its {what}"));
    }

    fn push(&mut self, note: Note, text: &str) {
        if text.contains(UNDECODED) {
            self.cannot_keep_its("characters that are not UTF-8");
        }
        let room = self.source.as_ref().map_or(0, |source| source.room);
        let (lines, mut note) = (&mut self.notes.lines, note);
        for mut rest in text.split("\r\n").flat_map(|part| part.split(['\n', '\r'])) {
            while lines.len() <= room {
                let longest =
                    (0..=LONGEST_LINE).rfind(|&end| rest.is_char_boundary(end.min(rest.len())));
                let line;
                (line, rest) = rest.split_at(longest.unwrap_or(0).min(rest.len()));
                // Only the first line of a name is the name.
                lines.push(char::from(std::mem::replace(&mut note, Note::Comment) as u8));
                lines.extend([line, "\n"]);
                if rest.is_empty() {
                    break;
                }
            }
        }
    }
}
