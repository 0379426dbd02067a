### 키는 영어 카탈로그와 같아야 합니다.

heading-usage = 사용법
heading-commands = 명령
heading-arguments = 인자
heading-options = 옵션
heading-reports = 보고서 (PATH가 -이면 텍스트 보고서 대신 표준 출력에 씁니다)
heading-example = 예시
help-command = 이 도움말이나 각 명령의 도움말을 봅니다
flag-help = 도움말을 봅니다
flag-version = 버전을 봅니다

judge-command = 알고리즘 스터디의 풀이를 채점하고, 보드가 어디서 틀어졌는지 보여 줍니다.
flag-jobs = 동시에 실행할 프로그램 수 [기본값: 코어 수]
flag-isolate = 케이스마다 새 프로세스에서 실행합니다
flag-no_cache = 제출 코드의 빌드와 결과를 재사용하지 않습니다
flag-no_explain = 반례 축소와 보드 추적 없이 채점 결과만 냅니다
flag-keep_going = 제한을 넘거나 틀린 풀이가 느려도 남은 케이스를 모두 실행합니다
flag-require_sandbox = 샌드박스가 완전하지 않으면 실행하지 않습니다
flag-json = 결과를 JSON으로 저장합니다
flag-junit = 결과를 JUnit XML로 저장합니다
flag-markdown = 보고서를 마크다운으로 저장합니다
flag-html = 보고서를 웹 페이지 하나로 저장합니다
flag-no_annotations = GitHub Actions에서 파일에 어노테이션을 달지 않습니다

run-command = 파일을 채점하고 틀린 이유를 설명합니다
run-files = 풀이 소스 파일
flag-problem = 문제 (경로와 주석으로 알 수 없을 때)
run-case = 이 케이스만 실행합니다
run-watch = Ctrl-C를 누를 때까지 저장할 때마다 다시 채점합니다

grade-command = 스터디 저장소 전체를 채점합니다
grade-paths = 이 파일과 폴더만 채점합니다 [기본값: judge.toml에 적힌 전체]
grade-changed = REF와의 공통 조상 이후에 바뀐 것만 채점합니다
grade-base = 문제와 설정을 이 커밋에서 가져옵니다
grade-shard = N개로 나눈 것 중 I번째(1부터)만 채점합니다. `judge report`로 합칩니다

stress-command = 정답 코드와 답이 달라지는 반례를 찾습니다
stress-file = 풀이 소스 파일
stress-seed = 시드가 같으면 입력도 같습니다 [기본값: 새로 정하고 출력]
stress-save = 찾은 반례를 문제의 테스트 케이스에 추가합니다
stress-inputs = 입력을 이만큼 시도하고 멈춥니다 [기본값: 2000]
stress-seconds = 이 시간(초)이 지나면 멈춥니다 [기본값: 20]

crosscheck-command = 스터디원들의 풀이를 서로 비교해 교차 검증합니다
crosscheck-problems = [기본값: 스터디원이 푼 모든 문제]
crosscheck-adopt = 다수와 답이 같은 풀이를 정답 코드로 복사합니다(문제당 3개까지)

report-command = 저장한 결과를 합쳐 보고서를 다시 만듭니다
report-files = --json으로 저장한 보고서: 한 실행의 모든 샤드, 또는 서로 다른 파일을 채점한 실행들

gen-command = 테스트 케이스를 생성하고 빠진 정답을 채웁니다
gen-problems = [기본값: 작업 폴더의 모든 문제]
gen-check = 아무것도 저장하지 않고, 바뀔 파일이 있으면 실패합니다

check-command = 문제의 테스트 케이스, 정답 코드, 오답 코드를 검증합니다
check-problems = [기본값: 작업 폴더의 모든 문제]

import-command = 카탈로그에서 문제를 가져와 바로 채점할 수 있게 합니다
import-source = 폴더 또는 git URL: 카탈로그, Kattis 패키지, 저장한 문제 설명. 생략하면 judge.toml의 `catalogue`, 그것도 없으면 testcase-ac
import-problems = id, 문제 번호 또는 URL [기본값: 스터디원이 풀었지만 아직 채점할 수 없는 문제]

new-command = 문제를 가져오거나 빈 틀을 만들어 추가합니다
new-id = problems/ 아래에 만들 폴더 이름
new-from = 백준허브의 README.md, Competitive Companion의 JSON, Kattis 패키지, 또는 .in/.out 파일이 든 폴더
new-solution = 정답 코드로 쓸 풀이 [기본값: --from에 들어 있는 풀이]

show-command = 문제 목록이나 문제를 봅니다. --case를 주면 보드를 재생합니다
show-problem = ID, 별칭 또는 제목
show-case = 이 케이스와 정답 코드의 라운드별 보드를 봅니다

start-command = 풀이를 시작할 파일을 만듭니다
start-problem = ID, 별칭 또는 제목
start-lang = { $languages }
start-output = 저장할 경로 [기본값: 문제 ID와 언어의 확장자]

init-command = 스터디 저장소의 설정을 만듭니다
init-source = CI가 judge를 설치할 주소. 그대로 적기만 하고 접속하지 않습니다

doctor-command = 언어별 도구와 샌드박스를 확인하고 고치는 법을 알려 줍니다

completions-command = 셸 자동 완성 스크립트를 출력합니다
completions-shell = bash, elvish, fish, powershell, zsh 중 하나
init-readme = 이번 주 표를 이 파일에 커밋하는 워크플로도 만듭니다
init-layout = 경로에서 스터디원 이름의 위치. 예: {"'*/{member}/**'"}. 여러 번 쓸 수 있고, judge.toml의 `paths`를 바꿉니다
week-command = 주차별 제출 현황과 벌금을 보여 줍니다
week-name = judge.toml의 주차 이름 [기본값: 다음 마감 주차, 없으면 마지막 주차]
week-add = 먼저 이 문제들로 새 주차를 추가합니다. 번호나 URL로 적습니다
week-due = 새 주차의 마감. 예: 2026-03-11T23:59:59+09:00 [기본값: 지난 주차와 같은 요일과 시각]
week-readme = 이 마크다운 파일의 표를 갱신합니다
week-notice = 카카오톡이나 디스코드에 붙여 넣을 공지를 출력합니다
flag-no_sources = HTML에 스터디원의 코드를 넣지 않습니다
hint-command = 작은 수정 하나로 틀린 파일이 통과하게 되는 줄을 찾습니다
hint-file = 풀이 파일
hint-reveal = 어떻게 고치는지도 보여 줍니다
hint-seconds = 채점은 끝까지 하고, 전체 시간이 이 시간(초)을 넘으면 멈춥니다 [기본값: 60]
check-mutants = 정답 코드를 조금씩 틀리게 바꾼 뮤턴트를 케이스가 잡아내는지도 확인합니다
check-save = 뮤턴트를 잡아내는 입력을 케이스에 추가합니다
check-seconds = 전체 시간이 이 시간(초)을 넘으면 뮤턴트를 더 시도하지 않습니다 [기본값: 300]
init-rev = CI가 쓸 judge의 커밋이나 태그 [기본값: 지금 실행한 judge를 빌드한 버전]
flag-sources = JSON에 스터디원의 코드를 넣습니다
