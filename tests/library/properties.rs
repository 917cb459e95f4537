//! What holds for any text and any run of commands. The cases are seeded.

use std::collections::HashSet;

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use tokimon::language::{Expected, parse};
use tokimon::model::onu::Card;
use tokimon::model::toki::Cell;
use tokimon::session::{Answer, Sealed, Session};

use crate::saves::contrary_flags;
use crate::support::{Table, command, joined, standing};

fn config(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    }
}

/// A command word and some of the language's other words, so that many lines parse.
fn word_salad() -> impl Strategy<Value = String> {
    let listed = [
        Expected::Command,
        Expected::Steps,
        Expected::Spell,
        Expected::Option(None),
        Expected::Key(None),
    ];
    let mut words: Vec<_> = listed.into_iter().flat_map(Expected::words).collect();
    words.extend(
        "B3 a10 R+2 red blue 1 -1 , = - # \" true won wd \u{a0} É".split(' ').map(String::from),
    );
    (select(Expected::Command.words()), prop::collection::vec(select(words), 0..4))
        .prop_map(|(first, rest)| format!("{first} {}", rest.join(" ")))
}

/// A line that parses, and that a game may or may not accept.
fn game_line() -> impl Strategy<Value = String> {
    prop_oneof![
        8 => "(toki )?(w|a|s|d|move [wasd]{2,5}|(start|goto|jump) [A-D][1-4]|explore|reveal|kill)",
        8 => "(play )?([0-6]|[RYBG]([1-4]|\\+2))",
        4 => "(! )?(toki |onu )?(undo|undo|redo|show|expect status playing)",
        1 => "new( seed=[0-9]{1,9})?( toki=[0-9]{1,2})?( foki=[0-9])?( sense| classic)?( cheat| nocheat)?",
        1 => "new toki=[AB][1-4],[AB][1-4] foki=[A-D][1-4]( sense)?",
        1 => "onu new( top=R[1-4] hand=[RY][1-4],B[1-4] deck=G1,G\\+2,[RYB][1-4],B\\+2)?",
        1 => "front (toki|onu)|toki hint|review",
    ]
}

fn game_lines() -> impl Strategy<Value = Vec<String>> {
    prop::collection::vec(game_line(), 0..80)
}

proptest! {
    #![proptest_config(config(5000))]

    #[test]
    fn any_text_parses_or_has_a_positioned_error(line in prop_oneof![any::<String>(), word_salad()]) {
        if let Err(error) = parse(&line) {
            prop_assert!(line.get(error.span()).is_some());
            prop_assert!(!error.to_string().is_empty());
            prop_assert_ne!(error.suggestion(), Some(line[error.span()].to_owned()));
        }
    }

    #[test]
    fn a_printed_command_parses_back_to_itself(line in prop_oneof![word_salad(), game_line(), "save!? \\PC*", "(onu )?(red|blue|green) [1-4]"]) {
        if let Ok(Some(command)) = parse(&line) {
            prop_assert_eq!(parse(&command.to_string()), Ok(Some(command)));
        }
    }
}

proptest! {
    #![proptest_config(config(128))]

    #[test]
    fn refusals_and_nots_change_nothing(lines in game_lines()) {
        let mut table = Table::after("");
        for line in lines {
            let before = format!("{:?}", table.session);
            if table.send(&line).map_or(true, |reply| matches!(reply.answer(), Answer::Refused(_))) {
                prop_assert_eq!(format!("{:?}", table.session), before);
            }
        }
    }

    #[test]
    fn cards_and_creatures_are_conserved(lines in game_lines()) {
        let mut table = Table::after("new cheat toki=40 foki=8;onu");
        for line in lines.iter().filter(|line| !line.starts_with("new")) {
            let _ = table.session.execute(&command(line), &mut Sealed);
            let (toki, onu) = (table.session.toki().unwrap(), table.session.onu().unwrap());
            let seen: Vec<_> = onu.hand().chain(onu.discarded()).collect();
            prop_assert_eq!(Card::ALL.iter().filter(|card| !seen.contains(card)).count(), onu.deck_size());
            prop_assert_eq!(seen.len() + onu.deck_size(), Card::COUNT);

            let board = toki.board().unwrap();
            let killed = 8 - toki.living_fokimons();
            let occupied: HashSet<Cell> = board.tokimons().chain(board.fokimons()).collect();
            prop_assert_eq!((board.tokimons().count(), toki.collected() + toki.remaining()), (40, 40));
            prop_assert_eq!(occupied.len() + killed, 48);
            prop_assert!(killed + toki.spells() <= 3);
        }
    }

    #[test]
    fn a_save_loads_to_the_same_state_whatever_the_flags(lines in game_lines()) {
        let mut table = Table::after("");
        lines.iter().for_each(|line| drop(table.send(line)));
        let script = table.session.to_script();
        let loaded = Session::replay(&script, contrary_flags(), &mut Sealed).unwrap();
        prop_assert_eq!(standing(&loaded), standing(&table.session));
        prop_assert_eq!(loaded.to_script(), script);
    }
}

proptest! {
    #![proptest_config(config(48))]

    #[test]
    fn onu_games_that_look_alike_get_the_same_hint(
        cards in Just(Card::ALL.to_vec()).prop_shuffle(),
        other_order in Just((0..7).collect::<Vec<usize>>()).prop_shuffle(),
    ) {
        let (top, hand, deck) = (cards[0], &cards[1..8], &cards[8..15]);
        prop_assume!(hand.iter().any(|card| card.goes_on(top)));
        let hint = |seed: u32, deck: Vec<Card>| {
            let (hand, deck) = (joined(hand), joined(deck));
            Table::after(&format!("new seed={seed} top={top} hand={hand} deck={deck}")).send("hint").unwrap()
        };
        prop_assert_eq!(hint(1, deck.to_vec()), hint(2, other_order.iter().map(|&place| deck[place]).collect()));
    }

    /// The two boards agree on rows A to E, and the walk stays in rows A to D.
    #[test]
    fn tokimon_games_that_look_alike_get_the_same_hint(
        near in Just(Cell::all().take(50).collect::<Vec<_>>()).prop_shuffle(),
        far in Just(Cell::all().skip(50).collect::<Vec<_>>()).prop_shuffle(),
        rules in "sense|classic",
        walk in prop::collection::vec("goto [A-D][1-5]", 0..40),
    ) {
        let hint = |seed: usize| {
            let far = &far[seed * 10..];
            let toki = joined(near[..3].iter().chain(&far[..4]));
            let foki = joined(near[3..6].iter().chain(&far[4..9]));
            let mut table = Table::after(&format!("new seed={seed} {rules} toki={toki} foki={foki};start B2"));
            walk.iter().for_each(|line| drop(table.send(line)));
            table.send("hint")
        };
        prop_assert_eq!(hint(1), hint(2));
    }
}
