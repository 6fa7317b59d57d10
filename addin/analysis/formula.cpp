#include "addin/analysis/formula.hpp"

#include "addin/analysis/names.hpp"
#include "addin/cells/label_view.hpp"
#include "addin/cells/list.hpp"
#include "addin/text/unicode.hpp"

#include <boost/algorithm/string.hpp>

#include <algorithm>

namespace agreement::inline analysis {
namespace {

/// A long text is written in parts, since Excel takes no more in one literal.
std::string text_literal(const std::string& text) {
    constexpr std::size_t longest_literal = 250;
    const std::size_t cut = text.size() > longest_literal ? text.rfind(';', longest_literal) : 0;
    if (cut > 0 && cut != std::string::npos) {
        return text_literal(text.substr(0, cut)) + "&" + text_literal(text.substr(cut));
    }
    return '"' + boost::replace_all_copy(text, "\"", "\"\"") + '"';
}

bool is_switch(std::string_view word) {
    return word == "header" || word == "ids" || word == "totals" || word == "transpose" || word == "case" ||
           word == "nraters";
}

std::vector<std::string> written_items(const Grid& grid) {
    Lexicon lexicon(false);
    const LabelView sheet(grid, lexicon);
    std::vector<std::string> items;
    for (std::size_t i = 0; i < grid.cells.size(); ++i) {
        if (std::string item = sheet.written(i / grid.columns, i % grid.columns); !item.empty()) {
            items.push_back(std::move(item));
        }
    }
    return items;
}

/// A range of the user's own, whose address is unknown here, goes by its option's word.
std::string literal_of(const Grid& grid, const std::string& word) {
    constexpr std::size_t longest_list = 50;
    if (grid.cells.size() == 1 && grid.cells.front().is_whole()) {
        return number_text(grid.cells.front().number());
    }
    if (grid.cells.size() == 1 && grid.cells.front().is_text()) {
        return text_literal(to_utf8(grid.texts.front()));
    }
    const bool is_list = grid.cells.size() <= longest_list && (grid.rows == 1 || grid.columns == 1) && word != "by";
    return is_list ? text_literal(list_text(written_items(grid))) : word + "_range";
}

} // namespace

Formula::Formula(Coefficient coefficient, Layout layout, const Grid* weights, std::span<const Grid> options)
    : coefficient_(coefficient), own_layout_(layout),
      weights_(weights != nullptr && !is_not_given(*weights) ? weights : nullptr) {
    for (std::size_t i = 0; i + 1 < options.size(); i += 2) {
        if (!options[i].cells.empty()) {
            options_.push_back({word_in(options[i], {}), &options[i + 1]});
        }
    }
}

bool Formula::amend_option(const Setting& setting) {
    const auto found = std::ranges::find(options_, setting.word, &Argument::word);
    if (found == options_.end()) {
        options_.push_back({setting.word, nullptr, setting.value});
        return true;
    }
    if (setting.word != "missing" && setting.word != "recode") {
        return found->given == nullptr && std::exchange(found->value, setting.value) != setting.value;
    }
    std::vector<std::string> items =
        written_items(items_of(found->given != nullptr ? *found->given : grid_of(found->value)));
    const std::size_t before = items.size();
    std::ranges::copy_if(written_items(items_of(grid_of(setting.value))), std::back_inserter(items),
                         [&](const auto& item) { return std::ranges::count(items, item) == 0; });
    *found = {setting.word, nullptr, list_text(items)};
    return items.size() > before;
}

bool Formula::amend(const Cure& cure) {
    bool has_changed = false;
    for (const auto& [word, value] : cure) {
        if (word == "coefficient") {
            const Coefficient wanted = is_fixed_ ? coefficient_ : entry_for(value, {}, coefficient_names()).value;
            has_changed |= std::exchange(coefficient_, wanted) != wanted;
        } else if (word == "weights") {
            weights_word_ = is_fixed_ ? weights_word_ : value;
        } else if (word == "result") {
            has_changed |= std::exchange(result_, value) != value;
        } else if (word == "layout") {
            const Layout before = layout();
            const auto is_about_layout = [&](const Argument& one) {
                return (one.word == "layout" && (one.given == nullptr || !is_fixed_)) ||
                       (one.word == "count" && one.given == nullptr);
            };
            std::erase_if(options_, is_about_layout);
            own_layout_ = value.empty() ? Layout::ratings : entry_for(value, {}, layout_words).value;
            has_changed |= layout() != before;
        } else {
            has_changed |= amend_option({word, value});
        }
    }
    return has_changed;
}

Layout Formula::layout() const {
    const auto given = std::ranges::find(options_, "layout", &Argument::word);
    if (given != options_.end()) {
        return entry_in(*given->given, {}, layout_words).value;
    }
    return std::ranges::count(options_, "rater", &Argument::word) > 0 ? Layout::long_form : own_layout_;
}

Grid Formula::grid_of(const std::string& text) const {
    GridBuilder grid(1, 1);
    grid.add(texts_.emplace_back(to_utf16(text)));
    return std::move(grid).finish();
}

Settings Formula::settings() const {
    std::vector<Grid>& grids = grids_.emplace_back();
    for (const Argument& option : options_) {
        grids.push_back(grid_of(option.word));
        grids.push_back(option.given != nullptr ? *option.given : grid_of(option.value));
    }
    grids.push_back(grid_of(weights_word_));
    Settings settings;
    settings.coefficient = coefficient_;
    settings.read.layout = own_layout_;
    configure(settings, weights_ != nullptr ? weights_ : &grids.back(), std::span(grids).first(grids.size() - 1));
    return settings;
}

Cure Formula::added() const {
    Cure cure;
    for (const Argument& option : options_) {
        if (option.given == nullptr) {
            cure.push_back({option.word, option.value});
        }
    }
    return cure;
}

std::string options_text(const Cure& options) {
    std::string text;
    for (const auto& [word, value] : options) {
        text += (text.empty() ? "\"" : ";\"") + word + "\";" + (is_switch(word) ? value : text_literal(value));
    }
    return text;
}

std::string Formula::text(std::string_view data) const {
    std::string function(name_of(coefficient_).function);
    std::string options;
    for (const Argument& option : options_) {
        options +=
            ";" + (option.given != nullptr ? text_literal(option.word) + ";" + literal_of(*option.given, option.word)
                                           : options_text({{option.word, option.value}}));
    }
    const bool has_own_function = (coefficient_ == Coefficient::cohen && own_layout_ == Layout::table) ||
                                  (coefficient_ == Coefficient::fleiss && own_layout_ == Layout::counts);
    if (has_own_function) {
        function.erase(function.find('.'));
    } else if (own_layout_ != Layout::ratings && layout() == own_layout_ &&
               std::ranges::count(options_, "layout", &Argument::word) == 0) {
        options = ";" + options_text({{"layout", std::string(word_for(layout_words, own_layout_))}}) + options;
    }
    const std::string weights = weights_ != nullptr ? literal_of(*weights_, "weights") : text_literal(weights_word_);
    std::string rest =
        (coefficient_ == Coefficient::kendall ? ";" : ";" + weights + ";") + text_literal(result_) + options;
    while (options.empty() && rest.ends_with(";\"\"")) {
        rest.resize(rest.size() - 3);
    }
    return "=" + function + "(" + std::string(data) + rest + ")";
}

} // namespace agreement::inline analysis
