//! Reads the text in a column of examples as values of one type.

use super::columns::ExampleColumn;
use crate::import::statements::constraints::notation::is_grouped_number;
use crate::import::statements::examples::{narrowest_type, scalars};
use crate::import::statements::html::LOST;
use crate::messages::{Message, msg};
use crate::model::error::{Error, Result};
use crate::model::types::{Scalar, Type};
use crate::model::value::Value;
use crate::text;

/// A column whose cells have been read.
pub struct TypedColumn {
    pub ty: Type,
    pub values: Vec<Value>,
    /// A note that the cells were read as unquoted strings, or one such as `1,000` as one number.
    pub guess: Option<Message>,
}

/// Reads the cells as the `declared` type, or with none, as the narrowest type that holds them all.
pub fn read(column: &ExampleColumn, mut declared: Option<Type>) -> Result<TypedColumn> {
    let ExampleColumn { name, cells } = column;
    // The site has no type for a character, so it passes a solution's `char` as a string.
    if let Some(ty) = &mut declared
        && ty.scalar == Scalar::Char
    {
        ty.scalar = Scalar::String;
    }
    let bad_cell = |index: usize, cause: Message, next_step: Message| {
        let cell = text::clip(&cells[index].replace(LOST, "*"), 60);
        let cause = msg!(bad_cell, name, cell, cause, number = index + 1);
        Error::input(cause, next_step)
    };
    let has_lost_text = |cell: &String| cell.is_empty() || cell.contains(LOST);
    if let Some(index) = cells.iter().position(has_lost_text) {
        // `LOST` marks where the site took a `*` or `_` of the data for emphasis, and dropped it.
        return Err(bad_cell(index, msg!(cell_lost_text), msg!(bad_cell_fix)));
    }
    let literals: Vec<Option<Value>> = cells.iter().map(|cell| literal(cell.trim())).collect();
    if are_unquoted_strings(cells, &literals, declared) {
        return Ok(TypedColumn {
            ty: Type::STRING,
            values: cells.iter().cloned().map(Value::Str).collect(),
            guess: Some(msg!(cells_unquoted, name)),
        });
    }
    if let Some(index) = literals.iter().position(Option::is_none) {
        let cause = msg!(cell_of_other_kind);
        return Err(bad_cell(index, cause, msg!(bad_cell_fix)));
    }
    let literals: Vec<Value> = literals.into_iter().flatten().collect();
    let Some(ty) = declared.or_else(|| narrowest_type(&literals)) else {
        let cause = msg!(no_single_type, name);
        return Err(Error::input(cause, msg!(no_single_type_fix)));
    };
    let values: Vec<Value> = literals.into_iter().map(|value| ty.coerce(value)).collect();
    if let Some(index) = values.iter().position(|value| ty.check(value).is_err()) {
        let cause = msg!(cell_declared_otherwise, ty);
        return Err(bad_cell(index, cause, msg!(cell_declared_otherwise_fix)));
    }
    let grouped = cells.iter().find(|cell| is_grouped_number(cell.trim()));
    let guess = grouped.map(|cell| msg!(cell_is_one_number, name, cell));
    Ok(TypedColumn { ty, values, guess })
}

/// Whether every cell is a string without its quotes. A cell such as `123` is one only if the
/// column is `declared` as a string. `literals` has each cell's value as JSON, where it has one.
fn are_unquoted_strings(
    cells: &[String],
    literals: &[Option<Value>],
    declared: Option<Type>,
) -> bool {
    let is_quoted = |cell: &String| cell.trim().starts_with(['"', '\'', '“', '‘']);
    if cells.iter().any(is_quoted) || cells.iter().any(|cell| cell.contains('\n')) {
        return false;
    }
    if let Some(ty) = declared {
        let is_array = |literal: &Option<Value>| matches!(literal, Some(Value::Array(_)));
        return ty == Type::STRING && !literals.iter().all(is_array);
    }
    let is_numeric = |c: char| c.is_ascii_digit() || " ,.-^".contains(c);
    literals.iter().all(Option::is_none)
        && !cells.iter().any(|cell| cell.starts_with(['[', '{']))
        && !cells.iter().all(|cell| cell.chars().all(is_numeric))
}

/// Reads JSON, or what a person writes for it: `1,000`, `True`, and single or curly quotes. `None`
/// for any other text, and for an integer beyond 64 bits.
fn literal(cell: &str) -> Option<Value> {
    let json = |text: &str| serde_json::from_str::<serde_json::Value>(text).ok();
    let mended = || match cell {
        _ if is_grouped_number(cell) => cell.replace(',', ""),
        _ if cell.contains('"') => cell.into(),
        _ if cell.contains(['“', '”']) => cell.replace(['“', '”'], "\""),
        _ if cell.contains(['\'', '‘', '’']) => cell.replace(['\'', '‘', '’'], "\""),
        _ => cell.to_lowercase(),
    };
    let value = Value::from(json(cell).or_else(|| json(&mended()))?);
    // An integer beyond 64 bits is parsed as a double, and so rounded.
    let has_double = scalars(&value)
        .iter()
        .any(|scalar| matches!(scalar, Value::Double(_)));
    (!has_double || cell.contains(['.', 'e', 'E'])).then_some(value)
}
