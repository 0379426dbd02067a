### 키와 변수는 영어 카탈로그와 같아야 합니다. 변수 뒤의 조사는 JOSA()가 받침에 맞게 고릅니다.

## app

awaiting_reference = `judge crosscheck --adopt` 명령으로 정답 코드를 정해야 `{ $id }` 문제를 채점할 수 있습니다
import_reference_wrong = 정답 코드가 예제에서 틀립니다
import_not_generated = 테스트 케이스를 생성하지 못했습니다: { $doubt }
nothing_to_crosscheck = 이 작업 공간의 문제를 푼 멤버 파일이 없습니다.
nothing_to_crosscheck_fix = `judge import`로 멤버들이 푼 문제를 추가하세요.
crosschecking = { $id } 교차 검증 중
nothing_offered = { $source }에는 가져올 수 있는 문제가 없습니다.
nothing_offered_fix = testcase-ac 같은 카탈로그나, Kattis 패키지 또는 저장한 문제 설명이 있는 폴더를 지정하세요.
not_offered = 가져올 곳에 그런 문제가 없습니다.
not_offered_fix = baekjoon-1000 같은 id나 문제 번호, URL로 지정하세요.
source_fix = 폴더나 https://로 시작하는 git URL을 지정하세요.
cloning = { $source } 클론 중
importing = 문제 { $count }개 가져오는 중
import_no_cases = 예제가 없고, 테스트 케이스를 만들 방법도 없습니다.
import_no_cases_fix = `judge new --from`으로 추가한 뒤 예제를 붙여 넣으세요.
stale_mistakes = { $id }: 오답 코드의 기록이 오래되어 힌트가 나오지 않을 수 있습니다. `judge gen`을 실행하세요.
checking = 검증 중: { $id }
trying_toolchains = 언어별 도구 확인 중
needs = 필요한 버전: { $requirement }
toolchain_fails = { $version }{ JOSA($version, "이") } 샌드박스에서 동작하지 않습니다: { $cause }
toolchain_fails_fix = 다시 설치하세요. JUDGE_SANDBOX=limits-only에서는 동작한다면 설치 폴더 밖의 파일을 쓰고 있는 것입니다.
unset_sandbox = JUDGE_SANDBOX 환경 변수를 지우세요.
use_newer_linux = Linux 6.2 이상(Docker는 23 이상)을 쓰세요. /sys/kernel/security/lsm에 `landlock`이 없으면 그 목록에 추가하고, 전체 목록을 `lsm=` 부팅 파라미터로 지정하세요.
use_linux = 다른 사람의 코드는 Linux나 CI에서 채점하세요.
sandbox_full = full: 시험용 프로그램이 자기 파일만 읽고 다른 파일은 읽지 못했습니다
sandbox_too_tight = { $level }: 시험용 프로그램이 자기 파일도 읽지 못했습니다
use_local_tmpdir = TMPDIR을 로컬 폴더로 지정하세요.
sandbox_limits_only = { $level }: 시간과 메모리는 제한되지만 제출 코드가 내 파일을 읽고 바꿀 수 있습니다
sandbox_partial = { $level }: 이 커널은 제출 코드를 일부만 격리합니다
exclude_advice = 이 문제의 풀이가 아니라면 judge.toml의 `exclude`에 추가하세요.
generating = 테스트 케이스 생성 중: { $id }
edited_during_gen = 정답을 구하는 동안 `{ $id }`의 파일이 바뀌어 아무것도 저장하지 않았습니다
edited_during_gen_fix = `judge gen`을 다시 실행하세요.
grading = 파일 { $count }개 채점 중
invalid_problem = 문제 `{ $id }`의 설정이 잘못되었습니다
file_and_others = { $first } 외 { $count }개
stray_files = { $files }: 경로에 문제 이름은 있지만 어느 패턴에도 맞지 않아 채점하지 않습니다. judge.toml의 [submissions]에서 `paths`나 `exclude`에 추가하세요.
no_submission = 제출 파일이 없습니다
no_submission_fix = `judge init`을 실행하거나 judge.toml의 [submissions]에 `paths`를 설정하세요.
nothing_gradable = 파일 { $files }개를 찾았지만 채점할 수 있는 파일이 없습니다
nothing_gradable_fix = `judge import`나 `judge new`로 문제를 추가하세요. 파일별 이유는 보고서에 있습니다.
source_is_no_url = Cargo는 완전한 URL에서만 클론하므로 --source는 https://, ssh://, file:// 중 하나로 시작해야 합니다.
running_reference = 정답 코드 실행 중
trial_disagrees = { $disagreement }. 틀린 쪽을 고치세요.
trial_failed = 정답 코드를 실행해 보지 못했습니다: { $error }
shared_alias = `{ $other }`에도 별칭 `{ $alias }`{ JOSA($alias, "이") } 있습니다. 경로로 문제를 찾을 수 있도록 하나를 지우세요.
weak_sandbox = 이 컴퓨터의 샌드박스 수준은 `{ $level }`입니다. 제출 코드가 내 파일을 읽거나 바꿀 수 있습니다
weak_sandbox_fix = `judge doctor`로 원인을 확인하거나 --require-sandbox를 빼세요.
weak_sandbox_warning = { $cause }. 믿을 수 있는 코드만 실행하세요. 자세한 내용은 `judge doctor`에서 볼 수 있습니다.
invalid_neighbour = 문제 `{ $id }`의 설정이 잘못되었습니다. 원인은 `judge check { $word }` 명령으로 확인하세요.
no_own_problem = 이 폴더와 상위 폴더에 problems/ID/problem.toml이 없습니다
no_own_problem_fix = `judge new ID`로 문제를 추가하세요.
judging = 채점 중: { $path }
case_needs_problem = --case를 쓰려면 문제를 지정해야 합니다
case_needs_problem_fix = 문제를 지정하세요. 목록은 `judge show`로 볼 수 있습니다.
no_such_language = 지원하지 않는 언어입니다: `{ $wanted }`
starter_comment = 표준 입력에서 ({ $params }){ JOSA($params, "을") } 읽고 { $returns } 값을 출력하세요.
file_exists = { $path } 파일이 이미 있습니다
file_exists_fix = --output으로 다른 경로를 지정하세요.
stressing = 반례 찾는 중: { $path }
unknown_problem_fix = --problem이나 파일 안의 `judge: problem=ID` 주석으로 문제를 지정하세요. 목록은 `judge show`로 볼 수 있습니다.
unknown_problem = { $path }{ JOSA($path, "이") } 어느 문제의 풀이인지 알 수 없습니다
problem_not_here = judge.toml의 `paths`에 따르면 { $path }{ JOSA($path, "은") } `{ $name }`의 풀이인데, 그런 문제가 없습니다
problem_not_here_fix = `judge new`로 문제를 추가하거나 --problem을 지정하세요.
seems_another_problem = { $path }{ JOSA($path, "은") } { $guess }의 풀이로 보이지만 그런 문제가 없어 `{ $id }` 문제로 채점합니다. `judge new`로 문제를 추가하거나 --problem을 지정하세요.

## authoring

time_limit_untested = 시간 제한을 시험할 만큼 큰 케이스가 없습니다. 가장 큰 입력의 값 또는 문자 수는 { $largest }개입니다. 사이트에서 시간 초과인 풀이도 여기서는 통과할 수 있습니다.
full_size_left_out = 모든 크기가 최대인 케이스 `{ $name }`{ JOSA($name, "은") } 제외했습니다: { $cause }
large_case_stale_fix = `judge gen { $id }` 명령을 실행하세요. 다른 컴퓨터에서 이미 실행했다면 생성기와 정답 코드가 실행 환경에 의존하지 않게 고치세요.
large_input_differs = 생성 규칙으로 만든 입력이 기록된 것과 다릅니다.
large_answer_differs = 정답 코드의 답이 기록된 것과 다릅니다.
references_differ = 케이스 `{ $case }`에서 정답 코드끼리 답이 다릅니다.
references_differ_fix = 그 폴더를 복사해 틀린 코드를 지운 뒤 `judge new --from`으로 추가하세요.
generator_unsteady = 같은 시드에서도 매번 다른 입력을 출력합니다
few_legal_inputs = 제한 조건으로 만들 수 있는 입력이 { $found }개뿐입니다. 생성기 `program`을 쓰면 더 만들 수 있습니다. 마지막으로 버린 이유: { $why }
last_refused = {" "}마지막으로 버린 이유: { $why }
recipe_falls_short = 생성 규칙 `{ $name }`에서 { $wanted }개를 요청했지만 조건에 맞는 서로 다른 입력은 { $found }개뿐입니다.{ $why }
edges_without_case = 다음 경계 케이스를 만들지 못했습니다: { $names }. { $name }의 경우: { $why }. [[generate]] 테이블이나 직접 쓴 케이스로 보완할 수 있습니다.
sizes_cannot_be_met = 크기 조건을 맞출 수 없거나 저장하기에 너무 큽니다
does_not_compile =
    { $file }{ JOSA($file, "이") } 컴파일되지 않습니다:
    { $words }
