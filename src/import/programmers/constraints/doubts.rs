//! Signs of constraints that the list of constraints leaves out.

use std::sync::LazyLock;

use regex::Regex;

use crate::import::programmers::function::ImportedFunction;
use crate::import::programmers::pattern;
use crate::model::schema::{Param, Size, size_given_by};
use crate::model::value::Input;

/// Words that narrow what an input may be, when they describe one.
static NARROWING: LazyLock<Regex> = LazyLock::new(|| {
    pattern(concat!(
        r"서로\s*다|중복|겹치지|정렬[된되]|차순|(길이|크기)가\s*(같|동일)|(같은|동일한)\s*(길이|크기)|정사각|×",
        r"|짝수|홀수|소수|배수|순열|유일|항상|반드시|형태|형식|[0-9]\s*(이상|이하|미만|보다)|만으?로|로만|적어도|최소\s*[0-9한하]",
    ))
});
static PROMISE: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"보장|주어지지|들어오지|입력되지|경우는\s*없|(만|항상|반드시)\s*(입력으로\s*)?(주어|존재)")
});
static PROVISO: LazyLock<Regex> = LazyLock::new(|| pattern(r"(^|\()단,"));
static ANSWERING: LazyLock<Regex> = LazyLock::new(|| pattern("return|리턴|반환"));
/// The site's own inputs keep such an answer from overflowing, and do not say so.
static GROWING: LazyLock<Regex> = LazyLock::new(|| pattern(r"(들의|모든\s*\S+의)\s*(곱|최소\s*공배수)|모두\s*곱"));
static GIVEN: LazyLock<Regex> = LazyLock::new(|| pattern(r"^(.*)(주어[지집질진]|입력\s*받|매개변수로)"));

pub fn restricts(description: &str) -> bool {
    NARROWING.is_match(description)
}

/// The lines that name a parameter, and narrow or bound something.
pub fn about_parameters(mut lines: Vec<String>, function: &ImportedFunction) -> Vec<String> {
    let names_one = |line: &str| {
        let mut words = line.split(|c: char| !c.is_ascii_alphanumeric() && c != '_');
        words.any(|word| function.signature.schema.param(word).is_some())
    };
    lines.retain(|line| {
        names_one(line) && (restricts(line) || line.contains(['≤', '≦', '<', '≥', '>']) || line.contains("같은"))
    });
    lines
}

/// The story's sentences that promise something, narrow the input, or ask for an answer that could overflow.
pub fn in_story(lines: &[String]) -> Vec<String> {
    let sentences = lines.iter().flat_map(|line| line.split_inclusive(". ")).map(str::trim);
    let doubt = |sentence: &str| {
        let narrows = GIVEN.captures(sentence).is_some_and(|given| restricts(&given[1]));
        let is_answer = ANSWERING.is_match(sentence);
        if narrows || PROMISE.is_match(sentence) || (PROVISO.is_match(sentence) && !is_answer) {
            return Some(sentence.into());
        }
        (is_answer && GROWING.is_match(sentence)).then(|| format!("The answer must fit its type: {sentence}"))
    };
    sentences.filter_map(doubt).collect()
}

/// Sizes that agree in every example, though no constraint ties them.
pub fn in_examples(function: &ImportedFunction) -> Vec<String> {
    let params = &function.signature.schema.params;
    let size = |param: &Param, input: &Input| input.argument(&param.name).and_then(size_given_by);
    let is_free = |param: &Param| matches!(param.size.first(), Some(Size::Between(_)));
    let mut doubts = Vec::new();
    for (index, sized) in params.iter().enumerate().filter(|(_, param)| is_free(param)) {
        let others = params.iter().enumerate().filter(|(at, it)| it.ty.is_integer() || (*at > index && is_free(it)));
        for (_, other) in others {
            if function.cases.iter().all(|(input, _)| size(sized, input) == size(other, input)) {
                let what = if other.ty.is_integer() { "" } else { "that of " };
                doubts.push(format!("In every example, the length of `{}` is {what}`{}`.", sized.name, other.name));
            }
        }
    }
    doubts
}
