### The other commands.

awaiting_reference = `{ $id }` has no answers until `judge crosscheck --adopt { $id }` gives it a reference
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
grading = Grading { $count } { $count ->
        [one] file
       *[other] files
    }
grading_this_week = Grading { $count } { $count ->
        [one] file
       *[other] files
    } of this week
grading_earlier = Grading earlier versions of files
identifying = Finding the problems of nameless files
compiling = compiling
steps_left = { $task }: { $left } of { $total } left
invalid_problem = problem `{ $id }` is invalid
judging = Judging { $path }
case_needs_problem = --case needs a problem
case_needs_problem_fix = Name one; `judge show` lists them.
no_such_language = there is no language `{ $wanted }`
file_exists = { $path } exists already
file_exists_fix = Choose another path with --output.
step_summary_failed = cannot write the step summary: { $error }. Check GITHUB_STEP_SUMMARY.
standard_output = standard output
warning_label = warning:
error_label = error:
toolchains_heading = Toolchains (you need only those of the languages that you judge)
sandbox_heading = Sandbox
cache_heading = Cache
cache_not_writable = Not writable, which only costs time. JUDGE_CACHE_DIR moves it.
unknown_argument = there is no command or option `{ $argument }`
missing_argument = `{ $argument }` needs a value
required_argument = `{ $argument }` is required
invalid_argument = `{ $value }` is no value for `{ $argument }`
misused_argument = `{ $argument }` cannot be used like this
see_help = Add --help to see the usage.
use_run = To judge that file: judge run { $file }
did_you_mean = Did you mean `{ $name }`?
watching = Watching for changes. Press Ctrl-C to stop.
define_function = Define { $signature }.
read_and_print = Read standard input, and print the answer.
limits = { $time } s, { $memory } MiB
language_limits = in { $language }, { $limits }
cases_and_limits = { $count } { $count ->
        [one] case
       *[other] cases
    }, each within { $limits }.
wrote_starter = Wrote { $path }. When it is ready: judge run { $word }
no_such_case = problem `{ $id }` has no case `{ $name }`
trying_edits = Trying small changes
unused_languages = Missing or not working, and used by no solution here: { $names }.
