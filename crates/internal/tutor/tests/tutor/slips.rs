//! The trace is true in every style: slips are put into the right solutions in `styles/`.
//!
//! Each of those calls its count `k`, and has its rule in the same words. A slip in the rule alone leaves the
//! counting right, so the trace has to show the true count, and may not complain about a read.

use std::path::Path;
use std::{fs, thread};

use life_judge::{Rows, oracle};
use rstest::rstest;

use crate::attempts::with;
use crate::{assert_in_order, done, folder, tutor};

const RULE: &str = "k == 3 || (k == 2 && live)";
const WRONG_RULES: [&str; 5] = [
    "k == 3 || k == 2",
    "k == 3",
    "k == 3 || (k >= 2 && live)",
    "k == 3 || (k <= 2 && live)",
    "(k == 3 || k == 5) || (k == 2 && live)",
];

/// Each is put into every style that has its text, at the first place.
const OTHER_SLIPS: [(&str, &str); 12] = [
    ("c + 2)", "c + 1)"),
    ("m.min(r + 2)", "(r + 2)"),
    ("(0, 1), ", "(0, -1), "),
    ("x < n", "x <= n"),
    ("continue", "break"),
    ("k += ", "k = "),
    ("let mut k = 0", "let mut k = 1"),
    ("for c in 0..n", "for c in 1..n"),
    ("board[r][c] = i32", "board[r][r.min(c)] = i32"),
    ("let old = board.clone()", "let old = vec![vec![0; board[0].len()]; board.len()]"),
    ("x += 1;", ""),
    ("board[y][x] & 1", "board[y][x]"),
];

struct Slipped {
    name: String,
    code: String,
    counts_right: bool,
}

#[test]
#[ignore = "judges over 200 attempts; .ci/run runs it"]
fn no_trace_says_anything_false() {
    let styles =
        life_attempts::files_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/tutor/styles"));
    let mut attempts = Vec::new();
    for style in &styles {
        let code = fs::read_to_string(&style.file).unwrap();
        assert!(code.contains(RULE) && verdict(&code).contains("\nCorrect: yes"), "{}", style.name);
        let slipped = |(old, new): (&str, &str), times, counts_right| Slipped {
            name: format!("{}, with `{new}` for `{old}`", style.name),
            code: code.replacen(old, new, times),
            counts_right,
        };
        attempts.extend(WRONG_RULES.map(|rule| slipped((RULE, rule), usize::MAX, true)));
        let others = OTHER_SLIPS.into_iter().filter(|(old, _)| code.contains(old));
        attempts.extend(others.map(|slip| slipped(slip, 1, false)));
    }
    let faults_of = |attempts: &[Slipped]| {
        let fault = |attempt: &Slipped| {
            let verdict = verdict(&attempt.code);
            check(attempt, &verdict)
                .err()
                .map(|fault| format!("{}: {fault}\n{verdict}", attempt.name))
        };
        Vec::from_iter(attempts.iter().filter_map(fault))
    };
    let (first, second) = attempts.split_at(attempts.len() / 2);
    let faults = thread::scope(|scope| {
        let others = scope.spawn(|| faults_of(second));
        [faults_of(first), others.join().unwrap()].concat()
    });
    println!("{} styles, and {} attempts with a slip", styles.len(), attempts.len());
    assert!(styles.len() >= 12 && faults.is_empty(), "{}", faults.join("\n"));
}

