//! Writes many edits into one text, each behind a switch, and reads which of them a compiler refuses.
//!
//! Comments mark each switch and each edit's code, which gets lines of its own. The line number in a
//! compiler's error then tells which edit to leave out. Without those marks, two edits of `a < b` read:
//!
//! ```text
//! judge_edit == 1 ? (a <= b) : judge_edit == 2 ? (a > b) : (a < b)
//! ```

use std::cmp::Reverse;
use std::collections::{BTreeSet, HashMap};
use std::iter::Peekable;
use std::ops::Range;

use indexmap::IndexSet;

use super::edit::{Edit, SwitchPlace, SwitchSite};
use super::file::{indent_at, indent_of_line};
use crate::language::kinds::Category::{Block, Function, Loop};
use crate::language::kinds::Classify;
use crate::language::syntax::{Edits, Syntax, children};
use crate::language::{Language, Spelling, Variant};

/// The marks in comments: `judge-edits 7` opens the code of edit 7, and `judge-edits in 7 8` a switch.
const OPEN: &str = "judge-edits";
const CLOSE: &str = "judge-edits-end";

/// A file with many edits in it.
pub struct CombinedSource {
    pub text: String,
    /// An entry for each line of the text.
    owners: Vec<LineOwner>,
}

/// The innermost marked code that a line is in.
#[derive(Clone)]
enum LineOwner {
    File,
    /// A switch between the edits with these numbers, outside the code of any of them.
    Switch(Vec<usize>),
    Edit(usize),
}

impl CombinedSource {
    /// Each edit comes with its number, which is not 0. `None` for a language that has no switches.
    pub fn of<'a>(
        source: &str,
        language: &Language,
        edits: impl Iterator<Item = (usize, &'a Edit)>,
    ) -> Option<Self> {
        let writer = SwitchWriter {
            source,
            spelling: language.spelling()?,
            comment: language.comment_mark?,
        };
        let mut switches: HashMap<&SwitchSite, Vec<Variant>> = HashMap::new();
        for (number, edit) in edits {
            let sites = edit.replacements.iter().flat_map(|part| &part.site);
            for site in IndexSet::<&SwitchSite>::from_iter(sites) {
                let variant = writer.variant(number, edit, site);
                switches.entry(site).or_default().push(variant);
            }
        }
        let mut switches = Vec::from_iter(switches);
        switches.sort_by_key(|(site, _)| (site.range.start, Reverse(site.range.end), site.place));
        let switched = writer.part(0..source.len(), &mut switches.into_iter().peekable());
        let text = with_ticks(&language.parse(&switched)?, writer.spelling);
        let owners = owners(&text);
        Some(Self { text, owners })
    }

    /// The numbers of the edits that a compiler's `errors` about `file` point into. If they point into
    /// none, but the first points into a switch, all the edits of that switch.
    pub fn refused(&self, errors: &str, file: &str) -> BTreeSet<usize> {
        let owners = self.owners_named(errors, file);
        let mut refused = BTreeSet::new();
        for owner in &owners {
            if let LineOwner::Edit(number) = owner {
                refused.insert(*number);
            }
        }
        if let Some(LineOwner::Switch(numbers)) = owners.first()
            && refused.is_empty()
        {
            refused.extend(numbers);
        }
        refused
    }

    /// Whether all that a compiler calls an error lies in edits, so that other compiler flags would not help.
    pub fn is_to_blame(&self, errors: &str, file: &str) -> bool {
        let mut owners = errors
            .lines()
            .filter(|line| line.contains("error"))
            .flat_map(|line| self.owners_named(line, file));
        owners.all(|owner| matches!(owner, LineOwner::Edit(_)))
            && !self.refused(errors, file).is_empty()
    }

    /// The owner of each line that `errors` name, as `FILE:12` or as Python's `FILE", line 12`.
    fn owners_named(&self, errors: &str, file: &str) -> Vec<&LineOwner> {
        let owner_at_start = |rest: &str| {
            let rest = rest.strip_prefix(':').or(rest.strip_prefix("\", line "))?;
            let digits = rest.split(|c: char| !c.is_ascii_digit()).next()?;
            let line: usize = digits.parse().ok()?;
            self.owners.get(line.checked_sub(1)?)
        };
        errors
            .split(file)
            .skip(1)
            .filter_map(owner_at_start)
            .collect()
    }
}

struct SwitchWriter<'a> {
    source: &'a str,
    spelling: &'a dyn Spelling,
    /// What starts a comment.
    comment: &'a str,
}

/// The switches that are still to be written, in source order, with an outer one before those inside it.
type PendingSwitches<'a> = Peekable<std::vec::IntoIter<(&'a SwitchSite, Vec<Variant>)>>;

