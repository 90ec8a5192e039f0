//! Finding a solution's mistake from its behavior.
//!
//! A solution is described by independent parts (`model.rs`). Each part is varied in turn, with the
//! others left right, and every variant is kept that gives the solution's very boards on every
//! probe. Two different slips can give the same boards, so a diagnosis says what the code does,
//! which is certain, and then offers the slips that would do it as guesses (`slips.rs`). It never
//! says that a part is right.

mod evidence;
mod model;
mod slips;
mod symptoms;
#[cfg(test)]
mod tests;

use std::fmt;

use crate::case::positions;
use crate::oracle::live_neighbors;
use crate::report::COLUMNS;
use crate::{Case, Failure, Rows, Trial, every_3x3, random_cases};
use evidence::Sign;
pub use evidence::{Evidence, Marks};
use model::{Edge, Model, Order, RIGHT, Rule};

/// What is wrong with a solution.
pub struct Mistake {
    /// What the code does, as the rest of a sentence.
    behavior: String,
    /// Each slip that would do that, the likeliest first.
    slips: Vec<Slip>,
    /// The only variant that fits, if it is one that counts wrongly.
    miscount: Option<Model>,
}

/// A guess at a mistake's cause.
#[derive(Clone, PartialEq)]
struct Slip {
    sign: Sign,
    /// It holds for any markers.
    text: String,
    /// The fix for code that is seen to use two bits.
    with_two_bits: Option<&'static str>,
    /// The same for the markers -1 and 2.
    with_markers: Option<&'static str>,
}

impl Slip {
    fn new(sign: Sign, text: &str) -> Self {
        Self { sign, text: text.to_owned(), with_two_bits: None, with_markers: None }
    }

    fn with_two_bits(self, fix: &'static str) -> Self {
        Self { with_two_bits: Some(fix), ..self }
    }

    fn with_markers(self, fix: &'static str) -> Self {
        Self { with_markers: Some(fix), ..self }
    }

    fn text(&self, marks: Marks) -> String {
        match (marks, self.with_two_bits, self.with_markers) {
            (Marks::TwoBits, Some(fix), _) => format!("{} With two bits, use `{fix}`.", self.text),
            (Marks::MinusOneAndTwo, _, Some(fix)) => {
                format!("{} With -1 and 2, use `{fix}`.", self.text)
            }
            _ => self.text.clone(),
        }
    }
}

impl Mistake {
    fn new(behavior: impl Into<String>, slips: &[&str]) -> Self {
        Self::with_slips(behavior, slips.iter().map(|text| Slip::new(Sign::Any, text)).collect())
    }

    fn with_slips(behavior: impl Into<String>, slips: Vec<Slip>) -> Self {
        Self { behavior: behavior.into(), slips, miscount: None }
    }

    /// `Likely mistake:` and the guesses that the `evidence` leaves, in lines of at most so many `columns`.
    pub(crate) fn text(&self, evidence: &Evidence, columns: usize) -> String {
        let slips = self.slips.iter().filter(|slip| !evidence.rules_out(slip.sign));
        let slips = Vec::from_iter(slips.map(|slip| slip.text(evidence.marks)));
        let fill = |text: &str, indent| {
            textwrap::fill(text, textwrap::Options::new(columns).subsequent_indent(indent))
        };
        let opening = format!("Likely mistake: {}", self.behavior);
        match &slips[..] {
            [] => fill(&opening, ""),
            [only] => {
                format!("{}\n{}", fill(&opening, ""), fill(&format!("  A guess: {only}"), "  "))
            }
            _ => {
                let guesses = (1..).zip(&slips).map(|(number, slip)| {
                    format!("\n{}", fill(&format!("  {number}. {slip}"), "     "))
                });
                fill(&format!("{opening} Guesses:"), "") + &String::from_iter(guesses)
            }
        }
    }

