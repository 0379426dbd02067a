//! The characters that strings may hold, written as `A-Za-z_`.

use std::collections::BTreeSet;

use serde::Deserialize;

use crate::messages::msg;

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
            let (last, tail) = if let ['-', last, tail @ ..] = tail {
                (last, tail)
            } else {
                (first, tail)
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

/// Spelt as ranges, with a plain `-` last.
impl From<&BTreeSet<char>> for Alphabet {
    fn from(chars: &BTreeSet<char>) -> Self {
        let others: Vec<char> = chars.iter().copied().filter(|&c| c != '-').collect();
        let runs = others
            .chunk_by(|&left, &right| left as u32 + 1 == right as u32)
            .map(|run| match run {
                [first, _, .., last] => format!("{first}-{last}"),
                short => short.iter().collect(),
            });
        let spelling = runs
            .chain(chars.contains(&'-').then(|| "-".into()))
            .collect();
        Self {
            spelling,
            sorted: chars.iter().copied().collect(),
        }
    }
}

impl Alphabet {
    pub fn spelling(&self) -> &str {
        &self.spelling
    }

    pub fn chars(&self) -> &[char] {
        &self.sorted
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
