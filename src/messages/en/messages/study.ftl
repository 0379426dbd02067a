### A group's settings, weeks, workflows and saved reports.

no_submission = there is no submission here
no_submission_fix = Run `judge init`. If judge.toml is already there, set `paths` under its [submissions], or run `judge init --layout PATTERN`.
nothing_gradable = no file can be graded, of { $files } found
nothing_gradable_fix = Add their problems with `judge import` or `judge new`; the report gives each file's reason.
source_is_no_url = Cargo clones only from a full URL, so --source should start with https://, ssh:// or file://.
shard_form = write it as 2/4, with I from 1 to N
kept = Kept { $path }, which exists already.
workflow_advice = For a GitHub Actions workflow too, run `judge init --source GIT_URL` with the judge's URL.
gradable_now = { $count } { $count ->
        [one] file
       *[other] files
    } can be graded now.
not_gradable_yet = { $count } cannot yet. `judge import` adds Baekjoon's problems.
fit_no_pattern = { $count } { $count ->
        [one] file fits no pattern and is
       *[other] files fit no pattern and are
    } left out, such as:
have_no_member = { $count } { $count ->
        [one] file counts
       *[other] files count
    } for nobody. For a member's file, mend `paths` or the names in judge.toml. For example:
init_next = Try `judge grade`, then commit and push.
no_members_found = No member's files were found, so they are expected at: { $patterns }
layout_found = In { $count } { $count ->
        [one] source file
       *[other] source files
    }, the member is { $place }: { $patterns }
members_by_given_layout = The members by this layout, with their numbers of files:
similar_members = Some names look like one member's, or misspelt. They are kept apart, and comments in judge.toml point them out.
former_members_found = Former members, with no solution within 28 days of the group's last:
not_members_found = Taken for no member:
members_without_files = These are in [members] and have no file under this layout. Remove whoever is no member:
check_roster = Check [members] in judge.toml, since everyone there is expected to hand in.
report_over_source = { $path } is the name of a source file or of settings, and not of a report
report_over_source_fix = Give the report a path of its own, or - for standard output.
reports_collide = two reports would go to { $path }
reports_collide_fix = Give each its own path.
clone_failed_fix = Check the URL and the network, or clone it yourself and name the folder.
cannot_run_git = cannot run git: { $error }
install_git = Install git.
git_failed = git { $command } failed: { $words }
run_in_repository = Run this inside the group's git repository.
mend_git = Mend what git says, and try again.
no_such_commit_fix = Check its spelling. For a branch, run `{ $fetch }` and name it origin/{ $branch }.
no_such_commit = git knows no commit `{ $name }`
fetch_history = Fetch the history with `git fetch --unshallow`, or give actions/checkout `fetch-depth: 0`.
no_common_commit_fix = Name a commit that this branch grew from.
no_common_commit = `{ $name }` and HEAD have no commit in common here
link_leaves_problems = in `{ $name }`, { $path } is a link to outside problems/, which --base does not follow
link_leaves_problems_fix = Commit the files themselves there, or leave out --base.
git_lacks_file = git lacks { $path } of { $commit }
submodule_missing = { $path } is a submodule, and its commit { $id } is not here
submodule_missing_fix = Run `git submodule update --init`, or give actions/checkout `submodules: true` and `fetch-depth: 0`.
member_under_submissions = named under submissions/
member_first_folder = the first folder
member_second_folder = the second folder
member_name_start = the start of the file's name
member_name_end = the end of the file's name
layout_comment = Which files are solutions, and whose. The first pattern that fits counts.
members_comment = Everyone here is expected to hand in. The list has other spellings of the name in paths. Hangul needs quotes.
former_members_comment = They own their files, and owe only for a week that closes within 28 days of a solution of theirs.
not_members_comment = Names that the patterns find, and that are nobody's.
lookalikes_comment = If { $names } is the member below too, move it into their list.
not_a_report = { $name } is not a report: { $error }
not_a_report_fix = Give a file that `judge grade --json PATH` wrote.
report_too_new = { $name } has format { $found }, and this judge reads up to format { $format }
empty_results_fix = Check `paths` under [submissions] in judge.toml, and grade again.
empty_results = these results hold no files
one_of_shards = one of { $count } { $count ->
        [one] shard
       *[other] shards
    }
whole_run = a whole run
splits_differ = { $first } is { $first_split }, but { $second } is { $second_split }
only_one_changed = only one of { $first } and { $second } was graded with --changed
different_runs = { $first } and { $second } are shards of different runs
give_one_run = Give the reports of one run: the same commit and options, and every shard once.
impossible_shard = { $name } is shard { $index }/{ $count }, which cannot exist
shard_repeated = shard { $index }/{ $count } is repeated, in { $other } and { $name }
shard_repeated_fix = Give each shard once.
shard_missing = shard { $index }/{ $count } is missing
shards_missing = shard { $index }/{ $count } is missing, and { $others } { $others ->
        [one] other
       *[other] others
    }
