//! Advice that is shown on the table, one step at a time.

use std::iter::once;

use serde::Serialize;
use tsify::Tsify;

use super::board::Board;
use super::links;
use super::offer::Offer;
use super::plan;
use super::text::{TextLine, prose};
use crate::advice::onu::{self, Odds, Refutation};
use crate::advice::toki::{self, Catch, CellHint, Guess, Review, Step, Ways};
use crate::model::GameKind;
use crate::model::onu::Card;
use crate::model::toki::{Cast, Cell, Direction, Game, SpellKind};
use crate::present::advice::{hint, nudge, proof, refutation, toki_review};
use crate::present::lesson;
use crate::present::phrase::percent;
use crate::session::{Correction, Hint, Mistake, Nudge, Nudged, Session};

#[derive(Serialize, Tsify)]
pub(super) struct Walkthrough {
    title: &'static str,
    slides: Vec<Slide>,
    /// The move that it leads up to.
    advice: Option<Offer>,
}

#[derive(Default, Serialize, Tsify)]
struct Slide {
    words: Vec<TextLine>,
    /// Where a cell has several, the last one holds.
    markers: Vec<Marker>,
    cards: Vec<CardMark>,
    /// The board that it speaks of, unless that is the one on the table.
    board: Option<Board>,
    /// It opens the line of cards that it speaks of in Plan mode.
    plan: Option<Offer>,
}

#[derive(Clone, Copy, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct Marker {
    cell: Cell,
    kind: MarkerKind,
    words: &'static str,
    /// Whether an earlier slide made the point.
    is_earlier: bool,
    /// On a way, where it goes next.
    #[tsify(type = r#""up" | "left" | "down" | "right" | undefined"#)]
    heading: Option<&'static str>,
}

#[derive(Clone, Copy, Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
enum MarkerKind {
    Count,
    Safe,
    Fokimon,
    Guess,
    Target,
    /// The target of a kill.
    Prey,
    /// The target of a reveal.
    Probe,
    Way,
    /// The Tokimon that a way leads to.
    Goal,
}

impl MarkerKind {
    fn of(is_fokimon: bool) -> Self {
        if is_fokimon { Self::Fokimon } else { Self::Safe }
    }
}

impl Walkthrough {
    pub(super) fn of_hint(hint: &Hint, session: &Session) -> Self {
        let command = hint::suggestion(hint, session, true);
        let label = links::label(&command);
        let conclusion = format!("{label}. {}", hint::conclusion(hint, session));
        let goes_on = hint::way_back(hint, session).is_none();
        let mut slides = match hint {
            Hint::Toki(hint) if let Some(catch) = hint.catch() => {
                catch_slides(&hint.steps, catch, &conclusion)
            }
            Hint::Toki(hint) => {
                let target = hint.cell().filter(|_| goes_on);
                proof_slides(&hint.steps, target, MarkerKind::Target, &conclusion)
            }
            Hint::Onu(hint) => {
                let line = hint.reasons.as_ref().and_then(|reasons| reasons.winning_line.as_ref());
                let verdict = Slide {
                    plan: line.map(plan::offer),
                    ..Slide::on_cards(&conclusion, CardMark::of_hint(hint))
                };
                let slide = |it| refutation_slide(&refutation::why(it), it, session);
                let mut slides: Vec<_> = hint.refutations().iter().map(slide).collect();
                // The way back comes first, and a way on last.
                slides.insert(if goes_on { slides.len() } else { 0 }, verdict);
                slides
            }
        };
        if let Hint::Toki(hint) = hint {
            slides.splice(..0, hint.wrong_flag.map(wrong_flag_slide));
        }
        Self { title: "Hint", slides, advice: Some(Offer::new(label, command)) }
    }

    pub(super) fn of_cell(hint: &CellHint) -> Self {
        let kind = hint.is_fokimon.map_or(MarkerKind::Guess, MarkerKind::of);
        let mut slides = Vec::from_iter(hint.wrong_flag.map(wrong_flag_slide));
        slides.extend(proof_slides(&hint.steps, Some(hint.cell), kind, &hint::verdict(hint)));
        let offer = |command: String| Offer::new(links::label(&command), command);
        Self { title: "Hint", slides, advice: hint.action.as_ref().map(|it| offer(it.to_string())) }
    }

