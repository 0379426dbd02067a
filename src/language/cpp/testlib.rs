//! Speeds up the build of a generator, validator or checker that includes `testlib.h`.
//!
//! The header defines all of its functions, and compiling them is most of each program's cost. So
//! the header is compiled once to an object file, and each program sees a precompiled copy that
//! only declares what the object defines. A program that fails that way is built with the header
//! itself.

use regex::{Captures, regex};

use super::headers::{PRECOMPILED, WHOLE_LIBRARY, starts_with_include};
use super::native::COMMON;
use super::{USUAL_STANDARD, is_gcc};
use crate::language::includes::TESTLIB;
use crate::language::spec::{BuildSpec, SharedArtifact};
use crate::language::syntax::{Syntax, mentions};
use crate::language::toolchain::{ToolKind, Toolchain};

/// In a command, these stand for the folders of the precompiled copy and of the object file.
const DECLARATIONS: &str = "{testlib-declarations}";
const OBJECT: &str = "{testlib-object}";

/// Under this flag, a definition that [`declarations`] misses stays private to the program, and
/// does not clash with the object's copy.
const PRIVATE_DEFINITIONS: &str = "-fwhole-program";

/// Gives a program the text of `testlib.h`, and the quicker build where that is safe.
pub fn add(spec: &mut BuildSpec, program: &Syntax, header: &str, toolchain: &Toolchain) {
    spec.add_file(TESTLIB, header);
    if !is_gcc(toolchain) || !starts_with_include(program, TESTLIB) {
        return;
    }
    let compile = |arguments| {
        let arguments = format!("{USUAL_STANDARD} {COMMON} -w {arguments}");
        toolchain.command(ToolKind::Compiler, &arguments)
    };
    let library = if starts_with_include(program, WHOLE_LIBRARY) {
        WHOLE_LIBRARY
    } else {
        "cstdio"
    };
    let declared = format!("#include <{library}>\n{}", declarations(header));
    let precompile = compile("-O0 -x c++-header all.hpp -o all.hpp.gch");
    let compile_object = compile("-O1 -x c++ -c testlib.h -o testlib.o");
    spec.shared_artifacts.extend([
        SharedArtifact::new(DECLARATIONS, &[("all.hpp", &declared)], precompile),
        SharedArtifact::new(OBJECT, &[(TESTLIB, header)], compile_object),
    ]);
    // GCC takes only one precompiled header.
    spec.remove_flags(|word| word.contains(PRECOMPILED));
    // The object comes before the program, so that the header's globals are made first.
    let words = &mut spec.compile;
    words.insert(1, format!("-include{DECLARATIONS}/all.hpp"));
    words.insert(2, format!("{OBJECT}/testlib.o"));
    words.extend(["-O0", "-ftoplevel-reorder", PRIVATE_DEFINITIONS].map(String::from));
}

/// Gives up the quicker build, so that the program compiles the header itself. Says whether the
/// spec had the quicker build.
pub fn compile_whole(spec: &mut BuildSpec) -> bool {
    spec.remove_flags(|word| word.contains(DECLARATIONS) || word.contains(OBJECT))
}

/// The header with a declaration in the place of each function and variable that it defines for the
/// linker. A member such as `Dice::roll` goes altogether, since its class declares it.
///
/// The header's macros defeat a parser, so this goes by its layout: only what is outermost starts
/// in the first column.
fn declarations(header: &str) -> String {
    let function = regex!(
        r"(?mx)
        ^ ( (?: template \ ?< .*\n )? (?: \#ifdef\ __GNUC__\n __attribute__.*\n \#endif\n )?
            [A-Za-z] [^;{}\#()]*? ([A-Za-z0-9_:~]+) \( [^;{}\#]* \) ) \ \{\n
        (?: (?: [^}\n].* )? \n )*
        \}\n"
    );
    let header = function.replace_all(header, |found: &Captures| {
        let (whole, [heading, name]) = found.extract();
        if mentions(heading, "template static inline constexpr") {
            whole.into()
        } else if name.contains("::") {
            String::new()
        } else {
            format!("{heading};\n")
        }
    });
    let variable = regex!(r"(?m)^([A-Za-z][A-Za-z0-9_:<>, ]*) ([A-Za-z0-9_:]+)(?: = [^;]*)?;$");
    let header = variable.replace_all(&header, |found: &Captures| {
        let (whole, [ty, name]) = found.extract();
        let is_member = name.contains("::");
        let is_constant = ty.starts_with("const") && !is_member;
        if is_constant || mentions(ty, "static extern class struct using typedef") {
            whole.into()
        } else if is_member {
            String::new()
        } else {
            format!("extern {ty} {name};")
        }
    });
    // Without optimisation, GCC compiles an unused function too, unless the function is inline.
    let private = regex!(
        r"(?m)^((?:NORETURN )?static |template<>\n(?:#ifdef __GNUC__\n.*\n#endif\n)?)(?:inline )?([^;=(]*\()"
    );
    let header = private.replace_all(&header, "${1}inline $2");
    // A class may be defined together with a variable, as in `class Log { … } log;`.
    let instance = regex!(r"(?m)^(?:class|struct) \w+ \{\n(?:(?:[^}\n].*)?\n)*\} \w+;");
    instance.replace_all(&header, "extern $0").into_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_the_linker_would_see_twice_is_left_out() {
        let kept = "using namespace std;\nconst int MOST = 9;\nstatic int calls;\n\
            static inline int twice(int x) {\n    return 2 * x;\n}\ntemplate<class T>\nT same(T x) {\n    return x;\n}\n\
            struct Dice {\n    static int sides;\n    int roll();\n};\n";
        let defined = "int Dice::sides = 6;\nDice dice;\nint seed = -1;\nclass Log {\n    int lines;\n} log;\n\
            int Dice::roll() {\n    if (seed) {\n\n    }\n    return 4;\n}\nvoid quit(int code = 0) {\n    exit(code);\n}\n";
        let declared = "\nextern Dice dice;\nextern int seed;\nextern class Log {\n    int lines;\n} log;\nvoid quit(int code = 0);\n";
        assert_eq!(
            declarations(&format!("{kept}{defined}")),
            format!("{kept}{declared}")
        );
        let private = "static int f();\ntemplate<>\nint same<int>(int x) {\n    return x;\n}\n";
        let inlined = private
            .replace("\nint", "\ninline int")
            .replace("static", "static inline");
        assert_eq!(declarations(private), inlined);
    }
}
