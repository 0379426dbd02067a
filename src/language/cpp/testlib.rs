//! Builds a generator, validator or checker that includes `testlib.h`.
//!
//! The header defines all of its functions, and compiling those is most of each program's cost. So it
//! is compiled once to an object, and each program sees a precompiled copy without the definitions.

use regex::{Captures, regex};

use super::{COMMON, FILE, STANDARD, headers};
use crate::language::spec::command;
use crate::language::{BuildSpec, Role, SharedArtifact, TESTLIB, Toolchain};

const DECLARATIONS: &str = "{testlib-declarations}";
const OBJECT: &str = "{testlib-object}";

/// A definition that [`declarations`] misses then stays private to the program, and clashes with nothing.
const PRIVATE_DEFINITIONS: &str = "-fwhole-program";

pub fn added_to(spec: BuildSpec, header: &str, toolchain: &Toolchain, is_gcc: bool) -> BuildSpec {
    let mut spec = spec.with_file(TESTLIB, header);
    let includes = spec
        .file_mut(FILE)
        .map(|text| headers::leading_includes(text))
        .unwrap_or_default();
    // A macro before the header may change what it defines.
    if !is_gcc || !includes.iter().any(|name| name == TESTLIB) {
        return spec;
    }
    let compile = |arguments| {
        command(
            toolchain.tool(Role::Compiler),
            &format!("{STANDARD} {COMMON} -w {arguments}"),
        )
    };
    let library = if includes.iter().any(|name| name == headers::WHOLE_LIBRARY) {
        headers::WHOLE_LIBRARY
    } else {
        "cstdio"
    };
    let declared = format!("#include <{library}>\n{}", declarations(header));
    spec.shared_artifacts.extend([
        SharedArtifact::of(
            DECLARATIONS,
            "all.hpp",
            &declared,
            compile("-O0 -x c++-header all.hpp -o all.hpp.gch"),
        ),
        SharedArtifact::of(
            OBJECT,
            TESTLIB,
            header,
            compile("-O1 -x c++ -c testlib.h -o testlib.o"),
        ),
    ]);
    spec.compile
        .retain(|word| !word.contains(headers::PRECOMPILED));
    // The object comes first, so that the header's globals are made before the program's.
    spec.compile.splice(
        1..1,
        [
            format!("-include{DECLARATIONS}/all.hpp"),
            format!("{OBJECT}/testlib.o"),
        ],
    );
    spec.compile
        .extend(["-O0", "-ftoplevel-reorder", PRIVATE_DEFINITIONS].map(String::from));
    spec
}

/// Has the program compile the header itself, and says whether it did not already.
pub fn compile_whole(spec: &mut BuildSpec) -> bool {
    spec.compile
        .extract_if(.., |word| {
            word.contains(DECLARATIONS) || word.contains(OBJECT)
        })
        .count()
        > 0
}

/// The header without the functions and variables that it defines for the linker. Its macros defeat a
/// parser, so this goes by its layout: only what is outermost starts in the first column.
fn declarations(header: &str) -> String {
    let function = regex!(
        r"(?mx)
        ^ ( (?: template \ ?< .*\n )? (?: \#ifdef\ __GNUC__\n __attribute__.*\n \#endif\n )?
            [A-Za-z] [^;{}\#()]*? ([A-Za-z0-9_:~]+) \( [^;{}\#]* \) ) \ \{\n
        (?: (?: [^}\n].* )? \n )*
        \}\n"
    );
    let header = function.replace_all(header, |found: &Captures| match found.extract() {
        (whole, [head, _]) if regex!(r"\b(template|static|inline|constexpr)\b").is_match(head) => {
            whole.into()
        }
        // Its class declares it.
        (_, [_, name]) if name.contains("::") => String::new(),
        (_, [head, _]) => format!("{head};\n"),
    });
    let variable = regex!(r"(?m)^([A-Za-z][A-Za-z0-9_:<>, ]*) ([A-Za-z0-9_:]+)(?: = [^;]*)?;$");
    let header = variable.replace_all(&header, |found: &Captures| match found.extract() {
        (whole, [ty, _])
            if regex!(r"\b(static|extern|class|struct|using|typedef)\b").is_match(ty) =>
        {
            whole.into()
        }
        (_, [_, name]) if name.contains("::") => String::new(),
        (whole, [ty, _]) if ty.starts_with("const") => whole.into(),
        (_, [ty, name]) => format!("extern {ty} {name};"),
    });
    let instance = regex!(r"(?m)^(?:class|struct) \w+ \{\n(?:(?:[^}\n].*)?\n)*\} \w+;");
    instance.replace_all(&header, "extern $0").into_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_the_linker_would_see_twice_is_left_out() {
        let kept = "using namespace std;\nconst int MOST = 9;\nstatic int calls;\n\
            static int twice(int x) {\n    return 2 * x;\n}\ntemplate<class T>\nT same(T x) {\n    return x;\n}\n\
            struct Dice {\n    static int sides;\n    int roll();\n};\n";
        let defined = "int Dice::sides = 6;\nDice dice;\nint seed = -1;\nclass Log {\n    int lines;\n} log;\n\
            int Dice::roll() {\n    if (seed) {\n\n    }\n    return 4;\n}\nvoid quit(int code = 0) {\n    exit(code);\n}\n";
        let declared = "\nextern Dice dice;\nextern int seed;\nextern class Log {\n    int lines;\n} log;\nvoid quit(int code = 0);\n";
        assert_eq!(
            declarations(&format!("{kept}{defined}")),
            format!("{kept}{declared}")
        );
    }
}
