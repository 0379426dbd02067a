//! Decides how many levels of a function's answer may be in any order.
//!
//! With 1 level the items of the array may be swapped. With 2, so may the items inside each row,
//! which is right for rows that are sets, such as subsets, and wrong for sequences, such as paths.

use regex::regex;

use super::wording::{allows_any_order, is_about_answer, is_about_task};
use super::{StatementProse, unclear_answers};
use crate::import::statements::words::has_any;
use crate::language::syntax::{mentions, words};
use crate::model::error::Result;
use crate::model::types::Type;
use crate::model::value::Value;

/// The number of levels, which is 0 if all order matters. `answers` are those of the examples.
/// Fails if the statement allows some reordering, and no number of levels expresses it exactly.
pub fn unordered_levels(
    prose: &StatementProse,
    returns: Type,
    answers: &[&Value],
) -> Result<usize> {
    let levels = returns.arrays();
    let mut any_order_sentences = Vec::new();
    for sentence in prose.outside_output(allows_any_order) {
        if is_about_answer(sentence) {
            any_order_sentences.push(sentence);
        } else if levels > 0 && !is_about_task(sentence) {
            return Err(unclear_answers(sentence));
        }
    }
    if levels == 0 {
        // A number has no order. A string or a linked list has one, which no checker can ignore.
        any_order_sentences.retain(|sentence| !is_about_task(sentence));
        return match any_order_sentences.first() {
            Some(sentence) if returns.dimensions() > 0 => Err(unclear_answers(sentence)),
            _ => Ok(0),
        };
    }
    let story = prose.story.join(" ").to_lowercase();
    // A story that says what `answer[0]` or "the first list" holds gives those items fixed places.
    let has_fixed_places = regex!(
        "\\b(answer|ans|result|res|output)\\[\\w\\](\\[\\w\\])? ?\
         (is|should|must|equals|contains|holds|will|[은는이가에])\
         |(first|second) (list|array)|번째 (배열|리스트)"
    )
    .is_match(&story);
    let sentence = match (any_order_sentences.first(), asking_for_all(prose, &story)) {
        (Some(&sentence), _) => sentence,
        (None, Some(sentence)) if !has_fixed_places => sentence,
        _ => return Ok(0),
    };
    let inside_rows = regex!(
        r"(?i)\b(within|inside|in each|of each)\b.{0,20}\b(list|array|row|group)|각 \S+ ?(안|내)"
    );
    let is_only_inside_rows = !any_order_sentences.is_empty()
        && any_order_sentences
            .iter()
            .all(|text| inside_rows.is_match(text));
    if has_fixed_places || levels > 2 || (levels == 2 && is_only_inside_rows) {
        return Err(unclear_answers(sentence));
    }
    if levels == 1 || answers.iter().any(|answer| has_reordered_rows(answer)) {
        return Ok(1);
    }
    levels_by_kind_of_row(&story).ok_or_else(|| unclear_answers(sentence))
}

/// 2 if the story speaks only of sets, 1 if it speaks only of sequences, and otherwise `None`.
fn levels_by_kind_of_row(story: &str) -> Option<usize> {
    let sets = "combination|subset|triplet|quadruplet|조합|집합|그룹";
    let sequences = "permutation|coordinate|indices|path|partition|sequence|interval|board|\
        순열|좌표|경로|수열|구간";
    let are_sets = has_any(story, sets) || words(story).any(|word| word.starts_with("group"));
    let are_sequences = has_any(story, sequences) || mentions(story, "point points pair pairs");
    match (are_sets, are_sequences) {
        (true, false) => Some(2),
        (false, true) => Some(1),
        _ => None,
    }
}

/// The sentence that asks for all of something, or for a list of coordinates, which implies any
/// order. `None` if there is none, or if `story`, which is in lower case, names an order.
fn asking_for_all<'a>(prose: &'a StatementProse, story: &str) -> Option<&'a str> {
    let orders = "sort|ascending|descending|increasing|decreasing|left to right|top to bottom";
    if has_any(story, orders) || words(story).any(|word| word.starts_with("order")) {
        return None;
    }
    let asks = regex!(
        "(?i)\\b(return|generate|find) ((an?|the) (2d )?(list|array) (of|containing|with) )?all\\b\
         |\\breturn an? (2d )?(list|array) of (grid )?coordinates"
    );
    let mut sentences = prose.story.iter().map(String::as_str);
    sentences.find(|sentence| asks.is_match(sentence))
}

/// Whether two rows differ only in their order, which shows that the order inside a row matters.
fn has_reordered_rows(answer: &Value) -> bool {
    let distinct_rows = |depth| {
        let mut rows = sorted(answer, depth).items().to_vec();
        rows.dedup();
        rows.len()
    };
    distinct_rows(2) < distinct_rows(1)
}

/// The value with its outer `depth` levels sorted, which is the same for every order of them.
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
