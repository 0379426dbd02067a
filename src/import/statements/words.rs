//! Searches prose for plain words. A list of words is one string, in which `|` parts them.

/// The text in lower case, with spaces only between ASCII characters. Korean writers place theirs
/// freely.
pub fn squeezed(text: &str) -> String {
    let mut squeezed = String::new();
    for word in text.to_lowercase().split_whitespace() {
        let is_ascii = |c: char| c.is_ascii();
        if squeezed.ends_with(is_ascii) && word.starts_with(is_ascii) {
            squeezed.push(' ');
        }
        squeezed += word;
    }
    squeezed
}

/// Whether the text holds any of the `words`.
pub fn has_any(text: &str, words: &str) -> bool {
    words.split('|').any(|word| text.contains(word))
}

/// Removes from the start of `text` the first of the `words` that stands there. Returns whether
/// one did.
pub fn skip_prefix(text: &mut &str, words: &str) -> bool {
    let rest = words.split('|').find_map(|word| text.strip_prefix(word));
    *text = rest.unwrap_or(text);
    rest.is_some()
}

/// The cells of each line of a test's table, which are parted by ` | `.
#[cfg(test)]
pub fn table_rows<const N: usize>(table: &str) -> impl Iterator<Item = [&str; N]> {
    table.lines().map(|row| {
        let cells: Vec<&str> = row.split(" | ").map(str::trim).collect();
        cells.try_into().expect(row)
    })
}
