//! Several prompts on one store, with crashes between any two writes, against a plain model.

use std::collections::BTreeMap;

use super::machine::Machine;
use super::seat::{Seat, best_move};
use crate::model::GameKind::Onu;
use crate::model::{Random, Seed, Status};
use crate::repl::{Source, Start};

/// A game of ONU as a prompt has it.
#[derive(Clone, Debug)]
struct Game {
    seed: Seed,
    journal: String,
    status: Status,
}

impl Game {
    /// A deal that is no level is one that the prompt made for want of any other.
    fn at(seat: &Seat) -> Option<Self> {
        let session = seat.repl.session();
        let game = session.onu().filter(|game| game.level().is_some())?;
        Some(Self { seed: game.seed(), journal: session.journal(Onu)?, status: game.status() })
    }

    fn is_tried(&self) -> bool {
        self.journal.lines().count() > 1
    }

    fn is_kept(&self) -> bool {
        self.is_tried() && !self.status.is_over()
    }
}

/// What the store should hold.
#[derive(Clone, Default)]
struct Model {
    /// Each try as far as anyone has played it, until a win of its puzzle drops it.
    games: Vec<Option<Game>>,
    tries: BTreeMap<Seed, usize>,
    /// Whether each puzzle's first ending was a win, and a clean one.
    results: BTreeMap<Seed, (bool, bool)>,
}

impl Model {
    /// Takes in the `game` of a prompt that was playing the try at `place`, and gives its place now.
    fn play(&mut self, place: Option<usize>, game: Game) -> usize {
        let place = match place.and_then(|place| Some((place, self.games[place].as_ref()?))) {
            Some((place, held)) if held.journal.starts_with(&game.journal) => return place,
            Some((place, held)) if game.journal.starts_with(&held.journal) => place,
            _ => {
                self.games.push(None);
                self.games.len() - 1
            }
        };
        let tries = self.tries.entry(game.seed).or_default();
        *tries +=
            usize::from(game.is_tried() && !self.games[place].as_ref().is_some_and(Game::is_tried));
        if game.status.is_over() && game.is_tried() {
            let (won, had_help) = (
                game.status == Status::Won,
                ["hint", "undo"].iter().any(|it| game.journal.contains(it)),
            );
            self.results.entry(game.seed).or_insert((won, won && !had_help && *tries == 1));
        }
        self.games[place] = Some(game);
        place
    }

    /// Drops the unfinished tries at `seed`, but for those with these journals.
    fn drop_tries(&mut self, seed: Seed, mut spared: Vec<String>) {
        for slot in &mut self.games {
            slot.take_if(|game| {
                let place = spared.iter().position(|journal| *journal == game.journal);
                game.seed == seed && game.is_kept() && place.map(|it| spared.remove(it)).is_none()
            });
        }
    }

    /// The places of the tries that stand just as `game` does.
    fn places_of(&self, game: &Game) -> Vec<usize> {
        let is_it = |&place: &usize| {
            self.games[place].as_ref().is_some_and(|it| it.journal == game.journal)
        };
        (0..self.games.len()).filter(is_it).collect()
    }

    fn kept(&self) -> impl Iterator<Item = &Game> {
        self.games.iter().flatten().filter(|game| game.is_kept())
    }

    /// Compares what `saves` and `stats` say.
    fn assert_matches(&self, machine: &Machine) {
        let moves = |game: &Game| ["\nplay", "\nresign"].map(|it| game.journal.matches(it).count());
        let figures = |game: &Game| (game.seed.into(), moves(game).iter().sum::<usize>() as u64);
        assert_eq!(sorted(machine.kept()), sorted(self.kept().map(figures)));
        let count = |is_counted: fn(&&(bool, bool)) -> bool| {
            self.results.values().filter(is_counted).count() as u64
        };
        assert_eq!(machine.totals(), [count(|_| true), count(|it| it.0), count(|it| it.1)]);
    }
}

/// What `resume` gives for each game in `saves`.
fn kept_journals(machine: &Machine) -> Vec<String> {
    let mut pipe = machine.open(Source::Pipe, &Start::Fresh, None);
    let journal = |number| Game::at(pipe.run(&format!("resume {number}"))).unwrap().journal;
    sorted((1..=machine.kept().len()).map(journal))
}

fn sorted<T: Ord>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut items: Vec<_> = items.into_iter().collect();
    items.sort();
    items
}

fn files_with(machine: &Machine, journal: &str) -> usize {
    machine.texts().values().filter(|text| text.split_once('\n').unwrap().1 == journal).count()
}

/// An open prompt, and the place of its try in the model.
struct Prompt {
    seat: Seat,
    place: Option<usize>,
}

