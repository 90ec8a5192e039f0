//! The text that is inserted into an attempt, and which probe each piece of it belongs to.
//!
//! Every piece gets a line of its own. So the line of an error from rustc tells which probe is at fault.

use std::collections::HashMap;

use life_harness::recorder::Probe;

/// How much a probe records. Each error from rustc takes it at least one step down this list.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::trace) enum Detail {
    /// A value, and where its numbers are.
    #[default]
    Full,
    /// A variable's value alone.
    OnlyText,
    /// That a variable exists, or may have changed.
    OnlyName,
    /// The probe is left out.
    Nothing,
}

/// The probes that cannot record everything, by their ids.
pub(in crate::trace) type Reduced = HashMap<usize, Detail>;

/// An attempt's text with probes in it.
pub(in crate::trace) struct Instrumented {
    pub(in crate::trace) text: String,
    /// What each of its lines is, from the first on.
    pub(in crate::trace) lines: Vec<Line>,
    /// By their ids.
    pub(in crate::trace) probes: Vec<Inserted>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::trace) enum Line {
    /// A part of the reader's line with this number.
    Own(usize),
    /// A piece of the probe with this id.
    Probe(usize),
}

#[derive(Clone, Copy)]
pub(in crate::trace) struct Inserted {
    pub(in crate::trace) probe: Probe,
    pub(in crate::trace) is_for_a_variable: bool,
}

pub(super) struct Insertions<'a> {
    reduced: &'a Reduced,
    probes: Vec<Inserted>,
    pieces: Vec<Piece>,
}

struct Piece {
    /// The byte of the reader's text that it goes before.
    offset: usize,
    probe: Option<Probe>,
    text: String,
}

impl<'a> Insertions<'a> {
    pub(super) fn new(reduced: &'a Reduced) -> Self {
        Self { reduced, probes: Vec::new(), pieces: Vec::new() }
    }

    /// A new probe. Its id does not depend on which probes are reduced.
    pub(super) fn probe(&mut self, line: usize, is_for_a_variable: bool) -> Probe {
        let probe = Probe { id: self.probes.len(), line };
        self.probes.push(Inserted { probe, is_for_a_variable });
        probe
    }

    pub(super) fn detail(&self, probe: Probe) -> Detail {
        self.reduced.get(&probe.id).copied().unwrap_or_default()
    }

    /// Inserts a piece of `probe`, after all those that are at this `offset` already.
    pub(super) fn insert(&mut self, offset: usize, probe: Probe, text: impl Into<String>) {
        if self.detail(probe) != Detail::Nothing {
            self.pieces.push(Piece { offset, probe: Some(probe), text: text.into() });
        }
    }

    /// Inserts punctuation that only makes room for probes.
    pub(super) fn insert_always(&mut self, offset: usize, text: &str) {
        self.pieces.push(Piece { offset, probe: None, text: text.to_owned() });
    }

    /// The number of pieces so far, for [`Self::move_back`].
    pub(super) fn count(&self) -> usize {
        self.pieces.len()
    }

    /// Treats the pieces from the count `from` on as if they had been inserted at the count `to`.
    pub(super) fn move_back(&mut self, from: usize, to: usize) {
        self.pieces[to..].rotate_left(from - to);
    }

    pub(super) fn apply(mut self, source: &str) -> Instrumented {
        // The sort is stable, so the pieces at one place stay in the order of their nesting.
        self.pieces.sort_by_key(|piece| piece.offset);
        let (mut text, mut lines) = (String::new(), Vec::new());
        let (mut done, mut own_line) = (0, 1);
        for piece in &self.pieces {
            let own = &source[done..piece.offset];
            let breaks = own.matches('\n').count();
            lines.extend((own_line..=own_line + breaks).map(Line::Own));
            lines.push(
                piece.probe.map_or(Line::Own(own_line + breaks), |probe| Line::Probe(probe.id)),
            );
            text.extend([own, "\n", &piece.text, "\n"]);
            (done, own_line) = (piece.offset, own_line + breaks);
        }
        let rest = &source[done..];
        lines.extend((own_line..=own_line + rest.matches('\n').count()).map(Line::Own));
        Instrumented { text: text + rest, lines, probes: self.probes }
    }
}
