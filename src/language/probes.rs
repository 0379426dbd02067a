//! Puts a probe before every statement of a file, on the same line.
//!
//! A probed program writes the file `trace` in its working folder, one record a line:
//!
//! | Record | Meaning |
//! |---|---|
//! | `> ID`, `<` | A function starts, or ends |
//! | `@ SITE LINE DEPTH INNER` | A statement is next, inside `DEPTH` loops; what it calls is inside `INNER` |
//! | `= SCOPE:NAME JSON` | A variable there. Without `JSON` it is unchanged; without `SCOPE`, global |
//! | `~` | The budget of `JUDGE_TRACE_EVENTS` is spent, and only the outermost statements follow |
//!
//! A character is its code in quotes, and rows are cut at `JUDGE_TRACE_SIDE` items. Loops are summed over the
//! calls that led to a statement: one inside more than `JUDGE_TRACE_DEPTH` is not recorded, and single
//! numbers only inside one loop or none. A `return` counts as outside its function's loops. With
//! `JUDGE_TRACE_STOP` set, the program exits once its budget is spent.

use tree_sitter::Node;

use super::syntax::{Edits, Syntax, children, descendants, is_comment};

/// Deeper code is left as it is, so that no file can exhaust our stack.
const MAX_NESTING: usize = 200;
const MAX_VARIABLES: usize = 32;

/// How one language spells the things that probing needs.
pub trait Dialect {
    const BLOCKS: &[&str];
    const LOOPS: &[&str];
    /// Statements whose bodies may lack braces, loops aside.
    const BRANCHES: &[&str];
    /// Whether a function may get a board that no probe can read. In `while (clear(g)) drop(g);`,
    /// only a probe at the end of the body then sees what `drop` did.
    const HAS_OPAQUE_PARAMETERS: bool = false;

    fn function<'t>(syntax: &Syntax, node: Node<'t>) -> Option<Function<'t>>;

    /// The globals or fields that all the code inside `node` can see, wherever they are declared.
    fn shared(syntax: &Syntax, node: Node) -> Vec<Variable>;

    /// The variables that a statement declares for those after it.
    fn declared(syntax: &Syntax, node: Node, edits: &mut Edits) -> Vec<Variable>;

    /// Whether a probe may stand before this child of a block.
    fn is_statement(node: Node) -> bool;

    /// `at` holds the statement's site, line and depths, as arguments for the trace runtime.
    fn probe(at: &str, variables: &[&Variable]) -> String;

    /// What follows a function's opening brace.
    fn enter(name: &str) -> String;

    /// What precedes its closing brace, given probes without and with its local variables.
    fn leave(function: Node, probe: &str, probe_with_locals: &str) -> String;
}

pub struct Function<'t> {
    pub node: Node<'t>,
    /// `None` leaves the function without probes.
    pub body: Option<Node<'t>>,
    pub params: Vec<Variable>,
    /// Which of the variables around it it can see.
    pub sees: fn(&Variable) -> bool,
    /// Passed straight to a call, which most likely loops over it.
    pub is_callback: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Variable {
    pub name: String,
    /// How to read it. With none, it only hides others of its name.
    pub code: Option<String>,
    /// The function that declares it, or nothing for a global or a field.
    pub scope: Option<String>,
    pub needs_instance: bool,
    /// Whether it is known to be a single number.
    pub is_scalar: bool,
}

impl Variable {
    pub fn plain(name: &str) -> Self {
        Self {
            name: name.into(),
            code: Some(name.into()),
            ..Self::default()
        }
    }

    pub fn hidden(name: &str) -> Self {
        Self {
            name: name.into(),
            ..Self::default()
        }
    }

    /// A field of `owner`, which is the same variable whichever function reaches it.
    pub fn field(owner: &str, field: &str, code: String) -> Self {
        Self {
            name: format!("{owner}.{field}"),
            code: Some(code),
            scope: Some(String::new()),
            ..Self::default()
        }
    }

    pub fn is_global(&self) -> bool {
        self.scope.as_deref() == Some("") && !self.name.contains('.')
    }

    pub fn id(&self) -> String {
        format!(
            "{}:{}",
            self.scope.as_deref().unwrap_or(""),
            self.name.rsplit('.').next().unwrap_or("")
        )
    }

    pub fn code(&self) -> &str {
        self.code.as_deref().unwrap_or("")
    }
}

pub fn insert<D: Dialect>(syntax: &Syntax) -> String {
    let mut prober = Prober {
        syntax,
        edits: Edits::default(),
        variables: Vec::new(),
        sites: 0,
    };
    prober.visit::<D>(
        syntax.root(),
        Place {
            function: "",
            loops: 0,
            nesting: 0,
        },
    );
    prober.edits.apply(syntax.source)
}

struct Prober<'a> {
    syntax: &'a Syntax<'a>,
    edits: Edits,
    /// Those in scope, innermost last.
    variables: Vec<Variable>,
    sites: usize,
}

#[derive(Clone, Copy)]
struct Place<'a> {
    function: &'a str,
    loops: usize,
    nesting: usize,
}

