"""Times one peer on a CSV file of ratings, and prints its best milliseconds and its result.

Usage: peers.py JOB FILE. Reading the file is not timed, nor is starting Python.
"""

import sys
import time
from collections.abc import Callable
from itertools import combinations
from typing import Any

import numpy as np
from sklearn.metrics import cohen_kappa_score
from statsmodels.stats.inter_rater import aggregate_raters, fleiss_kappa


def fleiss(ratings: Any) -> float:
    return float(fleiss_kappa(aggregate_raters(ratings)[0]))


def cohen(ratings: Any) -> float:
    return float(cohen_kappa_score(ratings[:, 0], ratings[:, 1]))


def pairs(ratings: Any) -> float:
    columns = combinations(ratings.T, 2)
    return float([cohen_kappa_score(first, second) for first, second in columns][0])


def bootstrap(counts: Any) -> float:
    """The lower limit of Fleiss' kappa, drawing multinomial weights over the distinct rows."""
    rows, repeats = np.unique(counts, axis=0, return_counts=True)
    subjects, raters = len(counts), counts[0].sum()
    weights = np.random.default_rng(1).multinomial(subjects, repeats / subjects, size=2000) / subjects
    observed = weights @ (((rows * rows).sum(axis=1) - raters) / (raters * (raters - 1)))
    chance = ((weights @ rows / raters) ** 2).sum(axis=1)
    return float(np.quantile((observed - chance) / (1 - chance), 0.025))


JOBS: dict[str, tuple[Callable[[Any], float], type]] = {
    "fleiss": (fleiss, str),
    "cohen": (cohen, str),
    "pairs": (pairs, int),
    "bootstrap": (bootstrap, int),
}


def main() -> None:
    job, kind = JOBS[sys.argv[1]]
    data: Any = np.loadtxt(sys.argv[2], dtype=kind, delimiter=";")
    times = []
    for _ in range(5):
        start = time.perf_counter()
        result = job(data)
        times.append(time.perf_counter() - start)
    print(1000 * min(times), result)


if __name__ == "__main__":
    main()
