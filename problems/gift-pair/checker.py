import sys
from pathlib import Path


def fault(prices: list[int], budget: int, exists: bool, words: list[str]) -> str:
    if words == ["NONE"]:
        return "there is such a pair" if exists else ""
    positions = {str(position): price for position, price in enumerate(prices, start=1)}
    if len(words) != 2 or words[0] == words[1] or not all(word in positions for word in words):
        return "the output is neither two different positions nor NONE"
    total = sum(positions[word] for word in words)
    return "" if total == budget else f"those gifts cost {total}, not {budget}"


def main() -> None:
    case, answer, feedback = map(Path, sys.argv[1:4])
    _, budget, *prices = map(int, case.read_text().split())
    found = fault(prices, budget, answer.read_text().strip() != "NONE", sys.stdin.read().split())
    (feedback / "judgemessage.txt").write_text(found)
    sys.exit(43 if found else 42)


main()