mend_mistake = 그 오답 코드 파일을 고치세요.
could_not_be_judged = { $file }{ JOSA($file, "을") } 채점하지 못했습니다
generator_failed = 생성기 { $name }{ JOSA($name, "이") } 실패했습니다. { $cause }
mend_generator = 생성기를 고치세요.
generator_output = 인자 { $count }개가 든 JSON 배열을 출력해야 합니다.
repeated_answer = 생성한 케이스 { $total }개 중 { $count }개의 답이 { $answer }입니다. 답이 없는 입력이라면 맞는 풀이도 틀리게 되니 `validator`를 추가하세요. 답이 있는 입력이라면 [[generate]] 테이블로 분포를 조정하세요.
case_named = 케이스 `{ $name }`
written_answer_differs = { $path }의 케이스 `{ $name }`에 적힌 답은 { $expected }인데 정답 코드는 { $answer }{ JOSA($answer, "을") } 냅니다
cannot_invent = 제한 조건을 어긴 입력은 채점을 그르치므로 `{ $id }`의 입력을 만들지 않습니다
fill_in_manifest =
    problem.toml에 다음을 채우세요:
    - { $gaps }
mistake_uncaught = 오답 코드 { $id }{ JOSA($id, "을") } 잡는 케이스가 없습니다. 반례 찾기: judge stress { $file } --problem { $problem } --save
mistake_caught = 오답 코드 { $id }{ JOSA($id, "을") } 케이스 { $count }개가 잡습니다: { $cases }
all_legal = 케이스 { $count }개 모두 제한 조건을 지킵니다
legality_unknown = 케이스 { $count }개. `validator`가 없어 제한 조건은 확인하지 않았습니다
illegal_cases =
    제한 조건을 어긴 케이스가 { $count }개 있습니다. 직접 쓴 것은 고치거나 지우고, 나머지는 `judge gen`으로 다시 만드세요:
    { $cases }
reference_failed_on = 정답 코드 { $name }{ JOSA($name, "이") } 케이스 `{ $case }`에서 실패했습니다: { $cause }
reference_failed = 정답 코드 { $name }{ JOSA($name, "이") } 실패했습니다: { $cause }
mend_reference_or_case = 정답 코드나 케이스를 고치세요.
case_expects = 케이스 `{ $case }`의 답은 { $expected }인데 { $actual }{ JOSA($actual, "을") } 냅니다
case_ends_in = 케이스 `{ $case }`의 결과는 { $verdict }입니다
reference_agrees = { $name }의 답이 모든 케이스와 일치합니다
reference_disagrees =
    { $name }의 답이 케이스 { $count }개에서 다릅니다. 한쪽을 고친 뒤 `judge gen`을 실행하세요:
    { $cases }

## build

compiler_stopped = 컴파일러를 중단했습니다: { $ending }.
compiler_failed =
    컴파일러가 { $ending }
    { $words }
run_doctor = `judge doctor`로 언어별 도구를 확인하세요.
cannot_be_called =
    { $expectation }

    이 형태로 호출할 수 없었습니다: { $error }
disk_full = TMPDIR이 있는 디스크가 가득 찼습니다
disk_full_fix = 공간을 확보하거나 TMPDIR을 다른 디스크의 폴더로 지정하세요.
machine_fault = 이 컴퓨터의 문제로 컴파일러가 실패했습니다: { $fault }
machine_fault_fix = TMPDIR과 메모리에 여유가 있는지 확인하고 다시 실행하세요.
mend_problem_file = 문제 폴더의 그 파일을 고치세요.
driver_does_not_build =
    { $version }에서 judge의 드라이버를 빌드하지 못했습니다: { $ending }
    { $words }

## cli

import_awaiting = 정답 코드도 예제도 없는 문제(`judge crosscheck --adopt` 명령으로 멤버들의 풀이에서 정답 코드를 고를 수 있습니다)
import_notes = 참고
import_bare = 예제로만 채점하는 문제(무엇이 빠졌는지는 `judge gen ID`가 알려 줍니다)
import_present = 이미 있어서 그대로 둔 문제
import_lacking = 멤버가 풀었지만 가져올 곳에 없는 문제
import_refused = 추가하지 못한 문제
imported_nothing = 추가한 문제가 없습니다. 가져올 곳에는 문제가 { $offered }개 있습니다.
imported = 문제 { $count }개(테스트 케이스 { $cases }개)를 추가했습니다: { $ids }
imported_next = 다음 단계: problems/ 폴더를 커밋하고 `judge grade` 명령을 실행하세요.
step_summary_failed = 스텝 요약을 쓸 수 없습니다: { $error }. GITHUB_STEP_SUMMARY를 확인하세요.
unvouched = 정답 코드가 없어서 적힌 답이 맞는지 확인할 수 없습니다.
standard_output = 표준 출력
warning_label = 경고:
error_label = 오류:
toolchains_heading = 언어별 도구 (채점할 언어의 것만 있으면 됩니다)
sandbox_heading = 샌드박스
cache_heading = 캐시
cache_not_writable = 캐시에 쓸 수 없습니다. 느려질 뿐 결과는 같습니다. 위치는 JUDGE_CACHE_DIR로 바꿉니다.
generated = { $id }: 테스트 케이스 { $count }개, 그중 자동 생성 { $generated }개.
fill_in_to_generate = {"  "}테스트 케이스를 자동 생성하려면 { $manifest }에 다음을 채우세요:
out_of_date = { $path } 파일이 최신이 아닙니다. `judge gen { $id }` 명령을 실행하세요.
wrote = { $path } 파일을 저장했습니다.
kept_as_written = {"  "}적힌 답을 그대로 두었습니다: { $disagreement }. 틀린 쪽을 고치세요.
shard_form = 2/4처럼 쓰세요. I는 1부터 N까지입니다
unknown_argument = 알 수 없는 명령이나 옵션입니다: `{ $argument }`
missing_argument = `{ $argument }`에 값이 필요합니다
invalid_argument = `{ $value }`{ JOSA($value, "은") } `{ $argument }`에 쓸 수 없는 값입니다
misused_argument = `{ $argument }`{ JOSA($argument, "을") } 이렇게 쓸 수 없습니다
see_help = 사용법은 --help를 붙여 확인하세요.
did_you_mean = `{ $name }`{ JOSA($name, "을") } 쓰려고 하셨나요?
kept = { $path } 파일은 이미 있어서 그대로 두었습니다.
workflow_advice = GitHub Actions 워크플로도 만들려면 judge 저장소의 URL로 `judge init --source GIT_URL`을 실행하세요.
gradable_now = 지금 채점할 수 있는 파일은 { $count }개입니다.
not_gradable_yet = { $count }개는 아직 채점할 수 없습니다. `judge import SOURCE`로 문제를 가져오세요. 카탈로그 주소는 `judge import --help`에 있습니다.
fit_no_pattern = 어느 패턴에도 맞지 않는 파일은 제외됩니다. 예:
init_next = `judge grade`를 실행해 본 뒤 커밋하고 푸시하세요.
no_members_found = 스터디원의 파일을 찾지 못해 다음 경로로 설정합니다: { $patterns }
layout_found = 소스 파일 { $count }개를 살펴보니 스터디원 이름이 있는 곳은 { $place }입니다: { $patterns }
similar_members = 같은 사람이거나 오타로 보이는 이름이 있습니다. 합치려면 judge.toml 맨 아래 줄들의 주석을 푸세요.
added = { $folder }에 문제를 추가했습니다: { $title }, 테스트 케이스 { $count }개.
trial_agrees = {"  "}정답 코드를 케이스 { $count }개에 실행해 보니 답이 모두 일치합니다.
guessed = 추측한 내용:
next_fill_in = 다음 단계: { $manifest }(`reference` 포함), { $examples } 파일을 채운 뒤 `judge gen { $id }` 명령을 실행하세요.
examples_ready = 이제 예제로 채점할 수 있습니다. 테스트 케이스를 자동 생성하려면 { $manifest }에 다음을 채우세요:
next_run = 다음 단계: `judge { $command } { $id }` 명령을 실행하세요.
report_over_source = { $path }{ JOSA($path, "은") } 소스 파일 이름이어서 보고서가 덮어쓰게 됩니다
report_over_source_fix = 보고서에 별도의 경로를 주거나, 표준 출력으로 보내려면 -를 쓰세요.
reports_collide = 보고서 두 개의 경로가 같습니다: { $path }
reports_collide_fix = 보고서마다 다른 경로를 지정하세요.
watching = 파일을 저장하면 다시 채점합니다. 끝내려면 Ctrl-C를 누르세요.
define_function = 다음 함수를 작성하세요: { $signature }
read_and_print = 표준 입력을 읽고 답을 출력하세요.
limits = { $time }초, { $memory } MiB
language_limits = { $language }에서는 { $limits }
cases_and_limits = 테스트 케이스 { $count }개, 케이스당 제한은 { $limits }.
reference_plays = 정답 코드는 { $count }라운드를 진행합니다.
wrote_starter = { $path } 파일을 만들었습니다. 다 풀었으면: judge run { $word }
inputs_from_seed = 시드 { $seed }의 입력 { $count }개
no_counterexample = { $tried }에서 반례를 찾지 못했습니다.
counterexample_saved = { $tried }{ JOSA($tried, "을") } 시도해 반례를 찾았습니다. { $path }에 `{ $case }` 케이스로 저장했으니 `judge gen`을 실행하세요.
counterexample_unsaved = { $tried }{ JOSA($tried, "을") } 시도해 반례를 찾았습니다. 테스트 케이스로 남기려면 --save를 붙이세요.
counterexample_found = { $tried }{ JOSA($tried, "을") } 시도해 반례를 찾았습니다.

