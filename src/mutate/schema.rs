//! Writes many edits into one text, each behind a test of its number, and reads which of them a compiler refuses.

use std::cmp::Reverse;
use std::collections::{BTreeSet, HashMap};
use std::iter::Peekable;
use std::ops::Range;

use regex::Regex;

use super::edit::{Change, Edit, Place, Site};
use super::file::{indent_at, indent_of_line, is_block, is_function};
use crate::language::syntax::{Edits, Syntax, children};
use crate::language::{Language, Spelling, Variant, is_loop};

/// In comments, around the code of the edits whose numbers follow.
const OPEN: &str = "judge-edits";
const CLOSE: &str = "judge-edits-end";

pub struct Schema {
    pub text: String,
    /// For each line, the edits of the innermost switch or variant that it is in.
    owners: Vec<Owner>,
}

#[derive(Clone)]
enum Owner {
    File,
    Switch(Vec<usize>),
    Variant(usize),
}

struct Writer<'a> {
    source: &'a str,
    spelling: &'a dyn Spelling,
    comment: &'a str,
}

type Switches = Peekable<std::vec::IntoIter<(Site, Vec<Variant>)>>;

impl Schema {
    /// Each edit comes with its number, which is not 0.
    pub fn of<'a>(
        source: &str,
        language: &Language,
        edits: impl Iterator<Item = (usize, &'a Edit)>,
    ) -> Option<Self> {
        let writer = Writer {
            source,
            spelling: language.spelling()?,
            comment: language.comment_mark?,
        };
        let mut switches: HashMap<Site, Vec<Variant>> = HashMap::new();
        for (id, edit) in edits {
            let mut sites: Vec<&Site> = edit
                .changes
                .iter()
                .filter_map(|change| change.site.as_ref())
                .collect();
            sites.dedup();
            for site in sites {
                let changes = edit
                    .changes
                    .iter()
                    .filter(|change| change.site.as_ref() == Some(site));
                switches
                    .entry(site.clone())
                    .or_default()
                    .push((id, writer.variant(id, site, changes)));
            }
        }
        let mut switches: Vec<_> = switches.into_iter().collect();
        switches.sort_by_key(|(site, _)| (site.range.start, Reverse(site.range.end), site.place));
        let text = writer.part(0..source.len(), &mut switches.into_iter().peekable());
        let text = with_ticks(&Syntax::parse(&text, language.grammar()?), writer.spelling);
        Some(Self {
            owners: owners(&text),
            text,
        })
    }

    /// The edits that `errors` point into. If they point at none, those of the switch that the first is in.
    pub fn refused(&self, errors: &str, file: &str) -> BTreeSet<usize> {
        let owners: Vec<&Owner> = self.owners_named(errors, file).collect();
        let variants = owners.iter().filter_map(|owner| {
            if let Owner::Variant(id) = owner {
                Some(*id)
            } else {
                None
            }
        });
        match (variants.collect::<BTreeSet<_>>(), owners.first()) {
            (none, Some(Owner::Switch(ids))) if none.is_empty() => ids.iter().copied().collect(),
            (ids, _) => ids,
        }
    }

    /// Whether all that a compiler calls an error lies in edits, so that no other setting of it would help.
    pub fn is_to_blame(&self, errors: &str, file: &str) -> bool {
        let mut owners = errors
            .lines()
            .filter(|line| line.contains("error"))
            .flat_map(|line| self.owners_named(line, file));
        owners.all(|owner| matches!(owner, Owner::Variant(_)))
            && !self.refused(errors, file).is_empty()
    }

    fn owners_named(&self, errors: &str, file: &str) -> impl Iterator<Item = &Owner> + use<'_> {
        let place = Regex::new(&format!(r#"{}(?::|", line )(\d+)"#, regex::escape(file)))
            .expect("an escaped name");
        let lines: Vec<usize> = place
            .captures_iter(errors)
            .filter_map(|found| found[1].parse().ok())
            .collect();
        lines
            .into_iter()
            .filter_map(|line| self.owners.get(line.checked_sub(1)?))
    }
}

impl Writer<'_> {
    /// `range` of the source, with the switches that lie in it.
    fn part(&self, range: Range<usize>, switches: &mut Switches) -> String {
        let (mut text, mut done) = (String::new(), range.start);
        while let Some((site, variants)) = switches.next_if(|(site, _)| site.range.end <= range.end)
        {
            text += &self.source[done..site.range.start];
            let original = self.part(site.range.clone(), switches);
            text += &self.switch(&site, &variants, &original);
            done = site.range.end;
        }
        text + &self.source[done..range.end]
    }

