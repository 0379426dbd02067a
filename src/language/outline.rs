//! What each line of a file reads and writes, and which lines decide whether it runs.
//!
//! The grammars name their nodes much alike, so one walk serves every language. It goes by names alone,
//! which is enough to choose lines to show, and proves nothing.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;

use regex::regex;
use tree_sitter::Node;

use super::syntax::{Syntax, children, descendants, is_comment};

/// Deeper code is left out, so that no file can exhaust our stack.
const MAX_NESTING: usize = 200;

#[derive(Default)]
pub struct Outline {
    pub lines: BTreeMap<usize, Line>,
    pub loops: Vec<Loop>,
    /// The lines of each function that calls itself.
    pub recursions: Vec<RangeInclusive<usize>>,
}

#[derive(Default)]
pub struct Line {
    /// The first line of its statement.
    pub statement: usize,
    pub function: Option<String>,
    /// Variables and functions.
    pub reads: BTreeSet<String>,
    pub writes: BTreeSet<String>,
    /// The loop headers and conditions that it is directly under, and those of the jumps that can pass it by.
    pub governors: BTreeSet<usize>,
    /// How many operators and literals it has, each of which could be wrong.
    pub choices: usize,
    pub returns: bool,
    pub prints: bool,
}

pub struct Loop {
    pub lines: RangeInclusive<usize>,
    /// How many loops of its function are around it.
    pub depth: usize,
    /// The variables that its header binds.
    pub counters: BTreeSet<String>,
    pub reads_input: bool,
    /// Whether it runs until a queue or a stack is empty.
    pub is_search: bool,
}

/// What surrounds a node.
#[derive(Clone, Default)]
struct Context {
    statement: usize,
    function: Option<String>,
    governors: Vec<usize>,
    /// The header of the innermost loop.
    repeater: Option<usize>,
    loops: usize,
    nesting: usize,
}

impl Outline {
    pub fn of(text: &str, grammar: tree_sitter::Language) -> Self {
        let (syntax, mut outline) = (Syntax::parse(text, grammar), Self::default());
        outline.visit(&syntax, syntax.root(), &Context::default());
        outline
    }

    /// The headers of the inner loops that write to a variable of this name, as those that play a round do.
    pub fn rewriting_loops(&self, name: &str) -> BTreeSet<usize> {
        let writes = |it: &&Loop| {
            self.lines
                .range(it.lines.clone())
                .any(|(_, line)| line.writes.contains(name))
        };
        let inner = self
            .loops
            .iter()
            .filter(|it| it.depth > 0 && !it.reads_input);
        inner.filter(writes).map(|it| *it.lines.start()).collect()
    }

    /// Whether a line is in a loop that empties a queue or a stack.
    pub fn is_in_search(&self, line: usize) -> bool {
        self.loops
            .iter()
            .any(|it| it.is_search && it.lines.contains(&line))
    }

    fn visit(&mut self, syntax: &Syntax, node: Node, outer: &Context) {
        if outer.nesting > MAX_NESTING || is_comment(&node) {
            return;
        }
        let mut context = Context {
            nesting: outer.nesting + 1,
            ..outer.clone()
        };
        if regex!("statement$|declaration$|^elif_clause$").is_match(node.kind())
            || context.statement == 0
        {
            context.statement = first_line(node);
        }
        if let Some(name) = function_name(syntax, node) {
            let body = node
                .child_by_field_name("body")
                .into_iter()
                .flat_map(descendants);
            if body
                .filter_map(|inner| callee(syntax, inner))
                .any(|called| called == name)
            {
                self.recursions.push(lines_of(node));
            }
            context = Context {
                function: Some(name.into()),
                nesting: context.nesting,
                ..Context::default()
            };
        }
        self.note(syntax, node, &context);
        let header = header_lines(node);
        if is_loop(node) {
            self.loops.push(loop_at(syntax, node, context.loops));
        }
        for child in node.children(&mut node.walk()) {
            if !is_body(node, child) {
                self.visit(syntax, child, &context);
                // A jump that may be taken governs what follows it.
                context.governors.extend(
                    jump_conditions(child)
                        .into_iter()
                        .filter(|_| header.is_empty()),
                );
                continue;
            }
            let repeater = if is_loop(node) {
                Some(first_line(node))
            } else {
                context.repeater
            };
            let earlier = node
                .named_children(&mut node.walk())
                .take_while(|it| *it != child)
                .collect::<Vec<_>>();
            let earlier = earlier
                .into_iter()
                .filter(|it| it.kind() == "elif_clause")
                .flat_map(header_lines);
            let governors = header.iter().copied().chain(earlier).collect();
            self.visit(
                syntax,
                child,
                &Context {
                    governors,
                    repeater,
                    loops: context.loops + usize::from(is_loop(node)),
                    statement: 0,
                    ..context.clone()
                },
            );
        }
    }

