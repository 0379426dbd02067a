//! Writes cases as TOML that a person can read: a board has a row on each line.

use std::borrow::Cow;

use crate::model::types::Type;
use crate::model::value::{Input, Value};
use crate::schema::signature::Signature;

const LINE: usize = 80;

pub fn case(
    name: &str,
    input: &Input,
    expected: Option<&Value>,
    signature: Option<&Signature>,
) -> String {
    let mut table = format!("[[case]]\nname = {}\n", string(name));
    if let Some(expected) = expected {
        table += &format!("expected = {}\n", value(&answer(expected, signature)));
    }
    match input {
        Input::Text(text) => table += &format!("input = {}\n", string(text)),
        Input::Arguments(arguments) => {
            table += "[case.input]\n";
            for (name, argument) in arguments {
                let ty = signature.and_then(|it| Some(it.schema.param(name)?.ty));
                table += &format!(
                    "{} = {}\n",
                    toml_edit::Key::new(name),
                    value(&written(argument, ty))
                );
            }
        }
    }
    table
}

/// An answer as a case has it.
pub fn answer<'a>(answer: &'a Value, signature: Option<&Signature>) -> Cow<'a, Value> {
    written(answer, signature.map(|it| it.returns))
}

fn written(value: &Value, ty: Option<Type>) -> Cow<'_, Value> {
    ty.filter(|ty| ty.linked.is_some())
        .map_or(Cow::Borrowed(value), |ty| Cow::Owned(ty.written(value)))
}

pub fn value(value: &Value) -> String {
    let line = inline(value);
    match value {
        Value::Array(rows)
            if line.len() > LINE && rows.iter().all(|row| row.length().is_some()) =>
        {
            format!(
                "[\n{}]",
                rows.iter()
                    .map(|row| format!("  {},\n", inline(row)))
                    .collect::<String>()
            )
        }
        _ => line,
    }
}

pub fn inline(value: &Value) -> String {
    match value {
        Value::Str(text) | Value::Other(text) => string(text),
        Value::Double(_) => value.to_string().to_lowercase(),
        Value::Array(items) => format!(
            "[{}]",
            items.iter().map(inline).collect::<Vec<_>>().join(", ")
        ),
        Value::Int(_) | Value::Bool(_) | Value::Null => value.to_string(),
    }
}

pub fn string(text: &str) -> String {
    toml_edit::Value::from(text).to_string()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::arbitrary::{seeded, typed_value};
    use proptest::prelude::*;

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn a_value_reads_back_from_a_file((_, written) in typed_value("(?s).{0,40}")) {
            let saved = format!("v = {}\n", value(&written));
            let read = crate::files::decode(saved.as_bytes()).unwrap();
            let read: std::collections::BTreeMap<String, Value> = toml::from_str(&read).unwrap();
            prop_assert_eq!(&read["v"], &written);
        }
    }
}
