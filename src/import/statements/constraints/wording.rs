//! Tells words that promise something of the input from those that only explain the problem.

use regex::regex;

use super::text::{clauses, joined, sentences};

/// Whether it has words that narrow what an input may be, when they describe one.
pub fn restricts(text: &str) -> bool {
    let text = joined(text);
    let signs = [
        regex!(
            "서로다|모두다[른르릅]|중복|겹치지|정렬[된되]|차순|(증가|감소)하는(수열|순|배열)|(길이|크기)가(같|동일)|(같은|동일한)(길이|크기)|정사각"
        ),
        regex!(
            "짝수|홀수|소수[^점]|소수$|배수|약수|서로소|제곱|순열|트리([^플거]|$)|부모|올바른|유효한|유일|항상|반드시|만으?로|로만([^들]|$)|적어도|중하나"
        ),
        regex!(
            "[0-9A-Za-z](개|명|자|글자|번)?(이상|이하|미만|초과|이내|보다|을넘|를넘)|최[소대][0-9한하]|[0-9]~[0-9]|[0-9](까지|사이)|[≤<≥>≠]"
        ),
        regex!("(하나|[0-9한두]개|[0-9한두]번)(씩|만|뿐|이상)|[0-9]이아닌"),
    ];
    signs.iter().any(|sign| sign.is_match(&text))
}

/// Whether the words that introduce a parameter give its bounds, shape or characters.
pub fn describes(words: &str) -> bool {
    restricts(words) || regex!(r"로 이루어진 문자열$|\w ?[x×] ?\w 크기").is_match(words)
}

/// Whether it vouches for the input, in any section.
pub fn promises(text: &str) -> bool {
    let text = regex!("(없|않는)다면|고있")
        .replace_all(&joined(text), "…")
        .into_owned();
    let signs = [
        regex!(
            "보장|주어지지않|들어오지않|입력되지않|(경우|일|입력)[는은가이도]?(없|존재하지않|발생하지않)([습다으고는]|$)"
        ),
        regex!(
            "만(이|을)?(입력으로|입력)?(주어|존재|들어[오온옵])|(도록|게)(입력이|입력으로)?주어[지집진]|유일[하합함]|하나뿐"
        ),
        regex!(
            r"(항상|반드시|언제나).{0,40}(주어[지집진]|존재[하합한함]|가능[하합]|있)(습?니?다|며|으며|고)?([.,)]|$)"
        ),
    ];
    // Most of what is assumed is a rule of the game.
    let assumes = regex!("가정(합|한다|해도|할수|하$)").is_match(&text)
        && (restricts(&text.replace("항상", "").replace("트리", ""))
            || regex!("존재|입력|주어|답|가능|없|않|다르|같|모[든두]|[A-Za-z]{2}").is_match(&text))
        && !text.contains("무한");
    assumes || signs.iter().any(|sign| sign.is_match(&text))
}

/// Whether it says that two lengths need not be the same.
pub fn lets_lengths_differ(text: &str) -> bool {
    regex!("(길이|크기)[가는도]? ?(서로 )?(다를 수|달라도|같을 수|같지 않|같은 경우)")
        .is_match(text)
}

pub fn is_conditional(text: &str) -> bool {
    regex!("[가-힣]면[ ,]|경우|때").is_match(text)
}

/// Whether the sentence says what to return or print.
pub fn asks_for_answer(sentence: &str) -> bool {
    let sentence = joined(sentence);
    let asks = regex!(
        r"(return|리턴|반환|출력|구|완성|작성)[을를]?(하|합|한|해)[가-힣]{0,8}\.?$|^(return|리턴|반환)(하는|할|값).*(야|형식|형태)[가-힣]{0,4}\.?$"
    );
    asks.is_match(&sentence) && !promises(&sentence)
}

