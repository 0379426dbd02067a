### Importing a problem.

import_reference_wrong = the reference is wrong on a sample
import_not_generated = No case was generated: { $doubt }
import_crowded_out = Its cases have reached the most that a problem may hold, so inputs of these generators were left out: { $names }
nothing_offered = { $source } holds no problem that can be imported.
nothing_offered_fix = Name a catalogue such as testcase-ac, or a folder of Kattis packages or saved statements.
not_offered = The source has no such problem.
not_offered_fix = Check its number or URL. For Programmers or LeetCode, import a folder that BaekjoonHub or LeetHub saved.
source_fix = Give problems' numbers, such as `judge import 7576`. A source other than { $catalogue } comes before them: a folder or a git URL.
cloning = Fetching { $source }
importing = Importing { $count } { $count ->
        [one] problem
       *[other] problems
    }
import_no_cases = It has no sample, and nothing that makes cases.
import_no_cases_fix = Save its samples in a folder as sample-1.in, sample-1.out and so on, and add it with `judge new ID --from FOLDER`.
trial_failed = the reference could not be tried: { $error }
shared_alias = `{ $other }` has the alias `{ $alias }` too. Remove one, so that paths can match it.
references_differ = Its references give different answers to case `{ $case }`.
references_differ_fix = Copy its folder, remove the wrong one, and add that with `judge new --from`.
generator_unsteady = it prints different inputs for one seed
case_ends_in = case `{ $case }` ends in { $verdict }
import_awaiting = Without a reference or a sample. Once three members have solved one, `judge crosscheck --adopt ID` takes a reference from them
import_notes = Notes
import_bare = Judged on their samples alone. `judge gen ID` says what each lacks
import_present = Already here, and left as they are
import_lacking = Solved by members, and not in the source
import_refused = Could not be added
imported_nothing = Nothing was added. The source has { $offered } { $offered ->
        [one] problem
       *[other] problems
    }.
imported = Added { $count } { $count ->
        [one] problem
       *[other] problems
    } with { $cases } { $cases ->
        [one] case
       *[other] cases
    }: { $ids }
imported_next = Next: commit problems/, and run `judge grade`.
added = Added { $folder }: { $title }, with { $count } { $count ->
        [one] case
       *[other] cases
    }.
trial_agrees = {"  "}The reference was tried on { $count } { $count ->
        [one] case
       *[other] cases
    }, and agrees.
