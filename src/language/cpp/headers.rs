//! The standard headers that a file gets beyond those that it names.

use super::{COMMON, FILE, STANDARD};
use crate::language::spec::command;
use crate::language::syntax::{Syntax, mentions};
use crate::language::{BuildSpec, Role, SharedArtifact, Toolchain};

pub const WHOLE_LIBRARY: &str = "bits/stdc++.h";
/// Stands for the folder of the precompiled library.
pub const PRECOMPILED: &str = "{header}";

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

/// Parts of the library that each file would spend a tenth of a second on instantiating: the include
/// guard of each, and the words without which nothing in it can be named.
const COSTLY: [(&str, &str); 2] = [
    ("_GLIBCXX_FILESYSTEM", "filesystem"),
    (
        "_GLIBCXX_FUTURE",
        "future shared_future future_error future_errc future_status future_category promise packaged_task async launch",
    ),
];

/// Includes those whose names the errors quote, and says whether there were any.
pub fn add_missing(headers: &mut String, errors: &str) -> bool {
    let lines = errors
        .lines()
        .filter_map(|line| Some(line.split_once(" error: ")?.1));
    let quoted = lines.flat_map(|line| line.split(['‘', '’', '\'']).skip(1).step_by(2));
    let words: Vec<&str> = quoted
        .flat_map(|code| code.split(|c: char| !c.is_alphanumeric() && c != '_'))
        .collect();
    let before = headers.len();
    for (header, names) in TRANSITIVE {
        let include = format!("#include <{header}>\n");
        if !headers.contains(&include) && names.split_whitespace().any(|name| words.contains(&name))
        {
            *headers += &include;
        }
    }
    headers.len() > before
}

/// Recent C libraries bring `<unistd.h>` in with `<csignal>`, and the sites' do not. Its `sleep`, `read`
/// and `link` then clash with a file's globals. Says whether it changed the spec.
pub fn keep_out_unistd(spec: &mut BuildSpec, errors: &str) -> bool {
    const GUARD: &str = "-D_UNISTD_H";
    let is_wanted = spec
        .file_mut(FILE)
        .is_some_and(|text| text.contains("unistd.h"));
    errors.contains("/unistd.h:") && !is_wanted && spec.add_flag(GUARD)
}

/// The headers that a file includes before it does anything else.
pub fn leading_includes(text: &str) -> Vec<String> {
    let code = Syntax::parse(text, tree_sitter_cpp::LANGUAGE).without_comments();
    let lines = code
        .lines()
        .map(|line| line.replace([' ', '\t'], ""))
        .filter(|line| !line.is_empty());
    lines
        .map_while(|line| {
            Some(
                line.strip_prefix("#include")?
                    .trim_matches(['<', '>', '"'])
                    .into(),
            )
        })
        .collect()
}

/// For a file that includes the whole library before anything that could change its meaning, or `is_given` it.
/// It serves only a build with the same `flags`.
pub fn precompiled(
    syntax: &Syntax,
    is_given: bool,
    flags: &str,
    toolchain: &Toolchain,
) -> Option<SharedArtifact> {
    let code = syntax.without_comments();
    (is_given
        || leading_includes(syntax.source)
            .iter()
            .any(|name| name == WHOLE_LIBRARY))
    .then_some(())?;
    let unnamed = COSTLY.iter().filter(|(_, words)| !mentions(&code, words));
    let left_out: String = unnamed
        .map(|(guard, _)| format!("#define {guard} 1\n"))
        .collect();
    let compile = command(
        toolchain.tool(Role::Compiler),
        &format!("{STANDARD} {COMMON} {flags} -x c++-header all.hpp -o all.hpp.gch"),
    );
    let header = SharedArtifact::of(
        PRECOMPILED,
        "all.hpp",
        &(left_out + "#include <bits/stdc++.h>\n"),
        compile,
    );
    Some(SharedArtifact {
        is_optional: true,
        ..header
    })
}
