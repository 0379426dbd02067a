//! Brings values and lengths back under the formulas that a change has lowered.
//!
//! If `k` has `max = "n"` and a cut lowers `n` from 5 to 3, a `k` of 4 becomes 3.

use super::axis::retain;
use crate::model::value::{Input, Value};
use crate::schema::{Bound, Schema, Scope};

/// Shortens each array, and lowers each integer, that exceeds a formula. Constant bounds cannot have moved.
pub fn clamp(schema: &Schema, test: &mut Input) {
    let mut scope = Scope::of(test);
    for param in &schema.params {
        let Some(value) = test.argument_mut(&param.name) else {
            continue;
        };
        for (level, size) in param.size.iter().enumerate() {
            let [_, longest] = size.ends();
            if longest.constant().is_none()
                && let Ok((_, most)) = size.range(&scope)
            {
                retain(value, param.ty, level, &|place| (place as i64) < most);
                scope.define(&param.name, value);
            }
        }
        let fields = param.fields();
        for (scalar, field) in value.scalars_mut().into_iter().zip(fields.iter().cycle()) {
            if let Value::Int(int) = scalar
                && let Some(Bound::Formula(max)) = &field.max
                && let Some(most) = max.value(&scope)
            {
                *int = most.min(*int);
            }
            // Later columns and parameters may be bounded by this scalar.
            if field.ty.rank == 0 {
                scope.define(&field.name, scalar);
            }
        }
    }
}
