//! The characters that strings may hold, written as `A-Za-z_`.

use std::collections::BTreeSet;

use serde::Deserialize;

use crate::messages::msg;

/// The value of a `chars` key. A `-` between two characters makes a range, and anywhere else is itself.
#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "String")]
pub struct Alphabet {
    spelling: String,
    sorted: Vec<char>,
}

impl TryFrom<String> for Alphabet {
    type Error = String;

    fn try_from(spelling: String) -> Result<Self, String> {
        let written: Vec<char> = spelling.chars().collect();
        let mut sorted = BTreeSet::new();
        let mut rest = &written[..];
        while let [first, tail @ ..] = rest {
            let (last, tail) = match tail {
                ['-', last, tail @ ..] => (last, tail),
                _ => (first, tail),
            };
            if first > last {
                return Err(msg!(chars_backwards, first, last).encode());
            }
            sorted.extend(*first..=*last);
            rest = tail;
        }
        if sorted.is_empty() {
            return Err(msg!(chars_empty).encode());
        }
        Ok(Self {
            spelling,
            sorted: sorted.into_iter().collect(),
        })
    }
}

/// Spells runs of three or more as ranges. A plain `-` goes last, where it starts no range.
impl From<&BTreeSet<char>> for Alphabet {
    fn from(chars: &BTreeSet<char>) -> Self {
        let others: Vec<char> = chars.iter().copied().filter(|&c| c != '-').collect();
        let mut spelling = String::new();
        for run in others.chunk_by(|&left, &right| left as u32 + 1 == right as u32) {
            match run {
                [first, _, .., last] => spelling.extend([*first, '-', *last]),
                short => spelling.extend(short),
            }
        }
        if chars.contains(&'-') {
            spelling.push('-');
        }
        Self {
            spelling,
            sorted: chars.iter().copied().collect(),
        }
    }
}

impl Alphabet {
    /// The text of the `chars` key.
    pub fn spelling(&self) -> &str {
        &self.spelling
    }

    /// Each character once, in ascending order.
    pub fn chars(&self) -> &[char] {
        &self.sorted
    }

    /// Whether a string may hold this character.
    pub fn contains(&self, character: char) -> bool {
        self.sorted.binary_search(&character).is_ok()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::arbitrary::seeded;
    use proptest::prelude::*;

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn a_spelling_reads_back(chars in "[*-0a-e]{1,12}") {
            let written = Alphabet::from(&chars.chars().collect());
            prop_assert_eq!(Alphabet::try_from(written.spelling).unwrap().sorted, written.sorted);
        }
    }
}