## execute

answer_limit = 원소 { $items }개, 중첩 { $max_nesting }단계
answer_too_large = 반환값이 너무 커서 읽을 수 없습니다(한도: { $limit }).
returned_nothing = 답을 반환하지 않고 종료 코드 0으로 끝났습니다.
program_ended = { $ending }.

## explain

stage_step = 단계
stage_complete = 완성
rounds_unavailable = 라운드를 보여 주거나 비교할 수 없습니다: { $error }

## files

does_not_exist = { $path }{ JOSA($path, "이") } 없습니다
check_spelling = 경로와 철자를 확인하세요.
is_a_folder = { $path }{ JOSA($path, "은") } 폴더입니다
is_special_file = { $path }{ JOSA($path, "은") } 일반 파일이 아닙니다
name_a_file = 파일을 지정하세요.
file_too_large = { $path }의 크기가 { $mib } MiB를 넘습니다
file_too_large_fix = 크기를 줄이거나 파일을 나누세요.
not_text = { $path }{ JOSA($path, "은") } 텍스트 파일이 아닙니다
not_text_fix = UTF-8 텍스트로 저장하세요.
newer_format = 이 파일의 형식은 { $newer }인데 이 judge는 형식 { $format }까지만 읽습니다
install_newer = 더 새 버전의 judge를 설치하세요.
bad_format = `format`이 버전 번호가 아닙니다
bad_format_fix = `format = { $format }`처럼 쓰세요.
toml_fault = TOML 내용이 올바르지 않습니다({ $cause })
unknown_key = 알 수 없는 키 `{ $key }`
unknown_type = 알 수 없는 타입 `{ $name }`
unknown_value = 알 수 없는 값 `{ $value }`
missing_key = `{ $key }` 키가 없습니다
add_key = 이 테이블에 `{ $key }` 키를 추가하세요.
quote_key = `"앨리스" = …`처럼 이름을 따옴표로 감싸세요.
quote_value = 따옴표로 감싼 문자열로 쓰세요.
mend_line = 이 줄을 고치세요.

## grading

no_testlib_decision_fix = 그 프로그램을 고치세요. 저장된 답이 틀렸다고 하면 정답 코드를 고치세요.
answered_first = 정답은 이미 출력한 뒤였습니다. 같은 파일에 있는 두 번째 풀이처럼, 그 뒤에 실행되는 코드를 찾아보세요.
printed_nothing = 답을 출력하지 않고 종료 코드 0으로 끝났습니다.
extra_lines = 이 입력에서는 디버그 출력 같은 불필요한 줄만 빼면 답이 맞습니다.
wrong_type = 답의 타입이 다릅니다: { $mismatch }.
checker_says = 체커의 메시지: { $words }
no_decision = { $role } { $name }{ JOSA($name, "이") } 판정을 내리지 않았습니다. { $cause }
no_decision_fix = { $role }{ JOSA($role, "을") } 고치세요. 통과는 종료 코드 42, 실패는 43이어야 합니다.
at_character = { $number }번째 글자
at_word = { $number }번째 단어
at_line = { $number }번째 줄
at_index = 인덱스 { $index }
at_index_of_other_length = 인덱스 { $index }(원소 수는 정답 { $expected }개, 내 답 { $actual }개)
no_reference = 문제 `{ $id }`에 정답 코드가 없습니다
no_reference_fix = problem.toml에 `reference = "FILE"`을 추가하세요.
mend_reference_or_input = 정답 코드나 입력을 고치세요.
mend_reference_or_returns = 정답 코드나 problem.toml의 `returns`를 고치세요. 더 큰 수에는 `long`을 씁니다.
validator_rejects = validator가 거부했습니다

## import

