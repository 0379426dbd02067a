### Each section holds the messages that a module of that name is the first to use.

## app

awaiting_reference = `{ $id }` has no answers until `judge crosscheck --adopt { $id }` gives it a reference
import_reference_wrong = the reference is wrong on a sample
import_not_generated = No case was generated: { $doubt }
nothing_to_crosscheck = No member's file solves a problem of this workspace.
nothing_to_crosscheck_fix = Add their problems with `judge import`.
crosschecking = Crosschecking { $id }
nothing_offered = { $source } holds no problem that can be imported.
nothing_offered_fix = Name a catalogue such as testcase-ac, or a folder of Kattis packages or saved statements.
not_offered = The source has no such problem.
not_offered_fix = Check its number or URL. For Programmers or LeetCode, import a folder that BaekjoonHub or LeetHub saved.
source_fix = The source comes first: a folder, or a git URL such as { $catalogue }. Problems' numbers follow it.
cloning = Cloning { $source }
importing = Importing { $count } { $count ->
        [one] problem
       *[other] problems
    }
import_no_cases = It has no sample, and nothing that makes cases.
import_no_cases_fix = Add it with `judge new --from`, and paste the samples in.
stale_mistakes = { $id }: the record of its mistakes is out of date, so hints may not show. Run `judge gen`.
checking = Checking { $id }
trying_toolchains = Trying each toolchain
needs = Needs { $requirement }.
toolchain_fails = { $version } does not work in the sandbox: { $cause }
toolchain_fails_fix = Reinstall it. If it works with JUDGE_SANDBOX=limits-only, it needs files outside its own folder.
unset_sandbox = Unset JUDGE_SANDBOX.
use_newer_linux = Use Linux 6.2 or later; in Docker, 23 or later. If /sys/kernel/security/lsm lacks `landlock`, add that word to the list which it shows, and boot with the whole list as the `lsm=` parameter.
use_linux = Judge other people's code on Linux, or in CI.
sandbox_full = full: a trial program could read its own file and not another
sandbox_too_tight = { $level }: a trial program could not read its own file
use_local_tmpdir = Set TMPDIR to a local folder.
sandbox_limits_only = { $level }: the limits hold, but a submission can read and change your files
sandbox_partial = { $level }: this kernel confines a submission only in part
exclude_advice = If it is no solution to this problem, add it to `exclude` in judge.toml.
generating = Generating { $id }
edited_during_gen = a file of `{ $id }` changed while its answers were being worked out, so none is written
edited_during_gen_fix = Run `judge gen` again.
grading = Grading { $count } { $count ->
        [one] file
       *[other] files
    }
invalid_problem = problem `{ $id }` is invalid
file_and_others = { $first } (and { $count } more)
stray_files = { $files } names a problem but fits no pattern, so it is not graded. Add to `paths` or `exclude` under [submissions] in judge.toml.
no_submission = there is no submission here
no_submission_fix = Run `judge init`, or set `paths` under [submissions] in judge.toml.
nothing_gradable = no file can be graded, of { $files } found
nothing_gradable_fix = Add their problems with `judge import` or `judge new`; the report gives each file's reason.
source_is_no_url = Cargo clones only from a full URL, so --source should start with https://, ssh:// or file://.
running_reference = Running the reference
trial_disagrees = { $disagreement }. Mend whichever is wrong.
trial_failed = the reference could not be tried: { $error }
shared_alias = `{ $other }` has the alias `{ $alias }` too. Remove one, so that paths can match it.
weak_sandbox = the sandbox here is `{ $level }`: a submission could read or change your files
weak_sandbox_fix = Run `judge doctor` to see why, or leave out --require-sandbox.
weak_sandbox_warning = { $cause }. Run only code that you trust; `judge doctor` says more.
invalid_neighbour = problem `{ $id }` is invalid. `judge check { $word }` says why.
no_own_problem = there is no problems/ID/problem.toml here or above
no_own_problem_fix = Add a problem with `judge new ID`.
judging = Judging { $path }
case_needs_problem = --case needs a problem
case_needs_problem_fix = Name one; `judge show` lists them.
no_such_language = there is no language `{ $wanted }`
file_exists = { $path } exists already
file_exists_fix = Choose another path with --output.
stressing = Stressing { $path }
unknown_problem_fix = Say which with --problem, or with a comment `judge: problem=ID` in the file. `judge show` lists them.
unknown_problem = nothing says which problem { $path } solves
problem_not_here = going by `paths` in judge.toml, { $path } solves `{ $name }`, which is not here
seems_another_problem = { $path } seems to solve { $guess }, which is not here, and is judged as `{ $id }`. Add it with `judge import`, or pass --problem.

## authoring

time_limit_untested = No case is large enough to test the time limit: the largest has { $largest } values or characters. A solution that is too slow on the site may pass here.
full_size_left_out = Case `{ $name }`, which has every size at its bound, is left out: { $cause }
large_case_stale_fix = Run `judge gen { $id }`. If that was done on another machine, make the generator and the reference independent of theirs.
large_input_differs = its recipe no longer gives the input that was recorded.
large_answer_differs = the reference no longer gives the answer that was recorded.
references_differ = Its references give different answers to case `{ $case }`.
references_differ_fix = Copy its folder, remove the wrong one, and add that with `judge new --from`.
generator_unsteady = it prints different inputs for one seed
few_legal_inputs = the bounds gave only { $found } { $found ->
        [one] legal input
       *[other] legal inputs
    }; a generator `program` can make more. The last refused: { $why }
last_refused = {" "}The last refused: { $why }
recipe_falls_short = recipe `{ $name }` asks for { $wanted }, and found only { $found } { $found ->
        [one] distinct legal input
       *[other] distinct legal inputs
    }.{ $why }
edges_without_case = these edges got no case: { $names }. For { $name }, { $why }. A [[generate]] table or a written case can cover them.
sizes_cannot_be_met = its sizes cannot be met, or it is too large to keep
does_not_compile =
    { $file } does not compile:
    { $words }
mend_mistake = Mend that mistake's file.
could_not_be_judged = { $file } could not be judged
generator_failed = the generator { $name } failed. { $cause }
mend_generator = Mend the generator.
generator_output = It must print a JSON array of { $count } { $count ->
        [one] argument
       *[other] arguments
    }.
