//! Writes the `main` that calls a C function, with the help of `arrays.h`.
//!
//! An array is passed as a pointer followed by its lengths, and the sites differ in how. For a
//! function that takes a table and returns an array:
//!
//! | Site | Parameters |
//! |---|---|
//! | Programmers | `int** a, size_t rows, size_t cols` |
//! | LeetCode | `int** a, int rows, int* row_lengths, int* answer_length` |
//!
//! A function's own parameters show which form it has. If the signature has a `result`, the answer
//! is the argument of that index, as the call leaves it.

use tree_sitter::Node;

use super::{FILE, PRELUDE};
use crate::language::cpp::function::{functions_named, parameters};
use crate::language::syntax::Syntax;
use crate::model::types::{Linked, Scalar, Type};
use crate::schema::signature::Signature;

/// How a C file's function is called with the problem's arguments.
#[derive(Default)]
pub struct CCall {
    /// Whether the function is declared to return nothing.
    pub is_void: bool,
    /// The statements that read the arguments into variables.
    reads: String,
    /// The expression that is passed for each parameter.
    arguments: Vec<String>,
    /// Whether the function gives the lengths of its answer through its last parameters.
    gives_lengths: bool,
}

/// A parameter as it is declared: `int **a` has the base `int` and two pointers.
struct CParameter<'a> {
    base: &'a str,
    pointers: usize,
}

impl CCall {
    /// `None` if the file lacks the function, or its parameters fit neither site's form.
    pub fn of(syntax: &Syntax, signature: &Signature) -> Option<Self> {
        let function = *functions_named(syntax, &signature.name).first()?;
        let mut declared = declared_parameters(syntax, function)?.into_iter();
        let mut call = Self {
            is_void: syntax.field(function, "type") == "void",
            ..Self::default()
        };
        for (index, param) in signature.schema.params.iter().enumerate() {
            call.reads += &read_argument(index, param.ty, &declared.next()?)?;
            call.arguments.push(format!("judge_{index}"));
            for level in 0..param.ty.arrays().min(2) {
                let length = match (level, declared.next()?.pointers) {
                    (0, 0) => format!("judge_shape_{index}.length"),
                    (1, 0) => format!("judge_c_width(judge_shape_{index})"),
                    (1, 1) => format!("judge_c_widths(judge_shape_{index})"),
                    _ => return None,
                };
                call.arguments.push(length);
            }
        }
        // Any parameters that remain are LeetCode's `int *length` and, for a table, `int **widths`.
        let remaining: Vec<usize> = declared.map(|param| param.pointers).collect();
        if !remaining.is_empty() {
            let expected: Vec<usize> = (1..=signature.returns.arrays().min(3)).collect();
            if remaining != expected {
                return None;
            }
            call.gives_lengths = true;
            call.arguments.push("&judge_length".into());
            if remaining.len() > 1 {
                call.arguments.push("&judge_widths".into());
            }
        }
        Some(call)
    }

    /// Whether the function returns an array without saying how long it is, as on Programmers.
    /// The answer is then read with the lengths of the right answer.
    pub fn needs_lengths(&self, signature: &Signature) -> bool {
        signature.result.is_none() && signature.returns.arrays() > 0 && !self.gives_lengths
    }

    /// The text of `judge_main.c`, which includes the user's file and calls its function. The
    /// file's own `main`, if it has one, is renamed.
    pub fn main(&self, signature: &Signature) -> String {
        let mut layouts = String::new();
        if signature.uses(Linked::List) {
            layouts += &judge_nodes("ListNode", &["next"]);
        }
        if signature.uses(Linked::Tree) {
            layouts += &judge_nodes("TreeNode", &["left", "right"]);
        }
        // The text says `signed`, since a file may define `int` as `long long`. Nor may a macro
        // of the file's rename the field `length`.
        format!(
            "#include \"arrays.h\"\n#include \"{PRELUDE}\"\n\
             #define main judge_unused_main\n#include \"{FILE}\"\n#undef main\n#undef length\n\
             {layouts}signed main(void) {{\n    signed judge_length = 0, *judge_widths = 0;\n\
             {}    {}\n    judge_driver_finish();\n}}\n",
            self.reads,
            self.call_and_answer(signature)
        )
    }

