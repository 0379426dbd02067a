//! What one sentence, in English or Korean, says about which answers are right.
//!
//! Each regex lists its English phrases first, and then its Korean ones. `(?-u:\b)` is the edge of
//! a word in Latin letters. Unlike `\b`, it also matches before a Korean particle, as in
//! `return을`.

use regex::regex;

use crate::import::statements::words::has_any;

/// Whether the sentence speaks of the answer, and not only of the rules of the task.
pub fn is_about_answer(sentence: &str) -> bool {
    let phrases = regex!(
        "(?i)(?-u:\\b)(return|output|print|answer|solution|result|accept)\
         |(^|, |then )(give|find|list|report|construct|generate) \
         |출력|리턴|반환|답[이은을으]|정답|구하[여시세라]|구해|담아"
    );
    phrases.is_match(sentence)
}

/// Whether the sentence says how the input comes, or what may be done with it.
pub fn is_about_task(sentence: &str) -> bool {
    let verbs = "given|input|perform|operation|apply|appli|move|visit|process|choose|pick|remove|\
        arrange|주어|입력|연산|방문|적용|선택";
    has_any(&sentence.to_lowercase(), verbs)
}

/// Whether the sentence says that the order of something, not always the answer, does not matter.
pub fn allows_any_order(sentence: &str) -> bool {
    let phrases = regex!(
        "(?i)(any|arbitrary|whatever|whichever|no particular|no specific|either) order\
         |order(?-u:\\b).{0,80}(n[o'’]t matter|irrelevant|not important|unimportant|is free|is arbitrary|up to you)\
         |(matter|regardless of|care about) (in )?(what|which|the|their) order\
         |(아무|임의의|어떤|어느) ?순서\
         |순서[는가와에도를]? ?(상관|관계)[이은]? ?(없|하지)\
         |순서[는가와에도를]? ?(무관|자유|중요하지|고려하지|신경|달라도|바뀌어도)\
         |정렬(되어 ?있|하)지 ?않아도"
    );
    phrases.is_match(sentence)
}

/// Whether the sentence lets the solver choose among answers, and not only among their orders.
pub fn allows_any_answer(sentence: &str) -> bool {
    let phrases = regex!(
        "(?i)(?-u:\\b)(return|output|print|give|find|report|construct)s? ((the|an?) \\w+ (of|to) )?(any|either|whichever|an arbitrary)(?-u:\\b)\
         |(?-u:\\b)(any|either)(?-u:\\b).{0,60}(will do|(is|are|be) (considered |also )?(accept|fine|ok|correct))\
         |(?-u:\\b)any (one )?of them|custom judge\
         |아무 ?(거나|것이나|것을|하나)|아무 [^\\s순]+나 \
         |(그 ?중|중에서?) ?(에서 )?(하나|한 ?가지|한 ?개)(의 \\S+)?[만을를]* ?(출력|return|리턴|반환)\
         |임의의 (하나|답|것)|임의로 (하나|골라|선택)\
         |(어떤|어느) ?(것|답|쪽)[을이]|무엇을 \\S+ ?해도"
    );
    let denial = regex!("(?i)(not|n't|never) (need to |have to )?(return|output|print|find) any");
    let sentence = sentence.replace("any order", "some order");
    phrases.is_match(&sentence) && !denial.is_match(&sentence)
}

/// Whether the sentence names a further right answer, as the explanation of an example may.
pub fn names_alternative(sentence: &str) -> bool {
    let phrases = regex!(
        "(?i)(?-u:\\b)also (be )?(considered )?(accept|correct|fine|an? (\\w+ )?(answer|solution|output))\
         |(?-u:\\b)also (be )?(an? )?valid( answer| solution| output|\\W*$)\
         |(valid|accepted|correct|acceptable|fine) (answers? )?(too|as well)\
         |(?-u:\\b)(another|other) (possible|valid|accepted|correct|acceptable) (answer|output)\
         |(can|could|may) also (return|output|print)\
         |(can|could|may) (return|output|print) either|either .{1,60} will do\
         |도 (정답|답이|맞는 답|올바른 답)\
         |(return|리턴|반환|출력) ?(해|하여|하셔)도 (정답|됩|된|좋|상관|무방)"
    );
    phrases.is_match(sentence)
}