repeated_answer = { $count } of { $total } generated cases have the answer { $answer }. If those inputs have no real answer, they will fail right solutions: add a `validator`. If they do, steer the draw with a [[generate]] table.
case_named = case `{ $name }`
written_answer_differs = case `{ $name }` in { $path } expects { $expected }, and the reference answers { $answer }
cannot_invent = no input can be invented for `{ $id }`, since an illegal one would give a false verdict
fill_in_manifest =
    Fill in its problem.toml:
    - { $gaps }
mistake_uncaught = mistake { $id } is caught by no case. Find one: judge stress { $file } --problem { $problem } --save
mistake_caught = mistake { $id } is caught by { $count } { $count ->
        [one] case
       *[other] cases
    }: { $cases }
all_legal = { $count } { $count ->
        [one] case
       *[other] cases
    }, all legal
legality_unknown = { $count } { $count ->
        [one] case
       *[other] cases
    }, and no `validator` to say whether they are legal
illegal_cases =
    { $count } { $count ->
        [one] illegal case
       *[other] illegal cases
    }; mend or remove the written ones, and run `judge gen` for the rest:
    { $cases }
reference_failed_on = the reference { $name } failed on case `{ $case }`: { $cause }
reference_failed = the reference { $name } failed: { $cause }
mend_reference_or_case = Mend the reference, or the case.
case_expects = case `{ $case }` expects { $expected }, and it answers { $actual }
case_ends_in = case `{ $case }` ends in { $verdict }
reference_agrees = { $name } agrees with every answer
reference_disagrees =
    { $name } disagrees with { $count } { $count ->
        [one] answer
       *[other] answers
    }; mend one side, then run `judge gen`:
    { $cases }

## build

compiler_stopped = The compiler was stopped: it { $ending }.
compiler_failed =
    the compiler { $ending }
    { $words }
run_doctor = Run `judge doctor` to check the toolchain.
cannot_be_called =
    { $expectation }

    It could not be called so: { $error }
disk_full = the disk that holds TMPDIR is full
disk_full_fix = Free some space there, or set TMPDIR to a folder on another disk.
machine_fault = this machine failed the compiler: { $fault }
machine_fault_fix = Check that TMPDIR and the memory have room to spare, and run the command again.
mend_problem_file = Mend that file of the problem.
driver_does_not_build =
    { $version } cannot build the judge's own driver: it { $ending }
    { $words }

## cli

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
step_summary_failed = cannot write the step summary: { $error }. Check GITHUB_STEP_SUMMARY.
unvouched = It has no reference, so nothing vouches for its answers.
standard_output = standard output
warning_label = warning:
error_label = error:
toolchains_heading = Toolchains (you need only those of the languages that you judge)
sandbox_heading = Sandbox
cache_heading = Cache
cache_not_writable = Not writable, which only costs time. JUDGE_CACHE_DIR moves it.
generated = { $id }: { $count } { $count ->
        [one] case
       *[other] cases
    }, { $generated } of them generated.
fill_in_to_generate = {"  "}To have cases invented, fill in { $manifest }:
out_of_date = { $path } is out of date. Run `judge gen { $id }`.
wrote = Wrote { $path }.
kept_as_written = {"  "}Kept as written: { $disagreement }. Mend whichever is wrong.
shard_form = write it as 2/4, with I from 1 to N
unknown_argument = there is no command or option `{ $argument }`
missing_argument = `{ $argument }` needs a value
invalid_argument = `{ $value }` is no value for `{ $argument }`
misused_argument = `{ $argument }` cannot be used like this
see_help = Add --help to see the usage.
use_run = To judge that file: judge run { $file }
did_you_mean = Did you mean `{ $name }`?
kept = Kept { $path }, which exists already.
workflow_advice = For a GitHub Actions workflow too, run `judge init --source GIT_URL` with the judge's URL.
gradable_now = { $count } { $count ->
        [one] file
       *[other] files
    } can be graded now.
not_gradable_yet = { $count } cannot yet. `judge import SOURCE` adds their problems; `judge import --help` names a catalogue.
fit_no_pattern = { $count } { $count ->
        [one] file fits no pattern and is
       *[other] files fit no pattern and are
    } left out, such as:
init_next = Try `judge grade`, then commit and push.
no_members_found = No member's files were found, so they are expected at: { $patterns }
layout_found = In { $count } { $count ->
        [one] source file
       *[other] source files
    }, the member is { $place }: { $patterns }
similar_members = Some names look like one member's, or misspelt. To join them, uncomment the last lines of judge.toml.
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
report_over_source = { $path } is a source file's name, and a report would replace it
report_over_source_fix = Give the report a path of its own, or - for standard output.
reports_collide = two reports would go to { $path }
reports_collide_fix = Give each its own path.
watching = Watching for changes. Press Ctrl-C to stop.
define_function = Define { $signature }.
read_and_print = Read standard input, and print the answer.
limits = { $time } s, { $memory } MiB
language_limits = in { $language }, { $limits }
cases_and_limits = { $count } { $count ->
        [one] case
       *[other] cases
    }, each within { $limits }.
reference_plays = The reference plays { $count } { $count ->
        [one] round
       *[other] rounds
    }.
wrote_starter = Wrote { $path }. When it is ready: judge run { $word }
inputs_from_seed = { $count } { $count ->
        [one] input
       *[other] inputs
    } from seed { $seed }
no_counterexample = No difference from the reference on { $tried }.
counterexample_saved = Found after { $tried }. It is case `{ $case }` in { $path }; now run `judge gen`.
counterexample_unsaved = Found after { $tried }. Add --save to keep it as a case.
counterexample_found = Found after { $tried }.

## execute

answer_limit = { $items } items, nested at most { $max_nesting } deep
answer_too_large = Its answer is too large to read (the limit is { $limit }).
returned_nothing = It exited with code 0 without returning an answer.
program_ended = It { $ending }.

## explain

stage_step = step
stage_complete = complete
rounds_unavailable = The rounds cannot be shown or compared: { $error }