impl Prober<'_> {
    fn visit<D: Dialect>(&mut self, node: Node, place: Place) {
        let place = Place {
            nesting: place.nesting + 1,
            ..place
        };
        if place.nesting > MAX_NESTING {
            return;
        }
        if let Some(function) = D::function(self.syntax, node) {
            return self.function::<D>(&function, place);
        }
        let outer = self.variables.len();
        self.add(
            D::shared(self.syntax, node),
            Place {
                function: "",
                ..place
            },
        );
        if D::BLOCKS.contains(&node.kind()) {
            self.block::<D>(node, place);
        } else {
            let is_loop = D::LOOPS.contains(&node.kind());
            let bodies =
                ["body", "consequence", "alternative"].map(|field| node.child_by_field_name(field));
            for child in children(node) {
                let is_body = bodies.contains(&Some(child)) || node.kind() == "else_clause";
                let inside = Place {
                    loops: place.loops + usize::from(is_loop && is_body),
                    ..place
                };
                if is_body
                    && (is_loop || D::BRANCHES.contains(&node.kind()))
                    && child.kind() != "else_clause"
                {
                    self.body::<D>(child, inside, is_loop);
                } else {
                    self.statement_without_probe::<D>(child, inside);
                }
            }
        }
        self.variables.truncate(outer);
    }

    fn function<D: Dialect>(&mut self, function: &Function, place: Place) {
        let Some(body) = function
            .body
            .filter(|body| D::BLOCKS.contains(&body.kind()) && !body.has_error())
        else {
            return;
        };
        let name = function.node.start_byte().to_string();
        let place = Place {
            function: &name,
            loops: usize::from(function.is_callback),
            ..place
        };
        let visible = self
            .variables
            .iter()
            .filter(|variable| (function.sees)(variable))
            .cloned()
            .collect();
        let outer = std::mem::replace(&mut self.variables, visible);
        self.add(function.params.clone(), place);
        let exit = self.probe::<D>(body.end_position().row, place, false);
        self.edits.insert(body.start_byte() + 1, D::enter(&name));
        self.block::<D>(body, place);
        let closing = D::leave(
            function.node,
            &exit,
            &self.probe::<D>(body.end_position().row, place, false),
        );
        self.edits.insert(body.end_byte() - 1, closing);
        self.variables = outer;
    }

    /// Leaves the block's variables in scope.
    fn block<D: Dialect>(&mut self, block: Node, place: Place) {
        for statement in children(block) {
            if D::is_statement(statement) {
                self.put_probe::<D>(statement, place);
            }
            self.statement_without_probe::<D>(statement, place);
        }
    }

    fn body<D: Dialect>(&mut self, body: Node, place: Place, is_loop: bool) {
        let closing = match body
            .parent()
            .filter(|_| D::HAS_OPAQUE_PARAMETERS && is_loop && place.loops == 1)
        {
            Some(header) => self.probe::<D>(header.start_position().row, place, false),
            None => String::new(),
        };
        if !D::BLOCKS.contains(&body.kind()) {
            self.edits.insert(body.start_byte(), "{");
            self.put_probe::<D>(body, place);
            self.visit::<D>(body, place);
            // JavaScript may leave a semicolon out, and a comment may end the statement's line.
            let last = descendants(body)
                .filter(|node| node.child_count() == 0 && !is_comment(node))
                .last();
            self.edits
                .insert(last.unwrap_or(body).end_byte(), closing + "}");
        } else if is_loop && children(body).is_empty() {
            let probe = self.probe::<D>(body.start_position().row, place, false);
            self.edits.insert(body.start_byte() + 1, probe);
        } else if closing.is_empty() {
            self.visit::<D>(body, place);
        } else {
            // Outside the block, whose own variables may hide those that the probe reads.
            self.edits.insert(body.start_byte(), "{");
            self.visit::<D>(body, place);
            self.edits.insert(body.end_byte(), closing + "}");
        }
    }

    fn statement_without_probe<D: Dialect>(&mut self, statement: Node, place: Place) {
        self.visit::<D>(statement, place);
        let declared = D::declared(self.syntax, statement, &mut self.edits);
        self.add(declared, place);
    }

    fn add(&mut self, declared: Vec<Variable>, place: Place) {
        let scoped = |variable: Variable| Variable {
            scope: variable.scope.or(Some(place.function.into())),
            ..variable
        };
        self.variables.extend(declared.into_iter().map(scoped));
    }

    fn put_probe<D: Dialect>(&mut self, statement: Node, place: Place) {
        let is_loop = [Some(statement), statement.named_child(0)]
            .iter()
            .flatten()
            .any(|node| D::LOOPS.contains(&node.kind()));
        let place = Place {
            loops: if statement.kind() == "return_statement" {
                0
            } else {
                place.loops
            },
            ..place
        };
        let probe = self.probe::<D>(statement.start_position().row, place, is_loop);
        self.edits.insert(statement.start_byte(), probe);
    }

    fn probe<D: Dialect>(&mut self, row: usize, place: Place, is_loop: bool) -> String {
        self.sites += 1;
        let mut names = std::collections::HashSet::new();
        let visible = self
            .variables
            .iter()
            .rev()
            .filter(|variable| names.insert(&variable.name) && variable.code.is_some());
        let mut visible: Vec<&Variable> = visible
            .filter(|variable| !variable.is_scalar || place.loops <= 1)
            .collect();
        visible.sort_by_key(|variable| variable.is_scalar);
        visible.truncate(MAX_VARIABLES);
        let at = format!(
            "{}, {}, {}, {}",
            self.sites,
            row + 1,
            place.loops,
            place.loops + usize::from(is_loop)
        );
        D::probe(&at, &visible)
    }
}
