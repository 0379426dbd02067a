//! The faults in a `problem.toml` that the types of its keys cannot rule out.

use super::Problem;
use super::checker::{CheckerKind, CheckerSettings};
use crate::files::document::Document;
use crate::messages::{Message, msg};
use crate::model::error::{Result, suggest};
use crate::model::schema::{Param, Size};
use crate::model::signature::Signature;
use crate::model::types::Scalar;

pub fn check(document: &Document, problem: &Problem) -> Result<()> {
    problem.signature.iter().try_for_each(|signature| check_signature(document, signature))?;
    check_board(document, problem)?;
    check_checker(document, &problem.checker)
}

/// The position of the first item that equals an earlier one.
pub fn repeated<T: Ord>(items: impl IntoIterator<Item = T>) -> Option<usize> {
    let mut seen = std::collections::BTreeSet::new();
    items.into_iter().position(|item| !seen.insert(item))
}

fn check_signature(document: &Document, signature: &Signature) -> Result<()> {
    let is_identifier = |name: &str| {
        name.starts_with(|c: char| c.is_alphabetic() || c == '_')
            && name.chars().all(|c| c.is_alphanumeric() || c == '_')
    };
    let rename = msg!(bad_name_fix);
    if !is_identifier(&signature.name) {
        return Err(document.error("function/name", msg!(bad_function_name, name = signature.name), rename));
    }
    if let Some(index) = repeated(signature.schema.params.iter().map(|param| &param.name)) {
        return Err(document.error(&format!("function/params/{index}"), msg!(parameter_name_taken), msg!(rename_one)));
    }
    signature.schema.params.iter().enumerate().try_for_each(|(index, param)| {
        let fault = match is_identifier(&param.name) {
            true => constraint_fault(param, signature),
            false => Some((msg!(bad_parameter_name), rename.clone())),
        };
        let Some((cause, next_step)) = fault else { return Ok(()) };
        Err(document.error(
            &format!("function/params/{index}"),
            msg!(in_parameter, cause, name = param.name),
            next_step,
        ))
    })
}

/// Why a parameter's constraints cannot be met or do not apply, and what to do about it.
pub fn constraint_fault(param: &Param, signature: &Signature) -> Option<(Message, Message)> {
    let ty = param.ty;
    let bounds = [param.min, param.max].map(|bound| bound.map(|bound| bound.as_double()));
    let fits = |bound: &f64| {
        bound.is_finite() && (ty.scalar != Scalar::Int || (i32::MIN.into()..=i32::MAX.into()).contains(bound))
    };
    if !ty.holds_numbers() && bounds != [None, None] {
        return Some((msg!(bounds_need_numbers, ty), msg!(bounds_need_numbers_fix)));
    }
    if !bounds.iter().flatten().all(fits) {
        return Some((msg!(bound_does_not_fit, ty), msg!(bound_does_not_fit_fix)));
    }
    if matches!(bounds, [Some(min), Some(max)] if min > max) {
        return Some((msg!(min_above_max), msg!(swap_them)));
    }
    if param.chars.is_some() && ty.scalar != Scalar::String {
        return Some((msg!(chars_need_strings, ty), msg!(remove_chars)));
    }
    if !param.size.is_empty() && param.size.len() != ty.dimensions() {
        let cause = msg!(size_dimensions, ty, dimensions = ty.dimensions(), given = param.size.len());
        return Some((cause, msg!(size_dimensions_fix)));
    }
    let sizers = signature
        .schema
        .params
        .iter()
        .filter(|other| other.name != param.name && (other.ty.is_integer() || other.ty.dimensions() > 0));
    let sizers: Vec<&str> = sizers.map(|other| other.name.as_str()).collect();
    param.size.iter().find_map(|size| match size {
        Size::Between([low, high]) if low > high => Some((msg!(size_backwards, low, high), msg!(swap_ends))),
        Size::Param(name) if !sizers.contains(&name.as_str()) => {
            Some((msg!(size_names_nothing, name), suggest(name, &sizers)))
        }
        Size::Param(name) if depends_on(signature, name, &param.name) => {
            Some((msg!(sizes_circular, name), msg!(sizes_circular_fix)))
        }
        _ => None,
    })
}

/// Whether the size of parameter `from` follows, in any number of steps, from that of `to`.
fn depends_on(signature: &Signature, from: &str, to: &str) -> bool {
    let mut reached = indexmap::IndexSet::from([from]);
    for index in 0..signature.schema.params.len() {
        let sizes = reached
            .get_index(index)
            .and_then(|name| signature.schema.param(name))
            .into_iter()
            .flat_map(|param| &param.size);
        reached.extend(sizes.filter_map(|size| if let Size::Param(name) = size { Some(name.as_str()) } else { None }));
    }
    reached.contains(to)
}

fn check_board(document: &Document, problem: &Problem) -> Result<()> {
    let Some(board) = &problem.board else { return Ok(()) };
    let params = problem.signature.iter().flat_map(|signature| &signature.schema.params);
    let grids: Vec<&str> =
        params.filter(|param| param.ty.rank == 2 || param.ty.dimensions() == 2).map(|param| &*param.name).collect();
    if !grids.contains(&board.param.as_str()) {
        let next_step = if grids.is_empty() { msg!(board_parameter_fix) } else { suggest(&board.param, grids) };
        return Err(document.error("board/param", msg!(board_parameter, name = board.param), next_step));
    }
    if board.stages.is_empty() || repeated(board.stages.iter().map(Message::english)).is_some() {
        return Err(document.error("board/stages", msg!(bad_stages), msg!(bad_stages_fix)));
    }
    Ok(())
}

fn check_checker(document: &Document, checker: &CheckerSettings) -> Result<()> {
    let tolerances = [checker.tolerance, checker.absolute_tolerance, checker.relative_tolerance];
    if (checker.kind() == CheckerKind::Program) != checker.file.is_some() {
        return Err(document.error("checker", msg!(checker_file_and_kind), msg!(both_or_neither)));
    }
    if checker.exact_integers && checker.kind() != CheckerKind::Float {
        return Err(document.error("checker/exact_integers", msg!(only_float_inexact), msg!(only_float_inexact_fix)));
    }
    if tolerances
        .iter()
        .flatten()
        .any(|tolerance| checker.kind() != CheckerKind::Float || !(0.0..f64::INFINITY).contains(tolerance))
    {
        let next_step = msg!(bad_tolerance_fix);
        return Err(document.error("checker", msg!(bad_tolerance), next_step));
    }
    Ok(())
}
