//! Phrases about what an array or a string holds.

use regex::regex;

use super::{Claim, Facts};
use crate::import::statements::constraints::alphabet;
use crate::import::statements::constraints::facts::{Fact, Part, Quantity};
use crate::import::statements::constraints::names::Place;
use crate::import::statements::constraints::sum::Sum;
use crate::model::types::Scalar;
use crate::model::value::Value;
use crate::schema::{Formula, Order, Size};

pub fn made_of(claim: &mut Claim) -> Facts {
    let found = claim.take(regex!(r"^(.+?)(?:들?만?으?로만?(?:으로)?(?:이루어[져진지졌]|이뤄[져진지]|구성(?:되어|된|되)?|되어|된)|[이가]사용되|이외[에의](?:다른)?문자는(?:주어지지않|없))"))?;
    listed(claim, &found[1])
}

fn listed(claim: &Claim, list: &str) -> Facts {
    let are_strings = claim
        .subjects
        .iter()
        .all(|place| claim.names.ty(*place).scalar == Scalar::String);
    match alphabet::read(list).filter(|_| are_strings) {
        Some(chars) => Some(
            claim
                .subjects
                .iter()
                .map(|place| Fact::MadeOf(place.param, chars.clone()))
                .collect(),
        ),
        None if claim
            .subjects
            .iter()
            .any(|place| claim.names.ty(*place).rank == 0) =>
        {
            None
        }
        None => values(claim, list),
    }
}

pub fn one_of(claim: &mut Claim) -> Facts {
    let found = claim.take(regex!(r"^(.+?)(?:중(?:에서?)?하나|의값|이?$)"))?;
    let is_character = |place: &Place| place.depth > claim.names.ty(*place).rank;
    match claim.subjects {
        places if places.iter().any(|place| place.is_length) => None,
        places if places.iter().all(is_character) => listed(claim, &found[1]),
        _ => values(claim, &found[1]),
    }
}

fn values(claim: &Claim, list: &str) -> Facts {
    let literal = |text: &str| match regex!(r#"^["']([^"']+)["']$"#).captures(text) {
        Some(quoted) => Some(Value::Str(quoted[1].into())),
        None => text.parse().ok().map(Value::Int),
    };
    let values: Vec<Value> = regex!(",?(?:또는|혹은|이나|과|와)|,")
        .split(list)
        .map(literal)
        .collect::<Option<_>>()?;
    let fact = |place: &Place| {
        Fact::OneOf(
            Quantity {
                param: place.param,
                part: place.column.map_or(Part::Values, Part::Column),
            },
            values.clone(),
        )
    };
    (values.len() > 1).then(|| claim.subjects.iter().map(fact).collect())
}

pub fn distinct(claim: &mut Claim) -> Facts {
    let phrases = [
        regex!("^(?:서로|각기|모두)*(?:다르|다른(?:(?:칸|위치|좌표)[을를]나타내$)?|같지않)"),
        regex!(
            "^(?:같은|동일한)?([가-힣]{0,4}?)[이가은는]?(?:중복(?:되지|해서|되어|하여|으로|해|이|은)?|[두2]번이상|2개이상|여러번)(?:(?:들어|담겨)?있지|주어지지|등장하지|나오지|나타나지|들어가지)?(?:않|없)[는이]?"
        ),
        regex!(
            "^중복(?:된|되는)([가-힣]{1,4}?)[이가은는을를](?:없|(?:존재하|(?:들어)?있|들어가|갖|가지|주어지)지않)"
        ),
    ];
    let found = phrases.into_iter().find_map(|phrase| claim.take(phrase))?;
    let noun = found.get(1).map_or("", |noun| noun.as_str());
    let [place] = *claim.subjects else {
        let each = |&place: &Place| {
            (place.depth == 0 && claim.names.ty(place).rank == 1).then_some(Fact::Distinct(
                Quantity {
                    param: place.param,
                    part: Part::Values,
                },
            ))
        };
        let are_apart = !found[0].contains("중복");
        return differing(claim).or_else(|| {
            claim
                .subjects
                .iter()
                .map(each)
                .collect::<Facts>()
                .filter(|_| !are_apart)
        });
    };
    let ty = claim.names.ty(place);
    let is_of_characters =
        regex!("알파벳|문자$|글자").is_match(noun) || (ty.scalar == Scalar::String && ty.rank == 0);
    // In rows of several kinds of number, a noun may mean any one of them.
    let is_clear =
        ty.rank < 2 || place.column.is_some() || regex!("^(원소|정보|행|)$").is_match(noun);
    let is_inside_rows = ty.rank == 2 && place.depth == 1 && found[0].ends_with("다른");
    let part = place.column.map_or(Part::Values, Part::Column);
    (is_of_characters == (ty.rank == 0) && is_clear && !is_inside_rows && !place.is_length).then(
        || {
            vec![Fact::Distinct(Quantity {
                param: place.param,
                part,
            })]
        },
    )
}

