#pragma once

#include "core/coefficients/estimator.hpp"
#include "core/ratings/distance.hpp"
#include "core/ratings/reshape.hpp"

#include <cstdint>
#include <span>
#include <vector>

namespace agreement::inline core {

// A code is what a rating applies. Each category is a set of codes: mostly just one, its own.

/// Splits a sample into one sample per code, with category 0 for "applied" and 1 for "not applied".
class CodeSplitter {
public:
    /// The sample and the sets, one for each category, must outlive this.
    CodeSplitter(const Sample& sample, std::span<const CodeSet> sets, std::size_t codes);

    /// Costs what the rows that hold the code cost: the others are tallied once for all codes.
    [[nodiscard]] Sample against_others(std::uint32_t code) const;

    /// The codes that other raters most often chose instead for the same subject; several if they tie.
    [[nodiscard]] std::vector<std::uint32_t> most_confused_with(std::uint32_t code) const;

private:
    [[nodiscard]] bool applies(const Rating& rating, std::uint32_t code) const;

    const Sample& sample_;
    std::span<const CodeSet> sets_;
    std::vector<std::vector<std::uint32_t>> rows_with_;
    std::vector<std::uint32_t> shape_of_row_;
    Sample shapes_;
};

/// The chance that a second rater of a subject also chooses category 0, given that the first did.
double specific_agreement(const Sample& sample);

/// Ratings against a gold standard, for one code.
struct Retrieval {
    double both = 0;
    double by_rater = 0;
    double by_reference = 0;

    [[nodiscard]] double precision() const { return both / by_rater; }
    [[nodiscard]] double recall() const { return both / by_reference; }
    [[nodiscard]] double f1() const { return 2 * both / (by_rater + by_reference); }
};

/// By code, over the ratings of all other raters.
std::vector<Retrieval> retrieval(const Sample& sample, std::uint32_t reference, std::span<const CodeSet> sets,
                                 std::size_t codes);

} // namespace agreement::inline core
