//! wasm-bindgen ends each import's name with sixteen random digits, which gzip can't shrink and
//! which are sent twice. Zeros of the same length save 4 kB and leave the wasm's structure alone.

const PREFIX: &str = "__wbg_";
const HASH_LENGTH: usize = 16;

/// Gives the imports plain numbers, in the wasm and in the JavaScript that supplies them.
pub fn renumber(wasm: &mut [u8], glue: &str) -> String {
    let words = glue.split(|letter: char| !letter.is_ascii_alphanumeric() && letter != '_');
    let mut renamed = glue.to_owned();
    let mut stems = Vec::new();
    for name in words.filter(|word| word.starts_with(PREFIX)) {
        let stem = name.trim_end_matches(|digit: char| digit.is_ascii_hexdigit());
        let start = wasm.windows(name.len()).position(|bytes| bytes == name.as_bytes());
        if let Some(start) = start.filter(|_| name.len() - stem.len() == HASH_LENGTH) {
            // Only imports with the same stem need telling apart.
            let number = stems.iter().filter(|&&other| other == stem).count();
            stems.push(stem);
            let plain = format!("{stem}{number:0HASH_LENGTH$}");
            wasm[start..start + name.len()].copy_from_slice(plain.as_bytes());
            renamed = renamed.replace(name, &plain);
        }
    }
    renamed
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_sides_get_the_same_distinct_names() {
        let glue = "__wbg_get_0123456789abcdef: f, __wbg_get_fedcba9876543210: g, __wbg_init()";
        let mut wasm = *b"\x1a__wbg_get_fedcba9876543210\x1a__wbg_get_0123456789abcdef";
        assert_eq!(
            renumber(&mut wasm, glue),
            "__wbg_get_0000000000000000: f, __wbg_get_0000000000000001: g, __wbg_init()"
        );
        assert_eq!(&wasm, b"\x1a__wbg_get_0000000000000001\x1a__wbg_get_0000000000000000");
    }
}
