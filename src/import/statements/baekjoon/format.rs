//! Reads which lines an input has, from sentences such as `둘째 줄부터 N개의 줄에 a, b가 주어진다`.

use regex::regex;

use super::contents::{self, Contents, Item};
use crate::import::statements::constraints::text::{normalised, sentences, without_asides};
use crate::import::statements::constraints::{Fact, Names, Place, Quantity, Sum, wording};
use crate::model::types::{Scalar, Type};
use crate::schema::Param;

const MAX_PARAMS: usize = 24;

#[derive(Default)]
pub struct Format {
    pub names: Names,
    pub lines: Vec<String>,
    /// The sizes of its arrays.
    pub facts: Vec<Fact>,
    /// Whether the first parameter counts the tests, each of which has the other lines.
    pub has_tests: bool,
    /// All else that the section says.
    pub constraints: Vec<String>,
    /// How many lines there are so far, within one test.
    height: Sum,
}

impl Format {
    /// `None` unless every sentence that speaks of lines was understood.
    pub fn read(section: &[String]) -> Option<Self> {
        let mut format = Self::default();
        for line in section {
            sentences(&normalised(line))
                .into_iter()
                .try_for_each(|sentence| format.sentence(sentence))?;
        }
        (format.lines.len() > usize::from(format.has_tests)).then_some(format)
    }

    fn sentence(&mut self, sentence: &str) -> Option<()> {
        let (main, asides) = without_asides(sentence);
        if regex!(r"^(표준 입력으로 다음 정보가 주어진다|입력은 (다음|아래)[과와] 같[^.]*|각 테스트 ?케이스는 (다음과 같이|[한두세] 줄로) [^.,]*있(습니)?다)\.?$").is_match(&main) {
            return Some(());
        }
        let is_first = self.lines.is_empty() && regex!("주어[진집]").is_match(&main);
        if !is_first && !regex!("줄|테스트 ?케이스").is_match(&main) {
            self.constraints.push(sentence.into());
            return Some(());
        }
        let joint = regex!(r"주어지[고며],? |, ((?:\S+째|다음) 줄)");
        for piece in joint.replace_all(&main, "\n$1").lines() {
            match self.lines.is_empty() || regex!("줄|테스트 ?케이스").is_match(piece) {
                true => self.piece(piece.trim())?,
                false if regex!("주어[진집]").is_match(piece) => return None,
                false => self.constraints.push(piece.into()),
            }
        }
        let says_more = |aside: &String| {
            wording::restricts(aside)
                || wording::promises(aside)
                || aside.contains(|c: char| c.is_ascii_digit())
        };
        self.constraints
            .extend(asides.into_iter().filter(says_more));
        Some(())
    }