/// A style with a slip, or with one more change that is no slip, and what its trace has to show.
#[rstest]
#[case::one_cell_read_twice("spelled_out", &[("p[y][x - 1]", "p[y][x + 1]")], &["reads p[1][2] = 1 twice; beside = 2"])]
#[case::a_count_in_a_macro("own_macros", &[("k == 2", "k == 4")], &["k = -1\n", "k = 2; writes board[0][1] = 0"])]
#[case::a_call_for_each_cell("a_call_for_each_cell", &[("k == 2", "k == 4")], &["r = 0; c = 1", "writes board[0][1] = 0\n"])]
#[case::a_copy_hides_the_board("spelled_out", &[("let (m, n)", "let board = &mut board.clone(); let (m, n)")], &["= 0, in a copy and not in the board itself", "never writes"])]
#[case::its_own_debug("own_debug_and_lookups", &[("k == 2", "k == 4")], &["k = 2\n", "writes board[0][1] = 0"])]
#[case::keys_that_are_not_found("own_debug_and_lookups", &[("(r + down, c + right)", "(c + right, r + down)")], &["reads old.cells.contains(…) = false for (0, -1), (1, -1)"])]
#[case::an_early_return("early_returns", &[("x < 0", "x <= 0")], &["returns 0 for (y, x) = (-1, 0), (-1, 1), (-1, 2), (0, 0)\n"])]
#[case::a_get_that_finds_nothing("early_returns", &[("x as usize", "x as usize * 2")], &["reads old[0].get(4) = None"])]
#[case::a_row_is_saved_too_late("saved_rows", &[("above = here", "above = board[r].clone()")], &["line 14  above = [0]\n", "reads above[0] = 0"])]
#[case::a_counter_is_not_reset("a_while_for_each_row", &[("c = 0; // again", "")], &["line 14  c = 1\n", "line 16  r = 1\n", "never writes this cell"])]
#[case::a_for_loop_ends_early("saved_rows", &[("for r in 0..m", "for r in 0..m.min(2)")], &["line  4  r = 1\n", "never writes this cell"])]
#[case::a_let_in_a_guard("early_returns", &[("k == 2", "k == 4"), ("old[y as usize].get(x as usize).copied().unwrap_or(0)", "match old.get(y as usize) { Some(row) if let Some(&v) = row.get(x as usize) && v > 0 => v, _ => 0 }")], &["reads row.get(0) = Some(1); v = 1", "k = 2\n"])]
#[ignore = "each builds two programs; .ci/run runs them"]
fn the_trace_shows_the_slip(
    #[case] style: &str,
    #[case] changes: &[(&str, &str)],
    #[case] parts: &[&str],
) {
    let file = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/tutor/styles/{style}.rs"));
    let code = changes
        .iter()
        .fold(fs::read_to_string(file).unwrap(), |code, (old, new)| with(&code, old, new));
    let verdict = verdict(&code);
    // Before Rust 1.95, a guard cannot have a `let`.
    if !verdict.contains("`if let` guards are experimental") {
        assert_in_order(&verdict, &[&["Trace: what"], parts].concat());
        assert!(!verdict.contains("in the turn of"), "{verdict}");
    }
}

fn verdict(code: &str) -> String {
    done(&mut tutor(&folder(&[("attempts/mine.rs", code)]), "practice")).out
}

/// The `Trace:` of a verdict.
struct Trace<'a> {
    title: &'a str,
    /// What the lines say, one thing at a time.
    steps: Vec<&'a str>,
    remarks: Vec<&'a str>,
}

impl<'a> Trace<'a> {
    fn of(verdict: &'a str) -> Option<Self> {
        const INDENT: usize = 6;
        let mut lines = verdict.split("\n\n").find(|part| part.starts_with("Trace:"))?.lines();
        let title = lines.next()?;
        let (steps, remarks): (Vec<_>, Vec<_>) =
            lines.map(|line| &line[INDENT..]).partition(|line| line.starts_with(['l', '…', ' ']));
        (steps.len() + remarks.len() < 18).then_some(())?;
        let words = steps.into_iter().filter_map(|line| Some(line.rsplit_once("  ")?.1));
        Some(Self { title, steps: words.flat_map(|line| line.split("; ")).collect(), remarks })
    }

    fn remarks_that(&self, words: &str) -> bool {
        self.remarks.iter().any(|remark| remark.contains(words))
    }
}

