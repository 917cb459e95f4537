//! Any text, as a script and as typed on two devices, and back through a save.

#![no_main]

mod device;
mod world;

use std::mem;

use tokimon::language::{Script, expected_after, parse};
use tokimon::model::GameKind;
use tokimon::session::{Flags, Session};

use self::device::Device;
use self::world::Desk;

libfuzzer_sys::fuzz_target!(|text: &str| {
    survives_a_save(&as_commands(text));
    survives_a_save(&at_keyboards(text));
});

fn as_commands(text: &str) -> Session {
    let mut session = Session::new(Flags::default(), 0);
    for (line, _) in Script::new(text) {
        let _ = expected_after(line.text);
        match parse(line.text) {
            Ok(Some(command)) => {
                assert_eq!(parse(&command.to_string()), Ok(Some(command.clone())));
                let before = standing(&session);
                if let Err(refusal) = session.execute(&command, &mut Desk::default()) {
                    assert_eq!(standing(&session), before, "{refusal}");
                }
            }
            Ok(None) => {}
            Err(error) => assert_ne!(error.suggestion().as_deref(), Some(&line.text[error.span()])),
        }
    }
    session
}

/// A few lines stand for what chance would never type.
fn at_keyboards(text: &str) -> Session {
    let width = text.len() % 100;
    let (mut here, mut there) = (Device::new(width), Device::new(width));
    for line in text.lines() {
        match line.chars().next() {
            Some('>') => line.matches('>').for_each(|_| here.make_hinted_move()),
            Some('+') => [&mut here, &mut there].into_iter().for_each(Device::come_back_next_day),
            Some('~') => mem::swap(&mut here, &mut there),
            Some('<') => assert!(here.import(&there.export()), "an export was refused"),
            Some('{') => _ = here.import(line),
            _ => here.type_line(line),
        }
    }
    assert!(Device::new(width).import(&here.export()), "an export was refused");
    here.leave()
}

fn survives_a_save(session: &Session) {
    let mut loaded = Session::new(Flags::default(), 0);
    let mut desk = Desk { file: session.to_script(), ..Desk::default() };
    loaded.execute(&parse("load it").unwrap().unwrap(), &mut desk).unwrap();
    assert_eq!(standing(&loaded), standing(session));
}

/// The script has the moves. Their count may differ, since a lesson leaves out its `start`.
fn standing(session: &Session) -> impl PartialEq + std::fmt::Debug + use<> {
    let game = |kind| (session.game(kind).cloned(), session.hints(kind), session.undos(kind));
    (session.front(), GameKind::ALL.map(game), session.to_script())
}
