#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

namespace agreement::inline core {

/// Numbers keys in order of first appearance. The caller keeps the keys; this is only an open-addressed table of
/// their numbers, as the node-based standard maps cost more per cell than the whole estimate.
class KeyIndex {
public:
    /// The number of the key for which `is_same(number)` holds, or the next unused number, which is `size()`
    /// before the call.
    template <class Same>
    std::uint32_t find_or_add(std::uint64_t hash, Same is_same) {
        const auto tag = static_cast<std::uint32_t>(((hash ^ (hash >> 32U)) * 0x9E3779B97F4A7C15ULL) >> 32U);
        for (std::size_t at = tag >> shift_;; at = (at + 1) & (slots_.size() - 1)) {
            Slot& slot = slots_[at];
            if (slot.number == vacant) {
                slot = {tag, size_};
                if (++size_ * std::size_t{2} > slots_.size()) {
                    grow();
                }
                return size_ - 1;
            }
            if (slot.tag == tag && is_same(slot.number)) {
                return slot.number;
            }
        }
    }

    [[nodiscard]] std::uint32_t size() const { return size_; }

private:
    static constexpr std::uint32_t vacant = UINT32_MAX;
    struct Slot {
        std::uint32_t tag = 0;
        std::uint32_t number = vacant;
    };

    void grow() {
        std::vector<Slot> larger(slots_.size() * 2);
        --shift_;
        for (const Slot& slot : slots_) {
            if (slot.number != vacant) {
                std::size_t at = slot.tag >> shift_;
                while (larger[at].number != vacant) {
                    at = (at + 1) & (larger.size() - 1);
                }
                larger[at] = slot;
            }
        }
        slots_.swap(larger);
    }

    std::vector<Slot> slots_ = std::vector<Slot>(256);
    unsigned shift_ = 24;
    std::uint32_t size_ = 0;
};

} // namespace agreement::inline core
