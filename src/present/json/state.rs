//! The `toki` and `onu` objects.

use serde::ser::{Error, Serialize, SerializeMap, Serializer};

use crate::model::toki::{self, Cell, Map};
use crate::model::{Seed, Status, onu};

/// A game, with what its object says that the game alone does not settle.
pub(super) struct State<'a, G> {
    pub(super) game: &'a G,
    pub(super) status: Status,
    /// A refereed bot is not told it.
    pub(super) seed: Option<Seed>,
    pub(super) undos: usize,
}

pub(super) type Toki<'a> = State<'a, toki::Game>;
pub(super) type Onu<'a> = State<'a, onu::Game>;

impl<'a> Toki<'a> {
    pub(super) fn new(game: &'a toki::Game, undos: usize) -> Self {
        Self { game, status: game.status(), seed: Some(game.seed()), undos }
    }
}

impl<'a> Onu<'a> {
    pub(super) fn new(game: &'a onu::Game, undos: usize) -> Self {
        Self { game, status: game.status(), seed: Some(game.seed()), undos }
    }
}

impl<G> State<'_, G> {
    /// Opens the object with the fields that both games have.
    fn begin<S: Serializer>(&self, serializer: S, laid: bool) -> Result<S::SerializeMap, S::Error> {
        let mut object = serializer.serialize_map(None)?;
        object.serialize_entry("status", &self.status)?;
        if let Some(seed) = self.seed {
            object.serialize_entry("seed", &seed)?;
        }
        object.serialize_entry("laid", &laid)?;
        object.serialize_entry("undos", &self.undos)?;
        Ok(object)
    }
}

impl Serialize for Toki<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (game, rules) = (self.game, self.game.rules());
        let answer = |(cell, is_fokimon)| (cell, safe_or_foki(is_fokimon));
        let note =
            |(cell, marks): (_, [Option<bool>; 2])| (cell, marks.map(|it| it.map(safe_or_foki)));
        let sightings =
            (rules.shows_tokimons() && rules.has_hidden_board()).then(|| Object(game.sightings()));
        let answers = rules.casts_need_targets().then(|| Object(game.answers().map(answer)));
        let mut object = self.begin(serializer, game.laid_by_hand())?;
        object.serialize_entry("rules", &rules)?;
        object.serialize_entry("cheat", &game.cheat())?;
        object.serialize_entry("position", &game.position())?;
        object.serialize_entry("collected", &game.collected())?;
        object.serialize_entry("remaining", &game.remaining())?;
        object.serialize_entry("spells", &game.spells())?;
        object.serialize_entry("map", &game.map())?;
        object.serialize_entry("clues", &rules.has_counts().then(|| Object(game.clues())))?;
        object.serialize_entry("board", &game.board())?;
        object.serialize_entry("level", &game.level())?;
        object.serialize_entry("fokimons", &game.living_fokimons())?;
        object.serialize_entry("flags", &Vec::from_iter(game.flags()))?;
        object.serialize_entry("sightings", &sightings)?;
        object.serialize_entry("answers", &answers)?;
        object.serialize_entry("locked", &game.is_locked())?;
        object.serialize_entry("notes", &Object(game.notes().map(note)))?;
        object.end()
    }
}

impl Serialize for Onu<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let game = self.game;
        let mut object = self.begin(serializer, game.laid_by_hand())?;
        object.serialize_entry("top", &game.top())?;
        object.serialize_entry("hand", &Vec::from_iter(game.hand()))?;
        object.serialize_entry("playable", &Vec::from_iter(game.playable()))?;
        object.serialize_entry("deck", &game.deck_size())?;
        object.serialize_entry("discarded", &Vec::from_iter(game.discarded()))?;
        object.serialize_entry("level", &game.level())?;
        object.serialize_entry("order", &game.order())?;
        object.end()
    }
}

pub(super) fn safe_or_foki(is_fokimon: bool) -> &'static str {
    if is_fokimon { "foki" } else { "safe" }
}

/// A string for each row.
impl Serialize for Map {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let rows = self.rows().map(|row| row.map(|mark| mark.symbol() as u8));
        let text = std::str::from_utf8(rows.as_flattened()).map_err(Error::custom)?;
        let row = |row| &text[row * Cell::SIDE..][..=self.corner.column()];
        serializer.collect_seq((0..=self.corner.row()).map(row))
    }
}

/// Pairs that are written as an object, in their own order.
pub(super) struct Object<I>(pub(super) I);

impl<K: Serialize, V: Serialize, I: Iterator<Item = (K, V)> + Clone> Serialize for Object<I> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.clone())
    }
}
