#pragma once

#include "addin/cells/cell.hpp"
#include "addin/text/text.hpp"

#include <cstddef>
#include <exception>
#include <optional>
#include <string_view>

namespace agreement {

/// A row, a column or a cell within a range, counted from 0.
struct Place {
    std::optional<std::size_t> row;
    std::optional<std::size_t> column;
};

/// "Row 3, column 2: " and then the text.
Text at(const Place& place, const Text& text);

/// A user's text in quotation marks, shortened if it is long.
Text quoted(std::string_view text);

/// Why a formula has no result: the error that its cell shows, and the cause and cure that `check` tells.
class Refusal : public std::exception {
public:
    Refusal(Error error, Text reason, Place place = {}) : error_(error), reason_(std::move(reason)), place_(place) {}

    [[nodiscard]] Error error() const { return error_; }
    [[nodiscard]] const Text& reason() const { return reason_; }
    [[nodiscard]] const Place& place() const { return place_; }
    [[nodiscard]] Text explanation() const { return at(place_, reason_); }
    [[nodiscard]] const char* what() const noexcept override { return reason_.in(Language::english).c_str(); }

private:
    Error error_;
    Text reason_;
    Place place_;
};

[[noreturn]] void refuse_data(const Place& place, const Text& reason);
[[noreturn]] void refuse_argument(const Text& reason);
[[noreturn]] void refuse_size(const Text& reason, const Place& place = {});

} // namespace agreement
