#pragma once

#include "addin/cells/block.hpp"
#include "addin/cells/limits.hpp"
#include "addin/cells/reading.hpp"
#include "core/ratings/key_index.hpp"

#include <cstdint>
#include <vector>

namespace agreement {

/// Turns labels into categories. They are numbered as they come; `finish` puts them in the order of the scale.
class Tabulator {
public:
    static constexpr std::uint32_t not_rated = UINT32_MAX;

    explicit Tabulator(Block& block) : block_(block) {}

    /// The label stands at this row and column of the sheet.
    std::uint32_t category_of(Cell label, std::uint32_t row, std::uint32_t column) {
        if (label.is_blank()) {
            return not_rated;
        }
        if (scale_.is_continuous) {
            return add_measurement(label, row, column);
        }
        const std::uint32_t found =
            index_.find_or_add(label.bits(), [&](std::uint32_t other) { return seen_[other].label == label; });
        return found < seen_.size() ? seen_[found].category : first_sight(label, row, column);
    }

    /// For labels found among ratings.
    void finish(Reading& reading);
    /// For the labels of the columns of counts or a table, which came in their own order. `lacks_order` says why
    /// that order can't be trusted, if it can't.
    void finish_declared(Reading& reading, const Text& lacks_order);

private:
    struct Seen {
        Cell label;
        std::uint32_t category;
        std::uint32_t row;
        std::uint32_t column;
    };

    std::uint32_t first_sight(Cell label, std::uint32_t row, std::uint32_t column);
    std::uint32_t add_measurement(Cell label, std::uint32_t row, std::uint32_t column);
    void require_allowed(Cell label, const Place& place) const;
    void settle_gaps();
    void refuse_likely_missing_code() const;
    void put_in_order(Reading& reading, bool keep_word_order);

    Block& block_;
    KeyIndex index_;
    std::vector<Seen> seen_;
    Scale scale_;
};

} // namespace agreement
