### The reports.

file_and_others = { $first } (and { $count } more)
reference_plays = The reference plays { $count } { $count ->
        [one] round
       *[other] rounds
    }.
stage_complete = complete
reason_unproven = The judge cannot tell for certain whether a board is wrong, so none is blamed.
reason_prints_too_much = It prints too much.
reason_stopped = It was stopped before any board was seen to go wrong.
reason_crashed = It crashed before any board was seen to go wrong.
reason_unmatched = No board of yours could be compared with the reference's, which may just work another way. These are yours:
reason_no_reference = There are no right boards to compare yours with.
reason_not_found = The judge found no board among your variables.
reason_not_probed = The judge could not watch this file's variables.
reason_too_large = The board is too large to follow.
warn_reference_disputed = { $count } of { $voters } members agree on another answer to case `{ $case }`: { $answer }. The stored answer may be wrong, or one of several.
warn_case_disputed = { $count } members fail case `{ $case }` and no other. The site may not have such an input.
warn_cases_disputed = { $count } members fail the same { $cases } cases and no other, the first being `{ $case }`. The site may not have such inputs.
warn_several_answers = { $count } members who pass most cases give different answers to case `{ $case }`. If it has several right ones, the problem needs a checker.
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
deciding_lines = Lines that led to your board at this point:
printing_lines = The lines that print most often:
answering_lines = Lines that led to the answer:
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
with_files_heading = Passed, but a site may refuse the files that they open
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
protection_full = full
protection_partial = partial
protection_limits_only = limits-only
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
nothing_block = (nothing)
first_difference = They first differ at { $place }; - is expected, + is yours:
add_wanted = Add them with `judge import`, or one with `judge new { $id } --from PATH`.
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
failing_case_at_limit = Failing case: { $case }.
failing_case_other = A failing case in which your board differs from the reference's: { $case }.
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
right_count = The cells that are emptied number { $rounds }.
right_count_in_all = The cells that are emptied number { $rounds }: { $total } in all.
repeated_lines = The outermost lines that it repeats:
writing_lines = Lines that changed your board in this step:
mistakes_heading = Same answers on every case as { $count ->
        [one] a known mistake
       *[other] these known mistakes
    }:
blank_line = (blank line)
monday = Mon
tuesday = Tue
wednesday = Wed
thursday = Thu
friday = Fri
saturday = Sat
sunday = Sun
deadline = { $day } { $date } { $time }
bad_deadline = `{ $date }` is not a date and a time
deadline_lacks_zone = the deadline `{ $date }` has no time zone, so who is late would depend on the machine
deadline_lacks_zone_fix = Add the offset from UTC. In Korea that is { $mended }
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
status_waived = { $status }, waived
status_doubted = { $status }, in doubt
status_mended_late = { $status }, mended after the deadline
status_deleted = on time, since deleted
status_not_fined = { $status }, no fine
member_excused = { $member } (excused)
member_guest = { $member } (guest)
quota_rule = Any { $count } new { $count ->
        [one] problem
       *[other] problems
    }, committed after { $after }.
quota_with_problems = { $rule } These count too: { $problems }.
quota_place = Problem { $place }
problems_owed = { $count } { $count ->
        [one] problem
       *[other] problems
    } short
week_submitted_means = "submitted" is a file that nothing here can judge, or only on the examples. `judge grade` says why, and what would help.
week_doubts_heading = To look into before anyone is fined
weeks_unknown_heading = The weeks could not be worked out
doubt_squashed = In doubt, and not fined: { $members }. Their pull requests seem to have been squashed after the deadline. The dates of those pull requests' own commits will settle it.
doubt_submodule = In doubt, and not fined: { $member }. { $path } is a submodule, and its own history will settle it.
doubt_mistyped = In doubt, and not fined: { $member }'s { $id }. The number of { $path } may be a slip. If it is, a rename with no other change, or a waiver, settles it.
doubt_misfiled = In doubt, and not fined: { $member }'s { $id }. { $member } seems to have committed { $path }. Naming it like the group's other files settles it.
doubt_untitled = In doubt, and not fined: { $member }'s { $id }. { $path } has no number, and may solve it. Putting the number in its name settles it.
fetch_pull_requests = To date the squashed pull requests, run `{ $command }`.
week_placeholder = { $path } holds no code of its own, so it is no hand-in.
week_untouched = Nobody has a file for { $id }. Check its site and number, and that the members' commits are pulled.
week_untouched_untitled = Nobody has a file for { $id }. Check its site and number, or add its title to the week's titles in judge.toml.
week_unrecognised = { $member } has these from shortly before the deadline, and they match no set problem: { $paths }
week_unowned = These solve { $id } and count for nobody, since their paths name no member: { $paths }. Move them, or add to `paths` or `exclude` under [submissions] in judge.toml.
notice_fine = fine { $fine } ({ $so_far } so far)
notice_debt_and_fine = { $debt }, fine { $fine } each
notice_nobody_owes = ✅ Nobody owes anything.
notice_in_doubt = ❔ In doubt, and not fined for now: { $count }
column_failing = failing
column_ungraded = not graded
same_failure = { $count } more { $count ->
        [one] file fails
       *[other] files fail
    } in the same way:
