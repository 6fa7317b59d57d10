#pragma once

#include "addin/results/results.hpp"
#include "core/inference/comparison.hpp"

#include <memory>
#include <optional>
#include <span>

namespace agreement::inline results {

/// One coefficient on two ranges.
class Comparison {
public:
    /// `paired`: the ranges hold the same subjects, matched by name if both have names and otherwise by row.
    Comparison(const Grid& first, const Grid& second, bool paired, const Settings& settings);

    [[nodiscard]] const Difference& difference() const { return difference_; }
    [[nodiscard]] Text check_text() const;
    [[nodiscard]] Answer sentence() const;
    [[nodiscard]] Answer summary() const;

private:
    [[nodiscard]] Text design() const;
    [[nodiscard]] Text caution() const;

    std::unique_ptr<Analysis> first_;
    std::unique_ptr<Analysis> second_;
    std::size_t shared_subjects_ = 0;
    Difference difference_;
    /// Beside the published ones, if a sample is too small for those.
    std::optional<Interval> adjusted_limits_;
};

std::span<const Result<Comparison>> comparison_results();

} // namespace agreement::inline results
