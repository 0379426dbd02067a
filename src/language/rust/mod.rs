//! Rust. The driver's `main` is appended to the user's file, and type inference turns the
//! arguments into whichever types the function takes.

mod probes;

use std::path::Path;

use tree_sitter::Node;

use super::declared::{Declared, read_type};
use super::syntax::{Edits, Syntax, ancestors, children, children_of};
use super::toolchain::Tool;
use super::{
    BUILD, Crash, Definition, Functions, Language, Purpose, Recipe, Support, Toolchain, Unit, command, from_last,
    numbers_after,
};
use crate::model::error::Result;
use crate::model::signature::Signature;
use crate::model::types::Type;

pub struct Rust;

const FILE: &str = "submission.rs";
const ROOT: &str = "judge_main.rs";
const FLAGS: &str = "--edition 2021 --cap-lints allow";

const RUSTUP: &str = "curl --proto '=https' -sSf https://sh.rustup.rs | sh";
const RUSTC: Tool = Tool { names: &["rustc"], on_linux: RUSTUP, on_macos: RUSTUP };
const LINKER: Tool =
    Tool { names: &["cc", "gcc", "clang"], on_linux: "sudo apt install gcc", on_macos: "xcode-select --install" };

impl Language for Rust {
    fn name(&self) -> &str {
        "rust"
    }

    fn extensions(&self) -> Vec<&str> {
        vec!["rs"]
    }

    fn locate(&self) -> Result<Toolchain> {
        let sysroot = RUSTC.ask(&RUSTC.find()?, &["--print", "sysroot"])?;
        let rustc = Path::new(sysroot.lines().next().unwrap_or("")).join("bin/rustc");
        let toolchain = Toolchain::new(&[&rustc, &LINKER.find()?], &RUSTC.ask(&rustc, &["--version"])?);
        Ok(toolchain.with_env("RUST_MIN_STACK", "268435456"))
    }

    fn recipe(&self, unit: &Unit, toolchain: &Toolchain) -> Recipe {
        let rustc = &toolchain.tools[0];
        let (text, how) = match unit.purpose {
            Purpose::Capture => {
                (probes::insert(unit.text), "-C overflow-checks=off -C debug-assertions=off --error-format json")
            }
            _ => (unit.text.into(), "-C opt-level=2 --color never"),
        };
        let mut compile = command(
            rustc,
            &format!("{FLAGS} {how} -C strip=symbols -o program --remap-path-prefix {ROOT}={FILE} {ROOT}"),
        );
        compile.push(format!("-Clinker={}", toolchain.tools[1]));
        let recipe = Recipe {
            source_file: FILE.into(),
            compile,
            executable: Some("program".into()),
            run: vec![format!("{BUILD}/program")],
            ..Recipe::default()
        }
        .with_file("judge_trace.rs", include_str!("trace.rs"));
        let mut recipe = super::host::added_to(recipe, &toolchain.tools[1]);
        let Some(signature) = unit.function else { return recipe.with_file(ROOT, text) };
        // As a library, the driver adds nothing to the time that each file takes to compile.
        recipe.compile.push("--extern=judge_driver={driver}/libjudge_driver.rlib".into());
        recipe.supports.push(Support {
            place: "{driver}",
            files: vec![("judge_driver.rs".into(), include_str!("driver.rs").into())],
            compile: command(rustc, &format!("{FLAGS} -C opt-level=1 --crate-type rlib judge_driver.rs")),
            executable: None,
            is_optional: false,
        });
        let alone = with_missing_struct(&text);
        Recipe {
            diagnose: command(rustc, &format!("{FLAGS} --color never --crate-type lib --emit metadata {FILE}")),
            ..recipe
        }
        .with_file(ROOT, with_main(&alone, signature))
        .with_file(FILE, alone)
    }

    fn repair(&self, recipe: &mut Recipe, errors: &str) -> bool {
        recipe.file_mut(ROOT).is_some_and(|text| probes::drop_refused(text, errors))
    }

    fn crash(&self, stderr: &str, file: &str) -> Crash {
        let panic = from_last(stderr, " panicked at ");
        let words = panic.map(|panic| panic.lines().skip(1).take_while(|line| !line.starts_with("note: run with")));
        Crash {
            message: words.map(|words| format!("panicked: {}", words.collect::<Vec<_>>().join("\n"))),
            line: panic.and_then(|panic| numbers_after(panic, &format!("{file}:")).next()),
            out_of_memory: from_last(stderr, "memory allocation of ")
                .is_some_and(|words| words.contains("bytes failed")),
        }
    }

    fn program_starter(&self) -> &'static str {
        "fn main() {\n    let input = std::io::read_to_string(std::io::stdin()).unwrap();\n}\n"
    }

    fn grammar(&self) -> Option<tree_sitter::Language> {
        Some(tree_sitter_rust::LANGUAGE.into())
    }

    fn functions(&self) -> Option<&dyn Functions> {
        Some(self)
    }
}

