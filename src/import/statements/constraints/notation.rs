//! Gives the signs, numbers and verb endings of a statement one spelling, and cuts it into pieces.

use regex::{Captures, regex};

/// The signs of comparison, as [`normalised`] spells them.
pub const SIGNS: [char; 6] = ['≤', '<', '≥', '>', '=', '≠'];

/// The same signs without `=`, which prose also uses to define things.
pub const INEQUALITIES: [char; 5] = ['≤', '<', '≥', '>', '≠'];

/// Writes a line without common TeX, digit grouping or variant signs: `$1 \le N_{i} <= 1,000$`
/// becomes `1 ≤ N_i ≤ 1000`.
pub fn normalised(line: &str) -> String {
    let markup = regex!(
        r"([_^])\{([A-Za-z0-9]+)\}|\\(?:[a-z]+|[(),;! ])|[<>!=]=|\.{3,}|\{,\}|[$≦≧＜＞−–·⋯\u{200b}‘’“”]"
    );
    let line = markup.replace_all(line, |found: &Captures| match found.get(1) {
        Some(script) => format!("{}{}", script.as_str(), &found[2]),
        None => plain_sign(&found[0]).to_owned(),
    });
    let number = regex!("[0-9]+(?:,[0-9]+)+|[0-9]{1,3}(?: +000)+|([0-9])억");
    let line = number.replace_all(&line, |found: &Captures| match found.get(1) {
        Some(digit) => format!("{}00000000", digit.as_str()),
        None if is_grouped_number(&found[0]) => found[0].replace(',', ""),
        None => found[0].replace(' ', ""),
    });
    line.split_whitespace().collect::<Vec<_>>().join(" ")
}

fn plain_sign(sign: &str) -> &str {
    match sign {
        r"\le" | r"\leq" | "<=" | "≦" => "≤",
        r"\ge" | r"\geq" | ">=" | "≧" => "≥",
        r"\lt" | "＜" => "<",
        r"\gt" | "＞" => ">",
        r"\ne" | r"\neq" | "!=" => "≠",
        r"\times" | r"\cdot" | "·" => "×",
        r"\cdots" | r"\ldots" | r"\dots" | "⋯" => "…",
        "==" => "=",
        "−" | "–" => "-",
        "‘" | "’" => "'",
        "“" | "”" => "\"",
        r"\(" | r"\)" | r"\," | r"\;" | r"\!" | r"\ " | r"\left" | r"\right" => "",
        "$" | "{,}" | "\u{200b}" => "",
        dots if dots.starts_with('.') => "…",
        other => other,
    }
}

/// Whether the text is one number with commas between its thousands, and not a list such as `1,2`.
pub fn is_grouped_number(text: &str) -> bool {
    regex!("^-?[1-9][0-9]{0,2}(,[0-9]{3})+$").is_match(text)
}

/// Cuts a line after each full stop that a space follows. After `다.` or `요.` no space is needed.
pub fn sentences(line: &str) -> Vec<&str> {
    let mut sentences = Vec::new();
    let mut start = 0;
    for stop in regex!(r"[다요]\.\)?|\. ").find_iter(line) {
        sentences.push(line[start..stop.end()].trim());
        start = stop.end();
    }
    sentences.push(line[start..].trim());
    sentences.retain(|sentence| !sentence.is_empty());
    sentences
}

/// A sentence without its full stop or words that add nothing, and with a Korean verb in its plain
/// form: `단, a와 b는 모두 정수입니다.` becomes `a와 b는 정수이다`.
pub fn plain_form(sentence: &str) -> String {
    let mut sentence = sentence.trim().trim_end_matches('.');
    for opening in ["단, ", "단 ", "이때, ", "이 때, ", "이때 ", "Both "] {
        sentence = sentence.strip_prefix(opening).unwrap_or(sentence);
    }
    let mut sentence = sentence.to_owned();
    for adverb in ["모두", "각각", "전부"] {
        sentence = sentence.replace(&format!("는 {adverb} "), "는 ");
        sentence = sentence.replace(&format!("은 {adverb} "), "은 ");
    }
    let endings = [
        ("입니다", "이다"),
        ("합니다", "한다"),
        ("집니다", "진다"),
        ("냅니다", "낸다"),
        ("릅니다", "르다"),
        ("않습니다", "않는다"),
        ("습니다", "다"),
    ];
    for (polite, plain) in endings {
        if let Some(stem) = sentence.strip_suffix(polite) {
            return format!("{stem}{plain}");
        }
    }
    sentence
}

/// Cuts at each comma or semicolon that stands outside all parentheses.
pub fn split_list(text: &str) -> Vec<&str> {
    let mut depth = 0;
    let is_cut = |c: char| {
        depth += i32::from(c == '(') - i32::from(c == ')');
        depth == 0 && matches!(c, ',' | ';')
    };
    text.split(is_cut).map(str::trim).collect()
}

/// The words of a text that could be names in a program.
pub fn names_in(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_ascii_alphanumeric() && c != '_')
        .filter(|word| is_name(word))
}

/// Whether the text is an identifier in Latin letters.
pub fn is_name(text: &str) -> bool {
    text.is_ascii() && crate::text::is_identifier(text)
}
