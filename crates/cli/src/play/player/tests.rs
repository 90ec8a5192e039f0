//! The loop, with a fake engine and a fake terminal.

use std::thread;

use crossterm::event::KeyCode;
use life_catalog::{OnPlane, Simulation, Watch};
use life_formats::{Board, Pattern};

use super::*;

/// Takes no time for a step of up to this length. A longer one never ends, and shows no progress.
struct Leaper(u64);

impl Simulation for Leaper {
    fn advance(&mut self, generations: u64, watch: Watch<'_>) -> Result<(), Error> {
        if generations <= self.0 {
            return Ok(());
        }
        while watch(0).is_continue() {
            thread::sleep(Duration::from_millis(1));
        }
        Err(Error::Stopped(0))
    }

    fn population(&self) -> Result<u128, Error> {
        Ok(0)
    }

    fn frame(&self) -> Result<Rect, Error> {
        Ok(Rect::default())
    }

    fn window(&self, frame: Rect) -> Result<Board, Error> {
        Ok(self.pattern()?.to_board(frame)?)
    }
}

impl OnPlane for Leaper {
    fn pattern(&self) -> Result<Pattern, Error> {
        Ok(Pattern::from_iter([]))
    }
}

/// Types its keys at once, and closes after some frames, or some looks for a key.
struct Script {
    keys: Vec<char>,
    frames: usize,
    looks: usize,
    statuses: Vec<String>,
}

impl Terminal for Script {
    fn next(&mut self, wait: Duration) -> io::Result<Option<TerminalEvent>> {
        if let Some(key) = self.keys.pop() {
            return Ok(Some(TerminalEvent::Key(KeyCode::Char(key).into())));
        }
        self.looks = self.looks.saturating_sub(1);
        if self.is_gone() {
            return Err(io::ErrorKind::UnexpectedEof.into());
        }
        thread::sleep(wait);
        Ok(None)
    }

    fn is_gone(&self) -> bool {
        self.statuses.len() >= self.frames || self.looks == 0
    }

    fn size(&self) -> io::Result<(u16, u16)> {
        Ok((80, 2))
    }

    fn draw(&mut self, mut lines: Vec<String>) -> io::Result<()> {
        self.statuses.push(lines.remove(0));
        Ok(())
    }

    fn suspend(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// The generation and the speed of each frame.
fn play(longest_step: u64, paused: bool, keys: &str, frames: usize, looks: usize) -> Vec<String> {
    let mut script =
        Script { keys: keys.chars().rev().collect(), frames, looks, statuses: Vec::new() };
    let engine = Engine::Plane(Box::new(Leaper(longest_step)));
    Player::new(engine, "fake", Rect::default(), paused).run(&mut script).unwrap();
    let brief = |status: &String| {
        let words: Vec<_> = status.split_whitespace().collect();
        // On a busy machine any frame may fall behind, so only a standstill shows here.
        let wanted = words.iter().rfind(|word| word.ends_with("/s")).unwrap();
        format!("{} at {}{wanted}", words[1], if words[4] == "0/s" { "0 of " } else { "" })
    };
    script.statuses.iter().map(brief).collect()
}

#[test]
fn a_leap_with_no_progress_lowers_the_speed_until_it_moves() {
    let frames = play(4, false, &"+".repeat(10), 4, 1000);
    assert_eq!(frames, ["0 at 8192/s", "0 at 0 of 1024/s", "0 at 0 of 128/s", "4 at 128/s"]);
}

#[test]
fn paused_it_moves_only_by_steps() {
    assert_eq!(play(1, true, "", 9, 4), ["0 at 8/s"]);
    assert_eq!(play(1, true, "nnn", 9, 4), ["3 at 8/s"]);
    assert_eq!(play(1, true, " ", 3, 99), ["0 at 8/s", "1 at 8/s", "2 at 8/s"]);
}

#[test]
fn even_a_single_generation_ends_with_the_terminal() {
    assert_eq!(play(0, false, "", 9, 6), ["0 at 8/s"]);
}
