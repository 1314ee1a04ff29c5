### mazeviz in Korean. The syntax is Fluent's: https://projectfluent.org

## The command line: help

help-about = 미로 위의 최단 경로 탐색을 한 단계씩 봅니다
help-examples =
    예시:
      mazeviz mazes/lever.txt --race                      BFS와 A*를 비교
      mazeviz solve input.txt --problem boj-2206          문제의 정답 출력
      mazeviz check --problem boj-2206 solution.py        내 풀이의 반례 찾기
help-solve = 답을 출력합니다
help-trace = 모든 틱을 JSON 줄이나 표로 출력합니다
help-export = 화면을 그림, 움직이는 그림, 웹 페이지로 저장합니다
help-edit = 미로를 새로 그리거나 고칩니다
help-replay = 내 프로그램의 로그를 올바른 탐색과 나란히 재생합니다
help-gen = 미로를 만듭니다
help-check = 내 풀이가 틀리는 작은 미로를 찾습니다
help-scen = Moving AI 시나리오 파일을 지도에서 검증합니다
help-problems = 지원하는 문제 목록을 보여 줍니다
help-completions = 셸 자동 완성 스크립트를 출력합니다
help-man = man 페이지를 출력합니다
help-check-after =
    풀이는 샌드박스 없이 사용자 권한으로 실행됩니다.
    종료 코드: 0 모두 통과, 1 반례 찾음, 2 검사하지 못함.
