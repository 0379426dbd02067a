//! A commented problem to fill in by hand.

use super::draft::{Draft, STATEMENT};
use super::manifest;
use crate::language::{Declared, Invocation, Source};
use crate::messages::msg;
use crate::model::results::FORMAT;
use crate::model::types::Type;
use crate::problem::MANIFEST;
use crate::problem::cases::EXAMPLES;
use crate::schema::Param;
use crate::schema::case_toml;
use crate::schema::signature::{Signature, USUAL_NAME};
use crate::text::commented;

const SAMPLE_FUNCTION: &str = r#"[function]
name = "solution"
returns = "int"
params = [
  { name = "numbers", type = "int[]", size = [[1, 100]], min = 0, max = 1000 },
]
"#;
const SAMPLE_CASE: &str =
    "[[case]]\nname = \"example-1\"\nexpected = 6\n[case.input]\nnumbers = [1, 2, 3]\n";
const PROGRAM_CASE: &str =
    "[[case]]\nname = \"example-1\"\nexpected = \"3\\n\"\ninput = \"1 2\\n\"\n";

pub fn draft(id: &str, solution: Option<Source>) -> Draft {
    let mut draft = Draft::default();
    // A made-up case would misjudge the author's own problem, so beside a solution it is only a comment.
    let (function, case) = match solution
        .as_ref()
        .map(|source| (source, declaration(source)))
    {
        None => (SAMPLE_FUNCTION.into(), SAMPLE_CASE.into()),
        Some((source, None)) => {
            draft.guess(msg!(
                solution_is_program,
                name = source.name,
                usual_name = USUAL_NAME
            ));
            (commented(SAMPLE_FUNCTION), commented(PROGRAM_CASE))
        }
        Some((
            source,
            Some(Declared {
                params, returns, ..
            }),
        )) => {
            if returns.is_none() || params.iter().any(|(_, ty)| ty.is_none()) {
                draft.guess(msg!(undeclared_types, name = source.name));
            }
            let keys: String = params
                .iter()
                .map(|(name, _)| format!("{} =\n", toml_edit::Key::new(name)))
                .collect();
            let params = params
                .into_iter()
                .map(|(name, ty)| Param::unbounded(name, ty.unwrap_or(Type::INT)))
                .collect();
            let signature = Signature::new(USUAL_NAME, returns.unwrap_or(Type::INT), params);
            let case = format!("[[case]]\nname = \"example-1\"\nexpected =\n[case.input]\n{keys}");
            (manifest::function(&signature), commented(&case))
        }
    };
    let reference = match &solution {
        Some(source) => format!(
            "reference = {}",
            case_toml::string(&draft.add_program("reference", source))
        ),
        None => "# reference = \"reference.py\"".into(),
    };
    let manifest = include_str!("problem.toml")
        .replace("{title}", &case_toml::string(id))
        .replace("{reference}", &reference)
        .replace("{function}", &function);
    draft.add(MANIFEST, manifest);
    let advice = "# Add a [[case]] for each example. Leave `expected` out, and `judge gen` asks the reference.";
    draft.add(EXAMPLES, format!("{advice}\nformat = {FORMAT}\n\n{case}"));
    draft.add(
        STATEMENT,
        format!("# {id}\n\nWrite the statement here. `judge show` prints it.\n"),
    );
    draft
}

/// The function, unless the file only calls it on what it has read from standard input.
fn declaration(source: &Source) -> Option<Declared> {
    let declared = source.declarations(USUAL_NAME).into_iter().next()?;
    let params = declared
        .params
        .iter()
        .map(|(name, _)| Param::unbounded(name.clone(), Type::INT))
        .collect();
    let invocation = source.invocation(&Signature::new(USUAL_NAME, Type::INT, params));
    (invocation == Ok(Invocation::Function { reads_input: false })).then_some(declared)
}
