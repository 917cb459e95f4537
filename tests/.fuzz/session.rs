//! Any text, through the parser and the interpreter, and back through a save.

#![no_main]

use std::ops::ControlFlow;

use tokimon::language::{Script, expected_after, parse};
use tokimon::model::GameKind;
use tokimon::session::{Flags, Host, Sealed, Session};

/// Stops the long searches, which would starve the fuzzer.
struct Impatient;

impl Host for Impatient {
    fn watch(&mut self, _positions: usize) -> ControlFlow<()> {
        ControlFlow::Break(())
    }
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut session = Session::for_script(Flags::default());
    for (line, _) in Script::new(text) {
        let _ = expected_after(line.text);
        match parse(line.text) {
            Ok(Some(command)) => {
                assert_eq!(parse(&command.to_string()), Ok(Some(command.clone())));
                let before = standing(&session);
                if let Err(refusal) = session.execute(&command, &mut Impatient) {
                    assert_eq!(standing(&session), before, "{refusal}");
                }
            }
            Ok(None) => {}
            Err(error) => assert_ne!(error.suggestion().as_deref(), Some(&line.text[error.span()])),
        }
    }
    let loaded = Session::replay(&session.to_script(), Flags::default(), &mut Sealed).unwrap();
    assert_eq!(standing(&loaded), standing(&session));
});

fn standing(session: &Session) -> impl PartialEq + std::fmt::Debug + use<> {
    (session.front(), GameKind::ALL.map(|kind| (session.game(kind).cloned(), session.undos(kind))))
}