help-check-solution = 제출할 그대로의 .py, .java, .cpp, .js 파일
help-check-command = 또는 문제의 입력을 읽어 답을 출력하는 명령
help-check-problem = 풀이가 푸는 문제 (`mazeviz problems` 참고)
help-check-cases = 시험할 입력의 수
help-check-seed = 시드를 바꾸면 입력이 달라짐
help-check-timeout = 입력 하나의 제한 시간. 기본값: 1초이며, 시작이 느리거나 입력이 크면 늘어남
help-check-save = 반례를 새 파일로 저장
help-check-json = 결과를 JSON 객체 하나로 출력
help-completions-shell = bash, zsh, fish, elvish, powershell 중 하나
help-edit-file = 미로 파일. 없는 파일이면 처음 저장할 때 만들어짐
help-edit-size = 새 미로의 크기. 기본값은 9x15
help-export-output = 만들 파일: 전체 과정은 .gif, .html, 한 틱은 .png, .svg, .txt
help-export-size = 화면 크기(글자 수). 기본값은 120x36
help-export-grid-only = 패널 없이 격자만 그림
heading-rules = 읽기와 규칙
heading-search = 탐색
help-algo = bfs, dfs, dijkstra, astar, greedy, 01bfs. 화면에서는 넷까지 비교. 기본값: 정확한 것 중 가장 단순한 것
help-heuristic = A*의 휴리스틱: auto, manhattan, euclidean, octile, chebyshev, zero
help-ties = 동점일 때 먼저 꺼낼 것: low-h, oldest, newest, high-h
help-two-searches = 레버까지 한 번, 레버에서 다시 한 번 탐색
help-mistake = 흔한 실수를 재현:
help-gen-style = backtracker(기본), prim, rooms, random
help-gen-size = 크기. 기본값은 11x21
help-gen-loops = 허물 안쪽 벽의 비율: 0~100, 또는 0.1 같은 소수
help-gen-seed = 시드가 같으면 언제나 같은 미로가 나옴
help-gen-problem = 이 문제의 요소를 놓고 그 입력 형식으로 출력
help-gen-unsolvable = 길이 없는 미로를 만듦
help-maze = 미로 파일. 표준 입력은 -
help-case = 여러 케이스가 든 파일에서 고를 케이스(1부터)
heading-general = 일반
heading-usage = 사용법:
heading-commands = 명령
heading-arguments = 인자
heading-options = 옵션
help-lang = 언어: { $codes }
help-help = 이 도움말을 출력
help-version = 버전을 출력
help-replay-log = 꺼낸 상태마다 `row col [layer]` 한 줄. 파이프는 -
help-scen-file = .scen 파일
help-scen-map = 지도가 파일에 적힌 곳에도 그 옆에도 없을 때 쓸 지도
help-scen-show = N번째(1부터) 시나리오를 화면에 열기
help-race = BFS와 A*를 비교
heading-screen = 화면
help-tick = 이 틱을 보여 줌
help-speed = 초당 틱 수
help-theme = dark 또는 light
help-color = true, 256, 16, none. 기본값은 자동 감지
help-ascii = 선과 화살표를 ASCII로 그림
help-solve-json = 케이스마다 JSON 객체 하나를 출력
help-trace-table = 손으로 푸는 과정을 Markdown 표로 출력
help-trace-blank = 직접 채우도록 표를 비워서 출력
help-view-maze = 미로 파일. 표준 입력은 -. 없으면 내장 미로 목록이 열림
help-play = 열자마자 재생
help-quiz = 다음 단계를 맞히는 퀴즈로 시작
help-quiz-seed = 시드가 같으면 모두에게 같은 문제가 나옴
help-no-mouse = 글자를 선택할 수 있게 마우스를 쓰지 않음
setting-unknown = '{ $key }': 없는 설정입니다. 쓸 수 있는 설정: title, about, { $keys }
setting-not-yes-or-no = '{ $word }': yes 또는 no를 쓰세요
setting-not-a-number = '{ $word }': 0 이상 { $most } 이하의 정수를 쓰세요
setting-not-a-cell = '{ $text }': 칸이 아닙니다. 2,5처럼 0부터 센 ROW,COL이나 격자의 기호 하나를 쓰세요
setting-problem = 규칙을 한 번에 정하는 문제 이름 (`mazeviz problems` 참고)
setting-open = 길을 뜻하는 기호
setting-wall = 벽을 뜻하는 기호
setting-start = 시작 칸(0부터 셈) 또는 그 기호. 여러 번 쓸 수 있음
setting-goal = 도착 칸(0부터 셈) 또는 그 기호. 여러 번 쓸 수 있음
setting-many-starts = 시작 기호가 있는 모든 칸에서 동시에 출발
setting-until = 탐색이 끝나는 조건: exit, border, keys, all
setting-moves = 4, 8, 8-cut(모서리 통과 가능), knight, slide
setting-order = 인접 칸을 살피는 순서
setting-lever = 먼저 당겨야 하는 레버: 기호, ROW,COL 또는 no
setting-sword = 벽을 지나게 해 주는 검: 기호, ROW,COL 또는 no
setting-keys = 소문자는 열쇠, 대문자는 그 문
setting-breaks = 벽을 K개까지 부술 수 있음
setting-facing = 앞으로만 이동(처음은 동쪽). 90도 회전 비용은 COST(기본 1)
setting-cost = moves(이동마다 1), cells(칸에 적힌 수), distance(대각선은 √2)
setting-start-cost = --cost cells일 때 시작 칸의 비용도 냄
setting-count = 답의 단위: moves, cells, cost
setting-limit = 비용이 이보다 크면 길이 없는 것으로 봄
setting-not-one-of = '{ $word }': 쓸 수 없는 값입니다. 다음 중에서 고르세요: { $names }
setting-not-an-order = '{ $letters }': 올바른 순서가 아닙니다. LURD처럼 U, D, L, R을 한 번씩 쓰세요
help-export-ticks = 이 틱들만: .gif와 .html은 범위를 줄이고, .png, .svg, .txt는 틱마다 번호를 붙인 파일을 만듦

## The command line: messages

