//! Finds the problem's function in a C++ file, and writes a starter for it and the `main` that
//! calls it.
//!
//! On Programmers and LeetCode a submission is only a function, which the judge's *driver* calls.
//! The problem's `Signature` gives its name and types. A *starter* is a file in which it does
//! nothing yet. If the signature has a `result`, the answer is the argument of that index, as the
//! call leaves it.

use regex::regex;
use tree_sitter::Node;

use super::{Cpp, FILE};
use crate::language::declared::{Declared, read_type};
use crate::language::functions::{Definition, Functions};
use crate::language::nodes::NodeDefinitions;
use crate::language::syntax::{Syntax, ancestors, children_of, descendants, enclosing};
use crate::model::types::Type;
use crate::schema::signature::Signature;

/// `ListNode` and `TreeNode` for a file that lacks them, with the constructors that LeetCode's
/// have.
pub const NODES: NodeDefinitions = NodeDefinitions {
    list: "struct ListNode { int val; ListNode *next; \
        ListNode(int val = 0, ListNode *next = nullptr) : val(val), next(next) {} };",
    tree: "struct TreeNode { int val; TreeNode *left, *right; \
        TreeNode(int val = 0, TreeNode *left = nullptr, TreeNode *right = nullptr) \
        : val(val), left(left), right(right) {} };",
};

/// A starter has `using namespace std`, so its types need no namespace.
const UNQUALIFIED: &str = "";

impl Functions for Cpp {
    fn find_definition(&self, syntax: &Syntax, signature: &Signature) -> Option<Definition> {
        let returns_value = syntax.field(function(syntax, signature)?, "type") != "void";
        Some(Definition { returns_value })
    }

    /// The types that the file gives a function of this name, from which `judge import` drafts a
    /// signature.
    fn declarations(&self, syntax: &Syntax, name: &str) -> Vec<Declared> {
        let mut declarations = Vec::new();
        for function in functions_named(syntax, name) {
            let mut params = Vec::new();
            for param in parameters(function) {
                let name = syntax.field(param, "declarator");
                let ty = read_type(syntax.field(param, "type"));
                params.push((name.trim_matches(['&', '*', ' ']).into(), ty));
            }
            let returns = syntax.field(function, "type");
            declarations.push(Declared {
                params,
                returns: read_type(returns),
                is_void: returns == "void",
            });
        }
        declarations
    }

    /// Whether the code reads standard input or opens a file, as a whole program would.
    fn reads_input(&self, code: &str) -> bool {
        regex!(
            r"\b(cin|scanf|getchar\w*|gets|stdin|STDIN_FILENO|i?fstream|fopen)\b|\bread\s*\(\s*0"
        )
        .is_match(code)
    }

    fn starter(&self, signature: &Signature) -> String {
        let mut params = Vec::new();
        for (index, param) in signature.schema.params.iter().enumerate() {
            // An argument that the function changes is a reference, unless it is a pointer already.
            let is_reference = signature.result == Some(index) && param.ty.node().is_none();
            let mark = if is_reference { "&" } else { "" };
            let ty = type_name(param.ty, UNQUALIFIED);
            params.push(format!("{ty}{mark} {}", param.name));
        }
        let (returns, body) = match signature.return_type() {
            Some(ty) => (type_name(ty, UNQUALIFIED), "return {};"),
            None => ("void".into(), "return;"),
        };
        let heading = format!("{returns} {}({})", signature.name, params.join(", "));
        format!(
            "#include <string>\n#include <vector>\n\nusing namespace std;\n\n{} {{\n    {body}\n}}\n",
            heading.replace("struct ", "")
        )
    }
}

/// A type in C++, with `namespace` before each name from the standard library. The word `struct`
/// lets `ListNode` or `TreeNode` be named before it is defined.
fn type_name(ty: Type, namespace: &str) -> String {
    let string = format!("{namespace}string");
    ty.spell(
        innermost_names(&string),
        &format!("{namespace}vector<"),
        ">",
    )
}

