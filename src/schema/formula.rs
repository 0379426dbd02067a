//! Whole-number arithmetic on parameters, such as `min(n * m - 1, len(words))`.

use std::fmt;
use std::str::FromStr;

use serde::Deserialize;

use super::bound::size_given_by;
use crate::messages::{Message, msg};
use crate::model::value::{Input, Value};

/// It bounds the depth too, and so the recursion.
const MAX_CHARS: usize = 200;

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(try_from = "Value")]
pub enum Formula {
    Number(i64),
    Name(String),
    Length(String),
    /// The length of its first row.
    Width(String),
    Apply(Operator, Box<[Formula; 2]>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Min,
    Max,
}

/// What each name stands for: an integer's value, or else a length.
#[derive(Clone, Debug, Default)]
pub struct Scope(Vec<(String, i64)>);

impl Scope {
    pub fn of(input: &Input) -> Self {
        let mut scope = Self::default();
        if let Input::Arguments(arguments) = input {
            arguments
                .iter()
                .for_each(|(name, value)| scope.define(name, value));
        }
        scope
    }

    pub fn get(&self, name: &str) -> Option<i64> {
        self.0
            .iter()
            .find(|(known, _)| known == name)
            .map(|&(_, number)| number)
    }

    pub fn set(&mut self, name: &str, number: i64) {
        match self.0.iter_mut().find(|(known, _)| known == name) {
            Some(entry) => entry.1 = number,
            None => self.0.push((name.into(), number)),
        }
    }

    pub fn define(&mut self, name: &str, value: &Value) {
        if let Some(number) = size_given_by(value) {
            self.set(name, number);
        }
        if let Value::Array(rows) = value {
            self.set_width(
                name,
                rows.first().and_then(Value::length).unwrap_or(0) as i64,
            );
        }
    }

    pub fn set_width(&mut self, name: &str, width: i64) {
        self.set(&format!("{name}[0]"), width);
    }
}

impl Formula {
    /// `None` for an unknown name, a division by zero or an overflow.
    pub fn value(&self, scope: &Scope) -> Option<i64> {
        self.wide_value(scope)?.try_into().ok()
    }

    /// Wider than its result, since the product in `min(n * n, 100)` need not fit.
    fn wide_value(&self, scope: &Scope) -> Option<i128> {
        match self {
            Self::Number(number) => Some((*number).into()),
            Self::Name(name) | Self::Length(name) => scope.get(name).map(i128::from),
            Self::Width(name) => scope.get(&format!("{name}[0]")).map(i128::from),
            Self::Apply(operator, operands) => {
                let (left, right) = (
                    operands[0].wide_value(scope)?,
                    operands[1].wide_value(scope)?,
                );
                match operator {
                    Operator::Add => left.checked_add(right),
                    Operator::Subtract => left.checked_sub(right),
                    Operator::Multiply => left.checked_mul(right),
                    Operator::Divide => left
                        .checked_mul(right.signum())?
                        .checked_div_euclid(right.checked_abs()?),
                    Operator::Min => Some(left.min(right)),
                    Operator::Max => Some(left.max(right)),
                }
            }
        }
    }

    /// Its value, if it names nothing.
    pub fn constant(&self) -> Option<i64> {
        self.value(&Scope::default())
    }

    /// The name, if it is nothing but `NAME` or `len(NAME)`.
    pub fn name(&self) -> Option<&str> {
        match self {
            Self::Name(name) | Self::Length(name) => Some(name),
            _ => None,
        }
    }

    /// Its numbers and names.
    pub fn terms(&self) -> Vec<&Self> {
        match self {
            Self::Apply(_, operands) => operands.iter().flat_map(Self::terms).collect(),
            term => vec![term],
        }
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.terms().into_iter().filter_map(|term| {
            if let Self::Width(name) = term {
                Some(&**name)
            } else {
                term.name()
            }
        })
    }

    pub fn least(self, other: Self) -> Self {
        self.apply(Operator::Min, other)
    }

    pub fn greatest(self, other: Self) -> Self {
        self.apply(Operator::Max, other)
    }

    fn apply(self, operator: Operator, right: Self) -> Self {
        let formula = Self::Apply(operator, Box::new([self, right]));
        formula.constant().map_or(formula, Self::Number)
    }

    /// With its value, for a message: `n - 1 = 4`.
    pub fn worked_out(&self, value: i64) -> String {
        if matches!(self, Self::Number(_)) {
            value.to_string()
        } else {
            format!("{self} = {value}")
        }
    }

    fn precedence(&self) -> u8 {
        match self {
            Self::Apply(Operator::Add | Operator::Subtract, _) => 0,
            Self::Apply(Operator::Multiply | Operator::Divide, _) => 1,
            _ => 2,
        }
    }
}

impl fmt::Display for Formula {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (operator, [left, right]) = match self {
            Self::Number(number) => return write!(f, "{number}"),
            Self::Name(name) => return f.write_str(name),
            Self::Length(name) => return write!(f, "len({name})"),
            Self::Width(name) => return write!(f, "len({name}[0])"),
            Self::Apply(operator, operands) => (operator, &**operands),
        };
        let sign = match operator {
            Operator::Min => return write!(f, "min({left}, {right})"),
            Operator::Max => return write!(f, "max({left}, {right})"),
            Operator::Add => '+',
            Operator::Subtract => '-',
            Operator::Multiply => '*',
            Operator::Divide => '/',
        };
        let operand = |it: &Self, least| {
            if it.precedence() < least {
                format!("({it})")
            } else {
                it.to_string()
            }
        };
        write!(
            f,
            "{} {sign} {}",
            operand(left, self.precedence()),
            operand(right, self.precedence() + 1)
        )
    }
}