flag-bad-size = 21x41처럼 수 두 개를 쓰세요
flag-too-many-lanes = 알고리즘은 넷까지만 비교할 수 있습니다. --algo를 줄이세요
flag-variant-needs-one = --mistake와 --two-searches는 탐색 하나와 비교합니다. --algo에 하나만 쓰세요
flag-needs-one-algorithm = 이 명령은 알고리즘 하나만 실행합니다. --algo에 하나만 쓰세요
gen-bad-percent = 0부터 100까지의 수를 쓰세요
gen-seed-note = 같은 미로를 다시 만들려면 --seed { $seed }
case-first-of-many = 케이스 { $count }개 중 첫째입니다. 다른 것은 --case N으로 고르세요
case-unknown = { $number }번 케이스는 없습니다. --case에 1부터 { $count }까지의 수를 쓰세요
problems-name = 이름
problems-answer = 답
problems-sides = 한 변
problems-rules = 문제
problems-moves = 이동 횟수
problems-cells = 칸 수
problems-cost = 비용
replay-two-pipes = MAZE와 LOG 중 하나만 -일 수 있습니다. 다른 하나는 파일로 주세요
replay-no-steps = { $name }: 행과 열이 적힌 줄이 없습니다. 큐에서 꺼내는 곳에서 `3 4`처럼 출력하세요
replay-lines-passed-over = 다른 줄 { $passed_over }개는 건너뛰었습니다.
replay-keys = Space는 로그 재생, d는 로그의 끝으로 이동.
scen-unknown = { $number }번 시나리오는 없습니다. --show에 1부터 { $count }까지의 수를 쓰세요
scen-differs = 시나리오 { $number }({ $line }번째 줄), { $start } → { $goal }: 파일은 { $length }, 구한 값은 { $found }
scen-summary = 시나리오 { $count }개 중 { $matching }개 일치
scen-map-missing = { $file }:{ $line }: 지도({ $map })를 찾지 못했습니다. 이 파일 옆에 두거나 --map FILE을 지정하세요
scen-does-not-fit = { $file }:{ $line }: 이 시나리오({ $rows }행 { $cols }열, { $start } → { $goal })는 지도({ $map_rows }행 { $map_cols }열)에 맞지 않습니다. --map으로 맞는 지도를 지정하세요
not-a-terminal = 표준 출력이 터미널이 아닙니다. 답은 `mazeviz solve`, 과정은 `trace`, 그림은 `export`를 쓰세요
solve-warning = 주의: { $warning }
solve-with-mistake = { $name } 실수를 한 결과입니다: { $sentence }
trace-table-head = | 틱 | 꺼낸 것 | 넣은 것 |
gen-none-solvable = 풀 수 있는 미로를 만들지 못했습니다. --size를 키워 보세요
gen-none-unsolvable = 길이 없는 미로를 만들지 못했습니다. --size를 키우거나 --unsolvable을 빼세요
gen-too-small = 테두리가 있는 미로는 3x4 이상이어야 합니다. --size를 키우세요
gen-sides-out-of-range = { $name }의 한 변은 { $least } 이상 { $most } 이하입니다. --size를 맞추세요
gen-must-be-square = { $name }의 격자는 정사각형입니다. --size { $rows }x{ $rows }처럼 쓰세요
gen-always-solvable = { $name }에는 항상 길이 있습니다. --unsolvable을 빼세요
gen-try-again = 이 규칙으로 풀 수 있는 미로를 만들지 못했습니다. 다시 해 보세요
usage-unknown-argument = 알 수 없는 인자입니다: { $argument }
usage-missing-argument = 필요한 인자가 없습니다: { $argument }
usage-conflict = 함께 쓸 수 없는 옵션입니다: { $argument } { $other }
usage-missing-value = 값이 필요합니다: { $argument }
usage-not-one-of = { $argument }에 쓸 수 없는 값입니다: '{ $value }' (쓸 수 있는 값: { $values })
usage-bad-value = 쓸 수 없는 값입니다: '{ $value }'
usage-not-understood = 명령을 이해하지 못했습니다 { $argument }
usage-see-help = 자세한 사용법은 --help로 확인하세요.
terminal-is-dumb = 이 터미널(TERM=dumb)에는 화면을 그릴 수 없습니다. 답은 `mazeviz solve`, 과정은 `trace`, 그림은 `export`를 쓰세요

