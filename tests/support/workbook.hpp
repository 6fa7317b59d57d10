#pragma once

#include "addin/functions/function.hpp"

#include <map>
#include <set>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace agreement::testing {

/// A cell: blank, a number, a text or an error.
using Value = std::variant<std::monostate, double, std::string, Error>;
using Rows = std::vector<std::vector<Value>>;

/// Rows end at a line break or `|`, cells at `;`. What spells a number is one, unless it is in double quotes.
Rows rows(std::string_view text);
Rows transposed(const Rows& table);
/// In the form that `rows` reads, with errors as Calc shows them.
std::string to_string(const Rows& table);

/// A call with its arguments as Calc would hand them over.
struct PreparedCall {
    const Function* function = nullptr;
    std::set<std::u16string> texts;
    std::vector<Grid> grids;

    [[nodiscard]] Answer run(Language interface_language = Language::english) const;
};

/// Named ranges, and formulas on them, through the same entry point as Calc's but without Calc.
class Workbook {
public:
    Workbook() = default;
    /// The range `data`.
    explicit Workbook(const Rows& data) { set("data", data); }
    explicit Workbook(std::string_view data) : Workbook(rows(data)) {}

    Workbook& set(const std::string& name, const Rows& range);
    Workbook& set_interface_language(Language language);

    /// One call, such as `FLEISSKAPPA(data;;"lower";"missing";{98;99};"ids";TRUE)`.
    [[nodiscard]] Rows table(std::string_view formula) const;
    [[nodiscard]] PreparedCall prepare(std::string_view formula) const;
    /// NaN unless the result is a number.
    [[nodiscard]] double number(std::string_view formula) const;
    /// What the cell shows: a text, a number or an error such as #VALUE!.
    [[nodiscard]] std::string shown(std::string_view formula) const;

private:
    std::map<std::string, Rows, std::less<>> ranges_;
    Language interface_language_ = Language::english;
};

/// NaN unless the value is a number.
double number_of(const Value& value);

/// A file under tests/data.
std::string data_file(const std::string& name);

} // namespace agreement::testing
