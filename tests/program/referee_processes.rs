//! Bots that crash, hang, flood and breed, and what is left of them afterwards.

use std::io::{BufRead, BufReader};
use std::os::unix::process::ExitStatusExt;
use std::process::{Child, Stdio};

use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;
use serde_json::json;

use crate::referee::{FIRST_CARD, answering, forfeits, referee};
use crate::sandbox::{PROGRAM, Sandbox};
use crate::terminal::Terminal;

/// So long that a test which waited for it would be taken to hang.
const ENDLESS: &str = "--turn-seconds 100000";

/// Shell lines that ignore signals, start children that hold the pipes, and log every pid.
fn brood() -> String {
    let runaway = "(setsid sh -c 'sleep 600 & echo $$ $! >>pids; echo; wait' 2>&- &) | read ready";
    let runaway = if cfg!(target_os = "linux") { runaway } else { "" };
    format!("trap '' INT TERM HUP; sleep 600 2>&- & echo $$ $! >>pids\n{runaway}\n")
}

#[track_caller]
fn assert_all_gone(sandbox: &Sandbox) {
    let pids = sandbox.read("pids");
    let pids: Vec<_> =
        pids.split_whitespace().map(|pid| Pid::from_raw(pid.parse().unwrap())).collect();
    let left: Vec<_> = pids.iter().filter(|&&pid| kill(pid, None).is_ok()).collect();
    assert!(pids.len() >= 2 && left.is_empty(), "{left:?} of {pids:?} are left");
}

#[test]
fn a_breakdown_forfeits_that_game_alone() {
    for (trouble, limit, code) in [
        ("exit 0", ENDLESS, "exited"),
        ("kill -KILL $$", ENDLESS, "exited"),
        ("yes | tr -d '\\n'", ENDLESS, "line_too_long"),
        ("printf '%4097s\\n' resign; sleep 600", ENDLESS, "line_too_long"),
        ("sleep 600", "--turn-seconds 1", "timed_out"),
        ("while printf ' '; do sleep 0.1; done", "--turn-seconds 1", "timed_out"),
    ] {
        let sandbox = Sandbox::new();
        let bot = format!("{}printf '%4096s\\n' resign; {trouble}", brood());
        let outcome = referee(&sandbox, &format!("onu --games 4 --each --seed 0 {limit}"), &bot);
        let lost = Some(code.to_owned());
        assert_eq!(
            (forfeits(&outcome), outcome.code),
            (vec![None, lost.clone(), None, lost], 1),
            "{trouble}"
        );
        assert_eq!(outcome.objects()[3]["script"], "onu new seed=3 hidden\n");
        assert!(outcome.stderr.contains(code), "{}", outcome.stderr);
        assert_all_gone(&sandbox);
    }
}

#[test]
fn a_program_that_is_past_hope_stops_the_run() {
    let once = "[ -e played ] || echo resign; : >played";
    for (first, forfeits, why) in [
        ("", 1_u64 << 32, "twice before its first answer, in game 1"),
        (once, u32::MAX.into(), "three times in a row, in game 3"),
    ] {
        let outcome =
            referee(&Sandbox::new(), "onu --games 4294967296", &format!("{first}\nexit 7"));
        assert_eq!(json!([outcome.code, outcome.objects()[0]["forfeits"]]), json!([1, forfeits]));
        assert!(outcome.stderr.contains("(exit status: 7)"), "{}", outcome.stderr);
        assert!(outcome.stderr.trim_end().ends_with(why), "{}", outcome.stderr);
    }
}

#[test]
fn a_bot_that_always_forfeits_leaves_no_process_behind_even_for_a_while() {
    let sandbox = Sandbox::new();
    let count_the_living =
        "for pid in $(cat pids); do kill -0 $pid 2>&- && echo; done | wc -l >>living";
    let bot = format!("{}{count_the_living}; echo oops; cat >/dev/null", brood());
    let outcome = referee(&sandbox, "onu --games 40 --threads 2", &bot);
    assert_eq!(json!([outcome.code, outcome.objects()[0]["forfeits"]]), json!([0, 40]));
    // Each copy logs four, and the two lanes need not keep step.
    let most =
        sandbox.read("living").lines().map(|line| line.trim().parse::<usize>().unwrap()).max();
    assert!(most.is_some_and(|most| most < 40), "{most:?}");
    assert_all_gone(&sandbox);
}

#[test]
fn copies_that_never_answer_stop_the_others() {
    let sandbox = Sandbox::new();
    let bot = "read -r line; case $line in '{\"game\":'[12],*) exit; esac; sleep 600";
    let outcome = referee(&sandbox, &format!("onu --games 7 --threads 3 --each {ENDLESS}"), bot);
    assert_eq!((forfeits(&outcome), outcome.code), (vec![Some("exited".to_owned()); 7], 1));
}

#[test]
fn a_bot_that_floods_and_never_reads_is_timed_out_once_its_input_is_full() {
    let sandbox = Sandbox::new();
    let outcome = referee(
        &sandbox,
        "onu --games 100000 --turn-seconds 1",
        "[ -e ran ] && exit; : >ran; exec yes resign",
    );
    assert!(
        outcome.code == 1 && outcome.stderr.contains("after 1 s the program had read nothing"),
        "{}",
        outcome.stderr
    );
    let outcome = referee(&sandbox, &format!("onu --games 3 {ENDLESS}"), "exec yes resign");
    assert_eq!(json!([outcome.code, outcome.objects()[0]["forfeits"]]), json!([0, 0]));
}