## Problems

problem-unknown = '{ $name }': 없는 문제입니다. `mazeviz problems`로 목록을 보세요
problem-programmers-1844 = 게임 맵 최단거리
problem-programmers-159993 = 미로 탈출 (레버를 당긴 뒤 출구로)
problem-programmers-169199 = 리코쳇 로봇
problem-boj-2178 = 미로 탐색
problem-boj-2206 = 벽 부수고 이동하기
problem-boj-14442 = 벽 부수고 이동하기 2
problem-boj-17836 = 공주님을 구해라!
problem-boj-1194 = 달이 차오른다, 가자.
problem-boj-7576 = 토마토
problem-boj-1261 = 알고스팟
problem-boj-4485 = 녹색 옷 입은 애가 젤다지?
problem-boj-7562 = 나이트의 이동
problem-leetcode-1091 = 여덟 방향 이동, 모서리 통과 가능
problem-leetcode-1293 = 장애물을 k개까지 없애기
problem-leetcode-864 = 열쇠 모두 모으기
problem-leetcode-1926 = 가장 가까운 테두리 출구
problem-leetcode-994 = 썩어 가는 오렌지
problem-leetcode-490 = 구르는 공이 목적지에 멈출 수 있는가
problem-leetcode-505 = 구르는 공의 최단 거리
problem-cses-1193 = A에서 B까지, 경로도 출력
problem-atcoder-abc007c = 벽으로 둘러싸인 미로, 좌표는 1부터
problem-aoc-2021-15 = 들어가는 칸의 숫자가 비용
problem-aoc-2024-16 = 한 칸 전진은 1, 회전은 1000

## Reading a maze

