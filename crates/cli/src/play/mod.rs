//! `life play`.

mod controls;
mod screen;

use std::io::{self, IsTerminal};
use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use crossterm::{event, terminal};
use life_catalog::{Engine, Error};
use life_formats::{Rect, World};

use crate::args::Play;
use crate::{input, messages};
use controls::{Controls, HELP, Request};
use screen::{Screen, half_blocks};

/// The longest that a signal or the next frame has to wait.
const PATIENCE: Duration = Duration::from_millis(250);

pub(crate) fn play(args: &Play) -> Result<()> {
    let (world, _) = input::load(&args.source, "-")?;
    ensure!(
        io::stdout().is_terminal(),
        "`life play` needs a terminal; `life run` prints a generation"
    );
    let best = life_catalog::best_for(&world);
    let approach = args.approach.unwrap_or(best);
    let failure = |error: &Error| messages::failure(approach, best, error);

    let mut player = Player {
        engine: approach.start(&world, args.memory.max_memory).map_err(|error| failure(&error))?,
        name: approach.name,
        edges: matches!(world, World::Board(_)).then(|| world.frame()),
        controls: Controls::new(world.frame()),
        generation: 0,
        signaled: Arc::default(),
    };
    drop(world);
    for &signal in signal_hook::consts::TERM_SIGNALS {
        signal_hook::flag::register(signal, Arc::clone(&player.signaled))?;
    }
    player.run(&Screen::open()?).map_err(|error| error.downcast_ref().map(failure).unwrap_or(error))
}

struct Player {
    engine: Box<dyn Engine>,
    name: &'static str,
    /// A board's frame. A pattern has none.
    edges: Option<Rect>,
    controls: Controls,
    generation: u128,
    signaled: Arc<AtomicBool>,
}

impl Player {
    fn run(&mut self, screen: &Screen) -> Result<()> {
        let mut last_step = Instant::now();
        self.draw(screen)?;
        while !self.signaled.load(Relaxed) {
            let (interval, generations) = self.controls.pace();
            let wait = if self.controls.paused {
                PATIENCE
            } else {
                interval.saturating_sub(last_step.elapsed())
            };
            if event::poll(wait.min(PATIENCE))? {
                // Any other event, such as a resize, only needs the new frame.
                match event::read()?.as_key_press_event().and_then(|key| self.controls.press(key)) {
                    Some(Request::Quit) => break,
                    Some(Request::Step) => self.advance(1)?,
                    Some(Request::Center) => self.controls.center_on(self.engine.frame()?),
                    None => {}
                }
            } else if !self.controls.paused && last_step.elapsed() >= interval {
                last_step = Instant::now();
                self.advance(generations)?;
            } else {
                continue;
            }
            self.draw(screen)?;
        }
        Ok(())
    }

    /// A long frame gives way to a key, and one that is too long lowers the speed.
    fn advance(&mut self, generations: u64) -> Result<()> {
        let (start, mut too_slow) = (Instant::now(), false);
        let result = self.engine.advance(generations, &mut |done| {
            too_slow = done > 0 && start.elapsed() > PATIENCE;
            let is_wanted =
                self.signaled.load(Relaxed) || event::poll(Duration::ZERO).unwrap_or(true);
            if too_slow || (is_wanted && generations > 1) {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        });
        self.generation += u128::from(match result {
            Err(Error::Stopped(done)) => done,
            finished => finished.map(|()| generations)?,
        });
        if too_slow {
            self.controls.slow_down();
        }
        Ok(())
    }

    fn draw(&self, screen: &Screen) -> Result<()> {
        let (columns, rows) = terminal::size()?;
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
            self.controls.status(),
            self.name
        );
        let footer =
            [status.as_str(), HELP].map(|line| line.chars().take(columns.into()).collect());
        Ok(screen.draw(picture.into_iter().chain(footer).take(rows.into()))?)
    }
}
