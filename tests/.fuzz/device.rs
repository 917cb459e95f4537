//! A prompt with a store of its own, and what must hold of all that is done at it.

use tokimon::language::parse;
use tokimon::repl::{Options, Repl, Source, Start, Verdict};
use tokimon::session::{Content, Flags, Session};
use tokimon::store::SessionId;

use crate::world::{Desk, Disk};

pub struct Device {
    repl: Repl,
    desk: Desk,
    disk: Disk,
    width: usize,
}

impl Device {
    pub fn new(width: usize) -> Self {
        let (mut desk, disk) = (Desk::default(), Disk::default());
        Self { repl: open(&Start::Fresh, &mut desk, &disk, width), desk, disk, width }
    }

    pub fn come_back_next_day(&mut self) {
        self.repl.close(&mut self.desk);
        self.desk.days_passed = self.desk.days_passed.saturating_add(1);
        self.repl = open(&Start::LastSession, &mut self.desk, &self.disk, self.width);
    }

    pub fn leave(mut self) -> Session {
        self.repl.close(&mut self.desk);
        self.repl.session().clone()
    }

    pub fn type_line(&mut self, line: &str) {
        if let Some(typing) = self.repl.typing() {
            let _ = (typing.complete(line), typing.ghost(line));
            let spans = typing.highlight(line);
            assert_eq!(spans.iter().map(|span| span.text).collect::<String>(), line);
        }
        self.submit(line);
    }

    /// The hint is found on a copy, so the game has had none.
    pub fn make_hinted_move(&mut self) {
        self.return_to_play();
        let hint = parse("hint").unwrap().unwrap();
        if let Ok(reply) = self.repl.session().clone().execute(&hint, &mut self.desk)
            && let Content::Hint(hint) = reply.content()
        {
            assert!(self.accepts(&hint.order().to_string()), "`{}` was refused", hint.order());
        }
    }

    pub fn export(&mut self) -> String {
        assert!(self.accepts("export it"));
        self.desk.file.clone()
    }

    /// Tells whether `file` was taken. If not it changes nothing, and a second time never does.
    pub fn import(&mut self, file: &str) -> bool {
        file.clone_into(&mut self.desk.file);
        let before = self.contents();
        let is_taken = self.accepts("import it");
        let once = self.contents();
        if is_taken {
            assert!(self.accepts("import it"));
            assert_eq!(self.contents(), once, "a second import made a change");
        } else {
            assert_eq!(once, before, "a refused import made a change");
        }
        is_taken
    }

    fn contents(&self) -> impl PartialEq + std::fmt::Debug + use<> {
        (self.disk.texts(), self.repl.session().to_script())
    }

    /// An open question would take the next command for its answer, and a replay would refuse it.
    fn return_to_play(&mut self) {
        self.repl.cancel(&mut self.desk);
        self.submit("done");
    }

    fn accepts(&mut self, command: &str) -> bool {
        self.return_to_play();
        self.submit(command) == Verdict::Accepted
    }

    fn submit(&mut self, line: &str) -> Verdict {
        self.disk.wait_a_second();
        let response = self.repl.submit(line, &mut self.desk);
        let shown = response.page().to_string();
        assert!(!shown.contains(|letter: char| letter.is_control() && letter != '\n'), "{shown:?}");
        response.verdict()
    }
}

fn open(start: &Start, desk: &mut Desk, disk: &Disk, width: usize) -> Repl {
    let mut options = Options::new(Source::Keyboard);
    options.width = width;
    let id = SessionId(format!("day-{}", desk.days_passed));
    let mut repl = Repl::new(Flags::default(), 0, options).with_storage(disk.clone(), id);
    repl.open(start, None, desk);
    repl
}
