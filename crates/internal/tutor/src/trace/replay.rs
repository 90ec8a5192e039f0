//! From events to steps. This is the one place that follows the variables and decides what is in view.

use std::mem;
use std::rc::Rc;

use life_harness::recorder::{self, BOARD, Block, Event, Origin, Probe, Recording};
use life_judge::Rows;

use super::run::{Access, Action, CellChange, Pass, Run, Step, Variable};
use super::value::Value;

/// The run that was recorded on `board`.
pub(super) fn replay(board: &Rows, Recording { result, is_cut, events }: Recording) -> Run {
    let run = Run { board: board.clone(), result, is_cut, ..Run::default() };
    let mut replay = Replay { run, ..Replay::default() };
    events.into_iter().for_each(|event| replay.follow(event));
    replay.finish()
}

fn parsed(access: recorder::Access) -> Access {
    let recorder::Access { probe, place, value, cells, is_inferred } = access;
    Access { probe, place, value: Value::parse(value), cells, is_inferred }
}

#[derive(Default)]
struct Replay {
    run: Run,
    /// Those of all open blocks, the newest last.
    variables: Vec<Rc<Variable>>,
    blocks: Vec<OpenBlock>,
    /// The grids besides the board, the one that was last used last.
    other_grids: Vec<usize>,
    /// They belong to the step that is added to next.
    changes: Vec<CellChange>,
    /// Whether more can be added to the last step.
    is_open: bool,
    /// Whether the last step has yet to get its view.
    needs_its_view: bool,
}

#[derive(Clone, Copy)]
struct OpenBlock {
    /// How many of the variables are from outside it.
    outside: usize,
    /// Whether it is a pass of its own. A plain block is a part of the pass around it.
    is_a_pass: bool,
    /// The index of that pass.
    pass: usize,
    call: Call,
}

/// A call of a function or a closure.
#[derive(Clone, Copy, Default)]
struct Call {
    /// The id of its probe.
    function: usize,
    /// How many calls are under way.
    depth: usize,
    /// How many of the variables are its callers', and so are not in view.
    hidden: usize,
}

impl Replay {
    fn follow(&mut self, event: Event) {
        match event {
            Event::Statement { probe } => _ = self.step(probe.line),
            Event::Enter { probe, block } => self.enter(probe, block),
            Event::Leave => self.leave(),
            Event::Variable { probe, origin, name, value, grid } => {
                if grid == Some(BOARD) && !self.run.names_of_the_board.contains(&name) {
                    self.run.names_of_the_board.insert(name.clone());
                }
                self.variable(probe, origin, Variable { name, value: value.map(Value::parse) })
            }
            Event::Read(read) => self.act(Action::Read(parsed(read))),
            Event::Write(write) => self.act(Action::Write(parsed(write))),
            Event::Lookup { probe, call, key, value } => {
                self.act(Action::Lookup { probe, call, key, value: Value::parse(value) })
            }
            Event::Return { probe, value } => {
                self.act(Action::Return { probe, value: Value::parse(value) })
            }
            Event::Jump { probe, jump } => self.act(Action::Jump { probe, jump }),
            Event::NewGrid(grid) => {
                self.bring_into_view(self.run.grids.len());
                self.run.grids.push(grid);
            }
            Event::Cell { grid, index, value } => {
                self.changes.push(CellChange { grid, index, value })
            }
            Event::GridGone { grid } => self.other_grids.retain(|&other| other != grid),
        }
    }

    /// The step for something on `line`: the last one if that is still open there, or else a new one.
    fn step(&mut self, line: usize) -> &mut Step {
        if !self.is_open || self.run.steps.last().is_none_or(|step| step.line != line) {
            self.take_the_view();
            let Call { function, depth, .. } = self.call();
            self.run.steps.push(Step { line, function, depth, ..Step::default() });
        }
        (self.is_open, self.needs_its_view) = (true, true);
        let step = self.run.steps.last_mut().expect("one was added if there was none");
        step.changes.append(&mut self.changes);
        step
    }

