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
assumed_problem_misfits = { $path }{ JOSA($path, "이") } 어느 문제의 풀이인지 알 수 없고, { $title } 문제의 케이스는 거의 통과하지 못합니다
assumed_problem_misfits_fix = 이 문제의 풀이가 맞다면 --problem { $id } 옵션을 붙이세요. 다른 백준 문제라면 `judge import { $catalogue } 문제번호`로 가져온 뒤 --problem 문제번호를 붙이세요.
solves_absent_problem = { $path }{ JOSA($path, "은") } { $guess }의 풀이로 보이는데, 아직 가져오지 않은 문제입니다
import_it = `judge import { $catalogue } { $number }` 명령으로 가져오거나 --problem으로 다른 문제를 지정하세요.
import_or_write_it = 백준허브나 LeetHub가 저장한 폴더를 `judge import FOLDER`로 가져오거나 `judge new`로 만드세요. --problem으로 다른 문제를 지정할 수도 있습니다.
