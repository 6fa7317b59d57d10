#pragma once

#include "addin/cells/block.hpp"

#include <cstdint>
#include <vector>

namespace agreement {

/// Where the words of a block occur. A cell with several codes counts for each of them.
class WordCensus {
public:
    explicit WordCensus(const Block& block);

    /// Whether the label is a word that occurs in just this row, and is not a declared category.
    [[nodiscard]] bool is_only_in_row(Cell label, std::uint32_t row) const;
    /// Whether the label is a word that no other column holds.
    [[nodiscard]] bool is_only_in_column(Cell label, std::uint32_t column) const;
    /// How often a single word occurs.
    [[nodiscard]] std::size_t count(Cell word) const;
    /// The words that occur after this row, and not just in the first column, where they may be names.
    [[nodiscard]] std::vector<Cell> labels_below(std::uint32_t row) const;
    /// The rows in which this column holds a word that occurs just once.
    [[nodiscard]] Lines rows_of_single_words(std::uint32_t column) const;

private:
    struct Entry {
        std::uint32_t count = 0;
        std::uint32_t first_row = 0;
        std::uint32_t last_row = 0;
        std::uint32_t column = 0;
        bool in_several_columns = false;

        void include(const Entry& more);
    };

    /// By text of the grid. This is the one pass over all cells, so it leaves what the texts mean for later.
    [[nodiscard]] std::vector<Entry> count_texts() const;
    template <class Holds>
    [[nodiscard]] bool for_all_codes(Cell label, Holds holds) const;

    const Block& block_;
    std::uint32_t first_column_;
    std::vector<Entry> entries_;
};

} // namespace agreement
