//! Finds problems' names among a path's words, and compares the title that a path writes with a problem's own.

use std::ops::Range;

use unicode_normalization::UnicodeNormalization;

use super::index::{Index, Known, Name};
use super::numbers::Number;
use super::path::{Part, Role, Word};
use super::words::is_number;

/// A title is still itself with one letter in so many mistyped. A Hangul syllable counts as its two or three letters.
const LETTERS_PER_SLIP: usize = 4;

/// So few Latin letters beside a number are someone's initials or a site's, and no title.
const LONGEST_INITIALS: usize = 3;

/// A problem's name, found as whole words of a path.
pub struct Mention {
    pub name: Name,
    /// Which part of the path holds it.
    pub depth: usize,
    /// Which words of that part it takes up.
    pub span: Range<usize>,
    /// Those words, run together.
    pub text: String,
}

/// The words that stand where a title would, beside a number or below it.
pub struct WrittenTitle<'a> {
    pub depth: usize,
    /// From the first telling word to the last, and the number of a sequel after it.
    pub span: Range<usize>,
    pub words: &'a [Word],
}

/// Every name that the parts hold.
pub fn mentions_in(parts: &[Part], index: &Index) -> Vec<Mention> {
    let mut mentions = Vec::new();
    for (depth, part) in parts.iter().enumerate() {
        for start in 0..part.words.len() {
            let mut text = String::new();
            for (end, word) in part.words.iter().enumerate().skip(start) {
                text += &word.text;
                if !index.has_name_starting(&text) {
                    break;
                }
                // Neither `10_00` nor `1000주차` is the name `1000`.
                if is_number(&text) && (end > start || word.role != Role::Digits) {
                    continue;
                }
                for &name in index.called(&text) {
                    mentions.push(Mention {
                        name,
                        depth,
                        span: start..end + 1,
                        text: text.clone(),
                    });
                }
            }
        }
    }
    mentions
}

/// The title in each part from the number's down. In the number's own part it follows the number, or else leads it.
pub fn written_titles<'a>(parts: &'a [Part], number: &Number) -> Vec<WrittenTitle<'a>> {
    let mut titles = Vec::new();
    for (depth, part) in parts.iter().enumerate().skip(number.depth) {
        let words = &part.words[..];
        let digits = &parts[number.depth].words[number.position].text;
        let span = match words.iter().position(|word| word.text == *digits) {
            Some(position) => title_span(words, position + 1..words.len())
                .or_else(|| title_span(words, 0..position)),
            None => title_span(words, 0..words.len()),
        };
        titles.extend(span.map(|span| WrittenTitle {
            depth,
            words: &words[span.clone()],
            span,
        }));
    }
    titles.retain(|title| !title.text().is_ascii() || title.text().len() > LONGEST_INITIALS);
    titles
}

fn title_span(words: &[Word], within: Range<usize>) -> Option<Range<usize>> {
    let mut telling = within
        .clone()
        .filter(|&position| words[position].role == Role::Telling);
    let first = telling.next()?;
    let end = telling.next_back().unwrap_or(first) + 1;
    let has_sequel = end < within.end && may_number_a_sequel(&words[end]);
    Some(first..end + usize::from(has_sequel))
}

/// As the `3` of `숨바꼭질 3` does.
pub fn may_number_a_sequel(word: &Word) -> bool {
    word.role == Role::Digits && word.text.len() < 3
}

impl WrittenTitle<'_> {
    /// Its words, run together.
    pub fn text(&self) -> String {
        self.words.iter().map(|word| &*word.text).collect()
    }

    /// Whether a mention takes up all of it.
    pub fn is(&self, mention: &Mention) -> bool {
        mention.depth == self.depth
            && mention.span.start <= self.span.start
            && self.span.end <= mention.span.end
    }

    /// Whether it is a mention and then more words, such as a topic, the first of which numbers no sequel.
    pub fn adds_to(&self, mention: &Mention) -> bool {
        mention.depth == self.depth
            && mention.span.start <= self.span.start
            && self.span.start < mention.span.end
            && self
                .words
                .get(mention.span.end - self.span.start)
                .is_some_and(|next| !may_number_a_sequel(next))
    }

    /// Whether it is one of the problem's names, whole, shortened or misspelt.
    pub fn resembles(&self, problem: &Known) -> bool {
        let text = self.text();
        problem
            .names
            .iter()
            .any(|name| is_short_for(&text, name) || is_misspelling_of(&text, name))
    }
}

/// Whether `short` is `name` with letters left out, as `맥마걸` is `맥주 마시면서 걸어가기`.
fn is_short_for(short: &str, name: &str) -> bool {
    let mut letters = name.chars();
    short
        .chars()
        .all(|wanted| letters.any(|letter| letter == wanted))
}

/// A different digit is no slip, since it makes a sequel.
fn is_misspelling_of(written: &str, name: &str) -> bool {
    let digits = |text: &str| {
        text.chars()
            .filter(char::is_ascii_digit)
            .collect::<String>()
    };
    let written_letters: String = written.nfd().collect();
    let letters: String = name.nfd().collect();
    let most_slips = letters.chars().count() / LETTERS_PER_SLIP;
    digits(written) == digits(name)
        && written_letters
            .chars()
            .count()
            .abs_diff(letters.chars().count())
            <= most_slips
        && strsim::osa_distance(&written_letters, &letters) <= most_slips
}
