//! Counts what speaks for each name in the paths: its files, their problems and their authors.
//!
//! An author's *home* is the name under which they wrote the most files. Under the right layout a
//! member is usually some author's home, and a topic or a title is nobody's.

use std::collections::{BTreeMap, HashMap, HashSet};

use jiff::Timestamp;

use super::placing::{PlacedFile, is_authors_name};
use crate::study::spellings::seem_alike;

/// The evidence about every name that a layout finds in place of `{member}`.
#[derive(Default)]
pub struct NameTally<'a> {
    pub names: BTreeMap<&'a str, NameUse<'a>>,
}

/// The evidence about one name.
#[derive(Default)]
pub struct NameUse<'a> {
    pub files: usize,
    pub problems: HashSet<&'a str>,
    /// How many of the problems some other name has too.
    pub shared_problems: usize,
    /// Whether some file has a problem's number.
    pub has_number: bool,
    /// Whether the name is in some path a whole folder's or file's, and not only a part of one.
    pub is_whole: bool,
    /// Whether the author of some file commits under this name, whatever its case and separators.
    pub is_signed: bool,
    /// Whether some file's author has a name that holds this one, or that this one holds.
    pub is_like_its_author: bool,
    /// By home, how many of the files were written by the authors who have that home.
    pub writers: BTreeMap<&'a str, usize>,
    /// When each file was written, where that is known.
    pub times: Vec<Timestamp>,
}

impl<'a> NameTally<'a> {
    /// Counts over the files, each under the name that it was given.
    pub fn of(files: &[&'a PlacedFile]) -> Self {
        let homes = homes(files);
        let mut names: BTreeMap<&str, NameUse> = BTreeMap::new();
        let mut solvers: HashMap<&str, usize> = HashMap::new();
        for file in files {
            let name = names.entry(&file.member).or_default();
            name.files += 1;
            name.has_number |= file.has_number();
            name.is_whole |= file.placement.is_whole_name;
            name.is_signed = name.is_signed || is_authors_name(&file.member, file.source);
            name.times.extend(file.source.time);
            if let Some(problem) = &file.problem
                && name.problems.insert(problem)
            {
                *solvers.entry(problem).or_default() += 1;
            }
            if let Some(author) = &file.source.author {
                let allows_a_typo = false;
                name.is_like_its_author |= seem_alike(&file.member, author, allows_a_typo);
                *name.writers.entry(homes[author.as_str()]).or_default() += 1;
            }
        }
        for name in names.values_mut() {
            let shared = name.problems.iter().filter(|problem| solvers[*problem] > 1);
            name.shared_problems = shared.count();
        }
        Self { names }
    }

    /// How many of a name's files were written by authors whose home it is.
    pub fn written_at_home(&self, name: &str) -> usize {
        self.names[name].writers.get(name).copied().unwrap_or(0)
    }

    /// Two counts: the files that lie in their author's home, and those of them that are not under
    /// the name with the most such files. The second shows how well the names tell authors apart.
    /// It is 0 where one person commits everything, or one name has every file.
    pub fn at_home_and_told_apart(&self) -> (usize, usize) {
        let counts = self.names.keys().map(|name| self.written_at_home(name));
        let at_home: usize = counts.clone().sum();
        (at_home, at_home - counts.max().unwrap_or(0))
    }
}

impl NameUse<'_> {
    /// How many of the files have a known author.
    pub fn authored(&self) -> usize {
        self.writers.values().sum()
    }
}

/// Each author's home. Of two names with as many files, it is the one that the author commits under.
fn homes<'a>(files: &[&'a PlacedFile]) -> HashMap<&'a str, &'a str> {
    let mut written: HashMap<&str, BTreeMap<&str, (usize, bool)>> = HashMap::new();
    for file in files {
        if let Some(author) = &file.source.author {
            let unseen = || (0, is_authors_name(&file.member, file.source));
            let by_name = written.entry(author).or_default();
            by_name.entry(&file.member).or_insert_with(unseen).0 += 1;
        }
    }
    let mut homes = HashMap::new();
    for (author, by_name) in written {
        let home = by_name.into_iter().max_by_key(|(_, weight)| *weight);
        homes.extend(home.map(|(name, _)| (author, name)));
    }
    homes
}
