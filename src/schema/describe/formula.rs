//! Whole-number arithmetic on parameters, such as `min(n * m - 1, len(words))`.

use std::fmt;
use std::str::FromStr;

use serde::Deserialize;

use super::scope::Scope;
use crate::messages::{Message, msg};
use crate::model::value::Value;

/// The limit on a formula's length also limits its depth, and so the recursion in this file.
const MAX_CHARS: usize = 200;

/// A parsed formula. A part that names nothing is folded into a `Number` as it is built.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(try_from = "Value")]
pub enum Formula {
    Number(i64),
    /// `n`.
    Name(String),
    /// `len(words)`.
    Length(String),
    /// `len(grid[0])`.
    Width(String),
    Apply(Operator, Box<[Formula; 2]>),
}

/// What a formula does with its two operands.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
    /// Rounds down, also below zero.
    Divide,
    Min,
    Max,
}

impl Operator {
    fn apply(self, left: i128, right: i128) -> Option<i128> {
        match self {
            Self::Add => left.checked_add(right),
            Self::Subtract => left.checked_sub(right),
            Self::Multiply => left.checked_mul(right),
            // Euclidean division rounds down only if the divisor is positive.
            Self::Divide => left
                .checked_mul(right.signum())?
                .checked_div_euclid(right.checked_abs()?),
            Self::Min => Some(left.min(right)),
            Self::Max => Some(left.max(right)),
        }
    }
}

impl Formula {
    /// Works the formula out. `None` for an unknown name, a division by zero or an overflow.
    pub fn value(&self, scope: &Scope) -> Option<i64> {
        self.wide_value(scope)?.try_into().ok()
    }

    /// As [`Self::value`], with a message for a formula that has none.
    pub fn required_value(&self, scope: &Scope) -> Result<i64, Message> {
        self.value(scope)
            .ok_or_else(|| msg!(formula_has_no_value, formula = self))
    }

    /// The steps use 128 bits, since the product in `min(n * n, 100)` need not fit in 64.
    fn wide_value(&self, scope: &Scope) -> Option<i128> {
        match self {
            Self::Number(number) => Some((*number).into()),
            Self::Name(name) | Self::Length(name) => scope.get(name).map(i128::from),
            Self::Width(name) => scope.width(name).map(i128::from),
            Self::Apply(operator, operands) => {
                let [left, right] = &**operands;
                operator.apply(left.wide_value(scope)?, right.wide_value(scope)?)
            }
        }
    }

    /// The value of a formula that names no parameter.
    pub fn constant(&self) -> Option<i64> {
        self.value(&Scope::default())
    }

    /// The name in a formula that is nothing but `NAME` or `len(NAME)`.
    pub fn name(&self) -> Option<&str> {
        match self {
            Self::Name(name) | Self::Length(name) => Some(name),
            _ => None,
        }
    }

    /// The numbers, names and lengths that the operators work on, from left to right.
    pub fn terms(&self) -> Vec<&Self> {
        match self {
            Self::Apply(_, operands) => operands.iter().flat_map(Self::terms).collect(),
            term => vec![term],
        }
    }

