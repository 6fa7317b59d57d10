#include "addin/reading/frame/frame.hpp"

#include <algorithm>

namespace agreement::inline reading {
namespace {

void drop_header_copies(Range& range) {
    const LabelView& sheet = range.sheet;
    const Lines headed = range.header ? range.filled_in(*range.header) : Lines();
    const auto is_copy = [&](std::uint32_t row) {
        return std::all_of(headed.rbegin(), headed.rend(), [&](std::uint32_t column) {
            return sheet.raw(row, column) == sheet.raw(*range.header, column);
        });
    };
    // Raters may bear the names of labels, but then no subject is named like its column.
    const auto is_only_a_heading = [&](std::uint32_t column, std::size_t copies) {
        const Cell heading = sheet.label(*range.header, column);
        return heading.is_text() && range.profile(column).count_of(heading) <= static_cast<double>(copies);
    };
    const Lines copies = headed.size() < 2 ? Lines() : those_of(range.rows, is_copy);
    if (!copies.empty() && copies.size() < range.rows.size() &&
        std::ranges::all_of(headed,
                            [&](auto column) {
                                return is_only_a_heading(column, copies.size()) ||
                                       sheet.label(*range.header, column).is_number();
                            }) &&
        std::ranges::any_of(headed, [&](auto column) { return is_only_a_heading(column, copies.size()); })) {
        range.note({}, tr("Repeats of the header were skipped."));
        range.drop_rows(copies);
    }
}

/// A lone text in a column of ratings: "Round 2", or a sentence.
void drop_subheadings(Range& range) {
    constexpr std::ptrdiff_t spaces_in_a_sentence = 3;
    const std::uint32_t column = range.columns.front();
    const Profile& profile = range.profile(column);
    Lines found;
    for (const Tally& tally : profile.tallies) {
        const std::string_view text = range.sheet.lexicon().folded(tally.label);
        const auto spaces = std::ranges::count(text, ' ');
        const bool is_heading = hints_of(numbered_stem(text).value_or("")).has(Hint::section) ||
                                spaces >= (profile.is_numeric() ? 1 : spaces_in_a_sentence);
        if (tally.count == 1 && is_heading && range.columns.size() > 1 &&
            profile.different < profile.filled + (profile.is_numeric() ? 1 : 0) &&
            range.filled_in(tally.first_row).size() == 1 && uses_of(range, tally.label) == 1) {
            found.push_back(tally.first_row);
        }
    }
    if (!found.empty() && found.size() <= range.rows.size() / 3) {
        range.note(range.sheet.row_place(std::ranges::min(found)),
                   tr("skipped as a subheading ({0} in all).", found.size()));
        range.drop_rows(found);
    }
}

} // namespace

double uses_of(const Range& range, Cell label) {
    double uses = range.declared.place_of(label) ? 1 : 0;
    for (const std::uint32_t column : range.columns) {
        uses += range.profile(column).count_of(label);
    }
    return uses;
}

void drop_other_rows(Range& range) {
    drop_header_copies(range);
    drop_subheadings(range);
    drop_figure_rows(range);
}

} // namespace agreement::inline reading
