//! Moves as people copy them from other sites, chats and spreadsheets.
//!
//! A text is read rightly or refused: nothing that could be a move is passed over.

use super::link::escapes::plain;
use super::link::{self, BadLink, Link};
use crate::rules::{Illegal, Layout, Move, Round, Square};
use crate::unicode::caseless;

/// The longest text that is read, in characters. A full Gomoku board, numbered, takes about 2,000.
pub const MAX_LENGTH: usize = 20_000;
/// The most of a word that a message repeats.
const QUOTED_CHARS: usize = 12;
/// They say whose move follows, which the order says too.
const LABELS: [&str; 6] = ["x", "o", "b", "w", "black", "white"];
/// Between the two squares of a slide.
const DASHES: [char; 7] = ['-', '‐', '–', '—', '−', '→', '>'];
/// How a record of a game may end.
const RESULTS: [&str; 5] = ["1-0", "0-1", "1/2-1/2", "1:0", "0:1"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BadMoves {
    TooLong,
    NoSquares,
    Link(BadLink),
    /// One of our links, but to a puzzle or the like.
    NotARound,
    /// Its number, counted from one, and how it was written.
    Move(usize, String, Illegal),
}

/// The moves with spaces between them, as other sites take them.
pub fn write(round: &Round, from_bottom: bool) -> String {
    let layout = round.layout();
    let written = |&mv: &Move| if from_bottom { flipped(mv, layout) } else { mv }.notation(layout);
    round.moves().iter().map(written).collect::<Vec<_>>().join(" ")
}

/// A link of ours brings its own game. Squares are played from the start of a round `like` this.
pub fn read(text: &str, like: &Round, from_bottom: bool) -> Result<Round, BadMoves> {
    if text.chars().nth(MAX_LENGTH).is_some() {
        return Err(BadMoves::TooLong);
    }
    // This also turns full-width letters and digits into plain ones.
    let text = caseless(text).to_ascii_lowercase();
    if let Some(link) = our_link(&text) {
        return link;
    }
    let is_sgf = text.trim_start().starts_with("(;");
    let words = if is_sgf { sgf_words(&text) } else { words(&text, like.layout()) };
    // SGF always counts from the top.
    let (mut round, from_bottom) = (like.up_to(0), from_bottom && !is_sgf);
    for word in &words {
        play(&mut round, word, from_bottom)?;
    }
    if round.is_empty() { Err(BadMoves::NoSquares) } else { Ok(round) }
}

fn our_link(text: &str) -> Option<Result<Round, BadMoves>> {
    let text = plain(text);
    let fragment = text.split_once('#').map_or(text.as_str(), |(_, fragment)| fragment);
    // Words may follow a link, but spaces may also lie between its moves.
    let (start, rest) = fragment.split_once(' ').unwrap_or((fragment, ""));
    let link = link::parse(fragment).or_else(|fault| match has_square(rest) {
        true => Err(fault),
        false => link::parse(start),
    });
    Some(match link {
        Ok(Some(Link::Round { history, .. })) => Ok(history.round),
        Ok(Some(Link::Analysis(round))) => Ok(round),
        Ok(Some(_)) => Err(BadMoves::NotARound),
        Err(fault) if fragment.contains('=') => Err(BadMoves::Link(fault)),
        _ => return None,
    })
}

fn has_square(text: &str) -> bool {
    text.as_bytes().windows(2).any(|pair| pair[0].is_ascii_lowercase() && pair[1].is_ascii_digit())
}

/// The moves and their numbers, without headings, speakers, comments, labels or punctuation.
fn words(text: &str, layout: Layout) -> Vec<String> {
    // A spreadsheet may have the letter and the number in two columns.
    let is_split = !has_square(text);
    let mut words: Vec<String> = Vec::new();
    for line in without_comments(text).lines().map(plain) {
        let line = moves_in(&line);
        let parts: Vec<_> = line.split_inclusive(is_punctuation).collect();
        let has_moves = has_square(line) || (is_split && parts.windows(2).any(is_split_square));
        if words.is_empty() && !has_moves && line.contains(char::is_alphabetic) {
            continue;
        }
        let mut follows_dash = false;
        for (index, part) in parts.iter().enumerate() {
            let word = part.trim_end_matches(is_punctuation);
            let ends_square = is_split && index > 0 && is_split_square(&parts[index - 1..=index]);
            let ends_slide = layout == Layout::Tracks && follows_dash && has_square(word);
            match words.last_mut() {
                _ if word.is_empty() => {}
                Some(last) if ends_square => *last += word,
                Some(last) if ends_slide && has_square(last) => *last = format!("{last}-{word}"),
                _ => words.push(word.into()),
            }
            follows_dash = part.ends_with(DASHES) || (follows_dash && word.is_empty());
        }
    }
    // One such word alone is more likely a square that has lost its number.
    let is_label = |word: &String| LABELS.contains(&word.as_str());
    let has_labels = words.iter().filter(|word| is_label(word)).count() > 1;
    words.retain(|word| !(is_label(word) && (has_labels || word.len() > 1 || word == "x")));
    words
}

/// The main line of a record in the Smart Game Format, where `B[hg]` is h7.
fn sgf_words(text: &str) -> Vec<String> {
    let properties = text.split(']').filter_map(|property| property.split_once('['));
    let main_line = properties.take_while(|(before, _)| !before.contains(')'));
    let word = |(before, value): (&str, &str)| {
        match (before.rsplit([';', '(']).next()?.trim(), value.as_bytes()) {
            ("b" | "w", &[column, row @ b'a'..=b'z']) => {
                Some(format!("{}{}", char::from(column), row - b'a' + 1))
            }
            // A pass, or marks that are set up, can't be played.
            (name @ ("b" | "w" | "ab" | "aw"), _) => Some(format!("{name}[{value}]")),
            _ => None,
        }
    };
    main_line.filter_map(word).collect()
}

fn is_punctuation(character: char) -> bool {
    !character.is_alphanumeric()
}

fn is_split_square(parts: &[&str]) -> bool {
    matches!((parts[0].as_bytes(), parts[1].as_bytes()), ([b'a'..=b'o', _], [b'1'..=b'9', ..]))
}

fn without_comments(text: &str) -> String {
    let mut parts = text.split('{');
    let before = parts.next().unwrap_or_default();
    let after = parts.map(|part| part.split_once('}').map_or(part, |(_, rest)| rest));
    [before].into_iter().chain(after).collect::<Vec<_>>().join(" ")
}

/// What is left of a line without another site's address, a speaker's name or the result.
fn moves_in(line: &str) -> &str {
    let line = line.trim_end();
    let line = RESULTS
        .iter()
        .find_map(|result| {
            line.strip_suffix(result).filter(|it| it.is_empty() || it.ends_with(' '))
        })
        .unwrap_or(line);
    if line.contains("://") {
        return line.trim_end_matches('/').rsplit(['/', '=', '#']).next().unwrap_or(line);
    }
    let mut after_speaker = line.match_indices(':').map(|(at, _)| line.split_at(at));
    after_speaker.rfind(|(before, _)| !has_square(before)).map_or(line, |(_, moves)| moves)
}

/// Plays the squares of a word. A number must be that of the next move, or of its pair.
fn play(round: &mut Round, word: &str, from_bottom: bool) -> Result<(), BadMoves> {
    let (layout, played) = (round.layout(), round.len());
    let (number, mut rest) = word.split_at(word.bytes().take_while(u8::is_ascii_digit).count());
    let fault = |round: &Round, written: &str, cause| {
        BadMoves::Move(round.len() + 1, written.chars().take(QUOTED_CHARS).collect(), cause)
    };
    let is_in_order = |number: usize| number == played + 1 || number == played / 2 + 1;
    if !number.is_empty() && !number.parse().is_ok_and(is_in_order) {
        return Err(fault(round, word, Illegal::Unreadable));
    }
    while !rest.is_empty() {
        // Squares may follow one another with nothing between them.
        let after_letters = rest.trim_start_matches(|it: char| !it.is_ascii_digit());
        let square = &rest
            [..rest.len() - after_letters.trim_start_matches(|it: char| it.is_ascii_digit()).len()];
        let (mv, after) =
            Move::read(rest.as_bytes(), layout).map_err(|cause| fault(round, square, cause))?;
        let (written, after) = rest.split_at(rest.len() - after.len());
        round
            .play(if from_bottom { flipped(mv, layout) } else { mv })
            .map_err(|cause| fault(round, written, cause))?;
        rest = after;
    }
    Ok(())
}

fn flipped(mv: Move, layout: Layout) -> Move {
    let flip = |square| {
        Square((layout.side() - 1 - layout.row(square)) * layout.side() + layout.column(square))
    };
    Move { from: mv.from.map(flip), to: flip(mv.to) }
}
