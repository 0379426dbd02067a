//! Arithmetic on quantities, kept as a sum of terms so that a comparison can be solved for one of them.

use std::ops::{Add, Mul, Sub};

use regex::regex;

use super::facts::Quantity;
use super::text::split_outside;

/// Longer than any real bound. It limits the recursion.
const MAX_BYTES: usize = 160;

/// The least and the greatest value.
pub type Range = (i128, i128);

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sum {
    constant: i128,
    /// With their factors, none of which is zero.
    terms: Vec<(i128, Term)>,
}

#[derive(Clone, Debug, PartialEq)]
enum Term {
    Quantity(Quantity),
    Product(Sum, Sum),
    /// Rounded down.
    Quotient(Sum, Sum),
}

impl Sum {
    /// `text` has no spaces but between words of Latin letters and digits.
    pub fn parse(text: &str, lookup: &dyn Fn(&str) -> Option<Quantity>) -> Option<Self> {
        let text = Some(text.trim()).filter(|text| !text.is_empty() && text.len() <= MAX_BYTES)?;
        if let Ok(number) = text.parse::<i64>() {
            return Some(number.into());
        }
        if let Some(quantity) = lookup(text) {
            return Some(quantity.into());
        }
        let parse = |text: &str| Self::parse(text, lookup);
        for signs in [&['+', '-'][..], &['*', '×', '/'], &['^']] {
            let right = split_outside(text, signs).pop()?;
            let Some((at, sign)) = text[..text.len() - right.len()]
                .trim_end()
                .char_indices()
                .last()
            else {
                continue;
            };
            let (left, right) = (
                if at == 0 && sign == '-' {
                    Self::default()
                } else {
                    parse(&text[..at])?
                },
                parse(right)?,
            );
            return match sign {
                '+' => Some(left + right),
                '-' => Some(left - right),
                '/' => (right.constant()? > 0).then(|| left.divided(right)),
                '^' => left.raised(right.constant()?),
                _ => Some(left * right),
            };
        }
        // `n x m`, `2N` and `N(N-1)`.
        let product =
            regex!(r"^([^(]*[ 0-9])x([ (0-9].*)$|^([0-9]+)([A-Za-z].*)$|^([^(]+)(\(.*\))$");
        match product.captures(text).map(|found| found.extract().1) {
            Some([left, right]) => Some(parse(left)? * parse(right)?),
            None => parse(text.strip_prefix('(')?.strip_suffix(')')?),
        }
    }

    fn of(term: Term) -> Self {
        Self {
            constant: 0,
            terms: vec![(1, term)],
        }
    }

    fn scaled(mut self, by: i128) -> Self {
        self.terms
            .iter_mut()
            .for_each(|(factor, _)| *factor = factor.saturating_mul(by));
        self.terms.retain(|(factor, _)| *factor != 0);
        Self {
            constant: self.constant.saturating_mul(by),
            ..self
        }
    }

    /// By a positive sum.
    fn divided(self, divisor: Self) -> Self {
        match self.constant().zip(divisor.constant()) {
            Some((constant, divisor)) => Self {
                constant: constant.div_euclid(divisor),
                terms: Vec::new(),
            },
            None if self == divisor => 1.into(),
            None => Self::of(Term::Quotient(self, divisor)),
        }
    }

    fn raised(self, power: i128) -> Option<Self> {
        match self.constant() {
            Some(base) => Some(Self {
                constant: base.checked_pow(power.try_into().ok()?)?,
                terms: Vec::new(),
            }),
            None => (power == 2 && self.quantities().len() == 1).then(|| self.clone() * self),
        }
    }

    pub fn constant(&self) -> Option<i128> {
        self.terms.is_empty().then_some(self.constant)
    }

    pub fn quantities(&self) -> Vec<Quantity> {
        let inside = |(_, term): &(i128, Term)| match term {
            Term::Quantity(quantity) => vec![*quantity],
            Term::Product(left, right) | Term::Quotient(left, right) => {
                [left.quantities(), right.quantities()].concat()
            }
        };
        self.terms.iter().flat_map(inside).collect()
    }

    pub fn latest(&self) -> Option<Quantity> {
        self.quantities().into_iter().max()
    }

    /// The value of `quantity` at which the sum is zero, and whether the sum grows with it.
    pub fn solved_for(&self, quantity: Quantity) -> Option<(Self, bool)> {
        let solved = |(rest, grows): (Self, bool)| {
            (!rest.quantities().contains(&quantity)).then_some((rest, grows))
        };
        let own = Self::from(quantity);
        solved((own.clone() - self.clone(), true)).or_else(|| solved((own + self.clone(), false)))
    }

