//! Probes for C++ and C.

use regex::{Captures, Regex, regex};
use tree_sitter::Node;

use crate::language::probes::{self, Dialect, Function, Variable};
use crate::language::spec::command;
use crate::language::syntax::{Edits, Syntax, children, descendants};
use crate::language::{BuildSpec, SharedArtifact};

const RUNTIME: &str = "{trace}";

/// C has no templates, so its probes read only arrays and numbers.
struct CppDialect<const IS_C: bool>;

pub fn insert<const IS_C: bool>(text: &str) -> String {
    probes::insert::<CppDialect<IS_C>>(&Syntax::parse(
        &with_loops_spelt_out(text),
        tree_sitter_cpp::LANGUAGE,
    ))
}

/// Links in what the probes call.
pub fn with_runtime(mut spec: BuildSpec, compiler: &str) -> BuildSpec {
    let (header, compile) = (
        include_str!("trace.h"),
        command(compiler, "-O2 -fPIC -x c -c trace.c"),
    );
    let mut runtime = SharedArtifact::of(RUNTIME, "trace.c", include_str!("trace.c"), compile);
    runtime.files.push(("trace.h".into(), header.into()));
    spec.shared_artifacts.push(runtime);
    spec.compile.push(format!("{RUNTIME}/trace.o"));
    spec.with_file("trace.h", header)
}

/// Expands macros such as `rep(i, n)`, which the parser would not know for loops.
fn with_loops_spelt_out(text: &str) -> String {
    let definitions =
        regex!(r"(?m)^\s*#\s*define\s+(\w{1,40})\(([\w\s,]*)\)[ \t]*(for\s*\(.*\))[ \t]*$");
    let word = regex!(r"\w+");
    definitions
        .captures_iter(text)
        .take(16)
        .fold(text.to_owned(), |text, definition| {
            let params: Vec<&str> = definition[2].split(',').map(str::trim).collect();
            let calls = format!(
                r"(define\s+)?\b{}[ \t]*\(((?:[^()\n]|\([^(),\n]*\))*)\)",
                &definition[1]
            );
            let calls = Regex::new(&calls).expect("a short word in a constant pattern");
            let expand = |call: &Captures| match call[2].split(',').collect::<Vec<_>>() {
                arguments if call.get(1).is_none() && arguments.len() == params.len() => {
                    let fill = |word: &Captures| {
                        params
                            .iter()
                            .position(|param| *param == &word[0])
                            .map_or(&word[0], |at| arguments[at])
                            .to_owned()
                    };
                    word.replace_all(&definition[3], fill).into_owned()
                }
                _ => call[0].to_owned(),
            };
            calls.replace_all(&text, expand).into_owned()
        })
}

impl<const IS_C: bool> Dialect for CppDialect<IS_C> {
    const BLOCKS: &[&str] = &["compound_statement"];
    const LOOPS: &[&str] = &[
        "for_statement",
        "for_range_loop",
        "while_statement",
        "do_statement",
    ];
    const BRANCHES: &[&str] = &["if_statement", "else_clause"];
    const HAS_OPAQUE_PARAMETERS: bool = true;

    fn function<'t>(syntax: &Syntax, node: Node<'t>) -> Option<Function<'t>> {
        let says = |word: &str| {
            children(node)
                .iter()
                .any(|&child| syntax.text(child) == word)
        };
        let is_possible = match node.kind() {
            "function_definition" => !says("constexpr") && !says("friend"),
            "lambda_expression" => syntax.field(node, "captures") == "[&]",
            _ => return None,
        };
        let list = node
            .child_by_field_name("declarator")
            .into_iter()
            .flat_map(descendants)
            .find(|inner| inner.kind() == "parameter_list");
        let params = list
            .map(children)
            .unwrap_or_default()
            .into_iter()
            .flat_map(|param| variables(syntax, param, IS_C));
        Some(Function {
            node,
            body: node.child_by_field_name("body").filter(|_| is_possible),
            params: params.chain(out_of_line_members(syntax, node)).collect(),
            sees: match node.kind() {
                "lambda_expression" => |_| true,
                _ if says("static") => |variable| variable.is_global() && !variable.needs_instance,
                _ => |variable| variable.scope.as_deref() == Some(""),
            },
            is_callback: node
                .parent()
                .is_some_and(|parent| parent.kind() == "argument_list"),
        })
    }

    fn shared(syntax: &Syntax, node: Node) -> Vec<Variable> {
        match node.kind() {
            "field_declaration_list" if !IS_C => members(syntax, node),
            // Its variable may have the name of an array outside.
            "for_range_loop" => variables(syntax, node, IS_C)
                .iter()
                .map(|it| Variable::hidden(&it.name))
                .collect(),
            _ => Vec::new(),
        }
    }

    fn declared(syntax: &Syntax, node: Node, _: &mut Edits) -> Vec<Variable> {
        if node.kind() == "declaration" {
            variables(syntax, node, IS_C)
        } else {
            Vec::new()
        }
    }

    fn is_statement(node: Node) -> bool {
        !node.kind().starts_with("preproc") && node.kind() != "case_statement"
    }

    fn probe(at: &str, variables: &[&Variable]) -> String {
        let see = |variable: &&Variable| {
            let function = match (IS_C, variable.is_scalar) {
                (false, _) => "judge_trace::see",
                (true, true) => "judge_scalar",
                (true, false) => "judge_array",
            };
            format!("{function}({:?}, {});", variable.id(), variable.code())
        };
        format!(
            "if (judge_at({at})) {{{}}} ",
            variables.iter().map(see).collect::<String>()
        )
    }

    fn enter(name: &str) -> String {
        format!(
            "__attribute__((cleanup(judge_leave))) judge_depth judge_call = judge_enter({name});"
        )
    }

    fn leave(_: Node, _: &str, probe_with_locals: &str) -> String {
        probe_with_locals.into()
    }
}

