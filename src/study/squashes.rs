//! Tells which commits are squash merges: GitHub's one commit in place of a pull request's own.
//!
//! A squash merge has the date of the merge, and so hides when the work was done. Its subject
//! usually names the pull request as `(#12)`. Without that it looks like an edit on GitHub's own
//! pages, whose date is true, and only the message and the group's habits tell the two apart.

use std::collections::HashMap;

/// The arguments with which `git` lists the commits from the oldest, each as `ID`, `COMMITTER`, `PARENTS`, two dates, `SUBJECT` and
/// `BODY` on lines of their own, with a NUL after it.
pub const MESSAGES: &str = "log --reverse --date-order -z --no-show-signature --no-color \
    --format=%H%n%ce%n%P%n%at%n%ct%n%s%n%b";

/// The committer of whatever is merged or edited on GitHub's own pages.
const GITHUB: &str = "noreply@github.com";

/// What one commit of `HEAD` is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CommitKind {
    /// The commit's date is that of its work.
    Ordinary,
    /// The squash merge of the pull request with this number.
    Squash(u32),
    /// GitHub's commit with no number, which is likelier a squash merge than an edit.
    LikelySquash,
    /// GitHub's commit with no number, which is likelier an edit than a squash merge.
    LikelyEdit,
}

/// By id, the kind of each commit in a `listing` of [`MESSAGES`]. Only earlier commits are taken
/// for the group's habits, so that no later commit changes a kind.
pub fn kinds(listing: &str) -> HashMap<&str, CommitKind> {
    let mut kinds = HashMap::new();
    let mut group_squashes = false;
    let mut group_edits = false;
    for commit in listing.split('\0') {
        let lines = Vec::from_iter(commit.split('\n'));
        let [
            id,
            committer,
            parents,
            written,
            committed,
            subject,
            ref body @ ..,
        ] = lines[..]
        else {
            continue;
        };
        let has_one_parent = !parents.is_empty() && !parents.contains(' ');
        // A member's own `(#12)` refers to an issue, so the committer must be GitHub.
        let kind = if committer != GITHUB || parents.contains(' ') {
            CommitKind::Ordinary
        } else if let Some(number) = pull_request(subject) {
            group_squashes = true;
            CommitKind::Squash(number)
        } else if !has_one_parent || written != committed {
            // GitHub keeps the author's date when it rebases a pull request.
            CommitKind::Ordinary
        } else if lists_commits(body) {
            CommitKind::LikelySquash
        } else if is_editors_subject(subject) {
            // Even groups that never put a solution through the editor mend their notes there.
            group_edits |= !subject.ends_with(".md");
            CommitKind::LikelyEdit
        } else if group_edits && !group_squashes {
            CommitKind::LikelyEdit
        } else {
            CommitKind::LikelySquash
        };
        kinds.insert(id, kind);
    }
    kinds
}

/// The number in the subject's last `(#12)`.
fn pull_request(subject: &str) -> Option<u32> {
    let (_, after) = subject.rsplit_once("(#")?;
    let (number, _) = after.split_once(')')?;
    number.parse().ok()
}

/// Whether a body is GitHub's list of the squashed commits, which has empty lines between items.
fn lists_commits(body: &[&str]) -> bool {
    body.windows(2)
        .any(|pair| pair[0].is_empty() && pair[1].starts_with("* "))
        && body.first().is_some_and(|line| line.starts_with("* "))
}

/// Whether a subject is one that GitHub's editor proposes, such as `Create 1000.py`.
fn is_editors_subject(subject: &str) -> bool {
    let (verb, file) = subject.split_once(' ').unwrap_or_default();
    let is_verb = matches!(verb, "Create" | "Update" | "Rename" | "Delete");
    subject == "Add files via upload" || (is_verb && file.contains('.'))
}

#[cfg(test)]
mod tests {
    use super::CommitKind::*;
    use super::*;

    #[test]
    fn a_squash_merge_is_told_from_an_edit_by_its_message_and_the_earlier_commits() {
        let commits = [
            ("bob@example.invalid", 1, "Week 1 (#12)\n", Ordinary),
            (GITHUB, 1, "Update README.md\n", LikelyEdit),
            (GITHUB, 1, "Week 1\n", LikelySquash),
            (GITHUB, 2, "Week 1\n", Ordinary),
            (GITHUB, 1, "Create 1000.py\n", LikelyEdit),
            (GITHUB, 1, "Week 1\n", LikelyEdit),
            (GITHUB, 1, "Week 1\n* 1000\n\n* 2638\n", LikelySquash),
            (GITHUB, 1, "Week 1 (#3) (#12)\n", Squash(12)),
            (GITHUB, 1, "Week 1\n", LikelySquash),
        ];
        let mut listing = String::new();
        for (id, (committer, committed, message, _)) in commits.iter().enumerate() {
            listing += &format!("{id}\n{committer}\nab\n1\n{committed}\n{message}\0");
        }
        let kinds = kinds(&listing);
        for (id, (.., kind)) in commits.iter().enumerate() {
            assert_eq!(kinds[id.to_string().as_str()], *kind, "commit {id}");
        }
    }
}