    /// Puts evidence before the `modeled` mistake: the `panic` that the solution has with overflow
    /// checks on, at the board that it gets wrong.
    pub fn after_overflow(panic: &Failure, modeled: Option<Self>) -> Option<Self> {
        let Failure::Panic { message, place } = panic else { return modeled };
        if !message.ends_with("with overflow") {
            return modeled;
        }
        let behavior = format!(
            "with overflow checks on, it panics on this board at {place} ({message}). LeetCode \
             has those checks off, so there the value wraps around instead."
        );
        let slip = if message.contains("subtract") { slips::UNDERFLOW } else { slips::OVERFLOW };
        let mut mistake = Self::new(behavior, &[slip]);
        // If an underflow explains the boards too, the other guesses would point at right code.
        if let Some(modeled) = modeled.filter(|modeled| modeled.slips[0].text != slips::UNDERFLOW) {
            mistake.behavior += &format!(" Also, {}", modeled.behavior);
            mistake.slips[0].text += " If you mean it to wrap around, ignore this one.";
            mistake.slips.extend(modeled.slips);
        }
        Some(mistake)
    }

    /// The neighbors that the solution acts as if it counted, as it turns `before` into `actual`.
    pub(crate) fn count(&self, before: &Rows, actual: &Rows, cell: (usize, usize)) -> Option<i32> {
        let fits = |model: &Model| model.next(before, actual, cell) == actual[cell.0][cell.1];
        let model = self.miscount.filter(fits)?;
        model.unwritten(before, cell).is_none().then(|| model.count(before, actual, cell))
    }
}

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text(&Evidence::default(), COLUMNS))
    }
}

/// The boards that a diagnosis needs. None is thinner than 2: one row is its own neighbor when the
/// edges wrap, and people treat that differently.
pub(crate) fn probes() -> Vec<Case> {
    let small = (2..=9).flat_map(|rows| (2..=9).map(move |cols| (rows, cols)));
    // A model that is wrong fails soonest on a crowded board of some size.
    let large = [(12, 13), (25, 25), (25, 24), (11, 25)];
    random_cases(large.into_iter().chain(small)).into_iter().chain(every_3x3()).collect()
}

/// The [`probes`] with a dead border, so that all of a `step`'s result is on the board.
pub(crate) fn step_probes() -> Vec<Case> {
    let bordered = |case: Case| {
        let (rows, cols) = case.shape();
        let mut board = vec![vec![0; cols + 2]; rows + 2];
        (0..rows).for_each(|row| board[row + 1][1..=cols].copy_from_slice(&case.before[row]));
        Case::from_oracle(board)
    };
    probes().into_iter().map(bordered).collect()
}

/// The likely mistake of a `game_of_life`, from its trials on the [`probes`].
pub(crate) fn diagnose(trials: &[Trial]) -> Option<Mistake> {
    if trials.len() < probes().len() || trials.iter().all(Trial::passed) {
        return None;
    }
    symptoms::recognize(trials).or_else(|| fit(trials, false))
}

/// The same for a `step`, on the [`step_probes`]. It has no edges, and reads no cell that it wrote.
pub(crate) fn diagnose_step(trials: &[Trial]) -> Option<Mistake> {
    (trials.len() == probes().len() && !trials.iter().all(Trial::passed))
        .then(|| fit(trials, true))?
}

/// A case, and a board of the same shape that the solution made of it.
type Pair<'a> = (&'a Case, &'a Rows);

