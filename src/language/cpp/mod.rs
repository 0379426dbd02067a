//! C++, and C for programs. The driver's templates come before the user's file and its `main`
//! after, so that neither the user's macros nor their global names can disturb it.

mod probes;

use tree_sitter::Node;

use super::declared::{Declared, read_type};
use super::syntax::{Syntax, ancestors, children_of, descendants};
use super::toolchain::Tool;
use super::{BUILD, Crash, Definition, Functions, Language, Purpose, Recipe, Support, Toolchain, Unit};
use super::{command, from_last, numbers_after};
use crate::model::error::Result;
use crate::model::signature::Signature;
use crate::model::types::Type;

pub struct Cpp;
pub struct C;

const FILE: &str = "submission.cpp";
const MAIN: &str = "judge_main.cpp";
const EXTRA_HEADERS: &str = "judge_headers.hpp";
const STANDARD: &str = "-std=gnu++17";
const QUIET: &str = "-w -fmax-errors=10 -fdiagnostics-color=never";

const COMMON: &str = "-pipe -pthread -DONLINE_JUDGE";

const XCODE: &str = "xcode-select --install";
const GXX: Tool = Tool { names: &["g++", "clang++", "c++"], on_linux: "sudo apt install g++", on_macos: XCODE };
const GCC: Tool = Tool { names: &["gcc", "clang", "cc"], on_linux: "sudo apt install gcc", on_macos: XCODE };

/// Headers that other compilers bring in unasked, and the names that solutions take from them.
/// Each is added only when one of its names is missing, since any header can clash with a global.
#[rustfmt::skip]
const TRANSITIVE: [(&str, &str); 14] = [
    ("algorithm", "sort stable_sort reverse find find_if count count_if max_element min_element max min unique \
        remove remove_if replace rotate transform for_each next_permutation prev_permutation binary_search \
        equal_range all_of any_of none_of stable_partition partition"),
    ("array", "array"),
    ("climits", "INT_MAX INT_MIN LONG_MAX LONG_MIN LLONG_MAX LLONG_MIN UINT_MAX"),
    ("cmath", "sqrt pow ceil floor round fabs log log2 log10"),
    ("cstdint", "int8_t int16_t int32_t int64_t uint8_t uint16_t uint32_t uint64_t"),
    ("cstring", "memset memcpy memmove memcmp strlen strcmp strcpy"),
    ("functional", "function greater less"),
    ("iostream", "cout cerr endl"),
    ("iterator", "back_inserter istream_iterator"),
    ("limits", "numeric_limits"),
    ("numeric", "accumulate iota gcd lcm"),
    ("stdexcept", "runtime_error out_of_range invalid_argument"),
    ("tuple", "tuple make_tuple tie"),
    ("utility", "pair make_pair"),
];

impl Language for Cpp {
    fn name(&self) -> &str {
        "cpp"
    }

    fn extensions(&self) -> Vec<&str> {
        vec!["cpp", "cc", "cxx", "c++", "C"]
    }

    fn locate(&self) -> Result<Toolchain> {
        locate(&GXX)
    }

    fn recipe(&self, unit: &Unit, toolchain: &Toolchain) -> Recipe {
        let header = precompiled_header(unit, toolchain).filter(|_| unit.purpose != Purpose::CrashSite);
        let first = if header.is_some() { "-include{header}/all.hpp" } else { "" };
        let flags = format!("{STANDARD} {first} -include {EXTRA_HEADERS}");
        let (text, headers) = match unit.purpose {
            Purpose::Capture => (probes::insert(unit.text), include_str!("trace.hpp")),
            _ => (unit.text.into(), ""),
        };
        let recipe = native(unit, toolchain, &flags, MAIN).with_file(EXTRA_HEADERS, headers).with_file(FILE, text);
        let mut recipe = Recipe { source_file: FILE.into(), ..recipe };
        recipe.supports.extend(header);
        let Some(signature) = unit.function else { return recipe.with_file(MAIN, format!("#include \"{FILE}\"\n")) };
        let alone = format!("{flags} {QUIET} -include judge_driver.hpp -fsyntax-only {FILE}");
        Recipe { diagnose: command(&toolchain.tools[0], &alone), ..recipe }
            .with_file("judge_driver.hpp", include_str!("driver.hpp"))
            .with_file(MAIN, main(unit.text, signature))
    }

    fn crash(&self, stderr: &str, file: &str) -> Crash {
        let words = ["terminate called ", "terminating due to", "Assertion ", "free(): ", "double free", "malloc(): "];
        let words = words.iter().find_map(|marker| from_last(stderr, marker));
        let places = from_last(stderr, "@crash").or(words).unwrap_or("");
        Crash {
            message: words
                .map(|words| words.lines().take_while(|line| *line != "@crash").collect::<Vec<_>>().join("\n")),
            line: numbers_after(places, &format!("{file}:")).next(),
            out_of_memory: words.is_some_and(|words| words.contains("std::bad_alloc")),
        }
    }

