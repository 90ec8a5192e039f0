//! The real terminal while it shows the animation, and the promise to give it back.

use std::io::{self, IsTerminal, Write};
use std::panic;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use crossterm::style::Print;
use crossterm::terminal::{self, Clear, ClearType};
use crossterm::{cursor, event, execute, queue};
use signal_hook::{consts, flag};

use super::player::{Terminal, TerminalEvent};

/// Restores the terminal when dropped.
pub(super) struct Screen {
    must_end: Arc<AtomicBool>,
    must_suspend: Arc<AtomicBool>,
}

impl Screen {
    pub(super) fn open() -> io::Result<Self> {
        // A panic must leave the alternate screen before it prints, or its message vanishes with it.
        let usual = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            restore();
            usual(info);
        }));
        let screen = Self { must_end: Arc::default(), must_suspend: Arc::default() };
        for &signal in consts::TERM_SIGNALS {
            flag::register(signal, Arc::clone(&screen.must_end))?;
        }
        #[cfg(unix)]
        for (signal, raised) in
            [(consts::SIGHUP, &screen.must_end), (consts::SIGTSTP, &screen.must_suspend)]
        {
            flag::register(signal, Arc::clone(raised))?;
        }
        take_over()?;
        Ok(screen)
    }
}

impl Terminal for Screen {
    fn next(&mut self, wait: Duration) -> io::Result<Option<TerminalEvent>> {
        if self.is_gone() {
            return Ok(Some(TerminalEvent::End));
        } else if self.must_suspend.swap(false, Relaxed) {
            return self.suspend().map(|()| Some(TerminalEvent::Other));
        }
        // With a timeout of zero, crossterm would not look for a key at all.
        if !event::poll(wait.max(Duration::from_micros(200)))? {
            return Ok(None);
        }
        Ok(Some(
            event::read()?.as_key_press_event().map_or(TerminalEvent::Other, TerminalEvent::Key),
        ))
    }

    fn is_gone(&self) -> bool {
        // A terminal that has closed fails `is_terminal`, even if no signal came.
        self.must_end.load(Relaxed) || !io::stdout().is_terminal()
    }

    fn size(&self) -> io::Result<(u16, u16)> {
        // crossterm asks the controlling terminal, which need not be the one that is drawn on.
        #[cfg(unix)]
        if let Ok(size) = rustix::termios::tcgetwinsize(io::stdout())
            && size.ws_col > 0
        {
            return Ok((size.ws_col, size.ws_row));
        }
        terminal::size()
    }

    fn draw(&mut self, lines: Vec<String>) -> io::Result<()> {
        // One write for the whole frame, or it flickers.
        let mut frame = Vec::new();
        for (row, line) in (0..).zip(lines) {
            queue!(frame, cursor::MoveTo(0, row), Clear(ClearType::CurrentLine), Print(line))?;
        }
        let mut out = io::stdout().lock();
        out.write_all(&frame)?;
        out.flush()
    }

    fn suspend(&mut self) -> io::Result<()> {
        restore();
        #[cfg(unix)]
        signal_hook::low_level::emulate_default_handler(consts::SIGTSTP)?;
        take_over()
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

fn take_over() -> io::Result<()> {
    terminal::enable_raw_mode()?;
    execute!(io::stdout(), terminal::EnterAlternateScreen, terminal::DisableLineWrap, cursor::Hide)
}

fn restore() {
    // If ours has closed, crossterm would turn to the controlling terminal, which may be another.
    if !io::stdout().is_terminal() {
        return;
    }
    let _ = execute!(
        io::stdout(),
        cursor::Show,
        terminal::EnableLineWrap,
        terminal::LeaveAlternateScreen
    );
    let _ = terminal::disable_raw_mode();
}