catalogue_lacks_checker = 정답이 여러 개인 문제인데 채점기(checker)가 없습니다.
catalogue_lacks_checker_fix = 채점기가 없으면 맞는 풀이도 틀렸다고 나옵니다. `judge new`로 추가하고 채점기를 직접 작성하세요.
catalogue_other_language = 지원하지 않는 언어입니다
catalogue_left_out = { $name } 파일은 제외했습니다: { $why }
name_source_file = 소스 코드가 든 파일을 지정하세요.
bad_id = `{ $id }`{ JOSA($id, "은") } 문제 ID로 쓸 수 없습니다. ID는 폴더 이름이기도 합니다
bad_id_fix = `two-sum`처럼 문자, 숫자, `-`, `_`로 된 짧은 이름을 쓰세요. 경로는 --from 뒤에 씁니다.
interrupted = 실행이 중단되었습니다
run_command_again = 명령을 다시 실행하세요.
import_invalid = 올바른 문제가 만들어지지 않습니다: { $cause }
import_invalid_fix = 원본에서 그 부분을 고치거나, --from 없이 만든 빈 틀을 채우세요.
folder_exists = { $path } 폴더가 이미 있습니다
folder_exists_fix = 다른 ID를 고르거나 그 폴더를 먼저 지우세요.
kattis_mixed_flags = 케이스마다 validator 플래그가 다릅니다
kattis_flags_fix = 패키지의 validator 플래그를 고치세요.
kattis_no_validator = problem.yaml은 custom validator를 요구하는데 { $path }에 없습니다
kattis_no_validator_fix = validator를 추가하거나 `validation`을 지우세요.
kattis_case_arguments = 케이스가 제출 코드에 실행 인자를 넘깁니다
kattis_flag_needs_number = `{ $flag }` 뒤에 숫자가 필요합니다
kattis_unknown_flag = `{ $flag }`{ JOSA($flag, "은") } 기본 validator의 플래그가 아닙니다
kattis_tolerance_and_spaces = 오차 허용과 `space_change_sensitive`를 함께 지원하는 체커가 없습니다
kattis_scored = 부분 점수가 있는 문제입니다
kattis_interactive = 인터랙티브 문제입니다
kattis_other_kind = `{ $word }` 유형의 문제입니다
kattis_bad_limit = { $path }: `{ $word }`{ JOSA($word, "은") } 올바른 제한값이 아닙니다
kattis_bad_limit_fix = 단위 없이 양수로 쓰세요.
kattis_usual_memory = 패키지에 메모리 제한이 없어 { $usual_memory } MiB로 정했습니다.
kattis_usual_time = 패키지에 시간 제한이 없어 { $usual }초(Python은 { $python }초)로 정했습니다.
kattis_python_time = 패키지의 제한은 더 빠른 PyPy 기준이어서 Python은 { $python }초로 정했습니다.
kattis_invalid = { $path }의 내용이 올바르지 않습니다: { $cause }
mend_yaml = YAML을 고치세요.
kattis_no_table = 키와 값으로 된 테이블이 아닙니다
kattis_adds_code = 제출 코드에 코드를 덧붙이는 문제입니다
kattis_own_grader = 자체 grader를 쓰는 문제입니다
kattis_reference = 맞은 제출 { $name }{ JOSA($name, "을") } 정답 코드로 씁니다.
kattis_no_reference = 정답 코드가 없습니다. 맞은 제출 중에 지원하는 언어로 된 단일 파일이 없습니다.
kattis_no_data = { $path }의 sample/, secret/ 아래에 .in 파일이 없습니다
kattis_no_data_fix = 패키지의 테스트 데이터를 먼저 생성하거나 내려받으세요.
kattis_further_files = 케이스에 추가 파일이 딸려 있습니다
kattis_unsupported = { $path }{ JOSA($path, "은") } 채점할 수 없습니다: { $cause }
kattis_unsupported_fix = 입력 하나를 읽고 답 하나를 출력하는 pass-fail 문제를 고르세요.
kattis_not_one_file = { $path }{ JOSA($path, "은") } 지원하는 언어의 소스 파일 하나로 된 프로그램이 아닙니다
kattis_not_one_file_fix = build나 run 스크립트 없이 파일 하나로 만드세요. C와 C++ 헤더는 옆에 두어도 됩니다.
already_a_problem = { $path }{ JOSA($path, "은") } 이미 문제 폴더입니다
already_a_problem_fix = 폴더를 problems/ 안으로 복사하세요.
nothing_to_import = { $path }에 README.md, problem.yaml, .in 파일이 모두 없습니다
nothing_to_import_fix = 문제 하나의 저장된 지문, Kattis 패키지, 또는 .in/.out 파일이 든 폴더를 지정하세요.
pair_without_answer = { $path } 옆에 .out이나 .ans 파일이 없습니다
pair_without_answer_fix = 답 파일을 추가하거나, `judge gen`이 채울 수 있도록 --solution FILE을 지정하세요.
pair_answers_differ = { $first }{ JOSA($first, "과") } { $second }의 답이 서로 다릅니다
pair_answers_differ_fix = 틀린 쪽을 지우세요.
pair_input_left_out = { $path }{ JOSA($path, "은") } 답이 없거나 중복되어 제외했습니다.
pair_answer_left_out = { $path }{ JOSA($path, "은") } .in 파일이 없어 제외했습니다.
pair_usual_limits = 제목은 ID로, 제한은 기본값인 { $time }초와 { $memory } MiB로 정했습니다.
pair_usual_checker = 케이스마다 답이 하나라고 보고 줄 단위로 비교합니다. 그렇지 않다면 [checker]를 추가하세요.
bad_cell = 예제 { $number }의 `{ $name }` 값은 `{ $cell }`인데, { $cause }
bad_cell_fix = 지문을 복사해 그 칸을 JSON으로 쓰세요. 문자열은 따옴표로, 배열은 대괄호로 감쌉니다.
cell_lost_text = 내용이 전부 또는 일부 사라졌습니다
cells_unquoted = `{ $name }` 열은 따옴표가 빠진 문자열로 보았습니다.
cell_of_other_kind = 다른 예제의 값과 종류가 다릅니다
no_single_type = 예제만으로는 `{ $name }`의 타입을 하나로 정할 수 없습니다
no_single_type_fix = --solution FILE로 Java, C++, Rust 풀이를 주거나 그 열을 고치세요.
cell_declared_otherwise = 풀이에는 { $ty } 타입으로 선언되어 있습니다
cell_declared_otherwise_fix = 이 문제의 풀이가 맞는지 확인하거나 그 칸을 고치세요.
cell_is_one_number = `{ $name }`의 { $cell }{ JOSA($cell, "을") } 숫자 하나로 보았습니다.
no_examples = 입출력 예 같은 제목 아래에 예제 표나 `입력 #1` 블록이 없습니다
no_examples_fix = --from 없이 빈 틀을 만들고 예제를 직접 쓰세요.
example_tables_differ = 예제 표마다 매개변수가 다릅니다
example_table_empty = 예제 표가 비어 있습니다
example_row_length = 예제 표의 { $index }번째 행은 { $found }칸인데 머리글은 { $wanted }칸입니다
example_lines_unpaired = 예제에서 `입력:` 줄과 `출력:` 줄의 짝이 맞지 않습니다
example_blocks_unpaired = 예제에서 `입력` 블록과 `출력` 블록의 짝이 맞지 않습니다
mend_examples = 지문을 복사해 예제를 고치거나, --from 없이 직접 쓰세요.
column_twice = 예제 표에 `{ $name }` 열이 두 개 있습니다
parameters_in_column_order = 매개변수 순서는 표의 열 순서를 따랐습니다.
column_is_no_parameter = 예제 표의 `{ $name }` 열은 매개변수 이름이 아닙니다
answer_is_last_column = 마지막 열 `{ $name }`{ JOSA($name, "을") } 답으로 보았습니다.
no_answer_column = { $columns } 열 중에 이름이 `result`나 `return`인 것이 없습니다
several_answer_columns = { $columns } 열 중에 답일 수 있는 것이 둘 이상입니다
columns_do_not_match = 예제의 열 { $columns }{ JOSA($columns, "이") } 풀이의 매개변수({ $own })와 맞지 않습니다
columns_do_not_match_fix = 풀이의 매개변수 이름을 지문과 맞추거나, 매개변수가 아닌 열을 지우세요.
parameters_paired = 풀이의 매개변수({ $own })를 차례대로 { $columns } 열로 보았습니다.
columns_left_out = 매개변수가 아닌 열은 제외했습니다: { $columns }.
mend_header = --solution FILE로 풀이를 주거나, 지문을 복사해 표의 머리글을 고치세요.
answer_has_type = 답은 { $ty }
parameter_has_type = `{ $name }`{ JOSA($name, "은") } { $ty }
types_from_examples = 예제로 보아 { $types }입니다. 사이트에서 `long`인 값은 `int`를 `long`으로 고치세요.
reference_beside_statement = 지문 옆에 있는 { $name }{ JOSA($name, "을") } 정답 코드로 씁니다.
give_solution = --solution FILE로 이 문제의 풀이를 지정하세요.
no_samples = 저장된 예제가 없습니다. cases/1.in, cases/1.out처럼 추가하거나 백준허브의 예제 저장 기능을 켜세요.
sample_without_answer = 예제 { $number }번은 출력이 없어서 뺐습니다.
format_not_read = 입력 형식을 읽지 못했습니다. 케이스를 생성하려면 [input]에 형식을 적어 주세요.
limits_not_saved = 제한이 저장되어 있지 않아 넉넉하게 { $time }초, { $memory } MiB로 정했습니다.
slower_languages = Java, Python, JavaScript에는 백준처럼 시간과 메모리를 더 줍니다.
several_answers = 정답이 여러 개인 문제인데(“{ $sentence }”) 체커가 저장되어 있지 않습니다
several_answers_fix = --from 없이 빈 틀을 만들고 [checker] 프로그램을 추가하세요.
maybe_several_answers = 정답이 여러 개일 수 있습니다(“{ $sentence }”). 그렇다면 [checker]를 추가하세요.
stated_tolerance = 지문에 따라 오차를 { $tolerance }까지 허용합니다.
usual_tolerance = 허용 오차를 알 수 없어 실수의 오차를 { $tolerance }까지 허용합니다.
interactive_problem = `{ $name }`{ JOSA($name, "은") } 인터랙티브 문제입니다
file_io_problem = `{ $name }`{ JOSA($name, "은") } 표준 입출력 대신 파일을 읽거나 쓰는 문제입니다
stdio_problem_fix = 표준 입력을 읽고 답 하나를 출력하는 문제를 고르세요.
companion_invalid = Competitive Companion이 저장한 문제가 아닙니다: { $cause }
companion_invalid_fix = 문제 하나의 `name`과 `tests`가 든 JSON 또는 .prob 파일을 지정하세요.
no_statement_heading = `# [level 2] 제목 - 12345` 같은 제목이 없습니다
no_statement_heading_fix = 백준허브가 저장한 README.md, Competitive Companion의 JSON, Kattis 패키지, 또는 .in/.out 파일이 든 폴더를 지정하세요.
html_too_deep = HTML이 너무 깊게 중첩되어 있습니다
html_too_deep_fix = 지문을 다시 저장하세요.
solution_is_program = { $name }{ JOSA($name, "은") } `{ $usual_name }` 함수가 아니라 표준 입출력 프로그램으로 보았습니다.
undeclared_types = { $name }에 선언되지 않은 타입은 모두 `int`로 보았습니다.
reference_answers = 케이스 `{ $name }`의 답은 { $expected }인데 정답 코드는 { $answer }{ JOSA($answer, "을") } 냅니다

## language

no_testlib = { $path } 파일이 testlib.h를 포함하는데, 이 작업 공간에는 그 헤더가 없습니다.
no_testlib_fix = 헤더를 problems/testlib.h로 저장하세요.
install_configured = 패키지 관리자로 설치하거나 judge.toml의 [language.{ $name }] 설정을 고치세요.
no_main = `main`이 없어 실행할 것이 없습니다. 주석 처리되었거나 철자가 틀리지 않았나요?
undefined_name = `{ $name }`{ JOSA($name, "을") } 사용하지만 정의가 없습니다. 철자를 확인하거나 정의를 추가하세요.
globals_too_large = 전역 배열이 너무 커서 프로그램에 들어가지 않습니다. 크기를 줄이세요.
needs_cpp = GCC 8 또는 Clang 14 이상
local_class = `{ $name }`{ JOSA($name, "이") } 메서드 안에 선언한 지역 클래스에 있어 호출할 수 없습니다. 그 클래스를 최상위로 옮기세요.
needs_java = Java 8 이상
needs_node = Node 14 이상
needs_python = Python 3.8 이상
stack_overflow = 스택 오버플로: 재귀가 너무 깊습니다
needs_rust = Rust 1.70 이상
unknown_language = { $path }{ JOSA($path, "은") } 지원하는 언어의 파일이 아닙니다
unknown_language_fix = { $extensions } 중 하나를 쓰거나 judge.toml에 [language.NAME] 테이블을 추가하세요.
source_too_large = { $name }의 크기가 소스 파일의 한도인 { $mib } MiB를 넘습니다.
source_is_binary = { $name }{ JOSA($name, "은") } 바이너리 파일입니다. 소스 코드를 제출하세요.
source_is_empty = { $name }{ JOSA($name, "이") } 비어 있습니다. 저장한 뒤 다시 실행하세요.
must_define =
    { $file }에 `{ $function }` 함수를 다음과 같이 정의해야 합니다:

    { $starter }
