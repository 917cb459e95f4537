//! Whole scripts: checked, run and summed up.

use super::Repl;
use super::options::Options;
use super::reader::Input;
use super::renderer::Renderer;
use super::response::{Response, Verdict};
use crate::language::{Cause, Command, Failure, Script, SourceLine};
use crate::present::summary::{self, GameCounts};
use crate::session::{Flags, Host, LastChanges, Session};

const MOST_ERRORS_SHOWN: usize = 20;

/// A script, and how to report on it. Its name is that of the options' source.
#[derive(Clone, Copy, Debug)]
pub struct ScriptRunner<'a> {
    text: &'a str,
    options: &'a Options,
}

/// How a run ended.
pub(crate) struct ScriptEnd {
    /// The errors that stopped it, if any did.
    pub(crate) response: Response,
    /// How far it came, and how its games stand.
    pub(crate) summary: String,
    /// The line that ended a game, if a move after that is what stopped it.
    ended_at: Option<usize>,
}

impl ScriptEnd {
    /// Its first error.
    fn failure(&self) -> Option<Failure> {
        let Response { syntax_error, refusal, .. } = &self.response;
        let refused = || refusal.as_deref().cloned().map(Cause::Refused);
        let cause = syntax_error.as_deref().cloned().map(Cause::Syntax).or_else(refused)?;
        Some(Failure { line: self.response.fault()?.line?, cause, ended_at: self.ended_at })
    }

    fn for_syntax((response, count): (Response, usize)) -> Self {
        let errors = summary::syntax_errors(count, MOST_ERRORS_SHOWN);
        Self { response, summary: format!("{errors}, so nothing was run"), ended_at: None }
    }
}

impl<'a> ScriptRunner<'a> {
    /// The script with this text.
    pub fn new(text: &'a str, options: &'a Options) -> Self {
        Self { text, options }
    }

    /// Reports the syntax errors, and runs nothing.
    pub fn check(self) -> Response {
        let (response, errors) = self.syntax_errors();
        self.summed_up(response, &summary::syntax_errors(errors, MOST_ERRORS_SHOWN))
    }

    /// Runs it in a fresh session, unless it has a syntax error. `show` is
    /// given each command's response and then the summary, and may end the run.
    /// Each command gets a `host` of its own, which only watches long searches.
    pub fn run<H: Host, E>(
        self,
        flags: Flags,
        host: impl FnMut() -> H,
        mut show: impl FnMut(&Response) -> Result<(), E>,
    ) -> Result<(), E> {
        let end = self.run_lines(flags, host, |_, response| show(response))?;
        show(&self.summed_up(end.response, &end.summary))
    }

    /// As [`Self::run`], but `show` is given only the lines that are accepted.
    pub(crate) fn run_lines<H: Host, E>(
        self,
        flags: Flags,
        host: impl FnMut() -> H,
        show: impl FnMut(SourceLine<'a>, &Response) -> Result<(), E>,
    ) -> Result<ScriptEnd, E> {
        let mut repl = Repl::new(flags, 0, self.options.clone());
        let mut end = self.run_in(&mut repl, host, show)?;
        if let Some(failure) = end.failure() {
            // A stream cannot be read again.
            let name =
                self.options.source.file().filter(|it| *it != "-" && !it.starts_with("/dev/"));
            let mut renderer = Renderer::new(self.options, repl.session());
            renderer.way_in(name, &failure, Some(repl.session().flags()));
            end.response = end.response.followed_by(renderer.finish());
        }
        Ok(end)
    }

    fn run_in<H: Host, E>(
        self,
        repl: &mut Repl,
        mut host: impl FnMut() -> H,
        mut show: impl FnMut(SourceLine<'a>, &Response) -> Result<(), E>,
    ) -> Result<ScriptEnd, E> {
        // A quiet run shows no line, so its syntax can wait until one fails.
        if !self.options.quiet
            && let Some(end) = self.rejected()
        {
            return Ok(end);
        }
        let (mut earlier, mut changes) = (GameCounts::default(), LastChanges::default());
        for (line, parsed) in Script::new(self.text) {
            let Ok(command) = parsed else {
                return Ok(ScriptEnd::for_syntax(self.syntax_errors()));
            };
            let (front, mut replaced) = (repl.session().front(), earlier);
            let kind = command.order().map_or(front, |order| order.game(front));
            if matches!(&command, Command::Game(order) if order.verb.begins_game()) {
                replaced = earlier.with(repl.session(), kind);
            }
            let response = repl.run(Input::Scripted(line, command), &mut host());
            if response.verdict() != Verdict::Accepted {
                let games = summary::games(repl.session(), earlier);
                let summary = format!("stopped at line {}; {games}", line.number);
                let ended_at = (response.refusal.as_ref())
                    .and_then(|refusal| changes.blame(refusal, kind, repl.session()));
                return Ok(self.rejected().unwrap_or(ScriptEnd { response, summary, ended_at }));
            }
            response.replies.iter().for_each(|(_, reply)| changes.note(line.number, reply));
            earlier = replaced;
            show(line, &response)?;
        }
        let summary = summary::games(repl.session(), earlier);
        let response = Renderer::new(self.options, repl.session()).finish();
        Ok(ScriptEnd { response, summary, ended_at: None })
    }

    /// How it ends if it has a syntax error.
    fn rejected(self) -> Option<ScriptEnd> {
        Some(self.syntax_errors()).filter(|&(_, count)| count > 0).map(ScriptEnd::for_syntax)
    }

    /// The first few errors, and how many there are in all.
    fn syntax_errors(self) -> (Response, usize) {
        let untouched = Session::new(Flags::default(), 0);
        let (mut renderer, mut count) = (Renderer::new(self.options, &untouched), 0);
        for (line, parsed) in Script::new(self.text) {
            if let Err(error) = parsed {
                count += 1;
                if count <= MOST_ERRORS_SHOWN {
                    renderer.invalid(line, &error);
                }
            }
        }
        (renderer.finish(), count)
    }

    fn summed_up(self, mut response: Response, detail: &str) -> Response {
        if self.options.wants_text() {
            let name = self.options.source.name().unwrap_or_default();
            let passed = response.verdict() == Verdict::Accepted;
            summary::verdict(&mut response.text, name, passed, detail);
        }
        response
    }
}
