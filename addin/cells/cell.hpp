#pragma once

#include <bit>
#include <cmath>
#include <cstdint>

namespace agreement::inline cells {

/// The values are Calc's own error codes.
enum class Error : std::uint16_t {
    bad_argument = 502,     ///< Err:502: an unknown word or an impossible option value
    past_limit = 503,       ///< #NUM!
    unreadable = 519,       ///< #VALUE!: the data can't be read in this layout, or is ambiguous
    undefined = 532,        ///< #DIV/0!
    no_such_result = 32767, ///< #N/A
};

/// Blank, a finite number, the index of a text or an error. The last three hide in the bits of a NaN, since
/// eight bytes a cell is what keeps a million rows cheap.
class Cell {
public:
    constexpr Cell() = default;
    /// Adding zero turns -0 into 0, so that equal numbers have equal bits.
    static constexpr Cell of_number(double finite) { return Cell(std::bit_cast<std::uint64_t>(finite + 0.0)); }
    static constexpr Cell of_text(std::uint32_t index) { return Cell(text_tag | index); }
    static constexpr Cell of_error(Error error) { return Cell(error_tag | static_cast<std::uint64_t>(error)); }

    [[nodiscard]] constexpr bool is_number() const { return bits_ < blank_tag; }
    [[nodiscard]] constexpr bool is_blank() const { return bits_ == blank_tag; }
    [[nodiscard]] constexpr bool is_text() const { return (bits_ & error_tag) == text_tag; }
    [[nodiscard]] constexpr bool is_error() const { return bits_ >= error_tag; }

    [[nodiscard]] bool is_whole() const { return is_number() && number() == std::floor(number()); }

    [[nodiscard]] constexpr double number() const { return std::bit_cast<double>(bits_); }
    [[nodiscard]] constexpr std::uint32_t text() const { return static_cast<std::uint32_t>(bits_); }
    [[nodiscard]] constexpr Error error() const { return static_cast<Error>(static_cast<std::uint16_t>(bits_)); }
    [[nodiscard]] constexpr std::uint64_t bits() const { return bits_; }

    friend constexpr bool operator==(Cell, Cell) = default;

private:
    static constexpr std::uint64_t blank_tag = 0xFFFDULL << 48U;
    static constexpr std::uint64_t text_tag = 0xFFFEULL << 48U;
    static constexpr std::uint64_t error_tag = 0xFFFFULL << 48U;

    explicit constexpr Cell(std::uint64_t bits) : bits_(bits) {}

    std::uint64_t bits_ = blank_tag;
};

} // namespace agreement::inline cells
