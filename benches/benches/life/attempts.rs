//! Keeps the reader's attempts that are wrong, panic or never end out of the race.

use std::collections::HashMap;
use std::panic::{self, AssertUnwindSafe};
use std::time::Duration;

use life_benches::inputs::Input;
use life_benches::plan::{Benchmark, Work};
use life_catalog::race::LEETCODE_SIDE;
use life_catalog::trial::{self, Trial};
use life_catalog::{Approach, DEFAULT_MEMORY, Role};

use crate::job::Job;

/// Why a benchmark is left out, by its id.
pub(crate) type Unfit = HashMap<String, String>;

pub(crate) fn unfit(plan: &[Benchmark]) -> Unfit {
    let mut unfit = Unfit::new();
    // Waiting once for an endless attempt is enough.
    let mut endless: HashMap<&str, String> = HashMap::new();
    for benchmark in plan {
        let Some(attempt) = benchmark.approach().filter(|attempt| attempt.role == Role::Practice)
        else {
            continue;
        };
        let fault =
            endless.get(attempt.name).cloned().or_else(|| match try_apart(attempt, benchmark) {
                Err(trial::Unfit::Timeout(why)) => Some(
                    endless
                        .entry(attempt.name)
                        .or_insert(format!("timeout: {why} on {}", benchmark.parameter))
                        .clone(),
                ),
                Err(trial::Unfit::Crash(why)) => Some(why),
                Ok(()) => try_here(benchmark).map(str::to_owned),
            });
        unfit.extend(fault.map(|fault| (benchmark.id(), format!("{fault}; see `cargo practice`"))));
    }
    unfit
}

fn try_apart(
    attempt: &Approach,
    &Benchmark { work, input, .. }: &Benchmark,
) -> Result<(), trial::Unfit> {
    let generations = if let Work::Run { generations, .. } = work { generations } else { 1 };
    let (world, with_soups) = (&input.world(), input == Input::Soup(LEETCODE_SIDE));
    let (max_memory, timeout) = (DEFAULT_MEMORY, Duration::from_secs(3));
    Trial { world, generations, with_soups, max_memory, timeout }.run(attempt)
}

fn try_here(benchmark: &Benchmark) -> Option<&'static str> {
    let usual = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let checked = panic::catch_unwind(AssertUnwindSafe(|| Job::new(benchmark)?.check()));
    panic::set_hook(usual);
    match checked {
        Ok(Ok(())) => None,
        Ok(Err(_)) => Some("wrong answer"),
        Err(_) => Some("panicked"),
    }
}
