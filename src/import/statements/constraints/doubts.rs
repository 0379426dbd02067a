//! Finds signs that the input is restricted by more than the list of constraints says.
//!
//! The story, which is the text that sets the task, may promise something in passing, and the
//! examples may all tie two sizes together. Neither is turned into a parameter's key, such as
//! `size`. Each becomes a line of the problem's `unread`, and no input is invented until a person
//! has settled it.

use regex::regex;

use super::StatementLines;
use super::knowledge::{Knowledge, Term};
use super::notation::{normalised, sentences};
use super::wording::{narrows, promises};
use crate::import::statements::words::{has_any, squeezed};
use crate::messages::{Locale, Message, msg};
use crate::model::types::Scalar;
use crate::schema::{Bound, Distinct, Param, Size, size_given_by};

/// Words that ask for the answer.
const REQUESTS: &str = "return|리턴|반환|출력|구하|구해|작성|완성";
/// Words that seldom describe anything but the input, wherever they stand in the story.
const STRUCTURES: &str = "서로다르|서로다릅|서로다른|모두다르|모두다릅|모두다른|중복|겹치지|트리|순열|\
    정렬되어|길이가같|크기가같|연결되어|사이클|row is sorted|column is sorted";

/// The sentences of the story that seem to restrict the input beyond the keys of `params`, and a
/// warning for each other Korean one that asks for a product or a least common multiple, which
/// could overflow.
pub fn in_story(lines: &[String], params: &[Param]) -> Vec<String> {
    let settled = words_that_keys_cover(params);
    let has_nodes = params.iter().any(|param| param.ty.linked.is_some());
    let mut doubts = Vec::new();
    for sentence in lines.iter().flat_map(|line| sentences(line)) {
        let mut text = squeezed(&normalised(sentence));
        for word in &settled {
            text = text.replace(word, "");
        }
        if text.starts_with("예를들") {
            continue;
        }
        let is_proviso = sentence.contains("단, ") && !has_any(&text, REQUESTS);
        // Without nodes, a tree is given as numbers, and not all numbers make one.
        let has_encoded_tree = text.contains(" tree") && !has_nodes;
        if is_proviso || has_encoded_tree || seems_to_restrict(&text) {
            doubts.push(sentence.into());
        } else if has_any(&text, "들의곱|원소의곱|수의곱|모두곱|최소공배수")
            && has_any(&text, REQUESTS)
        {
            // The site's own inputs keep such an answer from overflowing, and it does not say so.
            doubts.push(msg!(answer_may_overflow, sentence).render(Locale::Korean));
        }
    }
    doubts
}

/// Whether a sentence narrows what it says is given, says how the input is built, limits the
/// answer, or vouches for anything. `text` is in lower case, and has no spaces next to Hangul.
fn seems_to_restrict(text: &str) -> bool {
    // The group is what is given: the words before a Korean verb, or after an English one.
    let handing_over = regex!(
        "^(.*)(?:주어[지집질졌진]|입력받|매개변수로)\
         |^(?:given|you are given|there is|suppose)(.*?)(?:, (?:return|find|determine|write|merge)|$)"
    );
    let describes_input = handing_over.captures(text).is_some_and(|found| {
        let (_, [given]) = found.extract();
        narrows(given) || has_any(given, "형태|형식|자연수|양의정수|positive")
    });
    // A condition or a possibility picks out a case, and rules no input out.
    let states_structure = has_any(text, STRUCTURES)
        && !has_any(text, REQUESTS)
        && !has_any(text, "다면|라면|경우|때|수있|수도있|수없|수는없");
    let bounds_answer = regex!(
        "(답|결과|값|합|수)[은는이가].*([0-9]|int).*(보다작|보다크|이하|미만|이내|범위|넘지|넘어가지|정수형|비트)[^.]*다\
         |(답|결과|answer) ?[≤<]"
    );
    let limits_answer =
        bounds_answer.is_match(text) && !has_any(text, "오차|면|수있|출력한다|출력합니다");
    describes_input || states_structure || limits_answer || promises(text)
}

/// The words that raise no doubt since the keys already say as much, as `distinct` does for `중복`.
fn words_that_keys_cover(params: &[Param]) -> Vec<&'static str> {
    let arrays: Vec<&Param> = params.iter().filter(|param| param.ty.rank > 0).collect();
    let mut lists = Vec::new();
    if !arrays.is_empty() && arrays.iter().all(|array| array.distinct != Distinct::No) {
        lists.push("서로다른|중복|distinct|unique");
    }
    if !arrays.is_empty() && arrays.iter().all(|array| array.order.is_some()) {
        lists.push("정렬된|오름차순|sorted");
    }
    let lacks_chars = |param: &Param| param.ty.scalar == Scalar::String && param.chars.is_none();
    if !params.iter().any(lacks_chars) {
        lists.push("문자로만|알파벳으로만");
    }
    let mut numbers = params.iter().flat_map(Param::fields);
    if !numbers.any(|number| matches!(number.min, Some(Bound::Int(..1)))) {
        lists.push("자연수|양의정수|positive");
    }
    lists.into_iter().flat_map(|list| list.split('|')).collect()
}

/// A number in the input that could be tied to a length.
struct Extent<'a> {
    param: &'a Param,
    /// The range of a length, or `None` for an integer parameter.
    size: Option<&'a Size>,
    /// Whether the statement gives the length a name of its own.
    is_named: bool,
    label: Message,
    /// Its value in each example.
    shown: Vec<Option<i64>>,
}

/// A note for each two sizes that agree in every example, though no constraint ties them.
pub fn in_examples(known: &Knowledge, params: &[Param], statement: &StatementLines) -> Vec<String> {
    if statement.examples.is_empty() {
        return Vec::new();
    }
    let extents = free_extents(known, params, statement);
    let mut notes = Vec::new();
    for (index, other) in extents.iter().enumerate() {
        for one in &extents[..index] {
            // Lengths with different bounds, or with a name each, are not meant to be equal.
            let may_be_tied = match (one.size, other.size) {
                (Some(_), Some(_)) => one.size == other.size && !(one.is_named && other.is_named),
                (None, None) => false,
                _ => true,
            };
            let is_tied = other
                .param
                .dependencies()
                .any(|name| name == one.param.name);
            if may_be_tied && !is_tied && one.shown == other.shown {
                let note = msg!(sizes_agree, one = one.label, other = other.label);
                notes.push(note.render(statement.locale));
            }
        }
    }
    notes
}

/// The integer parameters, and the lengths and widths that have a range.
fn free_extents<'a>(
    known: &Knowledge,
    params: &'a [Param],
    statement: &StatementLines,
) -> Vec<Extent<'a>> {
    let mut extents = Vec::new();
    for (index, param) in params.iter().enumerate() {
        for depth in 0..2 {
            let size = param.size.get(depth);
            let name = format!("{}{}", param.name, "[0]".repeat(depth));
            let label = match size {
                Some(Size::Between(_)) if depth == 0 || !param.ragged => msg!(length_of, name),
                None if depth == 0 && param.ty.is_integer() => name.into(),
                _ => continue,
            };
            let shown = statement.examples.iter().map(|example| {
                let value = example.arguments().nth(index)?;
                size_given_by(if depth == 0 {
                    value
                } else {
                    value.items().first()?
                })
            });
            let is_own = |term: &Term| term.param == index && term.depth == depth && term.is_length;
            extents.push(Extent {
                param,
                size,
                is_named: known.aliases.values().any(is_own),
                label,
                shown: shown.collect(),
            });
        }
    }
    extents
}
