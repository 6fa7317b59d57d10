#pragma once

#include "addin/reading/heading.hpp"
#include "addin/reading/profile.hpp"

#include <map>

namespace agreement::inline reading {

/// A range while it is read: the rows and columns that are still taken for data, and the facts about them.
class Range {
public:
    /// Starts from all rows and columns that hold something, and refuses if there are none.
    Range(const LabelView& cells, const ReadOptions& given, const DeclaredLabels& labels);

    const LabelView& sheet;
    const ReadOptions& options;
    const DeclaredLabels& declared;
    Lines rows;
    Lines columns;
    std::optional<std::uint32_t> header;
    bool is_pivot_table = false;
    bool had_totals = false;
    std::vector<Text> notes; ///< what was skipped, merged or dropped

    void note(const Place& place, const Text& text) { notes.push_back(at(place, text)); }
    /// Takes out these rows, and the columns that held nothing else. Refuses if no data is left.
    void drop_rows(Lines unwanted);
    /// Gives the columns their headings. `banner` is a row above the header.
    void name_columns(std::optional<std::uint32_t> banner);

    [[nodiscard]] const Heading& heading(std::uint32_t column) const { return headings_[slot_of(column)]; }
    /// Over `rows`.
    [[nodiscard]] const Profile& profile(std::uint32_t column) const;
    [[nodiscard]] Profile profile(std::uint32_t column, std::span<const std::uint32_t> some_rows) const {
        return profiler_(column, some_rows);
    }
    /// The number of different labels.
    [[nodiscard]] double different(std::uint32_t column) const;
    /// For each of `rows` a number from 0 that equal cells share, or `no_code` for a blank.
    [[nodiscard]] const Lines& codes(std::uint32_t column) const;
    static constexpr std::uint32_t no_code = UINT32_MAX;

    /// The label as it counts: recoded, and blank for "not rated".
    [[nodiscard]] Cell rating(std::uint32_t row, std::uint32_t column) const;
    /// The columns in which a row holds a rating.
    [[nodiscard]] Lines filled_in(std::uint32_t row) const;

    /// All rows of a small range, and an even spread of a large one. Enough for a statistic, never for a fact.
    [[nodiscard]] const Lines& sampled_rows() const;
    /// The ratings in those rows.
    [[nodiscard]] const std::vector<Cell>& sample(std::uint32_t column) const;

    /// For a message: the heading, or else the number.
    [[nodiscard]] Text name_of(std::uint32_t column) const;
    [[nodiscard]] Text names_of(const Lines& some) const;
    [[nodiscard]] Place place_of(std::uint32_t column) const { return sheet.column_place(column); }

private:
    struct Known {
        std::optional<Profile> profile;
        Lines codes;
        double different_codes = 0;
        std::vector<Cell> sample;
    };
    void drop_empty_columns();
    [[nodiscard]] std::size_t slot_of(std::uint32_t column) const {
        return std::min<std::size_t>(column, headings_.size() - 1);
    }

    std::vector<Heading> headings_;
    mutable Profiler profiler_;
    mutable std::vector<Known> known_;
    mutable Lines sampled_rows_;
};

/// At most `count` of the rows, evenly spread.
Lines spread_over(std::span<const std::uint32_t> rows, std::size_t count);

/// The lines that are not unwanted, in their order.
Lines without(Lines lines, Lines unwanted);

template <class Test>
Lines those_of(const Lines& lines, Test holds) {
    Lines found;
    std::copy_if(lines.begin(), lines.end(), std::back_inserter(found), holds);
    return found;
}

} // namespace agreement::inline reading
