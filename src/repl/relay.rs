//! What a page needs, since its engine can be ended and its storage fails late.

use super::conversation::Repl;
use super::memory::Arrival;
use super::question::Topic;
use super::response::Response;
use crate::present::diagnostic::Severity;
use crate::session::Host;

impl Repl {
    /// Carries on from the save of a conversation that was cut off. It is no new try at its games.
    pub(crate) fn take_over(&mut self, script: &str, host: &mut dyn Host) -> Response {
        let mut response = Response::new(&self.options);
        match self.session.restore("the session", script, host) {
            Ok(()) => self.remember(Arrival::Resumed, host),
            Err(refusal) => response.trouble(Severity::Error, &refusal.to_string()),
        }
        self.pass_on_warnings(&mut response);
        response
    }

    /// Brings the store up to date, and warns if it has begun to fail.
    pub(crate) fn keep(&mut self, host: &mut dyn Host) -> Response {
        let mut response = Response::new(&self.options);
        self.remember(Arrival::Looked, host);
        self.pass_on_warnings(&mut response);
        response
    }

    /// What the open question is about.
    pub(crate) fn topic(&self) -> Option<&Topic> {
        self.question.as_ref().map(|question| &question.topic)
    }
}