not_on_path = PATH에 `{ $name }`{ JOSA($name, "이") } 없습니다
tool_does_not_work = { $program }{ JOSA($program, "이") } 동작하지 않습니다: { $words }
tool_too_old = { $version }{ JOSA($version, "은") } 너무 오래되었습니다. 필요한 버전: { $requirement }
install_it = 설치 방법: { $install }

## model

reason_unproven = 보드가 틀렸는지 확신할 수 없어 틀린 곳을 짚지 않습니다.
reason_prints_too_much = 출력이 너무 많습니다.
reason_stopped = 틀린 보드를 확인하기 전에 제한을 넘어 중단되었습니다.
reason_crashed = 틀린 보드를 확인하기 전에 런타임 에러로 멈췄습니다.
reason_unmatched = 내 보드가 정답 코드의 보드와 대응되지 않습니다. 풀이 방식이 다를 뿐일 수도 있어 틀린 곳을 짚지 않습니다.
reason_no_reference = 내 보드와 비교할 정답 보드가 없습니다.
reason_not_found = 내 코드의 변수 중에서 보드를 찾지 못했습니다.
reason_not_probed = 이 파일의 변수를 추적할 수 없었습니다.
reason_too_large = 보드가 너무 커서 추적하지 않았습니다.
warn_reference_disputed = 케이스 `{ $case }`에서 멤버 { $voters }명 중 { $count }명이 저장된 답과 다른 같은 답을 냈습니다: { $answer }. 저장된 답이 틀렸거나 정답이 여러 개일 수 있습니다.
warn_case_disputed = 멤버 { $count }명이 케이스 `{ $case }` 하나에서만 실패했습니다. 사이트에는 없는 종류의 입력일 수 있습니다.
warn_several_answers = 대부분의 케이스를 통과한 멤버 { $count }명이 케이스 `{ $case }`에서 서로 다른 답을 냈습니다. 정답이 여러 개인 문제라면 채점기(checker)가 필요합니다.
chars_backwards = `{ $first }-{ $last }` 범위의 순서가 거꾸로입니다. 문자 `-`는 맨 뒤에 쓰세요
chars_empty = `chars`에 문자가 하나도 없습니다
cannot_read = { $path }{ JOSA($path, "을") } 읽을 수 없습니다: { $error }
cannot_write = { $path }에 쓸 수 없습니다: { $error }
free_space = 디스크가 가득 찼습니다. 공간을 확보하세요.
past_size_limit = 이 시스템의 파일 크기 한도를 넘었습니다. 다른 곳에 저장하세요.
read_only_disk = 읽기 전용 디스크입니다. 다른 디스크에서 작업하세요.
check_permissions = 경로와 권한을 확인하세요.
temporary_folder_failed = 임시 폴더를 쓰거나 프로세스를 시작하지 못했습니다: { $error }
temporary_folder_failed_fix = TMPDIR에 쓰기 권한과 여유 공간이 있는지 확인하세요.
use_one_of = 다음 중 하나를 쓰세요: { $names }.
element_of = `{ $name }`의 { $value }
wrong_length = { $what }의 길이는 { $length }인데 { $rule }
ragged_rows = { $what }의 길이({ $length })가 앞 행({ $first })과 다른데 `ragged`가 설정되어 있지 않습니다
character_not_allowed = `{ $name }`에 { $c } 문자가 있는데 `chars`는 { $chars }입니다
out_of_bounds = `{ $name }`에 { $value }{ JOSA($value, "이") } 있는데 `{ $key }`{ JOSA($key, "은") } { $bound }입니다
size_is = `size`는 { $size }입니다
size_is_range = `size`는 { $low }~{ $high }입니다
size_follows = `{ $name }`에 따르면 { $size }입니다
columns_are = `columns`에 따르면 { $count }입니다
not_among_values = `{ $name }`에 { $value }{ JOSA($value, "이") } 있는데 `values`는 { $values }입니다
not_distinct = `{ $name }`에 { $value }{ JOSA($value, "이") } 두 번 나오는데 `distinct`가 설정되어 있습니다
out_of_order = `{ $name }`에서 { $first }{ JOSA($first, "이") } { $second }보다 앞에 있는데 `order`는 { $order }입니다
wrong_count = `{ $name }`에 `{ $value }`{ JOSA($value, "이") } { $count }개 있는데 `counts`는 { $allowed }입니다
cell_breaks_key = `{ $name }`의 { $row }행 { $column }열에 있는 { $value }{ JOSA($value, "이") } `{ $key }` 조건에 어긋납니다
not_that_graph = `{ $name }`의 `graph`는 { $kind }인데 { $cause }
graph_has_loop = 정점 { $vertex }에서 자기 자신으로 가는 간선이 있습니다
graph_repeats_edge = 정점 { $from }, { $to } 사이에 간선이 두 개 있습니다
graph_not_connected = 연결되지 않은 정점이 있습니다
graph_has_cycle = 사이클이 있습니다
graph_extra_parent = 정점 { $vertex }에 있을 수 없는 부모가 있습니다
wrong_test_count = 테스트가 { $count }개인데 `tests`는 { $low }~{ $high }입니다
in_test = { $number }번째 테스트: { $cause }
on_input_line = { $number }번째 줄: { $cause }
input_ends_early = `{ $name }`{ JOSA($name, "을") } 다 읽기 전에 입력이 끝났습니다
input_goes_on = 입력이 끝나야 하는데 내용이 더 있습니다
wrong_word_count = `{ $name }`에는 값이 { $wanted }개 필요한데 이 줄에는 { $found }개 있습니다
word_not_of_type = `{ $name }` 자리의 `{ $word }`{ JOSA($word, "은") } { $ty } 값이 아닙니다
bad_formula = `{ $formula }`{ JOSA($formula, "은") } 숫자도 아니고 이름, + - * /, len(), min(), max()로 쓴 식도 아닙니다
formula_too_long = 식은 { $most }자를 넘을 수 없습니다
formula_has_no_value = `{ $formula }` 식이 범위를 넘거나 0으로 나눕니다
not_a_size = 크기는 0 이상의 수, [최소, 최대], 매개변수 이름, 식 중 하나여야 합니다
bad_distinct = `distinct`는 true, false, "cells" 중 하나여야 합니다
too_large_for_int = { $int }{ JOSA($int, "은") } 32비트 int의 범위를 벗어납니다
not_of_type = { $value }{ JOSA($value, "은") } { $this } 타입이 아닙니다
of_other_type = { $value }{ JOSA($value, "은") } { $kind }{ JOSA($kind, "이고") } { $this } 타입이 아닙니다
nested_too_deep = 배열은 { $depth }차원까지만 쓸 수 있습니다
kind_integer = 정수
kind_double = 실수
kind_boolean = 불리언
kind_string = 문자열
kind_array = 배열
kind_other = 그 밖의 값
verdict_ac = 맞았습니다
verdict_wa = 틀렸습니다
verdict_tle = 시간 초과
verdict_mle = 메모리 초과
verdict_ole = 출력 초과
verdict_re = 런타임 에러
verdict_ce = 컴파일 에러
verdict_je = 채점 오류
verdict_skip = 건너뜀

## problem

