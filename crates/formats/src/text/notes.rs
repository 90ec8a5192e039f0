//! What a file holds besides its cells, and how that is written again.

use std::io::{self, Write};

use crate::text::form::{Form, Out};
use crate::text::scan::decode::UNDECODED;
use crate::text::scan::rule;

/// Golly takes what follows the first 20,000 bytes of a line for cells, so a longer note is split.
const LONGEST_LINE: usize = 16_000;
/// In macrocell, it fails on a line of 10,000 bytes.
const LONGEST_MACROCELL_LINE: usize = 9_000;
/// The longest text that a form puts before a note.
const LONGEST_PREFIX: &str = "!Comment: ";

/// A file's name, author and comments, and any other text that stood around its cells.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Notes {
    /// A line for each note: its kind's letter, and then its text.
    lines: String,
    has_name: bool,
    /// Where the first title's letter is in `lines`.
    title: Option<usize>,
    /// What a message calls them, if they do not begin with a comment.
    called: Option<String>,
    /// The first thing in the file that no form can write, in words.
    unwritable: Option<String>,
}

/// What a note tells.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Note {
    Name,
    Author,
    Comment,
    /// The first one is the name of a file that has no other. The rest are comments.
    Title,
}

impl Note {
    /// Its letter in RLE.
    fn letter(self) -> char {
        match self {
            Self::Name => 'N',
            Self::Author => 'O',
            Self::Comment | Self::Title => 'C',
        }
    }
}

impl Notes {
    /// About the memory that they hold.
    pub fn bytes(&self) -> usize {
        self.lines.len()
    }

    /// Something of the file that a result in this `form` would not have, in words for the user.
    pub fn lost_in(&self, form: Form) -> Option<&str> {
        let are_dropped = !self.lines.is_empty() && !form.has_comments();
        let dropped = are_dropped.then(|| self.called.as_deref().unwrap_or("its comments"));
        self.unwritable.as_deref().or(dropped)
    }

    pub(crate) fn push(&mut self, mut note: Note, text: &str) {
        if text.contains(UNDECODED) {
            self.mark_unwritable("its characters that are not UTF-8".to_owned());
        }
        self.has_name |= note == Note::Name;
        self.title = self.title.or((note == Note::Title).then_some(self.lines.len()));
        for line in text.split("\r\n").flat_map(|part| part.split(['\n', '\r'])) {
            // Only the first line of a name is the name.
            self.lines.push(std::mem::replace(&mut note, Note::Comment).letter());
            self.lines.extend([line, "\n"]);
        }
    }

    pub(crate) fn call_them(&mut self, words: String) {
        self.called = Some(words);
    }

    pub(crate) fn mark_unwritable(&mut self, what: String) {
        self.unwritable.get_or_insert(what);
    }

    /// Makes the title the name, unless there is one.
    pub(crate) fn finish(mut self) -> Self {
        if let Some(at) = self.title.take().filter(|_| !self.has_name) {
            self.lines.replace_range(at..=at, "N");
        }
        self
    }

    /// The most bytes that [`write`](Self::write) gives.
    pub(crate) fn most_written(&self) -> u64 {
        let notes = memchr::memchr_iter(b'\n', self.lines.as_bytes()).count();
        let lines = notes + 2 * self.lines.len() / LONGEST_MACROCELL_LINE;
        (self.lines.len() + lines * LONGEST_PREFIX.len()) as u64
    }

    /// Writes them as comments of `form`, which has those.
    pub(crate) fn write(&self, form: Form, out: &mut Out<'_>) -> io::Result<()> {
        let longest = if form == Form::Macrocell { LONGEST_MACROCELL_LINE } else { LONGEST_LINE };
        for line in self.lines.split_terminator('\n') {
            let (mut letter, mut rest) = line.split_at(1);
            loop {
                let length = (0..=longest.min(rest.len())).rfind(|&at| rest.is_char_boundary(at));
                let text;
                (text, rest) = rest.split_at(length.unwrap_or(0));
                writeln!(out, "{}", as_comment(form, letter, text).trim_ascii_end())?;
                if rest.is_empty() {
                    break;
                }
                letter = "C";
            }
        }
        Ok(())
    }
}

fn as_comment(form: Form, letter: &str, text: &str) -> String {
    match (form, letter) {
        (Form::Cells, "N") => format!("!Name: {text}"),
        (Form::Cells, "O") => format!("!Author: {text}"),
        // A picture would obey `!Rule: …`.
        (Form::Cells, _) if rule::after_label(text).is_some() => format!("{LONGEST_PREFIX}{text}"),
        (Form::Cells, _) => format!("!{text}"),
        // Golly keeps only the `#C` lines of a macrocell, and writes a name in this way itself.
        (Form::Macrocell, "N" | "O") => format!("#C #{letter} {text}"),
        _ => format!("#{letter} {text}"),
    }
}
