//! Building the traced copy of an attempt.
//!
//! A probe can steer type inference, or meet a borrow, so the copy can fail to compile where the attempt
//! itself does not. Then the probes that rustc points at record less, and the copy is built again.

use anyhow::Result;
use life_harness::program::Program;
use serde_json::Value;

use super::instrument::{Detail, Instrumented, Line, Reduced, instrument};
use crate::built::Built;

/// rustc finds errors in stages: names, types, and then borrows. Most attempts need up to three builds.
const MOST_BUILDS: usize = 10;

/// "The trait is not implemented", as when a variable's type is not `Traceable`.
const LACKS_A_TRAIT: &str = "E0277";

struct CompileError {
    lacks_a_trait: bool,
    /// The lines of the traced copy that it points at.
    lines: Vec<usize>,
}

/// What the traced copy does with a number that leaves its type's range.
#[derive(Clone, Copy)]
pub(super) enum OnOverflow {
    /// As on LeetCode.
    Wrap,
    Panic,
}

/// The traced program, unless it cannot be built.
pub(super) fn compile(
    Built { module, linker, .. }: &Built,
    on_overflow: OnOverflow,
) -> Result<Option<Program>> {
    let harness = linker.arguments.iter().filter(|it| !it.contains("itertools="));
    let (checks, program) = match on_overflow {
        OnOverflow::Wrap => ("-Coverflow-checks=no", "tracer"),
        OnOverflow::Panic => ("-Coverflow-checks=yes", "checking_tracer"),
    };
    let flags = ["--error-format=json", "-Cdebug-assertions=no", checks];
    let flags = Vec::from_iter(flags.into_iter().chain(harness.map(String::as_str)));
    let mut reduced = Reduced::new();
    for _ in 0..MOST_BUILDS {
        let Some(traced) = instrument(&module.text, &reduced) else { break };
        module.write(&traced.text)?;
        let (compiles, messages) = module.library("traced", &flags)?;
        if compiles {
            return Ok(linker.link(program, &["traced"], "-Copt-level=0")?.ok());
        }
        let errors = messages.lines().filter_map(|line| parse(line, &module.file_name()));
        let changes = Vec::from_iter(errors.flat_map(|error| reduce(&error, &traced, &reduced)));
        if changes.is_empty() && !drop_all_values(&traced, &mut reduced) {
            break;
        }
        reduced.extend(changes);
    }
    Ok(None)
}

/// One of rustc's messages, if it is an error.
fn parse(message: &str, file_name: &str) -> Option<CompileError> {
    let message: Value = serde_json::from_str(message).ok()?;
    let spans = message["spans"].as_array().filter(|_| message["level"] == "error")?;
    let is_ours =
        |span: &&Value| span["file_name"].as_str().is_some_and(|it| it.ends_with(file_name));
    let lines = spans.iter().filter(is_ours).filter_map(|span| span["line_start"].as_u64());
    Some(CompileError {
        lacks_a_trait: message["code"]["code"] == LACKS_A_TRAIT,
        lines: lines.map(|line| line as usize).collect(),
    })
}

/// The probes to blame for `error`, and what is left of each. If it points at the probe of a variable, that
/// is to blame. If it points at no probe, it is all those that are about the lines that it points at.
fn reduce(error: &CompileError, traced: &Instrumented, reduced: &Reduced) -> Vec<(usize, Detail)> {
    let lines = Vec::from_iter(error.lines.iter().filter_map(|line| traced.lines.get(line - 1)));
    let detail = |id| reduced.get(&id).copied().unwrap_or_default();
    let pointed_at = |wanted: &dyn Fn(usize, usize) -> Line| {
        let all = traced.probes.iter().filter(|it| detail(it.probe.id) != Detail::Nothing);
        Vec::from_iter(all.filter(|it| lines.contains(&&wanted(it.probe.id, it.probe.line))))
    };
    let mut blamed = pointed_at(&|id, _| Line::Probe(id));
    if blamed.iter().any(|it| it.is_for_a_variable) {
        blamed.retain(|it| it.is_for_a_variable);
    } else if blamed.is_empty() {
        blamed = pointed_at(&|_, line| Line::Own(line));
    }
    let less = |id, is_for_a_variable| match detail(id) {
        Detail::Full if is_for_a_variable && error.lacks_a_trait => Detail::OnlyText,
        Detail::Full | Detail::OnlyText if is_for_a_variable => Detail::OnlyName,
        _ => Detail::Nothing,
    };
    blamed.iter().map(|it| (it.probe.id, less(it.probe.id, it.is_for_a_variable))).collect()
}

/// The last resort: no variable has a value. Says whether that is anything new.
fn drop_all_values(traced: &Instrumented, reduced: &mut Reduced) -> bool {
    let before = reduced.clone();
    for inserted in traced.probes.iter().filter(|it| it.is_for_a_variable) {
        let detail = reduced.entry(inserted.probe.id).or_default();
        *detail = Detail::OnlyName.max(*detail);
    }
    *reduced != before
}
