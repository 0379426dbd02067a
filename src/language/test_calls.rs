//! Finds the top-level statements with which a script tests its own function.
//!
//! They are left out, since they would change the file's globals before the real call, and hang or
//! fail on a wrong solution. A statement is surely a test if it calls the function, the result is
//! printed or asserted, and it does nothing else to what the function uses. Any other is kept.

use std::collections::{HashMap, HashSet};

use regex::regex;
use tree_sitter::Node;

use super::syntax::{Syntax, children, descendants, is_comment};

/// A file with more is no solution with a few tests, and would take long to look through.
const MAX_STATEMENTS: usize = 1000;

/// How one language spells the things that this needs.
pub trait Script {
    /// Variables, properties and keywords that show a result.
    const REPORTERS: &[&str];

    /// Words that read a test's input, where the driver cannot skip a statement once it has failed.
    const READERS: &[&str] = &[];

    /// The variables that `node` itself assigns or declares.
    fn bindings<'t>(syntax: &Syntax, node: Node<'t>) -> Vec<Binding<'t>>;

    fn is_variable(node: Node) -> bool;

    /// Whether a top-level statement only imports, or defines a function or a class.
    fn is_definition(statement: Node) -> bool;
}

pub struct Binding<'t> {
    pub name: Node<'t>,
    /// Where the name stands for this variable, or `None` for a global.
    pub scope: Option<Node<'t>>,
}

type Identifiers<'a> = HashSet<&'a str>;

struct Statement<'a> {
    node: Node<'a>,
    /// The function or class that it defines, or the names that it imports.
    defines: Identifiers<'a>,
    is_definition: bool,
    /// Whether it is nothing but one print or assertion.
    only_reports: bool,
    /// The global variables that it, or a function in it, assigns.
    assigns: Identifiers<'a>,
    /// The globals that it names.
    uses: Identifiers<'a>,
    /// Every word of its code, local names and properties too.
    words: Identifiers<'a>,
}

/// `function` is the definition of the function called `name`.
pub fn find<'a, S: Script>(syntax: &'a Syntax, function: Node, name: &str) -> Vec<Node<'a>> {
    let statements = children(syntax.root());
    if syntax.root().has_error() || statements.len() > MAX_STATEMENTS {
        return Vec::new();
    }
    let statements = statements
        .into_iter()
        .map(|node| Statement::read::<S>(syntax, node));
    let (own, others): (Vec<_>, Vec<_>) = statements
        .partition(|it| it.binds(name) || it.node.byte_range().contains(&function.start_byte()));
    let is_method = own.iter().all(|statement| !statement.binds(name));
    let needed = with_dependencies(own.iter().collect(), &others, |other, global| {
        other.binds(global)
    });
    let assigned: Identifiers = own
        .iter()
        .chain(&others)
        .flat_map(|statement| &statement.assigns)
        .copied()
        .collect();
    let state = needed.iter().flat_map(|statement| &statement.uses).copied();
    let state: Identifiers = state
        .filter(|global| assigned.contains(global) && *global != name)
        .collect();

    // Each statement that runs, with the functions and classes that it may call.
    let actions = others.iter().filter(|statement| !statement.is_definition);
    let actions: Vec<Vec<&Statement>> = actions
        .map(|action| {
            with_dependencies(vec![action], &others, |other, global| {
                other.defines.contains(global)
            })
        })
        .collect();
    let calls = |it: &&Statement| {
        if is_method {
            it.words.contains(name)
        } else {
            it.uses.contains(name)
        }
    };
    let reports = |it: &&Statement| S::REPORTERS.iter().any(|word| it.words.contains(word));
    let sets_up = |it: &&Statement| {
        !it.assigns.is_disjoint(&state) || !(it.only_reports || it.uses.is_disjoint(&state))
    };
    let reads = |it: &&Statement| S::READERS.iter().any(|word| it.words.contains(word));
    let mut tests: Vec<Node> = Vec::new();
    for first in
        (0..actions.len()).filter(|&index| actions[index].iter().any(|it| calls(it) || reads(it)))
    {
        let group = with_users(&actions[first..]);
        let code = group.concat();
        if (code.iter().any(reports) || actions[first].iter().any(reads))
            && !code.iter().any(sets_up)
        {
            tests.extend(group.iter().map(|action| action[0].node));
        }
    }
    // It would end before the real call. What follows it never ran for its author either.
    let exit = regex!(
        r"^(((sys\.|os\._|process\.)?exit|quit)\(0?\)|unittest\.main\((verbosity ?= ?\d)?\));?$"
    );
    let ends = |node: &Node| {
        node.start_byte() > function.start_byte() && exit.is_match(syntax.text(*node))
    };
    tests.extend(
        actions
            .iter()
            .map(|action| action[0].node)
            .skip_while(|node| !ends(node)),
    );
    tests.sort_by_key(Node::start_byte);
    tests.dedup();
    tests
}

