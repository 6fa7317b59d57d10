#include "addin/ui/sharing/callers.hpp"

#include "addin/ui/ranges.hpp"
#include "addin/uno/names.hpp"

#include <com/sun/star/sheet/FormulaResult.hpp>
#include <com/sun/star/sheet/XCellRangeFormula.hpp>
#include <com/sun/star/sheet/XNamedRange.hpp>
#include <rtl/character.hxx>

#include <algorithm>

namespace agreement::inline ui {
namespace {

/// Up to this many formulas are sooner read than compared.
constexpr std::size_t few_formulas = 16;
/// More different formulas than this in one column are read only to learn whether the workbook uses us at all.
constexpr std::size_t many_formulas = 1000;
/// Comparing a formula takes about this many times less than reading it.
constexpr std::size_t reading_cost = 8;

bool mentions(const OUString& formula, const OUString& name) {
    const auto continues_name = [&](sal_Int32 at) {
        return at >= 0 && at < formula.getLength() && (rtl::isAsciiAlphanumeric(formula[at]) || formula[at] == '_');
    };
    for (sal_Int32 at = formula.indexOf(name); at >= 0; at = formula.indexOf(name, at + 1)) {
        if (!continues_name(at - 1) && !continues_name(at + name.getLength())) {
            return true;
        }
    }
    return false;
}

struct DefinedName {
    OUString name;
    OUString formula;
};

std::vector<DefinedName> defined_names(const Document& document) {
    std::vector<Object> scopes = members<css::uno::XInterface>(document->getSheets());
    scopes.emplace_back(document);
    std::vector<DefinedName> names;
    for (const Object& scope : scopes) {
        for (const auto& name : members<css::sheet::XNamedRange>(get_property<Object>(scope, "NamedRanges"))) {
            names.push_back({name->getName(), name->getContent()});
        }
    }
    return names;
}

sal_Int32 middle_of_longest_run(const RowSet& rows) {
    const auto longest = std::max_element(rows.begin(), rows.end(), [](const auto& first, const auto& second) {
        return boost::icl::length(first) < boost::icl::length(second);
    });
    return (longest->lower() + longest->upper()) / 2;
}

} // namespace

OUString function_prefix() {
    return to_uno(functions_service).toAsciiUpperCase() + ".";
}

CallerFinder::CallerFinder(const Document& document) : document_(document) {
    std::vector<DefinedName> others = defined_names(document);
    const auto take_if_caller = [&](const DefinedName& defined) {
        const bool calls = is_caller(defined.formula);
        if (calls) {
            calling_names_.push_back(defined.name);
        }
        return calls;
    };
    // A name may call us through other names.
    while (std::erase_if(others, take_if_caller) > 0) {
    }
}

bool CallerFinder::is_caller(const OUString& formula) const {
    return formula.indexOf(prefix_) >= 0 ||
           std::ranges::any_of(calling_names_, [&](const OUString& name) { return mentions(formula, name); });
}

CallerFinder::Survey CallerFinder::survey(const RangeAddress& column) const {
    namespace results = css::sheet::FormulaResult;
    const auto cells = range_at(document_, column);
    // Unlike queryContentCells, this doesn't look up the format of every number.
    auto formulas =
        as<css::sheet::XCellRangesQuery>(cells)->queryFormulaCells(results::VALUE | results::STRING | results::ERROR);
    Survey found{column, {}, rows_of(formulas)};
    // A formula that was filled down is read once: Calc finds the cells that differ from it.
    for (bool pays = true; pays && found.unread.size() > few_formulas;) {
        const sal_Int32 sample = middle_of_longest_run(found.unread);
        formulas = as<css::sheet::XCellRangesQuery>(formulas)->queryColumnDifferences(
            {column.Sheet, column.StartColumn, sample});
        RowSet different = rows_of(formulas);
        const RowSet alike = found.unread - different;
        if (is_caller(cells->getCellByPosition(0, sample)->getFormula())) {
            found.callers += alike;
        }
        pays = alike.size() * reading_cost > found.unread.size();
        found.unread = std::move(different);
    }
    if (found.unread.size() <= many_formulas) {
        read_the_rest(found);
    }
    return found;
}

void CallerFinder::read_the_rest(Survey& survey) const {
    for (const RangeAddress& place : places_in(survey.column, survey.unread)) {
        const auto texts = as<css::sheet::XCellRangeFormula>(range_at(document_, place))->getFormulaArray();
        for (sal_Int32 i = 0; i < texts.getLength(); ++i) {
            if (is_caller(texts[i][0])) {
                survey.callers.add(place.StartRow + i);
            }
        }
    }
    survey.unread.clear();
}

std::vector<ColumnRows> CallerFinder::possible_callers() const {
    std::vector<Survey> surveys;
    for (sal_Int16 sheet = 0; sheet < count_of_sheets(document_); ++sheet) {
        const RangeAddress whole = whole_sheet(document_, sheet);
        for (sal_Int32 column = 0, last = within_used_area(document_, whole).EndColumn; column <= last; ++column) {
            surveys.push_back(survey({sheet, column, 0, column, whole.EndRow}));
        }
    }
    bool has_callers = std::ranges::any_of(surveys, [](const Survey& found) { return !found.callers.empty(); });
    std::vector<ColumnRows> columns;
    for (Survey& found : surveys) {
        if (!has_callers) {
            read_the_rest(found);
            has_callers = !found.callers.empty();
        }
        if (RowSet rows = found.callers + found.unread; !rows.empty()) {
            columns.push_back({found.column, std::move(rows)});
        }
    }
    return columns;
}

} // namespace agreement::inline ui
