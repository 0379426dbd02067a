//! Finds the problem's function in a C file, and writes a starter for it.

use super::C;
use super::call::CCall;
use crate::language::cpp::Cpp;
use crate::language::cpp::function::functions_named;
use crate::language::declared::Declared;
use crate::language::functions::{Definition, Functions};
use crate::language::syntax::{Syntax, mentions};
use crate::model::types::Type;
use crate::schema::signature::Signature;

impl Functions for C {
    fn find(&self, syntax: &Syntax, signature: &Signature) -> Option<Definition> {
        let call = CCall::of(syntax, signature)?;
        // A program's helper may have the function's name and parameters by chance.
        let main_reads_input = functions_named(syntax, "main")
            .into_iter()
            .any(|main| mentions(syntax.text(main), "scanf getchar stdin gets"));
        let returns_value = !call.is_void && !main_reads_input;
        Some(Definition { returns_value })
    }

    /// C declares nothing of use, since a pointer does not say whether it is an array or a string.
    fn declarations(&self, _: &Syntax, _: &str) -> Vec<Declared> {
        Vec::new()
    }

    fn reads_input(&self, code: &str) -> bool {
        Cpp.reads_input(code)
    }

    /// The starter takes arrays as a function on Programmers does.
    fn starter(&self, signature: &Signature) -> String {
        let params = signature.spell_params(|param| {
            let ty = spell(param.ty);
            let name = &param.name;
            match param.ty.arrays() {
                0 => format!("{ty} {name}"),
                1 => format!("{ty} {name}, size_t {name}_len"),
                _ => format!("{ty} {name}, size_t {name}_rows, size_t {name}_cols"),
            }
        });
        let (returns, body) = match signature.return_type() {
            Some(ty) => (spell(ty), "return 0;"),
            None => ("void".into(), "return;"),
        };
        format!(
            "#include <stdbool.h>\n#include <stdlib.h>\n\n{returns} {}({params}) {{\n    {body}\n}}\n",
            signature.name
        )
    }
}

fn spell(ty: Type) -> String {
    let list = "struct ListNode*";
    let tree = "struct TreeNode*";
    let names = [
        "int",
        "long long",
        "double",
        "bool",
        "char*",
        "char",
        list,
        tree,
    ];
    ty.spell(names, "", "*")
}
