//! Finds the top-level statements with which a script tests its own function, such as
//! `print(solution([1, 2]))`.
//!
//! The judge does not run these statements, since they would change the file's globals before the
//! real call, and may hang or fail on a wrong solution. A statement is surely a test if it calls
//! the function, the result is printed or asserted, and it does nothing else to the globals that
//! the function uses. The same goes for a statement that reads a test's input. The statements that
//! use a test's results go with it, as do a top-level exit after the function and all that follows
//! that exit.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use regex::regex;
use tree_sitter::Node;

use super::syntax::{Syntax, children, descendants, tokens};

/// A file with more top-level statements is no solution with a few tests, and the search takes time
/// that grows with the square of their number.
const MAX_STATEMENTS: usize = 1000;

/// What the search needs to know of one scripting language.
pub trait Script {
    /// The variables, properties and keywords that show a result, such as `print`.
    const OUTPUT_WORDS: &[&str];

    /// The words that read a test's input. Python lists none, since there a statement that fails
    /// for want of input is skipped as the file runs.
    const INPUT_WORDS: &[&str] = &[];

    /// The variables that `node` itself assigns or declares.
    fn bindings<'t>(syntax: &Syntax, node: Node<'t>) -> Vec<BoundName<'t>>;

    /// Whether a token names a variable, as opposed to a property or a keyword.
    fn is_variable(node: Node) -> bool;

    /// Whether a top-level statement only imports, or defines a function or a class.
    fn is_definition(statement: Node) -> bool;
}

/// A name at the place where it is assigned or declared.
pub struct BoundName<'t> {
    pub name: Node<'t>,
    /// The node inside which the name stands for this variable, or `None` for a global.
    pub scope: Option<Node<'t>>,
}

type Identifiers<'a> = HashSet<&'a str>;

/// A top-level statement, and the names in it.
struct TopLevel<'a> {
    node: Node<'a>,
    is_definition: bool,
    /// Whether the statement starts with an output word, and so is taken for a bare print or
    /// assertion.
    only_reports: bool,
    /// The function or class that it defines, or the names that it imports.
    defines: Identifiers<'a>,
    /// The globals that it, or a function in it, assigns.
    assigns: Identifiers<'a>,
    /// The globals that it names.
    uses: Identifiers<'a>,
    /// Every word of its code, local names and properties too.
    words: Identifiers<'a>,
}

/// A top-level statement that does something when the file is loaded.
struct LoadAction<'a> {
    node: Node<'a>,
    /// The statement, and the definitions of the functions and classes that it may call.
    code: Vec<&'a TopLevel<'a>>,
}

/// The statements to leave out, in source order. `function` is the definition of the problem's
/// function, which is called `name`. None is left out of a file that does not parse, or is very
/// long.
pub fn find<'a, S: Script>(syntax: &'a Syntax, function: Node, name: &str) -> Vec<Node<'a>> {
    let mut nodes = children(syntax.root());
    if syntax.root().has_error() || nodes.len() > MAX_STATEMENTS {
        return Vec::new();
    }
    let is_solution = |statement: &TopLevel| {
        statement.binds(name) || statement.node.byte_range().contains(&function.start_byte())
    };
    let (solution, others): (Vec<_>, Vec<_>) = nodes
        .iter()
        .map(|&node| TopLevel::read::<S>(syntax, node))
        .partition(is_solution);
    let is_method = !solution.iter().any(|statement| statement.binds(name));
    let mut state = globals_used(&solution, &others);
    state.remove(name);

    let mut actions = Vec::new();
    for statement in others.iter().filter(|other| !other.is_definition) {
        let defines = |other: &TopLevel, global: &str| other.defines.contains(global);
        actions.push(LoadAction {
            node: statement.node,
            code: with_dependencies(vec![statement], &others, defines),
        });
    }

    let mut left_out = HashSet::new();
    let mut has_exited = false;
    for (index, action) in actions.iter().enumerate() {
        // An exit would come before the real call. What follows it never ran for the author either.
        has_exited |=
            action.node.start_byte() > function.start_byte() && is_exit(syntax.text(action.node));
        if has_exited {
            left_out.insert(action.node.id());
        }
        let reads_input = action.has_word(S::INPUT_WORDS);
        let calls_function = action.uses(name) || (is_method && action.has_word(&[name]));
        if !calls_function && !reads_input {
            continue;
        }
        let test = with_users(&actions[index..]);
        let reports = test.iter().any(|action| action.has_word(S::OUTPUT_WORDS));
        let sets_up = test.iter().any(|action| action.may_change(&state));
        if (reports || reads_input) && !sets_up {
            left_out.extend(test.iter().map(|action| action.node.id()));
        }
    }
    nodes.retain(|node| left_out.contains(&node.id()));
    nodes
}

