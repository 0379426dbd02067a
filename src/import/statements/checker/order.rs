//! How many levels of a function's answer may be in any order.

use regex::regex;

use super::wording::{frees_order, is_about_answer, is_about_game};
use super::{Telling, unclear};
use crate::model::error::Result;
use crate::model::types::Type;
use crate::model::value::Value;

/// `None` if the order matters. A freedom that `depth` cannot express exactly is an `Err`.
pub fn free_depth(telling: &Telling, returns: Type, answers: &[&Value]) -> Result<Option<usize>> {
    let story = telling.story.join(" ").to_lowercase();
    let mut freeing = Vec::new();
    for sentence in telling
        .story
        .iter()
        .chain(&telling.remarks)
        .filter(|sentence| frees_order(sentence))
    {
        if is_about_answer(sentence) {
            freeing.push(sentence);
        } else if returns.arrays() > 0 && !is_about_game(sentence) {
            return Err(unclear(sentence));
        }
    }
    if returns.arrays() == 0 {
        // A number has no order, but a string's characters and a list's nodes have.
        let has_parts = returns.dimensions() > 0;
        let is_asked = |sentence: &&String| has_parts && !is_about_game(sentence);
        return freeing
            .into_iter()
            .find(is_asked)
            .map_or(Ok(None), |sentence| Err(unclear(sentence)));
    }
    let has_places = regex!(r"\b(answer|ans|result|res|output)\[\w\](\[\w\])? ?(is|should|must|equals|contains|holds|will|[은는이가에])|(first|second) (list|array)|번째 (배열|리스트)")
        .is_match(&story);
    let Some(&sentence) = freeing.first().or(asks_for_all(telling, &story)
        .as_ref()
        .filter(|_| !has_places))
    else {
        return Ok(None);
    };
    let is_within = |sentence: &&String| {
        regex!(r"(?i)\b(within|inside|in each|of each)\b.{0,20}\b(list|array|row|group)|각 \S+ ?(안|내)")
            .is_match(sentence)
    };
    if has_places
        || returns.arrays() > 2
        || (returns.arrays() == 2 && freeing.iter().all(is_within) && !freeing.is_empty())
    {
        return Err(unclear(sentence));
    }
    if returns.arrays() == 1 || answers.iter().any(|answer| has_twins(answer)) {
        return Ok(Some(1));
    }
    let are_sets =
        regex!(r"combination|subset|triplet|quadruplet|\bgroup|조합|집합|그룹").is_match(&story);
    let are_sequences = regex!(
        r"permutation|coordinate|\bpoints?\b|\bpairs?\b|indices|path|partition|sequence|interval|board|순열|좌표|경로|수열|구간"
    )
    .is_match(&story);
    match (are_sets, are_sequences) {
        (true, false) => Ok(Some(2)),
        (false, true) => Ok(Some(1)),
        _ => Err(unclear(sentence)),
    }
}

/// The sentence that asks for all of something, where the story names no order.
fn asks_for_all<'a>(telling: &'a Telling, story: &str) -> Option<&'a String> {
    if regex!(
        r"\border|sort|ascending|descending|increasing|decreasing|left to right|top to bottom"
    )
    .is_match(story)
    {
        return None;
    }
    let asks = regex!(
        r"(?i)\b(return|generate|find) ((an?|the) (2d )?(list|array) (of|containing|with) )?all\b|\breturn an? (2d )?(list|array) of (grid )?coordinates"
    );
    telling
        .story
        .iter()
        .find(|sentence| asks.is_match(sentence))
}

/// Two rows that differ only in their order show that it matters.
fn has_twins(answer: &Value) -> bool {
    let mut rows = answer.items().to_vec();
    rows.sort_by(Value::order);
    rows.dedup();
    let count = rows.len();
    let mut rows: Vec<Value> = rows.iter().map(|row| sorted(row, 1)).collect();
    rows.sort_by(Value::order);
    rows.dedup();
    rows.len() < count
}

/// The same for every order of the outer `depth` levels.
pub fn sorted(value: &Value, depth: usize) -> Value {
    match value {
        Value::Array(items) if depth > 0 => {
            let mut items: Vec<Value> = items.iter().map(|item| sorted(item, depth - 1)).collect();
            items.sort_by(Value::order);
            Value::Array(items)
        }
        other => other.clone(),
    }
}
