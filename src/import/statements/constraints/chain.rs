//! Reads comparisons written with signs: `1 ≤ a, b < n, a ≠ b`.

use regex::regex;

use super::facts::Fact;
use super::names::Names;
use super::sum::Sum;
use super::text::{identifiers, joined, split_outside};
use super::{nouns, wording};

pub const SIGNS: [char; 6] = ['≤', '<', '≥', '>', '=', '≠'];

/// Parts a clause at each comma that ends a chain, and not at those that list its subjects.
pub fn split(clause: &str) -> Vec<String> {
    let is_number = |text: &str| regex!(r"^[-+0-9^×* ]+$").is_match(text);
    let pieces = split_outside(clause, &[',', ';']);
    let mut chains: Vec<String> = Vec::new();
    for (index, piece) in pieces.iter().enumerate() {
        let next_sign = pieces[index..]
            .iter()
            .find_map(|piece| piece.chars().find(|c| SIGNS.contains(c)));
        let ends_chain = |before: &String| {
            let (last, first) = (
                before.rsplit(SIGNS).next().unwrap_or(""),
                piece.split(SIGNS).next().unwrap_or(""),
            );
            before.contains(SIGNS)
                && (is_number(last) || is_number(first) || next_sign.is_none_or(|sign| sign == '≠'))
        };
        match chains.last_mut() {
            Some(chain) if !ends_chain(chain) => *chain += &format!(", {piece}"),
            _ => chains.push((*piece).into()),
        }
    }
    chains
}

pub fn read(chain: &str, names: &mut Names) -> Option<Vec<Fact>> {
    // `n의 범위는 1 ≤ n ≤ 9인 정수` says no more than its chain.
    let framed = regex!(
        r"^(?:([^≤<≥>=≠]*)(?:[은는] |:))?(.*?)(?: ?[인의] ?(?:정수|자연수))? ?(?:이|[을를] 만족하)?$"
    );
    let found = framed.captures(chain)?;
    if found.get(1).is_some_and(|label| {
        wording::restricts(label.as_str()) || wording::is_conditional(label.as_str())
    }) {
        return None;
    }
    let chain = found[2].to_owned()
        + if regex!("[길높]$").is_match(&found[2]) {
            "이"
        } else {
            ""
        };
    // Two points differ if their last coordinates do.
    let chain =
        regex!(r"^\([^()]+, ?(\w+) ?\) ?≠ ?\([^()]+, ?(\w+) ?\)$").replace(&chain, "$1 ≠ $2");
    let mut texts: Vec<&str> = chain.split(SIGNS).map(str::trim).collect();
    let mut signs: Vec<char> = chain.chars().filter(|c| SIGNS.contains(c)).collect();
    if matches!(texts[..], [_, "i" | "j", _]) && names.list(texts[1]).is_none() {
        return Some(Vec::new());
    }
    take_definitions(&mut texts, &mut signs, names);
    let terms: Vec<Vec<Sum>> = texts
        .iter()
        .enumerate()
        .map(|(at, text)| term(text, at > 0 && "≤<".contains(signs[at - 1]), names))
        .collect::<Option<_>>()?;
    let quantities: Vec<_> = terms.iter().flatten().flat_map(Sum::quantities).collect();
    names.topic = vec![quantities.first()?.param];
    // In `1 ≤ a ≠ b ≤ n` both ends bound both.
    let side = |at: usize, beyond: Option<usize>| {
        let partner = beyond.filter(|&other| signs.get(at.min(other)) == Some(&'≠'));
        [at].into_iter().chain(partner).flat_map(|at| &terms[at])
    };
    let mut facts = Vec::new();
    for (at, &sign) in signs.iter().enumerate() {
        for left in side(at, at.checked_sub(1)) {
            for right in side(at + 1, Some(at + 2)) {
                facts.extend(compared(left.clone(), sign, right.clone(), names)?);
            }
        }
    }
    Some(facts)
}

pub fn compared(left: Sum, sign: char, right: Sum, names: &Names) -> Option<Vec<Fact>> {
    let are_whole = [&left, &right]
        .iter()
        .flat_map(|sum| sum.quantities())
        .all(|it| names.is_whole_number(it));
    Some(match sign {
        '≤' => vec![Fact::at_most(left, right)],
        '≥' => vec![Fact::at_most(right, left)],
        '=' => Fact::equal(left, right).into(),
        _ if !are_whole => return None,
        '<' => vec![Fact::at_most(left + 1.into(), right)],
        '>' => vec![Fact::at_most(right + 1.into(), left)],
        _ => vec![Fact::NotZero(left - right)],
    })
}

/// In `arr의 길이 = n`, where `n` is nothing yet, the chain only names the length.
fn take_definitions(texts: &mut Vec<&str>, signs: &mut Vec<char>, names: &mut Names) {
    let mut at = 0;
    while at < signs.len() {
        let is_new = |text: &str| {
            let is_label = regex!("^[가-힣 ]+$").is_match(text) && !wording::restricts(text);
            (is_label || identifiers(text).eq([text])) && names.list(text).is_none()
        };
        let definition = [(at, at + 1), (at + 1, at)]
            .into_iter()
            .find_map(|(known, new)| match names.list(texts[known])?[..] {
                [place] if signs[at] == '=' && is_new(texts[new]) => Some((place, new)),
                _ => None,
            });
        match definition {
            Some((place, new)) => {
                names.aliases.insert(joined(texts.remove(new)), place);
                signs.remove(at);
            }
            None => at += 1,
        }
    }
}

/// All that stands between two signs. The least of several upper bounds is each of them.
fn term(text: &str, is_upper: bool, names: &Names) -> Option<Vec<Sum>> {
    let places = names
        .list(text)
        .or_else(|| nouns::places(names, text, false));
    let listed = places.and_then(|all| {
        all.into_iter()
            .map(|place| names.quantity(place).map(Sum::from))
            .collect()
    });
    let least = regex!(r"^min ?[({](.*)[)}]$")
        .captures(text)
        .filter(|_| is_upper);
    let items = split_outside(
        least
            .and_then(|found| found.get(1))
            .map_or(text, |inside| inside.as_str()),
        &[','],
    );
    listed.or_else(|| items.into_iter().map(|item| names.sum(item)).collect())
}