    /// Gives the last step the variables and the grid that are in view now.
    fn take_the_view(&mut self) {
        let hidden = self.call().hidden;
        if let (true, Some(step)) = (mem::take(&mut self.needs_its_view), self.run.steps.last_mut())
        {
            step.variables = self.variables[hidden..].to_vec();
            step.other_grid = self.other_grids.last().copied();
        }
    }

    fn call(&self) -> Call {
        self.blocks.last().map(|block| block.call).unwrap_or_default()
    }

    fn act(&mut self, action: Action) {
        // A step has at most one read or write, so that it can be marked.
        let has_an_access = self.run.steps.last().is_some_and(|step| step.access().is_some());
        self.is_open &= !(has_an_access && action.access().is_some());
        let grid = action.access().and_then(|access| Some(access.cells.as_ref()?.grid));
        self.step(action.probe().line).actions.push(action);
        grid.into_iter().for_each(|grid| self.bring_into_view(grid));
    }

    fn bring_into_view(&mut self, grid: usize) {
        self.other_grids.retain(|&other| other != grid);
        self.other_grids.extend((grid != BOARD).then_some(grid));
    }

    fn enter(&mut self, probe: Probe, block: Block) {
        let (outside, mut call) = (self.variables.len(), self.call());
        if let (Block::Plain, Some(&around)) = (block, self.blocks.last()) {
            return self.blocks.push(OpenBlock { outside, is_a_pass: false, ..around });
        }
        // A loop's first pass shares the step in which the loop begins.
        let is_first_pass = block == Block::Loop
            && self.run.steps.last().is_some_and(|step| step.actions.is_empty())
            && self.run.passes.last().is_none_or(|it| it.steps.start + 1 < self.run.steps.len());
        self.is_open &= is_first_pass;
        self.take_the_view();
        if block != Block::Loop {
            call = Call { function: probe.id, depth: call.depth + 1, hidden: outside };
        }
        self.blocks.push(OpenBlock { outside, is_a_pass: true, pass: self.run.passes.len(), call });
        self.step(probe.line);
        let (start, variables) = (self.run.steps.len() - 1, self.variables[call.hidden..].to_vec());
        let inherited = variables.len();
        self.run.passes.push(Pass { block: probe.id, steps: start..start, variables, inherited });
    }

    fn leave(&mut self) {
        self.take_the_view();
        let Some(block) = self.blocks.pop() else { return };
        self.variables.truncate(block.outside);
        if block.is_a_pass {
            self.run.passes[block.pass].steps.end = self.run.steps.len();
            self.is_open = false;
        }
    }

    fn variable(&mut self, probe: Probe, origin: Origin, variable: Variable) {
        let variable = Rc::new(variable);
        let mut in_view = self.call().hidden..self.variables.len();
        let old = in_view.rfind(|&index| self.variables[index].name == variable.name);
        let old = old.filter(|_| !origin.declares());
        let old_value = old.and_then(|index| self.variables[index].value.as_ref());
        let is_news = match origin {
            Origin::Captured => false,
            Origin::Lent => old_value.is_some() && old_value != variable.value.as_ref(),
            _ => true,
        };
        if let (true, Some(value)) = (is_news, variable.value.clone()) {
            self.act(Action::Variable { probe, origin, name: variable.name.clone(), value });
        }
        match old {
            Some(index) => self.variables[index] = variable,
            None => {
                if let Some(block) = self.blocks.last() {
                    self.run.passes[block.pass].variables.push(Rc::clone(&variable));
                }
                self.variables.push(variable);
            }
        }
    }

    /// Adds the last step, in which the call has returned, or is about to panic, or has been stopped.
    fn finish(mut self) -> Run {
        for block in self.blocks.iter().filter(|block| block.is_a_pass) {
            self.run.passes[block.pass].steps.end = self.run.steps.len();
        }
        self.is_open = false;
        self.step(self.run.steps.last().map_or(1, |step| step.line));
        self.take_the_view();
        self.run
    }
}