## files

does_not_exist = { $path } does not exist
check_spelling = Check the path and its spelling.
is_a_folder = { $path } is a folder
is_special_file = { $path } is not a regular file
name_a_file = Name a file.
file_too_large = { $path } is larger than { $mib } MiB
file_too_large_fix = Make it smaller, or split it.
not_text = { $path } is not a text file
not_text_fix = Save it as UTF-8 text.
newer_format = this file has format { $newer }, and this judge reads up to format { $format }
install_newer = Install a newer judge.
bad_format = `format` is not a version number
bad_format_fix = Write `format = { $format }`.
toml_fault = { $cause }
unknown_key = unknown key `{ $key }`
unknown_type = unknown type `{ $name }`
unknown_value = unknown value `{ $value }`
missing_key = missing key `{ $key }`
add_key = Add `{ $key }` to this table.
quote_key = Put the name in quotes, as in `"앨리스" = …`.
quote_value = Write it as text, in quotes.
mend_line = Mend this line.

## grading

no_testlib_decision_fix = Mend that program, or the reference if it blames the stored answer.
answered_first = It had already printed the right answer. Look for code that runs after that, such as a second solution in the same file.
printed_nothing = It exited with code 0 without printing an answer.
extra_lines = On this input the answer is right apart from extra lines, such as debug prints.
wrong_type = The answer has the wrong type: { $mismatch }.
checker_says = The checker says: { $words }
no_decision = the { $role } { $name } gave no decision. { $cause }
no_decision_fix = Mend the { $role }: it must exit with 42 to accept, or 43 to reject.
at_character = character { $number }
at_word = word { $number }
at_line = line { $number }
at_index = index { $index }
at_index_of_other_length = index { $index } (expected { $expected } { $expected ->
        [one] item
       *[other] items
    }, got { $actual })
no_reference = problem `{ $id }` has no reference
no_reference_fix = Add `reference = "FILE"` to its problem.toml.
mend_reference_or_input = Mend the reference, or the input.
mend_reference_or_returns = Mend the reference, or `returns` in problem.toml: `long` holds larger numbers.
validator_rejects = the validator rejects it

## import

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
types_from_examples = Going by the examples, { $types }. Change any `int` that is a `long` on the site.
reference_beside_statement = The reference is { $name }, found beside the statement.
give_solution = Give a solution to this problem with --solution FILE.
no_samples = No sample was saved. Add each as cases/1.in and cases/1.out, or turn on BaekjoonHub's saving of examples.
sample_without_answer = Sample { $number } has no output, and is left out.
format_not_read = The input's format was not understood. To generate cases, describe it in [input].
limits_not_saved = The limits were not saved. They are a generous { $time } s and { $memory } MiB.
slower_languages = Java, Python and JavaScript get more time and memory, as on Baekjoon.
several_answers = it has several right answers (“{ $sentence }”), and no checker was saved
several_answers_fix = Leave out --from, and give the skeleton a [checker] program.
maybe_several_answers = It may have several right answers (“{ $sentence }”). If so, add a [checker].
stated_tolerance = Numbers are right within { $tolerance }, as the statement says.
usual_tolerance = No tolerance could be read, so decimals are right within { $tolerance }.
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
reference_answers = case `{ $name }` expects { $expected }, and the reference answers { $answer }

## language

no_testlib = { $path } includes testlib.h, which is not in this workspace.
no_testlib_fix = Save the header as problems/testlib.h.
install_configured = Install it: with your package manager, or mend [language.{ $name }] in judge.toml
no_main = it has no `main`, so there is nothing to run. Is it commented out, or misspelt?
undefined_name = it uses `{ $name }`, which is never defined. Check the spelling, or add its definition.
globals_too_large = its global arrays are too large to fit in a program. Make them smaller.
needs_cpp = GCC 8 or Clang 14, or later
local_class = `{ $name }` is in a local class, declared inside a method, where it cannot be called. Move that class to the top level.
needs_java = Java 8 or later
needs_node = Node 14 or later
needs_python = Python 3.8 or later
stack_overflow = stack overflow: recursion too deep
needs_rust = Rust 1.70 or later
unknown_language = { $path } is in no language that the judge knows
unknown_language_fix = Use one of { $extensions }, or add a [language.NAME] table to judge.toml.
source_too_large = { $name } is larger than { $mib } MiB, the limit for a source file.
source_is_binary = { $name } is a binary file. Submit the source code.
source_is_empty = { $name } is empty. Save it and try again.
must_define =
    { $file } must define `{ $function }` like this:

    { $starter }
not_on_path = `{ $name }` is not on PATH
tool_does_not_work = { $program } does not work: { $words }
tool_too_old = { $version } is too old: the judge needs { $requirement }
install_it = Install it: { $install }

## model

