//! `tokimon sim`: many games by a bot, built in or refereed.

mod built_in;
mod contest;
#[cfg_attr(not(unix), allow(dead_code, reason = "only Unix has the referee"))]
mod forfeit;
#[cfg(unix)]
mod guest;
mod lanes;
mod report;
mod settings;

use std::io;
use std::sync::OnceLock;

use self::built_in::BuiltIn;
use self::contest::Contest;
pub(super) use self::settings::Simulation;
use super::exit::Exit;
use super::files::plain_words;
use super::reporter::Reporter;
use crate::advice::Bot;
use crate::session::Flags;

pub(super) fn simulate(
    settings: &Simulation,
    flags: &Flags,
    reporter: &mut Reporter,
) -> io::Result<()> {
    let contest = &Contest { settings, flags, called_off: OnceLock::new() };
    let Some(program) = settings.program.first() else {
        // Clones of one bot share what it has solved.
        let bot = Bot::new(settings.bot);
        let bots = (0..settings.lanes()).map(|_| BuiltIn { bot: bot.clone(), contest });
        return report::hold(contest, bots.collect(), reporter);
    };
    let copies = cfg_select! {
        unix => guest::start(contest),
        _ => Err::<Vec<BuiltIn>, _>(io::Error::other("the referee needs Unix")),
    };
    match copies {
        Ok(copies) => report::hold(contest, copies, reporter),
        Err(error) => {
            let message = format!("cannot start {}: {}", program.display(), plain_words(error));
            reporter.problem(Exit::Io, &message)
        }
    }
}
