#pragma once

#include "addin/cells/label_view.hpp"
#include "core/ratings/key_index.hpp"

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

namespace agreement::inline cells {

/// Numbers the names of subjects, raters or groups. Unlike labels, names are never read as numbers: 007 is not 7.
class NameIndex {
public:
    explicit NameIndex(bool keep_case) : keep_case_(keep_case) {}

    /// Of a filled cell, whose grid must outlive this. A new name gets the number `size()`.
    std::uint32_t number_of(const LabelView& sheet, std::size_t row, std::size_t column);
    /// Of a name that several columns make together. Don't mix the two.
    std::uint32_t number_of(const LabelView& sheet, std::size_t row, const Lines& columns);
    [[nodiscard]] std::uint32_t size() const { return index_.size(); }
    /// Such as “Coder A” = “coder a”, for the first few names that were written in several ways.
    [[nodiscard]] Text merged_spellings() const;

private:
    /// A number, or else a text.
    struct Key {
        Cell number;
        std::string text;
        std::u16string_view first_written = {};
        friend bool operator==(const Key& a, const Key& b) { return a.number == b.number && a.text == b.text; }
    };
    std::uint32_t number_of(Key key);

    bool keep_case_;
    KeyIndex index_;
    std::vector<Key> keys_;
    const Grid* latest_grid_ = nullptr;
    std::vector<std::uint32_t> number_of_text_; ///< of that grid
    std::vector<Text> merged_;
    std::unique_ptr<NameIndex> parts_;
};

/// As the cells of these columns write it.
std::string subject_name(const LabelView& sheet, std::size_t row, const Lines& columns);

/// Whether two written names are the same name.
bool same_name(std::string_view first, std::string_view second, bool keep_case);

} // namespace agreement::inline cells
