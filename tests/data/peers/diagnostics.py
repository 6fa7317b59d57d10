"""The tables of raters, pairs, categories and subjects, the tests for two raters, and several codes in a cell."""

import random
from collections import Counter
from itertools import permutations

import numpy as np
from case_file import RATERS, counts, formula, graded, long, measured, subject, wide
from definitions import (
    MEASURES,
    columns,
    cross_table,
    disagreement,
    distances,
    estimate,
    given,
    scale_of,
    usable,
    value,
)
from nltk.metrics.distance import jaccard_distance
from scipy import stats
from sklearn.metrics import accuracy_score, precision_recall_fscore_support
from statsmodels.stats.contingency_tables import SquareTable, mcnemar
from statsmodels.stats.inter_rater import cohens_kappa

PANELS = ("fleiss", "conger", "light", "gwet", "brennan", "percent", "alpha")
METHODS = [(name, weights) for name in PANELS for weights in ("none", "quadratic")] + [("alpha", "ordinal")]
LONG = ';"layout";"long"'


def pair_value(name, rows, pair, weights):
    both = [row for row in columns(rows, pair) if None not in row]
    if name == "kendall":
        ranks = stats.rankdata(both, axis=0)
        return ranks.sum(axis=1).var() / (2 * ranks.var(axis=0).sum())
    return value("cohen" if name in ("fleiss", "conger", "light") else name, both, weights, scale_of(rows))


def rater_rows(name, weights, everyone, reference=None):
    panel = [g for g in range(len(everyone[0])) if g != reference]
    scale = scale_of(everyone)
    rows = usable(name, columns(everyone, panel))
    for g, rater in enumerate(panel):
        beside = [(row[g], given(row[:g] + row[g + 1 :])) for row in rows if row[g] is not None]
        own, others = zip(*[(rating, np.mean(rest)) for rating, rest in beside if rest])
        if name in MEASURES:
            agreement = stats.pearsonr(own, others)[0]
        else:
            distance = distances(weights, scale, rows)
            agreement = 1 - np.mean([distance(rating, other) for rating, rest in beside for other in rest])
        without = value(name, [row[:g] + row[g + 1 :] for row in rows], weights, scale)
        line = [RATERS[rater], len(beside), agreement, without, without - value(name, rows, weights, scale)]
        line += [np.mean(own) - np.mean(others), None, None]
        if reference is not None:
            first, gold = zip(*[row for row in columns(everyone, (rater, reference)) if None not in row])
            line[-2] = np.mean(first) - np.mean(gold) if name in MEASURES else accuracy_score(gold, first)
            line[-1] = pair_value(name, everyone, (rater, reference), weights)
        yield line + [np.mean([rating == k for rating, _ in beside]) for k in ([] if name in MEASURES else scale)]


def pair_rows(name, weights, rows):
    raters = range(len(rows[0]))
    return [[RATERS[g]] + [None if g == h else pair_value(name, rows, (g, h), weights) for h in raters] for g in raters]


def raters_and_pairs(out):
    gold = ';"reference";"Rater B"'
    measures = [("icc", form) for form in ("1,1", "2,1", "3,1", "2,k")] + [("kendall", "none")]
    scores = measured(3, 14, 5)
    scores[2][0] = scores[7][3] = None
    for title, rows, methods in (
        ("complete", graded(1, 24, 4), [(name, "none") for name in PANELS]),
        ("with gaps and single ratings", graded(2, 30, 4, missing=0.3), METHODS),
        ("measurements with gaps", scores, measures),
    ):
        out.case(f"Raters and pairs, {title}. scikit-learn, NLTK, statsmodels, SciPy", data=wide(rows), long=long(rows))
        for name, weights in methods:
            out.table(formula(name, "data", weights, "raters"), rater_rows(name, weights, rows))
            out.table(formula(name, "data", weights, "raters", gold), rater_rows(name, weights, rows, 1))
            out.table(formula(name, "data", weights, "pairs"), pair_rows(name, weights, rows))
        name, weights = methods[0]
        out.table(formula(name, "long", weights, "raters", LONG + gold), rater_rows(name, weights, rows, 1))


def applied(rows, code):
    def holds(rating):
        return code in rating if isinstance(rating, frozenset) else code == rating

    return [[None if rating is None else int(holds(rating)) for rating in row] for row in rows]


