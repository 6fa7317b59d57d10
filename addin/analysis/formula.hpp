#pragma once

#include "addin/analysis/settings.hpp"
#include "addin/cells/refusal.hpp"

#include <deque>

namespace agreement::inline analysis {

/// A call of a coefficient function, apart from its data.
class Formula {
public:
    /// The grids are borrowed. `layout` is the function's own.
    Formula(Coefficient coefficient, Layout layout, const Grid* weights = nullptr, std::span<const Grid> options = {});

    /// Returns whether that changed anything. An option that the user gave stays, or grows if it is a list of labels.
    bool amend(const Cure& cure);
    /// From now on no cure changes the coefficient.
    void fix_coefficient() { is_fixed_ = true; }

    /// They borrow from this formula. Refuses what the function would.
    [[nodiscard]] Settings settings() const;
    [[nodiscard]] Coefficient coefficient() const { return coefficient_; }
    [[nodiscard]] Layout layout() const;
    [[nodiscard]] const std::string& weights() const { return weights_word_; }
    [[nodiscard]] const std::string& result() const { return result_; }
    /// The options that cures have added.
    [[nodiscard]] Cure added() const;

    /// As it is typed in a cell. It has no inline array and no TRUE, since those differ by locale.
    [[nodiscard]] std::string text(std::string_view data) const;

private:
    struct Argument {
        std::string word;
        const Grid* given = nullptr;
        std::string value = {}; ///< unless given
    };
    bool amend_option(const Setting& setting);
    [[nodiscard]] Grid grid_of(const std::string& text) const;

    Coefficient coefficient_;
    Layout own_layout_;
    bool is_fixed_ = false;
    const Grid* weights_;
    std::string weights_word_; ///< unless given
    std::string result_;
    std::vector<Argument> options_;
    mutable std::deque<std::u16string> texts_;
    mutable std::deque<std::vector<Grid>> grids_;
};

/// Options as they follow a formula's other arguments: "missing";"9";"raters";"Ann;Bob".
std::string options_text(const Cure& options);

} // namespace agreement::inline analysis
