//! For each variant that can fit: what the code does, and the slips that would do it.

use std::ops::Range;

use super::evidence::Sign::{
    Any, LiveNeighborHolds, Marked, SavesRows, Unmarked, Unvisited, Unwritten, VisitedInVain,
};
use super::model::{Edge, Model, Order, RIGHT, Rule};
use super::{Mistake, Slip};

pub(super) const UNDERFLOW: &str = "A subtraction goes below zero. In a `usize`, `0 - 1` is a huge \
    number, so a range such as `r - 1..=r + 1` is empty when `r` is 0. Use `saturating_sub(1)`, \
    or check before you subtract.";
pub(super) const OVERFLOW: &str = "The result does not fit in its type.";
const RULE: &str = "The condition that decides a cell's next value differs from the rule: a cell is \
    live next if it has 3 live neighbors, or if it is live and has 2.";

/// In the order of [`Model::visited`].
const FATES: [&str; 4] = ["stays dead", "is born", "dies", "lives on"];

pub(super) fn all_dead(is_step: bool) -> Mistake {
    let count =
        "The count is never 2 or 3: the loop over the neighbors finds none, or its sum is lost.";
    let slips: &[_] = if is_step {
        let lost = "The cells that live are never put into the set that is returned.";
        &[(Any, lost), (Any, count), (Any, RULE)]
    } else {
        let lost =
            "The next value is worked out, but then it is dropped, or a later step overwrites it.";
        &[(Unwritten, "The next value is never stored."), (Any, count), (Any, lost), (Any, RULE)]
    };
    let slips = slips.iter().map(|&(sign, text)| Slip::new(sign, text));
    Mistake::with_slips("every cell ends up dead.", slips.collect())
}

pub(super) fn rule([births, survivals]: Rule, is_step: bool) -> Mistake {
    let counts = |by_count: [bool; 9]| {
        list((0..9).filter(|&count| by_count[count]).map(|count| count.to_string()), "or")
    };
    let born = match births {
        _ if births == RIGHT.rule[0] => None,
        _ if births == [false; 9] => Some("no cell is ever born".to_owned()),
        _ => Some(format!(
            "a dead cell is born with {} live neighbors, instead of exactly 3",
            counts(births)
        )),
    };
    let survives = match survivals {
        _ if survivals == RIGHT.rule[1] => None,
        _ if survivals == [false; 9] => Some("no live cell survives".to_owned()),
        _ if survivals == [true; 9] => Some("no live cell ever dies".to_owned()),
        _ => Some(format!(
            "a live cell survives with {} live neighbors, instead of 2 or 3",
            counts(survivals)
        )),
    };
    let behavior = match (&born, &survives) {
        _ if [births, survivals] == [[false; 9], [true; 9]] => "nothing changes.".to_owned(),
        (Some(born), Some(survives)) => format!("{born}, and {survives}."),
        _ => born.or(survives).unwrap_or_default() + ".",
    };
    let never_born = "Only the live cells are visited. Dead cells beside them need a turn too.";
    let never_visited = "Only the cells that have a count are visited. A live cell with no live \
        neighbor has none, so it stays as it is.";
    let cloned = "The next set starts with all the live cells, as with `live.clone()`, and those that \
        die are never removed.";
    let mut slips = Vec::new();
    slips.extend((is_step && survivals == [true; 9]).then_some(cloned));
    slips.extend((is_step && births == [false; 9]).then_some(never_born));
    let mut slips = Vec::from_iter(slips.into_iter().map(|text| Slip::new(Any, text)));
    slips.extend((survivals[0] && !survivals[1]).then(|| Slip::new(Unwritten, never_visited)));
    slips.push(Slip::new(Any, RULE));
    slips.extend(count_that_stops([births, survivals]));
    Mistake::with_slips(behavior, slips)
}

