#include "addin/cells/ratings/rater_choice.hpp"

#include "addin/cells/name_index.hpp"

#include <algorithm>
#include <map>

namespace agreement {
namespace {

class ColumnFinder {
public:
    explicit ColumnFinder(const Block& block) : block_(block), names_(block.options.keep_case) {}

    Lines find(const Grid& grid, const char* option) {
        const Sheet wanted(grid, block_.sheet.lexicon());
        Lines columns;
        std::vector<bool> is_taken(block_.sheet.columns());
        for (std::size_t i = 0; i < grid.cells.size(); ++i) {
            const std::size_t row = i / grid.columns;
            const std::size_t column = i % grid.columns;
            if (wanted.is_blank(row, column)) {
                continue;
            }
            // A number is a column before it is a heading, and a text the other way round.
            const std::optional<std::uint32_t> numbered = column_numbered(wanted.label(row, column));
            std::optional<std::uint32_t> found = numbered;
            if (!numbered || wanted.raw(row, column).is_text()) {
                found = headed(names_.number_of(wanted, row, column));
                found = found ? found : numbered;
            }
            if (!found) {
                refuse_argument(
                    tr("The option \"{0}\" names {1}, which is neither a heading nor a column number from 1 "
                       "to {2}.",
                       option, quoted(wanted.written(row, column)), block_.sheet.columns()));
            }
            if (is_taken[*found]) {
                refuse_argument(tr("The option \"{0}\" names {1} twice.", option, quoted(wanted.written(row, column))));
            }
            is_taken[*found] = true;
            columns.push_back(*found);
        }
        return columns;
    }

    [[nodiscard]] std::optional<std::size_t> header() const { return header_; }

private:
    [[nodiscard]] std::optional<std::uint32_t> column_numbered(Cell label) const {
        const bool is_position =
            is_whole(label) && label.number() >= 1 && label.number() <= static_cast<double>(block_.sheet.columns());
        return is_position ? std::optional(static_cast<std::uint32_t>(label.number()) - 1) : std::nullopt;
    }

    /// Looks for the header until a name is found. All later names must stand in the same row.
    std::optional<std::uint32_t> headed(std::uint32_t name) {
        const std::size_t end = block_.options.header == false ? 0 : std::min(most_title_rows, block_.rows.size());
        for (std::size_t i = 0; i < end && !header_; ++i) {
            const std::uint32_t row = block_.rows[i];
            if (block_.filled_in(row) < 2) {
                continue;
            }
            list_headings(row);
            if (headings_.contains(name)) {
                header_ = i;
            } else if (block_.sheet.label(row, block_.columns.back()).is_number() && block_.filled_in(row) > 2) {
                // Past the first row with a number, a match would be a rating.
                break;
            }
        }
        const auto [found, stop] = headings_.equal_range(name);
        if (!header_ || found == stop) {
            return std::nullopt;
        }
        if (const auto twin = std::next(found); twin != stop) {
            refuse_data(block_.sheet.place(block_.rows[*header_], twin->second),
                        tr("The heading {0} stands twice. Choose the raters by their column number.",
                           quoted(block_.sheet.written(block_.rows[*header_], twin->second))));
        }
        return found->second;
    }

    void list_headings(std::uint32_t row) {
        headings_.clear();
        for (const std::uint32_t column : block_.columns) {
            if (!block_.sheet.is_blank(row, column)) {
                headings_.emplace(names_.number_of(block_.sheet, row, column), column);
            }
        }
    }

    const Block& block_;
    NameIndex names_;
    std::optional<std::size_t> header_;
    std::multimap<std::uint32_t, std::uint32_t> headings_; ///< columns by the number of their name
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
