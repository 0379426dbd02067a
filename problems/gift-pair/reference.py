def main() -> None:
    _, target = map(int, input().split())
    seen: dict[int, int] = {}
    for position, price in enumerate(map(int, input().split()), start=1):
        if target - price in seen:
            print(seen[target - price], position)
            return
        seen[price] = position
    print("NONE")


main()
