//! Starts the bots' processes, and makes sure that neither they nor their children outlive the run.
//!
//! Each bot leads a process group, which is killed whole. On Linux, a process that has left its
//! group is adopted by this one when its parent dies, and is killed too.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::ffi::OsString;
use std::io::{self, PipeReader, PipeWriter};
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, ExitStatus};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::{fs, thread};

use nix::sys::signal::{Signal, kill, killpg};
use nix::sys::wait::waitpid;
use nix::unistd::{Pid, getpgid};
use signal_hook::consts::{SIGALRM, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGUSR1, SIGUSR2};
use signal_hook::iterator::Signals;

const FATAL: [i32; 7] = [SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGALRM, SIGUSR1, SIGUSR2];

/// Knows every process of the run. Its clones share one register.
#[derive(Clone)]
pub(super) struct Supervisor(Arc<Mutex<Register>>);

#[derive(Default)]
struct Register {
    /// The running programs, each with the number of those that were started before it.
    leaders: BTreeMap<Pid, u64>,
    started: u64,
    /// Adopted processes, each with `started` as it was when it was first seen.
    orphans: BTreeMap<Pid, u64>,
    /// Children that this process had already, as a shell leaves them for `> >(tee log)`.
    inherited: Vec<Pid>,
}

/// A bot's process. Dropping this kills it, and all that it started.
pub(super) struct BotProcess {
    child: RefCell<Child>,
    pid: Pid,
    supervisor: Supervisor,
}

impl Supervisor {
    /// From now on a fatal signal kills every bot before it ends this process.
    pub(super) fn begin() -> io::Result<Self> {
        // Adopts orphans. Without this, only those that leave their group on purpose escape.
        #[cfg(target_os = "linux")]
        let _ = nix::sys::prctl::set_child_subreaper(true);
        let register = Register { inherited: children(), ..Register::default() };
        let supervisor = Self(Arc::new(Mutex::new(register)));
        let mut signals = Signals::new(FATAL.iter().filter(|&&signal| !ignores(signal)))?;
        let watched = supervisor.clone();
        thread::Builder::new().spawn(move || {
            for signal in signals.forever() {
                // The lock is held to the end, so no bot is started, or reported as having exited.
                let mut register = watched.register();
                std::mem::take(&mut register.leaders).into_keys().for_each(kill_group);
                register.kill_orphans(None);
                let _ = signal_hook::low_level::emulate_default_handler(signal);
            }
        })?;
        Ok(supervisor)
    }

    /// Starts the program that `words` name, and gives its input and its output. It shares our standard error.
    pub(super) fn spawn(
        &self,
        words: &[OsString],
    ) -> io::Result<(BotProcess, PipeWriter, PipeReader)> {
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
        Ok((BotProcess { child: child.into(), pid, supervisor: self.clone() }, input, output))
    }

    fn register(&self) -> MutexGuard<'_, Register> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Register {
    /// Kills each orphan that belongs to no running bot: one in `ended_group`, or one that was seen
    /// before every running bot began. It repeats, since each kill can leave new orphans.
    fn kill_orphans(&mut self, ended_group: Option<Pid>) {
        let oldest = self.leaders.values().min().copied().unwrap_or(u64::MAX);
        loop {
            let is_orphan =
                |pid: &Pid| !self.leaders.contains_key(pid) && !self.inherited.contains(pid);
            for pid in children().into_iter().filter(is_orphan) {
                self.orphans.entry(pid).or_insert(self.started);
            }
            let is_of_group =
                |pid| ended_group.is_some_and(|group| getpgid(Some(pid)) == Ok(group));
            let ownerless =
                self.orphans.extract_if(.., |&pid, &mut seen| seen <= oldest || is_of_group(pid));
            if ownerless.filter(|&(pid, _)| kill_child(pid)).count() == 0 {
                return;
            }
        }
    }
}

impl BotProcess {
    /// How it exited, if it has.
    pub(super) fn exit(&self) -> Option<ExitStatus> {
        self.child.borrow_mut().try_wait().ok().flatten()
    }
}

impl Drop for BotProcess {
    fn drop(&mut self) {
        let mut register = self.supervisor.register();
        kill_group(self.pid);
        let child = self.child.get_mut();
        let _ = child.kill().and_then(|()| child.wait());
        register.leaders.remove(&self.pid);
        register.kill_orphans(Some(self.pid));
    }
}

fn kill_group(leader: Pid) {
    let _ = killpg(leader, Signal::SIGKILL);
}

/// Whether the child `pid` could be killed, and is gone.
fn kill_child(pid: Pid) -> bool {
    kill(pid, Signal::SIGKILL).and_then(|()| waitpid(pid, None)).is_ok()
}

/// This process's children. Where there is no `/proc`, none is found.
fn children() -> Vec<Pid> {
    let us = std::process::id().to_string();
    let entries = fs::read_dir("/proc").into_iter().flatten().flatten();
    let pids = entries.filter_map(|entry| entry.file_name().to_str()?.parse().ok());
    let is_ours = |pid: &Pid| status(&pid.to_string(), "PPid:").is_some_and(|parent| parent == us);
    pids.map(Pid::from_raw).filter(is_ours).collect()
}

/// Whether `signal` is ignored, as `HUP` is under `nohup`.
fn ignores(signal: i32) -> bool {
    let mask = status("self", "SigIgn:").and_then(|mask| u64::from_str_radix(&mask, 16).ok());
    match mask {
        Some(mask) => mask >> (signal - 1) & 1 == 1,
        // A child that died of `QUIT` would leave a core dump.
        None => signal != SIGQUIT && child_survives(signal),
    }
}

/// A child inherits the signals that its parent ignores.
fn child_survives(signal: i32) -> bool {
    let child = Command::new("/bin/sh").args(["-c", &format!("kill -{signal} $$")]).status();
    child.is_ok_and(|exit| exit.success())
}

/// The value after `label` in the status of `process`.
fn status(process: &str, label: &str) -> Option<String> {
    // A process may give itself a name that is not text.
    let status = fs::read(format!("/proc/{process}/status")).ok()?;
    let status = String::from_utf8_lossy(&status);
    status.lines().find_map(|line| Some(line.strip_prefix(label)?.trim().to_owned()))
}