ends-picked = 지도에 시작과 도착이 없어 멀리 떨어진 두 칸 { $start }, { $goal }을 골랐습니다. --start와 --goal로 바꿀 수 있습니다
read-as = 읽은 방식: { $rows }x{ $cols } · { $reading }
limit-states = { $cells }칸 × { $layers }개 층은 상태 수 한도({ $max_states })를 넘습니다. 격자나 열쇠 수, 벽 부수기 횟수를 줄이세요
limit-empty = 미로에는 행과 열이 하나 이상 있어야 합니다
limit-cells = 크기 { $rows }x{ $cols }: 한도({ $max_cells }칸 = 4096x4096, 한 변 { $max_side })를 넘습니다. 더 작은 미로를 쓰세요
rule-eight = 8방향, 모서리 통과 불가
rule-eight-cutting = 8방향, 모서리 통과 가능
rule-knight = 나이트 이동
rule-slide = 막힐 때까지 미끄러짐
rule-start-costs = 시작 칸도 비용에 포함
rule-distance = 비용은 거리
rule-nearest-exit = 출구 { $goals }곳 중 가까운 곳
rule-corners = 왼쪽 위에서 오른쪽 아래로
rule-border = 테두리까지
rule-all-keys = 열쇠 모두 모으기
rule-everything = 모든 칸에 도달
rule-counts-moves = 답은 이동 횟수
rule-counts-cells = 답은 칸 수
rule-counts-cost = 답은 비용
rule-lever = 레버 먼저
rule-sword = 검
rule-keys = 열쇠와 문
rule-breaks = 벽 { $breaks }개 부수기
rule-turns = 회전 비용 { $cost }
rule-starts = 시작 { $starts }곳
rule-limit = 제한 { $limit }
read-map-without-ends = 이 지도에는 시작과 도착이 없습니다. --start ROW,COL과 --goal ROW,COL을 지정하세요
read-too-many-cases = 여기까지의 케이스가 가장 큰 미로 여덟 개보다 큽니다. 파일을 나누세요
read-colours-passed-over = 색상 코드는 무시했습니다. 칸은 기호로만 구분합니다
read-empty = 입력이 비어 있어 미로가 없습니다. S..#E처럼 한 줄에 한 행씩 적으세요
read-value-out-of-range = '{ $value }': 범위를 벗어난 값입니다. 고쳐 주세요
read-extra-missing = 이 문제는 격자와 함께 { $name } 값이 필요합니다. 입력에 넣거나 옵션({ $flag })으로 지정하세요
read-answer-behind-grid = 격자 뒤의 수({ $value })는 예상 답으로 보고 쓰지 않았습니다. leetcode-1293의 k라면 --problem이나 --breaks를 지정하세요
read-answer-passed-over = '{ $value }': 예상 답으로 보고 쓰지 않았습니다
read-value-overridden = '{ $value }': 쓰지 않고 옵션의 규칙을 따랐습니다
read-value-unexplained = '{ $value }': 격자에 딸린 값인데 뜻을 알 수 없습니다. --problem으로 문제를 지정하거나 값을 지우세요
read-floor-and-wall = { $floor } = 길, { $wall } = 벽
read-zero-or-one = 0과 1 중 어느 쪽이 길인지 격자만으로는 알 수 없습니다. 하나를 고르세요:
read-marks-as-floor = { $start }, { $other } 기호는 시작과 도착이 아닌 길로 읽었습니다. 그 사이를 탐색하려면 --start { $start } --goal { $other }와 --open을 지정하세요
read-drawing-out-of-line = '{ $found }' 부분에서 그림이 어긋났습니다. 기둥과 벽을 맨 윗줄의 열에 맞추세요
read-the-start = 시작 칸
read-the-goal = 도착 칸
read-second-lever = 레버가 두 개입니다. 하나만 남기고 길로 바꾸세요
read-second-start = 시작 칸이 두 개 이상입니다. 하나만 남기거나, 모두에서 출발하려면 --many-starts를 지정하세요
read-second-goal = 도착 칸이 두 개 이상입니다. 하나만 남기거나, --goal ROW,COL로 고르거나, 가까운 곳으로 가려면 --until exit를 지정하세요
read-no-start = 시작 칸이 없습니다. 한 칸에 기호({ $start })를 넣거나 --start ROW,COL을 지정하세요
read-no-exit = 출구가 없습니다. 한 칸에 기호({ $goal })를 넣거나 --goal ROW,COL을 지정하세요
read-no-lever = 레버가 없습니다. 한 칸에 기호({ $lever })를 넣거나 --lever=no를 지정하세요
read-no-sword = 검이 없습니다. 한 칸에 !를 넣거나 --sword=ROW,COL을 지정하세요
read-end-outside = { $what } { $cell }: 격자({ $rows }행 { $cols }열) 밖입니다. 0부터 센 ROW,COL로 쓰세요
read-end-on-wall = { $what } { $cell }: 벽입니다. 0부터 센 ROW,COL로 길 위의 칸을 고르세요
read-ends-are-openings = 시작과 도착 표시가 없어 테두리의 두 구멍 { $first }, { $second } 사이를 탐색합니다
read-fits-problems = 이 입력에 맞는 문제: --problem { $names }
read-newer-format = 파일 형식은 { $version }인데 이 mazeviz는 형식 { $format_version }까지만 읽습니다. 새 버전을 설치하세요
read-space = 공백
read-numbers-are-costs = 숫자는 비용
read-floor = { $floor } 길
read-wall = { $wall } 벽
read-drawing = 벽 그림, 방 하나가 한 칸
read-black-floor = 검은색 길
read-white-floor = 흰색 길, 검은색 벽
read-no-walls = 벽 없음
read-problem-symbols = { $name }에서 쓰는 기호: { $own }
read-maybe-costs = 숫자가 비용(0~65535)이면 --cost cells를, 아니면 --problem을 지정하세요
read-name-the-symbol = 다른 기호로 바꾸거나 --open, --wall, --start, --goal, --keys, --problem으로 뜻을 알려 주세요
read-unknown-symbol = 알 수 없는 기호 '{ $symbol }'. { $way_out }
read-array-too-large = 배열이 한도({ $max_cells }칸 = 4096x4096)를 넘습니다. 더 작은 미로를 쓰세요
read-bracket-unclosed = 이 괄호가 닫히지 않았습니다. 배열을 끝까지 복사하세요
read-array-stray = '{ $found }': 배열에 올 수 없습니다. [[1,0],[1,1]]이나 ["SO","XE"]처럼 따옴표와 괄호를 맞추세요
read-map-size-differs = 머리말은 높이 { $rows }, 너비 { $cols }인데 지도는 { $found_rows }행 { $found_cols }열입니다. 둘 중 하나를 고치세요
read-png-damaged = 손상된 PNG입니다({ $error }). 다시 저장하세요
read-grey-pixel = { $row }행 { $col }열의 픽셀이 검은색도 흰색도 아닙니다. 벽은 검게, 길은 희게 칠하세요
read-line-passed-over = { $number }번째 줄('{ $words }')은 격자가 아니어서 건너뛰었습니다
read-stray-setting = 설정처럼 보이는 줄입니다. 첫 줄 'mazeviz 1' 바로 아래에 '{ $key }: { $value }' 꼴로 쓰거나 지우세요
read-title-only = 격자 위의 글({ $quoted })은 제목으로만 읽었습니다
read-only-words = 글만 있고 격자가 없습니다. S..#E처럼 한 줄에 한 행씩 적으세요
read-blank-lines = 행 사이의 빈 줄은 건너뛰었습니다
read-indentation = 모든 행 앞의 공백은 길이 아닌 들여쓰기로 읽었습니다
read-blank-columns = 한 칸씩 띄운 공백은 구분자로 읽었습니다
read-trailing-blanks = 모든 행 끝의 공백은 길로 읽지 않았습니다
read-short-rows = 짧거나 빈 행({ $line }번째 줄 등)은 길로 채웠습니다
read-bad-scenario = 시나리오 한 줄에는 값이 아홉 개(버킷, 지도, 너비, 높이, 시작 x·y, 도착 x·y, 길이) 있어야 합니다. 이 줄을 고치거나 지우세요
read-scenario-as-maze = 미로가 아니라 Moving AI 시나리오 파일입니다. mazeviz scen FILE로 실행하고, 탐색 하나를 보려면 --show N을 붙이세요
read-the-piece = 조각
read-size-differs = 이 줄의 크기는 '{ $said }'인데 격자는 { $rows }행 { $cols }열입니다. 크기를 고치거나('{ $right }') 격자를 고치세요
read-size-line = 첫 줄은 행이 아닌 크기로 읽었습니다
read-size-cols-first = 크기 줄을 열, 행 순서로 읽었습니다
read-case-without-size = 케이스는 크기만 적힌 줄로 시작해야 합니다. 위 케이스의 행 수가 맞는지 확인하세요
read-bad-boards = 이 문제의 입력은 케이스 수와, 케이스마다 수 다섯 개(한 변, 시작, 도착)입니다. 개수를 맞추세요
read-is-folder = 디렉터리입니다. 그 안의 미로 파일을 지정하세요
read-too-many-lines = 입력이 한도({ $max_lines }줄)를 넘습니다. 더 작은 미로를 쓰세요
read-too-long = 입력이 한도({ $megabytes } MiB)를 넘습니다. 더 작은 미로를 쓰세요
read-no-such-file = 파일이 없습니다. 경로를 확인하거나, 인자 없이 `mazeviz`를 실행해 내장 미로를 여세요
read-failed = 읽을 수 없습니다: { $error }
read-ragged-row = 이 행은 { $width }칸인데 첫 행({ $first_line }번째 줄)은 { $cols }칸입니다. 모든 행의 길이를 맞추세요
read-too-many-symbols = 격자에 서로 다른 기호가 65,000개 넘게 있습니다. 미로가 맞는지 확인하세요
read-binary = 미로가 아닌 바이너리 파일입니다. 텍스트 파일이나 흑백 PNG를 지정하세요

