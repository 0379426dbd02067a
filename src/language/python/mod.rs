//! Python. "Compiling" checks the syntax and sets the file's own test calls aside.

use std::path::{Path, PathBuf};

use tree_sitter::Node;

use super::declared::Declared;
use super::syntax::{Syntax, ancestors, children_of, descendants};
use super::toolchain::Tool;
use super::{
    BUILD, Crash, Definition, Functions, Language, Purpose, Recipe, Toolchain, Unit, command, from_last, numbers_after,
};
use crate::model::error::Result;
use crate::model::signature::Signature;
use crate::model::types::{Scalar, Type};

pub struct Python;

const FILE: &str = "submission.py";
const PYTHON: Tool =
    Tool { names: &["python3", "python"], on_linux: "sudo apt install python3", on_macos: "brew install python" };

/// Prints the real interpreter, its version, then the folders of installed packages.
const WHERE: &str = "import site, sys; print(sys.executable, 'Python ' + sys.version.split()[0], \
    *[site.USER_SITE][:bool(site.ENABLE_USER_SITE)], *(p for p in sys.path if p.endswith('-packages')), sep='\\n')";

impl Language for Python {
    fn name(&self) -> &str {
        "python"
    }

    fn extensions(&self) -> Vec<&str> {
        vec!["py", "py3"]
    }

    fn locate(&self) -> Result<Toolchain> {
        let words = PYTHON.ask(&PYTHON.find()?, &["-E", "-c", WHERE])?;
        let mut lines = words.lines();
        let toolchain = Toolchain::new(&[Path::new(lines.next().unwrap_or(""))], lines.next().unwrap_or(""));
        let packages: Vec<&str> = lines.filter(|line| line.starts_with('/')).collect();
        let mut toolchain = toolchain
            .with_env("JUDGE_PYTHON_PACKAGES", &packages.join(":"))
            .with_env("PYTHONHASHSEED", "0")
            .with_env("OPENBLAS_NUM_THREADS", "1");
        toolchain.readable.extend(packages.iter().map(PathBuf::from));
        Ok(toolchain)
    }

    fn recipe(&self, unit: &Unit, toolchain: &Toolchain) -> Recipe {
        let name = unit.function.map_or("", |signature| &signature.name);
        // `-S` skips start-up hooks, which can cost more than the solution; the driver adds the packages.
        let python = |script: &str| command(&toolchain.tools[0], &format!("-S -B -X utf8 {BUILD}/{script}"));
        let recipe = Recipe {
            source_file: FILE.into(),
            compile: python(&format!("judge_prepare.py {name}")),
            run: python("judge_driver.py"),
            host: python("judge_driver.py --host"),
            ..Recipe::default()
        }
        .with_file("judge_prepare.py", include_str!("judge_prepare.py"))
        .with_file("judge_driver.py", include_str!("judge_driver.py"))
        .with_file("judge_host.py", include_str!("judge_host.py"))
        .with_file(FILE, unit.text);
        match unit.purpose {
            Purpose::Capture => Recipe { compile: python(&format!("judge_probes.py {name}")), ..recipe }
                .with_file("judge_probes.py", include_str!("judge_probes.py"))
                .with_file("judge_trace.py", include_str!("judge_trace.py")),
            _ => recipe,
        }
    }

    fn crash(&self, stderr: &str, file: &str) -> Crash {
        let Some(trace) = from_last(stderr, "Traceback (most recent call last):") else { return Crash::default() };
        let lines: Vec<&str> = trace.lines().collect();
        let error = lines.iter().skip(1).position(|line| !line.starts_with(' ')).map_or(lines.len(), |at| at + 1);
        let own = format!("{file}\", line ");
        let frames: Vec<&str> = lines[..error].iter().filter(|line| line.contains(&own)).copied().collect();
        let words = lines[error..].iter().chain(frames.iter().rev().take(4));
        Crash {
            message: Some(words.copied().collect::<Vec<_>>().join("\n")),
            line: frames.last().and_then(|frame| numbers_after(frame, &own).next()),
            out_of_memory: lines
                .get(error)
                .and_then(|line| line.split(':').next())
                .is_some_and(|name| name.ends_with("MemoryError")),
        }
    }