    fn program_starter(&self) -> &'static str {
        "#include <iostream>\n\nusing namespace std;\n\nint main() {\n    cin.tie(nullptr)->sync_with_stdio(false);\n}\n"
    }

    fn grammar(&self) -> Option<tree_sitter::Language> {
        Some(tree_sitter_cpp::LANGUAGE.into())
    }

    fn functions(&self) -> Option<&dyn Functions> {
        Some(self)
    }

    fn repair(&self, recipe: &mut Recipe, errors: &str) -> bool {
        let lines = errors.lines().filter_map(|line| Some(line.split_once(" error: ")?.1));
        let quoted = lines.flat_map(|line| line.split(['‘', '’', '\'']).skip(1).step_by(2));
        let words: Vec<&str> = quoted.flat_map(|code| code.split(|c: char| !c.is_alphanumeric() && c != '_')).collect();
        let Some(headers) = recipe.file_mut(EXTRA_HEADERS) else { return false };
        let before = headers.len();
        for (header, names) in TRANSITIVE {
            let include = format!("#include <{header}>\n");
            if !headers.contains(&include) && names.split_whitespace().any(|name| words.contains(&name)) {
                *headers += &include;
            }
        }
        headers.len() > before
    }

    fn hides_crash_site(&self) -> bool {
        true
    }
}

impl Language for C {
    fn name(&self) -> &str {
        "c"
    }

    fn extensions(&self) -> Vec<&str> {
        vec!["c"]
    }

    fn locate(&self) -> Result<Toolchain> {
        locate(&GCC)
    }

    fn recipe(&self, unit: &Unit, toolchain: &Toolchain) -> Recipe {
        let file = "submission.c";
        Recipe { source_file: file.into(), ..native(unit, toolchain, "-std=gnu11", file) }.with_file(file, unit.text)
    }

    fn crash(&self, stderr: &str, file: &str) -> Crash {
        Cpp.crash(stderr, file)
    }

    fn program_starter(&self) -> &'static str {
        "#include <stdio.h>\n\nint main(void) {\n    return 0;\n}\n"
    }

    fn grammar(&self) -> Option<tree_sitter::Language> {
        Cpp.grammar()
    }

    fn hides_crash_site(&self) -> bool {
        true
    }
}

impl Functions for Cpp {
    fn find(&self, syntax: &Syntax, signature: &Signature) -> Option<Definition> {
        let function = function(syntax, signature)?;
        Some(Definition { returns_value: syntax.field(function, "type") != "void" })
    }

    fn declarations(&self, syntax: &Syntax, name: &str) -> Vec<Declared> {
        let param = |node| {
            (syntax.field(node, "declarator").trim_matches(['&', ' ']).into(), read_type(syntax.field(node, "type")))
        };
        let declare = |function| {
            Some(Declared {
                params: children_of(declarator(function)?, "parameters").into_iter().map(param).collect(),
                returns: read_type(syntax.field(function, "type")),
            })
        };
        namesakes(syntax, name).into_iter().filter_map(declare).collect()
    }

    fn reading(&self) -> &'static str {
        r"\b(cin|scanf|getchar\w*|gets|stdin|STDIN_FILENO)\b|\bread\s*\(\s*0"
    }

    fn starter(&self, signature: &Signature) -> String {
        let params = signature.spell_params(|param| format!("{} {}", spell(param.ty, ""), param.name));
        let head = format!("{} {}({params})", spell(signature.returns, ""), signature.name);
        format!("#include <string>\n#include <vector>\n\nusing namespace std;\n\n{head} {{\n    return {{}};\n}}\n")
    }
}

fn locate(compiler: &Tool) -> Result<Toolchain> {
    let path = compiler.find()?;
    // gold links these small programs in half the time of the usual linker.
    let linker = Some(path.with_file_name("ld.gold")).filter(|linker| linker.exists());
    let tools: Vec<&std::path::Path> = [&path].into_iter().chain(&linker).map(AsRef::as_ref).collect();
    Ok(Toolchain::new(&tools, &compiler.ask(&path, &["--version"])?))
}