    /// The statements that call the function and write its answer.
    fn call_and_answer(&self, signature: &Signature) -> String {
        let call = format!("{}({})", signature.name, self.arguments.join(", "));
        if let Some(index) = signature.result {
            return format!(
                "{call};\n    judge_c_write(&judge_{index}, judge_type_{index}, judge_shape_{index});"
            );
        }
        let ty = signature.returns;
        // A number is converted to the problem's type, as the site's own `main` would convert it.
        let variable_type = match (ty.rank, ty.scalar) {
            (0, Scalar::Int | Scalar::Long) => "long long",
            (0, Scalar::Double) => "double",
            _ => "__auto_type",
        };
        let shape = if self.needs_lengths(signature) {
            format!("judge_c_due_shape({})", ty.arrays())
        } else {
            "judge_c_shape(judge_length, judge_widths)".into()
        };
        let innermost = format!("{}judge_answer", "*".repeat(ty.arrays()));
        format!(
            "{variable_type} judge_answer = {call};\n    judge_c_write(&judge_answer, {}, {shape});",
            judge_type(ty, &innermost)
        )
    }
}

/// `None` if a parameter is like `int rows[][5]`, which is one block and no array of pointers.
fn declared_parameters<'a>(syntax: &Syntax<'a>, function: Node) -> Option<Vec<CParameter<'a>>> {
    let mut declared = Vec::new();
    for param in parameters(function) {
        let declarator = syntax.field(param, "declarator");
        if declarator.contains("][") {
            return None;
        }
        if syntax.text(param) != "void" {
            declared.push(CParameter {
                base: syntax.field(param, "type"),
                pointers: declarator.matches(['*', '[']).count(),
            });
        }
    }
    Some(declared)
}

/// The statements that read the argument at `index`, or `None` if the `param` cannot take its type.
fn read_argument(index: usize, ty: Type, param: &CParameter) -> Option<String> {
    let holds_pointers = ty.scalar == Scalar::String || ty.linked.is_some();
    if param.pointers != ty.arrays() + usize::from(holds_pointers) {
        return None;
    }
    let pointer_if = |is_pointer| if is_pointer { "void *" } else { param.base };
    Some(format!(
        "    {} judge_{index};\n    \
         struct judge_shape judge_shape_{index} = {{0}};\n    \
         const struct judge_type judge_type_{index} = {};\n    \
         judge_c_read(&judge_{index}, judge_type_{index}, &judge_shape_{index});\n",
        pointer_if(param.pointers > 0),
        judge_type(ty, pointer_if(holds_pointers))
    ))
}

/// A `struct judge_type` that describes `ty`. `sizeof(innermost)` is the size of its innermost
/// items. The letter is its `kind` in `arrays.h`, and `0` is the null pointer of a type without
/// nodes.
fn judge_type(ty: Type, innermost: &str) -> String {
    let (kind, nodes) = match (ty.linked, ty.scalar) {
        (Some(Linked::List), _) => ('n', "&judge_ListNode"),
        (Some(Linked::Tree), _) => ('n', "&judge_TreeNode"),
        (None, Scalar::Int | Scalar::Long) => ('i', "0"),
        (None, Scalar::Double) => ('d', "0"),
        (None, Scalar::Bool) => ('b', "0"),
        (None, Scalar::Char) => ('c', "0"),
        (None, Scalar::String) => ('s', "0"),
    };
    let arrays = ty.arrays();
    format!("(struct judge_type){{'{kind}', sizeof({innermost}), {arrays}, {nodes}}}")
}

/// Defines the `struct judge_nodes` that tells the driver how to make a `struct NAME`, and where
/// that struct has its value and its `links`.
fn judge_nodes(name: &str, links: &[&str]) -> String {
    let offset = |field: &str| format!("__builtin_offsetof(struct {name}, {field})");
    let link_offsets: Vec<String> = links.iter().map(|link| offset(link)).collect();
    format!(
        "static void *judge_new_{name}(long long judge_val) {{\n    \
         struct {name} *judge_node = judge_c_zeroed(sizeof *judge_node);\n    \
         judge_node->val = judge_val;\n    return judge_node;\n}}\n\
         static const struct judge_nodes judge_{name} = {{judge_new_{name}, {}, {{{}}}, {}}};\n",
        offset("val"),
        link_offsets.join(", "),
        links.len()
    )
}