    /// Adds what the node itself says to its line.
    fn note(&mut self, syntax: &Syntax, node: Node, context: &Context) {
        let kind = node.kind();
        if let Some(header) = context
            .repeater
            .filter(|_| regex!("^(break|return)_").is_match(kind))
        {
            self.lines
                .entry(header)
                .or_default()
                .governors
                .extend(&context.governors);
        }
        let writes = written(syntax, node);
        if (node.child_count() > 0 && writes.is_empty() && callee(syntax, node).is_none())
            || "{}".contains(kind)
        {
            return;
        }
        let line = self.lines.entry(first_line(node)).or_default();
        if line.statement == 0 {
            (line.statement, line.function) = (context.statement, context.function.clone());
        }
        line.governors.extend(
            context
                .governors
                .iter()
                .filter(|&&other| other != first_line(node)),
        );
        // Names that are bound together can be in the wrong order.
        line.choices += if writes.len() > 1 && !kind.contains("parameter") {
            writes.len()
        } else {
            0
        };
        line.writes.extend(writes.into_iter().map(String::from));
        line.reads.extend(
            kind.ends_with("identifier")
                .then(|| syntax.text(node).into()),
        );
        let choice = regex!(
            r"^([-+*/%]=?|[=!]==?|[<>]=|&&|\|\||!|and|or|not|\+\+|--|true|false|break|continue)$|integer|number|char"
        );
        let is_comparison = "<>".contains(kind)
            && node.parent().is_some_and(|it| {
                !it.kind().contains("arguments") && !it.kind().contains("argument_list")
            });
        line.choices +=
            usize::from(node.child_count() == 0 && (choice.is_match(kind) || is_comparison));
        line.returns |= kind == "return";
        line.prints |=
            regex!("^(print(f|ln)?|log|cout|cerr|puts|write)$").is_match(syntax.text(node));
    }
}

fn first_line(node: Node) -> usize {
    node.start_position().row + 1
}

fn lines_of(node: Node) -> RangeInclusive<usize> {
    first_line(node)..=node.end_position().row + 1
}

pub fn is_loop(node: Node) -> bool {
    regex!("^((enhanced_)?for|while|do|loop)_.*(statement|expression|loop)$").is_match(node.kind())
}

fn is_branch(node: Node) -> bool {
    regex!("^(if|elif|switch|match)_(statement|expression|clause)$").is_match(node.kind())
}

fn is_body(parent: Node, child: Node) -> bool {
    let has = |field| {
        parent
            .children_by_field_name(field, &mut parent.walk())
            .any(|it| it == child)
    };
    (is_loop(parent) || is_branch(parent))
        && ["body", "consequence", "alternative"].into_iter().any(has)
}

/// The parts of a loop or a branch that are not its bodies.
fn header(node: Node) -> Vec<Node> {
    let parts = if is_loop(node) || is_branch(node) {
        children(node)
    } else {
        Vec::new()
    };
    parts
        .into_iter()
        .filter(|&child| !is_body(node, child))
        .collect()
}

fn header_lines(node: Node) -> Vec<usize> {
    let own = (is_loop(node) || is_branch(node)).then(|| first_line(node));
    own.into_iter()
        .chain(header(node).into_iter().flat_map(lines_of))
        .collect()
}

/// If the node is a branch with a jump in it, the lines of its conditions.
fn jump_conditions(node: Node) -> Vec<usize> {
    let node = node
        .named_child(0)
        .filter(|_| node.kind() == "expression_statement")
        .unwrap_or(node);
    let jumps = |it: &Node| {
        descendants(*it).any(|inner| regex!("^(break|continue|return)$").is_match(inner.kind()))
    };
    let inside = Some(node)
        .filter(|&it| is_branch(it) && jumps(&it))
        .into_iter()
        .flat_map(descendants);
    inside
        .filter(|&it| is_branch(it))
        .filter(jumps)
        .flat_map(header_lines)
        .collect()
}