## check

check-no-temporary-folder = 임시 폴더를 쓸 수 없습니다: { $error }
check-tool-missing = { $name }: 찾을 수 없습니다. 설치하거나 PATH에 넣으세요
check-tool-failed = { $name }: 실행할 수 없습니다: { $error }
check-unknown-ending = { $name }: 소스 파일은 .py, .java, .cpp, .js여야 합니다. 다른 프로그램은 -- 뒤에 명령으로 쓰세요
check-in-file = { $name }: { $why }
check-no-function = { $problem }에서 호출하는 `{ $function }` 함수가 없습니다
check-does-not-compile =
    컴파일하거나 불러올 수 없습니다:
    { $words }
check-load-hangs = 컴파일이나 불러오기가 끝나지 않습니다. 함수 밖에 반복문이 있는지 확인하세요
check-bad-cases = 1부터 10000까지의 수를 쓰세요
check-bad-seconds = 1.5처럼 0보다 큰 초를 쓰세요
check-input-saved = 입력을 저장했습니다: { $name }
check-preparing = 준비 중
check-diagnosing = 실패. 원인을 찾는 중
check-shrinking = 줄이는 중: { $rows }x{ $cols }
check-save-exists = { $name }: 이미 있는 파일입니다. 지우거나 --save에 다른 이름을 쓰세요
check-save-failed = { $name }: 저장할 수 없습니다: { $error }
check-offer-to-watch = 이 미로의 탐색을 화면에서 볼까요?
check-passed = 케이스 { $passed }개를 모두 통과했습니다. 정답이라는 증명은 아닙니다. --seed를 바꾸거나 --cases를 늘리면 반례가 나올 수도 있습니다.
check-keeps-state = 참고: 같은 프로세스에서 여러 번 호출하면 틀리고 새 프로세스에서는 맞는 케이스가 있었습니다. 프로세스를 재사용하는 채점기도 있으니 전역 변수와 static 변수를 호출마다 초기화하세요.
check-input-too-long = (너무 길어 생략합니다. --save FILE로 저장하세요)
check-failed = { $rows }x{ $cols } 미로에서 { $what }. 그 전까지 케이스 { $passed }개를 통과했습니다.
check-input = 입력:
check-expected = 정답:
check-got = 출력:
check-unfinished-slow = 맞지만 느린 풀이도 그럴 수 있으므로 반례로 치지 않습니다. --timeout SECONDS로 제한 시간을 직접 정할 수 있습니다.
check-unfinished-memory = 스택이나 메모리가 모자랐습니다. 채점기의 한도는 여기와 다르므로 반례로 치지 않습니다.
check-unfinished =
    케이스 { $passed }개를 통과했지만 검사를 끝내지 못했습니다. { $rows }x{ $cols } 미로에서 { $what }.
    { $advice }