impl Functions for Rust {
    fn find(&self, syntax: &Syntax, signature: &Signature) -> Option<Definition> {
        let function = function(syntax, signature)?;
        Some(Definition { returns_value: function.child_by_field_name("return_type").is_some() })
    }

    fn declarations(&self, syntax: &Syntax, name: &str) -> Vec<Declared> {
        let param = |node| (syntax.field(node, "pattern").into(), read_type(syntax.field(node, "type")));
        let functions =
            syntax.all(&["function_item"]).into_iter().filter(|&function| syntax.field(function, "name") == name);
        functions
            .map(|function| Declared {
                params: parameters(function).into_iter().map(param).collect(),
                returns: read_type(syntax.field(function, "return_type")),
            })
            .collect()
    }

    fn reading(&self) -> &'static str {
        r"stdin"
    }

    fn starter(&self, signature: &Signature) -> String {
        let params = signature.spell_params(|param| format!("{}: {}", param.name, spell(param.ty)));
        format!("fn {}({params}) -> {} {{\n    Default::default()\n}}\n", signature.name, spell(signature.returns))
    }
}

fn spell(ty: Type) -> String {
    ty.spell(["i32", "i64", "f64", "bool", "String"], "Vec<", ">")
}

fn parameters(function: Node) -> Vec<Node> {
    children_of(function, "parameters").into_iter().filter(|node| node.kind() == "parameter").collect()
}

/// LeetCode spells `twoSum` as `two_sum` in Rust.
fn function<'t>(syntax: &'t Syntax, signature: &Signature) -> Option<Node<'t>> {
    let fold = |name: &str| name.replace('_', "").to_lowercase();
    let is_snake_case = |name: &str| signature.name.contains(char::is_uppercase) && fold(name) == fold(&signature.name);
    let candidates = syntax.all(&["function_item"]).into_iter().filter(|&function| {
        let name = syntax.field(function, "name");
        (name == signature.name || is_snake_case(name))
            && parameters(function).len() == signature.params.len()
            && !ancestors(function).any(|outer| outer.kind() == "function_item")
    });
    candidates.min_by_key(|&function| ancestors(function).count())
}

/// LeetCode declares `struct Solution` on the author's behalf.
fn with_missing_struct(text: &str) -> String {
    let syntax = Syntax::parse(text, tree_sitter_rust::LANGUAGE);
    let has = |kinds: &[&str], field| syntax.all(kinds).into_iter().any(|item| syntax.field(item, field) == "Solution");
    let missing = has(&["impl_item"], "type") && !has(&["struct_item", "enum_item", "type_item"], "name");
    format!("{text}{}", if missing { "\npub struct Solution;\n" } else { "" })
}

fn with_main(text: &str, signature: &Signature) -> String {
    let syntax = Syntax::parse(text, tree_sitter_rust::LANGUAGE);
    let mut edits = Edits::default();
    for item in children(syntax.root()).into_iter().filter(|item| item.kind() == "function_item") {
        if let Some(name) = item.child_by_field_name("name").filter(|&name| syntax.text(name) == "main") {
            edits.replace(name.byte_range(), "judge_unused_main");
        }
    }
    let call = match function(&syntax, signature) {
        Some(function) => call(&syntax, function, signature),
        None => format!("{}({})", signature.name, signature.spell_params(|_| "judge_arguments.next()".into())),
    };
    format!("{}\nfn main() {{ judge_driver::run(|judge_arguments| {call}) }}\n", edits.apply(text))
}

fn call(syntax: &Syntax, function: Node, signature: &Signature) -> String {
    let mut path = syntax.field(function, "name").to_owned();
    let takes_self = children_of(function, "parameters").iter().any(|node| node.kind() == "self_parameter");
    for outer in ancestors(function) {
        path = match outer.kind() {
            "impl_item" if takes_self => format!("{} {{}}.{path}", syntax.field(outer, "type")),
            "impl_item" => format!("{}::{path}", syntax.field(outer, "type")),
            "mod_item" => format!("{}::{path}", syntax.field(outer, "name")),
            _ => path,
        };
    }
    let generics = children_of(function, "type_parameters");
    let generics: Vec<&str> = generics
        .iter()
        .filter(|node| node.kind() == "type_parameter")
        .map(|&node| syntax.field(node, "name"))
        .collect();
    let arguments = parameters(function).into_iter().zip(&signature.params).map(|(parameter, param)| {
        let written = syntax.field(parameter, "type");
        // Nothing can be inferred from a generic type, so it gets the usual one.
        if written.split(|c: char| !c.is_alphanumeric()).any(|word| word == "impl" || generics.contains(&word)) {
            format!(
                "{}judge_arguments.next::<{}>()",
                if written.starts_with('&') { "&mut " } else { "" },
                spell(param.ty)
            )
        } else {
            "judge_arguments.next()".into()
        }
    });
    format!("{path}({})", arguments.collect::<Vec<_>>().join(", "))
}
