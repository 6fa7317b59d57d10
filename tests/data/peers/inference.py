"""Jackknife errors, tests against a value other than 0, own weights, the bootstrap and the adjusted interval."""

import numpy as np
from case_file import FUNCTIONS, formula, graded, measured, wide
from definitions import adjusted_limits, columns, cross_table, estimate, mean_squares, scale_of, usable, value
from scipy import stats
from statsmodels.stats.inter_rater import cohens_kappa

FIGURES = ("value", "se", "lower", "upper")


def errors_and_tests(out):
    rows = graded(11, 30, 4, missing=0.15)
    out.case("Standard errors, and tests against 0.3, with gaps", data=wide(rows))
    methods = [("light", "none"), ("light", "linear"), ("alpha", "ordinal"), ("kendall", "none")]
    for name, weights in methods + [(name, "none") for name in ("fleiss", "conger", "gwet", "percent", "alpha")]:
        figures = estimate(name, rows, weights)
        for word, figure in zip(FIGURES, figures):
            out.number(formula(name, "data", weights, word), figure)
        t = (figures[0] - 0.3) / figures[1]
        out.number(formula(name, "data", weights, "z", ';"null";0.3'), t)
        p = 2 * stats.t.sf(abs(t), len(usable(name, rows)) - 1)
        out.number(formula(name, "data", weights, "p", ';"null";0.3'), p)


def icc_against(rows, form, null):
    """McGraw and Wong (1996), with a formula of its own for each form."""
    n, k = np.shape(rows)
    subjects, raters, error, within = mean_squares(rows)
    times = 1 if form[2] == "k" else k
    if form[0] == "2":
        a = times * null / (n * (1 - null))
        b = 1 + a * (n - 1)
        mix = a * raters + b * error
        f, df = subjects / mix, mix**2 / ((a * raters) ** 2 / (k - 1) + (b * error) ** 2 / (n - 1) / (k - 1))
    else:
        error, df = (within, n * (k - 1)) if form[0] == "1" else (error, (n - 1) * (k - 1))
        f = subjects / error * (1 - null) / (1 + (times - 1) * null)
    return f, df, stats.f.sf(f, n - 1, df)


def measurements(out):
    rows = measured(12, 15, 3)
    out.case("The ICC and Lin's CCC against 0.6", data=wide(rows), first=columns(rows, [0]), second=columns(rows, [1]))
    for form in ("1,1", "2,1", "3,1", "1,k", "2,k", "3,k"):
        for word, figure in zip(("f", "df2", "p"), icc_against(rows, form, 0.6)):
            out.number(formula("icc", "data", form, word, ';"null";0.6'), figure)
    x, y = np.array(rows)[:, :2].T
    c, r = value("lin", columns(rows, (0, 1))), stats.pearsonr(x, y)[0]
    u2 = (x.mean() - y.mean()) ** 2 / (x.std() * y.std())
    variance = (1 - r * r) * c * c / (1 - c * c) / r**2
    variance += (2 * c**3 * (1 - c) * u2 / r - c**4 * u2**2 / (2 * r * r)) / (1 - c * c) ** 2
    out.number('LINCCC(first;second;"z";"null";0.6)', (np.arctanh(c) - np.arctanh(0.6)) / np.sqrt(variance / 13))


def own_weights(out):
    costs = np.array([[0, 1, 4, 5], [1, 0, 2, 6], [4, 2, 0, 1], [5, 6, 1, 0]])
    uneven = costs + np.triu(costs)
    rows = graded(13, 40, 3, missing=0.15)
    table = cross_table(columns(rows, (0, 1)), scale_of(rows))
    matrices = {"costs": costs, "credit": 1 - costs / 8, "uneven": uneven}
    out.case("Own weights. Cohen by statsmodels", data=wide(rows), table=table, **matrices)
    for word, matrix in (("costs", costs), ("credit", costs), ("uneven", uneven)):
        peer = cohens_kappa(table, weights=matrix / matrix.max())
        out.number(f"COHENKAPPA(table;{word})", peer.kappa)
        if word != "uneven":
            out.number(f'COHENKAPPA(table;{word};"se")', peer.std_kappa)
            out.number(f'COHENKAPPA(table;{word};"se0")', peer.std_kappa0)
    pair = columns(rows, (0, 1))
    out.number('COHENKAPPA(table;uneven;"se")', estimate("cohen", pair, lambda a, b: uneven[a - 1, b - 1])[1])
    agreement = 1 - (table * uneven).sum() / table.sum() / uneven.max()
    kappa = cohens_kappa(table, weights=uneven).kappa
    call = 'COHENKAPPA.RAW(data;uneven;"raters";"raters";{"Rater A";"Rater B"};"reference";"Rater B")'
    out.table(call, [["Rater A", "*", agreement, "*", "*", "*", "*", kappa], ["Rater B", "*", agreement]])
    for name in ("fleiss", "conger", "light", "gwet", "brennan", "percent", "alpha"):
        for word, unit in (("costs", 6), ("credit", 8)):
            figures = estimate(name, rows, lambda a, b, unit=unit: costs[a - 1, b - 1] / unit)
            out.number(f"{FUNCTIONS[name]}(data;{word})", figures[0])
            out.number(f'{FUNCTIONS[name]}(data;{word};"se")', figures[1])


def bootstrap(out):
    rows = measured(14, 25, 3)
    out.case("The bootstrap. SciPy, with other random numbers, so to two decimals", data=wide(rows))
    x = np.array(rows)

    def consistency(picked, axis):
        sample = x[picked]
        within = sample - sample.mean(axis=-1, keepdims=True)
        error = within.var(axis=-2, ddof=1).sum(axis=-1) / 2
        subjects = 3 * sample.mean(axis=-1).var(axis=axis, ddof=1)
        return (subjects - error) / (subjects + 2 * error)

    for word, method in (("bootstrap", "percentile"), ("bca", "BCa")):
        peer = stats.bootstrap([np.arange(len(x))], consistency, n_resamples=200_000, method=method, random_state=1)
        for side, limit in zip(("lower", "upper"), peer.confidence_interval):
            options = f';"interval";"{word}";"resamples";50000'
            out.number(formula("icc", "data", "3,1", side, options), f"{limit:.2f}")


def adjusted(out):
    dominated = [[1] * 4] * 14 + [[1, 2, 1, 1], [2, 2, 2, 2], [3, 3, 2, 3], [1, 1, 4, 1], [4, 4, 4, 4], [3, 1, 3, 1]]
    by_shares = ("fleiss", "gwet", "brennan", "percent")
    for title, rows, names in (
        ("on six subjects", graded(16, 6, 4), by_shares),
        ("where one of four categories dominates", dominated, by_shares),
        ("with gaps", graded(15, 20, 3, missing=0.25), ("brennan", "percent")),
    ):
        out.case(f"The adjusted interval {title}, by the recipe of docs/intervals.md", data=wide(rows))
        for name in names:
            for weights in ("none", "quadratic"):
                for side, limit in zip(("lower", "upper"), adjusted_limits(name, rows, weights)):
                    out.number(formula(name, "data", weights, side, ';"interval";"adjusted"'), limit)


SECTIONS = (errors_and_tests, measurements, own_weights, bootstrap, adjusted)
