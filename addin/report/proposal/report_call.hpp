#pragma once

#include "addin/analysis/formula.hpp"
#include "addin/analysis/settings.hpp"
#include "addin/analysis/source.hpp"
#include "addin/report/proposal/choices.hpp"

#include <deque>
#include <string>
#include <vector>

namespace agreement::inline report {

/// Choices as the arguments of a function, both to write in a formula and to try out. Whatever was typed becomes
/// quoted text, a number or a range that exists, so it can't change the formula around it.
class ReportCall {
public:
    ReportCall(const Choices& choices, const SourceFinder& find);
    ReportCall(const ReportCall&) = delete;
    ReportCall& operator=(const ReportCall&) = delete;
    ~ReportCall() = default;

    /// They borrow from this call. Refuses what the function would.
    [[nodiscard]] Settings settings() const;
    /// It borrows from this call.
    [[nodiscard]] Formula as_formula() const { return {coefficient_, Layout::ratings, &weights_, options_}; }
    /// Gives the stored analysis of the data, or else the explanation of "check".
    [[nodiscard]] std::string formula(const std::string& data) const;

private:
    Grid grid_of(const std::vector<std::string>& items);
    void add_items(const std::vector<std::string>& items);
    void add_value(std::string_view typed, const SourceFinder& find);

    Coefficient coefficient_;
    std::deque<std::u16string> texts_;
    std::string weights_word_;
    Grid weights_;
    std::vector<Grid> options_;
    std::string written_options_;
};

/// The choice that stands for just this text, whatever commas or colons it holds.
std::string as_typed(const std::string& text);

} // namespace agreement::inline report
