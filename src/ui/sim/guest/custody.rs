//! Starts processes, and sees that neither they nor their own children are left behind.
//!
//! Each program leads a process group, which is killed whole. On Linux, a process
//! that has left its group falls to this one when its parent dies, and is killed too.

use std::cell::RefCell;
use std::io::{self, PipeReader, PipeWriter};
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, ExitStatus};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;

use nix::sys::signal::{Signal, kill, killpg};
use nix::sys::wait::waitpid;
use nix::unistd::Pid;
use signal_hook::consts::{SIGALRM, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGUSR1, SIGUSR2};
use signal_hook::iterator::Signals;

use super::proc;

const DEADLY: [i32; 7] = [SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGALRM, SIGUSR1, SIGUSR2];

#[derive(Clone)]
pub(super) struct Custody(Arc<Mutex<Register>>);

struct Register {
    leaders: Vec<Pid>,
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
        let register = Register { leaders: Vec::new(), strangers: proc::children() };
        let custody = Self(Arc::new(Mutex::new(register)));
        let mut signals = Signals::new(DEADLY.iter().filter(|&&signal| !proc::ignores(signal)))?;
        let watched = custody.clone();
        thread::Builder::new().spawn(move || {
            for signal in signals.forever() {
                // The lock is held to the end, so nothing is started, or blamed for dying.
                let register = watched.register();
                register.leaders.iter().copied().for_each(end_group);
                register.end_strays();
                let _ = signal_hook::low_level::emulate_default_handler(signal);
            }
        })?;
        Ok(custody)
    }

    /// Starts `command`, and gives its input and its output. Its errors go where ours do.
    pub(super) fn spawn(
        &self,
        command: &mut Command,
    ) -> io::Result<(Ward, PipeWriter, PipeReader)> {
        let ((its_input, input), (output, its_output)) = (io::pipe()?, io::pipe()?);
        let mut register = self.register();
        let child = command.stdin(its_input).stdout(its_output).process_group(0).spawn()?;
        let pid = Pid::from_raw(child.id().cast_signed());
        register.leaders.push(pid);
        Ok((Ward { child: child.into(), pid, custody: self.clone() }, input, output))
    }

    fn register(&self) -> MutexGuard<'_, Register> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Register {
    /// Ends our children, and then those that their deaths leave to us.
    fn end_strays(&self) {
        let strays = || proc::children().into_iter().filter(|pid| !self.strangers.contains(pid));
        while strays().filter(|&pid| end(pid)).count() > 0 {}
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
        register.leaders.retain(|&leader| leader != self.pid);
        if register.leaders.is_empty() {
            register.end_strays();
        }
    }
}

fn end_group(leader: Pid) {
    let _ = killpg(leader, Signal::SIGKILL);
}

/// Whether the child `pid` could be killed, and is gone.
fn end(pid: Pid) -> bool {
    kill(pid, Signal::SIGKILL).and_then(|()| waitpid(pid, None)).is_ok()
}
