//! Brings values and lengths back under the formulas that a change has lowered.

use super::retain;
use crate::model::value::{Input, Value};
use crate::schema::{Bound, Schema, Scope};

pub fn mend(schema: &Schema, test: &mut Input) {
    let mut scope = Scope::of(test);
    for param in &schema.params {
        let Some(value) = test.argument_mut(&param.name) else {
            continue;
        };
        for (level, size) in param
            .size
            .iter()
            .enumerate()
            .filter(|(_, size)| size.ends()[1].constant().is_none())
        {
            if let Ok((_, most)) = size.range(&scope) {
                retain(value, param.ty, level, &|place| (place as i64) < most);
                scope.define(&param.name, value);
            }
        }
        let fields = param.fields();
        for (scalar, field) in value.scalars_mut().into_iter().zip(fields.iter().cycle()) {
            let most = field
                .max
                .as_ref()
                .and_then(Bound::formula)
                .and_then(|formula| formula.value(&scope));
            if let (Value::Int(int), Some(most)) = (&mut *scalar, most) {
                *int = most.min(*int);
            }
            if field.ty.rank == 0 {
                scope.define(&field.name, scalar);
            }
        }
    }
}
