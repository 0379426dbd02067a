import random
import sys


def main() -> None:
    seed, most_gifts, highest_price = map(int, sys.argv[1:])
    # Only `random()` is promised to give the same numbers in every version of Python.
    draw = random.Random(seed).random

    def between(low: int, high: int) -> int:
        return low + int(draw() * (high - low + 1))

    prices = [between(1, highest_price) for _ in range(between(2, most_gifts))]
    print(len(prices), between(2, 2 * highest_price))
    print(*prices)


main()