#[test]
fn a_bot_that_has_played_every_game_is_ended_without_blame() {
    for (ending, limit) in [("exit 9", ENDLESS), ("sleep 600", "--turn-seconds 2")] {
        let sandbox = Sandbox::new();
        let bot = format!("{}{FIRST_CARD}; {ending}", brood());
        let outcome = referee(&sandbox, &format!("onu --games 4 --threads 2 {limit}"), &bot);
        assert_eq!(json!([outcome.code, outcome.objects()[0]["forfeits"]]), json!([0, 0]));
        assert_all_gone(&sandbox);
    }
}

#[test]
fn a_program_that_cannot_be_started_is_named() {
    for program in ["no-such-bot", "./scripts", "scripts/win.tks"] {
        let outcome = Sandbox::new().run(&format!("sim onu -- {program}"), "");
        assert_eq!((outcome.code, outcome.stdout.as_str()), (3, ""));
        assert!(outcome.stderr.starts_with(&format!("error: cannot start {program}: ")));
    }
}

#[test]
fn its_arguments_reach_it_as_they_are() {
    let line = "tokimon sim onu --games 1 -- sh -c 'echo \"$@\" >&2; echo resign' - -CHEAT '$HOME *' --json";
    assert!(Sandbox::new().shell(line).0.starts_with("-CHEAT $HOME * --json\nThe program"));
}

/// A referee, started behind the shell line `first`, whose bot has said that it is ready for `rest`.
fn under_way(sandbox: &Sandbox, first: &str, rest: &str) -> Child {
    sandbox.write("bot.sh", format!("{}echo ready >&2; {rest}", brood()));
    let line = format!("{first}\nexec {PROGRAM} sim onu --games 1 {ENDLESS} -- sh bot.sh");
    let mut command = sandbox.command("sh");
    command.args(["-c", &line]).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    BufReader::new(child.stderr.as_mut().unwrap()).read_line(&mut String::new()).unwrap();
    child
}

fn signal(child: &Child, signal: Signal) {
    kill(Pid::from_raw(child.id().cast_signed()), signal).unwrap();
}

#[test]
fn a_signal_ends_the_bot_and_then_the_referee() {
    let sandbox = Sandbox::new();
    let child = under_way(&sandbox, "", "sleep 600");
    signal(&child, Signal::SIGTERM);
    let output = child.wait_with_output().unwrap();
    assert_eq!(output.status.signal(), Some(Signal::SIGTERM as i32));
    assert_eq!([output.stdout, output.stderr].concat(), b"");
    assert_all_gone(&sandbox);
}

#[test]
fn ctrl_c_leaves_no_process() {
    let sandbox = Sandbox::new();
    sandbox.write("bot.sh", format!("{}printf 'bot> ' >&2; sleep 600", brood()));
    let line = format!(
        "trap : INT; \"$0\" sim onu --quiet {ENDLESS} -- sh bot.sh; echo code $?; read line"
    );
    Terminal::launch(&sandbox, (80, 24), &line).press("\x03").await_text("code 130");
    assert_all_gone(&sandbox);
}

#[test]
#[cfg(target_os = "linux")]
fn it_spares_an_ignored_signal_and_a_child_that_it_did_not_start() {
    let sandbox = Sandbox::new();
    let first = "mkfifo go; trap '' HUP; sleep 600 >&- 2>&- & echo $! >stranger";
    let mut child = under_way(&sandbox, first, "cat go");
    signal(&child, Signal::SIGHUP);
    sandbox.write("go", "resign\n");
    assert_eq!(child.wait().unwrap().code(), Some(0));
    let stranger = sandbox.read("stranger").trim().parse().unwrap();
    assert_eq!(kill(Pid::from_raw(stranger), Signal::SIGKILL), Ok(()));
}

#[test]
fn a_reader_that_goes_away_ends_the_contest() {
    let sandbox = Sandbox::new();
    sandbox.write("bot.sh", brood() + &answering("echo resign"));
    let (printed, _) = sandbox
        .shell("tokimon sim onu --games 4000000000 --each --seed 0 -- sh bot.sh | head -n 1");
    assert_eq!(printed, "Game 0, seed 0: lost in 1 move\n");
    assert_all_gone(&sandbox);
}

#[test]
fn a_bot_that_crashes_in_every_fourth_game_is_never_stopped() {
    let by_number = r#"game=${line#*\"game\":}; [ $((${game%%,*} % 4)) = 3 ]"#;
    let from_the_first = by_number.replace("= 3", "= 0");
    for crashes in [by_number, &from_the_first, "[ $((played += 1)) = 4 ]"] {
        let bot = format!(
            r#"sleep 0.1; while read -r line; do case $line in *'"status":"playing"'*)
                {crashes} && sleep 0.2 && exit 7; echo resign
            esac; done"#
        );
        for threads in [1, 3, 4] {
            let arguments = format!("onu --games 48 --threads {threads}");
            let outcome = referee(&Sandbox::new(), &arguments, &bot);
            assert_eq!(outcome.objects()[0]["forfeits"], 12, "{threads}: {}", outcome.stderr);
        }
    }
}

#[test]
fn a_run_that_is_stopped_gives_no_rate() {
    let (printed, code) = Sandbox::new().shell("tokimon sim onu --games 1000 -- false");
    assert!(code == 1 && printed.contains("no win rate") && !printed.contains('%'), "{printed}");
}
