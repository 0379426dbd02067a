//! Finds the function in a C file, and writes the `main` that calls it.
//!
//! An array is a pointer and its lengths. Programmers gives a table its rows and columns, and LeetCode the length of
//! each row. On LeetCode, a function gives the lengths of its answer through its last parameters.

use tree_sitter::Node;

use super::{C, EXTRA_HEADERS, FILE};
use crate::language::cpp::Cpp;
use crate::language::cpp::function::{declarator, namesakes};
use crate::language::syntax::{Syntax, children_of, mentions};
use crate::language::{Declared, Definition, Functions};
use crate::model::types::{Linked, Scalar, Type};
use crate::schema::signature::Signature;

pub struct Call {
    pub main: String,
    pub needs_lengths: bool,
}

/// A parameter as it is declared.
struct Parameter<'a> {
    base: &'a str,
    pointers: usize,
}

/// The statements that read the arguments, and what is passed.
#[derive(Default)]
struct Binding {
    reads: String,
    arguments: Vec<String>,
    gives_lengths: bool,
}

impl Functions for C {
    fn find(&self, syntax: &Syntax, signature: &Signature) -> Option<Definition> {
        let (function, _) = bound(syntax, signature)?;
        // A program's helper may have the name and the parameters by chance.
        let is_called = namesakes(syntax, "main")
            .iter()
            .any(|&main| mentions(syntax.text(main), "scanf getchar stdin gets"));
        Some(Definition {
            returns_value: syntax.field(function, "type") != "void" && !is_called,
        })
    }

    /// None, since a pointer does not say whether it is an array or a string.
    fn declarations(&self, _: &Syntax, _: &str) -> Vec<Declared> {
        Vec::new()
    }

    fn stdin_pattern(&self) -> &'static str {
        Cpp.stdin_pattern()
    }

    fn starter(&self, signature: &Signature) -> String {
        let params = signature.spell_params(|param| {
            let lengths: &[&str] = [&[][..], &["len"], &["rows", "cols"]][param.ty.arrays().min(2)];
            let lengths: String = lengths
                .iter()
                .map(|length| format!(", size_t {}_{length}", param.name))
                .collect();
            format!("{} {}{lengths}", spell(param.ty), param.name)
        });
        let (returns, body) = signature
            .return_type()
            .map_or(("void".into(), "return;"), |ty| (spell(ty), "return 0;"));
        format!(
            "#include <stdbool.h>\n#include <stdlib.h>\n\n{returns} {}({params}) {{\n    {body}\n}}\n",
            signature.name
        )
    }
}

fn spell(ty: Type) -> String {
    ty.spell(
        [
            "int",
            "long long",
            "double",
            "bool",
            "char*",
            "char",
            "struct ListNode*",
            "struct TreeNode*",
        ],
        "",
        "*",
    )
}

fn parameters<'a>(syntax: &Syntax<'a>, function: Node) -> Option<Vec<Parameter<'a>>> {
    let parameter = |node| {
        let declarator = syntax.field(node, "declarator");
        // `int rows[][5]` is one block of memory, and no array of pointers.
        let pointers = declarator.matches(['*', '[']).count();
        (!declarator.contains("][")).then(|| Parameter {
            base: syntax.field(node, "type"),
            pointers,
        })
    };
    children_of(declarator(function)?, "parameters")
        .into_iter()
        .filter(|it| syntax.text(*it) != "void")
        .map(parameter)
        .collect()
}

fn bound<'t>(syntax: &'t Syntax, signature: &Signature) -> Option<(Node<'t>, Binding)> {
    let function = *namesakes(syntax, &signature.name).first()?;
    let (mut declared, mut binding) = (
        parameters(syntax, function)?.into_iter(),
        Binding::default(),
    );
    for (index, param) in signature.schema.params.iter().enumerate() {
        let (ty, own) = (param.ty, declared.next()?);
        let is_pointer = ty.scalar == Scalar::String || ty.linked.is_some();
        (own.pointers == ty.arrays() + usize::from(is_pointer)).then_some(())?;
        let (holder, innermost) = (
            if own.pointers > 0 { "void *" } else { own.base },
            if is_pointer { "void *" } else { own.base },
        );
        binding.reads += &format!(
            "    {holder} judge_{index};\n    struct judge_shape judge_shape_{index} = {{0}};\n    \
             const struct judge_type judge_type_{index} = {};\n    \
             judge_c_read(&judge_{index}, judge_type_{index}, &judge_shape_{index});\n",
            description(ty, innermost)
        );
        binding.arguments.push(format!("judge_{index}"));
        for level in 0..ty.arrays().min(2) {
            binding
                .arguments
                .push(match (level, declared.next()?.pointers) {
                    (0, 0) => format!("judge_shape_{index}.length"),
                    (1, 0) => format!("judge_c_width(judge_shape_{index})"),
                    (1, 1) => format!("judge_c_widths(judge_shape_{index})"),
                    _ => return None,
                });
        }
    }
    let rest: Vec<usize> = declared.map(|it| it.pointers).collect();
    binding.gives_lengths = !rest.is_empty();
    (rest.is_empty()
        || rest
            .iter()
            .copied()
            .eq(1..=signature.returns.arrays().min(3)))
    .then_some(())?;
    binding.arguments.extend(
        ["&judge_length", "&judge_widths"]
            .into_iter()
            .take(rest.len())
            .map(String::from),
    );
    Some((function, binding))
}

