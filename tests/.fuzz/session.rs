//! Any text, as a script and as typed at a keyboard, and back through a save.

#![no_main]

mod world;

use tokimon::language::{Script, expected_after, parse};
use tokimon::model::GameKind;
use tokimon::repl::{Options, Repl, Source, Start};
use tokimon::session::{Flags, Session};
use tokimon::store::SessionId;

use self::world::{Impatient, OneFile, Texts};

libfuzzer_sys::fuzz_target!(|text: &str| {
    survives_a_save(&as_commands(text));
    survives_a_save(at_a_keyboard(text).session());
});

fn as_commands(text: &str) -> Session {
    let mut session = Session::new(Flags::default(), 0);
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
    session
}

fn at_a_keyboard(text: &str) -> Repl {
    let mut options = Options::new(Source::Keyboard);
    options.width = text.len() % 100;
    let mut repl = Repl::new(Flags::default(), 0, options)
        .with_storage(Texts::default(), SessionId("only".to_owned()));
    repl.open(&Start::Fresh, None, &mut Impatient);
    for line in text.lines() {
        if let Some(typing) = repl.typing() {
            let _ = (typing.complete(line), typing.ghost(line));
            assert_eq!(
                typing.highlight(line).iter().map(|span| span.text).collect::<String>(),
                line
            );
        }
        let shown = repl.submit(line, &mut Impatient).page().to_string();
        assert!(!shown.contains(|letter: char| letter.is_control() && letter != '\n'), "{shown:?}");
    }
    repl.close(&mut Impatient);
    repl
}

fn survives_a_save(session: &Session) {
    let mut loaded = Session::new(Flags::default(), 0);
    loaded.execute(&parse("load it").unwrap().unwrap(), &mut OneFile(session.to_script())).unwrap();
    assert_eq!(standing(&loaded), standing(session));
}

fn standing(session: &Session) -> impl PartialEq + std::fmt::Debug + use<> {
    let counts = |kind| [session.moves(kind), session.hints(kind), session.undos(kind)];
    (session.front(), GameKind::ALL.map(|kind| (session.game(kind).cloned(), counts(kind))))
}
