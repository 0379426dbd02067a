//! What the linkers' errors mean.

use regex::regex;

use crate::language::BuildSpec;
use crate::messages::{Message, msg};

/// Lets x86-64 code reach globals of more than 2 GiB.
const LARGE_DATA: &str = "-mcmodel=medium";

fn has_vast_globals(errors: &str) -> bool {
    regex!(r"relocation (truncated to fit|overflow|\S+ out of range)|failed to convert GOTPCREL")
        .is_match(errors)
}

/// Whether it changed the spec. Only the part of its globals that a program touches counts as its memory.
pub fn make_room_for_globals(spec: &mut BuildSpec, errors: &str) -> bool {
    cfg!(target_arch = "x86_64") && has_vast_globals(errors) && spec.add_flag(LARGE_DATA)
}

pub fn explained(errors: &str) -> Option<Message> {
    if !regex!(r"ld returned \d+ exit status|linker command failed").is_match(errors) {
        return None;
    }
    // As GNU's linkers, LLVM's and Apple's put it.
    let undefined = regex!(
        r#"undefined reference to [`'](.+)'|undefined symbol: (.+)|"_?(.+)", referenced from"#
    );
    let names: Vec<&str> = undefined
        .captures_iter(errors)
        .map(|found| found.extract::<1>().1[0])
        .collect();
    match names.first() {
        _ if names.contains(&"main") => Some(msg!(no_main)),
        Some(name) => Some(msg!(undefined_name, name)),
        None => has_vast_globals(errors).then(|| msg!(globals_too_large)),
    }
}