reason_unproven = The judge cannot tell for certain whether a board is wrong, so none is blamed.
reason_prints_too_much = It prints too much.
reason_stopped = It was stopped before any board was seen to go wrong.
reason_crashed = It crashed before any board was seen to go wrong.
reason_unmatched = Your boards do not line up with the reference's, which need not be wrong, so none is blamed.
reason_no_reference = There are no right boards to compare yours with.
reason_not_found = The judge found no board among your variables.
reason_not_probed = The judge could not watch this file's variables.
reason_too_large = The board is too large to follow.
warn_reference_disputed = { $count } of { $voters } members agree on another answer to case `{ $case }`: { $answer }. The stored answer may be wrong, or one of several.
warn_case_disputed = { $count } members fail case `{ $case }` and no other. The site may not have such an input.
warn_several_answers = { $count } members who pass most cases give different answers to case `{ $case }`. If it has several right ones, the problem needs a checker.
chars_backwards = `{ $first }-{ $last }` runs backwards; a plain `-` goes last
chars_empty = `chars` allows no character
cannot_read = cannot read { $path }: { $error }
cannot_write = cannot write { $path }: { $error }
free_space = The disk is full. Free some space on it.
past_size_limit = The file is past a size limit of this system. Write it elsewhere.
read_only_disk = The disk is read-only. Work on another.
check_permissions = Check the path and its permissions.
temporary_folder_failed = the judge could not use its temporary folder or start a process: { $error }
temporary_folder_failed_fix = Check that TMPDIR is writable and has free space.
use_one_of = Use one of: { $names }.
element_of = { $value } in `{ $name }`
wrong_length = { $what } has length { $length }, but { $rule }
ragged_rows = { $what } has length { $length } and an earlier row { $first }, but `ragged` is not set
character_not_allowed = `{ $name }` holds { $c }, but its `chars` are { $chars }
out_of_bounds = `{ $name }` holds { $value }, but its `{ $key }` is { $bound }
size_is = its `size` is { $size }
size_is_range = its `size` is { $low } to { $high }
size_follows = `{ $name }` makes it { $size }
columns_are = its `columns` make it { $count }
not_among_values = `{ $name }` holds { $value }, but its `values` are { $values }
not_distinct = `{ $name }` holds { $value } twice, but is `distinct`
out_of_order = `{ $name }` holds { $first } before { $second }, but its `order` is { $order }
wrong_count = `{ $name }` holds { $count } of `{ $value }`, but its `counts` allow { $allowed }
cell_breaks_key = `{ $name }` holds { $value } in row { $row }, column { $column }, against its `{ $key }`
not_that_graph = the `graph` of `{ $name }` is { $kind }, but { $cause }
graph_has_loop = an edge joins { $vertex } to itself
graph_repeats_edge = { $from } and { $to } are joined twice
graph_not_connected = it is not connected
graph_has_cycle = it has a cycle
graph_extra_parent = { $vertex } has a parent too many
wrong_test_count = it has { $count } { $count ->
        [one] test
       *[other] tests
    }, but `tests` allows { $low } to { $high }
in_test = test { $number }: { $cause }
on_input_line = line { $number }: { $cause }
input_ends_early = the input ends before `{ $name }`
input_goes_on = the input should have ended
wrong_word_count = `{ $name }` takes { $wanted } { $wanted ->
        [one] value
       *[other] values
    }, but the line has { $found }
word_not_of_type = `{ $name }` is given `{ $word }`, which is no { $ty }
bad_formula = `{ $formula }` is not a number, or a formula of names, + - * /, len(), min() and max()
formula_too_long = a formula has at most { $most } characters
formula_has_no_value = `{ $formula }` overflows or divides by zero
not_a_size = a size is a number, [low, high] or the name of a parameter, or a formula; never negative
bad_distinct = `distinct` is true, false or "cells"
too_large_for_int = { $int } does not fit in a 32-bit int
not_of_type = { $value } is not of type { $this }
of_other_type = { $value } is { $kind }, not of type { $this }
nested_too_deep = arrays nest at most { $depth } deep
kind_integer = an integer
kind_double = a floating-point number
kind_boolean = a boolean
kind_string = a string
kind_array = an array
kind_other = something else
verdict_ac = ACCEPTED
verdict_wa = WRONG ANSWER
verdict_tle = TIME LIMIT EXCEEDED
verdict_mle = MEMORY LIMIT EXCEEDED
verdict_ole = OUTPUT LIMIT EXCEEDED
verdict_re = RUNTIME ERROR
verdict_ce = COMPILE ERROR
verdict_je = JUDGE ERROR
verdict_skip = SKIPPED

## problem

awaiting_reference_fix = Once three members have solved it, run `judge crosscheck --adopt { $id }`.
no_cases_fix = Add some to { $examples } in its folder, or run `judge gen { $id }`.
no_cases = problem `{ $id }` has no cases
no_such_case = problem `{ $id }` has no case `{ $name }`
case_name_taken = the name `{ $name }` is already taken, in { $path }
rename_case = Rename one of the cases.
in_case = case `{ $name }`: { $cause }
case_name_empty = its name is empty
case_name_empty_fix = Give it a name.
case_without_answer = it has no answer
case_without_answer_fix = Add `expected`, or give the problem a `reference`.
expected_not_string = `expected` is not a string
case_is_text = Without a [function], a case is text: write `input = "1 2{ $newline }"` and `expected = "3{ $newline }"`.
input_not_table = `input` is not a table
input_not_table_fix = Give each parameter a key under [case.input].
input_not_string = `input` is not a string
input_not_string_fix = Write the text, or give the problem a [function].
pair_for_function = { $path } is text, and this problem's cases are arguments
pair_for_function_fix = Write it as a [[case]] in a TOML file.
pair_has_no_answer = { $path } has no answer
pair_has_no_answer_fix = Add a .out file beside it, or give the problem a `reference`.
argument_missing = `{ $name }` is missing
argument_missing_fix = Give every parameter a value.
mend_case_or_constraints = Mend the case, or the constraints in problem.toml.
write_value_of_type = Write a value of type { $ty }.
bad_size = `{ $key }` is not a size
bad_size_fix = Give a whole number of MiB, such as 256.
bad_time = `time` is not a time
bad_time_fix = Give seconds, from 0.001 to 3600.
language_limits_fix = Write `{ $language } = {"{"} time = 6.0 {"}"}`.
language_limits_not_table = `{ $language }` is not a table
not_in_problem_folder = { $path } is not a file in the problem's folder
not_in_problem_folder_fix = Add the file there, or mend its name.
mistake_name_taken = two mistakes have this name
rename_file = Rename one of the files.
gap_reference = name a `reference`, to give the answers
gap_generator = a stdin/stdout problem needs an [input] table, or a [[generate]] table with a `program`
gap_bounds = parameter `{ $name }` needs `{ $keys }`
gap_unread = express this, then remove it from `unread`: { $constraint }
recipe_name_taken = two recipes have this name
rename_one = Rename one.
too_many_cases = too many cases
too_many_cases_fix = Ask for at most { $max_count }.
search_needs_board = `search` needs a [board] table, and no `program`
search_needs_function = `search` works only for a [function]
remove_search = Remove `search`.
program_not_steered = `params` and `edges` do not steer a `program`
program_not_steered_fix = Pass it `args` instead.
no_constraints = a stdin/stdout problem has no constraints to draw from
no_constraints_fix = Give the problem an [input] table, or this recipe a `program`.
unknown_parameter = unknown parameter `{ $name }`
bad_name_fix = Use letters, digits and `_`, and start with a letter.
bad_function_name = `{ $name }` cannot be a function's name
parameter_name_taken = two parameters have this name
bad_parameter_name = this cannot be a parameter's name
in_parameter = parameter `{ $name }`: { $cause }
bounds_need_numbers = `min` and `max` bound numbers, and its type is { $ty }
bounds_need_numbers_fix = Bound a length with `size`.
bound_does_not_fit = a bound does not fit the type { $ty }
bound_does_not_fit_fix = Mend the bound, or use `long`.
min_above_max = `min` is greater than `max`
swap_them = Swap them.
chars_need_strings = `chars` is for strings, and its type is { $ty }
remove_chars = Remove `chars`.
size_dimensions = the type { $ty } has { $dimensions } { $dimensions ->
        [one] dimension
       *[other] dimensions
    }, and `size` gives { $given }
