//! What holds for any text and any run of commands. The cases are seeded.

use std::collections::HashSet;

use crate::language::{command_span, parse};
use crate::model::onu::Card;
use crate::model::toki::Cell;
use crate::session::{Content, Reply, Sealed, run_script};
use proptest::prelude::*;

use super::generators::{config, game_line, game_lines, samples, word_salad};
use super::saves::contrary_flags;
use super::support::{Table, command, joined, standing};

proptest! {
    #![proptest_config(config(5000))]

    #[test]
    fn any_text_parses_or_has_a_positioned_error(line in prop_oneof![any::<String>(), word_salad()]) {
        match parse(&line) {
            Ok(command) => prop_assert_eq!(command.is_none(), command_span(&line).is_empty()),
            Err(error) => {
                prop_assert!(line.get(error.span()).is_some());
                prop_assert!(!error.to_string().is_empty());
                prop_assert_ne!(error.suggestion(), Some(line[error.span()].to_owned()));
            }
        }
    }

    #[test]
    fn a_printed_command_parses_back_to_itself(line in prop_oneof![game_line(), "(onu )?(red|blue|green) [1-4]"]) {
        let command = command(&line);
        prop_assert_eq!(parse(&command.to_string()), Ok(Some(command)));
    }
}

#[test]
fn so_does_whatever_parses_among_stray_words_and_names() {
    for lines in [samples(word_salad(), 5000), samples("save!? \\PC*", 5000)] {
        let commands: Vec<_> = lines.iter().filter_map(|line| parse(line).ok()?).collect();
        assert!(commands.len() > 500, "only {} lines parse", commands.len());
        for command in commands {
            assert_eq!(parse(&command.to_string()), Ok(Some(command)));
        }
    }
}

/// The properties below would hold of games in which every line was refused.
#[test]
fn runs_of_commands_meet_every_fate() {
    let (mut played, mut refused, mut endings) = (0, 0, 0);
    for lines in samples(game_lines(), 128) {
        let mut table = Table::after("");
        for line in lines {
            match table.send(&line).as_ref().map(Reply::content) {
                Ok(&Content::Played(kind)) => {
                    played += 1;
                    endings += usize::from(table.session.game(kind).unwrap().status().is_over());
                }
                Ok(_) => {}
                Err(_) => refused += 1,
            }
        }
    }
    assert!(played > 500 && refused > 1000 && endings > 10, "{played} {refused} {endings}");
}

#[test]
fn runs_of_commands_put_every_kind_of_line_into_a_save() {
    let saves = samples(game_lines(), 128).into_iter().map(|lines| {
        let mut table = Table::after("");
        lines.iter().for_each(|line| drop(table.send(line)));
        table.session.to_script()
    });
    let saves: String = saves.collect();
    let words: HashSet<_> = saves.split_whitespace().collect();
    let wanted = "flag unflag sweep resign hint redo easy expert hidden revealed killed";
    for word in wanted.split(' ') {
        assert!(words.contains(word), "no save has `{word}`");
    }
}

proptest! {
    #![proptest_config(config(128))]

    #[test]
    fn refusals_and_nots_change_nothing(lines in game_lines()) {
        let mut table = Table::after("");
        for line in lines {
            let before = format!("{:?}", table.session);
            if table.send(&line).map_or(true, |reply| matches!(reply.content(), Content::Refused(_))) {
                prop_assert_eq!(format!("{:?}", table.session), before);
            }
        }
    }

    #[test]
    fn cards_and_creatures_are_conserved(lines in game_lines()) {
        let mut table = Table::after("new cheat toki=40 foki=8;onu");
        for line in lines.iter().filter(|line| !line.contains("new") && !line.contains("daily")) {
            let _ = table.session.execute(&command(line), &mut Sealed);
            let (toki, onu) = (table.session.toki().unwrap(), table.session.onu().unwrap());
            let seen: Vec<_> = onu.hand().chain(onu.discarded()).collect();
            prop_assert_eq!(Card::ALL.iter().filter(|card| !seen.contains(card)).count(), onu.deck_size());
            prop_assert_eq!(seen.len() + onu.deck_size(), Card::COUNT);

            let board = toki.board().unwrap();
            let killed = 8 - toki.view().living_fokimons();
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
        let loaded = run_script(&script, contrary_flags(), &mut Sealed).unwrap();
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
