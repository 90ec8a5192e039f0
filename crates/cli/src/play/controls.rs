//! What the keys do.

use std::time::Duration;

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use life_formats::Rect;

pub(super) const HELP: &str = "q quit  space pause  n step  +/- speed  arrows pan  c center";

/// At speeds past this, frames skip generations instead of coming faster.
const FASTEST_FRAMES: u32 = 5;
const FASTEST: u32 = 50;

/// What a key asks of the player, beyond a change of the controls.
#[derive(Debug, PartialEq)]
pub(super) enum Request {
    Step,
    Center,
    Suspend,
    Quit,
}

pub(super) struct Controls {
    pub(super) paused: bool,
    /// 2^speed generations a second.
    speed: u32,
    /// The cell in the middle of the window.
    center: (i128, i128),
}

impl Controls {
    pub(super) fn new(frame: Rect, paused: bool) -> Self {
        let mut controls = Self { paused, speed: 3, center: (0, 0) };
        controls.center_on(frame);
        controls
    }

    pub(super) fn press(&mut self, key: KeyEvent) -> Option<Request> {
        use KeyCode::{Char, Down, Esc, Left, Right, Up};
        match key.code {
            Char('c') if key.modifiers.contains(KeyModifiers::CONTROL) => {
                return Some(Request::Quit);
            }
            Char('z') if key.modifiers.contains(KeyModifiers::CONTROL) => {
                return Some(Request::Suspend);
            }
            Char('q') | Esc => return Some(Request::Quit),
            Char('c') => return Some(Request::Center),
            Char('n' | '.') => {
                self.paused = true;
                return Some(Request::Step);
            }
            Char(' ' | 'p') => self.paused = !self.paused,
            Char('+' | '=') => self.speed = FASTEST.min(self.speed + 1),
            Char('-' | '_') => self.slow_down(),
            Left | Char('h') => self.center.0 -= 8,
            Right | Char('l') => self.center.0 += 8,
            Up | Char('k') => self.center.1 -= 8,
            Down | Char('j') => self.center.1 += 8,
            _ => {}
        }
        None
    }

    /// Takes three doublings off a speed at which not even part of a frame was done in time, but
    /// none off the speed of the frames themselves.
    pub(super) fn brake(&mut self) {
        self.speed = self.speed.saturating_sub(3).max(self.speed.min(FASTEST_FRAMES));
    }

    pub(super) fn slow_down(&mut self) {
        self.speed = self.speed.saturating_sub(1);
    }

    pub(super) fn center_on(&mut self, frame: Rect) {
        self.center = (frame.left + frame.width / 2, frame.top + frame.height / 2);
    }

    pub(super) fn window(&self, width: i128, height: i128) -> Rect {
        Rect { left: self.center.0 - width / 2, top: self.center.1 - height / 2, width, height }
    }

    /// The time from one frame to the next, and the generations between them.
    pub(super) fn pace(&self) -> (Duration, u64) {
        let frames = self.speed.min(FASTEST_FRAMES);
        (Duration::from_secs(1) / (1 << frames), 1 << (self.speed - frames))
    }

    /// `reached` is the generations a second of the last frame, if that fell behind.
    pub(super) fn status(&self, reached: Option<f64>) -> String {
        let words = |rate: f64| match rate {
            ..16384.0 if rate.fract() == 0.0 || rate >= 10.0 => format!("{rate:.0}/s"),
            ..16384.0 => format!("{rate:.1}/s"),
            _ => format!("2^{}/s", (rate as u64).ilog2()),
        };
        let wanted = words((1_u64 << self.speed) as f64);
        let speed = match reached.filter(|_| !self.paused) {
            Some(reached) => format!("{} of {wanted}", words(reached)),
            None => wanted,
        };
        let (x, y) = self.center;
        format!("{speed}  at {x},{y}{}", if self.paused { "  paused" } else { "" })
    }
}

#[test]
fn keys_pause_step_pan_and_change_the_speed() {
    let mut controls = Controls::new(Rect { left: 0, top: 0, width: 10, height: 20 }, false);
    let mut press =
        |keys: &str| keys.chars().map(|key| controls.press(KeyCode::Char(key).into())).last();
    assert_eq!(press("+++++-llkn"), Some(Some(Request::Step)));
    assert_eq!(press("q"), Some(Some(Request::Quit)));
    assert_eq!(controls.status(Some(3.0)), "128/s  at 21,2  paused");
    controls.paused = false;
    assert_eq!(controls.status(Some(0.25001)), "0.3/s of 128/s  at 21,2");
    assert_eq!(controls.pace(), (Duration::from_micros(31_250), 4));
    assert_eq!(controls.window(4, 2), Rect { left: 19, top: 1, width: 4, height: 2 });
    let interrupt = KeyEvent::new(KeyCode::Char('c'), KeyModifiers::CONTROL);
    assert_eq!(controls.press(interrupt), Some(Request::Quit));
}
