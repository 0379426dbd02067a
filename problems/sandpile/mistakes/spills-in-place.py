n, m, t = map(int, input().split())
sand = [list(map(int, input().split())) for _ in range(n)]
for second in range(t):
    for i in range(n):
        for j in range(m):
            if sand[i][j] >= 4:
                sand[i][j] -= 4
                for y, x in (i - 1, j), (i + 1, j), (i, j - 1), (i, j + 1):
                    if 0 <= y < n and 0 <= x < m:
                        sand[y][x] += 1
print(sum(map(sum, sand)))
