def main() -> None:
    n, m, t = map(int, input().split())
    tray = [list(map(int, input().split())) for _ in range(n)]
    for _ in range(t):
        full = [(r, c) for r in range(n) for c in range(m) if tray[r][c] >= 4]
        for r, c in full:
            tray[r][c] -= 4
            for y, x in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
                if 0 <= y < n and 0 <= x < m:
                    tray[y][x] += 1
    print(sum(map(sum, tray)))


main()
