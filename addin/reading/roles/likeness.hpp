#pragma once

#include "addin/reading/range.hpp"

// What the cells of columns say about whether they belong together.
namespace agreement::inline reading {

/// How far pairs of cells agree beyond chance. It serves to tell structure, and is never a result.
struct Likeness {
    double exact = 0; ///< as a kappa
    double value = 0; ///< that or, if higher, the correlation of numbers
    double z = 0;     ///< the value over its standard error under chance
    double pairs = 0;
    bool is_perfect = false; ///< no pair differs

    [[nodiscard]] bool is_beyond_chance() const { return z >= 3; }
    /// Closer than raters usually get.
    [[nodiscard]] bool suggests_a_copy() const { return is_perfect || exact > 0.97; }
    [[nodiscard]] bool is_substantial() const { return is_beyond_chance() && value >= 0.2; }
};

class PairCollector {
public:
    /// A pair with a blank doesn't count.
    void add(Cell one, Cell other) {
        if (!one.is_blank() && !other.is_blank()) {
            pairs_.emplace_back(one, other);
        }
    }
    [[nodiscard]] Likeness likeness() const;

private:
    std::vector<std::pair<Cell, Cell>> pairs_;
};

/// Among the cells of a row, as raters in columns agree.
Likeness likeness_within_rows(const Range& range, const Lines& columns);
/// Of one column with the others.
Likeness likeness_with(const Range& range, std::uint32_t column, const Lines& others);
/// Among the cells of a column, as raters in rows agree.
Likeness likeness_within_columns(const Range& range, const Lines& columns);

/// Whether the columns could hold ratings of one variable. Columns that use the same labels do, however little they
/// agree.
bool share_a_scale(const Range& range, std::uint32_t one, std::uint32_t other);

/// Whether each of the columns holds mostly labels of that scale, or numbers between those.
bool lies_within(const Range& range, const Lines& columns, const Lines& scale);

/// Few labels, each used many times.
bool is_short_scale(const Profile& profile);

} // namespace agreement::inline reading
