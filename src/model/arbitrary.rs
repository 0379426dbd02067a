//! Strategies for the property tests.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::types::{Scalar, Type};
use super::value::Value;

/// Settings with which a property test tries the same inputs on every run.
pub fn seeded() -> ProptestConfig {
    ProptestConfig {
        rng_seed: RngSeed::Fixed(17679),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// A type and a value of it, whose strings match the pattern `strings`.
pub fn typed_value(strings: &'static str) -> impl Strategy<Value = (Type, Value)> {
    let scalars = vec![
        Scalar::Int,
        Scalar::Long,
        Scalar::Double,
        Scalar::Bool,
        Scalar::String,
        Scalar::Char,
    ];
    (prop::sample::select(scalars), 0..3usize).prop_flat_map(move |(scalar, rank)| {
        let ty = Type::of(scalar, rank);
        (Just(ty), value_of(ty, strings))
    })
}

fn value_of(ty: Type, strings: &'static str) -> BoxedStrategy<Value> {
    match (ty.element(), ty.scalar) {
        (Some(element), _) => prop::collection::vec(value_of(element, strings), 1..4)
            .prop_map(Value::Array)
            .boxed(),
        (_, Scalar::Int) => any::<i32>().prop_map(|int| Value::Int(int.into())).boxed(),
        (_, Scalar::Long) => any::<i64>().prop_map(Value::Int).boxed(),
        (_, Scalar::Double) => any::<f64>().prop_map(Value::Double).boxed(),
        (_, Scalar::Bool) => any::<bool>().prop_map(Value::Bool).boxed(),
        (_, Scalar::Char) => "[a-z]".prop_map(Value::Str).boxed(),
        (_, Scalar::String) => strings.prop_map(Value::Str).boxed(),
    }
}