fn members(syntax: &Syntax, body: Node) -> Vec<Variable> {
    let fields = children(body)
        .into_iter()
        .filter(|member| member.kind() == "field_declaration");
    fields
        .flat_map(|field| variables(syntax, field, false))
        .map(|variable| Variable {
            needs_instance: true,
            scope: Some(String::new()),
            ..variable
        })
        .collect()
}

fn class_body<'t>(syntax: &'t Syntax, kinds: &[&str], name: &str) -> Option<Node<'t>> {
    let mut classes = children(syntax.root())
        .into_iter()
        .filter(|class| kinds.contains(&class.kind()));
    classes
        .find(|&class| syntax.field(class, "name") == name)?
        .child_by_field_name("body")
}

/// The members that `void Game::drop()` can see.
fn out_of_line_members(syntax: &Syntax, function: Node) -> Vec<Variable> {
    let class = syntax
        .field(function, "declarator")
        .split('(')
        .next()
        .and_then(|name| name.split_once("::"));
    let body = class
        .and_then(|(class, _)| class_body(syntax, &["class_specifier", "struct_specifier"], class));
    body.map(|body| members(syntax, body)).unwrap_or_default()
}

fn variables(syntax: &Syntax, declaration: Node, is_c: bool) -> Vec<Variable> {
    let mut found = Vec::new();
    for declarator in declaration.children_by_field_name("declarator", &mut declaration.walk()) {
        let inner = |node: &Node<'_>| node.kind().ends_with("declarator");
        let chain: Vec<Node> = std::iter::successors(Some(declarator), |node| {
            node.child_by_field_name("declarator")
                .or_else(|| node.named_child(0))
                .filter(|_| inner(node))
        })
        .collect();
        if let Some(&names) = chain
            .iter()
            .find(|node| node.kind() == "structured_binding_declarator")
        {
            found.extend(
                children(names)
                    .into_iter()
                    .map(|name| Variable::hidden(syntax.text(name))),
            );
            continue;
        }
        let count = |kind: &str| chain.iter().filter(|node| node.kind() == kind).count();
        let Some(name) = chain
            .last()
            .filter(|last| last.kind().ends_with("identifier"))
            .map(|&last| syntax.text(last))
        else {
            continue;
        };
        // `vector<string> grid(board);` reads as the declaration of a function.
        let is_function = count("function_declarator") > 0
            && declaration
                .parent()
                .is_none_or(|parent| parent.kind() != "compound_statement");
        let is_decayed = declaration.kind().contains("parameter") && count("array_declarator") > 0;
        let is_unreadable =
            is_function || is_decayed || count("pointer_declarator") > 0 || name.contains("::");
        let is_scalar = count("array_declarator") == 0
            && regex!(r"\b(int|long|short)$").is_match(syntax.field(declaration, "type"));
        let cells = |cell: &str, row: &str| {
            format!("&{cell}, JUDGE_KIND({cell}), sizeof {cell}, {row}, sizeof {name}")
        };
        // A template cannot take a variable-length array, so each goes as a pointer and its sizes.
        let code = match count("array_declarator") {
            _ if is_unreadable => None,
            0 if is_c && !is_scalar => None,
            0 => Some(name.into()),
            1 if is_c => Some(cells(&format!("{name}[0]"), "0")),
            2 if is_c => Some(cells(
                &format!("{name}[0][0]"),
                &format!("sizeof {name}[0]"),
            )),
            1 => Some(format!("judge_trace::row(&{name}[0], sizeof {name})")),
            2 => Some(format!(
                "judge_trace::grid(&{name}[0][0], sizeof {name}, sizeof {name}[0])"
            )),
            _ => None,
        };
        if code.as_deref() == Some(name) {
            found.extend(public_fields(
                syntax,
                name,
                syntax.field(declaration, "type"),
            ));
        }
        found.push(Variable {
            code,
            is_scalar,
            ..Variable::hidden(name)
        });
    }
    found
}

fn public_fields(syntax: &Syntax, owner: &str, ty: &str) -> Vec<Variable> {
    let public = class_body(syntax, &["struct_specifier"], ty)
        .map(children)
        .unwrap_or_default()
        .into_iter()
        .take_while(|member| member.kind() != "access_specifier");
    let fields = public.filter(|&member| member.kind() == "field_declaration");
    let fields = fields.flat_map(|field| {
        let names = field
            .children_by_field_name("declarator", &mut field.walk())
            .collect::<Vec<_>>();
        names
            .into_iter()
            .filter(|name| !name.kind().starts_with("function"))
            .filter_map(|name| descendants(name).find(|node| node.kind() == "field_identifier"))
    });
    fields
        .map(|name| {
            Variable::field(
                owner,
                syntax.text(name),
                format!("{owner}.{}", syntax.text(name)),
            )
        })
        .collect()
}
