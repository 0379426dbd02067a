### 웹 보고서의 템플릿에 들어가는 문구입니다.

web-progress = 진행 현황
web-expected = 정답
web-yours = 내 코드
web-reference = 정답 코드
web-mended = 고친 코드
web-previous = 이전 단계
web-next = 다음 단계
web-step = 단계
web-goes-wrong = 틀어지는 곳
web-no-board = 비교할 보드가 없습니다.
web-not-seen = 이 단계의 보드는 확인하지 못했습니다.
web-not-followed = 틀어진 뒤로는 추적하지 않습니다.
web-not-compared = 두 보드는 비교하지 않았으며, 서로 달라도 틀린 것은 아닙니다.
web-ringed = 다른 칸에는 테두리가 있습니다.
web-keys = ←, → 키로 단계를 넘깁니다.
web-no-script = 보드와 코드, 그리고 큰 보고서의 대부분은 JavaScript가 있어야 보입니다.
web-nothing = (없음)
web-first-difference = { $place }에서 처음 달라집니다
web-times = 케이스별 실행 시간
web-striped = 빗금은 틀린 케이스입니다.
web-failing-cases = 틀린 케이스 (앞부분)
web-case = 케이스
web-verdict = 결과
web-got = 내 답
web-errors = 채점 중에 생긴 오류
web-member = 스터디원
web-problem = 문제
web-solved-of = { $count }문제 중 { $solved }문제를 풀었습니다.
web-solved-by = { $count }명 중 { $solved }명이 풀었습니다.
web-outdone = 다른 제출이 집계됨
web-solved = 해결
web-to-review = 다시 볼 풀이
web-members = { $count ->
       *[other] 스터디원
    }
web-problems = { $count ->
       *[other] 문제
    }
web-best-attempts = 가장 좋은 제출
web-review-heading = 다시 볼 풀이
web-title = 채점 보고서
web-sandbox = 샌드박스: { $sandbox }
web-graded-on = 채점일: { $date }
web-not-graded = 채점하지 않음
web-no-source = 보고서가 너무 커져서 이 코드는 넣지 않았습니다.
web-source-too-long = 파일이 { $kib } KiB를 넘어서 코드는 보고서에 넣지 않았습니다.
web-source-changed = 채점한 뒤에 파일이 바뀌었거나 옮겨져서 코드를 표시하지 않습니다.
web-source-not-kept = 이 코드는 빼고 만든 보고서입니다.
web-not-found = 보고서에 없는 페이지입니다
web-not-found-why = 링크의 파일이 옮겨졌거나 삭제되었을 수 있습니다.
web-no-files = 제출한 파일이 없습니다.
web-owed = 마감을 지키지 못한 주차
web-not-due = 마감 전
web-fines-so-far = 누적 벌금
web-solutions = 풀이
web-solution = 볼 풀이
web-code = 코드
web-week = 주차
web-weeks = 주차
web-this-week = 이번 주
web-ungraded-count = 미채점 { $count }개
web-filter = 스터디원, 문제 이름이나 번호로 찾기
web-no-match = 이 표에는 검색어와 일치하는 스터디원이나 문제가 없습니다.
web-none-failing = 오답이 있는 줄이 없습니다.
web-only-failing = 오답이 있는 줄만
