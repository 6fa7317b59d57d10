#include "addin/functions/wording.hpp"

#include "addin/analysis/settings.hpp"
#include "addin/cells/keywords.hpp"

#include <algorithm>
#include <utility>

namespace agreement::inline functions {
namespace {

/// Empty for a range.
std::string lone_word(const Grid& grid) {
    return grid.cells.size() == 1 ? word_in(grid, {}) : "";
}

} // namespace

Wording::Wording(const Call& call, const Grid* weights, const std::function<bool(std::string_view)>& is_result)
    : weights_(weights), result_(&call.arguments.back()), options_(call.options) {
    while (!options_.empty() && options_.back().cells.empty()) {
        options_ = options_.first(options_.size() - 1);
    }
    const bool has_lone_argument = options_.size() % 2 == 1;
    const auto is_stray_result = [&](const Grid& grid) {
        const std::string word = lone_word(grid);
        return word == "check" || (is_not_given(*result_) && is_result(word) &&
                                   std::ranges::count(all_options(), word, &Option::word) == 0);
    };
    const bool has_result_as_weights = weights != nullptr && is_result(lone_word(*weights));
    if (has_result_as_weights && lone_word(*result_) == "check") {
        weights_ = nullptr;
    } else if (has_result_as_weights) {
        if (!is_not_given(*result_) || has_lone_argument) {
            shifted_.push_back(*result_);
            shifted_.insert(shifted_.end(), options_.begin(), options_.end());
        }
        result_ = std::exchange(weights_, nullptr);
    } else if (has_lone_argument && is_stray_result(options_.front())) {
        result_ = &options_.front();
        options_ = options_.subspan(1);
    } else if (has_lone_argument && is_stray_result(options_.back())) {
        result_ = &options_.back();
        options_ = options_.first(options_.size() - 1);
    }
}

} // namespace agreement::inline functions
