//! What one sentence, in English or Korean, says about which answers are right.

use regex::regex;

/// A line's sentences.
pub fn sentences(line: &str) -> impl Iterator<Item = String> {
    line.split_inclusive(". ")
        .map(|sentence| sentence.trim().to_owned())
}

/// Whether it speaks of the answer, and not only of the rules of the game.
pub fn is_about_answer(sentence: &str) -> bool {
    let english = regex!(
        r"(?i)(?-u:\b)(return|output|print|answer|solution|result|accept)|(^|, |then )(give|find|list|report|construct|generate) "
    );
    english.is_match(sentence)
        || regex!("출력|리턴|반환|답[이은을으]|정답|구하[여시세라]|구해|담아").is_match(sentence)
}

/// Whether it says how the input comes, or what may be done with it.
pub fn is_about_game(sentence: &str) -> bool {
    regex!(r"(?i)given|input|perform|operation|appl[iy]|move|visit|process|choose|pick|remove|arrange|주어|입력|연산|방문|적용|선택")
        .is_match(sentence)
}

/// Whether it leaves some order free.
pub fn frees_order(sentence: &str) -> bool {
    let english = regex!(
        r"(?i)(any|arbitrary|whatever|whichever|no particular|no specific|either) order|order(?-u:\b).{0,80}(n[o'’]t matter|irrelevant|not important|unimportant|is free|is arbitrary|up to you)|(matter|regardless of|care about) (in )?(what|which|the|their) order"
    );
    let korean = regex!(
        r"(?i)(아무|임의의|어떤|어느) ?순서|순서[는가와에도를]? ?(상관|관계)[이은]? ?(없|하지)|순서[는가와에도를]? ?(무관|자유|중요하지|고려하지|신경|달라도|바뀌어도)|정렬(되어 ?있|하)지 ?않아도"
    );
    english.is_match(sentence) || korean.is_match(sentence)
}

/// Whether it lets the solver choose among answers.
pub fn frees_choice(sentence: &str) -> bool {
    let english = regex!(
        r"(?i)(?-u:\b)(return|output|print|give|find|report|construct)s? ((the|an?) \w+ (of|to) )?(any|either|whichever|an arbitrary)(?-u:\b)|(?-u:\b)(any|either)(?-u:\b).{0,60}(will do|(is|are|be) (considered |also )?(accept|fine|ok|correct))|(?-u:\b)any (one )?of them|custom judge"
    );
    let korean = regex!(
        r"(?i)아무 ?(거나|것이나|것을|하나)|아무 [^\s순]+나 |(그 ?중|중에서?) ?(에서 )?(하나|한 ?가지|한 ?개)(의 \S+)?[만을를]* ?(출력|return|리턴|반환)|임의의 (하나|답|것)|임의로 (하나|골라|선택)|(어떤|어느) ?(것|답|쪽)[을이]|무엇을 \S+ ?해도"
    );
    let is_negated =
        regex!(r"(?i)(not|n't|never) (need to |have to )?(return|output|print|find) any")
            .is_match(sentence);
    (english.is_match(sentence) && !is_negated) || korean.is_match(sentence)
}

/// Whether it names a further right answer, as the explanation of an example may.
pub fn names_alternative(sentence: &str) -> bool {
    let english = regex!(
        r"(?i)(?-u:\b)also (be )?(considered )?(accept|correct|fine|an? (\w+ )?(answer|solution|output))|(?-u:\b)also (be )?(an? )?valid( answer| solution| output|\W*$)|(valid|accepted|correct|acceptable|fine) (answers? )?(too|as well)|(?-u:\b)(another|other) (possible|valid|accepted|correct|acceptable) (answer|output)|(can|could|may) also (return|output|print)|(can|could|may) (return|output|print) either|either .{1,60} will do"
    );
    let korean = regex!(
        r"(?i)도 (정답|답이|맞는 답|올바른 답)|(return|리턴|반환|출력) ?(해|하여|하셔)도 (정답|됩|된|좋|상관|무방)"
    );
    english.is_match(sentence) || korean.is_match(sentence)
}

/// Whether it admits that there may be several answers.
pub fn admits_several(sentence: &str) -> bool {
    let english = regex!(
        r"(?i)(?-u:\b)(multiple|several|many|more than one) (\w+ )?(answers?|solutions?)(?-u:\b)|answer (is|may) not (be )?unique"
    );
    let korean = regex!(r"(?i)답[이은] ?(여러|여럿|둘 이상|(두|2) ?(개|가지) 이상|유일하지)");
    (english.is_match(sentence) && !regex!("(?i)how many").is_match(sentence))
        || korean.is_match(sentence)
}

/// Whether it says which of several answers is meant.
pub fn breaks_tie(sentence: &str) -> bool {
    regex!(r"(?i)\w{2}est(?-u:\b)|least|most(?-u:\b)|minim|maxim|first|last(?-u:\b)|lexic|alphabet|(?-u:\b)all(?-u:\b)|(?-u:\b)the one|er(?-u:\b)|-1|가장|제일|사전|먼저|모두|전부|[작적높낮짧]은|[큰긴앞뒤]|빠른|최[소대솟댓]|차순"
    )
    .is_match(&sentence.replace("answer", ""))
}

/// Whether it allows a number to be a little off.
pub fn allows_error(sentence: &str) -> bool {
    let english = regex!(
        r"(?i)(absolute|relative) (error|precision|tolerance)|relative difference|error (of|is|does|must|should)|tolerance|within \S+ of the (\w+ )?(answer|value|result|solution)|at least \S+ (decimal|digits after)"
    );
    english.is_match(sentence)
        || regex!(r"(?i)오차.*(허용|이하|이내|미만|정답|까지|작|넘)|소수점.*자리 이상")
            .is_match(sentence)
}

/// `10^-6`, `10^{-6}`, `1e-6` or `0.001`.
pub fn tolerance(sentence: &str) -> Option<f64> {
    let found =
        regex!(r"(?i)(?:10 ?\^ ?[{(]?|1e)[-−–] ?([0-9]{1,2})|(0\.[0-9]+)").captures(sentence)?;
    let number = found.get(1).map_or_else(
        || found[2].to_owned(),
        |power| format!("1e-{}", power.as_str()),
    );
    number
        .parse()
        .ok()
        .filter(|tolerance| (f64::MIN_POSITIVE..1.0).contains(tolerance))
}

/// Whether upper and lower case are alike in the answer.
pub fn frees_case(sentence: &str) -> bool {
    regex!(r#"(?i)(?-i:YES"? ?(또는|or) "?yes)|대소문자[를는]? ?(구[분별]하지|상관|관계)|in any case|case.insensitive"#)
        .is_match(sentence)
}
