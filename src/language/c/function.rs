//! Finds the problem's function in a C file, and writes a starter for it.
//!
//! On Programmers and LeetCode a submission is only a function, which the judge's *driver* calls.
//! The problem's `Signature` gives its name and types. A *starter* is a file in which it does
//! nothing yet.

use super::C;
use super::call::CCall;
use crate::language::cpp::Cpp;
use crate::language::cpp::function::{functions_named, innermost_names};
use crate::language::declared::Declared;
use crate::language::functions::{Definition, Functions};
use crate::language::syntax::{Syntax, mentions};
use crate::model::types::Type;
use crate::schema::signature::Signature;

impl Functions for C {
    fn find_definition(&self, syntax: &Syntax, signature: &Signature) -> Option<Definition> {
        let call = CCall::of(syntax, signature)?;
        // A program's helper may have the function's name and parameters by chance, so what it
        // returns counts as the answer only if `main` reads no input.
        let main_reads_input = functions_named(syntax, "main")
            .into_iter()
            .any(|main| mentions(syntax.text(main), "scanf getchar stdin gets"));
        let returns_value = !call.is_void && !main_reads_input;
        Some(Definition { returns_value })
    }

    /// No types are read for `judge import`, since a pointer does not say whether it is an array or
    /// a string.
    fn declarations(&self, _: &Syntax, _: &str) -> Vec<Declared> {
        Vec::new()
    }

    /// Whether the code reads standard input or opens a file, as a whole program would.
    fn reads_input(&self, code: &str) -> bool {
        Cpp.reads_input(code)
    }

    /// The starter takes arrays as a function on Programmers does.
    fn starter(&self, signature: &Signature) -> String {
        let params = signature.spell_params(|param| {
            let ty = type_name(param.ty);
            let name = &param.name;
            match param.ty.arrays() {
                0 => format!("{ty} {name}"),
                1 => format!("{ty} {name}, size_t {name}_len"),
                _ => format!("{ty} {name}, size_t {name}_rows, size_t {name}_cols"),
            }
        });
        let (returns, body) = match signature.return_type() {
            Some(ty) => (type_name(ty), "return 0;"),
            None => ("void".into(), "return;"),
        };
        format!(
            "#include <stdbool.h>\n#include <stdlib.h>\n\n{returns} {}({params}) {{\n    {body}\n}}\n",
            signature.name
        )
    }
}

fn type_name(ty: Type) -> String {
    ty.spell(innermost_names("char*"), "", "*")
}
