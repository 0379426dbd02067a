//! Looks problems up by a name, a number or an address. A problem is known by its position in the list that was given.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use super::code::addresses_in;
use super::names::Names;
use super::words::{folded, is_number};
use crate::site::{Form, Site, SiteProblem, Titles, links_in};

/// No address has more slashes than this, which bounds the work on a long line that only looks like one.
const MOST_SLASHES: usize = 16;

/// Every name of every problem.
#[derive(Default)]
pub struct Index {
    /// In the order in which they were given.
    pub problems: Vec<Known>,
    /// By each name with its words run together.
    by_name: BTreeMap<String, Vec<Name>>,
    /// By a number or a slug, on whichever site.
    by_key: HashMap<String, BTreeSet<usize>>,
    /// By each address that is on no site that the judge knows.
    by_address: HashMap<String, BTreeSet<usize>>,
}

/// One problem, as matching sees it.
pub struct Known {
    pub id: String,
    pub title: String,
    /// `None` for a group's own problem, or one of a site that the judge does not know.
    pub site: Option<&'static Site>,
    /// Its number or slug on each site that has it.
    pub keys: Vec<Key>,
    /// Its title and other names in words, each run together. A site with a number is a key, and no name.
    pub names: Vec<String>,
    pub is_function: bool,
}

/// The two halves of an alias such as `programmers:17679`.
#[derive(PartialEq)]
pub struct Key {
    /// A site's id, or whatever else the alias has there.
    pub site: String,
    pub value: String,
}

/// A problem that a name stands for.
#[derive(Clone, Copy)]
pub struct Name {
    pub problem: usize,
    /// Whether the name is the title, and not the id or an alias.
    pub is_title: bool,
}

impl Index {
    /// Takes time in proportion to the length of all the names.
    pub fn of(problems: impl IntoIterator<Item = Names>) -> Self {
        let mut index = Self::default();
        for names in problems {
            index.add(names);
        }
        index
    }

    fn add(&mut self, names: Names) {
        let problem = self.problems.len();
        let keys = keys_of(&names);
        for key in &keys {
            self.by_key
                .entry(key.value.clone())
                .or_default()
                .insert(problem);
        }
        let url = names.url.as_deref().filter(|url| links_in(url).is_empty());
        for address in addresses_in(url.unwrap_or_default()) {
            self.by_address.entry(address).or_default().insert(problem);
        }
        let mut spellings = Vec::new();
        for (name, is_title) in spellings_of(&names, &keys) {
            self.by_name
                .entry(name.clone())
                .or_default()
                .push(Name { problem, is_title });
            spellings.push(name);
        }
        let site = keys.iter().find_map(|key| Site::named(&key.site));
        let is_function = names.is_function || site.is_some_and(|site| site.form == Form::Function);
        self.problems.push(Known {
            id: names.id,
            title: names.title,
            site,
            keys,
            names: spellings,
            is_function,
        });
    }

    /// The problems that `name` as a whole stands for: as an id, an alias, a number, a title or a URL.
    pub fn all_named(&self, name: &str) -> BTreeSet<usize> {
        let spelling = folded(name);
        let mut found: BTreeSet<usize> = self
            .called(&spelling)
            .iter()
            .map(|name| name.problem)
            .collect();
        found.extend(self.with_key(&spelling));
        found.extend(
            SiteProblem::parse(name)
                .iter()
                .flat_map(|problem| self.on_site(problem)),
        );
        found.extend(
            addresses_in(name)
                .iter()
                .flat_map(|address| self.at_address(address)),
        );
        found
    }

    /// The problem that `name` stands for, if there is just one.
    pub fn named(&self, name: &str) -> Option<usize> {
        let found = self.all_named(name);
        found.first().copied().filter(|_| found.len() == 1)
    }

    /// The problems that have this name, whose words are run together.
    pub fn called(&self, name: &str) -> &[Name] {
        self.by_name.get(name).map_or(&[], Vec::as_slice)
    }

