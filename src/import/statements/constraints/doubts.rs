//! Signs of constraints that the list of constraints leaves out.

use regex::regex;

use super::text::{clauses, identifiers, joined, normalised, sentences, without_asides};
use super::wording::{asks_for_answer, is_remark, is_state, promises, restricts};
use crate::model::types::Scalar;
use crate::model::value::Input;
use crate::schema::{Bound, Distinct, Graph, Param, Size, size_given_by};

/// The story's sentences that promise something, narrow the input, or ask for an answer that could overflow.
/// `expressed` has the phrases of it that became facts.
pub fn in_story(lines: &[String], params: &[Param], expressed: &[String]) -> Vec<String> {
    let doubt = |original: &str| {
        let sentence = normalised(original);
        let text = without_settled(
            &joined(
                &expressed
                    .iter()
                    .fold(sentence.clone(), |text, it| text.replace(it, "")),
            ),
            params,
        );
        let is_example =
            regex!("^예를 ?들|^(위|아래|다음)(의|와 같은)? ?(그림|예)").is_match(&sentence);
        let given = regex!("^(.*)(주어(?:[지집질졌]|진다)|입력받|매개변수로)").captures(&text);
        let narrows = given.is_some_and(|given| {
            restricts(&given[1]) || regex!("[^열]형[태식]|문자열형").is_match(&given[1])
        });
        if !is_example
            && (narrows
                || promises(&text)
                || describes_input(&text)
                || has_proviso(&sentence, params))
        {
            return Some(original.into());
        }
        // The site's own inputs keep such an answer from overflowing, and do not say so.
        let grows =
            regex!(r"(들의|모든\s*\S+의)\s*(곱|최소\s*공배수)|모두\s*곱").is_match(&sentence);
        (grows && asks_for_answer(&sentence))
            .then(|| format!("답이 자료형의 범위를 넘을 수 있음: {original}"))
    };
    lines
        .iter()
        .flat_map(|line| sentences(line))
        .filter_map(doubt)
        .collect()
}

/// Drops the words for each kind of promise that the keys already make, or that no parameter could keep.
fn without_settled(text: &str, params: &[Param]) -> String {
    let is_distinct = |it: &Param| {
        it.distinct != Distinct::No || it.graph.is_some() || it.columns.iter().any(|it| it.distinct)
    };
    let follows = |it: &Param, level: usize| it.size.get(level).and_then(Size::name).is_some();
    let arrays: Vec<&Param> = params.iter().filter(|it| it.ty.dimensions() > 0).collect();
    let are_apart = match arrays[..] {
        [] => params.iter().skip(1).all(|it| {
            !it.except.is_empty()
                || it
                    .min
                    .as_ref()
                    .is_some_and(|min| min.to_string().contains('+'))
        }),
        _ => arrays.iter().all(|it| is_distinct(it)),
    };
    let is_even = arrays.iter().all(|it| it.ty.dimensions() < 2 || !it.ragged)
        && arrays.iter().skip(1).all(|it| follows(it, 0));
    let has_tree = params.iter().any(|it| it.graph.is_some_and(Graph::is_tree));
    let is_connected = params
        .iter()
        .any(|it| it.graph.is_some_and(Graph::is_connected));
    let has_links =
        params.iter().any(|it| it.ty.rank > 1) || (!arrays.is_empty() && text.contains("부모"));
    let kinds = [
        (
            regex!("(서로|모두)다[른르릅]|중복|겹치지|(같은|동일한)[^다]*(없|않)"),
            are_apart,
        ),
        (
            regex!("(길이|크기)가(같|동일)|(같은|동일한)(길이|크기)"),
            is_even,
        ),
        (
            regex!("정사각"),
            params
                .iter()
                .all(|it| it.ty.dimensions() < 2 || follows(it, 1)),
        ),
        (
            regex!("(이진)?트리(형태|구조)?|사이클"),
            (has_tree && !text.contains("이진")) || !has_links,
        ),
        (regex!("연결되어"), is_connected || !has_links),
        (
            regex!("(문자|알파벳|['\"A-Z])(만으로|로만)(이루어|구성)"),
            params
                .iter()
                .all(|it| it.ty.scalar != Scalar::String || it.chars.is_some()),
        ),
        (
            regex!("정렬[된되]|차순"),
            arrays.is_empty() || params.iter().any(|it| it.order.is_some()),
        ),
        (
            regex!("(자연수|양의정수)만"),
            params
                .iter()
                .all(|it| matches!(it.min, Some(Bound::Int(1..)))),
        ),
        (
            regex!("[0-9](~|부터)[A-Za-z]번?까지의?(서로다른)?번호"),
            true,
        ),
    ];
    let settled = kinds.iter().rev().filter(|(_, is_settled)| *is_settled);
    settled.fold(text.into(), |text, (words, _)| {
        words.replace_all(&text, "").into()
    })
}

