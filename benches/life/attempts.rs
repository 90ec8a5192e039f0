//! Keeps the reader's attempts that are wrong, panic or never end out of the race.

use std::collections::HashMap;
use std::time::Duration;

use life_catalog::rehearsal::{Refusal, Rehearsal};
use life_catalog::{Approach, DEFAULT_MEMORY, Role};

use crate::job::Job;
use crate::plan::{Benchmark, Work};

/// Why a benchmark is left out, by its id.
pub(crate) type Unfit = HashMap<String, String>;

pub(crate) fn unfit(benchmarks: &[&Benchmark]) -> Unfit {
    let mut unfit = Unfit::new();
    // Waiting once for an endless attempt is enough.
    let mut endless: HashMap<&str, String> = HashMap::new();
    for benchmark in benchmarks {
        let Some(attempt) = benchmark.approach().filter(|attempt| attempt.role == Role::Practice)
        else {
            continue;
        };
        let fault =
            endless.get(attempt.name).cloned().or_else(|| match rehearse(attempt, benchmark) {
                Err(Refusal::Timeout(why)) => {
                    let why = format!("timeout: {why} on {}", benchmark.parameter);
                    Some(endless.entry(attempt.name).or_insert(why).clone())
                }
                Err(Refusal::Crash(why)) => Some(why),
                Ok(()) => match life_judge::catch(|| Job::checked(benchmark)) {
                    Ok(checked) => checked.is_err().then(|| "wrong answer".to_owned()),
                    Err(_) => Some("panicked".to_owned()),
                },
            });
        unfit.extend(fault.map(|fault| (benchmark.id(), format!("{fault}; see `cargo practice`"))));
    }
    unfit
}

fn rehearse(attempt: &Approach, &Benchmark { work, input, .. }: &Benchmark) -> Result<(), Refusal> {
    let (generations, boards) = match work {
        Work::Run { generations, .. } => (generations, Vec::new()),
        _ => (1, input.boards().split_off(1)),
    };
    let (max_memory, timeout) = (DEFAULT_MEMORY, Duration::from_secs(3));
    Rehearsal { world: &input.world(), generations, boards: &boards, max_memory, timeout }
        .run(attempt)
}
