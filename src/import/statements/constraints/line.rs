//! Reads one line of constraints, a clause at a time.

use regex::{Captures, regex};

use super::facts::{Fact, Part, Quantity};
use super::names::{Names, Place};
use super::text::{clauses, normalised, sentences, without_asides};
use super::{chain, claim, doubts, nouns, story, structure, wording};

/// No real constraint is longer, and reading takes more than linear time.
const MAX_SENTENCE_BYTES: usize = 1200;

pub struct LineReader {
    pub names: Names,
    pub edge_list: Option<usize>,
    /// That of the clause before, for one that leaves its own out.
    subject: Vec<Place>,
    /// How many facts the sentence before gave, if it was understood. One that begins with `즉` restates it.
    facts_before: Option<usize>,
}

impl LineReader {
    pub fn new(names: Names, edge_list: Option<usize>) -> Self {
        Self {
            names,
            edge_list,
            subject: Vec::new(),
            facts_before: None,
        }
    }

    /// The facts of each clause, or `None` for one that was not understood.
    pub fn read(&mut self, line: &str) -> Vec<Option<Vec<Fact>>> {
        self.subject.clear();
        let line = normalised(line);
        // `표(board)의` names a parameter.
        let line = regex!(r"[가-힣]+ ?\((\w+)\)").replace_all(&line, |found: &Captures| {
            found[usize::from(self.names.position(&found[1]).is_some())].to_owned()
        });
        // So does `작업의 개수(a, b의 길이)는`.
        let line = regex!(r"^[가-힣 ]+\(([A-Za-z][^()]*길이)\)([은는])").replace(&line, "$1$2");
        // `arr의 각 행 [a, b]는 …` names the columns in passing.
        let line = regex!(r"^([^\[]*(?:행|원소)) (\[\w+(?:, ?\w+)+\])[은는] ")
            .replace(&line, "${1}은 $2 형태이며, ");
        let (mut read, mut is_example) = (Vec::new(), false);
        for sentence in sentences(&line) {
            is_example = regex!("^예를 ?들|^예[:)]|^입출력 ?예").is_match(sentence)
                || (is_example && regex!(r"^(\(|이런|이 경우)").is_match(sentence));
            let restates = regex!("^즉[, ]").is_match(sentence)
                && self.facts_before.is_some_and(|facts| {
                    facts > 0 || !(wording::promises(sentence) || sentence.contains(chain::SIGNS))
                });
            if restates || (is_example && !wording::promises(sentence)) {
                continue;
            }
            let clauses = self.sentence(sentence);
            self.facts_before = clauses
                .iter()
                .map(|facts| facts.as_ref().map(Vec::len))
                .sum();
            self.note_bounded(clauses.iter().flatten().flatten());
            read.extend(clauses);
        }
        read
    }

    /// What the words that introduce `place` say of it, if they are all understood.
    pub fn description(&mut self, place: Place, words: &str) -> Option<Vec<Fact>> {
        let words = normalised(words);
        (words.len() <= MAX_SENTENCE_BYTES)
            .then(|| claim::read(&[place], &words, &mut self.names))?
    }

