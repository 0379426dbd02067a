//! The faults in a `problem.toml` that the types of its keys cannot rule out.

use super::Problem;
use super::checker::{Checker, Kind};
use crate::model::document::Document;
use crate::model::error::{Result, suggest};
use crate::model::signature::{Param, Signature, Size};
use crate::model::text;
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
    let rename = "Use letters, digits and `_`, and start with a letter.";
    if !is_identifier(&signature.name) {
        return Err(document.error(
            "function/name",
            format!("`{}` cannot be a function's name", signature.name),
            rename,
        ));
    }
    if let Some(index) = repeated(signature.params.iter().map(|param| &param.name)) {
        return Err(document.error(
            &format!("function/params/{index}"),
            "two parameters have this name",
            "Rename one.",
        ));
    }
    signature.params.iter().enumerate().try_for_each(|(index, param)| {
        let fault = match is_identifier(&param.name) {
            true => constraint_fault(param, signature),
            false => Some(("this cannot be a parameter's name".into(), rename.into())),
        };
        let Some((cause, next_step)) = fault else { return Ok(()) };
        Err(document.error(
            &format!("function/params/{index}"),
            format!("parameter `{}`: {cause}", param.name),
            next_step,
        ))
    })
}

/// Why a parameter's constraints cannot be met or do not apply, and what to do about it.
pub fn constraint_fault(param: &Param, signature: &Signature) -> Option<(String, String)> {
    let ty = param.ty;
    let bounds = [param.min, param.max].map(|bound| bound.map(|bound| bound.as_double()));
    let fits = |bound: &f64| {
        bound.is_finite() && (ty.scalar != Scalar::Int || (i32::MIN.into()..=i32::MAX.into()).contains(bound))
    };
    if !ty.holds_numbers() && bounds != [None, None] {
        return Some((
            format!("`min` and `max` bound numbers, and its type is {ty}"),
            "Bound a length with `size`.".into(),
        ));
    }
    if !bounds.iter().flatten().all(fits) {
        return Some((format!("a bound does not fit the type {ty}"), "Mend the bound, or use `long`.".into()));
    }
    if matches!(bounds, [Some(min), Some(max)] if min > max) {
        return Some(("`min` is greater than `max`".into(), "Swap them.".into()));
    }
    if param.chars.is_some() && ty.scalar != Scalar::String {
        return Some((format!("`chars` is for strings, and its type is {ty}"), "Remove `chars`.".into()));
    }
    if !param.size.is_empty() && param.size.len() != ty.dimensions() {
        let cause = format!(
            "the type {ty} has {}, and `size` gives {}",
            text::count(ty.dimensions(), "dimension"),
            param.size.len()
        );
        return Some((cause, "Give one entry for each; a range is nested, as in `size = [[1, 100]]`.".into()));
    }
    let sizers = signature
        .params
        .iter()
        .filter(|other| other.name != param.name && (other.ty.is_integer() || other.ty.dimensions() > 0));
    let sizers: Vec<&str> = sizers.map(|other| other.name.as_str()).collect();
    param.size.iter().find_map(|size| match size {
        Size::Between([low, high]) if low > high => {
            Some((format!("the size [{low}, {high}] runs backwards"), "Swap its ends.".into()))
        }
        Size::Param(name) if !sizers.contains(&name.as_str()) => {
            Some((format!("`{name}` is no other parameter that can give a size"), suggest(name, &sizers)))
        }
        Size::Param(name) if depends_on(signature, name, &param.name) => {
            Some((format!("its size and that of `{name}` depend on each other"), "Give one of them a range.".into()))
        }
        _ => None,
    })
}

/// Whether the size of parameter `from` follows, in any number of steps, from that of `to`.
fn depends_on(signature: &Signature, from: &str, to: &str) -> bool {
    let mut reached = indexmap::IndexSet::from([from]);
    for index in 0..signature.params.len() {
        let sizes =
            reached.get_index(index).and_then(|name| signature.param(name)).into_iter().flat_map(|param| &param.size);
        reached.extend(sizes.filter_map(|size| if let Size::Param(name) = size { Some(name.as_str()) } else { None }));
    }
    reached.contains(to)
}

fn check_board(document: &Document, problem: &Problem) -> Result<()> {
    let Some(board) = &problem.board else { return Ok(()) };
    let params = problem.signature.iter().flat_map(|signature| &signature.params);
    let grids: Vec<&str> =
        params.filter(|param| param.ty.rank == 2 || param.ty.dimensions() == 2).map(|param| &*param.name).collect();
    if !grids.contains(&board.param.as_str()) {
        let next_step = if grids.is_empty() {
            "Give [function] a `string[]` or `int[][]` parameter.".into()
        } else {
            suggest(&board.param, grids)
        };
        return Err(document.error(
            "board/param",
            format!("`{}` is not a two-dimensional parameter", board.param),
            next_step,
        ));
    }
    if board.stages.is_empty() || repeated(&board.stages).is_some() {
        return Err(document.error(
            "board/stages",
            "`stages` is empty or repeats a name",
            "Name each stage of a round once, in order.",
        ));
    }
    Ok(())
}

fn check_checker(document: &Document, checker: &Checker) -> Result<()> {
    let tolerances = [checker.tolerance, checker.absolute_tolerance, checker.relative_tolerance];
    if (checker.kind() == Kind::Program) != checker.file.is_some() {
        return Err(document.error("checker", "`kind = \"program\"` and `file` go together", "Give both, or neither."));
    }
    if checker.exact_integers && checker.kind() != Kind::Float {
        return Err(document.error(
            "checker/exact_integers",
            "only a `float` checker is inexact",
            "Remove this key, or use `kind = \"float\"`.",
        ));
    }
    if tolerances
        .iter()
        .flatten()
        .any(|tolerance| checker.kind() != Kind::Float || !(0.0..f64::INFINITY).contains(tolerance))
    {
        let next_step = "Use `kind = \"float\"`, and a tolerance such as 1e-6.";
        return Err(document.error("checker", "a tolerance is negative, or the checker takes none", next_step));
    }
    Ok(())
}
