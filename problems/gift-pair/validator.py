import re
import sys


def is_legal(text: str) -> bool:
    if not re.fullmatch(r"\d+ \d+\n\d+( \d+)*\n", text):
        return False
    count, budget, *prices = map(int, text.split())
    return 2 <= count == len(prices) <= 200 and 2 <= budget <= 40_000 and all(1 <= price <= 20_000 for price in prices)


sys.exit(42 if is_legal(sys.stdin.read()) else 43)
