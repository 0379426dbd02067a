//! Keeps a CI runner from obeying anything in a report.

/// How a format spells a character in another way.
#[derive(Clone, Copy)]
pub enum Escape {
    Json,
    Entity,
    Backslash,
}

/// Respells what a runner takes for a command: `::` at the start of a line, and the older `##[` anywhere.
/// A report on standard output has no room for `stop-commands`, and a saved one may be printed later.
pub fn defused(document: &str, escape: Escape) -> String {
    let spelt = |c: char| match escape {
        Escape::Json => format!("\\u{:04x}", u32::from(c)),
        Escape::Entity => format!("&#{};", u32::from(c)),
        Escape::Backslash => format!("\\{c}"),
    };
    let (colon, bracket) = (spelt(':'), format!("##{}", spelt('[')));
    let line = |line: &str| match line.replace("##[", &bracket) {
        line if line.trim_start().starts_with("::") => line.replacen(':', &colon, 1),
        line => line,
    };
    document.split_inclusive('\n').map(line).collect()
}
