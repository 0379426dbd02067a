//! Java. The driver calls the method by reflection, so it may be static, private or in any class.

mod probes;

use std::path::{Path, PathBuf};

use tree_sitter::Node;

use super::declared::{Declared, read_type};
use super::syntax::{Edits, Syntax, ancestors, children, children_of};
use super::toolchain::Tool;
use super::{
    BUILD, Crash, Definition, Functions, Language, Purpose, Recipe, Support, Toolchain, Unit, command, from_last,
    numbers_after,
};
use crate::model::error::Result;
use crate::model::signature::Signature;
use crate::model::types::{Scalar, Type};

pub struct Java;

const JDK: Tool =
    Tool { names: &["javac"], on_linux: "sudo apt install default-jdk", on_macos: "brew install openjdk" };
const TYPES: [&str; 4] = ["class_declaration", "interface_declaration", "enum_declaration", "record_declaration"];

const RUNTIME: &str = "{runtime}";
const ARCHIVE: &str = "{archive}";

/// Names that reach state which a new class loader does not renew. A file with one gets no host.
const BEYOND_A_CLASS_LOADER: &str = "Thread ThreadLocal Timer concurrent parallel parallelStream Runtime exit gc \
    setProperty getProperties setProperties clearProperty setDefault setIn setOut setErr setSecurityManager intern \
    finalize reflect setAccessible forName getClassLoader ClassLoader management logging prefs security nanoTime \
    currentTimeMillis File Files FileDescriptor FileInputStream FileOutputStream FileReader FileWriter \
    RandomAccessFile ProcessBuilder Unsafe OutOfMemoryError StackOverflowError Throwable Error";

/// Resident memory that the JVM needs outside its heap.
const JVM_MIB: u64 = 40;

/// With the default collector and sizes, a few MiB of live data can pass any memory limit.
const SMALL_JVM: &str = "-XX:+UseSerialGC -XX:-UsePerfData -Xshare:auto";

impl Language for Java {
    fn name(&self) -> &str {
        "java"
    }

    fn extensions(&self) -> Vec<&str> {
        vec!["java"]
    }

    fn locate(&self) -> Result<Toolchain> {
        let found = JDK.find()?;
        let words = JDK.ask(&found, &["-J-XshowSettings:properties", "-version"])?;
        let property = |name: &str| words.lines().find_map(|line| line.trim().strip_prefix(name)?.strip_prefix(" = "));
        let home = Path::new(property("java.home").ok_or_else(|| JDK.unusable("javac does not say where its JDK is"))?);
        // Up to Java 8, `java.home` is the runtime inside the JDK.
        let home = home.parent().filter(|_| home.ends_with("jre")).unwrap_or(home);
        let version = format!("Java {}", property("java.version").unwrap_or("of unknown version"));
        let mut toolchain = Toolchain::new(&[&home.join("bin/javac"), &home.join("bin/java")], &version);
        toolchain.readable.push(home.into());
        toolchain.readable.extend(linked_folders(home));
        Ok(toolchain)
    }