    /// Every parameter or column that the formula mentions.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.terms().into_iter().filter_map(|term| match term {
            Self::Width(name) => Some(name.as_str()),
            other => other.name(),
        })
    }

    /// Whether `name` is among [`Self::names`].
    pub fn mentions(&self, name: &str) -> bool {
        self.names().any(|own| own == name)
    }

    /// `min(self, other)`.
    pub fn least(self, other: Self) -> Self {
        self.apply(Operator::Min, other)
    }

    /// `max(self, other)`.
    pub fn greatest(self, other: Self) -> Self {
        self.apply(Operator::Max, other)
    }

    fn apply(self, operator: Operator, right: Self) -> Self {
        let formula = Self::Apply(operator, Box::new([self, right]));
        formula.constant().map_or(formula, Self::Number)
    }

    /// The formula with its value, for a message: `n - 1 = 4`.
    pub fn worked_out(&self, value: i64) -> String {
        match self {
            Self::Number(_) => value.to_string(),
            _ => format!("{self} = {value}"),
        }
    }

    fn precedence(&self) -> u8 {
        match self {
            Self::Apply(Operator::Add | Operator::Subtract, _) => 0,
            Self::Apply(Operator::Multiply | Operator::Divide, _) => 1,
            _ => 2,
        }
    }

    /// The formula's text, in parentheses if it binds less tightly than `precedence`.
    fn as_operand(&self, precedence: u8) -> String {
        if self.precedence() < precedence {
            return format!("({self})");
        }
        self.to_string()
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
        // Operators group to the left, so `a - (b - c)` keeps its parentheses.
        let left = left.as_operand(self.precedence());
        let right = right.as_operand(self.precedence() + 1);
        write!(f, "{left} {sign} {right}")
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
        let mut parser = FormulaParser { rest: text };
        let formula = match parser.sum() {
            Some(formula) if parser.rest.trim().is_empty() => formula,
            _ => return Err(msg!(bad_formula, formula = text)),
        };
        if formula.names().next().is_none() {
            formula.required_value(&Scope::default())?;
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

/// A recursive-descent parser. Each rule gives `None` for a syntax error.
struct FormulaParser<'a> {
    rest: &'a str,
}

impl<'a> FormulaParser<'a> {
    fn sum(&mut self) -> Option<Formula> {
        let mut sum = self.product()?;
        while let Some(operator) = self.operator([('+', Operator::Add), ('-', Operator::Subtract)])
        {
            sum = sum.apply(operator, self.product()?);
        }
        Some(sum)
    }

    fn product(&mut self) -> Option<Formula> {
        let signs = [('*', Operator::Multiply), ('/', Operator::Divide)];
        let mut product = self.factor()?;
        while let Some(operator) = self.operator(signs) {
            product = product.apply(operator, self.factor()?);
        }
        Some(product)
    }

    fn operator(&mut self, signs: [(char, Operator); 2]) -> Option<Operator> {
        let (_, operator) = signs
            .into_iter()
            .find(|(sign, _)| self.take(*sign).is_some())?;
        Some(operator)
    }

    /// A negation, a number, a name, a call, or a sum in parentheses.
    fn factor(&mut self) -> Option<Formula> {
        if self.take('-').is_some() {
            return Some(Formula::Number(0).apply(Operator::Subtract, self.factor()?));
        }
        let word = self.word();
        if self.take('(').is_none() {
            if word.chars().next()?.is_ascii_digit() {
                return word.parse().ok().map(Formula::Number);
            }
            return Some(Formula::Name(word.into()));
        }
        let formula = match word {
            "" => self.sum()?,
            "len" => self.length()?,
            "min" => self.two_arguments(Operator::Min)?,
            "max" => self.two_arguments(Operator::Max)?,
            _ => return None,
        };
        self.take(')')?;
        Some(formula)
    }

    /// The argument of `len`: `name` or `name[0]`.
    fn length(&mut self) -> Option<Formula> {
        let name = self.word();
        if name.is_empty() {
            return None;
        }
        if self.take('[').is_none() {
            return Some(Formula::Length(name.into()));
        }
        self.take('0')?;
        self.take(']')?;
        Some(Formula::Width(name.into()))
    }

    fn two_arguments(&mut self, operator: Operator) -> Option<Formula> {
        let left = self.sum()?;
        self.take(',')?;
        Some(left.apply(operator, self.sum()?))
    }

    /// Moves past `sign` if it comes next.
    fn take(&mut self, sign: char) -> Option<()> {
        self.rest = self.rest.trim_start().strip_prefix(sign)?;
        Some(())
    }

    /// Moves past the next name or number, which may be empty.
    fn word(&mut self) -> &'a str {
        let text = self.rest.trim_start();
        self.rest = text.trim_start_matches(|c: char| c.is_alphanumeric() || c == '_');
        &text[..text.len() - self.rest.len()]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::arbitrary::seeded;
    use proptest::prelude::*;

    fn value(text: &str) -> Option<i64> {
        let mut scope = Scope::default();
        scope.set("n", 7);
        scope.set("len", 3);
        scope.set("big", i64::MAX);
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
