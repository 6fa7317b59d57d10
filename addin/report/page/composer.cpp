#include "addin/report/page/composer.hpp"

#include "addin/report/page/sections.hpp"
#include "addin/report/proposal/draft.hpp"
#include "addin/text/unicode.hpp"

#include <boost/algorithm/string/replace.hpp>
#include <fmt/format.h>

#include <algorithm>
#include <numeric>

namespace agreement::inline report {
namespace {

constexpr int first_slot_width = 4600;
constexpr int slot_width = 2800;
/// A little above the average at 10 points.
constexpr int character_width = 185;
/// What both A4 and Letter have.
constexpr int printable_width = 21000 - 2 * page_margin;
constexpr int printable_height = 27900 - 2 * page_margin - 100;

std::string letters_of(int column) {
    return column_letters(static_cast<std::size_t>(column));
}

int sum_of_lengths(const std::vector<int>& lengths, int first, int end) {
    return std::reduce(lengths.begin() + first, lengths.begin() + end);
}

} // namespace

std::string absolute_name(const Area& area) {
    const std::string first = fmt::format("${}${}", letters_of(area.column), area.row + 1);
    return area.rows * area.columns == 1
               ? first
               : fmt::format("{}:${}${}", first, letters_of(area.column + area.columns - 1), area.row + area.rows);
}

std::string relative_name(const Area& area) {
    return letters_of(area.column) + std::to_string(area.row + 1);
}

std::string guarded(const std::string& expression, std::string_view otherwise) {
    return fmt::format("=IFERROR({};{})", expression, otherwise);
}

int lines_for(std::size_t length, int characters_in_line) {
    return static_cast<int>(length + length / 8) / characters_in_line + 1;
}

int height_of_lines(int lines) {
    return 140 + 400 * lines;
}

Composer::Composer(std::u16string_view stored, const std::string& formula, int matrix_columns)
    : stored_(stored), language_(language_called(StoredTable(stored, "language").text_at())),
      columns_in_slot_(matrix_columns < report_slots ? 1 : 2) {
    const int columns = 1 + std::max(matrix_columns, (report_slots - 1) * columns_in_slot_);
    page_.widths.assign(static_cast<std::size_t>(columns), slot_width / columns_in_slot_);
    page_.widths.front() = first_slot_width;
    stored_cell_ = absolute_name(add_working({{formula}}));
}

std::string Composer::literal(const Text& text) const {
    return '"' + boost::replace_all_copy(localised(text), "\"", "\"\"") + '"';
}

std::string Composer::get(std::string_view word, const std::string& position) const {
    return fmt::format(R"(AGREEMENT.GET({};"{}"{}{}))", stored_cell_, word, position.empty() ? "" : ";", position);
}

std::string Composer::get(std::string_view word, int row, int column) const {
    return get(word, fmt::format("{};{}", row + 1, column + 1));
}

Area Composer::slots(int first, int count) const {
    const auto start_of = [&](int slot) { return slot == 0 ? 0 : 1 + (slot - 1) * columns_in_slot_; };
    return {0, start_of(first), 1, start_of(first + count) - start_of(first)};
}

Area Composer::whole_width(int row) const {
    return {row, 0, 1, static_cast<int>(page_.widths.size())};
}

int Composer::characters_in(const Area& area) const {
    return sum_of_lengths(page_.widths, area.column, area.column + area.columns) / character_width;
}

int Composer::add_rows(int count, int height) {
    page_.heights.insert(page_.heights.end(), static_cast<std::size_t>(count), height);
    return row() - count;
}

Area Composer::add_line(Look look, const std::string& formula, int height) {
    const Area line = whole_width(add_rows(1, height));
    add({line, look, {formula}});
    return line;
}

void Composer::add_paragraph(Look look, std::string_view word, int least_characters) {
    const int width = characters_in(whole_width(0));
    const int lines =
        lines_for(std::max(to_utf16(stored(word).text_at()).size(), static_cast<std::size_t>(least_characters)), width);
    const Area cell = add_line(look, guarded(get(word)), height_of_lines(lines));
    add_overflow_flag({fmt::format("LEN({})>{}", relative_name(cell), lines * width)});
}

void Composer::start_part() {
    part_starts_.push_back(row());
}

void Composer::add_heading(const Text& heading) {
    start_part();
    add_line(Look::heading, "=" + literal(heading), 800);
}

std::string Composer::add_overflow_flag(const std::vector<std::string>& overflows) {
    const std::string any = fmt::format("IF(OR({});1;0)", fmt::join(overflows, ";"));
    return overflow_flags_.emplace_back(absolute_name(add_working({{guarded(any, "0")}})));
}

void Composer::add_note(std::string_view word, const std::vector<std::string>& overflows) {
    const std::string flag = add_overflow_flag(overflows);
    const Text outgrown =
        tr("The data has outgrown this part. Choose Data > Rater Agreement > Rebuild Agreement Report.");
    const Area line =
        add_line(Look::note,
                 guarded(fmt::format("IF({};{};{})", flag, literal(outgrown), get(std::string(word) + ".note"))), 450);
    page_.conditionals.push_back({line, {{flag, Look::outgrown}}});
}

Area Composer::add_working(const std::vector<std::vector<std::string>>& formulas) {
    const Area area{working_rows_, static_cast<int>(page_.widths.size()), static_cast<int>(formulas.size()),
                    static_cast<int>(formulas.front().size())};
    for (int column = 0; column < area.columns; ++column) {
        Strip strip{{area.row, area.column + column, area.rows, 1}, Look::working};
        for (const auto& line : formulas) {
            strip.formulas.push_back(line[static_cast<std::size_t>(column)]);
        }
        add(std::move(strip));
    }
    working_rows_ += area.rows;
    return area;
}

std::string Composer::any_overflow() const {
    return fmt::format("{}>0", fmt::join(overflow_flags_, "+"));
}

Page Composer::finish() && {
    // The print is scaled to the width of the paper.
    const int page_height =
        printable_height * sum_of_lengths(page_.widths, 0, whole_width(0).columns) / printable_width;
    start_part();
    int top = 0;
    for (std::size_t part = 0; part + 1 < part_starts_.size(); ++part) {
        if (sum_of_lengths(page_.heights, top, part_starts_[part + 1]) > page_height) {
            page_.page_starts.push_back(top = part_starts_[part]);
        }
    }
    return std::move(page_);
}

} // namespace agreement::inline report
