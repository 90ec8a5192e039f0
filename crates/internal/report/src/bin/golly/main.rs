//! Times `life` and Golly's `bgolly` as whole processes, and puts the tables into the docs.

mod process;
mod workloads;

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use life_attempts::cargo::{target_folder, workspace};
use life_measure::figures::{self, figure, median};
use life_measure::markdown;
use life_report::{docs, machine};

use process::{TimedRun, finishes_in, measure};
use workloads::{BLINKERS, CLASSES, Class, Workload};

const ROUNDS: usize = 5;

const HOW_TO_GET_IT: &str = "this needs Golly's `bgolly` and its patterns. On Debian or Ubuntu: \
    `sudo apt-get install golly`. Elsewhere, get it from golly.sourceforge.io, put `bgolly` on \
    the PATH and set GOLLY_PATTERNS to its Patterns folder";

const HEADER: [&str; 8] = [
    "Workload",
    "Golly's time",
    "Our time",
    "Times as fast",
    "Golly's memory",
    "Our memory",
    "No `-a`: times as fast as Golly's best",
    "Its time over our best",
];

struct GollyRace {
    life: PathBuf,
    patterns: PathBuf,
    soups: tempfile::TempDir,
}

fn main() -> Result<()> {
    let patterns =
        PathBuf::from(env::var_os("GOLLY_PATTERNS").unwrap_or("/usr/share/golly/Patterns".into()));
    let banner = Command::new("bgolly").output().ok().filter(|_| patterns.is_dir());
    let banner = banner.context(HOW_TO_GET_IT)?;
    let banner = String::from_utf8_lossy(&[banner.stdout, banner.stderr].concat()).into_owned();
    let version =
        banner.split_whitespace().skip_while(|word| *word != "bgolly").nth(1).unwrap_or("?");

    let target = target_folder()?;
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or_else(|| "cargo".into()));
    cargo.args(["build", "--release", "--package", "life-cli", "--target-dir"]).arg(&target);
    ensure!(cargo.current_dir(workspace()).status()?.success(), "`life` does not build");

    let race =
        GollyRace { life: target.join("release/life"), patterns, soups: tempfile::tempdir()? };
    let mut tables = CLASSES
        .iter()
        .map(|class| Ok((class.name, race.table(class)?)))
        .collect::<Result<Vec<_>>>()?;
    tables.push(("golly", format!("Golly {version}; {}.\n", machine::description()?)));
    for (name, table) in tables {
        println!("## {name}\n\n{table}");
        docs::update(docs::BENCHMARKS, name, &table)?;
    }
    Ok(())
}

impl GollyRace {
    fn table(&self, class: &Class) -> Result<String> {
        let rows =
            class.tuned.iter().chain(class.others).map(|&workload| self.row(class, workload));
        let (ratios, mut rows): (Vec<f64>, Vec<_>) = rows.collect::<Result<_>>()?;
        rows.insert(0, HEADER.map(String::from).to_vec());
        let mean = |of: &[f64]| figure(of.iter().product::<f64>().powf(1.0 / of.len() as f64));
        let (table, (tuned, others)) =
            (markdown::table(&rows, 1), ratios.split_at(class.tuned.len()));
        Ok(match tuned.len() {
            1 => table,
            count => format!(
                "{table}\nIn the geometric mean of all {} rows, it is {}× as fast: {}× on the first \
                 {count}, which it was tuned on,\nand {}× on the other {}.\n",
                ratios.len(),
                mean(&ratios),
                mean(tuned),
                mean(others),
                others.len(),
            ),
        })
    }

