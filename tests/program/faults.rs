//! Volumes and systems unlike this one. strace makes the calls fail as they do there.

use crate::sandbox::Sandbox;
use crate::terminal::Terminal;

/// A game that is lost, so that it writes a game, a session and the results, and is saved twice.
fn play(sandbox: &Sandbox, faults: &str) -> String {
    let line = format!("exec strace -f -o calls {faults} \"$0\" --seed 7");
    let mut terminal = Terminal::launch(sandbox, (200, 200), &line);
    terminal.enter("A1").enter("resign").enter("save game").enter("save! game").leave();
    terminal.text()
}

#[track_caller]
fn assert_all_is_written(faults: &str) {
    let sandbox = Sandbox::new();
    let screen = play(&sandbox, faults);
    assert!(!screen.contains("warning") && !screen.contains("cannot"), "{faults}: {screen}");
    assert!(sandbox.read("game.tks").contains("resign"), "{faults}");
    assert!(sandbox.read("state/tokimon/results").contains("ended"), "{faults}");
    assert_eq!(sandbox.run("--resume", "expect status lost").code, 0, "{faults}");
}

#[test]
#[ignore = "needs strace"]
fn a_volume_may_refuse_to_flush() {
    for code in ["EINVAL", "EOPNOTSUPP", "ENOTTY", "ENOSYS"] {
        assert_all_is_written(&format!("-e inject=fdatasync,fsync:error={code}"));
    }
}

#[test]
#[ignore = "needs strace"]
fn a_volume_may_have_no_permissions_to_set() {
    assert_all_is_written("-e inject=fchmod:error=EPERM");
}

#[test]
#[ignore = "needs strace"]
fn a_rename_waits_for_a_file_that_is_open_elsewhere() {
    assert_all_is_written("-e inject=/^rename:error=EACCES:when=1+2");
}

#[test]
#[ignore = "needs strace"]
fn a_flush_or_a_rename_that_fails_leaves_the_old_file() {
    for (faults, cause) in [
        ("-e inject=fdatasync:error=EIO", "Input/output error"),
        ("-e inject=fdatasync:error=ENOSPC", "No space left"),
        ("-e inject=fdatasync:error=EINVAL -e inject=fsync:error=ENOSPC", "No space left"),
        ("-e inject=/^rename:error=EACCES", "Permission denied"),
    ] {
        let sandbox = Sandbox::new();
        sandbox.write("game.tks", "# mine");
        let screen = play(&sandbox, faults);
        assert!(screen.contains(&format!("cannot write game.tks: {cause}")), "{screen}");
        assert!(screen.contains("cannot autosave"), "{screen}");
        assert_eq!(sandbox.read("game.tks"), "# mine");
        assert_eq!(sandbox.shell("find . -name '.tokimon*'").0, "");
    }
}

/// Asserts that `calls`, from `strace -y`, flush `folder` after the last mention of `name`.
#[track_caller]
fn assert_folder_is_flushed(sandbox: &Sandbox, name: &str, folder: &str) {
    let (calls, folder) = (sandbox.read("calls"), sandbox.path(folder).canonicalize().unwrap());
    let (_, later) = calls.rsplit_once(name).expect(name);
    let folder = format!("<{}>", folder.display());
    assert!(later.lines().any(|call| call.contains("sync(") && call.contains(&folder)), "{calls}");
}

const NAMING_CALLS: &str = "-y -e trace=/^rename,/^link,/^mkdir,/sync$";

#[test]
#[ignore = "needs strace"]
fn the_folder_of_each_new_file_is_flushed() {
    for (input, arguments, name, folder) in [
        ("new\nsave game", "", "game.tks", "."),
        ("export scripts/all.txt", "", "all.txt", "scripts"),
        ("", "test --update new.tks", "new.out", "."),
        ("", "generate scripts/book --boards 0", "book", "scripts"),
    ] {
        let sandbox = Sandbox::new();
        sandbox.write("new.tks", "new");
        sandbox
            .shell(&format!("echo '{input}' | strace -o calls {NAMING_CALLS} tokimon {arguments}"));
        assert_folder_is_flushed(&sandbox, name, folder);
    }
}

#[test]
#[ignore = "needs strace"]
fn a_prompt_flushes_the_parents_of_new_folders_and_the_folder_that_a_link_leads_to() {
    let sandbox = Sandbox::new();
    sandbox.shell("ln -s scripts/win.tks link.tks");
    let line = format!("exec strace -f -o calls {NAMING_CALLS} -z \"$0\" --seed 7");
    Terminal::launch(&sandbox, (80, 24), &line).enter("A1").enter("save! link").leave();
    assert_folder_is_flushed(&sandbox, "win.tks", "scripts");
    assert_folder_is_flushed(&sandbox, "/state\"", ".");
    assert_folder_is_flushed(&sandbox, "/tokimon\"", "state");
    assert_folder_is_flushed(&sandbox, "/games\"", "state/tokimon");
}

#[test]
#[ignore = "needs strace"]
fn a_folder_that_fails_to_flush_is_an_error_but_one_that_cannot_be_opened_is_not() {
    for (fault, code) in [("fdatasync:error=EIO", 1), ("openat:error=EACCES", 0)] {
        let sandbox = Sandbox::new();
        let (printed, exit) = sandbox.shell(&format!(
            "printf 'new\nsave scripts/game' |
             strace -o calls -P ./scripts -e inject={fault} tokimon"
        ));
        assert!(sandbox.read("calls").contains("INJECTED"), "{fault}");
        assert_eq!(exit, code, "{fault}: {printed}");
    }
}

#[test]
#[ignore = "needs strace"]
fn a_user_with_no_home_has_the_state_folder_that_is_named() {
    let accounts = "-P /etc/passwd -P /etc/nsswitch.conf";
    assert_all_is_written(&format!("-E HOME {accounts} -e inject=openat:error=ENOENT"));
}

#[test]
#[ignore = "needs strace"]
fn without_proc_the_referee_still_knows_which_signals_are_ignored() {
    for (start, code) in [("trap '' HUP", 0), ("true", 129)] {
        let sandbox = Sandbox::new();
        let (printed, _) = sandbox.shell(&format!(
            "{start}; strace -o calls -P /proc/self/status -e inject=openat:error=ENOENT \
             tokimon sim onu --games 1 -- sh -c 'kill -HUP $PPID; echo resign; sleep 600'; echo $?"
        ));
        assert!(sandbox.read("calls").contains("INJECTED"));
        assert!(printed.ends_with(&format!("\n{code}\n")), "{start}: {printed}");
    }
}

#[test]
#[ignore = "needs strace"]
fn save_needs_no_hard_link_and_still_replaces_nothing() {
    let sandbox = Sandbox::new();
    sandbox.write("mine.tks", "# mine");
    let (printed, _) = sandbox.shell(
        "printf 'new\nsave fresh\nsave mine\n' | strace -o calls \
         -e inject=renameat2:error=EINVAL -e inject=linkat:error=EPERM tokimon",
    );
    assert!(sandbox.read("calls").contains("EPERM"));
    assert!(
        sandbox.read("fresh.tks").contains("toki new") && printed.contains("already"),
        "{printed}"
    );
    assert_eq!(sandbox.read("mine.tks"), "# mine");
    assert_eq!(sandbox.shell("find . -name '.tokimon*'").0, "");
}