/// `'1'이 하나 이상 포함되어 있`, of a string.
pub fn at_least_one(claim: &mut Claim) -> Facts {
    let found = claim.take(regex!(
        r#"^["']([!-~])["'][이가](?:최소|적어도)?(?:하나|한번|[1한]개)이상(?:포함되어|들어|등장하)"#
    ))?;
    let param = claim
        .only(|place| claim.names.ty(place).dimensions() == 1 && !place.is_length)?
        .param;
    let all = Formula::Length(claim.names.params[param].name.clone());
    Some(vec![Fact::Occurs(
        param,
        found[1].into(),
        Size::between(1, all),
    )])
}

/// Single numbers, or columns, of which no two are equal.
fn differing(claim: &Claim) -> Facts {
    claim
        .subjects
        .iter()
        .all(|it| it.column.is_some() || claim.names.ty(*it).is_integer())
        .then_some(())?;
    let all = claim.quantities(None)?;
    let pairs = all
        .iter()
        .enumerate()
        .flat_map(|(at, one)| all[..at].iter().map(move |other| (*one, *other)));
    Some(
        pairs
            .map(|(one, other)| Fact::NotZero(Sum::from(one) - other.into()))
            .collect(),
    )
}

pub fn ordered(claim: &mut Claim) -> Facts {
    let found = claim.take(regex!(
        r"^(?:(\w+?)[을를]?기준으로)?(비내림|오름|비오름|내림)차순(?:으로)?(?:정렬(?:되어|된(?:상태)?)?)?"
    ))?;
    let key = match found.get(1) {
        Some(name) => claim
            .names
            .aliases
            .get(name.as_str())
            .copied()
            .filter(|key| key.column == Some(0))?,
        None => claim.only(|place| {
            claim.names.ty(place).rank == 1
                && claim.names.ty(place).holds_numbers()
                && !place.is_length
        })?,
    };
    let order = if matches!(&found[2], "비내림" | "오름") {
        Order::Sorted
    } else {
        Order::Reversed
    };
    // Only `비내림차순` surely allows equal items.
    let strict = Fact::Distinct(Quantity {
        param: key.param,
        part: Part::Values,
    })
    .likely();
    Some(
        [Fact::Ordered(key.param, order)]
            .into_iter()
            .chain((!found[2].starts_with('비') && key.column.is_none()).then_some(strict))
            .collect(),
    )
}

/// `1 이상 n 이하의 모든 정수가 한 번씩 등장`: as many distinct items as the bounds allow.
pub fn each_once(claim: &mut Claim) -> Facts {
    claim.take(regex!(
        "^(?:정수|자연수)?[가이]?한번씩만?(?:등장하|들어있|나오)"
    ))?;
    let param = claim
        .only(|place| claim.names.ty(place).rank == 1 && !place.is_length)?
        .param;
    let [Fact::NotNegative(above), Fact::NotNegative(below), ..] = &claim.facts[..] else {
        return None;
    };
    let count = above.clone() + below.clone() + 1.into();
    let distinct = Fact::Distinct(Quantity {
        param,
        part: Part::Values,
    });
    Some(
        Fact::equal(Quantity::length(param, 0), count)
            .into_iter()
            .chain([distinct])
            .collect(),
    )
}