shard_missing_fix = Add the report that `judge grade --shard { $index }/{ $count } --json PATH` writes.
file_repeated = { $path } is in both { $other } and { $name }
file_repeated_fix = Give each file's result once.
not_a_git_url = `{ $source }` is not a git URL
not_a_git_url_fix = Give --source the URL from which the judge is cloned.
language_table_fix = Write, say, `extensions = ["rb"]` and `run = ["ruby", "{"{"}source{"}"}"]`.
language_table_empty = `extensions` or `run` is empty
mend_pattern = Mend the pattern.
member_whole_name = the file's name
member_third_folder = the third folder
member_deep_folder = a folder further down
member_name_middle = the middle of the file's name
member_folder_end = the end of the folder's name
member_last_folder = the file's own folder
layout_of_one = In { $count } { $count ->
        [one] source file
       *[other] source files
    }, no part of the path tells members apart, so all are taken for one person's. `owner` in judge.toml has the name:
layout_in_doubt = This is not certain. If the members are rather { $members } and so on, run:
bad_workflow_folder = a workflow cannot name the folder { $folder }, since GitHub would take part of its name for code
bad_workflow_folder_fix = Rename the folder that holds judge.toml.
bad_readme_path = a workflow cannot keep a table in { $path }
bad_readme_path_fix = Give a path from the folder of judge.toml, such as README.md.
bad_deadline_fix = Write the deadline as 2026-03-11T23:59:59+09:00.
week_repeated = there is a week named `{ $name }` already
week_repeated_fix = Give each week its own name.
no_such_week = there is no week named `{ $name }`
name_a_week = Give the `name` of a [[week]].
bad_quota = a quota is a whole number from 1 to { $most }
bad_quota_fix = Give the number of problems that each member is to solve, as in `quota = 5`.
week_sets_nothing = the week `{ $name }` has neither `problems` nor `quota`
week_sets_nothing_fix = Add `problems = ["baekjoon-2638"]`, or `quota = 5` for any five.
max_fine_alone = `max_fine` limits nothing without `fine`
max_fine_alone_fix = Add the fine for one problem. For one fine a week, give both the same amount.
left_before_joining = `{ $member }` leaves before joining
left_before_joining_fix = Give the member's first week under `joined`, and the last under `left`.
waived_not_set = `{ $name }` is waived, but is no problem of the week `{ $week }`
waived_not_set_fix = Write it as the week's `problems` has it. To waive a whole week, use `excused`.
no_week = judge.toml sets no week
no_week_fix = Add one with `judge week --add 2638 pgs:1844 --due 2026-03-11T23:59:59+09:00`.
first_week_needs_due = the first week needs --due
not_a_problem = cannot tell which problem `{ $name }` is
not_a_problem_fix = Give a Baekjoon number, a Baekjoon, Programmers or LeetCode URL, or a site and a number such as swea-1767.
week_added = Added week `{ $name }` to judge.toml.
shallow_history = this clone is shallow, so it does not say when each file was first committed
no_history = This is not a git repository, so nothing can be known to be late.
submodule_unread = The history of the submodule { $path } is not here. Fetch it with `git submodule update --init --recursive`, and if it is shallow, `git fetch --unshallow` inside it.
not_on_roster = judge.toml names `{ $name }` under `joined`, `left`, `excused` or `waived`, but that is no member. Check the spelling.
markers_unpaired = { $path } does not show clearly where the table goes
markers_unpaired_fix = Nothing was changed. Keep one { $start } and, below it, one { $end }, each unindented on a line of its own.
member_folder_above = the folder above the file's own
one_member_twice = `{ $name }` and `{ $other }` have a row each. If they are one member, say so under [members] in judge.toml; if not, list both there.
site_guessed = No file says which site { $number } is on, so it is taken for { $id }. If another site's is meant, change that in judge.toml.
set_before = { $id } is in the week named `{ $week }` too, so a file handed in then counts again. If that is not meant, change judge.toml.
not_a_revision = `{ $revision }` is not a commit or a tag
not_a_revision_fix = Give --rev a tag or a full commit hash of the judge's repository.
workflow_pinned = CI will use the judge at { $revision }, which its source must have. To move on, change JUDGE_REV in the workflow.
source_is_local = --source is a folder of this machine, which CI cannot reach
source_has_credentials = --source has a user name, a password or a query, which the workflow would publish
source_has_credentials_fix = Nothing was written. Give the plain URL, as in https://HOST/OWNER/judge.git.
report_over_users_file = { $path } holds something other than a report of the judge, so it was not replaced
report_over_users_file_fix = Give the report another path, or delete that file first.
