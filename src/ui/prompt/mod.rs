//! The loop at a keyboard or through a pipe: read a line, submit it, show the response.

mod console;
mod editor;
mod file_names;
mod file_storage;
mod helper;
mod history;
mod keys;
mod listing;
mod state_folder;
mod terminal_host;
mod typed;

use std::io;

use self::console::Console;
use self::file_storage::FileStorage;
use self::state_folder::StateFolder;
use self::terminal_host::TerminalHost;
use self::typed::Typed;
use super::exit::Exit;
use super::progress::Spinner;
use super::reporter::Reporter;
use crate::model::GameKind;
use crate::repl::{Repl, Response, Source, Start};
use crate::session::{Flags, Sealed};
use crate::store::SessionId;

const CLEAR_SCREEN: &[u8] = b"\x1b[H\x1b[2J";
const NOT_TEXT: &str = "this line was not UTF-8, and is dropped. Is your terminal set to UTF-8?";

/// Converses until `quit` or the end of input. `game` is put in front, if given.
pub(super) fn converse(
    start: &Start,
    game: Option<GameKind>,
    flags: Flags,
    reporter: &mut Reporter,
) -> io::Result<()> {
    let folder = StateFolder::locate();
    let mut console = Console::open(&folder, reporter);
    let options = reporter.options(console.source());
    let mut repl =
        Repl::new(flags, rand::random(), options).with_storage(FileStorage(folder), new_id());
    let opening = repl.open(start, game, &mut host(&console, reporter));
    if opening.is_last() {
        reporter.fail(opening.verdict().into());
        return reporter.show(&opening);
    }
    let talked = talk(&mut repl, opening, &mut console, reporter);
    // The games are put aside even if nothing more can be shown.
    let parting = repl.close(&mut Sealed);
    talked.and_then(|()| show(&parting, &console, reporter))
}

/// The time for people to read, and a random part so that no two sessions share it.
fn new_id() -> SessionId {
    let time = jiff::Timestamp::now().strftime("%FT%H%M%SZ");
    SessionId(format!("{time}-{:08x}", rand::random::<u32>()))
}

fn talk(
    repl: &mut Repl,
    mut response: Response,
    console: &mut Console,
    reporter: &mut Reporter,
) -> io::Result<()> {
    loop {
        show(&response, console, reporter)?;
        if response.is_last() {
            return Ok(());
        }
        let typed = console.read(repl, reporter)?;
        repl.set_width(reporter.look().width);
        response = match typed {
            Typed::Line(line) => repl.submit(&line, &mut host(console, reporter)),
            Typed::Cancelled => repl.cancel(&mut host(console, reporter)),
            Typed::NotText => {
                reporter.problem(Exit::Success, NOT_TEXT)?;
                repl.cancel(&mut host(console, reporter))
            }
            Typed::End => return Ok(()),
        };
    }
}

fn host(console: &Console, reporter: &Reporter) -> TerminalHost {
    TerminalHost(Spinner::new(reporter.quiet, Some(console.interrupt())))
}

fn show(response: &Response, console: &Console, reporter: &mut Reporter) -> io::Result<()> {
    // A slip at the keyboard is part of play, and no failure of the run.
    if console.source() != Source::Keyboard {
        reporter.fail(response.verdict().into());
    }
    if response.clears_screen() && console.can_edit() {
        reporter.raw().extend_from_slice(CLEAR_SCREEN);
    }
    reporter.show(response)
}
