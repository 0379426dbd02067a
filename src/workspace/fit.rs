//! One sign points to a problem. This module says whether the file's other signs agree.

use super::index::{Index, Known};
use super::numbers::{Certainty, Number};
use super::path::{Role, Word};
use super::signs::Signs;
use super::titles::{Mention, WrittenTitle, may_number_a_sequel, written_titles};
use super::words::{folded, is_long_number, is_topic};
use crate::messages::{Message, msg};
use crate::site::{Form, PROGRAMMERS, Site, Titles};

/// A name of this many bytes, or five syllables of Hangul, is not in a path by chance.
const UNMISTAKABLE_NAME_BYTES: usize = 15;

/// How well a file fits a problem. Each message names the signs that disagree.
pub enum Fit {
    /// No sign speaks against the problem.
    Good,
    /// A sign may speak against the problem or may be harmless, as a translated title is. Running the file tells.
    Doubtful(Message),
    /// The path has this problem's number and the title of the `rival`.
    Torn { cause: Message, rival: usize },
    /// The file solves some other problem.
    RuledOut(Message),
}

/// A file, and a problem that it may solve.
pub struct Pairing<'a> {
    pub index: &'a Index,
    pub signs: &'a Signs,
    /// Every problem's name in the file's path.
    pub mentions: &'a [Mention],
    pub problem: &'a Known,
}

impl Fit {
    /// The lower the better.
    pub fn badness(&self) -> u8 {
        match self {
            Self::Good => 0,
            Self::Doubtful(_) => 1,
            Self::Torn { .. } => 2,
            Self::RuledOut(_) => 3,
        }
    }

    /// An objection that rules the problem out if it `is_decisive`, and otherwise raises a doubt.
    fn objection(is_decisive: bool, cause: Message) -> Self {
        if is_decisive {
            Self::RuledOut(cause)
        } else {
            Self::Doubtful(cause)
        }
    }

    /// The gravest of the objections, and of equal ones the first.
    fn worst<const N: usize>(objections: [Option<Self>; N]) -> Self {
        objections
            .into_iter()
            .flatten()
            .rev()
            .max_by_key(Self::badness)
            .unwrap_or(Self::Good)
    }
}

