//! The faults in a `problem.toml` that the types of its keys cannot rule out.

use super::Problem;
use super::checker::{CheckerKind, CheckerSettings};
use crate::files::document::Document;
use crate::messages::{Message, msg};
use crate::model::error::{Result, suggest};
use crate::schema::Schema;
use crate::schema::signature::Signature;
use crate::text::is_identifier;

pub fn check(document: &Document, problem: &Problem) -> Result<()> {
    check_schema(document, problem)?;
    check_board(document, problem)?;
    check_checker(document, &problem.checker)
}

/// The position of the first item that equals an earlier one.
pub fn repeated<T: Ord>(items: impl IntoIterator<Item = T>) -> Option<usize> {
    let mut seen = std::collections::BTreeSet::new();
    items.into_iter().position(|item| !seen.insert(item))
}

fn check_schema(document: &Document, problem: &Problem) -> Result<()> {
    if problem.signature.is_some() && problem.input.is_some() {
        return Err(document.error(
            "input",
            msg!(input_and_function),
            msg!(remove_key, key = "input"),
        ));
    }
    if let Some(Signature { name, .. }) = problem
        .signature
        .as_ref()
        .filter(|it| !is_identifier(&it.name))
    {
        return Err(document.error(
            "function/name",
            msg!(bad_function_name, name),
            msg!(bad_name_fix),
        ));
    }
    let Some((key, (cause, next_step))) = problem.schema().and_then(Schema::fault) else {
        return Ok(());
    };
    let table = if problem.input.is_some() {
        "input"
    } else {
        "function"
    };
    Err(document.error(&format!("{table}/{key}"), cause, next_step))
}

fn check_board(document: &Document, problem: &Problem) -> Result<()> {
    let Some(board) = &problem.board else {
        return Ok(());
    };
    let params = problem
        .schema()
        .into_iter()
        .flat_map(|schema| &schema.params);
    let grids: Vec<&str> = params
        .filter(|param| param.ty.rank == 2 || param.ty.dimensions() == 2)
        .map(|param| &*param.name)
        .collect();
    if !grids.contains(&board.param.as_str()) {
        let next_step = if grids.is_empty() {
            msg!(board_parameter_fix)
        } else {
            suggest(&board.param, grids)
        };
        return Err(document.error(
            "board/param",
            msg!(board_parameter, name = board.param),
            next_step,
        ));
    }
    if board.stages.is_empty() || repeated(board.stages.iter().map(Message::english)).is_some() {
        return Err(document.error("board/stages", msg!(bad_stages), msg!(bad_stages_fix)));
    }
    Ok(())
}

fn check_checker(document: &Document, checker: &CheckerSettings) -> Result<()> {
    let tolerances = [
        checker.tolerance,
        checker.absolute_tolerance,
        checker.relative_tolerance,
    ];
    if (checker.kind() == CheckerKind::Program) != checker.file.is_some() {
        return Err(document.error(
            "checker",
            msg!(checker_file_and_kind),
            msg!(both_or_neither),
        ));
    }
    if checker.depth.is_some() && checker.kind() != CheckerKind::Unordered {
        return Err(document.error(
            "checker/depth",
            msg!(depth_needs_unordered),
            msg!(remove_key, key = "depth"),
        ));
    }
    if checker.exact_integers && checker.kind() != CheckerKind::Float {
        return Err(document.error(
            "checker/exact_integers",
            msg!(only_float_inexact),
            msg!(only_float_inexact_fix),
        ));
    }
    if tolerances.iter().flatten().any(|tolerance| {
        checker.kind() != CheckerKind::Float || !(0.0..f64::INFINITY).contains(tolerance)
    }) {
        let next_step = msg!(bad_tolerance_fix);
        return Err(document.error("checker", msg!(bad_tolerance), next_step));
    }
    Ok(())
}
