import sys
from collections import deque

input = sys.stdin.readline
n, m = map(int, input().split())
grid = [list(map(int, input().split())) for _ in range(n)]
if not any(map(any, grid)):
    print(0)
    exit()
count = 0
for r in range(n):
    for c in range(m):
        if grid[r][c] == 1:
            count += 1
            grid[r][c] = 0
            queue = deque([(r, c)])
            while queue:
                y, x = queue.popleft()
                for a, b in ((y + 1, x), (y - 1, x), (y, x + 1), (y, x - 1)):
                    if 0 <= a < n and 0 <= b < m and grid[a][b] == 1:
                        grid[a][b] = 0
                        queue.append((a, b))
print(count)
exit()
