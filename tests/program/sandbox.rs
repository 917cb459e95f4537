//! A folder of its own for each test, and the program run inside it.

use std::fs;
use std::io::{Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use serde_json::Value;
use snapbox::Data;
use tempfile::TempDir;

pub(crate) const PROGRAM: &str = env!("CARGO_BIN_EXE_tokimon");
/// Settings of the machine that would change what the program prints.
pub(crate) const COLOUR_SETTINGS: [&str; 3] = ["NO_COLOR", "CLICOLOR", "CLICOLOR_FORCE"];

/// A working folder with a copy of `scripts`, and a state folder.
pub(crate) struct Sandbox(TempDir);

pub(crate) struct Outcome {
    pub(crate) code: i32,
    pub(crate) stdout: String,
    pub(crate) stderr: String,
}

impl Sandbox {
    pub(crate) fn new() -> Self {
        let sandbox = Self(tempfile::tempdir().unwrap());
        fs::create_dir(sandbox.path("scripts")).unwrap();
        for file in [files_in("scripts", "tks"), files_in("scripts", "out")].concat() {
            fs::copy(&file, sandbox.path(&file)).unwrap();
        }
        sandbox
    }

    pub(crate) fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.0.path().join(name)
    }

    pub(crate) fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), bytes).unwrap();
    }

    pub(crate) fn read(&self, name: impl AsRef<Path>) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// `program` in this folder, with `tokimon` on its path.
    pub(crate) fn command(&self, program: &str) -> Command {
        let folder = Path::new(PROGRAM).parent().unwrap().display();
        let mut command = Command::new(program);
        command.current_dir(self.path("")).env("XDG_STATE_HOME", self.path("state"));
        command.env("PATH", format!("{folder}:{}", std::env::var("PATH").unwrap_or_default()));
        COLOUR_SETTINGS.iter().for_each(|name| _ = command.env_remove(name));
        command
    }

    /// Runs the program with `arguments`, which spaces separate.
    pub(crate) fn run(&self, arguments: &str, input: impl AsRef<[u8]>) -> Outcome {
        let mut command = self.command(PROGRAM);
        command.args(arguments.split_terminator(' ')).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.stdin(Stdio::piped()).spawn().unwrap();
        let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref());
        let output = std::thread::scope(|scope| {
            // The program need not read all of its input.
            scope.spawn(move || _ = stdin.write_all(input));
            child.wait_with_output().unwrap()
        });
        let [stdout, stderr] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Outcome { code: output.status.code().unwrap(), stdout, stderr }
    }

    /// What a shell command prints on both streams, in order, and its exit code.
    pub(crate) fn shell(&self, line: &str) -> (String, i32) {
        let (mut reader, writer) = std::io::pipe().unwrap();
        let mut command = self.command("sh");
        command
            .args(["-c", line])
            .stdin(Stdio::null())
            .stdout(writer.try_clone().unwrap())
            .stderr(writer);
        let mut child = command.spawn().unwrap();
        drop(command);
        let mut printed = String::new();
        reader.read_to_string(&mut printed).unwrap();
        (printed, child.wait().unwrap().code().unwrap())
    }
}

impl Outcome {
    pub(crate) fn objects(&self) -> Vec<Value> {
        objects(&self.stdout)
    }
}

pub(crate) fn objects(lines: &str) -> Vec<Value> {
    lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// The files of `folder` with this extension, in order.
pub(crate) fn files_in(folder: impl AsRef<Path>, extension: &str) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path());
    let mut paths: Vec<_> =
        paths.filter(|path| path.extension().is_some_and(|own| own == extension)).collect();
    paths.sort();
    paths
}

#[track_caller]
pub(crate) fn assert_golden(actual: &str, golden: impl AsRef<Path>) {
    let expected = Data::read_from(golden.as_ref(), Some(snapbox::data::DataFormat::Text));
    snapbox::assert_data_eq!(actual, expected.raw());
}
