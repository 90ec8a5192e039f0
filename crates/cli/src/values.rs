//! The values that options take.

use std::time::Duration;

use life_catalog::{APPROACHES, Approach, MAX_GENERATIONS};
use life_formats::Form;
use life_input::words::{canonical, closest, whole};

const FORMS: [(&str, Form); 8] = [
    ("json", Form::Json),
    ("grid", Form::Grid),
    ("csv", Form::Csv),
    ("cells", Form::Cells),
    ("rle", Form::Rle),
    ("life106", Form::Life106),
    ("mc", Form::Macrocell),
    ("population", Form::Population),
];

fn choices<'a>(typed: &str, names: impl Iterator<Item = &'a str> + Clone) -> String {
    let guess = closest(typed, names.clone()).map(|name| format!("did you mean {name}? "));
    format!("{}The choices are {}", guess.unwrap_or_default(), names.collect::<Vec<_>>().join(", "))
}

pub(crate) fn approach(name: &str) -> Result<&'static Approach, String> {
    Approach::named(&canonical(name)).ok_or_else(|| match canonical(name).as_str() {
        "practice" => "it needs a build with `--features practice`".to_owned(),
        _ => choices(name, APPROACHES.iter().map(|approach| approach.name)),
    })
}

pub(crate) fn form(name: &str) -> Result<Form, String> {
    let found = FORMS.iter().find(|(known, _)| *known == canonical(name));
    found.map(|&(_, form)| form).ok_or_else(|| choices(name, FORMS.iter().map(|form| form.0)))
}

pub(crate) fn generations(text: &str) -> Result<u64, String> {
    let power = |base: u64, exponent| Some(base.saturating_pow(whole(exponent)?.min(64) as u32));
    let count = if let Some((base, exponent)) = text.split_once('^') {
        whole(base).and_then(|base| power(base, exponent))
    } else if let Some((factor, exponent)) = text.split_once(['e', 'E']) {
        whole(factor).zip(power(10, exponent)).map(|(factor, scale)| factor.saturating_mul(scale))
    } else {
        whole(text)
    };
    match count {
        None => {
            Err("expected a whole number such as 1000, 1_000_000, 1,000,000, 1e6 or 2^40".into())
        }
        Some(count) if count > MAX_GENERATIONS => {
            Err("more than the limit of 2^60 generations; save with `--to mc` and go on from there"
                .into())
        }
        Some(count) => Ok(count),
    }
}

pub(crate) fn seconds(text: &str) -> Result<Duration, String> {
    let number = text.strip_suffix('s').unwrap_or(text).parse().ok();
    let duration = number.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration.ok_or_else(|| "expected a number of seconds, such as 10 or 0.5".to_owned())
}

/// `64M` is 64 MiB, as it is for most tools that size memory. `64MB` and `64MiB` are what they say.
pub(crate) fn bytes(text: &str) -> Result<usize, String> {
    let is_bare = text.ends_with(['K', 'M', 'G', 'T', 'k', 'm', 'g', 't']);
    let size = format!("{text}{}", if is_bare { "iB" } else { "" }).parse::<bytesize::ByteSize>();
    let size = size.map_err(|_| "expected a size such as 64M or 2G".to_owned())?;
    Ok(usize::try_from(size.as_u64()).unwrap_or(usize::MAX))
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;

    #[rstest]
    #[case("0", Some(0))]
    #[case("1_000_000", Some(1_000_000))]
    #[case("1,000,000", Some(1_000_000))]
    #[case("3e6", Some(3_000_000))]
    #[case("2^60", Some(1_152_921_504_606_846_976))]
    #[case("1152921504606846977", None)]
    #[case("2^61", None)]
    #[case("2^4294967297", None)]
    #[case("1e99", None)]
    #[case("99999999999999999999999", None)]
    #[case("1,5", None)]
    #[case("1.000", None)]
    #[case("-1", None)]
    #[case("e6", None)]
    #[case("", None)]
    fn counts(#[case] text: &str, #[case] count: Option<u64>) {
        assert_eq!(generations(text).ok(), count);
    }

    #[rstest]
    #[case("64M", Some(67_108_864))]
    #[case("64MiB", Some(67_108_864))]
    #[case("64MB", Some(64_000_000))]
    #[case("2G", Some(life_catalog::DEFAULT_MEMORY))]
    #[case("4096", Some(4096))]
    #[case("lots", None)]
    fn sizes_of_memory(#[case] text: &str, #[case] size: Option<usize>) {
        assert_eq!(bytes(text).ok(), size);
    }
}
