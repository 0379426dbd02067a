//! Reads a column of cells as values of one type.

use std::sync::LazyLock;

use regex::Regex;

use super::examples::Column;
use super::pattern;
use crate::import::statements::html::LOST;
use crate::messages::{Message, msg};
use crate::model::error::{Error, Result};
use crate::model::types::{Scalar, Type};
use crate::model::value::{MAX_NESTING, Value};
use crate::text;

static GROUPED: LazyLock<Regex> = LazyLock::new(|| pattern(r"^-?[1-9][0-9]{0,2}(,[0-9]{3})+$"));

pub struct Values {
    pub ty: Type,
    pub values: Vec<Value>,
    /// How the cells were read, where that is not as JSON.
    pub guess: Option<Message>,
}

/// As the `declared` type, or with none, as the narrowest type that holds every cell.
pub fn read(column: &Column, declared: Option<Type>) -> Result<Values> {
    let Column { name, cells } = column;
    // The site has no characters, so a solution's are pieces of strings.
    let declared = declared.map(|ty| {
        if ty.scalar == Scalar::Char {
            Type::of(Scalar::String, ty.rank)
        } else {
            ty
        }
    });
    let fault = |index: usize, cause: Message, next_step: Message| {
        let cell = text::clip(&cells[index].replace(LOST, "*"), 60);
        Error::input(
            msg!(bad_cell, name, cell, cause, number = index + 1),
            next_step,
        )
    };
    let mend = msg!(bad_cell_fix);
    if let Some(index) = cells
        .iter()
        .position(|cell| cell.is_empty() || cell.contains(LOST))
    {
        return Err(fault(index, msg!(cell_lost_text), mend));
    }
    let literals: Vec<Option<Value>> = cells.iter().map(|cell| literal(cell.trim())).collect();
    if is_bare(cells, &literals, declared) {
        let guess = Some(msg!(cells_unquoted, name));
        return Ok(Values {
            ty: Type::STRING,
            values: cells.iter().cloned().map(Value::Str).collect(),
            guess,
        });
    }
    if let Some(index) = literals.iter().position(Option::is_none) {
        return Err(fault(index, msg!(cell_of_other_kind), mend));
    }
    let literals: Vec<Value> = literals.into_iter().flatten().collect();
    let ty = declared
        .or_else(|| narrowest(&literals))
        .ok_or_else(|| Error::input(msg!(no_single_type, name), msg!(no_single_type_fix)))?;
    let values: Vec<Value> = literals.into_iter().map(|value| ty.coerce(value)).collect();
    if let Some(index) = values.iter().position(|value| ty.check(value).is_err()) {
        let cause = msg!(cell_declared_otherwise, ty);
        return Err(fault(index, cause, msg!(cell_declared_otherwise_fix)));
    }
    let grouped = cells.iter().find(|cell| GROUPED.is_match(cell.trim()));
    Ok(Values {
        ty,
        values,
        guess: grouped.map(|cell| msg!(cell_is_one_number, name, cell)),
    })
}

/// Whether every cell is a string without quotes. Only a declaration can say so of `123` or `[]`.
fn is_bare(cells: &[String], literals: &[Option<Value>], declared: Option<Type>) -> bool {
    let is_word =
        |cell: &String| !cell.contains('\n') && !cell.trim().starts_with(['"', '\'', '“', '‘']);
    let is_list = |literal: &Option<Value>| matches!(literal, Some(Value::Array(_)));
    let may_be_number = |cell: &String| {
        cell.chars()
            .all(|c| c.is_ascii_digit() || " ,.-^".contains(c))
    };
    cells.iter().all(is_word)
        && match declared {
            Some(ty) => ty == Type::STRING && !literals.iter().all(is_list),
            None => {
                literals.iter().all(Option::is_none)
                    && !cells.iter().any(|cell| cell.starts_with(['[', '{']))
                    && !cells.iter().all(may_be_number)
            }
        }
}

/// JSON, or what a person writes for it: `1,000`, `True`, single or curly quotes.
fn literal(cell: &str) -> Option<Value> {
    let json = |text: &str| serde_json::from_str::<serde_json::Value>(text).ok();
    let mended = || match cell {
        _ if GROUPED.is_match(cell) => cell.replace(',', ""),
        _ if cell.contains('"') => cell.into(),
        _ if cell.contains(['“', '”']) => cell.replace(['“', '”'], "\""),
        _ if cell.contains(['\'', '‘', '’']) => cell.replace(['\'', '‘', '’'], "\""),
        _ => cell.to_lowercase(),
    };
    let value = Value::from(json(cell).or_else(|| json(&mended()))?);
    // An integer beyond 64 bits would come back rounded.
    let is_rounded = scalars(&value)
        .iter()
        .any(|it| matches!(it, Value::Double(_)))
        && !cell.contains(['.', 'e', 'E']);
    (!is_rounded).then_some(value)
}

pub fn narrowest(values: &[Value]) -> Option<Type> {
    // Empty arrays fit every type, and so show none.
    values.iter().flat_map(scalars).next()?;
    let kinds = [
        Scalar::Int,
        Scalar::Long,
        Scalar::Double,
        Scalar::Bool,
        Scalar::String,
    ];
    let has_double = values
        .iter()
        .flat_map(scalars)
        .any(|value| matches!(value, Value::Double(_)));
    let kinds = kinds
        .into_iter()
        .filter(|&scalar| has_double == (scalar == Scalar::Double));
    let mut types =
        kinds.flat_map(|scalar| (0..=MAX_NESTING).map(move |rank| Type::of(scalar, rank)));
    types.find(|ty| {
        values
            .iter()
            .all(|value| ty.check(&ty.coerce(value.clone())).is_ok())
    })
}

/// Everything inside that is not an array.
pub fn scalars(value: &Value) -> Vec<&Value> {
    match value {
        Value::Array(items) => items.iter().flat_map(scalars).collect(),
        scalar => vec![scalar],
    }
}
