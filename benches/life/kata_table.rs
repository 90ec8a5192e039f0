//! The one table that the kata's race ends with.

use life_catalog::{BASELINE, Role};
use life_measure::figures::{self, Ratio, median};
use life_measure::summary::Measurement;

use crate::attempts::Unfit;
use crate::plan::{Benchmark, KATA, SPELLINGS};

const SPELLINGS_EXPLAINED: &str = "\
always-write has no `if` around its write. branch-free also has the rule as
`(neighbors | cell) == 3`, and its marker reads with `& 1`.
";

/// A heading for each board, a row for each solution, and a column for each spelling that ran.
pub(crate) fn table(entrants: &[&Benchmark], results: &[Measurement], unfit: &Unfit) -> String {
    let has_run = |group: &&str| entrants.iter().any(|it| it.group == *group);
    let spellings = Vec::from_iter(SPELLINGS.into_iter().filter(has_run));
    let width = entrants.iter().map(|it| it.contender.chars().count()).max().unwrap_or(0);
    let line = |[name, time, ratio, heap]: [&str; 4], more: Vec<String>| {
        let more = String::from_iter(more.iter().map(|text| format!("  {text:12}")));
        let line = format!("  {name:width$} {time:>7}  {ratio:19} {heap:>10}{more}");
        line.trim_end().to_owned() + "\n"
    };

    let titles = spellings.iter().map(|group| group.replace("kata-", ""));
    let against = format!("against {BASELINE}");
    let mut text = line(["", "time", &against, "extra heap"], titles.collect());
    let is_attempt = |benchmark: &Benchmark| benchmark.role() == Role::Practice;
    let is_same_part =
        |a: &&Benchmark, b: &&Benchmark| a.race() == b.race() && is_attempt(a) == is_attempt(b);
    for part in entrants.chunk_by(is_same_part) {
        let board = part[0].parameter.as_str();
        let find = |group, name| results.iter().find(|result| result.id == [group, name, board]);
        let baseline = find(KATA, BASELINE).expect("it is in every race of the kata");
        let ratio = |result: &Measurement| Ratio::new(&result.times, &baseline.times);
        text += &format!("{board}{}\n", if is_attempt(part[0]) { ", your attempts" } else { "" });
        for benchmark in first_of_each_name(part) {
            let name = benchmark.contender.as_str();
            let [time, ratio_text, heap] = match find(KATA, name) {
                Some(it) => [
                    figures::time(median(&it.times)),
                    if it == baseline { "baseline".to_owned() } else { ratio(it).to_string() },
                    figures::bytes(it.bytes),
                ],
                None => ["-"; 3].map(String::from),
            };
            let spelled = spellings.iter().map(|group| {
                find(group, name).map_or("-".to_owned(), |it| format!("{:#}", ratio(it)))
            });
            let remark = unfit.why(benchmark).map(String::from);
            text += &line([name, &time, &ratio_text, &heap], spelled.chain(remark).collect());
        }
    }
    text + match spellings.is_empty() {
        true => "`cargo bench -- kata` adds other spellings of the lessons, as more columns.\n",
        false => SPELLINGS_EXPLAINED,
    }
}

/// A solution's spellings share its name, and so its row.
fn first_of_each_name<'a>(benchmarks: &[&'a Benchmark]) -> Vec<&'a Benchmark> {
    let mut firsts: Vec<&Benchmark> = Vec::new();
    for benchmark in benchmarks {
        if firsts.iter().all(|first| first.contender != benchmark.contender) {
            firsts.push(benchmark);
        }
    }
    firsts
}