guessed = Guessed:
next_fill_in = Next: fill in { $manifest }, its `reference` too, and { $examples }; then run `judge gen { $id }`.
examples_ready = The examples can be judged now. To have cases invented, fill in { $manifest }:
next_run = Next: run `judge { $command } { $id }`.
does_not_exist = { $path } does not exist
catalogue_lacks_checker = It has several right answers, and no checker.
catalogue_lacks_checker_fix = Without one, right solutions would be rejected. Add it with `judge new` and a checker of your own.
catalogue_other_language = the judge does not know its language
catalogue_left_out = Left out { $name }: { $why }
name_source_file = Name a file that holds the program's source code.
bad_id = `{ $id }` cannot be a problem's id, which is also its folder's name
bad_id_fix = Use a short name of letters, digits, `-` and `_`, such as `two-sum`. A path goes after --from.
interrupted = the judge was interrupted
run_command_again = Run the command again.
import_invalid = the problem would not be valid: { $cause }
import_invalid_fix = Mend that in the source, or leave out --from and fill in the skeleton.
folder_exists = { $path } already exists
folder_exists_fix = Choose another id, or remove that folder first.
kattis_mixed_flags = its cases are checked with different validator flags
kattis_flags_fix = Mend the package's validator flags.
kattis_no_validator = problem.yaml asks for a custom validator, and { $path } holds none
kattis_no_validator_fix = Add the validator, or remove `validation`.
kattis_case_arguments = its cases pass arguments to the submission
kattis_flag_needs_number = `{ $flag }` needs a number
kattis_unknown_flag = `{ $flag }` is not a flag of the default validator
kattis_tolerance_and_spaces = no checker here has both a tolerance and `space_change_sensitive`
kattis_scored = it is scored
kattis_interactive = it is interactive
kattis_other_kind = it is of the kind `{ $word }`
kattis_bad_limit = { $path }: `{ $word }` is not a limit
kattis_bad_limit_fix = Write a positive number, with no unit.
kattis_usual_memory = The memory limit is { $usual_memory } MiB, since the package states none.
kattis_usual_time = The time limit is { $usual } s, or { $python } s in Python, since the package states none.
kattis_python_time = Python gets { $python } s, since the package's limit is for the faster PyPy.
kattis_invalid = { $path } is not valid: { $cause }
mend_yaml = Mend its YAML.
kattis_no_table = it is not a table of keys
kattis_adds_code = it adds code to each submission
kattis_own_grader = it has its own grader
kattis_reference = The reference is the accepted submission { $name }.
kattis_no_reference = There is no reference: no accepted submission is one file in a language of ours.
kattis_no_data = { $path } has no .in file under sample/ or secret/
kattis_no_data_fix = Generate or download the package's test data first.
kattis_further_files = its cases come with further files
kattis_unsupported = { $path } cannot be judged here: { $cause }
kattis_unsupported_fix = Choose a pass-fail problem that reads one input and prints one answer.
kattis_not_one_file = { $path } is not one program in one source file of a language that the judge knows
kattis_not_one_file_fix = Make it a single file, with no build or run script. C and C++ headers may stay beside it.
already_a_problem = { $path } is a problem already
already_a_problem_fix = Copy the folder into problems/.
nothing_to_import = { $path } holds no README.md, no problem.yaml and no .in file
nothing_to_import_fix = Name one problem's saved statement, Kattis package, or folder of .in and .out files.
pair_without_answer = { $path } has no .out or .ans file beside it
pair_without_answer_fix = Add its answer, or give --solution FILE so that `judge gen` can fill it in.
pair_answers_differ = { $first } and { $second } give different answers
pair_answers_differ_fix = Remove the one that is wrong.
pair_input_left_out = { $path } has no answer, or is there twice, and is left out.
pair_answer_left_out = { $path } has no .in file, and is left out.
pair_usual_limits = The title is the id, and the limits are the usual { $time } s and { $memory } MiB.
pair_usual_checker = Each case has one right answer, compared line by line. If not, add a [checker].
bad_cell = in example { $number }, `{ $name }` is `{ $cell }`, { $cause }
bad_cell_fix = Write that cell as JSON in a copy of the statement: strings in quotes, arrays in brackets.
cell_lost_text = which has lost its text, or some of it
cells_unquoted = The cells of `{ $name }` are strings without their quotes.
cell_of_other_kind = which is not a value of the same kind as the other examples'
no_single_type = the examples do not show one type for `{ $name }`
no_single_type_fix = Give a solution in Java, C++ or Rust with --solution FILE, or mend that column.
cell_declared_otherwise = and the solution declares it as { $ty }
cell_declared_otherwise_fix = Check that the solution is for this problem, or mend that cell.
cell_is_one_number = In `{ $name }`, { $cell } is one number.
no_examples = there is no table of examples, and no `입력 #1` block, under a heading such as 입출력 예
no_examples_fix = Leave out --from, and write the examples into the skeleton.
example_tables_differ = the tables of examples name different parameters
example_table_empty = the table of examples is empty
example_row_length = row { $index } of the examples has { $found } { $found ->
        [one] cell
       *[other] cells
    }, and the header has { $wanted }
