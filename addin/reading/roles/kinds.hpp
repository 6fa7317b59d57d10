#pragma once

#include "addin/reading/range.hpp"

namespace agreement::inline reading {

/// Columns sorted by what they can hold.
struct Kinds {
    Lines names; ///< of the subjects, in words or numbers
    Lines texts; ///< free text, remarks, and one word throughout
    Lines times;
    Lines empty; ///< a heading and nothing else
    /// The rest, which may be ratings, by scale. Each is in the order of the range.
    std::vector<Lines> scales;
    Lines doubtful_names; ///< still among those

    [[nodiscard]] Lines possible_ratings() const;
};

Kinds sort_columns(const Range& range, const Lines& columns);

/// The column among these that names the subjects best, if any does.
std::optional<std::uint32_t> best_names(const Range& range, const Lines& columns);

/// Whole numbers without a gap, each used equally often, as 1 to 40 or twice 1 to 20.
bool is_numbering(const Range& range, std::uint32_t column);
/// Dates, times of day or the seconds that computers count.
bool holds_times(const Profile& profile);
/// Words that are mostly different or long.
bool holds_free_text(const Profile& profile);

/// Says in the notes which columns were left out.
void note_left_out(Range& range, const Kinds& kinds, const Lines& except);

} // namespace agreement::inline reading