    fn program_starter(&self) -> &'static str {
        "import sys\n\nlines = sys.stdin.read().splitlines()\n"
    }

    fn comment_mark(&self) -> Option<&'static str> {
        Some("#")
    }

    fn grammar(&self) -> Option<tree_sitter::Language> {
        Some(tree_sitter_python::LANGUAGE.into())
    }

    fn functions(&self) -> Option<&dyn Functions> {
        Some(self)
    }
}

impl Functions for Python {
    fn find(&self, syntax: &Syntax, signature: &Signature) -> Option<Definition> {
        let named = |node: Node, field| syntax.field(node, field) == signature.name;
        let is_outermost = |node: Node| !ancestors(node).any(|outer| outer.kind() == "function_definition");
        syntax.all(&["function_definition", "assignment"]).into_iter().rev().find_map(|node| {
            if named(node, "left") && is_outermost(node) {
                let value = node.child_by_field_name("right")?;
                let is_callable = matches!(value.kind(), "lambda" | "identifier" | "attribute");
                return is_callable.then_some(Definition { returns_value: true });
            }
            (named(node, "name") && is_outermost(node) && takes(syntax, node, signature.params.len())).then(|| {
                Definition {
                    returns_value: descendants(node)
                        .any(|inner| inner.kind() == "return_statement" && inner.named_child_count() > 0),
                }
            })
        })
    }

    fn declarations(&self, syntax: &Syntax, name: &str) -> Vec<Declared> {
        // An annotation of `int` says nothing of 32 bits, so only the names are taken.
        let param = |node: Node| (syntax.text(node.named_child(0).unwrap_or(node)).to_owned(), None);
        let functions =
            syntax.all(&["function_definition"]).into_iter().filter(|&function| syntax.field(function, "name") == name);
        let params = |function| {
            children_of(function, "parameters").into_iter().map(param).filter(|(name, _)| name != "self").collect()
        };
        functions.map(|function| Declared { params: params(function), returns: None }).collect()
    }

    fn reading(&self) -> &'static str {
        r"\binput\s*\(|\bstdin\b|\bfileinput\b|\b(open|read)\s*\(\s*0\b"
    }

    fn starter(&self, signature: &Signature) -> String {
        let spell = |ty: Type| ty.spell(["int", "int", "float", "bool", "str"], "list[", "]");
        let params = signature.spell_params(|param| format!("{}: {}", param.name, spell(param.ty)));
        let nothing = match signature.returns.scalar {
            _ if signature.returns.rank > 0 => "[]",
            Scalar::String => "\"\"",
            Scalar::Bool => "False",
            _ => "0",
        };
        format!("def {}({params}) -> {}:\n    return {nothing}\n", signature.name, spell(signature.returns))
    }
}

fn takes(syntax: &Syntax, function: Node, arity: usize) -> bool {
    let is_method = ancestors(function).any(|outer| outer.kind() == "class_definition");
    let is_static = function.prev_named_sibling().is_some_and(|before| syntax.text(before) == "@staticmethod");
    let params = children_of(function, "parameters");
    let params: Vec<&str> = params.iter().map(|&param| syntax.text(param)).filter(|param| *param != "/").collect();
    let positional = params.iter().take_while(|param| !param.starts_with('*'));
    let required = positional.clone().filter(|param| !param.contains('=')).count();
    let takes_any = params.iter().any(|param| param.len() > 1 && param.starts_with('*') && !param.starts_with("**"));
    let arity = arity + usize::from(is_method && !is_static);
    required <= arity && (takes_any || arity <= positional.count())
}
