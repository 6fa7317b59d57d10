#include "addin/cells/limits.hpp"
#include "addin/reading/roles/column_names.hpp"
#include "addin/reading/rules/layouts.hpp"
#include "addin/reading/tabulate/count_cells.hpp"
#include "addin/reading/tabulate/tabulate.hpp"
#include "addin/reading/tabulate/tabulator.hpp"
#include "core/ratings/reshape.hpp"

namespace agreement::inline reading {
namespace {

std::optional<Refusal> find_unequal_totals(const Range& range, const Lines& columns, const Reading& reading) {
    const Sample& sample = reading.sample;
    if (const SizeRange sizes = ratings_per_subject(sample); sizes.fewest == sizes.most) {
        return std::nullopt;
    }
    const double usual = modal_size(sample);
    std::vector<Text> rows;
    std::optional<std::size_t> first;
    for (std::size_t i = 0; i < sample.rows() && rows.size() <= 10; ++i) {
        if (sample.size_of(i) != usual) {
            first = first.value_or(i);
            rows.push_back(rows.size() < 10 ? Text(reading.sheet_rows[i] + 1) : Text("…"));
        }
    }
    const Lines run = range.options.count != nullptr ? columns : run_of_counts(range, columns, true);
    const Cure cure = run.empty()      ? as_ratings()
                      : run == columns ? Cure{{"incomplete", "use"}}
                                       : Cure{{"count", option_text(range, run)}};
    return Refusal(
        Error::unreadable,
        joined({tr("These counts add up to {0}, where most subjects have {1}.", sample.size_of(*first), usual),
                rows.size() > 1 ? tr("Unequal totals stand at {0}.", joined(rows, ", ")) : Text(),
                tr("Correct the counts, or add \"incomplete\";\"use\" if ratings are missing.")},
               " "),
        reading.sheet->row_place(reading.sheet_rows[*first]), cure);
}

} // namespace

void tabulate_counts(const Range& range, const Variable& variable, Reading& reading) {
    const LabelView& sheet = range.sheet;
    const Lines& columns = variable.columns;
    std::vector<Cell> labels = range.header ? std::vector<Cell>() : labels_by_position(range, columns.size());
    if (range.header) {
        std::vector<Place> places;
        for (const std::uint32_t column : columns) {
            labels.push_back(sheet.label(*range.header, column));
            places.push_back(sheet.place(*range.header, column));
        }
        refuse_repeated_label(range, labels, places);
    }
    Tabulator tabulator(range, columns.size());
    Lines categories;
    for (std::size_t j = 0; j < labels.size(); ++j) {
        categories.push_back(tabulator.category_of(labels[j], range.header.value_or(range.rows.front()), columns[j]));
    }

    Sample& sample = reading.sample;
    sample.reserve(range.rows.size(), range.rows.size() * std::min<std::size_t>(categories.size(), 8));
    reading.sheet_rows.reserve(range.rows.size());
    std::vector<Rating> chosen(categories.size());
    for (const std::uint32_t row : range.rows) {
        double total = 0;
        std::size_t used = 0;
        for (std::size_t j = 0; j < categories.size(); ++j) {
            const double found = count_in(range, row, columns[j]);
            const double count = categories[j] == Tabulator::not_rated ? 0 : found;
            total += count;
            if (total > limits::ratings_of_a_subject) {
                refuse_size(tr("A subject may not have more than {0} ratings.", limits::ratings_of_a_subject),
                            sheet.place(row, columns[j]));
            }
            // Without a branch, since zeros come at random.
            chosen[used] = {categories[j], 0, static_cast<std::uint32_t>(count)};
            used += static_cast<std::size_t>(chosen[used].count > 0);
        }
        if (used > 0) {
            sample.add_row(Row(chosen).first(used));
            reading.sheet_rows.push_back(row);
        }
    }
    std::erase_if(labels, [&](Cell label) { return range.declared.is_no_rating(label); });
    tabulator.finish_declared(reading, doubt_about_order(sheet.lexicon(), labels, range.is_pivot_table));
    if (sample.rows() < range.rows.size()) {
        reading.notes.push_back(tr("Subjects without a rating, skipped: {0}.", range.rows.size() - sample.rows()));
    }
    if (!range.options.incomplete) {
        reading.unequal_totals = find_unequal_totals(range, columns, reading);
    }
}

} // namespace agreement::inline reading