    fn recipe(&self, unit: &Unit, toolchain: &Toolchain) -> Recipe {
        let syntax = Syntax::parse(unit.text, tree_sitter_java::LANGUAGE);
        let (text, package) = without_needless_package(&syntax);
        let public = children(syntax.root())
            .into_iter()
            .find(|&item| TYPES.contains(&item.kind()) && says(&syntax, item, "public"));
        let file = format!("{}.java", public.map_or("Submission", |class| syntax.field(class, "name")));
        let (heap, stack) = (unit.limits.memory.saturating_sub(JVM_MIB).max(24), unit.limits.managed_stack());
        let jvm = format!(
            "{SMALL_JVM} -Xss{stack}m -Xmx{heap}m -Xms24m -Xmn16m -XX:+ExitOnOutOfMemoryError -XX:+DisplayVMOutputToStderr -Dfile.encoding=UTF-8"
        );
        let java = |start: &str| command(&toolchain.tools[1], &format!("{jvm} {start}"));
        let class = |method: Option<Node>, usual| {
            package.clone() + &method.map_or(String::from(usual), |method| class_of(&syntax, method))
        };
        let (driver, target) = match unit.function {
            Some(signature) => {
                let class = class(method(&syntax, &signature.name, signature.params.len(), "Solution"), "Solution");
                let types: Vec<String> = signature.params.iter().map(|param| spell(param.ty)).collect();
                ("judge_runtime.Driver", format!("{class} {} {}", signature.name, types.join(" ")))
            }
            None => ("", class(method(&syntax, "main", 1, "Main"), "Main")),
        };
        // The host's quick compiler is no match for the full one, so it can only be the slower.
        let host = java(&format!("-XX:TieredStopAtLevel=1 -cp {RUNTIME} judge_runtime.Host {BUILD}/ {target}"));
        let is_probed = unit.purpose == Purpose::Capture;
        let libraries = if is_probed { RUNTIME } else { "." };
        Recipe {
            compile: javac(toolchain, &format!("-J-XX:SharedArchiveFile={ARCHIVE}/javac.jsa -cp {libraries} {file}")),
            run: java(&format!("-cp {RUNTIME}:{BUILD} {driver} {target}")),
            host: if super::mentions(&syntax.without_comments(), BEYOND_A_CLASS_LOADER) { Vec::new() } else { host },
            supports: supports(toolchain),
            source_file: file.clone(),
            ..Recipe::default()
        }
        .with_file(&file, if is_probed { probes::insert(&text) } else { text })
    }

    fn crash(&self, stderr: &str, file: &str) -> Crash {
        let trace = from_last(stderr, "Exception in thread ").or_else(|| from_last(stderr, "Error: "));
        let cause = trace.map(|trace| from_last(trace, "Caused by: ").unwrap_or(trace));
        let own = format!("({file}:");
        let words = cause.map(|cause| {
            let lines = cause.lines().filter(|line| !line.starts_with('\t') || line.contains(&own));
            lines.collect::<Vec<_>>().join("\n").replace("Exception in thread \"main\" ", "").replace('\t', "  ")
        });
        Crash {
            line: cause.and_then(|cause| numbers_after(cause, &own).next()),
            out_of_memory: stderr.contains("java.lang.OutOfMemoryError"),
            message: words,
        }
    }

    fn program_starter(&self) -> &'static str {
        "import java.io.*;\n\npublic class Main {\n    public static void main(String[] args) throws IOException {\n        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));\n    }\n}\n"
    }

    fn grammar(&self) -> Option<tree_sitter::Language> {
        Some(tree_sitter_java::LANGUAGE.into())
    }

    fn functions(&self) -> Option<&dyn Functions> {
        Some(self)
    }
}

impl Functions for Java {
    fn find(&self, syntax: &Syntax, signature: &Signature) -> Option<Definition> {
        let method = method(syntax, &signature.name, signature.params.len(), "Solution")?;
        Some(Definition { returns_value: syntax.field(method, "type") != "void" })
    }

    fn declarations(&self, syntax: &Syntax, name: &str) -> Vec<Declared> {
        let typed = |node| read_type(&[syntax.field(node, "type"), syntax.field(node, "dimensions")].concat());
        let param = |node| (syntax.field(node, "name").into(), typed(node));
        let methods =
            syntax.all(&["method_declaration"]).into_iter().filter(|&method| syntax.field(method, "name") == name);
        methods
            .map(|method| Declared {
                params: children_of(method, "parameters").into_iter().map(param).collect(),
                returns: typed(method),
            })
            .collect()
    }

    fn reading(&self) -> &'static str {
        r"System\s*\.\s*in\b|FileDescriptor\.in\b|import\s+static\s+java\.lang\.System\."
    }

    fn starter(&self, signature: &Signature) -> String {
        let params = signature.spell_params(|param| format!("{} {}", spell(param.ty), param.name));
        let returns = spell(signature.returns);
        let nothing = match signature.returns.scalar {
            _ if signature.returns.rank > 0 => format!("new {returns} {{}}"),
            Scalar::String => "\"\"".into(),
            Scalar::Bool => "false".into(),
            _ => "0".into(),
        };
        let name = &signature.name;
        format!("class Solution {{\n    public {returns} {name}({params}) {{\n        return {nothing};\n    }}\n}}\n")
    }
}

