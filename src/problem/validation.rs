//! Finds the faults in a `problem.toml` that the types of its keys cannot rule out, such as two keys
//! that contradict each other.

use std::collections::BTreeSet;

use super::Problem;
use super::checker::{CheckerKind, CheckerSettings};
use super::mistakes::Mistake;
use super::recipe::Recipe;
use crate::files::document::Document;
use crate::messages::{Message, msg};
use crate::model::error::{Result, suggest};
use crate::schema::Schema;
use crate::schema::signature::Signature;
use crate::text::is_identifier;

/// The most cases that one recipe may ask for, so that a stray zero does not fill the disk.
const MAX_COUNT: usize = 100_000;

/// Fails on the first fault, pointing into `document`, which `problem` was read from.
pub fn check(document: &Document, problem: &Problem) -> Result<()> {
    if let Some(index) = first_repeated(problem.mistakes.iter().map(Mistake::id)) {
        let key = format!("mistake/{index}/file");
        return Err(document.error(&key, msg!(mistake_name_taken), msg!(rename_file)));
    }
    check_schema(document, problem)?;
    check_board(document, problem)?;
    check_checker(document, &problem.checker)?;
    if let Some(index) = first_repeated(problem.recipes.iter().map(|recipe| &recipe.name)) {
        let key = format!("generate/{index}/name");
        return Err(document.error(&key, msg!(recipe_name_taken), msg!(rename_one)));
    }
    for (index, recipe) in problem.recipes.iter().enumerate() {
        check_recipe(document, problem, recipe, index)?;
    }
    Ok(())
}

/// The position of the first item that equals an earlier one.
fn first_repeated<T: Ord>(mut items: impl Iterator<Item = T>) -> Option<usize> {
    let mut seen = BTreeSet::new();
    items.position(|item| !seen.insert(item))
}

fn check_schema(document: &Document, problem: &Problem) -> Result<()> {
    let mut table = "input";
    if let Some(Signature { name, .. }) = &problem.signature {
        table = "function";
        if problem.input.is_some() {
            let next_step = msg!(remove_key, key = "input");
            return Err(document.error("input", msg!(input_and_function), next_step));
        }
        if !is_identifier(name) {
            let cause = msg!(bad_function_name, name);
            return Err(document.error("function/name", cause, msg!(bad_name_fix)));
        }
    }
    if let Some((key, (cause, next_step))) = problem.schema().and_then(Schema::fault) {
        return Err(document.error(&format!("{table}/{key}"), cause, next_step));
    }
    Ok(())
}

/// The board must be a parameter with two dimensions, and its stages must have different names.
fn check_board(document: &Document, problem: &Problem) -> Result<()> {
    let Some(board) = &problem.board else {
        return Ok(());
    };
    let mut grids = Vec::new();
    for param in problem.schema().iter().flat_map(|schema| &schema.params) {
        if param.ty.rank == 2 || param.ty.dimensions() == 2 {
            grids.push(&param.name);
        }
    }
    if let Some(param) = &board.param
        && !grids.contains(&param)
    {
        let next_step = if grids.is_empty() {
            msg!(board_parameter_fix)
        } else {
            suggest(param, grids)
        };
        let cause = msg!(board_parameter, name = param);
        return Err(document.error("board/param", cause, next_step));
    }
    let names = board.stages.iter().map(Message::english);
    if board.stages.is_empty() || first_repeated(names).is_some() {
        return Err(document.error("board/stages", msg!(bad_stages), msg!(bad_stages_fix)));
    }
    Ok(())
}

/// Each key of `[checker]` belongs to one kind, and would be ignored in silence under another.
fn check_checker(document: &Document, checker: &CheckerSettings) -> Result<()> {
    let kind = checker.kind();
    if (kind == CheckerKind::Program) != checker.file.is_some() {
        let cause = msg!(checker_file_and_kind);
        return Err(document.error("checker", cause, msg!(both_or_neither)));
    }
    if checker.depth.is_some() && kind != CheckerKind::Unordered {
        let next_step = msg!(remove_key, key = "depth");
        return Err(document.error("checker/depth", msg!(depth_needs_unordered), next_step));
    }
    if checker.exact_integers && kind != CheckerKind::Float {
        let key = "checker/exact_integers";
        return Err(document.error(key, msg!(only_float_inexact), msg!(only_float_inexact_fix)));
    }
    for (_, tolerance) in checker.tolerances() {
        if kind != CheckerKind::Float || !(0.0..f64::INFINITY).contains(&tolerance) {
            return Err(document.error("checker", msg!(bad_tolerance), msg!(bad_tolerance_fix)));
        }
    }
    Ok(())
}

fn check_recipe(
    document: &Document,
    problem: &Problem,
    recipe: &Recipe,
    index: usize,
) -> Result<()> {
    let fault = |key: &str, cause: Message, next_step: Message| {
        Err(document.error(&format!("generate/{index}/{key}"), cause, next_step))
    };
    let has_program = recipe.program.is_some();
    if recipe.count > MAX_COUNT {
        let next_step = msg!(too_many_cases_fix, max_count = MAX_COUNT);
        return fault("count", msg!(too_many_cases), next_step);
    }
    if recipe.search > 0 && (problem.board.is_none() || has_program) {
        return fault("search", msg!(search_needs_board), msg!(remove_search));
    }
    if recipe.search > 0 && problem.input.is_some() {
        return fault("search", msg!(search_needs_function), msg!(remove_search));
    }
    if has_program && (recipe.edges || !recipe.params.is_empty()) {
        let cause = msg!(program_not_steered);
        return fault("program", cause, msg!(program_not_steered_fix));
    }
    if has_program {
        return Ok(());
    }
    let Some(schema) = problem.schema() else {
        return fault("name", msg!(no_constraints), msg!(no_constraints_fix));
    };
    for name in recipe.params.keys() {
        let key = format!("params/{name}");
        let Some(param) = schema.param(name) else {
            let known = schema.params.iter().map(|param| &param.name);
            return fault(&key, msg!(unknown_parameter, name), suggest(name, known));
        };
        if let Err((cause, next_step)) = schema.check_param(&recipe.narrowed(param)) {
            return fault(&key, cause, next_step);
        }
    }
    Ok(())
}
