//! Reads the errors of the linkers of GNU, LLVM and Apple, whose own words mean little to a
//! learner.

use regex::regex;

use crate::language::spec::BuildSpec;
use crate::messages::{Message, msg};

/// Whether the link failed because the globals take more than the 2 GiB that code can usually
/// reach.
fn globals_are_out_of_reach(errors: &str) -> bool {
    errors.lines().any(|line| {
        line.contains("relocation truncated to fit")
            || line.contains("relocation overflow")
            || (line.contains("relocation ") && line.contains(" out of range"))
            || line.contains("failed to convert GOTPCREL")
    })
}

/// Lets x86-64 code reach globals of any size, if the `errors` show that it could not. Says whether
/// it changed the spec. Such a program may well pass, since only the part that it touches counts as
/// memory.
pub fn make_room_for_globals(spec: &mut BuildSpec, errors: &str) -> bool {
    cfg!(target_arch = "x86_64")
        && globals_are_out_of_reach(errors)
        && spec.add_flag("-mcmodel=medium")
}

/// One plain sentence for a failure to link, or `None` if the `errors` are about something else,
/// or about neither an undefined name nor the size of the globals.
pub fn explain(errors: &str) -> Option<Message> {
    if !errors.contains("ld returned ") && !errors.contains("linker command failed") {
        return None;
    }
    let undefined = regex!(
        r#"undefined reference to [`'](.+)'|undefined symbol: (.+)|"_?(.+)", referenced from"#
    );
    let mut names = Vec::new();
    for found in undefined.captures_iter(errors) {
        let (_, [name]) = found.extract();
        names.push(name);
    }
    if names.contains(&"main") {
        return Some(msg!(no_main));
    }
    if let Some(name) = names.first() {
        return Some(msg!(undefined_name, name));
    }
    globals_are_out_of_reach(errors).then(|| msg!(globals_too_large))
}