    /// It leads up to the whole hint.
    pub(super) fn of_nudge(nudge: &Nudge, session: &Session) -> Self {
        let words = nudge::words(nudge, session, true);
        let slide = match &nudge.0 {
            Nudged::Toki(nudge) => {
                let counts = marked(nudge.counts(), MarkerKind::Count);
                Slide::new(&words, counts.chain(marked(nudge.tokimon(), MarkerKind::Goal)))
            }
            Nudged::Back(_) => Slide::new(&words, Vec::new()),
            Nudged::Onu(_) => Slide::on_cards(&words, Vec::new()),
        };
        Self { title: "Nudge", slides: vec![slide], advice: Some(Offer::of("hint")) }
    }

    pub(super) fn of_correction(correction: &Correction, session: &Session) -> Self {
        use toki::Mistake::{
            BlindFlag, BlindKill, Fatal, Guess, NeedlessSpell, Strands, Unsure, Waste,
        };
        let words = lesson::taken_back(correction);
        let doubt = |at| Slide::new(&words, marked([at], MarkerKind::Guess));
        let slide = match &correction.0 {
            Mistake::Onu(refutation) => refutation_slide(&words, refutation, session),
            Mistake::Toki(Fatal { at, step }) => {
                let counts =
                    marked(step.iter().flat_map(|step| step.from.iter()), MarkerKind::Count);
                Slide::new(&words, counts.chain(marked([*at], MarkerKind::Fokimon)))
            }
            Mistake::Toki(Guess { at, .. } | BlindFlag(at) | Unsure(at)) => doubt(*at),
            Mistake::Toki(BlindKill(kill)) => doubt(kill.at),
            Mistake::Toki(Strands(it)) => {
                let answer =
                    it.is_fokimon.map(|answer| marked([it.cast.at], MarkerKind::of(answer)));
                let bars = marked(it.impasse.unsure.iter(), MarkerKind::Guess)
                    .chain(marked(it.impasse.fokimons.iter(), MarkerKind::Fokimon));
                Slide::new(&words, bars.chain(answer.into_iter().flatten()))
            }
            Mistake::Toki(Waste(cast)) => doubt(cast.at),
            Mistake::Toki(NeedlessSpell) | Mistake::Resigned(_) => Slide::new(&words, Vec::new()),
        };
        let advice = Some(Offer::new("Try again", "show"));
        Self { title: "Correction", slides: vec![slide], advice }
    }

    pub(super) fn of_review(review: &Review, session: &Session) -> Self {
        let guesses = marked(review.guesses.iter().map(|guess| guess.at), MarkerKind::Guess);
        let mut slides = vec![Slide::new(&toki_review::summary(review, session), guesses)];
        let cast_slide = |(at, better, words): (_, Option<Cell>, String)| {
            let markers = marked([at], MarkerKind::Guess).chain(marked(better, MarkerKind::Target));
            Slide::new(&words, markers)
        };
        // The summary of a lock has told of its one mistake.
        if review.mistake.is_none() {
            slides.extend(review.guesses.iter().map(guess_slide));
            slides.extend(toki_review::cast_lines(review).into_iter().map(cast_slide));
        }
        if let Some((game, hint)) = review.passed_over()
            && let Some(catch) = hint.catch()
        {
            let words = toki_review::passed_over_line(hint);
            slides.extend(on_board(game, catch_slides(&hint.steps, catch, &words)));
        }
        if let Some(missed) = &review.missed {
            let words = toki_review::missed_line(missed);
            let proof = proof_slides(&missed.steps, missed.safe, MarkerKind::Target, &words);
            slides.extend(on_board(&missed.game, proof));
        }
        Self { title: "Review", slides, advice: None }
    }
}

