#include "addin/reading/study.hpp"

#include "addin/cells/list.hpp"
#include "addin/reading/frame/frame.hpp"
#include "addin/reading/roles/column_names.hpp"
#include "addin/reading/tabulate/tabulate.hpp"

namespace agreement::inline reading {

ReadOptions Study::with_lists(ReadOptions options, const Grid& grid) {
    for (const auto list : list_options) {
        if (options.*list != nullptr) {
            // Under this separator, no label holds a semicolon.
            options.*list = &lists_.emplace_back(options.separator == u";" ? items_of(*(options.*list))
                                                                           : items_of(*(options.*list), grid));
        }
    }
    return options;
}

Study::Study(const Grid& grid, const ReadOptions& options)
    : options_(with_lists(options, grid)), lexicon_(std::make_shared<Lexicon>(options.keep_case)),
      declared_(options_, *lexicon_),
      sheet_(std::make_shared<const LabelView>(grid, *lexicon_, options.transpose == true, options.separator)),
      range_(*sheet_, options_, declared_) {
    const std::size_t empty_rows = range_.rows.back() - range_.rows.front() + 1 - range_.rows.size();
    const bool groups_are_inside = options.by != nullptr && options.by->cells.size() == 1;
    if (options.by != nullptr && !groups_are_inside) {
        grouping_.emplace(range_, *options.by);
    }
    find_header(range_);
    if (groups_are_inside) {
        grouping_.emplace(range_, column_of_option(range_, *options.by, "by"));
    }
    drop_other_rows(range_);
    roles_ = find_roles(range_);
    if (empty_rows > 0 && options.layout != Layout::table) {
        range_.note({}, tr("Empty lines, skipped: {0}.", empty_rows));
    }
}

Reading Study::reading(const Variable& variable) const {
    Reading reading{lexicon_, sheet_, roles_.layout};
    reading.notes = range_.notes;
    switch (roles_.layout) {
    case Layout::table:
        tabulate_table(range_, roles_, reading);
        break;
    case Layout::counts:
        tabulate_counts(range_, variable, reading);
        break;
    case Layout::ratings:
        tabulate_wide(range_, roles_, variable, reading);
        break;
    case Layout::long_form:
        tabulate_long(range_, roles_, variable, grouping_ ? grouping_->group_of_row() : Lines(), reading);
        break;
    }
    if (reading.sample.rows() == 0) {
        refuse_data({}, tr("The range holds no ratings."));
    }
    if (roles_.layout != Layout::table) {
        reading.header_row = range_.header;
        reading.subject_columns = roles_.subject;
    }
    if (grouping_) {
        reading.groups = grouping_->groups_of(reading);
    }
    return reading;
}

Reading Study::only_reading() const {
    if (variables().size() == 1) {
        return reading(variables().front());
    }
    Cure cure = spelled_out();
    cure.push_back({"result", "variables"});
    refuse_data(
        {},
        tr("The range holds several variables: {0}. Choose one with \"variable\", or ask for the result \"variables\".",
           names_of(variables())),
        cure);
}

} // namespace agreement::inline reading
