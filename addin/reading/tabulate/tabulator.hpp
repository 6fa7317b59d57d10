#pragma once

#include "addin/cells/limits.hpp"
#include "addin/reading/range.hpp"
#include "addin/reading/reading.hpp"
#include "addin/reading/rules/labels.hpp"
#include "core/ratings/key_index.hpp"

#include <cstdint>
#include <vector>

namespace agreement::inline reading {

/// Turns labels into categories. They are numbered as they come; `finish` puts them in the order of the scale.
class Tabulator {
public:
    static constexpr std::uint32_t not_rated = UINT32_MAX;

    /// About this many cells will be read.
    Tabulator(const Range& range, std::size_t cells)
        : range_(range), cells_(cells), shortcuts_(small_codes + range.sheet.grid().texts.size(), unknown) {}

    /// The label stands at this row and column of the sheet.
    std::uint32_t category_of(Cell label, std::uint32_t row, std::uint32_t column);

    /// The same for a raw cell. Nearly all ratings are a text or a small code that came before, and take one lookup.
    std::uint32_t category_of_raw(Cell raw, std::uint32_t row, std::uint32_t column) {
        std::size_t shortcut = small_codes + raw.text();
        if (!raw.is_text()) {
            const double number = raw.number();
            if (!(number >= 0 && number < small_codes && number == static_cast<int>(number))) {
                return raw.is_blank() ? not_rated : category_of(raw, row, column);
            }
            shortcut = static_cast<unsigned>(number);
        }
        std::uint32_t& category = shortcuts_[shortcut];
        return category != unknown ? category : category = category_of(range_.sheet.label(row, column), row, column);
    }

    /// For labels found among ratings.
    void finish(Reading& reading);
    /// For the labels of the columns of counts or a table, which came in their own order. `lacks_order` says why
    /// that order can't be trusted, if it can't.
    void finish_declared(Reading& reading, const Text& lacks_order);

private:
    static constexpr std::uint32_t unknown = not_rated - 1;
    static constexpr std::uint32_t small_codes = 256;
    /// Past this many different measurements, looking each one up costs more than merging the equal ones saves.
    static constexpr std::size_t most_merged_values = 1000;

    struct Seen {
        Cell label;
        std::uint32_t category;
        std::uint32_t row;
        std::uint32_t column;
    };

    std::uint32_t first_sight(Cell label, std::uint32_t row, std::uint32_t column);
    /// The ratings are measurements on no declared scale, so every digit counts and there is no limit to their values.
    [[nodiscard]] bool reads_any_number() const;
    std::uint32_t add_measurement(Cell label, std::uint32_t row, std::uint32_t column);
    void require_allowed(Cell label, const Place& place) const;
    void settle_gaps(Reading& reading);
    void refuse_doubtful_labels(Sample& sample) const;
    void put_in_order(Reading& reading, bool keep_word_order);

    const Range& range_;
    std::size_t cells_;
    Lines shortcuts_; ///< the category of each small code, then of each text of the grid
    KeyIndex index_;
    std::vector<Seen> seen_;
    Scale scale_;
};

} // namespace agreement::inline reading
