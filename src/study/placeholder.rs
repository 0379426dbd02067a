//! Tells a solution from a placeholder: an empty file, comments, or a starter that nobody filled in.
//!
//! This must work in languages that the judge cannot parse, so the text is only cut into statements.
//! A placeholder costs a fine, so any statement that is not known to do nothing is taken for code.

use std::path::Path;

/// The first words of statements that only bring names in, or that do nothing.
const IDLE_STARTS: &str = "import from package using use #include #import #pragma pass end todo";

/// The words that starters use for a value which stands in for the answer.
const BLANK_WORDS: &str = "0 0l true false null nullptr nil none answer new string vec mut";

/// Whether the file at `path` has a statement that does anything.
pub fn holds_code(path: &str, text: &str) -> bool {
    let extension = Path::new(path).extension().unwrap_or_default();
    let code = without_comments(text, &extension.to_string_lossy().to_lowercase());
    let mut rest = code.as_str();
    while !rest.is_empty() {
        let end = rest.find(['{', '}', ';', '\n']).unwrap_or(rest.len());
        let statement = rest[..end].trim();
        let after = rest[end..].trim_start();
        // What opens a block is a declaration, or has the statements that matter inside it.
        if !after.starts_with('{') && !is_idle(&statement.to_lowercase()) {
            return true;
        }
        rest = after.strip_prefix(['{', '}', ';']).unwrap_or(after);
    }
    false
}

fn without_comments(text: &str, extension: &str) -> String {
    let marks: &[(&str, &str)] = match extension {
        "py" | "rb" | "sh" => &[
            ("#", "\n"),
            ("\"\"\"", "\"\"\""),
            ("'''", "'''"),
            ("=begin", "=end"),
        ],
        "sql" | "hs" | "lua" => &[("--", "\n"), ("#", "\n"), ("/*", "*/"), ("{-", "-}")],
        _ => &[("# ", "\n"), ("/*", "*/")],
    };
    let mut code = String::new();
    let mut rest = text;
    while let Some(next) = rest.chars().next() {
        // People write `//` in any language, and where it divides there is code before it.
        let mut marks = marks.iter().chain(&[("//", "\n")]);
        match marks.find(|(open, _)| rest.starts_with(open)) {
            Some((open, close)) => {
                rest = rest[open.len()..]
                    .split_once(close)
                    .map_or("", |(_, after)| after);
                code.push('\n');
            }
            None => {
                rest = &rest[next.len_utf8()..];
                code.push(next);
            }
        }
    }
    code
}

/// Whether a statement, in lower case, is one that a starter may have.
fn is_idle(statement: &str) -> bool {
    let words = words_of(statement);
    let Some(&first) = words.first() else {
        return true;
    };
    if is_among(first, IDLE_STARTS) || matches!(statement, "public:" | "private:") {
        return true;
    }
    if matches!(first, "def" | "class") {
        return statement.ends_with(':') || !statement.contains([':', '=']);
    }
    if let Some(value) = statement.strip_prefix("return") {
        return is_blank(value);
    }
    match statement.split_once('=') {
        Some((name, value)) => words_of(name).contains(&"answer") && is_blank(value),
        None => {
            is_blank(statement)
                || (words.last() == Some(&"answer")
                    && !statement.contains(['(', ','])
                    && !statement.contains("<<"))
        }
    }
}

/// Whether an expression is as empty as `0`, `""`, `[]` or `intArrayOf()`.
fn is_blank(value: &str) -> bool {
    let is_blank_word = |word: &&str| is_among(word, BLANK_WORDS) || word.ends_with("arrayof");
    words_of(value).iter().all(is_blank_word)
}

/// The words in Latin letters, so that a note in Korean has none.
fn words_of(statement: &str) -> Vec<&str> {
    let is_of_word = |next: char| next.is_ascii_alphanumeric() || next == '_' || next == '#';
    let words = statement.split(|next| !is_of_word(next));
    words.filter(|word| !word.is_empty()).collect()
}

fn is_among(word: &str, list: &str) -> bool {
    list.split_whitespace().any(|other| other == word)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn comments_and_starters_hold_no_code() {
        for (path, text) in [
            ("a.py", " \n"),
            ("a.rb", "# later"),
            ("a.py", "'''\nprint(1)\n'''\nimport sys\npass"),
            ("a.sql", "-- 코드를 입력하세요\n"),
            ("a.java", "내일 풀게요"),
            (
                "a.py",
                "def solution(n):\n    answer = []\n    return answer",
            ),
            (
                "a.java",
                "package a;\nclass A {\n public static void main(String[] a)\n {\n // TODO\n }\n}",
            ),
            (
                "a.java",
                "class Solution { int[] solution(int n) { int[] answer = {}; return answer; } }",
            ),
            (
                "a.cpp",
                "#include <vector>\nusing namespace std;\nvector<int> solution() {\n vector<int> answer;\n return answer;\n}",
            ),
            (
                "a.kt",
                "fun solution(): IntArray {\n var answer: IntArray = intArrayOf()\n return answer\n}",
            ),
            ("a.c", "/* 1000 */ int main() { return 0; }"),
        ] {
            assert!(!holds_code(path, text), "{text}");
        }
    }

    #[test]
    fn one_working_statement_is_code() {
        for (path, text) in [
            ("a.py", "def solution(n):\n    return n"),
            ("a.py", "def solution(n): return n // 2"),
            ("a.py", "import sys; print(0)"),
            (
                "a.py",
                "def solution(n):\n    answer = n\n    return answer",
            ),
            ("a.sql", "SELECT name\nFROM guests"),
            ("a.cpp", "int main() { cout << answer; }"),
            ("a.js", "const solution = (s) => s.length"),
            ("a.undefined", "fn main() { println!(\"{}\", 3); }"),
        ] {
            assert!(holds_code(path, text), "{text}");
        }
    }
}
