//! The `toki` and `onu` objects.

use std::collections::BTreeMap;

use serde::{Serialize, Serializer};

use crate::model::onu::{self, Card};
use crate::model::toki::{self, Cell, Rules};
use crate::model::{Level, Seed, Status};

#[derive(Serialize)]
pub(super) struct Toki<'a> {
    pub(super) status: Status,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) seed: Option<Seed>,
    laid: bool,
    undos: usize,
    rules: Rules,
    cheat: bool,
    position: Option<Cell>,
    collected: usize,
    remaining: usize,
    spells: usize,
    #[serde(serialize_with = "map")]
    map: &'a toki::Game,
    #[serde(serialize_with = "clues")]
    clues: &'a toki::Game,
    board: Option<Board>,
    level: Option<Level>,
    fokimons: usize,
    flags: Vec<Cell>,
    sightings: Option<BTreeMap<Cell, usize>>,
    answers: Option<BTreeMap<Cell, &'static str>>,
    locked: Option<bool>,
}

#[derive(Serialize)]
struct Board {
    toki: Vec<Cell>,
    foki: Vec<Cell>,
}

impl<'a> Toki<'a> {
    pub(super) fn new(game: &'a toki::Game, undos: usize) -> Self {
        let quest = game.quest_view();
        let answer = |(cell, is_fokimon)| (cell, if is_fokimon { "foki" } else { "safe" });
        Self {
            status: game.status(),
            seed: Some(game.seed()),
            laid: game.laid_by_hand(),
            undos,
            rules: game.rules(),
            cheat: game.cheat(),
            position: game.position(),
            collected: game.collected(),
            remaining: game.remaining(),
            spells: game.spells(),
            map: game,
            clues: game,
            board: game.board().map(|board| Board {
                toki: board.tokimons().collect(),
                foki: board.fokimons().collect(),
            }),
            level: game.level(),
            fokimons: game.living_fokimons(),
            flags: game.flags().collect(),
            sightings: quest.as_ref().map(|view| view.sightings().collect()),
            answers: quest.as_ref().map(|view| view.answers().map(answer).collect()),
            locked: quest.as_ref().map(toki::View::is_locked),
        }
    }
}

fn map<S: Serializer>(game: &&toki::Game, serializer: S) -> Result<S::Ok, S::Error> {
    let rows = game.map().rows().map(|row| row.map(|mark| mark.symbol() as u8));
    let text = std::str::from_utf8(rows.as_flattened()).map_err(serde::ser::Error::custom)?;
    serializer.collect_seq((0..Cell::SIDE).map(|row| &text[row * Cell::SIDE..][..Cell::SIDE]))
}

fn clues<S: Serializer>(game: &&toki::Game, serializer: S) -> Result<S::Ok, S::Error> {
    match game.rules() {
        Rules::Classic => serializer.serialize_none(),
        Rules::Sense | Rules::Quest => serializer.collect_map(game.clues()),
    }
}

#[derive(Serialize)]
pub(super) struct Onu {
    pub(super) status: Status,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) seed: Option<Seed>,
    laid: bool,
    undos: usize,
    top: Card,
    hand: Vec<Card>,
    playable: Vec<Card>,
    deck: usize,
    discarded: Vec<Card>,
    level: Option<Level>,
    order: Option<Vec<Card>>,
}

impl Onu {
    pub(super) fn new(game: &onu::Game, undos: usize) -> Self {
        Self {
            status: game.status(),
            seed: Some(game.seed()),
            laid: game.laid_by_hand(),
            undos,
            top: game.top(),
            hand: game.hand().collect(),
            playable: game.playable().collect(),
            deck: game.deck_size(),
            discarded: game.discarded().collect(),
            level: game.level(),
            order: game.order().map(<[Card]>::to_vec),
        }
    }
}
