//! Finds titles in a path, in two ways.
//!
//! A [`Mention`] is a known problem's name, wherever the path has it. A [`WrittenTitle`] is
//! whatever words stand beside a number, known or not. `7576_토마토_큐로_풀기` mentions `토마토`,
//! and its written title is `토마토 큐로 풀기`. Comparing the two shows whether the number and the
//! title agree.

use std::ops::Range;

use unicode_normalization::UnicodeNormalization;

use super::index::{Index, IndexedProblem, NameOwner};
use super::numbers::PathNumber;
use super::path::{PathPart, PathWord, WordRole, joined};
use super::words::is_number;

/// A misspelt title may have one typo in this many letters. A Hangul syllable counts as its two or
/// three letters. More typos would let one short title pass for another.
const LETTERS_PER_TYPO: usize = 4;

/// Up to this many Latin letters beside a number are initials, as in `JY_11660`, and no title.
const LONGEST_INITIALS: usize = 3;

/// A problem's name, found as whole words of a path.
pub struct Mention {
    /// The problem that has the name. A name that two problems share makes two mentions.
    pub owner: NameOwner,
    /// Which part of the path holds the name, from 0 for the outermost folder.
    pub depth: usize,
    /// Which words of that part the name takes up.
    pub span: Range<usize>,
    /// The words, run together.
    pub text: String,
}

/// The words that stand where a title would: beside a number, or in a part of the path below it.
pub struct WrittenTitle<'a> {
    depth: usize,
    /// Which words of the part at `depth` the title takes up.
    span: Range<usize>,
    words: &'a [PathWord],
}

/// Every run of words in the path that is some problem's name, from the outermost.
pub fn mentions_in(parts: &[PathPart], index: &Index) -> Vec<Mention> {
    let mut mentions = Vec::new();
    for (depth, part) in parts.iter().enumerate() {
        for start in 0..part.words.len() {
            let mut text = String::new();
            for (last, word) in part.words.iter().enumerate().skip(start) {
                text += &word.text;
                if !index.has_name_starting(&text) {
                    break;
                }
                // Neither `10_00` nor `1000주차` is the name `1000`.
                if is_number(&text) && (last > start || word.role != WordRole::Digits) {
                    continue;
                }
                for &owner in index.owners_of(&text) {
                    mentions.push(Mention {
                        owner,
                        depth,
                        span: start..last + 1,
                        text: text.clone(),
                    });
                }
            }
        }
    }
    mentions
}

/// The title in the number's part of the path, and in each part below. In a part that has the
/// number, the title follows the number, or else comes before it. A part with only remarks, the
/// member's name or initials has no title.
pub fn written_titles<'a>(parts: &'a [PathPart], number: &PathNumber) -> Vec<WrittenTitle<'a>> {
    let digits = &parts[number.depth].words[number.position].text;
    let mut titles = Vec::new();
    for (depth, part) in parts.iter().enumerate().skip(number.depth) {
        let words = &part.words[..];
        let span = match words.iter().position(|word| word.text == *digits) {
            Some(position) => title_span(words, position + 1..words.len())
                .or_else(|| title_span(words, 0..position)),
            None => title_span(words, 0..words.len()),
        };
        let Some(span) = span else { continue };
        let words = &words[span.clone()];
        let text = joined(words);
        if !text.is_ascii() || text.len() > LONGEST_INITIALS {
            titles.push(WrittenTitle { depth, span, words });
        }
    }
    titles
}

/// The span from the first word `within` the range that may belong to a title to the last such
/// word, with the number of a sequel if one follows. `None` if the range has no such word.
fn title_span(words: &[PathWord], within: Range<usize>) -> Option<Range<usize>> {
    let is_of_title = |&position: &usize| words[position].role == WordRole::Title;
    let start = within.clone().find(is_of_title)?;
    let mut end = within.clone().rfind(is_of_title)? + 1;
    if end < within.end && may_number_a_sequel(&words[end]) {
        end += 1;
    }
    Some(start..end)
}

/// Whether a word after a title could make it a sequel's title, as the `3` of `숨바꼭질 3` does.
pub fn may_number_a_sequel(word: &PathWord) -> bool {
    word.role == WordRole::Digits && word.text.len() < 3
}

impl WrittenTitle<'_> {
    /// The title's words, run together.
    pub fn text(&self) -> String {
        joined(self.words)
    }

    /// Whether the mentioned name takes up the whole title.
    pub fn is_exactly(&self, mention: &Mention) -> bool {
        mention.depth == self.depth
            && mention.span.start <= self.span.start
            && self.span.end <= mention.span.end
    }

    /// Whether the title is the mentioned name and then a note, as `토마토 큐로 풀기` is. A sequel's
    /// number is no note.
    pub fn adds_to(&self, mention: &Mention) -> bool {
        if mention.depth != self.depth || !mention.span.contains(&self.span.start) {
            return false;
        }
        let next = self.words.get(mention.span.end - self.span.start);
        next.is_some_and(|word| !may_number_a_sequel(word))
    }

    /// Whether the title is one of the problem's names: whole, shortened or misspelt.
    pub fn resembles(&self, problem: &IndexedProblem) -> bool {
        let text = self.text();
        let mut names = problem.folded_names.iter();
        names.any(|name| is_short_for(&text, name) || is_misspelling_of(&text, name))
    }
}

/// Whether `short` is `name` with letters left out, as `맥마걸` is `맥주 마시면서 걸어가기`.
fn is_short_for(short: &str, name: &str) -> bool {
    let mut letters = name.chars();
    short
        .chars()
        .all(|wanted| letters.any(|letter| letter == wanted))
}

fn is_misspelling_of(written: &str, name: &str) -> bool {
    // A different digit is no typo: `구간 합 구하기 4` and `구간 합 구하기 5` are two problems.
    let written_digits = written.chars().filter(char::is_ascii_digit);
    if written_digits.ne(name.chars().filter(char::is_ascii_digit)) {
        return false;
    }
    // NFD splits each Hangul syllable into its letters.
    let written: String = written.nfd().collect();
    let name: String = name.nfd().collect();
    let length = name.chars().count();
    let most_typos = length / LETTERS_PER_TYPO;
    written.chars().count().abs_diff(length) <= most_typos
        && strsim::osa_distance(&written, &name) <= most_typos
}