/// Whether a statement ends the program without an error, as `sys.exit()` and `unittest.main()` do.
fn is_exit(statement: &str) -> bool {
    let exit = regex!(
        r"^(((sys\.|os\._|process\.)?exit|quit)\(0?\)|unittest\.main\((verbosity ?= ?\d)?\));?$"
    );
    exit.is_match(statement)
}

/// The global variables that the `solution` uses, by itself or through the `others`.
fn globals_used<'a>(solution: &'a [TopLevel], others: &'a [TopLevel]) -> Identifiers<'a> {
    let mut assigned = Identifiers::new();
    for statement in solution.iter().chain(others) {
        assigned.extend(&statement.assigns);
    }
    let mut used = Identifiers::new();
    for statement in with_dependencies(solution.iter().collect(), others, TopLevel::binds) {
        used.extend(statement.uses.intersection(&assigned));
    }
    used
}

/// The statements in `found`, each of the `others` that provides a global which they use, and so
/// on.
fn with_dependencies<'s, 'a>(
    mut found: Vec<&'s TopLevel<'a>>,
    others: &'s [TopLevel<'a>],
    provides: impl Fn(&TopLevel<'a>, &str) -> bool,
) -> Vec<&'s TopLevel<'a>> {
    let mut rest: Vec<&TopLevel> = others.iter().collect();
    let mut next = 0;
    while let Some(&user) = found.get(next) {
        found.extend(rest.extract_if(.., |other| {
            user.uses.iter().any(|global| provides(other, global))
        }));
        next += 1;
    }
    found
}

/// The first of the actions, and each later action that uses its results and so cannot run without
/// it.
fn with_users<'s, 'a>(actions: &'s [LoadAction<'a>]) -> Vec<&'s LoadAction<'a>> {
    let mut group = Vec::new();
    let mut results = Identifiers::new();
    for action in actions {
        let uses_results = |statement: &&TopLevel| !statement.uses.is_disjoint(&results);
        if group.is_empty() || action.code.iter().any(uses_results) {
            results.extend(action.code.iter().flat_map(|statement| &statement.assigns));
            group.push(action);
        }
    }
    group
}

impl LoadAction<'_> {
    fn has_word(&self, wanted: &[&str]) -> bool {
        self.code
            .iter()
            .any(|statement| wanted.iter().any(|word| statement.words.contains(word)))
    }

    fn uses(&self, global: &str) -> bool {
        self.code.iter().any(|part| part.uses.contains(global))
    }

    /// Any use other than printing may change a global, as `seen.clear()` does.
    fn may_change(&self, globals: &Identifiers) -> bool {
        self.code.iter().any(|statement| {
            !statement.assigns.is_disjoint(globals)
                || (!statement.only_reports && !statement.uses.is_disjoint(globals))
        })
    }
}

impl<'a> TopLevel<'a> {
    fn read<S: Script>(syntax: &Syntax<'a>, node: Node<'a>) -> Self {
        let bindings: Vec<BoundName> = descendants(node)
            .flat_map(|inner| S::bindings(syntax, inner))
            .collect();
        let mut local_scopes: HashMap<&str, Vec<Range<usize>>> = HashMap::new();
        for binding in &bindings {
            let scopes = local_scopes.entry(syntax.text(binding.name)).or_default();
            scopes.extend(binding.scope.map(|scope| scope.byte_range()));
        }
        let is_global = |name: Node| {
            let mut scopes = local_scopes.get(syntax.text(name)).into_iter().flatten();
            !scopes.any(|scope| scope.contains(&name.start_byte()))
        };

        let first_word = tokens(node).next().map_or("", |token| syntax.text(token));
        let mut statement = Self {
            node,
            is_definition: S::is_definition(node),
            only_reports: S::OUTPUT_WORDS.contains(&first_word),
            defines: Identifiers::new(),
            assigns: Identifiers::new(),
            uses: Identifiers::new(),
            words: Identifiers::new(),
        };
        let body = descendants(node).find_map(|inner| inner.child_by_field_name("body"));
        for BoundName { name, scope } in bindings {
            // The variable of a top-level loop is the loop's own, and also a global that outlives
            // it.
            let is_loop_variable = scope == Some(node) && !statement.is_definition;
            if !is_loop_variable && !is_global(name) {
                continue;
            }
            let is_in_heading = body.is_none_or(|body| name.start_byte() < body.start_byte());
            if statement.is_definition && is_in_heading {
                statement.defines.insert(syntax.text(name));
            } else {
                statement.assigns.insert(syntax.text(name));
            }
        }
        for token in tokens(node) {
            if S::is_variable(token) && is_global(token) {
                statement.uses.insert(syntax.text(token));
            }
            if !token.kind().starts_with("string") {
                statement.words.insert(syntax.text(token));
            }
        }
        statement
    }

    fn binds(&self, global: &str) -> bool {
        self.defines.contains(global) || self.assigns.contains(global)
    }
}
