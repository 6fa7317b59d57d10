#pragma once

#include "addin/cells/cell.hpp"
#include "addin/text/text.hpp"

#include <cstddef>
#include <exception>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace agreement::inline cells {

/// A row, a column or a cell within a range, counted from 0.
struct Place {
    std::optional<std::size_t> row;
    std::optional<std::size_t> column;
};

/// "Row 3, column 2: " and then the text.
Text at(const Place& place, const Text& text);

/// A user's text in quotation marks, shortened if it is long.
Text in_quotes(std::string_view text);

/// An option as a formula writes it. A list is one text with semicolons. The words "coefficient", "weights" and
/// "result" stand for the function and those arguments, and an empty "layout" for one that the data should decide.
struct Setting {
    std::string word;
    std::string value;
    friend bool operator==(const Setting&, const Setting&) = default;
};

/// The settings that most likely mend a refusal. Empty if only a change to the data does.
using Cure = std::vector<Setting>;

/// Why a formula has no result: the error that its cell shows, and the cause and cure that `check` tells.
class Refusal : public std::exception {
public:
    Refusal(Error error, Text reason, Place place = {}, Cure cure = {})
        : error_(error), reason_(std::move(reason)), place_(place), cure_(std::move(cure)) {}

    [[nodiscard]] Error error() const { return error_; }
    [[nodiscard]] const Text& reason() const { return reason_; }
    [[nodiscard]] const Place& place() const { return place_; }
    [[nodiscard]] const Cure& cure() const { return cure_; }
    [[nodiscard]] Text explanation() const { return at(place_, reason_); }
    [[nodiscard]] const char* what() const noexcept override { return reason_.in(Language::english).c_str(); }

private:
    Error error_;
    Text reason_;
    Place place_;
    Cure cure_;
};

[[noreturn]] void refuse_data(const Place& place, const Text& reason, Cure cure = {});
[[noreturn]] void refuse_argument(const Text& reason, Cure cure = {});
[[noreturn]] void refuse_size(const Text& reason, const Place& place = {});

} // namespace agreement::inline cells
