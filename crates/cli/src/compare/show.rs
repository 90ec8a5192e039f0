//! The results, for people or as JSON.

use std::io::Write;
use std::time::Duration;

use anyhow::Result;
use life_catalog::BASELINE;
use life_formats::{Form, World};
use serde_json::json;

use super::{Row, all_agree};
use crate::output::write_world;

pub(super) fn json(rows: &[Row], out: &mut dyn Write) -> Result<()> {
    let result = |row: &Row| {
        json!({
            "approach": row.name,
            "status": row.status,
            "seconds": row.finish.map(|finish| finish.seconds),
            "population": row.finish.map(|finish| finish.population.to_string()),
            "agrees": row.finish.map(|finish| finish.agrees),
        })
    };
    Ok(writeln!(out, "{}", json!({ "results": rows.iter().map(result).collect::<Vec<_>>() }))?)
}

pub(super) fn table(
    rows: &[Row],
    result: Option<&World>,
    generations: u64,
    out: &mut dyn Write,
) -> Result<()> {
    if let Some(world) = result {
        let frame = world.frame();
        writeln!(out, "Generation {generations}, population {}", world.population())?;
        if frame.width <= 72 && frame.height <= 25 {
            let form = if matches!(world, World::Board(_)) { Form::Grid } else { Form::Cells };
            write_world(world, form, out)?;
        }
        writeln!(out)?;
    }

    let finished: Vec<_> =
        rows.iter().filter_map(|row| Some((row.name, row.finish?.seconds))).collect();
    let baseline = finished.iter().find(|(name, _)| *name == BASELINE).or(finished.first());
    writeln!(out, "{:14}{:>10}{:>11}  result", "approach", "time", "speed-up")?;
    for Row { name, finish, remark, .. } in rows {
        let (time, ratio) =
            finish.zip(baseline).map_or(("-".into(), "-".into()), |(finish, baseline)| {
                (time(finish.seconds), ratio(baseline.1 / finish.seconds))
            });
        writeln!(out, "{name:14}{time:>10}{ratio:>11}  {remark}")?;
    }
    let verdict = match (finished.len(), baseline) {
        (_, None) => "No approach finished.".to_owned(),
        _ if !all_agree(rows) => "The approaches DISAGREE.".to_owned(),
        (1, Some((name, _))) => {
            format!("Only {name} finished, so there is nothing to compare it with.")
        }
        (count, Some((name, _))) => {
            format!("All {count} that finished agree. Speed-ups are over {name}.")
        }
    };
    Ok(writeln!(out, "\n{verdict}")?)
}

fn time(seconds: f64) -> String {
    let duration = Duration::from_secs_f64(seconds);
    if duration.as_nanos() < 1000 { format!("{duration:?}") } else { format!("{duration:.1?}") }
}

fn ratio(ratio: f64) -> String {
    match ratio {
        ..0.01 => format!("{ratio:.4}×"),
        ..10.0 => format!("{ratio:.2}×"),
        _ => format!("{ratio:.0}×"),
    }
}