    /// The median speed-up of the class's approach over its algorithm, and the table's row.
    fn row(&self, class: &Class, (input, generations): Workload) -> Result<(f64, Vec<String>)> {
        let name =
            input.rsplit('/').next().and_then(|name| name.split('.').next()).unwrap_or(input);
        let label = format!("{name}, {generations}");
        eprintln!("{label}");
        let file = self.file(input)?;
        let golly = |algorithm: &str| {
            let mut golly = Command::new("bgolly");
            let tuning = if algorithm == "HashLife" { ["-M", "4096"] } else { ["-i", generations] };
            golly.args(["-a", algorithm, "-m", generations]);
            golly.args(tuning.iter().filter(|_| generations != "0")).arg(&file);
            golly
        };
        let life = |options: &[&str]| {
            let mut life = self.run(&file, generations);
            life.args(["--to", "population"]).args(options);
            life
        };
        let mut one_thread = life(&["-a", class.approach]);
        one_thread.env("RAYON_NUM_THREADS", "1");

        let others =
            ["QuickLife", "HashLife"].into_iter().filter(|&other| other != class.algorithm);
        let mut theirs = with_rivals(golly(class.algorithm), others.map(golly))?;
        let mut ours = with_rivals(
            one_thread,
            ["bit-parallel", "tiles", "hashlife"].map(|name| life(&["-a", name])),
        )?;
        let mut default = vec![(life(&[]), Vec::new())];
        for _ in 0..ROUNDS {
            for (command, runs) in theirs.iter_mut().chain(&mut ours).chain(&mut default) {
                runs.push(measure(command)?);
            }
        }
        let expected = &theirs[0].1[0].population;
        for (command, runs) in theirs.iter().chain(&ours).chain(&default) {
            let agrees = runs.iter().all(|run| run.population == *expected);
            ensure!(agrees, "{command:?} does not give Golly's {expected} cells");
        }

        let middle = |runs: &[TimedRun], of: fn(&TimedRun) -> f64| {
            median(&runs.iter().map(of).collect::<Vec<_>>())
        };
        let seconds = |runs: &[TimedRun]| middle(runs, |run| run.seconds);
        let bytes = |runs: &[TimedRun]| figures::bytes(middle(runs, |run| run.bytes) as u64);
        let over = |a: &[TimedRun], b: &[TimedRun]| {
            median(&a.iter().zip(b).map(|(a, b)| a.seconds / b.seconds).collect::<Vec<_>>())
        };
        let [their_best, our_best] = [&theirs, &ours].map(|all| {
            let runs = all.iter().map(|(_, runs)| runs);
            runs.min_by(|a, b| seconds(a).total_cmp(&seconds(b)))
                .expect("the first is always there")
        });
        let (theirs, ours, default) = (&theirs[0].1, &ours[0].1, &default[0].1);
        let times = |ratio| format!("{}×", figure(ratio));
        let row = vec![
            label,
            figures::time(seconds(theirs)),
            figures::time(seconds(ours)),
            times(over(theirs, ours)),
            bytes(theirs),
            bytes(ours),
            times(over(their_best, default)),
            times(over(default, our_best)),
        ];
        Ok((over(theirs, ours), row))
    }

    /// A soup is written as RLE on the plane, so that both programs have to read it.
    fn file(&self, input: &str) -> Result<PathBuf> {
        if input == BLINKERS {
            let file = self.soups.path().join("blinkers.rle");
            fs::write(self.soups.path().join("blinkers.lif"), workloads::blinkers())?;
            measure(self.run(&file.with_extension("lif"), "0").arg("-o").arg(&file))?;
            return Ok(file);
        } else if !input.starts_with("soup:") {
            let file = self.patterns.join(input);
            return fs::metadata(&file)
                .map(|_| file)
                .with_context(|| format!("{input} is not in this Golly"));
        }
        let file = self.soups.path().join("soup.rle");
        measure(self.run(Path::new(input), "0").args(["--infinite", "-o"]).arg(&file))?;
        Ok(file)
    }

    fn run(&self, input: &Path, generations: &str) -> Command {
        let mut command = Command::new(&self.life);
        command.arg("run").arg(input).args(["-n", generations]);
        command
    }
}

/// `first`, and those `others` that might be faster, each with room for its runs. Some of the
/// others would take years.
fn with_rivals(
    mut first: Command,
    others: impl IntoIterator<Item = Command>,
) -> Result<Vec<(Command, Vec<TimedRun>)>> {
    let limit = 1.2 * measure(&mut first)?.seconds;
    let mut all = vec![(first, Vec::new())];
    for mut other in others {
        if finishes_in(&mut other, limit)? {
            all.push((other, Vec::new()));
        }
    }
    Ok(all)
}