def category_rows(name, everyone, codes, reference=None):
    panel = [g for g in range(len(everyone[0])) if g != reference]
    rows = usable(name, columns(everyone, panel))
    for code in codes:
        binary = applied(rows, code)
        pairs = Counter(pair for row in binary for pair in permutations(given(row), 2))
        instead = {
            other: sum(
                a == (1, 0) and b == (0, 1)
                for own, rival in zip(binary, applied(rows, other))
                for a, b in permutations(zip(own, rival), 2)
            )
            for other in codes
        }
        confused = [str(other) for other in codes if instead[other] == max(instead.values())]
        figures = estimate(name, binary, scale=[0, 1])
        test = ["*", "*"]
        if name == "cohen":
            peer = cohens_kappa(cross_table(binary, [0, 1]))
            test = [peer.z_value, peer.pvalue_two_sided]
        elif name in ("gwet", "conger", "alpha"):
            test = [figures[0] / figures[1], 2 * stats.t.sf(abs(figures[0] / figures[1]), len(rows) - 1)]
        line = [code, np.mean([rating for row in binary for rating in given(row)]), *figures, *test]
        line += [pairs[1, 1] / (pairs[1, 1] + pairs[1, 0]), ", ".join(confused)]
        if reference is not None:
            scored = [(row[reference], row[g]) for row in applied(everyone, code) for g in panel]
            line += precision_recall_fscore_support(*zip(*[p for p in scored if None not in p]), average="binary")[:3]
        yield line


def categories(out):
    rows = graded(2, 30, 4, missing=0.3)
    scale = scale_of(rows)
    out.case("Categories. Precision, recall and F1 by scikit-learn", data=wide(rows), long=long(rows), n=counts(rows))
    for name in ("fleiss", "conger", "gwet", "brennan", "percent", "alpha"):
        out.table(formula(name, "data", "none", "categories"), category_rows(name, rows, scale))
    gold = ';"reference";"Rater A"'
    out.table(formula("fleiss", "data", "none", "categories", gold), category_rows("fleiss", rows, scale, 0))
    out.table(formula("alpha", "long", "none", "categories", LONG + gold), category_rows("alpha", rows, scale, 0))
    out.table('FLEISSKAPPA(n;;"categories";"incomplete";"use")', category_rows("fleiss", rows, scale))
    rows = graded(1, 24, 4)
    out.case("Categories of Light's kappa", data=wide(rows))
    out.table(formula("light", "data", "none", "categories"), category_rows("light", rows, scale))
    rows = graded(4, 60, 2)
    out.case("Categories of Cohen's kappa. statsmodels", data=wide(rows), table=cross_table(rows, scale))
    for call in (formula("cohen", "data", "none", "categories"), 'COHENKAPPA(table;;"categories")'):
        out.table(call, category_rows("cohen", rows, scale))


def majority(row):
    tally = Counter(given(row))
    top = sorted(label for label in tally if tally[label] == max(tally.values()))
    return top[0] if len(top) == 1 else "Tie: " + " / ".join(map(str, top)), tally[top[0]] / len(given(row))


def said(row):
    return "; ".join(f"{rater}: {rating:g}" for rater, rating in zip(RATERS, row) if rating is not None)


def subjects(out):
    rows = graded(5, 14, 4, missing=0.25)
    out.case("Subjects, ties and disagreements", data=wide(rows), long=long(rows), n=counts(rows))
    for weights in ("none", "linear"):
        distance = distances(weights, scale_of(rows), rows)
        agreement = [1 - disagreement(row, distance) if len(given(row)) > 1 else None for row in rows]
        lines = [[subject(i), len(given(row)), agreement[i], *majority(row)] for i, row in enumerate(rows)]
        for data, options in (("data", ""), ("long", LONG), ("n", ';"layout";"counts";"incomplete";"use"')):
            out.table(formula("fleiss", data, weights, "subjects", options), [["Subject"]] + lines, "rows")
        disputed = sorted((round(a, 9), i) for i, a in enumerate(agreement) if a is not None and a < 1)
        lines = [["Subject"]] + [[subject(i), a, majority(rows[i])[0], said(rows[i])] for a, i in disputed]
        out.table(formula("fleiss", "data", weights, "disagreements"), lines, "rows")
        out.table(formula("gwet", "data", weights, "disagreements", ';"top";3'), lines[:4], "rows")
    rows = measured(6, 8, 3)
    out.case("Subjects of measurements", data=wide(rows))
    lines = [[subject(i), 3, np.mean(row), np.std(row, ddof=1), np.ptp(row)] for i, row in enumerate(rows)]
    out.table(formula("icc", "data", "2,1", "subjects"), [["Subject"]] + lines, "rows")
    lines = [[subject(i), np.ptp(row), np.mean(row), said(row)] for i, row in enumerate(rows)]
    lines.sort(key=lambda line: -round(line[1], 9))
    out.table(formula("icc", "data", "2,1", "disagreements"), [["Subject"]] + lines, "rows")


