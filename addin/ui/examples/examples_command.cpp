#include "addin/ui/commands.hpp"
#include "addin/ui/examples/studies.hpp"
#include "addin/ui/insert_report.hpp"
#include "addin/ui/report_sheet/charts.hpp"
#include "addin/ui/report_sheet/report_sheet.hpp"
#include "addin/ui/report_sheet/styles.hpp"

#include <com/sun/star/container/XNamed.hpp>
#include <com/sun/star/document/XUndoManagerSupplier.hpp>
#include <com/sun/star/frame/Desktop.hpp>
#include <com/sun/star/frame/XStorable.hpp>
#include <com/sun/star/table/XColumnRowRange.hpp>
#include <com/sun/star/util/XCloseable.hpp>
#include <com/sun/star/util/XMergeable.hpp>
#include <com/sun/star/util/XModifiable.hpp>

#include <fmt/format.h>

namespace agreement::inline ui {
namespace {

constexpr int data_top = 4;
constexpr int columns_shown = 8;

class StudyWriter {
public:
    StudyWriter(const Invocation& invocation, const ExampleStudy& study) : invocation_(invocation), study_(study) {
        const auto sheets = invocation.document->getSheets();
        const OUString name = invocation.localised(tr(study.sheet));
        sheets->insertNewByName(name, static_cast<sal_Int16>(sheets->getElementNames().getLength()));
        sheet_ = as<css::sheet::XSpreadsheet>(sheets->getByName(name));
    }

    void write() const {
        set_property(cells_in(sheet_, {0, 0, 40, columns_shown}), "CellStyle", style_name(Look::page));
        set_property(as<css::table::XColumnRowRange>(sheet_)->getColumns()->getByIndex(0).get<Object>(), "Width", 5600);
        set_property(sheet_, "PageStyle", report_page_style);
        write_line(0, 0, tr(study_.title), Look::title);
        write_line(1, 0, tr(study_.note), Look::page);
        write_line(2, 0, tr("Change a number, and these results and the report on the next sheet follow."), Look::page);
        const Area data = write_data();
        write_formulas(data);

        const std::string report =
            insert_report(invocation_, {address_of(invocation_.document, place_of(cells_in(sheet_, data))),
                                        {{"language", language()}}});
        as<css::container::XNamed>(invocation_.document->getSheets()->getByName(to_uno(report)))
            ->setName(invocation_.localised(tr(study_.report_sheet)));
    }

private:
    [[nodiscard]] std::string language() const { return std::string(language_name(invocation_.language).word); }

    Reference<css::table::XCell> styled_cell(int row, int column, Look look) const {
        auto cell = sheet_->getCellByPosition(column, row);
        set_property(cell, "CellStyle", style_name(look));
        return cell;
    }

    void write_text(int row, int column, const Text& text, Look look) const {
        as<css::text::XTextRange>(styled_cell(row, column, look))->setString(invocation_.localised(text));
    }

    /// Runs on into the cells beside it.
    void write_line(int row, int column, const Text& text, Look look) const {
        write_text(row, column, text, look);
        set_property(sheet_->getCellByPosition(column, row), "ShrinkToFit", false);
    }

    [[nodiscard]] Area write_data() const {
        int column = 0;
        for (const Text& heading : study_.header) {
            write_text(data_top, column, heading, column == 0 ? Look::header : Look::header_of_matrix);
            ++column;
        }
        int row = data_top;
        for (std::size_t i = 0; i < study_.numbers.size(); ++i) {
            write_text(++row, 0, study_.row_names[i], Look::name);
            column = 0;
            for (const double number : study_.numbers[i]) {
                styled_cell(row, ++column, Look::matrix_value)->setValue(number);
            }
        }
        return {data_top, 0, row - data_top + 1, column + 1};
    }

    void write_formulas(const Area& data) const {
        int row = data.row + data.rows + 1;
        for (const auto& [label, arguments] : study_.formulas) {
            const std::string_view result(arguments);
            const bool is_sentence = result.ends_with("\"apa\"");
            const bool is_translated =
                invocation_.language != Language::english && (is_sentence || result.ends_with("\"label\""));
            const std::string formula =
                fmt::format("={}(A{}:D{}{}{})", study_.function, data.row + 1, data.row + data.rows, result,
                            is_translated ? R"(;"language";")" + language() + '"' : "");
            write_text(++row, 0, tr(label), Look::name);
            styled_cell(row, 1, is_sentence ? Look::sentence : Look::figure)->setFormula(to_uno(formula));
            if (is_sentence) {
                const auto line = cells_in(sheet_, {row, 1, 1, columns_shown - 1});
                as<css::util::XMergeable>(line)->merge(true);
                set_property(as<css::table::XColumnRowRange>(line)->getRows(), "Height", 1400);
            } else {
                write_line(row, 2, formula, Look::note);
            }
        }
    }

    const Invocation& invocation_;
    const ExampleStudy& study_;
    Spreadsheet sheet_;
};

} // namespace

/// Made anew each time, so they are in the reader's language, and no experiment can spoil them.
Text show_examples(const Invocation& invocation) {
    Invocation on_examples = invocation;
    const Document& document = on_examples.document =
        as<css::sheet::XSpreadsheetDocument>(css::frame::Desktop::create(invocation.context)
                                                 ->loadComponentFromURL("private:factory/scalc", "_blank", 0, {}));
    const Sequence<OUString> blank_sheets = document->getSheets()->getElementNames();
    add_report_styles(document);
    for (const ExampleStudy& study : example_studies()) {
        StudyWriter(on_examples, study).write();
    }
    for (const OUString& name : elements(blank_sheets)) {
        document->getSheets()->removeByName(name);
    }
    show_sheet(document, members<css::sheet::XSpreadsheet>(document->getSheets()).front());
    as<css::document::XUndoManagerSupplier>(document)->getUndoManager()->clear();
    as<css::util::XModifiable>(document)->setModified(false);

    if (const auto url = invocation.setting<OUString>("SaveAs")) {
        as<css::frame::XStorable>(document)->storeToURL(*url, properties({{"FilterName", "calc8"}}));
        as<css::util::XCloseable>(document)->close(true);
    }
    return {};
}

} // namespace agreement::inline ui