/// Whether it says how things stand, in words that seldom describe anything but the input.
fn describes_input(text: &str) -> bool {
    let traits = regex!(
        "(서로|모두)다[른르릅]|중복|겹치지|트리[^플거]|순열|정렬되어|(길이|크기)가(같|동일)|(같은|동일한)[^다]*(없|않)|(모든|모두|임의의|하나의).*연결되어|사이클"
    );
    let is_state = regex!(r"([있없않같](습니|는)?다|입니다|이다|다릅니다|다르다|집니다|진다)\.?$")
        .is_match(text);
    is_state
        && traits.is_match(text)
        && !regex!(r"수[도는]?(있|없)(습니다|다)\.?$|[다라]면|경우|때|(다음과|아래와)같")
            .is_match(text)
}

/// `단, …`, where it tells how things stand, and not what may or must be done.
fn has_proviso(sentence: &str, params: &[Param]) -> bool {
    let Some(start) = regex!(r"(?:^|\()단[, ]").find(sentence) else {
        return false;
    };
    let (proviso, _) = without_asides(sentence[start.end()..].trim_end_matches([')', '.']));
    let names_one = identifiers(&proviso).any(|name| params.iter().any(|param| param.name == name));
    let is_rule = |clause: &str| {
        regex!("(수[도는]? ?[있없]|야 ?하|같|(조건|규칙)이 .*있)$").is_match(clause)
            && !regex!("같을|[^과] 같$").is_match(clause)
    };
    let is_harmless = |clause: &String| {
        is_remark(clause)
            || (!names_one && (is_rule(clause) || !is_state(clause) || is_beside(clause, params)))
    };
    !asks_for_answer(&proviso) && !clauses(&proviso).last().is_none_or(is_harmless)
}

/// Whether a clause defines a letter of the story's own, as `P는 소수이` does, in a problem whose input is only numbers.
pub fn is_beside(clause: &str, params: &[Param]) -> bool {
    let compares =
        regex!("같|보다|이하|미만|초과|넘|다르|[0-9]{2}|[2-9]|답|입력|주어|모[든두]|항상");
    params.iter().all(|it| it.ty.is_integer())
        && regex!("^(숫자 )?[A-Z](:|[은는] )").is_match(clause)
        && !compares.is_match(clause)
        && !promises(clause)
}

/// Parameters whose sizes agree in every example, though no constraint ties them. The first is an array.
pub fn in_examples(params: &[Param], examples: &[Input]) -> Vec<[usize; 2]> {
    let is_free = |param: &Param| matches!(param.size.first(), Some(Size::Between(_)));
    let names = |one: &Param, other: &Param| one.dependencies().any(|name| name == other.name);
    let pairs = (0..params.len()).flat_map(|one| (0..params.len()).map(move |other| [one, other]));
    let may_be_tied = |&[one, other]: &[usize; 2]| {
        let (array, second) = (&params[one], &params[other]);
        // A statement that gives two lengths different bounds does not mean them to be equal.
        let is_candidate =
            second.ty.is_integer() || (other > one && second.size.first() == array.size.first());
        is_free(array) && is_candidate && !names(second, array) && !names(array, second)
    };
    let agree = |&[one, other]: &[usize; 2]| {
        !examples.is_empty() && sizes(one, examples) == sizes(other, examples)
    };
    pairs.filter(may_be_tied).filter(agree).collect()
}

pub fn sizes(param: usize, examples: &[Input]) -> Vec<Option<i64>> {
    examples
        .iter()
        .map(|input| input.arguments().nth(param).and_then(size_given_by))
        .collect()
}

/// For `unread`, and in Korean like the statement's own lines there.
pub fn untied(params: &[Param], [one, other]: [usize; 2]) -> String {
    let size = |param: &Param| {
        if param.ty.is_integer() {
            param.name.clone()
        } else {
            format!("{}의 길이", param.name)
        }
    };
    format!(
        "모든 예제에서 {} = {}",
        size(&params[one]),
        size(&params[other])
    )
}
