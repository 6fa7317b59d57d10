#include "addin/cells/tallies/edges.hpp"
#include "addin/cells/vocabulary.hpp"

#include <algorithm>

namespace agreement {
namespace {

/// The block's rows or its columns, so that one piece of code checks the totals of both.
class Side {
public:
    Side(Block& block, bool is_rows) : block_(block), is_rows_(is_rows) {}

    [[nodiscard]] Lines& lines() const { return is_rows_ ? block_.rows : block_.columns; }
    [[nodiscard]] Place place(std::uint32_t line) const {
        return is_rows_ ? block_.sheet.row_place(line) : block_.sheet.column_place(line);
    }
    [[nodiscard]] std::string_view label(std::uint32_t line) const {
        if (!is_rows_) {
            return block_.heading(line);
        }
        return block_.names ? block_.sheet.folded(line, *block_.names) : std::string_view();
    }

    /// The first line across in which `line` is not the sum of the others. A blank total may be let pass.
    [[nodiscard]] std::optional<std::uint32_t> first_mismatch(std::uint32_t line, bool blank_passes) const {
        for (const std::uint32_t across : is_rows_ ? block_.columns : block_.rows) {
            const bool blank = is_rows_ ? block_.sheet.is_blank(line, across) : block_.sheet.is_blank(across, line);
            if (!(blank && blank_passes) && count(line, across) != sum_of_others(line, across)) {
                return across;
            }
        }
        return std::nullopt;
    }

    [[nodiscard]] bool last_adds_up() const { return lines().size() >= 3 && !first_mismatch(lines().back(), false); }

    [[nodiscard]] double sum(std::uint32_t line) const {
        double all = 0;
        for (const std::uint32_t across : is_rows_ ? block_.columns : block_.rows) {
            all += count(line, across);
        }
        return all;
    }

    void peel(std::uint32_t line) const {
        if (const std::optional<std::uint32_t> across = first_mismatch(line, true)) {
            refuse_lines_after(line, *across);
            refuse_data(is_rows_ ? block_.sheet.place(line, *across) : block_.sheet.place(*across, line),
                        tr("This total is {0}, but the counts add up to {1}. Correct it. If it is a category and no "
                           "total, add \"totals\";FALSE.",
                           count(line, *across), sum_of_others(line, *across)));
        }
        block_.note(place(line), tr("left out as totals."));
        std::erase(lines(), line);
    }

private:
    /// Shares or expected counts after a total spoil its sum, and are the better thing to point out.
    void refuse_lines_after(std::uint32_t total, std::uint32_t across) const {
        const auto own = std::ranges::find(lines(), total);
        double before = 0;
        std::for_each(lines().begin(), own, [&](std::uint32_t line) { before += count(line, across); });
        if (own - lines().begin() >= 2 && own + 1 != lines().end() && before == count(total, across)) {
            refuse_data(place(*(own + 1)), tr("These cells stand after the totals. Leave them out of the range."));
        }
    }

    [[nodiscard]] double count(std::uint32_t line, std::uint32_t across) const {
        return is_rows_ ? count_in(block_, line, across) : count_in(block_, across, line);
    }
    [[nodiscard]] double sum_of_others(std::uint32_t line, std::uint32_t across) const {
        double sum = 0;
        for (const std::uint32_t other : lines()) {
            sum += other == line ? 0 : count(other, across);
        }
        return sum;
    }

    Block& block_;
    bool is_rows_;
};

/// "N" is also no or negative beside Y or P, and "all" a category beside "none".
bool is_total_line(const Side& side, std::uint32_t line) {
    const std::string_view label = side.label(line);
    if (!vocabulary::heads_total(label) || side.lines().size() < 2) {
        return false;
    }
    const std::uint32_t other = side.lines()[line == side.lines().front() ? 1 : 0];
    const bool may_be_category =
        label == "all" || (label == "n" && side.label(other).size() <= 2 && !side.label(other).empty());
    constexpr double beyond_chance = 8;
    return !may_be_category || (line == side.lines().back() && side.last_adds_up() && side.sum(line) >= beyond_chance);
}

} // namespace

bool peel_headed_totals(Block& block) {
    // More than this many are labels that stand twice, which the readers point out.
    constexpr std::size_t most_totals = 6;
    std::size_t found = 0;
    for (const bool is_rows : {false, true}) {
        const Side side(block, is_rows);
        for (const std::uint32_t line : is_rows ? block.probe_rows() : Lines(block.columns)) {
            if (block.options.totals != false && found < most_totals && is_total_line(side, line)) {
                side.peel(line);
                ++found;
            }
        }
    }
    return found > 0;
}

void peel_bare_totals(Block& block, bool had_headed_totals) {
    const Side rows(block, true);
    const Side columns(block, false);
    if (block.options.totals == false) {
        return;
    }
    const bool is_table = block.options.layout == Layout::table;
    const bool column_adds_up = columns.last_adds_up();
    const bool row_adds_up = rows.last_adds_up();
    if (block.options.totals == true) {
        const bool both = is_table && !had_headed_totals && block.rows.size() == block.columns.size();
        if (both || column_adds_up || (!row_adds_up && !had_headed_totals)) {
            columns.peel(block.columns.back());
            block.require_data();
        }
        if (both || row_adds_up) {
            rows.peel(block.rows.back());
        }
        block.require_data();
        return;
    }
    const bool one_too_many = block.rows.size() != block.columns.size();
    const bool suspect = is_table && !one_too_many ? column_adds_up && row_adds_up
                                                   : (column_adds_up && block.rows.size() >= 2) || row_adds_up;
    if (suspect) {
        refuse_doubtful_totals(column_adds_up ? columns.place(block.columns.back()) : rows.place(block.rows.back()));
    }
}

} // namespace agreement
