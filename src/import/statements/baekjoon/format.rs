//! Reads which lines a Baekjoon input has, from the sentences of its `입력` section.
//!
//! A sentence about lines must be a place, then contents, then `주어진다`:
//!
//! | Part | Examples |
//! |---|---|
//! | Place | `첫째 줄에`, `다음 줄에는`, `둘째 줄부터 N개의 줄에` |
//! | Contents | `나무의 수 N과 길이 M`, `N개의 정수`, `A_1, A_2, …, A_N`, `단어` |
//!
//! If any such sentence has another form, the format is unknown. All other sentences, and the
//! bounds in parentheses, are passed on to the reader of constraints. A method that returns `None`
//! has met words that it does not understand, or that could mean two formats.

use regex::{Captures, regex};

use crate::import::statements::MAX_PARAMS;
use crate::import::statements::constraints::knowledge::{Amount, Aspect, Knowledge, Quantity};
use crate::import::statements::constraints::notation::{
    INEQUALITIES, normalised, plain_form, sentences,
};
use crate::import::statements::constraints::wording::is_plain_label;
use crate::import::statements::words::{has_any, skip_prefix};
use crate::model::types::{Scalar, Type};
use crate::schema::{Formula, Param};

/// The ways to name each of the first lines, without spaces.
const ORDINALS: [&str; 4] = [
    "첫째|첫번째|첫",
    "둘째|두번째",
    "셋째|세번째",
    "넷째|네번째",
];

/// What the section says about the input.
#[derive(Default)]
pub struct InputFormat {
    /// The parameters, with the sizes of those that are arrays.
    pub known: Knowledge,
    /// The `lines` of the `[input]` table, after the line of a count of tests if there is one. Each
    /// is the names on one line, or the name of one array.
    pub lines: Vec<String>,
    /// Whether the first line counts the tests, each of which has all of the other lines.
    pub starts_with_test_count: bool,
    /// Everything else that the section says.
    pub constraints: Vec<String>,
    /// Whether the line that was read last is the first, and was said to count test cases.
    last_line_may_count_tests: bool,
}

/// A name in a list such as `정수 N과 문자열 S`.
struct ListedValue<'a> {
    name: &'a str,
    /// The words that introduce it.
    label: &'a str,
}

impl InputFormat {
    /// `None` unless every sentence that speaks of lines or test cases is understood, and there is
    /// a line other than the count of tests.
    pub fn read(section: &[String]) -> Option<Self> {
        let mut format = Self::default();
        for line in section {
            for sentence in sentences(&normalised(line)) {
                let (rest, bounds) = split_off_bounds(sentence);
                if has_any(&rest, "줄|케이스") {
                    format.read_lines(&plain_form(&rest))?;
                } else if !plain_form(&rest).is_empty() {
                    format.constraints.push(format.with_subject(rest.trim()));
                }
                format.constraints.extend(bounds);
            }
        }
        (format.lines.len() > usize::from(format.starts_with_test_count)).then_some(format)
    }

    /// Reads a sentence that may name several places, as `첫째 줄에 N, 둘째 줄에 K가 주어진다`
    /// does.
    fn read_lines(&mut self, sentence: &str) -> Option<()> {
        let manner = regex!(
            "(하나의 )?(공백|빈 ?칸)(을 사이에 두고|으로 (구분|분리)(되어|하여))|순서대로|차례대?로"
        );
        let sentence = manner.replace_all(sentence.strip_suffix("주어진다")?, "");
        let mut rest = sentence.trim();
        let each_test = "각 테스트 케이스의 |각 테스트 케이스는 한 줄로 이루어져 있고, |\
            각 테스트 케이스는 한 줄로 이루어져 있으며, ";
        let mut is_place_known = false;
        if skip_prefix(&mut rest, each_test) {
            let follows_count = self.last_line_may_count_tests && self.lines.len() == 1;
            if !self.starts_with_test_count && !follows_count {
                return None;
            }
            self.starts_with_test_count = true;
            is_place_known = sentence.contains("한 줄로");
        }
        for joint in [", 둘째 줄", ", 셋째 줄"] {
            if let Some((piece, _)) = rest.split_once(joint) {
                self.read_place_and_contents(piece, is_place_known)?;
                rest = &rest[piece.len() + ", ".len()..];
            }
        }
        self.read_place_and_contents(rest, is_place_known)
    }