/// The name of each innermost type in C++ and in C, which differ only in their `string`.
pub fn innermost_names(string: &str) -> [&str; 8] {
    let list = "struct ListNode*";
    let tree = "struct TreeNode*";
    [
        "int",
        "long long",
        "double",
        "bool",
        string,
        "char",
        list,
        tree,
    ]
}

/// The part of a function's definition that has its name and its parameters.
fn declarator(function: Node) -> Option<Node> {
    descendants(function.child_by_field_name("declarator")?)
        .find(|node| node.kind() == "function_declarator")
}

/// A function's name as its definition writes it, such as `Solution::solve`.
fn written_name<'a>(syntax: &Syntax<'a>, function: Node) -> &'a str {
    declarator(function).map_or("", |node| syntax.field(node, "declarator"))
}

/// The declaration of each of a function's parameters.
pub fn parameters(function: Node) -> Vec<Node> {
    declarator(function).map_or(Vec::new(), |node| children_of(node, "parameters"))
}

/// The definitions of every function and method of this name, in any class or namespace.
pub fn functions_named<'t>(syntax: &'t Syntax, name: &str) -> Vec<Node<'t>> {
    let mut functions = syntax.all(&["function_definition"]);
    functions.retain(|&function| written_name(syntax, function).rsplit("::").next() == Some(name));
    functions
}

/// The first overload that can take the signature's number of arguments.
fn function<'t>(syntax: &'t Syntax, signature: &Signature) -> Option<Node<'t>> {
    let overloads = functions_named(syntax, &signature.name);
    overloads.into_iter().find(|&function| {
        let params = parameters(function);
        // A parameter with a default value is a node of another kind.
        let is_required = |param: &&Node| param.kind() == "parameter_declaration";
        let fewest = params.iter().filter(is_required).count();
        (fewest..=params.len()).contains(&signature.schema.params.len())
    })
}

/// The text of `judge_main.cpp`, which includes the user's file and calls its function. The file's
/// own `main`, if it has one, is renamed.
pub fn main(syntax: &Syntax, signature: &Signature) -> String {
    let mut path = signature.name.clone();
    let mut is_method = false;
    // The compiler can be asked for the parameters' types unless the function's address is
    // ambiguous.
    let mut has_one_address = functions_named(syntax, &signature.name).len() == 1;
    if let Some(function) = function(syntax, signature) {
        path = written_name(syntax, function).into();
        is_method = path.contains("::");
        for outer in ancestors(function) {
            let is_class = matches!(outer.kind(), "class_specifier" | "struct_specifier");
            let name = syntax.field(outer, "name");
            if (is_class || outer.kind() == "namespace_definition") && !name.is_empty() {
                path = format!("{name}::{path}");
            }
            is_method |= is_class;
        }
        has_one_address &= enclosing(function, &["template_declaration"]).is_none();
    }

    // The problem's own types are named before the user's file, whose macros could change them.
    let mut usual_types = String::new();
    let mut reads = String::new();
    let mut arguments = Vec::new();
    for (index, param) in signature.schema.params.iter().enumerate() {
        let mut ty = format!("judge_usual_{index}");
        usual_types += &format!("using {ty} = {};\n", type_name(param.ty, "std::"));
        if has_one_address {
            ty = format!("decltype(judge_driver::parameter<{index}>(&{path}))");
        }
        reads += &format!("    auto judge_{index} = judge_driver::read<{ty}>();\n");
        arguments.push(format!("judge_{index}"));
    }
    let callee = match path.rsplit_once("::") {
        Some((class, name)) if is_method => format!("(new {class}())->{name}"),
        _ => format!("::{path}"),
    };
    let mut answer = format!("{callee}({})", arguments.join(", "));
    if let Some(index) = signature.result {
        answer = format!("((void){answer}, judge_{index})");
    }
    // `main` returns `signed`, since many files define `int` as `long long`. The file's macros
    // must not rename the driver's functions either.
    format!(
        "#include \"judge_driver.hpp\"\n{usual_types}\
         #define main judge_unused_main\n#include \"{FILE}\"\n#undef main\n\
         #undef parameter\n#undef read\n#undef finish\n\
         signed main() {{\n{reads}    judge_driver::finish({answer});\n}}\n"
    )
}
