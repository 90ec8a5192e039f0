//! A model's one wrong part, in words that point at the line to fix.

use super::model::{Edge, Model, RIGHT, Rule};

pub(super) fn describe(model: &Model) -> String {
    if model.rule != RIGHT.rule {
        rule(model.rule)
    } else if model.weights != RIGHT.weights {
        weights(model.weights)
    } else if model.edges != RIGHT.edges {
        edges(model.edges)
    } else {
        reading(model.visited)
    }
}

fn rule([births, survivals]: Rule) -> String {
    let counts = |by_count: [bool; 9]| {
        let counts = (0..9).filter(|&count| by_count[count]).map(|count| count.to_string());
        list(counts.collect(), "or")
    };
    let mut text = "the neighbors are counted right, but the rule is wrong.".to_owned();
    if !births.contains(&true) {
        text += " Nothing is ever born: a dead cell with exactly 3 live neighbors should be.";
    } else if births != RIGHT.rule[0] {
        let counts = counts(births);
        text += &format!(
            " A dead cell is born with {counts} live neighbors, and should be with exactly 3."
        );
    }
    if !survivals.contains(&true) {
        text += " No live cell survives: one with 2 or 3 live neighbors should.";
    } else if survivals[2..] == [true; 7] && survivals[..2] == [false; 2] {
        text += " There is no overpopulation: a live cell with more than 3 live neighbors dies.";
    } else if survivals != RIGHT.rule[1] {
        let counts = counts(survivals);
        text +=
            &format!(" A live cell survives with {counts} live neighbors, and should with 2 or 3.");
    }
    text + " Look at the condition that decides a cell's next value."
}

fn weights(weights: [i32; 9]) -> String {
    const NAMES: [&str; 9] = [
        "above left (-1, -1)",
        "above (-1, 0)",
        "above right (-1, 1)",
        "to the left (0, -1)",
        "",
        "to the right (0, 1)",
        "below left (1, -1)",
        "below (1, 0)",
        "below right (1, 1)",
    ];
    let special = match weights {
        [1, 1, 1, 1, 1, 1, 1, 1, 1] => {
            "the cell counts itself as a neighbor. Skip the center of the 3×3 block, or subtract it. \
             (A condition that lets it live on with 1 or 2 neighbors would behave the same.)"
        }
        [0, 1, 0, 1, 0, 1, 0, 1, 0] => {
            "the diagonal neighbors are never counted. A cell has eight neighbors, not four: look at \
             your offsets, or at the test that skips the center."
        }
        [1, 0, 1, 0, 0, 0, 1, 0, 1] => {
            "only the diagonal neighbors are counted. The test that skips the center should skip \
             an offset only when both its parts are 0: look at its `&&` or `||`."
        }
        _ => "",
    };
    if !special.is_empty() {
        return special.to_owned();
    }
    let having = |weight, verb| {
        let names: Vec<_> = (0..9)
            .filter(|&i| i != 4 && weights[i] == weight)
            .map(|i| NAMES[i].to_owned())
            .collect();
        let (noun, is) = if names.len() == 1 { ("neighbor", "is") } else { ("neighbors", "are") };
        (!names.is_empty()).then(|| format!("the {noun} {} {is} {verb}", list(names, "and")))
    };
    let itself = (weights[4] > 0).then(|| "the cell counts itself".to_owned());
    let faults = [having(0, "never counted"), having(2, "counted twice"), itself];
    let faults: Vec<_> = faults.into_iter().flatten().collect();
    let is_short = [[6, 7, 8], [2, 5, 8]].iter().any(|side| side.iter().all(|&i| weights[i] == 0));
    let mend = if is_short {
        "A range may stop one short: `-1..1` leaves out 1, and `-1..=1` does not."
    } else {
        "Look at your offsets: each of the eight belongs there once."
    };
    format!("{}. Offsets are (row, column). {mend}", faults.join("; "))
}

fn edges(edges: [Edge; 4]) -> String {
    let sentence = |kind: Edge| {
        let at = |names: [&str; 4]| {
            let sides = (0..4).filter(|&side| edges[side] == kind);
            list(sides.map(|side| names[side].to_owned()).collect(), "and")
        };
        let sides = at(["top", "bottom", "left", "right"]);
        let lines = at(["row 0", "the last row", "column 0", "the last column"]);
        Some(match kind {
            _ if sides.is_empty() => return None,
            Edge::Dead => return None,
            Edge::Wraps => format!(
                "At the {sides}, the board wraps around to the opposite edge. Every cell outside \
                 is dead: skip an index that is out of range, instead of taking it modulo the size."
            ),
            Edge::Clamps | Edge::ClampsToOthers => format!(
                "At the {sides}, an index is clamped, so a cell on the edge is counted again. Skip \
                 an index that is out of range, instead of moving it back onto the board."
            ),
            Edge::NeverCounted => format!(
                "The cells of {lines} are never counted as neighbors. The bounds check is off by \
                 one: 0 and `len() - 1` are both on the board."
            ),
            Edge::NeverUpdated | Edge::Cleared => format!(
                "The cells of {lines} are never updated. The border follows the rules too: let the \
                 loops run from 0 up to `len()`."
            ),
        })
    };
    let sentences: Vec<_> = Edge::ALL.into_iter().filter_map(sentence).collect();
    format!("the edges are wrong. {}", sentences.join(" "))
}

fn reading(visited: [i32; 4]) -> String {
    let fates = ["stays dead", "is born", "dies", "lives on"];
    let wrong = (0..4).filter(|&fate| visited[fate] != RIGHT.visited[fate]).map(|fate| {
        format!("{} counts as {} instead of {}", fates[fate], visited[fate], RIGHT.visited[fate])
    });
    let wrong = list(wrong.collect(), "and")
        .replace(", ", ", one that ")
        .replace(" and ", " and one that ");
    let mend = match visited {
        [0, 1, 0, 1] => {
            return "cells are updated while they are still being read, so later cells count \
                    neighbors that were already visited by what they will be. Read a copy, or keep \
                    both states in each cell."
                .to_owned();
        }
        [0, 2, 1, 3] => "Its future bit is added too: read a neighbor with `& 1`.",
        [0, 0, 1, 0] => {
            "With two bits it holds 3, which `== 1` misses: read a neighbor with `& 1`."
        }
        [0, 0, 0, 1] => {
            "It is marked, but still alive in this generation: count its marker too, as \
             `.abs() == 1` does for -1."
        }
        [0, 1, 1, 1] => {
            "It is marked, but still dead in this generation: `> 0` or `!= 0` counts too much."
        }
        _ => "Where you count, turn a marker back into what the cell was, 0 or 1.",
    };
    format!("a neighbor that was already visited is misread: one that {wrong}. {mend}")
}

/// `a, b and c`.
fn list(mut items: Vec<String>, conjunction: &str) -> String {
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} {conjunction} {last}", items.join(", ")) }
}