/// A `judge_type`. `innermost` is a type or an expression of the size of what is innermost.
fn description(ty: Type, innermost: &str) -> String {
    let (kind, nodes) = match (ty.linked, ty.scalar) {
        (Some(Linked::List), _) => ('n', "&judge_ListNode"),
        (Some(Linked::Tree), _) => ('n', "&judge_TreeNode"),
        (None, Scalar::Int | Scalar::Long) => ('i', "0"),
        (None, Scalar::Double) => ('d', "0"),
        (None, Scalar::Bool) => ('b', "0"),
        (None, Scalar::Char) => ('c', "0"),
        (None, Scalar::String) => ('s', "0"),
    };
    format!(
        "(struct judge_type){{'{kind}', sizeof({innermost}), {}, {nodes}}}",
        ty.arrays()
    )
}

/// A `judge_nodes`.
fn layout(linked: Linked) -> String {
    let (name, links) = if linked == Linked::List {
        ("ListNode", &["next"][..])
    } else {
        ("TreeNode", &["left", "right"][..])
    };
    let offset = |field: &&str| format!("__builtin_offsetof(struct {name}, {field})");
    format!(
        "static void *judge_new_{name}(long long judge_val) {{\n    \
         struct {name} *judge_node = judge_c_zeroed(sizeof *judge_node);\n    judge_node->val = judge_val;\n    return judge_node;\n}}\n\
         static const struct judge_nodes judge_{name} = {{judge_new_{name}, {}, {{{}}}, {}}};\n",
        offset(&"val"),
        links.iter().map(offset).collect::<Vec<_>>().join(", "),
        links.len()
    )
}

pub fn call(syntax: &Syntax, signature: &Signature) -> Call {
    let Binding {
        reads,
        arguments,
        gives_lengths,
    } = bound(syntax, signature).map(|it| it.1).unwrap_or_default();
    let (ty, call) = (
        signature.returns,
        format!("{}({})", signature.name, arguments.join(", ")),
    );
    let needs_lengths = signature.result.is_none() && ty.arrays() > 0 && !gives_lengths;
    let answering = match signature.result {
        Some(index) => format!(
            "{call};\n    judge_c_write(&judge_{index}, judge_type_{index}, judge_shape_{index});"
        ),
        None => {
            // A number is converted, as the site's own `main` would have it.
            let holder = match (ty.rank, ty.scalar) {
                (0, Scalar::Int | Scalar::Long) => "long long",
                (0, Scalar::Double) => "double",
                _ => "__auto_type",
            };
            let shape = match needs_lengths {
                true => format!("judge_c_due_shape({})", ty.arrays()),
                false => "judge_c_shape(judge_length, judge_widths)".into(),
            };
            let description = description(ty, &format!("{}judge_answer", "*".repeat(ty.arrays())));
            format!(
                "{holder} judge_answer = {call};\n    judge_c_write(&judge_answer, {description}, {shape});"
            )
        }
    };
    let layouts: String = [Linked::List, Linked::Tree]
        .into_iter()
        .filter(|it| signature.uses(*it))
        .map(layout)
        .collect();
    let main = format!(
        "#include \"arrays.h\"\n#include \"{EXTRA_HEADERS}\"\n#define main judge_unused_main\n#include \"{FILE}\"\n#undef main\n\
         {layouts}signed main(void) {{\n    signed judge_length = 0, *judge_widths = 0;\n{reads}    {answering}\n    \
         judge_driver_finish();\n}}\n"
    );
    Call {
        main,
        needs_lengths,
    }
}
