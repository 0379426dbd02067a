//! Finds what a subject means when it names no parameter: `모든 트럭의 무게`, `각 문자열의 길이`.

use regex::regex;

use super::names::{Names, Place};
use super::text::{identifiers, joined};
use crate::model::types::{Scalar, Type};

const COUNTS: [&str; 4] = ["수", "개수", "갯수", "대수"];

/// `is_counted` says that the sentence counts them, as in `선수는 2명 이상`.
pub fn places(names: &Names, subject: &str, is_counted: bool) -> Option<Vec<Place>> {
    let subject = regex!(r"^각 \S+에 대해,? ").splitn(subject, 2).last()?;
    let words = content_words(subject);
    let (head, rest) = words.split_last()?;
    if let [name] = identifiers(subject).collect::<Vec<_>>()[..]
        && let Some(param) = names.position(name)
    {
        // `prices의 각 가격`.
        let is_its = |(place, text): &(Place, String)| {
            place.param == param && head_of(text).is_some_and(|it| it.ends_with(head))
        };
        return (rest == [name] && !is_counted && names.descriptions.iter().any(is_its))
            .then(|| vec![names.items(param)]);
    }
    let lengths = || {
        let of = if rest.is_empty() {
            topic(names)
        } else {
            places(names, &rest.join(" "), false)?
        };
        let have_lengths =
            !of.is_empty() && of.iter().all(|it| names.quantity(it.length()).is_some());
        (have_lengths && ["길이", "크기"].contains(head))
            .then(|| of.into_iter().map(Place::length).collect())
    };
    let counted = || match COUNTS.contains(head) && !rest.is_empty() {
        true => count_of(names, rest),
        false => count_of(names, &words).filter(|_| is_counted),
    };
    let arrays = (0..names.params.len())
        .map(Place::whole)
        .filter(|place| names.ty(*place).rank > 0);
    let inside_topic = || match Some(topic(names))
        .filter(|it| !it.is_empty())
        .unwrap_or_else(|| arrays.collect())[..]
    {
        [place] if names.ty(place).rank > 0 && (!is_counted || subject.contains(['행', '열'])) => {
            names.follow(place, joined(subject).trim_start_matches("배열"))
        }
        _ => None,
    };
    column(names, subject)
        .or_else(|| described(names, &words, is_counted))
        .or_else(counted)
        .or_else(|| generic(names, &words).filter(|_| !is_counted))
        .or_else(lengths)
        .or_else(inside_topic)
        .or_else(|| count_in_words(names, subject))
}

/// What a bound on an unknown noun must be for, since statements bound all of their input.
pub fn by_elimination(names: &Names, subject: &str, is_counted: bool) -> Option<Vec<Place>> {
    let words = content_words(subject);
    let head = words.last()?;
    let is_derived =
        regex!("합|곱|차이|답|결과|종류|총|전체|최[댓솟대소종]|까지|사이|중[ 에]|첫|마지막|자리|자릿|[A-Za-z0-9]")
            .is_match(subject);
    let is_count = is_counted || (words.len() > 1 && COUNTS.contains(head));
    let is_alike = |place: &Place| {
        let is_its = |(it, text): &(Place, String)| {
            it.param == place.param && head_of(text).is_some_and(|it| it.ends_with(head))
        };
        !place.is_length && names.descriptions.iter().any(is_its)
    };
    let fits = |place: &&Place| {
        if place.is_length {
            is_count
        } else {
            !is_counted || place.depth == 0
        }
    };
    let candidates: Vec<Place> = names
        .unbounded
        .iter()
        .filter(fits)
        .copied()
        .filter(|_| !is_derived)
        .collect();
    let alike: Vec<Place> = candidates.iter().copied().filter(is_alike).collect();
    [candidates, alike]
        .into_iter()
        .find(|places| places.len() == 1)
}

/// The columns whose labels end so: `좌표` of `[x 좌표, y 좌표]`.
fn column(names: &Names, subject: &str) -> Option<Vec<Place>> {
    let ending = joined(
        subject
            .trim_start_matches("각 ")
            .trim_start_matches("모든 "),
    );
    let fits = |(place, label): &&(Place, String)| {
        place.column.is_some() && ending.chars().count() > 1 && label.ends_with(&ending)
    };
    of_one_param(
        names
            .descriptions
            .iter()
            .filter(fits)
            .map(|(place, _)| *place)
            .collect(),
    )
}

fn topic(names: &Names) -> Vec<Place> {
    names.topic.iter().copied().map(Place::whole).collect()
}

/// What is introduced with all of these words, and as the same kind of thing.
fn described(names: &Names, words: &[&str], is_counted: bool) -> Option<Vec<Place>> {
    let fits = |(place, text): &&(Place, String)| {
        let is_count = head_of(text).is_some_and(|head| COUNTS.contains(&head));
        !place.is_length
            && head_of(text).as_ref() == words.last()
            && has_all(text, words)
            && (!is_counted || is_count || names.ty(*place).rank == 0)
    };
    let is_vague = words.len() == 1 && COUNTS.contains(&words[0]);
    let found = names.descriptions.iter().filter(fits).filter(|_| !is_vague);
    of_one_param(
        found
            .map(|(place, _)| Place {
                column: place.column,
                ..names.items(place.param)
            })
            .collect(),
    )
}

