### Finding files, and the problem that each solves.

stray_files = { $files } names a problem but fits no pattern, so it is not graded. Add to `paths` or `exclude` under [submissions] in judge.toml.
unknown_problem_fix = Say which with --problem, or with a comment `judge: problem=ID` in the file. `judge show` lists them.
unknown_problem = nothing says which problem { $path } solves
problem_not_here = going by `paths` in judge.toml, { $path } solves `{ $name }`, which is not here
seems_another_problem = { $path } seems to solve { $guess }, which is not here, and is judged as `{ $id }`. Add it with `judge import`, or pass --problem.
holds_no_submission_fix = Check the path, and `paths` and `exclude` under [submissions] in judge.toml.
holds_no_submission = { $path } holds no submission
no_problem_matches_unless = no problem matches its path, unless an invalid one does, such as `{ $id }`
no_problem_matches = no problem matches its path
no_problem_matches_yet = no problem matches its path. Add its problem with `judge import`
not_regular = it is a link, a special file or an unreadable folder, and only regular files are judged
no_extension = its name has no extension, such as .py, to tell its language
language_not_configured = its language has no [language.NAME] table in judge.toml
bad_pattern = { $error }
unknown_placeholder = `{ $name }` is neither `{"{"}member{"}"}` nor `{"{"}problem{"}"}`
comment_in = the `judge:` comment in { $path }
by_comment = its `judge:` comment
by_path = its path
by_url = the URL in it
ambiguous_problem = { $path } could solve `{ $first }` or `{ $second }`, going by { $by }
ambiguous_problem_fix = Say which with --problem, or with a comment `judge: problem=ID` in the file.
by_being_only = being the only one
by_being_built_in = being built in
built_in_has_no_folder = `{ $id }` is built in, and has no folder here to write to
built_in_has_no_folder_fix = Copy its folder from the judge's repository into problems/.
no_such_problem = there is no problem `{ $name }`
assumed_problem_misfits = nothing says which problem { $path } solves. It was tried on the default, { $title }, and fails nearly every case
assumed_problem_misfits_fix = Pass --problem with its number or title, after `judge import NUMBER` for one of Baekjoon's. If it does solve { $title }, pass --problem { $id }.
solves_absent_problem = { $path } seems to solve { $guess }, which is not here
import_it = Add it with `judge import { $number }`, or name another with --problem.
write_it = `judge import` cannot add it. Write it with `judge new`, or name another with --problem.
import_or_write_it = Add it with `judge import FOLDER`, from what BaekjoonHub or LeetHub saved, or with `judge new`. Or name another with --problem.
by_readme = the README beside it
by_folder_readme = the only link in its folder's README
but_named_otherwise = its folder's README links to `{ $id }`, but the file's name may be another problem's
fits_no_pattern = it fits no pattern, so it is nobody's. Add to `paths` or `exclude` under [submissions] in judge.toml
unknown_extension = no language has the extension .{ $extension }. Give the file its language's, or add a [language.NAME] table to judge.toml
is_ignored = git ignores { $path }, so it is no submission
is_ignored_fix = Judge a file with `judge run`, or hand it in with `git add --force`.
cannot_tell_ignored = cannot tell which files git ignores, and those must stay out of reports

## Signs that disagree. Each `but_` message goes on from a `sign_` message.

sign_number = { $number } is the number of `{ $id }`
sign_name = `{ $name }` is a name of `{ $id }`
sign_link = it links to `{ $id }`
sign_default = `{ $id }` is the problem of a file that names none
but_site = { $sign }, but the file's path or README says { $site }
but_initial = { $sign }, but the `{ $letter }` before it stands for { $site }
but_number = { $sign }, but its path has the number { $number }
but_title = { $sign }, but `{ $name }` is a name of `{ $other }`
but_unlike_title = { $sign }, but `{ $written }` is not its title, { $title }
but_more_words = { $sign }, but its path also has `{ $word }`
but_may_be_a_date = { $sign }, but here it may be a date
but_link = { $sign }, but the file or its README links to { $other }
but_function = { $sign }, but the code is a function that reads no input
but_solution = { $sign }, but the code has a `solution` function, as for Programmers
but_program = { $sign }, but the code is in the form of another site's programs
but_numbered_answers = { $sign }, but the code prints `#1` before an answer, as for SWEA
doubt_confirmed = { $cause }, and the file fails that problem's examples or most of its cases
doubt_confirmed_fix = If that is its problem, pass --problem { $id }. Otherwise name its own with --problem.
signs_disagree = cannot tell which problem { $path } solves: { $cause }
no_problem_matches_since = no problem matches its path: { $cause }. Import the problem that it solves, or name one with a comment `judge: problem=ID`
reason_and_fix = { $reason }. { $fix }
name_its_problem_fix = Say which problem it solves with a comment `judge: problem=ID` in the file

## The built-in problems, and finding a problem by its function.

name_is_shared = several problems go by `{ $name }`: { $problems }
name_is_shared_fix = Name one by its id or its number.
show_lists_problems = `judge show` lists the problems.
but_no_solution = { $sign }, but the code has no `solution` function
but_other_parameters = { $sign }, but the parameters of its `solution` are not `{ $params }`
by_function = its function's parameters
by_function_and_examples = its function's parameters and the examples that it passes
only_function_tells = only its function points to `{ $id }`
function_fits_several = its function fits several problems, and it passes the examples of each: { $problems }
function_fails_examples = it fails the examples of each problem that has its parameters: { $problems }
