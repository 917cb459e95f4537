//! The entry point of every front end, with no terminal code behind it.

use crate::language::parse;
use crate::model::onu::Colour;
use crate::present::{Flow, Role, Tone};
use crate::repl::{
    Completion, Format, Options, Repl, Response, ScriptRunner, Source, Start, Verdict,
};
use crate::session::{Flags, Sealed};
use serde_json::{Value, json};

fn piped(format: Format, lines: &str) -> Repl {
    let mut options = Options::new(Source::Pipe);
    options.format = format;
    let mut repl = Repl::new(Flags::default(), 7, options);
    for line in lines.split_terminator(';') {
        assert_eq!(send(&mut repl, line).verdict(), Verdict::Accepted, "{line}");
    }
    repl
}

fn send(repl: &mut Repl, line: &str) -> Response {
    repl.submit(line, &mut Sealed)
}

fn in_tone(response: &Response, tone: Tone) -> Vec<&str> {
    let spans = response.page().lines().flat_map(|line| line.spans());
    spans.filter(|span| span.tone == tone).map(|span| span.text.trim()).collect()
}

fn record(response: &Response) -> Value {
    let [record] = response.records() else { panic!("{response:?}") };
    serde_json::from_str(record).unwrap()
}

#[test]
fn tokimon_is_won_through_two_follow_up_questions() {
    let mut repl = piped(Format::Text, "new toki=C7 foki=J10;A1");
    let asked = send(&mut repl, "spell");
    assert!(asked.page().to_string().contains("Which spell?") && asked.records().is_empty());
    assert_eq!((repl.is_asking(), repl.prompt().as_str()), (true, "spell> "));
    send(&mut repl, "1");
    assert_eq!(send(&mut repl, "K7").verdict(), Verdict::Invalid);
    assert_eq!(repl.prompt(), "where> ");
    let won = send(&mut repl, "C7");
    assert_eq!(in_tone(&won, Tone::Spell).last(), Some(&"Jump!"));
    assert_eq!(won.replies[0].0.to_string(), "spell jump C7");
    assert!(won.page().to_string().contains("YOU WIN") && repl.prompt() == "toki> ");
    send(&mut repl, "jump");
    assert_eq!(send(&mut repl, "B2").fault().unwrap().line, Some(7));
}

#[test]
fn onu_is_won_with_a_completed_card() {
    let mut repl = piped(Format::Json, "onu new top=R1 hand=B3,R3 deck=G1");
    let words = vec!["R3 ".to_owned()];
    assert_eq!(repl.typing().unwrap().complete("play "), Completion::Words { start: 5, words });
    let played = send(&mut repl, "play R3 ");
    assert_eq!(record(&played)["events"], json!([{"type": "played", "card": "R3"}]));
    assert_eq!(record(&send(&mut repl, "1"))["onu"]["status"], "won");
    assert!(!played.is_last() && send(&mut repl, "quit").is_last());
    assert!(repl.close(&mut Sealed).is_last());
}

#[test]
fn a_completed_word_gets_a_space_unless_more_may_join_it() {
    let typing = piped(Format::Text, "").typing().unwrap();
    for (line, start, word) in [
        ("new nochea", 4, "nocheat "),
        ("new see", 4, "seed="),
        ("new toki=B10", 9, "B10"),
        ("new toki=A1,B10", 12, "B10"),
    ] {
        let words = vec![word.to_owned()];
        assert_eq!(typing.complete(line), Completion::Words { start, words }, "{line}");
    }
}

#[test]
fn an_error_has_a_caret_a_cure_and_a_code() {
    let response = send(&mut piped(Format::Json, ""), "spell revael");
    let lines: Vec<_> = response.page().lines().map(|line| (line.flow, line.text)).collect();
    let expected = [
        (Flow::Prose, "<stdin>:1:7: error: `revael` is not a spell"),
        (Flow::Fixed, "  spell revael"),
        (Flow::Fixed, "        ^^^^^^"),
        (Flow::Detail, "Did you mean `reveal`?"),
    ];
    assert_eq!(lines, expected);
    assert!(response.page().lines().all(|line| line.role == Role::Trouble));
    assert_eq!(in_tone(&response, Tone::Bad), ["error", "^^^^^^"]);
    assert_eq!(record(&response)["error"]["code"], response.fault().unwrap().code);
}