    pub fn note_bounded<'a>(&mut self, facts: impl Iterator<Item = &'a Fact>) {
        let bounded: Vec<Quantity> = facts.flat_map(Fact::quantities).collect();
        let covers = |it: &Quantity, other: Quantity| {
            *it == other
                || (it.param == other.param && other.part == Part::Values && it.part > Part::Values)
        };
        let is_open = |place: &Place| {
            self.names
                .quantity(*place)
                .is_some_and(|own| !bounded.iter().any(|it| covers(it, own)))
        };
        self.names.unbounded = self
            .names
            .unbounded
            .iter()
            .copied()
            .filter(is_open)
            .collect();
    }

    fn sentence(&mut self, sentence: &str) -> Vec<Option<Vec<Fact>>> {
        if sentence.len() > MAX_SENTENCE_BYTES {
            return vec![None];
        }
        let (main, asides) = without_asides(sentence);
        let is_table_row = sentence.contains(" | ") && !regex!("[0-9]{2}").is_match(sentence);
        if is_table_row && !wording::restricts(sentence) && !wording::promises(sentence) {
            return Vec::new();
        }
        let (is_about_answer, is_conditional) = (
            wording::asks_for_answer(&main),
            wording::is_conditional(&main),
        );
        let mut read = Vec::new();
        let pieces: Vec<String> = clauses(&main)
            .iter()
            .flat_map(|clause| chain::split(clause))
            .collect();
        for (index, clause) in pieces.iter().enumerate() {
            let is_answers = is_about_answer
                && (index + 1 == pieces.len() || self.subject_of(clause, true).is_none());
            read.push(if is_answers {
                Some(Vec::new())
            } else {
                self.clause(clause, is_conditional)
            });
        }
        let remarks = asides.iter().filter(|aside| {
            wording::restricts(aside)
                || wording::promises(aside)
                || regex!("[0-9]|[다음함] ?$|제외|포함").is_match(aside.trim_end_matches('.'))
        });
        for aside in remarks.filter(|aside| {
            !is_about_answer || wording::promises(aside) || aside.contains(chain::SIGNS)
        }) {
            let pieces: Vec<String> = clauses(aside)
                .iter()
                .flat_map(|clause| chain::split(clause))
                .collect();
            read.extend(
                pieces
                    .iter()
                    .map(|clause| self.clause(clause, is_conditional)),
            );
        }
        read
    }

    fn clause(&mut self, clause: &str, is_conditional: bool) -> Option<Vec<Fact>> {
        if clause.contains(chain::SIGNS) && !regex!(r#"["'][<>=]["']"#).is_match(clause) {
            self.subject.clear();
            return chain::read(clause, &mut self.names);
        }
        let graph = self
            .edge_list
            .zip(structure::graph(clause))
            .map(|(edges, kind)| vec![Fact::Graph(edges, kind)]);
        if let Some(facts) = graph
            .or_else(|| structure::occurrences(clause, &self.names))
            .or_else(|| structure::no_repeats(clause, &self.names))
            .or_else(|| self.introduction(clause))
        {
            return Some(facts);
        }
        let (subject, predicate) = match self.subject_of(clause, is_conditional) {
            Some(found) => found,
            None => (
                self.subject.clone(),
                clause.trim_start_matches("이는 ").trim_start_matches("그 "),
            ),
        };
        if subject.is_empty() {
            let is_beside = self.names.mentioned(clause).is_empty()
                && self.names.unbounded.is_empty()
                && doubts::is_beside(clause, &self.names.params);
            let is_setting = regex!("(초기|처음|시작) 위치는 [가-힣]+이$").is_match(clause)
                && self
                    .names
                    .params
                    .iter()
                    .all(|param| param.ty.dimensions() < 2);
            return (wording::is_remark(clause) || is_beside || is_setting).then(Vec::new);
        }
        self.names.topic = subject.iter().map(|place| place.param).collect();
        self.names.topic.dedup();
        let facts = claim::read(&subject, predicate, &mut self.names);
        if let ([place], Some([])) = (&subject[..], facts.as_deref()) {
            let meaning = regex!("(?:[을를] ?(?:나타내|의미하|뜻하)|이)$").replace(predicate, "");
            self.names.descriptions.push((*place, meaning.into()));
        }
        // `길이가 1 이상이고 9 이하` goes on about the length.
        let goes_on = regex!("^(길이|크기)[가는] .*(이상이|같|크)$").is_match(predicate);
        self.subject = subject
            .into_iter()
            .map(|place| if goes_on { place.length() } else { place })
            .collect();
        facts
    }

    /// `대문자로 이루어진 문자열 s와 수 n이 주어지`, which says only what the words before each name do.
    fn introduction(&mut self, clause: &str) -> Option<Vec<Fact>> {
        let (_, [list]) = regex!(
            "^(?:입력으로는? |입력은 )?(.*[A-Za-z0-9_])(?:[이가]|으?로) (?:입력으로 |매개변수로 )?(?:주어지|들어오)$"
        )
        .captures(clause)?
        .extract();
        let described = story::introduced(&format!("{list},"), &self.names);
        let last = &self.names.params[described.last()?.0.param].name;
        list.ends_with(last).then_some(())?;
        self.names.descriptions.extend(described.iter().cloned());
        let restricting = described
            .iter()
            .filter(|(_, words)| wording::describes(words) || wording::promises(words));
        Some(
            restricting
                .map(|(place, words)| self.description(*place, words))
                .collect::<Option<Vec<_>>>()?
                .concat(),
        )
    }

    /// What the clause is about, and the rest of it.
    fn subject_of<'a>(
        &self,
        clause: &'a str,
        is_conditional: bool,
    ) -> Option<(Vec<Place>, &'a str)> {
        let is_counted =
            regex!("[0-9] ?(개|명|대|장|마리|편|권|곳) ?(이상|이하|[을를] 넘)").is_match(clause);
        let known = regex!("에는|에서|은|는|:|에 |[이가] ")
            .find_iter(clause)
            .filter_map(|particle| {
                let (subject, predicate) = (
                    clause[..particle.start()].trim(),
                    clause[particle.end()..].trim(),
                );
                let is_topic = !matches!(particle.as_str(), "이 " | "가 ");
                // `n이 5 이상이고 …이면` states a case, and no bound.
                (is_topic || !is_conditional).then_some(())?;
                let is_own_length =
                    !self.subject.is_empty() && ["길이", "크기", "그 길이"].contains(&subject);
                // In `행의 개수 N`, the name is one that nothing else uses.
                let noun = regex!("^(.*개수) [A-Z]$")
                    .captures(subject)
                    .and_then(|found| found.get(1))
                    .map_or(subject, |it| it.as_str());
                let by_noun = || {
                    nouns::places(&self.names, noun, is_counted)
                        .filter(|_| (is_topic || subject.contains("열의")) && !is_own_length)
                };
                Some((self.names.list(subject).or_else(by_noun)?, predicate))
            });
        known.last().or_else(|| {
            let bounded = regex!(
                "^(.+)(?:[은는]|:) ((?:모두 |각각 |절댓값이 )?-?[0-9].*(?:이상|이하|보다|넘).*)$"
            );
            let (_, [subject, predicate]) = bounded.captures(clause)?.extract();
            Some((
                nouns::by_elimination(&self.names, subject, is_counted)
                    .filter(|_| !is_conditional)?,
                predicate,
            ))
        })
    }
}
