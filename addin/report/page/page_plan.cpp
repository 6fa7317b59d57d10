#include "addin/report/page/page_plan.hpp"

#include "addin/report/page/chart_plan.hpp"
#include "addin/report/page/table_plan.hpp"
#include "addin/text/unicode.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace agreement::inline report {
namespace {

int widest_matrix(std::u16string_view stored) {
    std::size_t widest = 1;
    for (const Section& section : report_sections()) {
        if (section.heat != Heat::none) {
            widest = std::max(widest, StoredTable(stored, section.word).columns());
        }
    }
    return static_cast<int>(widest) - 1;
}

/// Says what is wrong with the report, or else what a recipient needs. It is never empty, so it stays as it is
/// without the add-in, until the data is changed.
void add_status(Composer& composer, const Area& line, const std::string& watch) {
    const std::string contents = composer.get("blocks");
    const std::string is_outgrown = fmt::format(
        "OR({}<>{};{})", contents, composer.literal(composer.stored("blocks").text_at()), composer.any_overflow());
    const std::string state = absolute_name(composer.add_working({{guarded(
        fmt::format(R"(IF({}="";2;IF(IFERROR({};0)>0;3;IF({};4;1))))", contents, watch, is_outgrown), "5")}}));
    std::vector<std::string> messages;
    for (const Phrase message :
         {Phrase("This report follows its data. Reading it needs no add-in; recalculating it needs the Rater Agreement "
                 "extension for LibreOffice Calc."),
          Phrase("The data can't be analysed as it stands. “What was read” tells why."),
          Phrase(
              "New cells just below or beside the data are left out. To include them, choose Data > Rater Agreement > "
              "Rebuild Agreement Report."),
          Phrase("The data has outgrown this report. Choose Data > Rater Agreement > Rebuild Agreement Report."),
          Phrase(
              "The data holds an error or is gone, or the Rater Agreement extension is missing. Once that is mended, "
              "press Ctrl+Shift+F9.")}) {
        messages.push_back(composer.literal(tr(message)));
    }
    composer.add({line, Look::note, {fmt::format("=CHOOSE({};{})", state, fmt::join(messages, ";"))}});
    composer.page().conditionals.push_back({line, {{state + ">1", Look::warning}}});
}

} // namespace

Page plan_page(const ReportSource& source) {
    const std::u16string stored = to_utf16(source.stored);
    Composer composer(stored, source.formula, widest_matrix(stored));
    const std::string watch = absolute_name(composer.add_working({{source.watch_formula}}));

    composer.add_line(Look::title, "=" + composer.literal(tr("Agreement between raters")), 1000);
    composer.add_line(Look::subtitle, guarded(composer.get("title")), 650);
    const Area status = composer.whole_width(composer.add_rows(1, height_of_lines(1)));
    plan_table(composer, headline_section());
    composer.add_paragraph(Look::sentence, "apa", 200);
    composer.add_heading(tr("What was read"));
    // Room for the explanation that takes its place when the data is refused.
    composer.add_paragraph(Look::paragraph, "reading", 300);
    plan_difference_plot(composer);
    for (const Section& section : report_sections()) {
        if (plan_table(composer, section) && section.chart) {
            plan_bar_chart(composer, section);
        }
    }
    add_status(composer, status, watch);
    return std::move(composer).finish();
}

} // namespace agreement::inline report