example_lines_unpaired = the examples' `입력:` and `출력:` lines do not pair up
example_blocks_unpaired = the examples' `입력` and `출력` blocks do not pair up
mend_examples = Mend the examples in a copy of the statement, or leave out --from and write them by hand.
column_twice = two columns of the examples are named `{ $name }`
parameters_in_column_order = The parameters are in the order of the table's columns.
column_is_no_parameter = the column `{ $name }` of the examples does not name a parameter
answer_is_last_column = The answer is the last column, `{ $name }`.
no_answer_column = none of the columns { $columns } is named `result` or `return`
several_answer_columns = more than one of the columns { $columns } could be the answer
columns_do_not_match = the examples' columns { $columns } do not match the solution's parameters ({ $own })
columns_do_not_match_fix = Name the solution's parameters as the statement does, or remove a column that is not one.
parameters_paired = The solution's parameters ({ $own }) are { $columns }, in that order.
columns_left_out = Columns that are not parameters are left out: { $columns }.
mend_header = Give a solution with --solution FILE, or mend the table's header in a copy of the statement.
answer_has_type = the answer is { $ty }
parameter_has_type = `{ $name }` is { $ty }
types_from_examples = Going by the examples, { $types }.
reference_beside_statement = The reference is { $name }, found beside the statement.
give_solution = Give a solution to this problem with --solution FILE.
no_samples = No sample was saved. Add each as cases/1.in and cases/1.out, or turn on BaekjoonHub's saving of examples.
sample_without_answer = Sample { $number } has no output, and is left out.
format_not_read = The input's format was not understood. To generate cases, describe it in [input].
limits_not_saved = The limits were not saved. They are a generous { $time } s and { $memory } MiB.
slower_languages = The slower languages get more time and memory, as on Baekjoon.
several_answers = it has several right answers (“{ $sentence }”), and no checker was saved
several_answers_fix = Import it from a catalogue that has its checker, or run `judge new ID` and write the examples and a [checker] yourself.
stated_tolerance = Numbers are right within { $tolerance }, as the statement says.
interactive_problem = `{ $name }` is interactive
file_io_problem = `{ $name }` reads or writes files, not the standard streams
stdio_problem_fix = Choose a problem that reads standard input and prints one answer.
companion_invalid = it is not a problem as Competitive Companion saves it: { $cause }
companion_invalid_fix = Name a JSON or .prob file with one problem's `name` and `tests`.
no_statement_heading = there is no heading such as `# [level 2] 제목 - 12345`
no_statement_heading_fix = Name the README.md that BaekjoonHub or LeetHub saved, Competitive Companion's JSON, a Kattis package, or a folder of .in and .out files.
html_too_deep = its HTML is nested too deeply
html_too_deep_fix = Save the statement again.
solution_is_program = { $name } is a stdin/stdout program, not a function `{ $usual_name }`.
undeclared_types = Each type that { $name } does not declare is `int`.
reference_reads_one_line = it answers from the first line of the input alone, and no sample vouches for it, so it may solve another problem
reference_answers = case `{ $name }` expects { $expected }, and the reference answers { $answer }
and_more = … and { $count } more
class_to_design = it is a class to design, with a constructor and a list of calls, and those are not judged
graph_of_nodes = it takes a graph of nodes, and only plain lists and binary trees are judged
kind_not_judged_fix = Check its solutions on the site. `judge week` still counts them as submitted.
example_unreadable = example { $number } is not a list of arguments and an answer: { $text }
statement_without_examples = the statement has no examples
any_order_guess = The answer is taken to be right in any order, to `depth = { $depth }`. If the order matters, change [checker].
no_function_for_examples = no solution has a function that takes the examples' arguments ({ $names })
examples_fit_no_type = the examples' `{ $name }` is not of the type that the solution takes, or of any one type
only_a_template = `{ $id }` is a template to fill in, and not the site's problem of that name. If you meant that one, delete this folder. { $how }
title_is_shared = Several problems have this title.
title_is_shared_fix = Name one of them: { $ids }.
imported_by_name_next = Next: judge a solution with `judge run FILE`. In a group's repository, commit problems/ too.
imported_nothing_next = Problems are found by the weeks, and by the numbers in files' paths. For another, add its number to the command.
leads_outside_source = { $path } leads to a file outside the source, or to a hidden one
leads_outside_source_fix = If that file may be committed, put a copy of it in the source instead.
kattis_ignored = { $path } is left out, since the format ignores such a name.
checker_unusable = Its checker does not work here: { $cause }
checker_rejects_answer = Its checker rejects the right answer to case `{ $case }`.
checker_unusable_fix = Install what the checker needs, or mend it in a copy of the folder and add that with `judge new --from`.
reference_fails_examples = The reference does not pass the problem's own cases: { $why }
reference_fails_examples_fix = Give a right solution that declares its types, with `judge new ID --from PATH --solution FILE`. If a case or a limit is wrong, mend it in a copy of the source.
answer_widened = The answer is { $ty }, since some answers do not fit in 32 bits.
answers_may_be_rounded = some answers are too large for the reference to compute exactly
folder_is_ignored = Git ignores the whole of { $folder }. To commit it, run `git add -f` on it.
answers_unclear = its statement does not settle which answers are right (“{ $sentence }”), and no checker was saved
order_and_decimals = its answer is decimals in any order, which no built-in checker compares
companion_decimals = `{ $name }` has decimals in its answers, and their tolerance is not saved
too_many_columns = the examples have more than { $most } parameters
sizes_agree = In every example, { $one } = { $other }
length_of = { $name }.length
answer_may_overflow = The answer may not fit its type: { $sentence }
clone_is_old = { $source } could not be fetched, so the copy from an earlier import is used: { $cause }
import_enlarged = Already here, and given cases from their validators in cases/from-validator.toml
enlarging = Drawing full-size cases for { $count } { $count ->
        [one] problem
       *[other] problems
    }