size_dimensions_fix = Give one entry for each; a range is nested, as in `size = [[1, 100]]`.
size_backwards = the size [{ $low }, { $high }] runs backwards
swap_ends = Swap its ends.
size_names_nothing = `{ $name }` is no other parameter that can give a size
sizes_circular = its size and that of `{ $name }` depend on each other
sizes_circular_fix = Give one of them a range.
formula_names_nothing = `{ $term }` is not known here
formula_names_nothing_fix = Name an earlier integer, or write len(NAME) for an earlier array or string.
key_does_not_apply = `{ $key }` does not apply to this { $ty }
remove_key = Mend or remove `{ $key }`.
keys_conflict = `{ $key }` and `{ $other }` cannot be set together
keys_conflict_fix = Leave one of them to a `validator`.
no_values = `values` is empty
not_a_cell = `{ $value }` cannot be one of its cells
not_a_cell_fix = Write one character, or one value of its type.
in_column = column { $number }: { $cause }
columns_and_size = it has { $count } `columns`, but its `size` gives a row another length
columns_and_size_fix = Give each place in a row one column.
bad_column_type = a column's `type` is no array, and only under [input] may it differ from its parameter's
input_and_function = a problem has either a [function] or an [input]
not_once_in_lines = `{ $name }` is not in `lines` exactly once
not_once_in_lines_fix = Name each parameter where the input has it.
array_shares_line = the array `{ $name }` shares its line
array_shares_line_fix = Give it an entry of its own in `lines`.
string_would_split = a string of `{ $name }` may hold white space that would split it
string_would_split_fix = Only a string that is alone on its line may hold spaces.
rows_not_counted = nothing before `{ $name }` says how many lines it takes
rows_not_counted_fix = Give it a `size` that is a number, or follows from earlier lines.
bad_tests_end = `end` is one line of text, or "EOF"
board_parameter_fix = Give [function] or [input] a `string[]` or `int[][]` parameter.
board_parameter = `{ $name }` is not a two-dimensional parameter
bad_stages = `stages` is empty or repeats a name
bad_stages_fix = Name each stage of a round once, in order.
checker_file_and_kind = `kind = "program"` and `file` go together
both_or_neither = Give both, or neither.
only_float_inexact = only a `float` checker is inexact
only_float_inexact_fix = Remove this key, or use `kind = "float"`.
bad_tolerance_fix = Use `kind = "float"`, and a tolerance such as 1e-6.
bad_tolerance = a tolerance is negative, or the checker takes none
not_a_case = not read as a case. Cases are in .toml files, or in NAME.in with one NAME.out or NAME.ans
no_break_spaces = no-break spaces are read as plain ones. If they are meant, write the case in a .toml file
garbled_case = some bytes are not text, so a right solution may fail. Save it as UTF-8
misplaced_case = not read as a case. Cases are in the folder `cases`
loose_tolerance = { $path }: `{ $key } = { $value }` lets answers pass that are far off. A usual one is 1e-6.
and_more = … and { $count } more.
about_files = { $paths }{ $more }: { $remark }.

## report

deciding_lines = Lines that decided your board in this step:
printing_lines = The lines that print most often:
answering_lines = Lines that decided the answer:
step_number = step { $step }
reference_holds = These are the boards that the reference holds.
wrong_cell = `{ $cell }` is { $actual }, and should be { $expected }.
step_too_many = { $yours } is right up to step { $round }, where the reference stops, and then changes again.
step_missing = { $yours } is right up to step { $round }, then stops. The reference's changes again.
step_never_taken = { $yours } stays as it is, but the reference's changes.
step_differs = { $yours } first differs from the reference's at step { $round }.
table_differs = { $yours } differs from the reference's once it is complete.
board_both = both ✓
board_input = input
board_reference = reference
boards_left_out = Boards left out before the last: { $count }.
board_last = last
board_stuck = stuck
too_few_voters = Not crosschecked, since fewer than three members have different solutions that pass the samples
crosschecked = { $solutions } { $solutions ->
        [one] solution
       *[other] solutions
    } ran on { $inputs } { $inputs ->
        [one] input
       *[other] inputs
    }.
crosscheck_undecided = On { $undecided } of them the solutions split, and a majority takes at least three.
crosscheck_no_suspect = Where there is a majority, none differs from it.
crosscheck_reference_agrees = No majority contradicts the reference.
crosscheck_left_out = Left out, for failing a sample or not compiling:
crosscheck_disputed = A majority contradicts the reference, { $path }. Until that is settled, doubt this problem's verdicts.
crosscheck_suspect = It differs from the majority here. That is no verdict: they may share a mistake.
label_majority = Majority
crosscheck_maybe_illegal = Nothing vouches for this input. Check it against the statement's constraints first.
adopted = Copied in as references
adopted_next = Next: run `judge gen { $id }`.
adopted_nothing = Nothing was adopted. That takes a majority that agrees throughout, and no disputed reference.
warnings_heading = Verdicts to take with care
warning_other_cases = So it is with { $count } more { $count ->
        [one] case
       *[other] cases
    }.
more_failures = And { $count } { $count ->
        [one] more failure
       *[other] more failures
    }: see the step summary.
