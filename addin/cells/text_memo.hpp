#pragma once

#include "core/ratings/key_index.hpp"

#include <functional>
#include <string_view>
#include <vector>

namespace agreement::inline cells {

/// Remembers what was worked out for each text, since normalising one costs far more than finding it again.
template <class Value>
class TextMemo {
public:
    /// The text must outlive the memo.
    template <class Compute>
    Value get(std::u16string_view text, Compute compute) {
        const auto is_same = [&](std::uint32_t other) {
            const std::u16string_view known = entries_[other].text;
            return known.size() == text.size() && (known.data() == text.data() || known == text);
        };
        const std::uint32_t found = index_.find_or_add(std::hash<std::u16string_view>()(text), is_same);
        if (found == entries_.size()) {
            entries_.push_back({text, {}});
            entries_[found].value = compute();
        }
        return entries_[found].value;
    }

private:
    struct Entry {
        std::u16string_view text;
        Value value;
    };

    KeyIndex index_;
    std::vector<Entry> entries_;
};

} // namespace agreement::inline cells
