//! What a statement can be understood to say.

use std::collections::BTreeSet;

use super::sum::Sum;
use crate::model::value::Value;
use crate::schema::{Graph, Order, Size};

/// A number in the input, or all the numbers in one position. They are ordered as they are drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Quantity {
    pub param: usize,
    pub part: Part,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Part {
    /// In this dimension.
    Length(usize),
    Values,
    Column(usize),
}

/// A `usize` is a parameter's index.
#[derive(Clone, Debug, PartialEq)]
pub enum Fact {
    NotNegative(Sum),
    NotZero(Sum),
    OneOf(Quantity, Vec<Value>),
    MultipleOf(Quantity, i64),
    MadeOf(usize, BTreeSet<char>),
    /// The names of its columns.
    Row(usize, Vec<String>),
    /// Its rows are of one length.
    Even(usize),
    Distinct(Quantity),
    Ordered(usize, Order),
    Graph(usize, Graph),
    /// How often the cell of this spelling occurs.
    Occurs(usize, String, Size),
    /// It only narrows the input, so it is dropped in silence if an example is against it.
    Likely(Box<Fact>),
}

impl Quantity {
    pub fn length(param: usize, level: usize) -> Self {
        Self {
            param,
            part: Part::Length(level),
        }
    }
}

impl Fact {
    pub fn at_most(low: impl Into<Sum>, high: impl Into<Sum>) -> Self {
        Self::NotNegative(high.into() - low.into())
    }

    pub fn equal(left: impl Into<Sum>, right: impl Into<Sum>) -> [Self; 2] {
        let (left, right) = (left.into(), right.into());
        [
            Self::at_most(left.clone(), right.clone()),
            Self::at_most(right, left),
        ]
    }

    pub fn likely(self) -> Self {
        Self::Likely(Box::new(self))
    }

    /// The quantities that it bounds.
    pub fn quantities(&self) -> Vec<Quantity> {
        match self {
            Self::NotNegative(sum) => sum.quantities(),
            Self::OneOf(quantity, _) => vec![*quantity],
            _ => Vec::new(),
        }
    }

    /// The parameter whose `size` must be written for this to be kept.
    pub fn sized(&self) -> Option<usize> {
        let Self::NotNegative(sum) = self else {
            return None;
        };
        sum.latest()
            .filter(|it| matches!(it.part, Part::Length(_)))
            .map(|it| it.param)
    }
}
