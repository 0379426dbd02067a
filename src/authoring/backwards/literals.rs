//! Reads the constants in a validator's source. Where it checks a word or a count by hand, they are
//! the likeliest lengths, characters and words.

use std::collections::BTreeSet;

use regex::regex;

/// A greater number bounds values, and not a length that could be drawn.
const LONGEST: u64 = 10_000_000;
/// Validators assume this many tests where the statement gives no number. The site's files have far fewer.
pub const ASSUMED_TESTS: u64 = 100_000;

/// The constants of one validator.
pub struct Literals {
    /// The numbers above 1 that may be lengths, from the greatest down.
    pub lengths: Vec<u64>,
    pub letters: BTreeSet<char>,
    /// The short strings that something is compared with or set to, or that stand in a list.
    pub words: BTreeSet<String>,
}

impl Literals {
    /// `code` has no comments.
    pub fn of(code: &str) -> Self {
        let numbers = regex!(r"(?-u:\b)[0-9][0-9']*").find_iter(code);
        let numbers = numbers.filter_map(|digits| digits.as_str().replace('\'', "").parse().ok());
        let lengths: BTreeSet<u64> = numbers
            .filter(|number| (2..=LONGEST).contains(number))
            .collect();
        let letters = regex!(r"[^0-9]'([!-&(-\[\]-~])'").captures_iter(code);
        let mut words = BTreeSet::new();
        for place in regex!(r#"= *"[^"]*"|\{\s*"[^;]*\}"#).find_iter(code) {
            let strings = regex!(r#""([!#-\[\]-~]{1,16})""#).captures_iter(place.as_str());
            words.extend(strings.map(|string| string[1].to_owned()));
        }
        Self {
            lengths: lengths.into_iter().rev().collect(),
            letters: letters.flat_map(|found| found[1].chars().next()).collect(),
            words,
        }
    }

    /// The testlib patterns that a word of at most `longest` letters may have to fit, the likeliest first.
    pub fn patterns(&self, longest: i64) -> Vec<String> {
        let mut patterns = Vec::new();
        if !self.words.is_empty() {
            let words: Vec<String> = self.words.iter().map(|word| escaped(word)).collect();
            patterns.push(format!("({})", words.join("|")));
        }
        let mut alphabets = Vec::from(["1-9", "a-z", "A-Z"].map(String::from));
        if !self.letters.is_empty() {
            alphabets.insert(0, escaped(&String::from_iter(&self.letters)));
        }
        patterns.extend(
            alphabets
                .iter()
                .map(|letters| format!("[{letters}]{{1,{longest}}}")),
        );
        patterns.push(format!("[A-Z][a-z]{{1,{}}}", longest - 1));
        patterns
    }
}

fn escaped(text: &str) -> String {
    regex!("[^A-Za-z0-9]")
        .replace_all(text, r"\$0")
        .into_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_and_messages_are_no_words() {
        let literals = Literals::of(
            r#"set<string> ops = {"push", "pop"}; s = inf.readToken("[^]+", "op"); x1 = 2'000'000'000;
            ensuref(s == "+" || s[0] != '#' && s.size() <= 1'000, "bad"); if (c == 'S') n = 20;"#,
        );
        assert_eq!(literals.lengths, [1000, 20]);
        assert_eq!(literals.patterns(9)[..2], [r"(\+|pop|push)", r"[\#S]{1,9}"]);
    }
}