/// The guess that the condition is right and the count stops early, if that would give this `rule`.
fn count_that_stops(rule: Rule) -> Option<Slip> {
    let fits = |most: usize, includes_the_cell: bool| {
        let count = |alive: usize, neighbors: usize| {
            neighbors.min(if includes_the_cell { most - alive } else { most })
        };
        rule == [0, 1].map(|alive| std::array::from_fn(|n| RIGHT.rule[alive][count(alive, n)]))
    };
    let (what, most) = match (2..=3).find(|&most| fits(most, false)) {
        Some(most) => ("The count", most),
        None => ("A sum that includes the cell itself", Some(4).filter(|&most| fits(most, true))?),
    };
    let text = format!(
        "{what} stops at {most}, as with a `break`, a `min` or a `take`. The rule has to tell 3 \
         live neighbors from 4, so count all of them."
    );
    Some(Slip::new(Any, &text))
}

/// `results` are what a cell ends as, by its fate.
pub(super) fn second_pass(results: [i32; 4]) -> Mistake {
    let behavior = format!("a cell that {}.", differences(results, [0, 1, 0, 1], "ends as"));
    let marked = |text| Slip::new(Marked, text).with_two_bits(">>= 1").with_markers("> 0");
    let unwritten = |text| Slip::new(Unwritten, text);
    let slips = match results {
        [0, 0, 1, 1] => vec![
            unwritten("The next generation is never written back into `board`."),
            marked("The second pass keeps a cell's old state, instead of its next one."),
        ],
        [0, 1, 1, 1] => vec![
            marked("The second pass turns a cell that dies into 1, instead of 0."),
            unwritten("A cell that dies is never written: only the live result is stored."),
        ],
        [0, 1, 0, 0] => vec![
            marked(
                "The second pass keeps only the cells that are born. A cell that lives on must become 1 too.",
            ),
            unwritten(
                "The new board starts with zeros, and a cell that lives on is never written into it.",
            ),
        ],
        [0, 0, 0, 1] => vec![
            marked(
                "The second pass keeps only the cells that live on. A cell that is born must become 1 too.",
            ),
            unwritten("A cell that is born is never written: only live cells get a new value."),
        ],
        _ if results.iter().all(|result| matches!(result, 0 | 1)) => {
            vec![marked("The second pass does not match the values of the first.")]
        }
        [0, 2, 1, 3] => vec![marked("The second pass is missing.")],
        _ => vec![
            marked("The second pass is missing, or does not turn every value into 0 or 1."),
            Slip::new(Any, "A cell is given a value that it was not meant to get."),
        ],
    };
    Mistake::with_slips(behavior, slips)
}

pub(super) fn miscount(model: &Model, is_step: bool) -> Mistake {
    if model.edges != RIGHT.edges {
        edges(model.edges)
    } else if model.order == Order::WholeRows {
        let slip = "A row gets its final values before the row below it has been counted. That \
            happens if a row is saved only after it has been changed, or if the second pass runs \
            after each row instead of after all of them.";
        Mistake::new("it acts as if the row above were already the next generation.", &[slip])
    } else if model.visited != RIGHT.visited {
        reading(model.visited)
    } else {
        weights(model, is_step)
    }
}

