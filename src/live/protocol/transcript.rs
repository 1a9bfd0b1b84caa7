//! Everything that has been said in one round.
//!
//! Each entry follows the last one that its speaker knew of. Entries that crossed on their way, or
//! came from two devices, follow the same one, so the entries form a tree. One line through it
//! stands.

use crate::named::Named;
use crate::rules::{Mark, Move, Start};
use crate::state::live::Proposal;

/// Bounds a message. Only a friend who floods the round can reach it.
pub(super) const MAX_ENTRIES: usize = 600;

/// An entry's place in its transcript, counted from one.
pub(super) type Place = usize;

/// The place before the first entry.
const START: Place = 0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Word {
    Play(Move),
    Propose(Proposal),
    Accept,
    /// Accepts a draw, for good: it stands even if the offerer has moved meanwhile.
    Agree,
    Decline,
    Resign,
    Leave,
}

const WORDS: [(Word, &str); 5] = [
    (Word::Accept, "accept"),
    (Word::Agree, "agree"),
    (Word::Decline, "decline"),
    (Word::Resign, "resign"),
    (Word::Leave, "leave"),
];

/// The word for a rematch in the same game. Any other is proposed by its name.
const REMATCH: &str = "rematch";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Entry {
    pub after: Place,
    pub by: Mark,
    pub word: Word,
}

/// No entry is there twice, and each comes later than the one that it follows.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Transcript(Vec<Entry>);

/// Of two lines that part, the stronger stands. The fields are compared in order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Strength {
    /// How often one seat follows the other. Neither can run this up alone.
    answers: usize,
    heaviest: Weight,
    /// Tells apart any two entries that follow the same one.
    tie_break: (bool, u8, Option<u8>, u8, Option<Start>),
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Weight {
    Talk,
    Acceptance,
    Move,
    AnsweredMove,
    Resignation,
    Agreement,
}

impl Entry {
    pub fn is_move(self) -> bool {
        matches!(self.word, Word::Play(_))
    }

    /// The strength of the line that starts here, and goes on with `next` if anything follows.
    fn strength(self, next: Option<(Entry, Strength)>) -> Strength {
        let answers = next.map_or(0, |(next, rest)| rest.answers + usize::from(next.by != self.by));
        let is_host = self.by == Mark::X;
        let (weight, kind, from, to) = match self.word {
            Word::Leave => (Weight::Talk, 0, None, 0),
            Word::Decline => (Weight::Talk, 1, None, 0),
            Word::Propose(Proposal::Undo) => (Weight::Talk, 2, None, 0),
            Word::Propose(Proposal::Draw) => (Weight::Talk, 3, None, 0),
            Word::Propose(Proposal::Rematch(_)) => (Weight::Talk, 4, None, 0),
            Word::Accept => (Weight::Acceptance, 5, None, 0),
            Word::Play(Move { from, to }) => {
                let weight = if answers == 0 { Weight::Move } else { Weight::AnsweredMove };
                (weight, 6, from.map(|from| from.0), to.0)
            }
            Word::Resign => (Weight::Resignation, 7, None, 0),
            Word::Agree => (Weight::Agreement, 8, None, 0),
        };
        let start = if let Word::Propose(Proposal::Rematch(start)) = self.word {
            Some(start)
        } else {
            None
        };
        let tie_break = (is_host, kind, from, to, start);
        let heaviest = next.map_or(weight, |(_, rest)| rest.heaviest.max(weight));
        Strength { answers, heaviest, tie_break }
    }
}

impl Transcript {
    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// The entries later than `place`, each with its own place.
    pub fn since(&self, place: Place) -> impl DoubleEndedIterator<Item = (Place, Entry)> + Clone {
        (place..self.len()).map(|index| (index + 1, self.0[index]))
    }

    pub fn entries(&self) -> impl DoubleEndedIterator<Item = (Place, Entry)> + Clone {
        self.since(START)
    }

    /// Adds the entry unless it is there already, and returns its place.
    pub fn add(&mut self, entry: Entry) -> Place {
        let known = self.since(entry.after).find(|&(_, known)| known == entry);
        known.map(|(place, _)| place).unwrap_or_else(|| {
            self.0.push(entry);
            self.len()
        })
    }

    /// Adds all of `other`, and returns the place here of each place there.
    pub fn add_all(&mut self, other: &Transcript) -> Vec<Place> {
        let mut places = vec![START];
        for &entry in &other.0 {
            places.push(self.add(Entry { after: places[entry.after], ..entry }));
        }
        places
    }

