#pragma once

#include "addin/analysis/analysis.hpp"
#include "addin/cells/answer.hpp"
#include "addin/reading/study.hpp"
#include "addin/results/help.hpp"

#include <functional>
#include <memory>
#include <span>
#include <string_view>
#include <vector>

namespace agreement::inline results {

/// What a formula can ask of its subject, which is an analysis, a comparison or a plan.
template <class Subject>
struct Result {
    std::string_view word;
    Text meaning;
    std::function<Answer(const Subject&)> answer;
    /// Whether the coefficient can ever have it.
    bool (*applies)(Coefficient) = [](Coefficient) { return true; };
};

/// A range as read for a formula, before any variable or group is chosen. It borrows the grid.
class Request {
public:
    Request(const Grid& data, const Settings& wanted)
        : settings(wanted), study(std::make_shared<const Study>(data, wanted.read)) {}

    /// Refuses a range of several variables.
    [[nodiscard]] const std::shared_ptr<const Reading>& reading() const;

    Settings settings;
    std::shared_ptr<const Study> study;

private:
    mutable std::shared_ptr<const Reading> reading_;
};

/// Every result of the coefficient functions but `check` and `help`. Saved workbooks hold these words.
std::span<const Result<Request>> analysis_results();

/// The analysis that scalar results and most tables are about. Refuses counts that don't add up, and `by` without
/// `group`.
std::unique_ptr<Analysis> analysis_of(const Request& request);

/// What `check` says if all is well; otherwise refuses.
Text check_of(const Request& request);

} // namespace agreement::inline results
