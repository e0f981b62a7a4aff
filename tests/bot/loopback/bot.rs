//! The binary under test, with a folder of its own.

use std::fs::File;
use std::path::PathBuf;
use std::process::{Child, Command, ExitStatus};
use std::sync::Mutex;

use jiff::SignedDuration;
use tempfile::TempDir;

use super::{TOKEN, wait_until};

pub struct Bot {
    folder: TempDir,
    api: String,
    process: Mutex<Option<Child>>,
}

impl Bot {
    pub(super) fn new(address: &str) -> Self {
        let (folder, api) = (tempfile::tempdir().unwrap(), format!("http://{address}"));
        Self { folder, api, process: Mutex::default() }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// The binary with these arguments, pointed at the loopback Discord and the test's database.
    pub fn command<'a>(&self, args: impl IntoIterator<Item = &'a str>) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_hegemony"));
        command.args(args).current_dir(&self.folder).envs([
            ("DISCORD_TOKEN", TOKEN),
            ("HEGEMONY_DISCORD_API", &self.api),
            ("HEGEMONY_DATABASE", "hegemony.sqlite"),
            ("HEGEMONY_CLOCK", "clock"),
            ("HEGEMONY_SEED", "1"),
            ("HEGEMONY_LOG", "debug"),
            // A debug build draws too slowly for a picture on every turn.
            ("HEGEMONY_PICTURES", "false"),
            ("NO_PROXY", "127.0.0.1"),
        ]);
        command
    }

    pub fn database(&self) -> rusqlite::Connection {
        rusqlite::Connection::open(self.path("hegemony.sqlite")).unwrap()
    }

    /// What it has logged, over all its lives.
    pub fn log(&self) -> String {
        std::fs::read_to_string(self.path("log")).unwrap_or_default()
    }

    pub fn kill(&self) {
        if let Some(mut process) = self.process.lock().unwrap().take() {
            process.kill().unwrap();
            process.wait().unwrap();
        }
    }

    pub fn is_running(&self) -> bool {
        let mut process = self.process.lock().unwrap();
        process.as_mut().is_some_and(|process| process.try_wait().unwrap().is_none())
    }

    pub(super) fn spawn(&self, mut command: Command) {
        let log = File::options().create(true).append(true).open(self.path("log")).unwrap();
        let earlier = self.process.lock().unwrap().replace(command.stderr(log).spawn().unwrap());
        assert!(earlier.is_none(), "the bot was running already");
    }

    pub(super) fn terminate(&self) -> ExitStatus {
        let id = self.process.lock().unwrap().as_ref().unwrap().id();
        Command::new("sh").args(["-c", &format!("kill -TERM {id}")]).status().unwrap();
        wait_until("the bot to stop", || !self.is_running());
        self.process.lock().unwrap().take().unwrap().wait().unwrap()
    }

    pub(super) fn shift_clock(&self, shift: SignedDuration) {
        // Renamed into place, so that the bot never reads half a number.
        std::fs::write(self.path("clock.new"), shift.as_secs().to_string()).unwrap();
        std::fs::rename(self.path("clock.new"), self.path("clock")).unwrap();
    }
}
