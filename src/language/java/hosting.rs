//! Decides whether a file would do in a shared JVM just what it does in a new one. A build with
//! trial edits shares a JVM without asking, and Kotlin uses only the list of names.
//!
//! `Host.java` loads the file's classes afresh for each case, which renews their static fields and
//! nothing else. A JVM for each case costs only time, so the tests here are broad.

use super::TYPES;
use crate::language::syntax::{Syntax, children, first_mention, mentions};

/// The names through which a file can reach state that a new class loader does not renew.
pub const BEYOND_A_CLASS_LOADER: &str = "Thread ThreadLocal Timer concurrent parallel parallelStream \
    Runtime gc setProperty getProperties setProperties clearProperty setDefault setIn setOut setErr \
    setSecurityManager intern finalize reflect setAccessible forName getClassLoader ClassLoader \
    management logging prefs security nanoTime currentTimeMillis File Files FileDescriptor \
    FileInputStream FileOutputStream FileReader FileWriter RandomAccessFile ProcessBuilder Unsafe \
    OutOfMemoryError StackOverflowError Throwable Error identityHashCode IO";

/// Why a Java file must have a JVM for each case, in words for the debug log. `None` if it may
/// share one.
pub fn reason_for_jvm_per_case(syntax: &Syntax) -> Option<String> {
    if let Some(name) = first_mention(&syntax.without_comments(), BEYOND_A_CLASS_LOADER) {
        return Some(format!("`{name}` reaches state that cases would share"));
    }
    let key = key_hashed_by_identity(syntax)?;
    Some(format!("it hashes `{key}` by identity"))
}

/// The key type of a set or a map, if that is an array or a class without `hashCode`. Such a
/// collection is in an order that earlier cases change.
fn key_hashed_by_identity<'a>(syntax: &Syntax<'a>) -> Option<&'a str> {
    let mut unhashed_classes = String::new();
    for class in syntax.all(&TYPES) {
        if class.kind() != "record_declaration" && !mentions(syntax.text(class), "hashCode") {
            unhashed_classes.extend([syntax.field(class, "name"), " "]);
        }
    }
    for ty in syntax.all(&["generic_type"]) {
        if let [name, arguments] = children(ty)[..]
            && mentions(syntax.text(name), "Set HashSet Map HashMap Hashtable")
            && let Some(key) = children(arguments).first().map(|&key| syntax.text(key))
            && (key.contains('[') || mentions(key, &unhashed_classes))
        {
            return Some(key);
        }
    }
    None
}