fn ensure(holds: bool, fault: &'static str) -> Result<(), &'static str> {
    if holds { Ok(()) } else { Err(fault) }
}

fn check(attempt: &Slipped, verdict: &str) -> Result<(), &'static str> {
    let trace = Trace::of(verdict).ok_or("it has no trace of at most 18 lines")?;
    let last = trace.steps.last().copied().unwrap_or_default();
    if trace.title.ends_with("the panic.") {
        return ensure(trace.steps.contains(&"panics"), "the panic is not shown");
    } else if trace.title.ends_with("was stopped.") {
        return ensure(trace.remarks_that(" repeat"), "it does not say which lines repeat");
    }
    let [row, column] = numbers(trace.title)[..] else { return Err("it is about no cell") };
    let (row, column) = (row as usize, column as usize);
    let (input, actual) = input_and_actual(verdict);
    ensure(oracle(&input)[row][column] != actual[row][column], "that cell is not wrong")?;

    let is_unwritten = trace.remarks_that("never writes") && trace.remarks_that("this cell");
    let stored = match (last.split_once(" = "), last.strip_prefix("writes ")) {
        (Some((_, value)), Some(_)) if value.starts_with("[[") => {
            numbers(value).get(row * input[0].len() + column).copied()
        }
        (Some((_, value)), Some(_)) if value.starts_with('[') => {
            numbers(value).get(column).copied()
        }
        (Some((_, value)), Some(_)) => numbers(value).first().copied(),
        _ => None,
    };
    ensure(
        is_unwritten || stored == Some(actual[row][column]),
        "it does not end with the wrong value",
    )?;
    let stores =
        trace.steps.iter().any(|step| step.starts_with(&format!("writes board[{row}][{column}]")));
    ensure(!(stores && is_unwritten), "it writes a cell that is said to be never written")?;
    ensure(!(stores && verdict.contains("never written")), "a guess contradicts a write")?;
    ensure(
        !is_unwritten || actual[row][column] == input[row][column],
        "an unwritten cell has changed",
    )?;

    for step in &trace.steps {
        let Some((place, _)) = step.strip_prefix("reads ").and_then(|it| it.split_once(" = "))
        else {
            continue;
        };
        let indices = &place[place.find('[').unwrap_or(0)..];
        let is_denied =
            trace.remarks.iter().any(|it| it.contains("never reads") && it.contains(indices));
        ensure(!is_denied, "it reads a cell that is said to be never read")?;
        if let ([r, c, value], true) =
            (&numbers(step)[..], attempt.counts_right && place.starts_with("old["))
        {
            ensure(
                input[*r as usize][*c as usize] == *value,
                "a read shows another value than the board has",
            )?;
        }
    }
    if attempt.counts_right {
        ensure(
            trace.remarks.iter().all(|it| it.contains("never writes")),
            "it complains about a right count",
        )?;
        let near = |at: usize| at.saturating_sub(1)..at + 2;
        let block = near(row).flat_map(|r| near(column).map(move |c| (r, c)));
        let count =
            block.filter_map(|(r, c)| input.get(r)?.get(c)).sum::<i32>() - input[row][column];
        let last_count = trace.steps.iter().rfind(|step| step.starts_with("k = "));
        let last_count = last_count.and_then(|step| numbers(step).first().copied());
        ensure(last_count == Some(count), "it does not show the count")?;
    }
    Ok(())
}

/// The first and the last of the verdict's three pictures.
fn input_and_actual(verdict: &str) -> (Rows, Rows) {
    let pictures = verdict.split("\n\n").nth(1).unwrap_or_default();
    let rows = || pictures.lines().skip(1).map(numbers);
    let third = |which: usize| {
        rows().map(|row| row.chunks(row.len() / 3).nth(which).unwrap().to_vec()).collect()
    };
    (third(0), third(2))
}

fn numbers(text: &str) -> Vec<i32> {
    text.split(|c: char| !c.is_ascii_digit() && c != '-')
        .filter_map(|word| word.parse().ok())
        .collect()
}
