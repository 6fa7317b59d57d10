#include "addin/ui/report_sheet/styles.hpp"

#include "addin/ui/set_properties.hpp"

#include <com/sun/star/awt/FontWeight.hpp>
#include <com/sun/star/container/XNameContainer.hpp>
#include <com/sun/star/lang/XMultiServiceFactory.hpp>
#include <com/sun/star/style/XStyle.hpp>
#include <com/sun/star/style/XStyleFamiliesSupplier.hpp>
#include <com/sun/star/table/BorderLine2.hpp>
#include <com/sun/star/table/CellHoriJustify.hpp>
#include <com/sun/star/table/CellVertJustify2.hpp>
#include <com/sun/star/util/XNumberFormatsSupplier.hpp>

#include <algorithm>
#include <optional>

namespace agreement::inline ui {
namespace {

struct CellStyle {
    Look look;
    const char* name;
    std::optional<Look> parent;
    std::vector<Property> settings;
    const char* number_format = nullptr;
};

Property rule_below(sal_Int32 colour, sal_uInt32 width) {
    css::table::BorderLine2 line;
    line.Color = colour;
    line.LineWidth = width;
    return {"BottomBorder2", line};
}

/// Parents come before their children.
std::vector<CellStyle> cell_styles() {
    using enum Look;
    namespace vertical = css::table::CellVertJustify2;
    const Property bold{"CharWeight", css::awt::FontWeight::BOLD};
    const Property left{"HoriJustify", css::table::CellHoriJustify_LEFT};
    const Property centred{"HoriJustify", css::table::CellHoriJustify_CENTER};
    const Property right{"HoriJustify", css::table::CellHoriJustify_RIGHT};
    const Property blue{"CharColor", dark_blue};
    const Property wraps{"IsTextWrapped", true};
    const auto points = [](float size) { return Property("CharHeight", size); };
    const auto fill = [](sal_Int32 colour) { return Property("CellBackColor", colour); };
    constexpr sal_Int32 padding = 100;
    return {
        {page, "Page", {}, {fill(white), points(10), {"CharColor", 0x1A1A1A}, {"VertJustify", vertical::CENTER}}},
        {paragraph,
         "Paragraph",
         page,
         {left, wraps, {"VertJustify", vertical::TOP}, {"ParaLeftMargin", padding}, {"ParaRightMargin", padding}}},
        {sentence, "Sentence", paragraph, {fill(0xEEF4FA), {"VertJustify", vertical::CENTER}}},
        {subtitle, "Subtitle", page, {left, blue, points(12), {"ShrinkToFit", true}, {"ParaLeftMargin", padding}}},
        {title, "Title", subtitle, {bold, points(18)}},
        {heading, "Heading", subtitle, {bold, {"VertJustify", vertical::BOTTOM}, {"ParaBottomMargin", padding}}},
        {note, "Note", subtitle, {points(8), {"CharColor", 0x5F6B76}}},
        {name,
         "Name",
         page,
         {left,
          rule_below(rule_grey, 18),
          {"ShrinkToFit", true},
          {"ParaLeftMargin", padding},
          {"ParaRightMargin", padding}}},
        {header, "Header", name, {points(8.5), {"CharColor", white}, fill(dark_blue), rule_below(dark_blue, 18)}},
        {header_of_figures, "Header Right", header, {right}},
        {header_of_matrix, "Header Centre", header, {centred}},
        {figure, "Figure", name, {right}, "0.000"},
        {key_figure, "Key Figure", figure, {left, bold, blue, points(18)}},
        {count, "Count", name, {right}},
        {share, "Share", figure, {}, "0.0%"},
        {matrix_value, "Matrix Value", count, {centred}},
        {matrix_figure, "Matrix Figure", figure, {centred}},
        {working, "Working", page, {}, "0.000"},
        {outgrown, "Outgrown", {}, {bold, {"CharColor", warning_red}}},
        {warning, "Warning", {}, {bold, {"CharColor", white}, fill(warning_red)}},
        {whole, "Whole Number", {}, {}, "0"},
        {tiny, "Tiny Number", {}, {}, R"("< "0.00"1")"},
        {heat_1, "Heat 1", {}, {fill(0xEEF4FA)}},
        {heat_2, "Heat 2", {}, {fill(0xD2E3F3)}},
        {heat_3, "Heat 3", {}, {fill(0xA9C9E8)}},
        {heat_4, "Heat 4", {}, {fill(mid_blue)}},
        {heat_5, "Heat 5", {}, {fill(0x2F6BA8), {"CharColor", white}}},
    };
}

OUString full_name(const CellStyle& style) {
    return "Agreement " + to_uno(style.name);
}

/// Null if the family has a style of this name already.
Object new_style(const Document& document, const char* family, const char* service, const OUString& name) {
    const auto styles = as<css::container::XNameContainer>(
        as<css::style::XStyleFamiliesSupplier>(document)->getStyleFamilies()->getByName(to_uno(family)));
    if (styles->hasByName(name)) {
        return {};
    }
    Object style = as<css::lang::XMultiServiceFactory>(document)->createInstance(to_uno(service));
    styles->insertByName(name, Any(style));
    return style;
}

void add_cell_style(const Document& document, const CellStyle& wanted) {
    const Object style = new_style(document, "CellStyles", "com.sun.star.style.CellStyle", full_name(wanted));
    if (!style.is()) {
        return;
    }
    if (wanted.parent) {
        as<css::style::XStyle>(style)->setParentStyle(style_name(*wanted.parent));
    }
    set_properties(style, wanted.settings);
    if (wanted.number_format != nullptr) {
        // In no language of its own, a format shows the reader's decimal mark.
        set_property(style, "NumberFormat",
                     as<css::util::XNumberFormatsSupplier>(document)->getNumberFormats()->addNewConverted(
                         to_uno(wanted.number_format), {"en", "US", ""}, {}));
    }
}

} // namespace

OUString style_name(Look look) {
    static const std::vector<std::pair<Look, std::string>> names = [] {
        std::vector<std::pair<Look, std::string>> all;
        for (const CellStyle& style : cell_styles()) {
            all.emplace_back(style.look, to_utf8(full_name(style)));
        }
        return all;
    }();
    return to_uno(std::ranges::find(names, look, &std::pair<Look, std::string>::first)->second);
}

void add_report_styles(const Document& document) {
    for (const CellStyle& style : cell_styles()) {
        add_cell_style(document, style);
    }
    const Object page = new_style(document, "PageStyles", "com.sun.star.style.PageStyle", to_uno(report_page_style));
    if (page.is()) {
        set_properties(page, {{"HeaderIsOn", false},
                              {"FooterIsOn", false},
                              {"LeftMargin", page_margin},
                              {"RightMargin", page_margin},
                              {"TopMargin", page_margin},
                              {"BottomMargin", page_margin},
                              {"CenterHorizontally", true},
                              {"ScaleToPagesX", sal_Int16{1}},
                              {"ScaleToPagesY", sal_Int16{0}}});
    }
}

} // namespace agreement::inline ui
