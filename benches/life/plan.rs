//! Every benchmark, as data.

use std::collections::HashSet;

use life_catalog::{APPROACHES, Approach, Role, Solution};
use life_spellings::{always_write, branch_free, nested_ifs, tuned_set};
use rustc_hash::FxBuildHasher;

use crate::inputs::{self, Input, SPARSE_SIDE};
use crate::tuning::{BIT_PARALLEL, Count, HASHLIFE};

/// The group of the lessons and the reader's attempts.
pub(crate) const KATA: &str = "kata";
/// The groups of the lessons' other spellings. They race with [`KATA`], if a filter matches them.
pub(crate) const SPELLINGS: [&str; 2] = ["kata-always-write", "kata-branch-free"];

/// The name of one read-and-write pass over a board, which no `game_of_life` can beat.
const FLOOR: &str = "floor";

/// One generation of the infinite board.
pub(crate) type Step<S> = fn(&HashSet<(i64, i64), S>) -> HashSet<(i64, i64), S>;

/// One measurement, which criterion knows as `group/contender/parameter`.
#[derive(Clone, Debug)]
pub(crate) struct Benchmark {
    /// The question that it helps to answer.
    pub(crate) group: &'static str,
    /// An approach's name, with a suffix for a variant of it.
    pub(crate) contender: String,
    /// What varies within the group.
    pub(crate) parameter: String,
    /// The same, as a number for a chart.
    pub(crate) x: f64,
    /// What is timed.
    pub(crate) work: Work,
    /// What it is timed on.
    pub(crate) input: Input,
}

/// What a benchmark times.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Work {
    /// An approach's `game_of_life`.
    Step(&'static Approach),
    /// Another `game_of_life`, which is in no list of approaches.
    Variant(Solution),
    /// See [`FLOOR`].
    Floor,
    /// `hash-set`'s `step` without conversion, with std's hasher.
    StdSet,
    /// The same, or another spelling of it, with rustc-hash.
    FxSet(Step<FxBuildHasher>),
    /// Many generations on one thread, from the input to a population.
    Count {
        /// How.
        count: Count,
        /// How many.
        generations: u64,
    },
    /// Many generations, from a fresh start in the approach's own representation.
    Run {
        /// Whose.
        approach: &'static Approach,
        /// How many.
        generations: u64,
        /// The size of the thread pool.
        threads: usize,
    },
}

impl Benchmark {
    /// Its name in criterion.
    pub(crate) fn id(&self) -> String {
        format!("{}/{}/{}", self.group, self.contender, self.parameter)
    }

    /// The group and the parameter of the ranking that it stands in.
    pub(crate) fn race(&self) -> (&str, &str) {
        (if SPELLINGS.contains(&self.group) { KATA } else { self.group }, &self.parameter)
    }

    /// Whether `kata.rs` has it too.
    pub(crate) fn is_in_kata_rs(&self) -> bool {
        self.group == KATA && self.input != Input::Own && matches!(self.work, Work::Variant(_))
    }

    /// The part of a ranking that it stands in.
    pub(crate) fn role(&self) -> Role {
        self.approach().map_or(Role::Further, |approach| approach.role)
    }

    /// The approach that it runs as a whole.
    pub(crate) fn approach(&self) -> Option<&'static Approach> {
        match self.work {
            Work::Step(approach) | Work::Run { approach, .. } => Some(approach),
            _ => None,
        }
    }
}

/// All the benchmarks, group by group.
pub(crate) fn plan() -> Vec<Benchmark> {
    [kata(), spelling(), size(), density(), generations(), packed(), gun(), soup(), tuning()]
        .concat()
}

type NamedWork = (String, Work);

