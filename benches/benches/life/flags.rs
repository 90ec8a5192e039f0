//! The two facts about criterion's command line that criterion keeps to itself.

/// Criterion's options that take the next argument as their value.
const WITH_VALUE: &str = "-c --color --colour -s --save-baseline -b --baseline --baseline-lenient \
    --load-baseline --format --profile-time --sample-size --warm-up-time --measurement-time \
    --nresamples --noise-threshold --confidence-level --significance-level --plotting-backend \
    --output-format";

pub(crate) struct Flags {
    pub(crate) has_filter: bool,
    /// Not with `--test` or `--list`.
    pub(crate) measures: bool,
}

impl Flags {
    pub(crate) fn new() -> Self {
        let arguments: Vec<String> = std::env::args().collect();
        let has = |flag| arguments.iter().any(|argument| argument == flag);
        let is_filter = |pair: &[String]| {
            !pair[1].starts_with('-') && !WITH_VALUE.split(' ').any(|option| option == pair[0])
        };
        Self {
            has_filter: arguments.windows(2).any(is_filter),
            measures: has("--bench") && !has("--test") && !has("--list"),
        }
    }
}
