//! What `share` tells a friend.

use super::machine::Machine;
use super::seat::Seat;

fn strip(seat: &mut Seat) -> String {
    seat.run("share").text().lines().nth(1).unwrap().replace("# ", "")
}

#[test]
fn what_is_shared_spoils_nothing_and_gives_a_friend_the_same_puzzle() {
    for game in ["daily", "onu daily", "onu new", "new sense foki=20;C3;undo;D4", "new foki=7;A1"] {
        let mut seat = Machine::new().sit();
        let alone = seat.run(game).run("share").lacks("Lost").text();
        let before = seat.repl.session().game(seat.repl.session().front()).cloned();
        let shared = seat.run("resign;share").text().trim_end().to_owned();
        assert!(shared.contains("# Lost: ") && shared.lines().count() <= 5, "{shared}");
        let commands = |text: &str| {
            text.trim_end().rsplit('#').next().unwrap().split_once('\n').unwrap().1.to_owned()
        };
        assert_eq!(commands(&alone), commands(&shared));

        let mut friend = Machine::new().sit();
        friend.run("new hard cheat;onu new expert").send(&format!("{shared}\n"));
        if game.ends_with("A1") {
            friend.run("A1");
        }
        assert_eq!(
            friend.repl.session().game(friend.repl.session().front()).cloned(),
            before,
            "{shared}"
        );
    }
}

#[test]
fn the_strip_shows_what_was_proved_hinted_guessed_and_lost() {
    for (lines, squares) in [
        // Where there are counts the start is no guess. A1 and A2 show 0, and B3 shows 1.
        ("new sense toki=J10 foki=C3,J1;A1;A2;f H8;hint;f H8;B2;goto A1;B3;B4;C3", "🟩🟩🟦🟩🟨🟥"),
        ("new toki=A3,J9 foki=J10;A1;d;d;reveal;jump J9", "🟨🟨🟨🟩"),
        ("onu new hard seed=1135126429;G+2;G2;G4;Y4;Y3;resign", "🟩🟩🟩🟩🟥🟥"),
        ("onu new top=R1 hand=R2,R3,B3 deck=G1,G2;R2;hint;R3;B3", "🟨🟦🟩"),
    ] {
        assert_eq!(strip(Machine::new().sit().run(lines)), squares, "{lines}");
    }
    let mut seat = Machine::new().sit();
    assert_eq!(strip(seat.run("new hard seed=1;hint").win()), format!("🟦{}", "🟩".repeat(9)));
}

#[test]
fn a_day_is_shared_whole_whatever_is_in_front() {
    let machine = Machine::new();
    assert_eq!(
        machine.sit().send("share today").sees("`daily 2027-02-01`").code(),
        "nothing_to_share"
    );
    machine.sit().run("onu daily").win().run("toki daily;resign");
    let shared = machine.sit().run("new classic;share today").text();
    assert_eq!(
        shared,
        "# Tokimon easy, daily 2027-02-01
# 🟥
# Lost: 1 move, 0 hints, 0 undos, 0 spells, 0:00.
# ONU easy, daily 2027-02-01
# 🟩🟩🟩🟩🟩🟩🟩🟩🟩🟩
# Won: 17 moves, 0 hints, 0 undos, 0:00.
# A clean win.
# Daily streak: 1 day.
toki daily 2027-02-01
onu daily 2027-02-01

"
    );
    assert_eq!(machine.sit().run("share 2027-02-01").text(), shared);
}
