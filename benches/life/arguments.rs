//! What the command line asks of criterion, which does not tell its caller.

use std::env;

/// What criterion does with the benchmarks that its filter lets through.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Mode {
    /// It measures them. Only this mode ends with a ranking.
    Measure,
    /// It runs them and keeps no result: `--test` and `--profile-time`.
    OnlyRun,
    /// It does not run them: `--list` and `--load-baseline`.
    NoRun,
}

pub(crate) fn mode() -> Mode {
    let has = |option| env::args().any(|word| word.split('=').next() == Some(option));
    if has("--list") || has("--load-baseline") {
        Mode::NoRun
    } else if has("--test") || has("--profile-time") || !has("--bench") {
        Mode::OnlyRun
    } else {
        Mode::Measure
    }
}

/// Whether there is a filter: a word that is no option, and no option's value.
pub(crate) fn has_filter() -> bool {
    const SWITCHES: &str = "--bench --test --list --exact --quick --quiet --verbose -v --noplot -n \
        --discard-baseline --nocapture --show-output --include-ignored";
    let takes_a_value = |word: &str| {
        word.starts_with('-') && !word.contains('=') && !SWITCHES.split(' ').any(|it| it == word)
    };
    let words = Vec::from_iter(env::args());
    words.windows(2).any(|pair| !takes_a_value(&pair[0]) && !pair[1].starts_with('-'))
}