impl Slide {
    fn new(words: &str, markers: impl IntoIterator<Item = Marker>) -> Self {
        let markers = markers.into_iter().collect();
        Self { words: prose(words, GameKind::Toki), markers, ..Self::default() }
    }

    fn on_cards(words: &str, cards: Vec<CardMark>) -> Self {
        Self { words: prose(words, GameKind::Onu), cards, ..Self::default() }
    }
}

/// A slide for each step, and one for where they lead, with a marker of this `kind` on any `cell`.
fn proof_slides(steps: &[Step], cell: Option<Cell>, kind: MarkerKind, words: &str) -> Vec<Slide> {
    let mut earlier = Vec::new();
    let mut slides = step_slides(steps, "", &mut earlier);
    earlier.extend(marked(cell, kind));
    slides.push(Slide::new(words, earlier));
    slides
}

/// The same for a cast, with the way to its Tokimon. A reveal has one for each answer.
fn catch_slides(
    steps: &[Step],
    Catch { cast, tokimon, ways }: &Catch,
    conclusion: &str,
) -> Vec<Slide> {
    let mut earlier = Vec::new();
    let mut slides = step_slides(steps, "", &mut earlier);
    match ways {
        Ways::One(way) => earlier.extend(way_markers(way)),
        Ways::Either(cases) => {
            for case in cases {
                let supposed = marked([cast.at], MarkerKind::of(case.is_fokimon))
                    .map(|marker| Marker { words: "supposed", ..marker });
                let mut known: Vec<_> = earlier.iter().copied().chain(supposed).collect();
                let lead = format!("{}: ", proof::answer(cast.at, case));
                slides.extend(step_slides(&case.steps, &lead, &mut known));
                known.extend(way_markers(&case.way));
                known.extend(case.then.into_iter().flat_map(|then| target_marker(then, *tokimon)));
                slides.push(Slide::new(&(lead + &proof::way_of(case)), known));
            }
            earlier.extend(marked([*tokimon], MarkerKind::Goal));
        }
    }
    earlier.extend(target_marker(*cast, *tokimon));
    slides.push(Slide::new(conclusion, earlier));
    slides
}

fn target_marker(Cast { spell, at }: Cast, tokimon: Cell) -> impl Iterator<Item = Marker> {
    let kind = match spell {
        SpellKind::Jump if at == tokimon => MarkerKind::Goal,
        SpellKind::Jump => MarkerKind::Target,
        SpellKind::Kill => MarkerKind::Prey,
        SpellKind::Reveal => MarkerKind::Probe,
    };
    marked([at], kind)
}

/// A slide for each step, with its words after a `lead`. What is proved joins the `earlier` markers.
fn step_slides(steps: &[Step], lead: &str, earlier: &mut Vec<Marker>) -> Vec<Slide> {
    let slide = |step: &Step| {
        let safe = marked(step.proves.safe.iter(), MarkerKind::Safe);
        let proved: Vec<_> =
            safe.chain(marked(step.proves.fokimons.iter(), MarkerKind::Fokimon)).collect();
        let counts = marked(step.from.iter(), MarkerKind::Count);
        let markers = earlier.iter().chain(&proved).copied().chain(counts);
        let slide = Slide::new(&format!("{lead}{}", proof::why(step)), markers);
        earlier.extend(proved.into_iter().map(|marker| Marker { is_earlier: true, ..marker }));
        slide
    };
    steps.iter().map(slide).collect()
}

fn way_markers(way: &[Cell]) -> impl Iterator<Item = Marker> {
    let pointing = |(marker, &next): (Marker, &Cell)| Marker {
        heading: marker.cell.direction_to(next).map(Direction::name),
        ..marker
    };
    let arrows = marked(way.iter().copied(), MarkerKind::Way).zip(way.iter().skip(1)).map(pointing);
    arrows.chain(marked(way.last().copied(), MarkerKind::Goal))
}

fn refutation_slide(words: &str, refutation: &Refutation, session: &Session) -> Slide {
    let slide = Slide::on_cards(words, CardMark::of_refutation(refutation, session));
    Slide { plan: Some(plan::offer(&refutation.main.cards)), ..slide }
}

