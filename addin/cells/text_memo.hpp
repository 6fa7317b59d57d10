#pragma once

#include "core/ratings/key_index.hpp"

#include <functional>
#include <string_view>
#include <vector>

namespace agreement {

/// Remembers what was worked out for each text, since normalising one costs far more than finding it again.
template <class Value>
class TextMemo {
public:
    /// The text must outlive the memo.
    template <class Compute>
    Value get(std::u16string_view text, Compute compute) {
        const std::uint32_t found = index_.find_or_add(std::hash<std::u16string_view>()(text),
                                                       [&](std::uint32_t other) { return texts_[other] == text; });
        if (found == texts_.size()) {
            texts_.push_back(text);
            values_.emplace_back();
            values_[found] = compute();
        }
        return values_[found];
    }

private:
    KeyIndex index_;
    std::vector<std::u16string_view> texts_;
    std::vector<Value> values_;
};

} // namespace agreement
