#include "tests/calc/harness/workbook.hpp"

#include "addin/uno/names.hpp"
#include "tests/calc/harness/profile.hpp"

#include <com/sun/star/frame/DispatchHelper.hpp>
#include <com/sun/star/frame/XDispatchProvider.hpp>
#include <com/sun/star/frame/XFrame.hpp>
#include <com/sun/star/frame/XModel.hpp>
#include <com/sun/star/frame/XStorable.hpp>
#include <com/sun/star/sheet/XArrayFormulaRange.hpp>
#include <com/sun/star/sheet/XCalculatable.hpp>
#include <com/sun/star/sheet/XCellSeries.hpp>
#include <com/sun/star/table/XColumnRowRange.hpp>
#include <com/sun/star/task/XJob.hpp>
#include <com/sun/star/util/XCloseable.hpp>

#include <algorithm>
#include <map>

namespace agreement::calc {
namespace {

Sequence<css::beans::PropertyValue> save_settings(const std::filesystem::path& file,
                                                  std::initializer_list<Property> options) {
    const std::map<std::filesystem::path, std::string_view> filters{{".ods", "calc8"},
                                                                    {".fods", "OpenDocument Spreadsheet Flat XML"},
                                                                    {".xlsx", "Calc MS Excel 2007 XML"},
                                                                    {".pdf", "calc_pdf_Export"}};
    std::vector<css::beans::PropertyValue> settings(options.begin(), options.end());
    settings.push_back(Property("FilterName", filters.at(file.extension())));
    return to_sequence(settings);
}

} // namespace

void Sheet::put(std::string_view corner, const Table& table) const {
    const std::size_t width = std::ranges::max_element(table, {}, &std::vector<Value>::size)->size();
    std::vector<Sequence<Any>> rows;
    for (const auto& values : table) {
        std::vector<Any> row(width, Value().content);
        std::ranges::transform(values, row.begin(), &Value::content);
        rows.push_back(to_sequence(row));
    }
    const RangeAddress start = place_of(range(corner));
    as<css::sheet::XCellRangeData>(
        sheet_->getCellRangeByPosition(start.StartColumn, start.StartRow,
                                       start.StartColumn + static_cast<sal_Int32>(width) - 1,
                                       start.StartRow + static_cast<sal_Int32>(rows.size()) - 1))
        ->setDataArray(to_sequence(rows));
}

void Sheet::set_formula(std::string_view cell, std::string_view formula) const {
    cell_at(cell)->setFormula(to_uno(formula));
}

void Sheet::set_array_formula(std::string_view cells, std::string_view formula) const {
    as<css::sheet::XArrayFormulaRange>(range(cells))->setArrayFormula(to_uno(formula));
}

void Sheet::type(std::string_view cell, std::string_view input) const {
    set_property(cell_at(cell), "FormulaLocal", input);
}

void Sheet::insert_rows(int before, int count) const {
    as<css::table::XColumnRowRange>(sheet_)->getRows()->insertByIndex(before - 1, count);
}

void Sheet::fill_down(std::string_view cells) const {
    as<css::sheet::XCellSeries>(range(cells))->fillAuto(css::sheet::FillDirection_TO_BOTTOM, 1);
}

double Sheet::number(std::string_view cell) const {
    double number = 0;
    if (!(values_of(range(cell))[0][0] >>= number)) {
        throw std::runtime_error(std::string(cell) + " holds no number but \"" + text(cell) + "\"");
    }
    return number;
}

std::string Sheet::text(std::string_view cell) const {
    return shown_text(cell_at(cell));
}

Reference<css::table::XCellRange> Sheet::range(std::string_view cells) const {
    return sheet_->getCellRangeByName(to_uno(cells));
}

Reference<css::table::XCell> Sheet::cell_at(std::string_view cell) const {
    return range(cell)->getCellByPosition(0, 0);
}

Workbook::~Workbook() {
    try {
        as<css::util::XCloseable>(document_)->close(true);
    } catch (const css::uno::Exception&) {
        // The office is gone, which the test has noticed already.
    }
}

Sheet Workbook::sheet(int index) const {
    return Sheet(
        as<css::sheet::XSpreadsheet>(as<css::container::XIndexAccess>(document_->getSheets())->getByIndex(index)));
}

Sheet Workbook::sheet(std::string_view name) const {
    return Sheet(as<css::sheet::XSpreadsheet>(document_->getSheets()->getByName(to_uno(name))));
}

Sheet Workbook::add_sheet(std::string_view name) const {
    const auto sheets = document_->getSheets();
    sheets->insertNewByName(to_uno(name), static_cast<sal_Int16>(sheets->getElementNames().getLength()));
    return sheet(name);
}

void Workbook::recalculate() const {
    as<css::sheet::XCalculatable>(document_)->calculateAll();
}

void Workbook::save_copy(const std::filesystem::path& file) const {
    as<css::frame::XStorable>(document_)->storeToURL(to_uno(file_url(file)), save_settings(file, {}));
}

void Workbook::save_as(const std::filesystem::path& file, std::initializer_list<Property> options) const {
    as<css::frame::XStorable>(document_)->storeAsURL(to_uno(file_url(file)), save_settings(file, options));
}

std::string Workbook::run_command(std::string_view word, std::initializer_list<Property> settings) const {
    std::vector<css::beans::NamedValue> arguments{{"Command", to_any(word)}, {"Document", Any(document_)}};
    for (const Property& setting : settings) {
        arguments.emplace_back(setting.Name, setting.Value);
    }
    try {
        return to_utf8(create_service<css::task::XJob>(context_, commands_service)
                           ->execute(to_sequence(arguments))
                           .get<OUString>());
    } catch (const css::lang::IllegalArgumentException& refusal) {
        throw std::runtime_error(to_utf8(refusal.Message));
    }
}

void Workbook::dispatch(std::string_view url) const {
    const auto frame = as<css::frame::XModel>(document_)->getCurrentController()->getFrame();
    frame->activate();
    css::frame::DispatchHelper::create(context_)->executeDispatch(as<css::frame::XDispatchProvider>(frame), to_uno(url),
                                                                  "", 0, {});
}

} // namespace agreement::calc
