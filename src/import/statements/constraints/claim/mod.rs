//! Reads what a clause says of its subject: `1 이상 100 이하인 자연수`, `소문자로만 이루어져 있`.
//!
//! The words are taken a phrase at a time, without their spaces, and every one must be understood.

mod amounts;
mod glosses;
mod items;
mod shapes;

use regex::{Captures, Regex, regex};

use super::chain::compared;
use super::facts::{Fact, Quantity};
use super::names::{Names, Place};
use super::sum::Sum;
use super::text::joined;
use crate::model::types::Scalar;

type Facts = Option<Vec<Fact>>;

/// Each takes one kind of phrase from the start of what is left. The first that succeeds wins.
const RULES: [fn(&mut Claim) -> Facts; 22] = [
    shapes::strings,
    amounts::measure,
    amounts::bound,
    amounts::extreme,
    amounts::span,
    shapes::shape,
    shapes::square,
    items::made_of,
    items::at_least_one,
    items::one_of,
    amounts::exactly,
    amounts::multiple,
    amounts::natural,
    shapes::row,
    items::each_once,
    items::distinct,
    items::ordered,
    shapes::alike,
    glosses::description,
    amounts::end_of_measure,
    glosses::filler,
    glosses::remark,
];

struct Claim<'a> {
    names: &'a mut Names,
    subjects: &'a [Place],
    rest: &'a str,
    facts: Vec<Fact>,
    /// What the next bounds are on.
    measure: Measure,
    /// Whether the clause goes on to say that the subject holds numbers, as in `9 이하의 자연수가 담겨 있`.
    is_about_items: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Measure {
    Itself,
    Length,
    Magnitude,
}

pub fn read(subjects: &[Place], predicate: &str, names: &mut Names) -> Facts {
    let rest = &joined(predicate);
    let is_about_items = regex!(
        "(자연수|정수)들?(만?으?로만?(이루어|구성)|[가를]?(담|들어|한번씩)|형?([0-9]차원)?배열)"
    )
    .is_match(rest);
    let mut claim = Claim {
        names,
        subjects,
        rest,
        facts: Vec::new(),
        measure: Measure::Itself,
        is_about_items,
    };
    while !claim.rest.is_empty() {
        let start = claim.rest;
        let facts = RULES.iter().find_map(|rule| {
            claim.rest = start;
            // A phrase that is denied, or only allowed, as in `서로 같을 수 있`, says nothing of every input.
            let is_hedged = regex!(
                "^(?:[을일할될질]?수[도는]?[있없]|[이하]?지[는도]?않|[아어여해]도|[을일할]필요)"
            );
            rule(&mut claim).filter(|facts| facts.is_empty() || !is_hedged.is_match(claim.rest))
        })?;
        claim.facts.extend(facts);
    }
    Some(claim.facts)
}

impl<'a> Claim<'a> {
    fn take(&mut self, phrase: &Regex) -> Option<Captures<'a>> {
        let found = phrase.captures(self.rest)?;
        self.rest = &self.rest[found.get_match().end()..];
        Some(found)
    }

    /// The numbers that a bound with this unit is on.
    fn quantities(&self, unit: Option<&str>) -> Option<Vec<Quantity>> {
        let counts = matches!(
            unit,
            Some("개" | "명" | "대" | "장" | "마리" | "편" | "권" | "곳")
        );
        let quantity = |&place: &Place| {
            let ty = self.names.ty(place);
            let is_spelt = matches!(unit, Some("글자" | "자")) && ty.scalar == Scalar::String;
            let place = match place {
                _ if is_spelt && !place.is_length => self.names.items(place.param).length(),
                _ if self.measure == Measure::Length
                    || (counts && place.depth == 0 && ty.dimensions() > 0) =>
                {
                    place.length()
                }
                _ if self.is_about_items && place.column.is_none() => self.names.items(place.param),
                // `arr의 원소는 9개 이하` counts them, and says nothing of their values.
                _ if unit == Some("개")
                    && place.depth > 0
                    && !place.is_length
                    && place.column.is_none() =>
                {
                    return None;
                }
                _ => place,
            };
            self.names.quantity(place)
        };
        self.subjects.iter().map(quantity).collect()
    }

    fn compare(&self, sign: char, limit: &Sum, unit: Option<&str>) -> Facts {
        let mut facts = Vec::new();
        for quantity in self.quantities(unit)? {
            facts.extend(compared(quantity.into(), sign, limit.clone(), self.names)?);
            if self.measure == Measure::Magnitude {
                "≤<".contains(sign).then_some(())?;
                facts.extend(compared(
                    Sum::default() - quantity.into(),
                    sign,
                    limit.clone(),
                    self.names,
                )?);
            }
        }
        Some(facts)
    }

    fn only(&self, fits: impl Fn(Place) -> bool) -> Option<Place> {
        if let [place] = *self.subjects {
            Some(place).filter(|place| fits(*place))
        } else {
            None
        }
    }
}
