### 파일과 그 파일이 푸는 문제 찾기.

stray_files = { $files }: 경로에 문제 이름은 있지만 어느 패턴에도 맞지 않아 채점하지 않습니다. judge.toml의 [submissions]에서 `paths`나 `exclude`에 추가하세요.
unknown_problem_fix = --problem이나 파일 안의 `judge: problem=ID` 주석으로 문제를 지정하세요. 목록은 `judge show`로 볼 수 있습니다.
unknown_problem = { $path }{ JOSA($path, "이") } 어느 문제의 풀이인지 알 수 없습니다
problem_not_here = judge.toml의 `paths`에 따르면 { $path }{ JOSA($path, "은") } `{ $name }`의 풀이인데, 그런 문제가 없습니다
seems_another_problem = { $path }{ JOSA($path, "은") } { $guess }의 풀이로 보이지만 그런 문제가 없어 `{ $id }` 문제로 채점합니다. `judge import`로 문제를 가져오거나 --problem을 지정하세요.
holds_no_submission_fix = 경로와 judge.toml의 [submissions]에 있는 `paths`, `exclude`를 확인하세요.
holds_no_submission = { $path }에 제출 파일이 없습니다
no_problem_matches_unless = 경로에 맞는 문제가 없거나, `{ $id }`처럼 설정이 잘못된 문제의 풀이입니다
no_problem_matches = 경로에 맞는 문제가 없습니다
no_problem_matches_yet = 경로에 맞는 문제가 없습니다. `judge import`로 문제를 가져오세요
not_regular = 링크, 특수 파일 또는 읽을 수 없는 폴더입니다. 일반 파일만 채점합니다
no_extension = {"."}py 같은 확장자가 없어 언어를 알 수 없습니다
language_not_configured = judge.toml에 이 언어의 [language.NAME] 설정이 없습니다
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
assumed_problem_misfits = { $path }{ JOSA($path, "이") } 어느 문제의 풀이인지 알 수 없습니다. 기본 문제({ $title })로 채점해 보았지만 거의 모든 케이스에서 틀립니다
assumed_problem_misfits_fix = --problem으로 문제 번호나 제목을 지정하세요. 백준 문제는 먼저 `judge import 문제번호`로 가져와야 합니다. { $title } 풀이가 맞다면 --problem { $id } 옵션을 붙이세요.
solves_absent_problem = { $path }{ JOSA($path, "은") } { $guess }의 풀이로 보이는데, 아직 가져오지 않은 문제입니다
import_it = `judge import { $number }` 명령으로 가져오거나 --problem으로 다른 문제를 지정하세요.
write_it = `judge import`로는 추가할 수 없는 문제입니다. `judge new`로 직접 만들거나 --problem으로 다른 문제를 지정하세요.
import_or_write_it = 백준허브나 LeetHub가 저장한 폴더를 `judge import FOLDER`로 가져오거나 `judge new`로 만드세요. --problem으로 다른 문제를 지정할 수도 있습니다.
by_readme = 같은 폴더의 README
by_folder_readme = 폴더 README의 유일한 문제 링크
but_named_otherwise = 폴더의 README에는 `{ $id }` 링크가 있지만 파일 이름은 다른 문제일 수 있습니다
fits_no_pattern = 어느 패턴에도 맞지 않아 누구의 파일인지 알 수 없습니다. judge.toml의 [submissions]에서 `paths`나 `exclude`에 추가하세요
unknown_extension = 확장자가 .{ $extension }인 언어가 없습니다. 확장자를 언어에 맞게 고치거나 judge.toml에 [language.NAME] 설정을 추가하세요
is_ignored = { $path }{ JOSA($path, "은") } git이 무시하는 경로여서 제출로 보지 않습니다
is_ignored_fix = 파일을 채점만 하려면 `judge run`을 쓰고, 제출하려면 `git add --force`로 추가하세요.
cannot_tell_ignored = git이 무시하는 파일은 보고서에서 빼야 하는데, 어느 파일인지 확인할 수 없습니다

## 서로 어긋나는 단서. `but_` 메시지는 `sign_` 메시지 뒤에 이어집니다.

sign_number = { $number }번은 `{ $id }` 문제의 번호이지만
sign_name = `{ $name }`{ JOSA($name, "은") } `{ $id }` 문제의 이름이지만
sign_link = `{ $id }` 문제의 링크가 있지만
sign_default = 문제를 밝히지 않은 파일은 `{ $id }` 문제로 채점하지만
but_site = { $sign } 경로나 README에 적힌 사이트는 { $site }입니다
but_initial = { $sign } 번호 앞의 `{ $letter }` 표시는 { $site } 문제라는 뜻입니다
but_number = { $sign } 경로에 적힌 번호는 { $number }번입니다
but_title = { $sign } `{ $name }`{ JOSA($name, "은") } `{ $other }` 문제의 이름입니다
but_unlike_title = { $sign } `{ $written }`{ JOSA($written, "은") } 그 문제의 제목({ $title })과 다릅니다
but_more_words = { $sign } 경로에 `{ $word }`도 적혀 있습니다
but_may_be_a_date = { $sign } 여기서는 날짜일 수도 있습니다
but_link = { $sign } 파일이나 README의 링크는 { $other } 문제를 가리킵니다
but_function = { $sign } 코드는 입력을 읽지 않는 함수입니다
but_solution = { $sign } 코드에 프로그래머스처럼 `solution` 함수가 있습니다
but_program = { $sign } 코드는 다른 사이트의 프로그램 형식입니다
but_numbered_answers = { $sign } 코드는 SWEA처럼 답 앞에 `#1`을 출력합니다
doubt_confirmed = { $cause }. 실행해 보니 그 문제의 예제에서 틀리거나, 절반이 넘는 케이스에서 틀립니다
doubt_confirmed_fix = 이 문제의 풀이가 맞다면 --problem { $id } 옵션을 붙이세요. 아니라면 --problem으로 맞는 문제를 지정하세요.
signs_disagree = { $path }{ JOSA($path, "이") } 어느 문제의 풀이인지 알 수 없습니다. { $cause }
no_problem_matches_since = 경로에 맞는 문제가 없습니다. { $cause }. 이 파일이 푸는 문제를 가져오거나 `judge: problem=ID` 주석으로 지정하세요
reason_and_fix = { $reason }. { $fix }
name_its_problem_fix = 파일 안에 `judge: problem=ID` 주석을 넣어 문제를 지정하세요

name_is_shared = 이름이 `{ $name }`인 문제가 여러 개입니다: { $problems }
name_is_shared_fix = 문제 id나 번호로 지정하세요.
show_lists_problems = `judge show`로 문제 목록을 볼 수 있습니다.
but_no_solution = { $sign } 코드에 `solution` 함수가 없습니다
but_other_parameters = { $sign } `solution`의 매개변수가 그 문제({ $params })와 다릅니다
by_function = 함수의 매개변수
by_function_and_examples = 함수의 매개변수와 통과한 예제
only_function_tells = 함수 모양만으로 `{ $id }` 문제라고 추측했습니다
function_fits_several = 함수가 여러 문제에 맞고 각 문제의 예제도 모두 통과합니다: { $problems }
function_fails_examples = 매개변수가 같은 다음 문제의 예제를 통과하지 못합니다: { $problems }
