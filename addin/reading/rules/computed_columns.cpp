#include "addin/reading/figures.hpp"
#include "addin/reading/rules/raters.hpp"

#include <algorithm>

namespace agreement::inline reading {
namespace {

constexpr double not_a_number = std::numeric_limits<double>::quiet_NaN();

/// The ratings of one subject by some raters.
struct Ratings {
    std::span<const Cell> cells;
    Numbers numbers = {};
    bool are_unanimous = true;
};

/// A function that people compute beside their ratings.
struct Formula {
    double (*of)(const Ratings&);
    /// That a rater matches it in a row where the others disagree, or where it is none of their ratings.
    double chance;
    bool is_total = false;
};

double difference(const Ratings& ratings) {
    return ratings.cells.size() == 2 ? ratings.cells[0].number() - ratings.cells[1].number() : not_a_number;
}

constexpr std::array formulas{
    Formula{[](const Ratings& r) { return r.numbers.sum; }, 0.1, true},
    Formula{[](const Ratings& r) { return static_cast<double>(r.cells.size()); }, 0.2, true},
    Formula{[](const Ratings& r) { return r.numbers.mean(); }, 0.15},
    Formula{difference, 0.1},
    Formula{[](const Ratings& r) { return -difference(r); }, 0.1},
    Formula{[](const Ratings& r) { return r.numbers.span(); }, 0.1},
    Formula{[](const Ratings& r) { return r.are_unanimous ? 1.0 : 0.0; }, 0.25},
    Formula{[](const Ratings& r) { return r.are_unanimous ? 0.0 : 1.0; }, 0.25},
    Formula{[](const Ratings& r) { return std::round(r.numbers.mean()); }, 0.7},
    Formula{[](const Ratings& r) { return r.numbers.highest; }, 0.6},
    Formula{[](const Ratings& r) { return r.numbers.lowest; }, 0.6},
};

struct Match {
    const Formula* formula = nullptr;
    double chance = 1;
};

/// The formula that holds in every row and is least likely to do so by chance.
Match best_formula(const Range& range, std::uint32_t column, std::span<const std::uint32_t> raters) {
    std::array<double, formulas.size()> chances{};
    chances.fill(1);
    std::size_t holding = formulas.size();
    std::vector<Cell> cells;
    for (auto row = range.rows.begin(); row != range.rows.end() && holding > 0; ++row) {
        const Cell own = range.rating(*row, column);
        cells.clear();
        Ratings ratings;
        for (const std::uint32_t rater : own.is_number() ? raters : raters.first(0)) {
            if (const Cell cell = range.rating(*row, rater); !cell.is_blank()) {
                cells.push_back(cell);
                ratings.numbers.add(cell.number());
                ratings.are_unanimous &= cell == cells.front();
            }
        }
        ratings.cells = cells;
        const bool is_new = std::ranges::count(cells, own) == 0;
        for (std::size_t f = 0; f < formulas.size() && cells.size() >= 2; ++f) {
            if (chances[f] <= 1 && !shows_figure(own, formulas[f].of(ratings))) {
                chances[f] = 2;
                --holding;
            } else if (chances[f] <= 1 && (is_new || (formulas[f].chance > 0.5 && !ratings.are_unanimous))) {
                chances[f] *= own.is_whole() || formulas[f].chance < 0.2 ? formulas[f].chance : 1;
            }
        }
    }
    const auto* const best = std::ranges::min_element(chances);
    return *best <= 1 ? Match{&formulas[static_cast<std::size_t>(best - chances.begin())], *best} : Match();
}

} // namespace

std::optional<Objection> as_computed_from(const Range& range, std::uint32_t column, const Lines& raters,
                                          bool is_apart) {
    constexpr std::size_t most_tried_in_parts = 8;
    constexpr double beyond_chance = 2e-4;
    if (!range.profile(column).is_numeric() || raters.size() < 2) {
        return std::nullopt;
    }
    // Other computed columns may stand among the raters, so their runs are tried too.
    Match best = best_formula(range, column, raters);
    const std::size_t size = raters.size();
    for (std::size_t length = 2; length < size && size <= most_tried_in_parts; ++length) {
        for (std::size_t start = 0; start + length <= size; ++start) {
            Match match = best_formula(range, column, std::span(raters).subspan(start, length));
            match.chance *= static_cast<double>(size * size);
            best = match.formula != nullptr && match.formula->chance < 0.5 && match.chance < best.chance ? match : best;
        }
    }
    const Heading& heading = range.heading(column);
    const bool is_headed = heading.mentions({Hint::total, Hint::statistic, Hint::comparison}) ||
                           hints_of(heading.key()).has(Hint::doubtful_total);
    if (best.formula == nullptr || best.chance > (is_headed ? 0.2 : is_apart ? 0.01 : beyond_chance)) {
        return std::nullopt;
    }
    return Objection{column,
                     best.formula->is_total ? tr("These cells are the sums of the others.")
                                            : tr("These cells are computed from the other raters: their mean, their "
                                                 "difference, or whether they agree."),
                     is_headed ? Objection::Kind::certain : Objection::Kind::figure};
}

} // namespace agreement::inline reading
