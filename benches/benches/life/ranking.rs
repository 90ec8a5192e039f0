//! The answer that a run ends with.

use life_benches::plan::{Benchmark, Work};
use life_benches::record::Summary;
use life_catalog::ranking::{Row, table};

/// Prints a table for each input of each group that was measured.
pub(crate) fn print(plan: &[Benchmark], summary: &Summary) {
    if summary.results.is_empty() {
        return println!(
            "Nothing was measured and saved. `cargo bench -- . --list` names every benchmark."
        );
    }
    for race in plan.chunk_by(|a, b| (a.group, &a.parameter) == (b.group, &b.parameter)) {
        let rows: Vec<Row<'_>> =
            race.iter().filter_map(|benchmark| row(benchmark, summary)).collect();
        let Benchmark { group, parameter, work, .. } = &race[0];
        let unit = match work {
            Work::Run { generations, .. } => format!("to generation {generations}"),
            _ => "one generation of one board".to_owned(),
        };
        if !rows.is_empty() {
            println!("{group}, {parameter}: {unit}\n{}", table(&rows));
        }
    }
    println!("Less time and less heap are better. ± is the spread over criterion's samples.");
}

fn row<'a>(benchmark: &'a Benchmark, summary: &'a Summary) -> Option<Row<'a>> {
    let result = summary.results.get(&benchmark.id())?;
    let (name, role) = (&benchmark.contender, benchmark.role());
    Some(Row { name, role, times: &result.times, bytes: Some(result.bytes), remark: "" })
}
