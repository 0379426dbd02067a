//! Which outputs are right. The site's checker is not saved, so only the statement's words can tell.

use regex::regex;

use super::page::SavedPage;
use crate::import::draft::Draft;
use crate::import::manifest::Keys;
use crate::import::statements::stdio::{USUAL_TOLERANCE, float_checker};
use crate::messages::msg;
use crate::model::error::{Error, Result};
use crate::model::text;

const MAX_QUOTED: usize = 100;

/// The `[checker]` table. A problem with several right answers is refused, since even its samples would reject some.
pub fn checker(page: &SavedPage, draft: &mut Draft) -> Result<Keys> {
    let output = sentences(page, &["출력"]);
    let asked =
        sentences(page, &["문제 설명", "문제"]).into_iter().filter(|it| regex!("출력|print|output").is_match(it));
    let all: Vec<String> = output.iter().cloned().chain(asked).collect();
    if let Some(sentence) = all.iter().find(|sentence| allows_several(sentence)) {
        let sentence = text::clip(sentence, MAX_QUOTED);
        return Err(Error::input(msg!(several_answers, sentence), msg!(several_answers_fix)));
    }
    if let Some(sentence) = open_choice(page) {
        draft.guess(msg!(maybe_several_answers, sentence = text::clip(&sentence, MAX_QUOTED)));
    }
    let mut keys = Keys::new();
    let about_error: Vec<&String> = all.iter().filter(|sentence| allows_error(sentence)).collect();
    if !about_error.is_empty() {
        let stated = about_error.iter().find_map(|sentence| tolerance(sentence));
        let tolerance = format!("{:e}", stated.unwrap_or(USUAL_TOLERANCE));
        draft.guess(if stated.is_some() {
            msg!(stated_tolerance, tolerance)
        } else {
            msg!(usual_tolerance, tolerance)
        });
        keys = float_checker(stated.unwrap_or(USUAL_TOLERANCE));
    }
    let either_case =
        regex!(r#"YES"? ?(또는|or) "?yes|대소문자[를는]? ?(구[분별]하지|상관|관계)|in any case|case.insensitive"#);
    keys.extend(output.iter().any(|sentence| either_case.is_match(sentence)).then(|| ("ignore_case", "true".into())));
    Ok(keys)
}

/// A sentence that asks for a path, an order or the like, where nothing says which of several.
pub fn open_choice(page: &SavedPage) -> Option<String> {
    let witness = regex!(
        r"(경로|방법|수열|순서|배치|과정|집합|조합)[을를] ([^ 몇]+[^를을 ] ){0,6}출력|방문하는 .*순서|예를 ?출력|(?i)\b(a|any) (valid|possible)"
    );
    let settled = regex!(r"사전 ?(순|식)|유일|(?i)lexicographic|unique");
    let output = sentences(page, &["출력"]);
    let is_settled = output.iter().any(|sentence| settled.is_match(sentence));
    output.into_iter().find(|sentence| !is_settled && witness.is_match(sentence))
}

fn sentences(page: &SavedPage, sections: &[&str]) -> Vec<String> {
    page.lines(sections).iter().flat_map(|line| line.split_inclusive(". ")).map(|it| it.trim().into()).collect()
}

fn allows_several(sentence: &str) -> bool {
    let signs = [
        regex!(
            r"아무 ?(거나|것이나|것을|순서)|아무 \S+나 |(그 ?중|중에서?) ?(에서 )?(하나|한 ?가지|한 ?개)[만을를]* ?출력"
        ),
        regex!(
            r"임의의 (순서|하나|답)|순서[는가와에]? ?(상관|관계) ?없|어떤 ?(것|순서)[을로]? ?출력해도|않아도 (된다|됩니다)"
        ),
        regex!(r"(?i)\bany (one|of them|of the|order|such|valid|solution|answer|will do)|(print|output) any[.,]"),
    ];
    signs.iter().any(|sign| sign.is_match(sentence))
}

fn allows_error(sentence: &str) -> bool {
    regex!(r"오차|(?i)(absolute|relative) (error|difference|precision|tolerance)|error of|tolerance|within \S+ of")
        .is_match(sentence)
}

/// `10^-6`, `10^{-6}`, `1e-6` or `0.001`.
fn tolerance(sentence: &str) -> Option<f64> {
    let found = regex!(r"(?:10 ?\^ ?[{(]?|1[eE])[-−–] ?([0-9]{1,2})|\b(0\.[0-9]+)").captures(sentence)?;
    let number = found.get(1).map_or_else(|| found[2].to_owned(), |power| format!("1e-{}", power.as_str()));
    number.parse().ok().filter(|tolerance| (f64::MIN_POSITIVE..1.0).contains(tolerance))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_free_choice_is_told_from_a_tie_break() {
        for (sentence, is_free) in [
            ("길이 여럿이면 아무거나 출력한다.", true),
            ("답이 둘 이상이면 그 중 하나만을 출력한다.", true),
            ("If there are several, print any of them.", true),
            ("답이 여러 개라면 가장 작은 것을 출력한다.", false),
            ("도토리가 없으면 아무것도 출력하지 않는다.", false),
        ] {
            assert_eq!(allows_several(sentence), is_free, "{sentence}");
        }
    }

    #[test]
    fn a_tolerance_is_read_in_each_spelling() {
        let sentences =
            ["오차는 10^-9까지", "오차가 $10^{-2}$ 이하", "error of 1e-6.", "오차는 0.001까지", "오차는 10^3"];
        assert_eq!(sentences.map(tolerance), [Some(1e-9), Some(1e-2), Some(1e-6), Some(1e-3), None]);
    }
}
