#pragma once

#include "addin/cells/lexicon.hpp"
#include "addin/reading/read_options.hpp"

#include <cstdint>
#include <optional>
#include <unordered_map>
#include <vector>

namespace agreement::inline reading {

/// Stands between the two labels of an item of `recode`.
inline constexpr std::string_view recode_arrow = "->";

/// What the options `categories`, `missing` and `recode` say about labels.
class DeclaredLabels {
public:
    /// Make this before reading the data: categories such as "1.1" and "1.10" change how the lexicon reads numbers.
    DeclaredLabels(const ReadOptions& options, Lexicon& lexicon);

    [[nodiscard]] const std::vector<Cell>& categories() const { return categories_; }
    [[nodiscard]] std::optional<std::uint32_t> place_of(Cell label) const;
    [[nodiscard]] bool lists_as_missing(Cell label) const;
    /// An empty text under `missing` says that no other number means "not rated".
    [[nodiscard]] bool lists_all_missing_codes() const { return lists_all_missing_codes_; }
    /// NA, a dash or the like that neither option lists.
    [[nodiscard]] bool is_unlisted_gap(Cell label) const;
    /// Blank, listed as missing, or likely to mean that.
    [[nodiscard]] bool is_no_rating(Cell label) const;
    /// The label that `recode` puts in its place, or else itself.
    [[nodiscard]] Cell recoded(Cell label) const;
    /// Whether a number may stand for something else.
    [[nodiscard]] bool changes_labels() const { return !missing_.empty() || !recodings_.empty(); }

private:
    void add_recodings(const Grid& list, Lexicon& lexicon);

    const Lexicon& lexicon_;
    std::vector<Cell> categories_;
    std::unordered_map<std::uint64_t, std::uint32_t> places_;
    std::vector<Cell> missing_;
    std::unordered_map<std::uint64_t, Cell> recodings_;
    bool lists_all_missing_codes_ = false;
};

} // namespace agreement::inline reading