fn weights(&Model { weights, taken_off, .. }: &Model, is_step: bool) -> Mistake {
    const PLACES: [&str; 9] = [
        "above left",
        "above",
        "above right",
        "to the left",
        "",
        "to the right",
        "below left",
        "below",
        "below right",
    ];
    let name = |index: usize| {
        let (down, right) = (index as i32 / 3 - 1, index as i32 % 3 - 1);
        if is_step {
            format!("at ({right}, {down})")
        } else {
            format!("{} ({down}, {right})", PLACES[index])
        }
    };
    let having = |weight, verb| {
        let names: Vec<_> = (0..9).filter(|&i| i != 4 && weights[i] == weight).map(name).collect();
        let (noun, is) = if names.len() == 1 { ("neighbor", "is") } else { ("neighbors", "are") };
        (!names.is_empty()).then(|| format!("the {noun} {} {is} {verb}", list(names, "and")))
    };
    let itself = (weights[4] > 0).then(|| "the cell counts itself".to_owned());
    let faults = [having(0, "never counted"), having(2, "counted twice"), itself];
    let behavior = format!(
        "it acts as if {}. Offsets are {}.",
        faults.into_iter().flatten().collect::<Vec<_>>().join(", and "),
        if is_step { "(x, y)" } else { "(row, column)" }
    );
    // Whether it counts just the neighbors that lie in these rows and columns of the 3×3 block.
    let counts_only = |rows: Range<usize>, columns: Range<usize>| {
        let is_inside = |i: usize| rows.contains(&(i / 3)) && columns.contains(&(i % 3));
        (0..9).all(|i| i == 4 || weights[i] == i32::from(is_inside(i)))
    };
    // Whether it would, if one of its two ranges or both were this one.
    let has_the_range = |short: Range<usize>| {
        counts_only(short.clone(), 0..3)
            || counts_only(0..3, short.clone())
            || counts_only(short.clone(), short)
    };
    let offsets = if is_step {
        "The list of offsets does not have each of the eight once. If each live cell adds to the \
         counts around it, look at the offset with the opposite signs."
    } else {
        "The list of offsets, or of reads, does not have each of the eight once."
    };
    let slips: &[&str] = match (weights, taken_off) {
        (_, 1) => {
            &["1 is taken off the count of every cell, even a dead one. If the sum includes \
             the cell itself, subtract the cell's own value. If it does not, subtract nothing."]
        }
        (_, -1) => &["Every count is one too high, as when it starts at 1 instead of 0."],
        ([_, _, _, _, -1, ..], _) => &["The cell is subtracted from a sum that never included it."],
        ([1, 1, 1, 1, 1, 1, 1, 1, 1], _) => &[
            "The cell counts itself as a neighbor. Skip the center of the 3×3 block, or subtract it.",
        ],
        ([0, 1, 0, 1, 0, 1, 0, 1, 0], _) => {
            &["The diagonal neighbors are left out. A cell has eight neighbors, not four."]
        }
        ([1, 0, 1, 0, 0, 0, 1, 0, 1], _) => &[
            "The test that skips the center has `&&` and `||` mixed up. It should skip an offset \
             only when both its parts are 0.",
            offsets,
        ],
        _ if has_the_range(0..2) || (is_step && has_the_range(1..3)) => {
            &["A range stops one short: `-1..1` leaves out 1, and `-1..=1` does not.", offsets]
        }
        _ if has_the_range(1..3) => {
            &["A range starts one too late, at the cell's own row or column.", offsets]
        }
        _ if counts_only(0..1, 0..3) || counts_only(0..3, 0..1) => &[
            "The inner loop over the neighbors runs only once, as when its counter is not set back \
             for each pass of the outer one.",
            offsets,
        ],
        _ => &[offsets],
    };
    Mistake::new(behavior, slips)
}

fn edges(edges: [Edge; 4]) -> Mistake {
    let (mut behaviors, mut slips) = (Vec::new(), Vec::new());
    for kind in Edge::ALL.into_iter().filter(|kind| edges.contains(kind)) {
        let is_at = edges.map(|edge| edge == kind);
        let at = |names: [&str; 4]| {
            list((0..4).filter(|&side| is_at[side]).map(|side| names[side].into()), "and")
        };
        let sides = at(["top", "bottom", "left", "right"]);
        let lines = at(["row 0", "the last row", "column 0", "the last column"]);
        behaviors.push(match kind {
            Edge::Dead => continue,
            Edge::Wraps => format!("the board wraps around to the opposite edge at the {sides}"),
            Edge::Clamps | Edge::ClampsToOthers => {
                format!("a cell at the {sides} is counted again in place of one outside")
            }
            Edge::NeverCounted => format!("the cells of {lines} are never counted as neighbors"),
            Edge::NeverUpdated => format!("the cells of {lines} never change"),
            Edge::Cleared => format!("the cells of {lines} always end up dead"),
        });
        for slip in slips_at_edges(kind, is_at) {
            slips.extend((!slips.contains(&slip)).then_some(slip));
        }
    }
    Mistake::with_slips(format!("it acts as if {}.", behaviors.join(", and ")), slips)
}