further_failures = Further failures, each of which `judge run FILE` explains
totals_only = Every attempt is in the web page that --html writes. `judge week` shows one week.
week_unrecognised_fix = A file that is named only by a title counts once that title is among the week's titles in judge.toml.
week_covers_rejected = { $path } cannot be judged and counts as submitted, though { $other } is rejected.
warn_problem_disputed = The files of { $count } members fail every case, and nobody passes one. They may solve another site's problem of this number.
find_the_line = Find the line:
hint_found = { $count ->
        [one] One change at line { $line } makes every case pass:
       *[other] One change, which touches these lines, makes every case pass:
    }
hint_found_pair = Two changes together make every case pass:
hint_stressed = So mended, the file also passes { $count } generated { $count ->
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
hint_no_edits = No change could be tried on this file, so there is no hint.
hint_unsupported = Kotlin, Go and configured languages get no hints.
mended_differs = The first difference seen between your run and the mended one comes at line { $line }, on visit { $visit }.
mended_cell = There `{ $cell }` is { $actual }; with the change it is { $expected }.
mended_line = That was seen just before this line ran:
board_earlier = before
board_mended = mended
no_mutants = No mutant of { $reference } could be tried, so nothing is known of the cases.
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
label_trees = Both trees
hint_unstressed = This problem generates no further inputs, so the change may fit only its cases.
skipped_after_memory = Skipped { $count } { $count ->
        [one] case
       *[other] cases
    } after { $name } went past the memory limit, since each might too. --keep-going runs them.
passed_examples = { $count ->
        [one] Passed the example
       *[other] Passed the { $count } examples
    }
examples_code = examples
only_examples_note = Nothing but the examples was tested, so the file may still be wrong.
speed_untested_note = Speed was not tested at the largest size: no case is known to be near it.
examples_legend = { $mark } passed the examples, which are the only cases of that problem. It may still be wrong.
unowned_legend = A path in place of a name is a file that counts for nobody. If it is a member's, mend `paths` or the names in judge.toml.
speed_untested_on = Speed was not tested at the largest size on { $problems }: no case is known to be near it.
files_passed_examples = { $passed } of { $count } { $count ->
        [one] file
       *[other] files
    } passed on the examples alone.
more_passed_examples = { $passed } more passed on the examples alone.
column_examples_only = examples only
status_passed_examples = submitted (examples pass)
site_number = { $site } { $number }
crosscheck_shows_nothing = No input has a majority, so this shows nothing about any of them.
crosscheck_only_examples = The inputs were only the examples, so all of them may still be wrong.
crosscheck_only_small = The inputs were small, so speed was not tested.
input_is_ours = Your file passes the published examples. This input is the judge's own, and the problem's rules allow it. The site's tests may have none like it.
judged_under_pypy = This is the result under PyPy, since the file fails under CPython. Submit the file as PyPy3.
judged_under_cpython = This is the result under CPython.
label_growth = On smaller inputs of the same kind, where n is the largest size
label_growth_unoptimised = On smaller inputs of the same kind, where n is the largest size, and with the JVM's optimiser off to show the trend
growth_yours = yours
growth_reference = reference
time_grows = It takes { $times } times as long when n doubles: about { $power }.
memory_grows = It needs { $times } times the memory when n doubles: about { $power }.
time_leaps = From n = { $from } to n = { $to }, the time grows faster than n⁴ would. Trying every subset or every order grows like that.
memory_leaps = From n = { $from } to n = { $to }, the memory grows faster than n⁴ would. Keeping every subset or every path grows like that.
time_goes_to = More time goes to line { $line } than to any other:
memory_ran_out_at = Memory ran out at line { $line }:
loop_never_left = Even on a tiny input it never left the loop at line { $line }, which most likely never ends:
differs_at_step = { $yours } and the reference's start alike, and first differ after step { $round }. That need not be the mistake.
differs_at_stage = { $yours } and the reference's start alike, and first differ in round { $round }, at "{ $stage }". That need not be the mistake.
differs_when_complete = { $yours } differs from the reference's once both are complete. That need not be the mistake.
differs_by_stopping = { $yours } is the same as the reference's before step { $round }, which only the reference takes. That need not be the mistake.
differs_by_going_on = { $yours } is the same as the reference's before step { $round }, which the reference does not take. That need not be the mistake.
differing_cell = `{ $cell }` is { $actual }, where the reference has { $expected }.
differing_length = The boards show how many items each cell holds: `{ $cell }` has { $actual }, where the reference has { $expected }.
deciding_lines_from = Line { $line } wrote the first cell that differs. These lines led to it:
answering_lines_from = Line { $line } last set a value that the answer uses. These lines led to it:
reason_same_here = On this input, these boards of yours are the same as the reference's. The mistake may be elsewhere.
notice_no_members = ❔ No member was found, so nobody was checked.
skipped_after_failure = Skipped { $count } { $count ->
        [one] case
       *[other] cases
    }, since the file has already failed and more would take long. --keep-going runs them.