impl From<i64> for Formula {
    fn from(number: i64) -> Self {
        Self::Number(number)
    }
}

impl FromStr for Formula {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self, Message> {
        if text.chars().count() > MAX_CHARS {
            return Err(msg!(formula_too_long, most = MAX_CHARS));
        }
        let mut parser = Parser(text);
        let formula = parser.sum().filter(|_| parser.0.trim().is_empty());
        let formula = formula.ok_or_else(|| msg!(bad_formula, formula = text))?;
        if formula.names().next().is_none() && formula.constant().is_none() {
            return Err(msg!(formula_has_no_value, formula));
        }
        Ok(formula)
    }
}

impl TryFrom<Value> for Formula {
    type Error = String;

    fn try_from(value: Value) -> Result<Self, String> {
        let formula = match value {
            Value::Int(number) => Ok(Self::Number(number)),
            Value::Str(text) => text.parse(),
            other => Err(msg!(bad_formula, formula = other.brief())),
        };
        formula.map_err(|cause| cause.encode())
    }
}

/// The text that is left to read.
struct Parser<'a>(&'a str);

impl<'a> Parser<'a> {
    fn sum(&mut self) -> Option<Formula> {
        self.chain(
            [('+', Operator::Add), ('-', Operator::Subtract)],
            Self::product,
        )
    }

    fn product(&mut self) -> Option<Formula> {
        self.chain(
            [('*', Operator::Multiply), ('/', Operator::Divide)],
            Self::factor,
        )
    }

    fn chain(
        &mut self,
        signs: [(char, Operator); 2],
        operand: fn(&mut Self) -> Option<Formula>,
    ) -> Option<Formula> {
        let mut formula = operand(self)?;
        while let Some((_, operator)) = signs
            .into_iter()
            .find(|(sign, _)| self.take(*sign).is_some())
        {
            formula = formula.apply(operator, operand(self)?);
        }
        Some(formula)
    }

    fn factor(&mut self) -> Option<Formula> {
        if self.take('-').is_some() {
            return Some(Formula::Number(0).apply(Operator::Subtract, self.factor()?));
        }
        let word = self.word();
        if self.take('(').is_none() {
            let is_number = word.chars().next()?.is_ascii_digit();
            return if is_number {
                word.parse().ok().map(Formula::Number)
            } else {
                Some(Formula::Name(word.into()))
            };
        }
        let formula = match word {
            "" => self.sum()?,
            "len" => {
                let name = Some(self.word()).filter(|name| !name.is_empty())?.into();
                match self.take('[') {
                    Some(()) => self
                        .take('0')
                        .and(self.take(']'))
                        .map(|()| Formula::Width(name))?,
                    None => Formula::Length(name),
                }
            }
            "min" | "max" => {
                let (left, (), right) = (self.sum()?, self.take(',')?, self.sum()?);
                if word == "min" {
                    left.least(right)
                } else {
                    left.greatest(right)
                }
            }
            _ => return None,
        };
        self.take(')').map(|()| formula)
    }

    fn take(&mut self, sign: char) -> Option<()> {
        self.0 = self.0.trim_start().strip_prefix(sign)?;
        Some(())
    }

    fn word(&mut self) -> &'a str {
        let text = self.0.trim_start();
        let (word, rest) = text.split_at(
            text.find(|c: char| !c.is_alphanumeric() && c != '_')
                .unwrap_or(text.len()),
        );
        self.0 = rest;
        word
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::arbitrary::seeded;
    use proptest::prelude::*;

    fn value(text: &str) -> Option<i64> {
        let scope = Scope(vec![
            ("n".into(), 7),
            ("len".into(), 3),
            ("big".into(), i64::MAX),
        ]);
        text.parse::<Formula>().unwrap().value(&scope)
    }

    #[test]
    fn arithmetic_is_checked_and_rounds_down() {
        assert_eq!(value("n * (n - 1) / 2 - len(len) - len"), Some(15));
        assert_eq!(
            ["-n / 2", "n / -2", "max(n, 9) + -1"].map(value),
            [Some(-4), Some(-4), Some(8)]
        );
        assert_eq!(value("min(big * big, 5)"), Some(5));
        assert_eq!(
            ["big + 1", "big * big * big", "1 / (n - 7)", "m"].map(value),
            [None; 4]
        );
    }

    #[test]
    fn what_is_no_formula_is_refused() {
        for text in [
            "",
            "n +",
            "2n",
            "n m",
            "(n",
            "len()",
            "len(a[1])",
            "min(n)",
            "abs(n)",
            "1.5",
            "1 / 0",
            &"(".repeat(9999),
        ] {
            assert!(text.parse::<Formula>().is_err(), "{text}");
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 4000, ..seeded() })]

        #[test]
        fn a_formula_reads_back(text in r"(-?\(?(n|2|len\(a(\[0\])?\)|min\(n,3\))\)?[-+*/]){0,4}n\)?") {
            if let Ok(formula) = text.parse::<Formula>() {
                prop_assert_eq!(formula.to_string().parse(), Ok(formula));
            }
        }
    }
}
