#include "addin/cells/limits.hpp"
#include "addin/reading/rules/text_numbers.hpp"
#include "addin/reading/tabulate/count_cells.hpp"
#include "addin/reading/tabulate/tabulate.hpp"
#include "addin/reading/tabulate/tabulator.hpp"

#include <algorithm>

namespace agreement::inline reading {

void tabulate_wide(const Range& range, const Roles& roles, const Variable& variable, Reading& reading) {
    const std::span<const std::uint32_t> columns = variable.columns;
    const Lines& rows = variable.rows ? *variable.rows : range.rows;
    const auto raters = static_cast<std::uint32_t>(columns.size());
    if (raters > limits::raters) {
        limits::refuse_raters();
    }
    refuse_linked_blanks(range, roles.subject, variable.columns);
    Tabulator tabulator(range, rows.size() * raters);
    Sample& sample = reading.sample = Sample(0, raters);
    sample.reserve(rows.size(), rows.size() * raters);
    reading.sheet_rows.reserve(rows.size());
    for (const std::uint32_t row : rows) {
        const double weight = roles.count ? count_in(range, row, *roles.count) : 1;
        const LabelView::RawRow cells = range.sheet.raw_row(row);
        bool rated = false;
        for (std::uint32_t rater = 0; rater < raters && weight > 0; ++rater) {
            const std::uint32_t column = columns[rater];
            const std::uint32_t category = tabulator.category_of_raw(cells[column], row, column);
            if (category != Tabulator::not_rated) {
                sample.add({category, rater});
                rated = true;
            }
        }
        if (rated) {
            sample.end_row(weight);
            reading.sheet_rows.push_back(row);
        }
    }
    if (check_text_numbers(range, rows, variable.columns)) {
        reading.notes.push_back(tr("Numbers stored as text were read as numbers."));
    }
    tabulator.finish(reading);
    for (const std::string& name : variable.raters) {
        reading.rater_names.push_back(name.empty() ? tr("Rater {0}", reading.rater_names.size() + 1) : Text(name));
    }
    if (variable.reference) {
        reading.reference =
            static_cast<std::uint32_t>(std::ranges::find(columns, *variable.reference) - columns.begin());
    }
    if (sample.rows() < rows.size() && !roles.count) {
        reading.notes.push_back(tr("Subjects without a rating, skipped: {0}.", rows.size() - sample.rows()));
    }
    if (const std::vector<Text> idle = drop_idle_raters(reading); !idle.empty()) {
        reading.notes.push_back(tr("Raters without a rating, skipped: {0}.", listed(idle)));
    }
}

} // namespace agreement::inline reading