awaiting_reference_fix = 세 명 이상이 풀었다면 `judge crosscheck --adopt { $id }` 명령을 실행하세요.
no_cases_fix = 문제 폴더의 { $examples }에 케이스를 추가하거나 `judge gen { $id }` 명령을 실행하세요.
no_cases = 문제 `{ $id }`에 테스트 케이스가 없습니다
no_such_case = 문제 `{ $id }`에 `{ $name }` 케이스가 없습니다
case_name_taken = `{ $name }`{ JOSA($name, "은") } { $path }에서 이미 쓰는 이름입니다
rename_case = 한쪽 케이스의 이름을 바꾸세요.
in_case = 케이스 `{ $name }`: { $cause }
case_name_empty = 이름이 비어 있습니다
case_name_empty_fix = 이름을 지정하세요.
case_without_answer = 답이 없습니다
case_without_answer_fix = `expected`를 추가하거나 문제에 `reference`를 지정하세요.
expected_not_string = `expected`가 문자열이 아닙니다
case_is_text = {"["}function]이 없는 문제의 케이스는 텍스트입니다. `input = "1 2{ $newline }"`, `expected = "3{ $newline }"`처럼 쓰세요.
input_not_table = `input`이 테이블이 아닙니다
input_not_table_fix = {"["}case.input] 아래에 매개변수마다 키를 하나씩 쓰세요.
input_not_string = `input`이 문자열이 아닙니다
input_not_string_fix = 텍스트로 쓰거나 문제에 [function]을 추가하세요.
pair_for_function = { $path }{ JOSA($path, "은") } 텍스트인데 이 문제의 케이스는 함수의 인자입니다
pair_for_function_fix = TOML 파일에 [[case]]로 쓰세요.
pair_has_no_answer = { $path }의 답이 없습니다
pair_has_no_answer_fix = 옆에 .out 파일을 추가하거나 문제에 `reference`를 지정하세요.
argument_missing = `{ $name }`{ JOSA($name, "이") } 없습니다
argument_missing_fix = 모든 매개변수에 값을 지정하세요.
mend_case_or_constraints = 케이스나 problem.toml의 제한 조건을 고치세요.
write_value_of_type = { $ty } 타입의 값을 쓰세요.
bad_size = `{ $key }`{ JOSA($key, "이") } 올바른 크기가 아닙니다
bad_size_fix = 256처럼 MiB 단위의 정수로 쓰세요.
bad_time = `time`이 올바른 시간이 아닙니다
bad_time_fix = 0.001부터 3600까지, 초 단위로 쓰세요.
language_limits_fix = `{ $language } = {"{"} time = 6.0 {"}"}`처럼 쓰세요.
language_limits_not_table = `{ $language }`{ JOSA($language, "이") } 테이블이 아닙니다
not_in_problem_folder = 문제 폴더에 { $path } 파일이 없습니다
not_in_problem_folder_fix = 파일을 추가하거나 이름을 고치세요.
mistake_name_taken = 이름이 같은 오답 코드가 두 개 있습니다
rename_file = 한쪽 파일의 이름을 바꾸세요.
gap_reference = 정답을 구할 `reference` 지정
gap_generator = 표준 입출력 문제에는 [input] 테이블이나 `program`이 있는 [[generate]] 테이블이 필요합니다
gap_bounds = 매개변수 `{ $name }`에 `{ $keys }` 지정
gap_unread = 다음 조건을 반영한 뒤 `unread`에서 삭제: { $constraint }
recipe_name_taken = 이름이 같은 생성 규칙이 두 개 있습니다
rename_one = 한쪽의 이름을 바꾸세요.
too_many_cases = 케이스가 너무 많습니다
too_many_cases_fix = { $max_count }개 이하로 줄이세요.
search_needs_board = `search`는 [board] 테이블이 있고 `program`이 없을 때만 쓸 수 있습니다
search_needs_function = `search`는 [function] 문제에서만 쓸 수 있습니다
remove_search = `search`를 지우세요.
program_not_steered = `params`와 `edges`는 `program`에 적용되지 않습니다
program_not_steered_fix = 대신 `args`를 넘기세요.
no_constraints = 표준 입출력 문제에는 입력 생성에 쓸 제한 조건이 없습니다
no_constraints_fix = 문제에 [input] 테이블을 추가하거나 이 생성 규칙에 `program`을 지정하세요.
unknown_parameter = 알 수 없는 매개변수 `{ $name }`
bad_name_fix = 영문자로 시작하고 영문자, 숫자, `_`만 쓰세요.
bad_function_name = `{ $name }`{ JOSA($name, "은") } 함수 이름으로 쓸 수 없습니다
parameter_name_taken = 이름이 같은 매개변수가 두 개 있습니다
bad_parameter_name = 매개변수 이름으로 쓸 수 없습니다
in_parameter = 매개변수 `{ $name }`: { $cause }
bounds_need_numbers = `min`과 `max`는 숫자에만 쓸 수 있는데 타입이 { $ty }입니다
bounds_need_numbers_fix = 길이는 `size`로 제한하세요.
bound_does_not_fit = 경곗값이 { $ty } 타입에 맞지 않습니다
bound_does_not_fit_fix = 경곗값을 고치거나 `long`을 쓰세요.
min_above_max = `min`이 `max`보다 큽니다
swap_them = 두 값을 서로 바꾸세요.
chars_need_strings = `chars`는 문자열에만 쓸 수 있는데 타입이 { $ty }입니다
remove_chars = `chars`를 지우세요.
size_dimensions = { $ty } 타입은 { $dimensions }차원인데 `size`의 항목은 { $given }개입니다
size_dimensions_fix = 차원마다 항목을 하나씩 쓰세요. 범위는 `size = [[1, 100]]`처럼 중첩합니다.
size_backwards = 크기 [{ $low }, { $high }]의 순서가 거꾸로입니다
swap_ends = 양 끝을 서로 바꾸세요.
size_names_nothing = `{ $name }`{ JOSA($name, "은") } 크기를 정할 수 있는 다른 매개변수가 아닙니다
sizes_circular = 이 매개변수와 `{ $name }`의 크기가 서로를 참조합니다
sizes_circular_fix = 한쪽에 범위를 지정하세요.
formula_names_nothing = 여기서는 `{ $term }`{ JOSA($term, "을") } 쓸 수 없습니다
formula_names_nothing_fix = 앞에 나온 정수의 이름을 쓰세요. 앞에 나온 배열이나 문자열의 길이는 len(이름)으로 씁니다.
key_does_not_apply = 이 { $ty } 매개변수에는 `{ $key }`{ JOSA($key, "을") } 쓸 수 없습니다
remove_key = `{ $key }`{ JOSA($key, "을") } 고치거나 지우세요.
keys_conflict = `{ $key }`{ JOSA($key, "과") } `{ $other }`{ JOSA($other, "은") } 함께 쓸 수 없습니다
keys_conflict_fix = 한쪽은 `validator`로 검사하세요.
no_values = `values`가 비어 있습니다
not_a_cell = `{ $value }`{ JOSA($value, "은") } 한 칸에 들어갈 수 있는 값이 아닙니다
not_a_cell_fix = 문자 하나 또는 타입에 맞는 값 하나를 쓰세요.
in_column = { $number }번째 열: { $cause }
columns_and_size = `columns`는 { $count }개인데 `size`에 적힌 행의 길이는 다릅니다
columns_and_size_fix = 행의 각 자리마다 열을 하나씩 쓰세요.
bad_column_type = 열의 `type`은 배열일 수 없고, [input]에서만 매개변수의 타입과 다를 수 있습니다
input_and_function = 한 문제에 [function]과 [input]을 함께 쓸 수 없습니다
not_once_in_lines = `{ $name }`{ JOSA($name, "은") } `lines`에 정확히 한 번 나와야 합니다
not_once_in_lines_fix = 매개변수마다 입력에 나오는 자리에 이름을 쓰세요.
array_shares_line = 배열 `{ $name }`{ JOSA($name, "이") } 다른 값과 같은 줄에 있습니다
array_shares_line_fix = `lines`에 별도 항목으로 쓰세요.
string_would_split = `{ $name }`의 문자열에 공백 문자가 들어가면 값이 둘로 나뉩니다
string_would_split_fix = 공백은 한 줄을 혼자 차지하는 문자열에만 쓸 수 있습니다.
rows_not_counted = `{ $name }`{ JOSA($name, "이") } 몇 줄인지 앞의 입력으로는 알 수 없습니다
rows_not_counted_fix = `size`를 숫자로 쓰거나 앞 줄의 값으로 나타내세요.
bad_tests_end = `end`는 텍스트 한 줄이거나 "EOF"여야 합니다
board_parameter_fix = {"["}function]이나 [input]에 `string[]` 또는 `int[][]` 매개변수를 추가하세요.
board_parameter = `{ $name }`{ JOSA($name, "은") } 2차원 매개변수가 아닙니다
bad_stages = `stages`가 비어 있거나 이름이 중복됩니다
bad_stages_fix = 라운드의 각 단계를 순서대로 한 번씩 쓰세요.
checker_file_and_kind = `kind = "program"`과 `file`은 함께 써야 합니다
both_or_neither = 둘 다 쓰거나 둘 다 지우세요.
only_float_inexact = 오차는 `float` 체커에서만 허용됩니다
only_float_inexact_fix = 이 키를 지우거나 `kind = "float"`을 쓰세요.
bad_tolerance_fix = `kind = "float"`과 1e-6 같은 허용 오차를 쓰세요.
bad_tolerance = 허용 오차가 음수이거나, 오차를 받지 않는 체커입니다
not_a_case = 케이스로 읽지 않습니다. 케이스는 .toml 파일에 쓰거나, NAME.in과 NAME.out(또는 NAME.ans) 한 쌍으로 둡니다
no_break_spaces = 줄 바꿈 없는 공백(NBSP)을 일반 공백으로 읽습니다. 의도한 것이라면 케이스를 .toml 파일에 쓰세요
garbled_case = 텍스트가 아닌 바이트가 있어 맞는 풀이도 틀릴 수 있습니다. UTF-8로 저장하세요
misplaced_case = 케이스로 읽지 않습니다. 케이스는 `cases` 폴더에 둡니다
loose_tolerance = { $path }: `{ $key } = { $value }` 설정은 크게 벗어난 답도 통과시킵니다. 보통 1e-6을 씁니다.
and_more = {" "}외 { $count }개
about_files = { $paths }{ $more }: { $remark }.

## report

