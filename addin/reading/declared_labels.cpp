#include "addin/reading/declared_labels.hpp"

#include "addin/cells/label_view.hpp"
#include "addin/cells/limits.hpp"
#include "addin/text/unicode.hpp"

#include <algorithm>
#include <map>
#include <set>

namespace agreement::inline reading {
namespace {

bool spells_a_number_twice(const Grid& grid) {
    std::map<double, std::string> spellings;
    return std::ranges::any_of(grid.texts, [&](std::u16string_view text) {
        const std::string spelling = comparable(text);
        const std::optional<double> number = spelled_number(spelling);
        return number && spellings.try_emplace(*number, spelling).first->second != spelling;
    });
}

/// Such as codes beside their meanings.
bool fills_a_block(const LabelView& sheet) {
    std::set<std::size_t> rows;
    std::set<std::size_t> columns;
    for (std::size_t i = 0; i < sheet.rows() * sheet.columns() && (rows.size() < 2 || columns.size() < 2); ++i) {
        if (!sheet.is_blank(i / sheet.columns(), i % sheet.columns())) {
            rows.insert(i / sheet.columns());
            columns.insert(i % sheet.columns());
        }
    }
    return rows.size() > 1 && columns.size() > 1;
}

} // namespace

DeclaredLabels::DeclaredLabels(const ReadOptions& options, Lexicon& lexicon) : lexicon_(lexicon) {
    if (options.categories != nullptr) {
        if (spells_a_number_twice(*options.categories)) {
            std::ranges::for_each(options.categories->texts, [&](auto text) { lexicon.keep_as_word(text); });
        }
        const LabelView listed(*options.categories, lexicon);
        categories_ = listed.labels();
        if (categories_.size() < 2) {
            refuse_argument(tr("The option \"categories\" needs the whole scale, one label in each cell: a range, or "
                               "one text such as \"Low;Medium;High\"."));
        }
        if (fills_a_block(listed)) {
            refuse_argument(
                tr("The option \"categories\" takes one row or one column: the labels as they stand in the data."));
        }
        if (categories_.size() > limits::categories) {
            limits::refuse_categories();
        }
    }
    for (std::uint32_t place = 0; place < categories_.size(); ++place) {
        if (!places_.emplace(categories_[place].bits(), place).second) {
            refuse_argument(tr("The option \"categories\" lists {0} twice. If letter case tells them apart, add "
                               "\"case\";TRUE.",
                               in_quotes(lexicon.shown(categories_[place]))));
        }
    }
    if (options.missing != nullptr) {
        missing_ = LabelView(*options.missing, lexicon).labels();
        lists_all_missing_codes_ = missing_.size() < options.missing->cells.size();
        std::ranges::sort(missing_, {}, &Cell::bits);
    }
    if (options.recode != nullptr) {
        add_recodings(*options.recode, lexicon);
    }
}

void DeclaredLabels::add_recodings(const Grid& list, Lexicon& lexicon) {
    const LabelView items(list, lexicon);
    for (std::size_t i = 0; i < list.cells.size(); ++i) {
        const std::string item = items.written(i / list.columns, i % list.columns);
        const std::size_t arrow = item.find(recode_arrow, 1);
        if (item.empty()) {
            continue;
        }
        const bool has_arrow = arrow != std::string::npos;
        const Cell from = has_arrow ? lexicon.label(to_utf16(item.substr(0, arrow))) : Cell();
        const Cell to = has_arrow ? lexicon.label(to_utf16(item.substr(arrow + recode_arrow.size()))) : Cell();
        if (from.is_blank() || to.is_blank() || !recodings_.emplace(from.bits(), to).second) {
            refuse_argument(
                tr("The option \"recode\" takes each label once, as in \"y->yes;n->no\", not {0}.", in_quotes(item)));
        }
    }
}

Cell DeclaredLabels::recoded(Cell label) const {
    const auto found = recodings_.find(label.bits());
    return found == recodings_.end() ? label : found->second;
}

std::optional<std::uint32_t> DeclaredLabels::place_of(Cell label) const {
    const auto found = places_.find(label.bits());
    return found == places_.end() ? std::nullopt : std::optional(found->second);
}

bool DeclaredLabels::lists_as_missing(Cell label) const {
    return std::ranges::binary_search(missing_, label.bits(), {}, &Cell::bits);
}

bool DeclaredLabels::is_unlisted_gap(Cell label) const {
    return label.is_text() && lexicon_.word(label).hints.has(Hint::gap) && !place_of(label) && !lists_as_missing(label);
}

bool DeclaredLabels::is_no_rating(Cell label) const {
    return label.is_blank() || lists_as_missing(label) || is_unlisted_gap(label) ||
           lexicon_.hints(label).has(Hint::pivot_blank);
}

} // namespace agreement::inline reading