def chi_square_rows(name, test):
    return [[f"{name}: χ²", float(test.statistic)], [f"{name}: p", float(test.pvalue)]]


def two_raters(out):
    table = np.array([[31, 9], [2, 18]])
    out.case("McNemar's test. statsmodels", table=table)
    lines = chi_square_rows("McNemar's test", mcnemar(table, exact=False, correction=False))
    out.table('COHENKAPPA(table;;"summary")', lines + [["McNemar's exact test: p", mcnemar(table).pvalue]])
    rows = graded(7, 120, 2, missing=0.1)
    table = cross_table(rows, scale_of(rows))
    out.case("Symmetry and marginal homogeneity. statsmodels", data=wide(rows), long=long(rows), table=table)
    peer = SquareTable(table, shift_zeros=False)
    lines = chi_square_rows("Bowker's test of symmetry", peer.symmetry())
    lines += chi_square_rows("Marginal homogeneity (Stuart–Maxwell)", peer.homogeneity())
    for call in ('COHENKAPPA(table;;"summary")', 'GWETAC(data;;"summary")', f'SCOTTPI(long;;"summary"{LONG})'):
        out.table(call, lines)
    rows = measured(8, 20, 2)
    out.case("Bland and Altman. SciPy", data=wide(rows), first=columns(rows, [0]), second=columns(rows, [1]))
    gaps = np.array([a - b for a, b in rows])
    limits = stats.ttest_1samp(gaps, 0).confidence_interval()
    reach = stats.norm.ppf(0.975) * gaps.std(ddof=1)
    lines = [["Bias: lower confidence limit", limits.low], ["Bias: upper confidence limit", limits.high]]
    lines += [["Lower limit of agreement", gaps.mean() - reach], ["Upper limit of agreement", gaps.mean() + reach]]
    out.table('LINCCC(first;second;"summary")', lines)
    for call in ('ICC(data;;"summary")', 'KRIPPALPHA(data;"interval";"summary")'):
        out.table(call, lines + [["Bland–Altman bias (Rater A − Rater B)", gaps.mean()]])


def masi(a, b):
    """NLTK rounds the thirds to 0.67 and 0.33."""
    return 1 - (1 - jaccard_distance(a, b)) * (1 if a == b else 2 / 3 if a <= b or b <= a else 1 / 3)


def pooled_kappa(rows, codes):
    """The codes' observed and chance agreements are summed before they are divided."""
    tables = [cross_table(applied(rows, code), [0, 1]) for code in codes]
    chance = np.mean([t.sum(axis=0) @ t.sum(axis=1) / t.sum() ** 2 for t in tables])
    return (np.mean([t.trace() / t.sum() for t in tables]) - chance) / (1 - chance)


def several_codes(out):
    draw = random.Random(9).random
    codes = ["cost", "pain", "sleep", "work"]
    truths = [{code: draw() < 0.4 for code in codes} for _ in range(30)]
    rows = [[frozenset(c for c in codes if t[c] != (draw() < 0.15)) or None for _ in range(3)] for t in truths]
    rows = [row for row in rows if given(row)]
    typed = [[rating and ", ".join(sorted(rating, reverse=g == 1)) for g, rating in enumerate(row)] for row in rows]
    out.case("Several codes in a cell. Alpha and the Jaccard distance by NLTK", data=wide(typed), long=long(typed))
    for data, options in (("data", ';"separator";","'), ("long", ';"separator";","' + LONG)):
        for word, distance in (("none", "none"), ("jaccard", jaccard_distance), ("masi", masi)):
            out.number(formula("alpha", data, word, "value", options), value("alpha", rows, distance))
        out.table(formula("fleiss", data, "none", "categories", options), category_rows("fleiss", rows, codes))
        gold = options + ';"reference";"Rater C"'
        out.table(formula("gwet", data, "none", "categories", gold), category_rows("gwet", rows, codes, 2))
        two = options + ';"raters";{"Rater A";"Rater B"}'
        pair = columns(rows, (0, 1))
        out.number(formula("cohen", data, "none", "value", two), pooled_kappa(pair, codes))
        out.table(formula("cohen", data, "none", "categories", two), category_rows("cohen", pair, codes))
        line = ["Rater A", None] + [pooled_kappa(columns(rows, (0, h)), codes) for h in (1, 2)]
        out.table(formula("fleiss", data, "none", "pairs", options), [line])


SECTIONS = (raters_and_pairs, categories, subjects, two_raters, several_codes)
