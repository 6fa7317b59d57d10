#include "addin/cells/long/roles.hpp"

#include "addin/cells/vocabulary.hpp"

#include <algorithm>
#include <array>
#include <tuple>

namespace agreement {
namespace {

std::optional<std::uint32_t> only_column_headed(const Block& block, std::uint32_t row,
                                                bool (*heads)(std::string_view)) {
    const auto matches = [&](std::uint32_t column) { return heads(block.sheet.folded(row, column)); };
    return std::ranges::count_if(block.columns, matches) == 1
               ? std::optional(*std::ranges::find_if(block.columns, matches))
               : std::nullopt;
}

/// The columns as the headings in a row name them. Of three columns, two headings settle it.
std::optional<Roles> headed_roles(const Block& block, std::uint32_t row) {
    // Exports often number their own rows beside the subjects.
    const auto subjects = only_column_headed(block, row, vocabulary::heads_subjects);
    std::array found{subjects ? subjects
                              : only_column_headed(block, row,
                                                   [](std::string_view heading) {
                                                       return heading != "id" && heading != "nr" &&
                                                              vocabulary::heads_subjects(heading);
                                                   }),
                     only_column_headed(block, row, vocabulary::heads_raters),
                     only_column_headed(block, row, [](std::string_view heading) {
                         return vocabulary::heads_ratings(heading) && !vocabulary::heads_subjects(heading) &&
                                !vocabulary::heads_raters(heading);
                     })};
    Lines unnamed = block.columns;
    std::erase_if(unnamed, [&](std::uint32_t column) { return std::ranges::count(found, column) > 0; });
    if (std::ranges::count(found, std::optional<std::uint32_t>()) > (unnamed.size() == 1 ? 1 : 0)) {
        return std::nullopt;
    }
    const auto column_of = [&](std::size_t role) { return found[role] ? *found[role] : unnamed.front(); };
    return Roles{column_of(0), column_of(1), column_of(2)};
}

/// Whether every cell of the row is a word that its column doesn't hold again, except in copies of the row.
bool stands_alone(const Block& block, std::uint32_t first, std::span<const std::uint32_t> columns) {
    const Sheet& sheet = block.sheet;
    const auto is_copy = [&](std::uint32_t row) {
        return std::ranges::all_of(columns,
                                   [&](auto column) { return sheet.label(row, column) == sheet.label(first, column); });
    };
    return std::ranges::all_of(columns, [&](std::uint32_t column) {
        const Cell label = sheet.label(first, column);
        const auto repeats = [&](std::uint32_t row) { return sheet.label(row, column) == label && !is_copy(row); };
        return block.is_word(label) && !block.codebook.place_of(label) &&
               (column == columns.front() ? std::ranges::none_of(block.rows, repeats)
                                          : std::ranges::none_of(block.probe_rows(), repeats));
    });
}

/// Lone cells, and lines such as "Exported", 45000 if the first full row is headed as long data is.
std::size_t count_long_titles(const Block& block) {
    const std::size_t last = std::min(most_title_rows, block.rows.size() - 1);
    const auto first_with = [&](std::size_t cells) {
        std::size_t i = 0;
        while (i < last && block.filled_in(block.rows[i]) < cells) {
            ++i;
        }
        return i;
    };
    const std::uint32_t full = block.rows[first_with(3)];
    const bool is_header =
        headed_roles(block, full) ||
        (block.columns.size() == 3 && stands_alone(block, full, Lines(block.columns.rbegin(), block.columns.rend())));
    return first_with(is_header && block.options.header != false ? 3 : 2);
}

Roles peel_long_header(Block& block) {
    block.skip_titles(count_long_titles(block));
    const std::uint32_t first = block.rows.front();
    const std::optional<Roles> headed = block.options.header == false ? std::nullopt : headed_roles(block, first);
    if (!headed && block.columns.size() != 3) {
        refuse_data({}, tr("Long data has three columns: subject, rater and rating. This range has {0}. Select those "
                           "three, or head them subject, rater and rating.",
                           block.columns.size()));
    }
    const Roles in_order{block.columns[0], block.columns[1], block.columns[2]};
    const Roles roles = headed.value_or(in_order);
    const std::array columns{roles.rating, roles.rater, roles.subject};
    if (!block.options.header.value_or(stands_alone(
            block, first, std::span(columns).first(headed && block.sheet.is_blank(first, roles.subject) ? 2 : 3)))) {
        if (block.columns.size() != 3) {
            refuse_data({}, tr("Long data without a header has three columns: subject, rater and rating."));
        }
        return in_order;
    }
    block.take_header();
    if (std::tie(roles.subject, roles.rater, roles.rating) !=
            std::tie(in_order.subject, in_order.rater, in_order.rating) ||
        block.columns.size() > 3) {
        block.note({}, tr("By their headings, subject, rater and rating are columns {0}, {1} and {2}.",
                          roles.subject + 1, roles.rater + 1, roles.rating + 1));
    }
    return roles;
}

/// Some tools export the rater first.
void refuse_raters_as_subjects(const Block& block, Roles roles) {
    const auto names_raters = [&](std::uint32_t column) {
        return std::ranges::all_of(block.probe_rows(), [&](std::uint32_t row) {
            return vocabulary::heads_raters(block.sheet.folded(row, column));
        });
    };
    const bool is_settled =
        block.header ? headed_roles(block, *block.header).has_value() : block.options.header.has_value();
    if (!is_settled && names_raters(roles.subject) && !names_raters(roles.rater)) {
        refuse_data(block.sheet.column_place(roles.subject),
                    tr("These cells seem to name the raters, but stand where the subjects belong. Head the columns "
                       "subject, rater and rating, in whatever order they stand."));
    }
}

} // namespace

Roles find_roles(Block& block) {
    const Roles roles = peel_long_header(block);
    refuse_raters_as_subjects(block, roles);
    return roles;
}

} // namespace agreement
