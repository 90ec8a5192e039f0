//! The answer that a run ends with.

use life_benches::plan::{Benchmark, Work};
use life_benches::record::Summary;
use life_catalog::ranking::{Row, table};

use crate::attempts::Unfit;

/// Prints a table for each input of each group that was measured.
pub(crate) fn print(plan: &[Benchmark], summary: &Summary, unfit: &Unfit) {
    if summary.results.is_empty() {
        return println!(
            "Nothing was measured and saved. `cargo bench -- . --list` names every benchmark."
        );
    }
    for race in plan.chunk_by(|a, b| (a.group, &a.parameter) == (b.group, &b.parameter)) {
        let rows: Vec<Row<'_>> =
            race.iter().filter_map(|benchmark| row(benchmark, summary, unfit)).collect();
        let Benchmark { group, parameter, work, .. } = &race[0];
        let unit = match work {
            Work::Run { generations, .. } | Work::Count { generations, .. } => {
                format!("to generation {generations}")
            }
            _ => "one generation of one board".to_owned(),
        };
        if rows.iter().any(|row| !row.times.is_empty()) {
            println!("{group}, {parameter}: {unit}\n{}", table(&rows));
        }
    }
    println!("Less time and less heap are better. ± is the spread over criterion's samples.");
}

fn row<'a>(benchmark: &'a Benchmark, summary: &'a Summary, unfit: &'a Unfit) -> Option<Row<'a>> {
    let (name, role) = (&benchmark.contender, benchmark.role());
    if let Some(remark) = unfit.get(&benchmark.id()) {
        return Some(Row { name, role, times: &[], bytes: None, remark });
    }
    let result = summary.results.get(&benchmark.id())?;
    Some(Row { name, role, times: &result.times, bytes: Some(result.bytes), remark: "" })
}