struct World {
    machine: Machine,
    model: Model,
    prompts: Vec<Prompt>,
    random: Random,
    /// How often each kind of thing has happened.
    happened: BTreeMap<&'static str, usize>,
}

impl World {
    fn below(&mut self, bound: usize) -> usize {
        self.random.below(bound)
    }

    fn note(&mut self, what: &'static str) {
        *self.happened.entry(what).or_default() += 1;
    }

    fn step(&mut self) {
        if self.prompts.len() < 3 && (self.prompts.is_empty() || self.below(5) == 0) {
            let seat = match self.below(3) {
                0 => self.machine.sit(),
                1 if !self.prompts.is_empty() => self.machine.reload(&self.prompts[0].seat.id),
                _ => self.machine.resume(),
            };
            return self.arrive(seat);
        }
        let place = self.below(self.prompts.len());
        let mut prompt = self.prompts.swap_remove(place);
        match self.below(16) {
            0 => _ = prompt.seat.leave(),
            1 if !self.machine.kept().is_empty() => {
                let number = 1 + self.below(self.machine.kept().len());
                prompt.seat.run(&format!("saves all;resume {number}"));
                self.arrive(prompt.seat);
            }
            _ => self.play(prompt),
        }
    }

    /// A game that is opened must be as far as anyone has played it.
    fn arrive(&mut self, seat: Seat) {
        match Game::at(&seat).map(|game| self.model.places_of(&game)).as_deref() {
            None => self.prompts.push(Prompt { seat, place: None }),
            Some([]) => panic!("{:?} has gone backwards", Game::at(&seat)),
            Some(&[place]) => {
                self.note("comeback");
                self.prompts.push(Prompt { seat, place: Some(place) });
            }
            // The model cannot tell which of two like tries this is, so the prompt is killed.
            Some(_) => {}
        }
    }

    fn play(&mut self, mut prompt: Prompt) {
        let before = Game::at(&prompt.seat);
        let playable: Vec<_> =
            prompt.seat.repl.session().onu().iter().flat_map(|it| it.playable()).collect();
        let line = match self.below(24) {
            _ if before.is_none() => format!("onu new easy seed={}", self.below(12)),
            0 => "onu undo".to_owned(),
            1 => "onu hint".to_owned(),
            2 => "onu resign".to_owned(),
            3..7 if !playable.is_empty() => {
                format!("onu play {}", playable[self.below(playable.len())])
            }
            7..23 if !playable.is_empty() => {
                best_move(prompt.seat.run("front onu").repl.session()).unwrap()
            }
            _ => format!("onu new easy seed={}", self.below(12)),
        };
        let crash = (self.below(12) == 0).then(|| self.below(4));
        let on_disk = Machine::new();
        on_disk.disk().texts = self.machine.texts();
        self.machine.disk().changes_left = crash;
        let game = Game::at(prompt.seat.send(&line)).unwrap();
        self.machine.disk().changes_left = None;

        let reached_disk =
            files_with(&self.machine, &game.journal) > files_with(&on_disk, &game.journal);
        let has_changed = before.is_none_or(|before| before.journal != game.journal);
        if has_changed && (crash.is_none() || reached_disk) {
            let (tries, is_won) = (self.model.games.len(), game.status == Status::Won);
            prompt.place =
                Some(self.model.play(prompt.place.filter(|_| game.is_tried()), game.clone()));
            if game.is_tried() && self.model.games.len() > tries {
                self.note("parting of ways");
            }
            if is_won && reached_disk {
                self.note("win");
                // A crash may spare some, and then nobody knows which of two like tries is left.
                let spared = crash.map(|_| kept_journals(&self.machine)).unwrap_or_default();
                self.prompts.retain(|_| crash.is_none());
                self.model.drop_tries(game.seed, spared);
            }
        }
        match crash {
            Some(_) => self.note(if reached_disk { "crash after a write" } else { "crash before" }),
            None => self.prompts.push(prompt),
        }
    }
}

#[test]
fn no_move_shown_is_lost_no_game_goes_backwards_and_the_results_are_exact() {
    let mut happened = BTreeMap::new();
    for seed in 0..60 {
        let (machine, random) = (Machine::new(), Random::for_game(seed));
        let mut world =
            World { machine, model: Model::default(), prompts: Vec::new(), random, happened };
        for _ in 0..120 {
            world.step();
            world.model.assert_matches(&world.machine);
        }
        let journals = world.model.kept().map(|game| game.journal.clone());
        assert_eq!(kept_journals(&world.machine), sorted(journals));
        happened = world.happened;
    }
    assert!(happened.len() == 5 && happened.values().all(|&times| times > 50), "{happened:?}");
}