/// Whether a clause, cut to its stem, says nothing of the input.
pub fn is_remark(clause: &str) -> bool {
    let text = joined(clause);
    let is_legend = regex!(r#"^(["'].{1,12}["']|-?[0-9]+|[A-Z.#*])(은|는|:|\|)"#).is_match(&text)
        && !restricts(&text)
        && !regex!("(없|있|않|[하지오나되])$|개|하나|[0-9]번이").is_match(&text);
    let is_action = !is_state(&text)
        && !restricts(outcome(&text))
        && !regex!("모[든두]").is_match(outcome(&text));
    let is_defined = regex!("^[^은는]+[은는](.*)$")
        .captures(&text)
        .is_some_and(|it| is_definition(&it[1]) && !restricts(&text));
    is_explanation(clause) || (!promises(&text) && (is_legend || is_action || is_defined))
}

/// Whether a clause gives a meaning, a convention or a freedom, and so is harmless even when its subject is the input.
pub fn is_explanation(clause: &str) -> bool {
    let text = joined(clause);
    let is_meaning = regex!("(의미[하이]?|뜻[하이]|나타내|말하|표[현시][하되]|[을를])$")
        .is_match(&text)
        && !restricts(outcome(&text));
    let is_freedom = regex!("수도?있$|수도$|않아도되|[아어여해셔]도(되|좋)$").is_match(&text)
        && !regex!("모든|임의|어떤|어느|도달|항상|[^지]만[^들]|[0-9].?(이상|이하|까지)|최대")
            .is_match(&text);
    let conventions = [
        regex!(
            "(무시|간주|취급|판단|판정|처리|계산|정의|생각|허용)하$|으?로(보|치)$|면되$|(구[분별]|고려|신경쓰|생각)[을를]?하?지않$|수록|무한|정해져있지않"
        ),
        regex!(
            "^(제한|제약)?(조건|사항)[은는](아래|다음)[와과]같$|순서대로(이루어지|진행[하되]|처리[하되]|수행[하되]|실행[하되])$|(연산|이동)만가능하$|번만[가-힣]{1,4}수있$|오버플로|^[가-힣]*단위는|추가제한사항[이은]?없|번호(로구분되|가(하나씩|차례대로|순서대로)?(붙어|매겨져)있|를가지(고있)?)$"
        ),
        regex!(r"(상단|하단|[왼른]쪽(위|아래))(칸)?의?(좌표)?[는은이]\([^()]*\)이?$"),
        regex!(
            "(공백|빈칸)(하나|한칸)?(으?로|[을를]사이에두고)(구분|분리)?(되어있|되|되어주어지|주어지)$"
        ),
    ];
    !promises(&text)
        && (is_meaning || is_freedom || conventions.iter().any(|sign| sign.is_match(&text)))
}

/// A condition picks out a case, and does not rule the others out.
fn outcome(text: &str) -> &str {
    regex!("^.*(?:[다라이으하되]면|경우에?는?|때에?는?),?")
        .find(text)
        .map_or(text, |condition| &text[condition.end()..])
}

/// Whether a clause tells how things are, as a promise does, and not what is done. An unknown verb may be either.
pub fn is_state(clause: &str) -> bool {
    let text = joined(clause);
    let verb = regex!("(하|해야하|하여야하|할수없|하지않|하지못하|하게되)$")
        .find(&text)
        .map(|ending| &text[..ending.start()]);
    let states = regex!(
        "(존재|등장|포함|시작|만족|속|위치|일치|증가|감소|동일|일정|가능|해당|발생|유일|인접|구성|교차|초과|충분|도달|함|야|못|[기도]로?)$"
    );
    let actions = regex!(
        "(움직이(지않)?|수는?없(게되)?|멈추(게되)?|낮추|높이|바꾸|버리|얻|담|건너|고르|[가이]되)$"
    );
    match verb {
        _ if regex!("(같을|있을|없을|넘을|작을|[^직]일|[올될칠질클날]|다를)수는?없$")
            .is_match(&text) =>
        {
            true
        }
        Some(verb) => states.is_match(verb),
        None => !actions.is_match(&text),
    }
}

/// Whether a predicate only names what its subject measures: `i번 상자의 무게이`.
pub fn is_definition(predicate: &str) -> bool {
    let text = regex!(r"[a-z] ?\+ ?1|1번").replace_all(predicate, "i");
    let measure = regex!(
        "[의는된한째].*(의수|[개횟점]수|시간|비용|번호|크기|길이|무게|거리|높이|양|가격|요금|금액|좌표|정보|이름|난이도|숫자|력)이?$|[의는](수|값)이$|([이가]|대로)(담겨|들어|적혀|저장되어)있$|[을를]담고있$"
    );
    let is_related = regex!("[0-9]|같|합|최[댓솟대소]|가장|순으로|모두|모든").is_match(&text);
    measure.is_match(&text) && !restricts(&text) && !promises(&text) && !is_related
}

/// Whether a whole line says nothing of the input.
pub fn is_only_remarks(line: &str) -> bool {
    let is_harmless = |sentence: &str| {
        asks_for_answer(sentence) || clauses(sentence).iter().all(|it| is_remark(it))
    };
    sentences(line).into_iter().all(is_harmless)
}