    /// One place in the input, and what stands there.
    fn piece(&mut self, mut piece: &str) -> Option<()> {
        let each_test = regex!(
            "^(?:그 다음 줄부터 )?각(?:각의)? 테스트 ?케이스(?:의|는 한 줄로 이루어져 있[고으]며?,?|마다|에 대해서?,?) "
        )
        .find(piece);
        if let Some(words) = each_test {
            if !self.has_tests {
                let [(_, label)] = &self.names.descriptions[..] else {
                    return None;
                };
                label.contains("케이스").then_some(())?;
                (self.has_tests, self.height) = (true, Sum::default());
            }
            piece = &piece[words.end()..];
        }
        let pattern = regex!(
            r"(?x)^(?:(?:입력의|그리고|이어서|이어|이후|이\ 후|그\ 후|그\ ?다음|다음|마지막),?\ )*
              (?:(?<at>첫|(?:[첫둘셋넷]|다섯)째|(?:첫|두|세|네|다섯|[-+\w()]+?)\ ?번?째)?\ ?줄(?:(?<from>부터는?)|에는|에|은)\ ?)?
              (?:(?<to>[-+\w()\ ]+?)\ ?번?째\ 줄까지는?\ |(?:총\ )?(?<count>[-+A-Za-z0-9()\ ]+?)\ ?(?:개의|개)?\ ?줄(?:에\ 걸쳐서?|에는|에|\ 동안),?\ )?
              (?<contents>.*)$"
        );
        let found = pattern.captures(piece)?;
        let start = self.height.clone() + 1.into();
        let is_placed = found.name("contents")?.start() > 0 || self.height.constant() == Some(0);
        (is_placed
            && found
                .name("at")
                .is_none_or(|at| self.ordinal(at.as_str()) == Some(start.clone())))
        .then_some(())?;
        let rows = match (found.name("to"), found.name("count")) {
            (Some(last), _) => Some(self.names.sum(last.as_str())? - self.height.clone()),
            (_, Some(count)) => Some(self.names.sum(count.as_str())?),
            _ => None,
        };
        let contents = contents::read(
            &found["contents"],
            rows.is_some() || found.name("from").is_some(),
        )?;
        match (rows, contents) {
            (
                None,
                Contents::Many {
                    count,
                    item,
                    is_one_a_line: true,
                },
            ) => self.add_rows(self.names.sum(&count)?, vec![item]),
            (None, _) if found.name("from").is_some() => None,
            (None, Contents::Unnumbered(item))
                if self.lines.is_empty() && !regex!("각 |들").is_match(&item.label) =>
            {
                self.add_line(vec![item])
            }
            (None, Contents::Unnumbered(item)) => self.add_array(None, self.count_of(&item)?, item),
            (Some(rows), Contents::Unnumbered(item)) => {
                (self.count_of(&item)? == rows).then(|| self.add_rows(rows, vec![item]))?
            }
            (None, Contents::Each(items)) => self.add_line(items),
            (None, Contents::Many { count, item, .. }) => {
                self.add_array(None, self.names.sum(&count)?, item)
            }
            (Some(rows), Contents::Each(items)) => self.add_rows(rows, items),
            (
                Some(rows),
                Contents::Many {
                    count,
                    item,
                    is_one_a_line,
                },
            ) => match self.names.sum(&count)? {
                count if is_one_a_line => {
                    (count == rows).then(|| self.add_rows(rows, vec![item]))?
                }
                // `N개의 줄에 N개의 수` may be a column or a square.
                count if count == rows && !piece.contains("각 줄") => None,
                count => self.add_array(Some(rows), count, item),
            },
        }
    }

    /// The earlier number that counts such things: `상자의 개수 N`, for `각 상자의 크기`.
    fn count_of(&self, item: &Item) -> Option<Sum> {
        let counts_them = |(place, label): &&(Place, String)| {
            let thing =
                regex!(r"(수열 [A-Z])의 (?:크기|길이)$|(\S+)의 (?:총 )?개?수(?:[을를] .*)?$")
                    .captures(label);
            place.depth == 0
                && thing.is_some_and(|found| {
                    let (_, [thing]) = found.extract();
                    let label = item.label.trim_start_matches("각 ");
                    label.strip_prefix(thing).is_some_and(|rest| {
                        regex!(r"^(들?의 \S+( \S+)?|에 (쓰여|적혀) 있는 수|를 이루고 있는)?$")
                            .is_match(rest)
                    })
                })
        };
        let counts: Vec<&(Place, String)> =
            self.names.descriptions.iter().filter(counts_them).collect();
        self.names
            .quantity(counts.first().filter(|_| counts.len() == 1)?.0)
            .map(Sum::from)
    }

    fn ordinal(&self, word: &str) -> Option<Sum> {
        let word = word.trim_end_matches(['째', '번', ' ']);
        let words = [
            ["첫", "첫"],
            ["둘", "두"],
            ["셋", "세"],
            ["넷", "네"],
            ["다섯", "다섯"],
        ];
        let spelt = words
            .iter()
            .zip(1..)
            .find(|(words, _)| words.contains(&word))
            .map(|(_, number)| Sum::from(number));
        spelt.or_else(|| self.names.sum(word))
    }

    fn add_line(&mut self, items: Vec<Item>) -> Option<()> {
        let mut names = Vec::new();
        for item in &items {
            let param = self.add_param(item.name.as_deref(), item.scalar, 0)?;
            self.introduce(item, Place::whole(param));
            names.push(self.names.params[param].name.clone());
        }
        self.add_entry(names.join(" "), 1.into())
    }

