//! A cross-check against Golly, on its own pattern collection.
//!
//! Run it with `cargo test --release -p life-cli -- --ignored`. It needs `bgolly` on the `PATH`, and
//! finds the patterns in `GOLLY_PATTERNS` or where Debian's `golly` package puts them.

use std::collections::HashMap;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use life_formats::{Node, World};

use crate::{assert_refused, life, out};

const GENERATIONS: u64 = 100;

#[test]
#[ignore = "needs Golly"]
fn every_life_file_of_golly_s_agrees() {
    let root = env::var_os("GOLLY_PATTERNS").unwrap_or("/usr/share/golly/Patterns".into());
    let folder = tempfile::tempdir().unwrap();
    let [ours_mc, ours_rle, theirs] =
        ["ours.mc", "ours.rle", "theirs.mc"].map(|name| folder.path().join(name));
    let mut checked = 0;
    for file in pattern_files(root.as_ref()) {
        println!("{}", file.display());
        if !is_plain_life(&file) {
            assert_refused(life("run").arg(&file), 1, "is not");
            continue;
        }
        // Golly reads only the first of two patterns, where we ask for one at a time.
        let first = folder.path().join("first.rle");
        let file = match up_to_a_second_header(&file) {
            Some(text) => {
                assert_refused(life("run").arg(&file), 1, "a second pattern");
                fs::write(&first, text).unwrap();
                first
            }
            None => file,
        };
        for generations in [0, GENERATIONS] {
            let population = golly(&file, generations, &theirs);
            let run = || life(&format!("run -n {generations}"));
            assert_eq!(out(run().arg(&file).args(["--to", "population"])).trim(), population);

            // Golly reads ours and writes it again, so that the two trees are laid out alike.
            let expected = tree(&theirs);
            out(run().arg(&file).arg("-o").arg(&ours_mc));
            assert_eq!(golly(&ours_mc, 0, &theirs), population);
            assert!(same_cells(&tree(&theirs), &expected), "macrocell at {generations}");
            if population.len() < 7 {
                out(run().arg(&file).arg("-o").arg(&ours_rle));
                assert_eq!(golly(&ours_rle, 0, &theirs), population);
                assert!(same_cells(&tree(&theirs), &expected), "RLE at {generations}");
            }
        }
        checked += 1;
    }
    println!("{checked} files agree");
    assert!(checked > 100, "only {checked} files were found");
}

#[test]
#[ignore = "needs Golly"]
fn golly_runs_our_boards_with_the_same_edges() {
    let folder = tempfile::tempdir().unwrap();
    let theirs = folder.path().join("theirs.mc");
    for (soup, name) in [("soup:37x20", "a.rle"), ("soup:20x37", "b.rle"), ("soup:37x20", "c.mc")] {
        let ours = folder.path().join(name);
        out(life("run -n 0").arg(soup).arg("-o").arg(&ours));
        golly(&ours, 50, &theirs);
        assert_eq!(out(life("run -n 0 --to grid").arg(&theirs)), out(life("run -n 50").arg(soup)));
    }
}

/// Runs `bgolly`, saves the result as macrocell, and returns its population.
fn golly(file: &Path, generations: u64, result: &Path) -> String {
    let mut command = Command::new("bgolly");
    command.args(["-a", "HashLife", "-m", &generations.to_string(), "-o"]).args([result, file]);
    let output = command.output().expect("bgolly is on the PATH");
    assert!(output.status.success(), "{output:?}");
    let text = String::from_utf8(output.stdout).unwrap();
    text.split_whitespace().last().unwrap().replace(',', "")
}

fn pattern_files(path: &Path) -> Vec<PathBuf> {
    if path.is_dir() {
        return fs::read_dir(path)
            .unwrap()
            .flat_map(|entry| pattern_files(&entry.unwrap().path()))
            .collect();
    }
    assert!(path.exists(), "{} is missing: install Golly, or set GOLLY_PATTERNS", path.display());
    let name = path.to_string_lossy();
    let is_pattern =
        [".rle", ".lif", ".mc"].iter().any(|end| name.trim_end_matches(".gz").ends_with(end));
    is_pattern.then(|| path.to_owned()).into_iter().collect()
}

fn text_of(file: &Path) -> String {
    let mut bytes = fs::read(file).unwrap();
    if bytes.starts_with(&[0x1f, 0x8b]) {
        flate2::read::GzDecoder::new(&std::mem::take(&mut bytes)[..])
            .read_to_end(&mut bytes)
            .unwrap();
    }
    String::from_utf8_lossy(&bytes).into_owned()
}

fn up_to_a_second_header(file: &Path) -> Option<String> {
    let text = format!("\n{}", text_of(file));
    let (second, _) = text.match_indices("\nx = ").nth(1)?;
    Some(text[1..=second].to_owned())
}

/// Judged without our readers, so that one cannot pass by refusing a file.
fn is_plain_life(file: &Path) -> bool {
    let text = text_of(file).to_lowercase();
    let rule = text.split(['\n', '\r']).find_map(|line| match line.strip_prefix("#r ") {
        None if line.starts_with('x') => {
            Some(line.split_once("rule")?.1.trim_start_matches([' ', '=']))
        }
        rule => rule,
    });
    rule.is_none_or(|rule| ["b3/s23", "23/3"].contains(&rule.trim()))
}

fn tree(file: &Path) -> Vec<Node> {
    match life_formats::read(fs::File::open(file).unwrap()).unwrap().world {
        World::Pattern(pattern) => pattern.to_nodes().into_owned(),
        World::Board(_) => panic!("plain Life has no edges"),
    }
}

/// Compares trees without listing them, although one root may have more empty space around it.
fn same_cells(a: &[Node], b: &[Node]) -> bool {
    let mut names = HashMap::new();
    let mut name = |node| {
        let fresh = names.len() as u32 + 1;
        if matches!(node, Node::Branch(_, [0, 0, 0, 0])) {
            0
        } else {
            *names.entry(node).or_insert(fresh)
        }
    };
    let [a, b] = [a, b].map(|nodes| {
        let (mut named, mut root) = (vec![0], (4, [0; 4]));
        for &node in nodes {
            named.push(name(match node {
                Node::Leaf(_) => node,
                Node::Branch(level, children) => {
                    root = (level, children.map(|child| named[child as usize]));
                    Node::Branch(root.0, root.1)
                }
            }));
        }
        // Each quarter goes into the inner corner of ever larger squares.
        [0, 1, 2, 3].map(|quarter| {
            (root.0..100).fold(root.1[quarter], |inner, level| {
                name(Node::Branch(
                    level,
                    std::array::from_fn(|i| if i == 3 - quarter { inner } else { 0 }),
                ))
            })
        })
    });
    a == b
}
