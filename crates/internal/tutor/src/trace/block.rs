//! The `Trace:` block of a verdict.

use std::collections::{HashMap, HashSet};

use anyhow::Result;
use life_harness::recorder::{Event, kind};
use life_judge::{Failure, Rows, Trial, random_cases};

use super::turns::{Turn, Variables};
use super::{Run, Traced, Tracer, access};
use crate::built::ATTEMPT;

/// The lines under the block's first.
const MOST_LINES: usize = 17;

/// A line of the code, and the things that happened there.
type Line = (usize, Vec<String>);

impl Tracer<'_> {
    /// What the code did for the first wrong cell of `trial` or, if it has none, just before the end.
    pub(crate) fn block(&self, traced: &Traced, trial: &Trial) -> Result<String> {
        let run = match traced {
            Ok(run) => run,
            Err(why) => return Ok(format!("Trace: none, because {why}.\n")),
        };
        let Some((row, col)) = trial.first_wrong_cell() else {
            return Ok(self.last_steps(run, trial));
        };
        let (cell, all_turns) = (row * run.board[0].len() + col, self.turns.of(run));
        let turns = Vec::from_iter(all_turns.iter().filter(|turn| turn.cell == cell));
        let in_a_turn = |index| turns.iter().any(|turn| turn.events.contains(&index));
        let is_about_it = |&(index, event): &(usize, &Event)| {
            in_a_turn(index) || access(event).is_some_and(|it| it.is_write && it.cell == cell)
        };
        let events = run.events.iter().enumerate().filter(is_about_it).map(|(_, event)| event);
        let lines = lines(run, &without_details(events));

        let mut remarks = self.carried_in(run, &all_turns, &turns);
        remarks.extend(self.on_neighbors(run, (row, col), &turns)?);
        let is_written =
            |grid| run.accesses().any(|it| it.is_write && (it.grid, it.cell) == (grid, cell));
        if self.sees_all_writes() && run.result_grid().is_some_and(|grid| !is_written(grid)) {
            remarks.push("It never writes this cell.".to_owned());
        } else if turns.is_empty() {
            remarks.push("No loop was seen to come to this cell.".to_owned());
        }
        Ok(layout(&format!("what your code did for row {row}, column {col}"), lines, remarks))
    }

    fn last_steps(&self, run: &Run, trial: &Trial) -> String {
        let events = Vec::from_iter(&run.events[run.events.len().saturating_sub(300)..]);
        let mut lines = lines(run, &events);
        lines.drain(..lines.len().saturating_sub(10));
        let Err(Failure::Panic { place, .. }) = &trial.outcome else {
            let end = if run.is_cut { "the trace was stopped" } else { "it ended" };
            return layout(&format!("the last steps of your code before {end}"), lines, Vec::new());
        };
        // The variables that the last line names, as they were when it panicked.
        let mut variables = Variables::default();
        run.events.iter().for_each(|event| variables.follow(event));
        let last = run.events.iter().rfind(|event| event.1 > 0).map_or(1, |event| event.1);
        let is_own = |line: &usize| place.contains(&self.built.module.file_name()) && *line > 0;
        let line =
            place.rsplit(':').nth(1).and_then(|it| it.parse().ok()).filter(is_own).unwrap_or(last);
        let code = self.built.module.text.lines().nth(line - 1).unwrap_or_default();
        let mut seen = HashSet::new();
        let words =
            code.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|it| seen.insert(*it));
        let named = words.filter_map(|word| variables.all.iter().rfind(|it| it.0 == word));
        let values = named
            .filter(|it| !it.1.starts_with('['))
            .map(|(name, value)| format!("{name} = {value}"));
        lines.push((line, ["panics".to_owned()].into_iter().chain(values).collect()));
        layout("the last steps of your code before the panic", lines, Vec::new())
    }

    /// A remark on each counter that is not reset: one that turns add to, but never declare or assign.
    fn carried_in(&self, run: &Run, all_turns: &[Turn<'_>], turns: &[&Turn<'_>]) -> Vec<String> {
        let events = || all_turns.iter().flat_map(|turn| &run.events[turn.events.clone()]);
        let is_only_added_to = |name: &str| {
            let changes = Vec::from_iter(events().filter(|event| event.2 == name));
            !changes.is_empty() && changes.iter().all(|event| event.0 == kind::UPDATE)
        };
        // A `while` loop's own index is only added to as well, but it follows the cells.
        let is_an_index = |name: &str| {
            self.samples.iter().all(|run| {
                let mut first_pass = self.turns.of(run).into_iter().take(run.board.concat().len());
                first_pass.all(|turn| turn.inherited.contains(&(name, turn.cell as i64)))
            })
        };
        let inherited = turns.first().into_iter().flat_map(|turn| &turn.inherited);
        let carried = inherited
            .filter(|&&(name, value)| value != 0 && is_only_added_to(name) && !is_an_index(name));
        let remark = |(name, value): &_| {
            format!("`{name}` is already {value} when this cell's turn begins.")
        };
        carried.map(remark).take(2).collect()
    }

    /// What can be proved about the reads of a cell's neighbors in its `turns`.
    fn on_neighbors(
        &self,
        run: &Run,
        (row, col): (usize, usize),
        turns: &[&Turn<'_>],
    ) -> Result<Vec<String>> {
        let (start, inputs) = (run.board.concat(), run.input_grids());
        let (mut remarks, mut unread) = (Vec::new(), Vec::new());
        for (cell, (r, c)) in (0..start.len()).map(|cell| (cell, run.place(cell))) {
            if r.abs_diff(row).max(c.abs_diff(col)) != 1 {
                continue;
            }
            let is_of_it = |index: &usize, is_write| {
                let access = access(&run.events[*index]).filter(|it| inputs.contains(&it.grid));
                access.is_some_and(|it| it.cell == cell && it.is_write == is_write)
            };
            let in_turns = turns.iter().flat_map(|turn| turn.events.clone());
            let mut reads = Vec::from_iter(in_turns.filter(|index| is_of_it(index, false)));
            // A test such as `a[y][x] == 1 || a[y][x] == 2` looks at the cell once.
            reads.dedup_by(|b, a| run.events[*a..*b].iter().all(|event| access(event).is_some()));
            match reads.len() {
                0 if !turns.is_empty()
                    && self.sees_all_reads()
                    && !self.matters((r, c), (row, col), run)? =>
                {
                    unread.push(format!("[{r}][{c}]"))
                }
                0 | 1 => {}
                2 => remarks.push(format!("It reads [{r}][{c}] twice.")),
                times => remarks.push(format!("It reads [{r}][{c}] {times} times.")),
            }
            let flipped = reads.iter().find(|&&read| run.events[read].4[2] == 1 - start[cell]);
            let write = flipped.and_then(|&read| (0..read).rfind(|index| is_of_it(index, true)));
            let line = write.map(|write| run.events[write].1);
            remarks.extend(
                line.map(|line| format!("It reads [{r}][{c}] after line {line} has changed it.")),
            );
        }
        remarks.truncate(3);
        match &unread[..] {
            [] => {}
            [one] => remarks.push(format!("It never reads {one}, which is a neighbor.")),
            [others @ .., last] => remarks.push(format!(
                "It never reads {} or {last}, which are neighbors.",
                others.join(", ")
            )),
        }
        Ok(remarks)
    }

    /// Whether flipping the cell at `other` ever changes the result at `place`, on random boards of this
    /// shape. If so, the code gets that cell's value in some way that no probe sees.
    fn matters(&self, other: (usize, usize), place: (usize, usize), run: &Run) -> Result<bool> {
        let cases = random_cases([(run.board.len(), run.board[0].len()); 60]);
        let boards = Vec::from_iter(cases.into_iter().flat_map(|case| {
            let mut flipped = case.before.clone();
            flipped[other.0][other.1] ^= 1;
            [case.before, flipped]
        }));
        let outcomes = self.built.program.boards(ATTEMPT, &Vec::from_iter(&boards))?;
        let cell = |board: &Rows| board.get(place.0)?.get(place.1).copied();
        let cells = Vec::from_iter(outcomes.iter().map(|it| it.as_ref().ok().and_then(cell)));
        Ok(cells.len() < boards.len() || cells.chunks(2).any(|pair| pair[0] != pair[1]))
    }
}

