//! Cuts Korean prose into clauses, and gives its numbers and signs one spelling.

use regex::{Captures, regex};

/// Without TeX, digit grouping or variant signs.
pub fn normalised(line: &str) -> String {
    let line = regex!(r"\\(?:text|textrm|mathrm|texttt)\{([^{}]*)\}").replace_all(line, "$1");
    let line = regex!(r"([_^])\{(\w+)\}").replace_all(&line, "$1$2");
    let line =
        regex!(r"\\(?:[a-z]+|[(),;! ])|<=|>=|!=|==|\.{3,}|\{,\}|[$≦⩽≧＜＞−–·⋯`\u{200b}‘’“”]")
            .replace_all(&line, |found: &Captures| {
                let sign = match &found[0] {
                    r"\le" | r"\leq" | "<=" | "≦" | "⩽" => "≤",
                    r"\ge" | r"\geq" | ">=" | "≧" => "≥",
                    r"\lt" | "＜" => "<",
                    r"\gt" | "＞" => ">",
                    r"\ne" | r"\neq" | "!=" => "≠",
                    r"\times" | r"\cdot" | "·" => "×",
                    r"\cdots" | r"\ldots" | r"\dots" | "⋯" => "…",
                    "==" => "=",
                    "−" | "–" => "-",
                    "‘" | "’" | "`" => "'",
                    "“" | "”" => "\"",
                    "$" | r"\(" | r"\)" | r"\," | r"\;" | r"\!" | r"\ " | r"\left" | r"\right"
                    | "{,}" | "\u{200b}" => "",
                    dots if dots.starts_with('.') => "…",
                    other => other,
                };
                sign.to_owned()
            });
    let line = regex!(r"[0-9]+(?:,[0-9]+)+").replace_all(&line, |found: &Captures| {
        let is_grouped = regex!(r"^[1-9][0-9]{0,2}(?:,[0-9]{3})+$").is_match(&found[0]);
        if is_grouped {
            found[0].replace(',', "")
        } else {
            found[0].into()
        }
    });
    let line = regex!(r"\b[0-9]{1,3}(?:\s000)+").replace_all(&line, |found: &Captures| {
        found[0].split_whitespace().collect::<String>()
    });
    let line = regex!(r"([0-9])억").replace_all(&line, "${1}00000000");
    // Elsewhere `만` means "only".
    let line =
        regex!(r"([0-9])만( ?(?:이하|이상|미만|보다|을|개))").replace_all(&line, "${1}0000$2");
    line.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Without spaces, which statements place freely.
pub fn joined(text: &str) -> String {
    let is_word = |c: char| c.is_ascii_alphanumeric() || c == '_';
    text.split_whitespace().fold(String::new(), |joined, word| {
        // `n 1` must not become the name `n1`.
        let gap = if joined.ends_with(is_word) && word.starts_with(is_word) {
            " "
        } else {
            ""
        };
        joined + gap + word
    })
}

pub fn sentences(line: &str) -> Vec<&str> {
    let ends = regex!(r"[다요오라]\.+\)?|\)\. ")
        .find_iter(line)
        .map(|end| end.end());
    let mut start = 0;
    let pieces = ends
        .chain([line.len()])
        .map(|end| line[std::mem::replace(&mut start, end)..end].trim());
    pieces.filter(|sentence| !sentence.is_empty()).collect()
}

/// The sentence without what stands in parentheses, and those remarks. Arithmetic and tuples stay in place.
pub fn without_asides(sentence: &str) -> (String, Vec<String>) {
    let mut asides = Vec::new();
    let pattern = regex!(r#"["'].["']|\(((?:[^()]|\([^()]*\))*)\)"#);
    let rest = pattern.replace_all(sentence, |found: &Captures| {
        let Some(inside) = found.get(1).map(|inside| inside.as_str().trim()) else { return found[0].to_owned() };
        let is_compared = inside.contains(['≤', '<', '≥', '>', '≠']);
        if !is_compared && regex!(r"^(?:[A-Za-z][^=]*)?= ?[^= 0-9][^=]*$").is_match(inside) {
            format!(" {inside} ")
        } else if !is_compared
            && regex!(r#"^["'].["']$|^[^가-힣]*[-+*×/,][^가-힣]*$|[-+] ?[0-9]+$|^[A-Za-z_]+의 (길이|크기)$"#)
                .is_match(inside)
        {
            found[0].to_owned()
        } else {
            asides.push(inside.to_owned());
            String::new()
        }
    });
    (rest.trim().to_owned(), asides)
}

/// Each ends in the bare stem of its verb, so that one pattern serves `이며`, `입니다` and `이다`.
pub fn clauses(sentence: &str) -> Vec<String> {
    let sentence = regex!(r"^(?:(?:단|즉|또한|또|그리고|이때|이 때|따라서|여기서)(?:, ?| )|※ ?)+")
        .replace(sentence, "");
    let joint = regex!(
        r"(?:으며|며|지만|으나),? |([이하있지내같않되르없크작])고(?:, ?| ([^있싶]))|(배열|열|태|수)로, |(배열)로 ([길크배])"
    );
    let sentence =
        regex!(r"([가-힣]), (\w+(?:\[[a-z]\])+[은는] )").replace_all(&sentence, "$1\n$2");
    let marked = joint.replace_all(&sentence, "$1$3$4\n$2$5");
    marked
        .lines()
        .map(stem)
        .filter(|clause| !clause.is_empty())
        .collect()
}

fn stem(clause: &str) -> String {
    const NIEUN: u32 = 4;
    const BIEUP: u32 = 17;
    let clause = clause.trim().trim_end_matches(['.', ',', ' ']);
    let without_final = |stem: &str, consonant: u32| {
        let mut chars: Vec<char> = stem.chars().collect();
        if let Some(last @ '가'..='힣') = chars.last_mut()
            && (*last as u32 - '가' as u32) % 28 == consonant
        {
            *last = char::from_u32(*last as u32 - consonant).unwrap_or(*last);
        }
        String::from_iter(chars)
    };
    let plain = clause
        .strip_suffix("습니다")
        .or(clause.strip_suffix("는다"))
        .map(String::from);
    let polite = || {
        clause
            .strip_suffix("니다")
            .filter(|stem| !stem.ends_with('아'))
            .map(|stem| without_final(stem, BIEUP))
    };
    plain
        .or_else(polite)
        .or_else(|| Some(without_final(clause.strip_suffix('다')?, NIEUN)))
        .unwrap_or(clause.into())
}

/// Cuts at the `separators` that stand outside all brackets.
pub fn split_outside<'a>(text: &'a str, separators: &[char]) -> Vec<&'a str> {
    let mut depth = 0;
    let is_cut = |c: char| {
        depth += i32::from("([{".contains(c)) - i32::from(")]}".contains(c));
        depth == 0 && separators.contains(&c)
    };
    text.split(is_cut).map(str::trim).collect()
}

pub fn identifiers(text: &str) -> impl Iterator<Item = &str> {
    regex!("[A-Za-z_][A-Za-z0-9_]*")
        .find_iter(text)
        .map(|name| name.as_str())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tex_and_korean_numerals_become_plain() {
        assert_eq!(
            normalised(r"$1 \le A_{i} \leq 2 \times 10^{5}$, \(1\,000\)"),
            "1 ≤ A_i ≤ 2 × 10^5, 1000"
        );
        assert_eq!(
            normalised("1억 이하, 10만 이하, 0과 1만, 1,2,3, 1,000"),
            "100000000 이하, 100000 이하, 0과 1만, 1,2,3, 1000"
        );
    }

    #[test]
    fn clauses_end_in_stems() {
        assert_eq!(
            clauses("단, n은 1보다 크고, 짝수이며 키를 담고 있습니다."),
            ["n은 1보다 크", "짝수이", "키를 담고 있"]
        );
        assert_eq!(
            ["나타냅니다.", "나타낸다.", "않는다", "다릅니다"].map(stem),
            ["나타내", "나타내", "않", "다르"]
        );
    }
}
