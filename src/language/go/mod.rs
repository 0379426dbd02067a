//! Go. The compiler and the linker are run directly, on a standard library that is built once, since
//! `go build` wants a cache that every submission could write to.

mod function;
mod imports;

use std::path::Path;

use super::crash::numbers_after;
use super::syntax::{Syntax, mentions};
use super::toolchain::Tool;
use super::{
    BUILD, BuildRequest, BuildSpec, Crash, Functions, Language, Role, SharedArtifact, Toolchain,
};
use crate::messages::{Message, msg};
use crate::model::error::Result;
use crate::schema::signature::Signature;

pub struct Go;

const FILE: &str = "submission.go";
const MAIN: &str = "judge_main.go";
const LIBRARY: &str = "{library}";
const GO: Tool = Tool {
    names: &["go"],
    on_linux: "sudo snap install --classic go",
    on_macos: "brew install go",
};

impl Language for Go {
    fn name(&self) -> &str {
        "go"
    }

    fn extensions(&self) -> Vec<&str> {
        vec!["go"]
    }

    fn locate(&self) -> Result<Toolchain> {
        let go = GO.find()?;
        let words = GO.ask(&go, &["env", "GOVERSION", "GOROOT", "GOTOOLDIR"])?;
        let [version, root, tools] = [0, 1, 2].map(|line| words.lines().nth(line).unwrap_or(""));
        let mut toolchain = Toolchain::new(
            &[(Role::Compiler, &Path::new(root).join("bin/go"))],
            &version.replace("go", "Go "),
        )
        .with_tool(Role::Library, Some(tools))
        .with_env("GOROOT", root)
        // Idle threads of the collector would count as CPU time.
        .with_env("GOMAXPROCS", "1");
        // Distributions link these out of the root.
        let parts =
            ["", "src", "pkg/include"].map(|part| Path::new(root).join(part).canonicalize());
        toolchain.readable.extend(parts.into_iter().flatten());
        GO.require(&toolchain, &[1, 21], msg!(needs_go))
            .map(|()| toolchain)
    }

    fn spec(&self, request: &BuildRequest, toolchain: &Toolchain) -> BuildSpec {
        let syntax = Syntax::parse(request.text, tree_sitter_go::LANGUAGE);
        let script = |name: &str, words: &[&str]| {
            let words = ["/bin/sh", name, toolchain.tool(Role::Library)]
                .into_iter()
                .chain(words.iter().copied());
            words.map(String::from).collect()
        };
        let packages = imports::packages(&syntax, toolchain);
        let building = script(
            "library.sh",
            &[&[toolchain.tool(Role::Compiler)], &packages[..]].concat(),
        );
        let mut library =
            SharedArtifact::of(LIBRARY, "library.sh", include_str!("library.sh"), building);
        library
            .files
            .push(("driver.go".into(), include_str!("driver.go").into()));
        BuildSpec {
            source_file: FILE.into(),
            compile: script("build.sh", &[LIBRARY, FILE, MAIN]),
            executable: Some("program".into()),
            run: vec![format!("{BUILD}/program")],
            shared_artifacts: vec![library],
            ..BuildSpec::default()
        }
        .with_file("build.sh", include_str!("build.sh"))
        .with_file(
            FILE,
            function::in_package_main(&syntax, request.function.is_some()),
        )
        .with_file(
            MAIN,
            request
                .function
                .map_or("package main\n".into(), |it| function::main(&syntax, it)),
        )
    }

    fn repair(&self, spec: &mut BuildSpec, errors: &str) -> bool {
        spec.file_mut(FILE)
            .is_some_and(|text| imports::mend(text, errors))
    }

    fn crash(&self, stderr: &str, file: &str) -> Crash {
        let start = regex::regex!(r"(?m)^(panic|fatal error): ")
            .find_iter(stderr)
            .last();
        let report = start.map_or("", |found| &stderr[found.start()..]);
        Crash {
            message: report.lines().next().map(Into::into),
            line: numbers_after(report, &format!("{file}:")).next(),
            out_of_memory: report
                .lines()
                .next()
                .is_some_and(|line| line.contains("out of memory")),
        }
    }

    fn crash_opening(&self) -> &'static str {
        r"^(panic|fatal error|runtime): "
    }

    fn requirement(&self) -> Option<Message> {
        Some(msg!(needs_go))
    }

    fn entry_point_error(&self, text: &str, function: Option<&Signature>) -> Option<Message> {
        (function.is_none() && !mentions(&text.replace("package main", ""), "main"))
            .then(|| msg!(no_main))
    }

    fn program_starter(&self) -> &'static str {
        "package main\n\nimport (\n\t\"bufio\"\n\t\"fmt\"\n\t\"os\"\n)\n\n\
         func main() {\n\tin := bufio.NewReader(os.Stdin)\n\tvar n int\n\tfmt.Fscan(in, &n)\n}\n"
    }

    fn grammar(&self) -> Option<tree_sitter::Language> {
        Some(tree_sitter_go::LANGUAGE.into())
    }

    fn functions(&self) -> Option<&dyn Functions> {
        Some(self)
    }
}