/// `found`, and whichever of `others` provide a global that those use, and so on.
fn with_dependencies<'s, 'a>(
    mut found: Vec<&'s Statement<'a>>,
    others: &'s [Statement<'a>],
    provides: impl Fn(&Statement, &str) -> bool,
) -> Vec<&'s Statement<'a>> {
    let mut rest: Vec<&Statement> = others.iter().collect();
    let mut next = 0;
    while let Some(&user) = found.get(next) {
        found.extend(rest.extract_if(.., |other| {
            user.uses.iter().any(|global| provides(other, global))
        }));
        next += 1;
    }
    found
}

/// The first action, and the later ones that use its results and so could not run without it.
fn with_users<'v, 's, 'a>(actions: &'v [Vec<&'s Statement<'a>>]) -> Vec<&'v [&'s Statement<'a>]> {
    let (mut group, mut results) = (Vec::new(), Identifiers::new());
    for action in actions {
        if group.is_empty()
            || action
                .iter()
                .any(|statement| !statement.uses.is_disjoint(&results))
        {
            results.extend(action.iter().flat_map(|statement| &statement.assigns));
            group.push(&action[..]);
        }
    }
    group
}

impl<'a> Statement<'a> {
    fn read<S: Script>(syntax: &Syntax<'a>, node: Node<'a>) -> Self {
        let bindings: Vec<Binding> = descendants(node)
            .flat_map(|inner| S::bindings(syntax, inner))
            .collect();
        let mut scopes: HashMap<&str, Vec<_>> = HashMap::new();
        for Binding { name, scope } in &bindings {
            scopes
                .entry(syntax.text(*name))
                .or_default()
                .extend(scope.map(|scope| scope.byte_range()));
        }
        let is_global = |name: &Node| {
            !scopes
                .get(syntax.text(*name))
                .into_iter()
                .flatten()
                .any(|scope| scope.contains(&name.start_byte()))
        };
        let is_definition = S::is_definition(node);
        // A loop's variable at top level is its own, and also a global that outlives it.
        let globals = bindings
            .iter()
            .filter(|it| it.scope == Some(node) && !is_definition || is_global(&it.name));
        let body = descendants(node).find_map(|inner| inner.child_by_field_name("body"));
        let (defines, assigns): (Vec<Node>, Vec<Node>) =
            globals.map(|binding| binding.name).partition(|name| {
                is_definition && body.is_none_or(|body| name.start_byte() < body.start_byte())
            });
        let tokens =
            || descendants(node).filter(|inner| inner.child_count() == 0 && !is_comment(inner));
        let names = |nodes: Vec<Node>| {
            nodes
                .into_iter()
                .map(|name| syntax.text(name))
                .collect::<Identifiers>()
        };
        Self {
            node,
            is_definition,
            only_reports: tokens()
                .next()
                .is_some_and(|first| S::REPORTERS.contains(&syntax.text(first))),
            defines: names(defines),
            assigns: names(assigns),
            uses: names(
                tokens()
                    .filter(|&token| S::is_variable(token))
                    .filter(is_global)
                    .collect(),
            ),
            words: names(
                tokens()
                    .filter(|token| !token.kind().starts_with("string"))
                    .collect(),
            ),
        }
    }

    fn binds(&self, global: &str) -> bool {
        self.defines.contains(global) || self.assigns.contains(global)
    }
}
