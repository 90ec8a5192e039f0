//! Keeps the reader's attempts that are wrong, panic or never end out of the race.

use std::collections::HashMap;

use life_catalog::{Approach, Role};

use crate::job::Job;
use crate::plan::Benchmark;

/// The benchmarks that are left out.
#[derive(Default)]
pub(crate) struct Unfit {
    /// Why, by the benchmark's id.
    reasons: HashMap<String, String>,
}

impl Unfit {
    /// Why `benchmark` is left out, if it has been checked and is.
    pub(crate) fn why(&self, benchmark: &Benchmark) -> Option<&str> {
        self.reasons.get(&benchmark.id()).map(String::as_str)
    }

    /// Tries `benchmark` if it is an attempt's, and says why it is left out, if it is.
    pub(crate) fn check(&mut self, benchmark: &Benchmark) -> Option<&str> {
        let attempt = benchmark.approach().filter(|attempt| attempt.role == Role::Practice)?;
        // Waiting once for an endless attempt is enough.
        let is_its_timeout = |(id, why): &(&String, &String)| {
            id.split('/').nth(1) == Some(attempt.name) && why.starts_with("timeout")
        };
        let why = match self.reasons.iter().find(is_its_timeout) {
            Some((_, why)) => why.clone(),
            None => fault(attempt, benchmark)? + "; see `cargo practice`",
        };
        Some(self.reasons.entry(benchmark.id()).or_insert(why))
    }
}

#[cfg_attr(not(feature = "practice"), allow(unused_variables))]
fn fault(attempt: &Approach, benchmark: &Benchmark) -> Option<String> {
    #[cfg(feature = "practice")]
    {
        use life_catalog::rehearsal::{Refusal, Rehearsal};
        let (generations, boards) = match benchmark.work {
            crate::plan::Work::Run { generations, .. } => (generations, Vec::new()),
            _ => (1, benchmark.input.boards().split_off(1)),
        };
        let (world, max_memory) = (&benchmark.input.world(), life_catalog::DEFAULT_MEMORY);
        let timeout = std::time::Duration::from_secs(3);
        match (Rehearsal { world, generations, boards: &boards, max_memory, timeout }).run(attempt)
        {
            Err(Refusal::Timeout(why)) => {
                return Some(format!("timeout: {why} on {}", benchmark.parameter));
            }
            Err(Refusal::Crash(why)) => return Some(why),
            Ok(()) => {}
        }
    }
    match life_judge::catch(|| Job::checked(benchmark)) {
        Ok(checked) => checked.is_err().then(|| "wrong answer".to_owned()),
        Err(failure) if failure.is_unwritten() => Some("not written yet".to_owned()),
        Err(_) => Some("panicked".to_owned()),
    }
}