deciding_lines = 이 단계에서 내 보드를 결정한 줄:
printing_lines = 가장 자주 출력하는 줄:
answering_lines = 답을 결정한 줄:
step_number = { $step }단계
reference_holds = 정답 코드의 보드는 이렇게 바뀝니다.
wrong_cell = `{ $cell }`의 값은 { $expected }{ JOSA($expected, "이") } 맞는데 { $actual }입니다.
step_too_many = { $yours }{ JOSA($yours, "은") } 정답 코드가 끝나는 { $round }번째 단계까지 맞지만 그 뒤에 또 바뀝니다.
step_missing = { $yours }{ JOSA($yours, "은") } { $round }번째 단계까지 맞은 뒤 멈춥니다. 정답 코드의 보드는 더 바뀝니다.
step_never_taken = { $yours }{ JOSA($yours, "은") } 그대로인데 정답 코드의 보드는 바뀝니다.
step_differs = { $yours }{ JOSA($yours, "이") } { $round }번째 단계에서 처음 정답과 달라집니다.
table_differs = { $yours }{ JOSA($yours, "이") } 다 채워진 뒤의 모습이 정답과 다릅니다.
board_both = 일치 ✓
board_input = 입력
board_reference = 정답 코드
boards_left_out = 마지막 보드 앞의 { $count }개는 생략했습니다.
board_last = 마지막
board_stuck = 멈춤
too_few_voters = 예제를 통과하는 서로 다른 풀이를 낸 멤버가 3명이 안 되어 교차 검증하지 못한 문제
crosschecked = 풀이 { $solutions }개를 입력 { $inputs }개로 실행했습니다.
crosscheck_undecided = 그중 { $undecided }개에서는 과반수의 답이 없었습니다.
crosscheck_no_suspect = 다수와 다른 답을 낸 풀이는 없습니다.
crosscheck_reference_agrees = 정답 코드는 다수의 답과 어긋나지 않습니다.
crosscheck_left_out = 예제에서 틀리거나 컴파일되지 않아 제외한 파일:
crosscheck_disputed = 다수의 답이 정답 코드({ $path })와 다릅니다. 어느 쪽이 맞는지 확인하기 전에는 이 문제의 채점 결과를 그대로 믿지 마세요.
crosscheck_suspect = 이 입력에서 다수와 결과가 다릅니다. 다수가 같은 실수를 했을 수도 있으므로 채점 결과는 아닙니다.
label_majority = 다수의 답
crosscheck_maybe_illegal = 조건에 맞는 입력인지 검증되지 않았습니다. 먼저 문제의 제한 사항과 비교해 보세요.
adopted = 정답 코드로 복사한 파일
adopted_next = 다음 단계: `judge gen { $id }` 명령을 실행하세요.
adopted_nothing = 정답 코드로 채택한 풀이가 없습니다. 끝까지 답이 같은 풀이가 과반수여야 하고, 기존 정답 코드와 어긋나지 않아야 합니다.
warnings_heading = 주의해서 볼 채점 결과
warning_other_cases = 다른 케이스 { $count }개도 마찬가지입니다.
more_failures = 실패가 { $count }건 더 있습니다. 스텝 요약을 보세요.
column_solved = 해결
label_input = 입력
label_expected = 정답
label_got = 내 답
label_printed = 출력한 내용
boards_agree = ✓ 보드가 같습니다
boards_differ = ✗ { $cells }칸이 다릅니다
rows_and_columns = 행: { $rows }, 열: { $columns }.
step_round = { $round }라운드: { $stage }
step_start = 시작
step_stays = 멈춘 상태
rest_does_not_fit = 나머지는 분량이 넘쳐 생략합니다. 전체 목록은 JSON과 HTML 보고서에 있습니다.
report_title = 채점 보고서
failures_heading = 틀린 풀이
column_reason = 이유
column_files = 파일
column_problem = 문제
column_waiting = 기다리는 풀이
outdone_heading = 같거나 더 나은 제출이 있어 집계하지 않은 오답
with_files_heading = 맞았지만 파일 입출력 때문에 사이트에서는 틀릴 수 있는 풀이
wanted_heading = 먼저 추가하면 좋은 문제
files_accepted = 파일 { $count }개 중 { $accepted }개가 맞았습니다.
shard_of = 샤드 { $index }/{ $count }.
no_changed_file = 바뀐 파일 중 채점할 것이 없습니다.
no_file_graded = 채점한 파일이 없습니다.
changed_only = 바뀐 파일만 채점: { $outcome }
error_count = 오류 { $count }건.
files_not_graded = 채점하지 않은 파일 { $count }개
provenance = 문제: { $problem } ({ $by } 기준). 샌드박스: { $sandbox }.
file_count = 파일 { $count }개
files_by_members = { $members }명의 파일 { $files }개
more_files = 그 밖에 파일 { $count }개. 전체 목록은 JSON과 HTML 보고서에 있습니다.
reason_heading = { $reason } (파일 { $count }개)
board_expected = 정답
board_yours = 내 보드
rows_shown = 행: { $part }.
columns_shown = 열: { $part }.
earlier_frames = 앞의 보드 { $count }개는 생략했습니다.
later_frames = 뒤의 보드 { $count }개는 생략했습니다.
board_start = 시작
frame_title = { $round }R { $stage }
stopped_at = { $line }번째 줄에서 멈췄습니다:
case_heading = 케이스 { $name }
nothing_block = {"  "}(없음)
first_difference = { $place }에서 처음 달라집니다. -는 정답, +는 내 답입니다:
add_wanted = 추가하려면: `judge import SOURCE` 또는 `judge new { $id } --from PATH`
retried_passes = 직전에 틀린 { $case }{ JOSA($case, "을") } 이제 통과합니다.
retried_uncompiled = 직전에 틀린 { $case }{ JOSA($case, "은") } 컴파일이 되어야 실행할 수 있습니다.
retried_fails = 직전에 틀린 { $case }의 결과는 { $verdict }입니다. { $answers }
run_again = 다시 실행:
score = { $total }개 중 { $passed }개 통과
score_with_skipped = { $score }, { $skipped }개 건너뜀
usage = 케이스당 최대 { $ms } ms, { $mib } MiB.
uses_both_files = 입력을 `{ $input }`에서 읽고 답을 `{ $output }`에 씁니다
uses_input_file = 입력을 `{ $input }`에서 읽습니다
uses_output_file = 답을 `{ $output }`에 씁니다
local_files_note = 참고: 이 코드는 { $uses }. 여기서는 허용하지만, 채점 사이트는 표준 입출력만 보장하므로 그대로 제출하면 틀릴 수 있습니다.
skipped_after_time = { $name }에서 시간 초과가 나서 남은 케이스 { $count }개는 건너뛰었습니다. 모두 실행하려면 --keep-going을 붙이세요.
skipped_after_output = { $name }에서 출력 초과가 나서 남은 케이스 { $count }개는 건너뛰었습니다. 모두 실행하려면 --keep-going을 붙이세요.
part_of = 전체 { $all }개 중 { $first }~{ $last }
left_out_heading = 다음 최상위 문장은 테스트 코드이거나 입력이 없어 실패했으므로 제외했습니다:
failing_case_reduced_board = 가장 작은 반례: { $case } 케이스를 줄인 { $size } 보드.
failing_case_reduced = 가장 작은 반례: { $case } 케이스를 줄인 입력.
failing_case_board = 가장 작은 반례: { $case }, { $size } 보드.
failing_case = 가장 작은 반례: { $case }.
failing_case_other = 보드가 어긋나는 반례: { $case }.
expected_and_got = 정답은 { $expected }인데 { $actual }{ JOSA($actual, "이") } 나왔습니다.
expected_only = 정답은 { $expected }입니다.
before_reducing = 줄이기 전의 { $case }에서는 정답 { $expected }, 내 답 { $actual }.
board_untouched = 이 단계에서 내 보드는 바뀌지 않았습니다.
your_variable = 내 코드의 `{ $variable }` 보드
your_printed_board = 내가 출력한 보드
your_board = 내 보드
diverged_after = { $yours }{ JOSA($yours, "이") } { $round }라운드에서 처음 달라집니다. "{ $agreed }" 단계까지는 맞고 "{ $stage }" 단계에서 틀립니다.
diverged = { $yours }{ JOSA($yours, "이") } { $round }라운드의 "{ $stage }" 단계에서 처음 달라집니다.
never_changes = { $yours }{ JOSA($yours, "은") } 전혀 바뀌지 않지만 정답 코드는 { $rounds }라운드를 진행합니다.
stopped_early = { $yours }{ JOSA($yours, "은") } { $round }라운드까지 맞은 뒤 멈춥니다. 정답 코드는 { $rounds }라운드를 진행합니다.
changes_needlessly = 정답 코드는 이 보드를 그대로 두는데 { $yours }{ JOSA($yours, "은") } 바뀝니다.
extra_second_round = { $yours }{ JOSA($yours, "은") } 정답 코드가 끝나는 1라운드까지 맞지만 그 뒤에 또 바뀝니다.
extra_round = { $yours }{ JOSA($yours, "은") } 정답 코드가 끝나는 { $rounds }라운드까지 맞지만 그 뒤에 또 바뀝니다.
answer_only_unchanged = { $yours }{ JOSA($yours, "이") } 바뀌지 않는 것은 맞습니다. 답만 틀렸습니다.
answer_only = { $yours }{ JOSA($yours, "은") } 모든 라운드에서 맞습니다. 답만 틀렸습니다.
never_stops = 같은 줄을 끝없이 반복합니다. { $yours }{ JOSA($yours, "은") } 이 상태에서 바뀌지 않습니다:
reference_rounds = 정답 코드는 { $rounds }라운드를 진행합니다:
cells_in_round = { $round }라운드 { $cells }개
right_count = 올바른 개수는 { $rounds }입니다.
right_count_in_all = 올바른 개수는 { $rounds }, 모두 { $total }개입니다.
repeated_lines = 반복되는 가장 바깥쪽 줄:
writing_lines = 이 단계에서 보드를 바꾼 줄:
mistakes_heading = 알려진 실수 { $count }가지와 모든 케이스에서 답이 같습니다:
blank_line = (빈 줄)

