"""The coefficients by a peer program where Debian has one, and otherwise straight from their definitions.

Ratings are a list of subjects, each a list with one rating or None for each rater.
"""

from itertools import combinations, permutations

import numpy as np
from nltk.metrics.agreement import AnnotationTask
from scipy import stats
from sklearn.metrics import cohen_kappa_score
from statsmodels.stats.inter_rater import aggregate_raters, cohens_kappa, fleiss_kappa

MEASURES = ("icc", "kendall", "lin")


def given(row):
    return [rating for rating in row if rating is not None]


def columns(rows, kept):
    return [[row[g] for g in kept] for row in rows]


def scale_of(rows):
    return sorted({rating for row in rows for rating in given(row)})


def usable(name, rows):
    least = len(rows[0]) if name in MEASURES else 2 if name in ("alpha", "light", "cohen", "scott") else 1
    return [row for row in rows if len(given(row)) >= least]


def distances(weights, scale, rows):
    """A function of two ratings, from 0 to 1. `weights` may already be one."""
    if callable(weights):
        return weights
    if weights == "none":
        return lambda a, b: float(a != b)
    place = {label: label for label in scale}
    if weights == "ordinal":
        ratings = [rating for row in rows for rating in given(row)]
        place = dict(zip(ratings, stats.rankdata(ratings)))
    span = max(place.values()) - min(place.values())
    return lambda a, b: (abs(place[a] - place[b]) / span) ** (1 if weights == "linear" else 2)


def disagreement(row, distance):
    return np.mean([distance(a, b) for a, b in permutations(given(row), 2)])


def disagreements(name, rows, scale, distance, mass):
    """Observed and by chance, with `mass` subjects in each row, and for alpha without its small-sample correction."""
    q = len(scale)
    between = np.array([[distance(a, b) for b in scale] for a in scale])
    counts = np.array([[row.count(label) for label in scale] for row in rows])
    sizes = counts.sum(axis=1)
    mass = mass * sizes if name == "alpha" else mass
    within = [distance(*row) if name == "cohen" else disagreement(row, distance) for row in rows if len(given(row)) > 1]
    observed = np.average(within, weights=mass[sizes > 1])
    shares = np.average(counts / sizes[:, None], axis=0, weights=mass)
    if name in ("conger", "cohen"):
        own = [mass @ np.array([[rating == label for label in scale] for rating in rater]) for rater in zip(*rows)]
        chance = np.mean([a @ between @ b / a.sum() / b.sum() for a, b in combinations(own, 2)])
    elif name == "gwet":
        chance = 1 - (1 - between).sum() / (q * (q - 1)) * (shares @ (1 - shares))
    else:
        chance = {"brennan": between.mean(), "percent": 1}.get(name, shares @ between @ shares)
    return observed, chance


def from_definition(*arguments):
    observed, chance = disagreements(*arguments)
    return 1 - observed / chance


def derivatives(name, rows, scale, distance, mass):
    def moved(step):
        return from_definition(name, rows, scale, distance, mass + step)

    return np.array([mass.sum() * (moved(step) - moved(-step)) / 2e-4 for step in 1e-4 * np.eye(len(rows))])


def mean_squares(rows):
    """Between subjects, between raters, residual and within subjects."""
    x = np.array(rows, float)
    n, k = x.shape
    within = x - x.mean(axis=1, keepdims=True)
    residual = ((within - within.mean(axis=0)) ** 2).sum() / (n - 1) / (k - 1)
    return k * x.mean(axis=1).var(ddof=1), n * x.mean(axis=0).var(ddof=1), residual, (within**2).sum() / n / (k - 1)


def measure(name, rows, form):
    x = np.array(rows, float)
    n, k = x.shape
    if name == "lin":
        return 2 * np.cov(x.T, ddof=0)[0, 1] / (x.var(axis=0).sum() + np.diff(x.mean(axis=0))[0] ** 2)
    if name == "kendall":
        return stats.friedmanchisquare(*x).statistic / (k * (n - 1))
    subjects, raters, error, within = mean_squares(rows)
    error = within if form[0] == "1" else error
    bias = (raters - error) / n if form[0] == "2" else 0
    return (subjects - error) / (subjects + bias if form[2] == "k" else subjects + (k - 1) * error + k * bias)