check-timed-out = 시간 초과({ $seconds }초)
check-too-much-output = 출력 초과
check-crashed = 런타임 에러({ $status })
check-wrong-answer = 오답
check-standard-error = 표준 에러:
check-nothing = (없음)
diagnosis-flat-visited = 모든 층이 방문 배열 하나를 같이 써서, 한 번 본 칸에는 상태(레버, 열쇠, 남은 벽 부수기)가 달라도 다시 들어가지 못합니다.
diagnosis-one-too-large = 답이 항상 1 큽니다. 이동 횟수 대신 칸 수를 셀 때 이렇게 됩니다.
diagnosis-one-too-small = 답이 항상 1 작습니다. 칸 수 대신 이동 횟수를 셀 때 이렇게 됩니다.
diagnosis-swapped-ends = 좌표를 열, 행 순서로 읽었을 때의 답과 같습니다. 좌표는 행이 먼저입니다.
diagnosis-swapped-sides = 정사각형 격자에서는 모두 맞고, 행과 열의 수가 다를 때만 틀립니다.
diagnosis = { $name } 실수처럼 동작합니다. { $why }
diagnosis-race-it = 이 입력에서 비교해 보려면: { $flags }

## Exports and saved files

name-of-paste = 붙여넣기
file-changed-edits-kept = 다른 프로그램이 파일을 바꿨습니다. 편집 내용은 그대로 두고, 저장할 때 먼저 묻겠습니다.
file-reloaded = 파일이 바뀌어 다시 읽었습니다.
save-no-changes = 저장할 변경 내용이 없습니다.
saved = 저장했습니다: { $path }
name-of-counterexample = 반례
export-unknown-ending = { $name }: 확장자로 형식을 정합니다. .gif, .png, .svg, .txt, .html 중 하나를 쓰세요
export-over-maze = { $name }: 미로 파일 자체입니다. -o에 다른 이름을 쓰세요
export-not-written = { $name } 파일을 쓰지 못했습니다: { $reason }
export-bad-size = --size는 COLSxROWS이며 { $least_cols }x{ $least_rows }부터 { $most_cols }x{ $most_rows }까지입니다
recovery-found = 전에 저장하지 못한 작업이 있습니다: { $recovery }
export-missing-glyphs = 글꼴에 없는 글자({ $list })는 대체 문자로 그렸습니다. .svg와 .html은 보는 사람의 글꼴을 씁니다
write-no-folder = 폴더가 없습니다
write-no-permission = 쓰기 권한이 없습니다
write-disk-full = 디스크가 가득 찼습니다
write-is-folder = 같은 이름의 디렉터리가 있습니다
write-interrupted = 중단되었습니다
save-failed = 저장하지 못했습니다: { $why }
saved-with-warning = { $saved }; { $warning }
recovery-left = 저장하지 않은 미로를 남겨 두었습니다: { $path }
page-play = 재생
page-pause = 일시정지
page-back = 이전
page-step = 다음
page-tick = 틱
export-bad-ticks = 10..20처럼 첫 틱과 마지막 틱을 쓰세요
export-ticks-past-end = 탐색은 틱 { $last }에서 끝납니다. --ticks의 시작을 그 이하로 쓰세요
export-too-many-stills = 파일이 { $count }개나 됩니다. --ticks를 { $most }틱 이하로 줄이거나 .gif, .html로 저장하세요
export-stills-written = { $first }부터 { $last }까지 저장했습니다

