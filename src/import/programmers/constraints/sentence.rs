//! Reads one line of constraints. Patterns see it without spaces, which statements place freely.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use regex::{Captures, Regex};

use super::quantity::{Phrase, Quantity, phrases};
use super::{alphabet, doubts};
use crate::import::programmers::pattern;
use crate::model::signature::Signature;
use crate::model::types::Scalar;

static GROUPED: LazyLock<Regex> = LazyLock::new(|| pattern(r"[0-9]+(?:,[0-9]+)+"));
static THOUSANDS: LazyLock<Regex> = LazyLock::new(|| pattern(r"^[1-9][0-9]{0,2}(?:,[0-9]{3})+$"));
static COMPARISON: LazyLock<Regex> = LazyLock::new(|| pattern("[≤<=]"));
/// A label such as `노드의 개수` may come before the subject.
static CLAIM: LazyLock<Regex> =
    LazyLock::new(|| pattern("^([가-힣]+의(?:개수|길이|크기|높이|수))?(.*?[A-Za-z_].*?)(?:은|는|:)(?:모두)?(.+)$"));
static RANGE: LazyLock<Regex> = LazyLock::new(|| {
    let number = r"(-?[0-9]+(?:\^[0-9]+)?(?:-1)?)개?";
    let ends = format!("(?:{number}|(?:{number}이상(?:이고)?,?)?(?:{number}(이하|미만))?)");
    pattern(&format!("^(길이가?)?{ends}[인의]?(자연수|양의정수|정수)?(?:문자열)?(?:배열)?$"))
});
static MADE_OF: LazyLock<Regex> = LazyLock::new(|| {
    pattern("^(.+?)만?으?로만?(?:이루어져있습니다|구성되어있습니다|이루어집니다|(?:이루어진|구성된)문자열)$")
});

#[derive(Clone, Debug, PartialEq)]
pub enum Fact {
    Within(Quantity, Range),
    /// The first, a length, equals the second.
    Tied(Quantity, Quantity),
    MadeOf(usize, BTreeSet<char>),
}

/// Both ends are included.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Range {
    pub low: Option<i64>,
    pub high: Option<i64>,
}

pub struct ParsedLine {
    /// True of every input, even if they are not all that the line says.
    pub facts: Vec<Fact>,
    pub is_whole: bool,
}

pub fn read(line: &str, signature: &Signature) -> ParsedLine {
    let mut parsed_line = ParsedLine { facts: Vec::new(), is_whole: true };
    for sentence in normalised(line).split_inclusive("다.") {
        let sentence = sentence.trim_end_matches('.').trim_end_matches("입니다").trim_end_matches("이다");
        let understood = match COMPARISON.is_match(sentence) {
            true => chain(sentence, signature, &mut parsed_line.facts),
            false => claim(sentence, signature).map(|facts| parsed_line.facts.extend(facts)).is_some(),
        };
        parsed_line.is_whole &= understood;
    }
    parsed_line
}

fn normalised(line: &str) -> String {
    let line = GROUPED.replace_all(line, |found: &Captures| match THOUSANDS.is_match(&found[0]) {
        true => found[0].replace(',', ""),
        false => found[0].into(),
    });
    let is_word = |c: char| c.is_ascii_alphanumeric() || c == '_';
    let joined = line.split_whitespace().fold(String::new(), |joined, word| {
        // `n 1` must not become the name `n1`.
        let gap = if joined.ends_with(is_word) && word.starts_with(is_word) { " " } else { "" };
        joined + gap + word
    });
    joined.replace("<=", "≤").replace("==", "=").replace(['≦', '⩽'], "≤").replace(['−', '–'], "-")
}

/// `12`, `10^9` or `2^31-1`.
fn number(text: &str) -> Option<i64> {
    let Some((base, power)) = text.split_once('^') else { return text.parse().ok() };
    let (power, less) = power.strip_suffix("-1").map_or((power, 0), |power| (power, 1));
    let base: i64 = base.parse().ok()?;
    base.checked_abs()?.checked_pow(power.parse().ok()?)?.checked_mul(base.signum())?.checked_sub(less)
}