column_solved = solved
label_input = Input
label_expected = Expected
label_got = Got
label_printed = It printed
boards_agree = ✓ The boards agree
boards_differ = ✗ The boards differ in { $cells } { $cells ->
        [one] cell
       *[other] cells
    }
rows_and_columns = Rows { $rows }, columns { $columns }.
step_round = Round { $round }: { $stage }
step_start = Start
step_stays = Where it stays
rest_does_not_fit = The rest does not fit here. The JSON and HTML reports list every file.
report_title = Grading report
failures_heading = Failures
column_reason = Reason
column_files = Files
column_problem = Problem
column_waiting = Waiting
outdone_heading = Failed attempts that do not count, since the member has one at least as good
with_files_heading = Accepted, but a site may refuse the files that they open
wanted_heading = Problems most worth adding
files_accepted = { $accepted } of { $count } { $count ->
        [one] file
       *[other] files
    } accepted.
shard_of = Shard { $index } of { $count }.
no_changed_file = No changed file to grade.
no_file_graded = No file was graded.
changed_only = Changed files only: { $outcome }
error_count = { $count } { $count ->
        [one] error
       *[other] errors
    }.
files_not_graded = { $count } { $count ->
        [one] file
       *[other] files
    } not graded
provenance = Problem { $problem }, chosen by { $by }. Sandbox: { $sandbox }.
file_count = { $count } { $count ->
        [one] file
       *[other] files
    }
files_by_members = { $files } { $files ->
        [one] file
       *[other] files
    } by { $members } { $members ->
        [one] member
       *[other] members
    }
more_files = And { $count } { $count ->
        [one] more file
       *[other] more files
    }. The JSON and HTML reports list every file.
reason_heading = { $reason } ({ $count } { $count ->
        [one] file
       *[other] files
    })
board_expected = expected
board_yours = yours
rows_shown = Rows { $part }.
columns_shown = Columns { $part }.
earlier_frames = { $count } { $count ->
        [one] earlier frame
       *[other] earlier frames
    } not shown.
later_frames = { $count } { $count ->
        [one] later frame
       *[other] later frames
    } not shown.
board_start = start
frame_title = { $round } { $stage }
stopped_at = It stopped at line { $line }:
case_heading = Case { $name }
nothing_block = {"  "}(nothing)
first_difference = They first differ at { $place }; - is expected, + is yours:
add_wanted = Add them with `judge import SOURCE`, or one with `judge new { $id } --from PATH`.
retried_passes = { $case }, which failed last, passes now.
retried_uncompiled = { $case }, which failed last, cannot run until the file compiles.
retried_fails = { $case }, which failed last, is { $verdict }. { $answers }
run_again = Run it again:
score = { $passed } of { $total } { $total ->
        [one] case
       *[other] cases
    } passed
score_with_skipped = { $score }, { $skipped } skipped
usage = At most { $ms } ms and { $mib } MiB a case.
uses_both_files = reads its input from `{ $input }` and writes its answer to `{ $output }`
uses_input_file = reads its input from `{ $input }`
uses_output_file = writes its answer to `{ $output }`
last_attempt_note = Note: the file has several attempts. Only the last, `{ $function }`, was judged.
local_files_note = Note: it { $uses }. The judge allows that, but a site promises only standard input and output, and may refuse it.
skipped_after_time = Skipped { $count } { $count ->
        [one] case
       *[other] cases
    } after { $name } went past the time limit, since each might too. --keep-going runs them.
skipped_after_output = Skipped { $count } { $count ->
        [one] case
       *[other] cases
    } after { $name } went past the output limit, since each might too. --keep-going runs them.
part_of = { $first } to { $last } of { $all }
left_out_heading = These top-level statements were left out, as the file's own tests or because they failed without their input:
failing_case_reduced_board = Smallest failing case: { $case }, reduced to a { $size } board.
failing_case_reduced = Smallest failing case: { $case }, reduced.
failing_case_board = Smallest failing case: { $case }, a { $size } board.
failing_case = Smallest failing case: { $case }.
failing_case_other = A failing case in which your board goes wrong: { $case }.
expected_and_got = Expected { $expected }, got { $actual }.
expected_only = Expected { $expected }.
before_reducing = On { $case } itself: expected { $expected }, got { $actual }.
board_untouched = Your board did not change in this step.
your_variable = Your `{ $variable }`
your_printed_board = The board that you print
your_board = Your board
diverged_after = { $yours } first differs in round { $round }, after "{ $agreed }", at "{ $stage }".
diverged = { $yours } first differs in round { $round }, at "{ $stage }".
never_changes = { $yours } never changes, but the reference plays { $rounds } { $rounds ->
        [one] round
       *[other] rounds
    }.
stopped_early = { $yours } is right up to round { $round }, then stops. The reference plays { $rounds } { $rounds ->
        [one] round
       *[other] rounds
    }.
changes_needlessly = { $yours } changes, but the reference leaves this board as it is.
extra_second_round = { $yours } is right for the reference's only round, then changes again.
extra_round = { $yours } is right for all { $rounds } { $rounds ->
        [one] round
       *[other] rounds
    } of the reference, then changes again.
answer_only_unchanged = { $yours } rightly stays as it is. Only the answer is wrong.
answer_only = { $yours } is right in every round. Only the answer is wrong.
never_stops = Your program keeps repeating the same lines. { $yours } stays like this:
reference_rounds = The reference plays { $rounds } { $rounds ->
        [one] round
       *[other] rounds
    }:
cells_in_round = { $cells } in round { $round }
right_count = The right count is { $rounds }.
right_count_in_all = The right count is { $rounds }: { $total } in all.
repeated_lines = The outermost lines that it repeats:
writing_lines = Lines that changed your board in this step:
mistakes_heading = Same answers on every case as { $count ->
        [one] a known mistake
       *[other] these known mistakes
    }:
blank_line = (blank line)

## sandbox

