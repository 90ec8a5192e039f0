//! The loop: keys in, generations on, frames out.

use std::io;
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use anyhow::Result;
use crossterm::event::KeyEvent;
use life_catalog::{Engine, Error};
use life_formats::Rect;

use super::controls::{Controls, HELP, Request};
use super::picture::half_blocks;

/// The longest that a signal or the next frame has to wait.
const PATIENCE: Duration = Duration::from_millis(250);
/// How often a long frame looks for a key.
const BETWEEN_LOOKS: Duration = Duration::from_millis(40);

pub(super) trait Terminal {
    /// What happens next, if anything does in this time.
    fn next(&mut self, wait: Duration) -> io::Result<Option<TerminalEvent>>;
    /// Whether it has closed, or a signal asks for the end.
    fn is_gone(&self) -> bool;
    /// Columns and rows.
    fn size(&self) -> io::Result<(u16, u16)>;
    fn draw(&mut self, lines: Vec<String>) -> io::Result<()>;
    /// Gives it back to the shell, until the shell resumes this process.
    fn suspend(&mut self) -> io::Result<()>;
}

pub(super) enum TerminalEvent {
    Key(KeyEvent),
    End,
    /// Something that only needs a new frame, such as a resize.
    Other,
}

pub(super) struct Player {
    engine: Engine,
    name: &'static str,
    /// A board's frame. A pattern has none.
    edges: Option<Rect>,
    controls: Controls,
    generation: u128,
    /// What happened during a frame, and is yet to be dealt with.
    pending: Option<TerminalEvent>,
    /// How long the last frame took to draw.
    drawing: Duration,
    /// The generations a second of the last frame, if that fell behind.
    reached: Option<f64>,
}

impl Player {
    pub(super) fn new(engine: Engine, name: &'static str, frame: Rect, paused: bool) -> Self {
        let edges = matches!(engine, Engine::Board(_)).then_some(frame);
        Self {
            engine,
            name,
            edges,
            controls: Controls::new(frame, paused),
            generation: 0,
            pending: None,
            drawing: Duration::ZERO,
            reached: None,
        }
    }

    pub(super) fn run(&mut self, terminal: &mut dyn Terminal) -> Result<()> {
        // Once the terminal has closed, every use of it fails, and there is nobody to tell.
        self.play(terminal).or_else(|error| if terminal.is_gone() { Ok(()) } else { Err(error) })
    }

    fn play(&mut self, terminal: &mut dyn Terminal) -> Result<()> {
        let (mut last_step, mut is_drawn) = (Instant::now(), false);
        loop {
            let (interval, generations) = self.controls.pace();
            // Keys that are waiting come before a frame, which may be slow to draw.
            let wait = match (is_drawn, self.controls.paused) {
                (false, _) => Duration::ZERO,
                (true, true) => PATIENCE,
                (true, false) => interval.saturating_sub(last_step.elapsed()).min(PATIENCE),
            };
            let event = self
                .pending
                .take()
                .map_or_else(|| terminal.next(wait), |pending| Ok(Some(pending)))?;
            match event {
                Some(TerminalEvent::End) => return Ok(()),
                Some(TerminalEvent::Key(key)) => match self.controls.press(key) {
                    Some(Request::Quit) => return Ok(()),
                    Some(Request::Step) => self.advance(1, terminal)?,
                    Some(Request::Center) => self.controls.center_on(self.engine.frame()?),
                    Some(Request::Suspend) => terminal.suspend()?,
                    None => {}
                },
                Some(TerminalEvent::Other) => {}
                None if !is_drawn => {
                    is_drawn = true;
                    let start = Instant::now();
                    self.draw(terminal)?;
                    self.drawing = start.elapsed();
                    continue;
                }
                None if self.controls.paused || last_step.elapsed() < interval => continue,
                None => {
                    last_step = Instant::now();
                    self.advance(generations, terminal)?;
                }
            }
            is_drawn = false;
        }
    }

    /// A long frame gives way to a key, and one that is too long lowers the speed. A single
    /// generation is always finished, unless this is the end.
    fn advance(&mut self, generations: u64, terminal: &mut dyn Terminal) -> Result<()> {
        let (start, mut last_look) = (Instant::now(), Instant::now());
        let pending = &mut self.pending;
        let result = self.engine.advance(generations, &mut |_| {
            if last_look.elapsed() < BETWEEN_LOOKS {
                return ControlFlow::Continue(());
            }
            last_look = Instant::now();
            if pending.is_none() {
                *pending = terminal.next(Duration::ZERO).unwrap_or(Some(TerminalEvent::End));
            }
            let gives_way = generations > 1 && (pending.is_some() || start.elapsed() > PATIENCE);
            if gives_way || terminal.is_gone() {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        });
        let done = match result {
            Err(Error::Stopped(done)) => done,
            finished => finished.map(|()| generations)?,
        };
        self.generation += u128::from(done);
        let (took, interval) = (start.elapsed() + self.drawing, self.controls.pace().0);
        self.reached = (done < generations || took > interval)
            .then(|| done as f64 / took.max(interval).as_secs_f64());
        match done {
            _ if generations == 1 || start.elapsed() <= PATIENCE => {}
            // `hashlife` has nothing to show until its leap is whole.
            0 => self.controls.brake(),
            _ => self.controls.slow_down(),
        }
        Ok(())
    }

    fn draw(&self, terminal: &mut dyn Terminal) -> Result<()> {
        let (columns, rows) = terminal.size()?;
        let frame = self.controls.window(columns.into(), 2 * i128::from(rows.saturating_sub(2)));
        let is_outside = |x: usize, y: usize| {
            let cell = ((frame.left + x as i128) as i64, (frame.top + y as i128) as i64);
            self.edges.is_some_and(|edges| !edges.contains(cell))
        };
        let picture = half_blocks(&self.engine.window(frame)?, is_outside);
        let status = format!(
            "generation {}  population {}  {}  {}",
            self.generation,
            self.engine.population()?,
            self.controls.status(self.reached),
            self.name
        );
        let footer =
            [status.as_str(), HELP].map(|line| line.chars().take(columns.into()).collect());
        Ok(terminal.draw(picture.into_iter().chain(footer).take(rows.into()).collect())?)
    }
}

#[cfg(test)]
mod tests;