#[test]
fn spans_make_up_their_line_and_only_our_own_words_can_be_clicked() {
    let mut repl = piped(Format::Text, "A1");
    let mut clicks = Vec::new();
    for typed in ["hint", "onu", "help", "load `new`"] {
        let response = send(&mut repl, typed);
        for line in response.page().lines() {
            assert_eq!(line.spans().map(|span| span.text).collect::<String>(), line.text);
        }
        let spans = response.page().lines().flat_map(|line| line.spans());
        let offered = spans.filter(|span| span.tone == Tone::Command).map(|span| span.text);
        let commands = offered.filter(|text| matches!(parse(text), Ok(Some(_))));
        clicks.push(commands.map(str::to_owned).collect::<Vec<_>>());
    }
    assert_eq!((&clicks[0], &clicks[3]), (&vec!["goto A2".to_owned()], &vec![]));
    assert!(clicks[2].contains(&"undo".to_owned()) && !clicks[2].contains(&"goto CELL".to_owned()));
}

#[test]
fn a_line_being_typed_gets_a_ghost_and_tones() {
    let typing = piped(Format::Text, "A1").typing().unwrap();
    let ghost = |line| typing.ghost(line).map(|ghost| (ghost.text, ghost.is_completion));
    assert_eq!(ghost("spell rev"), Some(("eal ".to_owned(), true)));
    assert_eq!(ghost("spell"), Some((" jump, reveal, kill".to_owned(), false)));
    assert_eq!(ghost("s"), None);
    assert_eq!(typing.complete("load  my ga"), Completion::FileName(6));
    let tones = |line| typing.highlight(line).iter().map(|span| span.tone).collect::<Vec<_>>();
    assert_eq!(tones("spell revael # x"), [Tone::Command, Tone::Plain, Tone::Mistake, Tone::Faint]);
    assert_eq!(tones("spell rev"), [Tone::Command, Tone::Plain, Tone::Heading]);
    assert_eq!([tones("B3"), tones("R3")], [[Tone::Heading], [Tone::Card(Colour::Red)]]);
}

#[test]
fn a_script_stops_at_its_first_refusal_and_is_summed_up() {
    let options = Options::new(Source::Script("a.tks".into()));
    let mut responses = Vec::new();
    let keep = |response: &Response| {
        responses.push(response.clone());
        Ok::<_, ()>(())
    };
    ScriptRunner::new("A1\n\nw\ns", &options).run(Flags::default(), || Sealed, keep).unwrap();
    let [first, last] = &responses[..] else { panic!("{responses:?}") };
    assert!(first.page().to_string().starts_with("toki> A1\n"));
    assert_eq!(last.fault().map(|fault| (fault.code, fault.line)), Some(("off_grid", Some(3))));
    let summary = last.page().lines().last().unwrap().text;
    assert_eq!(summary, "a.tks: failed: stopped at line 3; Tokimon unfinished");
}

#[test]
fn only_a_player_who_opens_on_a_game_is_greeted() {
    let is_greeted = |(source, line): (_, &str)| {
        let mut repl = Repl::new(Flags::default(), 7, Options::new(source));
        let opening = repl.open(&Start::Line(line.to_owned()), None, &mut Sealed);
        opening.page().to_string().contains("TOKIMON FINDER")
    };
    let openings =
        [(Source::Keyboard, "easy"), (Source::Keyboard, "learn 1"), (Source::Pipe, "easy")];
    assert_eq!(openings.map(is_greeted), [true, false, false]);
}

#[test]
fn with_no_storage_there_are_no_results_and_no_warning() {
    let stats = send(&mut piped(Format::Text, ""), "stats").page().to_string();
    assert!(stats.starts_with("No game has ended yet"), "{stats}");
}
