//! All that the page knows. Its shape is the type `Data` in `page/walk.js`.

use std::fs;

use anyhow::{Context, Result};
use life_catalog::input::LEETCODE_EXAMPLE;
use life_catalog::lookup::{self, Center};
use life_catalog::race::{LEETCODE_SIDE, Rows};
use life_catalog::{APPROACHES, Approach, Role};
use life_formats::{BUILTINS, World};
use serde_json::{Value, json};

use super::{code, lesson};
use crate::checkout;

const BOARDS: [(&str, &str); 3] = [
    ("LeetCode's example 1", LEETCODE_EXAMPLE),
    ("LeetCode's example 2", "[[1,1],[1,0]]"),
    ("births past the edge", "[[1,1,1,0],[0,0,0,1],[0,0,0,1],[0,0,0,1]]"),
];
const PATTERNS: [&str; 6] = ["block", "blinker", "toad", "glider", "r-pentomino", "pulsar"];

pub(super) fn json(start: &Rows) -> Result<Value> {
    let kata = APPROACHES.iter().filter(|approach| approach.role == Role::Kata);
    Ok(json!({
        "start": start,
        "largest": LEETCODE_SIDE,
        "named": named()?,
        "solutions": kata.map(solution).collect::<Result<Vec<_>>>()?,
        "centers": lookup::centers().iter().map(center).collect::<Vec<_>>(),
    }))
}

fn solution(approach: &Approach) -> Result<Value> {
    let file = approach.lesson();
    let source = fs::read_to_string(checkout::root().join(&file));
    let source =
        source.with_context(|| format!("cannot read {file}; `cargo study` needs the checkout"))?;
    let (lesson, code): (Vec<_>, Vec<_>) = source.lines().partition(|line| line.starts_with("//!"));
    Ok(json!({
        "name": approach.name,
        "idea": approach.idea,
        "time": approach.time,
        "space": approach.space,
        "file": file,
        "lesson": lesson::html(&lesson),
        "items": code::items(&code.join("\n")),
    }))
}

fn center(center: &Center) -> Value {
    json!({
        "count": center.count,
        "fate": center.fate,
        "inNextSet": center.in_next_set,
        "hashSet": center.hash_set,
        "copyBuffer": center.copy_buffer,
        "marker": center.marker,
        "bitmask": center.bitmask,
    })
}

fn named() -> Result<Vec<Value>> {
    let entry = |name, world: World| {
        let margin = if matches!(world, World::Pattern(_)) { 2 } else { 0 };
        Ok(json!({ "name": name, "board": world.to_board(world.frame().grown(margin))?.to_rows() }))
    };
    let boards = BOARDS.map(|(name, text)| entry(name, life_formats::read(text.as_bytes())?.world));
    let patterns = BUILTINS.iter().filter(|builtin| PATTERNS.contains(&builtin.name));
    boards.into_iter().chain(patterns.map(|builtin| entry(builtin.name, builtin.world()))).collect()
}
