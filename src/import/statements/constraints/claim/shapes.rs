//! Phrases that give the shape of a grid or a row.

use regex::regex;

use super::{Claim, Facts};
use crate::import::statements::constraints::chain::compared;
use crate::import::statements::constraints::facts::{Fact, Part, Quantity};
use crate::import::statements::constraints::names::Place;
use crate::import::statements::constraints::text::{identifiers, split_outside};
use crate::import::statements::constraints::wording;

/// `N x M 크기`, which may be where `N` and `M` get their meaning.
pub fn shape(claim: &mut Claim) -> Facts {
    let found = claim.take(regex!(
        r"^(\w+) ?[x×*] ?([A-Za-z0-9]+)(?:크기|모양|형태)?(이상|이하)?"
    ))?;
    let param = claim
        .only(|place| place.depth == 0 && claim.names.ty(place).dimensions() == 2)?
        .param;
    let sign = found.get(3).map_or('=', |word| {
        if word.as_str() == "이상" {
            '≥'
        } else {
            '≤'
        }
    });
    let mut facts = Vec::new();
    for (depth, side) in [&found[1], &found[2]].into_iter().enumerate() {
        if claim.names.sum(side).is_none() && identifiers(side).eq([side]) {
            claim.names.aliases.insert(
                side.into(),
                Place {
                    depth,
                    ..Place::whole(param).length()
                },
            );
        }
        facts.extend(compared(
            Quantity::length(param, depth).into(),
            sign,
            claim.names.sum(side)?,
            claim.names,
        )?);
    }
    if found[1] == found[2] {
        facts.extend(Fact::equal(
            Quantity::length(param, 0),
            Quantity::length(param, 1),
        ));
    }
    Some(facts)
}

/// `길이 n인 문자열 m개`.
pub fn strings(claim: &mut Claim) -> Facts {
    let found = claim.take(regex!(r"^길이가?(\w+)인문자열(\w+)개"))?;
    let param = claim
        .only(|place| place.depth == 0 && claim.names.ty(place).dimensions() == 2)?
        .param;
    let side = |level, text| {
        Some(Fact::equal(
            Quantity::length(param, level),
            claim.names.sum(text)?,
        ))
    };
    Some([side(0, &found[2])?, side(1, &found[1])?].concat())
}

pub fn square(claim: &mut Claim) -> Facts {
    claim.take(regex!(r"^정사각형?(?:격자)?(?:모양|형태)?"))?;
    let param = claim
        .only(|place| place.depth == 0 && claim.names.ty(place).dimensions() == 2)?
        .param;
    Some(Fact::equal(Quantity::length(param, 0), Quantity::length(param, 1)).into())
}

/// `[a, b] 형태`, which names the columns.
pub fn row(claim: &mut Claim) -> Facts {
    let found = claim.take(regex!(r"^([^\[(]*)[\[(]([^\[\]()]+,[^\[\]()]+)[\])](?:[와과]같은|의)?(?:형태|형식|구조|순서|순|쌍)?(?:[0-9두세]개?의?(?:정수|자연수))?(?:[을를](?:나타내|의미하)는?)?"))?;
    let is_row = |place: &Place| {
        let ty = claim.names.ty(*place);
        ty.holds_numbers()
            && (1..=2).contains(&ty.rank)
            && place.depth < ty.rank
            && !place.is_length
    };
    let labels: Vec<String> = split_outside(&found[2], &[','])
        .iter()
        .map(|it| it.trim_matches('"').into())
        .collect();
    let is_label = |label: &String| {
        label.starts_with(char::is_alphabetic) && claim.names.position(label).is_none()
    };
    let param = claim.only(|place| is_row(&place))?.param;
    (labels.iter().all(is_label)
        && !wording::restricts(&found[1])
        && !wording::restricts(&found[2]))
    .then_some(())?;
    let mut names = Vec::new();
    for (column, label) in labels.iter().enumerate() {
        let place = Place {
            column: Some(column),
            ..claim.names.items(param)
        };
        // `r 좌표` is later called `r`.
        let short = regex!("^([a-z][a-z0-9]*)(?:축?좌표)?$")
            .captures(label)
            .map_or(label.clone(), |it| it[1].into());
        claim.names.aliases.extend(
            [label, &short]
                .into_iter()
                .filter(|it| claim.names.params.iter().all(|param| param.name != **it))
                .map(|it| (it.clone(), place)),
        );
        claim.names.descriptions.push((place, label.clone()));
        names.push(short);
    }
    let width = Quantity::length(param, claim.names.params[param].ty.rank - 1);
    let natural = found[0].ends_with("자연수").then(|| {
        Fact::at_most(
            1,
            Quantity {
                param,
                part: Part::Values,
            },
        )
        .likely()
    });
    Some(
        Fact::equal(width, labels.len() as i64)
            .into_iter()
            .chain([Fact::Row(param, names)])
            .chain(natural)
            .collect(),
    )
}

pub fn alike(claim: &mut Claim) -> Facts {
    let found = claim.take(regex!(
        r"^(?:(?:모두|서로|전부)+(?:같|동일하|일정하)|같$|동일하$|직사각형(?:형태|모양)?)"
    ))?;
    if found[0].starts_with("직사각형") {
        return Some(vec![Fact::Even(
            claim
                .only(|place| claim.names.ty(place).dimensions() == 2)?
                .param,
        )]);
    }
    let lengths = claim
        .quantities(None)
        .filter(|all| all.iter().all(|it| matches!(it.part, Part::Length(_))))?;
    match lengths[..] {
        [Quantity { param, part }] => (part != Part::Length(0)).then(|| vec![Fact::Even(param)]),
        _ => Some(
            lengths
                .windows(2)
                .flat_map(|pair| Fact::equal(pair[0], pair[1]))
                .collect(),
        ),
    }
}
