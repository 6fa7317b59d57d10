#pragma once

#include "addin/cells/label_view.hpp"
#include "addin/cells/lexicon.hpp"
#include "addin/cells/scale.hpp"
#include "addin/reading/read_options.hpp"
#include "core/ratings/sample.hpp"

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace agreement::inline reading {

struct Groups {
    std::vector<std::string> names;               ///< as first written
    std::vector<std::vector<std::uint32_t>> rows; ///< of the sample, by group
};

/// One variable of a range, read and tabulated. It borrows the grid.
struct Reading {
    std::shared_ptr<Lexicon> lexicon;
    std::shared_ptr<const LabelView> sheet;
    Layout layout = Layout::ratings;

    /// Has no row without ratings, and no rater without ratings except in a table.
    Sample sample;
    Scale scale;
    std::vector<Text> rater_names;
    std::optional<std::uint32_t> reference; ///< the rater that is the gold standard

    /// For each row of the sample the row of the sheet where its subject stands. None for a table.
    std::vector<std::uint32_t> sheet_rows;
    std::optional<std::uint32_t> header_row;
    Lines subject_columns; ///< that name the subjects, if any do
    Groups groups;

    std::vector<Text> notes; ///< what was skipped, merged or dropped
    /// Rows of counts that don't add up. Every result but `table` gives this refusal.
    std::optional<Refusal> unequal_totals;
};

/// Two rows or columns side by side, as one grid of two columns.
Grid side_by_side(const Grid& first, const Grid& second);

/// One group, as if its rows had been given alone: with only its own raters and, unless declared, categories.
Reading group_of(const Reading& whole, std::size_t group);

/// Takes out the raters who rated nothing, and returns their names.
std::vector<Text> drop_idle_raters(Reading& reading);

} // namespace agreement::inline reading
