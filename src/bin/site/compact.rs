//! Drops comments and indentation. Trunk's minifier can't parse wasm-bindgen's JavaScript, and
//! gzip does the rest of a minifier's work.

/// For CSS and JavaScript. Only comments that start a line go, so no string is ever touched.
pub fn compact(source: &str) -> String {
    let mut compacted = String::new();
    let mut in_comment = false;
    for mut line in source.lines().map(str::trim) {
        in_comment |= line.starts_with("/*");
        if in_comment {
            let rest = line.split_once("*/").map(|(_, rest)| rest.trim());
            (in_comment, line) = (rest.is_none(), rest.unwrap_or_default());
        }
        if !line.is_empty() && !line.starts_with("//") {
            compacted += line;
            compacted.push('\n');
        }
    }
    compacted
}

/// The text without every stretch that runs from `opening` to `closing`.
pub fn without(text: &str, opening: &str, closing: &str) -> String {
    let mut parts = text.split(opening);
    let first = parts.next().unwrap_or_default();
    parts.fold(first.into(), |kept, part| {
        kept + part.split_once(closing).map_or("", |(_, rest)| rest)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn comments_go_and_code_stays() {
        let source =
            "/**\n * About.\n */\n  // Why.\n  go(\"//a/*b\");\n\n/* One line. */ next();\n";
        assert_eq!(compact(source), "go(\"//a/*b\");\nnext();\n");
    }

    #[test]
    fn every_stretch_goes() {
        assert_eq!(without("a<!--b-->c<!--d-->", "<!--", "-->"), "ac");
    }
}
