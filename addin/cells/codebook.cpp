#include "addin/cells/codebook.hpp"

#include "addin/cells/limits.hpp"
#include "addin/cells/sheet.hpp"
#include "addin/cells/unicode.hpp"

#include <algorithm>
#include <map>
#include <set>

namespace agreement {
namespace {

bool spells_a_number_twice(const Grid& grid) {
    std::map<double, std::string> spellings;
    return std::ranges::any_of(grid.texts, [&](std::u16string_view text) {
        const std::string spelling = comparable(text);
        const std::optional<double> number = spelled_number(spelling);
        return number && spellings.try_emplace(*number, spelling).first->second != spelling;
    });
}

/// Such as codes beside their meanings.
bool fills_a_block(const Sheet& sheet) {
    std::set<std::size_t> rows;
    std::set<std::size_t> columns;
    for (std::size_t i = 0; i < sheet.rows() * sheet.columns() && (rows.size() < 2 || columns.size() < 2); ++i) {
        if (!sheet.is_blank(i / sheet.columns(), i % sheet.columns())) {
            rows.insert(i / sheet.columns());
            columns.insert(i % sheet.columns());
        }
    }
    return rows.size() > 1 && columns.size() > 1;
}

} // namespace

Codebook::Codebook(const ReadOptions& options, Lexicon& lexicon) : lexicon_(lexicon) {
    if (options.categories != nullptr) {
        if (spells_a_number_twice(*options.categories)) {
            std::ranges::for_each(options.categories->texts, [&](auto text) { lexicon.keep_as_word(text); });
        }
        const Sheet listed(*options.categories, lexicon);
        categories_ = listed.labels();
        if (categories_.size() < 2) {
            refuse_argument(tr("The option \"categories\" needs the whole scale, one label in each cell: a range, or "
                               "one text such as \"Low;Medium;High\"."));
        }
        if (fills_a_block(listed)) {
            refuse_argument(
                tr("The option \"categories\" takes one row or one column: the labels as they stand in the data."));
        }
        if (categories_.size() > limits::categories) {
            limits::refuse_categories();
        }
    }
    for (std::uint32_t place = 0; place < categories_.size(); ++place) {
        if (!places_.emplace(categories_[place].bits(), place).second) {
            refuse_argument(tr("The option \"categories\" lists {0} twice. If letter case tells them apart, add "
                               "\"case\";TRUE.",
                               quoted(lexicon.shown(categories_[place]))));
        }
    }
    if (options.missing != nullptr) {
        missing_ = Sheet(*options.missing, lexicon).labels();
        lists_all_missing_codes_ = missing_.size() < options.missing->cells.size();
        std::ranges::sort(missing_, {}, &Cell::bits);
    }
}

std::optional<std::uint32_t> Codebook::place_of(Cell label) const {
    const auto found = places_.find(label.bits());
    return found == places_.end() ? std::nullopt : std::optional(found->second);
}

bool Codebook::lists_as_missing(Cell label) const {
    return std::ranges::binary_search(missing_, label.bits(), {}, &Cell::bits);
}

bool Codebook::is_unlisted_gap(Cell label) const {
    return label.is_text() && lexicon_.word(label).may_mean_not_rated && !place_of(label) && !lists_as_missing(label);
}

bool Codebook::is_no_rating(Cell label) const {
    return label.is_blank() || lists_as_missing(label) || is_unlisted_gap(label) ||
           (label.is_text() && lexicon_.word(label).is_pivot_blank);
}

} // namespace agreement