/// `대기 큐에 있는 작업 수`, which arithmetic has without its spaces: the length of the array that is described so.
fn count_in_words(names: &Names, subject: &str) -> Option<Vec<Place>> {
    let (_, [things]) = regex!("^([가-힣]{2,}?)의?개?수$")
        .captures(subject)?
        .extract();
    let lists_them = |(place, words): &&(Place, String)| {
        let words = joined(&regex!(r"\([^()]*\)").replace_all(words, ""));
        names.ty(*place).rank == 1 && words.contains(&format!("{things}의"))
    };
    of_one_param(
        names
            .descriptions
            .iter()
            .filter(lists_them)
            .map(|(place, _)| place.length())
            .collect(),
    )
}

/// The number that counts such things, or else the length of the array that has an item for each.
fn count_of(names: &Names, words: &[&str]) -> Option<Vec<Place>> {
    let noun = words.last()?;
    let about = names
        .descriptions
        .iter()
        .filter(|(place, text)| place.column.is_none() && has_all(text, words));
    let (arrays, scalars): (Vec<_>, Vec<_>) =
        about.partition(|(place, _)| names.ty(*place).rank > 0);
    let counts_them = |text: &str| matches!(content_words(text)[..], [.., thing, count] if thing == *noun && COUNTS.contains(&count));
    let is_for_each = |text: &str| {
        ["의", "들", " 별", "마다"]
            .iter()
            .any(|after| text.contains(&format!("{noun}{after}")))
            || text.contains(&format!("각 {noun}"))
    };
    let numbers = scalars
        .iter()
        .filter(|(_, text)| counts_them(text))
        .map(|(place, _)| *place);
    let lengths = arrays
        .iter()
        .filter(|(_, text)| is_for_each(text))
        .map(|(place, _)| Place::whole(place.param).length());
    of_one_param(numbers.collect()).or_else(|| of_one_param(lengths.collect()))
}

/// A bare `원소` or `문자열` is of the parameters last spoken of, or else of the only one that has any.
fn generic(names: &Names, words: &[&str]) -> Option<Vec<Place>> {
    let (fits, is_inside): (fn(Type) -> bool, bool) = match words {
        ["배열" | "수열" | "행렬", "원소" | "수"] | ["원소"] => (|ty| ty.rank > 0, true),
        ["수" | "정수" | "숫자" | "자연수" | "값"] => {
            (|ty| ty.rank > 0 && ty.holds_numbers(), true)
        }
        ["문자열" | "단어"] | [.., "나타내는", "문자"] => {
            (|ty| ty.scalar == Scalar::String, true)
        }
        ["배열"] => (|ty| ty.rank > 0, false),
        _ => return None,
    };
    let fitting = |places: Vec<Place>| {
        places
            .into_iter()
            .filter(|it| fits(names.ty(*it)))
            .collect::<Vec<_>>()
    };
    let spoken_of = Some(fitting(topic(names))).filter(|places| !places.is_empty());
    let places = spoken_of
        .or_else(|| of_one_param(fitting((0..names.params.len()).map(Place::whole).collect())))?;
    Some(
        places
            .into_iter()
            .map(|place| {
                if is_inside {
                    names.items(place.param)
                } else {
                    place
                }
            })
            .collect(),
    )
}

fn of_one_param(mut places: Vec<Place>) -> Option<Vec<Place>> {
    places.dedup();
    let first = places.first()?.param;
    places
        .iter()
        .all(|place| place.param == first)
        .then_some(places)
}

fn has_all(description: &str, words: &[&str]) -> bool {
    let description = description.replace(' ', "");
    words.iter().all(|word| description.contains(word))
}

/// The noun that a description ends in, before words such as `담은 정수 배열`.
fn head_of(description: &str) -> Option<&str> {
    let container = regex!(
        "^(담은|담긴|담고|있는|들어있는|적힌|나타내는|의미하는|뜻하는|순서대로|차례대로|[0-9]차원|정수|정수형|자연수|문자열|배열|목록|리스트)$"
    );
    content_words(description)
        .into_iter()
        .rfind(|word| !container.is_match(word))
}

/// Without their particles, and without words such as `각` that pick nothing out.
fn content_words(text: &str) -> Vec<&str> {
    let words = text
        .split([' ', '"', ','])
        .flat_map(|word| word.split_inclusive('의'));
    let words = words.filter(|word| {
        !regex!("^(각|각각의|모든|이|그|의|입력으로|주어지는|주어진|들어있는|)$").is_match(word)
    });
    words.map(without_particle).collect()
}

fn without_particle(word: &str) -> &str {
    let found = regex!("^(.*(?:길이|높이|넓이|깊이|나이|정가|차이)|.+?)들?(?:의|을|를|이|가|에)?$")
        .captures(word);
    found
        .and_then(|found| found.get(1))
        .map_or(word, |stem| stem.as_str())
}
