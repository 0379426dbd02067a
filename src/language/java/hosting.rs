//! Which files would do in a shared JVM just what they do in a new one.

use super::TYPES;
use crate::language::syntax::{Syntax, children, mentions};

/// Names that reach state which a new class loader does not renew.
pub const BEYOND_A_CLASS_LOADER: &str = "Thread ThreadLocal Timer concurrent parallel parallelStream Runtime gc \
    setProperty getProperties setProperties clearProperty setDefault setIn setOut setErr setSecurityManager intern \
    finalize reflect setAccessible forName getClassLoader ClassLoader management logging prefs security nanoTime \
    currentTimeMillis File Files FileDescriptor FileInputStream FileOutputStream FileReader FileWriter \
    RandomAccessFile ProcessBuilder Unsafe OutOfMemoryError StackOverflowError Throwable Error identityHashCode IO";

pub fn is_safe(syntax: &Syntax) -> bool {
    !mentions(&syntax.without_comments(), BEYOND_A_CLASS_LOADER) && !may_order_by_identity(syntax)
}

/// A set or map of arrays, or of objects without a `hashCode`, is in an order that earlier cases change.
fn may_order_by_identity(syntax: &Syntax) -> bool {
    let classes = syntax
        .all(&TYPES)
        .into_iter()
        .filter(|class| class.kind() != "record_declaration");
    let unhashed = classes.filter(|&class| !mentions(syntax.text(class), "hashCode"));
    let unhashed = unhashed
        .map(|class| syntax.field(class, "name"))
        .collect::<Vec<_>>()
        .join(" ");
    syntax.all(&["generic_type"]).into_iter().any(|ty| {
        let [name, arguments] = children(ty)[..] else {
            return false;
        };
        let key = children(arguments)
            .first()
            .map_or("", |&key| syntax.text(key));
        mentions(syntax.text(name), "Set HashSet Map HashMap Hashtable")
            && (key.contains('[') || mentions(key, &unhashed))
    })
}
