"""Draws a real report in each language, as the pictures in the READMEs.

Run it from the repository's root: `python3 scripts/screenshot.py [JUDGE]`.
"""

import html
import os
import re
import subprocess
import sys
import unicodedata
from collections.abc import Iterator
from pathlib import Path

ARGUMENTS = ["run", "submissions/wrong/falls-one-cell.rs"]
STYLES = {"1": "font-weight:bold", "2": "opacity:.6", "31": "fill:#ff7b72", "32": "fill:#56d364", "33": "fill:#e3b341"}
CELL_WIDTH, LINE_HEIGHT, MARGIN = 8.4, 18, 16


def columns(text: str) -> int:
    return sum(2 if unicodedata.east_asian_width(character) == "W" else 1 for character in text)


def spans(line: str) -> Iterator[str]:
    """Each is placed by its column, so the boards line up whatever the font."""
    column = 0
    styles: list[str] = []
    for code, words in re.findall(r"\x1b\[(\d*)m|([^\x1b]+)", line):
        if not words:
            styles = [*styles, STYLES[code]] if code in STYLES else []
        for word in re.finditer(r"\S+( \S+)*", words):
            x = MARGIN + (column + columns(words[: word.start()])) * CELL_WIDTH
            style = f' style="{";".join(styles)}"' if styles else ""
            yield f'<tspan x="{x:.1f}"{style}>{html.escape(word[0])}</tspan>'
        column += columns(words)


def draw(locale: str, path: str) -> None:
    judge = sys.argv[1:] or ["cargo", "run", "--quiet", "--"]
    environment = {name: value for name, value in os.environ.items() if name != "NO_COLOR"}
    environment |= {"CLICOLOR_FORCE": "1", "JUDGE_LOCALE": locale}
    report = subprocess.run([*judge, *ARGUMENTS], env=environment, stdout=subprocess.PIPE, text=True, check=False)
    if report.returncode != 1:
        sys.exit("The sample was not rejected, so there is no explanation to draw.")
    lines = [f"\x1b[2m$ judge {' '.join(ARGUMENTS)}", *report.stdout.splitlines()]
    rows = "".join(
        f'<text y="{MARGIN + (row + 1) * LINE_HEIGHT - 5}">{"".join(spans(line))}</text>\n'
        for row, line in enumerate(lines)
    )
    width, height = 80 * CELL_WIDTH + 2 * MARGIN, len(lines) * LINE_HEIGHT + 2 * MARGIN
    Path(path).write_text(
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width:.0f}" height="{height}" fill="#e6edf3" font-size="14" '
        'font-family="DejaVu Sans Mono, Menlo, Liberation Mono, monospace">\n'
        f'<rect width="100%" height="100%" rx="8" fill="#161b22"/>\n{rows}</svg>\n',
        encoding="utf-8",
    )


if __name__ == "__main__":
    draw("en", "docs/explanation.svg")
    draw("ko", "docs/explanation.ko.svg")
