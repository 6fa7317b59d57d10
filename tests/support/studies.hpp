#pragma once

#include "tests/support/workbook.hpp"

#include <cstdint>
#include <optional>
#include <random>

/// Synthetic rating studies, and the ways in which people lay them out.
namespace agreement::testing {

/// Draws the same on every platform, which the standard distributions don't.
class Dice {
public:
    explicit Dice(std::uint64_t seed) : engine_(seed) {}

    std::size_t between(std::size_t low, std::size_t high) { return low + engine_() % (high - low + 1); }
    double uniform() { return static_cast<double>(engine_() >> 11U) * 0x1p-53; }
    bool chance(double probability) { return uniform() < probability; }
    double normal();

    template <class List>
    auto pick(const List& list) {
        return list[between(0, list.size() - 1)];
    }
    template <class List>
    void shuffle(List& list) {
        for (std::size_t i = list.size(); i > 1; --i) {
            std::swap(list[i - 1], list[between(0, i - 1)]);
        }
    }

private:
    std::mt19937_64 engine_;
};

using Line = std::vector<Value>;

enum class Ratings : std::uint8_t { words, letters, codes, measurements };

struct Design {
    Ratings kind = Ratings::words;
    std::size_t subjects = 20;
    std::size_t raters = 3;
    double missing = 0;               ///< the chance that a rating is left out; every subject keeps one
    std::optional<double> skill = {}; ///< the chance that a rater gives the true category, unless it is to be drawn
};

struct DrawnStudy {
    Line scale;   ///< empty for measurements
    Rows ratings; ///< subjects by raters
};

/// The scale, its prevalences and the level of agreement are drawn too.
DrawnStudy draw_study(Dice& dice, const Design& design);

/// Now and then heads the names of the subjects, although the readers don't know the word.
inline constexpr const char* unknown_heading = "Fragment";

struct Edges {
    bool header = false;
    bool names = false; ///< of the subjects, or of a table's rows
};

/// The wording of headers and names is drawn.
Rows as_ratings(Dice& dice, const DrawnStudy& study, Edges edges = {});
Rows as_counts(Dice& dice, const DrawnStudy& study, Edges edges = {});
/// Of the first two raters.
Rows as_table(Dice& dice, const DrawnStudy& study, Edges edges = {});
Rows as_long(Dice& dice, const DrawnStudy& study, bool header = false);

} // namespace agreement::testing
