#include "addin/cells/ratings/rater_choice.hpp"

#include "addin/cells/name_index.hpp"

#include <algorithm>

namespace agreement {
namespace {

class ColumnFinder {
public:
    explicit ColumnFinder(const Block& block) : block_(block), names_(block.options.keep_case) {}

    Lines find(const Grid& grid, const char* option) {
        const Sheet wanted(grid, block_.sheet.lexicon());
        Lines columns;
        for (std::size_t i = 0; i < grid.cells.size(); ++i) {
            const std::size_t row = i / grid.columns;
            const std::size_t column = i % grid.columns;
            if (wanted.is_blank(row, column)) {
                continue;
            }
            const Cell cell = wanted.raw(row, column);
            const bool is_position =
                is_whole(cell) && cell.number() >= 1 && cell.number() <= static_cast<double>(block_.sheet.columns());
            const std::optional<std::uint32_t> found = is_position ? static_cast<std::uint32_t>(cell.number()) - 1
                                                                   : headed(names_.number_of(wanted, row, column));
            if (!found) {
                refuse_argument(
                    tr("The option \"{0}\" names {1}, which is neither a heading nor a column number from 1 "
                       "to {2}.",
                       option, quoted(wanted.written(row, column)), block_.sheet.columns()));
            }
            if (std::ranges::count(columns, *found) > 0) {
                refuse_argument(tr("The option \"{0}\" names {1} twice.", option, quoted(wanted.written(row, column))));
            }
            columns.push_back(*found);
        }
        return columns;
    }

    [[nodiscard]] std::optional<std::size_t> header() const { return header_; }

private:
    std::optional<std::uint32_t> headed(std::uint32_t name) {
        constexpr std::size_t lowest_header = 12;
        const std::size_t end = header_ ? *header_ + 1 : std::min(lowest_header, block_.rows.size());
        for (std::size_t i = header_.value_or(0); i < end && block_.options.header != false; ++i) {
            const std::uint32_t row = block_.rows[i];
            Lines found;
            std::ranges::copy_if(block_.columns, std::back_inserter(found), [&](std::uint32_t column) {
                return !block_.sheet.is_blank(row, column) && names_.number_of(block_.sheet, row, column) == name;
            });
            if (found.size() > 1) {
                refuse_data(block_.sheet.place(row, found[1]),
                            tr("The heading {0} stands twice. Choose the raters by their column number.",
                               quoted(block_.sheet.written(row, found[1]))));
            }
            const bool is_title = block_.filled_in(row) < 2;
            if (!found.empty() && !is_title) {
                header_ = i;
                return found.front();
            }
            // Past the first row with a number, a match would be a rating.
            if (!is_title && block_.sheet.label(row, block_.columns.back()).is_number()) {
                break;
            }
        }
        return std::nullopt;
    }

    const Block& block_;
    NameIndex names_;
    std::optional<std::size_t> header_;
};

} // namespace

RaterChoice choose_raters(const Block& block) {
    ColumnFinder finder(block);
    RaterChoice choice;
    if (block.options.raters != nullptr) {
        choice.raters = finder.find(*block.options.raters, "raters");
        if (choice.raters.empty()) {
            refuse_argument(tr("The option \"raters\" is empty."));
        }
    }
    if (block.options.reference != nullptr) {
        const Lines found = finder.find(*block.options.reference, "reference");
        if (found.size() != 1) {
            refuse_argument(tr("The option \"reference\" takes one rater."));
        }
        choice.reference = found.front();
    }
    choice.header = finder.header();
    return choice;
}

} // namespace agreement
