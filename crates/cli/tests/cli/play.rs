//! `life play`, on a real pseudo-terminal.

use std::ffi::OsStr;
use std::fs::File;
use std::io::{ErrorKind, Read, Write};
use std::os::unix::{ffi::OsStrExt, process::CommandExt};
use std::process::{Child, Command};
use std::sync::Mutex;
use std::thread;
use std::time::{Duration, Instant};

use rstest::rstest;
use rustix::fs::{Mode, OFlags};
use rustix::process::{Pid, Signal, kill_process};
use rustix::pty::{self, OpenptFlags};
use rustix::termios::{self, LocalModes, Winsize};

/// The command, and the far end of its terminal. That is not its controlling one, so closing it
/// sends no SIGHUP, just as if that were ignored.
struct Session {
    child: Child,
    master: Option<File>,
    slave: File,
    shown: String,
}

impl Session {
    fn start(arguments: &str) -> Self {
        // macOS has no flag that sets `CLOEXEC` at once. Until it is set, no other session may start its
        // command, which would inherit this end and keep the terminal open.
        static STARTING: Mutex<()> = Mutex::new(());
        let starting = STARTING.lock().unwrap();
        let master = pty::openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY).unwrap();
        rustix::io::fcntl_setfd(&master, rustix::io::FdFlags::CLOEXEC).unwrap();
        pty::grantpt(&master).and_then(|()| pty::unlockpt(&master)).unwrap();
        let name = pty::ptsname(&master, Vec::new()).unwrap();
        let flags = OFlags::RDWR | OFlags::NOCTTY | OFlags::CLOEXEC;
        let slave = File::from(
            rustix::fs::open(OsStr::from_bytes(name.as_bytes()), flags, Mode::empty()).unwrap(),
        );
        // macOS takes these two settings only once both ends are open.
        rustix::io::ioctl_fionbio(&master, true).unwrap();
        termios::tcsetwinsize(
            &slave,
            Winsize { ws_row: 24, ws_col: 80, ws_xpixel: 0, ws_ypixel: 0 },
        )
        .unwrap();
        let mut command = Command::new(env!("CARGO_BIN_EXE_life"));
        command.arg("play").args(arguments.split(' ')).process_group(0);
        let child = command
            .stdin(slave.try_clone().unwrap())
            .stdout(slave.try_clone().unwrap())
            .spawn()
            .unwrap();
        drop(starting);
        let mut session = Self { child, master: Some(master.into()), slave, shown: String::new() };
        session.until_shown("generation 0 ");
        session
    }

    /// The deadline only keeps a failure from hanging.
    #[track_caller]
    fn until(&mut self, mut is_so: impl FnMut(&mut Self) -> bool) {
        let start = Instant::now();
        while !is_so(self) {
            let mut bytes = [0; 1 << 16];
            match self.master.as_ref().map(|mut master| master.read(&mut bytes)) {
                Some(Ok(length)) => self.shown += &String::from_utf8_lossy(&bytes[..length]),
                Some(Err(error)) if error.kind() != ErrorKind::WouldBlock => panic!("{error}"),
                _ => thread::sleep(Duration::from_millis(5)),
            }
            assert!(start.elapsed() < Duration::from_secs(60), "it never came about");
        }
    }

    #[track_caller]
    fn until_shown(&mut self, text: &str) {
        self.until(|session| session.shown.contains(text));
        self.shown.clear();
    }

    #[track_caller]
    fn until_it_ends_well(&mut self) {
        self.until(|session| session.child.try_wait().unwrap().is_some());
        assert!(self.child.wait().unwrap().success());
    }

    fn press(&mut self, keys: &str) {
        self.master.as_ref().unwrap().write_all(keys.as_bytes()).unwrap();
    }

    fn send(&self, signal: Signal) {
        kill_process(Pid::from_child(&self.child), signal).unwrap();
    }

    fn is_raw(&self) -> bool {
        !termios::tcgetattr(&self.slave).unwrap().local_modes.contains(LocalModes::ICANON)
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}

#[test]
fn it_starts_paused_steps_and_quits() {
    let mut session = Session::start("glider --paused");
    session.press("nn");
    session.until_shown("generation 2  population 5  8/s  at 1,1  paused");
    session.press("q");
    session.until_it_ends_well();
    assert!(!session.is_raw());
}

#[rstest]
fn a_signal_ends_it_and_the_terminal_is_as_it_was(
    #[values(Signal::HUP, Signal::TERM)] signal: Signal,
) {
    let mut session = Session::start("glider");
    assert!(session.is_raw());
    session.send(signal);
    session.until_it_ends_well();
    assert!(!session.is_raw());
}

/// What a program sees when its terminal closes differs between systems.
#[cfg(target_os = "linux")]
#[rstest]
fn it_ends_when_its_terminal_closes(#[values("glider", "glider --paused")] arguments: &str) {
    let mut session = Session::start(arguments);
    session.master = None;
    session.until_it_ends_well();
}

#[rstest]
fn suspending_gives_the_terminal_back_until_it_is_resumed(#[values(false, true)] by_key: bool) {
    let mut session = Session::start("glider --paused");
    if by_key {
        session.press("\x1a")
    } else {
        session.send(Signal::TSTP)
    }
    session.until(|session| !session.is_raw());
    session.until(|session| {
        session.send(Signal::CONT);
        session.is_raw()
    });
    session.press("n");
    session.until_shown("generation 1 ");
}

#[test]
fn hashlife_slows_down_instead_of_freezing() {
    let mut session = Session::start("soup:1500x1500 --infinite -a hashlife --paused");
    session.press(&"+".repeat(20));
    session.until_shown("2^23/s");
    session.press(" ");
    session.until_shown("2^20/s");
    session.until(|session| {
        session
            .shown
            .split("generation ")
            .skip(1)
            .any(|rest| rest.starts_with(|c| ('1'..='9').contains(&c)))
    });
}