## sandbox

ended_with_code = 종료 코드 { $code }{ JOSA($code, "으로") } 끝났습니다
ended_segfault = 세그멘테이션 오류로 종료되었습니다. 인덱스가 범위를 벗어났거나 재귀가 너무 깊을 수 있습니다
ended_arithmetic = 0으로 나누기 같은 산술 오류로 종료되었습니다
ended_by_signal = { $signal } 시그널로 종료되었습니다
ended_cpu_time = CPU 시간을 { $time }초 넘게 썼습니다
ended_waiting = { $waited }초가 지나도록 대기 중이었습니다(제한은 CPU 시간 { $time }초)
ended_memory = 메모리를 { $memory } MiB 넘게 썼습니다
ended_output = { $output } MiB 넘게 출력했습니다
ended_still_printing = 제한 시간 { $time }초가 끝날 때까지 계속 출력했습니다(출력 제한은 { $output } MiB)
ended_processes = 프로세스를 { $max_processes }개 넘게 만들었습니다
ended_threads = 스레드를 { $max_threads }개 넘게 만들었습니다
ended_disk = 디스크에 { $max_disk_mib } MiB 또는 파일 { $max_files }개를 넘게 썼습니다
supervisor_lost = 샌드박스 감시 프로세스가 결과 없이 끝났습니다
run_doctor_on_machine = `judge doctor`로 이 컴퓨터를 점검하세요.
cannot_start = 샌드박스에서 { $program }{ JOSA($program, "을") } 시작할 수 없습니다: { $error }

## study

clone_failed_fix = URL과 네트워크를 확인하세요. 직접 클론한 뒤 그 폴더를 지정해도 됩니다.
holds_no_submission_fix = 경로와 judge.toml의 [submissions]에 있는 `paths`, `exclude`를 확인하세요.
holds_no_submission = { $path }에 제출 파일이 없습니다
no_problem_matches_unless = 경로에 맞는 문제가 없거나, `{ $id }`처럼 설정이 잘못된 문제의 풀이입니다
no_problem_matches = 경로에 맞는 문제가 없습니다
not_regular = 링크, 특수 파일 또는 읽을 수 없는 폴더입니다. 일반 파일만 채점합니다
no_extension = {"."}py 같은 확장자가 없어 언어를 알 수 없습니다
language_not_configured = judge.toml에 이 언어의 [language.NAME] 설정이 없습니다
cannot_run_git = git을 실행할 수 없습니다: { $error }
install_git = git을 설치하세요.
git_failed = git { $command } 실패: { $words }
run_in_repository = 스터디의 git 저장소 안에서 실행하세요.
mend_git = git이 알려 준 문제를 해결하고 다시 실행하세요.
no_such_commit_fix = 철자를 확인하세요. 브랜치라면 `{ $fetch }` 명령을 실행한 뒤 origin/{ $branch } 형태로 지정하세요.
no_such_commit = git에 `{ $name }` 커밋이 없습니다
fetch_history = `git fetch --unshallow`로 전체 이력을 받거나 actions/checkout에 `fetch-depth: 0`을 지정하세요.
no_common_commit_fix = 이 브랜치가 갈라져 나온 커밋을 지정하세요.
no_common_commit = `{ $name }`{ JOSA($name, "과") } HEAD에 공통 커밋이 없습니다
link_leaves_problems = `{ $name }`의 { $path }{ JOSA($path, "은") } problems/ 밖을 가리키는 링크여서 --base가 따라가지 않습니다
link_leaves_problems_fix = 파일 자체를 그 자리에 커밋하거나 --base를 빼세요.
git_lacks_file = git에 { $commit }의 { $path } 파일이 없습니다
submodule_missing = { $path }{ JOSA($path, "은") } 서브모듈인데 커밋 { $id }{ JOSA($id, "이") } 없습니다
submodule_missing_fix = `git submodule update --init`을 실행하거나 actions/checkout에 `submodules: true`와 `fetch-depth: 0`을 지정하세요.
member_under_submissions = submissions/ 바로 아래
member_first_folder = 첫 번째 폴더
member_second_folder = 두 번째 폴더
member_name_start = 파일 이름의 앞부분
member_name_end = 파일 이름의 뒷부분
layout_comment = 스터디원 이름이 있는 곳은 { $description }입니다.
members_comment = 경로에 쓰인 스터디원 이름의 다른 표기입니다. 한글 이름은 따옴표로 감쌉니다.
not_a_report = { $name }{ JOSA($name, "은") } 보고서가 아닙니다: { $error }
not_a_report_fix = `judge grade --json PATH`로 저장한 파일을 지정하세요.
report_too_new = { $name }의 형식은 { $found }인데 이 judge는 형식 { $format }까지만 읽습니다
empty_results_fix = judge.toml의 [submissions]에서 `paths`를 확인하고 다시 채점하세요.
empty_results = 이 결과에는 파일이 없습니다
one_of_shards = 샤드 { $count }개 중 하나
whole_run = 전체 실행 결과
splits_differ = { $first }{ JOSA($first, "은") } { $first_split }인데 { $second }{ JOSA($second, "은") } { $second_split }입니다
only_one_changed = { $first }{ JOSA($first, "과") } { $second } 중 하나만 --changed로 채점했습니다
different_runs = { $first }{ JOSA($first, "과") } { $second }{ JOSA($second, "은") } 서로 다른 실행의 샤드입니다
give_one_run = 같은 커밋과 옵션으로 실행한 보고서를 샤드마다 하나씩 지정하세요.
impossible_shard = { $name }의 샤드 번호({ $index }/{ $count })는 있을 수 없는 값입니다
shard_repeated = 샤드 { $index }/{ $count }의 결과가 { $other }{ JOSA($other, "과") } { $name }에 중복되어 있습니다
shard_repeated_fix = 샤드마다 한 번씩만 지정하세요.
shard_missing = 샤드 { $index }/{ $count }의 결과가 없습니다
shards_missing = 샤드 { $index }/{ $count } 외 { $others }개의 결과가 없습니다
shard_missing_fix = `judge grade --shard { $index }/{ $count } --json PATH`로 저장한 보고서를 추가하세요.
file_repeated = { $path }의 결과가 { $other }{ JOSA($other, "과") } { $name }에 모두 있습니다
file_repeated_fix = 파일마다 결과를 한 번씩만 지정하세요.
not_a_git_url = `{ $source }`{ JOSA($source, "은") } git URL이 아닙니다
not_a_git_url_fix = --source에 judge를 클론할 URL을 지정하세요.

## workspace

bad_pattern = 패턴이 올바르지 않습니다({ $error })
unknown_placeholder = `{ $name }` 자리에는 `{"{"}member{"}"}`나 `{"{"}problem{"}"}`만 쓸 수 있습니다
comment_in = { $path }의 `judge:` 주석
by_comment = `judge:` 주석
by_path = 경로
by_url = 파일 안의 URL
ambiguous_problem = { $by } 기준으로 { $path }{ JOSA($path, "은") } `{ $first }`의 풀이일 수도, `{ $second }`의 풀이일 수도 있습니다
ambiguous_problem_fix = --problem이나 파일 안의 `judge: problem=ID` 주석으로 문제를 지정하세요.
by_being_only = 유일한 문제
by_being_built_in = 내장 문제
built_in_has_no_folder = `{ $id }`{ JOSA($id, "은") } 내장 문제여서 저장할 폴더가 없습니다
built_in_has_no_folder_fix = judge 저장소에서 그 문제의 폴더를 problems/로 복사하세요.
no_such_problem = `{ $name }` 문제가 없습니다
language_table_fix = `extensions = ["rb"]`, `run = ["ruby", "{"{"}source{"}"}"]`처럼 쓰세요.
language_table_empty = `extensions`나 `run`이 비어 있습니다
language_built_in = `{ $name }`{ JOSA($name, "은") } 내장 언어입니다
language_built_in_fix = 이 언어에 다른 이름을 붙이세요.
mend_pattern = 패턴을 고치세요.