fn loop_at(syntax: &Syntax, node: Node, depth: usize) -> Loop {
    let names = |node| {
        descendants(node)
            .filter(|it| it.kind().ends_with("identifier"))
            .map(|it| syntax.text(it))
    };
    let tested: Vec<&str> = node
        .child_by_field_name("condition")
        .into_iter()
        .flat_map(names)
        .collect();
    let takes = |call: &Node| {
        callee(syntax, *call)
            .is_some_and(|name| regex!("pop|poll|shift|remove|dequeue").is_match(name))
    };
    // A loop that takes a whole level of the queue in each turn plays rounds.
    let is_own = |call: &Node| {
        std::iter::successors(call.parent(), Node::parent).find(|&it| is_loop(it)) == Some(node)
    };
    let is_for = node.kind().contains("for");
    let parts = header(node)
        .into_iter()
        .filter(|_| is_for)
        .flat_map(descendants)
        .chain([node]);
    Loop {
        lines: lines_of(node),
        depth,
        counters: parts
            .flat_map(|part| written(syntax, part))
            .map(String::from)
            .collect(),
        reads_input: names(node).any(|name| {
            regex!("^(input|stdin|cin|scanf|getchar|split.*|read.*|next[A-Z].*|next|lines)$")
                .is_match(name)
        }),
        is_search: descendants(node)
            .filter(takes)
            .filter(is_own)
            .flat_map(names)
            .any(|name| tested.contains(&name))
            || (!is_for
                && header(node)
                    .into_iter()
                    .flat_map(names)
                    .any(|name| regex!("^(head|front|rear|tail)$").is_match(name))),
    }
}

fn function_name<'a>(syntax: &Syntax<'a>, node: Node) -> Option<&'a str> {
    let named = match node.kind() {
        "function_definition"
        | "function_declaration"
        | "function_item"
        | "method_declaration"
        | "method_definition" => node,
        "arrow_function" | "function_expression" | "lambda_expression" => node.parent()?,
        _ => return None,
    };
    let name = named
        .child_by_field_name("name")
        .or(named.child_by_field_name("declarator"))?;
    descendants(name)
        .find(|it| it.kind().ends_with("identifier"))
        .map(|it| syntax.text(it))
}

/// The last word of what a call calls.
fn callee<'a>(syntax: &Syntax<'a>, node: Node) -> Option<&'a str> {
    let field = match node.kind() {
        "call" | "call_expression" => "function",
        "method_invocation" => "name",
        _ => return None,
    };
    syntax
        .field(node, field)
        .rsplit(|c: char| !c.is_alphanumeric() && c != '_')
        .next()
}

/// The variables that the node itself binds or changes.
fn written<'a>(syntax: &Syntax<'a>, node: Node) -> Vec<&'a str> {
    let field = |name| node.child_by_field_name(name);
    let targets = match callee(syntax, node) {
        Some(name)
            if regex!("^(memset|memcpy|fill|swap|copy|arraycopy|heappush)$").is_match(name) =>
        {
            field("arguments").map(children).unwrap_or_default()
        }
        // A method that is called for its effect.
        Some(_)
            if node
                .parent()
                .is_some_and(|it| it.kind() == "expression_statement") =>
        {
            field("object")
                .or(field("function").filter(|it| it.child_count() > 0))
                .into_iter()
                .collect()
        }
        None if node.kind() == "update_expression" => children(node),
        None if is_loop(node)
            || regex!("assignment|_declarator$|^let_declaration$|^named_expression$")
                .is_match(node.kind()) =>
        {
            ["left", "name", "declarator", "pattern"]
                .into_iter()
                .find_map(field)
                .into_iter()
                .collect()
        }
        None if regex!("^(formal_)?parameters$|^parameter_list$").is_match(node.kind()) => {
            descendants(node)
                .filter(|it| it.kind() == "identifier")
                .collect()
        }
        _ => Vec::new(),
    };
    let each = |target| match regex!("pattern|tuple|list$|binding").is_match(Node::kind(&target)) {
        true => children(target),
        false => vec![target],
    };
    let root = |target| {
        let names = descendants(target)
            .filter(|it| it.kind().ends_with("identifier"))
            .map(|it| syntax.text(it));
        names.into_iter().find(|name| *name != "self")
    };
    targets
        .into_iter()
        .flat_map(each)
        .filter_map(root)
        .collect()
}