/// Every contender at one point of a group.
fn point(
    (group, input): (&'static str, Input),
    (parameter, x): (impl ToString, f64),
    contenders: impl IntoIterator<Item = NamedWork>,
) -> Vec<Benchmark> {
    let parameter = parameter.to_string();
    let benchmark = |(contender, work)| Benchmark {
        group,
        contender,
        parameter: parameter.clone(),
        x,
        work,
        input,
    };
    contenders.into_iter().map(benchmark).collect()
}

/// The approaches with these names, or all of them for no names.
fn approaches(names: &[&str], work: impl Fn(&'static Approach) -> Work) -> Vec<NamedWork> {
    let chosen =
        APPROACHES.iter().filter(|approach| names.is_empty() || names.contains(&approach.name));
    chosen.map(|approach| (approach.name.to_owned(), work(approach))).collect()
}

fn run(generations: u64) -> impl Fn(&'static Approach) -> Work {
    move |approach| Work::Run { approach, generations, threads: 1 }
}

/// The solutions of `kata.rs`, their other spellings, and any others of the kata or the reader.
fn kata() -> Vec<Benchmark> {
    let lessons = crate::kata::SOLUTIONS;
    let mut others = approaches(&[], Work::Step);
    others.retain(|(name, work)| {
        matches!(work, Work::Step(it) if it.role != Role::Further)
            && lessons.iter().all(|it| it.0 != name)
    });
    let always_write: [(&str, Solution); 2] = [
        ("marker", always_write::marker::game_of_life),
        ("bitmask", always_write::bitmask::game_of_life),
    ];
    let branch_free: [(&str, Solution); 3] = [
        ("copy-buffer", branch_free::copy_buffer),
        ("marker", branch_free::marker),
        ("bitmask", branch_free::bitmask),
    ];
    let at = |(name, input): (String, Input)| {
        let at = |group, contenders| point((group, input), (&name, 0.0), contenders);
        [
            at(KATA, variants(lessons)),
            at(SPELLINGS[0], variants(&always_write)),
            at(SPELLINGS[1], variants(&branch_free)),
            at(KATA, others.clone()),
        ]
        .concat()
    };
    inputs::kata().into_iter().flat_map(at).collect()
}

fn variants(solutions: &[(&str, Solution)]) -> Vec<NamedWork> {
    solutions.iter().map(|&(name, solution)| (name.into(), Work::Variant(solution))).collect()
}

/// One idea, written three ways, on boards that a branch predictor can and cannot guess.
fn spelling() -> Vec<Benchmark> {
    let spellings: [(&str, Solution); 3] = [
        ("lesson", life_bitmask::game_of_life),
        ("nested-ifs", nested_ifs::game_of_life),
        ("branch-free", branch_free::bitmask),
    ];
    let at = |name| point(("spelling", Input::Kata(name)), (name, 0.0), variants(&spellings));
    ["soup-25x25", "soup-256x256", "still-256x256"].map(at).concat()
}

fn size() -> Vec<Benchmark> {
    let at = |side: usize| {
        let names: &[_] = if side > 1024 { &["row-buffer", "bit-parallel"] } else { &[] };
        let contenders =
            approaches(names, Work::Step).into_iter().chain([(FLOOR.into(), Work::Floor)]);
        point(("size", Input::Soup(side)), (side, side as f64), contenders)
    };
    [25, 64, 256, 1024, 4096].map(at).concat()
}

fn density() -> Vec<Benchmark> {
    let at = |input, label: String, density| {
        let bare = [
            ("hash-set-step-std".into(), Work::StdSet),
            ("hash-set-step-fx".into(), Work::FxSet(life_hash_set::step)),
            ("hash-set-step-tuned".into(), Work::FxSet(tuned_set::step)),
        ];
        point(
            ("density", input),
            (label, density),
            approaches(&[], Work::Step).into_iter().chain(bare),
        )
    };
    let thin = |halvings| {
        let cells = 1 << halvings;
        at(Input::Thin(halvings), format!("1-in-{cells}"), 1.0 / f64::from(cells))
    };
    let gliders =
        at(Input::Gliders(SPARSE_SIDE), "4-gliders".into(), 20.0 / SPARSE_SIDE.pow(2) as f64);
    [[1, 4, 7, 10].map(thin).concat(), gliders].concat()
}

fn generations() -> Vec<Benchmark> {
    point(("generations", Input::Soup(256)), (64, 64.0), approaches(&[], run(64)))
}

/// `bit-parallel` alone: does it keep its speed past the cache, at an odd width, and in threads?
fn packed() -> Vec<Benchmark> {
    let mut pools = vec![1, 2, std::thread::available_parallelism().map_or(2, usize::from).max(2)];
    pools.dedup();
    let approach = Approach::named("bit-parallel").expect("in the catalog");
    let contender = |&threads| {
        (format!("bit-parallel-{threads}t"), Work::Run { approach, generations: 64, threads })
    };
    let at = |side: usize| {
        point(("packed", Input::Soup(side)), (side, side as f64), pools.iter().map(contender))
    };
    [1024, 4096, 4099, 16384].map(at).concat()
}

const PLANE_RIVALS: [&str; 4] = ["hash-set", "bit-parallel", "tiles", "hashlife"];

/// A regular pattern. Each approach drops out where a run would take seconds.
fn gun() -> Vec<Benchmark> {
    let at = |generations: u64| {
        let names: &[_] = match generations {
            ..=300 => &[],
            301..=3000 => &PLANE_RIVALS,
            _ => &["hashlife"],
        };
        point(
            ("plane-gun", Input::Gun),
            (generations, generations as f64),
            approaches(names, run(generations)),
        )
    };
    [1, 30, 300, 3000, 3_000_000, 3_000_000_000_000].map(at).concat()
}

/// A pattern in which little repeats.
fn soup() -> Vec<Benchmark> {
    let at = |generations: u64| {
        let contenders = approaches(&PLANE_RIVALS, run(generations));
        point(
            ("plane-soup", Input::SoupOnPlane(256)),
            (generations, generations as f64),
            contenders,
        )
    };
    [1, 30, 300].map(at).concat()
}

/// Each tuned crate against its `plain.rs`.
fn tuning() -> Vec<Benchmark> {
    let at = |(name, input, generations, forms): (&str, Input, u64, [Count; 2])| {
        let contenders = ["plain", "tuned"].into_iter().zip(forms);
        let contenders =
            contenders.map(|(form, count)| (form.to_owned(), Work::Count { count, generations }));
        point(("tuning", input), (name, 0.0), contenders)
    };
    let races = [
        ("bit-parallel-soup", Input::Soup(1024), 64, BIT_PARALLEL),
        ("hashlife-soup", Input::SoupOnPlane(256), 30, HASHLIFE),
        ("hashlife-gun", Input::Gun, 3_000_000_000_000, HASHLIFE),
    ];
    races.map(at).concat()
}
