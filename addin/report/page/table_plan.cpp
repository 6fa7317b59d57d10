#include "addin/report/page/table_plan.hpp"

#include "addin/results/stored/blocks.hpp"
#include "addin/text/unicode.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace agreement::inline report {
namespace {

struct PlacedColumn {
    int stored;
    Look look;
    Area area;
    bool is_mixed = false;
};

Look header_look(Look look) {
    if (look == Look::name || look == Look::key_figure) {
        return Look::header;
    }
    return look == Look::matrix_value || look == Look::matrix_figure ? Look::header_of_matrix : Look::header_of_figures;
}

/// On one line a text shrinks to fit, which is better than a break inside a word, up to a point.
int lines_in_cell(std::u16string_view text, int characters) {
    const auto width = static_cast<std::size_t>(characters);
    std::size_t longest_word = 0;
    std::size_t word = 0;
    for (const char16_t character : text) {
        word = character == u' ' ? 0 : word + 1;
        longest_word = std::max(longest_word, word);
    }
    const bool wraps = text.size() > (longest_word <= width ? width + width / 6 : 2 * width);
    return wraps ? lines_for(text.size(), characters) : 1;
}

class TablePlanner {
public:
    TablePlanner(Composer& composer, const Section& section)
        : composer_(composer), section_(section), table_(composer.stored(section.word)),
          filled_rows_(static_cast<int>(table_.rows()) - 1) {
        const auto& block = *std::ranges::find(report_blocks(), section.word, &ReportBlock::word);
        rows_ = std::min(filled_rows_ + section.spare_rows, static_cast<int>(block.most_rows));
        section.heat == Heat::none ? place_columns() : place_matrix();
    }

    [[nodiscard]] bool has_content() const { return table_.rows() > 0 && (filled_rows_ == 0 || columns_.size() > 1); }

    void plan() {
        composer_.add_heading(tr(section_.heading));
        if (filled_rows_ > 0) {
            add_strips(0, 1);
            const int top = composer_.row();
            add_body();
            add_conditions(top);
            if (rows_ > filled_rows_) {
                const Area line = composer_.whole_width(top + filled_rows_);
                composer_.page().spare_rows.push_back({line.row, 0, rows_ - filled_rows_, line.columns});
            }
        }
        overflows_.push_back(fmt::format("{}>{}", size("rows"), filled_rows_ > 0 ? rows_ + 1 : 1));
        if (section_.heat == Heat::inside_totals) {
            // In a smaller table the totals would be coloured as counts.
            overflows_.push_back(fmt::format("AND({0}>0;{0}<{1})", size("rows"), rows_ + 1));
        }
        composer_.add_note(section_.word, overflows_);
    }

private:
    [[nodiscard]] std::string size(const char* of) const {
        return composer_.get(fmt::format("{}.{}", section_.word, of));
    }

    void place_columns() {
        int slot = 0;
        for (const SectionColumn& column : section_.columns) {
            const Answer first = table_.at(1, static_cast<std::size_t>(column.stored));
            if (column.trait == Trait::optional && first.cells.front().is_blank()) {
                overflows_.push_back(composer_.get(section_.word, 1, column.stored) + "<>\"\"");
            } else {
                columns_.push_back(
                    {column.stored, column.look, composer_.slots(slot, column.slots), column.trait == Trait::mixed});
                slot += column.slots;
            }
        }
    }

    void place_matrix() {
        const int count = static_cast<int>(table_.columns());
        for (int i = 0; i < count; ++i) {
            columns_.push_back(
                {i, section_.columns[i == 0 ? 0 : 1].look, count <= report_slots ? composer_.slots(i, 1) : Area{0, i}});
        }
        overflows_.push_back(fmt::format("{}>{}", size("columns"), count));
    }

    [[nodiscard]] int lines_in(const PlacedColumn& column, int first, int count) const {
        int lines = 1;
        for (int row = first; row < first + count; ++row) {
            const std::string text =
                table_.text_at(static_cast<std::size_t>(row), static_cast<std::size_t>(column.stored));
            lines = std::max(lines, lines_in_cell(to_utf16(text), composer_.characters_in(column.area)));
        }
        return lines;
    }