ended_with_code = exited with code { $code }
ended_segfault = crashed with a segmentation fault: an index out of range, or recursion too deep
ended_arithmetic = crashed with an arithmetic error, such as a division by zero
ended_by_signal = was ended by { $signal }
ended_cpu_time = used more than { $time } s of CPU time
ended_waiting = was still sleeping or waiting after { $waited } s (the limit is { $time } s of CPU time)
ended_memory = needed more than { $memory } MiB of memory
ended_output = printed more than { $output } MiB
ended_still_printing = was still printing when its { $time } s ran out (the output limit is { $output } MiB)
ended_processes = started more than { $max_processes } processes
ended_threads = started more than { $max_threads } threads
ended_disk = wrote more than { $max_disk_mib } MiB or { $max_files } files to disk
supervisor_lost = the sandbox's supervisor ended without a report
run_doctor_on_machine = Run `judge doctor` to check this machine.
cannot_start = cannot start { $program } in the sandbox: { $error }

## study

clone_failed_fix = Check the URL and the network, or clone it yourself and name the folder.
holds_no_submission_fix = Check the path, and `paths` and `exclude` under [submissions] in judge.toml.
holds_no_submission = { $path } holds no submission
no_problem_matches_unless = no problem matches its path, unless an invalid one does, such as `{ $id }`
no_problem_matches = no problem matches its path
not_regular = it is a link, a special file or an unreadable folder, and only regular files are judged
no_extension = its name has no extension, such as .py, to tell its language
language_not_configured = its language has no [language.NAME] table in judge.toml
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
members_comment = Other spellings of a member's name in paths. A name in Hangul needs quotes.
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

## workspace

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
language_table_fix = Write, say, `extensions = ["rb"]` and `run = ["ruby", "{"{"}source{"}"}"]`.
language_table_empty = `extensions` or `run` is empty
mend_pattern = Mend the pattern.
member_whole_name = the file's name
member_third_folder = the third folder
member_last_folder = the file's own folder
layout_of_one = In { $count } { $count ->
        [one] source file
       *[other] source files
    }, no part of the path tells members apart, so all are taken for one person's. `owner` in judge.toml has the name:
layout_in_doubt = This is not certain. If the members are rather { $members } and so on, run:
bad_readme_path = a workflow cannot keep a table in { $path }
bad_readme_path_fix = Give a path from the folder of judge.toml, such as README.md.
monday = Mon
tuesday = Tue
wednesday = Wed
thursday = Thu
friday = Fri
saturday = Sat
sunday = Sun
deadline = { $day } { $date } { $time }
bad_deadline = `{ $date }` is not a date and a time
bad_deadline_fix = Write the deadline as 2026-03-11T23:59:59+09:00.
deadline_lacks_zone = the deadline `{ $date }` has no time zone, so who is late would depend on the machine
deadline_lacks_zone_fix = Add the offset from UTC. In Korea that is { $mended }
week_repeated = there is a week named `{ $name }` already
week_repeated_fix = Give each week its own name.
no_such_week = there is no week named `{ $name }`
name_a_week = Give the `name` of a [[week]].
no_week = judge.toml sets no week
no_week_fix = Add one with `judge week --add 2638 programmers-1844 --due 2026-03-11T23:59:59+09:00`.
first_week_needs_due = the first week needs --due
not_a_problem = cannot tell which problem `{ $name }` is
not_a_problem_fix = Give a Baekjoon number, a Baekjoon, Programmers or LeetCode URL, or a site and a number such as swea-1767.
add_week_by_hand = Nothing was changed. Write each week as a [[week]] table.
week_added = Added week `{ $name }` to judge.toml.
shallow_history = this clone is shallow, so it does not say when each file was first committed
no_history = This is not a git repository, so nothing can be known to be late.
not_on_roster = judge.toml names `{ $name }` under `joined` or `excused`, but that is no member. Check the spelling.
markers_unpaired = { $path } does not have exactly one pair of the table's markers
markers_unpaired_fix = Nothing was changed. Keep one { $start } and, below it, one { $end }.
week_number = Week { $week }
week_due = Due { $due }
week_closed = Closed { $due }
column_fine = fine
column_fine_pending = at stake
column_fines_so_far = so far
money = { $amount }
status_accepted = accepted
status_submitted = submitted
status_rejected = rejected ({ $verdict })
status_missing = missing
status_late = { $status }, late
member_excused = { $member } (excused)
baekjoon_number = Baekjoon { $number }
programmers_number = Programmers { $number }
week_submitted_means = "submitted" is a file that nothing here can judge. `judge import SOURCE` adds problems.
week_doubts_heading = To look into before anyone is fined
week_untouched = Nobody has a file for { $id }. Check its site and number, or add its title to the week's titles in judge.toml.
week_unrecognised = { $member } has these from shortly before the deadline, and they match no set problem: { $paths }
week_unowned = These solve { $id } and count for nobody, since their paths name no member: { $paths }. Move them, or add to `paths` or `exclude` under [submissions] in judge.toml.
notice_done = ✅ Done: { $members }
notice_fine = fine { $fine } ({ $so_far } so far)
column_failing = failing
column_ungraded = not graded
same_failure = { $count } more { $count ->
        [one] file fails
       *[other] files fail
    } in the same way:
further_failures = Further failures, each of which `judge run FILE` explains
totals_only = Every attempt is in the web page that --html writes. `judge week` shows one week.
member_folder_above = the folder above the file's own
week_unrecognised_fix = A file that is named only by a title counts once that title is among the week's titles in judge.toml.
notice_excused = Excused: { $members }
week_empty_file = { $path } counts as submitted, and is empty.
week_covers_rejected = { $path } cannot be judged and counts as submitted, though { $other } is rejected.
one_member_twice = `{ $name }` and `{ $other }` have a row each. If they are one member, say so under [members] in judge.toml; if not, list both there.
taken_for_baekjoon = Taken for Baekjoon's: { $numbers }. For a Programmers problem, write programmers-{ $first } in judge.toml.
set_before = { $id } is in the week named `{ $week }` too, so a file handed in then counts again. If that is not meant, change judge.toml.
week_over_other_file = { $path } is not a file for this report to replace
week_over_other_file_fix = Give --json a .json file, and --readme a Markdown file.
mixed_encoding = { $path } mixes encodings, so changing it would damage it
warn_problem_disputed = The files of { $count } members fail every case, and nobody passes one. They may solve another site's problem of this number.
trying_edits = Trying small changes
trying_mutants = Trying mutants of { $id }
find_the_line = Find the line:
hint_found = { $count ->
        [one] One change at line { $line } makes every case pass:
       *[other] One change, which touches these lines, makes every case pass:
    }
