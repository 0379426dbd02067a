//! A commented problem for an author to fill in, shaped by a solution if one is given.

use super::draft::Draft;
use super::manifest;
use crate::language::{Invocation, Source};
use crate::messages::msg;
use crate::model::results::FORMAT;
use crate::model::types::Type;
use crate::problem::MANIFEST;
use crate::problem::cases::EXAMPLES;
use crate::schema::signature::{Signature, USUAL_NAME};
use crate::schema::{Param, case_toml};
use crate::text::commented;

const SAMPLE_FUNCTION: &str = r#"[function]
name = "solution"
returns = "int"
params = [
  { name = "numbers", type = "int[]", size = [[1, 100]], min = 0, max = 1000 },
]
"#;
const CASE_HEADER: &str = "[[case]]\nname = \"example-1\"\n";
const CASE_ADVICE: &str =
    "# Add a [[case]] for each example. Leave `expected` out, and `judge gen` asks the reference.";

/// Without a solution, the skeleton is a working problem that sums an array. With one, its example
/// is only a comment, since a made-up case would misjudge the author's own problem.
pub fn draft(id: &str, solution: Option<&Source>) -> Draft {
    let mut draft = Draft::default();
    let mut reference = String::from("# reference = \"reference.py\"");
    let mut function = String::from(SAMPLE_FUNCTION);
    let mut case = format!("{CASE_HEADER}expected = 6\n[case.input]\nnumbers = [1, 2, 3]\n");
    if let Some(source) = solution {
        let file = draft.add_program("reference", source);
        reference = format!("reference = {}", case_toml::string(&file));
        if let Some(signature) = declared_signature(source, &mut draft) {
            function = format!("[function]\n{}", manifest::function(&signature));
            case = format!("{CASE_HEADER}expected =\n[case.input]\n");
            for param in &signature.schema.params {
                case += &format!("{} =\n", toml_edit::Key::new(&param.name));
            }
        } else {
            let name = &source.name;
            draft.guess(msg!(solution_is_program, name, usual_name = USUAL_NAME));
            function = commented(SAMPLE_FUNCTION);
            case = format!("{CASE_HEADER}expected = \"3\\n\"\ninput = \"1 2\\n\"\n");
        }
        case = commented(&case);
    }
    let manifest = include_str!("problem.toml")
        .replace("{title}", &case_toml::string(id))
        .replace("{reference}", &reference)
        .replace("{function}", &function);
    draft.add(MANIFEST, manifest);
    let examples = format!("{CASE_ADVICE}\nformat = {FORMAT}\n\n{case}");
    draft.add(EXAMPLES, examples);
    draft.add_statement(&format!(
        "# {id}\n\nWrite the statement here. `judge show` prints it.\n"
    ));
    draft
}

/// The signature of the file's `solution`, with `int` for each type that it does not declare.
/// `None` if no such function is found, as none is in C, or if the file reads input or cannot be
/// called as that function. A type that had to be assumed is noted in the draft.
fn declared_signature(source: &Source, draft: &mut Draft) -> Option<Signature> {
    let declared = source.declarations(USUAL_NAME).into_iter().next()?;
    let mut params = Vec::new();
    for (name, ty) in &declared.params {
        params.push(Param::unbounded(name.clone(), ty.unwrap_or(Type::INT)));
    }
    let signature = Signature::new(USUAL_NAME, declared.returns.unwrap_or(Type::INT), params);
    if source.invocation(&signature) != Ok(Invocation::Function { reads_input: false }) {
        return None;
    }
    if declared.returns.is_none() || declared.params.iter().any(|(_, ty)| ty.is_none()) {
        draft.guess(msg!(undeclared_types, name = source.name));
    }
    Some(signature)
}