    fn switch(&self, site: &Site, variants: &[Variant], original: &str) -> String {
        let indent = indent_of_line(self.source, site.range.start);
        let ids: String = variants.iter().map(|(id, _)| format!(" {id}")).collect();
        let marked = |code: String| self.marked(&format!("in{ids}"), &code, site);
        let statements = |original| {
            marked(
                self.spelling
                    .choice_of_statements(variants, original, indent),
            )
        };
        match site.place {
            Place::Value => format!(
                "({})",
                marked(self.spelling.choice_of_values(variants, original))
            ),
            Place::Statement => statements(original),
            Place::Before => format!("{}{original}", statements("")),
            Place::After => format!("{original}\n{indent}{}", statements("")),
        }
    }

    fn variant<'c>(
        &self,
        id: usize,
        site: &Site,
        changes: impl Iterator<Item = &'c Change>,
    ) -> String {
        let Range { start, end } = site.range;
        let code = match site.place {
            Place::Before | Place::After => changes
                .map(|it| it.text.trim().trim_start_matches("; "))
                .collect(),
            Place::Statement | Place::Value => {
                let mut edits = Edits::default();
                changes.for_each(|it| {
                    edits.replace(it.range.start - start..it.range.end - start, &it.text)
                });
                edits.apply(&self.source[start..end])
            }
        };
        self.marked(&id.to_string(), &code, site)
    }

    fn marked(&self, owner: &str, code: &str, site: &Site) -> String {
        let (comment, indent) = (self.comment, indent_of_line(self.source, site.range.start));
        format!("{comment} {OPEN} {owner}\n{indent}{code}\n{indent}{comment} {CLOSE}\n{indent}")
    }
}

fn owners(text: &str) -> Vec<Owner> {
    let mut open: Vec<Owner> = Vec::new();
    let owner_of = |line: &str| {
        let owner = open.last().cloned().unwrap_or(Owner::File);
        if line.ends_with(CLOSE) {
            open.pop();
        } else if let Some((_, words)) = line.rsplit_once(OPEN) {
            let ids = words.split(' ').filter_map(|word| word.parse().ok());
            open.push(
                words
                    .trim()
                    .parse()
                    .map_or_else(|_| Owner::Switch(ids.collect()), Owner::Variant),
            );
        }
        owner
    };
    text.lines().map(owner_of).collect()
}

/// Burns fuel in each turn of a loop and in each call.
fn with_ticks(syntax: &Syntax, spelling: &dyn Spelling) -> String {
    let (mut edits, mut pending, tick) = (Edits::default(), vec![syntax.root()], spelling.tick());
    while let Some(node) = pending.pop() {
        if spelling.is_constant(syntax, node) {
            continue;
        }
        pending.extend(children(node).into_iter().rev());
        // A constructor must begin with its call of another.
        let repeats =
            is_loop(node) || (is_function(node) && !node.kind().starts_with("constructor"));
        let Some(body) = node.child_by_field_name("body").filter(|_| repeats) else {
            continue;
        };
        let first = children(body)
            .first()
            .map_or(body.start_byte(), |it| it.start_byte());
        match indent_at(syntax.source, first) {
            _ if is_block(body) && syntax.text(body).starts_with('{') => {
                edits.insert(body.start_byte() + 1, tick)
            }
            Some(indent) if is_block(body) => edits.insert(first, format!("{tick}\n{indent}")),
            None if is_block(body) => edits.insert(first, format!("{tick}; ")),
            _ if is_loop(node) => {
                edits.insert(body.start_byte(), format!("{{{tick}"));
                edits.insert(body.end_byte(), "}");
            }
            _ => {}
        }
    }
    edits.apply(syntax.source)
}