fn javac(toolchain: &Toolchain, arguments: &str) -> Vec<String> {
    let jvm = format!("{SMALL_JVM} -XX:TieredStopAtLevel=1 -XX:+IgnoreUnrecognizedVMOptions -Xmx1g -Xss64m")
        .replace("-X", "-J-X");
    // Joining strings through `invokedynamic` costs each new JVM tens of milliseconds.
    command(
        &toolchain.tools[0],
        &format!("{jvm} -encoding UTF-8 -proc:none -nowarn -Xmaxerrs 10 -XDstringConcat=inline -d . {arguments}"),
    )
}

/// Our classes, and an archive of the compiler's own, which halves the time that it takes to start.
fn supports(toolchain: &Toolchain) -> Vec<Support> {
    let files = [
        ("Driver.java", include_str!("Driver.java")),
        ("Host.java", include_str!("Host.java")),
        ("Trace.java", include_str!("Trace.java")),
    ];
    let support = |place, flags: &str| Support {
        place,
        files: files.map(|(name, text)| (name.into(), text.into())).into(),
        compile: javac(toolchain, &format!("{flags} {}", files.map(|(name, _)| name).join(" "))),
        executable: None,
        is_optional: place == ARCHIVE,
    };
    vec![support(RUNTIME, ""), support(ARCHIVE, "-J-XX:ArchiveClassesAtExit=javac.jsa")]
}

fn spell(ty: Type) -> String {
    ty.spell(["int", "long", "double", "boolean", "String"], "", "[]")
}

/// Distributions link a JDK's settings to a folder in `/etc`.
fn linked_folders(home: &Path) -> impl Iterator<Item = PathBuf> {
    let settings = ["lib/jvm.cfg", "conf/security/java.security", "jre/lib/security/java.security"];
    let real = settings.map(|file| home.join(file).canonicalize()).into_iter().flatten();
    real.filter(|file| file.starts_with("/etc")).map(|file| file.components().take(3).collect())
}

fn says(syntax: &Syntax, declaration: Node, modifier: &str) -> bool {
    let modifiers = children(declaration).into_iter().find(|child| child.kind() == "modifiers");
    modifiers.is_some_and(|modifiers| syntax.text(modifiers).split_whitespace().any(|word| word == modifier))
}

/// Of several, the one in the class that the site would call, then the least deeply nested.
fn method<'t>(syntax: &'t Syntax, name: &str, arity: usize, usual_class: &str) -> Option<Node<'t>> {
    let methods = syntax
        .all(&["method_declaration"])
        .into_iter()
        .filter(|&method| syntax.field(method, "name") == name && children_of(method, "parameters").len() == arity);
    methods.min_by_key(|&method| {
        let class = class_of(syntax, method);
        let in_public_class =
            ancestors(method).any(|outer| TYPES.contains(&outer.kind()) && says(syntax, outer, "public"));
        (class.rsplit('$').next() != Some(usual_class), class.matches('$').count(), !in_public_class)
    })
}

/// The binary name, without the package.
fn class_of(syntax: &Syntax, method: Node) -> String {
    let classes = ancestors(method).filter(|outer| TYPES.contains(&outer.kind()));
    let mut names: Vec<&str> = classes.map(|class| syntax.field(class, "name")).collect();
    names.reverse();
    names.join("$")
}

/// The text, and the prefix of its classes' names. A package line follows the author's folders,
/// and may be one that Java refuses (`7week`, `java.kakao`), so it stays only if the file needs it.
fn without_needless_package(syntax: &Syntax) -> (String, String) {
    let code = syntax.without_comments();
    let name = code.trim_start().strip_prefix("package").and_then(|rest| Some(rest.split_once(';')?.0.trim()));
    let Some(name) = name else { return (syntax.source.into(), String::new()) };
    let classes = syntax.all(&TYPES);
    if classes.iter().any(|&class| code.contains(&format!("{name}.{}", syntax.field(class, "name")))) {
        return (syntax.source.into(), format!("{name}."));
    }
    let mut edits = Edits::default();
    if let Some(start) = children(syntax.root()).first().map(Node::start_byte) {
        edits.blank(syntax, start..start + syntax.source[start..].find(';').map_or(0, |end| end + 1));
    }
    (edits.apply(syntax.source), String::new())
}