fn native(unit: &Unit, toolchain: &Toolchain, flags: &str, file: &str) -> Recipe {
    let how = match unit.purpose {
        Purpose::CrashSite => "-O0 -gdwarf-4 -no-pie -D_GLIBCXX_ASSERTIONS judge_crash.c",
        // Unoptimised, yet with the macros under which the precompiled header is valid.
        Purpose::Capture => "-O0 -D__OPTIMIZE__ -U__NO_INLINE__",
        Purpose::Verdict => "-O2",
    };
    let linker =
        toolchain.tools.get(1).and_then(|linker| linker.rsplit_once("ld.")).map(|(_, name)| format!("-fuse-ld={name}"));
    let line = format!("{flags} {QUIET} {COMMON} {} {how} {file} -o program -lm", linker.unwrap_or_default());
    let recipe = Recipe {
        compile: command(&toolchain.tools[0], &line),
        executable: Some("program".into()),
        run: vec![format!("{BUILD}/program")],
        ..Recipe::default()
    };
    super::host::added_to(recipe.with_file("judge_crash.c", include_str!("crash.c")), &toolchain.tools[0])
}

/// For a file that includes the whole library before anything that could change its meaning.
fn precompiled_header(unit: &Unit, toolchain: &Toolchain) -> Option<Support> {
    let code = Syntax::parse(unit.text, tree_sitter_cpp::LANGUAGE).without_comments();
    let lines = code.lines().map(|line| line.replace([' ', '\t'], "")).filter(|line| !line.is_empty());
    lines.take_while(|line| line.starts_with("#include<")).find(|line| line == "#include<bits/stdc++.h>")?;
    Some(Support {
        place: "{header}",
        files: vec![("all.hpp".into(), "#include <bits/stdc++.h>\n".into())],
        compile: command(&toolchain.tools[0], &format!("{STANDARD} {COMMON} -O2 -x c++-header all.hpp -o all.hpp.gch")),
        executable: None,
        is_optional: true,
    })
}

fn spell(ty: Type, namespace: &str) -> String {
    ty.spell(["int", "long long", "double", "bool", &format!("{namespace}string")], &format!("{namespace}vector<"), ">")
}

fn declarator(function: Node) -> Option<Node> {
    descendants(function.child_by_field_name("declarator")?).find(|node| node.kind() == "function_declarator")
}

fn namesakes<'t>(syntax: &'t Syntax, name: &str) -> Vec<Node<'t>> {
    let is_named = |declarator| syntax.field(declarator, "declarator").rsplit("::").next() == Some(name);
    syntax
        .all(&["function_definition"])
        .into_iter()
        .filter(|&function| declarator(function).is_some_and(is_named))
        .collect()
}

fn function<'t>(syntax: &'t Syntax, signature: &Signature) -> Option<Node<'t>> {
    namesakes(syntax, &signature.name).into_iter().find(|&function| {
        let params = declarator(function).map(|node| children_of(node, "parameters")).unwrap_or_default();
        let required = params.iter().filter(|param| param.kind() == "parameter_declaration").count();
        (required..=params.len()).contains(&signature.params.len())
    })
}

fn main(text: &str, signature: &Signature) -> String {
    let syntax = Syntax::parse(text, tree_sitter_cpp::LANGUAGE);
    let function = function(&syntax, signature);
    let written = function.and_then(declarator).map_or(&*signature.name, |node| syntax.field(node, "declarator"));
    let outer: Vec<Node> = function.into_iter().flat_map(ancestors).collect();
    let scopes = ["class_specifier", "struct_specifier", "namespace_definition"];
    let path =
        outer.iter().filter(|node| scopes.contains(&node.kind())).fold(written.to_owned(), |path, &scope| match syntax
            .field(scope, "name")
        {
            "" => path,
            name => format!("{name}::{path}"),
        });
    let in_class = outer.iter().any(|node| scopes[..2].contains(&node.kind())) || written.contains("::");
    let callee = match path.rsplit_once("::") {
        Some((class, name)) if in_class => format!("(new {class}())->{name}"),
        _ => format!("::{path}"),
    };
    // The function's own parameter types are known only when its address is unambiguous.
    let is_plain = namesakes(&syntax, &signature.name).len() == 1
        && outer.iter().all(|node| node.kind() != "template_declaration");
    let usual: String = signature
        .params
        .iter()
        .enumerate()
        .map(|(index, param)| format!("using judge_usual_{index} = {};\n", spell(param.ty, "std::")))
        .collect();
    let (mut reads, mut arguments) = (String::new(), Vec::new());
    for index in 0..signature.params.len() {
        let ty = if is_plain {
            format!("decltype(judge_driver::parameter<{index}>(&{path}))")
        } else {
            format!("judge_usual_{index}")
        };
        reads += &format!("    {ty} judge_{index}{{}};\n    judge_driver::read(judge_{index});\n");
        arguments.push(format!("judge_{index}"));
    }
    format!(
        "#include \"judge_driver.hpp\"\n{usual}#define main judge_unused_main\n#include \"{FILE}\"\n#undef main\n\
         signed main() {{\n{reads}    judge_driver::finish({callee}({}));\n}}\n",
        arguments.join(", ")
    )
}
