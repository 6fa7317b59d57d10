#include "tests/support/shape_recognition.hpp"

#include "tests/support/shapes.hpp"

#include <boost/algorithm/string/replace.hpp>

#include <algorithm>
#include <cmath>

namespace agreement::testing {
namespace {

enum class Outcome : std::uint8_t { right, none, wrong };

/// Of a formula on the range `data`, without its "=". A table is right if it holds the right value.
Outcome outcome_of(const Workbook& workbook, const std::string& formula, bool has_raters) {
    const Rows found = workbook.table(formula);
    if (found.size() == 1 && std::isnan(number_of(found[0][0]))) {
        return Outcome::none;
    }
    const std::size_t open = formula.find("(data");
    const std::size_t weights = formula.find(";\"", open);
    const std::string given =
        weights == open + 5 ? formula.substr(weights + 1, formula.find('"', weights + 2) - weights) : "";
    const std::string function = formula.substr(0, open);
    const double truth =
        !has_raters
            ? std::nan("")
            : workbook.number(function + "(plain;" + given + R"(;;"layout";"long";"header";FALSE;"missing";""))");
    const auto holds_it = [&](const auto& row) {
        return std::ranges::any_of(row, [&](const Value& value) { return std::abs(number_of(value) - truth) < 1e-9; });
    };
    return std::ranges::any_of(found, holds_it) ? Outcome::right : Outcome::wrong;
}

struct Verdict {
    Outcome formula;
    Outcome cure;
    Outcome suggestion;
    std::string said;

    [[nodiscard]] auto outcomes() const { return std::tuple(formula, cure, suggestion); }
};

Verdict verdict_on(Workbook& workbook, const ShapedRange& shaped, const Rows& range) {
    workbook.set("data", range);
    const bool has_raters = !shaped.study.ratings.empty();
    const std::string function = shaped.is_measured ? "ICC" : "FLEISSKAPPA.RAW";
    const std::string check = workbook.shown(function + R"((data;;"check"))");
    const std::string suggestion = workbook.shown("AGREEMENT.SUGGEST(data)");
    const std::size_t cure = check.find(": =");
    // Cohen's kappa depends on who gave which rating, which the twins of long data don't keep.
    const std::string suggested = boost::replace_first_copy(suggestion, "COHENKAPPA.RAW", "SCOTTPI");
    return {
        outcome_of(workbook, function + "(data)", has_raters),
        cure == std::string::npos
            ? Outcome::none
            : outcome_of(workbook, boost::replace_first_copy(check.substr(cure + 3), "(range", "(data"), has_raters),
        suggestion.starts_with('=') ? outcome_of(workbook, suggested.substr(1), has_raters) : Outcome::none,
        check + '\t' + suggestion};
}

} // namespace

std::map<std::string, ShapeTally> measure_shapes(std::size_t ranges, std::uint64_t seed) {
    Dice dice(seed);
    std::map<std::string, ShapeTally> tallies;
    for (std::size_t i = 0; i < ranges; ++i) {
        const ShapedRange shaped = draw_shape(dice);
        const bool has_raters = !shaped.study.ratings.empty();
        Workbook workbook;
        workbook.set("plain", has_raters ? as_long(dice, shaped.study) : Rows());
        const Verdict verdict = verdict_on(workbook, shaped, shaped.range);
        const Rows other = rearranged(dice, shaped);
        const Verdict moved = verdict_on(workbook, shaped, other);
        ShapeTally& tally = tallies[shaped.shape];
        ++tally.ranges;
        const auto count_if = [&](bool holds, std::vector<std::string>& list) {
            if (holds) {
                list.push_back(verdict.said + '\t' + to_string(shaped.range));
            }
        };
        count_if(verdict.formula == Outcome::wrong, tally.misread);
        count_if(verdict.formula == Outcome::none && shaped.is_plain, tally.refused);
        count_if(verdict.cure == Outcome::wrong, tally.wrong_cure);
        count_if(verdict.formula == Outcome::none && verdict.cure == Outcome::none && has_raters, tally.no_cure);
        count_if(verdict.suggestion != (has_raters ? Outcome::right : Outcome::none), tally.wrong_suggestion);
        if (moved.outcomes() != verdict.outcomes()) {
            tally.moved.push_back(verdict.said + "\tTHEN\t" + moved.said + '\t' + to_string(other));
        }
    }
    return tallies;
}

} // namespace agreement::testing
