//! Golly's macrocell: a quadtree, one node a line, children first.

use std::io::{self, Write};

use crate::model::tree;
use crate::text::form::Out;
use crate::text::reading::Reading;
use crate::text::scan::error::{Parsed, unexpected, unexpected_char};
use crate::text::scan::lines::{end, lines, through};
use crate::text::scan::rule;
use crate::{Cause, CellsError, Form, Limit, Node, Notes, Pattern, World};

pub(crate) fn read<'a>(text: &'a str, reading: &mut Reading<'a>) -> Parsed<'a, World> {
    reading.take_tags(text, signature(text), |keeper, line| {
        if line.starts_with("#FRAME") {
            return Err(Cause::UnusedNodes.at(line));
        }
        // A name or an author stands inside a comment.
        if line.starts_with("#C #N ") || line.starts_with("#C #O ") {
            keeper.used(&line[.."#C ".len()]);
        }
        Ok((line == "#G 0").then(|| keeper.used(line)).is_some())
    })?;
    let board = reading.around.rule.board;
    let room = reading.room();
    let mut tree = tree::Builder::default();
    let mut root = text;
    for line in lines(text).skip(1).filter(|line| !line.starts_with('#')) {
        let node = if line.starts_with(['.', '*', '$']) { leaf(line) } else { branch(line) }?;
        tree.push(node).map_err(|error| Cause::from(error).at(line))?;
        if tree.bytes() > room {
            return Err(Cause::from(Limit::Memory).at(line));
        }
        root = line;
    }
    if tree.has_orphans() {
        return Err(Cause::UnusedNodes.at(root));
    }
    let world = World::Pattern(Pattern::from_tree(
        tree.finish().map_err(|error| Cause::from(error).at(root))?,
    ));
    match board {
        None => Ok(world),
        Some(frame) if world.population() > 0 && !frame.covers(world.frame()) => {
            Err(Cause::OutsideBoard.at(root))
        }
        Some(frame) => world.to_board(frame).map(World::Board).map_err(|e| Cause::from(e).at(root)),
    }
}

/// `text` up to the end of `[M2]` and of the program that wrote it, if that is `life` or Golly.
fn signature(text: &str) -> &str {
    let line = lines(text).next().unwrap_or(text);
    let (mark, rest) = line.split_at("[M2]".len());
    let program = rest.trim_start().strip_prefix('(').and_then(|rest| rest.split_once(')'));
    let is_known = |name: &str| {
        let name = name.trim_end_matches(|c: char| c.is_ascii_digit() || c == '.');
        name == "life" || name == "golly "
    };
    match program {
        Some((name, after)) if is_known(name) => through(text, &after[..0]),
        _ => through(text, mark),
    }
}

fn leaf(line: &str) -> Parsed<'_, Node> {
    let (mut x, mut y, mut bits) = (0, 0, 0);
    for (index, symbol) in line.bytes().enumerate() {
        match symbol {
            b'.' | b'*' if x < 8 && y < 8 => {
                bits |= u64::from(symbol == b'*') << (8 * y + x);
                x += 1;
            }
            b'$' if y < 8 => (x, y) = (0, y + 1),
            _ => return Err(unexpected_char(&line[index..], "a leaf of at most 8×8 `.` and `*`")),
        }
    }
    Ok(Node::Leaf(bits))
}

fn branch(line: &str) -> Parsed<'_, Node> {
    let mut words = line.split_ascii_whitespace();
    let mut next = || {
        let word = words.next().unwrap_or(end(line));
        word.parse::<u32>().map_err(|_| match word {
            "[M2]" => Cause::SecondPattern.at(word),
            _ => unexpected(word, "a level and four node numbers"),
        })
    };
    let level = u8::try_from(next()?).map_err(|_| Cause::from(CellsError::Level).at(line))?;
    let node = Node::Branch(level, [next()?, next()?, next()?, next()?]);
    words.next().map_or(Ok(node), |extra| Err(unexpected(extra, "only five numbers on the line")))
}

/// A world, ready to be written.
pub(crate) struct File {
    rule: String,
    nodes: Vec<Node>,
}

impl File {
    pub(crate) fn new(world: &World) -> Result<Self, Limit> {
        let nodes = match world {
            World::Pattern(pattern) => pattern.to_canonical_nodes(),
            World::Board(board) => {
                let frame = board.frame();
                board.to_pattern(-(frame.width / 2), -(frame.height / 2))?.to_canonical_nodes()
            }
        };
        Ok(Self { rule: rule::of(world), nodes })
    }

    pub(crate) fn nodes(&self) -> usize {
        self.nodes.len()
    }

    pub(crate) fn write(&self, notes: &Notes, out: &mut Out<'_>) -> io::Result<()> {
        writeln!(out, "[M2] (life)\n#R {}", self.rule)?;
        notes.write(Form::Macrocell, out)?;
        self.nodes.iter().try_for_each(|node| match *node {
            Node::Branch(level, [nw, ne, sw, se]) => writeln!(out, "{level} {nw} {ne} {sw} {se}"),
            Node::Leaf(bits) => {
                let rows = bits.checked_ilog2().unwrap_or(0) as usize / 8 + 1;
                for row in &bits.to_le_bytes()[..rows] {
                    let symbols: [u8; 8] =
                        std::array::from_fn(|x| b".*"[usize::from(row >> x & 1)]);
                    out.write_all(&symbols[..8 - row.leading_zeros() as usize])?;
                    out.write_all(b"$")?;
                }
                out.write_all(b"\n")
            }
        })
    }
}