    /// Reads one place and its contents. The place may be left out if `is_place_known`, as it is
    /// after "each test case is one line".
    fn read_place_and_contents(&mut self, piece: &str, is_place_known: bool) -> Option<()> {
        let parts = regex!(
            r"(?x)^(?:(?:입력의|그리고|이어서|이후|그)\ )*
            (?<place>(?:(?<ordinal>첫|[^\ ]+\ ?번?째|다음)\ ?줄(?<from>부터는?)?(?:에는|에)?\ )?
                (?:(?:다음\ )?(?<rows>[A-Za-z]|[0-9]+)\ ?개의?\ 줄에(?:는|\ 걸쳐서?)?\ )?)
            (?<contents>[^줄]+?)\ ?[이가]?$"
        );
        let found = parts.captures(piece.trim())?;
        let rows = found.name("rows").map(|rows| rows.as_str());
        let is_open_ended = found.name("from").is_some() && rows.is_none();
        let is_next = found
            .name("ordinal")
            .is_none_or(|word| self.is_next_line(word.as_str()));
        if is_open_ended || !is_next || (found["place"].is_empty() && !is_place_known) {
            return None;
        }
        let contents = &found["contents"];
        self.last_line_may_count_tests = self.lines.is_empty() && contents.contains("케이스");
        if let Some(array) = array_phrase(contents) {
            return self.add_array_phrase(&array, rows);
        }
        let label = contents;
        let unnamed = |name| vec![ListedValue { name, label }];
        let values = match contents {
            // On a later line, a lone `수` may be many numbers.
            "수" | "정수" | "자연수" if rows.is_none() && !self.lines.is_empty() => {
                return None;
            }
            "수" | "정수" | "자연수" => unnamed("value"),
            "단어" | "문자열" => unnamed("text"),
            _ => listed_values(contents)?,
        };
        match rows {
            Some(rows) => self.add_rows(rows, &values)?,
            None => self.add_line(&values)?,
        }
        values.iter().try_for_each(|value| self.read_label(value))
    }

    /// Whether the ordinal names the next line of a test. After an array that takes many lines,
    /// that line's number is unknown, and only `다음` ("next") can name it.
    fn is_next_line(&self, ordinal: &str) -> bool {
        let so_far = &self.lines[usize::from(self.starts_with_test_count)..];
        let has_rows = self
            .known
            .params
            .iter()
            .any(|param| param.ty.dimensions() > 1);
        let next = ORDINALS.get(so_far.len()).filter(|_| !has_rows);
        let ordinal = ordinal.replace(' ', "");
        ordinal == "다음" || next.is_some_and(|words| words.split('|').any(|word| word == ordinal))
    }

    /// Adds one line of single values.
    fn add_line(&mut self, values: &[ListedValue]) -> Option<()> {
        for value in values {
            // `각 상자의 무게 W` and `A_i` stand for an array whose length is not stated.
            let is_indexed = value.name.len() > 1 && value.name.ends_with(['i', 'j']);
            if is_indexed || has_any(value.label, "각 |들") {
                return None;
            }
            self.add_param(value.name, value.scalar(), &[])?;
        }
        let names: Vec<&str> = values.iter().map(|value| value.name).collect();
        self.lines.push(names.join(" "));
        Some(())
    }

    /// Adds an array for lines that each hold these values. `rows` counts them, as a number or a
    /// name.
    fn add_rows(&mut self, rows: &str, values: &[ListedValue]) -> Option<()> {
        if let [only] = values {
            let sizes: &[&str] = match only.scalar() {
                Scalar::String => &[rows],
                // An array of numbers is read from one line, so a number on each line is N × 1.
                _ => &[rows, "1"],
            };
            return self.add_array_param(only.name, only.scalar(), sizes);
        }
        if values.iter().any(|value| value.scalar() == Scalar::String) {
            return None;
        }
        let param = self.add_param("rows", Scalar::Int, &[rows, &values.len().to_string()])?;
        let names: Vec<&str> = values.iter().map(|value| value.name).collect();
        self.lines.push("rows".into());
        self.known.name_columns(param, &names)
    }

    /// Adds the numbers that [`array_phrase`] found, along one line or along each of `rows`.
    fn add_array_phrase(&mut self, phrase: &Captures, rows: Option<&str>) -> Option<()> {
        let part = |name| phrase.name(name).map(|found| found.as_str());
        let count = part("count").or(part("last"))?;
        let noun = part("noun").unwrap_or("수");
        let label = &format!("{}{noun}", part("label").unwrap_or(""));
        // `N개의 줄에 N개의 수` may be a column or a square, and rows of `수` may be digits without
        // spaces.
        let is_unclear = rows.is_some_and(|rows| rows == count || noun != "정수");
        if is_unclear || part("last").is_some_and(|last| last != count) {
            return None;
        }
        let name = &part("name").map_or("value".into(), |name| format!("{name}_i"));
        let sizes: Vec<&str> = rows.into_iter().chain([count]).collect();
        self.add_array_param(name, Scalar::Int, &sizes)?;
        self.read_label(&ListedValue { name, label })
    }

    /// Adds an array, with `item` as the name of each thing in it. `A_i` makes an array `A`.
    fn add_array_param(&mut self, item: &str, scalar: Scalar, sizes: &[&str]) -> Option<()> {
        let name = item.trim_end_matches("_i");
        let param = self.add_param(name, scalar, sizes)?;
        for alias in [name.to_owned(), format!("{name}_i"), format!("{name}i")] {
            self.known.aliases.insert(alias, self.known.items_of(param));
        }
        self.lines.push(name.into());
        Some(())
    }