def value(name, rows, weights="none", scale=None):
    scale = scale or scale_of(rows)
    rows = usable(name, rows)
    if name in MEASURES:
        return measure(name, rows, weights)
    if name == "light":
        pairs = [columns(rows, pair) for pair in combinations(range(len(rows[0])), 2)]
        return np.mean([value("cohen", pair, weights, scale) for pair in pairs])
    if name == "cohen" and isinstance(weights, str):
        return cohen_kappa_score(*zip(*rows), labels=scale, weights=None if weights == "none" else weights)
    if name == "fleiss" and weights == "none" and all(None not in row for row in rows):
        return fleiss_kappa(aggregate_raters(np.array(rows))[0])
    distance = distances(weights, scale, rows)
    if name == "alpha":
        triples = [(g, i, rating) for i, row in enumerate(rows) for g, rating in enumerate(row) if rating is not None]
        return AnnotationTask(triples, distance).alpha()
    return from_definition(name, rows, scale, distance, np.ones(len(rows)))


def cross_table(rows, scale):
    return np.array([[rows.count([a, b]) for b in scale] for a in scale])


def influence(name, rows, weights="none", scale=None):
    """For each usable subject: by the jackknife where the product uses it, and otherwise a numerical derivative."""
    scale = scale or scale_of(rows)
    rows = usable(name, rows)
    n = len(rows)
    if name in MEASURES or name == "light" or weights == "ordinal":
        without = np.array([value(name, rows[:i] + rows[i + 1 :], weights, scale) for i in range(n)])
        return (n - 1) * (without.mean() - without)
    distance = distances(weights, scale, rows)
    terms = derivatives(name, rows, scale, distance, np.ones(n))
    # Gwet's variance holds the share of subjects with two or more ratings fixed.
    paired = np.array([len(given(row)) > 1 for row in rows])
    return terms + value(name, rows, weights, scale) * (paired / paired.mean() - 1)


def standard_error(name, rows, weights="none", scale=None):
    if name == "cohen" and weights == "none":
        return cohens_kappa(cross_table(rows, scale or scale_of(rows))).std_kappa
    terms = influence(name, rows, weights, scale)
    n = len(terms)
    return np.sqrt(terms @ terms / n / (n if name == "cohen" else n - 1))


def estimate(name, rows, weights="none", scale=None):
    """The value, its standard error and the 95% limits."""
    found, error = value(name, rows, weights, scale), standard_error(name, rows, weights, scale)
    reach = error * (stats.norm if name == "cohen" else stats.t(len(usable(name, rows)) - 1)).ppf(0.975)
    return [found, error, max(found - reach, 0 if name in ("percent", "kendall") else -1), min(found + reach, 1)]


def adjusted_limits(name, rows, weights="none"):
    """With each imaginary subject as a row. Not for alpha; with an odd panel or gaps, only if chance is fixed."""
    scale, rows = scale_of(rows), usable(name, rows)
    q, distance = len(scale), distances(weights, scale, rows)
    ratings = [cell for row in rows for cell in given(row)]
    observed_shares = {label: ratings.count(label) / len(ratings) for label in scale}
    size = int(np.mean([len(given(row)) for row in rows if len(given(row)) > 1]) + 0.5)
    padded = rows + [[a] * (size - size // 2) + [b] * (size // 2) for a in scale for b in scale]

    def limit(agreed, split, first_shares, errors):
        extra = [agreed / q if a == b else split * first_shares[a] / (q - 1) for a in scale for b in scale]
        mass = np.array([1] * len(rows) + extra)
        observed, chance = disagreements(name, padded, scale, distance, mass)
        error = np.sqrt(mass @ derivatives(name, padded, scale, distance, mass) ** 2) / mass.sum()
        radius = 0.5 / chance if name in ("gwet", "brennan", "percent") else 1
        angle = np.arcsin(1 - observed / chance / radius)
        angle += errors * error / radius / np.cos(angle)
        return 1 - radius * (1 - np.sin(np.clip(angle, -np.pi / 2, np.pi / 2)))

    z, even = stats.norm.ppf(0.975), dict.fromkeys(scale, 1 / q)
    reach = max(0.7, *observed_shares.values(), 1 - 1 / q)
    lower = min(limit(1, 1, even, -z), limit(0, 0.5, observed_shares, -reach * z), value(name, rows, weights))
    return lower, max(limit(1, 1, even, z), limit(1, 0, even, reach * z), value(name, rows, weights))