hint_stressed = With it, the file also passes { $count } generated { $count ->
        [one] input
       *[other] inputs
    }.
hint_has_others = Other changes pass the cases too. This one is the most natural.
hint_reveal = Add --reveal to see the change.
hint_none = No single small change makes every case pass: { $tried } { $tried ->
        [one] was
       *[other] were
    } tried. The file may need another kind of change, several, or another method.
hint_out_of_time = Time ran out after { $tried } of { $edits } small changes, and none of those made every case pass. Give it longer with --seconds.
hint_no_edits = No change could be tried on this file, so there is no hint. Kotlin, Go and configured languages get no hints.
mended_differs = The first difference seen between your run and the mended one comes at line { $line }, on visit { $visit }.
mended_cell = There `{ $cell }` is { $actual }; with the change it is { $expected }.
mended_line = That was seen just before this line ran:
mended_no_difference = No variable that could be recorded differs between your run and the mended one.
mended_not_probed = The file's variables could not be recorded, so the two runs are not compared.
before_line = at line { $line }
board_earlier = before
board_mended = mended
edit_deletes = without `{ $old }`
edit_moves = `{ $old }` moved
edit_swaps = `{ $old }` after the next statement
edit_reverses = backwards
edit_adds = with `{ $new }`
no_mutants = No mutant of { $reference } could be tried.
mutants_caught = The cases catch { $caught } of { $total } { $total ->
        [one] mutant
       *[other] mutants
    } of { $reference }.
mutants_get_through = { $count } wrong { $count ->
        [one] mutant passes
       *[other] mutants pass
    } every case, and the input below shows it:
mutant_input_saved = Saved as { $case } in { $path }.
mutants_equivalent = { $count } { $count ->
        [one] mutant passes
       *[other] mutants pass
    } the cases and { $inputs } generated inputs, and so { $count ->
        [one] is
       *[other] are
    } probably equivalent:
mutants_not_hunted = { $count } { $count ->
        [one] mutant passes
       *[other] mutants pass
    } the cases. The problem cannot generate inputs, so none was looked for:
mutants_out_of_time = Time ran out, and the mutants that were not yet decided are not counted. Give it longer with --seconds.
mutants_undecided = { $count } { $count ->
        [one] mutant
       *[other] mutants
    } could not be run, and { $count ->
        [one] is
       *[other] are
    } not counted.
mutants_save_them = Add --save to keep these inputs as cases.
mended_cell_lacking = There `{ $cell }` has no value; with the change it is { $expected }.
mended_cell_extra = There `{ $cell }` is { $actual }; with the change it has no value.
nodes_in_a_cycle = its nodes form a cycle
node_without_parent = { $value } has a node with no parent
nodes_in_input = only a function can take a { $ty }
nodes_in_input_fix = Use an array such as `int[]` in its place.
bad_result = `{ $name }` is no array, list or tree among the parameters
void_and_result = `returns = "void"` and `result` go together
bad_result_fix = For a function that changes an argument, write `returns = "void"` and name that parameter in `result`.
depth_needs_unordered = only `kind = "unordered"` has a `depth`
answer_has_cycle = The nodes of the answer form a cycle: at ↺, a link points back to an earlier node.
label_trees = Both trees
no_kotlin_home = the compiler that { $path } starts was not found beside it
needs_kotlin = Kotlin 2 and a JDK
needs_go = Go 1.21 or later
class_to_design = it is a class to design, with a constructor and a list of calls, and those are not judged
graph_of_nodes = it takes a graph of nodes, and only plain lists and binary trees are judged
kind_not_judged_fix = Check its solutions on the site. `judge week` still counts them as submitted.
example_unreadable = example { $number } is not a list of arguments and an answer: { $text }
statement_without_examples = the statement has no examples
any_order_guess = The answer is taken to be right in any order, to `depth = { $depth }`. If the order matters, change [checker].
no_function_for_examples = no solution has a function that takes the examples' arguments ({ $names })
examples_fit_no_type = the examples' `{ $name }` is not of the type that the solution takes, or of any one type
unused_languages = Missing or not working, and used by no solution here: { $names }.
hint_unstressed = This problem generates no further inputs, so the change may fit only its cases.
language_not_probed = Your own boards are not captured in { $language }.
not_a_revision = `{ $revision }` is not a commit or a tag
not_a_revision_fix = Give --rev a tag or a full commit hash of the judge's repository.
workflow_pinned = CI will use the judge at { $revision }, which its source must have. To move on, change JUDGE_REV in the workflow.
assumed_problem_misfits = nothing says which problem { $path } solves, and it fails nearly every case of { $title }
assumed_problem_misfits_fix = If that is its problem, pass --problem { $id }. For one of Baekjoon's, run `judge import { $catalogue } NUMBER`, then pass --problem NUMBER.
solves_absent_problem = { $path } seems to solve { $guess }, which is not here
import_it = Add it with `judge import { $catalogue } { $number }`, or name another with --problem.
import_or_write_it = Add it with `judge import FOLDER`, from what BaekjoonHub or LeetHub saved, or with `judge new`. Or name another with --problem.
only_a_template = `{ $id }` is a template to fill in, and not the site's problem of that name. If you meant that one, delete this folder. { $how }
title_is_shared = Several problems have this title.
title_is_shared_fix = Name one of them: { $ids }.
imported_by_name_next = Next: judge a solution with `judge run FILE`. In a group's repository, commit problems/ too.
imported_nothing_next = Problems are found by the weeks, and by the numbers in files' paths. For another, put its number after the source.
library_not_supplied = it uses `{ $name }`, which LeetCode supplies and the judge does not
library_not_supplied_fix = Check this one on the site, or write it with the standard library.
needs_java_21 = the file calls list methods from Java 21, which LeetCode has and this machine does not
needs_java_21_fix = Install JDK 21 or later, and put it first on PATH.
package_missing = the file imports `{ $name }`, which this machine's Python lacks
package_missing_fix = The site may have it. Install it here: python3 -m pip install { $name }
