#include "addin/reading/tabulate/count_cells.hpp"

#include "addin/cells/limits.hpp"
#include "addin/reading/rules/layouts.hpp"
#include "addin/reading/rules/text_numbers.hpp"

#include <unordered_set>

namespace agreement::inline reading {

double irregular_count(const Range& range, std::uint32_t row, std::uint32_t column) {
    const Cell label = range.sheet.label(row, column);
    if (label.is_blank() || range.sheet.lexicon().hints(label).has(Hint::gap)) {
        return 0;
    }
    const Place place = range.sheet.place(row, column);
    const auto written = [&] { return in_quotes(range.sheet.written(row, column)); };
    if (label.is_text()) {
        const bool may_be_header = !range.header && row == range.rows.front();
        refuse_data(place, tr("{0} is not a count.", written()), may_be_header ? Cure{{"header", "1"}} : Cure());
    }
    if (range.sheet.raw(row, column).is_text() && may_group_thousands(range.sheet.written(row, column))) {
        refuse_data(place,
                    tr("In the text {0} the mark may be a decimal mark or separate thousands. Enter it as a number.",
                       written()));
    }
    if (!label.is_whole() || label.number() < 0) {
        refuse_data(place, tr("{0} is not a count: counts are whole and not negative. Correct it, or leave shares and "
                              "other figures out of the range.",
                              written()));
    }
    if (label.number() > limits::table_count) {
        refuse_size(tr("A count may not be larger than {0}.", limits::table_count), place);
    }
    return label.number();
}

void refuse_repeated_label(const Range& range, const std::vector<Cell>& labels, const std::vector<Place>& places) {
    std::unordered_set<std::uint64_t> seen;
    for (std::size_t k = 0; k < labels.size(); ++k) {
        if (labels[k].is_blank()) {
            refuse_data(places[k], tr("These counts have no label, unlike the others. Label them, or leave them out "
                                      "of the range."));
        }
        if (!seen.insert(labels[k].bits()).second) {
            refuse_data(
                places[k],
                tr("The label {0} stands twice. Merge the two, or add \"case\";TRUE if letter case tells them apart.",
                   in_quotes(range.sheet.lexicon().shown(labels[k]))),
                labels.size() > 2 * seen.size() || labels.size() > range.columns.size() + 2 ? as_ratings() : Cure());
        }
    }
}

std::vector<Cell> labels_by_position(const Range& range, std::size_t count) {
    std::vector<Cell> labels = range.declared.categories();
    if (!labels.empty() && labels.size() != count) {
        refuse_data({}, tr("The counts have {0} categories without labels, but \"categories\" lists {1}. Give one "
                           "label for each, or put a header above the counts.",
                           count, labels.size()));
    }
    while (labels.size() < count) {
        labels.push_back(Cell::of_number(static_cast<double>(labels.size() + 1)));
    }
    return labels;
}

} // namespace agreement::inline reading
