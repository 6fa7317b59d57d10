"""Synthetic ratings, and a writer of the format that tests/data/README.md describes."""

import random
import re
from pathlib import Path

from definitions import given, scale_of

FUNCTIONS = {
    "cohen": "COHENKAPPA.RAW",
    "scott": "SCOTTPI",
    "fleiss": "FLEISSKAPPA.RAW",
    "conger": "CONGERKAPPA",
    "light": "LIGHTKAPPA",
    "gwet": "GWETAC",
    "brennan": "BRENNANKAPPA",
    "percent": "PERCENTAGREEMENT",
    "alpha": "KRIPPALPHA",
    "icc": "ICC",
    "kendall": "KENDALLW",
}
RATERS = ["Rater A", "Rater B", "Rater C", "Rater D", "Rater E"]


def graded(seed, subjects, raters, levels=4, missing=0.0):
    """Later raters err more. Every subject keeps a rating."""
    draw = random.Random(seed).random
    rows = []
    while len(rows) < subjects:
        truth = int(draw() * levels)
        row = [1 + (truth if draw() > 0.2 + 0.1 * g else int(draw() * levels)) for g in range(raters)]
        row = [None if draw() < missing else rating for rating in row]
        rows += [row] if given(row) else []
    return rows


def measured(seed, subjects, raters):
    draw = random.Random(seed).random
    truths = [20 + 10 * draw() for _ in range(subjects)]
    return [[round(truth + 0.7 * g + 5 * (draw() - 0.5), 1) for g in range(raters)] for truth in truths]


def subject(i):
    return f"S{i + 1:02}"


def wide(rows):
    return [["Subject"] + RATERS[: len(rows[0])]] + [[subject(i)] + row for i, row in enumerate(rows)]


def long(rows):
    cells = [[subject(i), RATERS[g], row[g]] for g in range(len(rows[0])) for i, row in enumerate(rows)]
    return sorted(cell for cell in cells if cell[2] is not None)


def counts(rows):
    scale = scale_of(rows)
    return [["Subject"] + scale] + [[subject(i)] + [row.count(k) for k in scale] for i, row in enumerate(rows)]


def shown(cell):
    return "" if cell is None else f"{cell:.6f}" if isinstance(cell, float) else str(cell)


def formula(name, data, weights, result, options=""):
    second = "" if name == "kendall" else ";" if weights == "none" else f';"{weights}"'
    return f'{FUNCTIONS[name]}({data}{second};"{result}"{options})'


def as_published(call):
    """The peers use the published formulas, so a call that asks for inference and names no interval gets those."""
    asks = re.search(r';"(se|lower|upper|z|p|categories|groups|coefficients|summary)"[;)]', call)
    names_interval = re.search(r'"interval";"(bootstrap|bca|adjusted)"', call)
    return f'{call[:-1]};"interval";"asymptotic")' if asks and not names_interval else call


class CaseFile:
    def __init__(self, name):
        self.path = Path(__file__).parent.parent / f"{name}.cases"
        self.lines = ["# Written by peers/write_cases.py. All ratings are synthetic."]

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.path.write_text("\n".join(self.lines) + "\n", encoding="utf-8")

    def case(self, title, **ranges):
        self.lines += ["", f"# {title}"]
        for name, rows in ranges.items():
            cells = (";".join("" if cell is None else str(cell) for cell in row) for row in rows)
            self.lines.append(f"@{name} " + "|".join(cells))

    def number(self, call, number):
        self.lines.append(f"{as_published(call)} => is {shown(number)}")

    def table(self, call, rows, verb="row"):
        texts = [" ¦ ".join(map(shown, row)) for row in rows]
        texts = texts if verb == "row" else [" ‖ ".join(texts)]
        self.lines += [f"{as_published(call) if i == 0 else ' '} => {verb} {text}" for i, text in enumerate(texts)]