fn wrong_flag_slide(at: Cell) -> Slide {
    Slide::new(&hint::wrong_flag(at), marked([at], MarkerKind::Safe))
}

fn guess_slide(guess: &Guess) -> Slide {
    let markers = marked([guess.at], MarkerKind::Guess).chain(marked(guess.safe, MarkerKind::Safe));
    Slide::new(&toki_review::guess_line(guess), markers)
}

fn on_board(game: &Game, slides: Vec<Slide>) -> impl Iterator<Item = Slide> {
    slides.into_iter().map(|slide| Slide { board: Some(Board::of(game, &[])), ..slide })
}

fn marked(cells: impl IntoIterator<Item = Cell>, kind: MarkerKind) -> impl Iterator<Item = Marker> {
    let words = match kind {
        MarkerKind::Count => "this count is used",
        MarkerKind::Safe => "proved safe",
        MarkerKind::Fokimon => "proved to be a Fokimon",
        MarkerKind::Guess => "a guess",
        MarkerKind::Target => "the cell to choose",
        MarkerKind::Prey => "the Fokimon to kill",
        MarkerKind::Probe => "the cell to reveal",
        MarkerKind::Way => "on the way",
        MarkerKind::Goal => "the Tokimon to reach",
    };
    cells.into_iter().map(move |cell| Marker {
        cell,
        kind,
        words,
        is_earlier: false,
        heading: None,
    })
}

#[derive(Serialize, Tsify)]
/// What advice draws on a card, in hand or in the deck.
struct CardMark {
    card: String,
    kind: CardMarkKind,
    badge: String,
    /// The same for a screen reader.
    words: String,
}

#[derive(Clone, Copy, Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
enum CardMarkKind {
    Plain,
    Good,
    Bad,
}

impl CardMark {
    fn new(card: Card, kind: CardMarkKind, badge: impl ToString, words: String) -> Self {
        Self { card: card.to_string(), kind, badge: badge.to_string(), words }
    }

    fn loser(card: Card) -> Self {
        Self::new(card, CardMarkKind::Bad, "✕", "loses".to_owned())
    }

    /// The line that wins, or else each card's odds.
    fn of_hint(hint: &onu::Hint) -> Vec<Self> {
        let with_odds = |&Odds { card, chance, .. }: &Odds| match hint.reasons {
            Some(_) => Self::loser(card),
            None => {
                let is_best = chance == hint.best().chance && chance > 0.0;
                let kind = if is_best { CardMarkKind::Good } else { CardMarkKind::Plain };
                Self::new(card, kind, percent(chance), format!("wins {}", percent(chance)))
            }
        };
        match hint.reasons.as_ref().and_then(|reasons| reasons.winning_line.as_ref()) {
            Some(line) => numbered(line, CardMarkKind::Good, "winning").collect(),
            None => hint.odds().iter().map(with_odds).collect(),
        }
    }

    /// The card that loses, the rest of its main line, and the cards that end it.
    fn of_refutation(Refutation { card, main, .. }: &Refutation, session: &Session) -> Vec<Self> {
        let rest = numbered(&main.cards, CardMarkKind::Plain, "losing").skip(1);
        // A card that goes now may be the very one to play instead.
        let goes = |card| session.onu().is_some_and(|game| game.can_play(card));
        let culprits = (main.end.cards().into_iter())
            .filter(|&card| !main.cards.contains(&card) && !goes(card))
            .map(|card| Self::new(card, CardMarkKind::Plain, "!", "the trouble".to_owned()));
        once(Self::loser(*card)).chain(rest).chain(culprits).collect()
    }
}

fn numbered(line: &[Card], kind: CardMarkKind, what: &str) -> impl Iterator<Item = CardMark> {
    (1..).zip(line).map(move |(number, &card): (usize, _)| {
        CardMark::new(card, kind, number, format!("play {number} of the {what} line"))
    })
}