/// What would make some edges of this `kind`.
fn slips_at_edges(
    kind: Edge,
    [_, at_the_bottom, at_the_left, at_the_right]: [bool; 4],
) -> Vec<Slip> {
    const MODULO: &str = "An index is taken modulo the size. Every cell outside the board is dead, \
        so skip an index that is out of range.";
    const CLAMPED: &str = "An index that is out of range is clamped, or moved back onto the board in \
        some other way. Skip it instead.";
    const STALE: &str = "A saved row stands in for the row past the edge, because it still holds \
        cells of the board. There it has to be all zeros.";
    const BOUND: &str =
        "A bound on a neighbor's index is off by one: 0 and `len() - 1` are both on the board.";
    const LOOPS: &str =
        "The loops over the cells leave out the border. They must run from 0 up to `len()`.";
    const UNSTORED: &str = "The new values of those cells are never stored. If each row is stored \
        only after the next has been worked out, the last one needs a store after the loop.";
    const SKIPPED: &str = "The new values of those cells are never stored: a condition skips them, \
        or the loop that stores them leaves them out.";

    let is_only_at_rows = !at_the_left && !at_the_right;
    let unstored = if at_the_bottom && is_only_at_rows { UNSTORED } else { SKIPPED };
    let slips: &[_] = match kind {
        Edge::Dead => &[],
        Edge::Wraps => &[(Any, MODULO)],
        Edge::Clamps if is_only_at_rows => &[(SavesRows, STALE), (Any, CLAMPED)],
        Edge::Clamps | Edge::ClampsToOthers => &[(Any, CLAMPED)],
        Edge::NeverCounted => &[(Any, BOUND)],
        Edge::Cleared if !at_the_bottom && !at_the_right => {
            &[(Any, UNDERFLOW), (Unvisited, LOOPS), (VisitedInVain, unstored)]
        }
        Edge::Cleared | Edge::NeverUpdated => &[(Unvisited, LOOPS), (VisitedInVain, unstored)],
    };
    slips.iter().map(|&(sign, text)| Slip::new(sign, text)).collect()
}

fn reading(visited: [i32; 4]) -> Mistake {
    let behavior = format!(
        "it acts as if, among the neighbors that were already visited, one that {}.",
        differences(visited, RIGHT.visited, "counts as")
    );
    let read = |sign, text| Slip::new(sign, text).with_two_bits("& 1").with_markers(".abs() == 1");
    let slips = match visited {
        [0, 1, 0, 1] => vec![
            Slip::new(
                Unmarked,
                "Cells are written straight into the board that is still being read. Read a copy, or keep both states in each cell.",
            ),
            read(
                Marked,
                "The read sees a neighbor's next state. Count the cells that were live: those that live on and those that die, but not those that are born.",
            ),
        ],
        [0, 2, 1, 3] => vec![read(
            Any,
            "The read adds a neighbor's whole value. Count 1 if it was live, and 0 if it was dead.",
        )],
        [0, 0, 1, 0] => vec![
            read(LiveNeighborHolds(3), "The read misses a neighbor that holds 3, as `== 1` does."),
            Slip::new(
                LiveNeighborHolds(2),
                "The write erases the old state of a cell that lives on, as `= 2` does.",
            )
            .with_two_bits("|= 2"),
        ],
        [0, 0, 0, 1] => vec![
            read(
                Marked,
                "The read misses the marker of a cell that dies. That cell is still live in this generation, so it counts.",
            ),
            Slip::new(
                LiveNeighborHolds(0),
                "The write sets a cell that dies to 0 at once, with no marker.",
            ),
        ],
        [0, 1, 1, 1] => vec![
            read(
                Marked,
                "The read counts a cell that is born. That cell is still dead in this generation, so it does not count.",
            ),
            Slip::new(
                Any,
                "The write sets a cell that is born to 1 at once, or to another value that reads as live.",
            ),
        ],
        _ => vec![
            read(
                Marked,
                "The read does not turn a neighbor's value back into what it was, 0 or 1.",
            ),
            Slip::new(Any, "The write stores another value than the read expects."),
        ],
    };
    Mistake::with_slips(behavior, slips)
}

/// `is born counts as 2 instead of 0, and one that …`.
fn differences(actual: [i32; 4], right: [i32; 4], verb: &str) -> String {
    let wrong = (0..4).filter(|&fate| actual[fate] != right[fate]);
    let words =
        |fate: usize| format!("{} {verb} {} instead of {}", FATES[fate], actual[fate], right[fate]);
    wrong.map(words).collect::<Vec<_>>().join(", and one that ")
}

/// `a, b and c`.
fn list(items: impl IntoIterator<Item = String>, conjunction: &str) -> String {
    let mut items = Vec::from_iter(items);
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} {conjunction} {last}", items.join(", ")) }
}