    [[nodiscard]] int lines_in_rows(int first, int count) const {
        int lines = first > 0 && columns_.front().look == Look::key_figure ? 2 : 1;
        for (const PlacedColumn& column : columns_) {
            lines = std::max(lines, lines_in(column, first, count));
        }
        return lines;
    }

    /// Where rows come and go, a long text may move to any of them, so they all get the same height.
    void add_body() {
        for (int first = 1, end = 1; first <= rows_; first = end) {
            while (end <= rows_ && (section_.spare_rows > 0 || lines_in_rows(end, 1) == lines_in_rows(first, 1))) {
                ++end;
            }
            add_strips(first, end - first);
        }
    }

    void add_strips(int first, int count) {
        const int lines = lines_in_rows(first, count);
        const int top = composer_.add_rows(count, height_of_lines(lines));
        for (const PlacedColumn& column : columns_) {
            Strip strip{{top, column.area.column, count, column.area.columns},
                        first == 0 ? header_look(column.look) : column.look,
                        {},
                        lines_in(column, first, count) > 1};
            for (int row = first; row < first + count; ++row) {
                strip.formulas.push_back(guarded(composer_.get(section_.word, row, column.stored)));
            }
            if (strip.wraps) {
                overflows_.push_back(fmt::format("SUMPRODUCT(MAX(LEN({})))>{}", absolute_name(strip.area),
                                                 lines * composer_.characters_in(strip.area)));
            }
            composer_.add(std::move(strip));
        }
    }

    void add_conditions(int top) {
        if (section_.heat != Heat::none) {
            add_heat(top);
            return;
        }
        for (const PlacedColumn& column : columns_) {
            ConditionalArea figures{{top, column.area.column, rows_, 1}};
            const std::string cell = relative_name(figures.area);
            const bool holds_p = section_.word == headline_section().word &&
                                 table_.text_at(0, static_cast<std::size_t>(column.stored)) == "p";
            if (holds_p || column.is_mixed) {
                figures.conditions.push_back(
                    {fmt::format("AND(ISNUMBER({0});{0}{1}0;{0}<0.001)", cell, holds_p ? ">=" : ">"), Look::tiny});
            }
            if (column.is_mixed) {
                figures.conditions.push_back({fmt::format("N({0})=INT(N({0}))", cell), Look::whole});
            }
            if (!figures.conditions.empty()) {
                composer_.page().conditionals.push_back(std::move(figures));
            }
        }
    }

    void add_heat(int top) {
        const int above = section_.heat == Heat::under_totals ? 1 : 0;
        const int totals = section_.heat == Heat::inside_totals ? 1 : 0;
        const Area& last = columns_[columns_.size() - 1 - static_cast<std::size_t>(totals)].area;
        ConditionalArea heat{{top + above, 1, rows_ - above - totals, last.column + last.columns - 1}};
        const std::string all = absolute_name(heat.area);
        const std::string low = section_.heat == Heat::by_range ? "MIN(" + all + ")" : "0";
        const std::string high = section_.heat == Heat::by_coefficient ? "1" : "MAX(" + all + ")";
        constexpr std::array shades{Look::heat_1, Look::heat_2, Look::heat_3, Look::heat_4, Look::heat_5};
        for (std::size_t shade = shades.size(); shade-- > 0;) {
            heat.conditions.push_back({fmt::format("AND(ISNUMBER({0});N({0})-{1}>({2}-{1})*{3}/{4})",
                                                   relative_name(heat.area), low, high, shade, shades.size()),
                                       shades[shade]});
        }
        composer_.page().conditionals.push_back(std::move(heat));
    }

    Composer& composer_;
    const Section& section_;
    StoredTable table_;
    int filled_rows_; ///< under the header; none if the table was refused
    int rows_ = 0;
    std::vector<PlacedColumn> columns_;
    std::vector<std::string> overflows_;
};

} // namespace

bool plan_table(Composer& composer, const Section& section) {
    TablePlanner planner(composer, section);
    if (planner.has_content()) {
        planner.plan();
    }
    return planner.has_content();
}

} // namespace agreement::inline report
