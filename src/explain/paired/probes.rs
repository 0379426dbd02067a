//! Chooses the inputs on which a submission and the references are watched.

use std::collections::HashMap;

use crate::model::value::{Input, Value};
use crate::problem::Problem;
use crate::problem::cases::Case;
use crate::schema::Schema;
use crate::schema::infer;
use crate::trace::shape::InputShape;

/// A larger input is slow to trace.
const MAX_WEIGHT: usize = 700;

pub struct Probe<'a> {
    pub case: &'a str,
    pub input: &'a Input,
    pub answer: &'a Value,
    pub shape: InputShape,
}

/// Reads the shapes of a problem's inputs.
pub struct Shapes<'a> {
    stated: Option<&'a Schema>,
    inferred: Vec<Schema>,
    /// The small cases. Trivial ones tend to share an answer, so each answer has its turn before any has a second.
    cases: Vec<&'a Case>,
}

impl<'a> Shapes<'a> {
    pub fn of(problem: &'a Problem, cases: &'a [Case]) -> Self {
        let mut cases: Vec<&Case> = cases
            .iter()
            .filter(|it| it.input.weight() <= MAX_WEIGHT && it.expected.is_some())
            .collect();
        cases.sort_by_key(|case| case.input.weight());
        let mut turns = HashMap::new();
        cases.sort_by_cached_key(|case| {
            *turns
                .entry(case.expected.as_ref().map(Value::digest))
                .and_modify(|turn| *turn += 1)
                .or_insert(0)
        });
        let inputs: Vec<&Input> = cases.iter().map(|case| &case.input).collect();
        let inferred = inputs
            .first()
            .filter(|_| problem.schema().is_none())
            .map(|first| infer::schemas(first, &inputs));
        Self {
            stated: problem.schema(),
            inferred: inferred.unwrap_or_default(),
            cases,
        }
    }

    pub fn probe(&self, case: &'a str, input: &'a Input, answer: &'a Value) -> Probe<'a> {
        let schema = self.stated.or_else(|| {
            self.inferred
                .iter()
                .find(|schema| schema.read(input).is_ok())
        });
        let own = || infer::schemas(input, &[]).into_iter().next();
        let shape = schema.map_or_else(
            || InputShape::of(input, own().as_ref()),
            |it| InputShape::of(input, Some(it)),
        );
        Probe {
            case,
            input,
            answer,
            shape,
        }
    }

    /// The cases that are `wanted`, the most telling first.
    pub fn cases(&self, wanted: impl Fn(&Case) -> bool) -> impl Iterator<Item = Probe<'a>> {
        let cases = self.cases.iter().filter(move |case| wanted(case));
        cases
            .filter_map(|case| Some(self.probe(&case.name, &case.input, case.expected.as_ref()?)))
            .filter(|it| !it.shape.is_too_large())
    }
}
