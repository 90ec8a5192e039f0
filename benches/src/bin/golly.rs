//! Times `life` and Golly's `bgolly` as whole processes, and puts the table into the docs.

use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use life_benches::{docs, machine};
use life_catalog::figures::figure;
use wait4::Wait4;

const PAIRS: usize = 5;

const HOW_TO_GET_IT: &str = "this needs Golly's `bgolly` and its patterns. On Debian or Ubuntu: \
    `sudo apt-get install golly`. Elsewhere, get it from golly.sourceforge.io, put `bgolly` on \
    the PATH and set GOLLY_PATTERNS to its Patterns folder";

/// The workloads that `hashlife` was tuned on.
const TUNED: [(&str, &str); 6] = [
    ("HashLife/metacatacryst.mc", "2^30"),
    ("HashLife/gotts-dots.mc", "2^35"),
    ("HashLife/unlimited-novelty.mc", "2^16"),
    ("HashLife/metapixel-galaxy.mc.gz", "2^20"),
    ("Life/Miscellaneous/twinprimes.rle", "2^19"),
    ("HashLife/linear-propagator-p237228340.mc.gz", "2^22"),
];

/// Other patterns, and counts that are not powers of two.
const OTHERS: [(&str, &str); 4] = [
    ("HashLife/metacatacryst.mc", "1000000000"),
    ("Life/Miscellaneous/twinprimes.rle", "333333"),
    ("HashLife/mosquito5.mc", "10000000"),
    ("HashLife/jagged.mc", "3456789"),
];

/// What one process did.
struct Run {
    seconds: f64,
    mebibytes: f64,
    output: String,
}

struct Race {
    life: PathBuf,
    rows: Vec<Vec<String>>,
}

fn main() -> Result<()> {
    let patterns =
        PathBuf::from(env::var_os("GOLLY_PATTERNS").unwrap_or("/usr/share/golly/Patterns".into()));
    let banner = Command::new("bgolly")
        .output()
        .ok()
        .filter(|_| patterns.is_dir())
        .context(HOW_TO_GET_IT)?;
    let banner = String::from_utf8_lossy(&[banner.stdout, banner.stderr].concat()).into_owned();
    let version =
        banner.split_whitespace().skip_while(|word| *word != "bgolly").nth(1).unwrap_or("?");
    let target = machine::target_folder()?;
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or_else(|| "cargo".into()));
    cargo.args(["build", "--release", "--package", "life-cli", "--target-dir"]).arg(&target);
    let built = cargo.current_dir(docs::workspace()).status()?;
    ensure!(built.success(), "`life` does not build");

    let header =
        ["Workload", "Population", "Golly, s", "life, s", "Speed-up", "Golly, MiB", "life, MiB"];
    let life = target.join("release/life");
    let mut race = Race { life, rows: vec![header.map(String::from).to_vec()] };

    let folder = tempfile::tempdir()?;
    let soup = folder.path().join("soup.rle");
    measure(race.life(Path::new("soup:4096x4096"), "0").args(["--infinite", "-o"]).arg(&soup))?;
    race.run("4096² soup, loading only", &soup, "0", "bit-parallel", &["-a", "QuickLife"])?;
    race.run(
        "4096² soup, 1000",
        &soup,
        "1000",
        "bit-parallel",
        &["-a", "QuickLife", "-i", "1000"],
    )?;
    let mut hashlife = |(file, generations): (&str, &str)| {
        let name = file.rsplit('/').next().and_then(|name| name.split('.').next()).unwrap_or(file);
        let label = format!("{name}, {generations}");
        race.run(
            &label,
            &patterns.join(file),
            generations,
            "hashlife",
            &["-a", "HashLife", "-M", "4096"],
        )
    };
    let ratios = TUNED.into_iter().map(&mut hashlife).collect::<Result<Vec<_>>>()?;
    OTHERS.into_iter().try_for_each(|workload| hashlife(workload).map(drop))?;

    let mean = ratios.iter().product::<f64>().powf(1.0 / ratios.len() as f64);
    let text = format!(
        "{}\nGeometric mean of the six HashLife runs to a power of two: {}×.\n\nGolly {version}; {}.\n",
        docs::table(&race.rows, 1),
        figure(mean),
        machine::description()?
    );
    println!("{text}");
    docs::update(docs::BENCHMARKS, "golly", &text)
}

impl Race {
    fn life(&self, file: &Path, generations: &str) -> Command {
        let mut command = Command::new(&self.life);
        command.arg("run").arg(file).args(["-n", generations]).env("RAYON_NUM_THREADS", "1");
        command
    }

    /// Adds a row from alternating pairs of runs, and returns the median speed-up over Golly.
    fn run(
        &mut self,
        label: &str,
        file: &Path,
        generations: &str,
        approach: &str,
        golly: &[&str],
    ) -> Result<f64> {
        eprintln!("{label}");
        fs::metadata(file).with_context(|| format!("{} is not in this Golly", file.display()))?;
        let mut pairs = Vec::new();
        for _ in 0..PAIRS {
            let theirs =
                measure(Command::new("bgolly").args(golly).args(["-m", generations]).arg(file))?;
            let ours =
                measure(self.life(file, generations).args(["-a", approach, "--to", "population"]))?;
            // Its last line is `generation: population`, with commas.
            let population = theirs.output.rsplit(' ').next().unwrap_or_default().replace(',', "");
            ensure!(
                population == ours.output,
                "{label}: Golly has {population} cells, life {}",
                ours.output
            );
            pairs.push([theirs, ours]);
        }
        let median = |of: fn(&[Run; 2]) -> f64| {
            let mut values: Vec<f64> = pairs.iter().map(of).collect();
            values.sort_by(f64::total_cmp);
            values[PAIRS / 2]
        };
        let ratio = median(|[theirs, ours]| theirs.seconds / ours.seconds);
        self.rows.push(vec![
            format!("{label} (`{approach}`)"),
            pairs[0][1].output.clone(),
            figure(median(|pair| pair[0].seconds)),
            figure(median(|pair| pair[1].seconds)),
            format!("{}×{}", figure(ratio), if ratio < 1.0 { " (a loss)" } else { "" }),
            format!("{:.0}", median(|pair| pair[0].mebibytes)),
            format!("{:.0}", median(|pair| pair[1].mebibytes)),
        ]);
        Ok(ratio)
    }
}

fn measure(command: &mut Command) -> Result<Run> {
    let start = Instant::now();
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn()?;
    let mut output = String::new();
    child.stdout.take().context("no output")?.read_to_string(&mut output)?;
    let used = child.wait4()?;
    let seconds = start.elapsed().as_secs_f64();
    ensure!(used.status.success(), "{command:?} failed");
    Ok(Run {
        seconds,
        mebibytes: used.rusage.maxrss as f64 / f64::from(1 << 20),
        output: output.trim().to_owned(),
    })
}
