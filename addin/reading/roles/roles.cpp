#include "addin/reading/roles/roles.hpp"

#include "addin/cells/list.hpp"
#include "addin/reading/roles/column_names.hpp"
#include "addin/reading/roles/long_keys.hpp"

#include <algorithm>

namespace agreement::inline reading {

Roles find_roles(Range& range) {
    const ReadOptions& options = range.options;
    Roles given{options.layout};
    if (options.subject != nullptr && !is_by_row(range, options.subject)) {
        given.subject = columns_of_option(range, *options.subject, "subject");
    } else if (options.ids == true && options.layout != Layout::long_form) {
        given.subject = {range.columns.front()};
    }
    Lines open = without(range.columns, given.subject);
    if (options.count != nullptr && !options.is_tallied()) {
        given.count = column_of_option(range, *options.count, "count");
        std::erase(open, *given.count);
    }
    switch (options.layout) {
    case Layout::table:
        return table_roles(range, range.columns);
    case Layout::counts:
        return count_roles(range, given, open);
    case Layout::long_form:
        return long_roles(range, given, open);
    case Layout::ratings:
        break;
    }
    return wide_roles(range, given, open);
}

Text names_of(const std::vector<Variable>& variables) {
    std::vector<Text> names;
    std::ranges::transform(variables, std::back_inserter(names),
                           [](const Variable& one) { return in_quotes(one.name); });
    return listed(names);
}

Cure spelled_out(const Range& range, const Roles& roles) {
    Cure settings;
    const auto add = [&](const char* word, const Lines& columns) {
        if (!columns.empty()) {
            settings.push_back({word, option_text(range, columns)});
        }
    };
    const Variable& first = roles.variables.front();
    if (roles.layout == Layout::table || range.options.transpose == true) {
        return settings;
    }
    add("subject", roles.subject);
    if (roles.layout == Layout::long_form) {
        settings.push_back({"rater", roles.rater ? option_text(range, {*roles.rater}) : std::string(by_row_word)});
    }
    if (roles.layout == Layout::long_form || roles.variables.size() > 1) {
        std::vector<std::string> names;
        for (const Variable& variable : roles.variables) {
            names.push_back(variable.option);
        }
        settings.push_back({"variable", list_text(names)});
    } else if (roles.layout == Layout::ratings && range.options.variable == nullptr) {
        add("raters", without(first.columns, first.reference ? Lines{*first.reference} : Lines()));
    }
    add("reference", first.reference && roles.variables.size() == 1 ? Lines{*first.reference} : Lines());
    add("count", roles.count ? Lines{*roles.count} : Lines());
    return settings;
}

} // namespace agreement::inline reading
