//! Whole scripts: checked, replayed and summed up.

use super::conversation::Repl;
use super::options::Options;
use super::response::{Response, Verdict};
use crate::language::{Command, Script, SourceLine};
use crate::present::question;
use crate::present::summary::{self, GameCounts};
use crate::session::{Flags, Host, Session};

const MOST_ERRORS_SHOWN: usize = 20;

/// A script, and how to report on it. Its name is that of the options' source.
#[derive(Clone, Copy, Debug)]
pub struct Recording<'a> {
    text: &'a str,
    options: &'a Options,
}

/// How a replay ended.
pub(crate) struct ScriptEnd {
    /// The errors that stopped it, if any did.
    pub(crate) response: Response,
    /// How far it came, and how its games stand.
    pub(crate) summary: String,
}

impl ScriptEnd {
    fn for_syntax((response, count): (Response, usize)) -> Self {
        let errors = summary::syntax_errors(count, MOST_ERRORS_SHOWN);
        Self { response, summary: format!("{errors}, so nothing was run") }
    }
}

impl<'a> Recording<'a> {
    /// The script with this text.
    pub fn new(text: &'a str, options: &'a Options) -> Self {
        Self { text, options }
    }

    /// Reports the syntax errors, and runs nothing.
    pub fn check(self) -> Response {
        let (mut response, errors) = self.syntax_errors();
        self.sum_up(&mut response, &summary::syntax_errors(errors, MOST_ERRORS_SHOWN));
        response
    }

    /// Replays it in a fresh session, unless it has a syntax error. `show` is
    /// given each command's response and then the summary, and may end the run.
    /// Each command gets a `host` of its own, which only watches long searches.
    pub fn run<H: Host, E>(
        self,
        flags: Flags,
        host: impl FnMut() -> H,
        mut show: impl FnMut(&Response) -> Result<(), E>,
    ) -> Result<(), E> {
        let mut ending = self.replay(flags, host, |_, response| show(response))?;
        self.sum_up(&mut ending.response, &ending.summary);
        show(&ending.response)
    }

    /// As [`Self::run`], but `show` is given only the lines that are accepted.
    pub(crate) fn replay<H: Host, E>(
        self,
        flags: Flags,
        mut host: impl FnMut() -> H,
        mut show: impl FnMut(SourceLine<'a>, &Response) -> Result<(), E>,
    ) -> Result<ScriptEnd, E> {
        // A quiet run shows no line, so its syntax can wait until one fails.
        if !self.options.quiet
            && let Some(ending) = self.rejected()
        {
            return Ok(ending);
        }
        let mut repl = Repl::new(flags, 0, self.options.clone());
        let (mut response, mut earlier) = (Response::new(self.options), GameCounts::default());
        for (line, parsed) in Script::new(self.text) {
            let Ok(command) = &parsed else {
                return Ok(ScriptEnd::for_syntax(self.syntax_errors()));
            };
            let (front, mut replaced) = (repl.session().front(), earlier);
            if let Command::Game(order) = command
                && order.verb.begins_game()
            {
                replaced = earlier.with(repl.session(), order.game(front));
            }
            response.echo(question::prompt(front), command);
            repl.obey((line, command), true, &mut host(), &mut response);
            if response.verdict() != Verdict::Accepted {
                let games = summary::games(repl.session(), earlier);
                let summary = format!("stopped at line {}; {games}", line.number);
                return Ok(self.rejected().unwrap_or(ScriptEnd { response, summary }));
            }
            earlier = replaced;
            show(line, &response)?;
            response.clear();
        }
        let summary = summary::games(repl.session(), earlier);
        Ok(ScriptEnd { response: Response::new(self.options), summary })
    }

    /// How it ends if it has a syntax error.
    fn rejected(self) -> Option<ScriptEnd> {
        Some(self.syntax_errors()).filter(|&(_, count)| count > 0).map(ScriptEnd::for_syntax)
    }

    /// The first few errors, and how many there are in all.
    fn syntax_errors(self) -> (Response, usize) {
        let (mut response, mut count) = (Response::new(self.options), 0);
        let untouched = Session::for_script(Flags::default());
        for (line, parsed) in Script::new(self.text) {
            if let Err(error) = parsed {
                count += 1;
                if count <= MOST_ERRORS_SHOWN {
                    response.invalid(line, &error, &untouched);
                }
            }
        }
        (response, count)
    }

    fn sum_up(self, response: &mut Response, detail: &str) {
        let name = self.options.source.name().unwrap_or_default();
        let passed = response.verdict() == Verdict::Accepted;
        response.say(|page| summary::verdict(page, name, passed, detail));
    }
}