    /// Whether some name starts so.
    pub fn has_name_starting(&self, start: &str) -> bool {
        self.by_name
            .range(start.to_owned()..)
            .next()
            .is_some_and(|(name, _)| name.starts_with(start))
    }

    /// The problems that have this number or slug, on whichever site.
    pub fn with_key(&self, value: &str) -> impl Iterator<Item = usize> {
        self.by_key.get(value).into_iter().flatten().copied()
    }

    /// The problems that are this one of a site's.
    pub fn on_site(&self, wanted: &SiteProblem) -> impl Iterator<Item = usize> {
        self.with_key(&wanted.key)
            .filter(|&problem| self.problems[problem].is(wanted))
    }

    /// The problems whose page is at this address, or above it.
    pub fn at_address(&self, address: &str) -> impl Iterator<Item = usize> {
        let ends = address
            .match_indices('/')
            .take(MOST_SLASHES)
            .map(|(end, _)| end)
            .chain([address.len()]);
        ends.filter_map(|end| self.by_address.get(&address[..end]))
            .flatten()
            .copied()
    }
}

impl Known {
    /// Whether it is this problem of a site's.
    pub fn is(&self, problem: &SiteProblem) -> bool {
        self.has_key_on(problem.site, &problem.key)
    }

    /// Whether it has this number or slug on this site.
    pub fn has_key_on(&self, site: &Site, value: &str) -> bool {
        self.keys
            .iter()
            .any(|key| key.site == site.id && key.value == value)
    }

    /// Whether it has this number or slug on any site.
    pub fn has_key(&self, value: &str) -> bool {
        self.keys.iter().any(|key| key.value == value)
    }

    /// Whether it is known to be on other sites, and not on this one.
    pub fn is_off(&self, site: &Site) -> bool {
        !self.keys.is_empty() && self.keys.iter().all(|key| key.site != site.id)
    }

    /// How well its title tells it from other problems.
    pub fn titles(&self) -> Titles {
        self.site.map_or(Titles::Repeated, |site| site.titles)
    }
}

/// From aliases such as `programmers:17679`. An id such as `baekjoon-1000` says as much, and so does a URL.
fn keys_of(names: &Names) -> Vec<Key> {
    let mut keys = Vec::new();
    for (site, value) in names
        .aliases
        .iter()
        .filter_map(|alias| alias.split_once(':'))
    {
        let site = folded(site);
        let value = value
            .trim()
            .parse::<u32>()
            .map_or_else(|_| value.to_lowercase(), |number| number.to_string());
        keys.push(Key {
            site: Site::named(&site).map_or(site, |site| site.id.into()),
            value,
        });
    }
    let linked = links_in(names.url.as_deref().unwrap_or_default());
    for problem in SiteProblem::parse(&names.id).into_iter().chain(linked) {
        let key = Key {
            site: problem.site.id.into(),
            value: problem.key,
        };
        if !keys.contains(&key) {
            keys.push(key);
        }
    }
    keys
}

/// Each name with its words run together, and whether it is the title. A name that only repeats one of the problem's
/// numbers is left out, so that it cannot escape the rules for numbers.
fn spellings_of(names: &Names, keys: &[Key]) -> Vec<(String, bool)> {
    let slugs = keys
        .iter()
        .map(|key| &key.value)
        .filter(|value| !is_number(value));
    let others = [&names.id]
        .into_iter()
        .chain(&names.aliases)
        .chain(slugs)
        .map(|name| (name, false));
    let mut spellings: Vec<(String, bool)> = Vec::new();
    for (name, is_title) in others.chain([(&names.title, true)]) {
        let spelling = folded(name);
        let is_a_number = (is_number(&spelling) && keys.iter().any(|key| key.value == spelling))
            || (!is_title || *name == names.id)
                && SiteProblem::parse(name).is_some_and(|key| key.number().is_some());
        if !spelling.is_empty()
            && !is_a_number
            && spellings.iter().all(|(earlier, _)| *earlier != spelling)
        {
            spellings.push((spelling, is_title));
        }
    }
    spellings
}
