//! The terminal while it shows the animation, and the promise to give it back.

use std::io::{self, Write};
use std::panic;

use crossterm::style::Print;
use crossterm::terminal::{self, Clear, ClearType};
use crossterm::{cursor, execute, queue};
use life_formats::Board;

/// Restores the terminal when dropped.
pub(super) struct Screen(());

impl Screen {
    pub(super) fn open() -> io::Result<Self> {
        // Dropping would come too late for a panic's message, which the alternate screen takes along.
        let usual = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            restore();
            usual(info);
        }));
        terminal::enable_raw_mode()?;
        let screen = Self(());
        execute!(
            io::stdout(),
            terminal::EnterAlternateScreen,
            terminal::DisableLineWrap,
            cursor::Hide
        )?;
        Ok(screen)
    }

    pub(super) fn draw(&self, lines: impl Iterator<Item = String>) -> io::Result<()> {
        // One write for the whole frame, or it flickers.
        let mut frame = Vec::new();
        for (row, line) in (0..).zip(lines) {
            queue!(frame, cursor::MoveTo(0, row), Clear(ClearType::CurrentLine), Print(line))?;
        }
        let mut out = io::stdout().lock();
        out.write_all(&frame)?;
        out.flush()
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        // Leaving the alternate screen a second time would move the cursor back over the message.
        if !std::thread::panicking() {
            restore();
        }
    }
}

fn restore() {
    let _ = execute!(
        io::stdout(),
        cursor::Show,
        terminal::EnableLineWrap,
        terminal::LeaveAlternateScreen
    );
    let _ = terminal::disable_raw_mode();
}

/// Two rows of cells to a line, which makes them about square. Beyond a board's edge is shaded.
pub(super) fn half_blocks(
    window: &Board,
    is_outside: impl Fn(usize, usize) -> bool,
) -> Vec<String> {
    let symbol = |x, y| match (window.is_live(x, y), window.is_live(x, y + 1)) {
        (true, true) => '█',
        (true, false) => '▀',
        (false, true) => '▄',
        _ if is_outside(x, y) && is_outside(x, y + 1) => '·',
        _ => ' ',
    };
    let line = |y| (0..window.width()).map(|x| symbol(x, y)).collect();
    (0..window.height()).step_by(2).map(line).collect()
}

#[test]
fn two_rows_make_a_line() {
    let window = Board::from_rows(&[vec![1, 1, 0, 0, 0], vec![1, 0, 1, 0, 0]]).unwrap();
    assert_eq!(half_blocks(&window, |x, _| x == 4), ["█▀▄ ·"]);
}