    /// Of `n * m ≤ 100`, the bound `100 / n` on `m`, whether it is a lower one, and the `n` that must be positive.
    pub fn solved_as_factor(&self, quantity: Quantity) -> Option<(Self, bool, Self)> {
        let [(sign @ (1 | -1), Term::Product(left, right))] = &self.terms[..] else {
            return None;
        };
        let own = Self::from(quantity);
        let (_, other) = [(left, right), (right, left)]
            .into_iter()
            .find(|(it, other)| **it == own && **other != own)?;
        let limit = Self {
            constant: self.constant.saturating_mul(-sign),
            terms: Vec::new(),
        };
        let dividend = if *sign > 0 {
            limit + other.clone() - 1.into()
        } else {
            limit
        };
        Some((dividend.divided(other.clone()), *sign > 0, other.clone()))
    }

    /// It may be wider than the values that the sum can take.
    pub fn range(&self, range_of: &dyn Fn(Quantity) -> Range) -> Range {
        let product = |(a, b): Range, (c, d): Range| {
            let corners = [(a, c), (a, d), (b, c), (b, d)].map(|(x, y)| x.saturating_mul(y));
            corners
                .into_iter()
                .fold((i128::MAX, i128::MIN), |(low, high), it| {
                    (low.min(it), high.max(it))
                })
        };
        self.terms.iter().fold(
            (self.constant, self.constant),
            |(low, high), (factor, term)| {
                let range = match term {
                    Term::Quantity(quantity) => range_of(*quantity),
                    Term::Product(left, right) => {
                        product(left.range(range_of), right.range(range_of))
                    }
                    Term::Quotient(sum, by) => {
                        let ((low, high), (least, most)) =
                            (sum.range(range_of), by.range(range_of));
                        let [low, high] = [low, high]
                            .map(|end| [least, most].map(|by| end.div_euclid(by.max(1))));
                        (low[0].min(low[1]), high[0].max(high[1]))
                    }
                };
                let (least, most) = product((*factor, *factor), range);
                (low.saturating_add(least), high.saturating_add(most))
            },
        )
    }

    /// As a formula of `problem.toml`.
    pub fn spelt(&self, name_of: &dyn Fn(Quantity) -> Option<String>) -> Option<String> {
        let mut parts = Vec::new();
        for (factor, term) in &self.terms {
            let term = match term {
                Term::Quantity(quantity) => name_of(*quantity)?,
                Term::Product(left, right) => {
                    format!("({}) * ({})", left.spelt(name_of)?, right.spelt(name_of)?)
                }
                Term::Quotient(sum, by) => {
                    format!("(({}) / ({}))", sum.spelt(name_of)?, by.spelt(name_of)?)
                }
            };
            let size = factor.unsigned_abs();
            parts.push((
                *factor < 0,
                if size == 1 {
                    term
                } else {
                    format!("{size} * {term}")
                },
            ));
        }
        if self.constant != 0 || parts.is_empty() {
            parts.push((self.constant < 0, self.constant.unsigned_abs().to_string()));
        }
        parts.sort_by_key(|(is_negative, _)| *is_negative);
        let text: String = parts
            .iter()
            .map(|(minus, part)| format!("{}{part}", if *minus { '-' } else { '+' }))
            .collect();
        Some(text.trim_start_matches('+').into())
    }
}

impl From<i64> for Sum {
    fn from(number: i64) -> Self {
        Self {
            constant: number.into(),
            terms: Vec::new(),
        }
    }
}

impl From<Quantity> for Sum {
    fn from(quantity: Quantity) -> Self {
        Self::of(Term::Quantity(quantity))
    }
}

impl Add for Sum {
    type Output = Self;

    fn add(mut self, other: Self) -> Self {
        for (factor, term) in other.terms {
            match self.terms.iter_mut().find(|(_, known)| *known == term) {
                Some((known, _)) => *known = known.saturating_add(factor),
                None => self.terms.push((factor, term)),
            }
        }
        Self {
            constant: self.constant.saturating_add(other.constant),
            ..self
        }
        .scaled(1)
    }
}

impl Sub for Sum {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.add(other.scaled(-1))
    }
}

impl Mul for Sum {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        match (self.constant(), other.constant()) {
            (Some(factor), _) => other.scaled(factor),
            (_, Some(factor)) => self.scaled(factor),
            _ => Self::of(Term::Product(self, other)),
        }
    }
}
