#include "addin/uno/results.hpp"

#include <algorithm>
#include <bit>
#include <cstddef>
#include <unordered_map>

namespace agreement::inline binding {
namespace {

bool holds_text(const Any& value) {
    return value.getValueTypeClass() == css::uno::TypeClass_STRING;
}

std::u16string_view characters_of(const OUString& text) {
    return {reinterpret_cast<const char16_t*>(text.getStr()), static_cast<std::size_t>(text.getLength())};
}

/// The string that a grid's text was borrowed from.
OUString owner_of(std::u16string_view text) {
    const char* start = reinterpret_cast<const char*>(text.data()) - offsetof(rtl_uString, buffer);
    return {reinterpret_cast<rtl_uString*>(const_cast<char*>(start))};
}

/// Calc compares the texts of a mixed array by their address, so a label equals its cell only as the very string
/// that came in.
void reuse_given_strings(std::vector<OUString>& texts, std::initializer_list<std::span<const Grid>> arguments) {
    std::unordered_multimap<std::u16string_view, std::size_t> places(texts.size());
    std::size_t longest = 0;
    const std::vector<OUString> own = texts;
    for (std::size_t place = 0; place < own.size(); ++place) {
        longest = std::max(longest, places.emplace(characters_of(own[place]), place)->first.size());
    }
    for (const std::span<const Grid> grids : arguments) {
        for (const Grid& grid : grids) {
            for (const std::u16string_view given : grid.texts) {
                if (given.size() <= longest) {
                    const auto [first, last] = places.equal_range(given);
                    std::for_each(first, last, [&](const auto& entry) { texts[entry.second] = owner_of(given); });
                    places.erase(first, last);
                }
            }
        }
    }
}

Any cell_result(Cell cell, const std::vector<OUString>& texts) {
    if (cell.is_number()) {
        return Any(cell.number());
    }
    if (cell.is_error()) {
        return to_result(cell.error());
    }
    // A void element would look blank but count as 0.
    return Any(cell.is_text() ? texts[cell.text()] : OUString());
}

/// Calc starts from one run of zeros, column after column, and writes the array into it row by row. Each text moves
/// the numbers up to the next text, and each new run moves the entries of the runs behind it.
double moves_to_take_back(const Rows& rows) {
    constexpr double moves_per_new_run = 2; // for each run behind it, as timed
    struct Column {
        double runs = 0;
        double numbers_on_top = 0;
        bool ends_in_text = false;
    };
    const auto height = static_cast<double>(rows.getLength());
    std::vector<Column> columns(elements(rows[0]).size(), {0, height, false});
    double moves = 0;
    for (sal_Int32 r = 0; r < rows.getLength(); ++r) {
        double numbers_behind = 0;
        double runs_behind = 0;
        for (std::size_t c = columns.size(); c-- > 0;) {
            Column& column = columns[c];
            const bool is_text = holds_text(elements(rows[r])[c]);
            if (is_text) {
                moves += height - r + numbers_behind;
            }
            numbers_behind = column.numbers_on_top + (column.runs == 0 ? numbers_behind : 0);
            if (is_text && !column.ends_in_text) {
                moves += moves_per_new_run * runs_behind;
                column.runs += 2;
                column.numbers_on_top = std::min<double>(column.numbers_on_top, r);
            }
            column.ends_in_text = is_text;
            runs_behind += column.runs;
        }
    }
    return moves;
}

/// Only an array of this type has its texts pooled, so that every lookup function finds them.
Any as_strings(const Rows& rows) {
    Sequence<Sequence<OUString>> strings(rows.getLength());
    std::ranges::transform(elements(rows), strings.getArray(), [](const Sequence<Any>& row) {
        Sequence<OUString> line(row.getLength());
        std::ranges::transform(elements(row), line.getArray(), &Any::get<OUString>);
        return line;
    });
    return Any(strings);
}

} // namespace

Any to_result(const Answer& answer, std::initializer_list<std::span<const Grid>> arguments) {
    std::vector<OUString> texts;
    texts.reserve(answer.texts.size());
    for (const std::string& text : answer.texts) {
        texts.push_back(to_uno(text));
    }
    if (answer.cells.size() == 1) {
        return cell_result(answer.cells.front(), texts);
    }
    reuse_given_strings(texts, arguments);
    Rows rows(static_cast<sal_Int32>(answer.rows()));
    Sequence<Any>* row = rows.getArray();
    for (std::size_t r = 0; r < answer.rows(); ++r) {
        row[r].realloc(static_cast<sal_Int32>(answer.columns));
        Any* cell = row[r].getArray();
        for (std::size_t c = 0; c < answer.columns; ++c) {
            cell[c] = cell_result(answer.at(r, c), texts);
        }
    }
    return to_result(rows);
}

Any to_result(const Rows& rows) {
    constexpr double most_moves = 3.1e10; // about three seconds
    if (moves_to_take_back(rows) > most_moves) {
        return to_result(Error::past_limit);
    }
    const auto is_all_text = [](const Sequence<Any>& row) { return std::ranges::all_of(elements(row), holds_text); };
    return std::ranges::all_of(elements(rows), is_all_text) ? as_strings(rows) : Any(rows);
}

Any to_result(Error error) {
    // Calc reads a quiet NaN's low bits as an error code.
    constexpr std::uint64_t quiet_nan = 0x7FF8ULL << 48U;
    return Any(std::bit_cast<double>(quiet_nan | static_cast<std::uint64_t>(error)));
}

} // namespace agreement::inline binding