## The screen: replies to keys

edit-thin-walls = 이 미로의 벽은 방 사이에 있습니다. 벽을 클릭하거나 Shift와 화살표를 누르세요.
edit-end-on-edge = 먼저 시작이나 출구를 가장자리에서 옮기세요.
edit-nothing-to-undo = 취소할 작업이 없습니다.
edit-nothing-to-redo = 다시 실행할 작업이 없습니다.
edit-end-painted-over = 시작과 출구는 옮길 수만 있고 덧칠할 수 없습니다.
quiz-too-short = 탐색이 너무 짧아 퀴즈를 낼 수 없습니다. 더 큰 미로를 여세요.
case-of-many = 케이스 { $count }개 중 { $number }번째. c를 누르면 다음 케이스
case-only-one = 이 파일에는 케이스가 하나뿐입니다.
shortest-no-goal = 목표 칸이 없는 탐색이라 칠할 최단 경로가 없습니다.
heuristic-changed = 휴리스틱: { $heuristic }. 동점 처리: { $ties }.
heuristic-changed-unused = 휴리스틱: { $heuristic }. 동점 처리: { $ties }. r로 A*와 비교하면 효과가 보입니다.
order-changed = 인접 칸을 { $order } 순서로 살핍니다.
no-other-layer = 탐색이 다른 층을 열지 않았습니다.
difference-needs-race = 탐색이 하나뿐입니다. r은 비교, m은 실수 재현입니다.