/// `1 ≤ n ≤ 100`. Of `1 ≤ k < n ≤ 100` the outer bounds are kept, but it is not understood.
fn chain(sentence: &str, signature: &Signature, facts: &mut Vec<Fact>) -> bool {
    let texts: Vec<&str> = COMPARISON.split(sentence).collect();
    let signs: Vec<&str> = COMPARISON.find_iter(sentence).map(|sign| sign.as_str()).collect();
    let terms: Vec<Option<Vec<Quantity>>> = texts.iter().map(|text| quantities(text, signature)).collect();
    let unknowns: Vec<usize> = (0..texts.len()).filter(|&at| number(texts[at]).is_none()).collect();
    // Other words may make the line a condition, or two chains, and then nothing in it is sure.
    let Some((&first, &last)) = unknowns.first().zip(unknowns.last()) else { return false };
    if unknowns.iter().any(|&at| terms[at].is_none()) || unknowns.len() != last - first + 1 {
        return false;
    }
    let mut is_whole = first <= 1 && last + 2 >= texts.len();
    for &at in &unknowns {
        for &quantity in terms[at].iter().flatten() {
            let end = |constant: usize, between: &[&str], step: i64| {
                let strict = between.iter().filter(|sign| **sign == "<").count() as i64;
                let bound = number(texts.get(constant)?)?.checked_add(strict * step)?;
                Some((bound, between.iter().all(|sign| *sign == "=")))
            };
            let low = first.checked_sub(1).and_then(|constant| end(constant, &signs[constant..at], 1));
            let high = signs.get(at..=last).and_then(|between| end(last + 1, between, -1));
            let exact = low.into_iter().chain(high).find(|(_, is_exact)| *is_exact);
            let [low, high] = [low, high].map(|end| exact.or(end).map(|(bound, _)| bound));
            if quantity.is_whole_number(signature) || !signs.contains(&"<") {
                facts.push(Fact::Within(quantity, Range { low, high }));
            } else {
                is_whole = false;
            }
        }
    }
    let equals: Vec<Quantity> = terms.iter().flatten().flatten().copied().collect();
    let are_equal = signs[first..last].iter().all(|sign| *sign == "=") && equals.len() == unknowns.len();
    is_whole && (first == last || (are_equal && tie(&equals, signature).map(|ties| facts.extend(ties)).is_some()))
}

/// Makes lengths follow a number, or else the first of them.
fn tie(equals: &[Quantity], signature: &Signature) -> Option<Vec<Fact>> {
    let leader = *equals.iter().filter(|it| it.can_give_size(signature)).min_by_key(|it| it.level)?;
    let followers = equals.iter().filter(|quantity| **quantity != leader);
    followers.map(|&it| (it.level.is_some() && it.param != leader.param).then_some(Fact::Tied(it, leader))).collect()
}

fn quantities(list: &str, signature: &Signature) -> Option<Vec<Quantity>> {
    phrases(list, signature)?.into_iter().map(|phrase| phrase.quantity(signature)).collect()
}

/// `n은 1 이상 100 이하인 자연수`, or `s는 소문자로만 이루어져 있습니다`.
fn claim(sentence: &str, signature: &Signature) -> Option<Vec<Fact>> {
    let found = CLAIM.captures(sentence)?;
    if found.get(1).is_some_and(|label| doubts::restricts(label.as_str())) {
        return None;
    }
    let subjects = phrases(&found[2], signature)?.into_iter();
    if let Some(list) = MADE_OF.captures(&found[3]) {
        let chars = alphabet::read(&list[1])?;
        let is_text = |it: &Phrase| !it.is_length && signature.schema.params[it.param].ty.scalar == Scalar::String;
        return subjects.map(|it| is_text(&it).then(|| Fact::MadeOf(it.param, chars.clone()))).collect();
    }
    let range = RANGE.captures(&found[3])?;
    let end = |index: usize| range.get(index).map_or(Some(None), |text| number(text.as_str()).map(Some));
    let word = |index: usize| range.get(index).map(|word| word.as_str());
    let (exact, is_strict) = (end(2)?, word(5) == Some("미만"));
    let (mut low, high) = (exact.or(end(3)?), exact.or(end(4)?).map(|high| high.saturating_sub(is_strict.into())));
    // In `길이가 5인 자연수 배열` it is the items that are natural numbers.
    if matches!(word(6), Some("자연수" | "양의정수")) && (*low.get_or_insert(1) < 1 || found[3].ends_with("배열"))
    {
        return None;
    }
    let fact = |subject: Phrase| {
        // `개` counts items, and says nothing of their values.
        let quantity = Phrase { is_length: subject.is_length || word(1).is_some(), ..subject }.quantity(signature)?;
        let is_count = found[3].contains('개') && quantity.level.is_none() && subject.depth > 0;
        let is_sound = quantity.is_whole_number(signature) || (!is_strict && word(6).is_none());
        (is_sound && !is_count).then_some(Fact::Within(quantity, Range { low, high }))
    };
    subjects.map(fact).collect()
}

impl Range {
    pub fn narrow(&mut self, other: Self) {
        self.low = self.low.max(other.low);
        self.high = self.high.into_iter().chain(other.high).min();
    }
}

impl Fact {
    /// The parameter whose `size` must be written for this to be kept.
    pub fn sized(&self) -> Option<usize> {
        match self {
            Self::Within(quantity, _) | Self::Tied(quantity, _) => quantity.level.map(|_| quantity.param),
            Self::MadeOf(..) => None,
        }
    }
}