/// Whether the sentence admits that there may be several answers.
pub fn admits_several(sentence: &str) -> bool {
    let phrases = regex!(
        "(?i)(?-u:\\b)(multiple|several|many|more than one) (\\w+ )?(answers?|solutions?)(?-u:\\b)\
         |answer (is|may) not (be )?unique\
         |답[이은] ?(여러|여럿|둘 이상|(두|2) ?(개|가지) 이상|유일하지)"
    );
    phrases.is_match(sentence) && !sentence.to_lowercase().contains("how many")
}

/// Whether the sentence says which of several answers is meant.
pub fn breaks_tie(sentence: &str) -> bool {
    let phrases = regex!(
        "(?i)(small|larg|great|bigg|less|few|low|high|short|long|earli|lat|near|clos|cheap)(er|est)\
         |(most|last)(?-u:\\b)|least|minim|maxim|first|lexic|alphabet|-1\
         |(?-u:\\b)all(?-u:\\b)|(?-u:\\b)the one\
         |가장|제일|사전|먼저|모두|전부|[작적높낮짧]은|[큰긴앞뒤]|빠른|최[소대솟댓]|차순"
    );
    phrases.is_match(sentence)
}

/// Whether the sentence asks for a path, an order or the like, of which there may be several.
pub fn asks_for_construction(sentence: &str) -> bool {
    let phrases = regex!(
        "(?i)\\b(a|any) (valid|possible)\
         |(경로|방법|수열|순서|배치|과정|집합|조합)[을를] ([^ 몇]+[^를을 ] ){0,6}출력\
         |방문하는 .*순서|예를 ?출력"
    );
    phrases.is_match(sentence)
}

/// Whether the sentence says that only one path, order or the like is right.
pub fn says_only_one_is_right(sentence: &str) -> bool {
    let words = "lexicographic|unique|사전순|사전 순|사전식|사전 식|유일";
    has_any(&sentence.to_lowercase(), words)
}

/// Whether the sentence allows a number to be a little off.
pub fn allows_error(sentence: &str) -> bool {
    let phrases = regex!(
        "(?i)(absolute|relative) (error|precision|tolerance)|relative difference\
         |error (of|is|does|must|should)|tolerance\
         |within \\S+ of the (\\w+ )?(answer|value|result|solution)\
         |at least \\S+ (decimal|digits after)\
         |오차.*(허용|이하|이내|미만|정답|까지|작|넘)|소수점.*자리 이상"
    );
    phrases.is_match(sentence)
}

/// The sentence's first number between 0 and 1, written as `10^-6`, `5×10^{-7}`, `1e-6` or `0.001`.
/// `None` if it has no such number, or gives a percentage first.
pub fn tolerance(sentence: &str) -> Option<f64> {
    let number = regex!(
        r"(?ix)
        (?: (?<factor>[0-9]+(?:\.[0-9]+)?) \s? (?: e | (?:[×x*·]|\\times) \s?10\s?\^\s?[{(]? )
          | 10\s?\^\s?[{(]? ) [-−–] \s? (?<power>[0-9]{1,2})
        | [0-9]+\.[0-9]+ (?<percent>\s?%)?"
    );
    for found in number.captures_iter(sentence) {
        if found.name("percent").is_some() {
            return None;
        }
        let factor = found.name("factor").map_or("1", |factor| factor.as_str());
        let tolerance: f64 = match found.name("power") {
            Some(power) => format!("{factor}e-{}", power.as_str()).parse().ok()?,
            None => found[0].parse().ok()?,
        };
        if (f64::MIN_POSITIVE..1.0).contains(&tolerance) {
            return Some(tolerance);
        }
    }
    None
}

/// Whether upper and lower case are alike in the answer.
pub fn ignores_letter_case(sentence: &str) -> bool {
    let phrases = regex!(
        "(?i)in any case|case.insensitive\
         |(?-i:YES\"? ?(또는|or) \"?yes)\
         |대소문자[를는]? ?(구[분별]하지|상관|관계)"
    );
    phrases.is_match(sentence)
}