impl Pairing<'_> {
    /// The fit of a problem whose number is in the path. `None` where the digits are a date after all.
    pub fn by_number(&self, number: &Number) -> Option<Fit> {
        let sign = msg!(sign_number, number = number.value, id = self.problem.id);
        let is_linked = self.is_linked();
        let title = self.title_beside(number, &sign);
        let may_be_a_date = number.certainty == Certainty::Unlikely && !is_linked;
        if may_be_a_date && title.is_some() {
            return None;
        }
        let may_be_programmers = number.site.or(number.initial).is_none()
            && number
                .value
                .parse()
                .is_ok_and(|number| PROGRAMMERS.may_have(number));
        Some(Fit::worst([
            self.site_of_number(number, &sign),
            self.form(&sign, number.site.is_none() && !is_linked),
            self.plain_program(&sign, number.site.or(number.initial)),
            self.wrapped_function(&sign, may_be_programmers),
            self.links(&sign, number.certainty != Certainty::Sure),
            title,
            may_be_a_date.then(|| Fit::Doubtful(msg!(but_may_be_a_date, sign))),
        ]))
    }

    /// The fit of a problem whose name is in the path. `None` where the words are not that name after all.
    pub fn by_name(&self, mention: &Mention) -> Option<Fit> {
        let problem = self.problem;
        let sign = msg!(sign_name, name = mention.text, id = problem.id);
        let site = self.signs.parts[mention.depth].words[mention.span.start].site;
        let has_namesakes = problem.titles() != Titles::Distinct
            && (mention.name.is_title || !problem.keys.is_empty());
        let number = self
            .signs
            .sure_number()
            .filter(|number| !self.accounts_for(mention, number));
        let other_site = site.filter(|site| problem.is_off(site));
        // Above another problem's number, a name is a topic's folder. With another site's number, it is a coincidence.
        if number.is_some_and(|number| number.depth > mention.depth || other_site.is_some()) {
            return None;
        }
        let extra = self.word_beyond(mention, has_namesakes);
        // Such a title with more words is another title, as `스택 수열` is.
        if has_namesakes && extra.is_some() {
            return None;
        }
        let is_unmistakable =
            mention.text.len() >= UNMISTAKABLE_NAME_BYTES || self.is_own_folder(mention);
        let extra = extra.filter(|_| !is_unmistakable && !self.is_linked());
        Some(Fit::worst([
            number.and_then(|number| self.number_beside(mention, number, &sign)),
            other_site.map(|site| {
                Fit::objection(has_namesakes, msg!(but_site, sign, site = site.name()))
            }),
            self.form(&sign, site.is_none() && has_namesakes && !self.is_linked()),
            self.plain_program(&sign, site)
                .filter(|_| mention.name.is_title),
            self.wrapped_function(&sign, site.is_none()),
            self.links(&sign, problem.titles() != Titles::Slugs),
            extra.map(|word| Fit::Doubtful(msg!(but_more_words, sign, word = word.text))),
        ]))
    }

    /// The fit of a problem that the file or its README links to.
    pub fn by_link(&self) -> Fit {
        let sign = msg!(sign_link, id = self.problem.id);
        let is_near = |number: &&Number| number.depth + 2 >= self.signs.parts.len();
        let number = self
            .signs
            .sure_number()
            .filter(is_near)
            .filter(|number| !self.problem.has_key(&number.value));
        let is_whole_name = |mention: &&Mention| self.word_beyond(mention, true).is_none();
        let is_namesake = |mention: &&Mention| self.problem.names.contains(&mention.text);
        let names = || self.mentions.iter().filter(is_whole_name);
        let other_name = names()
            .next_back()
            .filter(|_| !names().any(|mention| is_namesake(&mention)));
        Fit::worst([
            number.map(|number| {
                let is_decisive =
                    self.problem.titles() != Titles::Slugs || number.site != self.problem.site;
                Fit::objection(is_decisive, msg!(but_number, sign, number = number.value))
            }),
            other_name.map(|mention| Fit::Doubtful(self.but_title_of(mention, &sign))),
        ])
    }

    /// Whether the mention is a folder that has the problem's id as its whole name.
    fn is_own_folder(&self, mention: &Mention) -> bool {
        let is_folder = mention.depth + 1 < self.signs.parts.len();
        let is_whole = mention.span == (0..self.signs.parts[mention.depth].words.len());
        is_folder && is_whole && mention.text == folded(&self.problem.id)
    }

    fn is_linked(&self) -> bool {
        self.signs.all_links().any(|link| self.problem.is(link))
    }

    /// Sites share numbers, so the site that the path gives a number must be the problem's.
    fn site_of_number(&self, number: &Number, sign: &Message) -> Option<Fit> {
        let is_another = |site: &&Site| !self.problem.has_key_on(site, &number.value);
        if let Some(site) = number.site {
            return is_another(&site)
                .then(|| Fit::RuledOut(msg!(but_site, sign, site = site.name())));
        }
        let site = number
            .initial
            .filter(is_another)
            .filter(|_| !self.is_linked())?;
        let letter = site.initial.unwrap_or_default();
        // `P` also stands for "problem", and a program that reads its input is not what Programmers takes.
        let is_belied = site.form == Form::Function && self.signs.form == Some(Form::Program);
        Some(Fit::objection(
            !is_belied,
            msg!(but_initial, sign, letter, site = site.name()),
        ))
    }

    /// The code must have the form that the problem's site takes.
    fn form(&self, sign: &Message, is_decisive: bool) -> Option<Fit> {
        let expected = self.problem.site?.form;
        match self.signs.form? {
            Form::Function if !self.problem.is_function => {
                Some(Fit::objection(is_decisive, msg!(but_function, sign)))
            }
            Form::NumberedAnswers if expected != Form::NumberedAnswers => Some(Fit::objection(
                is_decisive,
                msg!(but_numbered_answers, sign),
            )),
            _ => None,
        }
    }

    /// Where nothing names the problem's site, a plain program is more likely for a site that takes those. A function's
    /// problem may be solved by a program too, so this rules nothing out.
    fn plain_program(&self, sign: &Message, named: Option<&Site>) -> Option<Fit> {
        let is_unexpected =
            self.signs.form == Some(Form::Program) && self.problem.site?.form != Form::Program;
        (is_unexpected && named.is_none() && !self.is_linked())
            .then(|| Fit::Doubtful(msg!(but_program, sign)))
    }

    /// People wrap a function in a program to try it, so such a program may solve Programmers' problem of this number
    /// or title, where it `may_have_one`.
    fn wrapped_function(&self, sign: &Message, may_have_one: bool) -> Option<Fit> {
        let is_unexpected =
            self.signs.has_solution && self.problem.site.is_some() && !self.problem.is_function;
        (is_unexpected && may_have_one && !self.is_linked())
            .then(|| Fit::Doubtful(msg!(but_solution, sign)))
    }

    /// A file that links to sites' problems must link to this one too.
    fn links(&self, sign: &Message, is_decisive: bool) -> Option<Fit> {
        let link = self
            .signs
            .all_links()
            .next()
            .filter(|_| self.problem.site.is_some() && !self.is_linked())?;
        Some(Fit::objection(
            is_decisive,
            msg!(but_link, sign, other = link.id()),
        ))
    }

    /// The words beside a number should be the problem's title. People shorten, misspell and translate it, or write a
    /// topic or their name, so only the whole title of another of the site's problems is taken at its word.
    fn title_beside(&self, number: &Number, sign: &Message) -> Option<Fit> {
        let titles = written_titles(&self.signs.parts, number);
        let is_own = |mention: &Mention| self.problem.names.contains(&mention.text);
        if titles.iter().any(|title| {
            self.mentions
                .iter()
                .any(|mention| title.is(mention) && is_own(mention))
        }) {
            return None;
        }
        let resembles = titles.iter().any(|title| title.resembles(self.problem));
        if let Some(rival) = titles
            .iter()
            .find_map(|title| self.rival_titled(title, number))
        {
            let cause = self.but_title_of(rival, sign);
            let has_own_title = self
                .mentions
                .iter()
                .any(|mention| mention.depth >= number.depth && is_own(mention));
            let is_on_another_site =
                self.index.problems[rival.name.problem].site != self.problem.site;
            if resembles
                || has_own_title
                || is_on_another_site
                || is_topic(&rival.text)
                || self.is_linked()
            {
                return Some(Fit::Doubtful(cause));
            }
            return Some(Fit::Torn {
                cause,
                rival: rival.name.problem,
            });
        }
        let adds_to_own = |title: &WrittenTitle| {
            self.mentions
                .iter()
                .any(|own| is_own(own) && title.adds_to(own))
        };
        if resembles || titles.iter().any(adds_to_own) || self.problem.names.is_empty() {
            return None;
        }
        let written = titles.first()?.text();
        Some(Fit::Doubtful(msg!(
            but_unlike_title,
            sign,
            written,
            title = self.problem.title
        )))
    }

    /// Another problem of the number's site that has just this title.
    fn rival_titled(&self, title: &WrittenTitle, number: &Number) -> Option<&Mention> {
        let is_on_the_site = |mention: &&Mention| {
            number
                .site
                .is_none_or(|site| !self.index.problems[mention.name.problem].is_off(site))
        };
        self.mentions
            .iter()
            .filter(is_on_the_site)
            .find(|mention| title.is(mention))
    }

    fn but_title_of(&self, rival: &Mention, sign: &Message) -> Message {
        msg!(
            but_title,
            sign,
            name = rival.text,
            other = self.index.problems[rival.name.problem].id
        )
    }

    /// Whether a number is the problem's own, or is part of its name.
    fn accounts_for(&self, mention: &Mention, number: &Number) -> bool {
        self.problem.has_key(&number.value) || mention.text.contains(&number.value)
    }

    /// Another number beside a title, or in its folder, makes the file a namesake's, as in `2858_카펫`.
    fn number_beside(&self, mention: &Mention, number: &Number, sign: &Message) -> Option<Fit> {
        if self.problem.keys.is_empty() || number.depth + 1 < mention.depth {
            return None;
        }
        let may_be_internal = self.problem.titles() == Titles::Slugs
            && number.site.is_none_or(|site| !self.problem.is_off(site));
        Some(Fit::objection(
            !may_be_internal,
            msg!(but_number, sign, number = number.value),
        ))
    }

    /// The first word beside or below a name that could make it another problem's.
    fn word_beyond(&self, mention: &Mention, has_sequels: bool) -> Option<&Word> {
        let words = &self.signs.parts[mention.depth].words;
        let after = &words[mention.span.end..];
        if let Some(sequel) = after
            .first()
            .filter(|word| has_sequels && may_number_a_sequel(word))
        {
            return Some(sequel);
        }
        // A sure number is an objection of its own. One that looks like a date may still be another problem's.
        let is_unsure_number = |word: &Word| {
            let is_it =
                |number: &Number| number.value == word.text && number.certainty != Certainty::Sure;
            is_long_number(&word.text)
                && word.text.len() < 6
                && !word.text.starts_with('0')
                && !self.problem.has_key(&word.text)
                && self.problem.titles() != Titles::Slugs
                && self.signs.numbers.iter().any(is_it)
        };
        let below = self.signs.parts[mention.depth + 1..]
            .iter()
            .flat_map(|part| &part.words);
        let mut others = words[..mention.span.start].iter().chain(after).chain(below);
        others.find(|word| word.role == Role::Telling || is_unsure_number(word))
    }
}