    /// Numbers along one line, or along each of `rows`.
    fn add_array(&mut self, rows: Option<Sum>, count: Sum, item: Item) -> Option<()> {
        (item.scalar == Scalar::Int).then_some(())?;
        let sizes: Vec<Sum> = rows.iter().cloned().chain([count]).collect();
        let param = self.add_sized(item.name.as_deref(), item.scalar, sizes)?;
        self.introduce(&item, self.names.items(param));
        self.add_entry(
            self.names.params[param].name.clone(),
            rows.unwrap_or(1.into()),
        )
    }

    fn add_rows(&mut self, rows: Sum, items: Vec<Item>) -> Option<()> {
        let param = match &items[..] {
            [item] => {
                let width = (item.scalar == Scalar::Int).then(|| 1.into());
                let param = self.add_sized(
                    item.name.as_deref(),
                    item.scalar,
                    [rows.clone()].into_iter().chain(width).collect(),
                )?;
                self.introduce(item, self.names.items(param));
                param
            }
            _ => {
                items
                    .iter()
                    .all(|item| item.scalar == Scalar::Int)
                    .then_some(())?;
                let param = self.add_sized(
                    Some("rows"),
                    Scalar::Int,
                    vec![rows.clone(), (items.len() as i64).into()],
                )?;
                for (column, item) in items.iter().enumerate() {
                    item.name
                        .iter()
                        .all(|name| self.names.mentioned(name).is_empty())
                        .then_some(())?;
                    self.introduce(
                        item,
                        Place {
                            column: Some(column),
                            ..self.names.items(param)
                        },
                    );
                }
                self.facts.push(Fact::Row(
                    param,
                    items
                        .iter()
                        .map(|item| item.name.clone().unwrap_or_default())
                        .collect(),
                ));
                param
            }
        };
        self.add_entry(self.names.params[param].name.clone(), rows)
    }

    fn add_sized(&mut self, name: Option<&str>, scalar: Scalar, sizes: Vec<Sum>) -> Option<usize> {
        let param = self.add_param(
            name.map(|name| name.trim_end_matches("_i")),
            scalar,
            sizes.len(),
        )?;
        let equal = |(level, size)| Fact::equal(Quantity::length(param, level), size);
        self.facts
            .extend(sizes.into_iter().enumerate().flat_map(equal));
        Some(param)
    }

    /// `None` if the statement gives one name to two things.
    fn add_param(&mut self, name: Option<&str>, scalar: Scalar, rank: usize) -> Option<usize> {
        let index = self.names.params.len();
        let is_free = |name: &String| self.names.mentioned(name).is_empty();
        let name = match name.filter(|name| *name != "rows") {
            Some(name) => Some(name.to_owned()).filter(is_free),
            None => {
                let stem = name.unwrap_or(if scalar == Scalar::String {
                    "text"
                } else {
                    "value"
                });
                [stem.to_owned(), format!("{stem}{index}")]
                    .into_iter()
                    .find(is_free)
            }
        };
        self.names
            .params
            .push(Param::unbounded(name?, Type::of(scalar, rank)));
        (index < MAX_PARAMS).then_some(index)
    }

    /// The words before a name describe it, and may bound it too.
    fn introduce(&mut self, item: &Item, place: Place) {
        let own = self.names.params[place.param].name.clone();
        self.names
            .aliases
            .extend(item.name.iter().map(|name| (name.clone(), place)));
        self.names.descriptions.push((place, item.label.clone()));
        if wording::restricts(&item.label) || item.label.contains("음이 아닌") {
            let subject = item.name.clone().unwrap_or_else(|| {
                if place.depth > 0 {
                    format!("{own}의 원소")
                } else {
                    own
                }
            });
            self.constraints.push(format!("{subject}: {}", item.label));
        }
    }

    fn add_entry(&mut self, names: String, height: Sum) -> Option<()> {
        self.lines.push(names);
        self.height = self.height.clone() + height;
        Some(())
    }
}