/// The events of some turns, without a helper's parameters and the variables of an inner loop.
fn without_details<'a>(events: impl Iterator<Item = &'a Event>) -> Vec<&'a Event> {
    let (mut blocks, mut hidden) = (Vec::new(), HashSet::new());
    let is_shown = |(what, _, name, text, _): &&'a Event| {
        let is_in_a_loop = blocks.iter().skip(1).any(|&block| block == "loop");
        match *what {
            kind::ENTER => blocks.push(text.as_str()),
            kind::LEAVE => _ = blocks.pop(),
            kind::PARAMETER if blocks.len() > 1 => return false,
            kind::LET if is_in_a_loop => _ = hidden.insert(name),
            kind::LET => _ = hidden.remove(name),
            _ => {}
        }
        !hidden.contains(name)
    };
    events.filter(is_shown).collect()
}

/// The events in words. A variable is left out if it has the value that was last shown for it.
fn lines(run: &Run, events: &[&Event]) -> Vec<Line> {
    let (start, inputs) = (run.board.concat(), run.input_grids());
    let (mut lines, mut shown, mut is_open) = (Vec::<Line>::new(), HashMap::new(), false);
    for &event @ (what, line, name, text, _) in events {
        let words = match (access(event), *what) {
            (Some(it), _) if it.is_write => format!("writes {name} = {}", it.value),
            (Some(it), _) if inputs.contains(&it.grid) && it.value != start[it.cell] => {
                format!("reads {name} = {}, which was {} at the start", it.value, start[it.cell])
            }
            (Some(it), _) => format!("reads {name} = {}", it.value),
            (_, kind::PARAMETER | kind::LET | kind::ASSIGN | kind::UPDATE)
                if !text.starts_with("[[") && shown.insert(name, text) != Some(text) =>
            {
                format!("{name} = {text}")
            }
            _ => {
                is_open &= *what != kind::ENTER || text == "block";
                continue;
            }
        };
        match lines.last_mut() {
            Some((last, all)) if last == line && is_open => {
                all.extend((all.last() != Some(&words)).then_some(words))
            }
            _ => lines.push((*line, vec![words])),
        }
        is_open = true;
    }
    lines
}

fn layout(title: &str, lines: Vec<Line>, remarks: Vec<String>) -> String {
    let width = lines.iter().map(|line| line.0.to_string().len()).fold(2, usize::max);
    let text = |(line, words): Line| format!("line {line:width$}  {}", words.join("; "));
    let mut lines = Vec::from_iter(lines.into_iter().map(text));
    let room = MOST_LINES - remarks.len();
    if lines.len() > room {
        let middle = room / 2..lines.len() - (room - room / 2 - 1);
        lines.splice(middle.clone(), [format!("… {} more steps", middle.len())]);
    }
    let cut = |line: &String| match line.char_indices().nth(120) {
        Some((end, _)) => format!("      {}…\n", &line[..end]),
        None => format!("      {line}\n"),
    };
    format!("Trace: {title}.\n{}", String::from_iter(lines.iter().chain(&remarks).map(cut)))
}