    /// Adds a parameter, and returns its index. `None` if there are too many parameters, the name
    /// is in use, or a size is neither a number nor an earlier numeric name.
    fn add_param(&mut self, name: &str, scalar: Scalar, sizes: &[&str]) -> Option<usize> {
        let param = self.known.params.len();
        if param == MAX_PARAMS || self.known.is_mentioned_in(name) {
            return None;
        }
        for (level, size) in sizes.iter().enumerate() {
            let size = match size.parse() {
                Ok(number) => Amount::Computed(Formula::Number(number), Vec::new()),
                Err(_) => Amount::Alone(self.known.quantity(self.known.term(size)?)?),
            };
            let aspect = Aspect::Length(level);
            self.known
                .equate(Amount::Alone(Quantity { param, aspect }), size);
        }
        let ty = Type::of(scalar, sizes.len());
        self.known.params.push(Param::unbounded(name.into(), ty));
        Some(param)
    }

    /// Passes on what the words before a name say of it, as `9 이하의 자연수` does.
    fn read_label(&mut self, value: &ListedValue) -> Option<()> {
        let ListedValue { name, label } = value;
        if label.ends_with("배열") || label.ends_with("행렬") {
            return None;
        }
        if !is_plain_label(label) {
            let is_one_number = label.ends_with("자연수") || label.ends_with("정수");
            if !is_one_number || has_any(label, "개의|개씩|과 |와 ") {
                return None;
            }
            self.constraints.push(format!("{name}는 {label}이다."));
        } else if label.ends_with("자연수") || label.ends_with("양의 정수") {
            self.constraints.push(format!("{name}는 자연수이다."));
        }
        Some(())
    }

    /// Replaces a subject such as `이 수` or `단어` with the name of the last line's only
    /// parameter.
    fn with_subject(&self, sentence: &str) -> String {
        let mut rest = sentence;
        skip_prefix(&mut rest, "이 |각 |입력으로 주어지는 |주어지는 ");
        if let Some(last) = self.lines.last()
            && let Some(term) = self.known.term(last)
        {
            let holds_text = self.known.type_of(term).holds_text();
            let nouns = if holds_text {
                "단어|문자열"
            } else {
                "수|정수|값"
            };
            if skip_prefix(&mut rest, nouns)
                && (rest.starts_with(['은', '는']) || rest.starts_with("의 길이"))
            {
                return format!("{last}{rest}");
            }
        }
        sentence.into()
    }
}

impl ListedValue<'_> {
    fn scalar(&self) -> Scalar {
        if self.label.ends_with("문자열") || self.label.ends_with("단어") {
            return Scalar::String;
        }
        Scalar::Int
    }
}

/// The sentence without the comparisons that stand in parentheses, and those comparisons.
pub fn split_off_bounds(sentence: &str) -> (String, Vec<String>) {
    let mut bounds = Vec::new();
    let parenthesised = regex!(r"\(((?:[^()]|\([^()]*\))*)\)");
    let rest = parenthesised.replace_all(sentence, |found: &Captures| {
        if !found[1].contains(INEQUALITIES) {
            return found[0].to_owned();
        }
        bounds.push(found[1].trim().to_owned());
        String::new()
    });
    (rest.into_owned(), bounds)
}

/// Matches `N개의 정수`, `N개의 수 A_i` or `정수 A_1, A_2, …, A_N`, perhaps after `키를 나타내는`.
fn array_phrase(contents: &str) -> Option<Captures<'_>> {
    let phrase = regex!(
        r"(?x)^(?<label>.+는\ )?(?:(?<count>[A-Za-z]|[0-9]+)\ ?개의\ )?(?<noun>정수|자연수|수)?\ ?
        (?:(?<name>[A-Za-z])(?:_?i|_?1,\ ?(?:[A-Za-z]_?[23],\ ?)*…\ ?,?\ ?[A-Za-z]_?(?<last>[A-Za-z])))?$"
    );
    let found = phrase.captures(contents)?;
    (found.name("count").is_some() || found.name("last").is_some()).then_some(found)
}

/// Reads a list such as `나무의 수 N과 두 정수 A, B`. A name with no words before it shares the
/// previous label. `None` if words are left after the last name.
fn listed_values(contents: &str) -> Option<Vec<ListedValue<'_>>> {
    let mut values: Vec<ListedValue> = Vec::new();
    let mut start = 0;
    for found in regex!("([A-Za-z][A-Za-z0-9_]*) ?(?:[,과와]|$)").captures_iter(contents) {
        let (_, [name]) = found.extract();
        let words = contents[start..found.get_match().start()].trim();
        let label = match values.last() {
            Some(previous) if words.is_empty() => previous.label,
            _ => words,
        };
        values.push(ListedValue { name, label });
        start = found.get_match().end();
    }
    (start == contents.len()).then_some(values)
}
