//! What is needed to insert a probe of any kind: where the walk through the code is, and a call's text.

use life_harness::recorder::Probe;
use syn::spanned::Spanned;

use super::insertions::Insertions;
use super::scope::{Mark, Scope};

pub(super) const RECORDER: &str = "::life_harness::recorder";

pub(super) struct Probes<'a> {
    pub(super) source: &'a str,
    pub(super) insertions: Insertions<'a>,
    pub(super) scope: Scope,
    /// Where the innermost statement begins.
    pub(super) statement: Start,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Start {
    pub(super) line: usize,
    pub(super) mark: Mark,
}

/// What happens to the value of a block.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Tail {
    /// It is `()`, so statements can follow its last expression.
    Unit,
    /// The function or the closure returns it.
    Returned,
    /// The code around it uses it.
    Used,
}

/// A call of the recorder's `function`, up to where its further arguments go.
pub(super) fn opening(function: &str, Probe { id, line }: Probe) -> String {
    format!("{RECORDER}::{function}({RECORDER}::Probe {{ id: {id}, line: {line} }}, ")
}

pub(super) fn call(function: &str, probe: Probe, arguments: &str) -> String {
    format!("{}{arguments})", opening(function, probe))
}

pub(super) fn line(node: &impl Spanned) -> usize {
    node.span().start().line
}

pub(super) fn end(node: &impl Spanned) -> usize {
    node.span().byte_range().end
}
