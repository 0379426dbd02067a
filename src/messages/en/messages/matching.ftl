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
assumed_problem_misfits = nothing says which problem { $path } solves, and it fails nearly every case of { $title }
assumed_problem_misfits_fix = If that is its problem, pass --problem { $id }. For one of Baekjoon's, run `judge import { $catalogue } NUMBER`, then pass --problem NUMBER.
solves_absent_problem = { $path } seems to solve { $guess }, which is not here
import_it = Add it with `judge import { $catalogue } { $number }`, or name another with --problem.
import_or_write_it = Add it with `judge import FOLDER`, from what BaekjoonHub or LeetHub saved, or with `judge new`. Or name another with --problem.
