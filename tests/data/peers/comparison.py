"""AGREEMENT.COMPARE, and groups with their test."""

import numpy as np
from case_file import counts, formula, graded, long, measured, subject, wide
from definitions import adjusted_limits, cross_table, estimate, influence, scale_of, standard_error, usable, value
from scipy import stats
from statsmodels.stats.multivariate import test_mvmean
from statsmodels.stats.oneway import anova_generic


def rated_again(rows, others, every):
    """The same subjects, so that the two estimates are correlated."""
    return [other if i % every == 0 else row for i, (row, other) in enumerate(zip(rows, others))]


def pseudo_values(name, rows, weights):
    """By subject: numbers whose mean is the coefficient, and whose standard error of the mean is its error."""
    terms = influence(name, rows, weights)
    return value(name, rows, weights) + terms * standard_error(name, rows, weights) / stats.sem(terms)


def compare(out, name, weights, design, figures, ranges="first;second", options=""):
    word = "" if weights == "none" else weights
    for result, figure in figures.items():
        out.number(f'AGREEMENT.COMPARE({ranges};"{name}";"{design}";"{word}";"{result}"{options})', figure)


def independent_figures(name, first, second, weights):
    a, b = pseudo_values(name, first, weights), pseudo_values(name, second, weights)
    test = stats.ttest_ind(a, b, equal_var=False)
    return {"value": a.mean() - b.mean(), "se": np.hypot(stats.sem(a), stats.sem(b)), "z": test[0], "p": test[1]}


def differences(out):
    two, panel, scores = graded(21, 40, 2), graded(22, 30, 4), measured(23, 20, 3)
    for methods, first, second in (
        ([("cohen", "none"), ("cohen", "quadratic")], two, rated_again(two, graded(24, 40, 2), 3)),
        (
            [(name, "none") for name in ("fleiss", "gwet", "light", "kendall")] + [("alpha", "ordinal")],
            panel,
            rated_again(panel, graded(25, 30, 4), 2),
        ),
        ([("icc", "2,1")], scores, rated_again(scores, measured(26, 20, 3), 2)),
    ):
        shuffled = wide(second)[:1] + wide(second)[:0:-1]
        out.case("SciPy's t tests on pseudo-values", first=wide(first), second=shuffled, short=wide(second[:18]))
        for name, weights in methods:
            figures = independent_figures(name, first, second[:18], weights)
            compare(out, name, weights, "independent", figures, "first;short")
            test = stats.ttest_rel(pseudo_values(name, first, weights), pseudo_values(name, second, weights))
            lower, upper = test.confidence_interval()
            compare(out, name, weights, "paired", {"z": test[0], "p": test[1], "lower": lower, "upper": upper})
    first, second = two, graded(24, 40, 2)
    figures = independent_figures("cohen", first, second, "none")
    out.case("Tables", first=cross_table(first, scale_of(first)), second=cross_table(second, scale_of(second)))
    compare(out, "cohen", "none", "independent", figures, options=';"layout";"table"')
    a, (a_low, a_high) = value("cohen", first), adjusted_limits("cohen", first)
    b, (b_low, b_high) = value("cohen", second), adjusted_limits("cohen", second)
    limits = [["Adjusted lower limit, for small samples", a - b - np.hypot(a - a_low, b_high - b)]]
    limits += [["Adjusted upper limit, for small samples", a - b + np.hypot(a_high - a, b - b_low)]]
    out.table('AGREEMENT.COMPARE(first;second;"cohen";"independent";;"summary";"layout";"table")', limits)


def group_rows(name, groups, weights, chi_square, p):
    lines = [[group, *estimate(name, rows, weights), "*", len(usable(name, rows))] for group, rows in groups.items()]
    return lines + [["Test that all are equal"] + [None] * 6 + [chi_square, len(groups) - 1, p]]


def independent_groups(out):
    sites = {"North": graded(31, 20, 3), "South": graded(32, 30, 3, missing=0.15), "West": graded(33, 25, 3)}
    rows = [row for site in sites.values() for row in site]
    by = [["Site"]] + [[site] for site in sites for _ in sites[site]]
    out.case("Groups of other subjects. Welch's test by statsmodels", data=wide(rows), n=counts(rows), site=by)
    for name, weights in (("fleiss", "none"), ("conger", "linear"), ("alpha", "quadratic")):
        values, errors = np.array([estimate(name, site, weights)[:2] for site in sites.values()]).T
        sizes = np.array([len(usable(name, site)) for site in sites.values()])
        chi_square = (((values - np.average(values, weights=errors**-2)) / errors) ** 2).sum()
        p = anova_generic(values, errors**2 * sizes, sizes).pvalue
        lines = group_rows(name, sites, weights, chi_square, p)
        out.table(formula(name, "data", weights, "groups", ';"by";site'), lines)
        out.number(formula(name, "data", weights, "p", ';"by";site'), p)
        out.number(formula(name, "data", weights, "value", ';"by";site;"group";"South"'), values[1])
        if name == "fleiss":
            out.table('FLEISSKAPPA(n;;"groups";"by";site;"incomplete";"use")', lines)


def shared_groups(out):
    tone = graded(34, 24, 3)
    words = ["cost", "pain", "work"]
    topic = [[words[rating % 3] for rating in row] for row in rated_again(tone, graded(35, 24, 3), 2)]
    variables = {"Tone": tone, "Topic": topic, "Urgent": [[int(rating > 2) for rating in row] for row in tone]}
    data = [["Subject", "Rater", "Rating"]] + [line for rows in variables.values() for line in long(rows)]
    by = [["Variable"]] + [[variable] for variable, rows in variables.items() for _ in long(rows)]
    stacked = wide(tone)[:1] + [[subject(i)] + row for rows in variables.values() for i, row in enumerate(rows)]
    out.case(
        "A codebook: variables with their own scales, on the same subjects. Hotelling's test by statsmodels",
        data=data,
        variable=by,
        whole=[name + line for name, line in zip(by, data)],
        stacked=stacked,
        block=[["Variable"]] + [[variable] for variable in variables for _ in tone],
    )
    for name in ("alpha", "gwet"):
        test = test_mvmean(np.diff([pseudo_values(name, rows, "none") for rows in variables.values()], axis=0).T)
        lines = group_rows(name, variables, "none", test.t2, test.pvalue)
        by_variable = 'variable;"layout";"long"'
        for data, options in (("data", by_variable), ("whole", by_variable), ("stacked", "block")):
            out.table(formula(name, data, "none", "groups", f';"by";{options}'), lines)


SECTIONS = (differences, independent_groups, shared_groups)
