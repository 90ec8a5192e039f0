//! The facts about criterion's command line that criterion keeps to itself.

use regex::Regex;

/// Criterion's options that take the next argument as their value.
const WITH_VALUE: &str = "-c --color --colour -s --save-baseline -b --baseline --baseline-lenient \
    --load-baseline --format --profile-time --sample-size --warm-up-time --measurement-time \
    --nresamples --noise-threshold --confidence-level --significance-level --plotting-backend \
    --output-format";

pub(crate) struct Flags {
    /// What the benchmarks' ids must match.
    pub(crate) filter: Option<Regex>,
    /// Whether criterion times anything.
    pub(crate) measures: bool,
    /// Whether it also saves the times.
    pub(crate) saves: bool,
}

impl Flags {
    pub(crate) fn new() -> Result<Self, regex::Error> {
        let arguments: Vec<String> = std::env::args().collect();
        let has = |flag| arguments.iter().any(|argument| argument.split('=').next() == Some(flag));
        let is_filter = |pair: &&[String]| {
            !pair[1].starts_with('-') && !WITH_VALUE.split(' ').any(|option| option == pair[0])
        };
        let filter = arguments.windows(2).find(is_filter).map(|pair| match has("--exact") {
            true => Regex::new(&format!("^{}$", regex::escape(&pair[1]))),
            false => Regex::new(&pair[1]),
        });
        let others = ["--test", "--list", "--ignored", "--profile-time", "--load-baseline"];
        let measures = has("--bench") && !others.into_iter().any(has);
        Ok(Self {
            filter: filter.transpose()?,
            measures,
            saves: measures && !has("--discard-baseline"),
        })
    }
}
