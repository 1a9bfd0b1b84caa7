//! Undoes what web pages and chat apps do to the characters of a link.

/// The named HTML escapes that can stand for something in a link.
const NAMED: [(&str, char); 9] = [
    ("amp", '&'),
    ("comma", ','),
    ("egrave", 'è'),
    ("equals", '='),
    ("nbsp", ' '),
    ("num", '#'),
    ("percnt", '%'),
    ("plus", '+'),
    ("quest", '?'),
];
/// Stands for any other, like `&quot;`: ignored at the end of a value, and refused inside one.
const OTHER_PUNCTUATION: char = '"';

/// Lower case, with plain spaces and without HTML escapes, accents or invisible characters.
pub(in crate::state) fn plain(text: &str) -> String {
    let text = text.to_ascii_lowercase();
    let (mut plain, mut rest) = (String::new(), text.as_str());
    while let Some(mut character) = rest.chars().next() {
        rest = &rest[character.len_utf8()..];
        // A loop, since `&amp;amp;` is an escape that was escaped again.
        while character == '&'
            && let Some(unescaped) = html_escape(rest)
        {
            (character, rest) = unescaped;
        }
        match character {
            'è' | 'È' => plain.push('e'),
            // A grave accent that is written apart from its letter.
            '\u{300}' => {}
            _ if is_invisible(character) => {}
            _ if character.is_whitespace() => plain.push(' '),
            _ => plain.push(character),
        }
    }
    plain
}

/// Reads the escape that follows an `&`, and returns its character with the rest of the text.
fn html_escape(text: &str) -> Option<(char, &str)> {
    let (name, rest) = text.split_once(';')?;
    let character = if let Some(hex) = name.strip_prefix("#x") {
        char::from_u32(u32::from_str_radix(hex, 16).ok()?)?
    } else if let Some(decimal) = name.strip_prefix('#') {
        char::from_u32(decimal.parse().ok()?)?
    } else if !name.is_empty() && name.bytes().all(|byte| byte.is_ascii_lowercase()) {
        NAMED.iter().find(|(known, _)| *known == name).map_or(OTHER_PUNCTUATION, |named| named.1)
    } else {
        return None;
    };
    Some((character, rest))
}

/// Soft hyphens, zero-width spaces, marks of direction, and the blanks that count as letters.
fn is_invisible(character: char) -> bool {
    matches!(
        character,
        '\u{ad}' | '\u{61c}' | '\u{115f}' | '\u{1160}' | '\u{3164}' | '\u{feff}' | '\u{ffa0}'
            | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}'
    )
}