impl SwitchWriter<'_> {
    /// A range of the source, with the switches that lie in it.
    fn part(&self, range: Range<usize>, switches: &mut PendingSwitches) -> String {
        let mut text = String::new();
        let mut done = range.start;
        while let Some((site, variants)) = switches.next_if(|(site, _)| site.range.end <= range.end)
        {
            text += &self.source[done..site.range.start];
            // Only one edit is in force at a time, so only the original code needs the inner switches.
            let original = self.part(site.range.clone(), switches);
            text += &self.switch(site, &variants, &original);
            done = site.range.end;
        }
        text + &self.source[done..range.end]
    }

    fn switch(&self, site: &SwitchSite, variants: &[Variant], original: &str) -> String {
        let indent = indent_of_line(self.source, site.range.start);
        let mut label = String::from("in");
        label.extend(variants.iter().map(|(number, _)| format!(" {number}")));
        let of_statements = |original| {
            let choice = self.spelling.statement_switch(variants, original, indent);
            self.marked(&label, &choice, site)
        };
        match site.place {
            SwitchPlace::Before => format!("{}{original}", of_statements("")),
            SwitchPlace::After => format!("{original}\n{indent}{}", of_statements("")),
            SwitchPlace::Statement => of_statements(original),
            SwitchPlace::Value => {
                let choice = self.spelling.expression_switch(variants, original);
                format!("({})", self.marked(&label, &choice, site))
            }
        }
    }

    /// The code that runs at one site when this edit is in force.
    fn variant(&self, number: usize, edit: &Edit, site: &SwitchSite) -> Variant {
        let replacements = edit.replacements.iter();
        // The switches inside a site stand only in its original code, so their replacements are made here too.
        let here =
            replacements.filter(|part| part.site.as_ref().is_some_and(|own| site.holds(own)));
        let code = match site.place {
            // An added statement needs nothing to part it from its neighbour inside a switch.
            SwitchPlace::Before | SwitchPlace::After => here
                .map(|part| part.text.trim().trim_start_matches("; "))
                .collect(),
            SwitchPlace::Statement | SwitchPlace::Value => {
                let start = site.range.start;
                let mut edits = Edits::default();
                for part in here {
                    edits.replace(part.range.start - start..part.range.end - start, &part.text);
                }
                edits.apply(&self.source[site.range.clone()])
            }
        };
        (number, self.marked(&number.to_string(), &code, site))
    }

    /// The code on lines of its own, between the two marks.
    fn marked(&self, label: &str, code: &str, site: &SwitchSite) -> String {
        let comment = self.comment;
        let indent = indent_of_line(self.source, site.range.start);
        format!("{comment} {OPEN} {label}\n{indent}{code}\n{indent}{comment} {CLOSE}\n{indent}")
    }
}

/// Reads the marks back, to find the owner of each line.
fn owners(text: &str) -> Vec<LineOwner> {
    let mut open = Vec::new();
    let mut owners = Vec::new();
    for line in text.lines() {
        owners.push(open.last().cloned().unwrap_or(LineOwner::File));
        if line.ends_with(CLOSE) {
            open.pop();
        } else if let Some((_, label)) = line.rsplit_once(OPEN) {
            let numbers = label.split(' ').filter_map(|word| word.parse().ok());
            open.push(match label.trim().parse() {
                Ok(number) => LineOwner::Edit(number),
                Err(_) => LineOwner::Switch(numbers.collect()),
            });
        }
    }
    owners
}

/// Adds a statement that burns fuel to each loop and each function, so that an endless edit stops early.
fn with_ticks(syntax: &Syntax, spelling: &dyn Spelling) -> String {
    let tick = spelling.burn_fuel_statement();
    let mut edits = Edits::default();
    let mut pending = vec![syntax.root()];
    while let Some(node) = pending.pop() {
        if spelling.forbids_switches(syntax, node) {
            continue;
        }
        pending.extend(children(node).into_iter().rev());
        // A Java constructor must begin with its call of another.
        if !node.is_any(&[Loop, Function]) || node.kind() == "constructor_declaration" {
            continue;
        }
        let Some(body) = node.child_by_field_name("body") else {
            continue;
        };
        if body.is(Block) && syntax.text(body).starts_with('{') {
            edits.insert(body.start_byte() + 1, tick);
        } else if body.is(Block) {
            // Python's block has lines of its own, or follows the colon.
            let first = children(body).first().unwrap_or(&body).start_byte();
            match indent_at(syntax.source, first) {
                Some(indent) => edits.insert(first, format!("{tick}\n{indent}")),
                None => edits.insert(first, format!("{tick}; ")),
            }
        } else if node.is(Loop) {
            edits.insert(body.start_byte(), format!("{{{tick}"));
            edits.insert(body.end_byte(), "}");
        }
    }
    edits.apply(syntax.source)
}
