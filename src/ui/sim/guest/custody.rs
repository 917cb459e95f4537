//! Starts processes, and sees that neither they nor their own children are left behind.
//!
//! Each program leads a process group, which is killed whole. On Linux, a process
//! that has left its group falls to this one when its parent dies, and is killed too.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::ffi::OsString;
use std::io::{self, PipeReader, PipeWriter};
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, ExitStatus};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;

use nix::sys::signal::{Signal, kill, killpg};
use nix::sys::wait::waitpid;
use nix::unistd::{Pid, getpgid};
use signal_hook::consts::{SIGALRM, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGUSR1, SIGUSR2};
use signal_hook::iterator::Signals;

use super::proc;

const DEADLY: [i32; 7] = [SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGALRM, SIGUSR1, SIGUSR2];

#[derive(Clone)]
pub(super) struct Custody(Arc<Mutex<Register>>);

#[derive(Default)]
struct Register {
    /// The running programs, each with the number of those that were started before it.
    leaders: BTreeMap<Pid, u64>,
    started: u64,
    /// Processes that have fallen to us, each with `started` as it was when it was first seen.
    strays: BTreeMap<Pid, u64>,
    /// Children that this process had already, as a shell leaves them for `> >(tee log)`.
    strangers: Vec<Pid>,
}

/// A running program. Dropping this ends it.
pub(super) struct Ward {
    child: RefCell<Child>,
    pid: Pid,
    custody: Custody,
}

impl Custody {
    /// From now on a deadly signal ends every ward before it ends this process.
    pub(super) fn begin() -> io::Result<Self> {
        proc::adopt_orphans();
        let register = Register { strangers: proc::children(), ..Register::default() };
        let custody = Self(Arc::new(Mutex::new(register)));
        let mut signals = Signals::new(DEADLY.iter().filter(|&&signal| !proc::ignores(signal)))?;
        let watched = custody.clone();
        thread::Builder::new().spawn(move || {
            for signal in signals.forever() {
                // The lock is held to the end, so nothing is started, or blamed for dying.
                let mut register = watched.register();
                std::mem::take(&mut register.leaders).into_keys().for_each(end_group);
                register.end_strays(None);
                let _ = signal_hook::low_level::emulate_default_handler(signal);
            }
        })?;
        Ok(custody)
    }

    /// Starts the program that `words` name, and gives its input and its output. Its errors go where ours do.
    pub(super) fn spawn(&self, words: &[OsString]) -> io::Result<(Ward, PipeWriter, PipeReader)> {
        let (program, arguments) = words.split_first().ok_or(io::ErrorKind::NotFound)?;
        let mut command = Command::new(program);
        let ((its_input, input), (output, its_output)) = (io::pipe()?, io::pipe()?);
        let mut register = self.register();
        let child =
            command.args(arguments).stdin(its_input).stdout(its_output).process_group(0).spawn()?;
        let pid = Pid::from_raw(child.id().cast_signed());
        let earlier = register.started;
        register.leaders.insert(pid, earlier);
        register.started += 1;
        Ok((Ward { child: child.into(), pid, custody: self.clone() }, input, output))
    }

    fn register(&self) -> MutexGuard<'_, Register> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Register {
    /// Ends each stray that no running program can have started, and then those that their deaths
    /// leave to us. Those are the rest of an `ended_group`, and any that was seen before they began.
    fn end_strays(&mut self, ended_group: Option<Pid>) {
        let oldest = self.leaders.values().min().copied().unwrap_or(u64::MAX);
        loop {
            let is_stray =
                |pid: &Pid| !self.leaders.contains_key(pid) && !self.strangers.contains(pid);
            for pid in proc::children().into_iter().filter(is_stray) {
                self.strays.entry(pid).or_insert(self.started);
            }
            let is_of_group =
                |pid| ended_group.is_some_and(|group| getpgid(Some(pid)) == Ok(group));
            let ownerless =
                self.strays.extract_if(.., |&pid, &mut seen| seen <= oldest || is_of_group(pid));
            if ownerless.filter(|&(pid, _)| end(pid)).count() == 0 {
                return;
            }
        }
    }
}

impl Ward {
    /// How it exited, if it has.
    pub(super) fn exit(&self) -> Option<ExitStatus> {
        self.child.borrow_mut().try_wait().ok().flatten()
    }
}

impl Drop for Ward {
    fn drop(&mut self) {
        let mut register = self.custody.register();
        end_group(self.pid);
        let child = self.child.get_mut();
        let _ = child.kill().and_then(|()| child.wait());
        register.leaders.remove(&self.pid);
        register.end_strays(Some(self.pid));
    }
}

fn end_group(leader: Pid) {
    let _ = killpg(leader, Signal::SIGKILL);
}

/// Whether the child `pid` could be killed, and is gone.
fn end(pid: Pid) -> bool {
    kill(pid, Signal::SIGKILL).and_then(|()| waitpid(pid, None)).is_ok()
}
