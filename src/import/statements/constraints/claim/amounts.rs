//! Phrases that bound a number or a length.

use regex::regex;

use super::{Claim, Facts, Measure};
use crate::import::statements::constraints::facts::Fact;
use crate::import::statements::constraints::names::Place;

pub fn measure(claim: &mut Claim) -> Facts {
    let found = claim.take(regex!(
        r"^(?:(최소|최대)?(?:길이|크기)|(절[댓대]값))[가이는은]?"
    ))?;
    let is_number = |place: &Place| claim.names.quantity(place.length()).is_none();
    // `최소 길이 1` is left for `extreme`.
    found.get(1).is_none().then_some(())?;
    claim.measure = match found.get(2) {
        Some(_) => Measure::Magnitude,
        None if claim.subjects.iter().any(is_number) => return None,
        None => Measure::Length,
    };
    Some(Vec::new())
}

pub fn end_of_measure(claim: &mut Claim) -> Facts {
    claim.take(regex!(r"^(?:인|의)"))?;
    claim.measure = Measure::Itself;
    Some(Vec::new())
}

pub fn bound(claim: &mut Claim) -> Facts {
    let found = claim.take(regex!(r"^(.+?)(개|명|대|글자|자|장|마리|[가-힣]|kg|cm|m)??(이상|이하|미만|초과|이내|보다(?:크거나같|같거나[크큰]|작거나같|같거나작|길거나같|짧거나같|[크큰작길짧])|[을를]넘기?지않|[와과]같)[은는]?"))?;
    let word = &found[3];
    let sign = match word {
        "이상" => '≥',
        "이하" | "이내" => '≤',
        "미만" => '<',
        "초과" => '>',
        "와같" | "과같" => '=',
        _ if word.contains('넘') => '≤',
        _ => match (word.contains(['크', '큰', '길']), word.contains('같')) {
            (true, true) => '≥',
            (true, false) => '>',
            (false, true) => '≤',
            (false, false) => '<',
        },
    };
    let unit = found.get(2).map_or("", |unit| unit.as_str());
    // What looks like a unit may be the last syllable of `길이`.
    if let Some(limit) = claim.names.sum(&format!("{}{unit}", &found[1])) {
        return claim.compare(sign, &limit, None);
    }
    regex!("^(개|명|대|글자|자|장|마리|편|권|곳|분|초|원|점|일|번|칸|층|회|kg|cm|m)$")
        .is_match(unit)
        .then_some(())?;
    claim.compare(sign, &claim.names.sum(&found[1])?, Some(unit))
}

pub fn extreme(claim: &mut Claim) -> Facts {
    let found = claim.take(regex!(
        r"^(최대|최소)(?:길이)?([-0-9^]+|[A-Za-z]\w*?\b)(개|명|글자|자)?"
    ))?;
    if found[0].contains("길이") {
        claim.measure = Measure::Length;
    }
    let sign = if &found[1] == "최대" { '≤' } else { '≥' };
    claim.compare(
        sign,
        &claim.names.sum(&found[2])?,
        found.get(3).map(|unit| unit.as_str()),
    )
}

pub fn span(claim: &mut Claim) -> Facts {
    let found = claim.take(regex!(
        r"^([^가-힣]+?)(?:~|부터|에서|[와과])([^가-힣]+)(?:까지|사이)|^(-?[0-9]+)~([0-9]+)"
    ))?;
    let (_, [low, high]) = found.extract();
    Some(
        [
            claim.compare('≥', &claim.names.sum(low)?, None)?,
            claim.compare('≤', &claim.names.sum(high)?, None)?,
        ]
        .concat(),
    )
}

pub fn exactly(claim: &mut Claim) -> Facts {
    let found = claim.take(regex!(
        r"^([^가-힣]+|\(?[A-Za-z_]+의길이[-+0-9]*\)?)(개|글자)?(?:인|이$|$|의)"
    ))?;
    let facts = claim.compare(
        '=',
        &claim.names.sum(&found[1])?,
        found.get(2).map(|unit| unit.as_str()),
    )?;
    claim.measure = Measure::Itself;
    Some(facts)
}

pub fn multiple(claim: &mut Claim) -> Facts {
    let found = claim.take(regex!(r"^(?:([0-9]+)의배수|짝수)"))?;
    let factor = found
        .get(1)
        .map_or(Some(2), |factor| factor.as_str().parse().ok())?;
    Some(
        claim
            .quantities(None)?
            .into_iter()
            .map(|quantity| Fact::MultipleOf(quantity, factor))
            .collect(),
    )
}

/// Statements write `0 이상인 자연수`, so an example with a zero overrules the word.
pub fn natural(claim: &mut Claim) -> Facts {
    let found = claim.take(regex!(r"^(?:(?:자연수|양의정수)(?:또는|이거나|혹은)0|0(?:또는|이거나)(?:자연수|양의정수)|음이아닌정수)|^(자연수|양의정수|양수)"))?;
    let facts = claim.compare('≥', &i64::from(found.get(1).is_some()).into(), None)?;
    Some(facts.into_iter().map(Fact::likely).collect())
}
