#pragma once

#include "addin/analysis/analysis.hpp"

#include <optional>
#include <span>
#include <string_view>

namespace agreement::inline results {

/// A result that is one number.
struct Figure {
    std::string_view word;
    Phrase name;
    /// Whether the coefficient can ever have it.
    bool (*applies)(Coefficient);
    /// Empty if this analysis doesn't have it, NaN if the data leaves it undefined.
    std::optional<double> (*compute)(const Analysis&);
    /// When an analysis has it, if not always.
    std::optional<Phrase> condition = std::nullopt;

    [[nodiscard]] std::optional<double> of(const Analysis& analysis) const {
        return applies(analysis.settings().coefficient) ? compute(analysis) : std::nullopt;
    }
};

/// In the order of the summary. Saved workbooks hold these words.
std::span<const Figure> all_figures();

} // namespace agreement::inline results