fn fit(trials: &[Trial], is_step: bool) -> Option<Mistake> {
    let pairs: Vec<Pair<'_>> = trials.iter().map(pair).collect::<Option<_>>()?;
    let fits = |model: &Model| {
        pairs.iter().all(|&(Case { before, .. }, actual)| {
            positions(before).all(|cell| model.next(before, actual, cell) == actual[cell.0][cell.1])
        })
    };
    let rule = Some(read_rule(&pairs)).filter(|&rule| fits(&Model { rule, ..RIGHT }));
    if rule == Some([[false; 9]; 2]) {
        // Every cell ends up dead. Dozens of variants do that, so they are not listed one by one.
        return Some(slips::all_dead(is_step));
    }
    let on_a_board = edges().chain(readings()).filter(|_| !is_step);
    let miscounts: Vec<Model> = weights().chain(on_a_board).filter(fits).collect();
    let second_pass = read_results(&pairs).filter(|_| !is_step).map(slips::second_pass);

    let variants = miscounts.iter().map(|model| slips::miscount(model, is_step));
    let mut variants =
        variants.chain(second_pass).chain(rule.map(|rule| slips::rule(rule, is_step)));
    let mut mistake = variants.next()?;
    for other in variants {
        let new: Vec<_> =
            other.slips.into_iter().filter(|it| !mistake.slips.contains(it)).collect();
        mistake.slips.extend(new);
        // The last variant describes the behavior. If a wrong rule fits, that is the last, and its
        // description assumes nothing about the code.
        mistake.behavior = other.behavior;
    }
    if let ([only], None) = (&miscounts[..], rule) {
        mistake.miscount = Some(*only);
    }
    Some(mistake)
}

fn pair(Trial { case, outcome }: &Trial) -> Option<Pair<'_>> {
    let actual = outcome.as_ref().ok()?;
    let (rows, cols) = case.shape();
    let is_alike = actual.len() == rows && actual.iter().all(|row| row.len() == cols);
    is_alike.then_some((case, actual))
}

/// There are too many rules to try, but the one that could fit can be read off.
fn read_rule(pairs: &[Pair<'_>]) -> Rule {
    let mut rule = [[false; 9]; 2];
    for (Case { before, .. }, actual) in pairs {
        for (row, col) in positions(before) {
            let neighbors = live_neighbors(before, row, col);
            rule[before[row][col] as usize][neighbors] = actual[row][col] == 1;
        }
    }
    rule
}

/// What a cell ends as if it stays dead, is born, dies and lives on, if that is always the same.
fn read_results(pairs: &[Pair<'_>]) -> Option<[i32; 4]> {
    let mut results = [None; 4];
    for (Case { before, after, .. }, actual) in pairs {
        for (row, col) in positions(before) {
            let fate = (2 * before[row][col] + after[row][col]) as usize;
            if *results[fate].get_or_insert(actual[row][col]) != actual[row][col] {
                return None;
            }
        }
    }
    Some([results[0]?, results[1]?, results[2]?, results[3]?])
}

fn weights() -> impl Iterator<Item = Model> {
    // A cell that counts itself twice is likelier a wrong rule, and behaves just like one.
    let offsets = choices(&[0, 1, 2]).filter(|weights: &[i32; 9]| weights[4] < 2);
    let centers = [(1, 1), (0, 1), (-1, 0), (0, -1)].map(|(center, taken_off)| Model {
        weights: [1, 1, 1, 1, center, 1, 1, 1, 1],
        taken_off,
        ..RIGHT
    });
    offsets.map(|weights| Model { weights, ..RIGHT }).chain(centers)
}

fn edges() -> impl Iterator<Item = Model> {
    choices(&Edge::ALL).map(|edges| Model { edges, ..RIGHT })
}

fn readings() -> impl Iterator<Item = Model> {
    let in_order = |order| {
        choices(&[-2, -1, 0, 1, 2, 3, 4]).map(move |visited| Model { visited, order, ..RIGHT })
    };
    let row_above_is_next = Model { visited: [0, 1, 0, 1], order: Order::WholeRows, ..RIGHT };
    in_order(Order::ByRows).chain(in_order(Order::ByColumns)).chain([row_above_is_next])
}

/// Every array of these values.
fn choices<T: Copy, const N: usize>(values: &[T]) -> impl Iterator<Item = [T; N]> {
    (0..values.len().pow(N as u32)).map(move |number| {
        std::array::from_fn(|digit| values[number / values.len().pow(digit as u32) % values.len()])
    })
}