    /// What `mark` has said, all that led up to it, and the first `handed` entries. A friend's entry
    /// is left out until it has been answered, so that hearing it gives a seat nothing to publish.
    pub fn said_by(&self, mark: Mark, handed: usize) -> Transcript {
        let mut is_needed = vec![false; self.len() + 1];
        for (place, entry) in self.entries().rev() {
            is_needed[place] |= entry.by == mark || place <= handed;
            is_needed[entry.after] |= is_needed[place];
        }
        let mut said = Transcript::default();
        let mut places = vec![START; self.len() + 1];
        for (place, entry) in self.entries().filter(|&(place, _)| is_needed[place]) {
            places[place] = said.add(Entry { after: places[entry.after], ..entry });
        }
        said
    }

    /// The entries from the start up to `place`.
    pub fn line_to(&self, mut place: Place) -> Vec<Entry> {
        let mut line = Vec::new();
        while place != START {
            let entry = self.0[place - 1];
            line.push(entry);
            place = entry.after;
        }
        line.reverse();
        line
    }

    /// The entries that crossed the line which ends at `end`, and gave way to it, since `mark` last
    /// spoke on that line.
    pub fn dropped_since(&self, mark: Mark, mut end: Place) -> Vec<Entry> {
        let mut dropped = Vec::new();
        for (place, entry) in self.entries().rev() {
            if place != end {
                dropped.push(entry);
            } else if entry.by != mark {
                end = entry.after;
            } else {
                break;
            }
        }
        dropped
    }

    /// The places at which lines end.
    pub fn ends(&self) -> impl Iterator<Item = Place> {
        (1..=self.len()).filter(|&place| self.since(place).all(|(_, later)| later.after != place))
    }

    /// The end of the line that stands.
    pub fn standing_end(&self) -> Place {
        // For each place, the strongest entry that follows it, and where that line ends.
        let mut best: Vec<Option<(Entry, Strength)>> = vec![None; self.len() + 1];
        let mut ends: Vec<Place> = (START..=self.len()).collect();
        for (place, entry) in self.entries().rev() {
            let strength = entry.strength(best[place]);
            if best[entry.after].is_none_or(|(_, rival)| strength > rival) {
                best[entry.after] = Some((entry, strength));
                ends[entry.after] = ends[place];
            }
        }
        ends[START]
    }

    /// `x:b2 o:draw 1:x:resign`. An entry names the place that it follows, unless that is the one
    /// just before it.
    pub fn write(&self, start: Start) -> String {
        let mut text = String::new();
        for (place, entry) in self.entries() {
            if !text.is_empty() {
                text.push(' ');
            }
            if entry.after + 1 != place {
                text += &entry.after.to_string();
                text.push(':');
            }
            text += entry.by.name();
            text.push(':');
            match entry.word {
                Word::Play(mv) => text += &mv.notation(start.game.layout()),
                Word::Propose(Proposal::Rematch(next)) if next == start => text += REMATCH,
                Word::Propose(proposal) => text += &proposal.name(),
                word => text.extend(WORDS.iter().filter(|it| it.0 == word).map(|it| it.1)),
            }
        }
        text
    }

    /// Checks the shape alone: the words may yet be illegal.
    pub fn read(text: &str, start: Start) -> Option<Transcript> {
        let mut transcript = Transcript::default();
        for written in text.split_terminator(' ') {
            let last = transcript.len();
            let (speaker, word) = written.rsplit_once(':')?;
            let (after, by) = match speaker.split_once(':') {
                Some((after, by)) => (after.parse().ok()?, by),
                None => (last, speaker),
            };
            let entry = Entry { after, by: Mark::from_name(by)?, word: read_word(word, start)? };
            if after > last || last == MAX_ENTRIES || transcript.add(entry) <= last {
                return None;
            }
        }
        Some(transcript)
    }
}

fn read_word(text: &str, start: Start) -> Option<Word> {
    match Move::read(text.as_bytes(), start.game.layout()) {
        Ok((mv, [])) => Some(Word::Play(mv)),
        _ if text == REMATCH => Some(Word::Propose(Proposal::Rematch(start))),
        _ => Proposal::from_name(text)
            .map(Word::Propose)
            .or_else(|| WORDS.iter().find(|it| it.1 == text).map(|it| it.0)),
    }
}
