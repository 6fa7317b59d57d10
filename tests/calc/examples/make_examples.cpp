#include "tests/calc/harness/office.hpp"
#include "tests/calc/harness/samples.hpp"

#include <com/sun/star/awt/FontWeight.hpp>
#include <com/sun/star/lang/XMultiServiceFactory.hpp>
#include <com/sun/star/sheet/XSpreadsheets.hpp>
#include <com/sun/star/style/XStyleFamiliesSupplier.hpp>
#include <com/sun/star/table/CellHoriJustify.hpp>
#include <com/sun/star/table/XColumnRowRange.hpp>
#include <com/sun/star/util/XNumberFormatsSupplier.hpp>

#include <fmt/format.h>

#include <iostream>

namespace agreement::calc {
namespace {

struct Figure {
    const char* label;
    const char* arguments; ///< after the data
};

struct Example {
    const char* sheet;
    const char* title;
    const char* note;
    const char* function;
    Table data;
    std::vector<Figure> figures;
};

std::vector<Example> examples() {
    const std::vector<Figure> common{{"Kappa", ""},
                                     {"95% interval, lower", R"(;;"lower")"},
                                     {"95% interval, upper", R"(;;"upper")"},
                                     {"Observed agreement", R"(;;"po")"},
                                     {"Chance agreement", R"(;;"pe")"},
                                     {"Strength", R"(;;"label")"},
                                     {"APA sentence", R"(;;"apa")"}};
    std::vector<Figure> ordered = common;
    ordered.insert(ordered.end() - 2, {"Quadratic weighted kappa", R"(;"quadratic")"});
    return {{"Essays", "Cohen's kappa: two teachers grade 50 essays",
             "Synthetic ratings. Rows are one teacher's grades, columns the other's. Change a count and the results "
             "follow.",
             "COHENKAPPA", essay_table(), ordered},
            {"Posts", "Fleiss' kappa: four coders classify ten posts",
             "Synthetic ratings. Each cell counts the coders who chose that category, so every row adds up to 4.",
             "FLEISSKAPPA", post_counts(), common}};
}

void add_style(const Document& document, std::string_view name, std::initializer_list<Property> looks) {
    const Object style = as<css::lang::XMultiServiceFactory>(document)->createInstance("com.sun.star.style.CellStyle");
    as<css::container::XNameContainer>(
        as<css::style::XStyleFamiliesSupplier>(document)->getStyleFamilies()->getByName("CellStyles"))
        ->insertByName(to_uno(name), Any(style));
    for (const Property& look : looks) {
        set_property(style, to_utf8(look.Name), look.Value);
    }
}

void add_styles(const Document& document) {
    const sal_Int32 three_decimals =
        as<css::util::XNumberFormatsSupplier>(document)->getNumberFormats()->addNew("0.000", {"en", "US", ""});
    const auto centred = css::table::CellHoriJustify_CENTER;
    const float bold = css::awt::FontWeight::BOLD;
    add_style(document, "Example Title", {{"CharHeight", 14.0F}, {"CharWeight", bold}});
    add_style(document, "Example Heading",
              {{"CharWeight", bold}, {"CellBackColor", 0xDEEAF4}, {"HoriJustify", centred}});
    add_style(document, "Example Count", {{"HoriJustify", centred}});
    add_style(document, "Example Figure",
              {{"NumberFormat", three_decimals}, {"HoriJustify", css::table::CellHoriJustify_LEFT}});
    add_style(document, "Example Formula", {{"CharColor", 0x666666}});
}

void write_example(const Sheet& sheet, const Example& example) {
    const auto style = [&](const std::string& cells, const char* name) {
        set_property(sheet.range(cells), "CellStyle", name);
    };
    sheet.put("A1", {{example.title}, {example.note}});
    style("A1", "Example Title");

    std::size_t row = 3 + example.data.size();
    const std::string data = fmt::format("A4:D{}", row++);
    sheet.put("A4", example.data);
    style(data, "Example Count");
    style("A4:D4", "Example Heading");

    for (const Figure& figure : example.figures) {
        const std::string formula = fmt::format("={}({}{})", example.function, data, figure.arguments);
        sheet.put(fmt::format("A{}", ++row), {{figure.label}});
        sheet.set_formula(fmt::format("B{}", row), formula);
        style(fmt::format("B{}", row), "Example Figure");
        // The sentence, which comes last, needs the room.
        if (&figure != &example.figures.back()) {
            sheet.put(fmt::format("C{}", row), {{formula}});
            style(fmt::format("C{}", row), "Example Formula");
        }
    }
    set_property(as<css::table::XColumnRowRange>(sheet.range("A1"))->getColumns(), "Width", 5000);
}

} // namespace
} // namespace agreement::calc

int main(int count, char** arguments) {
    using namespace agreement::calc;
    if (count != 2) {
        std::cerr << "usage: make_examples FILE.ods\n";
        return 2;
    }
    return run_program([&] {
        const Office office;
        const Workbook workbook = office.create();
        const auto sheets = workbook.document()->getSheets();
        const rtl::OUString unused = sheets->getElementNames()[0];
        add_styles(workbook.document());
        for (const Example& example : examples()) {
            write_example(workbook.add_sheet(example.sheet), example);
        }
        sheets->removeByName(unused);
        workbook.save_copy(arguments[1]);
    });
}
