//! What the system tells of this process. Where there is no `/proc`, it tells little.

use std::fs;
use std::process::Command;

use nix::unistd::Pid;
use signal_hook::consts::SIGQUIT;

/// Makes this process the parent of any descendant whose own parent dies.
pub(super) fn adopt_orphans() {
    // Without this, process groups still catch all but those that leave them on purpose.
    #[cfg(target_os = "linux")]
    let _ = nix::sys::prctl::set_child_subreaper(true);
}

pub(super) fn children() -> Vec<Pid> {
    let us = std::process::id().to_string();
    let entries = fs::read_dir("/proc").into_iter().flatten().flatten();
    let pids = entries.filter_map(|entry| entry.file_name().to_str()?.parse().ok());
    let is_ours = |pid: &Pid| status(&pid.to_string(), "PPid:").is_some_and(|parent| parent == us);
    pids.map(Pid::from_raw).filter(is_ours).collect()
}

/// Whether `signal` is ignored, as `HUP` is under `nohup`.
pub(super) fn ignores(signal: i32) -> bool {
    let mask = status("self", "SigIgn:").and_then(|mask| u64::from_str_radix(&mask, 16).ok());
    match mask {
        Some(mask) => mask >> (signal - 1) & 1 == 1,
        // A child that died of `QUIT` would leave a core dump.
        None => signal != SIGQUIT && child_survives(signal),
    }
}

/// A child ignores what its parent does.
fn child_survives(signal: i32) -> bool {
    let child = Command::new("/bin/sh").args(["-c", &format!("kill -{signal} $$")]).status();
    child.is_ok_and(|exit| exit.success())
}

/// The value behind `label` in the status of `process`.
fn status(process: &str, label: &str) -> Option<String> {
    // A process may give itself a name that is not text.
    let status = fs::read(format!("/proc/{process}/status")).ok()?;
    let status = String::from_utf8_lossy(&status);
    status.lines().find_map(|line| Some(line.strip_prefix(label)?.trim().to_owned()))
}
